"""Name a signal's movements as engineers do: NBL is the northbound left turn, and N the crossing of the north leg."""

import math
from collections import Counter, defaultdict

from tsc.sumo.network import Connection, Network, Point, RoadLane

_COMPASS = ("E", "NE", "N", "NW", "W", "SW", "S", "SE")
TURN_LETTERS = {"t": "U", "T": "U", "l": "L", "L": "L", "s": "T", "R": "R", "r": "R"}


def crossing_of(network: Network, way: Connection) -> RoadLane | None:
    lanes = (network.lanes[way.target], network.lanes[way.source])
    return next((lane for lane in lanes if lane.function == "crossing"), None)


def movement_names(network: Network, signal: str) -> dict[Connection, str]:
    """A name that two junctions of the signal would share has the junction's id in front: J2:NBL."""
    full = full_names(network, signal)
    shared = Counter(name.rpartition(":")[2] for name in set(full.values()))
    return {way: name if shared[own := name.rpartition(":")[2]] > 1 else way.name or own for way, name in full.items()}


def full_names(network: Network, signal: str) -> dict[Connection, str]:
    """JUNCTION:NBL for each connection."""
    by_junction: dict[str, list[Connection]] = defaultdict(list)
    for way in network.signalled[signal]:
        edge = network.lanes[way.source].edge
        inside = edge not in network.edges or not network.edges[edge].end  # such edges are called :JUNCTION_n
        by_junction[edge[1:].rpartition("_")[0] if inside else network.edges[edge].end].append(way)
    names: dict[Connection, str] = {}
    for junction, ways in by_junction.items():
        crossings = {way: lane for way in ways if (lane := crossing_of(network, way))}
        roads = _road_names(network, [way for way in ways if way not in crossings])
        legs = _compass_points({lane.edge: _leg_angle(network, lane, junction) for lane in crossings.values()})
        own = roads | {way: legs[lane.edge] for way, lane in crossings.items()}
        names |= {way: f"{junction}:{way.name.rpartition(':')[2] or own[way]}" for way in ways}
    return names


def _angle(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _leg_angle(network: Network, crossing: RoadLane, junction: str) -> float:
    """The direction, away from the junction, of the road that a crossing spans."""
    for edge in filter(None, map(network.edges.get, network.edges[crossing.edge].crosses.split())):
        shape = edge.lanes[0].shape
        return _angle(*(shape[::-1] if edge.end == junction else shape)[:2])
    return 0.0


def _compass_points(angles: dict[str, float]) -> dict[str, str]:
    """The nearest of N, E, S and W. Of two that want the same, the further one takes the next point: NE, say."""

    def off_by(key: str, point: int) -> float:
        return abs(math.remainder(angles[key] - point * math.pi / 4, math.tau))

    points: dict[str, str] = {}
    for key in sorted(angles, key=lambda key: min(off_by(key, point) for point in range(0, 8, 2))):
        main, between = (_COMPASS[min(range(first, 8, 2), key=lambda at: off_by(key, at))] for first in (0, 1))
        choices = (main, between, *(f"{between}{number}" for number in range(2, len(angles) + 2)))
        points[key] = next(choice for choice in choices if choice not in points.values())
    return points


def _road_names(network: Network, ways: list[Connection]) -> dict[Connection, str]:
    """Of two turns to one side, the sharper is L2 or R2."""
    angles = {network.lanes[way.source].edge: _angle(*network.lanes[way.source].shape[-2:]) for way in ways}
    bounds = {edge: point + "B" * (len(point) == 1) for edge, point in _compass_points(angles).items()}
    exits: dict[str, dict[str, float]] = defaultdict(dict)
    plain = {}
    for way in ways:
        edge, target = network.lanes[way.source].edge, network.lanes[way.target]
        plain[way] = bounds[edge] + TURN_LETTERS.get(way.turn, "T")
        exits[plain[way]][target.edge] = abs(math.remainder(_angle(*target.shape[:2]) - angles[edge], math.tau))
    places = {
        way: sorted(exits[name], key=exits[name].__getitem__).index(network.lanes[way.target].edge)
        for way, name in plain.items()
    }
    return {way: plain[way] + (str(place + 1) if place else "") for way, place in places.items()}
