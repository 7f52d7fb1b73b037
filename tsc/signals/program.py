"""Read a signal program for what a controller needs: its greens, and the clearances between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, takewhile
from typing import Literal

from tsc.signals.rings import RingPhase, RingPlace, RingPlan

RED, STOP_THEN_GO, YIELDING, PROTECTED = range(4)
RANK = {"G": PROTECTED, "O": PROTECTED, "g": YIELDING, "o": YIELDING, "s": STOP_THEN_GO} | dict.fromkeys("ruyY", RED)

_SHORTEST_GREEN_S = 5.0  # a shorter phase that serves nothing of its own is part of a change
_LONGEST_OVERLAP_S = 6.0  # the same for a phase that opens nothing, and only keeps part of its neighbour green
_SLOWEST_WALK_M_S = 0.8  # cars staying green for longer than such a walk takes are a green of their own
_LONGEST_WALK_CLEARANCE_S = 20.0
_LONGEST_YELLOW_S = 10.0  # a longer one beside a green is a flashing warning, not a change
_CHANGING = "yYu"


@dataclass(frozen=True)
class Phase:
    state: str
    duration_s: float
    min_s: float | None = None
    max_s: float | None = None


@dataclass(frozen=True)
class Stages:
    """A program as greens and clearances. Per-link values are None where the program does not show them."""

    phases: tuple[Phase, ...]  # the program, with repeated phases joined
    green_of_phase: tuple[int | None, ...]  # None for a phase that is part of a change
    greens: tuple[str, ...]
    min_s: tuple[float, ...]  # per green
    all_red_before_s: tuple[float, ...]  # per green
    yellow_s: tuple[float | None, ...]  # per link
    red_s: tuple[float | None, ...]  # per link: from the end of its yellow to the next green
    red_yellow_s: float
    idle_phases: tuple[int, ...] = ()  # those that are green only for letters that control nothing
    # By change of the program: its last phases, in which some links of the new green start ahead of the rest.
    head_starts: dict[tuple[int, int], tuple[Phase, ...]] = field(default_factory=dict, compare=False)
    rings: RingPlan | None = None
    ring_greens: tuple[tuple[RingPlace, int], ...] = ()  # each place of the rings, with its green
    offset_s: float = 0.0  # a time at which the first of `phases` begins

    @cached_property
    def sequence(self) -> tuple[int, ...]:
        """The greens in the program's order. One can come twice in a cycle."""
        shown = [green for green in self.green_of_phase if green is not None]
        return tuple(green for at, green in enumerate(shown) if green != shown[at - 1]) or tuple(shown[:1])

    @property
    def planned_s(self) -> tuple[float, ...]:
        """How long the program shows each green in a cycle."""
        shown = list(zip(self.phases, self.green_of_phase, strict=True))
        return tuple(sum(phase.duration_s for phase, of in shown if of == green) for green in range(len(self.greens)))


@dataclass(frozen=True)
class SumoLogic:
    """Asks SUMO to run the network's own phases under one of its adaptive logics."""

    kind: Literal["actuated", "delay_based"]
    min_green_s: float
    max_green_s: float
    parameters: dict[str, float] = field(default_factory=dict)


def is_green(letter: str) -> bool:
    return RANK[letter] >= YIELDING


def loses_green(before: str, after: str) -> bool:
    """Whether a link needs a clearance between two letters: it closes, or gives up its priority."""
    return is_green(before) and RANK[after] < RANK[before]


