"""The result tables: their columns, and how they are written as CSV."""

import csv
import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tsc.storage.files import whole_file

_TRIP_COUNTS = dict.fromkeys(("vehicles", "arrived", "unfinished", "undeparted", "teleports"), int)
_PEOPLE_AND_LIGHTS = ("person_delay_s", "bus_delay_s", "co2_kg", "fuel_kg", "greens_per_hour", "yellow_entries")
COLUMNS: dict[str, dict[str, type]] = {
    "summary": {
        "scenario": str,
        "controller": str,
        "seed": int,
        **_TRIP_COUNTS,
        "mean_delay_s": float,
        "p95_delay_s": float,
        "max_wait_s": float,
        "mean_travel_time_s": float,
        "mean_stops": float,
        "mean_queue_veh": float,
        "walkers": int,
        "walker_delay_s": float,
        "walker_max_wait_s": float,
        "max_red_overrides": int,
        "emergency_brakings": int,
        "collisions": int,
        "junction_collisions": int,
        "gridlock": bool,
        "gridlock_at_s": float,
        "gridlock_where": str,
        "demand_scale": float,
        "signals_run_by": str,
        "begin_s": float,
        "end_s": float,
        "max_red_wait_s": float,
        "guard_overrides": int,
        "same_clearances": bool,
        "same_sensors": bool,
        **dict.fromkeys(_PEOPLE_AND_LIGHTS, float),
        "yellow_entries": int,
        "approach_travel_time_s": float,
        "incidents": str,
    },
    "classes": {
        "class": str,
        "trips": int,
        "mean_delay_s": float,
        "p95_delay_s": float,
        "persons": float,
        "person_delay_s": float,
    },
    "trips": {
        "id": str,
        "kind": str,
        "type": str,
        "status": str,
        "delay_s": float,
        "due_s": float,
        "depart_delay_s": float,
        "time_loss_s": float,
        "travel_time_s": float,
        "waiting_s": float,
        "stops": int,
        "distance_m": float,
        "vehicle_class": str,
    },
    "timeseries": {
        "time_s": float,
        "signal": str,
        "duration_s": float,
        "mean_vehicles": float,
        "mean_queue_veh": float,
        "max_queue_veh": int,
        "delay_veh_s": float,
    },
    "approaches": {
        "signal": str,
        "approach": str,
        "direction": str,
        "lanes": int,
        "volume_veh": int,
        "volume_veh_h": float,
        "mean_delay_s": float,
        "mean_stops": float,
        "mean_queue_veh": float,
        "p95_queue_m": float,
        "storage_m": float,
    },
    "movements": {
        **dict.fromkeys(("signal", "approach", "direction", "turn"), str),
        "volume_veh_h": float,
        "mean_delay_s": float,
        "los": str,
        **dict.fromkeys(("degree_of_saturation", "p95_queue_m", "storage_m"), float),
        "movement": str,
        "bay": bool,
    },
    "crossings": {"signal": str, "crossing": str, "walkers": int, "mean_wait_s": float, "max_wait_s": float},
    "signals": {"time_s": float, "signal": str, "state": str, "green": int, "duration_s": float},
    "events": {"TimeStamp": str, "DeviceId": str, "EventId": int, "Parameter": int},
    "detectors": {"DeviceId": str, "Phase": int, "Parameter": int, "Function": str, "Lane": str},
    "phases": {
        "signal": str,
        "phase": int,
        "movements": str,
        **dict.fromkeys(("greens", "gap_outs", "max_outs", "force_offs", "split_failures"), int),
        **dict.fromkeys(("arrivals", "arrivals_on_green"), int),
    },
    "replay": {
        "time_s": float,
        "id": str,
        "kind": str,
        "x_m": float,
        "y_m": float,
        "angle_deg": float,
        "speed_m_s": float,
    },
}
# Results of an earlier release lack these, and read as empty there.
LATER_COLUMNS = frozenset(
    {"max_red_wait_s", "guard_overrides", "same_clearances", "same_sensors", "vehicle_class", *_PEOPLE_AND_LIGHTS}
    | {"approach_travel_time_s", "incidents"}
    | {"train_return", "train_steps", "by_teacher"}
)
# A learner adds its own diagnostics after these.
CURVE_COLUMNS: dict[str, type] = {
    "episode": int,
    "wall_s": float,
    "scenario": str,
    "seed": int,
    "train_delay_s": float,
    "validation_delay_s": float,
    "train_return": float,
    "train_steps": int,
    "by_teacher": bool,
}

_ESCAPE = "'"
_NEEDS_ESCAPE = ("=", "+", "-", "@", "\t", "\r", "\n", _ESCAPE)


def escape(text: str) -> str:
    """Keep a spreadsheet from running text as a formula."""
    return _ESCAPE + text if text.startswith(_NEEDS_ESCAPE) else text


def unescape(text: str) -> str:
    return text.removeprefix(_ESCAPE)


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return escape(value)
    if isinstance(value, float):
        return None if math.isnan(value) else format(value, ".10g")
    return value


def write_csv(path: Path, columns: Iterable[str], rows: Iterable[Mapping[str, Any]]) -> None:
    """Write a table whole or not at all. A missing value, None or NaN is an empty cell."""
    names = list(columns)
    with whole_file(path) as draft, draft.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(map(escape, names))
        writer.writerows([_cell(row.get(name)) for name in names] for row in rows)
