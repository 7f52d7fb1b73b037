"""Find the turn bays: lanes for turning cars that begin beside another lane of their road."""

import math
from itertools import pairwise

import numpy as np

from tsc.core.arrays import max_by
from tsc.sumo.network import Network
from tsc.sumo.study_area import StudyArea, approach_road

_BEND_M = 5.0  # the lanes of one road differ by this much where it bends


def bay_lengths_m(area: StudyArea) -> dict[int, float]:
    """By the layout's lane: the metres from the stop line back to where the bay begins."""
    network, layout = area.network, area.layout
    roads = [
        [(road, before_m) for road, before_m in approach_road(network, lane.id) if not road.startswith(":")]
        for lane in layout.lanes
    ]
    through = {road for way in layout.movements if way.turn == "s" for road, _ in roads[way.lane]}
    lengths_m = []
    for lane, own in zip(layout.lanes, roads, strict=True):
        starts_m = (
            before_m + network.lanes[road].length_m
            for (road, before_m), (feeder, _) in pairwise(own)
            if _continuation(network, feeder, network.lanes[road].edge, through) != road
        )
        lengths_m.append(next(starts_m, lane.storage_m))
    for_cars = [at for at, lane in enumerate(layout.lanes) if network.lanes[lane.id].takes_cars]
    approaches = layout.lane_approach
    roads_m = max_by(approaches[for_cars], np.array(lengths_m)[for_cars], len(approaches))[approaches]
    return {
        at: lengths_m[at]
        for at in for_cars
        if layout.lanes[at].id not in through and lengths_m[at] < min(0.95 * roads_m[at], roads_m[at] - _BEND_M)
    }


def _continuation(network: Network, feeder: str, edge: str, through: set[str]) -> str | None:
    """Of the lanes of `edge` that a lane fans out into, the one for through traffic, or else the one in line."""
    end = network.lanes[feeder].shape[-1]
    onward = (network.lanes[way.target] for way in network.leaving[feeder] if network.lanes[way.target].edge == edge)
    best = min(onward, key=lambda lane: (lane.id not in through, math.dist(end, lane.shape[0])), default=None)
    return best.id if best else None
