"""Measure queues, stops and delay at each approach, at the same moments under every controller."""

import math
from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np

from tsc.core.arrays import Floats, Row, sum_by
from tsc.signals.layout import SENSOR_RANGE_M
from tsc.signals.traffic import ROW_FIELDS, Traffic
from tsc.sumo.movement_measures import TOTAL, MovementMeasures
from tsc.sumo.network import RoadLane
from tsc.sumo.red_waits import RedWaits
from tsc.sumo.study_area import StudyArea

BIN_S = 60.0
_QUEUEING_LOSS = 0.5  # beyond the sensor range, only so slow a vehicle is the signal's doing
_HEADINGS = ("eastbound", "northbound", "westbound", "southbound")


def heading(lane: RoadLane) -> str:
    """The compass direction of travel at the end of a lane."""
    (x0, y0), (x1, y1) = lane.shape[-2:]
    return _HEADINGS[round(math.atan2(y1 - y0, x1 - x0) / (math.pi / 2)) % 4]


class ApproachMeasures:
    """Samples are buffered and summed a bin at a time, which keeps the cost of each one low."""

    def __init__(self, area: StudyArea, begin_s: float, counted_from_s: float, tick_s: float) -> None:
        self._layout = layout = area.layout
        self._tick_s = tick_s
        self._counted_from_s = counted_from_s
        self._bin_start_s = begin_s
        self._buffer: list[tuple[float, Traffic]] = []
        self._standing: set[str] = set()
        self._timeseries: list[Row] = []
        self.red_waits = RedWaits(layout, counted_from_s, tick_s)
        self.movements = MovementMeasures(area, counted_from_s, tick_s)

        self._lanes_of: dict[tuple[str, str], list[int]] = {}
        for index, lane in enumerate(layout.lanes):
            self._lanes_of.setdefault((layout.signals[lane.signal].id, lane.approach), []).append(index)
        self._stops, self._present, self._queued = np.zeros((3, len(layout.lanes)))
        self._samples = 0
        self._directions = {lane.approach: heading(area.network.lanes[lane.id]) for lane in layout.lanes[::-1]}

    def sample(self, now_s: float, traffic: Traffic) -> None:
        self._buffer.append((now_s, traffic))
        if now_s >= self._bin_start_s + BIN_S:
            self._close_bin()

    def _close_bin(self) -> None:
        layout, lanes = self._layout, len(self._layout.lanes)
        times_s, samples = zip(*self._buffer, strict=True)
        self._buffer = []
        columns = {name: np.concatenate([getattr(sample, name) for sample in samples]) for name in ROW_FIELDS}
        pooled = replace(samples[0], **columns)
        sizes = [len(sample.ids) for sample in samples]
        moment = np.repeat(np.arange(len(samples)), sizes)
        cell = moment * lanes + pooled.lane
        self.red_waits.note(np.array(times_s), moment, pooled)
        counted = ~layout.is_crossing[pooled.lane] & (
            (pooled.distance_m <= SENSOR_RANGE_M) | (pooled.loss > _QUEUEING_LOSS)
        )
        self.movements.note(np.array(times_s), samples, moment, pooled, counted)

        stopped = []
        for sample, halted in zip(samples, np.split(pooled.halted, np.cumsum(sizes)[:-1]), strict=True):
            standing = list(compress(sample.ids, halted.tolist()))
            stopped += [name not in self._standing for name in standing]
            self._standing = set(standing)
        stops = np.zeros(len(cell))
        stops[pooled.halted] = stopped

        def per_sample(values: Floats) -> Floats:
            return sum_by(cell, values * counted, len(samples) * lanes).reshape(-1, lanes)

        backlog = layout.sum_by_lane(np.array([sample.backlog for sample in samples]).T).T
        vehicles = per_sample(np.ones(len(cell))) + backlog
        queue = per_sample(pooled.halted.astype(float)) + backlog
        delay_s = (per_sample(pooled.loss) + backlog) * self._tick_s
        after_warmup = np.array(times_s) > self._counted_from_s
        self._stops += per_sample(stops)[after_warmup].sum(axis=0)
        self._queued += queue[after_warmup].sum(axis=0)
        self._samples += int(after_warmup.sum())
        self._present = vehicles[-1]

        signal_queue = layout.sum_by_signal(queue.T)
        figures = (
            layout.sum_by_signal(vehicles.mean(axis=0)).round(2),
            signal_queue.mean(axis=1).round(2),
            signal_queue.max(axis=1).astype(int),
            layout.sum_by_signal(delay_s.sum(axis=0)).round(1),
        )
        names = ("mean_vehicles", "mean_queue_veh", "max_queue_veh", "delay_veh_s")
        when = {"time_s": self._bin_start_s, "duration_s": times_s[-1] - self._bin_start_s}
        for signal, *values in zip(layout.signals, *(column.tolist() for column in figures), strict=True):
            self._timeseries.append({**when, "signal": signal.id, **dict(zip(names, values, strict=True))})
        self._bin_start_s = times_s[-1]

    def tables(self, lane_data: Path, log: list[Row], end_s: float) -> dict[str, list[Row]]:
        """`timeseries`, `movements` and `approaches`. `log` is the `signals` table."""
        if self._buffer:
            self._close_bin()
        movements, approaches = self.movements.table(lane_data, log, end_s, self._directions), []
        for total in (row for row in movements if row["turn"] == TOTAL and "approach" in row):
            lanes = self._lanes_of[total["signal"], total["approach"]]
            row = total | {"lanes": len(lanes)}
            if met := total["volume_veh"] + self._present[lanes].sum():
                row["mean_stops"] = round(float(self._stops[lanes].sum() / met), 3)
            if self._samples:
                row["mean_queue_veh"] = round(float(self._queued[lanes].sum() / self._samples), 2)
            approaches.append(row)
        return {"timeseries": self._timeseries, "approaches": approaches, "movements": movements}
