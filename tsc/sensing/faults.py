"""Imperfect sensors: short-sighted, noisy or dead. They mislead controllers, never the results."""

from dataclasses import replace

import numpy as np

from tsc.core.arrays import Floats
from tsc.sensing.traffic import Exits, Traffic
from tsc.signals.layout import SENSOR_RANGE_M, Layout
from tsc.sumo.conditions import Conditions

_STREAM = 0x5E  # keeps these draws apart from a controller's, which start from the same seed


class SensorFaults:
    def __init__(self, layout: Layout, conditions: Conditions, seed: int) -> None:
        self._range_m = conditions.sensor_range
        self._noise = conditions.sensor_noise
        self._seed, self._readings = seed, 0
        self._rng = np.random.default_rng([seed, _STREAM])
        dead = self._rng.permutation(len(layout.lanes)) < round(conditions.dead_sensors * len(layout.lanes))
        self._working = ~dead[layout.movement_lane]
        self._sees_entries = self._working & (layout.lane_reach_m[layout.movement_lane] <= self._range_m)
        self._perfect = self._range_m == SENSOR_RANGE_M and not self._noise and not dead.any()

    def apply(self, traffic: Traffic) -> Traffic:
        """The traffic as the controller gets to see it."""
        if self._perfect:
            return traffic
        detected = self._rng.random(len(traffic.ids)) >= self._noise
        seen = traffic.only(detected & (traffic.distance_m <= self._range_m) & self._working[traffic.movement])
        error = np.abs(self._rng.normal(1, self._noise, (2, len(seen.ids))))
        self._readings += 1
        reading = self._readings
        return replace(
            seen,
            distance_m=np.minimum(seen.distance_m * error[0], SENSOR_RANGE_M),
            speed_m_s=seen.speed_m_s * error[1],
            backlog=self._with_misses(seen.backlog * self._sees_entries, self._rng),
            read_exits=lambda: self._misread(traffic.exits, reading),
        )

    def _misread(self, exits: Exits, reading: int) -> Exits:
        """Exits are read only on demand, so their errors have a generator of their own."""
        rng = np.random.default_rng([self._seed, _STREAM, reading])
        visible = self._working & (exits.room_m <= self._range_m)
        error = np.where(exits.room_m < SENSOR_RANGE_M, np.abs(rng.normal(1, self._noise, len(visible))), 1)
        room_m = np.where(visible, np.minimum(exits.room_m * error, SENSOR_RANGE_M), SENSOR_RANGE_M)
        exits = exits._replace(vehicles=exits.vehicles * self._range_m / SENSOR_RANGE_M, queue=exits.queue * visible)
        counts = {name: values for name, values in exits._asdict().items() if not name.endswith("_m")}
        counts = {name: self._with_misses(values * self._working, rng) for name, values in counts.items()}
        return exits._replace(room_m=room_m, **counts)

    def _with_misses(self, counts: Floats, rng: np.random.Generator) -> Floats:
        """Each vehicle of a count is missed as often as one on an approach."""
        whole = np.ceil(counts).astype(int)
        seen: Floats = counts * rng.binomial(whole, 1 - self._noise) / whole.clip(min=1)
        return seen
