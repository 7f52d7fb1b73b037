"""Read the file's timing plans."""

from collections.abc import Callable, Container
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from tsc.core.errors import OptionError
from tsc.scenarios.importers.utdf.crossings import UsedCrossing, find_crossings
from tsc.scenarios.importers.utdf.records import DATA, Records, UtdfFile
from tsc.scenarios.importers.utdf.streets import LaneGroup, StreetMap
from tsc.signals.cabinet import TOLERANCE_S, PhaseTiming, Sides, SignalTiming, written_rings

# By the file's codes. Semi-actuated control is actuated control with the main road on recall.
CONTROLS: Final = ("pretimed", "actuated", "actuated", "coordinated")
RECALLS: Final = ("none", "minimum", "pedestrian", "maximum", "pedestrian")  # the last is rest in walk
_REFERENCES: Final = ("last-green", "yellow", "red", "green", "yellow")
_RED, _FLASHING_DONT_WALK = 2, 4  # Synchro counts the first from the end of the red clearance
_SEMI_ACTUATED = 2
_LONGEST_S = 900

Note = Callable[[str, object], None]


def read_timings(path: Path, signals: Container[str] = ()) -> dict[str, SignalTiming]:
    """Each controller's plan, by its signal's id. If the file has any of `signals`, the others are not read."""
    streets = StreetMap(UtdfFile(path), signals=signals)
    return signal_timings(streets, find_crossings(streets))


def signal_timings(streets: StreetMap, crosswalks: list[UsedCrossing]) -> dict[str, SignalTiming]:
    groups: dict[str, list[LaneGroup]] = {}
    for node in streets.inner:
        if node in streets.signal_of and (own := streets.groups_at(node)):
            groups.setdefault(streets.signal_of[node], []).extend(own)
    return {signal: _with_movements(streets, signal, own, crosswalks) for signal, own in groups.items()}


def phase_timing(file: UtdfFile, signal: str, note: Note = lambda *_: None) -> SignalTiming:
    """What [Timeplans] and [Phases] say of one controller: its plan without the movements."""
    plan, records = file.records("Timeplans", signal), file.records("Phases", signal)
    control = plan.whole("Control Type", DATA, 0, 3)
    names = [column[1:] for column in records.columns("MaxGreen") if records.number("MaxGreen", column, 0, _LONGEST_S)]
    if not names:
        raise records.error("MaxGreen", DATA, "the controller has no phase")
    phases = {name: _read_phase(records, name, note) for name in names}
    referenced = divmod(plan.whole("Reference Phase", DATA, 0, 3232, 0), 100)
    main = tuple(name for name in dict.fromkeys(map(str, referenced)) if name in phases)
    timing = SignalTiming(control=CONTROLS[control], rings=written_rings(_sides(records, names)), phases=phases)
    timing = replace(timing, coordinated=main, reference=_REFERENCES[plan.whole("Referenced To", DATA, 0, 4, 0)])
    if timing.control == "actuated":
        recalled = [name for name in main if control == _SEMI_ACTUATED and phases[name].recall == "none"]
        phases |= {name: replace(phases[name], recall="maximum") for name in recalled}
        timing = replace(timing, phases=phases)
    else:
        splits_s = {name: round(window.end_s - window.start_s, 3) for name, window in timing.windows.items()}
        for name in (name for name in names if splits_s[name] > phases[name].split_s + TOLERANCE_S):
            note("These phases end before the other ring, and stay green up to the barrier", f"{signal} phase {name}")
        timing = replace(
            timing.with_splits(splits_s),
            cycle=plan.number("Cycle Length", DATA, 1, 4 * _LONGEST_S),
            # Without its maximum, a phase may run on to its force-off point.
            force_off="fixed"
            if all(records.whole("InhibitMax", f"D{name}", 0, 1, 0) for name in names)
            else "floating",
        )
    try:
        timing.check()
    except OptionError as error:
        raise records.error("MaxGreen", DATA, str(error)) from None
    return timing if timing.control == "actuated" else _with_offset(timing, plan, records, note)


def lead_s(timing: SignalTiming, plan: Records) -> float:
    """How long before `timing.reference_s` the file's offset falls, for the two references that a plan lacks."""
    code, windows = plan.whole("Referenced To", DATA, 0, 4, 0), timing.windows
    points_s = [
        windows[name].end_s
        if code == _RED
        else windows[name].yellow_s - (timing.phases[name].pedestrian_clearance or 0)
        for name in timing.coordinated
    ]
    return timing.reference_s - min(points_s) if points_s and code in (_RED, _FLASHING_DONT_WALK) else 0


