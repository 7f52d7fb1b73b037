"""Whether another seed brings other traffic."""

from collections.abc import Iterable

from tsc.sumo.demand import everyone, read_flow
from tsc.sumo.scenario import Scenario

FIXED_TRIPS = "'{}' runs on fixed trips: other seeds may change how they are driven, but are not unseen traffic."


def fixed_trips_notes(scenarios: Iterable[Scenario]) -> list[str]:
    return [FIXED_TRIPS.format(scenario.name) for scenario in scenarios if _has_fixed_trips(scenario)]


def _has_fixed_trips(scenario: Scenario) -> bool:
    """Whether most vehicles are fixed. Only a flow with a probability or an exp() period draws its departures."""
    fixed = drawn = 0.0
    for element in everyone(scenario):
        fixed += element.tag in ("vehicle", "trip")
        if element.tag == "flow":
            flow = read_flow(element, scenario.begin_s, scenario.end_s)
            vehicles = flow.per_s * max(0.0, flow.stop_s - flow.start_s)
            if "probability" in element.attrib or "exp" in element.get("period", ""):
                drawn += vehicles
            else:
                fixed += vehicles
    return fixed > drawn
