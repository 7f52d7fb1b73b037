"""Read a SUMO network: edges, lanes, connections and signal programs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from msgspec import Struct

from tsc.core.errors import ScenarioError
from tsc.sumo.programs import Program, read_program
from tsc.sumo.xml import elements

Point = tuple[float, float]


class RoadLane(Struct, frozen=True):
    id: str
    edge: str
    function: str  # "normal", "internal", "crossing" or "walkingarea"
    length_m: float
    speed_m_s: float
    shape_text: str
    allow: str  # classes of vehicle
    disallow: str

    @property
    def is_footway(self) -> bool:
        return self.allow == "pedestrian"

    @property
    def takes_cars(self) -> bool:
        cars = {"all", "passenger"}
        return not cars.isdisjoint(self.allow.split()) and cars.isdisjoint(self.disallow.split())

    @property
    def shape(self) -> list[Point]:
        corners = (corner.split(",") for corner in self.shape_text.split())
        return [(float(corner[0]), float(corner[1])) for corner in corners]


class Edge(Struct, frozen=True):
    """A road or a crossing."""

    start: str  # junction ids
    end: str
    priority: int
    lanes: list[RoadLane]
    crosses: str  # for a crossing, the edges that it spans


class Connection(Struct, frozen=True):
    source: str  # lane ids
    target: str
    via: str | None
    turn: str
    signal: str | None
    link: int
    name: str = ""  # such as NBL, where the network gives it one

    @property
    def next_lane(self) -> str:
        return self.via or self.target


class Junction(Struct, frozen=True):
    """Right of way. Row i is about the junction's connection i, and its last character about connection 0."""

    lanes: list[str]  # those that enter it
    foes: list[str]
    yields_to: list[str]


@dataclass
class Network:
    lanes: dict[str, RoadLane] = field(default_factory=dict)
    edges: dict[str, Edge] = field(default_factory=dict)
    street_names: dict[str, str] = field(default_factory=dict)  # by edge
    leaving: dict[str, list[Connection]] = field(default_factory=lambda: defaultdict(list))  # by source lane
    entering: dict[str, list[Connection]] = field(default_factory=lambda: defaultdict(list))  # by next lane
    signalled: dict[str, list[Connection]] = field(default_factory=lambda: defaultdict(list))  # by signal
    programs: list[Program] = field(default_factory=list)
    rail_signals: dict[str, str] = field(default_factory=dict)  # id -> "rail signal" or "rail crossing"
    junction_of: dict[str, Junction] = field(default_factory=dict)  # by entering lane, for those with a signal

    def conflicts(self, signal: str) -> Iterator[tuple[int, int, bool]]:
        """Each link of a signal with each link that crosses or merges with it, and whether it yields to that one."""
        return ((way.link, other.link, yields) for way, other, yields in self.foes(signal) if way.link != other.link)

    def foes(self, signal: str) -> Iterator[tuple[Connection, Connection, bool]]:
        """The same by connection. Several connections can share a link."""
        entering = (way.source for way in self.signalled[signal] if way.source in self.junction_of)
        for junction in {id(self.junction_of[lane]): self.junction_of[lane] for lane in entering}.values():
            ways = self.numbered(junction)
            for way, foes, yields_to in zip(ways, junction.foes, junction.yields_to, strict=False):
                for other, is_foe, yields in zip(ways, foes[::-1], yields_to[::-1], strict=False):
                    if is_foe == "1" and way.signal == other.signal == signal:
                        yield way, other, yields == "1"

    def numbered(self, junction: Junction) -> list[Connection]:
        """A junction's connections, in the order of its rows."""
        return [way for lane in junction.lanes for way in self.leaving.get(lane, ()) if self._is_numbered(way)]

    def _is_numbered(self, way: Connection) -> bool:
        source, target = self.lanes[way.source].function, self.lanes[way.target].function
        return target == "crossing" or "walkingarea" not in (source, target)

    def inside(self, way: Connection) -> Iterator[str]:
        """A connection's lanes inside the junction. One that ends at a second stop line is an approach instead."""
        via = way.via
        while via and not any(onward.signal for onward in self.leaving.get(via, ())):
            yield via
            via = next((onward.via for onward in self.leaving.get(via, ())), None)

    def straight_ahead(self, lane: str) -> Iterator[tuple[str, float]]:
        """The lane and those that go straight on from it up to a signal, each with the metres before it."""
        return self._straight(lane, downstream=True)

    def straight_behind(self, lane: str) -> Iterator[tuple[str, float]]:
        """The same against the direction of traffic."""
        return self._straight(lane, downstream=False)

    def _straight(self, lane: str, downstream: bool) -> Iterator[tuple[str, float]]:
        covered_m, seen = 0.0, set()
        while lane not in seen:
            seen.add(lane)
            yield lane, covered_m
            covered_m += self.lanes[lane].length_m
            ways = [way for way in (self.leaving if downstream else self.entering).get(lane, ()) if way.turn != "t"]
            if not ways or any(way.signal and way.signal not in self.rail_signals for way in ways):
                return
            way = min(ways, key=lambda way: way.turn != "s")
            lane = way.next_lane if downstream else way.source


