"""What a retiming leaves for SUMO and for other programs: the plan, and its evidence as CSV."""

from pathlib import Path

from tsc.retiming import verdict
from tsc.retiming.study import Retiming
from tsc.scenarios.importers.utdf.retimed import imported_file, retimed_file
from tsc.signals.timing_file import TIMING_FILE, timing_text
from tsc.storage import folders
from tsc.storage.tables import write_csv
from tsc.sumo.xml import write_additional

UTDF_FILE = "UTDF.csv"


def write_plan(folder: Path, retiming: Retiming) -> None:
    """As SUMO's programs, as a timing file, and as the UTDF file that the scenario was imported from, if it was."""
    cabinets, scenario, plan = retiming.cabinets, retiming.area.scenario, retiming.plan
    programs = cabinets.programs(plan) if plan else cabinets.unchanged_programs()
    write_additional(folder / folders.PLAN_FILE, [*scenario.planned, *programs])
    ids = (phasing.signal.id for phasing in cabinets.phasings)
    new = dict(zip(ids, retiming.timings, strict=True)) if plan else {}
    # What `--plan` set at the other signals was part of what was measured.
    given = {signal: timing for one in scenario.plans for signal, timing in one.timings.items()}
    timings = given | cabinets.existing | new
    (folder / TIMING_FILE).write_text(timing_text(timings), encoding="utf-8")
    if source := imported_file(scenario.config):
        changed = {signal: timing.in_force(scenario.begin_s) for signal, timing in (given | new).items()}
        (folder / UTDF_FILE).write_bytes(retimed_file(source, changed))


def write_evidence(folder: Path, retiming: Retiming) -> None:
    before, after = retiming.before, retiming.after
    runs = {"existing": before, "retimed": after}
    summary = [trial.summary | {"controller": name} for name, trials in runs.items() for trial in trials]
    folders.write_tables(folder, {"summary": summary})
    write_csv(folder / "before-after.csv", verdict.CHANGE_COLUMNS, verdict.changes(before, after))
    write_csv(folder / "by-approach.csv", verdict.APPROACH_COLUMNS, verdict.approach_changes(before, after))
    write_csv(folder / "search.csv", list(retiming.search_log[0]), retiming.search_log)
