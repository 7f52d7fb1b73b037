"""REINFORCE (Williams 1992): one policy gradient for each batch of episodes, with seven ways to weigh an action."""

from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np

from tsc.controllers.learning.softmax_policy import SoftmaxPolicy
from tsc.core.arrays import Arrays, Floats, Ints, sum_by
from tsc.core.options import Count, NonNegative, Positive, about
from tsc.rl import returns
from tsc.rl.networks import part
from tsc.rl.options import PLAIN_POLICY, Entropy, PolicyOptions, Rescale
from tsc.rl.rollout import Rollout

if TYPE_CHECKING:
    from tsc.rl.policy import PolicyBatch

Weighting = Literal["sum", "discounted", "centred", "normalised", "baseline", "n-step", "exponentiated"]
_NEEDS_CRITIC = ("baseline", "n-step", "exponentiated")
_HELD_OUT = 0.1  # the share of rows, at the end of each signal's episode, that only checks the critic
_CRITIC_BATCH = 256
_CRITIC_REFRESHES = 3  # bootstrapped targets are recomputed so many times in a round


class ReinforceOptions(PolicyOptions):
    weighting: Annotated[Weighting, about("What an action is weighed by.")] = "n-step"
    learning_rate: Annotated[Positive, about("Learning rate of the policy.", search=(5e-4, 3e-2), log=True)] = 6e-3
    horizon_s: Annotated[NonNegative, about("Span of an n-step return.", search=(4, 40))] = 14.0
    beta: Annotated[Positive, about("exponentiated: how sharply good actions are preferred.")] = 1.0
    entropy_weight: Entropy = 0.0
    rescale: Rescale = True
    critic: Annotated[Literal["v", "q"], about("The critic learns V(s), or Q(s, a).")] = "v"
    critic_target: Annotated[Literal["td", "monte-carlo", "n-step"], about("What it is fitted to.")] = "n-step"
    critic_data: Annotated[Literal["pooled", "episode"], about("Fit to a round at once, or episode by episode.")] = (
        "pooled"
    )
    critic_rate: Annotated[Positive, about("Learning rate of the critic.", search=(2e-4, 5e-3), log=True)] = 2e-3
    critic_updates: Annotated[Count, about("Updates of the critic in each round.")] = 90


def monte_carlo(rollout: Rollout, value: Floats) -> Floats:
    """Discounted returns to the end of the episode. That end is a time limit, so `value` stands for the rest."""
    return returns.discounted_sum(np.where(rollout.last, value, rollout.reward), rollout.discount, rollout.last)


def n_step_return(rollout: Rollout, value: Floats, horizon_s: float) -> Floats:
    reward, discount, end = returns.n_step(
        rollout.reward, rollout.discount, rollout.last, rollout.duration_s, horizon_s
    )
    return reward + discount * value[end]


def action_weights(rollout: Rollout, options: ReinforceOptions, value: Floats | None) -> Floats:
    """What the log-probability of each row's action is multiplied by. `value` is the critic's V(s)."""
    run: Ints = np.cumsum(rollout.last) - rollout.last  # one number for each signal of each episode
    total = sum_by(run, rollout.undiscounted, run[-1] + 1)[run]
    if options.weighting == "sum":
        return total
    if value is None:  # with no critic, what follows the time limit is taken to go on as the episode did
        rate = total / sum_by(run, rollout.duration_s, run[-1] + 1)[run].clip(min=1)
        discounted = monte_carlo(rollout, rate / -np.log(options.discount))
        if options.weighting == "centred":  # Williams's reinforcement comparison
            return discounted - returns.group_mean(discounted, rollout.agent)
        return returns.standardise(discounted) if options.weighting == "normalised" else discounted
    bootstraps = options.weighting == "n-step"
    estimate = n_step_return(rollout, value, options.horizon_s) if bootstraps else monte_carlo(rollout, value)
    advantage = returns.ValueScale(options.compress_values).advantage(estimate - value, value)
    if options.weighting == "exponentiated":
        scaled = options.beta * returns.standardise(advantage)
        exponentiated: Floats = np.exp(scaled - scaled.max())
        return exponentiated
    return advantage


