"""The timing sheet, as CSV and as a page to print."""

import base64
from collections.abc import Iterable, Iterator
from pathlib import Path

from tsc.analysis.report.page import render
from tsc.analysis.retiming.time_space import corridor_panels, side_by_side
from tsc.core.arrays import Row
from tsc.retiming import verdict
from tsc.retiming.study import Retiming
from tsc.signals.cabinet import SignalTiming
from tsc.signals.layout import TURN_NAMES
from tsc.signals.program import PROTECTED, RANK, is_green
from tsc.storage.metrics import METRICS
from tsc.storage.tables import write_csv
from tsc.sumo.approach_measures import heading
from tsc.sumo.study_area import StudyArea

SHEET_FILE = "timing-sheet.html"
DIAGRAM_FILE = "time-space.svg"
_COLUMNS = (
    *("signal", "cycle_s", "offset_s", "phase", "kind", "serves", "state", "start_s", "duration_s", "min_s"),
    *("today_duration_s", "today_cycle_s", "today_offset_s", "name", "split_s", "today_split_s"),
)


def _serves(area: StudyArea, signal: int, state: str) -> str:
    """Who has green, as in "northbound: through, left*". A star marks a movement that must yield."""
    layout, network = area.layout, area.network
    turns: dict[str, dict[str, None]] = {}
    crossings = set()
    for movement in layout.movements[layout.movements_of(signal)]:
        lane, letter = layout.lanes[movement.lane], state[movement.link]
        if is_green(letter) and lane.is_crossing:
            crossings.add(lane.id)
        elif is_green(letter):
            approach = f"{heading(network.lanes[lane.id])} {network.street_names.get(lane.approach, '')}".strip()
            turn = TURN_NAMES.get(movement.turn, movement.turn) + ("" if RANK[letter] == PROTECTED else "*")
            turns.setdefault(approach, {})[turn] = None
    parts = [f"{approach}: {', '.join(names)}" for approach, names in turns.items()]
    return "; ".join(parts + [f"crossings: {len(crossings)}"] * bool(crossings))


def _clearance_kind(state: str) -> str:
    if "y" in state.lower():
        return "yellow"
    if "u" in state:
        return "red-yellow"
    return "clearance" if any(map(is_green, state)) else "all-red"


def _interval_rows(retiming: Retiming, signal: int, timing: SignalTiming) -> Iterator[Row]:
    """For stages, each phase of SUMO's program. For rings, each phase's green, yellow and red."""
    phasing = retiming.cabinets.phasings[signal]
    if timing.rings:
        for name, (start_s, yellow_s, red_s, end_s) in timing.windows.items():
            own = {"phase": name, "name": name}
            yield own | {"kind": "green", "state": phasing.lights[name], "start_s": start_s, "end_s": yellow_s}
            yield own | {"kind": "yellow", "start_s": yellow_s, "end_s": red_s}
            yield own | {"kind": "red", "start_s": red_s, "end_s": end_s}
        return
    for number, span in enumerate(retiming.cabinets.spans(signal, timing), start=1):
        (name,) = span.phases
        kind = "green" if span.start_s == timing.windows[name].start_s else _clearance_kind(span.state)
        times_s = {"start_s": span.start_s, "end_s": span.start_s + span.duration_s}
        yield {"phase": number, "name": name, "kind": kind, "state": span.state, **times_s}


def timing_rows(retiming: Retiming) -> Iterator[Row]:
    """The rows of `timing-sheet.csv`."""
    for signal, (phasing, timing) in enumerate(zip(retiming.cabinets.phasings, retiming.timings, strict=True)):
        existing = phasing.existing
        today = _interval_rows(retiming, signal, existing)
        today_s = {(row["phase"], row["kind"]): round(row["end_s"] - row["start_s"], 3) for row in today}
        for row in _interval_rows(retiming, signal, timing):
            name, is_green_row, duration_s = row["name"], row["kind"] == "green", row["end_s"] - row["start_s"]
            split_s, least_s = timing.phases[name].split_s, phasing.least_s[phasing.names.index(name)]
            yield row | {
                "signal": phasing.signal.id,
                "cycle_s": timing.cycle_s,
                "offset_s": timing.offset,
                "serves": _serves(retiming.area, signal, row["state"]) if is_green_row else "",
                "duration_s": round(duration_s, 3),
                "min_s": round(float(least_s) - split_s + duration_s, 3) if is_green_row else None,
                "today_duration_s": today_s.get((row["phase"], row["kind"])),
                "today_cycle_s": existing.cycle_s,
                "today_offset_s": existing.offset,
                "split_s": split_s,
                "today_split_s": existing.phases[name].split_s,
            }


