"""The estimated vehicles of one lane: moved by a car-following rule, and corrected by the lane's presence zone."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter

from tsc.signals.layout import VEHICLE_SPACING_M
from tsc.signals.program import RED

STANDS_AT_M = 1.0  # SUMO's drivers stop this far before the line
CAR_M = 5.0
_REACTION_S = 1.2  # with the spacing, this gives 1,900 vehicles an hour at 50 km/h
_ACCELERATION_M_S2, _BRAKING_M_S2 = 2.0, 4.0
_CREEP_M = 2.0  # nobody moves off for less
_OVERDUE_S = 3.0  # a vehicle that a detector has not seen so long after it was due has gone another way
_EARLY_S = 2.5  # and one can be this early
_QUEUE_GONE_S = 2.5  # a queue that discharges leaves no longer gap
_HELD_S, _BLOCKED_S = 4.0, 10.0  # a zone that stays on unexplained this long holds a turn that waits, or any vehicle
_DISCHARGE_M_S = 8.0
_END_SPEED = 1.3  # of its mean speed in a step, at most, for one that follows
_STILL_THERE = 0.4  # of those taken to have left a queue that then turns out to be held
_LAST_ROLL = 0.15  # of its speed, which a vehicle still has when it reaches its place in a queue

by_distance = attrgetter("distance_m")


@dataclass(slots=True, eq=False)
class EstimatedVehicle:
    id: str
    movement: int
    distance_m: float
    speed_m_s: float
    counted: bool = True  # false until the advance loop has pulsed for it
    in_zone: bool = False  # the presence zone has been on for it
    has_stood: bool = False
    is_guess: bool = False  # it is there only because the zone has stayed on
    held: bool = False  # it stands at the line for a reason that the lights do not show
    waiting_s: float = 0.0
    overdue_s: float = 0.0
    report: tuple[float, int, float] | None = None  # the limit, class and weight of one that reports its own place


@dataclass(slots=True, eq=False)
class EstimatedLane:
    """Distances are to the stop line. A vehicle stays in the list until its rear has left the zone."""

    index: int
    limit_m_s: float
    storage_m: float
    zone_m: float  # 0 where none works
    advance_m: float  # the same
    turn_weights: dict[int, float]  # by movement
    rank: list[int]  # every movement's light, shared by all lanes
    opposed: set[int]  # the movements that must yield to someone now, also shared
    halts: set[int]  # the movements that have green, but no gap or no room beyond; shared too
    flow_veh_s: float
    beside: list[EstimatedLane] = field(default_factory=list)  # the other lanes of its approach
    vehicles: list[EstimatedVehicle] = field(default_factory=list)  # from the stop line back
    gap_s: float = math.inf
    unseen_arrivals: float = 0.0
    _unexplained_s: float = 0.0
    _unconfirmed: int = 0  # how many have left, by the estimate, in a green with no gap in the zone
    _made: int = 0
    _turn_credit: dict[int, float] = field(default_factory=dict)

    @property
    def tail_m(self) -> float:
        """Where the next to join the line would stand."""
        return max(STANDS_AT_M, self.vehicles[-1].distance_m + VEHICLE_SPACING_M) if self.vehicles else STANDS_AT_M

    def next_turn(self) -> int:
        """No loop tells a turn, so turns are dealt out in proportion to their weights."""
        weights, credit = self.turn_weights, self._turn_credit
        if len(weights) == 1:
            return next(iter(weights))
        for movement, weight in weights.items():
            credit[movement] = credit.get(movement, 0.0) + weight
        movement = max(credit, key=credit.__getitem__)
        credit[movement] -= sum(weights.values())
        return movement

    def add(self, distance_m: float, speed_m_s: float, counted: bool = True) -> EstimatedVehicle:
        self._made += 1
        name = f"estimate {self.index}.{self._made}"
        return self.insert(EstimatedVehicle(name, self.next_turn(), distance_m, speed_m_s, counted))

    def insert(self, vehicle: EstimatedVehicle) -> EstimatedVehicle:
        if vehicle.movement not in self.turn_weights:
            vehicle.movement = self.next_turn()
        self.vehicles.append(vehicle)
        self.vehicles.sort(key=by_distance)
        return vehicle

    def fill_to(self, distance_m: float) -> None:
        """A queue is known to stand back to here."""
        ahead = [vehicle for vehicle in self.vehicles if vehicle.distance_m <= distance_m]
        stands = not ahead or ahead[0].speed_m_s == 0
        # Behind a queue that has begun to move off, only its standing part can be added to.
        spacing_m = VEHICLE_SPACING_M if stands else 2 * VEHICLE_SPACING_M
        for place in range(len(ahead), int(distance_m / spacing_m) + 1):
            self.add(min(distance_m, STANDS_AT_M + place * spacing_m), 0.0).has_stood = True

    def move(self, elapsed_s: float) -> None:
        """Newell's rule: each drives freely, or follows the path of the one ahead, a little later and further back."""
        rank, limit_m_s, advance_m = self.rank, self.limit_m_s, self.advance_m
        gain_m_s, bound_m, ahead_m_s = _ACCELERATION_M_S2 * elapsed_s, -math.inf, limit_m_s
        lost = False
        for vehicle in self.vehicles:
            distance_m, speed_m_s = vehicle.distance_m, vehicle.speed_m_s
            if vehicle.report:
                bound_m, ahead_m_s = distance_m + VEHICLE_SPACING_M + _REACTION_S * speed_m_s, speed_m_s
                continue
            if bound_m < STANDS_AT_M and (
                vehicle.held
                or (
                    (rank[vehicle.movement] == RED or vehicle.movement in self.halts)
                    and speed_m_s**2 <= 2.2 * _BRAKING_M_S2 * distance_m
                )
            ):
                bound_m, ahead_m_s = STANDS_AT_M, 0.0
            room_m = distance_m - bound_m
            if room_m < (_CREEP_M if speed_m_s == 0 else 0.1):
                vehicle.speed_m_s, vehicle.has_stood = 0.0, True
                vehicle.waiting_s += elapsed_s
                bound_m, ahead_m_s = distance_m + VEHICLE_SPACING_M, 0.0
                continue
            end_m_s = min(speed_m_s + gain_m_s, limit_m_s)
            driven_m = (speed_m_s + end_m_s) / 2 * elapsed_s + (gain_m_s / 4 if end_m_s < limit_m_s else 0.0)
            if driven_m >= room_m:
                driven_m = room_m
                end_m_s = min(end_m_s, _END_SPEED * room_m / elapsed_s, max(ahead_m_s, speed_m_s * _LAST_ROLL))
            elif end_m_s > ahead_m_s:
                end_m_s = min(end_m_s, math.sqrt(ahead_m_s**2 + 2 * _BRAKING_M_S2 * (room_m - driven_m)))
            vehicle.distance_m = distance_m = distance_m - driven_m
            vehicle.speed_m_s, vehicle.waiting_s = end_m_s, 0.0
            if not vehicle.counted and distance_m < advance_m:
                vehicle.distance_m = advance_m
                vehicle.overdue_s += elapsed_s
                lost |= vehicle.overdue_s > _OVERDUE_S
            else:
                bound_m = distance_m + VEHICLE_SPACING_M + _REACTION_S * min(end_m_s, driven_m / elapsed_s)
                ahead_m_s = end_m_s
        if lost:
            self.vehicles = [vehicle for vehicle in self.vehicles if vehicle.overdue_s <= _OVERDUE_S]

    def correct(self, gap_s: float, elapsed_s: float) -> list[EstimatedVehicle]:
        """Make the vehicles agree with the zone, which was last occupied `gap_s` ago. Returns those that have left."""
        came_on, self.gap_s = self.gap_s > 0, gap_s
        if self.zone_m and gap_s > 0:
            return self._empty_zone(gap_s < elapsed_s, elapsed_s)
        vehicles, left = self.vehicles, []
        while vehicles and vehicles[0].distance_m < -CAR_M:
            left.append(vehicles.pop(0))
            self._unconfirmed += not left[-1].is_guess
        if not self.zone_m:
            if not vehicles and any(self.rank[movement] == RED for movement in self.turn_weights):
                self.add(STANDS_AT_M, 0.0).movement = self._worst_light()
            return left
        if not vehicles or vehicles[0].distance_m > self.zone_m:
            self._fill_zone(came_on, elapsed_s)
        if vehicles[0].is_guess:
            self._hold_if_overdue(vehicles[0], elapsed_s)
        for vehicle in vehicles:
            if vehicle.distance_m > self.zone_m:
                break
            vehicle.in_zone, vehicle.overdue_s = True, 0.0
        return left

    def _hold_if_overdue(self, first: EstimatedVehicle, elapsed_s: float) -> None:
        """The zone stays on with nobody known to be in it. At first that is a longer queue, then one that is held."""
        self._unexplained_s += elapsed_s
        worst = self._worst_light()
        waits = self.rank[worst] == RED or worst in self.opposed or worst in self.halts
        closed = all(self.rank[movement] == RED for movement in self.turn_weights)
        was_held, first.held = first.held, closed or self._unexplained_s >= (_HELD_S if waits else _BLOCKED_S)
        if first.held and not was_held:
            first.movement, first.distance_m, first.speed_m_s = worst, STANDS_AT_M, 0.0
            self._put_back()

    def _worst_light(self) -> int:
        return min(
            self.turn_weights,
            key=lambda movement: (self.rank[movement], movement not in self.halts, movement not in self.opposed),
        )

    def _take_nearest(self, lanes: list[EstimatedLane]) -> EstimatedVehicle | None:
        """The vehicle that is soonest due in a zone of these lanes, if it may be there already."""
        due = [
            (early_s, lane, vehicle)
            for lane in lanes
            if (vehicle := next((one for one in lane.vehicles if not one.in_zone and not one.report), None))
            and (early_s := (vehicle.distance_m - self.zone_m) / max(vehicle.speed_m_s, 4.0) + (lane is not self))
            < _EARLY_S
        ]
        if not due:
            return None
        _, lane, vehicle = min(due, key=lambda one: one[0])
        lane.vehicles.remove(vehicle)
        return vehicle

    def _fill_zone(self, came_on: bool, elapsed_s: float) -> None:
        """The zone is on, with no vehicle in it."""
        if vehicle := self._take_nearest([self, *self.beside] if came_on else [self]):
            speed_m_s = max(vehicle.speed_m_s, self.limit_m_s / 2 * came_on)
        elif came_on:
            vehicle, speed_m_s = self.add(self.zone_m, 0.0), 0.7 * self.limit_m_s
        else:
            vehicle, speed_m_s = self.add(self.zone_m, 0.0), min(_DISCHARGE_M_S, self.limit_m_s)
            vehicle.is_guess = True
        vehicle.distance_m = max(STANDS_AT_M, self.zone_m - speed_m_s * elapsed_s / 2)
        vehicle.counted, vehicle.speed_m_s = True, speed_m_s
        if vehicle not in self.vehicles:
            self.insert(vehicle)
        if self.rank[vehicle.movement] == RED:
            vehicle.speed_m_s = min(speed_m_s, math.sqrt(2 * _BRAKING_M_S2 * (vehicle.distance_m - STANDS_AT_M)))

    def _put_back(self) -> None:
        """The queue has not cleared after all, so some of those who were taken to have left are still there."""
        for place in range(1, int(self._unconfirmed * _STILL_THERE)):
            self.add(STANDS_AT_M + place * VEHICLE_SPACING_M, 0.0).has_stood = True
        self._unconfirmed = 0
        for ahead, behind in pairwise(self.vehicles):
            if not behind.report:
                behind.distance_m = max(behind.distance_m, ahead.distance_m + VEHICLE_SPACING_M)

    def _empty_zone(self, was_on: bool, elapsed_s: float) -> list[EstimatedVehicle]:
        self._unexplained_s, self._unconfirmed = 0.0, 0
        left: list[EstimatedVehicle] = []
        kept, queue_gone = [], self.gap_s >= _QUEUE_GONE_S
        for vehicle in self.vehicles:
            if vehicle.report or (vehicle.distance_m > self.zone_m and not (queue_gone and vehicle.has_stood)):
                kept.append(vehicle)
            elif vehicle.in_zone or (was_on and not left):
                left.append(vehicle)
            elif not (queue_gone and vehicle.has_stood):
                vehicle.overdue_s += elapsed_s
                if vehicle.overdue_s <= _OVERDUE_S:
                    vehicle.distance_m = self.zone_m + 0.1
                    kept.append(vehicle)
                elif queues := [lane for lane in self.beside if lane.zone_m and lane.gap_s == 0]:
                    lane = min(queues, key=lambda lane: abs(lane.index - self.index))  # it has changed lane
                    vehicle.distance_m, vehicle.overdue_s = max(self.zone_m + 0.1, lane.queue_end_m()), 0.0
                    lane.insert(vehicle)
        self.vehicles = kept
        return left

    def queue_end_m(self) -> float:
        """Where the next would stand behind those that stand now."""
        standing = [vehicle.distance_m for vehicle in self.vehicles if vehicle.speed_m_s == 0]
        return standing[-1] + VEHICLE_SPACING_M if standing else STANDS_AT_M

    def note_lights(self) -> None:
        self._unexplained_s = 0.0
        if any(self.rank[movement] > RED for movement in self.turn_weights):
            self._unconfirmed = 0
        if self.vehicles:
            self.vehicles[0].held = self.vehicles[0].is_guess = False
