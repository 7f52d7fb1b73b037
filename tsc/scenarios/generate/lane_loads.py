"""The load that given volumes put on roads and lanes, in the terms of `tsc.signals.capacity`."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from tsc.core.arrays import Floats
from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.roads import Link, Movement, Road
from tsc.signals.capacity import saturation_headway_s

_TURNING = 1.15  # a turning vehicle takes this many headways
_PERMISSIVE = 2.2  # and one that must find a gap in oncoming traffic, this many


def headway_s(road: Road, traffic: TrafficOptions) -> float:
    spacing_m = traffic.car_length_m + traffic.standing_gap_m
    car_s = saturation_headway_s(spacing_m, traffic.time_gap_s, traffic.acceleration, road.speed)
    return car_s * (1 + traffic.truck_share)


def service_rates(
    roads: Mapping[str, Road],
    links: list[Link],
    stages: list[str],
    volumes: Mapping[Movement, float],
    traffic: TrafficOptions,
) -> Floats:
    """[lane, stage]: the seconds of a lane's arrivals that one second of a stage clears."""
    lanes = _lane_loads(roads, links, volumes, traffic)
    lane_load = {link: sum(loads.values()) for loads in lanes for link in loads}
    rates = np.zeros((len(lanes), len(stages)))
    for row, loads in enumerate(lanes):
        for column, stage in enumerate(stages):
            if any(stage[link.index] not in "Gg" for link in loads):
                continue  # one vehicle at red blocks a shared lane
            need = own = sum(loads.values())
            for link, load in loads.items():
                oncoming = [lane_load.get(foe, 0) for foe in link.foes if stage[foe.index] == "G"]
                if stage[link.index] == "g" and any(oncoming):
                    # The oncoming queue goes first, and holds the lane up if a turner is near its head.
                    need += load * (_PERMISSIVE - 1) + max(oncoming) * min(0.8, 2.5 * load / own)
            rates[row, column] = 1 / need
    return rates[rates.any(axis=1)]


def road_saturation(roads: Mapping[str, Road], volumes: Mapping[Movement, float], traffic: TrafficOptions) -> float:
    """Demand over capacity on the fullest road, had it no signals."""
    loads: dict[str, float] = defaultdict(float)
    for (road, _), volume in volumes.items():
        loads[road] += volume * headway_s(roads[road], traffic) / 3600 / roads[road].lanes
    return max(loads.values())


def _lane_loads(
    roads: Mapping[str, Road], links: list[Link], volumes: Mapping[Movement, float], traffic: TrafficOptions
) -> list[dict[Link, float]]:
    """For each used lane, the share of the hour that each link needs. Drivers pick the emptier lane."""
    movements: dict[Movement, list[Link]] = defaultdict(list)
    for link in links:
        if volumes.get(link.movement):
            movements[link.movement].append(link)
    lanes: dict[str, dict[Link, float]] = defaultdict(dict)
    for _ in range(4):
        for movement, choices in movements.items():
            load = volumes[movement] * headway_s(roads[movement[0]], traffic) / 3600
            load *= 1 if choices[0].turn == "s" else _TURNING
            pulls = {}
            for link in choices:
                lane = lanes[link.lane]
                pulls[link] = lane[link] / sum(lane.values()) if link in lane else 1
            for link, pull in pulls.items():
                lanes[link.lane][link] = load * pull / sum(pulls.values())
    return list(lanes.values())
