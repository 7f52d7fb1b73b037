"""A user's torch module: its modes, its buffers, and what is said when it is wrong."""

import numpy as np
import pytest
import torch
from torch import nn

import tsc
from tests import tiny_task
from tsc.core.errors import ControllerError, OptionError
from tsc.core.plugins import blaming_user_code
from tsc.core.seeds import seeded_globals
from tsc.rl.options import TrainingProgress
from tsc.rl.parameters import tensors

LAYOUT = tiny_task.two_signals()
QUICK = {tsc.TorchDqn: {"most_updates": 3, "batch_size": 16}, tsc.TorchPpo: {"epochs": 1, "first_critic_fits": 0}}
passes = []


class Perceptron(nn.Module):
    def __init__(self, inputs, stages, hidden: int = 8):
        super().__init__()
        self.frozen = nn.Linear(inputs, hidden).requires_grad_(False)
        self.layers = nn.Sequential(nn.BatchNorm1d(hidden), nn.Dropout(0.5), nn.LazyLinear(stages + 1))
        self.register_buffer("scale", torch.ones(1), persistent=False)

    def forward(self, x):
        passes.append((self.training, torch.is_grad_enabled(), tuple(x)))
        out = self.layers(self.frozen(x["flat"])) * self.scale
        return out[:, 1:].masked_fill(~x["allowed"], -torch.inf), out[:, :1]


def learner_of(module, base=tsc.TorchDqn, attributes=None, **options):
    kind = type("Mine", (base,), {"module": module, "flat_input": True} | (attributes or {}))
    with blaming_user_code():
        return tiny_task.started(kind, LAYOUT, **QUICK[base] | options)


def learn(learner, first):
    learner.lesson, learner.rng = TrainingProgress(first, 4), np.random.default_rng(first)
    with seeded_globals(first):
        learner.learn(tiny_task.collect(learner, LAYOUT, first, 4, steps=12))


@pytest.mark.parametrize("base", QUICK)
def test_only_updates_are_in_training_mode_and_a_resumed_learner_is_the_same(base):
    learner = learner_of(Perceptron, base)
    start = learner.weights
    passes.clear()
    learn(learner, 0)
    assert set(passes) == {(mode, mode, ("flat", "allowed")) for mode in (False, True)}
    moved = {name for name, array in learner.weights.items() if not np.array_equal(array, start[name])}
    assert moved == {name for name in start if "frozen" not in name}
    assert any("running_mean" in name for name in moved)

    resumed = tiny_task.copy_of(learner)
    resumed.layout = LAYOUT
    resumed.begin_training(np.random.default_rng(0), "cpu")
    resumed.restore(learner.state())
    learn(learner, 2)
    learn(resumed, 2)
    assert all(np.array_equal(resumed.weights[name], array) for name, array in learner.weights.items())


def test_an_update_runs_on_the_device_of_its_batch():
    learner, device = learner_of(Perceptron), torch.device("meta")  # which refuses a tensor left on the CPU
    states = learner._encode(tiny_task.observation(LAYOUT, 0, [0, 0], [0, 1]), LAYOUT.rows)
    scores, _ = learner._networks[""](tensors(learner.weights, device), tensors(states, device))
    assert scores.device == device


def test_a_mask_of_the_modules_own_does_not_spoil_dueling():
    learner = learner_of(Perceptron, dueling=True)
    seen = tiny_task.observation(LAYOUT, 0, [0, 0], [0, 1], allowed=[[True, False], [True, True]])
    assert learner._trained[""].values(tensors(learner._encode(seen, LAYOUT.rows), "cpu")).isfinite().all()


def returning(output):
    class Wrong(nn.Linear):
        def __init__(self, inputs, stages):
            super().__init__(inputs, stages)

        def forward(self, x):
            return output(super().forward(x["flat"]))

    return Wrong


@pytest.mark.parametrize(
    ("network", "base", "message"),
    [
        (returning(lambda scores: scores.T), tsc.TorchDqn, r"line \d+: forward must .* here \[3, 2\], .* \[2, 3\]"),
        (returning(lambda scores: scores.numpy()), tsc.TorchDqn, "but gave ndarray"),
        (returning(lambda scores: scores), tsc.TorchPpo, r"must return \(scores, value\), for PPO's critic"),
        (returning(lambda scores: (scores, scores)), tsc.TorchPpo, r"a value of shape \[signals\]"),
        (returning(lambda scores: scores @ torch.ones(5)), tsc.TorchDqn, r"test_torch_module.py, line \d+.*mismatch"),
        (nn.Linear(2, 2), tsc.TorchDqn, "not an instance"),
        (nn.ReLU, tsc.TorchDqn, "must take the numbers of inputs and stages"),
    ],
)
def test_a_wrong_module_is_refused_before_any_episode(network, base, message):
    with pytest.raises(ControllerError, match=message):
        learner_of(network, base)


def test_scores_that_are_not_numbers_stop_the_run():
    with pytest.raises(ControllerError, match="not finite"):
        tiny_task.play(learner_of(returning(lambda scores: scores * torch.nan)), LAYOUT, 0, 1)


def test_options_are_the_modules_and_the_algorithms_but_not_those_of_our_networks():
    class Clashing(nn.Module):
        def __init__(self, inputs, stages, epsilon=0.1):
            super().__init__()

    learner = learner_of(Perceptron, tsc.TorchPpo, hidden=5, variant="paper")
    assert learner.weights["actor.untrained.frozen.bias"].shape == (5,)
    assert type(learner)(**learner.options_in_force()).options == learner.options
    assert "a network for each signal" not in learner.describe_form()
    with pytest.raises(OptionError, match="belongs to the built-in networks"):
        learner_of(Perceptron, tsc.TorchPpo, network="independent")
    with pytest.raises(ControllerError, match="'epsilon' is an option of the learner"):
        learner_of(Clashing)
    with pytest.raises(ControllerError, match="'lanes', which is not one of flat, allowed"):
        learner_of(Perceptron, attributes={"neighbours": "adjacent", "neighbour_inputs": ["lanes"]})