def read_network(source: Path | bytes) -> Network:
    """From a file, or from what netconvert has just built."""
    network = Network()
    try:
        for element in elements(source, root_tag="net") if isinstance(source, Path) else ElementTree.fromstring(source):
            given = element.attrib
            if element.tag == "connection":
                _add_connection(network, element)
            elif element.tag == "edge":
                _add_edge(network, element)
            elif element.tag == "tlLogic":
                network.programs.append(read_program(element))
            elif element.tag == "junction" and given.get("type") in ("rail_signal", "rail_crossing"):
                network.rail_signals[given["id"]] = given["type"].replace("_", " ")
            elif element.tag == "junction" and given.get("type", "").startswith("traffic_light"):
                rows = ([row.attrib[name] for row in element.findall("request")] for name in ("foes", "response"))
                junction = Junction(given.get("incLanes", "").split(), *rows)
                network.junction_of |= dict.fromkeys(junction.lanes, junction)
    except (KeyError, ValueError) as error:
        name = f"'{source}'" if isinstance(source, Path) else "The network"
        raise ScenarioError(f"{name} is damaged: <{element.tag}> lacks, or has a bad value for, {error}") from None
    return network


def _add_edge(network: Network, element: ElementTree.Element) -> None:
    given, lanes = element.attrib, []
    edge, function = given["id"], given.get("function", "normal")
    for lane in element.findall("lane"):
        of = lane.attrib
        length_m, speed_m_s, allow = float(of["length"]), float(of["speed"]), of.get("allow", "all")
        lanes.append(
            RoadLane(of["id"], edge, function, length_m, speed_m_s, of["shape"], allow, of.get("disallow", ""))
        )
        network.lanes[of["id"]] = lanes[-1]
    if function in ("normal", "crossing"):
        ends, priority = (given.get("from", ""), given.get("to", "")), int(given.get("priority", -1))
        network.edges[edge] = Edge(*ends, priority, lanes, given.get("crossingEdges", ""))
    if "name" in given:
        network.street_names[edge] = given["name"]


def _add_connection(network: Network, element: ElementTree.Element) -> None:
    given = element.attrib
    name = next((param.attrib["value"] for param in element if param.get("key") == "movement"), "")
    source, target = f"{given['from']}_{given['fromLane']}", f"{given['to']}_{given['toLane']}"
    link = int(given.get("linkIndex", -1))
    signal = given.get("tl") if link >= 0 else None
    connection = Connection(source, target, given.get("via"), given.get("dir", "s"), signal, link, name)
    # Looking the lanes up also reports a connection to one that does not exist.
    network.leaving[network.lanes[source].id].append(connection)
    network.entering[network.lanes[connection.next_lane].id].append(connection)
    if signal:
        network.signalled[signal].append(connection)
