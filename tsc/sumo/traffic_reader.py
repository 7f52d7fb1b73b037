"""Read the true traffic from SUMO: who is bound for which stop line, across lane ends."""

import heapq
import struct
from collections import Counter
from collections.abc import Collection
from functools import partial
from itertools import accumulate, compress, pairwise
from operator import ne
from typing import Any, NamedTuple

import numpy as np

from tsc.core.arrays import Floats, Ints
from tsc.signals.layout import SENSOR_RANGE_M
from tsc.signals.signal import WALK_SPEED_M_S
from tsc.signals.traffic import HALTING_M_S, Exits, Traffic, TransitVehicle
from tsc.signals.travellers import Occupancy
from tsc.sumo.exits import ExitSensors
from tsc.sumo.fleet import Fleet
from tsc.sumo.study_area import StudyArea, approach_road

_NOWHERE = -1
_FIX_FIELDS = 7
_FIX = struct.Struct(f"{_FIX_FIELDS}d")  # joined, fixes become an array far sooner than tuples do
_REACHING_S = 1.0  # the least that released traffic takes to reach someone inside the junction
_REFRESH_S = 30.0  # a standing vehicle can be rerouted, so what is known of it does not last


class _Reading(NamedTuple):
    ids: list[str]
    table: Floats  # a column for each: movement, distance, speed, limit, waiting time, free speed, class, weight
    backlog: Floats
    places: tuple[Ints, Floats, Floats]  # the lane, position and speed of every vehicle in the network


