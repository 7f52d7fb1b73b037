"""Actor-critic (Sutton 1999): a per-step policy gradient, weighed by a Q critic with a target network."""

from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np

from tsc.controllers.learning.softmax_policy import SoftmaxPolicy
from tsc.core.arrays import Flags, Floats
from tsc.core.options import Count, Positive, about
from tsc.rl import options as common
from tsc.rl.networks import part
from tsc.rl.options import PLAIN_POLICY, Entropy, ValueOptions
from tsc.rl.rollout import Rollout

if TYPE_CHECKING:
    from tsc.rl.policy import PolicyBatch

Baseline = Literal["policy", "mean"]


class ActorCriticOptions(ValueOptions):
    """Those inherited are the critic's."""

    most_updates: Annotated[Count, about("Limit on the critic's updates for one episode.")] = 200
    actor_rate: Annotated[Positive, about("Learning rate of the actor.", search=(1e-4, 3e-3), log=True)] = 6e-4
    actor_batch_size: Annotated[Count, about("Rows in one update of each actor.")] = 64
    baseline: Annotated[Baseline, about("Subtract from Q its mean under the policy, or its plain mean.")] = "policy"
    entropy_weight: Entropy = 0.02
    rescale: common.Rescale = True
    network: common.PolicyNetwork = "shared"
    hidden: common.Hidden = (64, 64)
    hold_logit: common.HoldLogit = 2.0
    evaluation: common.Evaluation = "greedy"
    cloning_updates: common.CloningUpdates = 500
    teacher_slips: common.TeacherSlips = 0.03
    label_smoothing: common.LabelSmoothing = 0.02


def q_advantages(values: Floats, probabilities: Floats, allowed: Flags, baseline: Baseline) -> Floats:
    """[N, G]: Q less a baseline over the allowed greens."""
    shares = probabilities if baseline == "policy" else allowed / allowed.sum(axis=1, keepdims=True)
    advantages: Floats = values - (values * shares).sum(axis=1, keepdims=True)
    return advantages


class ActorCritic(SoftmaxPolicy):
    """A policy-gradient actor with an expected-SARSA Q critic."""

    Options = ActorCriticOptions
    options: ActorCriticOptions
    default_episodes = 16
    structural = (*SoftmaxPolicy.structural, "dueling")
    paper_options = PLAIN_POLICY | {"horizon_s": 0.0, "dueling": False, "entropy_weight": 0.0, "rescale": False}

    def describe_form(self) -> str:
        options = self.options
        critic = " ".join(["n-step"] * bool(options.horizon_s) + ["dueling"] * options.dueling + ["Q critic"])
        return self._form(
            f"Actor-critic, {critic} with replay",
            "compressed values" * options.compress_values,
            "rescaled advantages" * options.rescale,
            "entropy bonus" * bool(options.entropy_weight),
        )

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        from tsc.rl.qlearner import QLearner

        super().begin_training(rng, device)
        # The target follows the actor. A maximum would estimate the value of some other policy.
        self._trained["critic"] = self._critic = QLearner(
            self._network,
            part("critic", self.weights),
            self.options,
            device,
            next_policy=lambda states: self._actor.outputs(states)[0].exp(),
        )

    def learn(self, experiences: list[Rollout | None]) -> dict[str, float]:
        rollout = Rollout.join(experiences)
        if rollout is None:
            return {}
        batch = self._batch(rollout)
        cloned = self._clone_teacher(rollout, batch)
        measured = self._critic.learn(experiences, self.lesson, self.rng) | (cloned or self._step_actor(rollout, batch))
        self._take_weights()
        return measured

    def _step_actor(self, rollout: Rollout, batch: PolicyBatch) -> dict[str, float]:
        """One pass over the fresh rows. With more, they would no longer come from the policy being stepped."""
        from tsc.rl import losses

        options, rows = self.options, np.arange(len(rollout))
        values = np.concatenate([self._critic.values(chunk, target=True).cpu().numpy() for chunk in batch.chunks()])
        values, probabilities = self._scale.returns(values), np.exp(self._actor.policy(batch))
        advantages = q_advantages(values, probabilities, rollout.states["allowed"], options.baseline)
        advantage = self._scale.advantage(advantages[rows, rollout.action], (values * probabilities).sum(axis=1))
        batch.columns["advantage"] = advantage / (advantage.std() + 1e-8) if options.rescale else advantage
        rate, entropies = options.annealed(options.actor_rate, self.lesson), []
        for minibatch in batch.epoch(rows, options.actor_batch_size * self._network_count, self.rng):
            policy = self._actor.outputs(minibatch)[0]
            entropy = losses.entropy(policy).mean()
            gain = (losses.of_action(policy, minibatch["action"]) * minibatch["advantage"]).mean()
            self._actor.parameters.step(-gain - options.entropy_weight * entropy, rate)
            entropies.append(float(entropy.detach()))
        return {"entropy": float(np.mean(entropies))}
