from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tsc.cli.flags import read_request, request_flags
from tsc.core.errors import OptionError, TscError
from tsc.experiments.request import InspectRequest
from tsc.signals.timing_file import WRITTEN_BY, timing_text
from tsc.storage.files import whole_file
from tsc.sumo.conditions import SENSOR_OPTIONS

if TYPE_CHECKING:
    from tsc.sumo.study_area import StudyArea

_ONLY_FOR_RUNS = (
    *("controller", "model", "seed", "record", "events", "gui", "set", "out"),
    *("warmup", *SENSOR_OPTIONS),
)
_FORMATS = (".png", ".svg", ".pdf")


@click.command("inspect")
@click.argument("scenario", required=False)
@request_flags(InspectRequest, without=_ONLY_FOR_RUNS)
def command(**flags: Any) -> None:
    """Show a scenario's signals, demand and problems without running it.

    Each signal is listed with its greens, its approaches and the timing that will apply under these flags.
    """
    from tsc.cli.terminal import print_table
    from tsc.experiments import inspection
    from tsc.scenarios.planned import load_planned
    from tsc.sumo.demand import read_demand
    from tsc.sumo.problems import find_problems, refusal_by_sumo
    from tsc.sumo.study_area import read_study_area

    request = read_request(InspectRequest, flags)
    drawing = _drawing_path(request)
    conditions, scenario = request.conditions, load_planned(request.scenario, request.conditions)
    timing_file = None
    if request.write_plan is not None:
        timing_file = _free_path(request.write_plan, "--write-plan", (".toml",), WRITTEN_BY, request.overwrite)
        if timing_file.exists() and any(map(timing_file.samefile, scenario.files)):
            raise TscError(f"'{timing_file}' is an input of this run. Choose another --write-plan.")
    if conditions.end is not None and conditions.end <= scenario.begin_s:
        raise OptionError(f"--end must come after the scenario's begin ({scenario.begin_s:g} s)")
    area = read_study_area(scenario, conditions)
    if refusal := refusal_by_sumo(scenario, conditions):
        raise refusal
    demand = read_demand(scenario, conditions.end or scenario.end_s)

    click.echo("\n".join(inspection.overview(area, conditions, demand)))
    for index in range(len(area.layout.signals)):
        sheet = inspection.signal_sheet(area, index)
        click.secho(f"\n{sheet.title}\n", bold=True)
        print_table(inspection.GREEN_COLUMNS, sheet.greens, text_columns=3)
        click.echo()
        print_table(inspection.APPROACH_COLUMNS, sheet.approaches, text_columns=3)
    if area.layout.signals:
        click.echo(f"\n{inspection.LEGEND}")
    _print_list("Left to their own programs", [f"{name}: {why}" for name, why in area.left_alone.items()])
    problems = find_problems(area, conditions, demand)
    _print_list("Problems", problems)
    if not problems:
        click.echo("\nNo problems found.")
    if drawing:
        _draw(area, drawing)
    if timing_file:
        _write_plan(area, conditions.signals, timing_file)


def _print_list(title: str, items: list[str]) -> None:
    if items:
        click.secho(f"\n{title}", bold=True)
        click.echo("\n".join(f"  {item}" for item in items))


def _drawing_path(request: InspectRequest) -> Path | None:
    if request.draw is None:
        return None
    from tsc.analysis.phase_map import DRAWN_BY

    return _free_path(request.draw, "--draw", _FORMATS, DRAWN_BY, request.overwrite)


def _free_path(name: str, flag: str, endings: tuple[str, ...], mark: str, overwrite: bool) -> Path:
    """Only a file that holds `mark` is ever replaced."""
    path, made = Path(name).expanduser(), "drawn" if flag == "--draw" else "written"
    if path.suffix.lower() not in endings:
        raise OptionError(f"{flag} takes a file that ends in {', '.join(endings)}, not '{path}'")
    if not path.parent.is_dir():
        raise TscError(f"Cannot write '{path}': the folder '{path.parent}' does not exist")
    if path.exists() and (not path.is_file() or mark.encode() not in path.read_bytes()):
        raise TscError(f"'{path}' was not {made} by tsc. Move it, or choose another {flag}.")
    if path.exists() and not overwrite:
        raise TscError(f"'{path}' exists. Choose another {flag}, or pass --overwrite.")
    return path


def _write_plan(area: StudyArea, chosen: tuple[str, ...], path: Path) -> None:
    from tsc.scenarios.importers.utdf.retimed import imported_timings
    from tsc.sumo.current_timing import current_timing

    timings, lost = current_timing(area, chosen, imported_timings(area))
    _print_list("Not in the timing file", lost)
    if not timings:
        raise TscError("There is no signal whose timing can be written")
    with whole_file(path) as draft:
        draft.write_text(timing_text(timings, lost), encoding="utf-8")
    click.echo(f"Timing: {path}")


def _draw(area: StudyArea, path: Path) -> None:
    from tsc.analysis.phase_map import MOST_SIGNALS, draw_phases

    with whole_file(path) as draft:
        draw_phases(area, draft, path.suffix[1:].lower())
    cut = f" (greens of the first {MOST_SIGNALS} signals; choose others with --signals)"
    click.echo(f"Drawing: {path}{cut * (len(area.layout.signals) > MOST_SIGNALS)}")
