"""Keeps signals in step with the clock: yield points, force-offs, and the calls that still fit in a cycle."""

import numpy as np

from tsc.controllers.classical.gap_out.phases import Phases, Split
from tsc.core.arrays import Flags, Floats, Ints, sum_by
from tsc.signals.layout import Layout
from tsc.signals.signal import TOLERANCE_S

_NO_SPLIT = Split(0.0, -1.0, 0.0)


class Coordinator:
    def __init__(self, layout: Layout, phases: Phases) -> None:
        self._layout, self._phases = layout, phases
        most = max(1, *(len(phase.splits) for phase in phases.timed))
        splits = np.array([(phase.splits + (_NO_SPLIT,) * most)[:most] for phase in phases.timed])
        self._force_off_s, self._since_yield_s, self._needs_s = splits.transpose(2, 0, 1)  # [P, splits]
        self._cycle_s = np.array([[phase.cycle_s] for phase in phases.timed])
        self._has_cycle = np.isfinite(self._cycle_s[:, 0])
        self._is_main = np.array([phase.is_coordinated for phase in phases.timed])
        self.applies: Flags = self._has_cycle[phases.of_green[:, 0, 0]]  # [S]
        self._running: Flags = np.zeros(len(phases.timed), dtype=bool)
        self._ends_s: Floats = np.full(len(phases.timed), -np.inf)  # the force-off of each phase's latest green
        self._left_s = self._ends_s  # to its next force-off; inf if it cannot be served now

    def advance(self, now_s: float, green: Ints) -> None:
        running = np.zeros_like(self._running)
        running[self._phases.of_green[self._layout.rows, green]] = True
        left_s = self._cycle_s - (now_s - self._force_off_s + TOLERANCE_S) % self._cycle_s
        left_s = np.where(left_s <= self._since_yield_s, left_s, np.inf)
        next_s = now_s + np.nan_to_num(left_s.min(axis=1), posinf=0)
        self._ends_s = np.where(running & ~self._running, next_s, self._ends_s)
        self._running = running
        is_unserved = now_s + left_s > self._ends_s[:, None] + self._layout.step_s
        fits = is_unserved & (left_s >= self._needs_s - self._layout.interval_s)
        self._left_s = np.where(fits | self._is_main[:, None], left_s, np.inf).min(axis=1)

    def limit(self, now_s: float, phase: Ints, holds: Flags, past_max_s: Floats) -> tuple[Flags, Floats]:
        """[M]: both again, with coordinated phases lasting until their force-off, and the others no longer."""
        has_cycle, is_main = self._has_cycle[phase], self._is_main[phase]
        past_force_off_s = np.where(has_cycle, now_s - self._ends_s[phase], -np.inf)
        past_max_s = np.where(is_main, past_force_off_s, np.maximum(past_max_s, past_force_off_s))
        return (holds | is_main) & (past_force_off_s < -TOLERANCE_S), past_max_s

    def scores(self, wants: Floats) -> Floats:
        """[M, G] -> [S, G]: of the phases with a call, the one that is due first outweighs all later ones."""
        phases = self._phases
        called = self._is_main | (sum_by(phases.of_movement.ravel(), wants.ravel(), len(phases.timed)) > 0)
        scores: Floats = (np.exp2(-self._left_s / 2) * (called & ~self._running))[phases.of_green].sum(axis=2)
        return scores

    def may_start(self, green: Ints) -> Flags:
        """[S, G]: coordinated green yields only to phases that can end in time."""
        of_green = self._phases.of_green
        is_late = self._has_cycle & ~self._running & np.isinf(self._left_s)
        in_main = self._is_main[of_green[self._layout.rows, green]].any(axis=1, keepdims=True)
        may_start: Flags = ~(in_main & is_late[of_green].any(axis=2))
        return may_start
