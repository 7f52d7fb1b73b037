"""The longest wait at one red, from samples of who stands and SUMO's own log of the lights."""

from itertools import groupby

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints, Row, max_by
from tsc.signals.layout import SENSOR_RANGE_M, Layout
from tsc.signals.program import RANK, RED
from tsc.signals.traffic import Traffic


class RedWaits:
    def __init__(self, layout: Layout, counted_from_s: float, tick_s: float) -> None:
        self._layout, self._counted_from_s, self._tick_s = layout, counted_from_s, tick_s
        self._spells = [np.zeros((0, 3))]  # rows of: a movement, and from when to when someone stood at it

    def note(self, times_s: Floats, moment: Ints, traffic: Traffic) -> None:
        """`traffic` pools the samples taken at `times_s`, and `moment` is each row's."""
        stands = traffic.halted & (traffic.distance_m <= SENSOR_RANGE_M)
        cell = (traffic.movement * len(times_s) + moment)[stands]
        stood_s = max_by(cell, traffic.waiting_s[stands], len(self._layout.movements) * len(times_s)).reshape(
            -1, len(times_s)
        )
        edges = np.diff(stood_s > 0, prepend=False, append=False)
        movement, at = np.nonzero(edges)
        movement, first, last = movement[::2], at[::2], at[1::2] - 1
        since_s = times_s[first] - np.minimum(stood_s[movement, first], self._tick_s)
        self._spells.append(np.column_stack([movement, since_s, times_s[last] + self._tick_s]))

    def longest_s(self, log: list[Row]) -> float:
        """From when the first one stood at a yellow or red, until green came or the last had gone."""
        layout, spells = self._layout, np.concatenate(self._spells)
        spells = spells[np.argsort(spells[:, 0], kind="stable")]
        bounds = np.searchsorted(spells[:, 0], np.arange(len(layout.movements) + 1))
        by_signal = {name: list(rows) for name, rows in groupby(sorted(log, key=_signal), key=_signal)}
        longest_s = 0.0
        for at, signal in enumerate(layout.signals):
            rows = by_signal[signal.id]
            times_s = np.array([*(row["time_s"] for row in rows), rows[-1]["time_s"] + rows[-1]["duration_s"]])
            states, shown = np.unique([row["state"] for row in rows], return_inverse=True)
            for movement in range(len(layout.movements))[layout.movements_of(at)]:
                is_red = np.array([RANK[state[layout.movements[movement].link]] == RED for state in states])[shown]
                reds_s = times_s[np.diff(is_red, prepend=False, append=False)].clip(min=self._counted_from_s)
                _, since_s, until_s = spells[bounds[movement] : bounds[movement + 1]].T
                longest_s = max(longest_s, _longest_overlap_s(reds_s[::2], reds_s[1::2], since_s, until_s))
        return round(float(longest_s), 2)


def _longest_overlap_s(red_from_s: Floats, red_until_s: Floats, since_s: Floats, until_s: Floats) -> float:
    first: Ints = np.searchsorted(until_s, red_from_s, side="right")
    last: Ints = np.searchsorted(since_s, red_until_s) - 1
    met: Flags = first <= last
    first, last = first[met], last[met]
    starts_s: Floats = np.maximum(since_s[first], red_from_s[met])
    ends_s: Floats = np.minimum(until_s[last], red_until_s[met])
    return float((ends_s - starts_s).max(initial=0.0))


def _signal(row: Row) -> str:
    return str(row["signal"])
