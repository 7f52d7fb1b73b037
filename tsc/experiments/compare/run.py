"""Run scenarios x controllers x seeds x demand into a folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tsc.core.arrays import Row
from tsc.core.errors import OptionError, unknown
from tsc.core.wording import counted
from tsc.execution.fingerprints import digest
from tsc.experiments.compare import store
from tsc.experiments.compare.batch import Analyse, OnProgress, ScenarioSplit, open_batch
from tsc.experiments.compare.controller_list import as_written, read_controller_list
from tsc.experiments.compare.models import by_label, check_are_repeats, listed_models, one_for_each_model
from tsc.experiments.compare.request import CompareRequest, check_size, expand_seeds
from tsc.experiments.compare.summary import Summary
from tsc.experiments.controller_spec import ControllerSpec
from tsc.experiments.scenario_list import in_brief
from tsc.experiments.training.checks import validation_notes
from tsc.storage import folders
from tsc.storage.batch_columns import COMPARISON_FILE, SUMMARY_FILE
from tsc.storage.models import bundled_model
from tsc.sumo.geometry import describe_geometry
from tsc.sumo.study_area import StudyArea

DEFAULT_CONTROLLERS = ("existing", "uniform", "dqn")
DEFAULT_SEEDS = ("1-10",)
SEEN = "'{}' is also among the scenarios of training or validation, so it is no test on unseen traffic."
_RESULTS = (SUMMARY_FILE, COMPARISON_FILE)
_OF_TRAINING = ("episodes", "init", "train_on", "validation", "validation_seeds", "validations")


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
    request = replace(request, controllers=tuple(map(as_written, specs)))
    specs = [one for spec in specs for one in one_for_each_model(spec)]
    runs = sum(len(training_seeds) if training_seeds and spec.lacks_model else 1 for spec in specs)
    total = check_size(request, runs * len(seeds))

    with open_batch(request, total, lambda scenarios: ["compare", *scenarios]) as batch:
        specs = [batch.checked(spec, train=bool(training_seeds)) for spec in specs]
        for own in by_label(specs).values():
            check_are_repeats(own)
        run = _describe(request, batch.split, specs, baseline)
        # A baseline that has training runs is no level line.
        line = next((spec for spec in specs if spec.label == baseline and not (spec.episodes or spec.run)), None)
        with batch.claimed("compare", specs, run, _RESULTS) as claim:
            rows = batch.run(specs, training_seeds, seeds, on_progress, True, request.record, request.events, line)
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
        usual = CompareRequest()
        if given := next((name for name in _OF_TRAINING if getattr(request, name) != getattr(usual, name)), None):
            raise OptionError(f"--{given.replace('_', '-')} is for training, which needs --training-seeds")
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
    request: CompareRequest, split: ScenarioSplit, specs: Sequence[ControllerSpec], baseline: str
) -> dict[str, Any]:
    """What run.json says before any episode has run."""
    rows, areas, whose = by_label(specs), split.tested, dict[str, dict[str, None]]()
    for spec in specs:
        rounds = (
            validation_notes(request.validations, spec.episodes, spec.resolved["round_episodes"])
            if spec.episodes
            else []
        )
        for note in (*spec.notes, *rounds):
            whose.setdefault(note, {})[spec.label] = None
    notes = [f"{', '.join(labels)}: {note}" for note, labels in whose.items()]
    if trained := [spec.label for spec in specs if spec.episodes]:
        demand = f"at demand scale {request.training_conditions.demand_scale:g}"
        notes.append(f"{', '.join(trained)}: Trained on {_trained_on(split)} {demand}, and tested on other seeds.")
    seen = {area.scenario.traffic for area in split.apart}
    notes += [SEEN.format(area.scenario.name) for area in areas if split.training and area.scenario.traffic in seen]
    return {
        "baseline": baseline,
        "controllers": list(rows),
        "training": {label: said for label, own in rows.items() if (said := _training(own, split))},
        "models": {label: models for label, own in rows.items() if (models := listed_models(own))},
        "controller_options": {spec.label: spec.resolved for spec in specs},
        "detection": {spec.label: spec.detection for spec in specs},
        "left_alone": {area.scenario.name: area.left_alone for area in areas},
        "networks": {},
        "trainings": [],
        "notes": notes,
    }


def _trained_on(split: ScenarioSplit) -> str:
    return in_brief(area.scenario.name for area in split.training) or "each scenario"


def _training(specs: Sequence[ControllerSpec], split: ScenarioSplit) -> str:
    """How a row came by its weights, in a phrase for tables."""
    spec = specs[0]
    if spec.episodes:
        start = ", from a trained model" * bool(spec.init)
        return f"{counted(spec.episodes, 'episode')} a run on {_trained_on(split)}{start}"
    if not spec.model:
        return ""
    if (bundled := bundled_model(spec.name)) and bundled.resolve() == Path(spec.model):
        return "1 bundled model, trained on generated networks"
    scenarios = in_brief(dict.fromkeys(name for one in specs for name in one.trained_on))
    return f"{counted(len(specs), 'model')}, trained {f'on {scenarios}' if scenarios else 'elsewhere'}"


def _write_networks(folder: Path, areas: Sequence[StudyArea]) -> dict[str, str]:
    places = {}
    for area in areas:
        geometry = describe_geometry(area)
        place = places[area.scenario.name] = f"{store.NETWORKS}/{digest(geometry)[:12]}/{folders.NETWORK_FILE}"
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        folders.write_json(folder / place, geometry, indent=-1)
    return places
