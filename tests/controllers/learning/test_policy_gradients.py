"""The traps of PPO, REINFORCE, actor-critic, imitation and the cross-entropy method."""

import math

import numpy as np
import pytest
import torch

from tests import tiny_task
from tsc.controllers.learning.actor_critic import ActorCritic, q_advantages
from tsc.controllers.learning.cem import Cem, refit
from tsc.controllers.learning.dqn import Dqn
from tsc.controllers.learning.fma2c.learner import Fma2c
from tsc.controllers.learning.imitation import Demonstration, Imitation, elite_rows
from tsc.controllers.learning.multi_agent_ppo import Ippo, Mappo
from tsc.controllers.learning.ppo import Ppo
from tsc.controllers.learning.reinforce import Reinforce, ReinforceOptions, action_weights
from tsc.experiments.description import description_of
from tsc.rl import losses, returns
from tsc.rl.networks import part
from tsc.rl.options import TrainingProgress
from tsc.rl.rollout import Rollout
from tsc.sumo.conditions import Conditions

LAYOUT = tiny_task.two_signals()
SMALL = {"lane_units": 8, "choice_units": 8, "teacher_episodes": 0}


def ready(kind, **options):
    """A learner past its first round, with a round of experience to learn from."""
    learner = tiny_task.started(kind, LAYOUT, **SMALL | options)
    learner.lesson = TrainingProgress(2, 10)
    return learner, tiny_task.collect(learner, LAYOUT, 2, 10, steps=20)


def estimated(**options):
    learner, experiences = ready(Ppo, **options)
    rollout = Rollout.join(experiences)
    batch = learner._batch(rollout)
    learner._estimate(rollout, batch)
    return batch.columns, ~rollout.last


def test_ppo_value_targets_come_from_raw_advantages():
    (scaled, rows), (raw, _) = estimated(standardise=True), estimated(standardise=False)
    assert scaled["target"].tolist() == raw["target"].tolist()
    assert scaled["advantage"][rows].std() == pytest.approx(1)
    assert raw["advantage"][rows].std() > 5


def test_ppo_objectives_share_one_advantage_estimator():
    clip, kl, plain = (estimated(objective=objective)[0]["advantage"].tolist() for objective in ("clip", "kl", "plain"))
    assert clip == kl == plain


@pytest.mark.parametrize(
    ("objective", "loss"), [("plain", -3.0), ("clip", -2.4), ("kl", -3 + 0.5 * math.log(2 / 3) + 0.5 * math.log(2))]
)
def test_ppo_objectives_against_worked_numbers(objective, loss):
    learner, _ = ready(Ppo, objective=objective, entropy_weight=0)
    rows = {
        "old_policy": torch.tensor([[0.5, 0.5]]).log(),
        "action": torch.tensor([0]),
        "advantage": torch.tensor([2.0]),
    }
    assert learner.policy_loss(torch.tensor([[0.75, 0.25]]).log(), rows).item() == pytest.approx(loss)


def test_ppo_trains_the_critic_in_every_epoch_and_measures_kl_after_the_last():
    learner, experiences = ready(Ppo, epochs=3, minibatch_size=10_000, actor_rate=0.01)
    batch = learner._batch(rollout := Rollout.join(experiences))
    before = torch.from_numpy(learner._actor.policy(batch))
    measured = learner.learn(experiences)
    moved = losses.kl_divergence(before, torch.from_numpy(learner._actor.policy(batch)))[~rollout.last].mean().item()
    assert learner.state()["critic.steps"] == learner.state()["actor.steps"] == 3
    assert measured["kl"] == pytest.approx(moved)
    assert moved > 0


def three_rows():
    zeros = np.zeros(3, dtype=int)
    reward = np.array([-4.0, -8.0, 0.0])
    return Rollout(
        {}, {}, zeros, zeros, reward, reward, np.array([0.5, 0.5, 1]), np.array([1.0, 1, 0]), np.arange(3) == 2
    )


def weights_of(weighting, value=None, **options):
    return action_weights(three_rows(), ReinforceOptions(weighting=weighting, discount=0.5, **options), value)


