"""What a controller sees at a decision: the lights, what it may ask for, and the traffic."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints
from tsc.signals.layout import Layout
from tsc.signals.traffic import Traffic

_EXTREME_SCORE = 1e30


@dataclass(frozen=True)
class Observation:
    """The whole network at one moment. See `Layout` for the letters in the shapes."""

    layout: Layout
    time_s: float
    green: Ints  # [S]: the green being shown, or the one that a clearance leads to
    green_age_s: Floats  # [S]: negative during the clearance before it
    allowed: Flags  # [S, G]: the greens that the timing rules allow now
    traffic: Traffic
    reward: Floats | None = None  # [S]: gathered since the last decision, when the episode measures one
    leads_to: Ints | None = None  # [S, G]: under cyclic or ring order, the green that a request for each starts
    group_age_s: Floats | None = None  # [M]: as `green_age_s`, for the light that each movement has now

    @property
    def in_clearance(self) -> Flags:
        """[S]"""
        return self.green_age_s < 0

    @cached_property
    def has_choice(self) -> Flags:
        """[S]"""
        choice: Flags = self.allowed.sum(axis=1) > 1
        return choice

    @cached_property
    def is_current(self) -> Flags:
        """[S, G]"""
        current: Flags = np.arange(self.layout.most_greens) == self.green[:, None]
        return current

    @cached_property
    def rank_now(self) -> Ints:
        """[M]: each movement's light under the current green, RED to PROTECTED."""
        return self.layout.rank_under(self.green)

    def best(self, scores: Floats) -> Ints:
        """[S, G] -> [S]: the allowed green with the highest score. A tie keeps the current one.

        Under cyclic or ring order, a green also takes the scores of those that are reached through it.
        """
        if self.leads_to is not None:
            via = self.leads_to[:, None, :] == np.arange(self.layout.most_greens)[:, None]
            scores = np.where(via & self.layout.has_green[:, None], scores[:, None], -np.inf).max(axis=2)
        scores = np.where(self.allowed, scores.clip(-_EXTREME_SCORE, _EXTREME_SCORE), -np.inf)
        stays = scores[self.layout.rows, self.green] >= scores.max(axis=1)
        return np.where(stays, self.green, scores.argmax(axis=1))
