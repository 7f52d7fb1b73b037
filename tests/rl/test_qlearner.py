from dataclasses import replace

import numpy as np
import pytest
import torch

from tsc.rl import returns
from tsc.rl.options import QOptions, TrainingProgress
from tsc.rl.qlearner import QLearner
from tsc.rl.replay import Replay
from tsc.rl.rollout import Rollout
from tsc.rl.tabular import QTable, TabularLearner


def one_state(rows, reward, allowed=(True, True, True)):
    """An episode that stays in one state, takes green 0 and is cut by a time limit."""
    states = {"cells": np.tile([0, 1, 2], (rows, 1)), "allowed": np.tile(allowed, (rows, 1))}
    zeros, ones = np.zeros(rows, dtype=int), np.ones(rows)
    return Rollout(
        states, {}, zeros, zeros, ones * reward, ones * reward, ones * 0.5, ones, np.arange(rows) == rows - 1
    )


def learner_with(values, next_policy=None, **options):
    table = {"table": returns.compress(np.array(values)).astype(np.float32)}
    return QLearner(QTable(3), table, QOptions(dueling=False, **options), "cpu", next_policy=next_policy)


AFTER = {"cells": torch.tensor([[0, 1, 2]]), "allowed": torch.tensor([[True, True, False]])}


@pytest.mark.parametrize("double", [True, False])
def test_the_next_state_maximum_is_over_allowed_greens(double):
    assert learner_with([-30.0, -10.0, 99.0], double=double).next_value(AFTER) == pytest.approx([-10], abs=1e-4)


def test_expected_sarsa_follows_the_policy_and_not_the_maximum():
    learner = learner_with([-30.0, -10.0, 99.0], next_policy=lambda states: torch.tensor([[0.75, 0.25, 0.0]]))
    assert learner.next_value(AFTER) == pytest.approx([-25], abs=1e-4)


def test_values_reach_reward_over_one_minus_discount_under_time_limits():
    learner = learner_with([0.0] * 3, learning_rate=0.02, horizon_s=0, batch_size=4, replay_ratio=1000, target_rate=0.1)
    learner.learn([one_state(3, -10.0, (True, False, False))], TrainingProgress(0, 2), np.random.default_rng(0))
    assert returns.expand(learner.weights["table"])[0] == pytest.approx(-20, abs=0.3)


def test_a_copied_target_stands_still_between_two_copies():
    learner, targets = learner_with([0.0] * 3, target_period=3), []
    learner.remember(one_state(3, -10.0))
    for _ in range(6):
        learner.update(np.array([0]), 0.1)
        targets.append(float(learner.values(AFTER, target=True)[0, 0]))
    assert 0 == targets[0] == targets[1] > targets[2] == targets[3] == targets[4] > targets[5]
    assert learner.weights["table"][0] == pytest.approx(targets[5])


@pytest.mark.parametrize(("widen_gap", "times"), [(0.0, 1), (0.5, 2), (0.75, 4)])
def test_advantage_learning_widens_the_gap_and_leaves_the_best_value_alone(widen_gap, times):
    learner = learner_with(
        [0.0] * 3,
        widen_gap=widen_gap,
        learning_rate=0.03,
        batch_size=16,
        replay_ratio=1000,
        horizon_s=0,
        target_rate=0.1,
        most_updates=150,
    )
    episodes = [
        replace(one_state(3, reward, (True, True, False)), action=np.full(3, green))
        for green, reward in enumerate((-10.0, -12.0))
    ]
    for lesson in (TrainingProgress(0, 2), TrainingProgress(1, 2)):
        learner.learn(episodes, lesson, np.random.default_rng(0))
    best, other = returns.compress(np.array([-20.0, -22.0]))
    assert learner.weights["table"][:2] == pytest.approx([best, best - times * (best - other)], abs=0.01)


def test_a_table_moves_by_its_own_learning_rate_and_ignores_disallowed_greens():
    learner = TabularLearner({"table": np.array([0.0, 0.0, 99.0], dtype=np.float32)}, 0.1)
    learner.learn([one_state(2, -10.0, (True, True, False))], TrainingProgress(0, 2), np.random.default_rng(0))
    assert learner.weights["table"][0] == pytest.approx(-10 * (1 - 0.9**4))  # four sweeps


@pytest.mark.parametrize("seed", range(5))
def test_replay_keeps_each_transition_with_its_own_end_when_it_wraps_widens_and_is_restored(seed):
    rng, replay, added = np.random.default_rng(seed), Replay(20), 0
    for _ in range(12):
        rows, width = rng.integers(1, 26), rng.integers(1, 5)
        end = np.minimum(np.arange(rows) + rng.integers(1, 4, rows), rows - 1)
        states = {
            "number": np.tile(added + np.arange(rows)[:, None], width),
            "allowed": np.ones((rows, width), dtype=bool),
        }
        replay.add(states, end, ends_at=added + end, width=np.full(rows, width))
        added += rows
        stored, replay = replay.state(), Replay(20)
        replay.restore(stored)
        if len(usable := replay.usable()):
            before, after = replay.states(usable)
            assert (after["number"][:, 0] == replay.columns["ends_at"][usable]).all()
            assert (before["allowed"].sum(axis=1) == replay.columns["width"][usable]).all()
            assert before["number"][:, 0].min() >= added - 20
