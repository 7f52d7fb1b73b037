"""Find the chains of signals that most traffic drives through."""

from collections.abc import Sequence
from dataclasses import dataclass

from tsc.retiming.flows import Flows, Stream
from tsc.signals.layout import Layout

_MOST_CORRIDORS = 6
_LEAST_SHARE = 0.15  # of the busiest stream


@dataclass(frozen=True)
class Corridor:
    outbound: tuple[Stream, ...]  # from each signal to the next
    inbound: tuple[Stream | None, ...]  # the same pairs, driven the other way
    signals: tuple[int, ...]


def find_corridors(layout: Layout, flows: Flows) -> list[Corridor]:
    """The busiest first. No stretch between two signals is in two of them."""
    signal_of = layout.movement_signal.tolist()
    busiest_first = sorted(flows.streams, key=lambda stream: -stream.veh_h)
    unused = [stream for stream in busiest_first if stream.veh_h >= _LEAST_SHARE * busiest_first[0].veh_h]

    def ends(stream: Stream) -> tuple[int, int]:
        return signal_of[stream.source], signal_of[stream.target]

    def signals_of(chain: Sequence[Stream]) -> tuple[int, ...]:
        return signal_of[chain[0].source], *(signal_of[stream.target] for stream in chain)

    def onward(chain: Sequence[Stream]) -> Stream | None:
        joining = (stream for stream in unused if stream.source == chain[-1].target)
        return next((stream for stream in joining if ends(stream)[1] not in signals_of(chain)), None)

    def earlier(chain: Sequence[Stream]) -> Stream | None:
        joining = (stream for stream in unused if stream.target == chain[0].source)
        return next((stream for stream in joining if ends(stream)[0] not in signals_of(chain)), None)

    corridors: list[Corridor] = []
    while unused and len(corridors) < _MOST_CORRIDORS:
        chain = [unused[0]]
        while stream := onward(chain):
            chain.append(stream)
        while stream := earlier(chain):
            chain.insert(0, stream)
        back = (next((other for other in busiest_first if ends(other) == ends(way)[::-1]), None) for way in chain)
        corridors.append(Corridor(tuple(chain), tuple(back), signals_of(chain)))
        covered = [set(ends(way)) for way in chain]
        unused = [other for other in unused if set(ends(other)) not in covered]
    return corridors
