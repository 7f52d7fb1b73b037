"""Find the chains of signals that most traffic drives through."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from tsc.retiming.flows import Flows, Platoon
from tsc.sumo.network import Point
from tsc.sumo.study_area import StudyArea

_MOST_CORRIDORS = 6
_LEAST_SHARE = 0.15  # of the busiest platoon


@dataclass(frozen=True)
class Corridor:
    outbound: tuple[Platoon, ...]  # from each signal to the next
    inbound: tuple[Platoon | None, ...]  # the same pairs, driven the other way
    signals: tuple[int, ...]  # one comes again for each further junction that it runs
    names: tuple[str, ...]  # of the signal, or of that junction
    stop_lines: tuple[Point, ...]


def find_corridors(area: StudyArea, flows: Flows, free: Collection[int] = ()) -> list[Corridor]:
    """The busiest first. No stretch between two signals is in two of them, and none has a signal that runs `free`."""
    layout, network = area.layout, area.network
    signal_of, lanes = layout.movement_signal.tolist(), [network.lanes[way.source] for way in area.connections]
    spread_out = {signal_of[one.source] for one in flows.inner}
    place_of = [
        network.edges[lane.edge].end
        if signal in spread_out and lane.function == "normal"
        else layout.signals[signal].id
        for signal, lane in zip(signal_of, lanes, strict=True)
    ]
    apart = (one for one in flows.platoons + flows.inner if place_of[one.source] != place_of[one.target])
    in_step = (one for one in apart if signal_of[one.source] not in free and signal_of[one.target] not in free)
    busiest_first = sorted(in_step, key=lambda platoon: -platoon.veh_h)
    unused = [platoon for platoon in busiest_first if platoon.veh_h >= _LEAST_SHARE * busiest_first[0].veh_h]

    def ends(platoon: Platoon) -> tuple[str, str]:
        return place_of[platoon.source], place_of[platoon.target]

    def along[T](chain: Sequence[Platoon], by_movement: Sequence[T]) -> tuple[T, ...]:
        return by_movement[chain[0].source], *(by_movement[platoon.target] for platoon in chain)

    def extension(chain: Sequence[Platoon], joining: Iterable[Platoon]) -> Platoon | None:
        """The busiest that brings a new place."""
        return next((platoon for platoon in joining if not set(ends(platoon)) <= set(along(chain, place_of))), None)

    corridors: list[Corridor] = []
    while unused and len(corridors) < _MOST_CORRIDORS:
        chain = [unused[0]]
        while platoon := extension(chain, (other for other in unused if other.source == chain[-1].target)):
            chain.append(platoon)
        while platoon := extension(chain, (other for other in unused if other.target == chain[0].source)):
            chain.insert(0, platoon)
        back = (next((other for other in busiest_first if ends(other) == ends(way)[::-1]), None) for way in chain)
        stop_lines = tuple(lane.shape[-1] for lane in along(chain, lanes))
        corridors.append(
            Corridor(tuple(chain), tuple(back), along(chain, signal_of), along(chain, place_of), stop_lines)
        )
        covered = [set(ends(way)) for way in chain]
        unused = [other for other in unused if set(ends(other)) not in covered]
    return corridors