class Reinforce(SoftmaxPolicy):
    """The plain policy gradient, with seven weightings and a V or Q critic."""

    Options = ReinforceOptions
    options: ReinforceOptions
    default_episodes = 32
    structural = (*SoftmaxPolicy.structural, "critic")
    paper_options = PLAIN_POLICY | {"weighting": "centred", "rescale": False}

    def describe_form(self) -> str:
        options = self.options
        has_critic = options.weighting in _NEEDS_CRITIC
        bootstraps = has_critic and (options.weighting == "n-step" or options.critic_target != "monte-carlo")
        return self._form(
            f"REINFORCE, {options.weighting} weighting",
            f"{'bootstrapped' if bootstraps else 'Monte Carlo'} critic" * has_critic,
            "compressed values" * (has_critic and options.compress_values),
            "rescaled advantages" * options.rescale,
            "entropy bonus" * bool(options.entropy_weight),
        )

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        from tsc.rl.policy import Critic

        super().begin_training(rng, device)
        of_actions = self.options.critic == "q"
        self._critic = Critic(self._network, part("critic", self.weights), device, self._scale, of_actions)
        self._trained["critic"] = self._critic.parameters
        self._last_gradient: Floats = np.zeros(0, dtype=np.float32)

    def learn(self, experiences: list[Rollout | None]) -> dict[str, float]:
        rollout = Rollout.join(experiences)
        if rollout is None:
            return {}
        batch, value = self._batch(rollout), None
        measured = self._clone_teacher(rollout, batch)
        on_policy = not measured
        if self.options.weighting in _NEEDS_CRITIC:
            episodes = [rollout] if self.options.critic_data == "pooled" else list(filter(None, experiences))
            checks = [self._fit_critic(episode, self.options.critic_updates // len(episodes)) for episode in episodes]
            measured["critic_validation_loss"] = float(np.mean(checks))
            value = self._critic.state_values(batch, self._actor.policy(batch))
        if on_policy:
            measured |= self._step_policy(rollout, batch, action_weights(rollout, self.options, value))
        self._take_weights()
        return measured

    def _fit_critic(self, rollout: Rollout, updates: int) -> float:
        """Gives the loss on the rows held out."""
        options, batch = self.options, self._batch(rollout)
        policy = self._actor.policy(batch)
        time_s = rollout.notes["time_s"]
        held_out = (
            time_s > np.quantile(time_s[~rollout.last], 1 - _HELD_OUT) if not rollout.last.all() else rollout.last
        )
        rows = np.flatnonzero(~rollout.last & ~held_out)
        for _ in range(_CRITIC_REFRESHES if len(rows) else 0):
            value = self._critic.state_values(batch, policy)
            horizon_s = {"td": 0.0, "n-step": options.horizon_s}.get(options.critic_target)
            target = monte_carlo(rollout, value) if horizon_s is None else n_step_return(rollout, value, horizon_s)
            batch.columns["target"] = self._scale.learnt(target)
            for minibatch in batch.minibatches(rows, _CRITIC_BATCH, 1 + updates // _CRITIC_REFRESHES, self.rng):
                self._critic.parameters.step(self._critic.loss(minibatch), options.critic_rate)
        checked = np.flatnonzero(~rollout.last & held_out)
        losses = [float(self._critic.loss(chunk).detach()) for chunk in batch.chunks(checked)]
        return float(np.mean(losses)) if losses else np.nan

    def _step_policy(self, rollout: Rollout, batch: PolicyBatch, weight: Floats) -> dict[str, float]:
        """One gradient for the whole batch, summed a chunk at a time."""
        from tsc.rl import losses

        options, parameters, rows = self.options, self._actor.parameters, np.flatnonzero(~rollout.last)
        # Only the scale is taken out, which Adam ignores and the entropy bonus must not depend on.
        batch.columns["weight"] = weight / (np.abs(weight[rows]).mean() + 1e-12) if options.rescale else weight
        gradients, entropy = [], 0.0
        for chunk in batch.chunks(rows):
            policy = self._actor.outputs(chunk)[0]
            spread = losses.entropy(policy).sum() / len(rows)
            gain = (losses.of_action(policy, chunk["action"]) * chunk["weight"]).sum() / len(rows)
            gradients.append(parameters.gradient(-gain - options.entropy_weight * spread))
            entropy += float(spread.detach())
        # A policy that a teacher has shaped has much to lose from large steps.
        rate = options.annealed(options.learning_rate, self.lesson) * (0.15 if options.teacher_episodes else 1)
        gradient = parameters.apply(sum(gradients[1:], gradients[0]), rate).cpu().numpy()
        last, self._last_gradient = self._last_gradient, gradient
        lengths = np.linalg.norm(gradient) * np.linalg.norm(last)
        return {"entropy": entropy, "gradient_cosine": float(gradient @ last / lengths) if lengths else np.nan}

    def state(self) -> Arrays:
        return super().state() | {"last_gradient": self._last_gradient}

    def restore(self, state: Arrays) -> None:
        super().restore(state)
        self._last_gradient = state["last_gradient"]
