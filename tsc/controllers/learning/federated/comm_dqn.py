"""The flat baseline of `federated`: the same turns of messages, with no meta-controller."""

import numpy as np

from tsc.controllers.learner import Learner
from tsc.controllers.learning.acting import taught, teacher_for
from tsc.controllers.learning.federated.negotiation import (
    NEGOTIATION_SHAPE,
    Exploration,
    Negotiated,
    Negotiation,
    NegotiationOptions,
    agreement_rate,
)
from tsc.controllers.learning.federated.pairs import FREE
from tsc.core.arrays import Arrays, Ints
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout


class CommDqn(Learner):
    """DQN in which paired signals exchange proposals before they act."""

    Options = NegotiationOptions
    options: NegotiationOptions
    senses = "on-choice"
    default_episodes = 12
    structural = NEGOTIATION_SHAPE
    off_policy = True

    def initial_weights(self, layout: Layout, rng: np.random.Generator) -> Arrays:
        return Negotiation(layout, self.options).network.initial(rng)

    def reset(self) -> None:
        self.negotiation = Negotiation(self.layout, self.options)
        self._teacher = teacher_for(self, self.options)

    def act(self, observation: Observation, exploration: Exploration | None = None) -> Ints:
        if not observation.has_choice.any():
            return observation.best(observation.allowed * 0.0)
        states, free = self.negotiation.encode(observation, self.layout.rows), np.full(len(self.layout.rows), FREE)
        wanted, _ = self.negotiation.attempt(
            observation, states, self.weights, free, observation.has_choice, exploration
        )
        return wanted

    def explore(self, observation: Observation) -> Ints:
        self.negotiation.pay(observation)
        advice = taught(self._teacher, observation) if self._teacher else None
        return self.act(observation, Exploration(self.options, self.lesson, self.rng, advice))

    def experience(self, last: Observation) -> Negotiated:
        return Negotiated(self.negotiation.rollout(), self.negotiation.attempts, self.negotiation.successes)

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        from tsc.rl.qlearner import QLearner

        super().begin_training(rng, device)
        self._q = QLearner(Negotiation(self.layout, self.options).network, self.weights, self.options, device)

    def learn(self, experiences: list[Negotiated]) -> dict[str, float]:
        measured = self._q.learn([experience.signals for experience in experiences], self.lesson, self.rng)
        self.weights = self._q.weights
        return measured | {"agreement_rate": agreement_rate(experiences)}

    def state(self) -> Arrays:
        return self._q.state()

    def restore(self, state: Arrays) -> None:
        self._q.restore(state)
