"""Which stage may follow which: one table gives free, cyclic and ring order."""

from functools import lru_cache

import numpy as np

from tsc.core.arrays import Flags, Ints
from tsc.signals.layout import Layout
from tsc.signals.program import is_green


class StageSequence:
    """A place is a stage's turn in the program. A stage that comes twice in a cycle has two.

    For each pair of places the table holds how many phases the way passes over, and which movements lose their turn.
    Cyclic order passes over none, and ring order over none that has a call.
    """

    def __init__(self, layout: Layout, at: int) -> None:
        signal, own = layout.signals[at], layout.movements_of(at)
        stages, self._order = signal.stages, signal.phase_order
        if stages.rings:
            places, greens = zip(*stages.ring_greens, strict=True)
            passed = [[[phase.state for phase in stages.rings.skipped(a, b)] for b in places] for a in places]
        else:
            greens = stages.sequence
            lap, count = [signal.greens[green] for green in greens] * 2, len(greens)
            passed = [[lap[a + 1 : a + (b - a) % count] for b in range(count)] for a in range(count)]
        self.green_at: Ints = np.array(greens)
        self._is_green = self.green_at[:, None] == np.arange(layout.most_greens)  # [P, G]
        self._passes: Ints = np.array([[len(states) for states in row] for row in passed])
        self._serves: Flags = layout.serves[own][:, self.green_at].T  # [P, M]
        links = [movement.link for movement in layout.movements[own]]
        opens = {state: [is_green(state[link]) for link in links] for row in passed for way in row for state in way}
        skips = [
            [np.any([[False] * len(links), *(opens[state] for state in way)], axis=0) for way in row] for row in passed
        ]
        self._skips: Flags = np.array(skips) & ~self._serves[:, None] & ~self._serves  # [P, P, M]
        self._ways = lru_cache(maxsize=2048)(self._find_ways)

    @property
    def goes_by_calls(self) -> bool:
        return self._order == "ring"

    def ways(self, place: int, called: Flags) -> Ints:
        """[G]: the place to which a request for each green leads next. `called` has the signal's own movements."""
        return self._ways(place, called.tobytes() if self.goes_by_calls else b"")

    def _find_ways(self, place: int, called: bytes) -> Ints:
        is_other = self.green_at != self.green_at[place]
        lawful = is_other & self._lawful(place, called)
        lawful = lawful if lawful.any() else is_other
        # [P, G]: how far each green still is from each place. Of two places as near, the earlier is taken.
        far = self._passes.max() + 1
        left = np.where(self._is_green, self._passes[:, :, None] + 1, far).min(axis=1) * ~self._is_green
        cost = left + self._passes[place, :, None] / far
        ways: Ints = np.where(lawful[:, None], cost, np.inf).argmin(axis=0)
        ways[self.green_at[place]] = place
        return ways

    def _lawful(self, place: int, called: bytes) -> Flags:
        if self._order == "ring":
            return np.asarray(~self._skips[place, :, np.frombuffer(called, dtype=bool)].any(axis=0))
        lawful: Flags = (self._passes[place] == 0) | (self._order == "free")
        return lawful

    def next_green(self, place: int, called: Flags) -> int:
        """The first green in the program's order that serves a call at red, or else simply the next."""
        serves_call = (self._serves & called & ~self._serves[place]).sum(axis=1)
        is_current = self.green_at == self.green_at[place]
        return int(self.green_at[np.lexsort((-serves_call, self._passes[place], serves_call == 0, is_current))[0]])
