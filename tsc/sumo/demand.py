"""What a scenario's route files ask for, read without running them."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tsc.core.errors import ScenarioError
from tsc.sumo.scenario import Scenario, with_includes
from tsc.sumo.xml import seconds

SINGLE = ("vehicle", "trip", "person", "container")
FLOWS = ("flow", "personFlow", "containerFlow")
_DAY_S = 86400.0  # how long a flow with no end lasts


@dataclass(frozen=True)
class Demand:
    """Expected counts between begin and end; random flows vary around them."""

    vehicles: float
    persons: float


def _time_s(element: Element, name: str) -> float | None:
    try:
        return seconds(element.attrib[name])
    except KeyError, ValueError:  # absent, or a word such as "triggered"
        return None


def departing(found: Iterable[Element]) -> Iterator[Element]:
    """Vehicles, persons and flows. A flow inside an <interval> takes its times from that."""
    for outer in found:
        for element in outer if outer.tag == "interval" else [outer]:
            if element.tag in SINGLE or element.tag in FLOWS:
                element.attrib = outer.attrib | element.attrib
                yield element


def everyone(scenario: Scenario) -> Iterator[Element]:
    for option in ("route-files", "additional-files"):
        yield from departing(scenario.read(option))


def start_s(element: Element, begin_s: float) -> float | None:
    """When a vehicle, person or flow sets out. None if it waits for a trigger."""
    name = "depart" if element.tag in SINGLE else "begin"
    return _time_s(element, name) if element.get(name, "begin") != "begin" else begin_s


class _Timetable(NamedTuple):
    is_sorted: bool
    last_open_flow_s: float  # the latest begin of a flow with no end


@lru_cache(maxsize=256)
def _timetable(path: Path, changed_ns: int, begin_s: float) -> _Timetable:
    is_sorted, latest_s, last_open_flow_s = True, 0.0, 0.0
    for element in departing(with_includes(path)):
        if (time_s := start_s(element, begin_s)) is None:
            continue
        is_sorted &= time_s >= latest_s
        if not element.get("line"):  # SUMO lets public transport be listed early
            latest_s = time_s
        if element.tag in FLOWS and "end" not in element.attrib:
            last_open_flow_s = max(last_open_flow_s, time_s)
    return _Timetable(is_sorted, last_open_flow_s)


def _timetables(scenario: Scenario) -> list[_Timetable]:
    return [_timetable(path, path.stat().st_mtime_ns, scenario.begin_s) for path in scenario.inputs("route-files")]


def departures_are_sorted(scenario: Scenario) -> bool:
    """SUMO reads routes as it goes, and drops those out of order with only a warning."""
    return all(timetable.is_sorted for timetable in _timetables(scenario))


def sumo_accepts_end(scenario: Scenario, end_s: float) -> bool:
    """SUMO gives its own end to a flow that has none, and refuses the flow if it begins later."""
    return all(timetable.last_open_flow_s <= end_s for timetable in _timetables(scenario))


def lists_departures(scenario: Scenario) -> bool:
    """Whether some vehicles or persons are given one by one, as against in flows."""
    return any(element.tag in SINGLE for element in everyone(scenario))


def last_departure_s(scenario: Scenario) -> float:
    """When the demand of a scenario with no end is all due."""
    begin_s = scenario.begin_s
    return max(
        (
            start_s(element, begin_s) or 0 if element.tag in SINGLE else read_flow(element, begin_s, None).stop_s
            for element in everyone(scenario)
        ),
        default=begin_s,
    )


def read_demand(scenario: Scenario, end_s: float | None) -> Demand:
    counts = {"vehicles": 0.0, "persons": 0.0}
    for element in everyone(scenario):
        if element.tag.startswith("container"):
            continue
        kind = "persons" if element.tag.startswith("person") else "vehicles"
        if element.tag in SINGLE:
            time_s = start_s(element, scenario.begin_s)
            counts[kind] += time_s is None or scenario.begin_s <= time_s < (end_s or math.inf)
        else:
            flow = read_flow(element, scenario.begin_s, end_s)
            lasts_s = min(flow.stop_s, end_s or math.inf) - max(flow.start_s, scenario.begin_s)
            counts[kind] += flow.per_s * max(0.0, lasts_s)
    scale = float(scenario.options.get("scale", 1))
    return Demand(counts["vehicles"] * scale, counts["persons"] * scale)


class FlowRate(NamedTuple):
    start_s: float
    stop_s: float
    per_s: float


def read_flow(flow: Element, begin_s: float, end_s: float | None) -> FlowRate:
    first_s = start_s(flow, begin_s) or 0.0
    stop_s = _time_s(flow, "end") or end_s or first_s + _DAY_S
    try:
        if hourly := hourly_attribute(flow):
            per_s = float(flow.attrib[hourly]) / 3600
        elif random := re.fullmatch(r"exp\((.*)\)", flow.get("period", "")):
            per_s = float(random[1])
        elif period_s := _time_s(flow, "period"):
            per_s = 1 / period_s
        else:
            per_s = float(flow.get("probability") or float(flow.get("number", 0)) / max(1.0, stop_s - first_s))
        if per_s and "number" in flow.attrib and "end" not in flow.attrib:
            stop_s = first_s + float(flow.attrib["number"]) / per_s
    except ValueError as error:
        raise ScenarioError(f"Flow '{flow.get('id')}' has a bad rate or number: {error}") from None
    return FlowRate(first_s, stop_s, per_s)


def hourly_attribute(flow: Element) -> str | None:
    return next((name for name in flow.attrib if name.lower().endswith("perhour")), None)
