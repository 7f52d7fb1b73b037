"""How near capacity a signal runs, and the green times that load its lanes most evenly."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.roads import Link, Movement, Road

_TURNING = 1.15  # a turning vehicle takes this many headways
_FILTERING = 2.2  # and one that must find a gap in oncoming traffic, this many


def headway_s(road: Road, traffic: TrafficOptions) -> float:
    """The time between vehicles that leave a queue."""
    spacing_m = traffic.car_length_m + traffic.standing_gap_m
    car_s = traffic.time_gap_s + 0.8 / traffic.acceleration + spacing_m / min(road.speed, 11)
    return car_s * (1 + traffic.truck_share)


def service_rates(
    roads: Mapping[str, Road],
    links: list[Link],
    stages: list[str],
    volumes: Mapping[Movement, float],
    traffic: TrafficOptions,
) -> NDArray[np.float64]:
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
                    need += load * (_FILTERING - 1) + max(oncoming) * min(0.8, 2.5 * load / own)
            rates[row, column] = 1 / need
    return rates[rates.any(axis=1)]


def share_green(rates: NDArray[np.float64], shortest_s: list[int], green_s: int) -> list[int]:
    """Green times that add up to `green_s`. Each second goes to the stage that best serves the worst lane."""
    greens = np.array(shortest_s)
    for second in range(green_s - sum(shortest_s)):
        if not len(rates):
            greens[second % len(greens)] += 1
            continue
        served = rates @ greens
        relief = rates / served[:, None]
        greens[np.argmax(((served.min() / served) ** 8) @ relief)] += 1
    return [int(green) for green in greens]


def saturation(rates: NDArray[np.float64], greens_s: list[int], cycle_s: int) -> float:
    """Demand over capacity on the worst lane."""
    return float(cycle_s / (rates @ greens_s).min()) if len(rates) else 0.0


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
    lanes: dict[tuple[str, int], dict[Link, float]] = defaultdict(dict)
    for _ in range(4):
        for movement, choices in movements.items():
            load = volumes[movement] * headway_s(roads[movement[0]], traffic) / 3600
            load *= 1 if choices[0].turn == "s" else _TURNING
            pulls = {}
            for link in choices:
                lane = lanes[movement[0], link.lane]
                pulls[link] = lane[link] / sum(lane.values()) if link in lane else 1
            for link, pull in pulls.items():
                lanes[movement[0], link.lane][link] = load * pull / sum(pulls.values())
    return list(lanes.values())
