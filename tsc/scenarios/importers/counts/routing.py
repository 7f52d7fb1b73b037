"""Routes that pass each movement as often as it was counted.

A vehicle that leaves one counted junction is handed on to a movement at the next one along the street.
Where the two counts differ, through driveways or counting error, the rest start or end between the two.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from tsc.scenarios.importers.counts.volumes import Bin, MovementCounts
from tsc.scenarios.roads import RoadMap, Route


def route_counts(road_map: RoadMap, movements: list[MovementCounts], random: Random) -> dict[Bin, Counter[Route]]:
    """The vehicles on each route, for each stretch of time in which no count changes."""
    closed = {node for counted in movements for node in counted.junction.nodes}

    def street(road: str, backward: bool) -> Route:
        line = tuple(piece.id for piece in road_map.straight_on(road, backward, closed))
        return line[::-1] if backward else line

    before = {counted.route[0]: street(counted.route[0], backward=True) for counted in movements}
    after = {counted.route[-1]: street(counted.route[-1], backward=False) for counted in movements}
    # A slip lane leaves its street before the stop line, and takes its vehicles from the same arrivals.
    stop_line = {road: street(road, backward=False)[-1] for road in before}
    bounds_s = sorted({bound for counted in movements for span in counted.vehicles for bound in span})
    routes = {}
    for span in itertools.pairwise(bounds_s):
        passings = [counted.route for counted in movements for _ in range(int(counted.during(*span) + random.random()))]
        random.shuffle(passings)
        chains = _chains(passings, after, stop_line, road_map, random)
        routes[span] = Counter(_joined(chain, before, after) for chain in chains)
    return routes


def _chains(
    passings: list[Route], after: dict[str, Route], stop_line: dict[str, str], road_map: RoadMap, random: Random
) -> Iterator[list[Route]]:
    """Group the passings into the trips of single vehicles."""
    unclaimed: dict[str, list[int]] = defaultdict(list)
    for number, passing in enumerate(passings):
        unclaimed[stop_line[passing[0]]].append(number)
    following = {}
    for number, passing in enumerate(passings):
        if waiting := unclaimed[after[passing[-1]][-1]]:
            drawn = random.randrange(len(waiting))
            if passings[waiting[drawn]][0] in after[passing[-1]]:
                following[number] = waiting.pop(drawn)
    followers, done = set(following.values()), set()
    # Heads of chains go first. What is left after them runs in circles, and may start anywhere.
    for first in sorted(range(len(passings)), key=followers.__contains__):
        chain: list[Route] = []
        visited: set[str] = set()
        current: int | None = first
        while current is not None and current not in done:
            done.add(current)
            junction = road_map.roads[passings[current][0]].end
            if junction in visited:
                yield chain
                chain, visited = [], set()
            chain.append(passings[current])
            visited.add(junction)
            current = following.get(current)
        if chain:
            yield chain


def _joined(chain: list[Route], before: dict[str, Route], after: dict[str, Route]) -> Route:
    route = before[chain[0][0]]
    for passing in chain:
        leaves = len(route) - route[::-1].index(passing[0])
        route = route[:leaves] + passing[1:-1] + after[passing[-1]]
    return route
