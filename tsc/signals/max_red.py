"""Maximum red: who waits at which red, and which greens still let everyone be served in time."""

from itertools import compress

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints, min_by
from tsc.signals.layout import Layout
from tsc.signals.lights import Lights
from tsc.signals.program import RED, YIELDING
from tsc.signals.sequence import StageSequence
from tsc.signals.signal import TOLERANCE_S
from tsc.signals.traffic import Traffic

_LONGEST_POLL_S = 10.0
_QUEUEING_M_S = 2.0
_STALLED_S = 4.0  # the first in line stands this long at a green only if something else holds it


class RedWatch:
    """Keeps a deadline for each movement at which someone waits.

    The minimum greens and clearances ahead of a movement count against its deadline, and so does one extended all-red.
    """

    def __init__(self, layout: Layout, sequences: list[StageSequence], now_s: float, tick_s: float) -> None:
        """`tick_s` is the longest time between two chances to act."""
        self._layout = layout
        max_red_s = np.array([signal.max_red_s - signal.red_extension_s for signal in layout.signals], dtype=float)
        can_be_served = layout.serves.any(axis=1)
        self._max_red_s: Floats = np.where(can_be_served, max_red_s[layout.movement_signal], np.inf)
        self._hold_s: Floats = layout.min_green_s + tick_s
        self._tick_s = tick_s
        self._sequences = sequences
        self._change_s = layout.longest_change_s
        self._walk_s = layout.serves * layout.walk_and_clearance_s[:, None]  # [M, G]
        longest_walk_s = np.maximum.reduceat(self._walk_s, layout.first_movement[layout.first_lane])
        turn_s = np.maximum(self._hold_s, longest_walk_s + tick_s) + self._change_s.max(axis=1)
        self._longest_turn_s = np.where(layout.is_ordered, np.inf, turn_s.max(axis=1))
        self._longest_round_s = np.array(
            [turn_s[at, order.green_at].sum() + tick_s for at, order in enumerate(sequences)]
        )
        self._called = layout.recalled
        # A turn is sure to get through only with the best light that it has.
        best = layout.serves & (layout.rank == layout.rank.max(axis=1, keepdims=True))
        self._meets: Flags = np.where(layout.is_ordered[layout.movement_signal, None], layout.serves, best)
        self.owed: dict[int, set[str]] = {}  # by signal: those who forced its green, and have not yet crossed the line
        self._poll_s = min(_LONGEST_POLL_S, max(0.0, max_red_s.min(initial=np.inf)) / 10)
        self._active = bool(np.isfinite(self._max_red_s).any())
        self._polled_s = now_s
        self._red_since_s = np.full(len(layout.movements), now_s)
        self._deadline_s = np.full(len(layout.movements), np.inf)
        self._pressed_from_s = np.full(len(layout.signals), np.inf)
        self._first_pressed_s = np.inf
        self._own = [layout.movements_of(signal) for signal in range(len(layout.signals))]

    @property
    def quiet_until_s(self) -> float:
        """Before this there is nothing to look at or to enforce."""
        if self.owed:
            return -np.inf
        return min(self._polled_s + self._poll_s - TOLERANCE_S, self._first_pressed_s) if self._active else np.inf

    def wants_traffic(self, now_s: float) -> bool:
        """Far from any deadline a look now and then is enough. Near one, it must still be someone's."""
        return now_s >= self.quiet_until_s

    def note(self, now_s: float, traffic: Traffic, rank_now: Ints) -> None:
        movement, halted = traffic.movement, traffic.halted
        present = traffic.backlog > 0
        standing = present.copy()
        present[movement] = standing[movement[halted]] = True
        # SUMO's waiting clock restarts when a queue creeps, so a wait may be as old as the last look.
        since_s = np.maximum(
            self._red_since_s, min_by(movement, now_s - traffic.waiting_s, len(present), self._polled_s)
        )
        deadline_s = np.where(standing & (rank_now < YIELDING), since_s + self._max_red_s, np.inf)
        # A stop-then-go light lets vehicles through, so an old wait there is not carried on.
        same_wait = present & (rank_now == RED)
        self._deadline_s = np.where(same_wait, np.minimum(self._deadline_s, deadline_s), deadline_s)
        self._polled_s, self._called = now_s, traffic.called
        self._find_pressure()

    def _find_pressure(self) -> None:
        """The k-th deadline at a signal has at most k greens before it, one of them the controller's choice."""
        waiting = np.flatnonzero(self._deadline_s < np.inf)
        waiting = waiting[np.lexsort((self._deadline_s[waiting], self._layout.movement_signal[waiting]))]
        signal = self._layout.movement_signal[waiting]
        turns = np.arange(len(signal)) - np.searchsorted(signal, signal) + 2
        ahead_s = np.minimum(turns * self._longest_turn_s[signal], self._longest_round_s[signal])
        self._pressed_from_s = min_by(signal, self._deadline_s[waiting] - ahead_s, len(self._own), np.inf)
        self._first_pressed_s = float(self._pressed_from_s.min())

    def owe(self, now_s: float, signal: int, green: int, traffic: Traffic) -> None:
        """A deadline forces this green: note who queues at the movements that it serves and that are nearly due."""
        own, due = self._own[signal], np.zeros(len(self._deadline_s), dtype=bool)
        due[own] = self._layout.serves[own, green] & (self._deadline_s[own] <= now_s + self._longest_round_s[signal])
        queues = due[traffic.movement] & (traffic.speed_m_s < _QUEUEING_M_S)
        if queues.any():
            self.owed[signal] = set(compress(traffic.ids, queues.tolist()))

    def settle(self, traffic: Traffic, green_age_s: Floats) -> None:
        """Forget those who have crossed the line, and those in a lane that does not move at green."""
        stood_s = np.minimum(traffic.waiting_s, green_age_s[traffic.signal])
        stalled = traffic.per_lane((traffic.place_in_line == 0) & (stood_s >= _STALLED_S)) > 0
        for signal, owed in list(self.owed.items()):
            owed.intersection_update(compress(traffic.ids, (traffic.signal == signal) & ~stalled[traffic.lane]))
            if not owed:
                del self.owed[signal]

    def note_change(self, now_s: float, signal: int, old: int, new: int) -> None:
        own = self._own[signal]
        serves = self._layout.serves[own]
        self._red_since_s[own][serves[:, old] & (self._walk_s[own, old] == 0)] = now_s
        self._deadline_s[own][serves[:, new]] = np.inf

    def pressed(self, now_s: float) -> list[int]:
        """The signals at which a deadline is near enough to matter."""
        return np.flatnonzero(self._pressed_from_s <= now_s).tolist() if self._first_pressed_s <= now_s else []

    def most_urgent(self, signal: int, current: int) -> int | None:
        """The green for the longest wait at a signal, if anyone waits for another than the current one."""
        own = self._own[signal]
        deadline_s = np.where(self._layout.serves[own, current], np.inf, self._deadline_s[own])
        return _green_for_first(self._layout.rank[own], deadline_s) if np.isfinite(deadline_s).any() else None

    def can_show(self, signal: int, place: int, green: int, ready_s: Floats, lights: Lights) -> bool:
        """Whether every deadline can be met with this green next.

        `place` is the current one in the sequence, and `ready_s` tells when a change to each green can be forced.
        """
        own, sequence, tick_s = self._own[signal], self._sequences[signal], self._tick_s
        rank, meets, change_s = self._layout.rank[own], self._meets[own], self._change_s[signal]
        deadline_s, called, hold_s = self._deadline_s[own].copy(), self._called[own].copy(), self._hold_s[signal]
        if self._layout.signals[signal].called_walk_s:
            hold_s = np.maximum(hold_s, self._walk_s[own][called].max(axis=0, initial=0) + tick_s)
        current = sequence.green_at[place]
        ready_s = ready_s + tick_s * (green == current)
        from_s, settled_s = lights.green_from_s, ready_s.max()
        place = sequence.ways(place, called)[green]
        for step in range(len(deadline_s) * len(sequence.green_at)):
            if step or green != current:
                from_s = max(from_s, ready_s[green] + change_s[current, green])
                if step and from_s > deadline_s.min():
                    return False
                overlapping_s = np.maximum(settled_s, ready_s[green] + lights.overlaps_s(current, green) + tick_s)
                settled_s = max(settled_s, from_s + hold_s[green])
                ready_s = np.minimum(overlapping_s, settled_s)
            deadline_s[meets[:, green]] = np.inf
            if deadline_s.min() == np.inf:
                break
            called[meets[:, green] & ~self._layout.recalled[own]] = False
            place = sequence.ways(place, called)[_green_for_first(rank, deadline_s)]
            current, green = green, sequence.green_at[place]
        return True


def _green_for_first(rank: Ints, deadline_s: Floats) -> int:
    """The green that serves the earliest deadline best, and of those the one that serves most others."""
    waiting: Flags = np.isfinite(deadline_s)
    others = (rank[waiting] >= YIELDING).sum(axis=0)
    return int((rank[deadline_s.argmin()] * (len(deadline_s) + 1) + others).argmax())
