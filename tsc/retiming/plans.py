"""What a retiming may change at a signal, and what it must keep."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tsc.core.arrays import Flags, Floats, Ints
from tsc.signals.cabinet import Sides, SignalTiming, written_rings
from tsc.signals.capacity import scale_to_fill
from tsc.signals.program import RANK, YIELDING, is_green
from tsc.signals.signal import Signal


class Setting(NamedTuple):
    """The part of one signal's timing that the search moves."""

    splits_s: tuple[int, ...]  # in the order of `Phasing.names`
    sides: Sides  # which phases lead, and which lag
    cycle_s: int
    start_s: int  # the first phase starts at this simulation time, and again every cycle


Plan = tuple[Setting, ...]  # in the order of the layout's signals


class ChangeStep(NamedTuple):
    """Lights that show after a phase's green, counted from its end."""

    state: str
    from_s: float
    to_s: float


@dataclass(frozen=True)
class Phasing:
    """One signal's phases and limits."""

    signal: Signal
    existing: SignalTiming
    basis: SignalTiming  # what a new timing is made from
    lights: Mapping[str, str]  # each phase's green
    orders: tuple[Sides, ...]  # between each two barriers, the orders that the rings may take
    least_s: Floats  # splits, in the order of `names`
    most_s: Floats
    shortest_cycle_s: int
    longest_cycle_s: int

    @cached_property
    def names(self) -> list[str]:
        return list(self.basis.phases)

    @property
    def runs_free(self) -> bool:
        """Whether traffic sets the cycle, so that the signal has no offset."""
        return self.basis.control == "actuated"

    def rows(self, ring: Sequence[str]) -> list[int]:
        return [self.names.index(name) for name in ring]

    def cycles_s(self, splits_s: Floats) -> Floats:
        """[plans, phases] -> [plans]"""
        one_ring = self.rows([name for side in self.basis.sides for name in max(side)])
        return np.asarray(splits_s[:, one_ring].sum(axis=1))

    def within_limits(self, splits_s: Floats) -> Flags:
        """[plans, phases] -> [plans]"""
        cycles_s, fit = self.cycles_s(splits_s), ((self.least_s <= splits_s) & (splits_s <= self.most_s)).all(axis=1)
        return np.asarray(fit & (self.shortest_cycle_s <= cycles_s) & (cycles_s <= self.longest_cycle_s))

    def nearest_cycle_s(self, cycle_s: float) -> int:
        return min(max(round(cycle_s), self.shortest_cycle_s), self.longest_cycle_s)

    def allows(self, timing: SignalTiming) -> bool:
        splits_s = np.array([phase.split_s for phase in timing.phases.values()])
        within = (self.least_s - 1 < splits_s) & (splits_s < self.most_s + 1)  # the limits are rounded inwards
        return bool(within.all()) and self.shortest_cycle_s <= round(timing.cycle_s) <= self.longest_cycle_s

    def fitted(self, weights: Floats, cycle_s: int, start_s: float = 0.0, sides: Sides | None = None) -> Setting:
        """The setting within the limits whose splits are nearest in proportion to `weights`."""
        rows = [[self.rows(ring) for ring in side if ring] for side in self.basis.sides]
        side_weights = np.array([np.mean([weights[ring].sum() for ring in side]) for side in rows])
        sides_s = _whole_seconds(side_weights, *side_limits_s(self.basis, self.least_s, self.most_s), cycle_s)
        splits_s = np.zeros(len(weights), dtype=int)
        for side, side_s in zip(rows, sides_s.tolist(), strict=True):
            for ring in side:
                splits_s[ring] = _whole_seconds(weights[ring], self.least_s[ring], self.most_s[ring], side_s)
        return Setting(tuple(splits_s.tolist()), sides or self.basis.sides, cycle_s, round(start_s) % cycle_s)

    def as_existing(self, cycle_s: int) -> Setting:
        splits_s = np.array([phase.split_s for phase in self.existing.phases.values()])
        return self.fitted(splits_s, cycle_s, self.existing.offset - self.existing.reference_s)

    def timing(self, setting: Setting) -> SignalTiming:
        timing = self.basis.with_splits(dict(zip(self.names, map(float, setting.splits_s), strict=True)))
        if setting.sides != self.basis.sides:
            timing = replace(timing, rings=written_rings(setting.sides))
        if self.runs_free:
            return timing
        return replace(timing, offset=float(round(setting.start_s + timing.reference_s) % setting.cycle_s))

    @cached_property
    def shifts(self) -> Ints:
        """[ways, phases]: each way to move one second between phases that keeps the rings together at the barriers."""
        together = [self.rows(one) for side in self.basis.sides for one in product(*filter(None, side))]
        units = np.array([np.bincount(rows, minlength=len(self.names)) for rows in together])
        if self.runs_free:  # its cycle may change too
            units = np.vstack([units, 0 * units[0]])
        shifts: Ints = np.unique((units[:, None] - units).reshape(-1, len(self.names)), axis=0)
        return shifts[shifts.any(axis=1)]

    def change(self, name: str, following: str) -> list[ChangeStep]:
        """The lights from the end of one phase's green to the start of the next."""
        phase, steps, at_s = self.basis.phases[name], [], 0.0
        pairs = list(zip(self.lights[name], self.lights[following], strict=True))

        def closing(shown: str) -> str:
            return "".join(shown if is_green(old) and RANK[new] < RANK[old] else old for old, new in pairs)

        own = [(interval.lights, interval.time) for interval in phase.change or ()]
        for state, time_s in own or [(closing("y"), phase.yellow or 0.0), (closing("r"), phase.red or 0.0)]:
            steps += [ChangeStep(state, at_s, at_s + time_s)] * (time_s > 0)
            at_s += time_s
        return steps

    @cached_property
    def _yielding(self) -> list[tuple[str, str]]:
        """Phases of two rings, of which the first has a turn that yields to traffic of the second."""
        signal = self.signal

        def yields(name: str, other: str) -> bool:
            own, theirs = self.lights[name], self.lights[other]
            turns = (link for link, letter in enumerate(own) if RANK[letter] == YIELDING and not is_green(theirs[link]))
            return any(is_green(theirs[foe]) and not signal.walk_s[foe] for link in turns for foe in signal.foes[link])

        rings = ((ring, other) for side in self.basis.sides for ring in side for other in side if other != ring)
        return [pair for both in rings for pair in product(*both) if yields(*pair)]

    def _yellow_traps_s(self, splits_s: Floats, sides: Sides) -> Iterator[Floats]:
        """For each yielding pair, [plans]: how long oncoming traffic can stay green after the turn has ended."""
        for name, other in self._yielding:
            own, theirs = (next(ring for side in sides for ring in side if one in ring) for one in (name, other))
            ends_s = [
                splits_s[:, self.rows(ring[: ring.index(one) + 1])].sum(axis=1)
                for ring, one in ((own, name), (theirs, other))
            ]
            gaps_out = self.basis.control != "pretimed" and name != own[-1]  # only a barrier makes rings end together
            yield np.maximum(ends_s[1] - ends_s[0], float(gaps_out))

    @cached_property
    def _is_safe_today(self) -> list[bool]:
        splits_s = np.array([[phase.split_s for phase in self.existing.phases.values()]])
        return [bool(trap_s[0] < 0.5) for trap_s in self._yellow_traps_s(splits_s, self.existing.sides)]

    def new_yellow_trap_s(self, splits_s: Floats, sides: Sides) -> Floats:
        """[plans, phases] -> [plans]: the seconds of yellow trap that the existing plan does not have."""
        traps_s = zip(self._yellow_traps_s(splits_s, sides), self._is_safe_today, strict=True)
        return sum((trap_s for trap_s, is_safe in traps_s if is_safe), np.zeros(len(splits_s)))

    def is_safe(self, setting: Setting) -> bool:
        return not self.new_yellow_trap_s(np.array([setting.splits_s]), setting.sides)[0]

    def sequences(self, sides: Sides) -> list[Sides]:
        """These sides, and those that differ in lead and lag between one pair of barriers."""
        others = ((at, other) for at, own in enumerate(self.orders) for other in own if other != sides[at])
        return [sides, *((*sides[:at], other, *sides[at + 1 :]) for at, other in others)]


def _whole_seconds(weights: Floats, least_s: Floats, most_s: Floats, total_s: int) -> Ints:
    """Parts within their limits that add up to `total_s`, and are nearest in proportion to `weights`."""
    most_s = most_s if most_s.sum() >= total_s else most_s + total_s  # a ring stays green until the barrier
    exact_s = (scale_to_fill(weights, least_s, most_s, total_s) * weights).clip(least_s, most_s)
    parts_s = np.floor(exact_s)
    for part in np.argsort(parts_s - exact_s, kind="stable").tolist():  # largest remainders first
        parts_s[part] += min(1.0, total_s - parts_s.sum(), most_s[part] - parts_s[part])
    return np.asarray(parts_s, dtype=int)


def side_limits_s(timing: SignalTiming, least_s: Floats, most_s: Floats) -> tuple[Floats, Floats]:
    """The shortest and the longest time between each two barriers."""
    row = {name: at for at, name in enumerate(timing.phases)}
    sides = [[[row[name] for name in ring] for ring in side if ring] for side in timing.sides]
    shortest_s = np.array([max(least_s[ring].sum() for ring in side) for side in sides])
    return shortest_s, np.maximum(shortest_s, [min(most_s[ring].sum() for ring in side) for side in sides])
