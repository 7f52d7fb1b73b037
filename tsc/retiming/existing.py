"""Read each signal's plan and its limits from a scenario, and turn new plans into SUMO's programs."""

import contextlib
import copy
import math
from collections.abc import Iterator
from itertools import count, product
from xml.etree.ElementTree import Element

import numpy as np
from msgspec.structs import replace

from tsc.core.errors import OptionError
from tsc.retiming.plans import Phasing, Plan, side_limits_s
from tsc.scenarios.importers.utdf.retimed import imported_timings
from tsc.signals.cabinet import PhaseTiming, SignalTiming, written_rings
from tsc.signals.cycle import LightSpan, unroll
from tsc.signals.program import is_green
from tsc.signals.signal import MIN_GREEN_S, TOLERANCE_S, Signal
from tsc.sumo.adaptive import UNSWITCHABLE
from tsc.sumo.conditions import Conditions
from tsc.sumo.current_timing import current_timing
from tsc.sumo.plan_lights import SignalLinks, with_lights
from tsc.sumo.plan_programs import BuiltPlan, build_plan, signal_programs
from tsc.sumo.programs import Program
from tsc.sumo.study_area import StudyArea

USUAL_CYCLES_S = (30, 120)
_ROOM_WHEN_FREE = 1.5  # a signal that runs free seldom takes all its splits, so their sum may be longer
CycleLimits = tuple[int | None, int | None]


def _runs_in_order(program: Program) -> bool:
    """False where `next` makes it jump, so that the phases as listed are not a safe cycle."""
    phases = program.logic.findall("phase")
    following = (str((at + 1) % len(phases)) for at in range(len(phases)))
    return all(after in phase.get("next", after).split() for phase, after in zip(phases, following, strict=True))


def why_not_retimed(area: StudyArea) -> dict[str, str]:
    """By signal, for those of the layout that must keep their programs."""
    timings, reasons = current_timing(area, imported=imported_timings(area))[0], {}
    for signal in area.layout.signals:
        if signal.starts_s > area.scenario.begin_s:
            reasons[signal.id] = "switched off at the begin"
        elif not _runs_in_order(area.programs[signal.id]):
            reasons[signal.id] = "its phases jump with 'next'"
        elif signal.id not in timings:
            reasons[signal.id] = "no timing file can hold its program"
    return reasons


class Cabinets:
    """The controllers of a study area's signals, in the order of its layout."""

    def __init__(self, area: StudyArea, conditions: Conditions, cycles_s: CycleLimits = (None, None)) -> None:
        self.area, scenario, signals = area, area.scenario, area.layout.signals
        # The file that is written back keeps its walk times, whatever has become of them in the scenario.
        self._imported = imported_timings(area)
        timings = current_timing(area, imported=self._imported)[0]
        self.existing = {signal.id: timings[signal.id] for signal in signals}  # with their plans by time of day
        self.links = [SignalLinks(area.network, signal.id) for signal in signals]
        self.phasings = [
            self._phasing(signal, links, conditions.rules(signal.id).min_green, cycles_s)
            for signal, links in zip(signals, self.links, strict=True)
        ]
        # SUMO refuses a second program of the same name.
        taken = {program.name for program in area.network.programs}
        taken |= {found.get("programID", "") for found in scenario.read("additional-files")}
        self._name = next(name for at in count(1) if (name := "retimed" + f"-{at}" * (at > 1)) not in taken)

    def timings(self, plan: Plan) -> list[SignalTiming]:
        return [phasing.timing(setting) for phasing, setting in zip(self.phasings, plan, strict=True)]

    def programs(self, plan: Plan) -> list[Element]:
        """They run for the whole scenario, whatever a time-of-day table says."""
        area, programs = self.area, []
        for signal, timing in zip(self.existing, self.timings(plan), strict=True):
            name = UNSWITCHABLE if area.programs[signal].by_time_of_day else self._name
            programs += signal_programs(area.network, signal, timing, area.scenario.step_s, name=name)
        return programs

    def spans(self, signal: int, timing: SignalTiming) -> list[LightSpan]:
        """One cycle of lights, when every phase takes its whole split."""
        links, step_s = self.links[signal], self.area.scenario.step_s
        return unroll(with_lights(timing, links, step_s, None), links.crossing_m, step_s)

    def unchanged_programs(self) -> Iterator[Element]:
        """Copies that can be loaded on top of the scenario."""
        for program in map(self.area.programs.__getitem__, self.existing):
            logic = copy.deepcopy(program.logic)
            logic.attrib.update(programID=self._name, offset=program.offset)
            yield logic

    def _phasing(self, signal: Signal, links: SignalLinks, min_green_s: float | None, cycles_s: CycleLimits) -> Phasing:
        step_s = self.area.scenario.step_s
        existing = replace(self.existing[signal.id].in_force(self.area.scenario.begin_s), start=0.0)
        lit = with_lights(existing, links, step_s, None).phases
        basis, greens_s = existing, {}
        for name, phase in lit.items():
            if existing.rings:
                least_s = max(phase.min_green_s, min_green_s or 0)
            elif min_green_s is None:
                least_s = max(phase.min_green or 0, MIN_GREEN_S)
            else:
                least_s = min_green_s
            greens_s[name] = max(1.0, least_s, _pedestrian_green_s(signal, phase))
            if (imported := self._imported.get(signal.id)) and name in imported.phases:
                greens_s[name] = max(greens_s[name], _pedestrian_green_s(signal, imported.phases[name]))
        if not existing.rings:  # the limits go into the plan, so that a later retiming keeps them too
            phases = {name: replace(phase, min_green=greens_s[name]) for name, phase in existing.phases.items()}
            basis = replace(existing, phases=phases)
            if existing.control == "actuated":
                basis = replace(basis, control="pretimed", parameters={})
        lights = {name: phase.lights or "" for name, phase in lit.items()}
        orders = _orders(basis, lights, links, step_s)
        # SUMO needs a longer red in some phases before a barrier, and that must not eat into a minimum either.
        simulated = [timing.phases for side in orders for timing in side.values()]
        clearances_s = np.array([max(phases[name].clearance_s for phases in simulated) for name in lit])
        least = np.ceil(np.array(list(greens_s.values())) + clearances_s - TOLERANCE_S)
        most = np.maximum(least, np.floor(signal.max_green_s + clearances_s + TOLERANCE_S))
        needed_s, possible_s = (float(limits_s.sum()) for limits_s in side_limits_s(basis, least, most))
        existing_s = round(max(existing.cycle_s, _ROOM_WHEN_FREE * needed_s * (basis.control == "actuated")))
        cycle_range_s = _cycle_range_s(signal, existing_s, math.ceil(needed_s), possible_s, cycles_s)
        return Phasing(signal, existing, basis, lights, tuple(map(tuple, orders)), least, most, *cycle_range_s)


