"""Where the search starts: try a ladder of cycles, and give each group of signals the one that suits it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from tsc.core.arrays import Floats
from tsc.core.errors import OptionError
from tsc.retiming.first_guess import split_by_flow, with_offsets
from tsc.retiming.flows import Flows
from tsc.retiming.plans import Frame, Plan
from tsc.retiming.trials import Trials
from tsc.signals.layout import Layout

Group = list[int]  # signals that share a cycle, which some of them may run twice

_PLATOON_LIFE_S = 60.0  # over a longer drive a platoon has spread too far to be worth a shared cycle
_LINKING_SHARE = 0.1


@dataclass(frozen=True)
class Start:
    name: str
    plan: Plan
    groups: list[Group]


def fed_shares(layout: Layout, flows: Flows) -> coo_array:
    """[S, S]: the share of the second signal's traffic that comes in platoons from the first."""
    streams = [stream for stream in flows.streams if stream.travel_s <= _PLATOON_LIFE_S]
    here = layout.movement_signal[[stream.source for stream in streams]]
    there = layout.movement_signal[[stream.target for stream in streams]]
    served = layout.sum_movements(flows.veh_h).clip(min=1)
    shares = np.array([stream.veh_h for stream in streams]) / served[there]
    return coo_array((shares, (here, there)), shape=(len(served), len(served)))


def cycle_range_s(frames: Sequence[Frame], group: Group, laps: Sequence[int] | None = None) -> tuple[int, int]:
    """The shortest and the longest cycle that all signals of a group can run, each `laps` times over."""
    members = [(frames[at], laps[at] if laps else 1) for at in group]
    shortest_s = max(frame.shortest_cycle_s * times for frame, times in members)
    return shortest_s, min(frame.longest_cycle_s * times for frame, times in members)


def _can_share(frames: Sequence[Frame], group: Group) -> bool:
    shortest_s, longest_s = cycle_range_s(frames, group)
    return shortest_s <= longest_s


def one_group(frames: Sequence[Frame]) -> list[Group]:
    everyone = list(range(len(frames)))
    if not _can_share(frames, everyone):
        shortest_s, longest_s = cycle_range_s(frames, everyone)
        raise OptionError(f"No common cycle fits: one signal needs {shortest_s} s, and another allows {longest_s} s")
    return [everyone]


def linked_groups(layout: Layout, flows: Flows, frames: Sequence[Frame]) -> list[Group]:
    """Signals that send each other platoons."""
    count, labels = connected_components(fed_shares(layout, flows).tocsr() >= _LINKING_SHARE, directed=False)
    groups = [np.flatnonzero(labels == label).tolist() for label in range(count)]
    return [part for group in groups for part in ([group] if _can_share(frames, group) else [[at] for at in group])]


def _as_today(frames: Sequence[Frame], groups: list[Group]) -> Start:
    """Today's timing within the limits, each group on the longest of its cycles."""
    plan = {}
    for group in groups:
        cycle_s = int(np.clip(round(max(frames[at].current.cycle_s for at in group)), *cycle_range_s(frames, group)))
        for at in group:
            current = frames[at].current
            plan[at] = frames[at].timing(frames[at].greens_of(current), cycle_s, current.offset_s)
    return Start("today's timing", tuple(plan[at] for at in range(len(frames))), groups)


def find_starts(trials: Trials, flows: Flows, groups: list[Group], rungs: int, seed: int, split: bool) -> list[Start]:
    """Spends two runs on each of `rungs` cycles. With `split`, signals may also leave their group's cycle."""
    layout, frames = trials.area.layout, trials.frames
    lowest_s, highest_s = min(f.shortest_cycle_s for f in frames), max(f.longest_cycle_s for f in frames)
    ladder_s = sorted({round(cycle_s) for cycle_s in np.geomspace(lowest_s, highest_s, rungs).tolist()})

    def by_flow(at: int, cycle_s: int) -> Floats:
        return split_by_flow(layout, flows, at, frames[at], cycle_s)

    def as_today(at: int, cycle_s: int) -> Floats:
        return frames[at].greens_of(frames[at].current)

    rules = (by_flow, as_today)

    def build(cycles_s: Sequence[int], rule_of: Sequence[int]) -> Plan:
        choices = enumerate(zip(frames, cycles_s, rule_of, strict=True))
        plan = tuple(frame.timing(rules[rule](at, cycle_s), cycle_s) for at, (frame, cycle_s, rule) in choices)
        return with_offsets(layout, flows, frames, plan)

    plans = [
        build([frame.nearest_cycle_s(cycle_s) for frame in frames], [rule] * len(frames))
        for cycle_s in ladder_s
        for rule in range(len(rules))
    ]
    tried = [trial for (trial,) in trials.run(plans, [seed], by_signal=True)]
    delay_s = np.array([trial.signal_delay_s for trial in tried]).reshape(len(ladder_s), len(rules), -1)

    def assemble(name: str, parts: list[Group], best_run: tuple[int, int] | None = None) -> Start:
        cycles_s, rule_of = np.zeros(len(frames), dtype=int), np.zeros(len(frames), dtype=int)
        for part in parts:
            shortest_s, longest_s = cycle_range_s(frames, part)
            too_short = np.array([*ladder_s[1:], np.inf]) <= shortest_s  # the next rung is nearer what can run
            own_s = np.where(too_short, np.inf, delay_s[:, :, part].min(axis=1).sum(axis=1))
            rung = best_run[0] if best_run else int(own_s.argmin())
            cycles_s[part] = np.clip(ladder_s[rung], shortest_s, longest_s)
            rule_of[part] = best_run[1] if best_run else delay_s[rung][:, part].argmin(axis=0)
        return Start(name, build(cycles_s.tolist(), rule_of.tolist()), parts)

    def with_half_cycles(start: Start) -> Start:
        """Quiet signals run twice in their group's cycle: shorter reds, and still in step."""
        cycles_s, rule_of = np.zeros(len(frames), dtype=int), np.zeros(len(frames), dtype=int)
        for group in groups:
            shortest_s, longest_s = cycle_range_s(frames, group)
            whole_s = round(start.plan[group[0]].cycle_s)
            whole_s = next((s for s in (whole_s + whole_s % 2, whole_s - 1) if shortest_s <= s <= longest_s), whole_s)
            for at in group:
                can_halve = len(group) > 1 and not whole_s % 2 and whole_s // 2 >= frames[at].shortest_cycle_s
                choices_s = [whole_s, whole_s // 2] if can_halve else [whole_s]
                nearest = [np.abs(np.subtract(ladder_s, choice_s)).argmin() for choice_s in choices_s]
                choice, rule_of[at] = divmod(int(delay_s[nearest, :, at].argmin()), len(rules))
                cycles_s[at] = choices_s[choice]
        return Start("half cycles for quiet signals", build(cycles_s.tolist(), rule_of.tolist()), groups)

    starts = [
        assemble("a cycle for each group", groups),
        assemble("the best single run", groups, divmod(int(np.argmin([trial.cost_s for trial in tried])), len(rules))),
        _as_today(frames, groups),
    ]
    if split and len(groups) < len(frames):
        starts += [
            with_half_cycles(starts[0]),
            assemble("a cycle for each signal", [[at] for at in range(len(frames))]),
        ]
    return starts
