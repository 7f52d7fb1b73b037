"""Split a network's signals into connected regions."""

import numpy as np

from tsc.core.arrays import Flags, Ints
from tsc.rl.neighbours import padded
from tsc.signals.layout import NO_SIGNAL, Layout


def grow_regions(neighbours: tuple[tuple[int, ...], ...], size: int) -> Ints:
    """[S]: each signal's region, numbered from 0. Regions are compact, so a square grid falls into squares.

    Each grows from the edge of what is left, by the signal with most roads into it. A signal that is left over joins
    its smallest neighbouring region.
    """
    regions: list[list[int]] = []
    region_of, free = np.zeros(len(neighbours), dtype=int), set(range(len(neighbours)))
    while free:
        members: list[int] = []
        roads = {min(free, key=lambda signal: (len(free.intersection(neighbours[signal])), signal)): 0}
        while roads and len(members) < size:
            members.append(joining := max(roads, key=roads.__getitem__))  # in a tie, the one that was reached first
            del roads[joining]
            free.remove(joining)
            roads |= {other: roads.get(other, 0) + 1 for other in neighbours[joining] if other in free}
        if len(members) == 1 < size and (beside := region_of[list(neighbours[joining])].tolist()):
            region_of[joining] = min(beside, key=lambda region: len(regions[region]))
            regions[region_of[joining]].append(joining)
        else:
            region_of[members] = len(regions)
            regions.append(members)
    return region_of


class Regions:
    """Shapes use R regions. Tables are as in `neighbours`."""

    def __init__(self, layout: Layout, size: int) -> None:
        self.of_signal = region = grow_regions(layout.neighbours, size)  # [S]
        self.count = int(region.max(initial=-1)) + 1
        # [S, K]: each signal's neighbours in its own region
        self.inner = padded(
            [[other for other in others if region[other] == region[at]] for at, others in enumerate(layout.neighbours)]
        )
        beside: list[set[int]] = [set() for _ in range(self.count)]
        for at, others in enumerate(layout.neighbours):
            beside[region[at]] |= set(region[list(others)].tolist()) - {region[at]}
        self.adjacent = padded([sorted(others) for others in beside])  # [R, K]

        self.of_lane: Ints = region[layout.lane_signal]  # [L]
        is_inner = (layout.lane_fed_by != NO_SIGNAL) & (region[layout.lane_fed_by] == self.of_lane)
        self.is_entry: Flags = ~is_inner  # [L]: the lanes by which traffic enters a region
        # [R, most entries]: those lanes
        lanes = np.flatnonzero(self.is_entry)
        self.entries = padded([lanes[self.of_lane[lanes] == at].tolist() for at in range(self.count)])
