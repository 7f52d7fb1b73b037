"""Vehicles and pedestrians for the file's hourly volumes."""

import itertools
import statistics
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from xml.etree.ElementTree import Element

from tsc.scenarios.crosswalks import find_crosswalks
from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.flows import FlowPeriod, random_flows, vehicle_mix, walks
from tsc.scenarios.importers.counts.junctions import CountedJunction
from tsc.scenarios.importers.counts.routing import route_counts
from tsc.scenarios.importers.counts.table import MovementLabel
from tsc.scenarios.importers.counts.volumes import MovementCounts
from tsc.scenarios.importers.utdf.network import Roadway
from tsc.scenarios.importers.utdf.records import DATA
from tsc.scenarios.importers.utdf.streets import LaneGroup, NodeKind
from tsc.scenarios.roads import RoadMap, Route, map_roads
from tsc.scenarios.sumo_files import element
from tsc.sumo.network import Network

HOUR = (600, 4200)  # ten minutes of the same traffic fill the streets first
_QUARTER_S = 900


def counted_movements(roadway: Roadway) -> dict[LaneGroup, MovementCounts]:
    """Those of every junction with volumes. One with none was not counted, and traffic passes straight through."""
    streets, counted = roadway.streets, {}
    for node, arriving in streets.arriving.items():
        if any(group.veh_h for group in streets.groups_at(node)):
            junction = CountedJunction(node, frozenset([node]), (), frozenset())
            for link in arriving:
                for group in link.groups:
                    way = MovementLabel(link.direction.removesuffix("B"), group.turn)
                    counted[group] = MovementCounts(junction, way, roadway.movement(link, group), {HOUR: group.veh_h})
        elif streets.kinds[node] != NodeKind.BEND:
            streets.note("These junctions have no volumes, and traffic passes straight through them", node)
    return counted


def vehicles(roadway: Roadway, network: Network, counted: dict[LaneGroup, MovementCounts], seed: int) -> list[Element]:
    road_map, groups = map_roads(network), {movement.route: group for group, movement in counted.items()}
    sources: dict[tuple[str, int], dict[Route, float]] = defaultdict(lambda: defaultdict(float))
    peak_veh_h: dict[tuple[str, int], float] = defaultdict(float)
    for route, count in sorted(route_counts(road_map, list(counted.values()), Random(seed))[HOUR].items()):
        passed = [groups[turn] for turn in itertools.pairwise(route) if turn in groups]
        source = route[0], round(100 * statistics.fmean(group.heavy_share for group in passed))
        sources[source][_before_the_bays(road_map, route)] += count
        peak_veh_h[source] += count / statistics.fmean(group.peak_hour_factor for group in passed)

    demand = _vehicle_types(roadway, sorted({heavy for _, heavy in sources}))
    for (start, heavy), volumes in sources.items():
        periods = _periods(peak_veh_h[start, heavy] / sum(volumes.values()))
        for entry in random_flows(road_map, f"{start}_{heavy}", volumes, periods):
            if entry.tag == "flow":
                entry.set("type", f"heavy{heavy}")
            demand.append(entry)
    return demand


def _periods(peak: float) -> list[FlowPeriod]:
    """The second quarter of the hour runs at the peak rate, and the other three share the rest."""
    begin_s, end_s = HOUR
    rest = (4 - peak) / 3
    return [
        FlowPeriod(0, begin_s + _QUARTER_S, rest),
        FlowPeriod(begin_s + _QUARTER_S, begin_s + 2 * _QUARTER_S, peak),
        FlowPeriod(begin_s + 2 * _QUARTER_S, end_s, rest),
    ]


def _before_the_bays(road_map: RoadMap, route: Route) -> Route:
    """A vehicle that turns off between two junctions must not queue at the second."""
    if not road_map.roads[route[-1]].onward:
        return route
    return route[: max(at for at, road in enumerate(route) if "." not in road) + 1]


def _vehicle_types(roadway: Roadway, heavy_percents: list[int]) -> list[Element]:
    """The file's lengths include the gap to the vehicle ahead in a queue."""
    settings, unit_m, traffic = roadway.streets.settings, roadway.streets.unit_m, TrafficOptions()
    types = list(vehicle_mix(traffic))
    for vehicle, record in zip(types, ("vehLength", "heavyvehlength"), strict=True):
        del vehicle.attrib["probability"]
        if settings.text(record):
            spacing_m = settings.number(record, DATA, 4 / unit_m, 30 / unit_m) * unit_m
            vehicle.set("length", f"{spacing_m - traffic.standing_gap_m:.1f}")
    return types + [
        element("vTypeDistribution", id=f"heavy{heavy}", vTypes="car truck", probabilities=f"{100 - heavy} {heavy}")
        for heavy in heavy_percents
    ]


def pedestrians(roadway: Roadway, network: Network) -> Iterator[Element]:
    built = {crosswalk.crossings[0]: crosswalk for crosswalk in find_crosswalks(network)}
    served = {used: built[edge] for edge, used in roadway.crossings_in(network).items() if edge in built}
    for used in roadway.crosswalks:
        if used in served:
            yield from walks(served[used], f"walk_{used.node}_{used.leg}", used.pedestrians_h, (0, HOUR[1]))
        else:
            roadway.streets.note(
                "These crossings join no two sidewalks, and have no pedestrians", f"{used.node} {used.leg}"
            )
