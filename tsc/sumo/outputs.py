"""Read what SUMO wrote about a run: trips, safety counts, volumes and the signal log."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from tsc.core.arrays import Row
from tsc.core.errors import ScenarioError
from tsc.signals.layout import Layout
from tsc.sumo.conditions import Conditions
from tsc.sumo.incidents import OBSTACLE
from tsc.sumo.launch import Launch
from tsc.sumo.people import delay_by_class, summarise_classes
from tsc.sumo.period import Period
from tsc.sumo.xml import records

_EMISSIONS = {"co2_kg": "CO2_abs", "fuel_kg": "fuel_abs"}
_MG_PER_KG = 1e6


def vehicle_classes(api: Any) -> dict[str, str]:
    """SUMO's class of each vehicle type. Only the running simulation knows them all."""
    return {name: api.vehicletype.getVehicleClass(name) for name in api.vehicletype.getIDList()}


def read_records(
    launch: Launch,
    log: str,
    period: Period,
    end_s: float,
    classes: dict[str, str],
    pending: Collection[str],
    conditions: Conditions,
) -> tuple[dict[str, list[Row]], Row]:
    """A finished run's `trips` and `classes`, and the summary's measures. `pending` still waited to enter."""
    if "sorted by departure time, ignoring" in log:
        raise ScenarioError("SUMO dropped vehicles whose departures are out of order. Sort the route files.")
    paths = dict.fromkeys(
        path for name in ("tripinfo", "personinfo") if (path := launch.output(f"{name}-output")).exists()
    )
    every_trip, rides = _read_trips(paths, end_s)
    for trip in every_trip:
        trip["vehicle_class"] = classes.get(trip["type"].partition("@")[0])
    trips = [trip for trip in every_trip if _is_counted(trip, period, end_s, pending)]
    by_class = delay_by_class(trips, rides, every_trip, conditions.occupancy, period.counted_from_s)
    return {"trips": trips, "classes": by_class}, {
        **summarise_classes(by_class),
        **{name: round(sum(trip.get(name, 0.0) for trip in trips), 4) for name in _EMISSIONS if conditions.emissions},
        **summarise_trips(trips, max(end_s - period.counted_from_s, period.step_s)),
        **read_safety(launch.output("statistic-output"), launch.output("collision-output")),
    }


def _is_counted(trip: Row, period: Period, end_s: float, pending: Collection[str]) -> bool:
    if period.counted_from_s > period.begin_s and trip["due_s"] < period.counted_from_s:
        return False
    if trip["status"] != "undeparted" or trip["id"] in pending:
        return True
    # SUMO also records those due at the very end, and parked cars whose driver has not come. Neither was due.
    return bool(end_s - period.step_s < trip["due_s"] < min(end_s, period.end_s or end_s))


def _read_trips(paths: Collection[Path], end_s: float) -> tuple[list[Row], list[Row]]:
    """One row for every vehicle and pedestrian: arrived, under way, or never let in. And one for every ride."""
    trips, rides = [], []
    for record in (record for path in paths for record in records(path)):
        if record.tag == "tripinfo" and record.attrib["vType"].partition("@")[0] != OBSTACLE:
            trips.append(_vehicle(record.attrib, end_s) | _emitted(record))
        elif record.tag == "personinfo" and float(record.attrib["depart"]) >= 0:
            if record.find("walk") is not None:
                trips.append(_pedestrian(record, end_s))
            rides += [
                _ride(ride.attrib, end_s) for ride in record.findall("ride") if float(ride.attrib["waitingTime"]) >= 0
            ]
    return trips, rides


def _emitted(record: Element) -> Row:
    if (found := record.find("emissions")) is None:
        return {}
    return {column: float(found.attrib[name]) / _MG_PER_KG for column, name in _EMISSIONS.items()}


def _ride(record: dict[str, str], end_s: float) -> Row:
    """SUMO gives no time loss for a ride that is under way, and no vehicle for one that has not begun."""
    depart_s, waiting_s, time_loss_s = (float(record[name]) for name in ("depart", "waitingTime", "timeLoss"))
    if depart_s < 0:
        return {"vehicle": None, "at_s": end_s, "delay_s": waiting_s}
    delay_s = time_loss_s if float(record["arrival"]) >= 0 else None
    return {"vehicle": record["vehicle"], "at_s": depart_s, "delay_s": delay_s, "aboard_s": end_s - depart_s}


