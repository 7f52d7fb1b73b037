"""Add signalled crossings to a network, with the pavements that lead to them."""

import cmath
import itertools
import math
from collections import defaultdict
from collections.abc import Container, Iterator

from tsc.scenarios.roads import Road, RoadMap
from tsc.scenarios.sumo_files import element, netconvert
from tsc.sumo.xml import as_xml

_ONE_ARM = math.radians(35)
_PAVEMENT_M = 2


def add_crossings(network: bytes, road_map: RoadMap, crossed: Container[tuple[str, str]], *options: str) -> bytes:
    """Cross each arm that `crossed` names by a node and one of its roads. netconvert fits them into the programs."""
    at_signal = roads_at_signals(road_map)
    arms = [
        (node, arm)
        for node, roads in at_signal.items()
        for arm in _arms(node, roads)
        if any((node, road) in crossed for road in arm)
    ]
    if not arms:
        return network
    paved = dict.fromkeys(road.id for node, _ in arms for road in at_signal[node])
    files = {
        "edge-files": element("edges", [element("edge", id=road, sidewalkWidth=_PAVEMENT_M) for road in paved]),
        "connection-files": element(
            "connections", [element("crossing", node=node, edges=" ".join(arm)) for node, arm in arms]
        ),
    }
    inputs = {"sumo-net-file": network} | {option: as_xml(root) for option, root in files.items()}
    return netconvert(inputs, "--no-turnarounds", *options)


def roads_at_signals(road_map: RoadMap) -> dict[str, list[Road]]:
    """By node, those that start or end there."""
    at_signal: dict[str, list[Road]] = defaultdict(list)
    for road in road_map.roads.values():
        for node in (road.start, road.end):
            if road_map.signal_of.get(node) in road_map.links:
                at_signal[node].append(road)
    return at_signal


def stub_of(road: Road, node: str) -> tuple[complex, complex]:
    """Where a road meets the junction, and its direction away from there."""
    return (road.shape[-1], -road.heading) if road.end == node else (road.shape[0], road.first_heading)


def _arms(node: str, roads: list[Road]) -> Iterator[tuple[str, ...]]:
    """The roads at a node, with the two directions of a street together."""

    def angle(pair: tuple[Road, Road]) -> float:
        return abs(cmath.phase(stub_of(pair[0], node)[1] / stub_of(pair[1], node)[1]))

    alone = {road.id: None for road in roads}
    pairs = itertools.product(
        (road for road in roads if road.end == node), (road for road in roads if road.end != node)
    )
    for one, other in sorted(pairs, key=angle):
        if angle((one, other)) < _ONE_ARM and one.id in alone and other.id in alone:
            del alone[one.id], alone[other.id]
            yield one.id, other.id
    yield from ((road,) for road in alone)
