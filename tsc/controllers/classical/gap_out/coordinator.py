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
        self._accepted: Flags = self._running  # the calls that came in time, and are served even if that makes it late

    def advance(self, now_s: float, green: Ints, wants: Floats) -> tuple[Floats, Flags]:
        """[S, G]: a score for each green, and whether it may start. `wants` is [M, G]."""
        phases = self._phases
        current, running = phases.of_green[self._layout.rows, green], np.zeros_like(self._running)
        running[current] = True
        left_s = self._cycle_s - (now_s - self._force_off_s + TOLERANCE_S) % self._cycle_s
        left_s = np.where(left_s <= self._since_yield_s, left_s, np.inf)
        next_s = now_s + np.nan_to_num(left_s.min(axis=1), posinf=0)
        self._ends_s = np.where(running & ~self._running, next_s, self._ends_s)
        self._running = running
        is_unserved = now_s + left_s > self._ends_s[:, None] + self._layout.step_s
        fits = is_unserved & (left_s >= self._needs_s - self._layout.interval_s)
        left_s = np.where(fits | self._is_main[:, None], left_s, np.inf).min(axis=1)

        waits = ~running & (self._is_main | (sum_by(phases.of_movement.ravel(), wants.ravel(), len(running)) > 0))
        in_main = self._is_main[current].any(axis=1, keepdims=True)
        is_held = self._is_main & (now_s < self._ends_s - TOLERANCE_S)
        has_yielded = np.asarray((~is_held[current] & (current > 0)).any(axis=1))
        self._accepted = waits & has_yielded[phases.signal] & (self._accepted | (left_s < np.inf))
        left_s[self._accepted & np.isinf(left_s)] = 0
        is_late = self._has_cycle & ~running & np.isinf(left_s)
        # The phase that is due first outweighs the later ones. Coordinated green yields only to those that fit.
        scores = (waits * np.exp2(-left_s / 2))[phases.of_green].sum(axis=2)
        return scores, ~(in_main & is_late[phases.of_green].any(axis=2))

    def limit(self, now_s: float, phase: Ints, holds: Flags, past_max_s: Floats) -> tuple[Flags, Floats]:
        """[M]: both again, with coordinated phases lasting until their force-off, and the others no longer."""
        has_cycle, is_main = self._has_cycle[phase], self._is_main[phase]
        past_force_off_s = np.where(has_cycle, now_s - self._ends_s[phase], -np.inf)
        past_max_s = np.where(is_main, past_force_off_s, np.maximum(past_max_s, past_force_off_s))
        return (holds | is_main) & (past_force_off_s < -TOLERANCE_S), past_max_s