def find_stages(
    program: Sequence[Phase], links: Sequence[int], crossing_m: Sequence[float], offset_s: float = 0.0
) -> Stages:
    """Find the greens. `links` are the letters that control something; `crossing_m` is 0 for a road link."""
    phases = _join_repeats(program)
    width = len(phases[0].state)
    varying = {link for link in range(width) if len({phase.state[link] for phase in phases}) > 1}
    switched = [link for link in links if link in varying] or list(links)
    kept = _green_phases(phases, switched, crossing_m)
    idle = [at for at, phase in enumerate(phases) if _is_idle(phase, phases[at - 1], switched)]

    first_with_lights: dict[tuple[int, ...], str] = {}
    for at in kept:
        letters = enumerate(phases[at].state)
        steady = "".join("r" if letter in _CHANGING and link in varying else letter for link, letter in letters)
        first_with_lights.setdefault(_ranks(phases[at], links), steady)
    order = list(first_with_lights)
    green_of_phase = tuple(order.index(_ranks(phase, links)) if at in kept else None for at, phase in enumerate(phases))

    reds: list[list[float]] = [[] for _ in range(width)]
    all_red_before_s = [0.0] * len(order)
    min_s = [0.0] * len(order)
    red_yellow_s = 0.0
    head_starts = {}
    for start, stop in zip(kept, kept[1:] + kept[:1], strict=True):
        between = (at % len(phases) for at in range(start + 1, stop if stop > start else stop + len(phases)))
        change = [phases[at] for at in takewhile(lambda at: at not in idle, between)]
        warning_s = sum(phase.duration_s for phase in change if _is_red_yellow(phase, switched))
        red_yellow_s = max(red_yellow_s, warning_s)
        closing = [link for link in links if loses_green(phases[start].state[link], phases[stop].state[link])]
        for link in closing:
            reds[link].append(max(0.0, _red_at_end_s(link, change) - warning_s))
        all_red_s = min((reds[link][-1] for link in closing if not crossing_m[link]), default=0.0)
        green = order.index(_ranks(phases[stop], links))
        all_red_before_s[green] = max(all_red_before_s[green], all_red_s)
        min_s[green] = max(min_s[green], phases[stop].min_s or 0.0)
        if ahead := _head_start(phases[start], change, phases[stop], switched):
            head_starts[order.index(_ranks(phases[start], links)), green] = ahead

    brief = [phase for at, phase in enumerate(phases) if at not in kept or phase.duration_s <= _LONGEST_YELLOW_S]
    # A letter that controls nothing has nobody to clear, and must not lengthen a change.
    red_s = [max(found, default=None) if link in links else 0.0 for link, found in enumerate(reds)]
    joined_to_first = takewhile(lambda phase: phase.state == program[0].state, reversed(program))
    return Stages(
        phases=tuple(phases),
        green_of_phase=green_of_phase,
        greens=tuple(first_with_lights.values()),
        min_s=tuple(min_s),
        all_red_before_s=tuple(all_red_before_s),
        yellow_s=tuple(_longest_yellow_s(link, phases, brief) if link in varying else None for link in range(width)),
        red_s=tuple(red_s),
        red_yellow_s=red_yellow_s,
        idle_phases=tuple(idle),
        head_starts=head_starts,
        offset_s=offset_s - sum(phase.duration_s for phase in joined_to_first),
    )


def ring_cycle(rings: RingPlan) -> Iterator[Phase]:
    """A ring-and-barrier program as a plain cycle of its stages."""
    for together in map(rings.phases_at, rings.places()):
        green, most_s = _together(together), max(phase.max_s for phase in together)
        yield Phase(green, most_s, max(phase.min_s for phase in together), most_s)
        for letter, times_s in (("y", [one.yellow_s for one in together]), ("r", [one.red_s for one in together])):
            if max(times_s):
                yield Phase("".join(letter if is_green(shown) else shown for shown in green), max(times_s))


def with_rings(stages: Stages, rings: RingPlan, links: Sequence[int]) -> Stages:
    """The stages of `ring_cycle`, told which places of the rings they are."""
    green_of = {_ranks(Phase(state, 0), links): green for green, state in enumerate(stages.greens)}
    found = (
        (place, green_of.get(_ranks(Phase(_together(rings.phases_at(place)), 0), links))) for place in rings.places()
    )
    return replace(
        stages, rings=rings, ring_greens=tuple((place, green) for place, green in found if green is not None)
    )


def _together(phases: Sequence[RingPhase]) -> str:
    return "".join(max(letters, key=RANK.__getitem__) for letters in zip(*(one.state for one in phases), strict=True))


def _ranks(phase: Phase, links: Sequence[int]) -> tuple[int, ...]:
    return tuple(RANK[phase.state[link]] for link in links)


def _opens(before: Phase, after: Phase, links: Sequence[int]) -> bool:
    return any(is_green(after.state[link]) and not is_green(before.state[link]) for link in links)


def _head_start(old: Phase, change: list[Phase], new: Phase, switched: Sequence[int]) -> tuple[Phase, ...]:
    def is_ahead(phase: Phase) -> bool:
        letters = [(phase.state[link], new.state[link]) for link in switched]
        return _opens(old, phase, switched) and all(
            now not in _CHANGING and RANK[now] <= RANK[then] for now, then in letters
        )

    return tuple(takewhile(is_ahead, change[::-1]))[::-1]


