"""The traffic at one moment, as plain data: what a sensor model gives the controller and the signal machine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints, max_by, min_by, sum_by
from tsc.signals.layout import NO_SIGNAL, SENSOR_RANGE_M, Layout
from tsc.signals.program import PROTECTED

HALTING_M_S = 0.1  # SUMO's own threshold
# The fields of `Traffic` with shape [V]
ROW_FIELDS = ("movement", "distance_m", "speed_m_s", "limit_m_s", "waiting_s", "vehicle_class", "weight")
CALL_M = 30.0  # without detectors, a vehicle this near the stop line is a call
_BRAKING_M_S2 = 4.5


class Exits(NamedTuple):
    """The road straight ahead of each movement, as far as sensors reach or to the next signal. All [M]."""

    room_m: Floats  # to the tail of a slow queue; the sensor range where there is none
    vehicles: Floats
    queue: Floats
    inside: Floats  # vehicles that stand past the line, inside the junction
    crawling: Floats  # those, and those well inside it that nearly stand
    entered: Floats  # all that are inside, at any speed
    leaving_loss: Floats  # the delay a second of those past the line, until they are back up to speed

    @staticmethod
    def clear(layout: Layout) -> Exits:
        room_m, *counts = np.zeros((len(Exits._fields), len(layout.movements)))
        return Exits(room_m + SENSOR_RANGE_M, *counts)


class _LazyExits:
    """A field that also takes a function, which is called on first use. Most rewards and features never need it."""

    def __get__(self, traffic: Any, owner: type | None = None) -> Exits:
        if traffic is None:
            raise AttributeError  # so that the field has no default
        if callable(exits := vars(traffic)["exits"]):
            exits = vars(traffic)["exits"] = exits()
        found: Exits = exits
        return found

    def __set__(self, traffic: Any, exits: Exits | Callable[[], Exits]) -> None:
        vars(traffic)["exits"] = exits


class DetectorReadings(NamedTuple):
    """What on and off tell a cabinet. All [L]. A crossing's zone is its push button."""

    zone_m: Floats  # the length of the presence zone at the stop line
    gap_s: Floats  # since that zone was last occupied; 0 while it is
    advance_m: Floats  # from the stop line to the advance loop; nan where there is none
    advance_gap_s: Floats  # since that loop was last occupied; inf where there is none


class TransitVehicle(NamedTuple):
    """What a bus or tram announces by radio, under every sensor model."""

    id: str
    movement: int
    distance_m: float  # to the stop line
    speed_m_s: float
    limit_m_s: float
    waiting_s: float
    vehicle_class: int
    weight: float
    at_stop: bool
    dwell_s: float  # what it has yet to spend at stops before the line


