"""Federated control (Kumar, Shah, Hakkani-Tur and Heck 2017). This is not weight averaging.

A meta-controller gives each pair of signals a constraint, and the two negotiate their greens under it. A constraint
that fails is marked as tried and another is picked, until the pair succeeds or has none left. `CommDqn` is its flat
baseline: the same turns of messages, with no meta-controller.
"""

from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np

from tsc.controllers.learning.federated.negotiation import (
    NEGOTIATION_SHAPE,
    PUBLISHED_NEGOTIATION,
    Exploration,
    Negotiated,
    Negotiation,
    NegotiationOptions,
    agreement_rate,
)
from tsc.controllers.learning.federated.pairs import CONSTRAINTS, FREE
from tsc.controllers.learning.value_based import FLAT, ValueBased
from tsc.core.arrays import Arrays, Flags, Ints
from tsc.core.options import Count, NonNegative, Positive, about
from tsc.core.wording import counted
from tsc.rl.action_selection import greedy, with_random
from tsc.rl.networks import PhaseScorer, Scorer
from tsc.rl.rollout import Recorder
from tsc.rl.states import CURRENT, SHARE, take
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

if TYPE_CHECKING:
    from tsc.rl.qlearner import QLearner

_KINDS = len(CONSTRAINTS)


class CommDqn(ValueBased):
    """DQN in which paired signals exchange proposals before they act."""

    Options = NegotiationOptions
    options: NegotiationOptions
    default_episodes = 12
    structural = NEGOTIATION_SHAPE
    paper_options = PUBLISHED_NEGOTIATION

    def describe_form(self) -> str:
        messages = counted(self.options.turns, "turn")
        return self._form(f"DQN in pairs of signals with {messages} of messages", *self.options.additions)

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        self.negotiation = Negotiation(layout, self.options)
        return {FLAT: self.negotiation.network}

    def act(self, observation: Observation, exploration: Exploration | None = None) -> Ints:
        if not observation.has_choice.any():
            return observation.best(observation.allowed * 0.0)
        states, free = self.negotiation.encode(observation, self.layout.rows), np.full(len(self.layout.rows), FREE)
        return self.negotiation.attempt(observation, states, self.weights, free, observation.has_choice, exploration)[0]

    def explore(self, observation: Observation) -> Ints:
        self.negotiation.pay(observation)
        epsilon = self.options.epsilon_at(self.lesson)
        return self.act(observation, Exploration(epsilon, self.options.linger, self.rng, self._advice(observation)))

    def experience(self, last: Observation) -> Negotiated:
        return self.negotiation.experience()

    def learn(self, experiences: list[Negotiated]) -> dict[str, float]:
        measured = self._update({FLAT: [experience.signals for experience in experiences]})
        return measured | {"agreement_rate": agreement_rate(experiences)}


class FederatedOptions(NegotiationOptions):
    meta: Annotated[Literal["dqn", "random"], about("The meta-controller.")] = "dqn"
    meta_rate: Annotated[Positive, about("Its learning rate.", search=(1e-4, 3e-3), log=True)] = 1e-3
    meta_updates: Annotated[Count, about("Limit on its updates for one episode.")] = 80
    constraint_cost: Annotated[NonNegative, about("What it pays for constraining a pair, in vehicle-seconds.")] = 5.0