def test_reinforce_weightings_against_worked_numbers():
    tail = -6 / math.log(2)  # the mean reward a second, going on for ever
    discounted = np.array([-4 + 0.5 * (-8 + 0.5 * tail), -8 + 0.5 * tail, tail])
    value = np.array([-30.0, -30.0, -80.0])  # at -30, `relative` halves an advantage
    assert weights_of("sum").tolist() == [-12] * 3
    assert weights_of("discounted") == pytest.approx(discounted)
    assert weights_of("centred") == pytest.approx(discounted - discounted.mean())
    assert weights_of("baseline", value, compress_values=False)[:2] == pytest.approx([0.02, -0.18])
    assert weights_of("normalised") == pytest.approx((discounted - discounted.mean()) / discounted.std())
    assert weights_of("baseline", value)[:2] == pytest.approx([(-28 + 30) / 2, (-48 + 30) / 2])
    assert weights_of("n-step", value, horizon_s=1)[:2] == pytest.approx([(-19 + 30) / 2, (-48 + 30) / 2])


def test_exponentiated_weights_cannot_overflow():
    assert weights_of("exponentiated", np.array([-30.0, -30.0, -80.0]), beta=1e6).tolist() == [1, 0, 0]


def test_a_q_critics_baseline_does_not_depend_on_the_action():
    learner, experiences = ready(Reinforce, critic="q")
    learner.learn(experiences)
    batch = learner._batch(Rollout.join(experiences))
    policy = learner._actor.policy(batch)

    def with_action(action):
        batch.columns["action"] = np.full(len(batch), action)
        taken = returns.expand(learner._critic.predict(next(batch.chunks())).detach().numpy())
        return taken, learner._critic.state_values(batch, policy)

    (first, baseline), (second, same) = with_action(0), with_action(1)
    assert baseline.tolist() == same.tolist()
    assert baseline == pytest.approx((np.exp(policy) * np.column_stack([first, second])).sum(axis=1), rel=1e-4)


def test_reinforce_takes_one_step_for_a_batch_and_logs_its_diagnostics():
    learner, experiences = ready(Reinforce, critic_updates=3)
    learner.learn(experiences)
    measured = learner.learn(experiences)
    assert learner.state()["actor.steps"] == 2
    assert -1 <= measured["gradient_cosine"] <= 1.0001
    assert measured["critic_validation_loss"] > 0


def test_actor_critic_baselines_leave_out_disallowed_greens():
    values, shares, allowed = np.array([[4.0, 0, 99]]), np.array([[0.75, 0.25, 0]]), np.array([[True, True, False]])
    assert q_advantages(values, shares, allowed, "policy")[0, :2].tolist() == [1, -3]
    assert q_advantages(values, shares, allowed, "mean")[0, :2].tolist() == [2, -2]


def test_actor_critics_target_follows_its_actor():
    learner, experiences = ready(ActorCritic, most_updates=20)
    learner.learn(experiences)
    batch = learner._batch(Rollout.join(experiences))
    rows = next(batch.chunks())
    values = returns.expand(learner._critic.values(rows, target=True).numpy())
    expected = (values * np.exp(learner._actor.policy(batch))).sum(axis=1)
    assert learner._critic.next_value(rows) == pytest.approx(expected, rel=1e-4)
    assert (expected < values.max(axis=1)).all()


def test_cem_refits_to_two_at_least_and_keeps_a_noise_floor():
    mean, spread = refit(np.array([[1.0], [9.0], [7.0]]), np.array([3.0, 1.0, 2.0]), elite_share=0.01, floor=4.0)
    assert (mean.tolist(), spread.tolist()) == ([4.0], [5.0])


def test_the_best_episode_is_picked_for_each_stretch():
    def shown(*scores):
        return Demonstration(three_rows(), np.array([0, 1, 2]), np.array(scores)[:, None])

    first, second = elite_rows([shown(-1.0, -9.0, -5.0), shown(-2.0, -3.0, -5.0)], share=0.5)
    assert (first.tolist(), second.tolist()) == ([True, False, False], [False, True, False])


