"""Count the vehicles that pass each movement, from one observation to the next."""

import numpy as np

from tsc.core.arrays import Ints
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

_BACK_WITHIN_S = 120.0  # a vehicle that is seen again so soon on the same approach had not left


class DepartureCounter:
    """A vehicle departs when it goes out of sight or into another zone. `zone` is [M]: a signal, or an approach."""

    def __init__(self, layout: Layout, zone: Ints, memory_s: float = np.inf) -> None:
        self.departed = np.zeros(len(layout.movements))
        self._zone, self._approach = zone.tolist(), layout.lane_approach[layout.movement_lane].tolist()
        self._memory_s, self._aged_s = memory_s, 0.0
        self._bound_for: dict[str, int] = {}
        self._gone: dict[str, tuple[int, float]] = {}  # vehicle -> its movement, and `_aged_s` when it was counted

    def count(self, observation: Observation) -> dict[str, int]:
        """Returns the movement of each vehicle that has departed since the last call."""
        traffic, zone = observation.traffic, self._zone
        now = dict(zip(traffic.ids, traffic.movement.tolist(), strict=True))
        for name in [name for name in now if name in self._gone]:
            movement, counted_at_s = self._gone.pop(name)
            if self._approach[movement] == self._approach[now[name]]:  # a sensor missed it, or it was parked
                weight = np.exp((counted_at_s - self._aged_s) / self._memory_s)
                self.departed[movement] = max(0.0, self.departed[movement] - weight)
        gone = {name: old for name, old in self._bound_for.items() if name not in now or zone[now[name]] != zone[old]}
        for name, movement in gone.items():
            self.departed[movement] += 1
            self._gone[name] = movement, self._aged_s
        self._bound_for = now
        return gone

    def age(self, elapsed_s: float) -> float:
        """Let the counts fade over `memory_s`. Returns the share that is kept."""
        kept = float(np.exp(-elapsed_s / self._memory_s))
        self.departed *= kept
        self._gone = {name: gone for name, gone in self._gone.items() if gone[1] >= self._aged_s - _BACK_WITHIN_S}
        self._aged_s += elapsed_s
        return kept