def _pedestrian_green_s(signal: Signal, phase: PhaseTiming) -> float:
    """The green that walk and pedestrian clearance need.

    With no timed walk, a pedestrian who sets off with the green gets across within the walk. Where the existing walk
    is shorter than that it is not cut, and with the clearances it covers the crossing.
    """
    clearance_s = phase.pedestrian_clearance or 0.0
    if phase.walk is not None:
        return phase.walk + clearance_s
    letters = zip(signal.walk_s, phase.lights or "", strict=False)
    across_s = max((walk_s for walk_s, letter in letters if is_green(letter)), default=0.0)
    kept_s = min(max(across_s, MIN_GREEN_S * bool(across_s)), phase.green_s - clearance_s)
    return max(kept_s + clearance_s, across_s - phase.clearance_s)


def _cycle_range_s(
    signal: Signal, existing_s: int, needed_s: int, possible_s: float, asked_s: CycleLimits
) -> tuple[int, int]:
    """Limits that are not given are the usual ones, widened to the existing cycle and the minimum greens."""
    min_cycle_s, max_cycle_s = asked_s
    if max_cycle_s and needed_s > max_cycle_s:
        raise OptionError(
            f"Signal '{signal.id}' needs a cycle of {needed_s} s for its minimum greens, crossings and clearances, "
            f"but max_cycle is {max_cycle_s} s"
        )
    if possible_s < (min_cycle_s or 0):
        raise OptionError(
            f"Signal '{signal.id}' cannot fill a cycle of {min_cycle_s} s "
            f"with greens of {signal.max_green_s:g} s at most"
        )
    longest_s = int(min(possible_s, max_cycle_s or max(USUAL_CYCLES_S[1], existing_s, needed_s, min_cycle_s or 0)))
    return max(needed_s, min_cycle_s or min(USUAL_CYCLES_S[0], existing_s, longest_s)), longest_s


def _orders(
    timing: SignalTiming, lights: dict[str, str], links: SignalLinks, step_s: float
) -> list[dict[tuple[tuple[str, ...], ...], SignalTiming]]:
    """Between each two barriers, the orders of lead and lag that can run, each as SUMO would run it."""
    sides = timing.sides
    orders = [{side: timing} for side in sides]
    # Parameters that name phases would go on naming those of the existing order.
    is_named = any("Phases" in key or key == "maxRecall" for key in timing.parameters)
    may_change = bool(timing.rings) and timing.control != "actuated" and not is_named
    if not timing.rings:
        return orders

    def choices(ring: tuple[str, ...]) -> list[tuple[str, ...]]:
        """A movement that both phases serve would get other clearances."""
        shared = any(all(map(is_green, letters)) for letters in zip(*map(lights.__getitem__, ring), strict=True))
        return [ring, ring[::-1]] if may_change and len(ring) == 2 and not shared else [ring]

    def built(at: int, side: tuple[tuple[str, ...], ...]) -> BuiltPlan | None:
        rings = written_rings((*sides[:at], side, *sides[at + 1 :]))
        with contextlib.suppress(OptionError):
            plan = build_plan(replace(timing, rings=rings), links, step_s)
            return plan if plan.faults.keys() <= set(timing.accept) else None
        return None

    for at, side in enumerate(sides):
        orders[at] |= {one: plan.timing for one in product(*map(choices, side)) if (plan := built(at, one))}
    return orders
