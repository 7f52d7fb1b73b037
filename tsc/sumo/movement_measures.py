"""Volume, control delay, degree of saturation and queue of each movement, with totals for approach and junction."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress, repeat
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints, Row, max_by, sum_by
from tsc.signals.capacity import saturation_headway_s, service_level
from tsc.signals.layout import NO_SIGNAL, TURN_NAMES, VEHICLE_SPACING_M
from tsc.signals.program import is_green
from tsc.signals.signal import TOLERANCE_S
from tsc.signals.traffic import Traffic
from tsc.sumo.bays import bay_lengths_m
from tsc.sumo.movement_names import movement_names
from tsc.sumo.study_area import StudyArea
from tsc.sumo.xml import element, records

TOTAL = "all"
_DISCHARGING_M = 40.0  # a queue is using its green while one of its vehicles is this near the line
_TIME_GAP_S, _ACCELERATION_M_S2 = 1.0, 2.6  # of SUMO's default car


class MovementMeasures:
    """Delay before the stop line comes from samples. Volumes, and delay past the line, come from SUMO's lane data."""

    def __init__(self, area: StudyArea, counted_from_s: float, tick_s: float) -> None:
        self._area, self._counted_from_s, self._tick_s = area, counted_from_s, tick_s
        self._layout = layout = area.layout
        self._inside = [list(area.network.inside(way)) for way in area.connections]
        # The layout has a movement for each lane. Here, the lanes that make one turn are taken together.
        self._turns: dict[tuple[int, str], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        names = [movement_names(area.network, signal.id) for signal in layout.signals]
        self._turn_of = np.arange(len(layout.movements))
        for at, (movement, way) in enumerate(zip(layout.movements, area.connections, strict=True)):
            if not (lane := layout.lanes[movement.lane]).is_crossing:
                (own := self._turns[lane.signal, lane.approach][names[lane.signal][way]]).append(at)
                self._turn_of[at] = own[0]
        self._queued_at: dict[str, int] = {}  # the signal at which each vehicle has had to stop
        self._delay_s, self._present = np.zeros((2, len(layout.movements)))
        self._is_uncounted = (
            np.array([not inside for inside in self._inside]) & ~layout.is_crossing[layout.movement_lane]
        )
        self._seen: set[tuple[str, int]] = set()  # vehicles bound for a movement that has no lane inside the junction
        self._times_s: list[Floats] = []
        self._series = [np.zeros((5, 0, len(layout.lanes)), dtype=np.float32)]

    def lane_data(self, file: str) -> Element:
        lanes = self._area.network.lanes
        edges = {edge for _, edge in self._turns} | {lanes[via].edge for inside in self._inside for via in inside}
        wanted: Row = {
            "withInternal": "true",
            "writeAttributes": "entered left timeLoss",
            "begin": self._counted_from_s,
        }
        return element("laneData", id="tsc-movements", file=file, edges=" ".join(sorted(edges)), **wanted)

    def note(self, times_s: Floats, samples: Sequence[Traffic], moment: Ints, pooled: Traffic, counted: Flags) -> None:
        """`pooled` joins the samples taken at `times_s`. `moment` is each row's, and `counted` those in reach."""
        layout, lanes = self._layout, len(self._layout.lanes)
        stands = counted & (pooled.waiting_s > 0)  # one that has just entered the network at rest has not waited
        cuts = np.searchsorted(moment, np.arange(1, len(samples)))
        stopped_at: list[int] = []
        for sample, standing, signal in zip(
            samples, np.split(stands, cuts), np.split(pooled.signal, cuts), strict=True
        ):
            stopped_at += map(self._queued_at.get, sample.ids, repeat(NO_SIGNAL))
            self._queued_at.update(zip(compress(sample.ids, standing.tolist()), signal[standing].tolist(), strict=True))
        self._queued_at = {name: self._queued_at[name] for name in samples[-1].ids if name in self._queued_at}
        stood = np.array(stopped_at, dtype=int) == pooled.signal
        queued, cell = stood | stands, moment * lanes + pooled.lane

        # Whoever waits to enter is given to one lane of their turn, but would take any.
        backlog = np.array([sample.backlog for sample in samples])
        backlog = backlog[:, self._turn_of] / np.bincount(self._turn_of)[self._turn_of]
        cells, outside = len(samples) * lanes, layout.sum_by_lane(backlog.T).T.ravel()
        series = (
            sum_by(cell, queued, cells) + outside,
            sum_by(cell, stands & ~stood, cells),
            max_by(cell[stands], pooled.distance_m[stands] + VEHICLE_SPACING_M, cells) + outside * VEHICLE_SPACING_M,
            sum_by(cell, queued & (pooled.distance_m <= _DISCHARGING_M), cells) > 0,
            outside,
        )
        is_late = times_s > self._counted_from_s
        self._times_s.append(times_s[is_late])
        self._series.append(np.array(series, dtype=np.float32).reshape(len(series), -1, lanes)[:, is_late])
        counted = counted & is_late[moment]
        lost = sum_by(pooled.movement, pooled.loss * counted, len(layout.movements)) + backlog[is_late].sum(axis=0)
        self._delay_s += lost * self._tick_s
        self._present = sum_by(pooled.movement, counted & (moment == len(samples) - 1), len(lost)) + backlog[-1]
        if (uncounted := counted & self._is_uncounted[pooled.movement]).any():
            ids = compress((name for sample in samples for name in sample.ids), uncounted.tolist())
            self._seen.update(zip(ids, pooled.movement[uncounted].tolist(), strict=True))

    def _volumes_and_delays_s(self, lane_data: Path) -> tuple[Floats, Floats]:
        """Both [M]. Without lanes inside a junction, a lane's count is shared out as the vehicles that were seen."""
        layout = self._layout
        of: dict[str, dict[str, str]] = defaultdict(dict)
        of |= {lane.attrib["id"]: dict(lane.attrib) for period in records(lane_data) for lane in period.iter("lane")}
        entered = np.array([float(of[inside[0]].get("entered", 0)) if inside else 0.0 for inside in self._inside])
        inside_s = np.array([sum(float(of[via].get("timeLoss", 0)) for via in inside) for inside in self._inside])
        seen = np.bincount([at for _, at in self._seen], minlength=len(entered)) - self._present
        seen = seen.clip(min=TOLERANCE_S) * self._is_uncounted
        left = np.array([float(of[lane.id].get("left", 0)) for lane in layout.lanes]) - layout.sum_by_lane(entered)
        share = (left.clip(min=0) / layout.sum_by_lane(seen).clip(min=TOLERANCE_S))[layout.movement_lane]
        return entered + seen * share, self._delay_s + inside_s

    def _by_lane(self, volumes: Floats, log: list[Row]) -> tuple[Floats, Floats]:
        """Both [L]: the degree of saturation, and the 95th percentile of the back of the queue in each cycle."""
        layout, times_s, series = self._layout, np.concatenate([[], *self._times_s]), np.hstack(self._series)
        saturation, queue_m = np.full((2, len(layout.lanes)), np.nan)
        changes: dict[str, list[Row]] = defaultdict(list)
        for row in log:
            changes[row["signal"]].append(row)
        served = layout.sum_by_lane(volumes)
        for at, signal in enumerate(layout.signals if len(times_s) else ()):
            states, shown = np.unique([row["state"] for row in changes[signal.id]], return_inverse=True)
            shown = shown[np.searchsorted([row["time_s"] for row in changes[signal.id]], times_s - TOLERANCE_S) - 1]
            own = layout.movements[layout.movements_of(at)]
            for lane in range(len(layout.lanes))[layout.lanes_of(at)]:
                links = [movement.link for movement in own if movement.lane == lane]
                green = np.array([any(is_green(state[link]) for link in links) for state in states])[shown]
                queued, joined, reach_m, discharging, outside = series[:, :, lane]
                starts = np.flatnonzero(np.append(True, green[:-1] & ~green[1:]))  # a cycle begins as green ends
                left_over = (queued - joined)[starts]
                stopped = np.add.reduceat(joined, starts) + left_over - outside[starts]
                longest_m = (stopped + np.maximum.reduceat(outside, starts)) * VEHICLE_SPACING_M
                # A short queue that forms many times in one cycle reaches less far than its vehicles would in a row.
                queue_m[lane] = np.percentile(np.minimum(longest_m, np.maximum.reduceat(reach_m, starts)), 95)
                if green.any():
                    speed_m_s = max(1.0, layout.lanes[lane].speed_m_s)
                    headway_s = saturation_headway_s(VEHICLE_SPACING_M, _TIME_GAP_S, _ACCELERATION_M_S2, speed_m_s)
                    unstopped = max(0.0, served[lane] - joined.sum() - left_over[0] + queued[-1] - outside[-1])
                    cleared = np.sum(
                        (np.diff(discharging) < 0) & green[1:]
                    )  # a queue's last vehicle takes a headway too
                    used_s = discharging[green].sum() * self._tick_s + (unstopped + cleared) * headway_s
                    used = min(1.0, used_s / (green.sum() * self._tick_s))
                    growth = max(0.0, float(left_over[-1] - left_over[:2][-1]))
                    saturation[lane] = used * (1 + growth / max(1.0, float(served[lane])))
        return saturation, queue_m

    def table(self, lane_data: Path, log: list[Row], end_s: float, directions: dict[str, str]) -> list[Row]:
        """The `movements` table. `log` is the `signals` table, and `directions` are by approach."""
        layout, hours = self._layout, (end_s - self._counted_from_s) / 3600
        volumes, delays_s = self._volumes_and_delays_s(lane_data)
        saturation, queue_m = self._by_lane(volumes, log)
        bays_m = bay_lengths_m(self._area)
        storage_m = np.array([bays_m.get(at, lane.storage_m) for at, lane in enumerate(layout.lanes)])
        for_cars = np.array([self._area.network.lanes[lane.id].takes_cars for lane in layout.lanes])

        def figures(movements: list[int]) -> Row:
            volume, lanes = float(volumes[movements].sum()), layout.movement_lane[movements]
            row: Row = {"volume_veh": round(volume), "volume_veh_h": round(volume / hours, 1) if hours > 0 else None}
            if (met := volume + self._present[movements].sum()) >= 0.5:  # those still there have been delayed too
                delay_s = round(float(delays_s[movements].sum() / met), 2)
                row |= {"mean_delay_s": delay_s, "los": service_level(delay_s)}
                row["degree_of_saturation"] = round(float(np.fmax.reduce(saturation[lanes])), 2)
            return row

        def queue(lanes: Ints) -> Row:
            return {
                "p95_queue_m": round(float(queue_m[lanes].max()), 1),
                "storage_m": round(float(storage_m[lanes].max()), 1),
            }

        rows: dict[int, list[Row]] = defaultdict(list)
        every: dict[int, list[int]] = defaultdict(list)
        for (signal, edge), turns in self._turns.items():
            together = [at for own in turns.values() for at in own]
            place = {"signal": layout.signals[signal].id, "approach": edge, "direction": directions[edge]}
            for name, own in sorted(turns.items(), key=lambda turn: _from_left(layout.movements[turn[1][0]].turn)):
                lanes = layout.movement_lane[own]
                lanes = lanes[for_cars[lanes]] if for_cars[lanes].any() else lanes  # a cycle lane can be a stub
                fullest = lanes[[np.nan_to_num(queue_m[lanes] / storage_m[lanes]).argmax()]]
                turn = TURN_NAMES.get(layout.movements[own[0]].turn.replace("T", "t"), "other")
                what = {"turn": turn, "movement": name, "bay": int(fullest[0]) in bays_m}
                rows[signal].append(place | what | figures(own) | queue(fullest))
            rows[signal].append(place | {"turn": TOTAL} | figures(together) | queue(layout.movement_lane[together]))
            every[signal] += together
        for signal, own in every.items():
            rows[signal].append({"signal": layout.signals[signal].id, "direction": TOTAL, "turn": TOTAL} | figures(own))
        return [row for own in rows.values() for row in own]


def _from_left(turn: str) -> float:
    return list(TURN_NAMES).index(turn) if turn in TURN_NAMES else math.inf