@dataclass(frozen=True)
class Traffic:
    """One row for each of V vehicles or pedestrians bound for a signal. A bus at its stop is only in `transit`."""

    layout: Layout
    ids: Sequence[str]  # [V]
    movement: Ints  # [V]
    distance_m: Floats  # [V], to the stop line
    speed_m_s: Floats  # [V]
    limit_m_s: Floats  # [V], where it is now
    waiting_s: Floats  # [V], since it last moved
    backlog: Floats  # [M]: vehicles that are due, but find no room to enter the network
    exits: _LazyExits = _LazyExits()
    detectors: DetectorReadings | None = None  # under the sensor models that have them
    vehicle_class: Ints = field(default_factory=lambda: np.zeros(0, dtype=int))  # [V]: an index into `CLASSES`
    weight: Floats = field(default_factory=lambda: np.zeros(0))  # [V]: the people in each, counted in average cars
    transit: Sequence[TransitVehicle] = ()

    def __post_init__(self) -> None:
        if len(self.weight) < len(self.movement):  # sensors that tell no class take everyone for a car
            object.__setattr__(self, "vehicle_class", np.zeros(len(self.movement), dtype=int))
            object.__setattr__(self, "weight", np.ones(len(self.movement)))

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"exits": self.exits}

    @staticmethod
    def empty(layout: Layout) -> Traffic:
        none = np.zeros(0)
        backlog = np.zeros(len(layout.movements))
        return Traffic(layout, (), none.astype(int), none, none, none, none, backlog, Exits.clear(layout))

    def only(self, kept: Flags) -> Traffic:
        """The same moment with some rows left out."""
        if kept.all():
            return self
        columns = {name: getattr(self, name)[kept] for name in ROW_FIELDS}
        return replace(self, ids=list(compress(self.ids, kept.tolist())), **columns)

    @cached_property
    def lane(self) -> Ints:
        """[V]: the lane in which each will reach the stop line."""
        return self.layout.movement_lane[self.movement]

    @cached_property
    def signal(self) -> Ints:
        """[V]"""
        return self.layout.movement_signal[self.movement]

    @cached_property
    def halted(self) -> Flags:
        """[V]"""
        return self.speed_m_s < HALTING_M_S

    @cached_property
    def cannot_stop(self) -> Flags:
        """[V]: those that would cross the line even if yellow came now."""
        return self.speed_m_s**2 > 2 * _BRAKING_M_S2 * np.maximum(self.distance_m, 1.0)

    @cached_property
    def loss(self) -> Floats:
        """[V]: seconds of delay that each gathers per second."""
        return np.maximum(0.0, 1 - self.speed_m_s / self.limit_m_s)

    @cached_property
    def called(self) -> Flags:
        """[M]: the movements with a call or a recall. A detector calls every movement of its lane."""
        layout = self.layout
        if self.detectors:
            detected: Flags = self.detectors.gap_s[layout.movement_lane] == 0
            return detected | layout.recalled
        return (self.nearest_m <= CALL_M) | layout.recalled

    def per_lane(self, values: Floats | Flags | None = None) -> Floats:
        """[V, ...] -> [L, ...]: a sum, or a count."""
        return sum_by(self.lane, values, len(self.layout.lanes))

    def per_signal(self, values: Floats | Flags | None = None) -> Floats:
        """[V, ...] -> [S, ...]: a sum, or a count."""
        return sum_by(self.signal, values, len(self.layout.signals))

    @cached_property
    def vehicles(self) -> Floats:
        """[L]: how many are in sight."""
        return self.per_lane()

    @cached_property
    def queue(self) -> Floats:
        """[L]: how many of them stand."""
        return self.per_lane(self.halted)

    @cached_property
    def density(self) -> Floats:
        """[L]: vehicles as a share of those that fit in sight, 0 to 1."""
        return np.minimum(1.0, self.vehicles / self.layout.lane_capacity)

    @cached_property
    def blocking(self) -> Floats:
        """[L]: how near each lane is to blocking the junction behind it, 0 to 1. That is how a network locks."""
        return np.where(self.layout.lane_fed_by == NO_SIGNAL, 0.0, self.density**2)

    @cached_property
    def lane_backlog(self) -> Floats:
        """[L]"""
        return self.layout.sum_by_lane(self.backlog)

    @cached_property
    def longest_wait_s(self) -> Floats:
        """[L]"""
        return max_by(self.lane, self.waiting_s, len(self.layout.lanes))

    @cached_property
    def nearest_m(self) -> Floats:
        """[M]: the distance of each movement's first vehicle; inf where it has none."""
        return min_by(self.movement, self.distance_m, len(self.layout.movements), np.inf)

    @cached_property
    def _in_line(self) -> Ints:
        """The rows by lane, and within a lane from the stop line back."""
        return np.lexsort((self.distance_m, self.lane))

    @cached_property
    def place_in_line(self) -> Ints:
        """[V]: how many are ahead of each in its lane."""
        lanes = self.lane[self._in_line]
        place = np.empty(len(lanes), dtype=int)
        place[self._in_line] = np.arange(len(lanes)) - np.searchsorted(lanes, lanes)
        return place

    def rank_in_line(self, rank: Ints) -> Ints:
        """[M, G] -> [V, G]: the lowest rank among each vehicle's own light and those of everyone ahead in its lane."""
        order = self._in_line
        # Each lane is shifted below the one before, so one running minimum starts afresh in every lane.
        shift = self.lane[order, None] * (PROTECTED + 1)
        lowest = np.empty((len(order), rank.shape[1]), dtype=int)
        lowest[order] = np.minimum.accumulate(rank[self.movement[order]] - shift) + shift
        return lowest
