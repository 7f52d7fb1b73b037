"""Paired signals exchange proposed greens for some turns, then act. `federated` and `comm-dqn` both do."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from tsc.controllers.learning.federated.pairs import CONSTRAINTS, CRITICS, Attempt, Critic, Pairs
from tsc.core import plugins
from tsc.core.arrays import Arrays, Flags, Floats, Ints
from tsc.core.options import Count, NonNegative, about
from tsc.rl.action_selection import greedy, with_random
from tsc.rl.networks import PhaseScorer
from tsc.rl.options import NETWORK_SHAPE, PUBLISHED_DQN, QOptions
from tsc.rl.rollout import Recorder, Rollout
from tsc.rl.states import PhaseStates, take, with_columns
from tsc.sensing.observation import Observation
from tsc.signals.layout import NO_SIGNAL, Layout

NEGOTIATION_SHAPE = (*NETWORK_SHAPE, "dueling", "turns", "pairing", "critic")
PUBLISHED_NEGOTIATION = PUBLISHED_DQN | {"partner_share": 0.0}
_PER_TURN = 4  # features of one turn's messages


class NegotiationOptions(QOptions):
    most_updates: Annotated[Count, about("Limit on the signals' updates for one episode.")] = 300
    turns: Annotated[int, about("K: turns of messages before the turn that acts.", ge=0, le=8)] = 1
    pairing: Annotated[str, about("nearest, or file.py:name.")] = "nearest"
    critic: Annotated[str, about("What counts as success: agreement, or file.py:name.")] = "agreement"
    agreement_reward: Annotated[NonNegative, about("What a success is worth, in vehicle-seconds.")] = 0.5
    partner_share: Annotated[NonNegative, about("A signal's share of its partner's reward.", search=(0, 1))] = 0.1

    @property
    def additions(self) -> list[str]:
        return super().additions + ["a share of the partner's reward"] * bool(self.partner_share)


@dataclass(frozen=True)
class Exploration:
    epsilon: float
    linger: float
    rng: np.random.Generator
    advice: Ints | None  # [S]: a teacher's greens

    def draw(self, allowed: Flags, green: Ints) -> tuple[Ints, Flags]:
        """A green for each signal, and the signals that must take it: at random, or to put off any change."""
        drawn, at_random = with_random(np.full(len(green), -1), allowed, self.epsilon, self.rng)
        lingers = (self.rng.random(len(green)) < self.linger) & allowed[np.arange(len(green)), green]
        return np.where(at_random, drawn, green), at_random | lingers


class Negotiation:
    """All signals share one network, which sees the constraint, its place in the pair and the messages so far."""

    def __init__(self, layout: Layout, options: NegotiationOptions) -> None:
        self._layout = layout
        self._options = options
        self._critic: Critic = plugins.find("critic", "critics", options.critic, CRITICS)
        self._recorder = Recorder(options.discount, options.shape_backlog)
        self.pairs = Pairs(layout, options.pairing)
        self.encode = PhaseStates(layout, options.features)
        choice_width = self.encode.choice_width + len(CONSTRAINTS) + 6 + _PER_TURN * options.turns
        self.network = PhaseScorer(self.encode.lane_width + 1, choice_width, options.lane_units, options.choice_units)
        self.attempts = self.successes = 0

    def pay(self, observation: Observation) -> None:
        own, partner = self._recorder.traffic_reward(observation), self.pairs.partner
        shared = np.where(partner == NO_SIGNAL, 0.0, own[partner])
        self._recorder.pay(observation, own + self._options.partner_share * shared)

    def attempt(
        self,
        observation: Observation,
        states: Arrays,
        weights: Arrays,
        constraint: Ints,
        active: Flags,
        exploration: Exploration | None,
    ) -> tuple[Ints, Flags]:
        """One negotiation of the `active` signals [S], each under its `constraint` [S]. `states` has every signal.

        Gives the greens [S], and which pairs [P] succeeded.
        """
        layout, pairs, turns = self._layout, self.pairs, self._options.turns
        mask = pairs.masks[layout.rows, constraint]
        allowed = observation.allowed & mask
        allowed = np.where(allowed.any(axis=1, keepdims=True), allowed, observation.allowed)  # the critic fails these
        said = np.repeat(observation.allowed.argmax(axis=1)[:, None], turns + 1, axis=1)  # the last turn acts
        speakers = active & observation.has_choice
        # A signal that explores keeps to its draw through all turns, or the critic would throw the draw out.
        drawn, explores = said[:, 0], np.zeros(len(said), dtype=bool)
        if exploration:
            drawn, explores = exploration.draw(allowed, observation.green)

        spoken = []
        for turn in range(turns + 1):
            rows = np.flatnonzero(speakers & ((pairs.partner != NO_SIGNAL) | (turn == turns)))
            if not len(rows):
                continue
            # Built before anyone speaks, so the messages of one turn are exchanged at once.
            inputs = self._inputs(observation, states, rows, constraint, mask, said, turn) | {"allowed": allowed[rows]}
            if exploration and exploration.advice is not None:
                advised = np.arange(layout.most_greens) == exploration.advice[rows, None]
                scores = 2.0 * advised + observation.is_current[rows]
            else:
                scores = self.network(weights, inputs)[0]
            best = greedy(scores, inputs["allowed"])
            said[rows, turn] = np.where(explores[rows], drawn[rows], best)
            spoken.append((turn, rows, inputs, said[rows, turn] != best))

        members = pairs.members
        heard = Attempt(mask[members], said[members, :turns], said[members, turns], observation.has_choice[members])
        negotiated = speakers[members].any(axis=1)
        succeeded = np.asarray(self._critic(heard), dtype=bool) & negotiated
        self.attempts += int(negotiated.sum())
        self.successes += int(succeeded.sum())
        if exploration:
            # Paid as a cost of failure, which ranks choices alike but does not pay for negotiating more often.
            failed = np.zeros(len(said), dtype=bool)
            failed[members[negotiated & ~succeeded]] = True
            for turn, rows, inputs, explored in spoken:
                bonus = -self._options.agreement_reward * failed[rows] * (turn == turns)
                is_taught = exploration.advice is not None
                self._recorder.record(rows, inputs, said[rows, turn], explored=explored, taught=is_taught, bonus=bonus)
        return said[:, turns], succeeded

    def _inputs(
        self, observation: Observation, states: Arrays, rows: Ints, constraint: Ints, mask: Flags, said: Ints, turn: int
    ) -> Arrays:
        pairs, turns = self.pairs, self._options.turns
        partner, place = pairs.partner[rows], pairs.place[rows, None]
        columns: list[Floats | Flags] = [constraint[rows, None] == kind for kind in range(len(CONSTRAINTS))]
        columns += [mask[rows], place == 1, place == 2, pairs.feeds[rows], pairs.drains[rows], np.array(turn == turns)]
        for earlier in range(turns):
            heard, theirs = (partner != NO_SIGNAL) & (earlier < turn), said[partner, earlier]
            message = pairs.feeds[partner, theirs], pairs.drains[partner, theirs], theirs != observation.green[partner]
            columns.append((np.arange(mask.shape[1]) == said[rows, earlier, None]) & heard[:, None])
            columns += [(told * heard)[:, None] for told in message]
        own = take(states, rows)
        lanes = with_columns(own["lanes"], pairs.lane_from_partner[rows])
        return own | {"lanes": lanes, "choices": with_columns(own["choices"], *columns)}

    def experience(self, meta: Rollout | None = None) -> Negotiated:
        """Turns of one decision follow each other with no time between, so nothing is discounted across them."""
        return Negotiated(self._recorder.rollout(), self.attempts, self.successes, meta)


@dataclass(frozen=True)
class Negotiated:
    """What an episode brings back."""

    signals: Rollout | None
    attempts: int
    successes: int
    meta: Rollout | None


def agreement_rate(experiences: list[Negotiated]) -> float:
    attempts = sum(experience.attempts for experience in experiences)
    return sum(experience.successes for experience in experiences) / attempts if attempts else np.nan
