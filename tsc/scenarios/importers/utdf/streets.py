"""The file's nodes, links and lane groups, in metres and seconds, cut to a study area."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from tsc.core.errors import OptionError, ScenarioError
from tsc.core.wording import some
from tsc.scenarios.importers.utdf.records import DATA, Records, UtdfFile

TURNS = ("U", "L2", "L", "T", "R", "R2")  # from the left of the road to its right
STOP, YIELD = 1, 2  # the signs on an approach
_MOST_NODES, _MOST_LANES, _MOST_VEH_H = 5000, 8, 10_000
_FARTHEST = 10**8
_LONGEST_LINK_M = 50_000
_UNCONTROLLED = -1  # in place of a phase


class NodeKind(IntEnum):
    SIGNAL = 0
    EXTERNAL = 1
    BEND = 2
    UNSIGNALISED = 3
    ROUNDABOUT = 4


@dataclass(eq=False)
class LaneGroup:
    """One movement, with the lanes that are its own."""

    node: str
    direction: str
    turn: str
    to_node: str
    lanes: int
    shared: int = 0  # 1: its left lane also serves the movement to the left. 2: to the right. 3: both
    bay_m: float = 0
    bay_lanes: int = 0
    veh_h: float = 0
    peak_hour_factor: float = 1
    heavy_share: float = 0
    pedestrians_h: float = 0  # across the road that it turns into
    protected: tuple[int, ...] = ()
    permitted: tuple[int, ...] = ()
    bypass: str = ""  # "yield" or "stop", for a turn that the signal does not control
    turns_on_red: bool = False
    detectors_m: tuple[tuple[float, float], ...] = ()  # from the stop line to the near end of each, and its length
    own_lanes: range = range(0)  # at the stop line, counted from the left
    uses: list[int] = field(default_factory=list)  # those and a shared one

    @property
    def name(self) -> str:
        return self.direction + self.turn

    def __str__(self) -> str:
        return f"{self.node} {self.name}"


@dataclass(eq=False)
class StreetLink:
    """One direction of a street, from one node to the next."""

    start: str
    end: str
    direction: str
    name: str
    length_m: float  # between the centres of its nodes
    speed_m_s: float
    curve: complex | None  # the control point near its end
    lanes: int  # at its end
    sign: int = 0
    groups: list[LaneGroup] = field(default_factory=list)  # from left to right

    @property
    def id(self) -> str:
        return f"{self.start}-{self.end}"


class StreetMap:
    """`notes` collects what is left out or implausible: the places, under each kind of finding."""

    def __init__(self, file: UtdfFile, chosen: tuple[str, ...] = (), signals: Container[str] = ()) -> None:
        """The study area is the `chosen` junctions and those that `signals` run, or else the whole file."""
        self.file, self.notes = file, dict[str, list[str]]()
        self.settings = file.records("Network")
        if (version := self.settings.number("UTDFVERSION", DATA, 0, 100, 8)) < 7:
            raise self.settings.error("UTDFVERSION", DATA, f"version {version:g} is too old. Write version 8.")
        is_metric = self.settings.whole("Metric", DATA, 0, 1)
        self.unit_m, self._unit_m_s = (1.0, 1 / 3.6) if is_metric else (0.3048, 0.44704)
        nodes = file.nodes("Nodes")
        if len(nodes) > _MOST_NODES:
            raise ScenarioError(f"{file.name} has over {_MOST_NODES:,} nodes. Write a smaller area from Synchro.")
        self.kinds = {node: NodeKind(row.whole("", "TYPE", 0, 4)) for node, row in nodes.items()}
        self.places = {
            node: complex(*(row.number("", axis, -_FARTHEST, _FARTHEST) for axis in "XY")) * self.unit_m
            for node, row in nodes.items()
        }
        for section in ("Links", "Lanes"):
            for node in file.nodes(section).keys() - nodes.keys():
                raise file.records(section, node).error("INTID", DATA, "[Nodes] has no such node")
        self.signal_of = self._controllers()
        self._junctions_run = Counter(self.signal_of.values())
        chosen += tuple(node for node, signal in self.signal_of.items() if signal in signals)
        self.inner = self._study_area(chosen)  # the nodes that traffic passes through
        for node in (node for node in self.inner if self.kinds[node] == NodeKind.ROUNDABOUT):
            self.note("These roundabouts run as all-way stops", node)
        self.links = {
            (link.start, link.end): link
            for records in file.nodes("Links").values()
            for link in self._read_links(records)
        }
        for link in self.links.values():
            if link.end in self.inner:
                self._add_groups(link)
        self._check_nothing_is_lost()
        self._drop_dead_ends()

    def note(self, finding: str, place: object) -> None:
        self.notes.setdefault(finding, []).append(str(place))

    @cached_property
    def arriving(self) -> dict[str, list[StreetLink]]:
        """By inner node."""
        found: dict[str, list[StreetLink]] = {node: [] for node in self.inner}
        for link in self.links.values():
            found.get(link.end, []).append(link)
        return found

    def groups_at(self, node: str) -> list[LaneGroup]:
        return [group for link in self.arriving[node] for group in link.groups]

    def movement_name(self, group: LaneGroup) -> str:
        return self.name_at(group.node, group.name)

    def name_at(self, node: str, name: str) -> str:
        """As a timing file has it: with the junction in front, where a controller runs several."""
        return f"{node}:{name}" if self._junctions_run[self.signal_of.get(node, "")] > 1 else name

    def _known(self, records: Records, record: str, column: str) -> str:
        node = records.node_in(record, column)
        if node and node not in self.kinds:
            raise records.error(record, column, f"[Nodes] has no node {node}")
        return node

    def _controllers(self) -> dict[str, str]:
        signal_of: dict[str, str] = {}
        for signal, plan in self.file.sections.get("Timeplans", {}).items():
            if signal not in self.kinds:
                raise plan.error("INTID", DATA, "[Nodes] has no such node")
            for record, node in {"Node 0": signal, **{f"Node {at}": "" for at in range(1, 8)}}.items():
                node = node or self._known(plan, record, DATA)
                if self.kinds.get(node) == NodeKind.SIGNAL and signal_of.setdefault(node, signal) != signal:
                    raise plan.error(record, DATA, f"node {node} is already run by controller {signal_of[node]}")
        for node, kind in self.kinds.items():
            if kind == NodeKind.SIGNAL and node not in signal_of:
                raise self.file.records("Timeplans", node).error("Control Type", DATA, "the signal has no timing plan")
        return signal_of

    def _study_area(self, chosen: tuple[str, ...]) -> list[str]:
        """The chosen junctions, the others of their controllers, and the bends next to them."""
        junctions = [node for node, kind in self.kinds.items() if kind not in (NodeKind.EXTERNAL, NodeKind.BEND)]
        if not junctions:
            raise ScenarioError(f"{self.file.name}: [Nodes] has no junction")
        for node in chosen:
            if node not in junctions:
                raise OptionError(f"--nodes: {self.file.name} has no junction '{node}'. It has: {some(junctions, 30)}.")
        wanted = {self.signal_of.get(node, node) for node in chosen or junctions}
        inner = [node for node in junctions if self.signal_of.get(node, node) in wanted]
        seen = set(inner)
        for node in inner:
            records = self.file.records("Links", node)
            for neighbour in (self._known(records, "Up ID", column) for column in records.columns("Up ID")):
                if self.kinds.get(neighbour) == NodeKind.BEND and neighbour not in seen:
                    seen.add(neighbour)
                    inner.append(neighbour)
        return inner

    def _read_links(self, records: Records) -> Iterator[StreetLink]:
        end, starts = records.node, set[str]()
        for column in records.columns("Up ID"):
            start = self._known(records, "Up ID", column)
            if not start or (start not in self.inner and end not in self.inner):
                continue
            straight_m = abs(self.places[end] - self.places[start])
            if start in starts or not 1 <= straight_m <= _LONGEST_LINK_M:
                problem = "is named twice" if start in starts else f"lies {straight_m:,.0f} m away"
                raise records.error("Up ID", column, f"node {start} {problem}")
            starts.add(start)
            length = records.number("Distance", column, 1, _LONGEST_LINK_M / self.unit_m, straight_m / self.unit_m)
            speed_m_s = records.number("Speed", column, 1, 130) * self._unit_m_s
            curve = None
            if records.text("Curve Pt X", column) and records.text("Curve Pt Y", column):
                point = (records.number(f"Curve Pt {axis}", column, -_FARTHEST, _FARTHEST) for axis in "XY")
                curve = complex(*point) * self.unit_m
            name = "".join(filter(str.isprintable, records.text("Name", column)))
            lanes = records.whole("Lanes", column, 0, 2 * _MOST_LANES)
            yield StreetLink(start, end, column, name, length * self.unit_m, speed_m_s, curve, lanes)

    def _add_groups(self, link: StreetLink) -> None:
        if self.kinds[link.end] == NodeKind.BEND:
            records = self.file.records("Links", link.end)
            others = {records.node_in("Up ID", column) for column in records.columns("Up ID")} - {link.start, ""}
            link.groups = [LaneGroup(link.end, link.direction, "T", node, link.lanes) for node in sorted(others)[:1]]
        else:
            records = self.file.records("Lanes", link.end)
            columns = [link.direction + turn for turn in TURNS]
            if link.lanes and not any(records.text("Lanes", column) for column in columns):
                raise records.error("Lanes", link.direction + "T", "the approach has no lane group")
            given = (column for column in columns if records.text("Lanes", column) or records.text("Volume", column))
            link.groups = [self._read_group(records, link, column) for column in given]
            link.sign = (link.end not in self.signal_of) * max(
                records.whole("SignControl", column, 0, 3, 0) for column in columns
            )
        self._share_lanes(link)

    def _read_group(self, records: Records, link: StreetLink, column: str) -> LaneGroup:
        def number(record: str, least: float, most: float, default: float | None = None) -> float:
            return records.number(record, column, least, most, default)

        def phases(record: str) -> list[int]:
            return [phase for at in "1234" if (phase := records.whole(record + at, column, _UNCONTROLLED, 32, 0))]

        if not (to_node := self._known(records, "Dest Node", column)):
            raise records.error("Dest Node", column, "the value is missing")
        if (link.end, to_node) not in self.links:
            raise records.error("Dest Node", column, f"[Links] has no link from here to node {to_node}")
        group = LaneGroup(link.end, link.direction, column[2:], to_node, records.whole("Lanes", column, 0, _MOST_LANES))
        group.shared = records.whole("Shared", column, 0, 3, 0)
        group.bay_m = number("Storage", 0, 10_000, 0) * self.unit_m
        group.bay_lanes = min(group.lanes, records.whole("StLanes", column, 0, _MOST_LANES, 1)) * bool(group.bay_m)
        group.veh_h = number("Volume", 0, _MOST_VEH_H) * number("Growth", 0, 500, 100) / 100
        group.peak_hour_factor = number("PHF", 0.25, 1, 1)
        group.heavy_share = number("HeavyVehicles", 0, 100, 0) / 100
        group.pedestrians_h = number("Peds", 0, _MOST_VEH_H, 0)
        protected, permitted = phases("Phase"), phases("PermPhase")
        channel = records.whole("Right Channeled", column, 0, 4, 0)  # none, yield, free, stop, signal
        if channel in (1, 2, 3) or _UNCONTROLLED in protected + permitted:
            group.bypass = "stop" if channel == 3 else "yield"
        else:
            group.protected, group.permitted = tuple(protected), tuple(permitted)
        group.turns_on_red = "R" in group.turn and bool(records.whole("Allow RTOR", column, 0, 1, 0))
        group.detectors_m = tuple(
            (number(f"DetectPos{at}", -100, 2000) * self.unit_m, number(f"DetectSize{at}", 0, 2000) * self.unit_m)
            for at in range(1, records.whole("numDetects", column, 0, 5, 0) + 1)
            if records.text(f"DetectSize{at}", column)
        )
        if number("BusStops", 0, 1000, 0) or number("Bicycles", 0, _MOST_VEH_H, 0):
            self.note("Bus stops and bicycles are left out", group)
        return group

    def _share_lanes(self, link: StreetLink) -> None:
        """Give each movement its lanes, and drop those that have none."""
        link.groups = [group for group in link.groups if group.turn != "U" or group.lanes or group.veh_h]
        link.lanes = 0
        for group in link.groups:
            group.own_lanes = range(link.lanes, link.lanes + group.lanes)
            group.uses = list(group.own_lanes)
            link.lanes += group.lanes
        owners = {at: group for at, group in enumerate(link.groups) if group.lanes}
        for at, group in enumerate(link.groups):
            nearest = sorted(owners.keys() - {at}, key=lambda other: abs(other - at))
            sharing = [other for other in nearest if owners[other].shared & (1 if other > at else 2)]
            sharing = [other for other in sharing if not any(min(at, other) < k < max(at, other) for k in owners)]
            sharing = [other for other in sharing if abs(other - at) == 1 or (group.veh_h and not group.lanes)]
            if group.veh_h and not group.lanes and not sharing and nearest:
                self.note("These movements have traffic but no lane, and use the nearest one", group)
                sharing = nearest
            for other in sharing[:1]:
                owner = owners[other]
                group.uses = sorted([*group.uses, owner.own_lanes[0 if other > at else -1]])
                if not (group.protected or group.permitted or group.bypass):
                    phases = owner.protected + owner.permitted
                    group.protected, group.permitted = (phases, ()) if group.turn == "T" else ((), phases)
                    group.bypass = owner.bypass

    def _check_nothing_is_lost(self) -> None:
        for node in self.inner:
            records, directions = self.file.records("Lanes", node), self.file.records("Links", node).columns("Up ID")
            for column in records.columns("Volume"):
                is_read = column[:2] in directions and column[2:] in TURNS
                if not is_read and column not in ("PED", "HOLD") and records.number("Volume", column, 0, _MOST_VEH_H):
                    raise records.error("Volume", column, "the column is no movement of an approach in [Links]")

    def _drop_dead_ends(self) -> None:
        """Synchro keeps the unused direction of a one-way street, as a link without lanes."""
        for link in self.links.values():
            for group in link.groups:
                onward = self.links.get((link.end, group.to_node))
                if onward and onward.end not in self.inner and group.veh_h:
                    onward.lanes = max(onward.lanes, len(group.uses))
        self.links = {ends: link for ends, link in self.links.items() if self._keep_usable(link)}
        if not any(link.groups for link in self.links.values()):
            raise ScenarioError(f"{self.file.name}: [Lanes] has no movement with a lane, at these junctions")

    def _keep_usable(self, link: StreetLink) -> bool:
        usable: dict[str, LaneGroup] = {}
        for group in link.groups:
            onward = self.links.get((link.end, group.to_node))
            has_phase = group.protected or group.permitted or group.bypass or link.end not in self.signal_of
            if group.veh_h and group.uses and not has_phase:
                records = self.file.records("Lanes", link.end)
                raise records.error("Phase1", group.name, "the movement has traffic but no phase")
            if group.uses and onward and onward.lanes and has_phase and group.to_node not in usable:
                usable[group.to_node] = group
            elif group.veh_h:
                self.note("These movements have traffic but no lane or exit of their own, and are left out", group)
        link.groups = list(usable.values())
        return bool(link.lanes)
