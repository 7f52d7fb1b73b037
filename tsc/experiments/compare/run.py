"""Run scenarios x controllers x seeds x demand into a folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tsc.controllers.learner import Learner
from tsc.core.arrays import Row
from tsc.core.errors import OptionError, unknown
from tsc.execution.fingerprints import digest, software
from tsc.execution.runners import open_runner
from tsc.experiments.compare import store
from tsc.experiments.compare.checks import Contender, check_entry, load_study_areas
from tsc.experiments.compare.controller_list import Entry, read_controller_list
from tsc.experiments.compare.request import CompareRequest, check_size, expand_seeds
from tsc.experiments.compare.schedule import Batch, Cell, OnProgress, grid
from tsc.experiments.compare.summary import Summary
from tsc.experiments.simulate import input_files
from tsc.storage import folders
from tsc.storage.batch_columns import COMPARISON_FILE, SUMMARY_FILE
from tsc.storage.output import OutputFolder
from tsc.sumo.conditions import Conditions
from tsc.sumo.geometry import describe_geometry
from tsc.sumo.study_area import StudyArea

DEFAULT_CONTROLLERS = ("existing", "uniform", "dqn")
DEFAULT_SEEDS = ("1-10",)
_RESULTS = (SUMMARY_FILE, COMPARISON_FILE)

# Given a folder and the baseline, it writes comparison.csv and returns the rows. It lives in a layer above this one.
Analyse = Callable[[Path, str], list[Row]]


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
    entries = _entries(request)
    baseline = _baseline(request.baseline, entries)
    runs = sum(len(training_seeds) if training_seeds and _lacks_model(entry) else 1 for entry in entries)
    total = check_size(request, runs * len(seeds))
    request = replace(request, controllers=tuple(map(_as_written, entries)))

    conditions = request.training_conditions
    with open_runner(request, total) as (runner, pool):
        areas = load_study_areas(request.scenarios, conditions, pool)
        folder = store.batch_folder(request, "compare", *(area.scenario.name for area in areas))
        stored = store.stored_jobs(folder, request)
        contenders = [check_entry(entry, areas, conditions, bool(training_seeds), stored) for entry in entries]
        cells = grid(request, areas, contenders, training_seeds, seeds)
        run = _describe(areas, contenders, baseline, conditions)
        identities = [contender.identity for contender in contenders]
        run["asked"] = store.asked(request)
        run["plan"] = digest(run["asked"], run["inputs"], identities, software())
        files = input_files(request, *(area.scenario for area in areas))
        output = OutputFolder(folder, "compare", files + [path for one in contenders for path in one.inputs.files])

        with store.claimed(output, request, run, _RESULTS) as claim:
            batch = Batch(claim.folder, runner, conditions, details=True, record=request.record)
            summary = Summary(claim.draft, areas, batch.run(cells, on_progress))
            run["networks"] = _write_networks(claim.draft, areas)
            run["trainings"] = _trainings(claim.folder, batch, cells)
            run["notes"] += summary.notes
            folders.write_run(claim.draft, "compare", request.flat(), **run)
            comparison = analyse(claim.draft, baseline)
            claim.has_failures = bool(summary.failures)
    summary.path = claim.folder / SUMMARY_FILE
    return Compared(claim.folder, summary, comparison, run["notes"] + claim.notes, batch.ran)


def _as_written(entry: Entry) -> Entry:
    return replace(entry, name=entry.spec.name)


def _lacks_model(entry: Entry) -> bool:
    return issubclass(entry.spec.kind, Learner) and not entry.model


def _entries(request: CompareRequest) -> list[Entry]:
    entries = read_controller_list(request.controllers or DEFAULT_CONTROLLERS, request.set)
    if not request.training_seeds:
        if request.episodes or request.init:
            raise OptionError("--episodes and --init are for training, which needs --training-seeds")
        return entries
    if not any(map(_lacks_model, entries)):
        raise OptionError("--training-seeds has nothing to train: --controllers names no learner without a model")
    return [
        replace(entry, episodes=entry.episodes or request.episodes, init=entry.init or request.init)
        if _lacks_model(entry)
        else entry
        for entry in entries
    ]


def _baseline(asked: str | None, entries: Sequence[Entry]) -> str:
    labels = [entry.label for entry in entries]
    if asked is None or asked in labels:
        return asked or labels[0]
    named = [entry.label for entry in entries if asked in (entry.name, f"{entry.name}={entry.model}")]
    if len(named) != 1:
        raise unknown("baseline", asked, labels)
    return named[0]


def _describe(
    areas: Sequence[StudyArea], contenders: Sequence[Contender], baseline: str, training: Conditions
) -> dict[str, Any]:
    """What run.json says before any episode has run."""
    notes = [f"{contender.label}: {note}" for contender in contenders for note in contender.notes]
    if trained := [contender.label for contender in contenders if contender.training_episodes]:
        demand = f"at demand scale {training.demand_scale:g}"
        notes.append(f"{', '.join(trained)}: Trained on each scenario {demand}, and tested on other seeds.")
    return {
        "baseline": baseline,
        "controllers": [contender.label for contender in contenders],
        "controller_options": {contender.label: contender.resolved for contender in contenders},
        "timing": training.timing_in_force(),
        "inputs": {
            "scenarios": {area.scenario.name: area.scenario.hashes for area in areas},
            "controllers": {
                contender.label: {path.name: found for path, found in contender.inputs.files.items()}
                for contender in contenders
            },
        },
        "code": software()["tsc"],
        "left_alone": {area.scenario.name: area.left_alone for area in areas},
        "networks": {},
        "trainings": [],
        "notes": notes,
    }


def _trainings(folder: Path, batch: Batch, cells: Sequence[Cell]) -> list[Row]:
    once = {(cell.scenario.name, cell.contender.label, cell.training_seed): cell for cell in cells}
    return [
        {"scenario": scenario, "controller": label, "training_seed": seed, "folder": job.place}
        for (scenario, label, seed), cell in once.items()
        if (job := batch.training_of(cell)) and (folder / job.place).is_dir()
    ]


def _write_networks(folder: Path, areas: Sequence[StudyArea]) -> dict[str, str]:
    places = {}
    for area in areas:
        geometry = describe_geometry(area)
        place = places[area.scenario.name] = f"{store.NETWORKS}/{digest(geometry)[:12]}/{folders.NETWORK_FILE}"
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        folders.write_json(folder / place, geometry, indent=-1)
    return places
