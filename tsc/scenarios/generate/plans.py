"""Fixed-time plans for given stages and volumes: clearances, one common cycle, splits and offsets."""

import math
from collections.abc import Mapping
from functools import partial
from xml.etree.ElementTree import Element, fromstring

import numpy as np

from tsc.core.arrays import Floats
from tsc.core.errors import OptionError, ScenarioError
from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.generate.lane_loads import service_rates
from tsc.scenarios.roads import Link, Movement, RoadMap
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
            if traffic.early_cut_off_s and (rest := _without_one_approach(walk_end, following, links)) != walk_end:
                clearance = _clearance(walk_end, rest, yellow_s, traffic.early_cut_off_s)
                clearance += _clearance(rest, following, yellow_s, traffic.all_red_s)
            walk_s = math.ceil(max((crossings_m[index] for index in ending), default=0) / WALK_SPEED_M_S)
            self.clearances.append(clearance)
            self.walk_ends.append((walk_end, max(0, walk_s - _duration_s(clearance))))
        self.states_minimums = traffic.min_green_s > 0
        through = [link.index for link in links if link.turn == "s" and not link.crossed]
        self._min_greens_s = [
            max(_MIN_GREEN_S, traffic.min_green_s * any(stage[index] == "G" for index in through)) for stage in stages
        ]
        self.shortest_s = np.add(self._min_greens_s, [walk_s for _, walk_s in self.walk_ends])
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
        phases = []
        for at, green_s in enumerate(self.greens_s(cycle_s)):
            planned_s = int(green_s) - self.walk_ends[at][1]
            limits = {"minDur": self._min_greens_s[at], "maxDur": cycle_s} if self.states_minimums else {}
            phases.append(element("phase", (), duration=planned_s, state=self.stages[at], **limits))
            change = self.walk_ends[at], *self.clearances[at]
            phases += [element("phase", duration=seconds, state=state) for state, seconds in change if seconds]
        offset_s = round(self.wave_s) % cycle_s
        names = {"id": self.replaced.signal, "programID": self.replaced.name}
        return element("tlLogic", phases, **names, type="static", offset=offset_s)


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
    programs = {plan.replaced.signal: plan.program(cycle_s) for plan in plans}
    # netconvert works out right of way afresh for the new programs.
    built = netconvert({"sumo-net-file": network, "tllogic-files": as_xml(element("tlLogics", programs.values()))})
    if not any(plan.states_minimums for plan in plans):
        return built
    root = fromstring(built)
    for logic in root.iterfind("tlLogic"):  # netconvert drops the minimum greens of a fixed-time program
        logic[:] = programs.get(logic.attrib["id"], logic)[:]
    return as_xml(root)


def _duration_s(phases: list[Interval]) -> int:
    return sum(seconds for _, seconds in phases)


def _without_one_approach(state: str, following: str, links: list[Link]) -> str:
    """Close the first approach that can end before the others. One with a turn that yields would be a yellow trap."""
    green = [link for link in links if state[link.index] in "Gg" and not link.crossed]
    ending = {link.movement[0] for link in green if following[link.index] not in "Gg"}
    yielding = {link.movement[0] for link in green if state[link.index] == "g"}
    if len(ending) < 2 or not ending - yielding:
        return state
    first = min(ending - yielding)
    closed = {link.index for link in green if link.movement[0] == first and following[link.index] not in "Gg"}
    return "".join("r" if index in closed else letter for index, letter in enumerate(state))


def _clearance(state: str, following: str, yellow_s: int, all_red_s: int) -> list[Interval]:
    """Yellow, then red, for each link that loses its green or its right of way."""
    losing = [now in "Gg" and then not in ("G", now) for now, then in zip(state, following, strict=True)]
    if not any(losing):
        return []
    yellow, red = ("".join(shown if loses else now for now, loses in zip(state, losing, strict=True)) for shown in "yr")
    return [(yellow, yellow_s), (red, all_red_s)]
