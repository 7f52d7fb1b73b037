"""An actor and a critic while they learn from batches of on-policy rows."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
import torch
from torch import Tensor

from tsc.core.arrays import Arrays, Floats, Ints
from tsc.rl.losses import masked_log_probabilities, of_action, value_loss
from tsc.rl.networks import Scorer, Tensors, action_values
from tsc.rl.parameters import Parameters, open_device, tensors
from tsc.rl.returns import ValueScale
from tsc.rl.states import extent, take_cropped

_CHUNK = 2048  # rows in one pass over a whole batch, which bounds memory
_CLONING_BATCH = 128
_CLONING_RATE = 2e-3


class PolicyBatch:
    """Rows to learn from: states, and named columns beside them."""

    def __init__(self, states: Arrays, device: torch.device, **columns: np.ndarray) -> None:
        self._states = states
        self._extent = extent(states)
        self._device = device
        self.columns = columns

    def __len__(self) -> int:
        return len(self._extent)

    def take(self, rows: Ints, cropped: bool = True) -> dict[str, Tensor]:
        """States and columns together. Columns with a value for each choice are cropped like the states."""
        lanes, choices = self._extent[rows].max(axis=0).tolist() if cropped else (0, 0)
        states = take_cropped(self._states, rows, lanes, choices)
        width = states["allowed"].shape[1]
        columns = {
            name: column[rows] if column.ndim == 1 else column[rows, :width] for name, column in self.columns.items()
        }
        return tensors(states | columns, self._device)

    def chunks(self, rows: Ints | None = None) -> Iterator[dict[str, Tensor]]:
        rows = np.arange(len(self)) if rows is None else rows
        return (self.take(rows[start : start + _CHUNK], cropped=False) for start in range(0, len(rows), _CHUNK))

    def epoch(self, rows: Ints, size: int, rng: np.random.Generator) -> Iterator[dict[str, Tensor]]:
        """Each of `rows` once, in shuffled minibatches of about `size`."""
        return map(self.take, np.array_split(rng.permutation(rows), max(1, round(len(rows) / size))))

    def minibatches(self, rows: Ints, size: int, count: int, rng: np.random.Generator) -> Iterator[dict[str, Tensor]]:
        return islice((minibatch for _ in range(count) for minibatch in self.epoch(rows, size, rng)), count)


class Trainable:
    """A network with its weights."""

    def __init__(self, network: Scorer, weights: Arrays, device: str) -> None:
        self.network = network
        self.parameters = Parameters(weights, open_device(device))
        self.device = self.parameters.device


class Actor(Trainable):
    def outputs(self, states: Tensors) -> tuple[Tensor, Tensor]:
        """Log-probabilities [N, G], and the value head [N] for a critic that shares the trunk."""
        logits, value = self.network(self.parameters.live, states)
        return masked_log_probabilities(logits, states["allowed"]), value

    @torch.no_grad()
    def policy(self, batch: PolicyBatch) -> Floats:
        """Log-probabilities [N, G] of a whole batch."""
        return torch.cat([self.outputs(chunk)[0] for chunk in batch.chunks()]).cpu().numpy()

    def clone(
        self, batch: PolicyBatch, rows: Ints, updates: int, smoothing: float, rng: np.random.Generator
    ) -> dict[str, float]:
        """Regress onto the column `label`. Reports the loss and the share of labels that the policy now picks."""
        losses = []
        for step, minibatch in enumerate(batch.minibatches(rows, _CLONING_BATCH, updates, rng)):
            log_probabilities, allowed = self.outputs(minibatch)[0], minibatch["allowed"]
            uniform = (log_probabilities * allowed).sum(dim=1) / allowed.sum(dim=1)
            loss = -((1 - smoothing) * of_action(log_probabilities, minibatch["label"]) + smoothing * uniform).mean()
            self.parameters.step(loss, _CLONING_RATE * min(1.0, 2.1 - 2 * step / updates))
            losses.append(float(loss.detach()))
        agrees = self.policy(batch).argmax(axis=1) == batch.columns["label"]
        return {"cloning_loss": float(np.mean(losses[-20:])), "agreement_rate": float(agrees[rows].mean())}


class Critic(Trainable):
    """V(s), or with `of_actions` Q(s, a). It learns values on `scale`."""

    def __init__(
        self, network: Scorer, weights: Arrays, device: str, scale: ValueScale, of_actions: bool = False
    ) -> None:
        super().__init__(network, weights, device)
        self._scale, self._of_actions = scale, of_actions

    def predict(self, rows: Tensors) -> Tensor:
        """[N], as learnt: V, or Q of the column `action`."""
        if self._of_actions:
            return of_action(action_values(self.network, self.parameters.live, rows, dueling=True), rows["action"])
        value: Tensor = self.network(self.parameters.live, rows)[1]
        return value

    @torch.no_grad()
    def state_values(self, batch: PolicyBatch, log_probabilities: Floats) -> Floats:
        """V(s) in the reward's units. A baseline must not depend on the action, so Q is averaged over the policy."""
        if not self._of_actions:
            return self._scale.returns(torch.cat([self.predict(chunk) for chunk in batch.chunks()]).cpu().numpy())
        values = [action_values(self.network, self.parameters.live, chunk, dueling=True) for chunk in batch.chunks()]
        mean: Floats = (self._scale.returns(torch.cat(values).cpu().numpy()) * np.exp(log_probabilities)).sum(axis=1)
        return mean

    def loss(self, rows: Tensors) -> Tensor:
        """Against the column `target`, which is on its scale."""
        return value_loss(self.predict(rows), rows["target"])
