"""Sensors that see each vehicle and its turn. They can be given a shorter range, noise and dead lanes."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from tsc.core.arrays import Floats
from tsc.sensing.model import Faults, GroundTruth, SensorModel
from tsc.signals.layout import SENSOR_RANGE_M, Layout
from tsc.signals.traffic import Exits, Traffic


class IdealSensors(SensorModel):
    """Faults mislead the controller and the guard. Maximum red and the clearances go by the truth."""

    def __init__(self, truth: GroundTruth, layout: Layout, faults: Faults) -> None:
        super().__init__(truth)
        self._range_m, self._noise, self._rng, dead = faults.range_m, faults.noise, faults.rng, faults.dead
        self._working = ~dead[layout.movement_lane]
        self._sees_entries = self._working & (layout.lane_reach_m[layout.movement_lane] <= self._range_m)
        self._perfect = self._range_m == SENSOR_RANGE_M and not self._noise and not dead.any()

    def calls(self) -> Traffic:
        return self._truth.traffic()

    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]:
        return self._truth.occupied(signal, links)

    def read(self) -> Traffic:
        traffic = self._truth.traffic()
        if self._perfect:
            return traffic
        detected = self._rng.random(len(traffic.ids)) >= self._noise
        seen = traffic.only(detected & (traffic.distance_m <= self._range_m) & self._working[traffic.movement])
        error = np.abs(self._rng.normal(1, self._noise, (2, len(seen.ids))))
        return replace(
            seen,
            distance_m=np.minimum(seen.distance_m * error[0], SENSOR_RANGE_M),
            speed_m_s=seen.speed_m_s * error[1],
            backlog=self._with_misses(seen.backlog * self._sees_entries),
            exits=self._misread(traffic.exits),
        )

    def _misread(self, exits: Exits) -> Exits:
        visible = self._working & (exits.room_m <= self._range_m)
        error = np.where(exits.room_m < SENSOR_RANGE_M, np.abs(self._rng.normal(1, self._noise, len(visible))), 1)
        room_m = np.where(visible, np.minimum(exits.room_m * error, SENSOR_RANGE_M), SENSOR_RANGE_M)
        exits = exits._replace(vehicles=exits.vehicles * self._range_m / SENSOR_RANGE_M, queue=exits.queue * visible)
        counts = {name: values for name, values in exits._asdict().items() if not name.endswith("_m")}
        counts = {name: self._with_misses(values * self._working) for name, values in counts.items()}
        return exits._replace(room_m=room_m, **counts)

    def _with_misses(self, counts: Floats) -> Floats:
        """Each vehicle of a count is missed as often as one on an approach."""
        whole = np.ceil(counts).astype(int)
        seen: Floats = counts * self._rng.binomial(whole, 1 - self._noise) / whole.clip(min=1)
        return seen