class Federated(ValueBased):
    """A meta-controller constrains pairs of signals, which negotiate their greens."""

    Options = FederatedOptions
    options: FederatedOptions
    default_episodes = 12
    structural = (*NEGOTIATION_SHAPE, "meta")
    paper_options = PUBLISHED_NEGOTIATION | {"constraint_cost": 0.0}

    def describe_form(self) -> str:
        options = self.options
        method = (
            f"Federated control with a {options.meta} meta-controller and {counted(options.turns, 'turn')} of messages"
        )
        return self._form(method, *options.additions, "a cost of constraints" * bool(options.constraint_cost))

    def _network_in_words(self) -> str:
        return "phase-scoring networks"

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        options = self.options
        self.negotiation = Negotiation(layout, options)
        encode = self.negotiation.encode
        choice_width = 2 + _KINDS + 2 * (encode.choice_width + 1)
        meta = PhaseScorer(encode.lane_width, choice_width, options.lane_units, options.choice_units)
        return {"signals": self.negotiation.network} | ({"meta": meta} if options.meta == "dqn" else {})

    def reset(self) -> None:
        super().reset()
        self._recorder = Recorder(self.options.discount, self.options.shape_backlog)

    def act(self, observation: Observation, exploration: Exploration | None = None) -> Ints:
        wanted: Ints = observation.allowed.argmax(axis=1)
        active = observation.has_choice.copy()
        if not active.any():
            return wanted
        negotiation, members = self.negotiation, self.negotiation.pairs.members
        states = negotiation.encode(observation, self.layout.rows)
        constraint = np.full(len(wanted), FREE)  # a signal with no partner stays free
        untried = np.ones((len(members), _KINDS), dtype=bool)
        while active.any():
            unsettled = np.flatnonzero(active[members].any(axis=1))
            seen, picked, explored = self._pick(observation, states, unsettled, untried[unsettled], exploration)
            constraint[members[unsettled]] = picked[:, None]
            untried[unsettled, picked] = False
            greens, succeeded = negotiation.attempt(
                observation, states, self._weights["signals"], constraint, active, exploration
            )
            wanted[active] = greens[active]
            if exploration and seen:
                cost = self.options.agreement_reward * ~succeeded[unsettled]
                cost = cost + self.options.constraint_cost * (picked != FREE)
                notes = {"explored": explored, "taught": exploration.advice is not None, "bonus": -cost}
                self._recorder.record(unsettled, seen, picked, **notes)
            # An unconstrained pair keeps its greens even if it fails to agree, since no constraint would do better.
            goes_on = unsettled[~succeeded[unsettled] & (picked != FREE)]
            active[:] = False
            active[members[goes_on]] = observation.has_choice[members[goes_on]]
        return wanted

    def _pick(
        self, observation: Observation, states: Arrays, pairs: Ints, untried: Flags, exploration: Exploration | None
    ) -> tuple[Arrays, Ints, Flags]:
        """What the meta-controller sees of these pairs, the constraint that it gives each, and which were explored."""
        unexplored = np.zeros(len(pairs), dtype=bool)
        if self.options.meta == "random" or not len(pairs):
            return {}, greedy(self.rng.random(untried.shape), untried), unexplored
        seen = self._meta_states(observation, states, pairs) | {"allowed": untried}
        if exploration and exploration.advice is not None:  # a teacher knows no constraints
            picked = np.full(len(pairs), FREE)
        else:
            picked = greedy(self._scores("meta", seen), untried)
        if exploration:
            return seen, *with_random(picked, untried, exploration.epsilon, self.rng)
        return seen, picked, unexplored

    def _meta_states(self, observation: Observation, states: Arrays, pairs: Ints) -> Arrays:
        """A pair as one junction with the lanes of both. A constraint is the mean of the greens that it leaves."""
        members = self.negotiation.pairs.members[pairs]
        both = take(states, members)  # [P, 2, ...]
        allowed = observation.allowed[members][:, :, None]
        left = self.negotiation.pairs.masks[members] & allowed  # [P, 2, constraints, G]
        possible = left.any(axis=3, keepdims=True)
        left = np.where(possible, left, allowed)
        mean = (left / left.sum(axis=3, keepdims=True)).astype(np.float32)

        count, _, greens, kinds, lanes = both["serves"].shape
        serves = (mean @ both["serves"].reshape(count, 2, greens, -1)).reshape(count, 2, _KINDS, kinds, lanes)
        described = np.concatenate([mean @ both["choices"], possible], axis=3).transpose(0, 2, 1, 3)
        which = np.zeros((count, _KINDS, 2 + _KINDS), dtype=np.float32)
        which[:, FREE, CURRENT], which[..., SHARE], which[..., 2:] = 1, 1 / _KINDS, np.eye(_KINDS)
        # The two signals' lanes alternate, which keeps the padding at the end.
        return {
            "lanes": both["lanes"].swapaxes(1, 2).reshape(count, 2 * lanes, -1),
            "serves": serves.transpose(0, 2, 3, 4, 1).reshape(count, _KINDS, kinds, 2 * lanes),
            "choices": np.concatenate([which, described.reshape(count, _KINDS, -1)], axis=2),
        }

    def explore(self, observation: Observation) -> Ints:
        self.negotiation.pay(observation)
        reward = self._recorder.traffic_reward(observation)
        self._recorder.pay(observation, reward[self.negotiation.pairs.members].sum(axis=1))
        epsilon = self.options.epsilon_at(self.lesson)
        return self.act(observation, Exploration(epsilon, self.options.linger, self.rng, self._advice(observation)))

    def experience(self, last: Observation) -> Negotiated:
        return self.negotiation.experience(self._recorder.rollout())

    def _level_learner(self, level: str) -> QLearner:
        if level == "meta":
            return self._q_learner(level, learning_rate=self.options.meta_rate, most_updates=self.options.meta_updates)
        return self._q_learner(level)

    def learn(self, experiences: list[Negotiated]) -> dict[str, float]:
        rollouts = {"signals": [one.signals for one in experiences], "meta": [one.meta for one in experiences]}
        measured = self._update(rollouts)
        picked = [experience.meta.action for experience in experiences if experience.meta]
        if picked:
            measured["constrained_share"] = float((np.concatenate(picked) != FREE).mean())
        return measured | {"agreement_rate": agreement_rate(experiences)}
