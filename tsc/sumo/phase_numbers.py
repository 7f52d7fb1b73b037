"""Number a signal's groups of lights as the phases of a cabinet, for its event log."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count

from tsc.signals.program import RANK, YIELDING, is_green
from tsc.signals.rings import RingPhase
from tsc.sumo.movement_names import movement_names
from tsc.sumo.plan_programs import LINK_PHASES
from tsc.sumo.study_area import StudyArea

# NEMA's usual numbers, with the main street running east and west.
_USUAL = {"WBL": 1, "EBT": 2, "NBL": 3, "SBT": 4, "EBL": 5, "WBT": 6, "SBL": 7, "NBT": 8}
_BESIDE = {"N": "WB", "S": "EB", "E": "NB", "W": "SB"}  # the traffic that runs beside the crossing of each leg


@dataclass
class NumberedPhase:
    """It is green while `link` shows `rank` or better. So a turn's own phase is not green while the turn yields."""

    link: int
    rank: int
    ring_phase: RingPhase | None = None
    number: int = 0
    movements: list[int] = field(default_factory=list)  # of the layout
    crossing_links: list[int] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # of its movements, such as NBL

    def is_green(self, state: str) -> bool:
        return RANK[state[self.link]] >= self.rank


def numbered_phases(area: StudyArea, index: int) -> list[NumberedPhase]:
    """A ring-and-barrier plan's own phases. Of any other, the movements of an approach that are green together."""
    layout, signal = area.layout, area.layout.signals[index]
    named, best = movement_names(area.network, signal.id), layout.rank.max(axis=1)
    served = [at for at in range(len(layout.movements))[layout.movements_of(index)] if best[at] >= YIELDING]
    crossings = [at for at in served if layout.movements[at].turn == "w"]
    roads = sorted((at for at in served if at not in crossings), key=lambda at: layout.movements[at].turn != "s")
    link_of = {at: layout.movements[at].link for at in served}
    rings = signal.stages.rings.phases if signal.stages.rings else []
    given = area.programs[signal.id].logic.find(f"param[@key='{LINK_PHASES}']")
    planned = dict(enumerate(given.get("value", "").split())) if given is not None else {}

    groups: dict[object, list[int]] = defaultdict(list)
    for at in roads:
        if rings:
            groups[max(rings, key=lambda phase: RANK[phase.state[link_of[at]]])].append(at)
        elif link_of[at] in planned:
            groups[planned[link_of[at]]].append(at)
        else:
            groups[layout.lane_approach[layout.movement_lane[at]], *(layout.rank[at] == best[at])].append(at)
    phases = []
    for key, own in groups.items():
        # A movement that several phases serve, as an overlap does, cannot tell which of them is green.
        states = [phase.state for phase in rings] or signal.greens
        first = min(own, key=lambda at: sum(RANK[state[link_of[at]]] == best[at] for state in states))
        names = list(dict.fromkeys(named[area.connections[at]] for at in own))
        ring_phase = key if isinstance(key, RingPhase) else None
        name = ring_phase.name if ring_phase else key if isinstance(key, str) else ""
        number = int(name) if name.isdecimal() else 0
        phases.append(NumberedPhase(link_of[first], int(best[first]), ring_phase, number, own, names=names))

    for at in crossings:
        name, walks = named[area.connections[at]], [green for green in signal.greens if is_green(green[link_of[at]])]
        beside = _BESIDE.get(name.rpartition(":")[2], "none")
        together = [phase for phase in phases if all(map(phase.is_green, walks))]
        if not together:
            phases.append(NumberedPhase(link_of[at], YIELDING))
        phase = max(together or phases[-1:], key=lambda phase: any(beside in own for own in phase.names))
        phase.crossing_links.append(link_of[at])
        if not phase.movements:
            phase.names.append(f"{name} crossing")

    taken: set[int] = set()
    spare = (number for number in count(len(_USUAL) + 1) if number not in taken)
    for phase in phases:
        wanted = phase.number if rings or planned else next(filter(None, map(_USUAL.get, phase.names)), 0)
        phase.number = wanted * (wanted not in taken)
        taken.add(phase.number)
    for phase in phases:
        phase.number = phase.number or next(spare)
    return sorted(phases, key=lambda phase: phase.number)
