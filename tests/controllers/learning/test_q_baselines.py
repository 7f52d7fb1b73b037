"""PressLight, MPLight and CoLight: states and rewards worked by hand, and the networks' symmetries."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from tests import tiny_task
from tsc.controllers.registry import controller_class
from tsc.core.errors import ControllerError
from tsc.experiments.description import description_of
from tsc.rl import graph_attention
from tsc.rl.frap import Frap, TurnStates
from tsc.rl.graph_attention import GraphAttention, SlotStates
from tsc.rl.parameters import tensors
from tsc.rl.states import concatenate
from tsc.sensing import features
from tsc.sensing.features import COUNT_UNIT
from tsc.sensing.observation import Observation
from tsc.sensing.rewards import find_reward
from tsc.signals.layout import Lane, Layout, Movement
from tsc.signals.program import Phase, find_stages
from tsc.signals.signal import time_signal
from tsc.signals.traffic import Exits, Traffic
from tsc.sumo.conditions import Conditions

NAMES = ("presslight", "mplight", "colight")


def junction(greens, lanes, ways):
    """One signal. A way is a lane's index and an exit lane."""
    links = list(range(len(ways)))
    phases = [phase for green in greens for phase in (Phase(green, 20), Phase("y" * len(ways), 3))]
    stages = find_stages(phases, links, [0.0] * len(ways))
    assert stages.greens == tuple(greens)
    signal = time_signal("J", stages, Conditions().rules(), 1.0, [13.9] * len(ways), [0.0] * len(ways))
    movements = [Movement(lane, link, to, "s") for link, (lane, to) in enumerate(ways)]
    return Layout([signal], [Lane(name, 0, name[:-2], 10.0, 180.0) for name in lanes], movements, 10.0)


def seen(layout, vehicles, exit_queue, green=0):
    """A vehicle is a movement, a distance and a speed. Twice as many are on an exit lane as stand there."""
    movement, distance_m, speed_m_s = np.array(vehicles, dtype=float).reshape(-1, 3).T
    queue = np.array([exit_queue.get(way.exit_lane, 0.0) for way in layout.movements])
    exits = Exits.clear(layout)._replace(queue=queue, vehicles=2 * queue)
    columns = movement.astype(int), distance_m, speed_m_s, np.full(len(movement), 10.0), np.zeros(len(movement))
    traffic = Traffic(layout, [""] * len(movement), *columns, 0 * queue, exits)
    return Observation(layout, 0.0, np.array([green]), np.array([9.0]), layout.has_green, traffic)


def tee(**exit_queue):
    """West has a through lane and a shared one. South turns right all the time, and left in its own green."""
    ways = [(0, "east_0"), (1, "east_1"), (1, "north_0"), (2, "east_0"), (3, "back_0")]
    layout = junction(["GGggr", "rrGgr", "rrrgG"], ["west_0", "west_1", "south_0", "south_1"], ways)
    standing = [(0, 1, 0), (0, 8, 0), (0, 70, 0), (1, 1, 0), (2, 8, 0), (3, 1, 0), (4, 1, 0), (4, 8, 0)]
    return seen(layout, [*standing, (0, 130, 9), (0, 190, 9), (4, 61, 5)], exit_queue)


def test_a_turns_pressure_is_its_lanes_queues_less_its_exit_lanes():
    observation = tee(east_0=2, east_1=1, back_0=4)

    def demand(name):
        return TurnStates(observation.layout, name)(observation, np.array([0]))["demand"][0, :, 0] * COUNT_UNIT

    # West to east, west to north, south to east, south to back.
    assert demand("pressure") == pytest.approx([3 + 2 - 2 - 1, 2 - 0, 1 - 2, 2 - 4])
    assert demand("efficient-pressure") == pytest.approx([5 / 2 - 3 / 2, 2, -1, -2])
    assert demand("counts") == pytest.approx([7, 2, 1, 3])


def test_a_turn_belongs_to_the_green_that_protects_it_and_a_free_turn_to_none():
    observation = replace(tee(), green=np.array([1]))
    states = TurnStates(observation.layout, "pressure")(observation, np.array([0]))
    assert states["holds"][0].tolist() == [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1]]
    assert states["is_green"][0].tolist() == [0, 1, 0, 0]


@pytest.mark.parametrize(("exit_queue", "expected"), [({"east_0": 2, "east_1": 1}, -5), ({"east_0": 11}, -3), ({}, -8)])
def test_the_reward_counts_an_exit_lane_once_however_many_lanes_feed_it(exit_queue, expected):
    assert find_reward("queue-pressure")(tee(**exit_queue)).tolist() == [expected]


def test_lane_features_by_hand():
    observation = tee(east_0=2, east_1=1, back_0=4)
    by_third = [[2, 1, 2, 4], [2, 0, 0, 1], [1, 0, 0, 4], [2, 1, 0, 8]]
    assert features.segments(observation) * COUNT_UNIT == pytest.approx(np.array(by_third))
    assert features.counts(observation)[:, 0] * COUNT_UNIT == pytest.approx([5, 2, 1, 3])
    assert features.advanced(observation) * COUNT_UNIT == pytest.approx(np.array([[1, 1], [1.5, 0], [-1, 0], [-2, 1]]))


