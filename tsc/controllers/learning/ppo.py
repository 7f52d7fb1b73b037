"""Proximal policy optimisation (Schulman 2017), with generalised advantage estimation (Schulman 2016)."""

from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np

from tsc.controllers.learning.softmax_policy import SoftmaxPolicy
from tsc.core.arrays import Arrays, Floats, Ints
from tsc.core.options import Count, Fraction, NonNegative, Positive, about
from tsc.rl import returns
from tsc.rl.networks import Tensors, part
from tsc.rl.options import NETWORK_SHAPE, Entropy, PolicyOptions
from tsc.rl.rollout import Rollout

if TYPE_CHECKING:
    from torch import Tensor

    from tsc.rl.policy import PolicyBatch

_FIRST_CRITIC_FITS = 4  # a new critic bootstraps from nothing, so its first round is repeated


class PpoOptions(PolicyOptions):
    objective: Annotated[Literal["clip", "kl", "plain"], about("Clipped ratio, adaptive KL penalty, or neither.")] = (
        "clip"
    )
    clip: Annotated[Positive, about("clip: how far the ratio may leave 1.", search=(0.1, 0.4))] = 0.2
    kl_target: Annotated[Positive, about("kl: the divergence that the penalty steers to.")] = 0.01
    trunk: Annotated[Literal["separate", "shared"], about("Whether actor and critic are one network.")] = "separate"
    actor_rate: Annotated[Positive, about("Learning rate of the actor.", search=(1e-4, 3e-3), log=True)] = 6e-4
    critic_rate: Annotated[Positive, about("separate: that of the critic.", search=(2e-4, 5e-3), log=True)] = 2e-3
    value_weight: Annotated[NonNegative, about("shared: weight of the value loss.")] = 0.5
    gae_lambda: Annotated[Fraction, about("Lambda of the advantage estimator.", search=(0.5, 0.97))] = 0.8
    epochs: Annotated[Count, about("Passes over each round.", search=(2, 10))] = 4
    minibatch_size: Annotated[Count, about("Rows in one update.")] = 256
    entropy_weight: Entropy = 0.005
    value_clip: Annotated[NonNegative, about("In standard deviations of the value targets; 0 for none.")] = 0.0
    standardise: Annotated[bool, about("Scale each round's advantages to zero mean and unit spread.")] = True


class Ppo(SoftmaxPolicy):
    """Proximal policy optimisation: clipped, with an adaptive KL penalty, or plain."""

    Options = PpoOptions
    options: PpoOptions
    structural = (*NETWORK_SHAPE, "trunk")

    @property
    def has_critic(self) -> bool:
        return self.options.trunk == "separate"

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        from tsc.rl.policy import Critic

        super().begin_training(rng, device)
        self._critic = Critic(self._network, part("critic", self.weights), device) if self.has_critic else None
        if self._critic:
            self._trained["critic"] = self._critic.parameters
        self._beta = 1.0

    def learn(self, experiences: list[Rollout | None]) -> dict[str, float]:
        rollout = Rollout.join(experiences)
        if rollout is None:
            return {}
        batch, rows = self._batch(rollout), np.flatnonzero(~rollout.last)
        for _ in range(_FIRST_CRITIC_FITS if self.lesson.episode == 0 and self._critic else 0):
            self._estimate(rollout, batch)
            self._run_epochs(batch, rows, with_actor=False)
        measured = self._clone_teacher(rollout, batch)
        if not measured:
            value, target = self._estimate(rollout, batch)
            batch.columns["old_policy"] = self._actor.policy(batch)
            self._run_epochs(batch, rows, with_actor=True)
            measured = self._measure(batch, rows)
            measured["explained_variance"] = returns.explained_variance(value[rows], target[rows])
        self._take_weights()
        return measured

    def _value(self, rows: Tensors) -> Tensor:
        return self._critic.predict(rows) if self._critic else self._actor.outputs(rows)[1]

    def _estimate(self, rollout: Rollout, batch: PolicyBatch) -> tuple[Floats, Floats]:
        """Add advantages and value targets to the batch. Gives the values and their targets, compressed."""
        old_value = np.concatenate([self._value(chunk).detach().cpu().numpy() for chunk in batch.chunks()])
        value = returns.expand(old_value)
        advantage = returns.advantages(rollout.reward, rollout.discount, rollout.last, value, self.options.gae_lambda)
        target = returns.compress(value + advantage)  # from raw advantages, before any scaling
        advantage = returns.relative(advantage, value)
        if self.options.standardise:
            advantage[~rollout.last] = returns.standardise(advantage[~rollout.last])
        batch.columns |= {"advantage": advantage, "target": target, "old_value": old_value}
        return old_value, target

    def _run_epochs(self, batch: PolicyBatch, rows: Ints, with_actor: bool) -> None:
        from tsc.rl import losses

        options = self.options
        actor_rate = options.annealed(options.actor_rate, self.lesson)
        for _ in range(options.epochs):
            for minibatch in batch.epoch(rows, options.minibatch_size, self.rng):
                targets = minibatch["target"], minibatch["old_value"], options.value_clip
                if self._critic:
                    loss = losses.value_loss(self._critic.predict(minibatch), *targets)
                    self._critic.parameters.step(loss, options.annealed(options.critic_rate, self.lesson))
                if with_actor:
                    policy, value = self._actor.outputs(minibatch)
                    loss = self.policy_loss(policy, minibatch)
                    if not self._critic:
                        loss = loss + options.value_weight * losses.value_loss(value, *targets)
                    self._actor.parameters.step(loss, actor_rate)

    def policy_loss(self, policy: Tensor, rows: Tensors) -> Tensor:
        """`policy` is log-probabilities [N, G]. The three objectives differ only here."""
        from tsc.rl import losses

        options, advantage = self.options, rows["advantage"]
        ratio = losses.probability_ratio(policy, rows["old_policy"], rows["action"])
        is_clipped = options.objective == "clip"
        loss = losses.clipped_surrogate(ratio, advantage, options.clip) if is_clipped else -ratio * advantage
        if options.objective == "kl":
            loss = loss + self._beta * losses.kl_divergence(rows["old_policy"], policy)
        return (loss - options.entropy_weight * losses.entropy(policy)).mean()

    def _measure(self, batch: PolicyBatch, rows: Ints) -> dict[str, float]:
        """How far the policy has moved, after the last epoch. The KL penalty adapts to that."""
        import torch

        from tsc.rl import losses

        old, new, action = (
            torch.from_numpy(column[rows])
            for column in (batch.columns["old_policy"], self._actor.policy(batch), batch.columns["action"])
        )
        ratio = losses.probability_ratio(new, old, action)
        measured = {
            "kl": float(losses.kl_divergence(old, new).mean()),
            "clip_fraction": float(((ratio - 1).abs() > self.options.clip).float().mean()),
            "entropy": float(losses.entropy(new).mean()),
        }
        if self.options.objective == "kl":
            self._beta = measured["beta"] = losses.adapted_penalty(self._beta, measured["kl"], self.options.kl_target)
        return measured

    def state(self) -> Arrays:
        return super().state() | {"beta": np.array([self._beta])}

    def restore(self, state: Arrays) -> None:
        super().restore(state)
        self._beta = float(state["beta"][0])
