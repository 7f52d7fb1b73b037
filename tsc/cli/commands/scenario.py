"""`tsc scenario`: make a scenario from a design, a map, traffic counts, or the files of Synchro or CityFlow."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

import click
import msgspec

from tsc.cli.flags import read_request, request_flags
from tsc.core.options import Options
from tsc.core.system import shell_command
from tsc.core.wording import listed, some
from tsc.scenarios.design import Design, Kind
from tsc.scenarios.importers.cityflow.options import CityFlowImport
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.osm.options import MapImport
from tsc.scenarios.importers.utdf.options import UtdfImport
from tsc.storage.output import OutputFolder

_RECORD = "scenario.toml"
_FIT_FILE = "geh.csv"
_NOTES_FILE = "findings.csv"
_INPUT = click.Path(exists=True, dir_okay=False, path_type=Path)
_out = click.option("--out", type=click.Path(path_type=Path), metavar="DIR", required=True, help="Folder to write.")
_overwrite = click.option("--overwrite", is_flag=True, help="Replace the scenario that --out already holds.")


@contextmanager
def _scenario_folder(
    out: Path, overwrite: bool, options: Options, name: str, *inputs: Path | str | None
) -> Iterator[Path]:
    """Yield the .sumocfg to write, in a draft of `out`. Then record the options and say how to run it."""
    import tomli_w

    output = OutputFolder(out, "scenario", [Path(path).expanduser() for path in inputs if path])
    with output.replacing(overwrite) as draft:
        yield draft / f"{name}.sumocfg"
        given = {key: value for key, value in msgspec.to_builtins(options).items() if value is not None}
        (draft / _RECORD).write_text(tomli_w.dumps(given), encoding="utf-8")
    simulate = ["tsc", "simulate", f"{out / name}.sumocfg", "--controller", "existing"]
    click.echo(f"Run it with: {shell_command(simulate)}")


@click.group("scenario")
def command() -> None:
    """Make a scenario: generated, or from OpenStreetMap, traffic counts, Synchro or CityFlow."""


@command.command()
@click.argument("kind", type=click.Choice([*get_args(Kind), "varied"]), required=False)
@_out
@_overwrite
@request_flags(Design)
def generate(kind: str | None, out: Path, overwrite: bool, **flags: Any) -> None:
    """Generate streets, signal plans and demand.

    `varied` draws every option from the seed, out of the family that the bundled policy was trained on.
    Flags override what it draws.
    """
    from tsc.scenarios.generate.scenario import generate
    from tsc.scenarios.varied import varied_design

    design = read_request(Design, flags if kind == "varied" else flags | {"kind": kind})
    if kind == "varied":
        if flags["config"]:
            raise click.UsageError("'varied' draws its options from --seed, and takes no --config")
        given = {name: value for name, value in flags.items() if value is not None}
        design = read_request(Design, msgspec.to_builtins(varied_design(design.seed)) | given)
    with _scenario_folder(out, overwrite, design, kind or design.kind, flags["config"]) as scenario:
        generate(design, scenario)


def _report_findings(notes: dict[str, list[str]], scenario: Path, out: Path) -> None:
    from tsc.storage.tables import write_csv

    if notes:
        rows = ({"finding": finding, "place": one} for finding, places in notes.items() for one in places)
        write_csv(scenario.with_name(_NOTES_FILE), ("finding", "place"), rows)
        for finding, places in notes.items():
            click.echo(f"{finding}: {some(places, 4)}.")
        click.echo(f"Every finding is in {out / _NOTES_FILE}.")


@command.command("from-osm")
@click.argument("file", type=_INPUT)
@_out
@_overwrite
@request_flags(MapImport)
def from_osm(file: Path, out: Path, overwrite: bool, **flags: Any) -> None:
    """Make a scenario from an OpenStreetMap extract (.osm or .osm.gz), with guessed plans and demand."""
    from tsc.scenarios.importers.osm.scenario import GUESSED, from_osm

    options = read_request(MapImport, flags)
    with _scenario_folder(out, overwrite, options, _name_after(file), file, flags["config"]) as scenario:
        road_map, notes = from_osm(file, options, scenario)
        length_km = sum(road.length_m for road in road_map.roads.values()) / 1000
        counts = f"Signals: {len(road_map.links)}. Crossings: {len(road_map.crosswalks)}."
        click.echo(f"{counts} Roads: {length_km:.1f} km, each direction counted.")
        _report_findings(notes, scenario, out)
        click.echo(GUESSED)


@command.command("from-counts")
@click.argument("net", type=_INPUT)
@click.argument("counts", type=_INPUT)
@_out
@_overwrite
@request_flags(CountImport)
def from_counts(net: Path, counts: Path, out: Path, overwrite: bool, **flags: Any) -> None:
    """Make demand for a network (.net.xml) from turning-movement counts (CSV or xlsx), and check it."""
    from tsc.scenarios.importers.counts.geh import Fit, verdict
    from tsc.scenarios.importers.counts.scenario import from_counts
    from tsc.storage.tables import write_csv

    options = read_request(CountImport, flags)
    with _scenario_folder(out, overwrite, options, _name_after(net), net, counts, flags["config"]) as scenario:
        calibration = from_counts(net, counts, options, scenario)
        write_csv(scenario.with_name(_FIT_FILE), Fit._fields, (fit._asdict() for fit in calibration.fits))
        for note in calibration.notes:
            click.echo(note)
        click.echo(verdict(calibration.fits))
        click.echo(f"Every movement is in {out / _FIT_FILE}.")


@command.command("from-utdf")
@click.argument("file", type=_INPUT)
@_out
@_overwrite
@request_flags(UtdfImport)
def from_utdf(file: Path, out: Path, overwrite: bool, **flags: Any) -> None:
    """Make a scenario from Synchro's combined UTDF file (.csv or .csv.gz): streets, volumes and timing."""
    from tsc.scenarios.importers.counts.geh import Fit, verdict
    from tsc.scenarios.importers.utdf.scenario import from_utdf
    from tsc.storage.tables import write_csv

    options = read_request(UtdfImport, flags)
    with _scenario_folder(out, overwrite, options, _name_after(file), file, flags["config"]) as scenario:
        imported = from_utdf(file, options, scenario)
        controls = Counter(timing.control for timing in imported.timings.values())
        click.echo(f"Signals: {listed(f'{count} {control}' for control, count in controls.most_common()) or 'none'}.")
        _report_findings(imported.notes, scenario, out)
        if imported.fits:
            write_csv(scenario.with_name(_FIT_FILE), Fit._fields, (fit._asdict() for fit in imported.fits))
            click.echo(verdict(imported.fits))
            click.echo(f"Every movement is in {out / _FIT_FILE}.")
        else:
            click.echo("GEH was not measured. --check always simulates the hour, however large the network.")


@command.command("from-cityflow")
@click.argument("roadnet", type=_INPUT)
@click.argument("flow", type=_INPUT)
@_out
@_overwrite
@request_flags(CityFlowImport)
def from_cityflow(roadnet: Path, flow: Path, out: Path, overwrite: bool, **flags: Any) -> None:
    """Port CityFlow's roadnet and flow files (.json or .json.gz): lanes, light phases, routes and drivers."""
    from tsc.scenarios.importers.cityflow.scenario import from_cityflow

    options = read_request(CityFlowImport, flags)
    with _scenario_folder(out, overwrite, options, _name_after(flow), roadnet, flow, flags["config"]) as scenario:
        ported = from_cityflow(roadnet, flow, options, scenario)
        click.echo(f"Signals: {ported.signals:,}. Roads: {ported.roads:,}. Vehicles: {ported.vehicles:,}.")
        for note in ported.notes:
            click.echo(note)
        click.echo("To compare with papers, add --timing cityflow to each command.")


def _name_after(file: Path) -> str:
    """A scenario's name. SUMO cannot load one with a comma or a percent sign in it."""
    return re.sub(r"[^\w-]+", "-", file.name.partition(".")[0]).strip("-") or "scenario"
