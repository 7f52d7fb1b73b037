"""What the learners that are built on Q-learning share: one Q-learner, or one for each level of a hierarchy."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import numpy as np

from tsc.controllers.learner import Learner
from tsc.core.arrays import Arrays
from tsc.rl.networks import Scorer, named, part
from tsc.rl.options import TrainingProgress
from tsc.rl.rollout import Rollout


class LevelLearner(Protocol):
    @property
    def weights(self) -> Arrays: ...

    def learn(
        self, rollouts: list[Rollout | None], training: TrainingProgress, rng: np.random.Generator
    ) -> dict[str, float]: ...

    def state(self) -> Arrays: ...

    def restore(self, state: Arrays) -> None: ...


class ValueBased(Learner):
    """`begin_training` must set `_q`."""

    senses = "on-choice"
    off_policy = True
    _q: "LevelLearner | Levels"

    def _update(self, experiences: list[Any]) -> dict[str, float]:
        measured = self._q.learn(experiences, self.lesson, self.rng)
        self.weights = self._q.weights
        return measured

    def state(self) -> Arrays:
        return self._q.state()

    def restore(self, state: Arrays) -> None:
        self._q.restore(state)


def _joined(by_level: Mapping[str, Arrays]) -> Arrays:
    return {name: array for level, arrays in by_level.items() for name, array in named(level, arrays).items()}


def initial_levels(networks: Mapping[str, Scorer], rng: np.random.Generator) -> Arrays:
    return _joined({level: network.initial(rng) for level, network in networks.items()})


class Levels(dict[str, LevelLearner]):
    """Each level learns from the attribute of its own name in an episode's experience."""

    @property
    def weights(self) -> Arrays:
        return _joined({level: learner.weights for level, learner in self.items()})

    def learn(
        self, experiences: Sequence[Any], training: TrainingProgress, rng: np.random.Generator
    ) -> dict[str, float]:
        return {
            f"{level}_{name}": value
            for level, learner in self.items()
            for name, value in learner.learn(
                [getattr(brought, level) for brought in experiences], training, rng
            ).items()
        }

    def state(self) -> Arrays:
        return _joined({level: learner.state() for level, learner in self.items()})

    def restore(self, state: Arrays) -> None:
        for level, learner in self.items():
            learner.restore(part(level, state))
