"""A roadnet as a SUMO network, with CityFlow's own lengths, shapes and lane links."""

import cmath
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tsc.scenarios.importers.cityflow.records import JsonIntersection, JsonPoint, JsonRoad, LaneLink, RoadLink, Roadnet
from tsc.scenarios.sumo_files import element, netconvert
from tsc.sumo.xml import as_xml

_SEES_FOES_M = 50  # SUMO's drivers would nearly stop before each yielding turn, and CityFlow's do not
_SHORTEST_M = 0.1


class Way(NamedTuple):
    """One lane link."""

    road_link: int  # its index at the intersection
    ends: dict[str, object]  # as SUMO's files name a connection
    link: LaneLink
    is_taken: bool  # whether CityFlow's drivers ever choose it


class PortedRoads:
    def __init__(self, roadnet: Roadnet) -> None:
        self.roadnet = roadnet
        self._lines = {name: self._cut(road) for name, road in roadnet.roads.items()}
        self.length_m = {name: self._mean_lane_m(road) for name, road in roadnet.roads.items()}
        self._turning_lanes: dict[str, list[set[int]]] = defaultdict(list)  # by road: the lanes for each way on
        for link in (link for intersection in roadnet.intersections.values() for link in intersection.road_links):
            self._turning_lanes[link.start_road].append({way.start_lane_index for way in link.lane_links})
        self.ways = {name: self._ways(intersection) for name, intersection in roadnet.intersections.items()}
        self._needs_lane_changes = set(self._entered_in_some_lanes_only())

    def _entered_in_some_lanes_only(self) -> Iterator[str]:
        """On other roads a driver takes the right lane at the intersection, and keeps it as CityFlow's do."""
        for ways in self.ways.values():
            reached = Counter((way.ends["from_"], way.link.start_lane_index, str(way.ends["to"])) for way in ways)
            yield from (road for (*_, road), lanes in reached.items() if lanes < len(self.roadnet.roads[road].lanes))

    def _cut(self, road: JsonRoad) -> list[complex]:
        """The road's inner edge, less the width of the intersection at each end."""
        line = _line(road.points)
        for name, end, inner in ((road.start_intersection, 0, 1), (road.end_intersection, -1, -2)):
            if intersection := self.roadnet.intersections.get(name):
                line[end] += _unit(line[inner] - line[end]) * intersection.width
        return line

    def _mean_lane_m(self, road: JsonRoad) -> float:
        """SUMO's lanes of one road share a length."""
        line = self._lines[road.id]
        steps = [_unit(after - before) for before, after in pairwise(line)]
        rights = [-1j * _unit(before + after) for before, after in pairwise([steps[0], *steps, steps[-1]])]
        half_m = _width_m(road) / 2
        return max(_SHORTEST_M, _length_m([point + right * half_m for point, right in zip(line, rights, strict=True)]))

    def _ways(self, intersection: JsonIntersection) -> list[Way]:
        ways: dict[Any, Way] = {}
        for at, road_link in enumerate(intersection.road_links):
            start, end = self.roadnet.roads[road_link.start_road], self.roadnet.roads[road_link.end_road]
            taken = set(self._links_taken(road_link))
            for link in road_link.lane_links:
                lanes = len(start.lanes) - 1 - link.start_lane_index, len(end.lanes) - 1 - link.end_lane_index
                ends = {"from_": start.id, "to": end.id, "fromLane": lanes[0], "toLane": lanes[1]}
                ways.setdefault((start.id, end.id, lanes), Way(at, ends, link, _lanes(link) in taken))
        return list(ways.values())

    def _links_taken(self, road_link: RoadLink) -> Iterator[tuple[int, int]]:
        """A driver takes the nearest lane that suits the next turn. SUMO's would all crowd into the same one."""
        listed = list(map(_lanes, road_link.lane_links))
        for start in {start for start, _ in listed}:
            ends = [end for of, end in listed if of == start]
            for suited in (ends, *self._turning_lanes[road_link.end_road]):
                if choices := [end for end in ends if end in suited]:
                    yield start, min(choices, key=lambda end: abs(end - start))

    def build(self, programs: Sequence[Element]) -> bytes:
        """`programs` are `tlLogic` elements, with a letter for each of a signal's `ways`."""
        signals = dict.fromkeys(program.attrib["id"] for program in programs)
        letters = [
            element("connection", [], **way.ends, tl=signal, linkIndex=at)
            for signal in signals
            for at, way in enumerate(self.ways[signal])
        ]
        files = {
            "node-files": element("nodes", self._nodes(signals)),
            "edge-files": element("edges", map(self._edge, self.roadnet.roads.values())),
            "connection-files": element("connections", self._connections()),
            "tllogic-files": element("tlLogics", [*programs, *letters]),
        }
        return netconvert(
            {option: as_xml(root) for option, root in files.items()},
            *("--no-turnarounds", "--offset.disable-normalization", "--check-lane-foes.all"),
            *("--junctions.limit-turn-speed", -1),  # CityFlow has no speed limit inside an intersection
            *("--precision", 3),
        )

    def _nodes(self, signals: Iterable[str]) -> Iterator[Element]:
        corners: dict[str, list[complex]] = defaultdict(list)
        for name, road in self.roadnet.roads.items():
            line = self._lines[name]
            for node, end, step in (
                (road.start_intersection, line[0], line[1] - line[0]),
                (road.end_intersection, line[-1], line[-1] - line[-2]),
            ):
                corners[node] += [end, end - 1j * _unit(step) * _width_m(road)]
        for name, points in corners.items():
            place, shape = self.roadnet.nodes[name].point, None
            centre = complex(place.x, place.y)
            if name in self.roadnet.intersections and self.roadnet.intersections[name].width and len(points) > 2:
                shape = _shape(sorted(dict.fromkeys(points), key=lambda point: cmath.phase(point - centre)))
            kind = "traffic_light" if name in signals else "priority" if self.ways.get(name) else "dead_end"
            yield element("node", id=name, x=f"{centre.real:.3f}", y=f"{centre.imag:.3f}", type=kind, shape=shape)

    def _edge(self, road: JsonRoad) -> Element:
        # A solid line, which also spares SUMO nearly half of its work.
        may_cross = None if road.id in self._needs_lane_changes else "emergency"
        lanes = [
            element(
                "lane", index=at, width=lane.width, speed=lane.max_speed, changeLeft=may_cross, changeRight=may_cross
            )
            for at, lane in enumerate(reversed(road.lanes))
        ]
        whole, cut = _line(road.points), self._lines[road.id]
        # Where an intersection is wider than a road's end piece is long, the cut line doubles back.
        is_sound = all(((cut[at + 1] - cut[at]) / (whole[at + 1] - whole[at])).real > 0.01 for at in (0, -2))
        return element(
            "edge",
            lanes,
            id=road.id,
            from_=road.start_intersection,
            to=road.end_intersection,
            numLanes=len(lanes),
            speed=max(lane.max_speed for lane in road.lanes),
            length=f"{self.length_m[road.id]:.3f}",
            shape=_shape(cut if is_sound else whole),
        )

    def _connections(self) -> Iterator[Element]:
        dead_ends = dict.fromkeys(self.roadnet.roads)
        for name, ways in self.ways.items():
            for way in ways:
                road_link, line = self.roadnet.intersections[name].road_links[way.road_link], _line(way.link.points)
                dead_ends.pop(road_link.start_road, None)
                drawn = {"shape": _shape(line), "length": _length_m(line)} if _length_m(line) > _SHORTEST_M else {}
                allow = None if way.is_taken else "emergency"
                yield element("connection", [], **way.ends, **drawn, allow=allow, visibility=_SEES_FOES_M)
        # netconvert would guess connections for a road that has none.
        yield from (element("connection", from_=name) for name in dead_ends)


def _lanes(link: LaneLink) -> tuple[int, int]:
    return link.start_lane_index, link.end_lane_index


def _line(points: Iterable[JsonPoint]) -> list[complex]:
    return [point for point, _ in groupby(complex(point.x, point.y) for point in points)]


def _unit(step: complex) -> complex:
    return step / abs(step) if step else step


def _length_m(line: Sequence[complex]) -> float:
    return sum(abs(after - before) for before, after in pairwise(line))


def _width_m(road: JsonRoad) -> float:
    return sum(lane.width for lane in road.lanes)


def _shape(line: Iterable[complex]) -> str:
    return " ".join(f"{point.real:.3f},{point.imag:.3f}" for point in line)
