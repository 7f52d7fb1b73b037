"""The lights of one signal: each change of green step by step, and the timers of its signal groups."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tsc.core.arrays import Flags, Floats
from tsc.signals.program import RANK, is_green
from tsc.signals.signal import TOLERANCE_S, Signal


class Change(NamedTuple):
    steps: list[tuple[float, dict[int, str]]]  # when which links take which letters; the last step is the new green
    release: int  # the first step that opens a link, or announces it with red-yellow
    in_the_way: list[int]  # the closed road links that cross one that opens
    closes: Flags  # per link
    opens: Flags  # per link: it turns green, or gains priority

    @property
    def last_yellow_s(self) -> float:
        """From then on all that ends shows yellow, and the other ring may follow."""
        return max((at_s for at_s, letters in self.steps if "y" in letters.values()), default=0.0)


def _plan_change(signal: Signal, old: int, new: int, occupied: frozenset[int]) -> Change:
    before, after = signal.greens[old], signal.greens[new]
    links, states = range(len(before)), [(0.0, before), *signal.change(old, new, occupied)]
    steps: list[tuple[float, dict[int, str]]] = []
    releases, closes = [], np.zeros(len(before), dtype=bool)
    for (_, shown), (at_s, state) in pairwise(states):
        letters = {link: state[link] for link in links if state[link] != shown[link]}
        if any(letter == "u" or is_green(letter) > is_green(shown[link]) for link, letter in letters.items()):
            releases.append(len(steps))
        closes[[link for link in letters if is_green(shown[link]) and RANK[state[link]] < RANK[shown[link]]]] = True
        steps.append((at_s, letters))
    opens = np.array([is_green(after[k]) and (closes[k] or RANK[after[k]] > RANK[before[k]]) for k in links])
    released = {link for link in links if opens[link] and (closes[link] or not is_green(before[link]))}
    closed = [link for link in links if not (is_green(after[link]) or signal.walk_s[link])]
    in_the_way = [link for link in closed if signal.foes[link] & released]
    return Change(steps, min(releases, default=len(steps) - 1), in_the_way, closes, opens)


@dataclass(eq=False)
class _Running:
    change: Change
    green: int
    start_s: float  # put off along with the release
    place: int = 0
    extended_s: float = 0.0

    @property
    def due_s(self) -> float:
        return round(self.start_s + self.change.steps[self.place][0], 6)

    @property
    def end_s(self) -> float:
        return round(self.start_s + self.change.steps[-1][0], 6)


class Lights:
    """Under a ring-and-barrier program each ring changes in its own time, so two changes can be under way."""

    def __init__(
        self,
        signal: Signal,
        step_s: float,
        occupied: Callable[[Collection[int]], Collection[int]],
        has_call: Callable[[int], bool],
    ) -> None:
        """`occupied` picks the links on which someone is still in the way. `has_call` is for crossings."""
        self._signal, self._step_s, self._occupied, self._has_call = signal, step_s, occupied, has_call
        self._plan = cache(lambda old, new, in_use=frozenset(): _plan_change(signal, old, new, in_use))
        self._effects = cache(self._find_effects)
        self.overlaps_s = cache(self._find_overlaps_s)
        crossings: list[int] = np.flatnonzero(signal.walk_s).tolist()
        self._on_call, self._always = (crossings, []) if signal.called_walk_s else ([], crossings)
        self._min_green_s = np.array([[group.min_green_s for group in groups] for groups in signal.groups])
        self._running: list[_Running] = []
        self._walk_ends_s: dict[int, float] = {}
        self._cleared_s: Floats = np.zeros(len(signal.walk_s))  # per link, as are the next two
        self._may_end_s: Floats = np.zeros(len(signal.walk_s))
        self._may_open_s: Floats = np.zeros(len(signal.walk_s))
        self._may_change_s = 0.0
        self._ready_s: Floats | None = None  # until a timer is set
        self.shown = ["r"] * len(signal.walk_s)
        self.green = 0
        self.green_from_s = 0.0
        self.group_from_s: Floats = np.zeros(len(signal.walk_s))  # per link: when its present light began
        self.red_extensions = 0

    @property
    def next_event_s(self) -> float:
        return min((*(running.due_s for running in self._running), *self._walk_ends_s.values()), default=np.inf)

    def ready_s(self) -> Floats:
        """Per green: from when the timers let a change to it begin."""
        if self._ready_s is None:
            closes, opens = self._effects(self.green)
            # Only a ring tells which road links run beside a crossing. In a stage, all do.
            cleared_s = self._cleared_s if self._signal.stages.rings else self._cleared_s.max()
            by_link_s = np.maximum(closes * np.maximum(self._may_end_s, cleared_s), opens * self._may_open_s)
            self._ready_s = by_link_s.max(axis=1, initial=self._may_change_s)
        return self._ready_s

    @property
    def has_new_timers(self) -> bool:
        """Whether the green, or any time but `next_event_s`, has changed since the last `ready_s`."""
        return self._ready_s is None

    def _find_effects(self, old: int) -> tuple[Flags, Flags]:
        changes = [self._plan(old, new) for new in range(len(self._signal.greens))]
        return np.array([change.closes for change in changes]), np.array([change.opens for change in changes])

    def _find_overlaps_s(self, old: int, new: int) -> Floats:
        """Per green: how soon after this change begins the other ring can move on to it. inf if it has to wait."""
        change, (closes, _) = self._plan(old, new), self._effects(new)
        has_own_timers = bool(self._signal.stages.rings and change.opens.any()) and not self._on_call
        return np.where(~closes[:, change.opens].any(axis=1) & has_own_timers, change.last_yellow_s, np.inf)

    def switch_on(self, now_s: float, green: int) -> None:
        state = self._signal.greens[green]
        lit = np.array(list(map(is_green, state)))
        self._start(_Running(Change([(0.0, dict(enumerate(state)))], -1, [], ~lit, lit), green, now_s))

    def start_change(self, now_s: float, green: int) -> None:
        in_use = frozenset(self._occupied(self._always) if self._always else ())
        self._start(_Running(self._plan(self.green, green, in_use), green, now_s))

    def _start(self, running: _Running) -> None:
        self._running.append(running)
        self.green = running.green
        self._may_change_s = running.start_s + running.change.last_yellow_s + self._step_s
        self._set_timers(running)

    def _set_timers(self, running: _Running) -> None:
        signal, change, end_s = self._signal, running.change, running.end_s
        self.green_from_s, self._ready_s = max(self.green_from_s, end_s), None
        self.group_from_s[change.opens | change.closes] = end_s
        self._may_end_s[change.opens] = end_s + self._min_green_s[running.green, change.opens]
        self._may_open_s[change.closes] = end_s
        # A stage that starts no group of its own would otherwise have no minimum at all.
        has_own = self._min_green_s[running.green, change.opens].any()
        stage_s = signal.stage_min_s[running.green] if has_own else signal.min_green_s[running.green]
        if stage_s or not signal.stages.rings:
            self._may_change_s = max(self._may_change_s, end_s + max(stage_s, self._step_s))

    def advance(self, now_s: float) -> None:
        """Take the steps that are due."""
        for link in [link for link, end_s in self._walk_ends_s.items() if end_s <= now_s + TOLERANCE_S]:
            self.shown[link] = "r"
            del self._walk_ends_s[link]
        for running in list(self._running):
            while running in self._running and running.due_s <= now_s + TOLERANCE_S:
                self._take_step(now_s, running)

    def _take_step(self, now_s: float, running: _Running) -> None:
        change = running.change
        letters = change.steps[running.place][1]
        if running.place == change.release and self._must_wait(running):
            letters = {link: "r" for link in letters if self.shown[link] == "y" and change.closes[link]}
            running.start_s += self._step_s
            self._set_timers(running)
        elif running.place + 1 < len(change.steps):
            running.place += 1
        else:
            self._running.remove(running)
            letters = letters | {link: self._signal.greens[running.green][link] for link in self._on_call}
        for link, letter in letters.items():
            if link not in self._on_call:
                self.shown[link] = letter
            elif is_green(letter) and self.may_walk(now_s, link) and self._has_call(link):
                self.start_walk(now_s, link)

    def _must_wait(self, running: _Running) -> bool:
        if running is not self._running[0]:  # the other ring has not yet cleared
            return True
        may_extend = running.extended_s < self._signal.red_extension_s - TOLERANCE_S
        if not (may_extend and running.change.in_the_way and self._occupied(running.change.in_the_way)):
            return False
        self.red_extensions += not running.extended_s
        running.extended_s += self._step_s
        return True

    def may_walk(self, now_s: float, link: int) -> bool:
        """Whether a crossing belongs to the green, and has neither a walk nor its clearance under way."""
        cleared = bool(self._cleared_s[link] <= now_s + TOLERANCE_S)
        return cleared and is_green(self._signal.greens[self.green][link])

    def start_walk(self, now_s: float, link: int) -> None:
        """The parallel green lasts for the walk and the clearance after it."""
        self.shown[link] = self._signal.greens[self.green][link]
        self._walk_ends_s[link] = round(now_s + self._signal.called_walk_s, 6)
        self._cleared_s[link] = self._walk_ends_s[link] + self._signal.pedestrian_clearance_s[link]
        self._ready_s = None
