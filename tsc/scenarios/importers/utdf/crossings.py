"""Where pedestrians cross, in which phases, and how many. The file gives no crosswalks, so they are inferred."""

from collections.abc import Iterator
from typing import NamedTuple

from tsc.scenarios.importers.utdf.streets import StreetLink, StreetMap

_LEGS = {"NB": "S", "SB": "N", "EB": "W", "WB": "E", "NE": "SW", "SW": "NE", "NW": "SE", "SE": "NW"}  # by approach


class UsedCrossing(NamedTuple):
    node: str
    arm: str  # the neighbour that the crossed street leads to
    leg: str  # its compass point
    name: str  # as a timing file has it
    phases: tuple[int, ...]
    pedestrians_h: float


def find_crossings(streets: StreetMap) -> list[UsedCrossing]:
    """Those that somebody uses."""
    found: list[UsedCrossing] = []
    for node in streets.inner:
        if node in streets.signal_of:
            found += _at_signal(streets, node)
        elif any(group.pedestrians_h for group in streets.groups_at(node)):
            streets.note("Pedestrians are left out at junctions without a signal", node)
    return found


def _at_signal(streets: StreetMap, node: str) -> Iterator[UsedCrossing]:
    lanes, timing = streets.file.records("Lanes", node), streets.file.records("Phases", streets.signal_of[node])
    arms = dict.fromkeys([link.start for link in streets.arriving[node]])
    arms |= dict.fromkeys(group.to_node for group in streets.groups_at(node))
    exclusive = tuple(phase for at in "1234" if (phase := lanes.whole(f"Phase{at}", "PED", 0, 32, 0)))
    phases_of = {arm: exclusive or _parallel_phases(streets, node, arm) for arm in arms}
    links = streets.file.records("Links", node)
    columns = {links.node_in("Up ID", column): column for column in links.columns("Up ID")}
    for arm, phases in phases_of.items():
        # Peds counts those who cross the street that a turn enters, whether or not that turn has a lane.
        turns = [column for column in lanes.columns("Peds") if lanes.node_in("Dest Node", column) == arm]
        counted_h = max((lanes.number("Peds", column, 0, 10_000) for column in turns), default=0)
        calls_h = [
            timing.number("PedCalls", f"D{phase}", 0, 10_000, 0) / sum(phase in other for other in phases_of.values())
            for phase in phases
        ]
        if phases and (pedestrians_h := counted_h or max(calls_h)):
            leg = _LEGS.get(columns.get(arm, ""), arm)
            yield UsedCrossing(node, arm, leg, streets.name_at(node, leg), phases, pedestrians_h)
        elif counted_h:
            streets.note("No phase has a walk time for the pedestrians here, who are left out", f"{node} toward {arm}")


def _parallel_phases(streets: StreetMap, node: str, arm: str) -> tuple[int, ...]:
    """A phase with a walk time, in which no traffic leaves the arm and only turns that yield enter it."""
    timing = streets.file.records("Phases", streets.signal_of[node])
    barred: set[int] = set()
    # The first two digits of BRP are the barrier and the ring.
    places = {column: timing.text("BRP", column)[:2] for column in timing.columns("MaxGreen")}

    def may_meet(phase: int, other: int) -> bool:
        own, others = places.get(f"D{phase}", ""), places.get(f"D{other}", "")
        return phase == other or (own[:1] == others[:1] and own != others)

    beside: list[StreetLink] = []
    for link in streets.arriving[node]:
        for group in link.groups:
            if link.start == arm or (group.to_node == arm and group.turn == "T"):
                barred.update(group.protected + group.permitted)
            elif group.to_node == arm:
                barred.update(group.protected * ("R" not in group.turn))
                beside.insert(0 if "R" in group.turn else len(beside), link)
    return tuple(
        phase
        for link in beside + streets.arriving[node]
        for group in sorted(link.groups, key=lambda group: group.turn != "T")
        for phase in group.protected + group.permitted
        if timing.number("Walk", f"D{phase}", 0, 300, 0) and not any(may_meet(phase, other) for other in barred)
    )[:1]
