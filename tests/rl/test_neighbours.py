from types import SimpleNamespace

import numpy as np
import pytest

from tests import tiny_task
from tests.helpers import study_area_of
from tsc.rl.neighbours import WithNeighbours, adjacent, nearest
from tsc.rl.options import QOptions
from tsc.rl.qlearner import QLearner
from tsc.rl.rollout import Recorder
from tsc.rl.tabular import QTable
from tsc.signals.layout import NO_SIGNAL, Lane, Layout, Movement


def signals_at(positions):
    lanes = [Lane(f"{at}_0", at, str(at), 13.9, 200.0, end_m=tuple(place)) for at, place in enumerate(positions)]
    movements = [Movement(at, 0, "out", "s") for at in range(len(lanes))]
    return Layout(tiny_task.two_signals().signals[:1] * len(lanes), lanes, movements, 10.0)


def test_in_a_grid_the_adjacent_signals_are_the_nearest():
    layout = study_area_of("grid").layout
    tables = zip(adjacent(layout).tolist(), nearest(layout, 4).tolist(), layout.neighbours, strict=True)
    for by_road, by_distance, expected in tables:
        assert len(expected) >= 2
        assert set(by_road) - {NO_SIGNAL} == set(by_distance[: len(expected)]) == set(expected)


def test_the_nearest_come_first_and_a_small_network_is_padded():
    layout = signals_at([(0, 0), (100, 0), (130, 0)])
    assert nearest(layout, 3).tolist() == [[1, 2, -1], [2, 0, -1], [1, 0, -1]]
    assert nearest(layout, 1, itself=True).tolist() == [[0, 1], [1, 2], [2, 1]]
    assert nearest(layout, 0, itself=True).tolist() == [[0], [1], [2]]
    assert adjacent(layout).tolist() == [[-1]] * 3


def test_a_signal_is_not_its_own_neighbour_where_several_share_a_place():
    table = nearest(signals_at([(5, 5)] * 6), 2)
    assert (table != np.arange(6)[:, None]).all()
    assert (table != NO_SIGNAL).all()


@pytest.mark.parametrize("seed", range(4))
def test_states_before_and_after_carry_the_neighbours_of_their_own_moment(seed):
    """Signals decide at different moments, networks differ in size, and replay wraps and is restored."""
    rng = np.random.default_rng(seed)

    def new_learner():
        weights = {"table": np.zeros(2, dtype=np.float32)}
        return QLearner(QTable(2), weights, QOptions(replay_size=100, horizon_s=25), "cpu")

    def stamped(seen, rows):
        stamp = np.column_stack([rows + 1, np.full(len(rows), seen.time_s), np.full(len(rows), len(seen.green))])
        return {"stamp": stamp.astype(np.float32), "allowed": np.ones((len(rows), 2), dtype=bool)}

    learner, tables = new_learner(), {}
    for size in (2, 7, 4):
        layout = signals_at(rng.uniform(0, 1000, (size, 2)))
        tables[size] = nearest(layout, min(size, 4))
        encode, recorder = WithNeighbours(stamped, tables[size], ["stamp"]), Recorder(0.9)
        for time_s in range(0, 200, 10):
            zeros = np.zeros(size)
            seen = SimpleNamespace(layout=layout, time_s=time_s, green=zeros)
            deciding = np.flatnonzero(rng.random(size) < 0.5)
            recorder.pay(seen, zeros)
            recorder.record(deciding, encode(seen, deciding), deciding * 0)
        learner.remember(recorder.rollout())
        stored, learner = learner.state(), new_learner()
        learner.restore(stored)

    before, after = learner.replay.states(learner.replay.usable())
    assert (after["stamp"][:, 1] > before["stamp"][:, 1]).all()
    for states in (before, after):
        for (number, time_s, size), theirs, present in zip(
            states["stamp"].astype(int), states["neighbour_stamp"], states["has_neighbour"], strict=True
        ):
            expected = [[other + 1, time_s, size] for other in tables[size][number - 1] if other != NO_SIGNAL]
            assert theirs[present].tolist() == expected
            assert not theirs[~present].any()
