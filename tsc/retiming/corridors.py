"""Find the chains of signals that most traffic drives through."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from tsc.retiming.flows import Flows, Platoon
from tsc.signals.layout import Layout

_MOST_CORRIDORS = 6
_LEAST_SHARE = 0.15  # of the busiest platoon


@dataclass(frozen=True)
class Corridor:
    outbound: tuple[Platoon, ...]  # from each signal to the next
    inbound: tuple[Platoon | None, ...]  # the same pairs, driven the other way
    signals: tuple[int, ...]


def find_corridors(layout: Layout, flows: Flows, free: Collection[int] = ()) -> list[Corridor]:
    """The busiest first. No stretch between two signals is in two of them, and none has a signal that runs `free`."""
    signal_of = layout.movement_signal.tolist()
    in_step = (one for one in flows.platoons if signal_of[one.source] not in free and signal_of[one.target] not in free)
    busiest_first = sorted(in_step, key=lambda platoon: -platoon.veh_h)
    unused = [platoon for platoon in busiest_first if platoon.veh_h >= _LEAST_SHARE * busiest_first[0].veh_h]

    def ends(platoon: Platoon) -> tuple[int, int]:
        return signal_of[platoon.source], signal_of[platoon.target]

    def signals_of(chain: Sequence[Platoon]) -> tuple[int, ...]:
        return signal_of[chain[0].source], *(signal_of[platoon.target] for platoon in chain)

    def extension(chain: Sequence[Platoon], joining: Iterable[Platoon]) -> Platoon | None:
        """The busiest that brings a new signal."""
        return next((platoon for platoon in joining if not set(ends(platoon)) <= set(signals_of(chain))), None)

    corridors: list[Corridor] = []
    while unused and len(corridors) < _MOST_CORRIDORS:
        chain = [unused[0]]
        while platoon := extension(chain, (other for other in unused if other.source == chain[-1].target)):
            chain.append(platoon)
        while platoon := extension(chain, (other for other in unused if other.target == chain[0].source)):
            chain.insert(0, platoon)
        back = (next((other for other in busiest_first if ends(other) == ends(way)[::-1]), None) for way in chain)
        corridors.append(Corridor(tuple(chain), tuple(back), signals_of(chain)))
        covered = [set(ends(way)) for way in chain]
        unused = [other for other in unused if set(ends(other)) not in covered]
    return corridors
