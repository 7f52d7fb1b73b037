"""Who may still be inside a junction. No detector lies there, so it is inferred from the zones and the lights."""

import math
from collections.abc import Sequence
from functools import cache

from tsc.sensing.model import JunctionPath
from tsc.sensing.queues import CAR_M, EstimatedLane
from tsc.signals.layout import Layout
from tsc.signals.program import PROTECTED, RANK, RED, STOP_THEN_GO

_INTO_YELLOW_S = 1.5  # who cannot stop has crossed the line by then
_CROSSING_M_S = 9.0
_TURNING_M_S = 5.0  # over its whole path, for a turn that sets off once the last opposing vehicle is by
_ONE_TURN_S, _MOST_TURNS_S = 1.5, 4.0  # the gap that one waiting turn needs, and as many as fit inside
_GATHERING = 0.35  # how fast that gap grows while the turn is opposed, and its zone is on
_REACHING_S = 2.0  # that released traffic takes to reach the path of someone who is leaving
_OPPOSING_GAP_S = 2.0  # a turn waits while a zone that it yields to has had no longer gap
_ONCOMING_S = 3.0  # or while someone is this near that zone


class JunctionWatch:
    """It errs towards a vehicle being there: any vehicle that leaves a shared lane may be a turn that has to wait."""

    def __init__(self, layout: Layout, paths: Sequence[JunctionPath]) -> None:
        self._layout = layout
        count = len(layout.movements)
        self.rank = [RED] * count
        self.opposed: set[int] = set()
        self._needs_gap_s: dict[int, float] = {}  # by turn that may have vehicles inside: the free time to let them out
        self.waits_at_line: set[int] = set()  # the turns on red, which do not go in to wait
        self._yields_to: dict[int, list[int]] = {}
        self._closed_s, self._entered_s, self._turned_s = ([-math.inf] * count for _ in range(3))
        self._lane: list[int] = layout.movement_lane.tolist()
        self._through_s = [max(0.0, path.length_m - CAR_M) / min(path.speed_m_s, _CROSSING_M_S) for path in paths]
        self._turning_s = [path.length_m / _TURNING_M_S for path in paths]
        self._lights = cache(self._read_state)

    def _read_state(self, signal: int, state: str) -> list[tuple[int, int, list[int]]]:
        """Each movement of a signal with its rank, and the movements that it yields to."""
        layout, rules = self._layout, self._layout.signals[signal]
        own = range(len(layout.movements))[layout.movements_of(signal)]
        link = {movement: layout.movements[movement].link for movement in own}
        rank = {movement: RANK[state[link[movement]]] for movement in own}

        def yields(movement: int, other: int) -> bool:
            has_priority = rank[other] > rank[movement] or link[other] in rules.ends_with[link[movement]]
            return has_priority and rank[other] > RED and link[other] in rules.foes[link[movement]]

        return [
            (one, rank[one], [other for other in own if RED < rank[one] < PROTECTED and yields(one, other)])
            for one in own
        ]

    def note_lights(self, now_s: float, signal: int, state: str) -> set[int]:
        """Returns the lanes at which a light has changed."""
        changed = set()
        for movement, rank, yields_to in self._lights(signal, state):
            if rank != self.rank[movement]:
                changed.add(self._lane[movement])
                self.rank[movement], self._closed_s[movement] = rank, now_s if rank == RED else math.inf
            if yields_to:  # kept past the green, since the turn waits for the last of those who come
                self._yields_to[movement] = yields_to
                (self.waits_at_line.add if rank == STOP_THEN_GO else self.waits_at_line.discard)(movement)
            elif rank > RED and movement not in self._needs_gap_s:
                self._yields_to.pop(movement, None)
        return changed

    def note_passing(self, lane: EstimatedLane, now_s: float, elapsed_s: float) -> None:
        """The lane's zone has been on since the last reading."""
        for movement in lane.turn_weights:
            last_s = self._closed_s[movement] + _INTO_YELLOW_S
            if now_s - elapsed_s < last_s:
                self._entered_s[movement] = min(now_s - lane.gap_s, last_s)
                if movement in self._yields_to:
                    needed_s = self._needs_gap_s.get(movement, 0.0) + _GATHERING * elapsed_s * (
                        movement in self.opposed
                    )
                    self._needs_gap_s[movement] = min(max(needed_s, _ONE_TURN_S), _MOST_TURNS_S)

    def update(self, lanes: Sequence[EstimatedLane], now_s: float, elapsed_s: float) -> None:
        self.opposed.clear()
        for movement, needed_s in list(self._needs_gap_s.items()):
            passed_s = []  # when the last vehicle left each busy zone that it yields to
            for other in self._yields_to[movement]:
                lane, last_s = lanes[self._lane[other]], self._closed_s[other] + _INTO_YELLOW_S
                if now_s - elapsed_s < last_s and _is_busy(lane):
                    passed_s.append(min(now_s - min(lane.gap_s, _OPPOSING_GAP_S), last_s))
            if passed_s:
                self.opposed.add(movement)
                if movement not in self.waits_at_line:
                    self._turned_s[movement] = max(passed_s) + needed_s + self._turning_s[movement]
            elif needed_s > elapsed_s:
                self._needs_gap_s[movement] -= elapsed_s
            else:
                del self._needs_gap_s[movement]

    def is_inside(self, movement: int, now_s: float) -> bool:
        out_s = max(self._entered_s[movement] + self._through_s[movement], self._turned_s[movement])
        return out_s > now_s + _REACHING_S


def _is_busy(lane: EstimatedLane) -> bool:
    if lane.gap_s < _OPPOSING_GAP_S:
        return True
    return bool(lane.vehicles) and lane.vehicles[0].distance_m < _ONCOMING_S * lane.vehicles[0].speed_m_s
