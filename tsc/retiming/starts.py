"""Where the search starts: try a range of cycle lengths, and give each group of signals the one that suits it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from tsc.core.arrays import Floats
from tsc.core.errors import OptionError
from tsc.retiming.first_guess import split_by_flow, with_offsets
from tsc.retiming.flows import Flows
from tsc.retiming.plans import Phasing, Plan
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
    platoons = [platoon for platoon in flows.platoons if platoon.travel_s <= _PLATOON_LIFE_S]
    here = layout.movement_signal[[platoon.source for platoon in platoons]]
    there = layout.movement_signal[[platoon.target for platoon in platoons]]
    served = layout.sum_movements(flows.veh_h).clip(min=1)
    shares = np.array([platoon.veh_h for platoon in platoons]) / served[there]
    return coo_array((shares, (here, there)), shape=(len(served), len(served)))


def cycle_range_s(phasings: Sequence[Phasing], group: Group, repeats: Sequence[int] | None = None) -> tuple[int, int]:
    """The shortest and the longest cycle that all signals of a group can run, each `repeats` times over."""
    members = [(phasings[at], repeats[at] if repeats else 1) for at in group]
    shortest_s = max(phasing.shortest_cycle_s * times for phasing, times in members)
    return shortest_s, min(phasing.longest_cycle_s * times for phasing, times in members)


def _can_share(phasings: Sequence[Phasing], group: Group) -> bool:
    shortest_s, longest_s = cycle_range_s(phasings, group)
    return shortest_s <= longest_s


def one_group(phasings: Sequence[Phasing]) -> list[Group]:
    everyone = list(range(len(phasings)))
    if not _can_share(phasings, everyone):
        shortest_s, longest_s = cycle_range_s(phasings, everyone)
        raise OptionError(f"No common cycle fits: one signal needs {shortest_s} s, and another allows {longest_s} s")
    return [everyone]


def linked_groups(layout: Layout, flows: Flows, phasings: Sequence[Phasing]) -> list[Group]:
    """Signals that send each other platoons."""
    count, labels = connected_components(fed_shares(layout, flows).tocsr() >= _LINKING_SHARE, directed=False)
    groups = [np.flatnonzero(labels == label).tolist() for label in range(count)]
    return [part for group in groups for part in ([group] if _can_share(phasings, group) else [[at] for at in group])]


def _as_existing(phasings: Sequence[Phasing], groups: list[Group]) -> Start:
    """The existing timing within the limits, each group on the longest of its cycles."""
    plan = {}
    for group in groups:
        longest_s = max(phasings[at].current.cycle_s for at in group)
        cycle_s = int(np.clip(round(longest_s), *cycle_range_s(phasings, group)))
        for at in group:
            current = phasings[at].current
            plan[at] = phasings[at].timing(phasings[at].greens_of(current), cycle_s, current.offset_s)
    return Start("the existing timing", tuple(plan[at] for at in range(len(phasings))), groups)


def find_starts(trials: Trials, flows: Flows, groups: list[Group], count: int, seed: int, split: bool) -> list[Start]:
    """Spends two runs on each of `count` cycles. With `split`, signals may also leave their group's cycle."""
    layout, phasings = trials.area.layout, trials.phasings
    lowest_s, highest_s = min(f.shortest_cycle_s for f in phasings), max(f.longest_cycle_s for f in phasings)
    tried_s = sorted({round(cycle_s) for cycle_s in np.geomspace(lowest_s, highest_s, count).tolist()})

    def by_flow(at: int, cycle_s: int) -> Floats:
        return split_by_flow(layout, flows, at, phasings[at], cycle_s)

    def as_existing(at: int, cycle_s: int) -> Floats:
        return phasings[at].greens_of(phasings[at].current)

    rules = (by_flow, as_existing)

    def build(cycles_s: Sequence[int], rule_of: Sequence[int]) -> Plan:
        choices = enumerate(zip(phasings, cycles_s, rule_of, strict=True))
        plan = tuple(phasing.timing(rules[rule](at, cycle_s), cycle_s) for at, (phasing, cycle_s, rule) in choices)
        return with_offsets(layout, flows, phasings, plan)

    plans = [
        build([phasing.nearest_cycle_s(cycle_s) for phasing in phasings], [rule] * len(phasings))
        for cycle_s in tried_s
        for rule in range(len(rules))
    ]
    tried = [trial for (trial,) in trials.run(plans, [seed], by_signal=True)]
    delay_s = np.array([trial.signal_delay_s for trial in tried]).reshape(len(tried_s), len(rules), -1)

    def assemble(name: str, parts: list[Group], best_run: tuple[int, int] | None = None) -> Start:
        cycles_s, rule_of = np.zeros(len(phasings), dtype=int), np.zeros(len(phasings), dtype=int)
        for part in parts:
            shortest_s, longest_s = cycle_range_s(phasings, part)
            too_short = np.array([*tried_s[1:], np.inf]) <= shortest_s  # the next cycle is nearer what can run
            own_s = np.where(too_short, np.inf, delay_s[:, :, part].min(axis=1).sum(axis=1))
            chosen = best_run[0] if best_run else int(own_s.argmin())
            cycles_s[part] = np.clip(tried_s[chosen], shortest_s, longest_s)
            rule_of[part] = best_run[1] if best_run else delay_s[chosen][:, part].argmin(axis=0)
        return Start(name, build(cycles_s.tolist(), rule_of.tolist()), parts)

    def with_half_cycles(start: Start) -> Start:
        """Quiet signals run twice in their group's cycle: shorter reds, and still in step."""
        cycles_s, rule_of = np.zeros(len(phasings), dtype=int), np.zeros(len(phasings), dtype=int)
        for group in groups:
            shortest_s, longest_s = cycle_range_s(phasings, group)
            whole_s = round(start.plan[group[0]].cycle_s)
            whole_s = next((s for s in (whole_s + whole_s % 2, whole_s - 1) if shortest_s <= s <= longest_s), whole_s)
            for at in group:
                can_halve = len(group) > 1 and not whole_s % 2 and whole_s // 2 >= phasings[at].shortest_cycle_s
                choices_s = [whole_s, whole_s // 2] if can_halve else [whole_s]
                nearest = [np.abs(np.subtract(tried_s, choice_s)).argmin() for choice_s in choices_s]
                choice, rule_of[at] = divmod(int(delay_s[nearest, :, at].argmin()), len(rules))
                cycles_s[at] = choices_s[choice]
        return Start("half cycles for quiet signals", build(cycles_s.tolist(), rule_of.tolist()), groups)

    starts = [
        assemble("a cycle for each group", groups),
        assemble("the best single run", groups, divmod(int(np.argmin([trial.cost for trial in tried])), len(rules))),
        _as_existing(phasings, groups),
    ]
    if split and len(groups) < len(phasings):
        starts.append(with_half_cycles(starts[0]))
        starts.append(assemble("a cycle for each signal", [[at] for at in range(len(phasings))]))
    return starts
