"""The map's pedestrian crossings that have signals."""

import io
import itertools
import math
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tsc.scenarios.crosswalks import find_crosswalks
from tsc.scenarios.importers.osm.places import project
from tsc.scenarios.importers.pavements import add_crossings, roads_at_signals, stub_of
from tsc.scenarios.roads import Road, map_roads
from tsc.scenarios.sumo_files import element, netconvert
from tsc.sumo.network import read_network
from tsc.sumo.xml import as_xml

_ALONG_M, _BESIDE_M = 25, 10  # how far a mapped crossing may lie from the junction, and from its road
_CLEAR_M = 10  # between a signalled crossing and a side street


def with_crossings(network: bytes, extract: bytes) -> tuple[bytes, list[str]]:
    """Put a signalled crossing over each arm of a signal on which the map has a crossing, and name those left out."""
    mapped = dict(_mapped_crossings(extract))
    points = dict(zip(project(network, list(mapped)), mapped, strict=True))
    network = _with_mid_block_signals(network, [point for point, place in points.items() if mapped[place]])
    road_map = map_roads(read_network(network))
    stubs = [(node, road, stub_of(road, node)) for node, roads in roads_at_signals(road_map).items() for road in roads]
    crossed: dict[complex, tuple[str, str]] = {}
    for point in points:
        close = [(node, road, stub) for node, road, stub in stubs if abs(stub[0] - point) < _ALONG_M + _BESIDE_M]
        distances_m = {(node, road.id): _from_line(point, *stub, _ALONG_M)[0] for node, road, stub in close}
        nearest = min(distances_m, key=distances_m.__getitem__, default=None)
        if nearest and distances_m[nearest] < _BESIDE_M:
            crossed[point] = nearest
    network = add_crossings(network, road_map, set(crossed.values()), "--tls.rebuild")
    walked = {(way.junction, road) for way in find_crosswalks(read_network(network)) for road in way.roads}
    left_out = []
    for point, (lon, lat) in points.items():
        is_missing = crossed.get(point) not in walked and (point in crossed or mapped[lon, lat])
        if is_missing and (on := _road_at(road_map.roads.values(), point)):
            left_out.append(f"{on.name or on.id} (latitude {lat}, longitude {lon})")
    return network, left_out


def _road_at(roads: Iterable[Road], point: complex) -> Road | None:
    near = (road for road in roads if abs(road.shape[0] - point) < road.length_m + _BESIDE_M)
    road = min(near, key=lambda road: _beside(road, point), default=None)
    return road if road and _beside(road, point)[0] < _BESIDE_M else None


def _with_mid_block_signals(network: bytes, points: list[complex]) -> bytes:
    """Split a two-way road at a signalled crossing that belongs to no junction, and put a signal there."""
    road_map = map_roads(read_network(network))
    roads = {(road.start, road.end): road for road in road_map.roads.values()}
    taken = [stub_of(road, node)[0] for node, own in roads_at_signals(road_map).items() for road in own]
    splits: dict[str, Element] = {}
    for number, point in enumerate(points, start=1):
        if any(abs(point - place) < _ALONG_M + _BESIDE_M for place in taken):
            continue
        road = _road_at(roads.values(), point)
        back = roads.get((road.end, road.start)) if road and road.id not in splits else None
        if not road or not back or back is road:
            continue
        places = [(way, *_beside(way, point)) for way in (road, back)]
        if all(off_m < _BESIDE_M and way.length_m > 2 * _CLEAR_M for way, off_m, _ in places):
            taken.append(point)
            for way, _, at_m in places:
                position_m = round(min(max(at_m, _CLEAR_M), way.length_m - _CLEAR_M))
                split = element("split", pos=position_m, id=f"crossing{number}", type="traffic_light")
                splits[way.id] = element("edge", [split], id=way.id)
    if not splits:
        return network
    files = {"sumo-net-file": network, "edge-files": as_xml(element("edges", splits.values()))}
    return netconvert(files, "--no-turnarounds")


def _beside(road: Road, point: complex) -> tuple[float, float]:
    """How far a point is from a road, and how far along it."""
    places, passed_m = [(math.inf, 0.0)], 0.0
    for start, end in itertools.pairwise(road.shape):
        if length_m := abs(end - start):
            off_m, at_m = _from_line(point, start, (end - start) / length_m, length_m)
            places.append((off_m, passed_m + at_m))
            passed_m += length_m
    return min(places)


def _mapped_crossings(extract: bytes) -> Iterator[tuple[tuple[str, str], bool]]:
    """The longitude and latitude of each crossing that may have signals, and whether the map says that it has."""
    for _, node in ElementTree.iterparse(io.BytesIO(extract)):
        if node.tag == "node":
            tags = {tag.get("k"): tag.get("v") for tag in node}
            is_crossing = tags.get("highway") == "crossing" or "crossing" in tags
            is_free = tags.get("crossing") in ("no", "uncontrolled", "unmarked", "zebra", "informal")
            signals = tags.get("crossing:signals", "no" if is_free else "yes")
            if is_crossing and signals != "no" and "lon" in node.attrib and "lat" in node.attrib:
                is_sure = tags.get("crossing") == "traffic_signals" or tags.get("crossing:signals") == "yes"
                yield (node.attrib["lon"], node.attrib["lat"]), is_sure
        if node.tag in ("node", "way", "relation"):
            node.clear()


def _from_line(point: complex, start: complex, direction: complex, length_m: float) -> tuple[float, float]:
    offset = (point - start) / direction
    along_m = min(max(offset.real, 0), length_m)
    return abs(offset - along_m), along_m
