"""Scale a demand that lists its vehicles.

SUMO's own scaling keeps or doubles every nth one, so a list that alternates between two roads loses one of them whole.
"""

import copy
from collections.abc import Iterator
from random import Random
from xml.etree.ElementTree import Element

from tsc.sumo.demand import FLOWS, SINGLE, everyone, hourly_attribute, read_flow
from tsc.sumo.scenario import Scenario
from tsc.sumo.staging import Rewrite


def scaled(scenario: Scenario, scale: float, seed: int) -> Rewrite:
    vehicles = {element.get("id") for element in everyone(scenario) if element.tag in ("vehicle", "trip")}

    def rounded(amount: float, name: str) -> int:
        return int(amount + Random(f"{seed} {name}").random())

    def rewrite(element: Element) -> Iterator[Element]:
        if element.tag == "interval":
            element[:] = [made for inner in element for made in rewrite(inner)]
            yield element
        elif element.tag in (*FLOWS, "flowState"):
            _scale_rate(element, scale)
            if element.get("number", "").isdigit():
                element.set("number", str(rounded(int(element.attrib["number"]) * scale, element.get("id", ""))))
            if element.get("number") != "0":
                yield element
        elif element.tag in SINGLE and "state" not in element.attrib:  # those in a saved state are under way
            # Whoever rides in a listed vehicle is dropped or copied with it.
            own = next((ride.attrib["lines"] for ride in element if ride.get("lines", "") in vehicles), None)
            for number in range(rounded(scale, own or f"{element.get('id')}")):
                yield _copy(element, f".copy{number}", own) if number else element
        else:
            yield element

    return rewrite


def _copy(element: Element, suffix: str, own_vehicle: str | None) -> Element:
    made = copy.deepcopy(element)
    made.set("id", f"{element.get('id')}{suffix}")
    for part in made:
        if own_vehicle and part.get("lines") == own_vehicle:
            part.set("lines", own_vehicle + suffix)
    return made


def _scale_rate(flow: Element, scale: float) -> None:
    per_s = read_flow(flow, 0, None).per_s * scale
    if not per_s:
        return
    if hourly := hourly_attribute(flow):
        flow.set(hourly, str(per_s * 3600))
    elif "probability" in flow.attrib and per_s <= 1:
        flow.set("probability", str(per_s))
    elif flow.attrib.pop("probability", None) or flow.get("period", "").startswith("exp"):
        flow.set("period", f"exp({per_s})")
    elif "period" in flow.attrib:
        flow.set("period", str(1 / per_s))
