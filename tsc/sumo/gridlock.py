"""Tell a gridlock from a long red or a jam, by following who waits for whom.

Vehicles that have stood for minutes are locked if they wait for each other in a ring, or if the first of them has
a green light and no moving traffic to yield to.
"""

from dataclasses import dataclass
from typing import Any

from tsc.core.wording import some
from tsc.signals.program import is_green
from tsc.signals.traffic import HALTING_M_S

STANDSTILL_S = 300.0  # SUMO's own idea of stuck
_STARVED_S = 3600.0  # no red lasts this long, unless it lasts for ever
_CHECK_S = 22.0  # shares no rhythm with usual cycles, so that some check meets a green
_NEAR_M = 200.0
_LEADER_M = 80.0  # across a large junction, which a vehicle does not enter when the road beyond is full
_PLACES_NAMED = 5
_TRIGGERED_STOP = 4 | 8  # SUMO's flags of a stop that ends when a person or a container comes


@dataclass(frozen=True)
class Gridlock:
    since_s: float
    where: str


class GridlockWatch:
    def __init__(self, api: Any, begin_s: float) -> None:
        self._api = api
        self.next_check_s = begin_s + STANDSTILL_S
        self._blocked: set[str] = set()  # first in line, and could not go the last time that its light let it
        self._locked: dict[str, tuple[float, str]] = {}  # vehicle -> since when, and where
        self.nothing_moves = False

    def check(self, now_s: float, at_end: bool = False) -> None:
        if now_s < self.next_check_s and not at_end:
            return
        self.next_check_s = now_s + _CHECK_S
        ids = self._api.vehicle.getIDList()
        waits_s = list(map(self._api.vehicle.getWaitingTime, ids))
        stuck = {name: wait_s for name, wait_s in zip(ids, waits_s, strict=True) if wait_s >= STANDSTILL_S}
        waits_for = {name: self._leader(name) for name in stuck}
        self._blocked = {name for name, leader in waits_for.items() if not leader and self._is_blocked(name)}
        self._locked = {name: (now_s - stuck[name], self._place(name)) for name in self._blocked | _rings(waits_for)}
        if stuck:  # a vehicle that waits at a stop for a rider may never move
            waits_s = [wait_s for name, wait_s in zip(ids, waits_s, strict=True) if not self._awaits_rider(name)]
        waits_s = waits_s or list(map(self._api.person.getWaitingTime, self._api.person.getIDList()))
        self.nothing_moves = min(waits_s, default=0) >= (STANDSTILL_S if self._locked else _STARVED_S)

    def _awaits_rider(self, name: str) -> bool:
        return bool(self._api.vehicle.getStopState(name) & _TRIGGERED_STOP)

    def _next_light(self, name: str) -> tuple[str, float, str]:
        signal, _, distance_m, letter = next(iter(self._api.vehicle.getNextTLS(name)), ("", 0, _NEAR_M, "G"))
        return signal, distance_m, letter

    def _leader(self, name: str) -> str | None:
        """The standing vehicle ahead, if there is one."""
        leader, gap_m = self._api.vehicle.getLeader(name, _LEADER_M) or ("", 0.0)
        stands = leader and gap_m <= _LEADER_M and self._api.vehicle.getSpeed(leader) < HALTING_M_S
        return leader if stands else None

    def _is_blocked(self, name: str) -> bool:
        _, distance_m, letter = self._next_light(name)
        if distance_m < _LEADER_M and not is_green(letter) and letter != "s":
            return name in self._blocked
        lane = self._api.vehicle.getLaneID(name)
        links = self._api.lane.getLinks(lane) if lane else ()  # a parked or teleporting vehicle is on none
        return not any(foe_comes and not has_priority for _, has_priority, _, foe_comes, *_ in links)

    def _place(self, name: str) -> str:
        signal, distance_m, _ = self._next_light(name)
        return f"signal {signal}" if distance_m < _NEAR_M else f"edge {self._api.vehicle.getRoadID(name)}"

    @property
    def gridlock(self) -> Gridlock | None:
        """The lock that stands at the last check. One that has cleared was a jam."""
        if not self._locked:
            return None
        found = sorted(self._locked.values())
        return Gridlock(found[0][0], some(dict.fromkeys(place for _, place in found), _PLACES_NAMED))


def _rings(waits_for: dict[str, str | None]) -> set[str]:
    """Those who, through others, wait for themselves."""
    walk_of: dict[str, str] = {}
    in_rings: set[str] = set()
    for start in waits_for:
        name: str | None = start
        way = []
        while name in waits_for and name not in walk_of:
            walk_of[name] = start
            way.append(name)
            name = waits_for[name]
        if name and walk_of.get(name) == start and way:
            in_rings.update(way[way.index(name) :])
    return in_rings
