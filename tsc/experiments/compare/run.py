"""Run scenarios x controllers x seeds x demand into a folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tsc.core.arrays import Row
from tsc.core.errors import OptionError, unknown
from tsc.execution.fingerprints import digest
from tsc.experiments.compare import store
from tsc.experiments.compare.batch import Analyse, OnProgress, open_batch
from tsc.experiments.compare.controller_list import as_written, read_controller_list
from tsc.experiments.compare.request import CompareRequest, check_size, expand_seeds
from tsc.experiments.compare.summary import Summary
from tsc.experiments.controller_spec import ControllerSpec
from tsc.storage import folders
from tsc.storage.batch_columns import COMPARISON_FILE, SUMMARY_FILE
from tsc.sumo.conditions import Conditions
from tsc.sumo.geometry import describe_geometry
from tsc.sumo.study_area import StudyArea

DEFAULT_CONTROLLERS = ("existing", "uniform", "dqn")
DEFAULT_SEEDS = ("1-10",)
_RESULTS = (SUMMARY_FILE, COMPARISON_FILE)


@dataclass(frozen=True)
class Compared:
    folder: Path
    summary: Summary
    comparison: list[Row]
    notes: list[str]
    ran: int  # episodes; the rest were stored already


def run_compare(request: CompareRequest, analyse: Analyse, on_progress: OnProgress) -> Compared:
    seeds = expand_seeds(DEFAULT_SEEDS if request.seeds is None else request.seeds, "--seeds")
    training_seeds = expand_seeds(request.training_seeds, "--training-seeds")
    specs = _controllers(request)
    baseline = _baseline(request.baseline, specs)
    runs = sum(len(training_seeds) if training_seeds and spec.lacks_model else 1 for spec in specs)
    total = check_size(request, runs * len(seeds))
    request = replace(request, controllers=tuple(map(as_written, specs)))

    with open_batch(request, total, lambda scenarios: ["compare", *scenarios]) as batch:
        specs = [batch.checked(spec, train=bool(training_seeds)) for spec in specs]
        run = _describe(batch.areas, specs, baseline, request.training_conditions)
        with batch.claimed("compare", specs, run, _RESULTS) as claim:
            rows = batch.run(specs, training_seeds, seeds, on_progress, record=request.record, events=request.events)
            summary = Summary(claim.draft, batch.areas, rows)
            run |= {"networks": _write_networks(claim.draft, batch.areas), "trainings": batch.trainings}
            run["notes"] += summary.notes
            folders.write_run(claim.draft, "compare", request.flat(), **run)
            comparison = analyse(claim.draft, baseline, request.metric)
            claim.has_failures = bool(summary.failures)
    summary.path = claim.folder / SUMMARY_FILE
    return Compared(claim.folder, summary, comparison, run["notes"] + claim.notes, batch.ran)


def _controllers(request: CompareRequest) -> list[ControllerSpec]:
    specs = read_controller_list(request.controllers or DEFAULT_CONTROLLERS, request.set)
    if not request.training_seeds:
        if request.episodes or request.init:
            raise OptionError("--episodes and --init are for training, which needs --training-seeds")
        return specs
    if not any(spec.lacks_model for spec in specs):
        raise OptionError("--training-seeds has nothing to train: --controllers names no learner without a model")
    return [
        replace(spec, episodes=spec.episodes or request.episodes, init=spec.init or request.init)
        if spec.lacks_model
        else spec
        for spec in specs
    ]


def _baseline(asked: str | None, specs: Sequence[ControllerSpec]) -> str:
    labels = [spec.label for spec in specs]
    if asked is None or asked in labels:
        return asked or labels[0]
    named = [spec.label for spec in specs if asked in (spec.controller, f"{spec.controller}={spec.model}")]
    if len(named) != 1:
        raise unknown("baseline", asked, labels)
    return named[0]


def _describe(
    areas: Sequence[StudyArea], specs: Sequence[ControllerSpec], baseline: str, training: Conditions
) -> dict[str, Any]:
    """What run.json says before any episode has run."""
    said = dict.fromkeys(note for spec in specs for note in spec.notes)
    notes = [f"{', '.join(spec.label for spec in specs if note in spec.notes)}: {note}" for note in said]
    if trained := [spec.label for spec in specs if spec.episodes]:
        demand = f"at demand scale {training.demand_scale:g}"
        notes.append(f"{', '.join(trained)}: Trained on each scenario {demand}, and tested on other seeds.")
    return {
        "baseline": baseline,
        "controllers": [spec.label for spec in specs],
        "controller_options": {spec.label: spec.resolved for spec in specs},
        "detection": {spec.label: spec.detection for spec in specs},
        "left_alone": {area.scenario.name: area.left_alone for area in areas},
        "networks": {},
        "trainings": [],
        "notes": notes,
    }


def _write_networks(folder: Path, areas: Sequence[StudyArea]) -> dict[str, str]:
    places = {}
    for area in areas:
        geometry = describe_geometry(area)
        place = places[area.scenario.name] = f"{store.NETWORKS}/{digest(geometry)[:12]}/{folders.NETWORK_FILE}"
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        folders.write_json(folder / place, geometry, indent=-1)
    return places
