"""Fixed-time plans for given stages and volumes: clearances, one common cycle, splits and offsets."""

import math
from collections.abc import Mapping
from functools import partial
from xml.etree.ElementTree import Element

import numpy as np

from tsc.core.arrays import Floats
from tsc.core.errors import OptionError, ScenarioError
from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.generate.lane_loads import service_rates
from tsc.scenarios.roads import Movement, RoadMap
from tsc.scenarios.sumo_files import element, netconvert
from tsc.signals.capacity import allocate_green, degree_of_saturation, saturation_cost
from tsc.signals.signal import MIN_YELLOW_S, WALK_SPEED_M_S, yellow_for_speed
from tsc.sumo.xml import as_xml

_MIN_GREEN_S = 6
_RATED_CYCLE_S = 90  # capacity is that of a cycle this long
_CYCLES_S = range(50, 121, 10)
_TARGET_SATURATION = 0.8

Interval = tuple[str, int]  # a state and its duration


class SignalPlan:
    """One signal's stages and the changes between them, to be timed for a cycle."""

    def __init__(
        self,
        road_map: RoadMap,
        signal: str,
        stages: list[str],
        volumes: Mapping[Movement, float],
        traffic: TrafficOptions,
    ) -> None:
        self.replaced, self.stages = road_map.programs[signal], stages
        links = road_map.links[signal]
        approaches = [road_map.roads[link.movement[0]] for link in links if link.movement[0] in road_map.roads]
        fastest = max(approaches, key=lambda road: road.speed)
        # A green wave runs east and north, at a little under the speed limit.
        self.wave_s = (fastest.shape[-1].real + fastest.shape[-1].imag) / (0.9 * fastest.speed)
        yellow_s = traffic.yellow_s or int(yellow_for_speed(fastest.speed))
        crossings_m = {link.index: link.length_m for link in links if link.crossed}
        self.clearances: list[list[Interval]] = []
        self.walk_ends: list[Interval] = []
        for stage, following in zip(stages, stages[1:] + stages[:1], strict=True):
            ending = [index for index in crossings_m if stage[index] == "G" and following[index] != "G"]
            walk_end = "".join("r" if index in ending else letter for index, letter in enumerate(stage))
            clearance = _clearance(walk_end, following, yellow_s, traffic.all_red_s)
            walk_s = math.ceil(max((crossings_m[index] for index in ending), default=0) / WALK_SPEED_M_S)
            self.clearances.append(clearance)
            self.walk_ends.append((walk_end, max(0, walk_s - _duration_s(clearance))))
        self.shortest_s = np.array([_MIN_GREEN_S + walk_s for _, walk_s in self.walk_ends])
        self.shortest_cycle_s = sum(map(_duration_s, self.clearances)) + int(self.shortest_s.sum())
        self.rates = service_rates(road_map.roads, links, stages, volumes, traffic)

    def greens_s(self, cycle_s: int) -> Floats:
        return allocate_green(self.shortest_s, 1, cycle_s - self.shortest_cycle_s, partial(saturation_cost, self.rates))

    def saturation(self, cycle_s: int) -> float:
        if cycle_s < self.shortest_cycle_s:
            return math.inf
        return degree_of_saturation(self.rates, self.greens_s(cycle_s), cycle_s)

    def rated_saturation(self) -> float:
        return self.saturation(max(_RATED_CYCLE_S, self.shortest_cycle_s + 30))

    def program(self, cycle_s: int) -> Element:
        phases: list[Interval] = []
        timed = zip(self.stages, self.greens_s(cycle_s), self.walk_ends, self.clearances, strict=True)
        for stage, green_s, walk_end, clearance in timed:
            phases += [(stage, int(green_s) - walk_end[1]), walk_end, *clearance]
        children = [element("phase", duration=seconds, state=state) for state, seconds in phases if seconds]
        offset_s = round(self.wave_s) % cycle_s
        names = {"id": self.replaced.signal, "programID": self.replaced.name}
        return element("tlLogic", children, **names, type="static", offset=offset_s)


def plan_signals(
    road_map: RoadMap, stages: Mapping[str, list[str]], volumes: Mapping[Movement, float], traffic: TrafficOptions
) -> list[SignalPlan]:
    """A plan for each signal that has greens to choose between."""
    if 0 < traffic.yellow_s < MIN_YELLOW_S:
        raise OptionError(f"A yellow of {traffic.yellow_s} s is too short to stop in. Give 3 s or more.")
    timed = {signal: greens for signal, greens in stages.items() if len(greens) > 1}
    if not timed:
        raise ScenarioError("The network has no signal with two or more greens to time")
    return [SignalPlan(road_map, signal, greens, volumes, traffic) for signal, greens in timed.items()]


def with_plans(network: bytes, plans: list[SignalPlan], scale: float = 1) -> bytes:
    """The network on the shortest cycle that leaves every signal room at `scale` times the volumes."""
    longest_s = max(_CYCLES_S[-1], *(plan.shortest_cycle_s + 30 for plan in plans))
    ample = (
        cycle_s
        for cycle_s in _CYCLES_S
        if all(plan.saturation(cycle_s) * scale <= _TARGET_SATURATION for plan in plans)
    )
    cycle_s = next(ample, longest_s)
    programs = element("tlLogics", [plan.program(cycle_s) for plan in plans])
    # netconvert works out right of way afresh for the new programs.
    return netconvert({"sumo-net-file": network, "tllogic-files": as_xml(programs)})


def _duration_s(phases: list[Interval]) -> int:
    return sum(seconds for _, seconds in phases)


def _clearance(state: str, following: str, yellow_s: int, all_red_s: int) -> list[Interval]:
    """Yellow, then red, for each link that loses its green or its right of way."""
    losing = [now in "Gg" and then not in ("G", now) for now, then in zip(state, following, strict=True)]
    if not any(losing):
        return []
    yellow, red = ("".join(shown if loses else now for now, loses in zip(state, losing, strict=True)) for shown in "yr")
    return [(yellow, yellow_s), (red, all_red_s)]
