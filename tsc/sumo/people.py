"""Delay by class of traveller, and per person."""

from collections import defaultdict

import numpy as np

from tsc.core.arrays import Row
from tsc.signals.travellers import CLASSES, TRANSIT, Occupancy, class_of

_LEFT_WAITING = "waiting rider"


def delay_by_class(
    trips: list[Row], rides: list[Row], every_trip: list[Row], occupancy: Occupancy, counted_from_s: float
) -> list[Row]:
    """The `classes` table. `trips` are those that count, and `every_trip` has those of the warm-up too."""
    vehicles = {trip["id"]: trip for trip in every_trip if trip["kind"] == "vehicle"} if rides else {}
    delays_s: dict[str, list[float]] = defaultdict(list)
    persons: dict[str, float] = defaultdict(float)
    lost_s: dict[str, float] = defaultdict(float)
    simulated = {ride["vehicle"] for ride in rides}
    transit_has_riders = False
    for ride in rides:
        vehicle = vehicles.get(ride["vehicle"])
        name = class_of(vehicle["vehicle_class"]) if vehicle else _LEFT_WAITING
        transit_has_riders |= name in TRANSIT
        if ride["at_s"] >= counted_from_s:
            delay_s = ride["delay_s"]
            if delay_s is None:  # the most that it can be, so that a jam is never understated
                delay_s = min(ride["aboard_s"], vehicle["time_loss_s"] if vehicle else np.inf)
            persons[name] += 1
            lost_s[name] += delay_s
    for trip in trips:
        is_vehicle = trip["kind"] == "vehicle"
        name = class_of(trip["vehicle_class"]) if is_vehicle else "pedestrian"
        delays_s[name].append(trip["delay_s"])
        if not (is_vehicle and (transit_has_riders if name in TRANSIT else trip["id"] in simulated)):
            persons[name] += occupancy.of(name)
            lost_s[name] += occupancy.of(name) * trip["delay_s"]
    return [
        {
            "class": name,
            "trips": len(delays_s[name]),
            "mean_delay_s": round(float(np.mean(delays_s[name])), 4) if delays_s[name] else None,
            "p95_delay_s": round(float(np.percentile(delays_s[name], 95)), 4) if delays_s[name] else None,
            "persons": round(persons[name], 4),
            "person_delay_s": round(lost_s[name] / persons[name], 4) if persons[name] else None,
        }
        for name in (*CLASSES, _LEFT_WAITING)
        if delays_s[name] or persons[name]
    ]


def summarise_classes(classes: list[Row]) -> Row:
    """Each measure is absent where it has nobody to measure."""
    transit = [row for row in classes if row["class"] in TRANSIT]
    means = {
        "person_delay_s": [(row["person_delay_s"], row["persons"]) for row in classes if row["persons"]],
        "bus_delay_s": [(row["mean_delay_s"], row["trips"]) for row in transit if row["trips"]],
    }
    return {
        name: round(sum(mean * count for mean, count in parts) / sum(count for _, count in parts), 4)
        for name, parts in means.items()
        if parts
    }
