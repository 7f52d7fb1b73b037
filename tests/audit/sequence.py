"""Ring order, barriers, max-out and pedestrian timing, checked against a log of one signal's states."""

from itertools import groupby, pairwise
from typing import NamedTuple

from tests.audit.plan import GREEN

_DETECTION_S = 2.0  # a call that is younger may not have been seen
_SLACK_S = 1e-6


class Fault(NamedTuple):
    rule: str
    time_s: float
    detail: str


def sequence_checks(audit, waits):
    calls = [wait for wait in waits if wait.called_s < wait.until_s]
    in_order = _rings if audit.plan.groups else _stages
    return in_order(audit, calls), _max_out(audit, calls), _parallel_greens(audit)


def _greens(audit, links, letters=GREEN):
    """From when to when all of these links showed one of these letters."""
    shown = zip(audit.log, audit.ends_s, strict=True)
    for is_lit, run in groupby(shown, key=lambda entry: all(entry[0][1][link] in letters for link in links)):
        if is_lit:
            entries = list(run)
            yield entries[0][0][0], entries[-1][1]


def _waiting(calls, decided_s, until_s):
    return [call for call in calls if call.called_s + _DETECTION_S < decided_s and until_s < call.until_s]


def _stages(audit, calls):
    """No stage is passed over while someone stands at the line of a link that it serves."""
    plan, count = audit.plan, len(audit.plan.steps)
    majors = [at for at in plan.stages if plan.steps[at].duration_s > 6]
    shown = [at for at in range(len(audit.log)) if audit.begins_green(at)]
    for first, second in pairwise(shown) if audit.rules.phase_order == "ring" else ():
        (_, old), (time_s, new) = audit.log[first], audit.log[second]
        ways = [
            {(a + ahead) % count for ahead in range(1, (b - a) % count)}
            for a in audit.places(old)
            for b in audit.places(new)
        ]
        for call in _waiting(calls, audit.ends_s[first], time_s) if ways else ():
            serving = {at for at in majors if all(plan.steps[at].state[link] in GREEN for link in call.links)}
            its_turn = any(state[link] in GREEN for link in call.links for state in _whole_stages(audit, old, new))
            if all(way & serving for way in ways) and not its_turn:
                yield Fault("ring order", time_s, f"{call.who} was passed over")


def _whole_stages(audit, *states):
    """The program's own form of these states, with the crossings that had no call."""
    return [audit.plan.steps[at].state for state in states for at in audit.places(state)]


def _rings(audit, calls):
    """Each ring runs its phases in order. It skips none that is called, and crosses no barrier past a call."""
    groups, order = audit.plan.groups, audit.rules.phase_order
    for ring in (1, 2) if order != "free" else ():
        own = [group for group in groups if group.ring == ring]
        # An overlap is green in several phases, and so tells none of them.
        marks = {g: g.links - {link for h in groups if h.name != g.name for link in h.links} for g in own}
        served = sorted(
            (*green_s, group) for group in own if marks[group] for green_s in _greens(audit, marks[group], "G")
        )
        for (_, ended_s, old), (time_s, _, new) in pairwise(served):
            if old == new:  # it cleared to avoid a yellow trap
                continue
            passed = {(old.slot + ahead) % 4 for ahead in range(1, (new.slot - old.slot) % 4)}
            beyond = {g for g in groups if g.slot // 2 != old.slot // 2 == new.slot // 2 and new.slot < old.slot}
            for group in {g for g in own if g.slot in passed and marks[g]} | beyond:
                waiting = [call for call in _waiting(calls, ended_s, time_s) if call.links <= group.links]
                if waiting or order == "cyclic":
                    rule = "barrier" if group in beyond else "ring order"
                    yield Fault(rule, time_s, f"phase {new.name} followed {old.name}, past phase {group.name}")


def _max_out(audit, calls):
    """The groups that started later may have to finish their minimum first."""
    plan, limit_s = audit.plan, audit.rules.max_out
    for link in plan.speed_m_s if limit_s else ():
        conflicting = [call for call in calls if all((link, other) in plan.clearance_s for other in call.links)]
        for since_s, until_s in _greens(audit, [link]):
            for call in conflicting:
                held_s = min(until_s, call.until_s) - max(since_s, call.called_s)
                if held_s > limit_s + audit.overrun_s(link) + _SLACK_S:
                    yield Fault("max out", since_s, f"link {link} kept {call.who} waiting for {held_s:g} s")


def _parallel_greens(audit):
    """The road links that always run beside a crossing outlast its walk and its clearance."""
    plan, walk_s = audit.plan, audit.rules.walk
    for link, length_m in plan.crossing_m.items() if walk_s else ():
        beside = [plan.steps[at].state for at in plan.stages if plan.steps[at].state[link] in GREEN]
        parallel = [other for other in plan.speed_m_s if all(state[other] in GREEN for state in beside)]
        for since_s, until_s in _greens(audit, [link]):
            cleared_s = until_s + length_m / 1.2 - _SLACK_S
            for (_, before), (time_s, after) in pairwise(audit.log):
                ends = [other for other in parallel if before[other] in GREEN and after[other] not in GREEN]
                if since_s < time_s < cleared_s and len(ends) == len(parallel) > 0:
                    yield Fault("walk", time_s, f"the green beside link {link} ended before its clearance")