def crossroads():
    """Lanes 2a and 2a + 1 go through and left from arm a. Greens: opposite throughs, opposite lefts, each arm alone."""
    held = [(0, 4), (2, 6), (1, 5), (3, 7), (0, 1), (2, 3), (4, 5), (6, 7)]
    greens = ["".join("G" if link in pair else "r" for link in range(8)) for pair in held]
    lanes = [f"in{lane // 2}_{lane % 2}" for lane in range(8)]
    return junction(greens, lanes, [(lane, f"out{(lane // 2 + 2 + lane % 2) % 4}_0") for lane in range(8)])


def random_weights(network, seed):
    """With no zeros, so that nothing is equal only because it has not been learnt."""
    rng = np.random.default_rng(seed)
    return {name: array + rng.normal(0, 0.2, array.shape).astype("f") for name, array in network.initial(rng).items()}


def frap_states(layout, queues, green):
    vehicles = [(lane, 1, 0) for lane in np.repeat(range(len(queues)), queues)]
    return TurnStates(layout, "pressure")(seen(layout, vehicles, {}, green), np.array([0]))


@pytest.mark.parametrize("seed", range(4))
def test_frap_gives_a_turned_junction_the_turned_values(seed):
    layout, network, rng = crossroads(), Frap(1, 16, 20), np.random.default_rng(seed)
    weights, queues, green = random_weights(network, seed), rng.permutation(12)[:8], rng.integers(8)
    turned = [1, 0, 3, 2, 5, 6, 7, 4]  # what each green becomes after a quarter turn
    states = frap_states(layout, queues, green)
    values = network(weights, states)[0][0]
    after = network(weights, frap_states(layout, np.roll(queues, 2), turned[green]))[0][0]
    assert after[turned] == pytest.approx(values, abs=1e-5)
    assert np.abs(after - values).max() > 1e-3
    assert states["overlaps"][0, 0].tolist() == [1, 0, 0, 0, 1, 0, 1, 0]


def test_frap_ignores_the_padding_that_a_larger_junction_brings():
    network, small = Frap(1, 16, 20), frap_states(tee().layout, [3, 1, 0, 2, 5], 2)
    weights = random_weights(network, 0)
    scores, value = network(weights, small)
    padded_scores, padded_value = network(weights, concatenate([small, frap_states(crossroads(), [1] * 8, 0)]))
    assert padded_scores[0, :3] == pytest.approx(scores[0], abs=1e-5)
    assert padded_value[0] == pytest.approx(value[0], abs=1e-5)


def neighbourhood(seed, present=(True, True, True), lanes=3, greens=2):
    slots = np.random.default_rng(seed).random((1, len(present), lanes, 2 + greens), dtype=np.float32)
    return {"neighbour_slots": slots, "has_neighbour": np.array([present]), "allowed": np.ones((1, greens), dtype=bool)}


@pytest.mark.parametrize("seed", range(3))
def test_attention_ignores_padding_and_the_neighbours_order_but_not_the_neighbours(seed):
    network, states = GraphAttention(1, 8, 8, 2), neighbourhood(seed)
    weights, slots = random_weights(network, seed), states["neighbour_slots"]

    def values(**changed):
        return network(weights, states | changed)[0][0, :2]

    assert values(**concatenate([states, neighbourhood(9, [True] * 5, 7, 4)])) == pytest.approx(values(), abs=1e-5)
    assert values(neighbour_slots=slots[:, [0, 2, 1]]) == pytest.approx(values(), abs=1e-5)
    without_last = values(has_neighbour=np.array([[True, True, False]]))
    assert values(neighbour_slots=slots[:, :2], has_neighbour=np.ones((1, 2), bool)) == pytest.approx(
        without_last, 1e-4
    )
    assert np.abs(without_last - values()).max() > 1e-4


def test_numpy_and_torch_agree():
    cases = (Frap(1, 16, 20), frap_states(crossroads(), range(8), 3)), (GraphAttention(1, 8, 8, 2), neighbourhood(0))
    for network, states in cases:
        weights, cpu = random_weights(network, 0), torch.device("cpu")
        by_torch = network(tensors(weights, cpu), tensors(states, cpu))
        for ours, theirs in zip(network(weights, states), by_torch, strict=True):
            assert ours == pytest.approx(theirs.numpy(), abs=1e-4)


def test_colight_refuses_a_junction_past_its_limits(monkeypatch):
    monkeypatch.setattr(graph_attention, "MOST_GREENS", 7)
    with pytest.raises(ControllerError, match="'J' has 8 lanes and 8 greens"):
        SlotStates(crossroads(), "counts")


@pytest.mark.parametrize("name", NAMES)
def test_only_presslight_is_tied_to_its_network(name):
    learner, rng = controller_class(name)(), np.random.default_rng(0)
    small, large = (learner.initial_weights(layout, rng) for layout in (tiny_task.two_signals(), crossroads()))
    fits = all(small[part].shape == large[part].shape for part in small)
    assert fits == (not learner.tied_to(crossroads())) == (name != "presslight")


@pytest.mark.parametrize("name", NAMES)
def test_it_has_no_teacher_and_no_forecast(name):
    described = description_of(controller_class(name)(), Conditions(), "sensors")
    assert described.teacher == "none"
    assert "forecast" not in described.features
