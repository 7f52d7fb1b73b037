"""The parts of a route file. Flows are random, so each SUMO seed draws new traffic."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tsc.scenarios.crosswalks import Crosswalk
from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.roads import RoadMap, Route
from tsc.scenarios.sumo_files import element


class FlowPeriod(NamedTuple):
    begin_s: int
    end_s: int
    factor: float  # turns a volume into vehicles an hour


def poisson(per_hour: float) -> str:
    """SUMO's `period` for arrivals at random."""
    return f"exp({max(per_hour / 3600, 1e-7):.7f})"


def vehicle_mix(traffic: TrafficOptions, sigma: float | None = None) -> Element:
    """The vehicle type `mix`: cars, with a share of trucks. `sigma` replaces SUMO's driver imperfection."""
    car = {"probability": 1 - traffic.truck_share, "length": traffic.car_length_m, "accel": traffic.acceleration}
    # Trucks keep the class of cars, so that every route is open to both.
    truck = {"probability": traffic.truck_share, "length": 9, "accel": 1.3, "guiShape": "truck"}
    types = [
        element("vType", [], id=name, **own, minGap=traffic.standing_gap_m, tau=traffic.time_gap_s, sigma=sigma)
        for name, own in (("car", car), ("truck", truck))
    ]
    return element("vTypeDistribution", types, id="mix")


def random_flows(
    road_map: RoadMap, name: str, volumes: Mapping[Route, float], periods: list[FlowPeriod], from_rest: bool = False
) -> Iterator[Element]:
    """The routes that start on one road, and a flow over them for each period."""
    start = road_map.roads[next(iter(volumes))[0]]
    for parks in (False, True):
        shares = {route: volume for route, volume in volumes.items() if bool(road_map.roads[route[-1]].onward) == parks}
        if not shares:
            continue
        group, total = f"{name}_parking" if parks else name, sum(shares.values())
        routes = [
            element("route", edges=" ".join(route), probability=f"{volume / total:.3g}")
            for route, volume in shares.items()
        ]
        yield element("routeDistribution", routes, id=group)
        # Inside the network, trips start and end in mid-block, clear of the junctions.
        trip = {
            "departLane": "best",
            "departPos": int(start.length_m / 3) if start.feeders else None,
            "departSpeed": 0 if from_rest else "max",
            "arrivalPos": "center" if parks else None,
        }
        for number, period in enumerate(periods):
            times = {"begin": period.begin_s, "end": period.end_s, "period": poisson(total * period.factor)}
            yield element("flow", [], id=f"{group}_{number}", type="mix", route=group, **times, **trip)


def walks(crosswalk: Crosswalk, name: str, per_hour: float, span_s: tuple[int, int]) -> Iterator[Element]:
    """Pedestrians who come at random, cross and leave, half of them each way."""
    for way, (start, end) in enumerate((crosswalk.ends, crosswalk.ends[::-1])):
        walk = element("walk", from_=start.edge, to=end.edge, arrivalPos=end.position_m)
        times = {"begin": span_s[0], "end": span_s[1], "period": poisson(per_hour / 2)}
        yield element("personFlow", [walk], id=f"{name}_{way}", departPos=start.position_m, **times)
