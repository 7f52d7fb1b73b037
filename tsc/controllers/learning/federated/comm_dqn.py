"""The flat baseline of `federated`: the same turns of messages, with no meta-controller."""

import numpy as np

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
from tsc.controllers.learning.value_based import ValueBased
from tsc.core.arrays import Arrays, Ints
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout


class CommDqn(ValueBased):
    """DQN in which paired signals exchange proposals before they act."""

    Options = NegotiationOptions
    options: NegotiationOptions
    default_episodes = 12
    structural = NEGOTIATION_SHAPE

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
        return self._update([experience.signals for experience in experiences]) | {
            "agreement_rate": agreement_rate(experiences)
        }
