"""What the learners that are built on Q-learning share: one Q-learner, or one for each level of a hierarchy."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np

from tsc.controllers.learning.acting import NetworkLearner, best_request, joined, junction_shapes, request
from tsc.core.arrays import Arrays, Floats, Ints
from tsc.rl.action_selection import with_near_misses, with_random
from tsc.rl.networks import Scorer, part
from tsc.rl.options import QOptions
from tsc.rl.returns import VALUE_UNIT
from tsc.rl.rollout import Recorder, Rollout
from tsc.rl.states import Encoder, take
from tsc.rl.tabular import TabularLearner
from tsc.sensing.observation import Observation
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


class FlatQ(ValueBased):
    """Q-learning with no hierarchy. `_build` must set `_encode`, and give the network as the level `FLAT`."""

    options: QOptions
    _encode: Encoder

    def _are_independent(self) -> bool:
        """Whether each signal has a network of its own."""
        return False

    def tied_to(self, layout: Layout) -> dict[str, str]:
        return junction_shapes(layout) if self._are_independent() else {}

    def reset(self) -> None:
        super().reset()
        self._recorder = Recorder(self.options.discount, self.options.shape_backlog)
        self._teacher_drives = self._teacher is not None

    def _runner_up(self) -> float:
        """See `with_near_misses`."""
        return 0.0

    def _pull(self, observation: Observation, deciding: Ints) -> Floats | float:
        """The weight of a lasting pull towards the teacher's advice, for these signals."""
        return 0.0

    def _rows(self, observation: Observation) -> Ints:
        """The signals to evaluate. Independent networks step as one batch, with a choice or without."""
        return self.layout.rows if self._are_independent() else np.flatnonzero(observation.has_choice)

    def act(self, observation: Observation) -> Ints:
        rows = self._rows(observation)
        if not len(rows):
            return request(observation, rows, rows)
        return best_request(self, observation, rows, self._scores(FLAT, self._encode(observation, rows)))

    def explore(self, observation: Observation) -> Ints:
        self._recorder.pay(observation)
        advice = self._advice(observation)
        deciding = np.flatnonzero(observation.has_choice)
        if not len(deciding):
            return request(observation, deciding, deciding)
        rows = self._rows(observation)
        states = self._encode(observation, rows)
        options, allowed, current = self.options, states["allowed"], observation.green[rows]
        scores = self._scores(FLAT, states)
        driven = advice if self._teacher_drives else None
        best = (best_request(self, observation, rows, scores) if driven is None else driven)[rows]
        action = with_near_misses(best, scores, allowed, current, options.linger, self._runner_up(), self.rng)
        action, _ = with_random(action, allowed, options.epsilon_at(self.lesson), self.rng)
        kept = np.flatnonzero(observation.has_choice[rows])
        self._recorder.record(
            deciding,
            take(states, kept),
            action[kept],
            explored=(action != best)[kept],
            taught=self._teacher_drives,
            label=action[kept] if advice is None else advice[deciding],
            pull=self._pull(observation, deciding),
        )
        return request(observation, rows, action)

    def experience(self, last: Observation) -> Rollout | None:
        return self._recorder.rollout()

    def learn(self, experiences: list[Rollout | None]) -> dict[str, float]:
        return self._update({FLAT: experiences}) | {"epsilon": self.options.epsilon_at(self.lesson)}
