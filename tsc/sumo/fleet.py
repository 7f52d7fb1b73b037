"""The class of each vehicle in the network, the people in it, and the stops that buses and trams have ahead."""

from collections.abc import Sequence
from itertools import filterfalse
from typing import Any

from tsc.signals.travellers import CLASSES, TRANSIT, Occupancy, class_of

_STOPS_AHEAD = 3  # more do not fit on one approach
_STOPPED_FOR_S = 1.0  # the least that a stop is taken to last: one for riders has no set length


class Fleet:
    """Weights are people, counted in average cars."""

    def __init__(self, api: Any, occupancy: Occupancy) -> None:
        self._vehicle, self._occupancy = api.vehicle, occupancy
        self._classes: dict[str, str] = {}
        self._transit: set[str] = set()
        self._riders_are_simulated = False
        self._usual = {name: (at, occupancy.of(name) / occupancy.car) for at, name in enumerate(CLASSES)}
        self.pedestrian = self._usual["pedestrian"]

    def class_of(self, vehicle: str) -> str:
        if vehicle not in self._classes:
            self._classes[vehicle] = name = class_of(self._vehicle.getVehicleClass(vehicle))
            if name in TRANSIT:
                self._transit.add(vehicle)
        return self._classes[vehicle]

    def class_and_weight(self, vehicle: str) -> tuple[int, float]:
        index, weight = self._usual[self.class_of(vehicle)]
        if vehicle in self._transit:
            riders = len(self._vehicle.getPersonIDList(vehicle))
            self._riders_are_simulated |= riders > 0
            weight = max(1, riders) / self._occupancy.car if self._riders_are_simulated else weight
        return index, weight

    def meet(self, vehicles: Sequence[str]) -> None:
        for vehicle in filterfalse(self._classes.__contains__, vehicles):
            self.class_of(vehicle)

    def transit_among(self, vehicles: Sequence[str]) -> list[str]:
        """Of vehicles that it has met."""
        return list(filter(self._transit.__contains__, vehicles)) if self._transit else []

    def dwell_s(self, vehicle: str, within_m: float, now_s: float) -> float:
        """How long it has yet to stand at scheduled stops within this distance."""
        dwell_s, at_stop = 0.0, self._vehicle.isStopped(vehicle)
        for place, stop in enumerate(self._vehicle.getStops(vehicle, _STOPS_AHEAD)):
            if place or not at_stop:
                # A stop names its lane or its edge.
                edge = stop.lane.rpartition("_")[0] or self._vehicle.getStopParameter(vehicle, place, "edge")
                ahead_m = self._vehicle.getDrivingDistance(vehicle, edge, stop.endPos)
                if not 0 <= ahead_m <= within_m + 0.1:
                    break
            dwell_s = max(dwell_s + max(stop.duration, _STOPPED_FOR_S), stop.until - now_s)
        return dwell_s
