"""The phases that a cabinet times, with the settings that their programs give them."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from tsc.controllers.classical.gap_out.options import GapOutOptions
from tsc.core.arrays import Flags, Floats, Ints
from tsc.signals.layout import Layout
from tsc.signals.program import RANK
from tsc.signals.rings import Coordination, RingPhase, RingPlan
from tsc.signals.signal import Signal


class Split(NamedTuple):
    """A phase's turn in a coordinated cycle."""

    force_off_s: float  # a time of day at which it ends; again every cycle
    since_yield_s: float  # from the end of coordinated green to that
    needs_s: float  # a call later than this before the force-off waits for the next cycle


class TimedPhase(NamedTuple):
    """A phase of a ring, or a whole stage. A time of 0 leaves the setting to the controller's options."""

    passage_s: float = 0.0
    max_s: float = 0.0
    max_recall: bool = False
    cycle_s: float = np.nan  # nan if it runs free
    is_coordinated: bool = False
    splits: tuple[Split, ...] = ()


class Phases:
    """The P phases of all signals. Phase 0 stands for none."""

    def __init__(self, layout: Layout, options: GapOutOptions) -> None:
        self.timed = [TimedPhase()]
        self.of_movement: Ints = np.zeros(layout.rank.shape, dtype=int)  # [M, G]
        self.of_green: Ints = np.zeros((*layout.has_green.shape, 2), dtype=int)  # [S, G, rings]
        for at, signal in enumerate(layout.signals):
            own, first = layout.movements_of(at), len(self.timed)
            if rings := signal.stages.rings:
                self.timed += _ring_phases(rings, rings.coordination if options.coordination != "off" else None)
                number = {phase: first + place for place, phase in enumerate(rings.phases)}
                for place, green in signal.stages.ring_greens:
                    together = rings.phases_at(place)
                    self.of_green[at, green, : len(together)] = [number[phase] for phase in together]
                    self.of_movement[own, green] = [number[_owner(together, way.link)] for way in layout.movements[own]]
            else:
                self.timed += _stage_phases(signal, options.coordination == "on")
                count = len(signal.greens)
                self.of_green[at, :count, 0] = self.of_movement[own, :count] = first + np.arange(count)
        self.of_movement *= layout.serves
        self.signal: Ints = np.zeros(len(self.timed), dtype=int)  # [P]
        self.signal[self.of_green] = layout.rows[:, None, None]
        if options.settings == "options":  # but a split is a maximum that coordination needs
            self.timed = [one._replace(passage_s=0, max_s=one.max_s if one.splits else 0) for one in self.timed]
        self.passage_s: Floats = np.array([phase.passage_s for phase in self.timed])  # [P]
        self.max_s: Floats = np.array([phase.max_s or options.max_green_s for phase in self.timed])  # [P]
        self.max_recall: Flags = np.array([phase.max_recall for phase in self.timed])  # [P]


def _owner(together: list[RingPhase], link: int) -> RingPhase:
    return max(together, key=lambda phase: RANK[phase.state[link]])


def _ring_phases(rings: RingPlan, plan: Coordination | None) -> Iterator[TimedPhase]:
    splits = _ring_splits(rings, plan) if plan else {}
    for phase in rings.phases:
        timed = TimedPhase(phase.passage_s, phase.max_s, phase.recall == "maximum")
        if plan and splits:
            timed = timed._replace(
                max_s=np.inf if plan.fixed_force_off else phase.max_s,
                cycle_s=plan.cycle_s,
                is_coordinated=phase.name in plan.phases,
                splits=(splits[phase],),
            )
        yield timed


def _ring_splits(rings: RingPlan, plan: Coordination) -> dict[RingPhase, Split]:
    ends_s: dict[RingPhase, float] = {}  # of green, from the first barrier
    ring_of: dict[RingPhase, int] = {}
    barrier_s = 0.0
    for side in rings.sides:
        next_s = [list(accumulate(one.max_s + one.yellow_s + one.red_s for one in ring)) for ring in side]
        for number, ring in enumerate(side):
            for phase, after_s in zip(ring, next_s[number], strict=True):
                ends_s[phase], ring_of[phase] = barrier_s + after_s - phase.yellow_s - phase.red_s, number
        barrier_s += max(times_s[-1] for times_s in next_s)
    main = [phase for phase in rings.phases if phase.name in plan.phases]
    if not main or plan.cycle_s <= 0:
        return {}
    # SUMO's Type 170 puts the offset at the end of the clearance that the yellow begins.
    zero_s = min(ends_s[one] + (one.yellow_s + one.red_s if plan.offset_at_yellow else -one.max_s) for one in main)
    clearance_s = max(phase.yellow_s + phase.red_s for phase in rings.phases)
    splits = {}
    for phase, end_s in ends_s.items():
        yields = next((one for one in main if ring_of[one] == ring_of[phase]), main[0])
        since_yield_s = plan.cycle_s if phase in main else (end_s - ends_s[yields]) % plan.cycle_s
        splits[phase] = Split(plan.offset_s + end_s - zero_s, since_yield_s, phase.min_s + clearance_s)
    return splits


def _stage_phases(signal: Signal, coordinate: bool) -> Iterator[TimedPhase]:
    """Under coordination the program's durations are the splits, and its longest stage is the coordinated one."""
    stages = signal.stages
    ends_s = list(accumulate(phase.duration_s for phase in stages.phases))
    turns = [at for at, green in enumerate(stages.green_of_phase) if green is not None]
    main, cycle_s = max(turns, key=lambda at: stages.phases[at].duration_s), ends_s[-1]

    def split(at: int) -> Split:
        phase, before = stages.phases[at], turns[turns.index(at) - 1]
        spare_s = max(0.0, phase.duration_s - signal.min_green_s[green])
        since_yield_s = (ends_s[at] - ends_s[main]) % cycle_s or cycle_s
        return Split(stages.offset_s + ends_s[at], since_yield_s, (ends_s[at] - ends_s[before]) % cycle_s - spare_s)

    for green in range(len(signal.greens)):
        own = [at for at in turns if stages.green_of_phase[at] == green]
        if coordinate and cycle_s > 0:
            longest_s = max(stages.phases[at].duration_s for at in own)
            yield TimedPhase(max_s=longest_s, cycle_s=cycle_s, is_coordinated=main in own, splits=(*map(split, own),))
        else:
            yield TimedPhase(max_s=max(stages.phases[at].max_s or 0 for at in own))
