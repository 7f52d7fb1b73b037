"""What the learners that are built on Q-learning share: one Q-learner, or one for each level of a hierarchy."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np

from tsc.controllers.learning.acting import NetworkLearner, joined
from tsc.core.arrays import Arrays, Floats
from tsc.rl.networks import Scorer, part
from tsc.rl.returns import VALUE_UNIT
from tsc.rl.rollout import Rollout
from tsc.rl.tabular import TabularLearner
from tsc.signals.layout import Layout

if TYPE_CHECKING:
    from tsc.rl.qlearner import QLearner

FLAT = ""  # the one level of a learner with no hierarchy


class ValueBased(NetworkLearner):
    off_policy = True
    _trained: dict[str, QLearner | TabularLearner]

    @abstractmethod
    def _build(self, layout: Layout) -> dict[str, Scorer]:
        """The network of each level."""

    def initial_weights(self, layout: Layout, rng: np.random.Generator) -> Arrays:
        return joined({level: network.initial(rng) for level, network in self._build(layout).items()})

    def reset(self) -> None:
        self._networks = self._build(self.layout)
        self._weights = {level: part(level, self.weights) for level in self._networks}
        super().reset()

    def _scores(self, level: str, states: Arrays) -> Floats:
        scores: Floats = self._networks[level](self._weights[level], states)[0]
        return scores

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        super().begin_training(rng, device)
        self._networks, self._device = self._build(self.layout), device
        self._trained = {level: self._level_learner(level) for level in self._networks}

    def _level_learner(self, level: str) -> QLearner | TabularLearner:
        return self._q_learner(level)

    def _q_learner(self, level: str, unit: float = VALUE_UNIT, **own_options: Any) -> QLearner:
        from tsc.rl.qlearner import QLearner

        options = msgspec.structs.replace(self.options, **own_options)
        return QLearner(self._networks[level], part(level, self.weights), options, self._device, unit=unit)

    def _update(self, rollouts: dict[str, list[Rollout | None]]) -> dict[str, float]:
        """Learn from each level's rollouts."""
        measured = {
            f"{level}_{name}" if level else name: value
            for level, learner in self._trained.items()
            for name, value in learner.learn(rollouts[level], self.lesson, self.rng).items()
        }
        self._take_weights()
        return measured
