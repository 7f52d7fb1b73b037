"""A task whose best action depends on the state: a queue stands on one of two roads, and only one green pays.

That is the green of the queue, or in the reversed task the other one. No policy can do well at both.
"""

from dataclasses import replace

import numpy as np

from tsc.rl.options import TrainingProgress
from tsc.sensing.observation import Observation
from tsc.signals.layout import Lane, Layout, Movement
from tsc.signals.program import Phase, find_stages
from tsc.signals.signal import time_signal
from tsc.signals.traffic import Exits, Traffic
from tsc.sumo.conditions import Conditions

STEP_S = 10.0
QUEUE = 3
MISS_COST = 30.0
LUCKY = 0.7  # a policy that ignores the state gets half right


def two_signals():
    """Each has two roads and a green for each. Road 0 of the first leads to road 0 of the second."""
    phases = [Phase("Gr", 20), Phase("yr", 3), Phase("rG", 20), Phase("ry", 3)]
    stages = find_stages(phases, [0, 1], [0.0, 0.0])
    signals = [time_signal(name, stages, Conditions().rules(), 1.0, [13.9] * 2, [0.0] * 2) for name in "AB"]
    lanes = [
        Lane(f"{name}{road}_0", at, f"{name}{road}", 13.9, 200.0) for at, name in enumerate("AB") for road in (0, 1)
    ]
    movements = [Movement(0, 0, "B0_0", "s", 1, "B0_0")] + [Movement(lane, lane % 2, "out", "s") for lane in (1, 2, 3)]
    return Layout(signals, lanes, movements, STEP_S)


def observation(layout, time_s, green, queued, reward=None, allowed=None):
    """`queued` is the road with a queue at each signal, or -1 for none."""
    queued = np.asarray(queued)
    movement = np.repeat((2 * layout.rows + queued)[queued >= 0], QUEUE)
    zeros = np.zeros(len(movement))
    distance_m = np.tile(1.0 + 7.5 * np.arange(QUEUE), len(movement) // QUEUE)
    ids = [str(row) for row in range(len(movement))]
    traffic = Traffic(
        layout, ids, movement, distance_m, zeros, zeros + 13.9, zeros + 1, np.zeros(4), Exits.clear(layout)
    )
    allowed = layout.has_green if allowed is None else np.asarray(allowed)
    return Observation(layout, time_s, np.asarray(green), np.full(2, 7.0), allowed, traffic, reward)


def with_vehicles(*vehicles, room_m=(200.0,) * 4, backlog=(0.0,) * 4):
    """Each vehicle is (movement, distance, speed, waiting). Both signals have shown green 0 for 7 s."""
    layout = two_signals()
    movement, distance_m, speed_m_s, waiting_s = np.array(vehicles, dtype=float).reshape(-1, 4).T
    exits = Exits.clear(layout)._replace(room_m=np.array(room_m))
    columns = movement.astype(int), distance_m, speed_m_s, np.full(len(movement), 10.0), waiting_s
    traffic = Traffic(layout, [""] * len(movement), *columns, np.array(backlog), exits)
    return replace(observation(layout, 0, [0, 0], [-1, -1]), traffic=traffic)


def play(learner, layout, traffic_seed, steps, own_seed=0, exploring=False, reverse=False):
    """Gives the share of right greens, and the last observation."""
    rng = np.random.default_rng(traffic_seed)
    learner.start(layout, own_seed)
    green, reward, right = np.zeros(2, dtype=int), np.zeros(2), 0.0
    for step in range(steps + 1):
        queued = rng.integers(2, size=2)
        seen = observation(layout, step * STEP_S, green, queued, reward)
        if step < steps:
            green = learner.explore(seen) if exploring else learner.act(seen)
            reward = -MISS_COST * (green != queued ^ reverse)
            right += (reward == 0).mean()
    return right / steps, seen


def started(kind, layout, **options):
    learner = kind(**options)
    rng = np.random.default_rng(0)
    learner.layout = layout
    learner.weights = learner.initial_weights(layout, rng)
    learner.begin_training(rng, "cpu")
    return learner


def copy_of(learner, lesson=None):
    """A learner as a worker gets it: options and weights only."""
    copy = type(learner)(**{name: getattr(learner.options, name) for name in learner.options.__struct_fields__})
    copy.weights = learner.weights
    if lesson:
        copy.lesson = lesson
    return copy


def collect(learner, layout, first, episodes, steps, reverse=False):
    experiences = []
    for episode in range(first, first + learner.options.round_episodes):
        explorer = copy_of(learner, TrainingProgress(episode, episodes))
        traffic_seed = first if learner.shares_traffic else episode
        _, last = play(explorer, layout, traffic_seed, steps, episode, exploring=True, reverse=reverse)
        experiences.append(explorer.experience(last))
    return experiences


def score_after(learner, layout, rounds, steps):
    """Train, and give the share of right greens. Random weights that happen to serve queues get the reversed task."""

    def score(reverse):
        return play(copy_of(learner), layout, traffic_seed=10_000, steps=40, reverse=reverse)[0]

    reverse, size = bool(score(reverse=False) > LUCKY), learner.options.round_episodes
    for first in range(0, rounds * size, size):
        learner.lesson = TrainingProgress(first, rounds * size)
        learner.learn(collect(learner, layout, first, rounds * size, steps, reverse))
    return score(reverse)
