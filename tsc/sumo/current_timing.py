"""Read the programs that a scenario runs back into timing plans, by movement wherever that gives the same lights."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, count, takewhile
from typing import Any
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from tsc.core.errors import OptionError
from tsc.signals.cabinet import Interval, PhaseTiming, SignalTiming, written_rings
from tsc.signals.cycle import unroll
from tsc.signals.program import Phase, is_green
from tsc.signals.rings import RingPlan
from tsc.sumo.conditions import Conditions
from tsc.sumo.nema import LATE_BARRIER, crossing_together, nema_sides
from tsc.sumo.plan_lights import SignalLinks, with_lights
from tsc.sumo.plan_names import as_run, by_movement
from tsc.sumo.plan_programs import LINK_PHASES, build_plan
from tsc.sumo.programs import OFF, Program, program_schedules, read_program
from tsc.sumo.study_area import StudyArea, read_signal
from tsc.sumo.xml import seconds

_NO_MAXIMUM_S = 86_400.0
_NEMA_DEFAULTS = {"minRecall": "1,2,3,4,5,6,7,8", "maxRecall": "", "fixForceOff": "false"}
_NEMA_KEYS = ("ring1", "ring2", "coordinate-mode", "total-cycle-length", "cycle-length", "coordinatePhases")
_PLAIN_ATTRIBUTES = {"duration", "state", "minDur", "maxDur", "name", "vehext", "yellow", "red"}


def current_timing(
    area: StudyArea, chosen: Sequence[str] = (), imported: Mapping[str, SignalTiming] | None = None
) -> tuple[dict[str, SignalTiming], list[str]]:
    """Each road signal's plans, and a sentence for each thing that they do not hold.

    `imported` are the plans of the file that the scenario was made from.
    """
    scenario, network = area.scenario, area.network
    schedules = program_schedules(network.programs, scenario.read("additional-files"), scenario.begin_s)
    planned = {signal: timing for plan in scenario.plans for signal, timing in plan.timings.items()}
    timings, lost = {}, []
    for signal, schedule in sorted(schedules.items()):
        if area.left_alone.get(signal, "not chosen") not in ("not chosen", "fewer than two greens"):
            continue
        if chosen and signal not in chosen:
            continue
        if any(program.kind == OFF for program in schedule):
            lost.append(f"Signal {signal} is left out: it is switched off for part of the day.")
            continue
        reader = _Reader(area, signal)
        # A plan that was given holds tenths and pedestrian times which its program does not.
        known = [planned.get(signal), (imported or {}).get(signal)]
        if given := next(reader.given(known, schedule[0]), None):
            timings[signal] = given
            continue
        if any(known):
            reader.lost.append("it no longer runs the plan that it was given, so walk times and tenths are lost")
        try:
            first, *later = (reader.timing_of(program) for program in schedule)
        except OptionError as error:
            lost.append(f"Signal {signal} is left out. {error}")
            continue
        starts_s = [program.starts_s for program in schedule[1:]]
        plans = (replace(plan, start=at_s, transition="immediate") for plan, at_s in zip(later, starts_s, strict=True))
        timings[signal] = replace(first, plans=tuple(plans))
        lost += [f"Signal {signal}: {loss}." for loss in dict.fromkeys(reader.lost)]
    for found in scenario.read("additional-files"):
        if (found.tag == "WAUT" and seconds(found.get("period", "0")) > 0) or found.get("procedure"):
            lost.append(
                f"Time-of-day table {found.get('wautID', found.get('id'))}: it neither repeats nor waits to switch."
            )
    return timings, lost


def _parameters(logic: Element) -> dict[str, str]:
    return {one.get("key", ""): one.get("value", "") for one in logic.findall("param")}


class _Reader:
    def __init__(self, area: StudyArea, signal: str) -> None:
        self._area, self._signal, self._step_s = area, signal, area.scenario.step_s
        self._links = SignalLinks(area.network, signal)
        self.lost: list[str] = []

    def given(self, timings: Iterable[SignalTiming | None], running: Program) -> Iterator[SignalTiming]:
        """Those of the plans that the signal is running, with whatever they needed mended."""
        for timing in filter(None, timings):
            with contextlib.suppress(OptionError):
                built = build_plan(timing.in_force(self._area.scenario.begin_s), self._links, self._step_s, [])
                if self._is_same(built.logic, running):
                    yield timing if timing.plans else as_run(timing, self._links, self._step_s)

    def timing_of(self, program: Program) -> SignalTiming:
        timing = self._rings(program, program.rings) if program.rings else self._stages(program)
        built = build_plan(timing, self._links, self._step_s)
        extras = {name for phase in program.logic.findall("phase") for name in phase.attrib} - _PLAIN_ATTRIBUTES
        extras |= {child.tag for child in program.logic} - {"phase", "param"}
        if program.kind != built.logic.get("type"):
            self.lost.append(f"SUMO's {program.kind} logic becomes its {built.logic.get('type')} one")
        elif not self._is_same(built.logic, program):
            self.lost.append("some times change, to fit whole steps or a minimum and maximum for each green")
        if extras:
            self.lost.append(f"its rules ({', '.join(sorted(extras))}) are lost, and the stages run in turn")
        return by_movement(replace(timing, accept=(*timing.accept, *built.faults)), self._links, self._step_s)

    def _offset_s(self, program: Program) -> float:
        return self._area.scenario.begin_s if program.offset == "begin" else seconds(program.offset)

    def _is_same(self, logic: Element, program: Program) -> bool:
        logic.set("id", self._signal)
        return self._behaviour(read_program(logic)) == self._behaviour(program)

    def _behaviour(self, program: Program) -> object:
        if program.rings:
            cycle = program.rings.coordination
            return program.phases, cycle and (cycle.cycle_s, round(cycle.offset_s % cycle.cycle_s, 3))
        phases = program.phases
        *starts_s, end_s = accumulate((phase.duration_s for phase in phases), initial=self._offset_s(program))
        cycle_s, is_fixed = round(end_s - starts_s[0], 3), program.kind == "static"
        return (program.kind, cycle_s), sorted(
            (round(round(start_s, 3) % cycle_s, 3), phase.state, () if is_fixed else _limits_s(phase))
            for at, (start_s, phase) in enumerate(zip(starts_s, phases, strict=True))
            if not is_fixed or phase.state != phases[at - 1].state
        )

    def _stages(self, program: Program) -> SignalTiming:
        stages = read_signal(self._area.network, program, Conditions(), self._area.scenario).stages
        phases, is_fixed = stages.phases, program.kind == "static"
        greens = [at for at, green in enumerate(stages.green_of_phase) if green is not None] or [0]
        stage_of = {}
        for number, (at, following) in enumerate(zip(greens, [*greens[1:], greens[0] + len(phases)], strict=True), 1):
            change = tuple(
                Interval(lights=one.state, time=round(one.duration_s, 3)) for one in (phases * 2)[at + 1 : following]
            )
            green, (least_s, most_s) = phases[at], _limits_s(phases[at])
            green_s = green.duration_s if is_fixed else max(green.duration_s, least_s)
            stage_of[str(number)] = PhaseTiming(
                lights=green.state,
                split=round(green_s + sum(interval.time for interval in change), 3),
                min_green=None if is_fixed and not green.min_s else min(least_s, green_s),
                max_green=most_s if (green.max_s and most_s > green_s if is_fixed else most_s != green_s) else None,
                passage=2.0 if is_fixed else float(_parameters(program.logic).get("max-gap", 3)),
                change=change,
            )
        # `stages` has joined a green that runs over the end of the cycle.
        joined = takewhile(lambda phase: phase.state == phases[0].state, program.phases[::-1])
        starts_s = sum(phase.duration_s for phase in phases[: greens[0]]) - sum(phase.duration_s for phase in joined)
        parameters = {
            key: one for key, one in _parameters(program.logic).items() if key not in ("max-gap", LINK_PHASES)
        }
        timing = SignalTiming(control="pretimed" if is_fixed else "actuated", parameters=parameters, phases=stage_of)
        timing.check()
        offset_s = round((self._offset_s(program) + starts_s) % timing.cycle_s, 3)
        timing = replace(timing, cycle=timing.cycle_s if is_fixed else None, offset=offset_s)
        for name, stage in stage_of.items():
            plain = replace(timing, phases=timing.phases | {name: self._with_yellow_and_red(stage)})
            with contextlib.suppress(OptionError):
                timing = plain if self._shown(plain) == self._shown(timing) else timing
        return timing

    def _shown(self, timing: SignalTiming) -> object:
        lit = with_lights(timing, self._links, self._step_s, None).in_steps(self._step_s)
        spans = unroll(lit, self._links.crossing_m, self._step_s)
        if timing.control == "pretimed":
            return [(span.start_s, span.state) for at, span in enumerate(spans) if span.state != spans[at - 1].state]
        return [(span.start_s, span.state, span.min_s, span.max_s) for span in spans]

    def _has_crossing(self, lights: str | None) -> bool:
        return any(is_green((lights or "")[link]) for link in self._links.crossing_m)

    def _with_yellow_and_red(self, stage: PhaseTiming) -> PhaseTiming:
        """Its change, read as pedestrian clearance, yellow and red."""
        change = stage.change or ()
        yellow_s = sum(interval.time for interval in change if "y" in interval.lights)
        walk_s = sum(one.time for one in takewhile(lambda interval: "y" not in interval.lights, change)) * bool(
            yellow_s
        )
        return replace(
            stage,
            change=None,
            yellow=round(yellow_s, 3),
            red=round(stage.clearance_s - yellow_s - walk_s, 3),
            pedestrian_clearance=walk_s if self._has_crossing(stage.lights) else None,
            min_green=stage.min_green and stage.min_green + walk_s,
            max_green=stage.max_green and stage.max_green + walk_s,
        )

    def _rings(self, program: Program, rings: RingPlan) -> SignalTiming:
        given, cycle = _NEMA_DEFAULTS | _parameters(program.logic), rings.coordination
        given["barrier2Phases"] = given.get("coordinatePhases", given.get("barrier2Phases", ""))
        phases: dict[str, PhaseTiming] = {}
        sides = []
        for side in rings.sides:
            names: list[list[str]] = [[], []]
            for ring, own in zip(dict.fromkeys(side), names, strict=False):  # SUMO has an idle ring repeat the other
                for phase in ring:
                    own.append(next(name for more in count() if (name := phase.name + "b" * more) not in phases))
                    recall: Any = "minimum" if phase.name in given["minRecall"] else "none"
                    phases[own[-1]] = PhaseTiming(
                        lights=phase.state,
                        split=round(phase.max_s + phase.yellow_s + phase.red_s, 3) if cycle else None,
                        max_green=None if cycle else phase.max_s,
                        min_green=min(phase.min_s, phase.max_s),
                        passage=phase.passage_s,
                        yellow=phase.yellow_s,
                        red=phase.red_s,
                        pedestrian_clearance=0 if self._has_crossing(phase.state) else None,
                        recall="maximum" if phase.name in given["maxRecall"] else recall,
                    )
            sides.append(tuple(map(tuple, names)))
        timing = SignalTiming(
            control="actuated", rings=written_rings(tuple(sides)), phases=dict(sorted(phases.items()))
        )
        if cycle:
            force_off: Any = "fixed" if cycle.fixed_force_off else "floating"
            main = tuple(dict.fromkeys(cycle.phases))
            timing = replace(timing, control="coordinated", cycle=cycle.cycle_s, coordinated=main, force_off=force_off)
            if crossing_together(timing, nema_sides(timing) or ()) != timing:
                timing = replace(timing, accept=(LATE_BARRIER,))
        built = _NEMA_DEFAULTS | _parameters(build_plan(timing, self._links, self._step_s).logic)

        def meaning(key: str, value: str | None) -> object:
            return {name for name in phases if name in (value or "")} if "Recall" in key or "Phases" in key else value

        own_keys = (
            key for key in given if key not in _NEMA_KEYS and meaning(key, given[key]) != meaning(key, built.get(key))
        )
        timing = replace(timing, parameters={key: given[key] for key in own_keys})
        if not cycle:
            return timing
        zero_s = float(build_plan(timing, self._links, self._step_s).logic.attrib["offset"])
        return replace(timing, offset=round((cycle.offset_s - zero_s) % cycle.cycle_s, 3))


def _limits_s(phase: Phase) -> Sequence[float]:
    """SUMO's defaults."""
    least_s = phase.min_s or phase.duration_s
    return least_s, phase.max_s or (least_s if phase.min_s is None else _NO_MAXIMUM_S)
