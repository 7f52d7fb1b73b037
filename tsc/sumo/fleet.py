"""The class of each vehicle in the network, the people in it, and the stops that buses and trams have ahead."""

from typing import Any

from tsc.signals.travellers import CLASSES, TRANSIT, Occupancy, class_of

_STOPS_AHEAD = 3  # more do not fit on one approach
_STOPPED_FOR_S = 1.0  # the least that a stop is taken to last: one for riders has no set length


class Fleet:
    """Weights are people, counted in average cars."""

    def __init__(self, api: Any, occupancy: Occupancy) -> None:
        self._vehicle, self._occupancy = api.vehicle, occupancy
        self._classes: dict[str, str] = {}
        self._riders_are_simulated = False
        self.pedestrian = CLASSES.index("pedestrian"), 1 / occupancy.car

    def class_of(self, vehicle: str) -> str:
        if vehicle not in self._classes:
            self._classes[vehicle] = class_of(self._vehicle.getVehicleClass(vehicle))
        return self._classes[vehicle]

    def class_and_weight(self, vehicle: str) -> tuple[int, float]:
        name = self.class_of(vehicle)
        persons = self._occupancy.of(name)
        if name in TRANSIT:
            riders = len(self._vehicle.getPersonIDList(vehicle))
            self._riders_are_simulated |= riders > 0
            persons = max(1, riders) if self._riders_are_simulated else persons
        return CLASSES.index(name), persons / self._occupancy.car

    def transit_among(self, vehicles: tuple[str, ...]) -> list[str]:
        known = self._classes.get
        return [vehicle for vehicle in vehicles if (known(vehicle) or self.class_of(vehicle)) in TRANSIT]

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
