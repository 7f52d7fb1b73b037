"""Put a scenario under a plan: a timing file, a UTDF file, or SUMO's own programs."""

import math
import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from tsc.core.errors import OptionError
from tsc.signals.cabinet import SignalTiming
from tsc.signals.timing_file import PLAN_FILE, TIMING_FILE, read_timing
from tsc.sumo.conditions import Conditions
from tsc.sumo.plan_programs import signal_programs
from tsc.sumo.scenario import Scenario, TimingPlan, load_scenario
from tsc.sumo.study_area import network_of
from tsc.sumo.xml import elements


def load_planned(reference: str | Path | None, conditions: Conditions) -> Scenario:
    """As `load_scenario`, under the plan that the conditions name."""
    return under_plan(load_scenario(reference), conditions.plan, conditions)


def plan_path(name: str) -> Path:
    """A folder stands for the plan in it."""
    path = Path(os.path.normpath(Path(name).expanduser().absolute()))
    choices = [path / TIMING_FILE, path / PLAN_FILE] if path.is_dir() else [path]
    if not (found := next(filter(Path.is_file, choices), None)):
        raise OptionError(f"The plan '{choices[0]}' does not exist. `tsc inspect --write-plan FILE` writes one.")
    return found


def under_plan(scenario: Scenario, name: str | None, conditions: Conditions) -> Scenario:
    """Signals that the plan leaves out keep their programs."""
    if name is None:
        return scenario
    path = plan_path(name)
    ending = Path(path.name.lower().removesuffix(".gz")).suffix
    plan = _sumo_programs(scenario, path) if ending == ".xml" else _timed(scenario, path, ending == ".csv", conditions)
    return replace(scenario, plans=(*scenario.plans, plan))


def _sumo_programs(scenario: Scenario, path: Path) -> TimingPlan:
    plan = TimingPlan(path, tuple(elements(path)), {})
    if {found.tag for found in plan.elements} != {"tlLogic"}:  # anything else could change the traffic
        raise OptionError(f"The plan '{path}' must hold signal programs (tlLogic), and nothing else")
    signals = {found.get("id", "") for found in plan.elements}
    if strangers := sorted(signals - {program.signal for program in network_of(scenario).programs}):
        raise OptionError(f"The plan '{path}' times signal '{strangers[0]}', which {scenario.name} lacks")
    return plan


def _timed(scenario: Scenario, path: Path, is_utdf: bool, conditions: Conditions) -> TimingPlan:
    network, notes = network_of(scenario), list[str]()
    timings = _from_utdf(scenario, path) if is_utdf else read_timing(path)
    taken = {program.name for program in network.programs}
    taken |= {found.get("programID", "") for found in scenario.read("additional-files")}
    name = next(name for number in count(1) if (name := "timing" + f"{number}" * (number > 1)) not in taken)
    period_s = scenario.begin_s, conditions.end or scenario.end_s or math.inf
    programs = []
    for signal, timing in timings.items():
        repairs = list[str]() if is_utdf else None  # Synchro keeps plans that no one could type here
        try:
            programs += signal_programs(network, signal, timing, scenario.step_s, *period_s, name, repairs)
        except OptionError as error:
            raise OptionError(f"'{path}': {error}") from None
        notes += [f"at signal {signal}, {repair}" for repair in repairs or ()]
    return TimingPlan(path, tuple(programs), timings, tuple(notes))


def _from_utdf(scenario: Scenario, path: Path) -> dict[str, SignalTiming]:
    """The file may cover more than the scenario does."""
    from tsc.scenarios.importers.utdf.timing import read_timings

    signalled = network_of(scenario).signalled
    timings = read_timings(path, signalled)
    if not (own := {signal: timing for signal, timing in timings.items() if signalled.get(signal)}):
        raise OptionError(f"No signal of {scenario.name} has the id of a node that '{path}' times")
    return own