def _with_offset(timing: SignalTiming, plan: Records, records: Records, note: Note) -> SignalTiming:
    """As in Synchro, the phases' start times overrule the offset."""
    cycle_s, first = timing.cycle_s, (timing.coordinated or tuple(timing.phases))[0]
    offset_s = plan.number("Offset", DATA, -4 * _LONGEST_S, 4 * _LONGEST_S) + lead_s(timing, plan)
    if records.text("Start", f"D{first}"):
        start_s = records.number("Start", f"D{first}", 0, 4 * _LONGEST_S)
        by_start_s = start_s - timing.windows[first].start_s + timing.reference_s
        if (by_start_s - offset_s + TOLERANCE_S) % cycle_s > 2 * TOLERANCE_S:
            note("These offsets disagree with the phases' Start times, which are used", plan.node)
            offset_s = by_start_s
    return replace(timing, offset=round(offset_s % cycle_s, 3))


def _read_phase(records: Records, name: str, note: Note) -> PhaseTiming:
    def seconds(record: str, most: float = _LONGEST_S, default: float | None = None) -> float:
        return records.number(record, f"D{name}", 0, most, default)

    if not (name.isascii() and name.isdigit()):
        raise records.error("MaxGreen", DATA, "its columns must be D1, D2 and so on")
    green_s, least_s, walk_s = seconds("MaxGreen"), seconds("MinGreen"), seconds("Walk", default=0)
    if least_s > green_s:
        note("These phases have a minimum green over their maximum, which is used", f"{records.node} phase {name}")
    return PhaseTiming(
        max_green=green_s,
        min_green=min(least_s, green_s),
        passage=seconds("VehExt", 60, 3),
        yellow=seconds("Yellow", 30),
        red=seconds("AllRed", 60),
        walk=walk_s or None,
        pedestrian_clearance=seconds("DontWalk", default=0) or None if walk_s else None,
        recall=RECALLS[records.whole("Recall", f"D{name}", 0, 4, 0)],
    )


def _sides(records: Records, names: list[str]) -> Sides:
    """The three digits of BRP are the barrier, the ring and the position."""
    placed = sorted((str(records.whole("BRP", f"D{name}", 111, 999)), name) for name in names)
    barriers, rings = (sorted({code[digit] for code, _ in placed}) for digit in (0, 1))
    return tuple(
        tuple(tuple(name for code, name in placed if code[:2] == barrier + ring) for ring in rings)
        for barrier in barriers
    )


def _with_movements(
    streets: StreetMap, signal: str, groups: list[LaneGroup], crosswalks: list[UsedCrossing]
) -> SignalTiming:
    timing, name_of = phase_timing(streets.file, signal, streets.note), streets.movement_name
    for group in groups:
        numbers = {str(number) for number in group.protected + group.permitted}
        if not group.bypass and numbers.isdisjoint(timing.phases):
            problem = f"[Phases] has no MaxGreen for phase {min(numbers)}"
            raise streets.file.records("Lanes", group.node).error("Phase1", group.name, problem)
    own = [crosswalk for crosswalk in crosswalks if streets.signal_of[crosswalk.node] == signal]
    phases = {}
    for name, phase in timing.phases.items():
        protected = [group for group in groups if int(name) in group.protected]
        permitted = [group for group in groups if int(name) in group.permitted or group.bypass == "yield"]
        # A permitted right turn has the way where nobody crosses it, and only then does SUMO give it a detector.
        beside = _running_beside(timing, name)
        taken = {(crosswalk.node, crosswalk.arm) for crosswalk in own if not beside.isdisjoint(crosswalk.phases)}
        taken |= {(group.node, group.to_node) for group in groups if not beside.isdisjoint(group.protected)}
        rights = (group for group in permitted if "R" in group.turn and not group.bypass)
        protected += [group for group in rights if (group.node, group.to_node) not in taken]
        phases[name] = replace(
            phase,
            protected=tuple(map(name_of, protected)),
            permissive=tuple(name_of(group) for group in permitted if group not in protected),
            crossings=tuple(crosswalk.name for crosswalk in own if int(name) in crosswalk.phases),
        )
    on_red = [group for group in groups if group.bypass == "stop" or (group.turns_on_red and not group.bypass)]
    return replace(timing, phases=phases, turn_on_red=tuple(map(name_of, on_red)), parameters=_zones(timing, groups))


def _running_beside(timing: SignalTiming, name: str) -> set[int]:
    """A phase, and those of the other rings that may be green with it."""
    side = next(side for side in timing.sides if any(name in ring for ring in side))
    return {int(name), *(int(other) for ring in side if name not in ring for other in ring)}


def _zones(timing: SignalTiming, groups: list[LaneGroup]) -> dict[str, str]:
    """SUMO's controller has one zone a lane, of one length for left turns and one for the rest.

    A zone that reaches back to the farthest detector holds the green as the row of them does.
    """
    if timing.control == "pretimed":
        return {}
    held = {int(name) for name, phase in timing.phases.items() if phase.recall == "maximum"}
    reach_m: dict[str, float] = {}
    for group in (group for group in groups if not held.issuperset(group.protected + group.permitted)):
        key = "detector-length-leftTurnLane" if "L" in group.turn else "detector-length"
        for near_m, length_m in group.detectors_m:
            reach_m[key] = max(reach_m.get(key, 2), near_m + length_m)
    return {key: f"{length_m:.1f}" for key, length_m in sorted(reach_m.items())}
