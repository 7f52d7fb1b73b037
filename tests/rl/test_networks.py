import numpy as np
import pytest
import torch

from tests import tiny_task
from tsc.core.errors import TscError
from tsc.rl import states
from tsc.rl.networks import PerSignalPerceptrons, PhaseScorer
from tsc.rl.parameters import Parameters, tensors
from tsc.sensing.features import basic, flat_columns, flat_state

CPU = torch.device("cpu")
SCORER = PhaseScorer(4, 6, 8, 8, branch_width=2, memory_width=3)


def random_states(rng, rows, lanes, greens):
    choices = rng.random((rows, greens, 6), dtype=np.float32)
    choices[..., states.CURRENT], choices[..., states.SHARE] = np.arange(greens) == 0, 1 / greens
    return {
        "lanes": rng.random((rows, lanes, 4), dtype=np.float32),
        "serves": rng.random((rows, greens, 3, lanes), dtype=np.float32),
        "choices": choices,
        "allowed": np.ones((rows, greens), dtype=bool),
        "history": rng.random((rows, 4, 3), dtype=np.float32),
    }


def test_numpy_and_torch_agree():
    rng = np.random.default_rng(0)
    weights, batch = SCORER.initial(rng), random_states(rng, 5, 3, 2)
    for acted, learnt in zip(SCORER(weights, batch), SCORER(tensors(weights, CPU), tensors(batch, CPU)), strict=True):
        assert acted == pytest.approx(learnt.numpy(), abs=1e-6)


def test_padding_cropping_and_the_order_of_lanes_change_nothing():
    rng = np.random.default_rng(1)
    weights, small = SCORER.initial(rng), random_states(rng, 2, 3, 2)
    scores, value = SCORER(weights, small)
    mixed = states.concatenate([small, random_states(rng, 1, 7, 5)])
    assert states.extent(mixed).tolist() == [[3, 2], [3, 2], [7, 5]]
    reordered = small | {"lanes": small["lanes"][:, ::-1], "serves": small["serves"][..., ::-1]}
    for same in (mixed, states.take_cropped(mixed, np.arange(2), 3, 2), reordered):
        same_scores, same_value = SCORER(weights, same)
        assert same_scores[:2, :2] == pytest.approx(scores, abs=1e-6)
        assert same_value[:2] == pytest.approx(value, abs=1e-6)


def test_the_lstm_reads_the_oldest_entry():
    rng = np.random.default_rng(2)
    weights, batch = SCORER.initial(rng), random_states(rng, 1, 3, 2)
    before = SCORER(weights, batch)[0]
    batch["history"][:, 0] += 3
    assert not np.allclose(SCORER(weights, batch)[0], before, atol=1e-6)


def test_each_independent_network_sees_only_its_own_rows():
    rng = np.random.default_rng(3)
    network = PerSignalPerceptrons(signals=2, inputs=5, hidden=(4,), greens=3)
    weights, batch = network.initial(rng), {"flat": rng.random((6, 5), dtype=np.float32)}
    before = network(weights, batch)[0]
    weights["layer0"][1] += 1
    assert (network(weights, batch)[0] != before).any(axis=1).tolist() == [False] * 3 + [True] * 3


def test_the_classic_state_is_densities_queues_and_the_phase_with_a_slot_for_clearance():
    layout = tiny_task.two_signals()
    seen = tiny_task.observation(layout, 0, [1, 0], [0, 1])
    seen.green_age_s[1] = -2
    share = 3 * 7.5 / 200
    assert flat_state(seen, basic) == pytest.approx(
        np.array([[share, 0, share, 0, 0, 1, 0], [0, share, 0, share, 0, 0, 1]])
    )
    assert flat_columns(layout, basic).sum(axis=1).tolist() == [2 * 2 + 2 + 1] * 2


def test_adam_agrees_with_torchs_own():
    start = np.array([1.0, -2.0, 0.5], dtype=np.float32)
    ours, theirs = Parameters({"w": start}, CPU), torch.tensor(start, requires_grad=True)
    optimiser = torch.optim.Adam([theirs], lr=0.1, eps=1e-6)
    for _ in range(10):
        ours.step((ours.live["w"] ** 2).sum(), 0.1)
        optimiser.zero_grad()
        (theirs**2).sum().backward()
        optimiser.step()
    assert ours.arrays()["w"] == pytest.approx(theirs.detach().numpy(), abs=1e-5)


def test_a_non_finite_loss_stops_training_clearly():
    parameters = Parameters({"w": np.ones(1, dtype=np.float32)}, CPU)
    with pytest.raises(TscError, match="diverged"):
        parameters.step(parameters.live["w"].sum() * torch.inf, 0.1)
