"""The signal machine. Controllers ask for greens; this alone decides what the lights show."""

import heapq
from collections.abc import Callable, Collection
from itertools import count

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints
from tsc.core.layout import Layout
from tsc.core.max_red import RedWatch
from tsc.core.signal import TOLERANCE_S
from tsc.core.traffic import Traffic

OccupiedCrossings = Callable[[int], Collection[int]]


class SignalMachine:
    """Holds yellow, all-red, minimum and maximum green, maximum red and phase order at every signal.

    At each stop the owner calls `enforce`, then `request` if a decision is due, then shows `lights_due`.
    It must stop at `next_event_s`, and at least every `tick_s`.
    """

    def __init__(
        self, layout: Layout, now_s: float, tick_s: float, occupied: OccupiedCrossings = lambda signal: ()
    ) -> None:
        """`occupied` gives the crossing links of a signal that have someone on them at this moment."""
        self._layout = layout
        self._occupied = occupied
        self._sequences = [signal.stages.sequence for signal in layout.signals]
        self._place = [0] * len(layout.signals)
        self.green: Ints = np.array([order[0] for order in self._sequences], dtype=int)
        self.green_from_s: Floats = np.full(len(layout.signals), now_s)
        self.max_red_overrides = 0

        self._changeable_s: Floats = np.zeros(len(layout.signals))
        self._expires_s: Floats = np.zeros(len(layout.signals))
        self._has_max_green = any(np.isfinite(signal.max_green_s) for signal in layout.signals)
        self._reachable: Flags = layout.has_green.copy()
        self._watch = RedWatch(layout, now_s, tick_s)
        self._changes: dict[tuple[int, int, int, frozenset[int]], list[tuple[float, str]]] = {}
        self._lights: list[tuple[float, int, int, str]] = []
        self._arrival = count()
        for signal, green in enumerate(self.green.tolist()):
            self._schedule(now_s, signal, green, [(0.0, layout.signals[signal].greens[green])])

    @property
    def next_event_s(self) -> float:
        """When the lights next change without being asked."""
        next_light_s = self._lights[0][0] if self._lights else np.inf
        return float(min(next_light_s, self._expires_s.min()) if self._has_max_green else next_light_s)

    @property
    def quiet_until_s(self) -> float:
        """Ticks before this can be left out: `enforce` would do nothing at them."""
        return self._watch.quiet_until_s

    def lights_due(self, now_s: float) -> list[tuple[int, str]]:
        """The signals whose state changes now, each with its new state."""
        due = []
        while self._lights and self._lights[0][0] <= now_s + TOLERANCE_S:
            due.append(heapq.heappop(self._lights)[2:])
        return due

    def enforce(self, now_s: float, sense: Callable[[], Traffic]) -> None:
        """End the greens that maximum red or maximum green does not let go on."""
        if self._watch.wants_traffic(now_s):
            self._watch.note(now_s, sense(), self._layout.rank_under(self.green))
            for signal in self._pressed_and_changeable(now_s):
                if not self._can_show(now_s, signal, int(self.green[signal])):
                    self.max_red_overrides += 1
                    self._change(now_s, signal, self._successor(signal))
        if self._has_max_green:
            for signal in np.flatnonzero(self._expires_s <= now_s + TOLERANCE_S).tolist():
                self._change(now_s, signal, self._successor(signal))

    def allowed(self, now_s: float) -> Flags:
        """[S, G]: the greens that a request would get now. Every signal has at least one."""
        layout = self._layout
        changeable = self._changeable_s <= now_s + TOLERANCE_S
        allowed: Flags = self._reachable & changeable[:, None]
        # A green that would expire before the next decision ends now, so the controller picks what follows.
        allowed[layout.rows, self.green] = (
            ~(changeable & (self._expires_s < now_s + layout.interval_s - TOLERANCE_S)) if self._has_max_green else True
        )
        for signal in self._pressed_and_changeable(now_s):
            for green in np.flatnonzero(allowed[signal]).tolist():
                allowed[signal, green] = self._can_show(now_s, signal, green)
            if not allowed[signal].any():
                allowed[signal, self._successor(signal)] = True
        return allowed

    def request(self, now_s: float, wanted: Ints, allowed: Flags) -> None:
        """Start a change wherever the wanted green is a new one and `allowed`, which is this moment's mask."""
        for signal in (wanted != self.green).nonzero()[0].tolist():
            # Under cyclic order, asking for any other green ends the current one.
            green = self._next_in_cycle(signal) if self._layout.cyclic[signal] else int(wanted[signal])
            if allowed[signal, green]:
                self._change(now_s, signal, green)

    def _pressed_and_changeable(self, now_s: float) -> list[int]:
        pressed = self._watch.pressed(now_s)
        return [signal for signal in pressed if self._changeable_s[signal] <= now_s + TOLERANCE_S]

    def _can_show(self, now_s: float, signal: int, green: int) -> bool:
        is_current = green == self.green[signal]
        return self._watch.can_show(now_s, signal, green, self._place[signal] + (not is_current), is_current)

    def _next_in_cycle(self, signal: int) -> int:
        order = self._sequences[signal]
        return order[(self._place[signal] + 1) % len(order)]

    def _successor(self, signal: int) -> int:
        urgent = None if self._layout.cyclic[signal] else self._watch.most_urgent(signal)
        return self._next_in_cycle(signal) if urgent is None else urgent

    def _change(self, now_s: float, signal: int, new: int) -> None:
        old, order = int(self.green[signal]), self._sequences[signal]
        key = (signal, old, new, frozenset(self._occupied(signal)))
        if key not in self._changes:
            self._changes[key] = self._layout.signals[signal].change(*key[1:])
        in_turn = new == self._next_in_cycle(signal)
        self._place[signal] = (self._place[signal] + 1) % len(order) if in_turn else order.index(new)
        self._watch.note_change(now_s, signal, old, new)
        self._schedule(now_s, signal, new, self._changes[key])

    def _schedule(self, now_s: float, signal: int, green: int, states: list[tuple[float, str]]) -> None:
        timing = self._layout.signals[signal]
        for after_s, state in states:
            heapq.heappush(self._lights, (now_s + after_s, next(self._arrival), signal, state))
        start_s = round(now_s + states[-1][0], 6)
        self.green[signal] = green
        self.green_from_s[signal] = start_s
        self._changeable_s[signal] = start_s + timing.min_green_s[green]
        self._expires_s[signal] = start_s + max(timing.max_green_s, timing.min_green_s[green])
        if timing.cyclic:
            self._reachable[signal] = False
            self._reachable[signal, self._next_in_cycle(signal)] = True
