"""What a retiming leaves for SUMO and for other programs: the plan, and its evidence as CSV."""

from pathlib import Path

from tsc.retiming import verdict
from tsc.retiming.study import Retiming
from tsc.storage import folders
from tsc.storage.tables import write_csv
from tsc.sumo.xml import write_additional


def write_evidence(folder: Path, retiming: Retiming) -> None:
    phasings, before, after = retiming.phasings, retiming.before, retiming.after
    if retiming.plan:
        programs = [phasing.logic(timing) for phasing, timing in zip(phasings, retiming.plan, strict=True)]
    else:
        programs = [phasing.existing.unchanged() for phasing in phasings]
    write_additional(folder / folders.PLAN_FILE, programs)
    runs = {"existing": before, "retimed": after}
    summary = [trial.summary | {"controller": name} for name, trials in runs.items() for trial in trials]
    folders.write_tables(folder, {"summary": summary})
    write_csv(folder / "before-after.csv", verdict.CHANGE_COLUMNS, verdict.changes(before, after))
    write_csv(folder / "by-approach.csv", verdict.APPROACH_COLUMNS, verdict.approach_changes(before, after))
    write_csv(folder / "search.csv", list(retiming.search_log[0]), retiming.search_log)