class TrafficReader:
    """Reads every vehicle on an approach. Its way to the next signal is looked up once per lane that it drives."""

    def __init__(self, api: Any, area: StudyArea, now_s: float, free_speeds: bool, occupancy: Occupancy) -> None:
        self._fleet = Fleet(api, occupancy)
        self._api, self._free_speeds = api, free_speeds
        # libsumo's domains are Python wrappers round compiled functions, and double the cost of each call.
        compiled = getattr(api, "_libsumo", None)

        def call(domain: str, name: str) -> Any:
            return getattr(compiled, f"{domain}_{name}") if compiled else getattr(getattr(api, domain), name)

        self._lane_of, self._position_of, self._speed_of, self._waiting_of, self._signals_ahead_of = (
            call("vehicle", name)
            for name in ("getLaneID", "getLanePosition", "getSpeed", "getWaitingTime", "getNextTLS")
        )
        self._vehicles_on = call("lane", "getLastStepVehicleIDs")
        self._layout = layout = area.layout
        self._network = network = area.network
        # The last entry stands for no lane: parked or teleporting.
        limit_m_s = np.array([*(lane.speed_m_s for lane in network.lanes.values()), 1.0]).clip(min=HALTING_M_S)
        self._index_and_limit = dict(zip([*network.lanes, ""], enumerate(limit_m_s.tolist()), strict=True))

        self._edges_of = [(network.lanes[way.source].edge, network.lanes[way.target].edge) for way in area.connections]
        self._movements_by_link: dict[tuple[str, int], list[int]] = {}
        self._movement_by_edges: dict[tuple[str, str], int] = {}
        self._crossings: dict[tuple[int, int], list[str]] = {}  # edges, by signal and link
        self._inside: dict[tuple[int, int], list[tuple[str, float]]] = {}  # lanes past the line, and metres to go
        self._at_second_line: dict[str, int] = {}  # the movement of each lane that ends at one, inside a junction
        self._movement_of_pedestrian: dict[tuple[str, str], int] = {}
        for movement, way in enumerate(area.connections):
            lane = layout.lanes[layout.movements[movement].lane]
            edges = self._edges_of[movement]
            if lane.is_crossing:
                self._crossings.setdefault((lane.signal, way.link), []).append(lane.approach)
                ends = [end.source for end in network.entering[lane.id]] + [
                    end.target for end in network.leaving[lane.id]
                ]
                for end in ends:  # only one end is listed, unless each has a link of its own
                    self._movement_of_pedestrian.setdefault((network.lanes[end].edge, lane.approach), movement)
                self._movement_of_pedestrian[edges if way.target == lane.id else edges[::-1]] = movement
            else:
                self._movements_by_link.setdefault((layout.signals[lane.signal].id, way.link), []).append(movement)
                self._movement_by_edges.setdefault(edges, movement)
                inside = list(network.inside(way))[::-1]
                to_exit_m = accumulate(network.lanes[via].length_m for via in inside)
                self._inside.setdefault((lane.signal, way.link), []).extend(zip(inside, to_exit_m, strict=True))
                if network.lanes[lane.id].function == "internal":
                    self._at_second_line[lane.id] = movement
        self._curbs = {curb for curb, _ in self._movement_of_pedestrian}
        self._stop_lines_ahead = self._map_approaches()
        self._exits = ExitSensors(area, limit_m_s)

        self._roads: dict[str, str] = {}  # by vehicle: the lane on which it got its fix
        self._fixes: dict[str, bytes] = {}
        self._entry_of: dict[str, int] = {}
        self._refreshed_s = -np.inf
        self._no_exits = Exits.clear(layout)
        self.advance(now_s)

    def advance(self, now_s: float) -> None:
        """The simulation has moved on to this time."""
        self._now_s = now_s
        self._ids: tuple[str, ...] | None = None  # once the fleet has met them
        self._reading: _Reading | None = None
        self._traffic: Traffic | None = None
        self._transit: list[TransitVehicle] | None = None

    def traffic(self) -> Traffic:
        """Everyone within the sensor range, and the roads beyond the junctions."""
        if self._traffic is None:
            self._reading = reading = self._reading or self._read()
            kept = reading.table[1] <= SENSOR_RANGE_M
            movement, distance_m, speed_m_s, limit_m_s, waiting_s, _, classes, weight = reading.table.compress(
                kept, axis=1
            )
            columns = movement.astype(int), distance_m, speed_m_s, limit_m_s, waiting_s
            ids, exits = list(compress(reading.ids, kept.tolist())), partial(self._exits.read, *reading.places)
            people = classes.astype(int), weight, self.transit()
            self._traffic = Traffic(self._layout, ids, *columns, reading.backlog, exits, None, *people)
        return self._traffic

    def transit(self) -> list[TransitVehicle]:
        """The buses and trams within the sensor range, those at a stop too. It reads no other vehicle."""
        if self._transit is None:
            if self._ids is None:
                self._ids = self._api.vehicle.getIDList()
                self._fleet.meet(self._ids)
            vehicles = self._fleet.transit_among(self._ids)
            self._transit = [call for call in map(self._announcement, vehicles) if call]
        return self._transit

    def _announcement(self, vehicle: str) -> TransitVehicle | None:
        api = self._api.vehicle
        road = self._lane_of(vehicle) or f"{api.getRoadID(vehicle)}_0"  # one in a bay is on no lane
        if road not in self._stop_lines_ahead:
            return None
        movement, line_m = self._stop_line_ahead(vehicle, road)
        distance_m = max(0.0, line_m - self._position_of(vehicle))
        if movement == _NOWHERE or distance_m > SENSOR_RANGE_M:
            return None
        motion = self._speed_of(vehicle), self._index_and_limit[road][1], self._waiting_of(vehicle)
        stop = api.isStopped(vehicle), self._fleet.dwell_s(vehicle, distance_m, self._now_s)
        return TransitVehicle(vehicle, movement, distance_m, *motion, *self._fleet.class_and_weight(vehicle), *stop)

    def approaching(self) -> Traffic:
        """For results: everyone on an approach, at any distance, with their own free speed as the limit."""
        self._reading = reading = self._reading or self._read()
        movement, distance_m, speed_m_s, _, waiting_s, free_m_s, *_ = reading.table
        columns = movement.astype(int), distance_m, speed_m_s, free_m_s, waiting_s
        return Traffic(self._layout, reading.ids, *columns, reading.backlog, self._no_exits)

    def _map_approaches(self) -> dict[str, dict[int, float]]:
        """For each lane worth watching: the stop lines that it leads to, and the metres to each."""
        network = self._network
        ahead: dict[str, dict[int, float]] = {}
        for index, lane in enumerate(self._layout.lanes):
            if lane.is_crossing:
                continue
            frontier = [(0.0, lane.id)]
            while frontier:
                before_m, road = heapq.heappop(frontier)
                if before_m < SENSOR_RANGE_M and index not in ahead.setdefault(road, {}):
                    ahead[road][index] = before_m
                    for way in network.entering.get(road, ()):
                        if (way.signal, way.link) not in self._movements_by_link:
                            heapq.heappush(frontier, (before_m + network.lanes[road].length_m, way.source))
            for road, before_m in approach_road(network, lane.id):  # results count queues beyond the range too
                ahead.setdefault(road, {}).setdefault(index, before_m)
        # A vehicle can be in a lane that does not lead on, and change later.
        edges = {network.lanes[road].edge for road in ahead}
        return {road.id: ahead.get(road.id, {}) for road in network.lanes.values() if road.edge in edges}

    def _locate(self, vehicle: str, road: str) -> bytes:
        """A fix: lane index, movement ahead, metres from the lane's start to that line, two speeds, class, weight."""
        index, limit_m_s = self._index_and_limit[road]
        movement, line_m = self._stop_line_ahead(vehicle, road) if road in self._stop_lines_ahead else (_NOWHERE, 0.0)
        measured = self._free_speeds and movement != _NOWHERE
        free_m_s = max(HALTING_M_S, self._api.vehicle.getAllowedSpeed(vehicle)) if measured else limit_m_s
        return _FIX.pack(index, movement, line_m, limit_m_s, free_m_s, *self._fleet.class_and_weight(vehicle))

    def _stop_line_ahead(self, vehicle: str, road: str) -> tuple[int, float]:
        if road in self._at_second_line:  # SUMO does not list these among the signals ahead
            return self._at_second_line[road], self._network.lanes[road].length_m
        for signal, link, distance_m, _ in self._signals_ahead_of(vehicle):
            if movements := self._movements_by_link.get((signal, link)):
                movement = movements[0] if len(movements) == 1 else self._among_grouped(vehicle, road, movements)
                # To the millimetre, so that it does not matter where on the lane the vehicle was first seen.
                return movement, int((distance_m + self._position_of(vehicle)) * 1000 + 0.5) / 1000
        return _NOWHERE, 0.0

    def _among_grouped(self, vehicle: str, road: str, movements: list[int]) -> int:
        """One letter can control several movements: take the one on the vehicle's route and nearest its lane."""
        turns, stop_lines = set(pairwise(self._api.vehicle.getRoute(vehicle))), self._stop_lines_ahead[road]
        on_route = [index for index in movements if self._edges_of[index] in turns] or movements
        if len(on_route) == 1:
            return on_route[0]
        return min(on_route, key=lambda index: stop_lines.get(self._layout.movements[index].lane, np.inf))

    def _read(self) -> _Reading:
        if self._now_s >= self._refreshed_s + _REFRESH_S:
            self._roads, self._fixes, self._refreshed_s = {}, {}, self._now_s - self._now_s % _REFRESH_S
        vehicle, fixes = self._api.vehicle, self._fixes
        self._ids = ids = self._ids or vehicle.getIDList()
        roads = list(map(self._lane_of, ids))
        has_moved = map(ne, roads, map(self._roads.get, ids), strict=True)
        for name, lane in compress(zip(ids, roads, strict=True), has_moved):
            self._roads[name], fixes[name] = lane, self._locate(name, lane)
        joined = b"".join(map(fixes.__getitem__, ids))
        road, movement, line_m, limit_m_s, *own = np.frombuffer(joined).reshape(-1, _FIX_FIELDS).T
        position_m = np.fromiter(map(self._position_of, ids), float, len(ids))
        speed_m_s = np.fromiter(map(self._speed_of, ids), float, len(ids))

        bound = movement != _NOWHERE
        waiting_s = np.zeros(len(ids))
        halted = (bound & (speed_m_s < HALTING_M_S)).nonzero()[0]
        if len(halted):
            waiting_s[halted] = waits_s = [self._waiting_of(ids[row]) for row in halted.tolist()]
            for row in halted[waiting_s[halted] == 0].tolist() if 0 in waits_s else ():
                bound[row] = not vehicle.isStopped(ids[row])  # a scheduled stop is not waiting

        seen = list(compress(ids, bound.tolist()))
        table = np.array((movement, np.maximum(0.0, line_m - position_m), speed_m_s, limit_m_s, waiting_s, *own))
        table = table.compress(bound, axis=1)
        if self._curbs and (pedestrians := self._pedestrians()):
            seen += [pedestrian[0] for pedestrian in pedestrians]
            table = np.concatenate([table, np.array([pedestrian[1:] for pedestrian in pedestrians]).T], axis=1)
        return _Reading(seen, table, self._backlog(), (road.astype(int), position_m, speed_m_s))

    def _pedestrians(self) -> list[tuple[Any, ...]]:
        """Those at a curb who want to cross, as rows of the traffic table."""
        person = self._api.person
        ids = person.getIDList()
        rows = []
        for pedestrian, edge in zip(ids, map(person.getRoadID, ids), strict=True):
            if edge in self._curbs:
                movement = self._movement_of_pedestrian.get((edge, person.getNextEdge(pedestrian)))
                if movement is not None:
                    speed_m_s, waiting_s = person.getSpeed(pedestrian), person.getWaitingTime(pedestrian)
                    motion = speed_m_s, WALK_SPEED_M_S, waiting_s, WALK_SPEED_M_S
                    rows.append((f"walker {pedestrian}", movement, 0.0, *motion, *self._fleet.pedestrian))
        return rows

    def pushed_buttons(self) -> set[int]:
        """The crossings, as movements, at whose curb someone wants to cross."""
        return {pedestrian[1] for pedestrian in self._pedestrians()}

    def occupied(self, signal: int, links: Collection[int]) -> list[int]:
        """Those of a signal's links with someone on their crossing, or with a vehicle left inside the junction."""
        return [link for link in links if self._is_occupied((signal, link))]

    def _is_occupied(self, link: tuple[int, int]) -> bool:
        if link in self._crossings and any(map(self._api.edge.getLastStepPersonIDs, self._crossings[link])):
            return True
        for lane, to_exit_m in self._inside.get(link, ()):
            for vehicle in self._vehicles_on(lane):
                if to_exit_m - self._position_of(vehicle) > self._speed_of(vehicle) * _REACHING_S:
                    return True
        return False

    def _backlog(self) -> Floats:
        backlog = np.zeros(len(self._layout.movements))
        if pending := self._api.simulation.getPendingVehicles():
            known = self._entry_of
            self._entry_of = {name: known[name] if name in known else self._entry(name) for name in pending}
            for movement, vehicles in Counter(self._entry_of.values()).items():
                if movement != _NOWHERE:
                    backlog[movement] = vehicles
        return backlog

    def _entry(self, vehicle: str) -> int:
        """The first movement of a vehicle that waits to enter, if its queue is on an approach."""
        for edges in pairwise(self._api.vehicle.getRoute(vehicle)):
            if f"{edges[0]}_0" not in self._stop_lines_ahead:
                break
            if edges in self._movement_by_edges:
                return self._movement_by_edges[edges]
        return _NOWHERE
