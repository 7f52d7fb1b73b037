"""CityFlow's light phases as SUMO programs. A phase only lists open movements: it has no yellow and no priority."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tsc.scenarios.importers.cityflow.network import Way
from tsc.scenarios.importers.cityflow.records import JsonIntersection
from tsc.scenarios.sumo_files import element
from tsc.signals.program import RANK, loses_green
from tsc.signals.signal import MIN_GREEN_S, MIN_YELLOW_S
from tsc.sumo.conditions import CITYFLOW_CHANGE_S, CITYFLOW_PROGRAM

_OWN_PROGRAM = "roadnet"  # netconvert sorts programs by name, and SUMO runs the last
_PRECEDENCE = {"go_straight": 2, "turn_left": 1, "turn_right": 0}  # as in CityFlow's engine


class OpenWays(NamedTuple):
    ways: frozenset[int]
    time_s: float


class LightPlan:
    """The phases of one intersection. A way is a lane link, and has one letter."""

    def __init__(self, intersection: JsonIntersection, ways: Sequence[Way]) -> None:
        self._id = intersection.id
        self._precedence = [(_PRECEDENCE[intersection.road_links[way.road_link].type], way.is_taken) for way in ways]
        listed = (
            OpenWays(frozenset(at for at, way in enumerate(ways) if way.road_link in links), phase.time)
            for phase in intersection.traffic_light.lightphases
            for links in [set(phase.available_road_links)]
        )
        self._phases = [
            OpenWays(opened, sum(phase.time_s for phase in run))
            for opened, run in groupby(listed, key=lambda phase: phase.ways)
        ]
        every = frozenset(range(len(ways)))
        self._always = every.intersection(*(phase.ways for phase in self._phases))
        self.never_open = every.difference(self._always, *(phase.ways for phase in self._phases))
        self.is_signal = self._always != every
        self.greens = [phase for at, phase in enumerate(self._phases) if not self._is_change(at)]

    def _is_change(self, at: int) -> bool:
        """Whether a phase stands for a yellow or an all-red."""
        phase, before = self._phases[at], self._phases[at - 1]
        return phase.ways == self._always or (phase.ways < before.ways and phase.time_s <= CITYFLOW_CHANGE_S)

    def first_greens(self, count: int) -> list[OpenWays]:
        """That many, or as many more as it takes to serve every movement."""
        served = list(accumulate((green.ways for green in self.greens), lambda so_far, ways: so_far | ways))
        return self.greens[: max(count, served.index(served[-1]) + 1)] if served else []

    def programs(self, conflicts: Iterable[tuple[int, int, bool]], count: int) -> Iterator[Element]:
        """That of the papers' protocol, and the file's own."""
        yields_to = defaultdict(set)
        for way, other, by_default in conflicts:
            if (self._precedence[other], by_default) > (self._precedence[way], False):
                yields_to[way].add(other)
        if len(greens := self.first_greens(count)) > 1:
            yield self._program(CITYFLOW_PROGRAM, greens, yields_to)
        yield self._program(_OWN_PROGRAM, self._phases, yields_to)

    def _program(self, name: str, phases: Sequence[OpenWays], yields_to: dict[int, set[int]]) -> Element:
        anywhere = frozenset.union(*(phase.ways for phase in self._phases))

        def letter(way: int, phase: OpenWays) -> str:
            """A way that is always open keeps one letter, or it would need a yellow each time that it lost priority."""
            rivals = anywhere if way in self._always else phase.ways
            return "r" if way not in phase.ways else "g" if yields_to[way] & rivals else "G"

        ways, steps = range(len(self._precedence)), list[tuple[float, str]]()
        shown = [letter(way, phases[-1]) for way in ways]
        for phase in [*phases, *phases]:  # the first round only finds the lights that the cycle ends on
            if phase is phases[0]:
                steps = []
            is_green = phase in self.greens
            wanted = [letter(way, phase) if is_green or way not in phase.ways else shown[way] for way in ways]
            time_s = max(phase.time_s, 1)
            if any(closing := list(map(loses_green, shown, wanted, strict=True))):
                # The change takes the first seconds of a green, so the cycle keeps its length.
                change_s = CITYFLOW_CHANGE_S if is_green else time_s
                kept = [min(pair, key=RANK.__getitem__) for pair in zip(shown, wanted, strict=True)]
                for light, lasts_s in (("y", MIN_YELLOW_S), ("r", change_s - MIN_YELLOW_S)):
                    steps.append((lasts_s, "".join(light if closing[way] else kept[way] for way in ways)))
                time_s -= change_s
            steps.append((max(time_s, MIN_GREEN_S * is_green), "".join(wanted)))
            shown = wanted
        listed = [
            element("phase", duration=float(time_s), state=letters) for time_s, letters in steps if time_s >= 0.01
        ]
        return element("tlLogic", listed, id=self._id, type="static", programID=name, offset=0)
