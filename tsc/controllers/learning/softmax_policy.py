"""The acting half of every learner whose policy is a softmax over the allowed greens."""

from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from tsc.controllers.learning.acting import (
    NetworkLearner,
    Trained,
    best_request,
    junction_shapes,
    phase_scorer,
    request,
)
from tsc.core.arrays import Arrays, Ints
from tsc.rl import flat_policies
from tsc.rl.action_selection import sample, with_random
from tsc.rl.networks import Scorer, named, part
from tsc.rl.options import NETWORK_SHAPE
from tsc.rl.returns import ValueScale
from tsc.rl.rollout import Recorder, Rollout
from tsc.rl.states import CURRENT, Encoder
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

if TYPE_CHECKING:
    from tsc.rl.policy import PolicyBatch

_PERCEPTRONS = {"independent": flat_policies.independent, "indexed": flat_policies.indexed}


class SoftmaxPolicy(NetworkLearner):
    """Weights are named `actor.*` and `critic.*`. It needs the options of `PolicyOptions`."""

    structural: ClassVar[tuple[str, ...]] = (*NETWORK_SHAPE, "network", "hidden")
    _trained: dict[str, Trained]

    @property
    def has_critic(self) -> bool:
        return True

    @property
    def _scale(self) -> ValueScale:
        return ValueScale(self.options.compress_values)

    @property
    def _network_count(self) -> int:
        return len(self.layout.signals) if self.options.network == "independent" else 1

    def _build(self, layout: Layout) -> tuple[Encoder, Scorer]:
        options = self.options
        if options.network == "shared":
            return phase_scorer(layout, options)
        return _PERCEPTRONS[options.network](layout, options.features, options.hidden)

    def _build_critic(self, layout: Layout) -> Scorer:
        return self._build(layout)[1]

    def tied_to(self, layout: Layout) -> dict[str, str]:
        return {} if self.options.network == "shared" else junction_shapes(layout)

    def initial_weights(self, layout: Layout, rng: np.random.Generator) -> Arrays:
        actor = self._build(layout)[1].initial(rng)
        if "head_own" in actor:
            actor["head_own"][CURRENT, 0] = self.options.hold_logit
        critic = self._build_critic(layout).initial(rng) if self.has_critic else {}
        return named("actor", actor) | named("critic", critic)

    def adopt(self, controller: str, weights: Arrays) -> Arrays | None:
        """Any softmax policy's actor can start another's."""
        actor, own = named("actor", part("actor", weights)), named("actor", part("actor", self.weights))
        fits = actor.keys() == own.keys() and all(actor[name].shape == own[name].shape for name in own)
        return self.weights | actor if fits else None

    def reset(self) -> None:
        self._encode, self._network = self._build(self.layout)
        self._actor_weights = part("actor", self.weights)
        self._recorder = Recorder(self.options.discount, self.options.shape_backlog)
        super().reset()

    def act(self, observation: Observation) -> Ints:
        rows = np.flatnonzero(observation.has_choice)
        if not len(rows):
            return request(observation, rows, rows)
        states = self._encode(observation, rows)
        logits, _ = self._network(self._actor_weights, states)
        if self.options.evaluation == "sampled":
            return request(observation, rows, sample(logits, states["allowed"], self.rng))
        return best_request(self, observation, rows, logits)

    def _teacher_drives(self) -> bool:
        return True

    def explore(self, observation: Observation) -> Ints:
        self._recorder.pay(observation)
        rows = np.flatnonzero(observation.has_choice)
        advice = self._advice(observation)
        if not len(rows):
            return request(observation, rows, rows)
        states = self._encode(observation, rows)
        if advice is not None and self._teacher_drives():
            action, _ = with_random(advice[rows], states["allowed"], self.options.teacher_slips, self.rng)
        else:
            action = sample(self._network(self._actor_weights, states)[0], states["allowed"], self.rng)
        label = action if advice is None else advice[rows]
        self._recorder.record(rows, states, action, label=label, taught=advice is not None, time_s=observation.time_s)
        return request(observation, rows, action)

    def experience(self, last: Observation) -> Any:
        return self._recorder.rollout()

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        from tsc.rl.policy import Actor

        super().begin_training(rng, device)
        self._network = self._build(self.layout)[1]
        self._actor = Actor(self._network, part("actor", self.weights), device)
        self._trained = {"actor": self._actor.parameters}

    def _batch(self, rollout: Rollout) -> PolicyBatch:
        from tsc.rl.policy import PolicyBatch

        return PolicyBatch(rollout.states, self._actor.device, action=rollout.action, label=rollout.notes["label"])

    def _clone_teacher(self, rollout: Rollout, batch: PolicyBatch) -> dict[str, float]:
        """Learn from the teacher's rows, if the round has any. Such a round is not on-policy, so that is all."""
        rows = np.flatnonzero(rollout.notes["taught"])
        updates, smoothing = self.options.cloning_updates, self.options.label_smoothing
        return self._actor.clone(batch, rows, updates, smoothing, self.rng) if len(rows) else {}
