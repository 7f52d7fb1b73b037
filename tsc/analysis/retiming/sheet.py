"""The timing sheet, as CSV and as a page to print."""

import base64
from itertools import accumulate
from pathlib import Path

from tsc.analysis.report.page import render
from tsc.analysis.retiming.time_space import time_space_svg
from tsc.core.arrays import Row
from tsc.retiming import verdict
from tsc.retiming.study import Retiming
from tsc.signals.layout import TURN_NAMES
from tsc.signals.program import PROTECTED, RANK, is_green
from tsc.storage.metrics import METRICS
from tsc.storage.tables import write_csv
from tsc.sumo.approach_measures import heading
from tsc.sumo.study_area import StudyArea

SHEET_FILE = "timing-sheet.html"
DIAGRAM_FILE = "time-space.svg"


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


def timing_rows(retiming: Retiming) -> list[list[Row]]:
    """For each signal, a row for each phase."""
    sheets = []
    for signal, (phasing, timing) in enumerate(zip(retiming.phasings, retiming.plan or retiming.current, strict=True)):
        existing, least_s = phasing.current, dict(zip(phasing.greens, phasing.least_s.tolist(), strict=True))
        starts_s = [0.0, *accumulate(timing.durations_s)]
        rows = [
            {
                "signal": phasing.signal.id,
                "cycle_s": timing.cycle_s,
                "offset_s": timing.offset_s,
                "phase": at + 1,
                "kind": "green" if at in least_s else _clearance_kind(phase.state),
                "serves": _serves(retiming.area, signal, phase.state) if at in least_s else "",
                "state": phase.state,
                "start_s": starts_s[at],
                "duration_s": timing.durations_s[at],
                "min_s": least_s.get(at),
                "today_duration_s": existing.durations_s[at],
                "today_cycle_s": existing.cycle_s,
                "today_offset_s": existing.offset_s,
            }
            for at, phase in enumerate(phasing.phases)
        ]
        sheets.append(rows)
    return sheets


def write_sheet(folder: Path, retiming: Retiming, command: str) -> None:
    """The sheet in both forms, and the diagram if there is a corridor."""
    sheets = timing_rows(retiming)
    write_csv(folder / "timing-sheet.csv", sheets[0][0], (row for rows in sheets for row in rows))
    diagram = time_space_svg(retiming) if retiming.corridors else b""
    if diagram:
        (folder / DIAGRAM_FILE).write_bytes(diagram)
    render(
        Path(__file__).with_name("sheet.html"),
        folder / SHEET_FILE,
        retiming=retiming,
        command=command,
        sheets=sheets,
        metrics=METRICS,
        changes=verdict.changes(retiming.before, retiming.after),
        approaches=verdict.approach_changes(retiming.before, retiming.after),
        diagram=base64.b64encode(diagram).decode(),
    )