def _vehicle(record: dict[str, str], end_s: float) -> Row:
    depart_s, depart_delay_s, time_loss_s = (float(record[name]) for name in ("depart", "departDelay", "timeLoss"))
    if depart_s < 0:
        status, depart_s = "undeparted", end_s
    elif float(record["arrival"]) < 0:
        status = "unfinished"
    else:
        status = "removed" if record.get("vaporized") else "arrived"
    return {
        "id": record["id"],
        "kind": "vehicle",
        "type": record["vType"],
        "status": status,
        "delay_s": time_loss_s + depart_delay_s,
        "due_s": round(depart_s - depart_delay_s, 3),
        "depart_delay_s": depart_delay_s,
        "time_loss_s": time_loss_s,
        "travel_time_s": max(0.0, float(record["duration"])) + depart_delay_s,
        "waiting_s": float(record["waitingTime"]),
        "stops": int(record["waitingCount"]),
        "distance_m": max(0.0, float(record["routeLength"])),
    }


def _pedestrian(record: Element, end_s: float) -> Row:
    walks = [walk.attrib for walk in record.findall("walk")]
    depart_s, duration_s = float(record.attrib["depart"]), float(record.get("duration", -1))

    def total(*names: str) -> float:
        return sum(max(0.0, *(float(walk.get(name, 0)) for name in names)) for walk in walks)

    return {
        "id": record.attrib["id"],
        "kind": "walker",
        "type": record.get("type", ""),
        "status": "unfinished" if duration_s < 0 else "arrived",
        "delay_s": total("timeLoss", "waitingTime"),  # an unfinished walk has no timeLoss yet
        "due_s": depart_s,
        "depart_delay_s": 0.0,
        "time_loss_s": total("timeLoss"),
        "travel_time_s": end_s - depart_s if duration_s < 0 else duration_s,
        "waiting_s": total("waitingTime"),
        "distance_m": total("routeLength"),
    }


def summarise_trips(trips: list[Row], duration_s: float) -> Row:
    """Means are over everyone who was due, and absent where nobody was."""
    vehicles = [trip for trip in trips if trip["kind"] == "vehicle"]
    pedestrians = [trip for trip in trips if trip["kind"] == "walker"]
    statuses = [trip["status"] for trip in vehicles]

    def column(rows: list[Row], name: str) -> np.ndarray:
        return np.array([row[name] for row in rows], dtype=float)

    measures: Row = {}
    if vehicles:
        delay_s, waiting_s = column(vehicles, "delay_s"), column(vehicles, "waiting_s")
        measures |= {
            "mean_delay_s": delay_s.mean(),
            "p95_delay_s": np.percentile(delay_s, 95),
            "max_wait_s": waiting_s.max(),
            "mean_travel_time_s": column(vehicles, "travel_time_s").mean(),
            "mean_stops": column(vehicles, "stops").mean(),
            "mean_queue_veh": (waiting_s.sum() + column(vehicles, "depart_delay_s").sum()) / duration_s,
        }
    if pedestrians:
        measures["walker_delay_s"] = column(pedestrians, "delay_s").mean()
        measures["walker_max_wait_s"] = column(pedestrians, "waiting_s").max()
    return {
        "vehicles": len(vehicles),
        "arrived": statuses.count("arrived"),
        "unfinished": statuses.count("unfinished") + statuses.count("removed"),
        "undeparted": statuses.count("undeparted"),
        "walkers": len(pedestrians),
        **{name: round(float(value), 4) for name, value in measures.items()},
    }


def read_safety(statistics: Path, collisions: Path) -> Row:
    sections = {section.tag: dict(section.attrib) for section in records(statistics)}
    at_junctions = sum(
        collision.get("type") in ("junction", "crossing", "walkingarea") for collision in records(collisions)
    )
    return {
        "teleports": int(sections["teleports"]["total"]),
        "emergency_brakings": int(sections["safety"]["emergencyBraking"]),
        "collisions": max(0, int(sections["safety"]["collisions"]) - at_junctions),
        "junction_collisions": at_junctions,
    }


def read_signal_log(path: Path, layout: Layout, end_s: float) -> list[Row]:
    """One row for each change of lights, from SUMO's own log. `green` is absent during a clearance."""
    controlled = {signal.id: signal for signal in layout.signals}

    @cache
    def green_of(name: str, state: str) -> int | None:
        if signal := controlled.get(name):
            same = [
                at for at, green in enumerate(signal.greens) if signal.without_walk(green) == signal.without_walk(state)
            ]
            return signal.greens.index(state) if state in signal.greens else next(iter(same), None)
        return None

    rows: list[Row] = []
    latest: dict[str, Row] = {}
    for change in records(path):
        signal, state, time_s = change.attrib["id"], change.attrib["state"], float(change.attrib["time"])
        if signal in latest:
            if latest[signal]["state"] == state:
                continue
            latest[signal]["duration_s"] = time_s - latest[signal]["time_s"]
        latest[signal] = {
            "time_s": time_s,
            "signal": signal,
            "state": state,
            "green": green_of(signal, state),
            "duration_s": end_s - time_s,
        }
        rows.append(latest[signal])
    return rows
