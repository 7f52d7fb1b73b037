"""One cycle of a plan as the lights that it shows, when every phase takes its whole split."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from tsc.signals.cabinet import PhaseTiming, SignalTiming, Window
from tsc.signals.program import RANK, is_green

SHORTEST_WALK_S = 4.0
_PRECEDENCE = "GOgoyYusr"


@dataclass(eq=False)
class LightSpan:
    """A time in which no light changes."""

    state: str
    start_s: float
    duration_s: float
    phases: list[str]  # those that run
    is_steady: bool  # none of them is in its yellow or red
    min_s: float = 0.0
    max_s: float = 0.0


def walk_ends_s(phase: PhaseTiming, window: Window) -> float:
    if phase.walk is None:
        return round(window.yellow_s - (phase.pedestrian_clearance or 0), 3)
    return round(min(window.start_s + phase.walk, window.yellow_s), 3)


def unroll(timing: SignalTiming, crossings: Collection[int], step_s: float) -> list[LightSpan]:
    """Every phase must have its `lights`. `crossings` are the links that only pedestrians use."""
    windows, cycle_s = timing.windows, timing.cycle_s
    shown = {name: list(_shown_by(timing, windows, name, crossings)) for name in windows}
    times_s = sorted({cycle_s, *(round(time_s, 3) for own in shown.values() for time_s, _ in own)})
    spans: list[LightSpan] = []
    for start_s, end_s in pairwise(times_s):
        running = [name for name, window in windows.items() if window.start_s <= start_s < window.end_s]
        states = [next(state for at_s, state in shown[name][::-1] if round(at_s, 3) <= start_s) for name in running]
        greens = [timing.phases[name].lights or "" for name in running]
        state = "".join(map(_combined, zip(*states, strict=True), zip(*greens, strict=True), strict=True))
        is_steady = all(start_s < windows[name].yellow_s for name in running)
        duration_s = round(end_s - start_s, 3)
        if spans and (spans[-1].state, spans[-1].phases, spans[-1].is_steady) == (state, running, is_steady):
            duration_s, start_s = round(duration_s + spans[-1].duration_s, 3), spans.pop().start_s
        spans.append(LightSpan(state, start_s, duration_s, running, is_steady, duration_s, duration_s))
    _set_limits(timing, spans, crossings, step_s)
    return spans


def _combined(letters: tuple[str, ...], in_green: tuple[str, ...]) -> str:
    """A protected movement clears before it goes on as a permissive one."""
    protected = [letter for letter, green in zip(letters, in_green, strict=True) if green == "G"]
    return min(protected or letters, key=_PRECEDENCE.index)


def _shown_by(
    timing: SignalTiming, windows: dict[str, Window], name: str, crossings: Collection[int]
) -> Iterator[tuple[float, str]]:
    """One phase's lights, each with its start. An overlap stays green into the next phase that serves it."""
    phase, window, end_s = timing.phases[name], windows[name], windows[name].end_s % timing.cycle_s
    green = phase.lights or ""
    following = [
        timing.phases[other].lights or "" for other, at in windows.items() if at.start_s <= end_s < at.yellow_s
    ]
    closing = {
        link
        for link, letter in enumerate(green)
        if (is_green(letter) and all(RANK[lights[link]] < RANK[letter] for lights in following))
        or (link in crossings and phase.walk is not None)
    }

    def state(clearing: str | None) -> str:
        letters = ("r" if link in crossings else clearing or letter for link, letter in enumerate(green))
        return "".join(letter if link in closing else green[link] for link, letter in enumerate(letters))

    yield window.start_s, green
    if phase.change is None or phase.walk is not None or phase.pedestrian_clearance:
        yield walk_ends_s(phase, window), state(None)
    if phase.change is None:
        yield from ((window.yellow_s, state("y")), (window.red_s, state("r")))
    time_s = window.yellow_s
    for interval in phase.change or ():
        yield time_s, interval.lights
        time_s += interval.time


def _set_limits(timing: SignalTiming, spans: list[LightSpan], crossings: Collection[int], step_s: float) -> None:
    """How far actuation may cut or stretch each span, so that every minimum green, walk and clearance holds."""

    def between(start_s: float, end_s: float) -> list[LightSpan]:
        return [span for span in spans if start_s <= span.start_s < end_s]

    needs: list[tuple[list[LightSpan], float]] = []
    limits: dict[LightSpan, list[float]] = {}
    for name, window in timing.windows.items():
        phase, green = timing.phases[name], between(window.start_s, window.yellow_s)
        is_fixed = phase.recall == "maximum" or (timing.control == "coordinated" and name in timing.coordinated)
        needs.append((green, phase.green_s if is_fixed and timing.control != "pretimed" else phase.shortest_green_s))
        if any(is_green((phase.lights or "")[link]) for link in crossings) and phase.change is None:
            walk_s, clearance_s = phase.walk or SHORTEST_WALK_S, phase.pedestrian_clearance or 0
            needs.append((between(window.start_s, walk_ends_s(phase, window)), walk_s))
            needs.append((between(walk_ends_s(phase, window), window.yellow_s), clearance_s))
        if (steady := [span for span in green if span.is_steady]) and phase.max_green:
            longest = max(steady, key=lambda span: span.duration_s)
            limits.setdefault(longest, []).append(round(longest.duration_s + phase.max_green - phase.green_s, 3))
    for span in sorted((span for span in spans if span.is_steady), key=lambda span: -span.duration_s):
        spare_s = [sum(one.min_s for one in own) - need_s for own, need_s in needs if span in own]
        span.min_s = round(span.duration_s - max(0, min([span.duration_s - step_s, *spare_s])), 3)
    for span, most_s in limits.items() if timing.control != "coordinated" else ():
        span.max_s = max(span.min_s, min(most_s))
