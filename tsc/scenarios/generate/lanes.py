"""Give streets their lanes, turn pockets and crossings, and have netconvert build the network."""

import cmath
import itertools
import math
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from tsc.scenarios.generate.streets import SIDE, Streets
from tsc.scenarios.sumo_files import element, netconvert
from tsc.sumo.xml import as_xml

_LANE_WIDTH_M = 3.2
_STRAIGHT = math.radians(40)


@dataclass(frozen=True)
class _Turns:
    """The neighbours that an approach leads to, each list from right to left."""

    right: list[str]
    straight: list[str]
    left: list[str]


def build_network(streets: Streets) -> bytes:
    builder = _Builder(streets)
    for node, arms in streets.arms.items():
        builder.add_node(node)
        for arm in arms:
            builder.add_approach(arm, node)
    inputs = {
        "node-files": element("nodes", builder.nodes),
        "edge-files": element("edges", builder.edges),
        "connection-files": element("connections", builder.connections),
    }
    options = ("--no-turnarounds", "--junctions.corner-detail", 3)
    return netconvert({option: as_xml(root) for option, root in inputs.items()}, *options)


class _Builder:
    """Collects netconvert's plain XML. Edge `A-B` leaves A for B; `A-B.1` and `A-B.2` go on from it."""

    def __init__(self, streets: Streets) -> None:
        self.streets, self.design, self.random = streets, streets.design, streets.random
        self.sidewalks = 1 if self.design.walkers_per_hour else 0  # a sidewalk is lane 0
        self.nodes: list[Element] = []
        self.edges: list[Element] = []
        self.connections: list[Element] = []

    def add_node(self, node: str) -> None:
        place, signal = self.streets.places[node], self.streets.signal_of.get(node)
        lights = "traffic_light_right_on_red" if self.design.right_on_red else "traffic_light"
        control = lights if signal else None
        self.nodes.append(
            element("node", id=node, x=f"{place.real:.1f}", y=f"{place.imag:.1f}", type=control, tl=signal)
        )

    def add_approach(self, start: str, end: str) -> None:
        """Add the road from `start` to `end`, and its connections through the junction there."""
        streets, turns = self.streets, self._turns(start, end)
        lanes = streets.arms[start][end].lanes
        signal = streets.signal_of.get(end)
        if streets.arms[start][end].priority == SIDE and any(arm.lanes > 1 for arm in streets.arms[end].values()):
            turns.left.clear()  # a left turn out across a wide road would wait for minutes
        if signal is None or signal == streets.signal_of.get(start):
            self._add_turns(self._add_edges(start, end, [], 0, 0), end, turns, lanes, 0, 0)
            return
        # Cuts are measured from the centre of the junction, which reaches about this far up each arm.
        reach_m = 4 + _LANE_WIDTH_M * (1 + max(arm.lanes for arm in streets.arms[end].values()))
        reach_m *= 1.5 if len(streets.arms[end]) > 4 else 1
        room_m = abs(streets.offset(start, end)) - 2 * reach_m - 15
        right, left = self._pockets(turns) if room_m > 10 else (0, 0)
        pocket_m = min(room_m, self.design.pocket_m * 3 ** (self.design.irregularity * self.random.uniform(-1, 0.3)))
        cuts_m = [reach_m + pocket_m] if right or left else []
        if self.random.random() < self.design.short_lanes and (pocket_m if cuts_m else room_m) > 20:
            cuts_m.append(reach_m + self.random.uniform(0, 8))
        last_edge = self._add_edges(start, end, cuts_m, right, left)
        self._add_turns(last_edge, end, turns, lanes, right, left)
        if self.sidewalks:
            self.connections.append(element("crossing", node=end, edges=f"{last_edge} {end}-{start}"))

    def _turns(self, start: str, end: str) -> _Turns:
        heading = self.streets.offset(start, end)
        onward = [arm for arm in self.streets.arms[end] if arm != start]
        angles = {arm: cmath.phase(self.streets.offset(end, arm) / heading) for arm in onward}
        onward.sort(key=angles.__getitem__)
        straight = [arm for arm in sorted(onward, key=lambda arm: abs(angles[arm]))[:1] if abs(angles[arm]) < _STRAIGHT]
        turning = [arm for arm in onward if arm not in straight]
        return _Turns(
            [arm for arm in turning if angles[arm] < 0], straight, [arm for arm in turning if angles[arm] >= 0]
        )

    def _pockets(self, turns: _Turns) -> tuple[int, int]:
        """How many lanes the approach gains on its right and on its left."""
        choice: str = self.design.turn_lanes
        if choice == "mixed":
            choice = self.random.choices(("none", "left", "right", "both"), (4, 4, 1, 1))[0]
        left = choice in ("left", "both") and bool(turns.left)
        right = choice in ("right", "both") and bool(turns.right) and bool(turns.straight or not left)
        return int(right), int(left)

    def _add_edges(self, start: str, end: str, cuts_m: list[float], right: int, left: int) -> str:
        """Add the road in pieces, with pockets from the first cut on. Returns the last piece."""
        profile, back = self.streets.arms[start][end], self.streets.offset(end, start)
        names = [f"{start}-{end}", *(f"{start}-{end}.{piece + 1}" for piece in range(len(cuts_m)))]
        for name, cut_m in zip(names[1:], cuts_m, strict=True):
            place = self.streets.places[end] + back / abs(back) * cut_m
            self.nodes.append(element("node", id=name, x=f"{place.real:.2f}", y=f"{place.imag:.2f}"))
        widths = [profile.lanes] + [right + profile.lanes + left] * len(cuts_m)
        for name, width, (one, other) in zip(names, widths, itertools.pairwise([start, *names[1:], end]), strict=True):
            edge = element("edge", id=name, from_=one, to=other, priority=profile.priority, numLanes=width)
            edge.set("speed", f"{profile.speed_kmh / 3.6:.2f}")
            if self.sidewalks:
                edge.attrib.update(sidewalkWidth="2", disallow="pedestrian")
            self.edges.append(edge)
        if cuts_m:
            for lane in range(widths[1]):
                self._connect(names[0], min(max(lane - right, 0), profile.lanes - 1), names[1], lane)
        return names[-1]

    def _add_turns(self, edge: str, node: str, turns: _Turns, lanes: int, right: int, left: int) -> None:
        """Share the lanes out among the turns, so that no two paths of one approach cross."""
        exit_lanes = {arm: profile.lanes for arm, profile in self.streets.arms[node].items()}
        total = right + lanes + left
        if turns.straight:
            through = min(lanes, exit_lanes[turns.straight[0]])
            # Where the road narrows, a spare lane becomes a turn lane.
            first = right + (lanes - through if left or not turns.left else 0)
            right_lanes, left_lanes = range(max(first, 1)), range(min(first + through, total - 1), total)
            for lane in range(through):
                self._connect(edge, first + lane, f"{node}-{turns.straight[0]}", lane)
        else:
            middle = total // 2 if turns.left and turns.right else total if turns.right else 0
            right_lanes, left_lanes = range(max(middle, 1)), range(min(middle, total - 1), total)
        for arms, sources in ((turns.right, right_lanes), (turns.left, left_lanes[::-1])):
            # Only the gentlest turn takes several lanes; a sharper one takes the outermost.
            for order, arm in enumerate(arms[::-1] if arms is turns.right else arms):
                # Two lanes that merge inside a junction can block each other for good in SUMO.
                for rank, lane in enumerate(sources[: 1 if order else exit_lanes[arm]]):
                    target = rank if arms is turns.right else exit_lanes[arm] - 1 - rank
                    self._connect(edge, lane, f"{node}-{arm}", target)

    def _connect(self, edge: str, lane: int, onto: str, onto_lane: int) -> None:
        lanes = {"fromLane": lane + self.sidewalks, "toLane": onto_lane + self.sidewalks}
        self.connections.append(element("connection", [], from_=edge, to=onto, **lanes))
