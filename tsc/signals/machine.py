"""The signal machine. Controllers ask for greens; this alone decides what the lights show."""

from collections.abc import Collection
from typing import Protocol

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints
from tsc.signals.guard import guarded
from tsc.signals.layout import Layout
from tsc.signals.lights import Lights
from tsc.signals.max_red import RedWatch
from tsc.signals.signal import TOLERANCE_S
from tsc.signals.traffic import Traffic


class Detection(Protocol):
    """What the machine asks of a sensor model."""

    def traffic(self) -> Traffic: ...

    def calls(self) -> Traffic: ...

    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]: ...


class SignalMachine:
    """Holds yellow, all-red, minimum and maximum green, maximum red, phase order and the guard at every signal.

    At each stop the owner calls `enforce`, then `request` if a decision is due, then shows `lights_due`.
    It must stop at `next_event_s`, and at least every `tick_s`.
    """

    def __init__(self, layout: Layout, now_s: float, tick_s: float, sensors: Detection, guard: bool) -> None:
        self._layout, self._sensors, self._guard = layout, sensors, guard
        self._sequences = [signal.stages.sequence for signal in layout.signals]
        self._place = [0] * len(layout.signals)
        self.green: Ints = np.array([order[0] for order in self._sequences], dtype=int)
        self.max_red_overrides = 0
        self._requests_overruled = 0

        self._lights = Lights(layout, sensors.occupied)
        self.green_from_s = self._lights.green_from_s
        self._min_green_s: Floats = np.zeros(len(layout.signals))
        self._max_green_s: Floats = np.zeros(len(layout.signals))
        self._has_max_green = any(np.isfinite(signal.max_green_s) for signal in layout.signals)
        self._reachable: Flags = layout.has_green.copy()
        self._watch = RedWatch(layout, now_s, tick_s)
        for at, signal in enumerate(layout.signals):
            self._start(max(now_s, signal.starts_s), at, int(self.green[at]))

    @property
    def guard_overrides(self) -> int:
        """The requests that the guard put off or replaced, and the all-reds that it lengthened."""
        return self._requests_overruled + self._lights.red_extensions

    @property
    def next_event_s(self) -> float:
        """When the lights next change without being asked."""
        next_light_s = self._lights.next_event_s
        return float(min(next_light_s, self._expires_s().min()) if self._has_max_green else next_light_s)

    @property
    def quiet_until_s(self) -> float:
        """Ticks before this can be left out: `enforce` would do nothing at them."""
        return self._watch.quiet_until_s

    def lights_due(self, now_s: float) -> list[tuple[int, str]]:
        """The signals whose state changes now, each with its new state."""
        return self._lights.take_due(now_s)

    def enforce(self, now_s: float) -> None:
        """Move the changes on, and end the greens that maximum red or maximum green does not let go on."""
        self._lights.advance(now_s)
        watch = self._watch
        if watch.wants_traffic(now_s):
            watch.note(now_s, self._sensors.calls(), self._layout.rank_under(self.green))
            if watch.owed:
                watch.settle(self._sensors.calls(), now_s - self.green_from_s)
            for signal in self._pressed_and_changeable(now_s):
                if not self._can_show(now_s, signal, int(self.green[signal])):
                    self.max_red_overrides += 1
                    self._change(now_s, signal, self._successor(signal))
        if self._has_max_green:
            for signal in np.flatnonzero(self._expires_s() <= now_s + TOLERANCE_S).tolist():
                self._change(now_s, signal, self._successor(signal))

    def allowed(self, now_s: float) -> Flags:
        """[S, G]: the greens that the timing rules allow now. Every signal has at least one."""
        layout = self._layout
        changeable = self.green_from_s + self._min_green_s <= now_s + TOLERANCE_S
        if self._watch.owed:
            changeable[list(self._watch.owed)] = False
        allowed: Flags = self._reachable & changeable[:, None]
        # A green that would expire before the next decision ends now, so the controller picks what follows.
        allowed[layout.rows, self.green] = (
            ~(changeable & (self._expires_s() < now_s + layout.interval_s - TOLERANCE_S))
            if self._has_max_green
            else True
        )
        for signal in self._pressed_and_changeable(now_s):
            for green in np.flatnonzero(allowed[signal]).tolist():
                allowed[signal, green] = self._can_show(now_s, signal, green)
            if not allowed[signal].any():
                allowed[signal, self._successor(signal)] = True
        return allowed

    def request(self, now_s: float, wanted: Ints, allowed: Flags) -> None:
        """Start a change wherever the wanted green is a new one and `allowed`, which is this moment's mask."""
        layout, lawful = self._layout, self.green.copy()
        changing = (wanted != self.green).nonzero()[0].tolist()
        for signal in changing:
            # Under cyclic order, asking for any other green ends the current one.
            green = self._next_in_cycle(signal) if layout.cyclic[signal] else int(wanted[signal])
            if allowed[signal, green]:
                lawful[signal] = green
        granted = lawful
        if self._guard and (changing or layout.short_turn.any()):
            granted = guarded(self._sensors.traffic(), self.green, lawful, allowed)
            self._requests_overruled += int(np.count_nonzero(granted != lawful))
        for signal in (granted != self.green).nonzero()[0].tolist():
            self._change(now_s, signal, int(granted[signal]))

    def _expires_s(self) -> Floats:
        return self.green_from_s + self._max_green_s

    def _pressed_and_changeable(self, now_s: float) -> list[int]:
        pressed = self._watch.pressed(now_s)
        return [at for at in pressed if self.green_from_s[at] + self._min_green_s[at] <= now_s + TOLERANCE_S]

    def _can_show(self, now_s: float, signal: int, green: int) -> bool:
        current = int(self.green[signal])
        return self._watch.can_show(now_s, signal, current, green, self._place[signal] + (green != current))

    def _next_in_cycle(self, signal: int) -> int:
        order = self._sequences[signal]
        return order[(self._place[signal] + 1) % len(order)]

    def _successor(self, signal: int) -> int:
        urgent = None if self._layout.cyclic[signal] else self._watch.most_urgent(signal)
        return self._next_in_cycle(signal) if urgent is None else urgent

    def _change(self, now_s: float, signal: int, new: int) -> None:
        order, watch = self._sequences[signal], self._watch
        watch.owed.pop(signal, None)
        if signal in watch.pressed(now_s) and self._is_forced(now_s, signal):
            watch.owe(now_s, signal, new, self._sensors.calls())
        in_turn = new == self._next_in_cycle(signal)
        self._place[signal] = (self._place[signal] + 1) % len(order) if in_turn else order.index(new)
        watch.note_change(now_s, signal, int(self.green[signal]), new)
        self._start(now_s, signal, new)

    def _is_forced(self, now_s: float, signal: int) -> bool:
        """Whether a deadline rules out the current green, or any that could follow it."""
        greens = (int(self.green[signal]), *np.flatnonzero(self._reachable[signal]).tolist())
        return not all(self._can_show(now_s, signal, green) for green in greens)

    def _start(self, now_s: float, signal: int, green: int) -> None:
        timing = self._layout.signals[signal]
        self._lights.start_change(now_s, signal, int(self.green[signal]), green)
        self.green[signal] = green
        self._min_green_s[signal] = timing.min_green_s[green]
        self._max_green_s[signal] = max(timing.max_green_s, timing.min_green_s[green])
        if timing.cyclic:
            self._reachable[signal] = False
            self._reachable[signal, self._next_in_cycle(signal)] = True