def _join_repeats(program: Sequence[Phase]) -> list[Phase]:
    """Cities often write one green as several phases in a row, also across the end of the cycle."""

    def join(first: Phase, second: Phase) -> Phase:
        # Beside a phase with limits, one without them always runs for its duration.
        least_s = (first.min_s or first.duration_s) + (second.min_s or second.duration_s)
        longest_s = (first.max_s or first.duration_s) + (second.max_s or second.duration_s)
        return replace(
            first,
            duration_s=first.duration_s + second.duration_s,
            min_s=least_s if first.min_s or second.min_s else None,
            max_s=longest_s if first.max_s or second.max_s else None,
        )

    phases: list[Phase] = []
    for phase in program:
        phases.append(join(phases.pop(), phase) if phases and phases[-1].state == phase.state else phase)
    if len(phases) > 1 and phases[0].state == phases[-1].state:
        phases[0] = join(phases[0], phases.pop())
    return phases


def _is_idle(phase: Phase, before: Phase, switched: Sequence[int]) -> bool:
    """A stage for a road or crossing that the network no longer has. It would read as a very long all-red."""
    opens = _opens(before, phase, range(len(phase.state)))
    in_use = any(is_green(phase.state[link]) or phase.state[link] in _CHANGING for link in switched)
    return opens and not in_use and phase.duration_s >= _SHORTEST_GREEN_S


def _is_red_yellow(phase: Phase, switched: Sequence[int]) -> bool:
    shown = {phase.state[link] for link in switched}
    return "u" in shown and shown.isdisjoint("yY")


def _green_phases(phases: list[Phase], switched: Sequence[int], crossing_m: Sequence[float]) -> list[int]:
    """The phases that are greens of their own, as against steps of a change."""

    def served(at: int) -> set[int]:
        return {link for link in switched if is_green(phases[at].state[link])}

    def is_steady(phase: Phase) -> bool:
        changing = any(phase.state[link] in _CHANGING for link in switched)
        return not changing or phase.duration_s > _LONGEST_YELLOW_S

    kept = [at for at, phase in enumerate(phases) if served(at) and is_steady(phase)]
    # A link that is green only while others show yellow would otherwise never be served.
    for at in sorted(range(len(phases)), key=lambda at: -len(served(at))):
        if not served(at) <= set().union(*map(served, kept)):
            kept = sorted([*kept, at])

    def is_part_of_change(at: int) -> bool:
        phase, place = phases[at], kept.index(at)
        longest_s = max(phase.duration_s, phase.max_s or 0)
        if not served(at) <= set().union(*(served(other) for other in kept if other != at)):
            return False
        before, after = phases[kept[place - 1]], phases[kept[(place + 1) % len(kept)]]
        opens_nothing = not _opens(before, phase, switched)
        for neighbour in (before, after):
            gains = {link: RANK[neighbour.state[link]] - RANK[phase.state[link]] for link in switched}
            more = [link for link, gain in gains.items() if gain > 0]
            # Turning cars regain priority as pedestrians lose theirs, which does not make a new green.
            if neighbour is before and more and all(crossing_m[link] for link in more):
                walk_s = max(crossing_m[link] for link in more) / _SLOWEST_WALK_M_S
                if opens_nothing and phase.duration_s <= max(walk_s, _LONGEST_WALK_CLEARANCE_S):
                    return True
            if opens_nothing and more and min(gains.values()) >= 0 and longest_s <= _LONGEST_OVERLAP_S:
                return True
        return longest_s < _SHORTEST_GREEN_S

    # Of two phases that could each stand in for the other, the longer one stays.
    for at in sorted(kept, key=lambda at: phases[at].duration_s):
        if is_part_of_change(at):
            kept.remove(at)
    return kept


def _red_at_end_s(link: int, change: Sequence[Phase]) -> float:
    """How long a link has been closed, with its yellow over, when a change ends."""
    closed = takewhile(lambda phase: phase.state[link] not in "yY", reversed(change))
    return sum(phase.duration_s for phase in closed if not is_green(phase.state[link]))


def _longest_yellow_s(link: int, phases: list[Phase], counted: list[Phase]) -> float | None:
    """One yellow can run over several phases, also across the end of the cycle."""
    runs = groupby(phases + phases, key=lambda phase: phase.state[link] in "yY" and phase in counted)
    return max((sum(phase.duration_s for phase in run) for is_yellow, run in runs if is_yellow), default=None)
