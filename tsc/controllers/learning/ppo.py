"""Proximal policy optimisation (Schulman 2017), with generalised advantage estimation (Schulman 2016)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

import numpy as np

from tsc.controllers.learning.acting import junction_shapes
from tsc.controllers.learning.softmax_policy import SoftmaxPolicy
from tsc.core.arrays import Arrays, Floats, Ints
from tsc.core.options import Count, Fraction, NonNegative, Positive, Whole, about
from tsc.rl import flat_policies, returns
from tsc.rl.networks import Scorer, Tensors, part
from tsc.rl.options import PLAIN_POLICY, Entropy, PolicyOptions
from tsc.rl.rollout import Recorder, Rollout
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

if TYPE_CHECKING:
    from torch import Tensor

    from tsc.rl.policy import PolicyBatch

_TEAM = np.zeros(1, dtype=int)  # the one agent of a central critic's rollout
_OBJECTIVE_IN_WORDS = {"clip": "Clipped PPO", "kl": "PPO with a KL penalty", "plain": "PPO with no clip or penalty"}


class PpoOptions(PolicyOptions):
    objective: Annotated[Literal["clip", "kl", "plain"], about("Clipped ratio, adaptive KL penalty, or neither.")] = (
        "clip"
    )
    clip: Annotated[Positive, about("clip: how far the ratio may leave 1.", search=(0.1, 0.4))] = 0.2
    kl_target: Annotated[Positive, about("kl: the divergence that the penalty steers to.")] = 0.01
    trunk: Annotated[Literal["separate", "shared"], about("Whether actor and critic are one network.")] = "separate"
    central_critic: Annotated[bool, about("One critic sees every signal, and all share their mean reward.")] = False
    actor_rate: Annotated[Positive, about("Learning rate of the actor.", search=(1e-4, 3e-3), log=True)] = 6e-4
    critic_rate: Annotated[Positive, about("separate: that of the critic.", search=(2e-4, 5e-3), log=True)] = 2e-3
    value_weight: Annotated[NonNegative, about("shared: weight of the value loss.")] = 0.5
    gae_lambda: Annotated[Fraction, about("Lambda of the advantage estimator.", search=(0.5, 0.97))] = 0.8
    epochs: Annotated[Count, about("Passes over each round.", search=(2, 10))] = 4
    minibatch_size: Annotated[Count, about("Rows in one update of each network.")] = 256
    entropy_weight: Entropy = 0.005
    value_clip: Annotated[NonNegative, about("In standard deviations of the value targets; 0 for none.")] = 0.0
    standardise: Annotated[bool, about("Scale each round's advantages to zero mean and unit spread.")] = True
    first_critic_fits: Annotated[Whole, about("Extra fits to the first round, as a new critic knows nothing.")] = 4

    def __post_init__(self) -> None:
        if self.central_critic and self.trunk == "shared":
            raise ValueError("A central critic has other inputs than the actor, so it needs trunk=separate")


@dataclass(frozen=True)
class TeamEpisode:
    """What a central critic learns from."""

    signals: Rollout
    team: Rollout  # a row for each moment at which some signal had a choice


def team_rows(episodes: list[TeamEpisode]) -> Ints:
    """For each row of the joined signals, the row of the joined teams that is of the same moment."""
    starts = np.cumsum([0] + [len(episode.team) for episode in episodes[:-1]])
    moments = [np.searchsorted(episode.team.notes["time_s"], episode.signals.notes["time_s"]) for episode in episodes]
    return np.concatenate([start + moment for start, moment in zip(starts, moments, strict=True)])


class Ppo(SoftmaxPolicy):
    """Proximal policy optimisation: clipped, with an adaptive KL penalty, or plain."""

    Options = PpoOptions
    options: PpoOptions
    structural = (*SoftmaxPolicy.structural, "trunk", "central_critic")
    paper_options = PLAIN_POLICY | {  # Schulman 2017, table 3
        "actor_rate": 3e-4,
        "critic_rate": 3e-4,
        "gae_lambda": 0.95,
        "epochs": 10,
        "minibatch_size": 64,
        "entropy_weight": 0.0,
        "standardise": False,
        "first_critic_fits": 0,
    }

    def describe_form(self) -> str:
        options = self.options
        return self._form(
            _OBJECTIVE_IN_WORDS[options.objective],
            "central critic on a shared reward" * options.central_critic,
            "compressed values" * options.compress_values,
            "standardised advantages" * options.standardise,
        )

    @property
    def has_critic(self) -> bool:
        return self.options.trunk == "separate"

    def _build_critic(self, layout: Layout) -> Scorer:
        if self.options.central_critic:
            return flat_policies.joint(layout, self.options.features, self.options.hidden)[1]
        return super()._build_critic(layout)

    def tied_to(self, layout: Layout) -> dict[str, str]:
        return junction_shapes(layout) if self.options.central_critic else super().tied_to(layout)

    def reset(self) -> None:
        super().reset()
        if self.options.central_critic:
            self._encode_joint = flat_policies.joint(self.layout, self.options.features, self.options.hidden)[0]
            self._team = Recorder(self.options.discount, self.options.shape_backlog)

    def explore(self, observation: Observation) -> Ints:
        if self.options.central_critic:
            self._team.pay(observation, self._team.traffic_reward(observation).mean(keepdims=True))
            if observation.has_choice.any():
                joint = self._encode_joint(observation, self.layout.rows)
                self._team.record(_TEAM, joint, _TEAM, time_s=observation.time_s)
        return super().explore(observation)

    def experience(self, last: Observation) -> Rollout | TeamEpisode | None:
        signals = self._recorder.rollout()
        team = self._team.rollout() if self.options.central_critic else None
        return TeamEpisode(signals, team) if signals and team and not signals.last.all() else signals

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        from tsc.rl.policy import Critic

        super().begin_training(rng, device)
        network, weights = self._build_critic(self.layout), part("critic", self.weights)
        self._critic = Critic(network, weights, device, self._scale) if self.has_critic else None
        if self._critic:
            self._trained["critic"] = self._critic.parameters
        self._beta = 1.0

    def learn(self, experiences: list[Any]) -> dict[str, float]:
        from tsc.rl.policy import PolicyBatch

        teams = [episode for episode in experiences if isinstance(episode, TeamEpisode)]
        rollout = Rollout.join([episode.signals for episode in teams] or experiences)
        if rollout is None:
            return {}
        batch, rows = self._batch(rollout), np.flatnonzero(~rollout.last)
        # What the critic judges: the same rows, or the team's.
        judged = Rollout.join([episode.team for episode in teams]) or rollout
        judged_batch = PolicyBatch(judged.states, self._actor.device) if teams else batch
        judged_rows = np.flatnonzero(~judged.last)
        for _ in range(self.options.first_critic_fits if self.lesson.episode == 0 and self._critic else 0):
            self._estimate(judged, judged_batch)
            self._run_epochs(judged_batch, judged_rows, with_actor=False)
        measured = self._clone_teacher(rollout, batch)
        if not measured:
            value, target = self._estimate(judged, judged_batch)
            if teams:
                batch.columns["advantage"] = judged_batch.columns["advantage"][team_rows(teams)]
                self._run_epochs(judged_batch, judged_rows, with_actor=False)
            batch.columns["old_policy"] = self._actor.policy(batch)
            self._run_epochs(batch, rows, with_critic=not teams)
            measured = self._measure(batch, rows)
            measured["explained_variance"] = returns.explained_variance(value[judged_rows], target[judged_rows])
        self._take_weights()
        return measured

    def _value(self, rows: Tensors) -> Tensor:
        return self._critic.predict(rows) if self._critic else self._actor.outputs(rows)[1]

    def _estimate(self, rollout: Rollout, batch: PolicyBatch) -> tuple[Floats, Floats]:
        """Add advantages and value targets to the batch. Gives the values and their targets, as learnt."""
        import torch

        with torch.no_grad():
            old_value = np.concatenate([self._value(chunk).cpu().numpy() for chunk in batch.chunks()])
        value = self._scale.returns(old_value)
        advantage = returns.advantages(rollout.reward, rollout.discount, rollout.last, value, self.options.gae_lambda)
        target = self._scale.learnt(value + advantage)  # from raw advantages, before any scaling
        advantage = self._scale.advantage(advantage, value)
        if self.options.standardise:
            owner = rollout.agent[~rollout.last] if self.options.network == "independent" else None
            advantage[~rollout.last] = returns.standardise(advantage[~rollout.last], owner)
        batch.columns |= {"advantage": advantage, "target": target, "old_value": old_value}
        return old_value, target

    def _run_epochs(self, batch: PolicyBatch, rows: Ints, with_actor: bool = True, with_critic: bool = True) -> None:
        from tsc.rl import losses

        options = self.options
        actor_rate = options.annealed(options.actor_rate, self.lesson)
        size = options.minibatch_size * (1 if options.central_critic and not with_actor else self._network_count)

        def value_loss(value: Tensor, minibatch: Tensors) -> Tensor:
            return losses.value_loss(value, minibatch["target"], minibatch["old_value"], options.value_clip)

        for _ in range(options.epochs):
            for minibatch in batch.epoch(rows, size, self.rng):
                if self._critic and with_critic:
                    loss = value_loss(self._critic.predict(minibatch), minibatch)
                    self._critic.parameters.step(loss, options.annealed(options.critic_rate, self.lesson))
                if with_actor:
                    policy, value = self._actor.outputs(minibatch)
                    loss = self.policy_loss(policy, minibatch)
                    if not self._critic:
                        loss = loss + options.value_weight * value_loss(value, minibatch)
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
