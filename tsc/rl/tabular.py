"""Tabular Q-learning (Watkins 1989). Each choice of a row falls in one cell of the table, named by `cells` [N, G]."""

from dataclasses import dataclass

import numpy as np

from tsc.core.arrays import Arrays
from tsc.rl.networks import Tensor, Tensors
from tsc.rl.options import TrainingProgress
from tsc.rl.rollout import Rollout

_SWEEPS = 4


@dataclass(frozen=True)
class QTable:
    """Stands where a network would."""

    cells: int

    def initial(self, rng: np.random.Generator) -> Arrays:
        return {"table": np.zeros(self.cells, dtype=np.float32)}

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        scores = weights["table"][states["cells"]]
        return scores, scores[:, 0] * 0


class TabularLearner:
    """The counterpart of `QLearner`. Its learning rate is a share of each error, not a network's step."""

    def __init__(self, weights: Arrays, learning_rate: float) -> None:
        self.weights = weights
        self._learning_rate = learning_rate

    def learn(
        self, rollouts: list[Rollout | None], training: TrainingProgress, rng: np.random.Generator
    ) -> dict[str, float]:
        table, errors = self.weights["table"].tolist(), []
        for rollout in filter(None, rollouts):
            rows = zip(rollout.states["cells"], rollout.states["allowed"], strict=True)
            cells = [row[allowed].tolist() for row, allowed in rows]
            taken = rollout.states["cells"][np.arange(len(rollout)), rollout.action].tolist()
            reward, discount = rollout.reward.tolist(), rollout.discount.tolist()
            for row in rng.permutation(np.repeat(np.flatnonzero(~rollout.last), _SWEEPS)).tolist():
                best_next = max(table[cell] for cell in cells[row + 1])
                errors.append(reward[row] + discount[row] * best_next - table[taken[row]])
                table[taken[row]] += self._learning_rate * errors[-1]
        self.weights = {"table": np.array(table, dtype=np.float32)}
        return {"loss": float(np.abs(errors).mean())} if errors else {}

    def state(self) -> Arrays:
        return {}

    def restore(self, state: Arrays) -> None:
        """The table is all there is, and it is among the weights."""
