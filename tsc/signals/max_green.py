"""When a green must end: at a stage's maximum, or when a signal group maxes out while a conflicting call waits."""

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints, min_by, sum_by
from tsc.signals.layout import Layout
from tsc.signals.program import YIELDING


class MaxGreen:
    def __init__(self, layout: Layout, tick_s: float) -> None:
        self._layout = layout
        self._max_green_s = np.array([signal.max_green_s for signal in layout.signals])
        # A call can be up to a tick old when it is first seen.
        self._max_out_s = np.array([signal.max_out_s for signal in layout.signals]) - tick_s
        self.goes_by_calls = bool(np.isfinite(self._max_out_s).any())
        self.applies = self.goes_by_calls or bool(np.isfinite(self._max_green_s).any())
        self._called_s = np.full(len(layout.movements), np.inf)  # since when each has held a conflicting call up
        pairs = [np.zeros((0, 2), dtype=int)]
        for own in map(layout.movements_of, layout.rows if self.goes_by_calls else ()):
            serves = layout.serves[own]
            pairs.append(own.start + np.argwhere(~(serves @ serves.T) & serves.any(axis=1)))
        self._movement, self._conflicting = np.concatenate(pairs).T  # no green serves both

    def note(self, now_s: float, green: Ints, group_from_s: Floats, called: Flags) -> None:
        holds_up = sum_by(self._movement, called[self._conflicting], len(called)) > 0
        holds_up &= self._layout.rank_under(green) >= YIELDING
        self._called_s = np.where(holds_up, np.minimum(self._called_s, np.maximum(now_s, group_from_s)), np.inf)

    def note_change(self, own: slice, green: int) -> None:
        self._called_s[own][~self._layout.serves[own, green]] = np.inf

    def expires_s(self, green_from_s: Floats) -> Floats:
        """[S]"""
        expires_s: Floats = green_from_s + self._max_green_s
        if self.goes_by_calls:
            first_s = min_by(self._layout.movement_signal, self._called_s, len(expires_s), np.inf)
            expires_s = np.minimum(expires_s, first_s + self._max_out_s)
        return expires_s
