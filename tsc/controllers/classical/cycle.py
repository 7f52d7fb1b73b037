"""Run greens in their program's order, for the controllers that only decide how long each lasts."""

import numpy as np

from tsc.core.arrays import Floats, Ints
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout


class Cycle:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        # For each green, how many steps round the cycle each other green lies.
        self._steps_to = np.full((len(layout.signals), layout.most_greens, layout.most_greens), np.inf)
        for steps, count in zip(self._steps_to, layout.green_count.tolist(), strict=True):
            steps[:count, :count] = (np.arange(count) - np.arange(count)[:, None] - 1) % count

    def follow(self, observation: Observation, green_s: Floats) -> Ints:
        """[S, G] -> [S]: hold each green for its time, to the nearest decision, then move on."""
        rows, green = self._layout.rows, observation.green
        holds = observation.green_age_s + self._layout.interval_s / 2 <= green_s[rows, green]
        scores = -self._steps_to[rows, green]
        scores[rows, green] = np.where(holds, 1.0, scores[rows, green])
        return observation.best(scores)
