"""The part of an environment that lives where SUMO does: one `Simulation`, a decision at a time."""

from contextlib import nullcontext
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tsc.core import plugins
from tsc.core.arrays import Ints
from tsc.core.conditions import Conditions
from tsc.core.features import LaneFeatures, lane_features
from tsc.core.rewards import Reward, find_reward
from tsc.core.tables import Row
from tsc.envs.encoding import View, view_of
from tsc.experiments.workers import Worker
from tsc.sumo.engine import lost_connection_explained
from tsc.sumo.scenario import Scenario
from tsc.sumo.simulation import Extras, Simulation
from tsc.sumo.site import read_site


@dataclass(frozen=True)
class Task:
    """All that defines an environment."""

    scenario: Scenario
    conditions: Conditions
    reward: str | Reward
    features: str | LaneFeatures
    gui: bool
    isolated: bool


class Step(NamedTuple):
    view: View
    reward: list[float]  # [S]
    time_s: float
    terminated: bool = False
    summary: Row | None = None  # at the end

    @property
    def truncated(self) -> bool:
        return self.summary is not None and not self.terminated


class Stepper:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._site = read_site(task.scenario, task.conditions)
        self._features = lane_features(task.features)
        self._reward = find_reward(task.reward)
        self._simulation: Simulation | None = None

    def close(self) -> None:
        if self._simulation:
            self._simulation.close()
        self._simulation = None

    def reset(self, seed: int) -> Step:
        self.close()
        extras = Extras(program="sumo-gui" if self._task.gui else None)
        self._simulation = simulation = Simulation(self._site, self._task.conditions, seed, extras)
        with plugins.blaming_user_code():
            return Step(view_of(simulation.observe(), self._features), [], simulation.time_s)

    def step(self, wanted: Ints) -> Step:
        with plugins.blaming_user_code(), lost_connection_explained() if self._task.gui else nullcontext():
            return self._step(wanted)

    def _step(self, wanted: Ints) -> Step:
        simulation = self._simulation
        assert simulation
        from_s = simulation.time_s
        simulation.step(wanted)
        # Sensing is most of a step's cost, so the reward is read when the observation is, and not at every tick.
        reward = self._reward(simulation.observe_truly()) * (simulation.time_s - from_s)
        step = Step(view_of(simulation.observe(), self._features), reward.tolist(), simulation.time_s)
        if not simulation.done:
            return step
        summary = simulation.finish().summary
        # Only an empty network is an end. Were a gridlock one, causing it would stop the costs.
        emptied = simulation.end_s is None and not summary["unfinished"] + summary["undeparted"]
        measured = {name: value for name, value in summary.items() if value is not None}
        return step._replace(terminated=emptied and not summary["gridlock"], summary=measured)


_served: Stepper  # in a worker, which serves one environment


def _begin(task: Task) -> None:
    global _served
    _served = Stepper(task)


def _reset(seed: int) -> Step:
    return _served.reset(seed)


def _step(wanted: list[int]) -> Step:
    return _served.step(np.array(wanted))


class RemoteStepper:
    """A `Stepper` in a process of its own."""

    def __init__(self, task: Task) -> None:
        self._task: Task | None = task
        self._worker = Worker()

    def close(self) -> None:
        self._worker.close()

    def reset(self, seed: int) -> Step:
        if self._task:
            self._worker.call(_begin, self._task)
            self._task = None
        return self._worker.call(_reset, seed)

    def step(self, wanted: Ints) -> Step:
        return self._worker.call(_step, wanted.tolist())
