"""CityFlow's flows as SUMO's vehicle types, routes, vehicles and flows."""

import heapq
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element

from tsc.scenarios.importers.cityflow.network import PortedRoads
from tsc.scenarios.importers.cityflow.records import JsonFlow, JsonVehicle
from tsc.scenarios.roads import Route
from tsc.scenarios.sumo_files import element

_STEP_S = 1.0
_SEARCHES_KEPT = 1000


class Router:
    """Fills the gaps of a route with the shortest path, as CityFlow does."""

    def __init__(self, ported: PortedRoads) -> None:
        self._length_m = ported.length_m
        self._onward: dict[str, dict[str, None]] = {name: {} for name in ported.length_m}
        for name, ways in ported.ways.items():
            for link in (ported.roadnet.intersections[name].road_links[way.road_link] for way in ways):
                self._onward[link.start_road][link.end_road] = None
        # A search from one road goes on where the last from that road stopped.
        self._search = lru_cache(_SEARCHES_KEPT)(lambda start: ({start: start}, [(0.0, start)]))

    def route(self, anchors: Sequence[str]) -> Route | None:
        """None where CityFlow leaves the flow out: the roads do not join up, or there is only one."""
        paths = [self._shortest_path(*ends) for ends in pairwise(road for road, _ in groupby(anchors))]
        return (anchors[0], *(road for path in paths for road in path)) if paths and all(paths) else None

    def _shortest_path(self, start: str, end: str) -> Route:
        """The roads after `start`."""
        came_from, frontier = self._search(start)
        while frontier and end not in came_from:
            covered_m, road = heapq.heappop(frontier)
            for onward in self._onward[road]:
                if onward not in came_from:  # a road costs the same from wherever it is entered
                    came_from[onward] = road
                    heapq.heappush(frontier, (covered_m + self._length_m[onward], onward))
        path = []
        while end in came_from and end != start:
            path.append(end)
            end = came_from[end]
        return tuple(reversed(path))


def vehicles_due(flow: JsonFlow, until_s: float) -> int:
    """One at the start, then one at each interval, the end included."""
    last_s = until_s if flow.end_time == -1 else min(until_s, flow.end_time)
    return max(0, math.floor((last_s - flow.start_time) / flow.interval + 1e-9) + 1)


def route_file(flows: dict[int, tuple[JsonFlow, Route]]) -> Iterator[Element]:
    """`flows` are by their place in the file, from which each takes its name."""
    types = {kind: f"type_{at}" for at, kind in enumerate(dict.fromkeys(flow.vehicle for flow, _ in flows.values()))}
    routes = {route: f"route_{at}" for at, route in enumerate(dict.fromkeys(route for _, route in flows.values()))}
    yield from (_vehicle_type(name, kind) for kind, name in types.items())
    yield from (element("route", id=name, edges=" ".join(route)) for route, name in routes.items())
    for at, (flow, route) in flows.items():
        start = f"{flow.start_time:.12g}"
        trip = {"type": types[flow.vehicle], "route": routes[route], "departLane": "best", "departPos": 0}
        count = None if flow.end_time == -1 else vehicles_due(flow, flow.end_time)
        if count == 1:
            yield element("vehicle", [], id=f"flow_{at}", depart=start, **trip)
        else:
            yield element("flow", [], id=f"flow_{at}", begin=start, period=flow.interval, number=count, **trip)


def _vehicle_type(name: str, vehicle: JsonVehicle) -> Element:
    """CityFlow's drivers are all alike, never dawdle, take any gap, and leave a lane only for their route."""
    return element(
        "vType",
        id=name,
        length=vehicle.length,
        width=vehicle.width,
        minGap=vehicle.min_gap,
        maxSpeed=vehicle.max_speed,
        accel=vehicle.max_pos_acc,
        decel=vehicle.usual_neg_acc,
        tau=max(_STEP_S, vehicle.headway_time),
        sigma=0,
        speedDev=0,
        lcSpeedGain=0,
        lcKeepRight=0,
        jmTimegapMinor=0,
    )
