"""IPPO, MAPPO and FMA2C: who sees what, who earns what, and what may not flow between them."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from tests import tiny_task
from tsc.controllers.learning.fma2c.a2c import batch_advantages, sequences
from tsc.controllers.learning.fma2c.hierarchy import MANAGER, WORKER, Hierarchy
from tsc.controllers.learning.fma2c.learner import Fma2c
from tsc.controllers.learning.fma2c.options import Fma2cOptions
from tsc.controllers.learning.multi_agent_ppo import Ippo, Mappo
from tsc.controllers.learning.ppo import Ppo, team_rows
from tsc.core.errors import OptionError
from tsc.rl import flat_policies
from tsc.rl.networks import part
from tsc.rl.options import TrainingProgress
from tsc.rl.parameters import tensors
from tsc.rl.recurrent import RecurrentAgents
from tsc.rl.regions import grow_regions
from tsc.rl.rollout import Rollout
from tsc.sensing.features import resco, wave
from tsc.sensing.rewards import REWARDS

LAYOUT = tiny_task.two_signals()
CPU = torch.device("cpu")


def ready(kind, steps=6, **options):
    learner = tiny_task.started(kind, LAYOUT, **options)
    learner.lesson = TrainingProgress(2, 10)
    return learner, tiny_task.collect(learner, LAYOUT, 2, 10, steps)


def test_published_states_and_rewards_against_worked_numbers():
    """Two stand on A's green road, for 10 and 4 s. One drives towards its red, and one has stood at B for 1000 s."""
    vehicles = (0, 1, 0, 10), (0, 8, 0, 4), (1, 50, 6.95, 0), (3, 1, 0, 1000)
    seen = tiny_task.with_vehicles(*vehicles, backlog=(1, 0, 0, 0))
    assert resco(seen)[:2] == pytest.approx(np.array([[1, 0, 14 / 56, 2 / 3, 0], [0, 1 / 3, 0, 0, 0.5 / 3]]))
    assert wave(seen).tolist() == [[0.4, 0.1], [0.2, 0], [0, 0], [0.2, 4]]
    assert REWARDS["total-wait"](seen) == pytest.approx([-14 / 30 - 1, -896 / 30])
    assert REWARDS["queue-wait"](seen) == pytest.approx([-2 - 4 - 1, -1 - 400])


@pytest.mark.parametrize("signals", [[1, 0, 1, 1], [1, 1], [0]])
def test_a_row_passes_through_its_own_signals_network_in_any_batch(signals):
    rng, network = np.random.default_rng(0), flat_policies.independent(LAYOUT, "basic", (5,))[1]
    weights = network.initial(rng)
    states = {"flat": rng.random((len(signals), 7), dtype=np.float32), "signal": np.array(signals)}
    by_hand = [
        np.maximum(x @ weights["layer0"][at], 0) @ weights["layer1"][at]
        for x, at in zip(states["flat"], signals, strict=True)
    ]
    for outputs in network(weights, states), network(tensors(weights, CPU), tensors(states, CPU)):
        assert np.column_stack([np.asarray(each) for each in outputs]) == pytest.approx(np.array(by_hand), abs=1e-6)


def test_one_signals_rewards_never_reach_anothers_network_in_ippo():
    def trained(factor):
        learner, rollouts = ready(Ippo, epochs=1)
        learner.learn([replace(one, reward=one.reward * np.where(one.agent, factor, 1)) for one in rollouts])
        return learner.weights

    usual, changed = trained(1), trained(-1)
    for name in ("actor.layer0", "critic.layer0"):
        assert np.array_equal(usual[name][0], changed[name][0])
        assert not np.array_equal(usual[name][1], changed[name][1])


