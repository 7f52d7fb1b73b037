"""What a signal's program demands, read from the scenario's XML. The audit shares no code with the signal machine."""

import gzip
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, product
from typing import NamedTuple
from xml.etree import ElementTree

GREEN, YELLOW = "GgOo", "yY"


class Step(NamedTuple):
    state: str
    duration_s: float
    min_s: float = 0.0


class RingGroup(NamedTuple):
    """A phase of a ring-and-barrier program."""

    name: str
    links: frozenset  # those that it protects
    ring: int
    slot: int  # 0 and 1 are before the barrier, 2 and 3 after it
    min_s: float
    yellow_s: float
    red_s: float
    permitted: frozenset = frozenset()  # the links that it lets go if they yield


def priority(letter):
    return 2 if letter in "GO" else 1 if letter in "go" else 0


@dataclass
class Plan:
    steps: list[Step]
    speed_m_s: dict[int, float]  # of each road link
    crossing_m: dict[int, float] = field(default_factory=dict)  # of each walkers' link
    groups: tuple[RingGroup, ...] = ()
    foes: dict[tuple[int, int], bool] = field(default_factory=dict)  # road links that cross: whether the first yields

    def __post_init__(self):
        runs = [list(run) for _, run in groupby(self.steps, key=lambda step: step.state)]
        if len(runs) > 1 and runs[0][0].state == runs[-1][0].state:
            runs[0] += runs.pop()
        self.steps = [
            Step(run[0].state, sum(step.duration_s for step in run), sum(step.min_s for step in run)) for run in runs
        ]
        self.links = sorted({*self.speed_m_s, *self.crossing_m})
        self._varying = [at for at in range(len(runs[0][0].state)) if len({s.state[at] for s in self.steps}) > 1]

    def lights(self, state, links=None):
        return tuple(priority(state[link]) for link in links or self.links)

    def own(self, link, name, letter="G"):
        """The least that those phases of a ring-and-barrier program set, which give a link this green."""
        giving = [group for group in self.groups if link in (group.permitted if letter == "g" else group.links)]
        return min(getattr(group, name) for group in giving or self.groups)

    def _showing(self, step, letters):
        return {link for link in self._varying if step.state[link] in letters}

    def _lap(self, start):
        return [(start + ahead) % len(self.steps) for ahead in range(len(self.steps))]

    @cached_property
    def stages(self):
        """Where the program dwells on a green, as against passing through a change or a walkers' clearance."""
        steady = [at for at, step in enumerate(self.steps) if not self._showing(step, "yYu") or step.duration_s > 10]
        found = []
        for at, step in enumerate(self.steps):
            green, before = self._showing(step, GREEN), self._showing(self.steps[at - 1], GREEN)
            elsewhere = set().union(*(self._showing(self.steps[other], GREEN) for other in steady if other != at))
            clears_pedestrians = green < before and before - green <= self.crossing_m.keys() and step.duration_s <= 20
            if green - elsewhere or (green and at in steady and step.duration_s >= 5 and not clears_pedestrians):
                found.append(at)
        return found

    def trapped(self, before, after):
        """The pairs of a permissive link that ends, and one that it yields to and that stays green."""
        return {
            (turn, other)
            for (turn, other), yields in self.foes.items()
            if priority(before[turn]) == 1 > priority(after[turn])
            and priority(before[other]) >= 2 - yields
            and after[other] in GREEN
        }

    @cached_property
    def has_overlaps(self):
        """Whether some link stays lit while another clears. Skipping that stage turns such a red into an all-red."""
        return any(self._showing(step, YELLOW) and self._showing(step, GREEN) for step in self.steps)

    @cached_property
    def own_traps(self):
        return set().union(*(self.trapped(self.steps[at - 1].state, step.state) for at, step in enumerate(self.steps)))

    @cached_property
    def own_yellow_s(self):
        if self.groups:
            return {link: self.own(link, "yellow_s") for link in self.speed_m_s}
        found = dict.fromkeys(self.speed_m_s, 0.0)
        flashing = [self.steps[at] for at in self.stages if self.steps[at].duration_s > 10]
        for link in set(found) & set(self._varying):
            for is_yellow, run in groupby(self.steps * 2, lambda s, k=link: s.state[k] in YELLOW and s not in flashing):
                found[link] = max(found[link], is_yellow * sum(step.duration_s for step in run))
        return found

    @cached_property
    def clearance_s(self):
        """For links that are never lit together: the time from the first going dark to the second going green."""
        found = {}
        lit = [self._showing(step, GREEN + YELLOW) for step in self.steps]
        for closing, opening in product(set(self.links) & set(self._varying), repeat=2):
            if not any({closing, opening} <= links for links in lit):
                ends = [at for at in range(len(lit)) if closing in lit[at - 1] - lit[at]]
                found[closing, opening] = min((self._gap_s(at, closing, opening, lit) for at in ends), default=0.0)
        return found

    def _gap_s(self, start, closing, opening, lit):
        """The whole gap within one change. With other greens between, the longest all-red on the way."""
        gap_s = all_red_s = longest_s = 0.0
        after_vehicles = not lit[start - 1].isdisjoint(self.speed_m_s)
        is_direct = (start - 1) % len(lit) not in self.stages or self.steps[start - 1].state[closing] in GREEN
        for at in self._lap(start):
            step = self.steps[at]
            if step.state[opening] in GREEN:
                return gap_s if is_direct else longest_s
            gap_s += step.duration_s
            is_direct &= at not in self.stages
            if lit[at]:
                all_red_s, after_vehicles = 0.0, not lit[at].isdisjoint(self.speed_m_s)
            elif after_vehicles:
                all_red_s += step.duration_s
                longest_s = max(longest_s, all_red_s)
        return 0.0

    @cached_property
    def longest_change_s(self):
        """A stage of 6 s or less may be taken for part of a change."""
        dwells = {at for at in self.stages if self.steps[at].duration_s > 6}
        runs = groupby(list(enumerate(self.steps)) * 2, key=lambda pair: pair[0] in dwells)
        return max((sum(step.duration_s for _, step in run) for is_stage, run in runs if not is_stage), default=0.0)


