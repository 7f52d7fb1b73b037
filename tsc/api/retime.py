"""`tsc retime` as a function."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tsc.analysis.retiming.sheet import write_sheet
from tsc.core.arrays import Row
from tsc.experiments.request import gather
from tsc.experiments.simulate import input_files
from tsc.retiming import study
from tsc.retiming.files import write_evidence, write_plan
from tsc.retiming.request import RetimeRequest
from tsc.retiming.verdict import changes
from tsc.scenarios.planned import load_planned
from tsc.storage import folders
from tsc.storage.result_folder import result_folder
from tsc.sumo.launch import command_for_user


@dataclass(frozen=True)
class Retimed:
    folder: Path
    improved: bool  # False: plan.add.xml holds the existing programs
    verdict: str
    changes: list[Row]  # the rows of before-after.csv
    sumo_command: str
    notes: list[str]


def retime(
    scenario: str | os.PathLike[str] | None = None, *, config: str | Path | None = None, **options: Any
) -> Retimed:
    """Search for a better timing plan, and write it to a folder. The keywords are the flags of `tsc retime`."""
    return run_request(gather(RetimeRequest, {"scenario": scenario and os.fspath(scenario), **options}, config))


def run_request(request: RetimeRequest, on_progress: Callable[[float], None] = lambda fraction: None) -> Retimed:
    started = time.perf_counter()
    scenario = load_planned(request.scenario, request.conditions)
    words, inputs = (scenario.name, "retime"), input_files(request, scenario)
    with result_folder(request.out, request.overwrite, *words, command="retime", inputs=inputs) as (folder, draft):
        retiming = study.retime(scenario, request, on_progress)
        command = command_for_user(scenario, request.conditions, folder / folders.PLAN_FILE)
        write_plan(draft, retiming)
        write_evidence(draft, retiming)
        write_sheet(draft, retiming, command)
        folders.write_run(
            draft,
            "retime",
            request.flat(),
            improved=retiming.plan is not None,
            verdict=retiming.verdict,
            sumo_command=command,
            simulations=retiming.runs,
            inputs={"scenario": scenario.hashes},
            notes=retiming.notes,
            wall_s=round(time.perf_counter() - started, 2),
        )
    measured = changes(retiming.before, retiming.after)
    return Retimed(folder, retiming.plan is not None, retiming.verdict, measured, command, retiming.notes)
