from dataclasses import replace

import numpy as np
import pytest

from tests import tiny_task
from tsc.controllers.learning.dqn import Dqn, spillback
from tsc.rl.options import TrainingProgress
from tsc.signals.traffic import Exits, Traffic

LAYOUT = tiny_task.two_signals()


def standing(vehicles, movement, room_m=200.0, time_s=0.0):
    """A queue at one movement, with this much room beyond it. Both signals show green 0."""
    exits, zeros = Exits.clear(LAYOUT), np.zeros(vehicles)
    exits.room_m[movement] = room_m
    columns = np.full(vehicles, movement), 7.5 * np.arange(vehicles), zeros, zeros + 13.9, zeros + 1
    traffic = Traffic(LAYOUT, [""] * vehicles, *columns, np.zeros(4), exits)
    return replace(tiny_task.observation(LAYOUT, time_s, [0, 0], [-1, -1], np.zeros(2)), traffic=traffic)


@pytest.mark.parametrize(
    ("seen", "expected"),
    [
        (standing(25, movement=0), [0, 0]),  # a long queue that is in nobody's way
        (standing(12, movement=0, room_m=0.0), [1, 0]),
        (standing(3, movement=0, room_m=0.0), [0, 0]),
        (standing(25, movement=2), [0, 1]),  # it reaches back to the first signal
    ],
)
def test_spillback_is_a_crowd_that_another_junction_holds_up_or_is_held_up_by(seen, expected):
    assert spillback(seen).tolist() == expected


@pytest.mark.parametrize(("room_m", "green"), [(0.0, 1), (200.0, 0)])
def test_the_lasting_pull_overrules_the_values_only_where_queues_spill_back(room_m, green):
    """Rewards favour holding green 0, while the teacher asks for the queue's green."""
    options = {"teacher_episodes": 0, "epsilon": 0.6, "final_epsilon": 0.6, "most_updates": 150, "replay_ratio": 500}
    learner = tiny_task.started(Dqn, LAYOUT, spillback_imitation=1.0, discount=0.5, **options)
    explorer, reward = tiny_task.copy_of(learner, TrainingProgress(0, 2)), np.zeros(2)
    explorer.start(LAYOUT, 0)
    for step in range(60):
        reward = -5.0 * explorer.explore(replace(standing(20, 1, room_m, 10.0 * step), reward=reward))
    learner.lesson = TrainingProgress(0, 2)
    learner.learn([explorer.experience(None)])
    trained = tiny_task.copy_of(learner)
    trained.start(LAYOUT, 0)
    assert trained.act(standing(20, 1, room_m))[0] == green
