"""What a retiming leaves for SUMO and for other programs: the plan, and its evidence as CSV."""

import os
import shlex
from pathlib import Path

from tsc.retiming import verdict
from tsc.retiming.search import SEARCH_COLUMNS
from tsc.retiming.study import Retiming
from tsc.storage import folders
from tsc.storage.tables import write_csv
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.xml import write_additional

PLAN_FILE = "plan.add.xml"


def sumo_command(scenario: Scenario, conditions: Conditions, folder: Path) -> str:
    """Runs the plan as it was measured. `-a` replaces the scenario's own additional files, so they come first."""
    own = scenario.options
    additional = [*scenario.inputs("additional-files"), (folder / PLAN_FILE).absolute()]
    words = ["sumo", "-c", str(scenario.config), "-a", ",".join(map(os.path.normpath, additional))]
    if conditions.teleport is not None or "time-to-teleport" not in own:
        words += ["--time-to-teleport", f"{conditions.teleport or -1:.10g}"]
    if conditions.end is not None:
        words += ["--end", f"{conditions.end:.10g}"]
    if conditions.demand_scale != 1:
        words += ["--scale", f"{conditions.demand_scale * float(own.get('scale', 1)):.10g}"]
    return shlex.join(words)


def write_evidence(folder: Path, retiming: Retiming) -> None:
    phasings, before, after = retiming.phasings, retiming.before, retiming.after
    if retiming.plan:
        programs = [phasing.logic(timing) for phasing, timing in zip(phasings, retiming.plan, strict=True)]
    else:
        programs = [phasing.existing.unchanged() for phasing in phasings]
    write_additional(folder / PLAN_FILE, programs)
    runs = {"existing": before, "retimed": after}
    summary = [trial.summary | {"controller": name} for name, trials in runs.items() for trial in trials]
    folders.write_tables(folder, {"summary": summary})
    write_csv(folder / "before-after.csv", verdict.CHANGE_COLUMNS, verdict.changes(before, after))
    write_csv(folder / "by-approach.csv", verdict.APPROACH_COLUMNS, verdict.approach_changes(before, after))
    write_csv(folder / "search.csv", SEARCH_COLUMNS, retiming.search_log)
