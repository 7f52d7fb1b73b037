"""Signal programs as SUMO's files hold them, and which of them runs."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any
from xml.etree.ElementTree import Element

from tsc.signals.program import RANK, Phase, is_green, ring_cycle
from tsc.signals.rings import Coordination, RingPhase, RingPlan
from tsc.sumo.xml import seconds

OFF = "off"


@dataclass(frozen=True)
class Program:
    signal: str
    name: str
    kind: str  # static, actuated, delay_based, NEMA, off, ...
    phases: tuple[Phase, ...]
    starts_s: float = 0.0  # if the signal is switched off until then
    offset: str = "0"  # a time, or "begin"
    by_time_of_day: bool = False  # a table switches the signal between programs
    logic: Element = field(default=Element("tlLogic"), compare=False, repr=False)  # as its file has it
    rings: RingPlan | None = None


def read_program(logic: Element) -> Program:
    kind, name = logic.get("type", "static"), logic.get("programID", "")
    rings = _read_rings(logic) if kind == "NEMA" else None
    phases = tuple(ring_cycle(rings) if rings else _phases_in_order(logic.findall("phase")))
    kind = OFF if name == OFF else kind
    return Program(logic.attrib["id"], name, kind, phases, offset=logic.get("offset", "0"), logic=logic, rings=rings)


def _read_phase(phase: Element) -> Phase:
    state = phase.attrib["state"]
    if not set(state) <= RANK.keys():
        raise ValueError(f"state '{state}'")
    least, most = (seconds(phase.get(name, "0")) for name in ("minDur", "maxDur"))
    return Phase(state, seconds(phase.attrib["duration"]), least if least > 0 else None, most if most > 0 else None)


def _phases_in_order(listed: list[Element]) -> list[Phase]:
    """`next` lets a program jump and branch. Its cycle is then a tour, along those jumps, of every green."""
    phases = [_read_phase(phase) for phase in listed]
    if not any(phase.get("next") for phase in listed):
        return phases
    following = [
        list(map(int, phase.get("next", "").split())) or [(at + 1) % len(listed)] for at, phase in enumerate(listed)
    ]
    if not all(0 <= to < len(phases) for targets in following for to in targets):
        raise ValueError("next")

    def shortest_path(start: int, goals: set[int]) -> list[int]:
        ways, seen = deque([to] for to in following[start]), set()
        while ways and (way := ways.popleft())[-1] not in goals:
            ways.extend([*way, to] for to in following[way[-1]] if to not in seen)
            seen.update(following[way[-1]])
        return way if way[-1] in goals else []

    recurring = [at for at in range(len(phases)) if shortest_path(at, {at}) and (at == 0 or shortest_path(0, {at}))]
    greens = {at for at in recurring if "y" not in phases[at].state.lower() and any(map(is_green, phases[at].state))}
    tour = [min(greens or recurring)]
    greens = {at for at in greens if shortest_path(at, {tour[0]})}
    while way := shortest_path(tour[-1], greens - set(tour)):
        tour += way
    return [phases[at] for at in tour + shortest_path(tour[-1], {tour[0]})[:-1]]


def _read_rings(logic: Element) -> RingPlan:
    """The defaults are those of SUMO's NEMA logic."""
    given = {parameter.get("key"): parameter.get("value", "") for parameter in logic.findall("param")}
    by_name = {phase.get("name", ""): phase for phase in logic.findall("phase")}

    def names(key: str, default: str = "") -> list[str]:
        return [name for name in given.get(key, default).replace(" ", "").split(",") if name]

    def is_set(key: str) -> bool:
        return given.get(key, "").lower() in ("true", "1", "yes", "on", "x", "t")

    main = names("coordinatePhases") or names("barrier2Phases")
    on_recall = names("minRecall", ",".join(by_name)) + main * is_set("coordinate-mode")

    def ring_phase(name: str) -> RingPhase:
        phase = _read_phase(by_name[name])
        passage_s, yellow_s, red_s = (seconds(by_name[name].get(key, "0")) for key in ("vehext", "yellow", "red"))
        recall: Any = "maximum" if name in names("maxRecall") else "minimum" if name in on_recall else "none"
        greens_s = phase.min_s or 0, phase.max_s or phase.duration_s
        return RingPhase(name, phase.state, *greens_s, passage_s, yellow_s, red_s, recall)

    def sides(ring: list[str]) -> list[tuple[RingPhase, ...]]:
        """SUMO puts the barrier after a ring's second place, whichever phases the parameters name."""
        return [tuple(ring_phase(name) for name in side if name in by_name) for side in (ring[:2], ring[2:])]

    # A single ring is written twice. Its phases follow one another, and no two of them make a stage.
    paired = zip(sides(names("ring1")), sides(names("ring2")), strict=True)
    both = [tuple(dict.fromkeys(filter(None, rings))) for rings in paired]
    coordination = None
    if is_set("coordinate-mode"):
        cycle_s = seconds(given.get("total-cycle-length") or given.get("cycle-length") or "60")
        at_yellow = given.get("controllerType", "TS2").lower().replace(" ", "") == "type170"
        offset_s = seconds(logic.get("offset", "0").replace("begin", "0"))
        coordination = Coordination(cycle_s, offset_s, tuple(main), at_yellow, is_set("fixForceOff"))
    return RingPlan(tuple(filter(None, both)), coordination)


