"""Made-up demand: cars in proportion to a network's capacity, transit, bicycles and pedestrians."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random
from xml.etree.ElementTree import Element

from tsc.core.errors import ScenarioError
from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.flows import FlowPeriod, poisson, random_flows, vehicle_mix, walks
from tsc.scenarios.generate.lane_loads import road_saturation
from tsc.scenarios.generate.plans import plan_signals, with_plans
from tsc.scenarios.generate.routes import draw_sources, movement_volumes
from tsc.scenarios.roads import Road, RoadMap
from tsc.scenarios.sumo_files import element

_PEAK = (0.7, 1.0, 1.3, 1.3, 1.0, 0.7)
_TIDE = (0.4, 0.4, 0.15, -0.15, -0.4, -0.4)
_PEAK_FACTOR = {"steady": 1, "peaked": max(_PEAK), "tidal": 1 + max(_TIDE)}  # a source's most, over its mean
_STOP_SPACING_M = 400


def add_traffic(
    network: bytes, road_map: RoadMap, stages: dict[str, list[str]], traffic: TrafficOptions
) -> tuple[bytes, list[Element]]:
    """Make up demand for a network. Returns the network with its `stages` timed for it, and the demand."""
    random = Random(f"traffic {traffic.seed}")
    sources = draw_sources(road_map, traffic, random)
    if not sources:
        raise ScenarioError("The network has no road on which a trip could start. Take a larger area.")
    volumes = movement_volumes(source.volumes for source in sources)
    plans = plan_signals(road_map, stages, volumes, traffic)
    if traffic.vehicles_per_hour:
        scale = traffic.vehicles_per_hour / sum(sum(source.volumes.values()) for source in sources)
    else:
        fullest_road = road_saturation(road_map.roads, volumes, traffic)
        scale = traffic.load / max(fullest_road, *(plan.rated_saturation() for plan in plans))

    demand = [vehicle_mix(traffic)]
    for source in sources:
        from_rest = bool(source.road.feeders) or random.random() < traffic.standing_starts
        factors = _factors(source.road, traffic)
        bounds_s = [traffic.duration_s * part // len(factors) for part in range(len(factors) + 1)]
        periods = [FlowPeriod(bounds_s[at], bounds_s[at + 1], scale * factor) for at, factor in enumerate(factors)]
        if traffic.platoons and not source.road.feeders and random.random() < traffic.platoons:
            periods = list(_in_platoons(periods, random))
        demand += random_flows(road_map, source.road.id, source.volumes, periods, from_rest)
    demand += transit(road_map, "bus", traffic.buses_per_hour, traffic, random)
    return with_plans(network, plans, scale * _PEAK_FACTOR[traffic.pattern]), demand


def _factors(road: Road, traffic: TrafficOptions) -> tuple[float, ...]:
    """A source's volume in each equal part of the run, over its mean. The tide runs east and north first."""
    if traffic.pattern == "tidal":
        with_tide = math.copysign(1, road.heading.real + road.heading.imag)
        return tuple(1 + tide * with_tide for tide in _TIDE)
    return _PEAK if traffic.pattern == "peaked" else (1,)


def _in_platoons(periods: list[FlowPeriod], random: Random) -> Iterator[FlowPeriod]:
    """The same volumes, let through in the first half of each cycle of a signal outside the network."""
    green_s = random.randint(30, 60)
    starts_s = range(-random.randrange(2 * green_s), periods[-1].end_s, 2 * green_s)
    for period, start_s in product(periods, starts_s):
        begin_s, end_s = max(start_s, period.begin_s), min(start_s + green_s, period.end_s)
        if begin_s < end_s:
            yield FlowPeriod(begin_s, end_s, 2 * period.factor)


def _entries(road_map: RoadMap) -> list[Road]:
    return [road for road in road_map.roads.values() if road.onward and not road.feeders]


def transit(
    road_map: RoadMap, vehicle_class: str, per_hour: float, traffic: TrafficOptions, random: Random
) -> Iterator[Element]:
    """A line straight along each main road, which stops in its lane."""
    if not per_hour:
        return
    yield element("vType", id=vehicle_class, vClass=vehicle_class)
    entries = _entries(road_map)
    main = max((road.priority for road in entries), default=0)
    headway_s = 3600 / per_hour
    for entry in (road for road in entries if road.priority == main):
        line = road_map.straight_on(entry.id)
        stops, since_stop_m = [], random.uniform(0, _STOP_SPACING_M)
        for road in line:
            since_stop_m += road.length_m
            if since_stop_m > _STOP_SPACING_M and road.length_m > 80:
                stops.append(element("stop", edge=road.id, endPos=round(0.7 * road.length_m), duration=15))
                since_stop_m = 0
        route = element("route", edges=" ".join(road.id for road in line))
        begin = int(random.uniform(0, min(headway_s, traffic.duration_s / 2)))
        times = {"begin": begin, "end": traffic.duration_s, "period": headway_s}
        names = {"id": f"{vehicle_class}_{entry.id}", "type": vehicle_class}
        yield element("flow", [route, *stops], **names, departSpeed="max", **times)


def bicycles(road_map: RoadMap, per_hour: float, traffic: TrafficOptions) -> Iterator[Element]:
    """They ride straight along each road, among the cars."""
    if not per_hour:
        return
    yield element("vType", id="bicycle", vClass="bicycle")
    for entry in _entries(road_map):
        route = element("route", edges=" ".join(road.id for road in road_map.straight_on(entry.id)))
        times = {"begin": 0, "end": traffic.duration_s, "period": poisson(per_hour)}
        yield element("flow", [route], id=f"bicycle_{entry.id}", type="bicycle", departSpeed="max", **times)


def pedestrians(
    road_map: RoadMap, walkers_per_hour: float, traffic: TrafficOptions, random: Random
) -> Iterator[Element]:
    """Short walks over each signalled crossing, in both directions."""
    unused = {crossing: crosswalk for crosswalk in road_map.crosswalks for crossing in crosswalk.crossings[:1]}
    for signal, links in road_map.links.items():
        for link in links:
            if crosswalk := unused.pop(link.movement[1], None):
                per_hour = walkers_per_hour * (1 + traffic.unevenness * random.uniform(-1, 1))
                yield from walks(crosswalk, f"walk_{signal}_{link.index}", per_hour, (0, traffic.duration_s))
