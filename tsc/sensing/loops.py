"""Loop detectors and push buttons, as a signal cabinet has them."""

from collections.abc import Callable, Collection, Sequence

import numpy as np

from tsc.sensing.model import Actuations, GroundTruth, LaneDetectors, SensorModel
from tsc.signals.layout import Layout
from tsc.signals.traffic import DetectorReadings, Exits, Traffic


class LoopSensors(SensorModel):
    def __init__(
        self,
        truth: GroundTruth,
        layout: Layout,
        placed: Sequence[LaneDetectors],
        poll: Callable[[float], Actuations],
        now_s: float,
    ) -> None:
        super().__init__(truth)
        self._layout, self._poll = layout, poll
        self._zone_m, self._advance_m = np.array([one[:2] for one in placed]).T
        self._loop = np.array([-1 if one.advance_loop is None else one.advance_loop for one in placed])
        self._since_s = np.full(len(placed), now_s)
        self.advance(now_s)

    def advance(self, now_s: float) -> None:
        super().advance(now_s)
        layout, read = self._layout, self._poll(now_s)
        self._now_s, self._gap_s = now_s, np.where((self._zone_m > 0) | layout.is_crossing, read.zone_gap_s, 0.0)
        if layout.is_crossing.any():
            self._gap_s[layout.movement_lane[list(self._truth.pushed_buttons())]] = 0
        self._advance_gap_s = np.array([*read.advance_gap_s, np.inf])[self._loop]
        self._since_s[self._gap_s > 0] = now_s

    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]:
        return [link for link in links if self._layout.signals[signal].walk_s[link]]

    def read(self) -> Traffic:
        layout = self._layout
        movement = np.flatnonzero(self._gap_s[layout.movement_lane] == 0)
        lane, zeros = layout.movement_lane[movement], np.zeros(len(movement))
        ids = [f"{at} {since_s}" for at, since_s in zip(movement, self._since_s[lane], strict=True)]
        columns = movement, zeros, zeros, layout.lane_speed_m_s[lane], self._now_s - self._since_s[lane]
        readings = DetectorReadings(self._zone_m, self._gap_s, self._advance_m, self._advance_gap_s)
        return Traffic(layout, ids, *columns, np.zeros(len(layout.movements)), Exits.clear(layout), readings)