def running_programs(own: Iterable[Program], additional: Iterable[Element], begin_s: float) -> dict[str, Program]:
    """The first program of each signal that does not switch it off."""
    schedules = program_schedules(own, additional, begin_s)
    return {signal: next((one for one in due if one.kind != OFF), due[0]) for signal, due in schedules.items()}


def program_schedules(
    own: Iterable[Program], additional: Iterable[Element], begin_s: float
) -> dict[str, list[Program]]:
    """What each signal runs from the begin on: the last program loaded, or those of its time-of-day table."""
    loaded = {(program.signal, program.name): program for program in own}
    running = {program.signal: [program] for program in loaded.values()}
    schedules: dict[str, list[tuple[float, str]]] = {}
    for found in additional:
        if found.tag == "tlLogic":
            program = read_program(found)
            signal, name = program.signal, program.name
            if program.phases or program.kind == OFF:
                loaded[signal, name], running[signal] = program, [program]
            elif (signal, name) in loaded and "offset" in found.attrib:  # one without phases only shifts an offset
                loaded[signal, name] = replace(loaded[signal, name], offset=program.offset)
                running[signal] = [
                    replace(one, offset=program.offset) if one.name == name else one for one in running[signal]
                ]
        elif found.tag == "WAUT":
            schedules[found.attrib["id"]] = _schedule(found, begin_s)
        elif found.tag == "wautJunction" and found.get("wautID") in schedules:
            signal = found.attrib["junctionID"]
            off = Program(signal, OFF, OFF, ())
            running[signal] = [
                replace(loaded.get((signal, name), off), starts_s=at_s, by_time_of_day=True)
                for at_s, name in schedules[found.attrib["wautID"]]
            ]
    return running


def _schedule(table: Element, begin_s: float) -> list[tuple[float, str]]:
    """The program in force at the begin, then the later switches with their times."""
    reference_s, period_s = seconds(table.get("refTime", "0")), seconds(table.get("period", "0"))
    given = [(reference_s + seconds(switch.attrib["time"]), switch.attrib["to"]) for switch in table]
    switches = sorted((at_s % period_s if period_s > 0 else at_s, name) for at_s, name in given)
    past = [table.attrib["startProg"], *(name for at_s, name in switches if at_s <= begin_s)]
    return [(0.0, past[-1]), *((at_s, name) for at_s, name in switches if at_s > begin_s)]
