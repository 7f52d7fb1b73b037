"""Measure the demand at the signals: each movement's flow, and the platoons from one signal to the next."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
import numpy as np

from tsc.controllers.classical.lookahead import Lookahead
from tsc.controllers.interface import Controller
from tsc.core.arrays import Floats, Ints, Row, sum_by
from tsc.experiments.episode import run_episode
from tsc.sensing.departures import DepartureCounter
from tsc.sensing.observation import Observation
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.study_area import read_study_area

_APART_S = 5.0  # stop lines of one signal that are nearer than this are one place
_PULLING_AWAY_S = 1.0  # what accelerating adds to the time at the speed limit


class Platoon(NamedTuple):
    """The vehicles that make one turn, and then another at the next signal. A turn is named by its first movement."""

    source: int
    target: int
    veh_h: float
    travel_s: float  # from stop line to stop line, when the second is green


@dataclass(frozen=True)
class Flows:
    veh_h: Floats  # [M]
    turn: Ints  # [M]: the turn that each movement is part of
    platoons: tuple[Platoon, ...]
    hours: float
    vehicle_hours: float  # of all trips, which is what a simulation's time depends on
    inner: tuple[Platoon, ...] = ()  # between two junctions that one signal runs


class _FlowMeter(Controller):
    """Counts under adaptive control, since a poor plan holds back the very traffic that it should serve."""

    def reset(self) -> None:
        layout = self.layout
        self._controller = Lookahead()
        self._controller.start(layout, 0)
        approach = layout.lane_approach[layout.movement_lane]
        self._counter = DepartureCounter(layout, approach)
        first: dict[tuple[int, str], int] = {}
        self._turn = [
            first.setdefault((approach[at], movement.exit_lane.rpartition("_")[0]), at)
            for at, movement in enumerate(layout.movements)
        ]
        self._last_passed: dict[str, tuple[int, float]] = {}  # vehicle -> movement, and when
        self._waiting: Floats = np.zeros(len(layout.movements))
        self._travels_s: dict[tuple[int, int], list[float]] = defaultdict(list)

    def act(self, observation: Observation) -> Ints:
        traffic = observation.traffic
        for name, movement in self._counter.count(observation).items():
            self._last_passed[name] = movement, observation.time_s - self.layout.interval_s / 2
        for row, (name, movement) in enumerate(zip(traffic.ids, traffic.movement.tolist(), strict=True)):
            if name in self._last_passed:
                source, passed_s = self._last_passed.pop(name)
                arrives_s = observation.time_s + traffic.distance_m[row] / traffic.limit_m_s[row] + _PULLING_AWAY_S
                self._travels_s[self._turn[source], self._turn[movement]].append(arrives_s - passed_s)
        self._waiting = sum_by(traffic.movement, None, len(self._waiting)) + traffic.backlog
        return self._controller.act(observation)

    def flows(self, summary: Row) -> Flows:
        hours = max(1.0, summary["end_s"] - summary["begin_s"]) / 3600
        vehicle_hours = summary["vehicles"] * summary.get("mean_travel_time_s", 0) / 3600
        signal = self.layout.movement_signal
        found = [
            Platoon(source, target, len(times_s) / hours, float(np.median(times_s)))
            for (source, target), times_s in sorted(self._travels_s.items())
        ]
        platoons = tuple(one for one in found if signal[one.source] != signal[one.target])
        inner = tuple(one for one in found if signal[one.source] == signal[one.target] and one.travel_s >= _APART_S)
        veh_h = (self._counter.departed + self._waiting) / hours
        return Flows(veh_h, np.array(self._turn), platoons, hours, vehicle_hours, inner)


def measure_flows(scenario: Scenario, conditions: Conditions, seed: int) -> Flows:
    """One run, in this process."""
    conditions = msgspec.structs.replace(conditions, phase_order="cyclic")
    counter = _FlowMeter()
    summary = run_episode(read_study_area(scenario, conditions), counter, conditions, seed).summary
    return counter.flows(summary)
