"""The user's own file again, with new timing."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from tsc.scenarios.importers.utdf.records import DATA, Records, UtdfFile
from tsc.scenarios.importers.utdf.timing import CONTROLS, RECALLS, lead_s, phase_timing, read_timings
from tsc.signals.cabinet import SignalTiming
from tsc.sumo.study_area import StudyArea

KEPT_COPY = ".utdf.csv"  # in place of .sumocfg
_Change = tuple[Records, str, str, float]  # record, column and the new value


def imported_file(config: Path) -> Path | None:
    """The copy of the UTDF file that a scenario was made from, if it was."""
    copy = config.with_suffix(KEPT_COPY)
    return copy if copy.is_file() else None


def imported_timings(area: StudyArea) -> dict[str, SignalTiming]:
    """The plans in that file. They hold tenths and pedestrian times which SUMO's programs do not."""
    return read_timings(source, area.network.signalled) if (source := imported_file(area.scenario.config)) else {}


def retimed_file(path: Path, timings: Mapping[str, SignalTiming]) -> bytes:
    """The file with these signals' control, cycle, splits, offset, phase order and recall. Clearances stay."""
    file = UtdfFile(path)
    changes = (change for signal, timing in timings.items() for change in _changes(file, signal, timing))
    places = ((records.place(record, column), value) for records, record, column, value in changes)
    return file.with_numbers({place: value for place, value in places if place})


def _changes(file: UtdfFile, signal: str, timing: SignalTiming) -> Iterator[_Change]:
    plan, records, old = file.records("Timeplans", signal), file.records("Phases", signal), phase_timing(file, signal)
    new = old.with_splits({name: phase.split_s for name, phase in timing.phases.items()})
    new = replace(new, rings=timing.rings or old.rings, coordinated=timing.coordinated or old.coordinated)
    if timing.control != old.control:
        yield plan, "Control Type", DATA, CONTROLS.index(timing.control)
    if set(new.coordinated) != set(old.coordinated):
        yield plan, "Reference Phase", DATA, int("".join(name.zfill(2) for name in new.coordinated[:2]))
    for name, phase in timing.phases.items():
        if phase.recall != old.phases[name].recall:
            yield records, "Recall", f"D{name}", RECALLS.index(phase.recall)
    for ring in (ring for side in new.sides for ring in side):
        codes = sorted(records.number("BRP", f"D{name}", 111, 999) for name in ring)
        yield from ((records, "BRP", f"D{name}", code) for name, code in zip(ring, codes, strict=True))
    if timing.control != old.control or new.windows != old.windows or _zero_s(timing) != _zero_s(old):
        yield from _times(plan, records, new, _zero_s(timing))


def _zero_s(timing: SignalTiming) -> float:
    """When the first phase begins, on the system clock."""
    return 0 if timing.control == "actuated" else _on_clock(timing.offset - timing.reference_s, timing)


def _times(plan: Records, records: Records, timing: SignalTiming, zero_s: float) -> Iterator[_Change]:
    offset_s = zero_s + timing.reference_s - lead_s(timing, plan)
    yield plan, "Cycle Length", DATA, timing.cycle_s
    yield plan, "Offset", DATA, _on_clock(offset_s, timing)
    for name, window in timing.windows.items():
        column = f"D{name}"
        # A Type 170 controller yields where flashing don't walk begins, in the phases where the file had it so.
        early_s = (timing.phases[name].pedestrian_clearance or 0) * (
            records.text("Yield", column) != records.text("Yield170", column)
        )
        yield records, "MaxGreen", column, timing.phases[name].green_s
        yield records, "End", column, _on_clock(zero_s + window.end_s, timing)
        points_s = {"Start": window.start_s, "Yield": window.yellow_s, "Yield170": window.yellow_s - early_s}
        for record, time_s in points_s.items():
            yield records, record, column, _on_clock(zero_s + time_s, timing)
            yield records, f"Local{record}", column, _on_clock(zero_s + time_s - offset_s, timing)


def _on_clock(time_s: float, timing: SignalTiming) -> float:
    return round(time_s % timing.cycle_s, 2) % timing.cycle_s
