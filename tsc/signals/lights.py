"""Run each change of green through its states, and hold the all-red while the junction clears."""

import heapq
from collections.abc import Callable, Collection
from typing import NamedTuple

import numpy as np

from tsc.core.arrays import Floats
from tsc.signals.layout import Layout
from tsc.signals.program import is_green
from tsc.signals.signal import TOLERANCE_S, Signal

# Given a signal and some of its links, those on which someone is still in the way of other traffic.
Occupied = Callable[[int, Collection[int]], Collection[int]]


class Change(NamedTuple):
    states: list[tuple[float, str]]  # each with its start; the last is the new green
    release: int  # the first state that opens a link, or announces it with red-yellow
    all_red: str  # what shows if the release is put off
    in_the_way: list[int]  # the closed road links that cross one that opens


def _plan_change(signal: Signal, old: int, new: int, occupied: Collection[int]) -> Change:
    states = signal.change(old, new, occupied)
    shown, after = signal.greens[old], signal.greens[new]
    links = range(len(shown))
    for release, (_, state) in enumerate(states):
        if "u" in state or any(is_green(state[link]) and not is_green(shown[link]) for link in links):
            opening = {link for link in links if is_green(after[link]) and not is_green(shown[link])}
            closed = [link for link in links if not (is_green(after[link]) or signal.walk_s[link])]
            all_red = "".join("r" if shown[link] == "y" != after[link] else shown[link] for link in links)
            return Change(states, release, all_red, [link for link in closed if signal.foes[link] & opening])
        shown = state
    return Change(states, 0, shown, [])


class Lights:
    def __init__(self, layout: Layout, occupied: Occupied) -> None:
        self._layout, self._occupied = layout, occupied
        self._crossings = [np.flatnonzero(signal.walk_s).tolist() for signal in layout.signals]
        self._plans: dict[tuple[int, int, int, frozenset[int]], Change] = {}
        self._events: list[tuple[float, int, int]] = []  # a heap of: when, the signal, the place in its change
        self._running: dict[int, Change] = {}
        self._extended_s = [0.0] * len(layout.signals)
        self._due: list[tuple[int, str]] = []
        self.green_from_s: Floats = np.zeros(len(layout.signals))
        self.red_extensions = 0

    @property
    def next_event_s(self) -> float:
        return self._events[0][0] if self._events else np.inf

    def start_change(self, now_s: float, signal: int, old: int, new: int) -> None:
        key = (signal, old, new, frozenset(self._occupied(signal, self._crossings[signal])))
        if key not in self._plans:
            self._plans[key] = _plan_change(self._layout.signals[signal], *key[1:])
        self._running[signal] = self._plans[key]
        self._extended_s[signal] = 0.0
        self.green_from_s[signal] = round(now_s + self._plans[key].states[-1][0], 6)
        heapq.heappush(self._events, (now_s, signal, 0))

    def advance(self, now_s: float) -> None:
        while self._events and self._events[0][0] <= now_s + TOLERANCE_S:
            at_s, signal, place = heapq.heappop(self._events)
            change = self._running[signal]
            if place == change.release and self._must_wait(signal, change):
                step_s = self._layout.step_s
                self.red_extensions += not self._extended_s[signal]
                self._extended_s[signal] += step_s
                self.green_from_s[signal] = round(self.green_from_s[signal] + step_s, 6)
                self._due.append((signal, change.all_red))
                heapq.heappush(self._events, (at_s + step_s, signal, place))
                continue
            since_s, state = change.states[place]
            self._due.append((signal, state))
            if place + 1 < len(change.states):
                heapq.heappush(self._events, (at_s + change.states[place + 1][0] - since_s, signal, place + 1))

    def _must_wait(self, signal: int, change: Change) -> bool:
        may_wait = self._extended_s[signal] < self._layout.signals[signal].red_extension_s - TOLERANCE_S
        return may_wait and bool(self._occupied(signal, change.in_the_way))

    def take_due(self, now_s: float) -> list[tuple[int, str]]:
        """The signals whose state changes now, each with its new state."""
        self.advance(now_s)
        due, self._due = self._due, []
        return due
