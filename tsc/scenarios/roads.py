"""A network by road instead of by lane, for routing and timing: roads, turns, and which turns conflict."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import chain

from tsc.scenarios.crosswalks import Crosswalk, find_crosswalks
from tsc.sumo.network import Connection, Network
from tsc.sumo.programs import Program

Movement = tuple[str, str]  # from one road onto the next
Route = tuple[str, ...]


@dataclass(frozen=True)
class Road:
    """An edge that cars may use."""

    id: str
    start: str
    end: str
    name: str
    priority: int
    lanes: int
    length_m: float
    speed: float
    shape: tuple[complex, ...]  # east + north * 1j, in metres
    onward: dict[str, str] = field(default_factory=dict)  # next road -> SUMO's letter for the turn
    feeders: list[str] = field(default_factory=list)

    @property
    def heading(self) -> complex:
        """The direction of travel at the end of the road, with length 1."""
        return -_direction(self.shape[::-1])

    @property
    def first_heading(self) -> complex:
        return _direction(self.shape)


@dataclass(eq=False)
class Link:
    """A signalled connection through a junction, from one lane."""

    index: int  # of its letter in the signal's state
    movement: Movement
    lane: str
    turn: str
    crossed: list[str]  # for a crossing, the roads that it spans
    length_m: float  # of a crossing
    foes: list[Link] = field(default_factory=list, repr=False)
    yields_to: list[Link] = field(default_factory=list, repr=False)

    @property
    def turns_left(self) -> bool:
        return self.turn in ("l", "L", "t")

    @property
    def turns_right(self) -> bool:
        return self.turn in ("r", "R")


@dataclass(frozen=True)
class RoadMap:
    roads: dict[str, Road]
    links: dict[str, list[Link]]  # by signal
    programs: dict[str, Program]  # by signal, the one that runs
    signal_of: dict[str, str]  # by junction
    crosswalks: list[Crosswalk] = field(default_factory=list)

    def straight_on(self, start: str, backward: bool = False, closed: Container[str] = ()) -> list[Road]:
        """A road and those that continue it, as far as the street goes or up to a `closed` junction."""
        line = [self.roads[start]]
        while (line[-1].start if backward else line[-1].end) not in closed:
            here = line[-1]
            turns = {road: self.roads[road].onward[here.id] for road in here.feeders} if backward else here.onward
            ways = [road for road, turn in turns.items() if turn != "t"]
            straight = [road for road in ways if turns[road] == "s" or len(ways) == 1]
            if not straight or self.roads[straight[0]] in line:
                break
            line.append(self.roads[straight[0]])
        return line


def map_roads(network: Network) -> RoadMap:
    roads, signal_of = {}, {}
    for name, edge in network.edges.items():
        if lanes := [lane for lane in edge.lanes if lane.function == "normal" and lane.takes_cars]:
            street, first = network.street_names.get(name, ""), lanes[0]
            geometry = first.length_m, first.speed_m_s, tuple(complex(*point) for point in first.shape)
            roads[name] = Road(name, edge.start, edge.end, street, edge.priority, len(lanes), *geometry)
    for way in chain.from_iterable(network.leaving.values()):
        source, target = network.lanes[way.source], network.lanes[way.target]
        if source.edge in roads and target.edge in roads and source.takes_cars:
            if target.edge not in roads[source.edge].onward:
                roads[source.edge].onward[target.edge] = way.turn
                roads[target.edge].feeders.append(source.edge)
            if way.signal:
                signal_of[roads[source.edge].end] = way.signal
    programs = {program.signal: program for program in network.programs}
    links = {signal: _links(network, signal) for signal in sorted(programs.keys() & signal_of.values())}
    return RoadMap(roads, links, programs, signal_of, list(find_crosswalks(network)))


def _links(network: Network, signal: str) -> list[Link]:
    links: dict[Connection, Link] = {}
    for way in network.signalled[signal]:
        source, target = network.lanes[way.source], network.lanes[way.target]
        crossed = network.edges[target.edge].crosses.split() if target.function == "crossing" else []
        length_m = target.length_m if crossed else 0
        links[way] = Link(way.link, (source.edge, target.edge), source.id, way.turn, crossed, length_m)
    for way, other, yields in network.foes(signal):
        links[way].foes.append(links[other])
        if yields:
            links[way].yields_to.append(links[other])
    return list(links.values())


def _direction(shape: tuple[complex, ...]) -> complex:
    step = next((point - shape[0] for point in shape if point != shape[0]), 1)
    return step / abs(step)