@pytest.mark.parametrize("kind", [Ppo, Reinforce])
def test_an_imitation_model_can_start_a_policy_gradient(kind):
    taught, _ = ready(Imitation)
    taught.weights = {name: array + 1 for name, array in taught.weights.items()}
    learner, _ = ready(kind)
    adopted = learner.adopt("imitation", taught.weights)
    assert all(np.array_equal(adopted[name], array) for name, array in taught.weights.items())
    assert part("critic", adopted)
    assert learner.adopt("dqn", ready(Dqn)[0].weights) is None


@pytest.mark.parametrize("kind", [Dqn, Ppo])
def test_only_choices_are_stored_and_as_they_were_shown(kind):
    """The teacher wants green 1 everywhere, which the second signal may not show."""
    learner = tiny_task.copy_of(tiny_task.started(kind, LAYOUT), TrainingProgress(0, 10))
    learner.start(LAYOUT, 0)
    shown = [
        learner.explore(
            tiny_task.observation(LAYOUT, time_s, [0, 0], [1, 1], np.zeros(2), [[True, True], [True, False]])
        )
        for time_s in range(50)
    ]
    rollout = learner.experience(None)
    assert {wanted[1] for wanted in shown} == {0}
    assert set(rollout.agent) == {0}
    assert rollout.action.tolist() == [wanted[0] for wanted in shown]


@pytest.mark.parametrize(
    ("kind", "variant"),
    [(kind, "paper") for kind in (Ppo, Reinforce, ActorCritic, Cem, Ippo, Mappo, Fma2c)]
    + [(kind, "default") for kind in (Ippo, Mappo, Fma2c)],
)
def test_a_published_learner_trains_with_no_teacher_and_no_forecast(kind, variant, monkeypatch):
    monkeypatch.setattr("tsc.sensing.forecast.Forecast.__init__", None)  # which the teacher needs too
    learner = tiny_task.started(kind, LAYOUT, variant=variant, round_episodes=2)
    before, learner.lesson = learner.weights, TrainingProgress(0, 4)
    learner.learn(tiny_task.collect(learner, LAYOUT, 0, 4, steps=4))
    assert any(not np.array_equal(before[name], array) for name, array in learner.weights.items())
    described = description_of(learner, Conditions(), "sensors")
    assert described.teacher == "none"
    assert "forecast" not in described.features


def test_ppo_as_published_weighs_by_plain_advantages():
    learner = tiny_task.started(Ppo, LAYOUT, variant="paper", gae_lambda=1)
    rollout = Rollout.join(tiny_task.collect(learner, LAYOUT, 0, 4, steps=2))
    value, target = learner._estimate(rollout, batch := learner._batch(rollout))
    assert target[::2] == pytest.approx(rollout.reward[::2] / 100 + 0.97**10 * value[1::2], abs=1e-6)
    assert batch.columns["advantage"] == pytest.approx(target - value, abs=1e-6)


def test_reinforce_as_published_fits_no_critic():
    learner = tiny_task.started(Reinforce, LAYOUT, variant="paper")
    learner.learn(tiny_task.collect(learner, LAYOUT, 0, 4, steps=4))
    assert (learner.state()["actor.steps"], learner.state()["critic.steps"]) == (1, 0)


@pytest.mark.parametrize(
    ("learner", "teacher", "says"),
    [
        (Ppo(), "lookahead", ["standardised advantages", "forecast"]),
        (Reinforce(), "lookahead", ["bootstrapped critic", "rescaled advantages", "forecast"]),
        (ActorCritic(teacher_episodes=0), "none", ["rescaled advantages", "forecast"]),
        (Cem(), "none", ["forecast"]),
        (Imitation(teacher_episodes=0), "lookahead", ["DAgger", "forecast"]),
        (Imitation(source="best-episodes"), "none", ["best episodes", "forecast"]),
    ],
)
def test_our_own_forms_say_what_they_add(learner, teacher, says):
    described = description_of(learner, Conditions(), "sensors")
    assert described.teacher == teacher
    assert all(words in described.form + described.features for words in says)
