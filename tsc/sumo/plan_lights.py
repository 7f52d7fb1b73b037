"""Turn a plan's movements into the lights of a signal's links, and refuse those that are unsafe."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product

from msgspec.structs import replace

from tsc.core.errors import OptionError
from tsc.core.wording import some
from tsc.signals.cabinet import TOLERANCE_S, PhaseTiming, SignalTiming
from tsc.signals.cycle import SHORTEST_WALK_S, LightSpan
from tsc.signals.program import PROTECTED, RANK, RED, is_green
from tsc.signals.signal import WALK_SPEED_M_S, round_up
from tsc.sumo.movement_names import crossing_of, full_names, movement_names
from tsc.sumo.network import Network


class SignalLinks:
    """A signal's links: their names, their conflicts, and which are crossings."""

    def __init__(self, network: Network, signal: str) -> None:
        ways, short, full = network.signalled[signal], movement_names(network, signal), full_names(network, signal)
        self.needed = 1 + max(way.link for way in ways)
        own = [
            len(program.phases[0].state) for program in network.programs if program.signal == signal and program.phases
        ]
        self.width = max(self.needed, *own[-1:], 0)
        self.by_name: dict[str, set[int]] = defaultdict(set)
        self.name_of: dict[int, str] = {}
        self.lanes_of: dict[int, set[str]] = defaultdict(set)
        self.crossing_m: dict[int, float] = {}
        self._full: dict[str, set[int]] = defaultdict(set)
        for way in sorted(ways, key=lambda way: way.link):
            self.by_name[short[way]].add(way.link)
            self._full[full[way].upper()].add(way.link)
            self._full[short[way].upper()].add(way.link)
            self.name_of.setdefault(way.link, short[way])
            if crossing := crossing_of(network, way):
                self.crossing_m[way.link] = max(crossing.length_m, self.crossing_m.get(way.link, 0))
            else:
                self.lanes_of[way.link].add(way.source)
        self.lanes_of = dict(self.lanes_of)
        self.crossing_m = {link: length for link, length in self.crossing_m.items() if link not in self.lanes_of}
        self.yields: dict[tuple[int, int], bool] = {}  # for each two links that cross or merge
        for link, other, yields in network.conflicts(signal):
            self.yields[link, other] = self.yields.get((link, other), False) or yields

    def find(self, name: str) -> set[int]:
        name = name.strip().upper()
        return {link for link in range(self.width) if str(link) == name} or self._full.get(name, set())

    def conflicts(self, state: Sequence[str]) -> Iterator[tuple[int, int]]:
        """Pairs of greens of which neither gives way."""

        def gives_way(link: int, other: int) -> bool:
            return RANK[state[link]] < PROTECTED and self.yields.get((link, other), False)

        both = (pair for pair in self.yields if pair[0] < pair[1] and all(is_green(state[link]) for link in pair))
        return (pair for pair in both if not gives_way(*pair) and not gives_way(*pair[::-1]))

    def is_merge(self, link: int, other: int) -> bool:
        """Two lanes of one approach."""
        edges = [{lane.rpartition("_")[0] for lane in self.lanes_of.get(one, ())} for one in (link, other)]
        return bool(edges[0] & edges[1])


def with_lights(timing: SignalTiming, links: SignalLinks, step_s: float, repairs: list[str] | None) -> SignalTiming:
    """The plan with the `lights` and the pedestrian clearance of each phase filled in."""
    given = [phase.lights for phase in timing.phases.values() if phase.lights is not None]
    width = max(links.needed, len(given[0])) if given else links.width
    states = {name: _listed(name, phase, links, width, repairs) for name, phase in timing.phases.items()}
    listed = {name for name, phase in timing.phases.items() if phase.lights is None}
    implied = set() if given else _add_unnamed_turns(states.values(), links, timing.accept)
    together = _together(timing)

    for names in together:
        for pair in list(links.conflicts(_strongest(states[name] for name in names))):
            for link, other in (pair, pair[::-1]):
                is_silent = link in implied or links.is_merge(*pair)
                may_yield = links.yields.get((link, other)) and link not in links.crossing_m
                # Drivers who go straight on at a green do not expect to give way to other traffic.
                may_repair = repairs is not None and (
                    not links.name_of[link].endswith("T") or other in links.crossing_m
                )
                if may_yield and (is_silent or may_repair) and _label(links, *pair) not in timing.accept:
                    for name in (name for name in names if name in listed and states[name][link] == "G"):
                        states[name][link] = "g"
                        if repairs is not None and not is_silent:
                            repairs.append(f"{links.name_of[link]} yields to {links.name_of[other]} in phase {name}")
                    break
    for link in _find(timing.turn_on_red, "turn_on_red", links, repairs) & links.lanes_of.keys():
        for name in listed:
            beside = _strongest(states[other] for names in together if name in names for other in names)
            foes = (yields for (one, foe), yields in links.yields.items() if one == link and is_green(beside[foe]))
            if RANK[states[name][link]] == RED and all(foes):
                states[name][link] = "s"
    phases = {}
    for name, phase in timing.phases.items():
        cuts = [] if short_walk(name) in timing.accept else repairs
        phases[name] = _with_walk(name, replace(phase, lights="".join(states[name])), links, step_s, cuts)
    return replace(timing, phases=phases)


