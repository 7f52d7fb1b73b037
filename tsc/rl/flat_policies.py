"""Perceptrons over a signal's flat state, and over the joint state of all signals. Each fits one network only."""

from dataclasses import dataclass, replace

import numpy as np

from tsc.core.arrays import Arrays, Ints
from tsc.rl.networks import PerSignalPerceptrons, Scorer, Tensor, Tensors
from tsc.rl.states import Encoder, FlatStates
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout


@dataclass(frozen=True)
class OwnPerceptrons:
    """Each row passes through the network of its `signal`. Rows come in any order, and any number for each."""

    stacked: PerSignalPerceptrons

    def initial(self, rng: np.random.Generator) -> Arrays:
        return self.stacked.initial(rng)

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        present, owner, count = np.unique(states["signal"].tolist(), return_inverse=True, return_counts=True)
        # Lay the rows out signal by signal, and fill the gaps with row 0, whose outputs there are dropped.
        is_used = np.arange(count.max()) < count[:, None]
        place, source = np.empty(len(owner), dtype=int), np.zeros(is_used.size, dtype=int)
        place[np.argsort(owner, kind="stable")] = np.flatnonzero(is_used)
        source[place] = np.arange(len(owner))
        if len(present) < self.stacked.signals:
            weights = {name: array[present] for name, array in weights.items()}
        scores, value = replace(self.stacked, signals=len(present))(weights, {"flat": states["flat"][source]})
        return scores[place], value[place]


def independent(layout: Layout, features: str, hidden: tuple[int, ...]) -> tuple[Encoder, Scorer]:
    """A network for each signal."""
    flat = FlatStates(layout, features)

    def encode(observation: Observation, rows: Ints) -> Arrays:
        return flat(observation, rows) | {"signal": rows}

    return encode, OwnPerceptrons(PerSignalPerceptrons(len(layout.signals), flat.width, hidden, layout.most_greens))


def indexed(layout: Layout, features: str, hidden: tuple[int, ...]) -> tuple[Encoder, Scorer]:
    """One network for all, whose input ends with the signal's one-hot index."""
    flat = FlatStates(layout, features)

    def encode(observation: Observation, rows: Ints) -> Arrays:
        states = flat(observation, rows)
        return states | {"flat": np.column_stack([states["flat"], rows[:, None] == layout.rows])}

    return encode, PerSignalPerceptrons(1, flat.width + len(layout.signals), hidden, layout.most_greens)


def joint(layout: Layout, features: str, hidden: tuple[int, ...]) -> tuple[Encoder, Scorer]:
    """One value for the states of all signals side by side. Its encoder gives one row."""
    flat = FlatStates(layout, features)

    def encode(observation: Observation, rows: Ints) -> Arrays:
        return {"flat": flat(observation, rows)["flat"].reshape(1, -1), "allowed": np.ones((1, 1), dtype=bool)}

    return encode, PerSignalPerceptrons(1, flat.width * len(layout.signals), hidden, greens=0)
