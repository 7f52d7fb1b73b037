"""The Q-learners of a hierarchy, which learn, store and restore as one."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import numpy as np

from tsc.core.arrays import Arrays
from tsc.rl.networks import Network, named, part
from tsc.rl.options import TrainingProgress
from tsc.rl.rollout import Rollout


class Level(Protocol):
    @property
    def weights(self) -> Arrays: ...

    def learn(
        self, rollouts: list[Rollout | None], lesson: TrainingProgress, rng: np.random.Generator
    ) -> dict[str, float]: ...

    def state(self) -> Arrays: ...

    def restore(self, state: Arrays) -> None: ...


def _joined(by_level: Mapping[str, Arrays]) -> Arrays:
    return {name: array for level, arrays in by_level.items() for name, array in named(level, arrays).items()}


def initial_weights(networks: Mapping[str, Network], rng: np.random.Generator) -> Arrays:
    return _joined({level: network.initial(rng) for level, network in networks.items()})


class Levels(dict[str, Level]):
    """Each level learns from the attribute of its own name in an episode's experience."""

    @property
    def weights(self) -> Arrays:
        return _joined({level: learner.weights for level, learner in self.items()})

    def learn(self, experiences: Sequence[Any], lesson: TrainingProgress, rng: np.random.Generator) -> dict[str, float]:
        return {
            f"{level}_{name}": value
            for level, learner in self.items()
            for name, value in learner.learn([getattr(brought, level) for brought in experiences], lesson, rng).items()
        }

    def state(self) -> Arrays:
        return _joined({level: learner.state() for level, learner in self.items()})

    def restore(self, state: Arrays) -> None:
        for level, learner in self.items():
            learner.restore(part(level, state))
