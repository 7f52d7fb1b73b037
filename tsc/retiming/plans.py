"""Fixed-time plans: what a retiming may change at a signal, and what it must keep."""

import copy
import math
from dataclasses import dataclass
from itertools import count, takewhile
from xml.etree.ElementTree import Element

import numpy as np

from tsc.core.arrays import Floats
from tsc.core.errors import OptionError
from tsc.signals.capacity import scale_to_fill
from tsc.signals.program import Phase, is_green
from tsc.signals.signal import TOLERANCE_S, Signal
from tsc.sumo.adaptive import UNSWITCHABLE
from tsc.sumo.programs import Program
from tsc.sumo.study_area import StudyArea
from tsc.sumo.xml import element, seconds

USUAL_CYCLES_S = (30, 120)


@dataclass(frozen=True)
class ExistingProgram:
    """One signal's program at the start of the scenario."""

    program: Program
    offset_s: float
    unused_name: str  # SUMO refuses a second program of the same name

    @property
    def runs_in_order(self) -> bool:
        """False where `next` makes it jump, so that the phases as listed are not a safe cycle."""
        phases = self.program.logic.findall("phase")
        following = (str((at + 1) % len(phases)) for at in range(len(phases)))
        return all(after in phase.get("next", after).split() for phase, after in zip(phases, following, strict=True))

    @property
    def replacement_name(self) -> str:
        """The name under which a new program runs for the whole scenario."""
        return UNSWITCHABLE if self.program.by_time_of_day else self.unused_name

    def unchanged(self) -> Element:
        """A copy that can be loaded on top of the scenario."""
        logic = copy.deepcopy(self.program.logic)
        logic.attrib.update(programID=self.unused_name, offset=self.program.offset)
        return logic


def read_existing(area: StudyArea) -> dict[str, ExistingProgram]:
    """By signal id, for the signals of the layout."""
    taken = {(program.signal, program.name) for program in area.network.programs}
    taken |= {(found.get("id", ""), found.get("programID", "")) for found in area.scenario.read("additional-files")}

    def existing(program: Program) -> ExistingProgram:
        names = ("retimed" if number == 1 else f"retimed-{number}" for number in count(1))
        offset_s = area.scenario.begin_s if program.offset == "begin" else seconds(program.offset)
        return ExistingProgram(program, offset_s, next(name for name in names if (program.signal, name) not in taken))

    return {signal.id: existing(area.programs[signal.id]) for signal in area.layout.signals}


@dataclass(frozen=True)
class Timing:
    """One signal's part of a plan."""

    durations_s: tuple[float, ...]  # of every phase, clearances included
    offset_s: float  # the first phase starts at this simulation time, and again every cycle

    @property
    def cycle_s(self) -> float:
        return round(sum(self.durations_s), 6)

    def phase_at(self, time_in_cycle_s: Floats) -> np.ndarray:
        """The phase shown at each time, counted from the start of the first."""
        ends_s = np.cumsum(self.durations_s)
        return np.searchsorted(ends_s[:-1], time_in_cycle_s % self.cycle_s, side="right")


Plan = tuple[Timing, ...]  # in the order of the layout's signals


