"""One signal: its greens, the timing that applies to it, and the lights between any two greens."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from tsc.core.errors import unknown
from tsc.signals.program import PROTECTED, RANK, YIELDING, Stages, is_green, loses_green
from tsc.signals.timing import PhaseOrder, TimingRules

MIN_GREEN_S = 5.0
MIN_YELLOW_S = 3.0
WALK_SPEED_M_S = 1.2
TOLERANCE_S = 1e-6


def round_up(seconds: float, step_s: float) -> float:
    """Lights change only between steps, so a minimum must last whole steps."""
    return round(math.ceil(seconds / step_s - TOLERANCE_S) * step_s, 6)


def yellow_for_speed(speed_m_s: float) -> float:
    """3 s up to 50 km/h and a second more for each 10 km/h above, as in the German guideline, to 6 s."""
    return min(6.0, MIN_YELLOW_S + max(0, math.ceil((speed_m_s * 3.6 - 51) / 10)))


class GroupTimes(NamedTuple):
    """The timers of the signal group that a link belongs to. A protected-permissive turn has one for each light."""

    min_green_s: float
    yellow_s: float
    red_s: float


@dataclass(frozen=True)
class Signal:
    """All times last whole steps. A link is one letter of a state."""

    id: str
    stages: Stages
    min_green_s: tuple[float, ...]  # per green
    all_red_before_s: tuple[float, ...]  # per green
    yellow_s: tuple[float, ...]  # per link; 0 for a crossing
    red_s: tuple[float, ...]  # per link: from the end of its yellow, or of walkers' green, to the next green
    walk_s: tuple[float, ...]  # per link: the time to walk a crossing; 0 for a road link
    red_yellow_s: float
    max_green_s: float  # inf for none
    max_red_s: float  # inf for none
    max_out_s: float  # the longest green from the first conflicting call; inf for none
    phase_order: PhaseOrder
    groups: tuple[tuple[GroupTimes, ...], ...]  # per green and link
    stage_min_s: tuple[float, ...]  # per green: the minimum that the program sets for the stage as a whole, or 0
    called_walk_s: float  # if not 0, a crossing shows walk only for a call, for this long, and then clears
    pedestrian_clearance_s: tuple[float, ...]  # per link, after such a walk
    recalled: frozenset[int]  # the links with a constant call
    foes: tuple[frozenset[int], ...]  # per link: those that cross it or merge with it
    # Per link: the road links that it yields to, and which must therefore not stay green once it shows yellow.
    ends_with: tuple[frozenset[int], ...]
    own_yellow_traps: tuple[tuple[int, int], ...]  # the pairs left out of that, since the program parts them itself
    head_starts: dict[tuple[int, int], tuple[tuple[float, str], ...]] = field(compare=False)  # durations and states
    red_extension_s: float = 0.0  # how much longer an all-red may last while the junction clears
    starts_s: float = 0.0  # it is switched off until then

    @property
    def greens(self) -> tuple[str, ...]:
        return self.stages.greens

    @property
    def cyclic(self) -> bool:
        return self.phase_order == "cyclic"

    def without_walk(self, state: str) -> str:
        """A state less the letters that depend on pedestrian calls. Two states of one green agree in this."""
        pairs = zip(state, self.walk_s, strict=True)
        return "".join(letter for letter, walk_s in pairs if not walk_s) if self.called_walk_s else state

    def all_red_s(self, old: int, new: int) -> float:
        """The longest all-red that the program passes between two greens, so that skipping greens skips none."""
        order = self.stages.sequence
        ways = [(order + order)[at + 1 :] for at, green in enumerate(order) if green == old]
        return min(max(self.all_red_before_s[green] for green in way[: way.index(new) + 1]) for way in ways)

    def change(self, old: int, new: int, occupied: Collection[int] = ()) -> list[tuple[float, str]]:
        """The states from green `old` to green `new`, each with its start. The last is the new green.

        Clearances are aligned at their end, so cars stay green while pedestrians clear and an early cut-off stays
        early. `occupied` names the crossing links with someone on them.
        """
        before, after = self.greens[old], self.greens[new]
        links, yellow_s = range(len(before)), [group.yellow_s for group in self.groups[old]]
        head_start = self.head_starts.get((old, new), ())
        lead_s = self._clearances_s(old, new, occupied, sum(duration_s for duration_s, _ in head_start))
        clear_s = max(lead_s.values(), default=0.0)
        opening = [link for link in links if is_green(after[link]) and (link in lead_s or not is_green(before[link]))]
        end_s = clear_s + (self.red_yellow_s if opening else 0.0)
        # A crossing closes at once: whether someone is on it is known only now.
        ends_green_s = {link: 0.0 if self.walk_s[link] else clear_s - lead for link, lead in lead_s.items()}

        def letter(link: int, time_s: float) -> str:
            if time_s >= clear_s - TOLERANCE_S and link in opening and not self.walk_s[link]:
                return "u"
            if link in ends_green_s:
                since_s = time_s - ends_green_s[link] + TOLERANCE_S
                return before[link] if since_s < 0 else "y" if since_s < yellow_s[link] else "r"
            return min(before[link], after[link], key=RANK.__getitem__)

        moments = {0.0, clear_s, *ends_green_s.values()} | {at + yellow_s[link] for link, at in ends_green_s.items()}
        starts = sorted({round(moment, 6) for moment in moments if moment < end_s - TOLERANCE_S})
        steps = [(start, "".join(letter(link, start) for link in links)) for start in starts]
        for duration_s, state in head_start:
            shown = (state[link] if link in opening else letter(link, math.inf) for link in links)
            steps.append((round(end_s, 6), "".join(shown)))
            end_s += duration_s
        return [*steps, (round(end_s, 6), after)]

    def _clearances_s(self, old: int, new: int, occupied: Collection[int], head_start_s: float) -> dict[int, float]:
        """The links that close, each with the time from the end of its green until the first link opens."""
        before, after, all_red_s = self.greens[old], self.greens[new], self.all_red_s(old, new)

        def clearance_s(link: int) -> float:
            group = self.groups[old][link]
            red_s = max(group.red_s, all_red_s) - head_start_s
            return group.yellow_s + max(red_s, self.walk_s[link] * (link in occupied))

        lead_s = {link: clearance_s(link) for link in range(len(before)) if loses_green(before[link], after[link])}
        # The yellow trap: a driver who yields takes their yellow to be the oncoming traffic's too, and turns.
        unchecked = list(lead_s)
        while unchecked:
            link = unchecked.pop()
            for other in self.ends_with[link] if RANK[before[link]] == YIELDING else ():
                if is_green(before[other]) and lead_s.get(other, 0) < lead_s[link]:
                    lead_s[other] = max(lead_s[link], clearance_s(other))
                    unchecked.append(other)
        return lead_s


def _yellow_traps(stages: Stages, yields: Collection[tuple[int, int]]) -> set[tuple[int, int]]:
    """The pairs of which the program ends the one that yields, and leaves the other green."""
    return {
        (link, other)
        for before, after in pairwise((*stages.phases, stages.phases[0]))
        for link, other in yields
        if RANK[before.state[link]] == YIELDING
        and not is_green(after.state[link])
        and is_green(before.state[other])
        and is_green(after.state[other])
    }


def _recalled(signal_id: str, stages: Stages, asked: Sequence[str], crossing_m: Sequence[float]) -> frozenset[int]:
    """Recalls name the phases of a ring-and-barrier program, and otherwise the greens."""
    phases = stages.rings.phases if stages.rings else []
    states = {phase.name: phase.state for phase in phases} or {str(at): state for at, state in enumerate(stages.greens)}
    named = {
        name: {link for link, letter in enumerate(state) if is_green(letter) and not crossing_m[link]}
        for name, state in states.items()
    }
    named |= {"all": set().union(*named.values()), "pedestrian": {link for link, of in enumerate(crossing_m) if of}}
    for name in (name for name in asked if name.lower() not in named):
        raise unknown(f"recall at signal '{signal_id}':", name, named)
    names = [*map(str.lower, asked), *(phase.name for phase in phases if phase.recall != "none")]
    return frozenset().union(*(named[name] for name in names))


def time_signal(
    signal_id: str,
    stages: Stages,
    rules: TimingRules,
    step_s: float,
    speed_m_s: Sequence[float],
    crossing_m: Sequence[float],
    conflicts: Collection[tuple[int, int, bool]] = (),
    least_green_s: float = MIN_GREEN_S,
) -> Signal:
    """Apply the timing rules to a program. `speed_m_s` and `crossing_m` are per link.

    A conflict is a link, one that crosses it or merges with it, and whether the first yields when both are permissive.
    """
    own_yellows = [own for own, length in zip(stages.yellow_s, crossing_m, strict=True) if own and not length]
    usual_all_red_s = max(stages.all_red_before_s, default=0.0)

    def yellow(link: int) -> float:
        if crossing_m[link]:
            return 0.0
        own = stages.yellow_s[link] or max([*own_yellows, yellow_for_speed(speed_m_s[link])])
        return rules.yellow or max(MIN_YELLOW_S, own)

    def red(link: int) -> float:
        own = stages.red_s[link]
        if crossing_m[link]:
            return (own or 0) + (stages.yellow_s[link] or 0) or crossing_m[link] / WALK_SPEED_M_S
        if rules.all_red is not None:
            return rules.all_red
        return usual_all_red_s if own is None else own

    def whole_steps(times_s: Sequence[float]) -> tuple[float, ...]:
        return tuple(round_up(time_s, step_s) for time_s in times_s)

    links = range(len(crossing_m))
    all_red_s = [
        (0 if stages.rings else own) if rules.all_red is None else rules.all_red for own in stages.all_red_before_s
    ]
    ring_phases = {green: stages.rings.phases_at(place) for place, green in stages.ring_greens if stages.rings}

    def min_green(own_s: float) -> float:
        return round_up(max(step_s, max(least_green_s, own_s) if rules.min_green is None else rules.min_green), step_s)

    def group(green: int, link: int) -> GroupTimes:
        least_s, yellow_s, red_s = stages.min_s[green], yellow(link), red(link)
        if green in ring_phases:
            phase = max(ring_phases[green], key=lambda phase: RANK[phase.state[link]])
            least_s = phase.min_s
            if not crossing_m[link]:
                yellow_s = rules.yellow or max(MIN_YELLOW_S, phase.yellow_s or yellow_s)
                red_s = phase.red_s if rules.all_red is None else rules.all_red
        if rules.walk and crossing_m[link]:  # it has cleared before the change begins
            return GroupTimes(0.0, 0.0, 0.0)
        return GroupTimes(min_green(least_s), round_up(yellow_s, step_s), round_up(red_s, step_s))

    yields = {
        (link, other)
        for link, other, by_default in conflicts
        for green in stages.greens
        if RANK[green[link]] == YIELDING
        and RANK[green[other]] >= (YIELDING if by_default else PROTECTED)
        and not (crossing_m[link] or crossing_m[other])
    }
    own_traps = _yellow_traps(stages, yields)

    def by_link(pairs: Iterable[tuple[int, ...]]) -> tuple[frozenset[int], ...]:
        others: list[set[int]] = [set() for _ in links]
        for link, other, *_ in pairs:
            others[link].add(other)
        return tuple(map(frozenset, others))

    return Signal(
        id=signal_id,
        stages=stages,
        min_green_s=tuple(map(min_green, stages.min_s)),
        all_red_before_s=whole_steps(all_red_s),
        yellow_s=whole_steps([yellow(link) for link in links]),
        red_s=whole_steps([red(link) for link in links]),
        walk_s=whole_steps([length / WALK_SPEED_M_S for length in crossing_m]),
        red_yellow_s=round_up(stages.red_yellow_s if rules.all_red != 0 else 0.0, step_s),
        max_green_s=-round_up(-rules.max_green, step_s) if rules.max_green else math.inf,
        max_red_s=rules.max_red or math.inf,
        max_out_s=-round_up(-rules.max_out, step_s) if rules.max_out else math.inf,
        phase_order=rules.phase_order or "free",
        groups=tuple(tuple(group(green, link) for link in links) for green in range(len(stages.greens))),
        stage_min_s=tuple(min_green(own) if own and not stages.rings else 0.0 for own in stages.min_s),
        called_walk_s=round_up(rules.walk or 0, step_s) * any(crossing_m),
        pedestrian_clearance_s=whole_steps(
            [length and max(red(link), length / WALK_SPEED_M_S) for link, length in enumerate(crossing_m)]
        ),
        recalled=_recalled(signal_id, stages, rules.recall or (), crossing_m),
        foes=by_link(conflicts),
        ends_with=by_link(yields - own_traps),
        own_yellow_traps=tuple(sorted(own_traps)),
        head_starts={
            change: tuple((round_up(phase.duration_s, step_s), phase.state) for phase in phases)
            for change, phases in stages.head_starts.items()
            if rules.all_red is None and not stages.red_yellow_s
        },
    )
