"""Incidents: lanes blocked at places and times that depend on the seed alone, never on the controller."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tsc.core.errors import OptionError, unknown
from tsc.signals.signal import TOLERANCE_S, round_up
from tsc.sumo.conditions import Conditions, Incident
from tsc.sumo.network import Network, RoadLane
from tsc.sumo.period import Period
from tsc.sumo.xml import element

OBSTACLE = "tsc-incident"  # the vehicle type of what blocks a lane, and the start of its id
_OBSTACLE_M = 5.0
_SHORTEST_DRAWN_LANE_M = 30.0
_BRAKING_M = 100.0
_LONGEST_VEHICLE_M = 30.0
_NEVER_S = 1e9


class Blockage(NamedTuple):
    """An incident with nothing left to draw."""

    lane: str
    position_m: float  # of the obstacle's downstream end
    start_s: float
    end_s: float

    def __str__(self) -> str:
        return f"{self.lane} at {self.position_m:g} m from {self.start_s:.10g} to {self.end_s:.10g} s"


def draw_blockages(network: Network, period: Period, conditions: Conditions, seed: int) -> list[Blockage]:
    """Whether this raises an error does not depend on the seed."""
    blockages = []
    for at, incident in enumerate(conditions.incident):
        lanes = _lanes(incident, network, conditions)
        first_s, last_s = _starts_s(incident, period)
        for number in range(incident.count):
            rng = Random(f"incident {seed} {at} {number}")
            lane, along, when = rng.choice(lanes), rng.uniform(0.5, 1), rng.random()
            position_m = _position_m(incident, lane) or max(_OBSTACLE_M, math.floor(along * lane.length_m))
            start_s = period.begin_s + round_up(first_s + when * (last_s - first_s) - period.begin_s, period.step_s)
            end_s = round(start_s + round_up(incident.duration, period.step_s), 6)
            blockages.append(Blockage(lane.id, position_m, start_s, end_s))
    return sorted(blockages, key=lambda blockage: blockage.start_s)


def _position_m(incident: Incident, lane: RoadLane) -> float | None:
    if incident.position is None:
        return None
    return round(incident.position + lane.length_m * (incident.position <= 0), 2)


def _lanes(incident: Incident, network: Network, conditions: Conditions) -> list[RoadLane]:
    """Those that it may block."""

    def fits(lane: RoadLane) -> bool:
        position_m = _position_m(incident, lane)
        return _OBSTACLE_M <= (lane.length_m if position_m is None else position_m) <= lane.length_m

    roads = {name: lane for name, lane in network.lanes.items() if lane.function == "normal" and not lane.is_footway}
    if incident.lane is not None:
        named = [lane for lane in roads.values() if incident.lane in (lane.id, lane.edge)]
        if not named:
            raise unknown("incident lane", incident.lane, {*roads, *(lane.edge for lane in roads.values())})
        if not all(map(fits, named)):
            raise OptionError(
                f"The incident does not fit on '{incident.lane}', which is {named[0].length_m:g} m long. "
                f"It blocks the {_OBSTACLE_M:g} m before its position."
            )
        return named
    signals = conditions.signals or network.signalled.keys() - network.rail_signals.keys()
    entering = sorted({way.source for signal in signals for way in network.signalled.get(signal, ())} & roads.keys())
    lanes = [roads[name] for name in entering]
    if lanes := [lane for lane in lanes if lane.takes_cars and lane.length_m >= _SHORTEST_DRAWN_LANE_M and fits(lane)]:
        return lanes
    raise OptionError("No lane into a signal is long enough for the incident. Name one, as in --incident lane=ID.")


def _starts_s(incident: Incident, period: Period) -> tuple[float, float]:
    """The earliest and the latest. One that is drawn lies wholly in the counted period, if that is long enough."""
    if incident.start is None:
        if period.end_s is None:
            raise OptionError("The scenario has no end, so give --end or the incident's start")
        return period.counted_from_s, max(period.counted_from_s, period.end_s - incident.duration)
    if not period.begin_s <= incident.start < (period.end_s or math.inf):
        until = f" and ends at {period.end_s:.10g} s" if period.end_s else ""
        raise OptionError(
            f"The incident starts at {incident.start:.10g} s, but the run begins at {period.begin_s:.10g} s{until}"
        )
    return incident.start, incident.start


@dataclass(eq=False)
class _Obstacle:
    id: str
    blockage: Blockage
    has_begun: bool = False
    is_placed: bool = False


class Obstacles:
    """From an incident's start, each driver who can stop before it does. It is placed once the others have passed.

    SUMO's own insertion would wait for a gap in the traffic, which comes at another time under each controller.
    """

    def __init__(self, blockages: list[Blockage], network: Network, step_s: float) -> None:
        self._to_come = [_Obstacle(f"{OBSTACLE}-{at}", blockage) for at, blockage in enumerate(blockages)]
        self._network, self._step_s = network, step_s
        self._held: dict[str, float] = {}  # the speed of each driver who is stopping for one not yet placed
        self.next_event_s = min((blockage.start_s for blockage in blockages), default=math.inf)

    def elements(self) -> Iterator[Element]:
        """With no spread of speeds, it takes none of the random numbers that shape the other vehicles."""
        if self._to_come:
            looks = {"length": _OBSTACLE_M, "minGap": 0, "color": "orange"}
            yield element("vType", [], id=OBSTACLE, vClass="ignoring", speedDev=0, sigma=0, **looks)

    def attend(self, api: Any, now_s: float) -> None:
        """Call it at each `next_event_s`."""
        was_held, self._held, events_s = self._held, {}, []
        for obstacle in list(self._to_come):
            blockage = obstacle.blockage
            if now_s < blockage.start_s - TOLERANCE_S:
                events_s.append(blockage.start_s)
            elif now_s < blockage.end_s - TOLERANCE_S:
                if not obstacle.is_placed:
                    self._block(api, obstacle)
                events_s.append(blockage.end_s if obstacle.is_placed else round(now_s + self._step_s, 6))
            else:
                self._to_come.remove(obstacle)
                if obstacle.id in api.vehicle.getLoadedIDList():  # a scenario can have collisions remove vehicles
                    api.vehicle.remove(obstacle.id)
        for name in (was_held.keys() - self._held.keys()).intersection(api.vehicle.getIDList()):
            api.vehicle.setSpeed(name, -1)
        for name, speed_m_s in self._held.items():
            api.vehicle.setSpeed(name, speed_m_s)
        self.next_event_s = min(events_s, default=math.inf)

    def _block(self, api: Any, obstacle: _Obstacle) -> None:
        vehicle, (lane, position_m, *_) = api.vehicle, obstacle.blockage
        edge = self._network.lanes[lane].edge
        if not obstacle.has_begun:  # now, since making a vehicle can draw random numbers
            api.route.add(obstacle.id, [edge])
            vehicle.add(obstacle.id, obstacle.id, OBSTACLE, depart=f"{_NEVER_S:.0f}")
            obstacle.has_begun = True
        safe_m_s, is_clear = {}, True
        for road, start_m in self._lanes_around(lane, position_m):
            for name in api.lane.getLastStepVehicleIDs(road):
                front_m, speed_m_s = start_m + vehicle.getLanePosition(name), vehicle.getSpeed(name)
                if front_m - vehicle.getLength(name) >= position_m or edge not in vehicle.getRoute(name):
                    continue
                gap_m, braking = position_m - _OBSTACLE_M - front_m - vehicle.getMinGap(name), vehicle.getDecel(name)
                stopping_m_s = vehicle.getFollowSpeed(name, speed_m_s, max(gap_m, 0), 0, braking)
                if gap_m >= 0 and stopping_m_s >= speed_m_s - braking * self._step_s:
                    safe_m_s[name] = min(max(stopping_m_s, 0), self._held.get(name, math.inf))
                else:
                    is_clear = False
        if is_clear:
            vehicle.moveTo(obstacle.id, lane, position_m)
            vehicle.setStop(obstacle.id, edge, position_m, int(lane.rpartition("_")[2]), _NEVER_S)
            obstacle.is_placed = True
        else:
            self._held |= safe_m_s

    def _lanes_around(self, lane: str, position_m: float) -> Iterable[tuple[str, float]]:
        """Each with its start, in metres from that of `lane`. Beyond its end, a vehicle's tail can reach back."""
        start_m, unseen = {lane: 0.0}, [lane]
        while unseen:
            road = unseen.pop()
            for way in self._network.entering.get(road, ()) if position_m - start_m[road] < _BRAKING_M else ():
                if way.source not in start_m:
                    start_m[way.source] = start_m[road] - self._network.lanes[way.source].length_m
                    unseen.append(way.source)
        beyond = [(lane, 0.0)]
        for road, at_m in beyond:  # which grows
            if (end_m := at_m + self._network.lanes[road].length_m) < position_m + _LONGEST_VEHICLE_M:
                beyond += [(way.next_lane, end_m) for way in self._network.leaving.get(road, ())]
        return (dict(beyond) | start_m).items()
