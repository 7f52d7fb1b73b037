"""The signal machine. Controllers ask for greens; this alone decides what the lights show."""

from collections.abc import Collection
from functools import partial
from typing import Protocol

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints
from tsc.signals.guard import guarded
from tsc.signals.layout import Layout
from tsc.signals.lights import Lights
from tsc.signals.max_green import MaxGreen
from tsc.signals.max_red import RedWatch
from tsc.signals.program import RANK, YIELDING
from tsc.signals.sequence import StageSequence
from tsc.signals.signal import TOLERANCE_S
from tsc.signals.traffic import Traffic

_LATE_WALK_S = 30.0


class Detection(Protocol):
    """What the machine asks of a sensor model."""

    def traffic(self) -> Traffic: ...

    def calls(self) -> Traffic: ...

    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]: ...


class SignalMachine:
    """Holds every timing rule, the order of the stages and the guard at every signal.

    At each stop the owner calls `enforce`, then `request` if a decision is due, then shows `lights_due`.
    It must stop at `next_event_s`, and at least every `tick_s`.
    """

    def __init__(self, layout: Layout, now_s: float, tick_s: float, sensors: Detection, guard: bool) -> None:
        self._layout, self._sensors, self._guard = layout, sensors, guard
        signals = range(len(layout.signals))
        self._own = [layout.movements_of(at) for at in signals]
        self._links = [np.array([movement.link for movement in layout.movements[own]]) for own in self._own]
        self._sequences = [StageSequence(layout, at) for at in signals]
        self._place = [0] * len(signals)
        self._watch = RedWatch(layout, self._sequences, now_s, tick_s)
        self._max_green = MaxGreen(layout, tick_s)
        self._lights = [
            Lights(signal, layout.step_s, partial(sensors.occupied, at), partial(self._has_call, at))
            for at, signal in enumerate(layout.signals)
        ]
        self._crossings_on_call = np.flatnonzero(layout.walk_and_clearance_s)
        self._pushed_s = np.full(len(self._crossings_on_call), np.inf)
        self._changed: set[int] = set()

        # Each signal's `Lights`, side by side.
        self.green: Ints = np.zeros(len(signals), dtype=int)
        self.green_from_s: Floats = np.zeros(len(signals))
        self._group_from_s: Floats = np.zeros(len(layout.movements))
        self._next_step_s: Floats = np.zeros(len(signals))
        self._ready_s: Floats = np.full(layout.has_green.shape, np.inf)
        self._settled_s: Floats = np.zeros(len(signals))  # when its last timer runs out
        for at, signal in enumerate(layout.signals):
            self._lights[at].switch_on(max(now_s, signal.starts_s), int(self._sequences[at].green_at[0]))
            self._note_lights(at)
        self.leads_to: Ints | None = None  # as in `Observation`; set by `allowed`
        self.max_red_overrides = 0
        self._requests_overruled = 0

    @property
    def guard_overrides(self) -> int:
        """The requests that the guard put off or replaced, and the all-reds that it lengthened."""
        return self._requests_overruled + sum(lights.red_extensions for lights in self._lights)

    @property
    def next_event_s(self) -> float:
        """When the lights next change without being asked."""
        next_s = self._next_step_s.min()
        return float(min(next_s, self._expires_s().min()) if self._max_green.applies else next_s)

    @property
    def quiet_until_s(self) -> float:
        """Ticks before this can be left out: `enforce` would do nothing at them."""
        return -np.inf if self._max_green.goes_by_calls else self._watch.quiet_until_s

    def group_age_s(self, now_s: float) -> Floats:
        return now_s - self._group_from_s

    def lights_due(self, now_s: float) -> list[tuple[int, str]]:
        """The signals whose state changes now, each with its new state."""
        self._advance(now_s)
        changed, self._changed = self._changed, set()
        return [(signal, "".join(self._lights[signal].shown)) for signal in sorted(changed)]

    def enforce(self, now_s: float) -> None:
        """Move the changes on, and end the greens that maximum red or maximum green does not let go on."""
        self._advance(now_s)
        watch = self._watch
        if watch.wants_traffic(now_s):
            watch.note(now_s, self._sensors.calls(), self._rank_now())
            if watch.owed:
                watch.settle(self._sensors.calls(), now_s - self.green_from_s)
            for signal in watch.pressed(now_s):
                is_ready = self._forced_from_s(signal) <= now_s + TOLERANCE_S
                must_end = is_ready.any() and not self._can_show(now_s, signal, int(self.green[signal]))
                if must_end and is_ready[successor := self._successor(now_s, signal)]:
                    self.max_red_overrides += 1
                    self._change(now_s, signal, successor)
        if self._max_green.goes_by_calls:
            self._max_green.note(now_s, self.green, self._group_from_s, self._sensors.calls().called)
        if self._max_green.applies:
            for signal in np.flatnonzero(self._expires_s() <= now_s + TOLERANCE_S).tolist():
                self._change(now_s, signal, self._successor(now_s, signal))

    def allowed(self, now_s: float) -> Flags:
        """[S, G]: the greens that the timing rules allow now. Every signal has at least one."""
        layout, rows = self._layout, self._layout.rows
        allowed: Flags = self._ready_s <= now_s + TOLERANCE_S
        if self._watch.owed:
            allowed[list(self._watch.owed)] = False
        if layout.is_ordered.any():
            self.leads_to = leads_to = np.tile(np.arange(layout.most_greens), (len(rows), 1))
            for signal in np.flatnonzero(layout.is_ordered & allowed.any(axis=1)).tolist():
                leads_to[signal] = self._sequences[signal].green_at[self._ways(signal)]
            allowed &= leads_to == np.arange(layout.most_greens)
        allowed[rows, self.green] = True
        if self._max_green.applies:
            # A green that would expire before the next decision ends now, so the controller picks what follows.
            expiring = self._expires_s() < now_s + layout.interval_s - TOLERANCE_S
            allowed[rows, self.green] = ~(
                expiring & (allowed.sum(axis=1) > 1) & (self._settled_s <= now_s + TOLERANCE_S)
            )
        for signal in self._watch.pressed(now_s):
            current, settled = int(self.green[signal]), self._settled_s[signal] <= now_s + TOLERANCE_S
            for green in np.flatnonzero(allowed[signal]).tolist():
                allowed[signal, green] = (green == current and not settled) or self._can_show(now_s, signal, green)
            if not allowed[signal].any():
                allowed[signal, self._successor(now_s, signal)] = True
        return allowed

    def request(self, now_s: float, wanted: Ints, allowed: Flags) -> None:
        """Start a change wherever the wanted green is a new one and `allowed`, which is this moment's mask."""
        layout = self._layout
        if self.leads_to is not None:
            wanted = self.leads_to[layout.rows, wanted]
        granted = lawful = np.where(allowed[layout.rows, wanted], wanted, self.green)
        if self._guard and (layout.short_turn.any() or (lawful != self.green).any()):
            granted = guarded(self._sensors.traffic(), self.green, lawful, allowed)
            self._requests_overruled += int(np.count_nonzero(granted != lawful))
        for signal in (granted != self.green).nonzero()[0].tolist():
            self._change(now_s, signal, int(granted[signal]))
        if len(self._crossings_on_call):
            self._serve_late_pedestrians(now_s)

    def _serve_late_pedestrians(self, now_s: float) -> None:
        """A call that comes during its own green gets a walk if nobody else waits, or once it has waited long."""
        layout, crossings, called = self._layout, self._crossings_on_call, self._sensors.calls().called
        is_open = layout.rank_under(self.green) >= YIELDING
        others_wait = layout.sum_movements(called & ~is_open & layout.serves.any(axis=1)) > 0
        waits = (called & is_open)[crossings]
        self._pushed_s = np.where(waits, np.minimum(self._pushed_s, now_s), np.inf)
        for at in np.flatnonzero(waits).tolist():
            signal, link = layout.movement_signal[crossings[at]], layout.movements[crossings[at]].link
            is_due = not others_wait[signal] or now_s - self._pushed_s[at] >= _LATE_WALK_S
            end_s, lights = now_s + layout.walk_and_clearance_s[crossings[at]], self._lights[signal]
            if is_due and lights.green_from_s <= now_s and lights.may_walk(now_s, link):
                in_time = end_s <= self._max_green.expires_s(self.green_from_s)[signal]
                if in_time and self._can_show(end_s, signal, lights.green):
                    lights.start_walk(now_s, link)
                    self._pushed_s[at] = np.inf
                    self._changed.add(signal)
                    self._note_lights(signal)

    def _advance(self, now_s: float) -> None:
        for signal in (self._next_step_s <= now_s + TOLERANCE_S).nonzero()[0].tolist():
            self._lights[signal].advance(now_s)
            self._changed.add(signal)
            self._note_lights(signal)

    def _note_lights(self, signal: int) -> None:
        lights = self._lights[signal]
        self._next_step_s[signal] = lights.next_event_s
        if not lights.has_new_timers:
            return
        self.green[signal], self.green_from_s[signal] = lights.green, lights.green_from_s
        self._group_from_s[self._own[signal]] = lights.group_from_s[self._links[signal]]
        ready_s = lights.ready_s()
        self._ready_s[signal, : len(ready_s)] = ready_s
        self._settled_s[signal] = max(float(ready_s.max()), lights.green_from_s)

    def _rank_now(self) -> Ints:
        """[M]: a crossing that waits for its walk is at red, whatever the green."""
        rank = self._layout.rank_under(self.green)
        for movement in self._crossings_on_call.tolist():
            shown = self._lights[self._layout.movement_signal[movement]].shown
            rank[movement] = RANK[shown[self._layout.movements[movement].link]]
        return rank

    def _has_call(self, signal: int, link: int) -> bool:
        return bool(self._sensors.calls().called[self._own[signal]][self._links[signal] == link].any())

    def _ways(self, signal: int) -> Ints:
        sequence = self._sequences[signal]
        called = self._sensors.calls().called if sequence.goes_by_calls else self._layout.recalled
        return sequence.ways(self._place[signal], called[self._own[signal]])

    def _expires_s(self) -> Floats:
        return np.maximum(self._max_green.expires_s(self.green_from_s), self._settled_s)

    def _can_show(self, now_s: float, signal: int, green: int) -> bool:
        ready_s = np.maximum(now_s, self._forced_from_s(signal))
        return self._watch.can_show(signal, self._place[signal], green, ready_s, self._lights[signal])

    def _forced_from_s(self, signal: int) -> Floats:
        """Per green. A ring can be moved on while the other times its minimum. Otherwise every timer runs out first."""
        rules, settled_s = self._layout.signals[signal], self._settled_s[signal]
        count = len(rules.greens)
        return self._ready_s[signal, :count] if rules.stages.rings else np.full(count, settled_s)

    def _successor(self, now_s: float, signal: int) -> int:
        """The green that follows one that has to end: the next on the way to the longest wait."""
        sequence, green = self._sequences[signal], self._watch.most_urgent(signal, int(self.green[signal]))
        in_turn = sequence.next_green(self._place[signal], self._sensors.calls().called[self._own[signal]])
        # Rings that are thrown out of order serve phases twice and starve others, which forces the next green too.
        keeps_order = (
            self._layout.signals[signal].stages.rings and self._ready_s[signal, in_turn] <= now_s + TOLERANCE_S
        )
        if green is None or (keeps_order and self._can_show(now_s, signal, in_turn)):
            green = in_turn
        return int(sequence.green_at[self._ways(signal)[green]])

    def _change(self, now_s: float, signal: int, new: int) -> None:
        watch = self._watch
        watch.owed.pop(signal, None)
        if signal in watch.pressed(now_s) and self._is_forced(now_s, signal):
            watch.owe(now_s, signal, new, self._sensors.calls())
        self._place[signal] = int(self._ways(signal)[new])
        watch.note_change(now_s, signal, int(self.green[signal]), new)
        self._max_green.note_change(self._own[signal], new)
        self._lights[signal].start_change(now_s, new)
        self._note_lights(signal)

    def _is_forced(self, now_s: float, signal: int) -> bool:
        """Whether a deadline rules out the current green, or any that could follow it."""
        greens = self._sequences[signal].green_at[self._ways(signal)[: self._layout.green_count[signal]]]
        return not all(self._can_show(now_s, signal, green) for green in set(greens.tolist()))
