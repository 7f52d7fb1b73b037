"""The controlled part of a network, as records and as the arrays that controllers compute with.

Shapes are written with S signals, G greens (padded to the most that a signal has), L lanes and M movements.
Lanes are in order of signal, and movements in order of lane.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints, sum_by
from tsc.signals.program import PROTECTED, RANK, YIELDING
from tsc.signals.signal import Signal

SENSOR_RANGE_M = 200.0  # how far upstream of a stop line anything is seen
VEHICLE_SPACING_M = 7.5  # a car and its gap in a queue, with SUMO's defaults
NO_SIGNAL = -1
_SHORT_LANE_M = 3 * VEHICLE_SPACING_M
TURN_NAMES = {"t": "U-turn", "l": "left", "L": "half left", "s": "through", "R": "half right", "r": "right"}


@dataclass(frozen=True)
class Lane:
    """A lane at a stop line. A crossing is a lane too, and its pedestrians stand at distance zero."""

    id: str
    signal: int
    approach: str  # the edge
    speed_m_s: float
    storage_m: float  # the road behind the stop line, up to the signal before or the network's edge
    is_crossing: bool = False
    end_m: tuple[float, float] = (0.0, 0.0)  # x and y of the stop line


@dataclass(frozen=True)
class Movement:
    """One way through a junction from one lane. Several can share a link."""

    lane: int
    link: int
    exit_lane: str
    turn: str  # SUMO's letter: s(traight), l(eft), r(ight), t(urn round), L or R (half), or w(alk)
    next_signal: int = NO_SIGNAL  # the controlled signal straight ahead
    next_lane: str = ""  # the lane in which the road ahead ends


class Layout:
    """Signals, their lanes and their movements. It does not change during an episode."""

    def __init__(
        self,
        signals: Sequence[Signal],
        lanes: Sequence[Lane],
        movements: Sequence[Movement],
        interval_s: float,
        step_s: float = 1.0,
    ) -> None:
        self.signals = tuple(signals)
        self.lanes = tuple(lanes)
        self.movements = tuple(movements)
        self.interval_s = interval_s
        self.step_s = step_s

        self.rows: Ints = np.arange(len(signals))  # [S]; `table[layout.rows, green]` picks one green a signal
        self.green_count: Ints = np.array([len(signal.greens) for signal in signals], dtype=int)  # [S]
        self.most_greens = int(self.green_count.max(initial=1))
        self.has_green: Flags = np.arange(self.most_greens) < self.green_count[:, None]  # [S, G]
        self.is_ordered: Flags = np.array([signal.phase_order != "free" for signal in signals], dtype=bool)  # [S]

        self.lane_signal: Ints = np.array([lane.signal for lane in lanes], dtype=int)  # [L]
        self.first_lane: Ints = np.searchsorted(self.lane_signal, self.rows)  # [S]
        self.lane_count: Ints = np.bincount(self.lane_signal, minlength=len(signals))  # [S]
        self.most_lanes = int(self.lane_count.max(initial=1))
        self.lane_slot: Ints = np.arange(len(lanes)) - self.first_lane[self.lane_signal]  # [L], within its signal
        self.lane_speed_m_s: Floats = np.array([lane.speed_m_s for lane in lanes])  # [L]
        self.is_crossing: Flags = np.array([lane.is_crossing for lane in lanes], dtype=bool)  # [L]
        self.lane_reach_m: Floats = np.minimum([lane.storage_m for lane in lanes], SENSOR_RANGE_M)  # [L]
        self.lane_capacity: Floats = np.maximum(1.0, self.lane_reach_m / VEHICLE_SPACING_M)  # [L], vehicles in sight

        self.movement_lane: Ints = np.array([movement.lane for movement in movements], dtype=int)  # [M]
        self.movement_signal: Ints = self.lane_signal[self.movement_lane]  # [M]
        self.first_movement: Ints = np.searchsorted(self.movement_lane, np.arange(len(lanes)))  # [L]
        self.rank: Ints = np.zeros((len(movements), self.most_greens), dtype=int)  # [M, G], RED to PROTECTED
        for row, movement in zip(self.rank, movements, strict=True):
            greens = signals[lanes[movement.lane].signal].greens
            row[: len(greens)] = [RANK[green[movement.link]] for green in greens]
        self.serves: Flags = self.rank >= YIELDING  # [M, G]
        self.can_be_protected: Flags = np.asarray((self.rank == PROTECTED).any(axis=1))  # [M]

        self.min_green_s: Floats = np.zeros(self.has_green.shape)  # [S, G]
        self.min_green_s[self.has_green] = [least for signal in signals for least in signal.min_green_s]

    @cached_property
    def recalled(self) -> Flags:
        """[M]: the movements with a constant call."""
        pairs = zip(self.movement_signal.tolist(), self.movements, strict=True)
        return np.array([movement.link in self.signals[at].recalled for at, movement in pairs], dtype=bool)

    @cached_property
    def walk_and_clearance_s(self) -> Floats:
        """[M]: how long a pedestrian call holds the green. 0 for a movement that needs no such call."""
        times_s = []
        for at, movement in zip(self.movement_signal.tolist(), self.movements, strict=True):
            walk_s, clearance_s = self.signals[at].called_walk_s, self.signals[at].pedestrian_clearance_s[movement.link]
            times_s.append(walk_s and clearance_s and walk_s + clearance_s)
        return np.array(times_s)

    @cached_property
    def serves_lane(self) -> Flags:
        """[L, G]: whether a green serves some movement of a lane."""
        return np.logical_or.reduceat(self.serves, self.first_movement)

    @cached_property
    def change_s(self) -> Floats:
        """[S, G, G]: the clearance from one green to another, with nobody on a crossing."""
        return self._change_table(crossings_in_use=False)

    @cached_property
    def longest_change_s(self) -> Floats:
        """[S, G, G]: the same with someone on every crossing."""
        return self._change_table(crossings_in_use=True) if self.is_crossing.any() else self.change_s

    def _change_table(self, crossings_in_use: bool) -> Floats:
        table = np.zeros((len(self.signals), self.most_greens, self.most_greens))
        for times, signal in zip(table, self.signals, strict=True):
            occupied = range(len(signal.walk_s)) if crossings_in_use and not signal.called_walk_s else ()
            for old, new in np.ndindex(len(signal.greens), len(signal.greens)):
                times[old, new] = signal.change(old, new, occupied)[-1][0]
        return table

    @cached_property
    def movement_next_signal(self) -> Ints:
        """[M]: the controlled signal straight ahead of each movement, or NO_SIGNAL."""
        return np.array([movement.next_signal for movement in self.movements], dtype=int)

    @cached_property
    def movement_next_lane(self) -> Ints:
        """[M]: the lane at that signal's stop line, or L where there is none."""
        index_of = {lane.id: index for index, lane in enumerate(self.lanes)}
        return np.array([index_of.get(movement.next_lane, len(self.lanes)) for movement in self.movements], dtype=int)

    @cached_property
    def lane_approach(self) -> Ints:
        """[L]: a number for each approach, in order of signal."""
        numbers: dict[tuple[int, str], int] = {}
        return np.array(
            [numbers.setdefault((lane.signal, lane.approach), len(numbers)) for lane in self.lanes], dtype=int
        )

    @cached_property
    def lane_fed_by(self) -> Ints:
        """[L]: the signal whose junction lies straight behind, which a long queue would block. Else NO_SIGNAL."""
        feeder = np.full(len(self.lanes) + 1, NO_SIGNAL)
        feeder[np.append(self.lane_approach, -1)[self.movement_next_lane]] = self.movement_signal
        fed_by: Ints = np.where(self.is_crossing, NO_SIGNAL, feeder[self.lane_approach])
        return fed_by

    @cached_property
    def short_turn(self) -> Flags:
        """[M]: turns that some greens protect, from a lane too short to keep a queue out of the junction behind."""
        is_short = (self.lane_reach_m < _SHORT_LANE_M) & (self.lane_fed_by != NO_SIGNAL)
        has_both = (self.rank == YIELDING).any(axis=1) & self.can_be_protected
        short_turn: Flags = is_short[self.movement_lane] & has_both
        return short_turn

    @cached_property
    def short_turn_yields(self) -> Flags:
        """[S, G]: the greens under which a short turn yields."""
        yields: Flags = self.sum_movements(self.short_turn[:, None] & (self.rank == YIELDING)) > 0
        return yields

    @cached_property
    def facing_short_turns(self) -> Ints:
        """[pairs, 2]: signals whose short turns each queue into the other's junction."""
        lanes = self.movement_lane[self.short_turn]
        fed = set(zip(self.lane_signal[lanes].tolist(), self.lane_fed_by[lanes].tolist(), strict=True))
        return np.array(sorted((a, b) for a, b in fed if a < b and (b, a) in fed), dtype=int).reshape(-1, 2)

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each signal, those that it sends traffic to or gets traffic from."""
        found: list[set[int]] = [set() for _ in self.signals]
        for here, there in zip(self.movement_signal.tolist(), self.movement_next_signal.tolist(), strict=True):
            if there not in (NO_SIGNAL, here):
                found[here].add(there)
                found[there].add(here)
        return tuple(tuple(sorted(others)) for others in found)

    @cached_property
    def position_m(self) -> Floats:
        """[S, 2]: x and y of the middle of each signal's stop lines."""
        middle: Floats = self.sum_by_signal(np.array([lane.end_m for lane in self.lanes])) / self.lane_count[:, None]
        return middle

    def rank_under(self, green: Ints) -> Ints:
        """[S] -> [M]: each movement's light under these greens, RED to PROTECTED."""
        return self.rank[np.arange(len(self.movements)), green[self.movement_signal]]

    def lanes_of(self, signal: int) -> slice:
        return slice(self.first_lane[signal], self.first_lane[signal] + self.lane_count[signal])

    def movements_of(self, signal: int) -> slice:
        return slice(*np.searchsorted(self.movement_signal, [signal, signal + 1]))

    def sum_by_signal(self, per_lane: Floats) -> Floats:
        """[L, ...] -> [S, ...]"""
        return np.add.reduceat(per_lane, self.first_lane)

    def sum_by_lane(self, per_movement: Floats) -> Floats:
        """[M, ...] -> [L, ...]"""
        return np.add.reduceat(per_movement, self.first_movement)

    def mean_by_lane(self, per_movement: Floats) -> Floats:
        """[M, ...] -> [L, ...]"""
        return np.ascontiguousarray((self.sum_by_lane(per_movement).T / np.bincount(self.movement_lane)).T)

    def sum_movements(self, per_movement: Floats | Flags) -> Floats:
        """[M] -> [S], or [M, G] -> [S, G]"""
        return sum_by(self.movement_signal, per_movement, len(self.signals))
