"""Measure queues, stops and delay at each approach, at the same moments under every controller."""

import math
from dataclasses import replace
from itertools import compress

import numpy as np

from tsc.core.arrays import Floats, Row, sum_by
from tsc.signals.layout import SENSOR_RANGE_M, VEHICLE_SPACING_M
from tsc.signals.traffic import ROW_FIELDS, Traffic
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
        self._area = area
        self._layout = layout = area.layout
        self._tick_s = tick_s
        self._counted_from_s = counted_from_s
        self._bin_start_s = begin_s
        self._buffer: list[tuple[float, Traffic]] = []
        self._standing: set[str] = set()
        self._timeseries: list[Row] = []
        self.red_waits = RedWaits(layout, counted_from_s, tick_s)

        self._approaches = list(
            dict.fromkeys((lane.signal, lane.approach) for lane in layout.lanes if not lane.is_crossing)
        )
        self._lanes_of: dict[tuple[int, str], list[int]] = {approach: [] for approach in self._approaches}
        for index, lane in enumerate(layout.lanes):
            if not lane.is_crossing:
                self._lanes_of[lane.signal, lane.approach].append(index)
        self._delay_s = np.zeros(len(layout.lanes))
        self._stops = np.zeros(len(layout.lanes))
        self._present = np.zeros(len(layout.lanes))
        self._queues: list[Floats] = []  # each [samples, L]

    @property
    def edges(self) -> list[str]:
        return sorted({edge for _, edge in self._approaches})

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
        self._delay_s += delay_s[after_warmup].sum(axis=0)
        self._stops += per_sample(stops)[after_warmup].sum(axis=0)
        self._queues.append(queue[after_warmup].astype(np.float32))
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

    def tables(self, volumes: dict[str, int], end_s: float) -> dict[str, list[Row]]:
        """`timeseries` and `approaches`. `volumes` are SUMO's counts of the vehicles that left each edge."""
        if self._buffer:
            self._close_bin()
        queues = np.concatenate(self._queues) if self._queues else np.zeros((0, len(self._layout.lanes)))
        hours = (end_s - self._counted_from_s) / 3600
        approaches = []
        for (signal, edge), lanes in self._lanes_of.items():
            volume = volumes.get(edge, 0)
            met = volume + self._present[lanes].sum()  # those still there have been delayed too
            row = {
                "signal": self._layout.signals[signal].id,
                "approach": edge,
                "direction": heading(self._area.network.lanes[self._layout.lanes[lanes[0]].id]),
                "lanes": len(lanes),
                "volume_veh": volume,
                "volume_veh_h": round(volume / hours, 1) if hours > 0 else None,
                "storage_m": round(max(self._layout.lanes[lane].storage_m for lane in lanes), 1),
            }
            if met:
                row["mean_delay_s"] = round(float(self._delay_s[lanes].sum() / met), 2)
                row["mean_stops"] = round(float(self._stops[lanes].sum() / met), 3)
            if len(queues):
                row["mean_queue_veh"] = round(float(queues[:, lanes].sum(axis=1).mean()), 2)
                row["p95_queue_m"] = round(
                    float(np.percentile(queues[:, lanes].max(axis=1), 95)) * VEHICLE_SPACING_M, 1
                )
            approaches.append(row)
        return {"timeseries": self._timeseries, "approaches": approaches}
