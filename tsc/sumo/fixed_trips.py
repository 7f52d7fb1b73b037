"""Whether another seed brings other traffic."""

from collections.abc import Iterable

from tsc.sumo.scenario import Scenario

FIXED_TRIPS = "The trips of '{}' are fixed: other seeds may change how they are driven, but are not unseen traffic."


def fixed_trips_notes(scenarios: Iterable[Scenario]) -> list[str]:
    return [FIXED_TRIPS.format(scenario.name) for scenario in scenarios if _has_fixed_trips(scenario)]


def _has_fixed_trips(scenario: Scenario) -> bool:
    """Of SUMO's ways to give vehicles, only a flow with a probability or an exp() period draws its departures."""
    found = False
    for option in ("route-files", "additional-files"):
        for element in (inner for outer in scenario.read(option) for inner in outer.iter()):
            if element.tag == "flow" and ("probability" in element.attrib or "exp" in element.get("period", "")):
                return False
            found |= element.tag in ("vehicle", "trip", "flow")
    return found
