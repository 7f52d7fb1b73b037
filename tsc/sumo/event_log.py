"""Write a run as a cabinet would log it: its phases from SUMO's log of the lights, and its detectors' on and off."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from tsc.core.arrays import Flags, Row
from tsc.signals import events
from tsc.signals.events import ADVANCE, PRESENCE, TENTHS, EventCode, PhaseGreen, Spell
from tsc.signals.program import is_green
from tsc.sumo.detectors import Detectors
from tsc.sumo.phase_numbers import NumberedPhase, numbered_phases
from tsc.sumo.programs import Program
from tsc.sumo.study_area import StudyArea

EVENT_TABLES = ("events", "detectors", "phases")
_ENDINGS = {EventCode.GAP_OUT: "gap_outs", EventCode.MAX_OUT: "max_outs", EventCode.FORCE_OFF: "force_offs"}


class EventLog:
    """`programs` are those that SUMO runs itself, by signal. A controller runs the others."""

    def __init__(self, area: StudyArea, detectors: Detectors, programs: dict[str, Program], begin_s: float) -> None:
        self._area, self._detectors, self._programs, self._time_s = area, detectors, programs, begin_s
        self._visits: dict[str, dict[tuple[str, float], float]] = {loop: {} for loop in detectors.loop_ids}
        self._decided: list[int] = []  # times
        self._extended: list[Flags] = []  # each [M]
        self.is_pretimed = True  # until the controller looks at the traffic

    def run_until(self, time_s: float, run_until: Callable[[float], None], api: Any) -> None:
        """Step by step, since SUMO tells who was on a loop only for the last step."""
        step_s, vehicles_on = self._area.layout.step_s, api.inductionloop.getVehicleData
        while self._time_s < time_s:
            self._time_s = now_s = min(time_s, round(self._time_s + step_s, 6))
            run_until(now_s)
            for loop, visits in self._visits.items():
                for vehicle, _, entry_s, exit_s, _ in vehicles_on(loop):
                    visits[vehicle, entry_s] = now_s if exit_s < 0 else exit_s

    def note_extended(self, extended: Flags) -> None:
        """[M]: the greens that, by the controller's own word, traffic is extending now."""
        self._decided.append(_tenths(self._time_s))
        self._extended.append(extended)

    def _spells(self, loops: Sequence[str]) -> list[Spell]:
        visits = ((_tenths(on_s), _tenths(off_s)) for loop in loops for (_, on_s), off_s in self._visits[loop].items())
        return events.joined_spells((on, max(off, on + 1)) for on, off in visits)

    def _channels(self, phases: list[NumberedPhase]) -> Iterator[tuple[NumberedPhase, str, str, list[Spell]]]:
        """Each detector's phase, function, lane and spells. Lanes that share one give it to the through movement."""
        layout, taken = self._area.layout, set[tuple[str, ...]]()
        served = [(phase, layout.movements[at]) for phase in phases for at in phase.movements]
        for phase, movement in sorted(served, key=lambda pair: pair[1].turn != "s"):
            for function, loops in zip((PRESENCE, ADVANCE), self._detectors.loops_of(movement.lane), strict=True):
                if loops and loops not in taken:
                    taken.add(loops)
                    yield phase, function, layout.lanes[movement.lane].id, self._spells(loops)

    def tables(self, log: list[Row], counted_from_s: float) -> dict[str, list[Row]]:
        """`log` is the `signals` table."""
        tables: dict[str, list[Row]] = {name: [] for name in EVENT_TABLES}
        changes: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for row in log:
            changes[row["signal"]].append((_tenths(row["time_s"]), row["state"]))
        logged, counted_from, end = [], _tenths(counted_from_s), _tenths(self._time_s)
        for index, signal in enumerate(self._area.layout.signals):
            phases, states = numbered_phases(self._area, index), changes[signal.id]
            found: set[tuple[int, int, int]] = set()  # time, code, parameter
            spells_of: dict[tuple[int, str], list[list[Spell]]] = defaultdict(list)
            channels = sorted(self._channels(phases), key=lambda channel: channel[0].number)
            for channel, (phase, function, lane, spells) in enumerate(channels, start=1):
                spells_of[phase.number, function].append(spells)
                row = {"DeviceId": signal.id, "Phase": phase.number, "Parameter": channel, "Function": function}
                tables["detectors"].append(row | {"Lane": lane})
                found |= {(on, EventCode.DETECTOR_ON, channel) for on, _ in spells}
                found |= {(off, EventCode.DETECTOR_OFF, channel) for _, off in spells if off < end}
            for phase in phases:
                greens, zones = list(_greens(phase, states)), spells_of[phase.number, PRESENCE]
                presence = events.joined_spells(spell for zone in zones for spell in zone)
                ended = [green for green in greens if green.yellow is not None]
                endings = {green.yellow or 0: self._ending(index, phase, green, presence, states) for green in ended}
                found |= {(time, code, phase.number) for time, code in _phase_events(phase, greens, states)}
                found |= {(time, code, phase.number) for time, code in endings.items()}
                pulses = (on for loop in spells_of[phase.number, ADVANCE] for on, _ in loop if on >= counted_from)
                arrivals = [events.arrives_on_green(greens, time) for time in pulses]
                counted = [green for green in ended if (green.yellow or 0) >= counted_from]
                tally = Counter(endings[green.yellow or 0] for green in counted)
                row = {"signal": signal.id, "phase": phase.number, "movements": " ".join(phase.names)}
                row |= {"greens": len(counted), **{name: tally[code] for code, name in _ENDINGS.items()}}
                if spells_of[phase.number, ADVANCE]:
                    row |= {"arrivals": len(arrivals), "arrivals_on_green": sum(arrivals)}
                if zones:
                    row["split_failures"] = sum(events.is_split_failure(green, presence, end) for green in counted)
                tables["phases"].append(row)
            logged += [(time, signal.id, int(code), parameter) for time, code, parameter in found]
        tables["events"] = [
            {"TimeStamp": events.timestamp(time), "DeviceId": signal_id, "EventId": code, "Parameter": parameter}
            for time, signal_id, code, parameter in sorted(logged)
        ]
        return tables

    def _ending(
        self,
        index: int,
        phase: NumberedPhase,
        green: PhaseGreen,
        presence: list[Spell],
        states: list[tuple[int, str]],
    ) -> EventCode:
        """Why a green ended. SUMO does not say, so for its programs this follows from their settings."""
        signal, own, yellow = self._area.layout.signals[index], phase.ring_phase, green.yellow or 0
        plan = signal.stages.rings.coordination if signal.stages.rings else None
        program = self._programs.get(signal.id)
        if program and not own:
            return _stage_ending(program, green.start, yellow, states)
        if not program and self.is_pretimed:
            return EventCode.FORCE_OFF
        passage = max(1, _tenths(own.passage_s) if own and program else 0)
        is_extended = events.occupied_time(presence, yellow - passage, yellow) > 0
        if own and program:
            is_cut = plan is not None or yellow - green.start >= _tenths(own.max_s)
            is_extended = own.recall == "maximum" or (is_extended and is_cut)
        elif self._decided:
            is_extended = bool(np.any(self._extended[bisect_right(self._decided, yellow) - 1][phase.movements]))
        if own and plan and (program or self._decided):
            return EventCode.FORCE_OFF if is_extended or own.name in plan.phases else EventCode.GAP_OUT
        return EventCode.MAX_OUT if is_extended else EventCode.GAP_OUT