@dataclass(frozen=True)
class Phasing:
    """One signal's phases and limits. Only the phases in `greens` change their length."""

    signal: Signal
    existing: ExistingProgram
    greens: list[int]
    least_s: Floats  # for each of `greens`
    most_s: Floats
    shortest_cycle_s: int
    longest_cycle_s: int

    @property
    def phases(self) -> tuple[Phase, ...]:
        return self.signal.stages.phases

    @property
    def clearance_s(self) -> float:
        return _clearance_s(self.signal)

    @property
    def current(self) -> Timing:
        """The existing timing. For a program that adapts, these are its nominal times."""
        listed = self.existing.program.phases
        # A first phase that goes on from the end of the list starts that much earlier.
        joined = takewhile(lambda phase: phase.state == listed[0].state, reversed(listed))
        durations_s = tuple(phase.duration_s for phase in self.phases)
        offset_s = self.existing.offset_s - sum(phase.duration_s for phase in joined)
        return Timing(durations_s, round(offset_s % sum(durations_s), 6))

    def greens_of(self, timing: Timing) -> Floats:
        return np.array(timing.durations_s)[self.greens]

    def allows(self, timing: Timing) -> bool:
        greens_s = self.greens_of(timing)
        within = (self.least_s <= greens_s) & (greens_s <= self.most_s)
        return bool(within.all()) and self.shortest_cycle_s <= round(timing.cycle_s) <= self.longest_cycle_s

    def nearest_cycle_s(self, cycle_s: float) -> int:
        return min(max(round(cycle_s), self.shortest_cycle_s), self.longest_cycle_s)

    def scale(self, weights: Floats, cycle_s: float) -> float:
        return scale_to_fill(weights, self.least_s, self.most_s, cycle_s - self.clearance_s)

    def timing(self, weights: Floats, cycle_s: int, offset_s: float = 0.0) -> Timing:
        """The timing within the limits, in whole seconds, whose greens are nearest in proportion to `weights`."""
        exact_s = (self.scale(weights, cycle_s) * weights).clip(self.least_s, self.most_s)
        greens_s = np.maximum(np.floor(exact_s), self.least_s)
        for green in np.argsort(greens_s - exact_s, kind="stable").tolist():  # largest remainders first
            spare_s = cycle_s - self.clearance_s - greens_s.sum()
            greens_s[green] += min(1.0, spare_s, self.most_s[green] - greens_s[green])
        durations_s = np.array([phase.duration_s for phase in self.phases])
        durations_s[self.greens] = greens_s.round(6)
        return Timing(tuple(durations_s.tolist()), round(offset_s) % cycle_s)

    def logic(self, timing: Timing) -> Element:
        """The timing as SUMO's `tlLogic`. A green's `minDur` is its limit, so that a later retiming keeps it too."""
        least_s = {at: f"{least:g}" for at, least in zip(self.greens, self.least_s, strict=True)}
        phases = [
            element("phase", duration=f"{duration_s:g}", state=phase.state, minDur=least_s.get(at))
            for at, (phase, duration_s) in enumerate(zip(self.phases, timing.durations_s, strict=True))
        ]
        name, offset = self.existing.replacement_name, f"{timing.offset_s:g}"
        return element("tlLogic", phases, id=self.signal.id, type="static", programID=name, offset=offset)


def _clearance_s(signal: Signal) -> float:
    shown = zip(signal.stages.phases, signal.stages.green_of_phase, strict=True)
    return sum(phase.duration_s for phase, green in shown if green is None)


def _least_green_s(signal: Signal, phase: Phase, green: int) -> float:
    """The minimum green, or what the phase's crossings need.

    A pedestrian who sets off with the green gets across within it. Where the existing green is shorter than that it is
    not cut, and green and clearance together cover the walk.
    """
    walks_s = [
        max(min(walk_s, phase.duration_s), walk_s - red_s)
        for letter, walk_s, red_s in zip(phase.state, signal.walk_s, signal.red_s, strict=True)
        if walk_s and is_green(letter)
    ]
    return math.ceil(max([signal.min_green_s[green], *walks_s]) - TOLERANCE_S)


def phasing_of(signal: Signal, existing: ExistingProgram, min_cycle_s: int | None, max_cycle_s: int | None) -> Phasing:
    """Cycle limits that are not given are the usual ones, widened to the existing cycle and the minimum greens."""
    stages = signal.stages
    greens = {at: green for at, green in enumerate(stages.green_of_phase) if green is not None}
    least_s = np.array([_least_green_s(signal, stages.phases[at], green) for at, green in greens.items()], dtype=float)
    most_s = np.maximum(least_s, np.floor(signal.max_green_s))
    needed_s = math.ceil(least_s.sum() + _clearance_s(signal) - TOLERANCE_S)
    possible_s = float(np.floor(most_s.sum() + _clearance_s(signal) + TOLERANCE_S))
    if max_cycle_s and needed_s > max_cycle_s:
        raise OptionError(
            f"Signal '{signal.id}' needs a cycle of {needed_s} s for its minimum greens, crossings and clearances, "
            f"but max_cycle is {max_cycle_s} s"
        )
    if possible_s < max(needed_s, min_cycle_s or 0):
        raise OptionError(
            f"Signal '{signal.id}' cannot fill a cycle of {max(needed_s, min_cycle_s or 0)} s "
            f"with greens of {signal.max_green_s:g} s at most"
        )
    existing_s = round(sum(phase.duration_s for phase in stages.phases))
    longest_s = int(min(possible_s, max_cycle_s or max(USUAL_CYCLES_S[1], existing_s, needed_s, min_cycle_s or 0)))
    shortest_s = max(needed_s, min_cycle_s or min(USUAL_CYCLES_S[0], existing_s, longest_s))
    return Phasing(signal, existing, list(greens), least_s, most_s, shortest_s, longest_s)
