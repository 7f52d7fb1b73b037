"""Find the turn bays: lanes at a stop line that begin beside another lane of their road."""

import math
from itertools import pairwise

from tsc.sumo.network import Network
from tsc.sumo.study_area import StudyArea, approach_road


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
    longest_m: dict[int, float] = {}
    for approach, length_m in zip(layout.lane_approach.tolist(), lengths_m, strict=True):
        longest_m[approach] = max(longest_m.get(approach, 0.0), length_m)
    # Lanes of one road differ by a few metres where it bends.
    return {
        at: length_m
        for at, length_m in enumerate(lengths_m)
        if length_m < min(0.95 * (road_m := longest_m[int(layout.lane_approach[at])]), road_m - 5)
    }


def _continuation(network: Network, feeder: str, edge: str, through: set[str]) -> str | None:
    """Of the lanes of `edge` that a lane fans out into, the one for through traffic, or else the one in line."""
    end = network.lanes[feeder].shape[-1]
    onward = (network.lanes[way.target] for way in network.leaving[feeder] if network.lanes[way.target].edge == edge)
    best = min(onward, key=lambda lane: (lane.id not in through, math.dist(end, lane.shape[0])), default=None)
    return best.id if best else None