def _tenths(time_s: float) -> int:
    return round(time_s * TENTHS)


def _greens(phase: NumberedPhase, states: list[tuple[int, str]]) -> Iterator[PhaseGreen]:
    green = None
    for time, state in states:
        if green and green.yellow is None and not phase.is_green(state):
            green = green._replace(yellow=time)
        if green and green.yellow is not None and state[phase.link] not in "yY":
            yield green._replace(red=time)
            green = None
        if not green and phase.is_green(state):
            green = PhaseGreen(time)
    if green:
        yield green


def _phase_events(
    phase: NumberedPhase, greens: list[PhaseGreen], states: list[tuple[int, str]]
) -> Iterator[tuple[int, EventCode]]:
    for start, yellow, red in greens:
        yield start, EventCode.GREEN_BEGINS
        if yellow is not None:
            yield from ((yellow, EventCode.GREEN_ENDS), (yellow, EventCode.YELLOW_BEGINS))
        if red is not None:
            yield red, EventCode.RED_CLEARANCE_BEGINS
    walked = False
    for time, state in states:
        if (walks := any(is_green(state[link]) for link in phase.crossing_links)) != walked:
            yield time, EventCode.WALK if (walked := walks) else EventCode.PEDESTRIAN_CLEARANCE


def _stage_ending(program: Program, start: int, yellow: int, states: list[tuple[int, str]]) -> EventCode:
    """By the last part of the green whose length the program leaves open. With none, it is pretimed."""
    open_ended = (phase for phase in program.phases if (phase.max_s or 0) > (phase.min_s or phase.duration_s))
    longest = {phase.state: _tenths(phase.max_s or 0) for phase in open_ended if program.kind != "static"}
    first, last = (bisect_right(states, time, key=lambda state: state[0]) - 1 for time in (start, yellow))
    for at in reversed(range(first, last)):
        if (state := states[at][1]) in longest:
            return EventCode.MAX_OUT if states[at + 1][0] - states[at][0] >= longest[state] else EventCode.GAP_OUT
    return EventCode.FORCE_OFF
