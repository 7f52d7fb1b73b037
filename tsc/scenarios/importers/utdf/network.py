"""Lay out the lanes, bays and crossings of a street map, and have netconvert build the network."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tsc.scenarios.importers.utdf.crossings import UsedCrossing
from tsc.scenarios.importers.utdf.records import DATA
from tsc.scenarios.importers.utdf.streets import STOP, YIELD, LaneGroup, NodeKind, StreetLink, StreetMap
from tsc.scenarios.roads import Movement
from tsc.scenarios.sumo_files import element, netconvert
from tsc.sumo.network import Network, read_network
from tsc.sumo.xml import as_xml

_SHORTEST_PIECE_M = 8
_MERGE_M = 90  # lanes that a street gains only to receive a wider movement end after this
_CURB_RADIUS_M = 9
_CURVE_POINTS = 12

Line = list[complex]


class RoadPiece(NamedTuple):
    """A stretch of a link with one set of lanes: an edge in SUMO."""

    id: str
    lanes: list[int]  # from the left, by their number at the stop line. Those that end in a merge come after the last
    begin_m: float  # along the link
    end_m: float


class Roadway:
    """Link `A-B` is the edge `A-B`, and then `A-B.1` and so on wherever its lanes change."""

    def __init__(self, streets: StreetMap, crosswalks: list[UsedCrossing]) -> None:
        self.streets, self.crosswalks = streets, crosswalks
        self.lane_width_m = streets.settings.number("DefWidth", DATA, 2, 20, 3.6 / streets.unit_m) * streets.unit_m
        self._on_foot = {crosswalk.node for crosswalk in crosswalks}
        self._origin = streets.places[streets.inner[0]]
        self._lines = {link: self._centre_line(link) for link in streets.links.values()}
        self.pieces = {
            link: [RoadPiece(link.id, list(range(link.lanes)), 0, _length(line))] for link, line in self._lines.items()
        }
        # A bay is measured from the stop line, and only netconvert knows how far each junction reaches.
        self._between_m: dict[StreetLink, tuple[float, float]] = {}
        draft = read_network(self.build())
        for link, line in self._lines.items():
            shape = draft.edges[link.id].lanes[-1].shape
            begin_m, end_m = (_along(line, complex(*shape[at])) for at in (0, -1))
            self._between_m[link] = begin_m, max(end_m, begin_m + 1)
            self.pieces[link] = self._cut(link)

    def movement(self, link: StreetLink, group: LaneGroup) -> Movement:
        return self.pieces[link][-1].id, f"{link.end}-{group.to_node}"

    def lane_index(self, link: StreetLink, piece: RoadPiece, lane: int) -> int:
        """SUMO counts from the right, and a sidewalk is lane 0."""
        return piece.lanes[::-1].index(lane) + self._has_sidewalk(link)

    def build(self) -> bytes:
        nodes = {self._node_id(link, end): end for link in self.pieces for end in (link.start, link.end)}
        inputs = {
            "node-files": element("nodes", [*map(self._node, nodes, nodes.values(), strict=True), *self._cut_nodes()]),
            "edge-files": element("edges", [edge for link in self.pieces for edge in self._edges(link)]),
            "connection-files": element("connections", [*self._connections(), *self._yields(), *self._crossings()]),
        }
        options = ["--no-turnarounds", "--offset.disable-normalization", "--junctions.corner-detail", 3]
        options += ["--default.lanewidth", f"{self.lane_width_m:.2f}", "--default.junctions.radius", _CURB_RADIUS_M]
        return netconvert({option: as_xml(root) for option, root in inputs.items()}, *options)

    def _has_sidewalk(self, link: StreetLink) -> bool:
        return link.start in self._on_foot or link.end in self._on_foot

    def _centre_line(self, link: StreetLink) -> Line:
        """Synchro draws a Bezier curve. Each direction of a street holds the control point near its end."""
        start, end = (self.streets.places[node] for node in (link.start, link.end))
        back = self.streets.links.get((link.end, link.start))
        first, second = (back and back.curve) or start, link.curve or end
        curve = [
            (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
            for t in (step / _CURVE_POINTS for step in range(_CURVE_POINTS + 1))
        ]
        fits_better = abs(_length(curve) - link.length_m) < abs(abs(end - start) - link.length_m) - 0.01
        return [point - self._origin for point in (curve if fits_better else (start, end))]

    def _cut(self, link: StreetLink) -> list[RoadPiece]:
        begin_m, end_m = self._between_m[link]
        total_m = _length(self._lines[link])
        if not 0.8 < link.length_m / total_m < 1.25:
            self.streets.note("These links differ from their length on the map, and keep the file's distance", link.id)
        opens_m = dict.fromkeys(range(link.lanes), 0.0)
        for group in link.groups:
            outermost = group.own_lanes[::-1] if "R" in group.turn else group.own_lanes
            if group.bay_lanes and end_m - group.bay_m < begin_m + _SHORTEST_PIECE_M:
                self.streets.note("These bays do not fit their link, and run its whole length", group)
            elif group.bay_lanes:
                bay_m = max(group.bay_m, _SHORTEST_PIECE_M)
                opens_m |= dict.fromkeys(outermost[: group.bay_lanes], max(end_m - bay_m, 1))
        cuts_m = [0.0]
        longest_m = min(opens_m.values())  # some lane must come from the last junction
        for lane, open_m in sorted(opens_m.items(), key=lambda item: item[1]):
            if open_m > longest_m and open_m - cuts_m[-1] >= _SHORTEST_PIECE_M:
                cuts_m.append(open_m)
            opens_m[lane] = cuts_m[-1]
        widths = [[lane for lane, open_m in opens_m.items() if open_m <= cut_m] for cut_m in cuts_m]
        feeding = self.streets.groups_at(link.start) if link.start in self.streets.arriving else []
        extra = max((len(group.uses) for group in feeding if group.to_node == link.end), default=0) - len(widths[0])
        if extra > 0:
            room_m = [*cuts_m, end_m][1] - begin_m
            if room_m > 4 * _SHORTEST_PIECE_M:
                cuts_m.insert(1, begin_m + min(_MERGE_M, room_m * 2 / 3))
                widths.insert(0, widths[0] + list(range(link.lanes, link.lanes + extra)))
            else:
                cuts_m, widths = [0.0], widths[-1:]
        return [
            RoadPiece(f"{link.id}.{at}" if at else link.id, lanes, *span_m)
            for at, (lanes, span_m) in enumerate(zip(widths, itertools.pairwise([*cuts_m, total_m]), strict=True))
        ]

    def _node_id(self, link: StreetLink, node: str) -> str:
        """Streets that leave the study area toward the same junction must not meet there."""
        other = link.start if node == link.end else link.end
        return node if node in self.streets.arriving else f"{node}.{other}"

    def _node(self, name: str, node: str) -> Element:
        place, signal, kind = self.streets.places[node] - self._origin, None, None
        if arriving := self.streets.arriving.get(node):
            signal, signs = self.streets.signal_of.get(node), {link.sign for link in arriving}
            if signal:
                kind = "traffic_light_right_on_red"  # only then does a right turn yield to all that it joins
            elif signs == {STOP} or self.streets.kinds[node] == NodeKind.ROUNDABOUT:
                kind = "allway_stop"
            else:
                kind = "priority_stop" if STOP in signs else "priority"
        return element("node", id=name, x=f"{place.real:.2f}", y=f"{place.imag:.2f}", type=kind, tl=signal)

    def _cut_nodes(self) -> Iterator[Element]:
        for link, pieces in self.pieces.items():
            for piece in pieces[1:]:
                place = self._shape(link, piece)[0]
                yield element("node", id=piece.id, x=f"{place.real:.2f}", y=f"{place.imag:.2f}", radius=0)

    def _shape(self, link: StreetLink, piece: RoadPiece) -> Line:
        """The left edge of a piece. Left bays open into the median, so that the other lanes run straight."""
        back = self.streets.links.get((link.end, link.start))
        shift = max(_left_lanes(link), _left_lanes(back)) / 2 - _left_lanes(link) if back else -link.lanes / 2
        right_m = (piece.lanes[0] + shift) * self.lane_width_m
        line = self._lines[link]
        marks_m = [piece.begin_m, *(m for m in _marks(line) if piece.begin_m + 1 < m < piece.end_m - 1), piece.end_m]
        return [point - 1j * heading * right_m for point, heading in (_at(line, mark_m) for mark_m in marks_m)]

    def _edges(self, link: StreetLink) -> Iterator[Element]:
        pieces = self.pieces[link]
        nodes = [self._node_id(link, link.start), *(piece.id for piece in pieces[1:]), self._node_id(link, link.end)]
        for piece, (start, end) in zip(pieces, itertools.pairwise(nodes), strict=True):
            shape = " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in self._shape(link, piece))
            edge = element("edge", id=piece.id, from_=start, to=end, numLanes=len(piece.lanes), shape=shape)
            edge.attrib.update(speed=f"{link.speed_m_s:.2f}", priority="1" if link.sign in (STOP, YIELD) else "2")
            if link.name:
                edge.set("name", link.name)
            if link in self._between_m:
                begin_m, end_m = self._between_m[link]
                length_m = min(piece.end_m, end_m) - max(piece.begin_m, begin_m)
                if piece is pieces[0]:  # the file's distance holds where the map disagrees
                    length_m = max(length_m + link.length_m - pieces[-1].end_m, _SHORTEST_PIECE_M)
                edge.set("length", f"{length_m:.2f}")
            if self._has_sidewalk(link):
                edge.attrib.update(sidewalkWidth="2", disallow="pedestrian")
            yield edge

    def _connections(self) -> Iterator[Element]:
        for link, pieces in self.pieces.items():
            for before, after in itertools.pairwise(pieces):
                for lane in after.lanes:
                    source = min(before.lanes, key=lambda other: (other >= link.lanes, abs(other - lane)))
                    yield self._connection(link, before, source, link, after, lane)
            if not link.groups:
                yield element("connection", from_=pieces[-1].id)
            for group in link.groups:
                onward = self.streets.links[link.end, group.to_node]
                first = self.pieces[onward][0]
                for lane, target in _paired(group, first.lanes, onward):
                    yield self._connection(link, pieces[-1], lane, onward, first, target)

    def _connection(
        self, link: StreetLink, piece: RoadPiece, lane: int, onward: StreetLink, onto: RoadPiece, target: int
    ) -> Element:
        lanes = {"fromLane": self.lane_index(link, piece, lane), "toLane": self.lane_index(onward, onto, target)}
        return element("connection", [], from_=piece.id, to=onto.id, **lanes)

    def _yields(self) -> Iterator[Element]:
        """netconvert puts right turns before left ones. Not so a channelised turn, or one that faces only an arrow."""
        for arriving in self.streets.arriving.values():
            turns = [(group, "->".join(self.movement(link, group))) for link in arriving for group in link.groups]
            for (minor, minor_way), (major, major_way) in itertools.permutations(turns, 2):
                meets_arrow = "R" in minor.turn and "L" in major.turn and major.protected and not major.permitted
                if minor.to_node == major.to_node and not major.bypass and (minor.bypass or meets_arrow):
                    yield element("prohibition", prohibitor=major_way, prohibited=minor_way)

    def crossed(self, crosswalk: UsedCrossing) -> list[str]:
        arriving = self.streets.links.get((crosswalk.arm, crosswalk.node))
        leaving = self.streets.links.get((crosswalk.node, crosswalk.arm))
        return [self.pieces[link][at].id for link, at in ((arriving, -1), (leaving, 0)) if link]

    def crossings_in(self, network: Network) -> dict[str, UsedCrossing]:
        """By their edge. netconvert builds none where a corner has no sidewalk."""
        wanted = {(f":{crosswalk.node}", *sorted(self.crossed(crosswalk))): crosswalk for crosswalk in self.crosswalks}
        built = {name: (name.rpartition("_")[0], *sorted(edge.crosses.split())) for name, edge in network.edges.items()}
        return {name: wanted[key] for name, key in built.items() if key in wanted}

    def _crossings(self) -> Iterator[Element]:
        for crosswalk in self.crosswalks:
            yield element("crossing", node=crosswalk.node, edges=" ".join(self.crossed(crosswalk)))


def _left_lanes(link: StreetLink) -> int:
    """The left-turn lanes that lie in the median."""
    return sum(group.bay_lanes for group in link.groups if group.turn in ("U", "L2", "L"))


def _paired(group: LaneGroup, exits: list[int], onward: StreetLink) -> Iterator[tuple[int, int]]:
    """A turn keeps to its side. Through lanes meet the next through lanes. No two lanes merge inside a junction."""
    spare = len(exits) - len(group.uses)
    if group.turn == "T":
        ahead = [lane for other in onward.groups if other.turn == "T" for lane in other.uses if lane in exits]
        shift = max(0, min(spare, exits.index(ahead[0]) if ahead else 0))
    else:
        shift = 0 if "L" in group.turn else max(0, spare)
    return zip(group.uses, exits[shift:], strict=False)


def _marks(line: Line) -> list[float]:
    return [0.0, *itertools.accumulate(abs(end - start) for start, end in itertools.pairwise(line))]


def _length(line: Line) -> float:
    return _marks(line)[-1]


def _at(line: Line, along_m: float) -> tuple[complex, complex]:
    """The point so far along a line, and the heading there."""
    marks_m = _marks(line)
    at = max(at for at, mark_m in enumerate(marks_m[:-1]) if mark_m <= along_m)
    heading = (line[at + 1] - line[at]) / (marks_m[at + 1] - marks_m[at] or math.inf)
    return line[at] + heading * (along_m - marks_m[at]), heading


def _along(line: Line, point: complex) -> float:
    """How far along a line its nearest point to `point` lies."""
    nearest = []
    for mark_m, (start, end) in zip(_marks(line), itertools.pairwise(line), strict=False):
        share = min(max(((point - start) / (end - start or 1)).real, 0), 1)
        nearest.append((abs(start + share * (end - start) - point), mark_m + share * abs(end - start)))
    return min(nearest)[1]