def _phases(retiming: Retiming, signal: int, timing: SignalTiming) -> dict[str, Row]:
    """What the page says of each phase."""
    phasing, links = retiming.cabinets.phasings[signal], retiming.cabinets.links[signal]
    spans, phases = retiming.cabinets.spans(signal, timing), {}

    def names(chosen: Iterable[int]) -> list[str]:
        return sorted(dict.fromkeys(links.name_of[link] for link in chosen), key=lambda name: not name.endswith("T"))

    switched = [link for link in links.lanes_of if not all(is_green(span.state[link]) for span in spans)]

    for name, least_s in zip(phasing.names, phasing.least_s.tolist(), strict=True):
        phase, window, lights = timing.phases[name], timing.windows[name], phasing.lights[name]
        served = [link for link in switched if is_green(lights[link])]
        change = [span for span in spans if window.yellow_s <= span.start_s < window.end_s]
        ending = [link for link in served if any(span.state[link] in "yY" for span in change)]
        stepped_s = sum(span.duration_s for span in change if "y" in span.state.lower())
        phases[name] = {
            "timing": phase,
            "window": window,
            "today_s": phasing.existing.phases[name].split_s,
            "least_s": least_s,
            "yellow_s": stepped_s if phase.yellow is None else phase.yellow,
            "protected": names(link for link in served if RANK[lights[link]] == PROTECTED),
            "permissive": names(link for link in served if RANK[lights[link]] < PROTECTED),
            "crossings": names(link for link in links.crossing_m if is_green(lights[link])),
            "ending": names(ending),
            "staying": names(link for link in served if link not in ending),
        }
    return phases


def _signals(retiming: Retiming) -> Iterator[Row]:
    layout, streets = retiming.area.layout, retiming.area.network.street_names
    for at, (phasing, timing) in enumerate(zip(retiming.cabinets.phasings, retiming.timings, strict=True)):
        named = dict.fromkeys(streets.get(lane.approach) for lane in layout.lanes[layout.lanes_of(at)])
        yield {
            "id": phasing.signal.id,
            "streets": " / ".join(filter(None, named)),
            "timing": timing,
            "today": phasing.existing,
            "rings": [sum(ring, ()) for ring in zip(*timing.sides, strict=True)],
            "barriers_s": [timing.windows[max(side)[-1]].end_s for side in timing.sides] if timing.rings else [],
            "phases": _phases(retiming, at, timing),
        }


def write_sheet(folder: Path, retiming: Retiming, command: str) -> None:
    """The sheet in both forms, and the diagram if there is a corridor."""
    write_csv(
        folder / "timing-sheet.csv",
        _COLUMNS,
        ({name: row.get(name) for name in _COLUMNS} for row in timing_rows(retiming)),
    )
    plans = {"existing plan": retiming.current} | ({"new plan": retiming.timings} if retiming.plan else {})
    # On the page each panel is a picture, so that a narrow screen shows them in turn and at full size.
    panels = [
        corridor_panels(retiming.cabinets, f"Corridor {number}", corridor, plans)
        for number, corridor in enumerate(retiming.corridors, start=1)
    ]
    if panels:
        (folder / DIAGRAM_FILE).write_bytes(side_by_side(panels))
    render(
        Path(__file__).with_name("sheet.html"),
        folder / SHEET_FILE,
        retiming=retiming,
        command=command,
        signals=list(_signals(retiming)),
        metrics=METRICS,
        changes=verdict.changes(retiming.before, retiming.after),
        approaches=verdict.approach_changes(retiming.before, retiming.after),
        panels=[{name: base64.b64encode(svg).decode() for name, svg in row.items()} for row in panels],
    )
