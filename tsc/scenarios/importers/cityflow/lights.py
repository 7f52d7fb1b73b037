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
        self._precedence = [_PRECEDENCE[intersection.road_links[way.road_link].type] for way in ways]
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
        # The rest open nothing of their own, and stand for a yellow.
        self.greens = [phase for phase in self._phases if phase.ways != self._always]

    def first_greens(self, count: int) -> list[OpenWays]:
        """That many, or as many more as it takes to serve every movement."""
        served = list(accumulate((green.ways for green in self.greens), frozenset.union))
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

        def state(phase: OpenWays) -> str:
            """A way that is always open keeps one letter, or it would need a yellow each time that it lost priority."""
            return "".join(
                "r" if way not in phase.ways else "g" if yields_to[way] & rivals else "G"
                for way in range(len(self._precedence))
                for rivals in [anywhere if way in self._always else phase.ways]
            )

        steps: list[tuple[float, str]] = []
        for at, phase in enumerate(phases):
            before, after = state(phases[at - 1]), state(phase)
            closing = [loses_green(old, new) for old, new in zip(before, after, strict=True)]
            if not any(closing):
                steps.append((max(phase.time_s, 1), after))
                continue
            # The change takes the first seconds of a phase, so the cycle keeps its length.
            opens = phase.ways != self._always
            kept = [min(old, new, key=RANK.__getitem__) for old, new in zip(before, after, strict=True)]
            red_s = (CITYFLOW_CHANGE_S if opens else phase.time_s) - MIN_YELLOW_S
            for letter, time_s in (("y", MIN_YELLOW_S), ("r", red_s)):
                steps.append((time_s, "".join(letter if ends else on for ends, on in zip(closing, kept, strict=True))))
            if opens:
                steps.append((max(phase.time_s - CITYFLOW_CHANGE_S, MIN_GREEN_S), after))
        shown = [element("phase", duration=float(time_s), state=letters) for time_s, letters in steps if time_s >= 0.01]
        return element("tlLogic", shown, id=self._id, type="static", programID=name, offset=0)