def parse(path):
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        return ElementTree.parse(file).getroot()


class Roads:
    """The network file, for who waits at which link."""

    def __init__(self, net):
        self.lanes = {lane.get("id"): lane for lane in net.iter("lane")}
        self.ways = {}  # (edge, next edge) -> [(signal, link, lane)]
        self.crossings = {}  # crossing edge -> {(signal, link)}
        self.curbs = {}  # walking area -> {crossing edge}
        self.inside = {}  # lane inside a junction -> (signal, link, metres from its start to the junction's exit)
        onward = {f"{way.get('from')}_{way.get('fromLane')}": way for way in net.iter("connection")}
        is_crossing = {edge.get("id") for edge in net.iter("edge") if edge.get("function") == "crossing"}
        for way in net.iter("connection"):
            ends = way.get("from"), way.get("to")
            controlled = way.get("tl") and int(way.get("linkIndex", -1)) >= 0
            if crossing := next((end for end in ends if end in is_crossing), None):
                self.curbs.setdefault(ends[ends[0] == crossing], set()).add(crossing)
                if controlled:
                    self.crossings.setdefault(crossing, set()).add((way.get("tl"), int(way.get("linkIndex"))))
            elif controlled:
                lane = f"{ends[0]}_{way.get('fromLane')}"
                self.ways.setdefault(ends, []).append((way.get("tl"), int(way.get("linkIndex")), lane))
                vias = [way.get("via")]
                while vias[-1] and not onward[vias[-1]].get("tl"):
                    vias.append(onward[vias[-1]].get("via"))
                for at, via in enumerate(vias[:-1]):
                    self.inside[via] = *self.ways[ends][-1][:2], sum(map(self.length_m, vias[at:-1]))
        self.second_lines = {way[2]: way[:2] for ends, ways in self.ways.items() for way in ways if ends[0][0] == ":"}
        self.foes = defaultdict(dict)  # signal -> (link, other) -> whether the first yields
        for junction in net.iter("junction"):
            links = [self.inside.get(lane) for lane in junction.get("intLanes", "").split()]
            for link, row in zip(links, junction.iter("request"), strict=False):
                for other, is_foe, yields in zip(links, row.get("foes")[::-1], row.get("response")[::-1], strict=False):
                    if link and other and is_foe == "1" and link[0] == other[0] and link[1] != other[1]:
                        pair = link[1], other[1]
                        self.foes[link[0]][pair] = self.foes[link[0]].get(pair, False) or yields == "1"

    def length_m(self, lane):
        return float(self.lanes[lane].get("length"))

    def plan(self, logic):
        signal, speed_m_s, crossing_m = logic.get("id"), {}, {}
        for of, link, lane in (way for ways in self.ways.values() for way in ways):
            if of == signal:
                speed_m_s[link] = max(speed_m_s.get(link, 0), float(self.lanes[lane].get("speed")))
        for edge, links in self.crossings.items():
            for link in (link for of, link in links if of == signal and link not in speed_m_s):
                crossing_m[link] = max(crossing_m.get(link, 0), self.length_m(f"{edge}_0"))
        if logic.get("type") == "NEMA":
            return Plan(
                list(_ring_pairs(logic)), speed_m_s, crossing_m, tuple(_ring_groups(logic)), foes=self.foes[signal]
            )
        steps = [Step(p.get("state"), float(p.get("duration")), float(p.get("minDur", 0))) for p in logic.iter("phase")]
        return Plan(steps, speed_m_s, crossing_m, foes=self.foes[signal])


def _ring_groups(logic):
    phases = {phase.get("name"): phase for phase in logic.iter("phase")}
    for ring in (1, 2):
        for slot, name in enumerate(logic.find(f"param[@key='ring{ring}']").get("value").split(",")):
            if (phase := phases.get(name)) is not None:
                links, permitted = (
                    frozenset(at for at, letter in enumerate(phase.get("state")) if letter == green) for green in "Gg"
                )
                times_s = (float(phase.get(key)) for key in ("minDur", "yellow", "red"))
                yield RingGroup(name, links, ring, slot, *times_s, permitted)


def _ring_pairs(logic):
    """One phase of each ring may run together, on the same side of the barrier."""
    phases = {phase.get("name"): phase for phase in logic.iter("phase")}
    rings = [logic.find(f"param[@key='ring{ring}']").get("value").split(",") for ring in (1, 2)]
    for side in (slice(2), slice(2, 4)):
        for names in product(rings[0][side], rings[1][side]):
            if pair := [phases[name] for name in names if name in phases]:
                state = "".join(max(both, key=priority) for both in zip(*(p.get("state") for p in pair), strict=True))
                least_s, yellow_s, red_s = (max(float(p.get(key)) for p in pair) for key in ("minDur", "yellow", "red"))
                yield Step(state, 30, least_s)
                yield Step("".join("y" if letter in GREEN else letter for letter in state), yellow_s)
                yield Step("r" * len(state), red_s)
