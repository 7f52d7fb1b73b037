"""The networks. Each forward pass is written once, in operations that NumPy and torch share.

So a trained policy acts without importing torch, and learning differentiates the very same code.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Protocol

import numpy as np

from tsc.core.arrays import Arrays
from tsc.rl.states import CURRENT, SHARE

Tensor = Any  # a NumPy array or a torch tensor
Tensors = Mapping[str, Tensor]

_POOLING = 0.3  # keeps the sums over lanes near unit size
HEAD_GAIN = 0.05  # untrained outputs start near zero


class Scorer(Protocol):
    def initial(self, rng: np.random.Generator) -> Arrays: ...

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        """A score for each choice [N, G], and a value for each row [N]."""


def relu(x: Tensor) -> Tensor:
    return np.maximum(x, 0) if isinstance(x, np.ndarray) else x.relu()


def sigmoid(x: Tensor) -> Tensor:
    return (1 + np.tanh(x / 2)) / 2 if isinstance(x, np.ndarray) else x.sigmoid()


def tanh(x: Tensor) -> Tensor:
    return np.tanh(x) if isinstance(x, np.ndarray) else x.tanh()


def softmax(x: Tensor) -> Tensor:
    """Over the last axis."""
    if not isinstance(x, np.ndarray):
        return x.softmax(-1)
    raised = np.exp(x - x.max(-1, keepdims=True))
    return raised / raised.sum(-1, keepdims=True)


def times(x: Tensor, matrix: Tensor) -> Tensor:
    """As `x @ matrix`. NumPy would loop over the leading axes, where one flat product is much quicker."""
    return (x.reshape(-1, x.shape[-1]) @ matrix).reshape(*x.shape[:-1], matrix.shape[1])


def layer(weights: Tensors, name: str, x: Tensor) -> Tensor:
    return times(x, weights[name]) + weights[f"{name}_bias"]


def new_matrix(rng: np.random.Generator, *shape: int, gain: float = 1.0) -> Any:
    return (rng.standard_normal(shape) * gain / np.sqrt(shape[-2])).astype(np.float32)


def new_layer(rng: np.random.Generator, name: str, inputs: int, outputs: int, gain: float = 1.2) -> Arrays:
    return {name: new_matrix(rng, inputs, outputs, gain=gain), f"{name}_bias": np.zeros(outputs, dtype=np.float32)}


@dataclass(frozen=True)
class PhaseScorer:
    """Scores choices, not slots, so one set of weights fits any junction.

    Each lane is encoded alone. A choice is described by sums over the lanes that it serves, serves protected and
    leaves waiting, and is then weighed against the current choice and the mean of all.
    """

    lane_width: int
    choice_width: int
    lane_units: int
    choice_units: int
    branch_width: int = 0  # so many last columns of `choices` pass through a layer of their own
    memory_width: int = 0  # the width of `history` [N, T, width], which an LSTM reads

    def initial(self, rng: np.random.Generator) -> Arrays:
        lane, choice, plain = self.lane_units, self.choice_units, self.choice_width - self.branch_width
        weights = {
            **new_layer(rng, "lane1", self.lane_width, lane),
            **new_layer(rng, "lane2", lane, lane),
            **new_layer(rng, "choice1", 3 * lane, choice),
            "choice1_own": new_matrix(rng, plain, choice),
            **new_layer(rng, "choice2", choice, choice),
            "choice2_context": new_matrix(rng, 2 * choice, choice),
            **new_layer(rng, "head", choice, 2, HEAD_GAIN),
            "head_own": np.zeros((plain, 2), dtype=np.float32),
        }
        if self.branch_width:
            weights |= new_layer(rng, "branch", self.branch_width, lane) | {"branch_out": new_matrix(rng, lane, choice)}
        if self.memory_width:
            weights |= new_layer(rng, "lstm", self.memory_width, 4 * lane)
            weights |= {"lstm_back": new_matrix(rng, lane, 4 * lane), "lstm_out": new_matrix(rng, lane, choice)}
        return weights

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        serves, choices = states["serves"], states["choices"]
        rows, count, kinds, lanes = serves.shape
        plain = choices[..., : self.choice_width - self.branch_width]
        lane = relu(layer(weights, "lane2", relu(layer(weights, "lane1", states["lanes"]))))
        pooled = (serves.reshape(rows, count * kinds, lanes) * _POOLING @ lane).reshape(rows, count, -1)
        alone = relu(layer(weights, "choice1", pooled) + times(plain, weights["choice1_own"]))
        current_and_mean = choices[..., CURRENT : SHARE + 1].swapaxes(1, 2) @ alone
        context = current_and_mean.reshape(rows, -1) @ weights["choice2_context"]
        if self.memory_width:
            context = context + _lstm(weights, states["history"]) @ weights["lstm_out"]
        weighed = layer(weights, "choice2", alone) + context[:, None]
        if self.branch_width:
            branch = relu(layer(weights, "branch", choices[..., -self.branch_width :]))
            weighed = weighed + times(branch, weights["branch_out"])
        out = layer(weights, "head", relu(weighed)) + times(plain, weights["head_own"])
        return out[..., 0], (out[..., 1] * choices[..., SHARE]).sum(1)


def _lstm(weights: Tensors, history: Tensor) -> Tensor:
    """The last output of an LSTM (Hochreiter and Schmidhuber 1997) over [N, T, width], from a zero state."""
    units = len(weights["lstm_back"])
    inputs = layer(weights, "lstm", history)
    output = cell = inputs[:, 0, :units] * 0
    for step in range(history.shape[1]):
        output, cell = lstm_step(inputs[:, step] + output @ weights["lstm_back"], cell)
    return output


def lstm_step(gates: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    """The output and the new cell, from the sums into the four gates [..., 4 x units]."""
    units = cell.shape[-1]
    enter, forget, leave, new = (gates[..., at * units : (at + 1) * units] for at in range(4))
    cell = sigmoid(forget + 1) * cell + sigmoid(enter) * tanh(new)
    return sigmoid(leave) * tanh(cell), cell


@dataclass(frozen=True)
class PerSignalPerceptrons:
    """One multilayer network for each signal, all stepped as one batch.

    Rows must come signal by signal, with the same number for each.
    """

    signals: int
    inputs: int
    hidden: tuple[int, ...]
    greens: int

    def initial(self, rng: np.random.Generator) -> Arrays:
        weights = {}
        for depth, (inputs, outputs) in enumerate(pairwise((self.inputs, *self.hidden, self.greens + 1))):
            gain = HEAD_GAIN if depth == len(self.hidden) else 2.0
            weights[f"layer{depth}"] = new_matrix(rng, self.signals, inputs, outputs, gain=gain)
            weights[f"layer{depth}_bias"] = np.zeros((self.signals, 1, outputs), dtype=np.float32)
        return weights

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        x = states["flat"].reshape(self.signals, -1, self.inputs)
        for depth in range(len(self.hidden) + 1):
            x = (relu(x) if depth else x) @ weights[f"layer{depth}"] + weights[f"layer{depth}_bias"]
        out = x.reshape(-1, self.greens + 1)
        return out[:, :-1], out[:, -1]


@dataclass(frozen=True)
class LinearScorer:
    """A policy small enough to search without gradients: one weight for each feature of a choice or its lanes."""

    lane_width: int
    choice_width: int

    def initial(self, rng: np.random.Generator) -> Arrays:
        return {"own": np.zeros(self.choice_width, dtype=np.float32), "served": np.zeros(2, dtype=np.float32)}

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        served = states["serves"][:, :, 0] @ states["lanes"][..., :2]  # density and queue come first
        scores = states["choices"] @ weights["own"] + served @ weights["served"]
        return scores, scores[:, 0] * 0


def action_values(network: Scorer, weights: Tensors, states: Tensors, dueling: bool) -> Tensor:
    """[N, G]. Dueling (Wang 2016) adds the row's value to scores centred on the allowed choices."""
    scores, value = network(weights, states)
    if not dueling:
        return scores
    allowed = states["allowed"]
    return scores + (value - (scores * allowed).sum(1) / allowed.sum(1))[:, None]


def named(prefix: str, arrays: Arrays) -> Arrays:
    """Put several networks' arrays in one flat dict; `part` takes them out again. An empty prefix changes nothing."""
    return {f"{prefix}.{name}": array for name, array in arrays.items()} if prefix else arrays


def part(prefix: str, arrays: Arrays) -> Arrays:
    own = {name.removeprefix(f"{prefix}."): array for name, array in arrays.items() if name.startswith(f"{prefix}.")}
    return own if prefix else arrays
