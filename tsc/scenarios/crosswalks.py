"""Where pedestrians can cross a street, and the pavements at each end."""

from collections.abc import Iterator
from typing import NamedTuple

from tsc.sumo.network import Network, RoadLane

_FOOTWAY_M = 15  # pedestrians come and go this far from their crossing


class Footway(NamedTuple):
    """A place on the pavement of an edge."""

    edge: str
    position_m: float


class Crosswalk(NamedTuple):
    """A way over a street from one pavement to the other, by one crossing or by several with islands between."""

    junction: str
    crossings: tuple[str, ...]
    roads: tuple[str, ...]  # those that it spans
    ends: tuple[Footway, Footway]


def find_crosswalks(network: Network) -> Iterator[Crosswalk]:
    def beside(lane: str) -> list[str]:
        return [way.source for way in network.entering.get(lane, ())] + [
            way.target for way in network.leaving.get(lane, ())
        ]

    done: set[str] = set()
    for name, edge in network.edges.items():
        if not edge.crosses or name in done:
            continue
        crossings, corners = [edge.lanes[0].id], []
        for corner in beside(crossings[0]):
            # An island has no pavement, only the next crossing.
            while len(onward := [lane for lane in beside(corner) if lane not in crossings]) == 1:
                if network.lanes[onward[0]].function != "crossing":
                    break
                crossings.append(onward[0])
                corner = next((lane for lane in beside(onward[0]) if lane != corner), corner)
            corners.append([network.lanes[lane] for lane in onward if network.lanes[lane].function == "normal"])
        names = tuple(network.lanes[lane].edge for lane in crossings)
        done.update(names)
        spanned = tuple(road for crossing in names for road in network.edges[crossing].crosses.split())
        if len(corners) == 2 and all(corners):
            junction, order = name[1:].rpartition("_")[0], {road: at for at, road in enumerate(spanned)}

            def rank(lane: RoadLane, order: dict[str, int] = order) -> int:
                return order.get(lane.edge, len(order))

            one, other = sorted((min(lanes, key=rank) for lanes in corners), key=rank)
            if one.edge != other.edge:
                ends = _footway(network, one, junction), _footway(network, other, junction)
                yield Crosswalk(junction, names, spanned, ends)


def _footway(network: Network, lane: RoadLane, junction: str) -> Footway:
    """The place on a pavement that lies a few steps from the junction."""
    away_m = min(_FOOTWAY_M, lane.length_m / 2)
    return Footway(lane.edge, round(lane.length_m - away_m if network.edges[lane.edge].end == junction else away_m, 2))
