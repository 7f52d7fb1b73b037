"""Count the pedestrians of each crossing, and how long they stood at its curb."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from tsc.core.arrays import Row
from tsc.signals.layout import Layout

_INSIDE_JUNCTION = ":"  # how the ids of curbs and crossings start


@dataclass
class _Passage:
    stood_from_s: float | None = None
    wait_s: float = 0.0


class CrossingMeasures:
    """It looks on the crossing too, since one who meets a green can pass the curb between two samples."""

    def __init__(self, layout: Layout, counted_from_s: float) -> None:
        self._signal_of = {lane.approach: layout.signals[lane.signal].id for lane in layout.lanes if lane.is_crossing}
        self._counted_from_s = counted_from_s
        self._counted: dict[str, list[_Passage]] = {crossing: [] for crossing in self._signal_of}
        self._under_way: dict[tuple[str, str], _Passage] = {}  # by pedestrian and crossing

    def sample(self, now_s: float, api: Any) -> None:
        if not self._signal_of:
            return
        earlier, self._under_way = self._under_way, {}
        for pedestrian in api.person.getIDList():
            if not (edge := api.person.getRoadID(pedestrian)).startswith(_INSIDE_JUNCTION):
                continue
            crossing = edge if edge in self._signal_of else api.person.getNextEdge(pedestrian)
            if crossing not in self._signal_of:
                continue
            if (passage := earlier.get((pedestrian, crossing))) is None:
                passage = _Passage()
                self._counted[crossing] += [passage] * (now_s > self._counted_from_s)
            self._under_way[pedestrian, crossing] = passage
            if edge != crossing and (standing_s := api.person.getWaitingTime(pedestrian)):
                if passage.stood_from_s is None:  # SUMO's count starts again whenever a crowd shuffles forward
                    passage.stood_from_s = now_s - standing_s
                passage.wait_s = now_s - passage.stood_from_s

    def table(self) -> list[Row]:
        rows = []
        for crossing, passages in self._counted.items():
            row: Row = {"signal": self._signal_of[crossing], "crossing": crossing, "walkers": len(passages)}
            if waits_s := [passage.wait_s for passage in passages]:
                row |= {"mean_wait_s": round(fmean(waits_s), 2), "max_wait_s": round(max(waits_s), 2)}
            rows.append(row)
        return rows
