"""Place a presence zone and an advance loop on each lane, and read them from SUMO's induction loops."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tsc.core.errors import ScenarioError
from tsc.sensing.model import Actuations, JunctionPath, LaneDetectors
from tsc.sensing.placement import BEHIND_ZONE_M, ENTRY_M, ZONE_M, advance_distance_m
from tsc.signals.layout import SENSOR_RANGE_M, VEHICLE_SPACING_M
from tsc.sumo.conditions import LEAST_ZONE_M, Conditions
from tsc.sumo.network import Connection, Network
from tsc.sumo.study_area import StudyArea, approach_road
from tsc.sumo.xml import element

_LOOP_M = 1.8
_AT_THE_LINE_M = 10.0  # a scenario's detector that ends this near the line is a presence zone
# SUMO's long loop misses a vehicle that changes lane or starts inside it. Shorter ones from here to the line find it.
_INNER_LOOPS_M = (6.0, 1.5)
_PERIOD_S = 300.0  # SUMO keeps a loop's vehicles for this long, and counts them one by one
_LOOP_TAGS, _AREA_TAGS = ("inductionLoop", "e1Detector"), ("laneAreaDetector", "e2Detector")


class _Loop(NamedTuple):
    lane: str
    start_m: float
    length_m: float

    @property
    def id(self) -> str:
        return f"tsc-{self.lane}-{self.start_m:g}-{self.length_m:g}"


class Detectors:
    """Give SUMO the `elements`, `connect` to it, then `read` at least every few seconds."""

    def __init__(self, area: StudyArea, conditions: Conditions, begin_s: float) -> None:
        network, layout = area.network, area.layout
        rules = [conditions.detector_rules(signal.id) for signal in layout.signals]
        own = _scenario_detectors(area) if any(rule.detectors == "scenario" for rule in rules) else {}
        self.placed: list[LaneDetectors] = []
        self.paths = [_path(network, way) for way in area.connections]
        self._loops: dict[_Loop, None] = {}
        self._zones: list[list[str]] = []
        advance_loops: dict[_Loop, int] = {}
        for index, lane in enumerate(layout.lanes):
            rule, zone_m, advance_m = rules[lane.signal], 0.0, 0.0
            if not lane.is_crossing:
                by_rule = (_zone_by_rule_m(area, index), advance_distance_m(lane.speed_m_s))
                zone_m, advance_m = (
                    _nearest_and_farthest(network, lane.id, own) if rule.detectors == "scenario" else by_rule
                )
                zone_m = min(rule.zone_length or zone_m, conditions.sensor_range)
                advance_m = advance_m if rule.advance_distance is None else rule.advance_distance
            zone = dict(_zone_loops(network, lane.id, zone_m))
            zone_m = max(zone.values(), default=0.0)
            advance, advance_m = _advance_loop(network, lane.id, min(advance_m, conditions.sensor_range), zone_m)
            number = advance_loops.setdefault(advance, len(advance_loops)) if advance else None
            self.placed.append(LaneDetectors(zone_m, advance_m, number))
            self._zones.append([loop.id for loop in zone])
            self._loops |= dict.fromkeys(zone)
        self._loops |= dict.fromkeys(advance_loops)
        self._advance = [loop.id for loop in advance_loops]
        self._counted = [0] * len(advance_loops)
        self._period_s = math.ceil(_PERIOD_S / layout.step_s) * layout.step_s
        self._read_s, self._period_ends_s = begin_s, round(begin_s + self._period_s, 6)

    @property
    def loop_ids(self) -> list[str]:
        return [loop.id for loop in self._loops]

    def loops_of(self, lane: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The ids of the loops that make up a lane's presence zone, and of its advance loop if it has one."""
        *_, advance = self.placed[lane]
        return tuple(self._zones[lane]), () if advance is None else (self._advance[advance],)

    def elements(self) -> list[Element]:
        shared: dict[str, Any] = {"period": self._period_s, "file": "NUL", "friendlyPos": "true"}
        return [
            element("inductionLoop", id=loop.id, lane=loop.lane, pos=loop.start_m, length=loop.length_m, **shared)
            for loop in self._loops
        ]

    def connect(self, api: Any) -> None:
        self._api = loops = api.inductionloop
        compiled = getattr(api, "_libsumo", None)  # half the cost of each call
        self._gap_of = compiled.inductionloop_getTimeSinceDetection if compiled else loops.getTimeSinceDetection

    def read(self, now_s: float) -> Actuations:
        loops, gap_of, elapsed_s, counted = self._api, self._gap_of, now_s - self._read_s, self._counted
        zone_gap_s = [min(map(gap_of, zone)) if zone else math.inf for zone in self._zones]
        advance_gap_s = list(map(gap_of, self._advance))
        pulses = [0] * len(counted)
        new_period = now_s >= self._period_ends_s
        for at, loop in enumerate(self._advance):
            if advance_gap_s[at] <= elapsed_s or new_period:
                count = loops.getIntervalVehicleNumber(loop)
                before = loops.getLastIntervalVehicleNumber(loop) if new_period else 0
                pulses[at], counted[at] = max(0, before + count - counted[at]), count
        self._read_s, self._period_ends_s = now_s, round(self._period_ends_s + self._period_s * new_period, 6)
        return Actuations(zone_gap_s, advance_gap_s, pulses)


