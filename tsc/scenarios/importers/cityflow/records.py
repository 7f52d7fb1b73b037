"""Read and check CityFlow's JSON. An error names the file and the record."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from tsc.core.errors import ScenarioError

LARGEST_FILE_MB = 200
MOST_ROADS = 50_000
MOST_LANE_LINKS = 255  # at one intersection; SUMO gives a larger one no right of way

_Name = Annotated[str, Meta(min_length=1, max_length=200)]
_Coordinate = Annotated[float, Meta(ge=-1e8, le=1e8)]
_Size = Annotated[float, Meta(ge=0.1, le=200)]  # metres, or metres a second
_Index = Annotated[int, Meta(ge=0)]
_NOT_IN_AN_ID = re.compile(r"""^:|[\s\x00-\x1f|\\'";,<>&*!?\ufffe\uffff]""")


class JsonRecord(Struct, frozen=True, rename="camel"):
    """Fields that CityFlow does not read are ignored here too."""


class JsonPoint(JsonRecord, frozen=True):
    x: _Coordinate
    y: _Coordinate


class JsonLane(JsonRecord, frozen=True):
    width: _Size
    max_speed: _Size


class JsonRoad(JsonRecord, frozen=True):
    id: _Name
    start_intersection: str
    end_intersection: str
    points: Annotated[list[JsonPoint], Meta(min_length=2)]  # from centre to centre
    lanes: Annotated[list[JsonLane], Meta(min_length=1, max_length=32)]  # the innermost first


class LaneLink(JsonRecord, frozen=True):
    start_lane_index: _Index
    end_lane_index: _Index
    points: list[JsonPoint] = []


class RoadLink(JsonRecord, frozen=True):
    type: Literal["go_straight", "turn_left", "turn_right"]
    start_road: str
    end_road: str
    lane_links: list[LaneLink]


class LightPhase(JsonRecord, frozen=True):
    time: Annotated[float, Meta(ge=0, le=1e6)]
    available_road_links: list[_Index]


class TrafficLight(JsonRecord, frozen=True):
    lightphases: Annotated[list[LightPhase], Meta(max_length=200)]


class JsonNode(JsonRecord, frozen=True):
    """All that CityFlow reads of a virtual intersection, which is a place where the network ends."""

    id: _Name
    point: JsonPoint
    virtual: bool


class JsonIntersection(JsonNode, frozen=True):
    width: Annotated[float, Meta(ge=0, le=1000)]  # cut from the end of each road
    road_links: list[RoadLink]
    traffic_light: TrafficLight


class JsonVehicle(JsonRecord, frozen=True):
    length: _Size
    width: _Size
    max_pos_acc: _Size
    max_neg_acc: _Size
    usual_neg_acc: _Size
    min_gap: Annotated[float, Meta(ge=0, le=200)]
    max_speed: _Size
    headway_time: Annotated[float, Meta(ge=0, le=60)]


class JsonFlow(JsonRecord, frozen=True):
    vehicle: JsonVehicle
    route: Annotated[list[str], Meta(min_length=1)]
    interval: Annotated[float, Meta(ge=0.01, le=1e9)]
    start_time: Annotated[float, Meta(ge=0, le=1e9)] = 0
    end_time: Annotated[float, Meta(ge=-1, le=1e9)] = -1  # -1 for never


class _RoadnetFile(Struct):
    intersections: list[Raw]
    roads: list[Raw]


@dataclass(frozen=True)
class Roadnet:
    roads: dict[str, JsonRoad]
    nodes: dict[str, JsonNode]
    intersections: dict[str, JsonIntersection]  # the nodes that are not virtual


def read_roadnet(path: Path) -> Roadnet:
    content = _content(path)
    if content.lstrip().startswith(b"["):
        raise ScenarioError(f"{path.name} holds a list, as a flow file does. Give the roadnet first, then the flow.")
    file = _decoded(content, _RoadnetFile, path.name)
    if not 0 < len(file.roads) <= MOST_ROADS:
        raise ScenarioError(f"{path.name} has {len(file.roads):,} roads. It must have 1 to {MOST_ROADS:,}.")
    roadnet = Roadnet({}, {}, {})
    for at, raw in enumerate(file.intersections):
        where = _place(path, "intersections", at, raw)
        node = _decoded(raw, JsonNode, where)
        _add(roadnet.nodes, node, where)
        if not node.virtual:
            roadnet.intersections[node.id] = _decoded(raw, JsonIntersection, where)
    for at, raw in enumerate(file.roads):
        where = _place(path, "roads", at, raw)
        _add(roadnet.roads, road := _decoded(raw, JsonRoad, where), where)
        _refuse(where, _road_faults(road, roadnet))
    for intersection in roadnet.intersections.values():
        _refuse(f"{path.name}: intersection '{intersection.id}'", _intersection_faults(intersection, roadnet))
    return roadnet


def read_flows(path: Path, roadnet: Roadnet) -> list[JsonFlow]:
    content = _content(path)
    if content.lstrip().startswith(b"{"):
        raise ScenarioError(f"{path.name} is not a flow file, which holds a list of vehicles and routes")
    flows = []
    for at, raw in enumerate(_decoded(content, list[Raw], path.name)):
        where = f"{path.name}: flow {at}"
        flows.append(flow := _decoded(raw, JsonFlow, where))
        _refuse(where, _flow_faults(flow, roadnet))
    return flows


def _content(path: Path) -> bytes:
    """As UTF-8, from a plain or gzipped file in any of JSON's encodings."""
    with path.open("rb") as file:
        try:
            content = (gzip.open(file) if file.peek(2)[:2] == b"\x1f\x8b" else file).read(LARGEST_FILE_MB * 10**6 + 1)  # noqa: SIM115
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise ScenarioError(f"{path.name} is a damaged gzip file: {error}") from None
    if len(content) > LARGEST_FILE_MB * 10**6:
        raise ScenarioError(f"{path.name} is over {LARGEST_FILE_MB} MB of JSON, which is the limit")
    try:
        return content.decode(json.detect_encoding(content)).encode()
    except UnicodeError:
        raise ScenarioError(f"{path.name} is not JSON text. Save it as UTF-8.") from None


def _decoded[T](content: bytes | Raw, kind: type[T], where: str) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except msgspec.ValidationError as error:
        raise ScenarioError(f"{where}: {str(error).replace('`$.', '`').replace('`', "'")}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        reason = re.sub(r"byte (\d+)", lambda at: f"line {bytes(content).count(b'\n', 0, int(at[1])) + 1}", str(error))
        raise ScenarioError(f"{where} is not valid JSON: {reason.removeprefix('JSON is malformed: ')}") from None


def _place(path: Path, kind: str, at: int, raw: Raw) -> str:
    name = re.search(rb'"id"\s*:\s*"([^"]{1,200})"', raw)
    return f"{path.name}: {kind[:-1]} '{name[1].decode()}'" if name else f"{path.name}: {kind}[{at}]"


def _add[T: (JsonNode, JsonRoad)](known: dict[str, T], record: T, where: str) -> None:
    if record.id in known:
        raise ScenarioError(f"{where}: its id is used twice")
    if found := _NOT_IN_AN_ID.search(record.id):
        raise ScenarioError(f"{where}: SUMO does not allow {found[0]!r} in an id")
    known[record.id] = record


def _refuse(where: str, faults: Iterable[str]) -> None:
    for fault in faults:
        raise ScenarioError(f"{where}: {fault}")


def _road_faults(road: JsonRoad, roadnet: Roadnet) -> Iterable[str]:
    for end in (road.start_intersection, road.end_intersection):
        if end not in roadnet.nodes:
            yield f"there is no intersection {end!r:.80}"
    if road.start_intersection == road.end_intersection:
        yield "it starts and ends at one intersection, which SUMO cannot model"
    if len(set(road.points)) < 2:
        yield "its points are all the same"


def _intersection_faults(intersection: JsonIntersection, roadnet: Roadnet) -> Iterable[str]:
    links, phases = intersection.road_links, intersection.traffic_light.lightphases
    if (count := sum(len(link.lane_links) for link in links)) > MOST_LANE_LINKS:
        yield f"it has {count} lane links, and SUMO's limit is {MOST_LANE_LINKS}"
    for at, link in enumerate(links):
        for name in (link.start_road, link.end_road):
            if name not in roadnet.roads:
                yield f"roadLinks[{at}]: there is no road {name!r:.80}"
        start, end = roadnet.roads[link.start_road], roadnet.roads[link.end_road]
        if not start.end_intersection == end.start_intersection == intersection.id:
            yield f"roadLinks[{at}]: '{start.id}' does not lead to '{end.id}' here"
        for way in link.lane_links:
            for road, lane in ((start, way.start_lane_index), (end, way.end_lane_index)):
                if lane >= len(road.lanes):
                    yield f"roadLinks[{at}]: road '{road.id}' has no lane {lane}"
    for at, phase in enumerate(phases):
        if (last := max(phase.available_road_links, default=-1)) >= len(links):
            yield f"lightphases[{at}]: there is no road link {last}"


def _flow_faults(flow: JsonFlow, roadnet: Roadnet) -> Iterable[str]:
    for name in flow.route:
        if name not in roadnet.roads:
            yield f"the roadnet has no road {name!r:.80}"
    if flow.end_time != -1 and flow.end_time < flow.start_time:
        yield f"its endTime ({flow.end_time:g}) is before its startTime ({flow.start_time:g})"
