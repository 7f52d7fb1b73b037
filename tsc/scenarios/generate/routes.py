"""Made-up routes: traffic enters by the size of each road and spreads out by turning shares."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.roads import Movement, Road, RoadMap, Route

# A fixed number of routes from each source keeps the demand file in proportion to the network.
_ROUTES_FROM_ENTRY, _ROUTES_FROM_BLOCK = 24, 4
_SHORTEST_PARKING_M = 50
_SIDE = {"l": 1, "L": 1, "t": 1, "r": -1, "R": -1}


@dataclass(frozen=True)
class Source:
    """Where trips start, and the volume on each route from there, up to a common factor."""

    road: Road
    volumes: dict[Route, float]


def draw_sources(road_map: RoadMap, traffic: TrafficOptions, random: Random) -> list[Source]:
    roads = road_map.roads
    appeal = {
        (road.id, onto): _size(roads[onto]) ** 0.7
        * (1 if turn == "s" else 0.22 if _SIDE.get(turn) == 1 else 0.28)
        * random.lognormvariate(0, 1.3 * traffic.unevenness)
        for road in roads.values()
        for onto, turn in road.onward.items()
    }
    # As much traffic starts along a block as parks there, so volumes hold up across a large network.
    parking = {
        road.id: min(0.5, road.length_m / traffic.trip_m)
        for road in roads.values()
        if len(road.feeders) > 1 and road.onward and road.length_m > _SHORTEST_PARKING_M
    }
    sources = []
    for road in roads.values():
        if road.onward and (not road.feeders or road.id in parking):
            volume = _size(road) * parking.get(road.id, 1) * random.lognormvariate(0, traffic.unevenness)
            shares = _spread(roads, road, appeal, parking, random)
            sources.append(Source(road, {route: volume * share for route, share in shares.items()}))
    return sources


def movement_volumes(route_volumes: Iterable[Mapping[Route, float]]) -> dict[Movement, float]:
    volumes: dict[Movement, float] = defaultdict(float)
    for routes in route_volumes:
        for route, volume in routes.items():
            for movement in itertools.pairwise(route):
                volumes[movement] += volume
    return dict(volumes)


def _size(road: Road) -> float:
    """How much traffic a road carries, next to one lane of a main road."""
    return road.lanes * (1 if road.priority >= 12 else 0.6 if road.priority >= 9 else 0.1)


def _spread(
    roads: dict[str, Road], source: Road, appeal: dict[Movement, float], parking: dict[str, float], random: Random
) -> dict[Route, float]:
    """Each route's share of a source. Shares are exact while the routes last, and sampled after that."""
    shares: dict[Route, float] = {}
    budget = _ROUTES_FROM_BLOCK if source.feeders else _ROUTES_FROM_ENTRY
    unfinished: list[tuple[Route, float, int, int]] = [((source.id,), 1.0, budget, 0)]
    while unfinished:
        route, share, budget, bend = unfinished.pop()
        here = roads[route[-1]]
        passed = {roads[road].start for road in route}
        # Few drivers turn the same way twice running, which would take them back where they came from.
        weights: dict[str | None, float] = {
            onto: appeal[here.id, onto] * (0.3 if bend * _SIDE.get(turn, 0) > 0 else 1)
            for onto, turn in here.onward.items()
            if roads[onto].end not in passed
        }
        parks = parking.get(here.id, 0) if len(route) > 1 else 0
        if parks or not weights:
            weights[None] = sum(weights.values()) * parks / (1 - parks) or 1
        if budget < len(weights):
            weights = dict(Counter(random.choices(list(weights), list(weights.values()), k=budget)))
        total = sum(weights.values())
        for onto, weight in weights.items():
            if onto is None:
                shares[route] = share * weight / total
            else:
                turned = bend + _SIDE.get(here.onward[onto], 0)
                its_budget = max(1, int(budget * weight / total))
                unfinished.append(((*route, onto), share * weight / total, its_budget, turned))
    return shares
