"""Estimate the traffic from detectors, the lights and whoever reports by radio. It never sees the simulation."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tsc.core.arrays import Floats
from tsc.sensing.junctions import JunctionWatch
from tsc.sensing.model import Actuations, JunctionPath, LaneDetectors
from tsc.sensing.queues import CAR_M, EstimatedLane, EstimatedVehicle, by_distance
from tsc.signals.layout import NO_SIGNAL, SENSOR_RANGE_M, VEHICLE_SPACING_M, Layout
from tsc.signals.traffic import Exits

# A vehicle's id, then the columns of `ROW_FIELDS`.
Report = tuple[str, int, float, float, float, float, int, float]

_TURN_WEIGHTS = defaultdict(lambda: 1.5, s=7.0, t=0.1)  # in vehicles, so that a few probes outweigh them
_FIRST_FLOW_VEH_S, _FLOW_MEMORY_S = 0.08, 300.0
_PULSE_HEADWAY_S = 1.6
_EARLY_AT_LOOP_M = 50.0
_COVERED_S = 3.0  # a loop that stays on this long has a queue on it
_FOLLOWED_M = 300.0  # a vehicle is followed from one signal to the next over no longer a road
_MOST_BACKLOG = 12
_LEAVING_M_S = 8.0
_SLOW_M_S = 2.0
_SAME_VEHICLE_M = 30.0


class Estimator:
    """Adds a vehicle at each pulse, moves it on, queues it at red, and corrects it from the stop line."""

    def __init__(self, layout: Layout, placed: Sequence[LaneDetectors], paths: Sequence[JunctionPath]) -> None:
        """`placed` are the detectors that work."""
        self._layout, self._paths = layout, paths
        self.junctions = junctions = JunctionWatch(layout, paths)
        self._halts: set[int] = set()
        weights: list[dict[int, float]] = [{} for _ in layout.lanes]
        for index, movement in enumerate(layout.movements):
            weights[movement.lane][index] = _TURN_WEIGHTS[movement.turn]
        self._lanes = [
            EstimatedLane(
                index,
                max(lane.speed_m_s, 1.0),
                lane.storage_m,
                own.zone_m,
                0.0 if own.advance_loop is None else own.advance_m,
                weights[index],
                junctions.rank,
                junctions.opposed,
                self._halts,
                _FIRST_FLOW_VEH_S,
            )
            for index, (lane, own) in enumerate(zip(layout.lanes, placed, strict=True))
        ]
        self._crossings = set(np.flatnonzero(layout.is_crossing).tolist())
        self._roads = [lane for lane in self._lanes if lane.index not in self._crossings]
        approaches, loops = defaultdict(list), defaultdict(list)
        for lane in self._roads:
            approaches[layout.lane_approach[lane.index]].append(lane)
            if (loop := placed[lane.index].advance_loop) is not None:
                loops[loop].append(lane)
        for lanes in approaches.values():
            for lane in lanes:
                lane.beside = [other for other in lanes if other is not lane]
        self._over_loop: dict[int, list[EstimatedLane]] = dict(loops)
        self._covered_s = dict.fromkeys(loops, 0.0)
        self._lane_credit = [0.0] * len(layout.lanes)
        self._lane_of = [self._lanes[movement.lane] for movement in layout.movements]
        lanes_or_none = [*self._lanes, None]
        self._next_lane = [lanes_or_none[lane] for lane in layout.movement_next_lane.tolist()]
        self._is_entry: list[bool] = (layout.lane_fed_by == NO_SIGNAL).tolist()
        self._reporting: dict[str, tuple[EstimatedLane, EstimatedVehicle]] = {}
        self._feeders: dict[EstimatedLane, list[int]] = defaultdict(list)
        for index, following in enumerate(self._next_lane):
            if following and following.zone_m:
                self._feeders[following].append(index)
        self._turning: set[int] = set()  # the turns by which an estimated vehicle has gone in to wait

    def note_lights(self, now_s: float, signal: int, state: str) -> None:
        for lane in self.junctions.note_lights(now_s, signal, state):
            self._lanes[lane].note_lights()

    def update(self, now_s: float, elapsed_s: float, read: Actuations, reports: Sequence[Report]) -> None:
        junctions = self.junctions
        if reports or self._reporting:
            self._follow(reports)
        for lane in self._roads:
            if lane.vehicles:
                lane.move(elapsed_s)
        for loop, lanes in self._over_loop.items():
            if (gap_s := read.advance_gap_s[loop]) <= elapsed_s:
                self._read_loop(loop, lanes, read.pulses[loop], gap_s, elapsed_s)
        kept = math.exp(-elapsed_s / _FLOW_MEMORY_S)
        for lane, gap_s in zip(self._lanes, read.zone_gap_s, strict=True):
            if gap_s > elapsed_s and not lane.vehicles:
                lane.gap_s = gap_s
                lane.flow_veh_s *= kept
            elif lane.index in self._crossings:
                lane.gap_s = gap_s
            else:
                left = lane.correct(gap_s, elapsed_s)
                if lane.zone_m:
                    lane.flow_veh_s = lane.flow_veh_s * kept + len(left) / _FLOW_MEMORY_S
                if gap_s < elapsed_s:
                    junctions.note_passing(lane, now_s, elapsed_s)
                if gap_s == 0:
                    self._add_unseen(lane, elapsed_s)
                for vehicle in left:
                    self._send_on(vehicle, gap_s)
        junctions.update(self._lanes, now_s, elapsed_s)
        self._turning &= junctions.opposed
        self._halts.clear()
        self._halts.update(self._turning, junctions.opposed & junctions.waits_at_line)
        for lane, feeders in self._feeders.items():
            if lane.vehicles and lane.vehicles[-1].speed_m_s == 0 and lane.tail_m > lane.storage_m + CAR_M:
                self._halts.update(feeders)

    def _read_loop(self, loop: int, lanes: list[EstimatedLane], pulses: int, gap_s: float, elapsed_s: float) -> None:
        for later in reversed(range(pulses)):
            self._count(lanes, min(elapsed_s, gap_s + (0.4 if gap_s else 0.2) + later * _PULSE_HEADWAY_S))
        self._covered_s[loop] = 0.0 if gap_s or pulses else self._covered_s[loop] + elapsed_s
        if self._covered_s[loop] >= _COVERED_S:
            lane = max(lanes, key=lambda lane: (lane.gap_s == 0, len(lane.vehicles)))
            if lane.gap_s == 0:  # or it is a bus at its stop
                lane.fill_to(lane.advance_m)

    def _count(self, lanes: list[EstimatedLane], age_s: float) -> None:
        """A pulse: someone who was expected, or else someone new."""
        lane = lanes[0] if len(lanes) == 1 else self._choose(lanes)
        expected = [
            (vehicle.distance_m + VEHICLE_SPACING_M * (other not in lanes), other, vehicle)
            for other in (lane, *lane.beside)
            for vehicle in other.vehicles
            if not vehicle.counted and vehicle.distance_m < other.advance_m + _EARLY_AT_LOOP_M
        ]
        speed_m_s = lane.limit_m_s
        vehicle = None
        if expected:
            _, other, vehicle = min(expected, key=lambda one: one[0])
            vehicle.counted, vehicle.overdue_s = True, 0.0
            if vehicle.report:
                return
            other.vehicles.remove(vehicle)
            speed_m_s = max(vehicle.speed_m_s, speed_m_s / 2)
        distance_m = lane.advance_m - speed_m_s * age_s
        if ahead := next((one for one in reversed(lane.vehicles) if one.counted), None):
            distance_m = max(distance_m, ahead.distance_m + VEHICLE_SPACING_M)
            speed_m_s = min(speed_m_s, ahead.speed_m_s + (distance_m - ahead.distance_m) / 3)
        if distance_m <= lane.advance_m + VEHICLE_SPACING_M:  # or the estimate was too long already
            vehicle = lane.insert(vehicle) if vehicle else lane.add(distance_m, speed_m_s)
            vehicle.distance_m, vehicle.speed_m_s, vehicle.waiting_s = distance_m, speed_m_s, 0.0
            lane.vehicles.sort(key=by_distance)

    def _choose(self, lanes: list[EstimatedLane]) -> EstimatedLane:
        """Lanes that share a loop are dealt its vehicles in proportion to their flows."""
        credit, total_veh_s = self._lane_credit, sum(lane.flow_veh_s for lane in lanes) or 1.0
        for lane in lanes:
            credit[lane.index] += lane.flow_veh_s / total_veh_s
        lane = max(lanes, key=lambda lane: credit[lane.index])
        credit[lane.index] -= 1
        return lane

    def _add_unseen(self, lane: EstimatedLane, elapsed_s: float) -> None:
        """Behind the last detector, a queue is taken to grow at the lane's recent flow."""
        if not lane.zone_m and lane.advance_m:
            return
        if lane.zone_m:
            last = lane.vehicles[-1]
            hidden = last.speed_m_s < _SLOW_M_S and last.distance_m > lane.advance_m - VEHICLE_SPACING_M
            if not hidden or (not self._is_entry[lane.index] and lane.storage_m < _FOLLOWED_M):
                return
        lane.unseen_arrivals += lane.flow_veh_s * elapsed_s
        if lane.unseen_arrivals >= 1:
            lane.unseen_arrivals = 0.0
            if lane.tail_m < min(lane.storage_m, SENSOR_RANGE_M) + _MOST_BACKLOG * VEHICLE_SPACING_M:
                lane.add(lane.tail_m, 0.0, counted=not lane.advance_m).has_stood = True

    def _send_on(self, vehicle: EstimatedVehicle, gap_s: float) -> None:
        """One that has crossed the line is expected at the next signal."""
        if vehicle.movement in self.junctions.opposed:
            self._turning.add(vehicle.movement)
        lane = self._next_lane[vehicle.movement]
        if lane and lane.storage_m < _FOLLOWED_M and lane.index not in self._crossings:
            path, past_line_m = self._paths[vehicle.movement], max(CAR_M + gap_s * _LEAVING_M_S, -vehicle.distance_m)
            distance_m = lane.storage_m + path.length_m - past_line_m
            if lane.tail_m <= distance_m + 2 * VEHICLE_SPACING_M:
                speed_m_s = min(max(vehicle.speed_m_s, _LEAVING_M_S), path.speed_m_s)
                lane.add(max(distance_m, lane.tail_m), speed_m_s, counted=not lane.advance_m)

    def _follow(self, reports: Sequence[Report]) -> None:
        """A vehicle that reports takes the place of the nearest estimate."""
        before, self._reporting = self._reporting, {}
        for name, movement, distance_m, speed_m_s, limit_m_s, waiting_s, vehicle_class, weight in reports:
            lane, (old_lane, vehicle) = self._lane_of[movement], before.pop(name, (None, None))
            if old_lane and vehicle:
                old_lane.vehicles.remove(vehicle)
            if not vehicle or (old_lane is not lane and old_lane not in lane.beside):
                vehicle = self._replace_nearest(lane, distance_m)
                lane.turn_weights[movement] += 1
            vehicle.id, vehicle.movement, vehicle.report = name, movement, (limit_m_s, vehicle_class, weight)
            has_joined = waiting_s > 0 and not vehicle.waiting_s
            vehicle.distance_m, vehicle.speed_m_s, vehicle.waiting_s = distance_m, speed_m_s, waiting_s
            self._reporting[name] = lane, lane.insert(vehicle)
            if has_joined and lane.gap_s == 0:
                lane.fill_to(distance_m)
        for lane, vehicle in before.values():
            lane.vehicles.remove(vehicle)
            if vehicle.distance_m < _SAME_VEHICLE_M:  # it has crossed the line, and may still be on the zone
                lane.insert(EstimatedVehicle(vehicle.id, vehicle.movement, -1.0, vehicle.speed_m_s + 1, in_zone=True))

    def _replace_nearest(self, lane: EstimatedLane, distance_m: float) -> EstimatedVehicle:
        estimates = [vehicle for vehicle in lane.vehicles if not vehicle.report]
        nearest = min(estimates, key=lambda vehicle: abs(vehicle.distance_m - distance_m), default=None)
        if nearest and abs(nearest.distance_m - distance_m) < _SAME_VEHICLE_M:
            lane.vehicles.remove(nearest)
            return EstimatedVehicle("", 0, 0.0, 0.0, nearest.counted)
        return EstimatedVehicle("", 0, 0.0, 0.0, counted=not 0 < lane.advance_m < distance_m + _SAME_VEHICLE_M)

    def read(self) -> tuple[list[Report], Floats, Exits]:
        """The rows of the vehicles within sight, the backlog, and the exits."""
        count, lanes = len(self._lane_of), len(self._lanes)
        rows: list[Report] = []
        backlog, inside, entered = np.zeros((3, count))
        room_m, coming, queue = [SENSOR_RANGE_M] * (lanes + 1), [0] * (lanes + 1), [0] * (lanes + 1)
        for lane in self._roads:
            if not lane.vehicles:
                continue
            index, car = lane.index, (lane.limit_m_s, 0, 1.0)
            edge_m = lane.storage_m if self._is_entry[index] else math.inf
            exit_from_m = lane.storage_m - SENSOR_RANGE_M
            for one in lane.vehicles:
                distance_m, speed_m_s = one.distance_m, one.speed_m_s
                if distance_m < 0:
                    entered[one.movement] += 1
                    continue
                if distance_m > exit_from_m:
                    coming[index] += 1
                    if speed_m_s < _SLOW_M_S:
                        room_m[index] = max(0.0, lane.storage_m - distance_m)
                        queue[index] += speed_m_s == 0
                if distance_m > edge_m and not one.report:
                    backlog[one.movement] += edge_m < SENSOR_RANGE_M
                elif distance_m <= SENSOR_RANGE_M:
                    limit_m_s, vehicle_class, weight = one.report or car
                    rows.append(
                        (one.id, one.movement, distance_m, speed_m_s, limit_m_s, one.waiting_s, vehicle_class, weight)
                    )
        for turn in self._turning - self.junctions.waits_at_line:
            inside[turn] = 1
        beyond = np.array((room_m, coming, queue))[:, self._layout.movement_next_lane]
        return rows, backlog, Exits(beyond[0], beyond[1], beyond[2], inside, inside, entered + inside, inside)
