"""Find a sheet's junctions and movements in the network."""

import cmath
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tsc.core.errors import ScenarioError
from tsc.core.wording import some
from tsc.scenarios.crosswalks import Crosswalk
from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.table import CountCell, MovementLabel
from tsc.scenarios.roads import Road, RoadMap, Route

_COMPASS_TOLERANCE = math.radians(60)
_TOO_ALIKE = math.radians(10)
_STRAIGHT, _BACK = math.radians(45), math.radians(160)
_SLIP_M = 200  # the longest slip lane, and how far from the junction it may leave or join a street
_STREET_WORDS = {"st": "street", "ave": "avenue", "av": "avenue", "rd": "road", "blvd": "boulevard", "dr": "drive"}


@dataclass(frozen=True)
class CountedJunction:
    """One of SUMO's junctions, or all those that one signal controls."""

    id: str
    nodes: frozenset[str]
    approaches: tuple[str, ...]
    streets: frozenset[str]  # their names, spelled out

    def __str__(self) -> str:
        streets = " & ".join(sorted(map(str.strip, self.streets))).title()
        return f"{self.id} ({streets})" if streets else self.id


class JunctionFinder:
    def __init__(self, road_map: RoadMap, assignments: tuple[str, ...]) -> None:
        self.road_map, self.roads = road_map, road_map.roads
        self.road_ends = {(road.start, road.end) for road in self.roads.values()}
        arriving: dict[str, list[Road]] = defaultdict(list)
        for road in self.roads.values():
            if road.onward:
                arriving[road_map.signal_of.get(road.end, road.end)].append(road)
        self.junctions = [self._junction(name, roads) for name, roads in sorted(arriving.items())]
        self.signals = [junction for junction in self.junctions if junction.id in road_map.links]
        self.by_id = {name: junction for junction in self.junctions for name in (*junction.nodes, junction.id)}
        self.assigned = {}
        for assignment in assignments:
            name, _, target = assignment.rpartition("=")
            self.assigned[name.strip().casefold()] = self.required(target.strip(), "--junction")

    def required(self, name: str, option: str) -> CountedJunction:
        """The junction that an option names, by its id or its streets."""
        if junction := self._named(name):
            return junction
        raise ScenarioError(f"{option}: the network has no junction '{name}', or several. {self._listing()}")

    def is_assigned(self, cell: CountCell) -> bool:
        """Whether the options tie a name of this cell to the network."""
        return any(name and name.casefold() in self.assigned for name in (cell.junction, *cell.titles))

    def junction_of(self, cell: CountCell, is_only_junction: bool) -> CountedJunction | None:
        """The junction of a cell. `is_only_junction` says that the whole file is about one."""
        names = [cell.junction] if cell.junction else [*reversed(cell.titles), ""]
        found = [self.assigned.get(name.casefold()) for name in names]
        named = [self._named(name) for name in names if cell.junction or not name.isdigit()]
        # A file's own numbers can match the network's by chance.
        is_taken = cell.junction.isdigit() and named[0] in self.assigned.values()
        found += [] if is_taken else named
        if cell.way.approach in self.roads:
            ends = [self.by_id.get(self.roads[road].end) for road in self._line(cell.way.approach, backward=False)]
            found.append(next((junction for junction in ends if junction in self.signals), ends[-1]))
        if is_only_junction:
            found += [self.assigned.get(""), self.signals[0] if len(self.signals) == 1 else None]
        return next(filter(None, found), None)

    def not_found(self, cell: CountCell) -> ScenarioError:
        cause = "nothing says which junction was counted. Pass --junction ID"
        if cell.junction:
            cause = f"no single junction is named '{cell.junction}'. Pass --junction '{cell.junction}=ID'"
        return ScenarioError(f"{cell.place}: {cause}. {self._listing()}")

    def arm_of(self, junction: CountedJunction, way: MovementLabel) -> list[tuple[str, str]]:
        """The node and road of an approach, and of the exit beside it. A one-way street has only one of them."""
        arm = [(self.roads[road].end, road) for road in self._meant(way.approach, junction.approaches, arriving=True)]
        if way.approach in words.POINTS:
            outward = words.POINTS[words.POINTS.index(way.approach) - 4]
            arm += [
                (self.roads[road].start, road) for road in self._meant(outward, self._exits(junction), arriving=False)
            ]
        return arm

    def crosswalk_of(self, junction: CountedJunction, way: MovementLabel) -> Crosswalk | None:
        here = [crosswalk for crosswalk in self.road_map.crosswalks if crosswalk.junction in junction.nodes]
        return next((found for _, road in self.arm_of(junction, way) for found in here if road in found.roads), None)

    def route_of(self, junction: CountedJunction, way: MovementLabel) -> Route:
        """The roads of a movement, from its approach to its exit."""
        approach = self._approach(junction, way)
        longest_first = sorted(self._routes_through(junction, (approach,)), key=len, reverse=True)
        routes = {route[-1]: route for route in longest_first}
        routes |= self._slip_lanes(junction, approach)
        if way.exit in words.TURN_NAMES:
            exits = self._exits_by_turn(approach, routes)[way.exit]
        else:
            exits = self._meant(way.exit, routes, arriving=False)
        if len(exits) > 1:
            raise ScenarioError(_unclear(junction, way, exits))
        if not exits:
            lacking = words.TURN_NAMES.get(way.exit, f"way to '{way.exit}'")
            raise ScenarioError(f"the network lacks {way} at '{junction.id}': edge '{approach}' has no {lacking}")
        return routes[exits[0]]

    def _exits(self, junction: CountedJunction) -> list[str]:
        inner = (road for road in self.roads.values() if road.start in junction.nodes)
        return [road.id for road in inner if road.end not in junction.nodes]

    def _slip_lanes(self, junction: CountedJunction, approach: str) -> Iterator[tuple[str, Route]]:
        """The turns that bypass the junction by a one-way road with no other use, each with the exit that it joins."""
        exit_of = {road: exit for exit in self._exits(junction) for road in self._near(exit, backward=False)}
        street = self._near(approach, backward=True)
        # netconvert also allows hairpin turns between a slip lane and the far side of each street.
        entering = {road for main in junction.approaches for road in self._near(main, backward=True)}
        for before, first in ((road, onto) for road in street[1:] for onto in self.roads[road].onward):
            slip = [first]
            while slip[-1] not in (*street, *slip[:-1]) and sum(self.roads[road].length_m for road in slip) <= _SLIP_M:
                here = self.roads[slip[-1]]
                onward = [road for road in here.onward if road not in entering] or list(here.onward)
                feeders = [road for road in here.feeders if road not in exit_of]
                if len(onward) != 1 or len(feeders) != 1 or (here.end, here.start) in self.road_ends:
                    break
                slip += onward
                if exit := exit_of.get(slip[-1]):
                    bend = abs(cmath.phase(self.roads[exit].first_heading / self.roads[approach].heading))
                    if _STRAIGHT <= bend <= _BACK:
                        yield exit, (before, *slip)
                    break

    def _near(self, road: str, backward: bool) -> list[str]:
        """A road and those that continue it, as far as a slip lane may reach and short of the next signal."""
        line = self.road_map.straight_on(road, backward, self.road_map.signal_of)
        starts_m = itertools.accumulate((piece.length_m for piece in line), initial=0.0)
        return [piece.id for piece, start_m in zip(line, starts_m, strict=False) if start_m <= _SLIP_M]

    def _named(self, name: str) -> CountedJunction | None:
        """The junction with this id, or the only one where the named streets meet."""
        if name in self.by_id:
            return self.by_id[name]
        text = _spelled_out(name)
        meeting = [junction for junction in self.junctions if sum(street in text for street in junction.streets) > 1]
        meeting = [junction for junction in meeting if junction in self.signals] or meeting
        return meeting[0] if len(meeting) == 1 else None

    def _junction(self, name: str, arriving: list[Road]) -> CountedJunction:
        nodes = frozenset(road.end for road in arriving)
        approaches = [road for road in sorted(arriving, key=lambda road: road.end) if road.start not in nodes]
        arms = approaches + [self.roads[onto] for road in approaches for onto in road.onward]
        streets = frozenset(_spelled_out(road.name) for road in arms if words.squeeze(road.name))
        return CountedJunction(name, nodes, tuple(road.id for road in approaches), streets)

    def _listing(self) -> str:
        return f"Signals: {some(map(str, self.signals), 12) or 'none'}."

    def _approach(self, junction: CountedJunction, way: MovementLabel) -> str:
        fitting = self._meant(way.approach, junction.approaches, arriving=True)
        if len(fitting) > 1:
            # A slip lane with a stop line of its own belongs to the approach that it leaves.
            slips = (route[1:-1] for main in fitting for _, route in self._slip_lanes(junction, main))
            taken = set(itertools.chain(*slips))
            fitting = [road for road in fitting if road not in taken] or fitting
        if len(fitting) > 1:
            raise ScenarioError(_unclear(junction, way, fitting))
        if not fitting:
            known = (f"'{road}' ({_nearest_point(self.roads[road].heading)}B)" for road in junction.approaches)
            raise ScenarioError(f"the network lacks {way} at '{junction.id}', whose approaches are {', '.join(known)}")
        return fitting[0]

    def _meant(self, word: str, roads: Iterable[str], arriving: bool) -> list[str]:
        """The roads at a junction that a compass point or an edge id can stand for."""
        if word not in words.POINTS:
            return [road for road in roads if word in self._line(road, backward=arriving)]
        found = (self.roads[road] for road in roads)
        return _towards(word, {road.id: road.heading if arriving else road.first_heading for road in found})

    def _line(self, road: str, backward: bool) -> list[str]:
        """A road with the pieces that it is cut into, such as the one before a turn pocket."""
        line = [road]
        while len(pieces := self.roads[line[-1]].feeders if backward else list(self.roads[line[-1]].onward)) == 1:
            if pieces[0] in line:
                break
            line.append(pieces[0])
        return line

    def _routes_through(self, junction: CountedJunction, route: Route) -> Iterator[Route]:
        for onto in self.roads[route[-1]].onward:
            end = self.roads[onto].end
            if end not in junction.nodes:
                yield (*route, onto)
            elif all(self.roads[road].end != end for road in route):
                yield from self._routes_through(junction, (*route, onto))

    def _exits_by_turn(self, approach: str, routes: dict[str, Route]) -> dict[str, list[str]]:
        angles = {road: cmath.phase(self.roads[road].first_heading / self.roads[approach].heading) for road in routes}
        exits: dict[str, list[str]] = {letter: [] for letter in words.TURN_NAMES}
        for road in sorted(routes, key=lambda road: abs(angles[road])):
            if abs(angles[road]) > _BACK:
                exits["U"].append(road)
            elif abs(angles[road]) < _STRAIGHT and not exits["T"]:
                exits["T"].append(road)
            else:
                exits["L" if angles[road] > 0 else "R"].append(road)
        return exits


def _spelled_out(name: str) -> str:
    """A name's words in lower case, with a space on each side so that only whole words match."""
    parts = re.findall(r"[^\W_]+", re.sub(r"str\b", "strasse", name.casefold()))
    return f" {' '.join(_STREET_WORDS.get(word, word) for word in parts)} "


def _off_course(heading: complex, point: str) -> float:
    return abs(cmath.phase(heading / words.direction_of(point)))


def _nearest_point(heading: complex) -> str:
    return min(words.POINTS, key=lambda point: _off_course(heading, point))


def _towards(point: str, headings: dict[str, complex]) -> list[str]:
    """The road that runs most nearly towards a compass point, and any that run about as near."""
    angles = {road: _off_course(heading, point) for road, heading in headings.items()}
    limit = min(_COMPASS_TOLERANCE, min(angles.values(), default=0) + _TOO_ALIKE)
    return [road for road, angle in angles.items() if angle < limit]


def _unclear(junction: CountedJunction, way: MovementLabel, roads: list[str]) -> str:
    choices = " or ".join(f"'{road}'" for road in roads)
    return f"{way} at '{junction.id}' could mean {choices}. Give it in long form, with edge ids under from and to."