def test_mappos_critic_sees_all_signals_and_its_team_earns_their_mean():
    _, episodes = ready(Mappo, network="indexed")
    signals, team = episodes[0].signals, episodes[0].team
    own = signals.states["flat"].reshape(2, 6, -1)
    assert own[:, 0, -2:].tolist() == [[1, 0], [0, 1]]
    assert team.states["flat"].tolist() == np.hstack(own[..., :-2]).tolist()
    assert team.reward == pytest.approx(signals.reward.reshape(2, 6).mean(axis=0))
    assert team.reward.any()


def test_each_choice_takes_the_teams_advantage_of_its_own_moment_and_episode():
    _, (first, second) = ready(Mappo, steps=3)
    late = replace(second.signals, notes={"time_s": np.array([0.0, 20, 10])})
    assert team_rows([first, replace(second, signals=late)]).tolist() == [0, 1, 2, 0, 1, 2, 3, 5, 4]


def test_a_central_critic_cannot_share_the_actors_trunk():
    with pytest.raises(OptionError, match="needs trunk=separate"):
        Mappo(trunk="shared")


@pytest.mark.parametrize("kind", [Ippo, Mappo])
def test_ippo_and_mappo_are_ppo_with_other_options(kind):
    named, rollouts = ready(kind, epochs=1)
    options = {name: value for name, value in named.options_in_force().items() if name != "variant"}
    plain, same = ready(Ppo, **options)
    assert named.learn(rollouts) == plain.learn(same)


def grid(side):
    cells = [(x, y) for x in range(side) for y in range(side)]
    return tuple(tuple(at for at, (u, v) in enumerate(cells) if abs(u - x) + abs(v - y) == 1) for x, y in cells)


def test_a_square_grid_falls_into_the_quarters_that_resco_lists():
    regions = grow_regions(grid(4), 4).reshape(4, 4)
    quarters = regions[::2, ::2]
    assert len(set(quarters.ravel())) == 4
    assert regions.tolist() == np.kron(quarters, np.ones((2, 2), dtype=int)).tolist()


@pytest.mark.parametrize("seed", range(10))
def test_regions_are_connected_and_leave_no_joined_signal_alone(seed):
    rng = np.random.default_rng(seed)
    joined = np.triu(rng.random((14, 14)) < 0.15, 1)
    joined |= joined.T
    region = grow_regions(tuple(tuple(np.flatnonzero(row).tolist()) for row in joined), int(rng.integers(2, 6)))
    same = region[:, None] == region
    assert np.array_equal(np.linalg.matrix_power((joined & same) | np.eye(14, dtype=bool), 14), same)
    assert np.array_equal(same.sum(axis=1) > 1, joined.any(axis=1))
    assert set(region) == set(range(region.max() + 1))


def test_a_worker_sees_its_neighbours_counts_and_policy_and_its_managers_action():
    hierarchy = Hierarchy(LAYOUT, Fma2cOptions(neighbour_weight=0.5))
    seen = tiny_task.with_vehicles((0, 1, 0, 50), (3, 1, 0, 0), (3, 8, 0, 0))
    states = hierarchy.worker_states(seen, wave(seen), np.array([[0.9, 0.1], [0.3, 0.7]]), np.array([2]))
    assert states["wave"][0] == pytest.approx([0.2, 0, 0, 0.2, *[0, 0, 1, 0], *[0] * 4, 1, 0])
    assert states["wait"].tolist() == [[0.5, 0], [0, 0]]
    assert states["fingerprint"].tolist() == [[0.3, 0.7], [0.9, 0.1]]
    assert hierarchy.shared(WORKER, np.array([-2.0, -10.0])).tolist() == [-7, -11]
    # The road from A to B lies inside the region.
    assert hierarchy.manager_states(wave(seen), np.zeros((1, 4)))["wave"].tolist() == [[0.2, 0, 0.4, 0, 0, 0]]


def test_across_a_border_only_managers_see_each_other():
    hierarchy = Hierarchy(LAYOUT, Fma2cOptions(neighbour_weight=0.5, region_size=1))
    assert hierarchy.shared(WORKER, np.array([-2.0, -10.0])).tolist() == [-2, -10]
    assert hierarchy.shared(MANAGER, np.array([2.0, 10.0])).tolist() == [7, 11]


