"""Travel time as the CityFlow literature measures it: only the time on the roads that lead into signals."""

from collections.abc import Container, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

from tsc.core.arrays import Row
from tsc.sumo.network import Network
from tsc.sumo.xml import records


def approach_travel_time(route_output: Path, network: Network, counted: Container[str], end_s: float) -> Row:
    """The mean over the `counted` vehicles that were on such a road, from SUMO's record of when they left each edge."""
    lanes = ((network.lanes[way.source], signal) for signal, ways in network.signalled.items() for way in ways)
    signal_of = {lane.edge: signal for lane, signal in lanes if lane.function == "normal"}
    vehicles = (one for one in records(route_output) if one.tag == "vehicle" and one.attrib["id"] in counted)
    totals_s = [sum(times_s) for vehicle in vehicles if (times_s := _time_at_signals(vehicle, signal_of, end_s))]
    return {"approach_travel_time_s": round(sum(totals_s) / len(totals_s), 4)} if totals_s else {}


def _time_at_signals(vehicle: Element, signal_of: Mapping[str, str], end_s: float) -> list[float]:
    """The papers' code keeps a signal's first entry and last exit, so a loop back to a signal is counted twice."""
    route = next(vehicle.iter("route"))
    first_entry_s, last_exit_s = dict[str, float](), dict[str, float]()
    now_s = float(vehicle.attrib["depart"])
    for edge, left in zip(route.attrib["edges"].split(), route.get("exitTimes", "").split(), strict=False):
        if signal := signal_of.get(edge):
            first_entry_s.setdefault(signal, now_s)
        if (now_s := float(left)) < 0:  # it is still there
            break
        if signal:
            last_exit_s[signal] = now_s
    return [last_exit_s.get(signal, end_s) - entry_s for signal, entry_s in first_entry_s.items()]
