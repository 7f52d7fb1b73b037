"""Signals that SUMO runs itself: its adaptive logics with tsc's clearances, and programs that keep their own."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from xml.etree.ElementTree import Element

from tsc.signals.layout import Layout
from tsc.signals.program import Phase, SumoLogic, is_green, loses_green
from tsc.signals.signal import Signal, round_up
from tsc.sumo.xml import element

UNSWITCHABLE = "online"  # SUMO's time-of-day switches leave a program of this name alone


def adaptive_copy(signal: Signal, logic: SumoLogic) -> Element:
    """The signal's greens in turn under one of SUMO's logics. Without minDur and maxDur that would be fixed-time."""
    order = signal.stages.sequence
    phases = []
    for green, following in pairwise([*order, order[0]]):
        least_s = max(logic.min_green_s, signal.min_green_s[green])
        most_s = max(least_s, min(logic.max_green_s, signal.max_green_s))
        duration_s = min(max(signal.stages.planned_s[green], least_s), most_s)
        phases.append(element("phase", duration=duration_s, state=signal.greens[green], minDur=least_s, maxDur=most_s))
        change = _change(signal, green, following)
        phases += [element("phase", duration=phase.duration_s, state=phase.state) for phase in change]
    parameters = [element("param", key=key, value=value) for key, value in logic.parameters.items()]
    return element("tlLogic", parameters + phases, id=signal.id, type=logic.kind, programID=UNSWITCHABLE, offset=0)


def _change(signal: Signal, old: int, new: int) -> list[Phase]:
    return [
        Phase(state, round(end_s - start_s, 6)) for (start_s, state), (end_s, _) in pairwise(signal.change(old, new))
    ]


def clearance_excess_s(layout: Layout, index: int) -> Iterator[float]:
    """By how much each time in each change of a signal's own program is longer than tsc's. Negative: shorter."""
    signal = layout.signals[index]
    stages, count = signal.stages, len(signal.stages.phases)
    if stages.rings:
        for place, green in stages.ring_greens:
            for phase in stages.rings.phases_at(place):
                for link, group in enumerate(signal.groups[green]):
                    if phase.state[link] == "G" and not signal.walk_s[link]:
                        yield round_up(phase.yellow_s, layout.step_s) - group.yellow_s
                        yield round_up(phase.red_s, layout.step_s) - group.red_s
        yield 0
        return
    roads = {way.link for way in layout.movements[layout.movements_of(index)] if not signal.walk_s[way.link]}
    greens = [(at, green) for at, green in enumerate(stages.green_of_phase) if green is not None]
    for (start, old), (stop, new) in pairwise([*greens, (greens[0][0] + count, greens[0][1])]):
        between = takewhile(lambda at: at not in stages.idle_phases, (at % count for at in range(start + 1, stop)))
        own, ours = [stages.phases[at] for at in between], _change(signal, old, new)
        closing = [link for link in roads if loses_green(signal.greens[old][link], signal.greens[new][link])]
        for own_s, ours_s in zip(_times_s(own, closing), _times_s(ours, closing), strict=True):
            yield round(round_up(own_s, layout.step_s) - ours_s, 6)


def _times_s(change: Sequence[Phase], closing: Sequence[int]) -> Iterator[float]:
    """The length of a change, then each closing link's yellow and its time from green to the end."""
    yield sum(phase.duration_s for phase in change)
    for link in closing:
        yield sum(phase.duration_s for phase in change if phase.state[link] in "yY")
        yield sum(phase.duration_s for phase in change if not is_green(phase.state[link]))
