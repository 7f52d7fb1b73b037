"""Cut a network down to an area or to named junctions. A signal is kept with all of its arms, or not at all."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Collection, Container

from tsc.core.errors import OptionError
from tsc.scenarios.importers.counts.junctions import JunctionFinder
from tsc.scenarios.importers.osm.options import MapImport
from tsc.scenarios.importers.osm.places import project
from tsc.scenarios.roads import Road, RoadMap, map_roads
from tsc.scenarios.sumo_files import netconvert
from tsc.sumo.network import read_network

_ARM_M = 250  # of the streets round a named junction, which holds its queues and slip lanes
_WHOLE_SIGNAL_M = 40  # and round a signal at the edge of an area


def crop(network: bytes, options: MapImport) -> bytes:
    road_map = map_roads(read_network(network))
    nodes = _in_area(network, road_map, options.area) if options.area else set()
    nodes |= _round_junctions(road_map, options.junctions)
    signals = {road_map.signal_of[node] for node in nodes if node in road_map.signal_of}
    if not signals:
        raise OptionError("There is no signal in the part of the map that you chose. Choose a larger part.")
    signalled = {node for node, signal in road_map.signal_of.items() if signal in signals}
    nodes |= _within(road_map, signalled, _WHOLE_SIGNAL_M, closed=road_map.signal_of).keys()
    kept = [road for road in road_map.roads.values() if road.start in nodes or road.end in nodes]
    # A street ends where it meets a signal that is left out.
    outside = {node for road in kept for node in (road.start, road.end) if node in road_map.signal_of} - signalled
    files = {"sumo-net-file": network, "keep-edges.input-file": "\n".join(road.id for road in kept).encode()}
    return netconvert(files, "--no-turnarounds", *(["--tls.unset", ",".join(sorted(outside))] if outside else []))


def _in_area(network: bytes, road_map: RoadMap, area: tuple[float, ...]) -> set[str]:
    if len(area) != 4 or not (-180 <= area[0] < area[2] <= 180 and -90 <= area[1] < area[3] <= 90):
        raise OptionError("--area needs west, south, east and north, in degrees: 13.37,52.51,13.40,52.52")
    west, south, east, north = area
    corners = project(network, [(west, south), (east, south), (east, north), (west, north)])
    sides = list(itertools.pairwise([*corners, corners[0]]))
    return {
        road.end
        for road in road_map.roads.values()
        if all(((road.shape[-1] - start) * (end - start).conjugate()).imag >= 0 for start, end in sides)
    }


def _round_junctions(road_map: RoadMap, names: tuple[str, ...]) -> set[str]:
    """The named junctions, the streets round them, and the shortest ways that join each to its nearest neighbour."""
    finder = JunctionFinder(road_map, ())
    junctions = [set(finder.required(name, "--junctions").nodes) for name in names]
    named = set().union(*junctions)
    nodes = set(_within(road_map, named, _ARM_M, closed=road_map.signal_of))
    joined, apart = set(junctions[0]) if junctions else set(), junctions[1:]
    while apart:
        before = _within(road_map, joined)
        # The nodes come nearest first.
        nearest = next(junction for node in before for junction in apart if node in junction)
        apart.remove(nearest)
        # The two directions of a divided or one-way street run over different nodes.
        for starts, ends in ((joined, nearest), (nearest, joined)):
            before = _within(road_map, starts, as_driven=True)
            node = next((node for node in before if node in ends), None)
            while node:
                nodes.add(node)
                node = before[node]
        joined |= nearest
    return nodes


def _within(
    road_map: RoadMap,
    starts: Collection[str],
    reach_m: float = float("inf"),
    closed: Container[str] = (),
    as_driven: bool = False,
) -> dict[str, str]:
    """The nodes within reach along the streets, nearest first, each with the one before it."""
    beside: dict[str, list[tuple[str, Road]]] = defaultdict(list)
    for road in road_map.roads.values():
        beside[road.start].append((road.end, road))
        if not as_driven:
            beside[road.end].append((road.start, road))
    before: dict[str, str] = {}
    frontier = [(0.0, node, "") for node in sorted(starts)]
    while frontier:
        distance_m, node, last = heapq.heappop(frontier)
        if node not in before:
            before[node] = last
            for onward, road in beside[node]:
                if distance_m + road.length_m <= reach_m and onward not in closed:
                    heapq.heappush(frontier, (distance_m + road.length_m, onward, node))
    return before
