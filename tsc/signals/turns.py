"""Turns: all the ways from one approach into one road. The literature calls these movements. T counts them."""

from collections import Counter
from collections.abc import Hashable, Iterable

import numpy as np

from tsc.core.arrays import Floats, Ints, sum_by
from tsc.signals.layout import Layout


def once_each(keys: Iterable[Hashable]) -> Floats:
    """Weights that count each key once, however often it occurs."""
    listed = list(keys)
    times = Counter(listed)
    return np.array([1 / times[key] for key in listed])


class TurnTable:
    """In order of signal."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        keys = [
            (layout.lanes[way.lane].signal, layout.lanes[way.lane].approach, way.exit_lane.rpartition("_")[0])
            for way in layout.movements
        ]
        index_of = {key: index for index, key in enumerate(dict.fromkeys(keys))}
        self.of_movement: Ints = np.array([index_of[key] for key in keys], dtype=int)  # [M]
        self.signal: Ints = np.array([signal for signal, *_ in index_of], dtype=int)  # [T]
        self._once_a_lane = once_each(zip(keys, (way.lane for way in layout.movements), strict=True))
        self._once_an_exit = once_each(zip(keys, (way.exit_lane for way in layout.movements), strict=True))
        self.lanes_in = self.sum(self._once_a_lane)  # [T]
        self._exit_share = self._once_an_exit / self.sum(self._once_an_exit)[self.of_movement]

    def sum(self, per_movement: Floats) -> Floats:
        """[M] -> [T], or [M, F] -> [T, F]"""
        return sum_by(self.of_movement, per_movement, len(self.signal))

    def mean(self, per_movement: Floats) -> Floats:
        """[M, F] -> [T, F]"""
        mean: Floats = self.sum(per_movement) / np.bincount(self.of_movement)[:, None]
        return mean

    def sum_lanes(self, per_lane: Floats) -> Floats:
        """[L] -> [T], or [L, F] -> [T, F]. A shared lane counts in each of its turns."""
        return self.sum((per_lane[self._layout.movement_lane].T * self._once_a_lane).T)

    def sum_exits(self, per_movement: Floats) -> Floats:
        """[M] -> [T], for a measure of each movement's exit lane."""
        return self.sum(per_movement * self._once_an_exit)

    def mean_exits(self, per_movement: Floats) -> Floats:
        """As `sum_exits`, for each lane of the road ahead."""
        return self.sum(per_movement * self._exit_share)
