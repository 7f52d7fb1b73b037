"""Loop detectors and push buttons, as a signal cabinet has them, and the vehicles that report by radio."""

import math
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import compress
from random import Random

import numpy as np

from tsc.sensing.estimator import Estimator, Report
from tsc.sensing.model import Actuations, DetectorBank, Faults, GroundTruth, SensorModel
from tsc.signals.layout import Layout
from tsc.signals.signal import WALK_SPEED_M_S
from tsc.signals.traffic import ROW_FIELDS, DetectorReadings, Traffic, TransitVehicle
from tsc.signals.travellers import CLASSES

_PEDESTRIAN = CLASSES.index("pedestrian")
_CALL_HELD_S = 3.0  # the gaps in a queue that moves up do not end a call


class LoopSensors(SensorModel):
    """Only on and off, and the reports of buses, trams and probes, reach the estimator. A dead lane is always on."""

    def __init__(
        self,
        truth: GroundTruth,
        layout: Layout,
        bank: DetectorBank,
        faults: Faults,
        now_s: float,
        probe_share: float,
        pedestrian_weight: float,
    ) -> None:
        super().__init__(truth)
        self._layout, self._bank, self._faults, self._now_s = layout, bank, faults, now_s
        self._probe_share, self._pedestrian_weight = probe_share, pedestrian_weight
        # By name, so that the same vehicles are probes under every controller.
        self._is_probe = cache(lambda name: Random(f"probe {faults.seed} {name}").random() < probe_share)
        placed, dead = bank.placed, faults.dead
        self._works: list[bool] = (~dead[layout.movement_lane]).tolist()
        self._dead_loops = {one.advance_loop for one in compress(placed, dead) if one.advance_loop is not None}
        self._zone_m, self._advance_m = np.array([(one.zone_m, one.advance_m) for one in placed]).T
        self._loop = np.array([-1 if one.advance_loop is None else one.advance_loop for one in placed])
        # A lane with no zone is on recall, or nobody there would ever be served.
        self._always_on: list[int] = np.flatnonzero(dead | (self._zone_m == 0) & ~layout.is_crossing).tolist()
        working = [
            one._replace(
                zone_m=0.0 if is_dead else one.zone_m,
                advance_loop=None if one.advance_loop in self._dead_loops else one.advance_loop,
            )
            for one, is_dead in zip(placed, dead, strict=True)
        ]
        self._estimator = Estimator(layout, working, bank.paths)
        self._crossings: list[int] = np.flatnonzero(layout.is_crossing).tolist()
        self._pushed_s: dict[int, float] = {}  # by crossing, while its button is held: since when
        self._released_s = dict.fromkeys(self._crossings, -math.inf)
        self._of_link: dict[tuple[int, int], list[int]] = {}
        for index, movement in enumerate(layout.movements):
            self._of_link.setdefault((layout.lanes[movement.lane].signal, movement.link), []).append(index)
        self._calls: Traffic | None = None
        self._actuations, self._transit = self._poll(), self._announced()

    def note_lights(self, signal: int, state: str) -> None:
        self._estimator.note_lights(self._now_s, signal, state)

    def advance(self, now_s: float) -> None:
        super().advance(now_s)
        elapsed_s, self._now_s, self._calls = now_s - self._now_s, now_s, None
        if elapsed_s > 0:
            self._actuations, self._transit = self._poll(), self._announced()
            self._estimator.update(now_s, elapsed_s, self._actuations, self._reports())

    def _poll(self) -> Actuations:
        now_s, read, faults = self._now_s, self._bank.read(self._now_s), self._faults
        if self._crossings:
            pushed = {self._layout.movements[movement].lane for movement in self._truth.pushed_buttons()}
            pushed.update(lane for lane in self._crossings if faults.dead[lane])
            self._pushed_s = {lane: self._pushed_s.get(lane, now_s) for lane in sorted(pushed)}
            self._released_s |= dict.fromkeys(pushed, now_s)
            for lane, released_s in self._released_s.items():
                read.zone_gap_s[lane] = now_s - released_s
        for lane in self._always_on:
            read.zone_gap_s[lane] = 0.0
        for loop in self._dead_loops:
            read.advance_gap_s[loop], read.pulses[loop] = 0.0, 0
        if faults.noise:
            read.pulses[:] = faults.rng.binomial(read.pulses, 1 - faults.noise).tolist()
        return read

    def _announced(self) -> list[TransitVehicle]:
        range_m = self._faults.range_m
        return [one for one in self._truth.transit() if self._works[one.movement] and one.distance_m <= range_m]

    def _reports(self) -> list[Report]:
        reports: list[Report] = [one[:8] for one in self._transit if not one.at_stop]
        if self._probe_share:
            traffic, announced = self._truth.traffic(), {one.id for one in self._transit}
            probes = traffic.only(np.fromiter(map(self._is_probe, traffic.ids), bool, len(traffic.ids)))
            for report in zip(probes.ids, *(getattr(probes, name).tolist() for name in ROW_FIELDS), strict=True):
                name, movement, distance_m, *_, vehicle_class, _ = report
                in_sight = self._works[movement] and distance_m <= self._faults.range_m
                if in_sight and vehicle_class != _PEDESTRIAN and name not in announced:
                    reports.append(report)
        return reports

    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]:
        """Nothing tells that a crossing is empty, so it always gets its full clearance."""
        walk_s, is_inside = self._layout.signals[signal].walk_s, self._estimator.junctions.is_inside
        return [
            link
            for link in links
            if walk_s[link] or any(is_inside(one, self._now_s) for one in self._of_link.get((signal, link), ()))
        ]

    def calls(self) -> Traffic:
        """A zone tells no turn, so maximum red takes it that someone waits for each movement of its lane."""
        if self._calls is None:
            traffic = self.traffic()
            assert traffic.detectors
            waits = (traffic.detectors.gap_s < _CALL_HELD_S) & ~self._layout.is_crossing
            self._calls = replace(traffic, backlog=traffic.backlog + waits[self._layout.movement_lane])
        return self._calls

    def read(self) -> Traffic:
        layout, read = self._layout, self._actuations
        rows, backlog, exits = self._estimator.read()
        for lane, since_s in self._pushed_s.items():
            for movement in np.flatnonzero(layout.movement_lane == lane).tolist():
                walks = self._estimator.junctions.rank[movement] > 0
                motion = WALK_SPEED_M_S * walks, WALK_SPEED_M_S, 0.0 if walks else self._now_s - since_s
                rows.append(
                    (f"button {movement}.{since_s}", movement, 0.0, *motion, _PEDESTRIAN, self._pedestrian_weight)
                )
        ids, *columns = zip(*rows, strict=True) if rows else [()] * (1 + len(ROW_FIELDS))
        table = np.array(columns, dtype=float)
        advance_gap_s = np.array([*read.advance_gap_s, np.inf])[self._loop]
        readings = DetectorReadings(self._zone_m, np.array(read.zone_gap_s), self._advance_m, advance_gap_s)
        people = table[5].astype(int), table[6], self._transit
        places = table[0].astype(int), table[1], table[2], table[3], table[4]
        return Traffic(layout, ids, *places, backlog, exits, readings, *people)
