"""Find a scenario by path or name, and read its configuration."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tsc.core.errors import ScenarioError, missing_extra, unknown
from tsc.core.files import file_digest, joined_paths, paths_of
from tsc.core.resources import NETWORKS
from tsc.core.system import in_code_page, relative_path
from tsc.signals.cabinet import SignalTiming
from tsc.sumo.tools import package_folder, run_tool, sumo_environment
from tsc.sumo.xml import elements, root_of, seconds

DEFAULT_SCENARIO = "junction"
BENCHMARK_PREFIX = "resco/"

TRAFFIC_OPTIONS = ("route-files", "additional-files", "load-state")  # their files may hold vehicles and name others
INPUT_OPTIONS = (
    *("net-file", *TRAFFIC_OPTIONS, "weight-files", "gui-settings-file", "device.fcd-replay.files"),
    *("astar.all-distances", "fcd-output.filter-edges.input-file", "device.ssm.filter-edges.input-file"),
)
# Elsewhere `file` names an output.
_INPUT_ATTRIBUTES = {"include": "href", "rerouter": "file", "variableSpeedSign": "file", "calibrator": "file"}


@dataclass(frozen=True, eq=False)
class TimingPlan:
    """A file of signal timing, as the additional elements that run it."""

    path: Path
    elements: tuple[Element, ...]
    timings: dict[str, SignalTiming]  # by signal; none in a file of SUMO's own programs
    notes: tuple[str, ...] = ()

    def outranks(self, earlier: Element) -> bool:
        """A time-of-day table would switch a signal away from this plan."""
        signals = (one.get("id") for one in self.elements if one.tag == "tlLogic" and one.find("phase") is not None)
        return earlier.tag == "wautJunction" and earlier.get("junctionID") in signals


@dataclass(frozen=True)
class Scenario:
    """A `.sumocfg`, as SUMO itself reads it."""

    name: str
    config: Path
    options: dict[str, str]  # under SUMO's canonical names; input files are relative to the config
    plans: tuple[TimingPlan, ...] = ()  # loaded after its own files
    routes: tuple[Path, ...] = ()  # those of `options`, where they replace the configuration's own
    preset_programs: tuple[Element, ...] = ()  # those that the timing preset picks, loaded before the plans

    def inputs(self, option: str) -> list[Path]:
        """The files that an option names."""
        names = (name.strip() for name in self.options.get(option, "").split(","))
        return [self.config.parent / name for name in names if name]

    @property
    def net(self) -> Path:
        return self.inputs("net-file")[0]

    @cached_property
    def begin_s(self) -> float:
        """A saved state sets the clock, unless it is shifted to a begin of the scenario's own."""
        if (state := self.inputs("load-state")) and not self.options.keys() >= {"begin", "load-state.offset"}:
            return seconds(root_of(state[0]).get("time", ""))
        return seconds(self.options.get("begin", "0"))

    @property
    def end_s(self) -> float | None:
        end_s = seconds(self.options.get("end", "-1"))
        return None if end_s < 0 else end_s

    @property
    def step_s(self) -> float:
        return seconds(self.options.get("step-length", "1"))

    def flag(self, option: str) -> bool:
        return self.options.get(option, "").lower() in ("true", "1", "yes", "on", "x", "t")

    def read(self, option: str) -> Iterator[Element]:
        """The elements of the files that an option names, with included files in their place."""
        for path in self.inputs(option):
            yield from filter(self.is_in_force, with_includes(path))
        if option == "additional-files":
            yield from self.planned

    def is_in_force(self, own: Element) -> bool:
        return not any(plan.outranks(own) for plan in self.plans)

    @property
    def planned(self) -> list[Element]:
        elements = list(self.preset_programs)
        for plan in self.plans:
            elements = [*(earlier for earlier in elements if not plan.outranks(earlier)), *plan.elements]
        return elements

    @cached_property
    def files(self) -> tuple[Path, ...]:
        """Every file that a run reads."""
        found = [self.config, *(path for option in INPUT_OPTIONS for path in self.inputs(option))]
        to_read = [path for option in ("route-files", "additional-files") for path in self.inputs(option)]
        found += [plan.path for plan in self.plans]
        for path in to_read:  # which grows
            for element in (inner for outer in elements(path) for inner in outer.iter()):
                if name := input_attribute(element):
                    named = Path(os.path.normpath(path.parent / element.attrib[name]))
                    if not named.is_file():
                        raise ScenarioError(f"'{named}', which '{path}' includes, does not exist")
                    to_read += [named] * (named not in to_read)
        found += to_read
        return tuple(dict.fromkeys(Path(os.path.normpath(path)) for path in found))

    @property
    def traffic(self) -> tuple[str, ...]:
        """A fingerprint of its roads and demand, whatever their files are called."""
        paths = (path for option in ("net-file", *TRAFFIC_OPTIONS) for path in self.inputs(option))
        return tuple(self.hashes[relative_path(path, self.config.parent)] for path in paths)

    @cached_property
    def hashes(self) -> dict[str, str]:
        """SHA-256 of every input, by its path from the config."""
        return {relative_path(path, self.config.parent): file_digest(path) for path in self.files}


def input_attribute(element: Element) -> str | None:
    """The attribute in which an element names a file for SUMO to read, if it does."""
    name = _INPUT_ATTRIBUTES.get(element.tag)
    return name if name and element.get(name) else None