def _path(network: Network, way: Connection) -> JunctionPath:
    inside = [network.lanes[via] for via in network.inside(way)]
    speed_m_s = min(lane.speed_m_s for lane in (*inside, network.lanes[way.source]))
    return JunctionPath(sum(lane.length_m for lane in inside), max(speed_m_s, 1.0))


def _zone_by_rule_m(area: StudyArea, lane: int) -> float:
    """A NEMA program's passage times are meant for the zones that it names."""
    layout = area.layout
    program = area.programs[layout.signals[layout.lanes[lane].signal].id]
    if program.kind != "NEMA":
        return ZONE_M
    turns_left = all(
        movement.turn in "lLt"
        for movement in layout.movements[layout.movements_of(layout.lanes[lane].signal)]
        if movement.lane == lane
    )
    given = program.logic.find(f"param[@key='detector-length{'-leftTurnLane' * turns_left}']")
    try:
        return ZONE_M if given is None else min(max(LEAST_ZONE_M, float(given.get("value", ""))), SENSOR_RANGE_M)
    except ValueError as error:
        raise ScenarioError(
            f"Program '{program.name}' of signal '{program.signal}' has a bad length: {error}"
        ) from None


def _zone_loops(network: Network, lane: str, zone_m: float) -> Iterator[tuple[_Loop, float]]:
    """The loops of a zone, each with the metres from its start to the line.

    Where the lane is shorter than the zone, the zone runs on straight behind it, as far as the signal before.
    Within a car's length of the line it covers every way in, since the first in line may wait on any.
    """
    roads = {road: before_m for road, before_m in approach_road(network, lane) if before_m < zone_m}
    near = list(roads.items())
    for road, before_m in near:  # which grows
        behind_m = before_m + network.lanes[road].length_m
        for way in network.entering.get(road, ()) if behind_m < min(zone_m, VEHICLE_SPACING_M) else ():
            if not way.signal and way.source not in roads and not network.lanes[way.source].is_footway:
                roads[way.source] = behind_m
                near.append((way.source, behind_m))
    for road, before_m in roads.items():
        length_m = network.lanes[road].length_m
        for from_m in (zone_m, *_INNER_LOOPS_M):
            if before_m < from_m <= zone_m:
                covered_m = round(min(from_m - before_m, length_m), 2)
                yield _Loop(road, round(length_m - covered_m, 2), covered_m), before_m + covered_m


def _advance_loop(network: Network, lane: str, advance_m: float, zone_m: float) -> tuple[_Loop | None, float]:
    """At `advance_m` on the road straight behind the line, or as far back as it goes. None if it is too short."""
    roads = [(network.lanes[road], before_m) for road, before_m in approach_road(network, lane) if before_m < advance_m]
    roads = [(road, before_m) for road, before_m in roads if road.function != "internal"]
    if roads:
        road, before_m = roads[-1]
        start_m = round(max(before_m + road.length_m - advance_m, min(ENTRY_M, road.length_m / 2)), 2)
        if (advance_m := before_m + road.length_m - start_m) >= zone_m + BEHIND_ZONE_M:
            return _Loop(road.id, start_m, min(_LOOP_M, road.length_m - start_m)), advance_m
    return None, math.nan


def _scenario_detectors(area: StudyArea) -> dict[str, list[tuple[float, float]]]:
    """By the lane on which each ends: the metres from its two ends to the end of that lane."""
    found: dict[str, list[tuple[float, float]]] = {}
    for detector in area.scenario.read("additional-files"):
        if detector.tag not in (*_LOOP_TAGS, *_AREA_TAGS):
            continue
        given = detector.attrib
        try:
            lanes = [area.network.lanes[lane] for lane in (given.get("lanes") or given["lane"]).split()]
            start_m, end_m = (
                (float(given[name]) + lane.length_m * (float(given[name]) < 0)) if name in given else None
                for name, lane in (("pos", lanes[0]), ("endPos", lanes[-1]))
            )
            length_m = float(given["length"]) if "length" in given else None
        except (KeyError, ValueError) as error:
            raise ScenarioError(f"Detector '{given.get('id')}' lacks, or has a bad, {error}") from None
        total_m = sum(lane.length_m for lane in lanes)
        near_m = lanes[-1].length_m - (lanes[-1].length_m if end_m is None else end_m)
        far_m = near_m + (length_m or total_m) if start_m is None else total_m - start_m
        if start_m is not None and end_m is None and (length_m or detector.tag in _LOOP_TAGS):
            near_m = far_m - (length_m or 0.0)
        found.setdefault(lanes[-1].id, []).append((max(0.0, near_m), max(0.0, far_m)))
    return found


def _nearest_and_farthest(
    network: Network, lane: str, own: dict[str, list[tuple[float, float]]]
) -> tuple[float, float]:
    """The length of the zone and the distance of the advance loop that a scenario gives a lane. 0 for none."""
    behind = [
        (before_m + near_m, before_m + far_m)
        for road, before_m in approach_road(network, lane)
        for near_m, far_m in own.get(road, ())
    ]
    zones = [max(far_m, LEAST_ZONE_M) for near_m, far_m in behind if near_m <= _AT_THE_LINE_M]
    advance = [far_m for near_m, far_m in behind if near_m > _AT_THE_LINE_M and far_m <= SENSOR_RANGE_M]
    return max(zones, default=0.0), max(advance, default=0.0)