def _find(names: Iterable[str], where: str, links: SignalLinks, repairs: list[str] | None) -> set[int]:
    for name in names:
        if not links.find(name):
            if repairs is None:
                known = some(list(links.by_name), 100)
                raise OptionError(f"Unknown movement '{name}' in {where}. The signal has: {known}.")
            repairs.append(f"{name} of {where} is left out, because the signal has no such movement")
    return {link for name in names for link in links.find(name)}


def _listed(name: str, phase: PhaseTiming, links: SignalLinks, width: int, repairs: list[str] | None) -> list[str]:
    for lights in (phase.lights, *(interval.lights for interval in phase.change or ())):
        if lights is not None and (len(lights) != width or not set(lights) <= RANK.keys()):
            raise OptionError(f"Phase {name} has lights '{lights}', but needs {width} of the letters {''.join(RANK)}")
    state = list(phase.lights or "r" * width)
    for letter, names in (("G", phase.protected + phase.crossings), ("g", phase.permissive)):
        for link in _find(names, f"phase {name}", links, repairs) & set(range(width)):
            state[link] = letter
    return state


def _add_unnamed_turns(states: Iterable[list[str]], links: SignalLinks, accept: Sequence[str]) -> set[int]:
    """A sheet leaves out right turns, which go with the through movement, and U-turns, which go with the left."""
    states, added = list(states), set()
    for link, name in links.name_of.items():
        stem = name.rstrip("0123456789")
        is_named = any(is_green(state[link]) for state in states) or f"{name} never green" in accept
        leaders = (links.find(stem[:-1] + turn) for turn in {"R": "T", "U": "LT"}.get(stem[-1:], ""))
        if not is_named and link in links.lanes_of and (leader := next(filter(None, leaders), None)):
            added.add(link)
            for state in states:
                state[link] = max((state[one] for one in leader), key=RANK.__getitem__)
    return added


def _together(timing: SignalTiming) -> list[tuple[str, ...]]:
    """Each phase, then each two that may run at once."""
    rings = (pair for side in timing.sides for pair in combinations(side, 2))
    return [*((name,) for name in timing.phases), *(names for pair in rings for names in product(*pair))]


def _strongest(states: Iterable[Sequence[str]]) -> list[str]:
    return [max(letters, key=RANK.__getitem__) for letters in zip(*states, strict=True)]


def _label(links: SignalLinks, link: int, other: int) -> str:
    return " with ".join(sorted((links.name_of[link], links.name_of[other])))


def short_walk(phase: str) -> str:
    """For `accept`."""
    return f"short walk in {phase}"


def _with_walk(
    name: str, phase: PhaseTiming, links: SignalLinks, step_s: float, repairs: list[str] | None
) -> PhaseTiming:
    lengths_m = [length for link, length in links.crossing_m.items() if is_green((phase.lights or "")[link])]
    if not lengths_m or (phase.change is not None and phase.walk is None and phase.pedestrian_clearance is None):
        return phase
    clearance_s = phase.pedestrian_clearance
    if clearance_s is None:
        clearance_s = max(0.0, round_up(max(lengths_m) / WALK_SPEED_M_S - phase.clearance_s, step_s))
    # A timed walk's clearance may run on through the yellow and red.
    room_s = min(phase.green_s, phase.green_s - clearance_s + phase.clearance_s * (phase.walk is not None))
    walk_s = phase.walk
    if room_s < (walk_s or step_s) - TOLERANCE_S:
        fault = (
            f"has a split of {phase.split_s:g} s, too short for its walk and {clearance_s:g} s of pedestrian clearance"
        )
        if repairs is None:
            raise OptionError(f"Phase {name} {fault}")
        walk_s = round(min(phase.green_s, max(room_s, SHORTEST_WALK_S)), 3)
        repairs.append(
            f"phase {name} {fault}; the walk is cut to {walk_s:g} s" + ", and the clearance too" * (room_s < walk_s)
        )
    return replace(phase, walk=walk_s, pedestrian_clearance=clearance_s)


def faults(timing: SignalTiming, spans: Sequence[LightSpan], links: SignalLinks) -> dict[str, str]:
    """What is unsafe in a plan that has its lights: the words that `accept` takes, and a sentence."""
    found: dict[str, str] = {}
    states = [(names, _strongest(timing.phases[name].lights or "" for name in names)) for names in _together(timing)]
    for names, state in states + [(tuple(span.phases), list(span.state)) for span in spans]:
        pairs = (pair for pair in links.conflicts(state) if not links.is_merge(*pair))
        # Right turns and U-turns last, since they may only have followed a movement that was listed.
        for pair in sorted(pairs, key=lambda pair: sum(links.name_of[link][-1] in "RU" for link in pair)):
            label, where = _label(links, *pair), f"Phase{'s' * (len(names) > 1)} {' and '.join(names)}"
            found.setdefault(label, f"{where} would show conflicting greens: {label}, and neither yields")
    for before, after in pairwise([*spans, spans[0]]):
        for link in links.lanes_of:
            if is_green(before.state[link]) and after.state[link] in "rsu":
                own = [name for name in before.phases if is_green((timing.phases[name].lights or "")[link])]
                name, phase = links.name_of[link], (own or before.phases)[0]
                found.setdefault(f"{name} without yellow", f"Phase {phase} ends the green of {name} without a yellow")
    for link, name in links.name_of.items():
        if all(RANK[span.state[link]] == RED for span in spans):
            label = f"{name} never green"
            found[label] = f'No phase serves {name} (link {link}). List it in one, or add accept = ["{label}"].'
    return found