def with_includes(path: Path, depth: int = 0) -> Iterator[Element]:
    """The elements of a file and of those that it includes."""
    if depth > 20:
        raise ScenarioError(f"'{path}' includes itself")
    for element in elements(path):
        if element.tag != "include":
            yield element
        elif (included := path.parent / element.get("href", "")).is_file():
            yield from with_includes(included, depth + 1)
        else:
            raise ScenarioError(f"'{included}', which '{path}' includes, does not exist")


def named_scenarios() -> dict[str, Path]:
    """The bundled scenarios, and the benchmark's where its package is installed."""
    named = {config.stem: config for config in sorted(NETWORKS.glob("*/*.sumocfg"))}
    if package := package_folder("sumo_rl"):
        named |= {BENCHMARK_PREFIX + config.stem: config for config in sorted(package.glob("nets/RESCO/*/*.sumocfg"))}
    return named


def _find(reference: str) -> tuple[str, Path]:
    path = Path(reference).expanduser()
    if path.is_file():
        return path.stem, path
    named = named_scenarios()
    if reference in named:
        return reference, named[reference]
    if path.is_dir():
        configs = sorted(path.glob("*.sumocfg"))
        if len(configs) != 1:
            raise ScenarioError(f"'{reference}' is a folder with {len(configs)} .sumocfg files. Name one file.")
        return configs[0].stem, configs[0]
    if reference.startswith(BENCHMARK_PREFIX) and not package_folder("sumo_rl"):
        raise missing_extra(f"'{reference}'", "bench")
    if path.suffix:
        raise ScenarioError(f"Scenario file '{reference}' does not exist")
    raise unknown("scenario", reference, named)


def _expanded(value: str) -> str:
    """A saved option as SUMO uses it: decoded, and with each ${VARIABLE} filled in."""
    variables = os.environ | sumo_environment()
    return re.sub(r"\$\{(\w+)\}", lambda found: variables.get(found[1], found[0]), unquote(value))


def reference_parts(reference: str, folder: Path | None = None) -> list[str]:
    """`SCENARIO+ROUTES` as the scenario, and then each route file."""
    if "+" not in reference:
        return [reference]
    return joined_paths(reference, lambda part: paths_of(part, folder) or part in named_scenarios())


def _route_files(names: list[str]) -> tuple[Path, ...]:
    paths = tuple(Path(os.path.normpath(Path(name).expanduser().absolute())) for name in names)
    for name, path in zip(names, paths, strict=True):
        if not path.is_file():
            raise ScenarioError(f"Route file '{name}' does not exist")
        if "," in str(path) or not path.name.endswith((".xml", ".xml.gz")):
            raise ScenarioError(f"After the plus comes a route file (.rou.xml) with no comma in its path, not '{name}'")
    return paths


def load_scenario(reference: str | Path | None = None) -> Scenario:
    """Read a `.sumocfg` path, a folder that holds one, a bundled name or `resco/NAME`.

    `SCENARIO+ROUTES` is that scenario with this route file in place of its own.
    """
    reference, *route_names = reference_parts(str(reference or DEFAULT_SCENARIO))
    (name, config), routes = _find(reference), _route_files(route_names)
    config = config.absolute()
    if config.name.lower().endswith((".json", ".json.gz")):
        raise ScenarioError(
            f"'{reference}' is not a SUMO configuration. "
            "Port CityFlow's files first: tsc scenario from-cityflow ROADNET FLOW --out DIR"
        )
    if config.name.endswith((".rou.xml", ".rou.xml.gz")):
        raise ScenarioError(f"'{reference}' is not a SUMO configuration. Put it after one: SCENARIO+{reference}")
    if config.name.endswith((".net.xml", ".osm", ".gz")):
        raise ScenarioError(f"'{reference}' is not a SUMO configuration. Give the .sumocfg file that names it.")
    if "," in config.name:
        raise ScenarioError(f"SUMO cannot read a file with a comma in its name. Rename '{config.name}'.")
    if in_code_page(config.name) != config.name:
        raise ScenarioError(f"SUMO cannot read a name with letters outside Windows' code page. Rename '{config.name}'.")
    # SUMO resolves synonyms and short forms. Run from the config's folder, it leaves the paths as written.
    arguments = [f"--configuration-file={config.name}", "--save-configuration", "stdout"]
    try:
        saved = run_tool("sumo", arguments, cwd=config.parent)
    except ScenarioError as error:
        raise ScenarioError(f"Cannot read '{reference}'. {error}") from None
    root = ElementTree.fromstring(saved[saved.find("<?xml") :].rpartition(">")[0] + ">")
    options = {option.tag: _expanded(option.attrib["value"]) for option in root.iter() if "value" in option.attrib}
    if routes:
        name += "+" + re.sub(r"(\.rou|\.trips)?\.xml(\.gz)?$", "", routes[-1].name)
        options["route-files"] = ",".join(relative_path(path, config.parent) for path in routes)
    scenario = Scenario(name, config, options, routes=routes)
    if not scenario.inputs("net-file"):
        raise ScenarioError(f"'{reference}' names no network (net-file)")
    for option in INPUT_OPTIONS:
        for path in scenario.inputs(option):
            if not path.is_file():
                raise ScenarioError(f"'{os.path.normpath(path)}', the {option} of '{reference}', does not exist")
    try:
        if scenario.step_s <= 0 or scenario.begin_s < 0 or scenario.end_s == 0:
            raise ValueError("out of range")
    except ValueError as error:
        raise ScenarioError(f"'{reference}' has a bad begin, end or step-length: {error}") from None
    if scenario.flag("mesosim"):
        raise ScenarioError(f"'{reference}' is mesoscopic (mesosim), which has no lanes to sense")
    return scenario