@pytest.mark.parametrize(("region_size", "earned"), [(2, [[0], [0], [1]]), (1, [[0, 0], [1, 0], [0, 1]])])
def test_a_manager_earns_one_for_each_trip_through_its_region(region_size, earned):
    hierarchy = Hierarchy(LAYOUT, Fma2cOptions(region_size=region_size))
    trip = [tiny_task.with_vehicles(*at).traffic for at in ([(0, 9, 5, 0)], [(2, 90, 5, 0)], [])]
    assert [hierarchy.throughput(traffic).tolist() for traffic in trip] == earned


def test_the_lstm_is_torchs_whether_it_acts_step_by_step_or_learns_from_a_sequence():
    rng, network = np.random.default_rng(0), RecurrentAgents(2, {"wave": (3, 5)}, 4, 2)
    weights, x = network.initial(rng), rng.random((2, 6, 1, 3), dtype=np.float32)
    learning = tensors(weights, CPU)
    whole = network(learning, tensors({"wave": x, "allowed": x}, CPU), None)[0]
    memory = None
    for step in range(6):
        acted, (memory,) = network(weights, dict.fromkeys(("wave", "allowed"), x[:, step : step + 1]), memory)
        assert acted[:, 0] == pytest.approx(whole[:, step].numpy(), abs=1e-6)

    lstm, order = torch.nn.LSTM(5, 4).requires_grad_(False), np.arange(16).reshape(4, 4)[[0, 1, 3, 2]].ravel()
    lstm.weight_ih_l0[:], lstm.weight_hh_l0[:] = learning["wave_gates"][1].T[order], learning["lstm_back"][1].T[order]
    lstm.bias_ih_l0[:], lstm.bias_hh_l0[:] = 0, torch.arange(16) // 4 == 1
    expected = lstm((torch.from_numpy(x[1]) @ learning["wave"][1]).relu())[0] @ learning["head"][1]
    assert whole[1].numpy() == pytest.approx(expected.numpy(), abs=1e-6)


def test_returns_bootstrap_at_the_end_of_a_batch_and_of_a_shorter_episode():
    def episode(*rewards):
        steps, zeros = len(rewards), np.zeros(len(rewards))
        return Rollout(
            {}, {}, zeros, zeros, np.array(rewards), zeros, zeros + 0.5, zeros, np.arange(steps) == steps - 1
        )

    steps = sequences([episode(-4.0, -8.0, -99.0, 0.0), episode(-2.0, 0.0)], agents=1)
    batch = {name: array[:, :3] for name, array in steps.items()}
    advantage = batch_advantages(batch, np.full((1, 3, 2), -10.0), trace=1.0)
    assert advantage[0].T.tolist() == [[-4 - 4 - 2.5 + 10, -8 - 5 + 10, 0], [-2 - 5 + 10, 0, 0]]


class Decided(Fma2c):
    """Its untrained policy is far from uniform."""

    def initial_weights(self, layout, rng):
        weights = super().initial_weights(layout, rng)
        return weights | {"worker.actor.head": weights["worker.actor.head"] * 300}


def test_fma2c_carries_its_memory_from_one_batch_to_the_next():
    """With next to no learning, batches must find the same policy as one pass over the episode does."""

    def entropy(batch_steps):
        learner, rollouts = ready(Decided, 7, batch_steps=batch_steps, learning_rate=1e-12, memory_units=4)
        return learner.learn(rollouts)["worker_entropy"]

    assert entropy(2) == pytest.approx(entropy(6), rel=1e-5)
    assert entropy(2) < 0.6


def test_without_managers_it_is_ma2c():
    learner, rollouts = ready(Fma2c, managers=False, memory_units=4)
    assert set(learner.learn(rollouts)) == {"worker_entropy", "worker_value_loss"}
    assert not part(MANAGER, learner.weights)
    assert learner.describe_form().startswith("MA2C")
