"""One episode of an environment, in the process where SUMO runs."""

from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from tsc.core import plugins
from tsc.core.arrays import Floats, Row
from tsc.core.seeds import seeded_globals
from tsc.envs.encoding import View, view_of
from tsc.execution.workers import ask_caller
from tsc.experiments.remote import with_layout
from tsc.sensing.features import LaneFeatures, lane_features
from tsc.sensing.observation import Observation
from tsc.sensing.rewards import Reward, find_reward
from tsc.sumo.conditions import Conditions
from tsc.sumo.engine import lost_connection_explained
from tsc.sumo.geometry import Scene
from tsc.sumo.simulation import EpisodeOptions, Simulation
from tsc.sumo.study_area import StudyArea


@dataclass(frozen=True)
class Task:
    """All that defines an environment. A reward or features that are None are worked out by the caller."""

    area: StudyArea
    conditions: Conditions
    reward: str | Reward | None
    features: str | LaneFeatures | None
    gui: bool
    with_scenes: bool
    with_measures: bool


class Step(NamedTuple):
    view: View
    reward: list[float]  # [S]
    time_s: float
    measures: dict[str, Row]  # as `LaneTotals` gives them, if they were asked for
    scene: Scene | None
    terminated: bool = False
    summary: Row | None = None  # at the end

    @property
    def truncated(self) -> bool:
        return self.summary is not None and not self.terminated


def play(task: Task, seed: int) -> tuple[Any, ...] | None:
    """Ask the caller for the greens of each step, until it answers None. The last step is the result.

    A step travels as a tuple of the fields of `Step`. A bare observation asks the caller for its reward per second.
    """

    def callers_reward(truth: Observation) -> Floats:
        return np.array(ask_caller(with_layout(truth, None)))

    with seeded_globals(seed), plugins.blaming_user_code(), lost_connection_explained(), ExitStack() as stack:
        features = None if task.features is None else lane_features(task.features)
        reward = callers_reward if task.reward is None else find_reward(task.reward)
        program = "sumo-gui" if task.gui else None
        options = EpisodeOptions(reward=reward, lane_totals=task.with_measures, program=program)
        simulation = stack.enter_context(Simulation(task.area, task.conditions, seed, options))
        step = _step(simulation, features, task)
        while (wanted := ask_caller(step)) is not None:
            simulation.step(np.array(wanted))
            step = _step(simulation, features, task)
            if simulation.done:
                summary = simulation.finish().summary
                # Only an empty network is an end. Were a gridlock one, causing it would stop the costs.
                emptied = simulation.end_s is None and not summary["unfinished"] + summary["undeparted"]
                measured = {name: value for name, value in summary.items() if value is not None}
                return *step, emptied and not summary["gridlock"], measured
    return None


def _step(simulation: Simulation, features: LaneFeatures | None, task: Task) -> tuple[Any, ...]:
    """A view's arrays go as bytes, since pickling them would cost a tenth of a step."""
    observation = simulation.observe()
    assert observation.reward is not None
    seen: Any = (
        with_layout(observation, None)
        if features is None
        else [(array.shape, array.dtype.str, bytearray(array.tobytes())) for array in view_of(observation, features)]
    )
    totals = simulation.lane_totals if task.with_measures else None
    measures, scene = (
        totals.measures(observation.time_s) if totals else {},
        simulation.scene() if task.with_scenes else None,
    )
    return seen, observation.reward.tolist(), observation.time_s, measures, scene
