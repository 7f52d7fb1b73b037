"""Array types, and sums and extremes by group."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Arrays = dict[str, NDArray[Any]]
Row = dict[str, Any]  # of a table, by column


def sum_by(group: Ints, values: NDArray[Any] | None, size: int) -> Floats:
    """The sum of `values` (or the count) in each of `size` groups. Rows of a matrix are summed as rows."""
    if values is None or values.ndim == 1:
        return np.bincount(group, values, size).astype(float, copy=False)
    width = values.shape[1]
    cells = (group[:, None] * width + np.arange(width)).ravel()
    return sum_by(cells, values.ravel(), size * width).reshape(size, width)


def min_by(group: Ints, values: Floats, size: int, ceiling: float) -> Floats:
    """The least of `values` in each of `size` groups, and `ceiling` at most."""
    least = np.empty(size)
    least.fill(ceiling)
    np.minimum.at(least, group, values)
    return least


def max_by(group: Ints, values: Floats, size: int) -> Floats:
    """The greatest of `values` in each of `size` groups, and zero at least."""
    greatest = np.zeros(size)
    np.maximum.at(greatest, group, values)
    return greatest
