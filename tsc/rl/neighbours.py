"""Each signal's neighbours, and states that carry theirs.

A table of neighbours is [S, K]: signals by their index, with NO_SIGNAL where there are fewer than K.
"""

from collections.abc import Collection, Sequence

import numpy as np

from tsc.core.arrays import Arrays, Ints
from tsc.rl.states import Encoder, take
from tsc.sensing.observation import Observation
from tsc.signals.layout import NO_SIGNAL, Layout


def padded(rows: Sequence[Sequence[int]]) -> Ints:
    """Lists of indices as a table. K is the length of the longest, and at least 1."""
    table = np.full((len(rows), max([1, *map(len, rows)])), NO_SIGNAL)
    for row, others in zip(table, rows, strict=True):
        row[: len(others)] = others
    return table


def adjacent(layout: Layout) -> Ints:
    """The signals that each sends traffic to or gets traffic from."""
    return padded(layout.neighbours)


def nearest(layout: Layout, count: int, itself: bool = False) -> Ints:
    """The `count` other signals that lie nearest in a straight line, nearest first. `itself` goes before them."""
    from scipy.spatial import KDTree

    found = KDTree(layout.position_m).query(layout.position_m, k=range(1, count + 2))[1]
    # A signal need not come first among those that share its position.
    others_first = np.argsort(found == layout.rows[:, None], axis=1, kind="stable")
    others = np.take_along_axis(found, others_first[:, :count], axis=1)
    others[others == len(layout.signals)] = NO_SIGNAL
    return np.column_stack([layout.rows, others]) if itself else others


def of_neighbours(per_signal: np.ndarray, table: Ints) -> np.ndarray:
    """[S, ...] -> [N, K, ...] for N rows of a table, with zeros where there is no neighbour."""
    gathered: np.ndarray = per_signal[table]
    gathered[table == NO_SIGNAL] = 0
    return gathered


class WithNeighbours:
    """An encoder whose rows also hold their neighbours' states of the same moment, whether those have a choice or not.

        neighbour_NAME  [N, K, ...]  for each array NAME of the states, or for each in `carried`
        has_neighbour   [N, K]       false for padding, which is all zeros

    A row is complete in itself, so rollouts, replay and batches from several networks need nothing more.
    """

    def __init__(self, encode: Encoder, table: Ints, carried: Collection[str] | None = None) -> None:
        self._encode, self._table, self._carried = encode, table, carried

    def __call__(self, observation: Observation, rows: Ints) -> Arrays:
        states, table = self._encode(observation, observation.layout.rows), self._table[rows]
        carried = states if self._carried is None else self._carried
        theirs = {f"neighbour_{name}": of_neighbours(states[name], table) for name in carried}
        return take(states, rows) | theirs | {"has_neighbour": table != NO_SIGNAL}
