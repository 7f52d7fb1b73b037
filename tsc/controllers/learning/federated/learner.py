"""Federated control (Kumar, Shah, Hakkani-Tur and Heck 2017). This is not weight averaging.

A meta-controller gives each pair of signals a constraint, and the two negotiate their greens under it. A constraint
that fails is marked as tried and another is picked, until the pair succeeds or has none left.
"""

from typing import Annotated, Literal

import msgspec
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
from tsc.controllers.learning.federated.pairs import CONSTRAINTS, FREE
from tsc.controllers.learning.value_based import Levels, ValueBased, initial_levels
from tsc.core.arrays import Arrays, Flags, Ints
from tsc.core.options import Count, NonNegative, Positive, about
from tsc.rl.action_selection import greedy, with_random
from tsc.rl.networks import PhaseScorer, Scorer, part
from tsc.rl.rollout import Recorder
from tsc.rl.states import CURRENT, SHARE, take
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

_KINDS = len(CONSTRAINTS)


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

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        options = self.options
        self.negotiation = Negotiation(layout, options)
        encode = self.negotiation.encode
        meta = PhaseScorer(
            encode.lane_width, 2 + _KINDS + 2 * (encode.choice_width + 1), options.lane_units, options.choice_units
        )
        return {"signals": self.negotiation.network} | ({"meta": meta} if options.meta == "dqn" else {})

    def initial_weights(self, layout: Layout, rng: np.random.Generator) -> Arrays:
        return initial_levels(self._build(layout), rng)

    def reset(self) -> None:
        self._networks = self._build(self.layout)
        self._weights = {level: part(level, self.weights) for level in self._networks}
        self._teacher = teacher_for(self, self.options)
        self._recorder = Recorder(self.options.discount)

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
                cost = self.options.agreement_reward * ~succeeded[unsettled] + self.options.constraint_cost * (
                    picked != FREE
                )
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
            picked = greedy(self._networks["meta"](self._weights["meta"], seen)[0], untried)
        if exploration:
            return seen, *with_random(picked, untried, self.options.epsilon_at(self.lesson), self.rng)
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
        advice = taught(self._teacher, observation) if self._teacher else None
        return self.act(observation, Exploration(self.options, self.lesson, self.rng, advice))

    def experience(self, last: Observation) -> Negotiated:
        negotiation = self.negotiation
        return Negotiated(negotiation.rollout(), negotiation.attempts, negotiation.successes, self._recorder.rollout())

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        from tsc.rl.qlearner import QLearner

        super().begin_training(rng, device)
        options = self.options
        for_meta = msgspec.structs.replace(options, learning_rate=options.meta_rate, most_updates=options.meta_updates)
        self._q = Levels(
            (level, QLearner(network, part(level, self.weights), for_meta if level == "meta" else options, device))
            for level, network in self._build(self.layout).items()
        )

    def learn(self, experiences: list[Negotiated]) -> dict[str, float]:
        measured = self._update(experiences)
        picked = [experience.meta.action for experience in experiences if experience.meta]
        if picked:
            measured["constrained_share"] = float((np.concatenate(picked) != FREE).mean())
        return measured | {"agreement_rate": agreement_rate(experiences)}
