"""The network of MA2C (Chu 2019): one for each agent, with an LSTM. All agents are stepped as one batch.

Shapes use A agents, T steps and E episodes side by side.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tsc.core.arrays import Arrays
from tsc.rl.networks import HEAD_GAIN, Tensor, Tensors, lstm_step, new_matrix, relu

Memory = tuple[Tensor, Tensor]  # the LSTM's output and cell, each [A, E, units]


@dataclass(frozen=True)
class RecurrentAgents:
    """Each kind of input has a layer of its own. Together they feed the LSTM, which feeds a linear head."""

    agents: int
    inputs: Mapping[str, tuple[int, int]]  # the width of each, and that of its layer
    memory_units: int
    outputs: int

    def initial(self, rng: np.random.Generator) -> Arrays:
        gates, weights = 4 * self.memory_units, {}
        for name, (width, units) in self.inputs.items():
            weights[name] = new_matrix(rng, self.agents, width, units, gain=2.0)
            weights[f"{name}_bias"] = np.zeros((self.agents, 1, units), dtype=np.float32)
            weights[f"{name}_gates"] = new_matrix(rng, self.agents, units, gates)
        return weights | {
            "lstm_back": new_matrix(rng, self.agents, self.memory_units, gates),
            "lstm_bias": np.zeros((self.agents, 1, gates), dtype=np.float32),
            "head": new_matrix(rng, self.agents, self.memory_units, self.outputs, gain=HEAD_GAIN),
            "head_bias": np.zeros((self.agents, 1, self.outputs), dtype=np.float32),
        }

    def __call__(self, weights: Tensors, states: Tensors, memory: Memory | None) -> tuple[Tensor, list[Memory]]:
        """[A, T, E, width] -> [A, T, E, outputs], and the memory after each step. An episode starts from None."""
        agents, steps, episodes = states["allowed"].shape[:3]
        gates = weights["lstm_bias"]
        for name in self.inputs:
            x = states[name].reshape(agents, steps * episodes, -1)
            gates = gates + relu(x @ weights[name] + weights[f"{name}_bias"]) @ weights[f"{name}_gates"]
        gates = gates.reshape(agents, steps, episodes, -1)
        blank = gates[:, 0, :, : self.memory_units] * 0
        memories = [memory or (blank, blank)]
        for step_gates in gates.swapaxes(0, 1):
            output, cell = memories[-1]
            memories.append(lstm_step(step_gates + output @ weights["lstm_back"], cell))
        outputs = _side_by_side([output for output, _ in memories[1:]])
        return (outputs @ weights["head"] + weights["head_bias"]).reshape(agents, steps, episodes, -1), memories[1:]


def _side_by_side(parts: list[Tensor]) -> Tensor:
    if isinstance(parts[0], np.ndarray):
        return np.concatenate(parts, axis=1)
    import torch

    return torch.cat(parts, dim=1)
