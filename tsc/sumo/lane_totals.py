"""sumo-rl's default reward and per-step measures. They go by the lanes that end at a stop line, long or short."""

from typing import Any

import numpy as np

from tsc.core.arrays import Floats, Row
from tsc.signals.layout import Layout
from tsc.signals.traffic import HALTING_M_S

SUMO_OPTIONS = {"waiting-time-memory": 1000}  # as sumo-rl sets it
NETWORK = ""  # in place of a signal's id
_REWARD_UNIT_S = 100.0


class LaneTotals:
    def __init__(self, api: Any, layout: Layout) -> None:
        self._vehicle, self._lane = api.vehicle, api.lane
        self._lanes = {one.id: dict.fromkeys(api.trafficlight.getControlledLanes(one.id)) for one in layout.signals}
        self._waited_s: dict[str, dict[str, float]] = {}  # by vehicle and lane
        self._rewarded_s: Floats = np.zeros(len(layout.signals))
        self._read_s = -np.inf
        self._vehicles: list[list[str]] = []  # these two are by signal
        self._waiting_s: list[float] = []

    def _read(self, now_s: float) -> None:
        """A vehicle's waiting counts for the lane on which it was gathered, and only while the vehicle is there."""
        if now_s == self._read_s:
            return
        self._read_s, self._vehicles, self._waiting_s = now_s, [], []
        vehicles_on, accumulated_s = self._lane.getLastStepVehicleIDs, self._vehicle.getAccumulatedWaitingTime
        for lanes in self._lanes.values():
            vehicles, total_s = list[str](), 0.0
            for lane in lanes:
                for vehicle in vehicles_on(lane):
                    by_lane = self._waited_s.setdefault(vehicle, {})
                    by_lane[lane] = 0.0
                    by_lane[lane] = here_s = accumulated_s(vehicle) - sum(by_lane.values())
                    total_s += here_s
                    vehicles.append(vehicle)
            self._vehicles.append(vehicles)
            self._waiting_s.append(total_s)

    def fall_in_waiting(self, now_s: float) -> Floats:
        """[S]: since the last call, in hundreds of seconds."""
        self._read(now_s)
        before_s, self._rewarded_s = self._rewarded_s, np.array(self._waiting_s)
        return (before_s - self._rewarded_s) / _REWARD_UNIT_S

    def measures(self, now_s: float) -> dict[str, Row]:
        """By signal, and under `NETWORK`, with the names that they have in sumo-rl's `info`."""
        self._read(now_s)
        ids = self._vehicle.getIDList()
        speed_m_s = dict(zip(ids, map(self._vehicle.getSpeed, ids), strict=True))
        standing = {vehicle for vehicle in ids if speed_m_s[vehicle] < HALTING_M_S}
        waiting_s = float(sum(map(self._vehicle.getWaitingTime, ids)))
        measures: dict[str, Row] = {}
        for signal, vehicles, accumulated_s in zip(self._lanes, self._vehicles, self._waiting_s, strict=True):
            paces = [speed_m_s[vehicle] / self._vehicle.getAllowedSpeed(vehicle) for vehicle in vehicles]
            measures[signal] = {
                f"{signal}_stopped": len(standing.intersection(vehicles)),
                f"{signal}_accumulated_waiting_time": accumulated_s,
                f"{signal}_average_speed": sum(paces) / len(paces) if paces else 1.0,
            }
        measures[NETWORK] = {
            "step": now_s,
            "system_total_stopped": len(standing),
            "system_total_waiting_time": waiting_s,
            "system_mean_waiting_time": waiting_s / max(1, len(ids)),
            "system_mean_speed": sum(speed_m_s.values()) / max(1, len(ids)),
            "agents_total_stopped": sum(own[f"{signal}_stopped"] for signal, own in measures.items()),
            "agents_total_accumulated_waiting_time": sum(self._waiting_s),
        }
        return measures
