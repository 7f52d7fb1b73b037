"""Training runs, from their own folders or from a batch, gathered into the learners that they are repeats of."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tsc.analysis.combine import conditions_of, metric_of
from tsc.analysis.load import Result, ValidationBaseline
from tsc.core.files import file_digest
from tsc.execution.fingerprints import digest
from tsc.experiments.estimate import Estimate
from tsc.experiments.scenario_list import in_brief
from tsc.storage.folders import RUN_FILE
from tsc.storage.metrics import Metric
from tsc.storage.models import MODEL_FILE, load_model
from tsc.sumo.conditions import SENSOR_OPTIONS

_OF_THE_SCHEDULE = ("episodes", "validations", "worst_case_weight", "variations")


@dataclass(frozen=True)
class TrainingRun:
    result: Result  # of `tsc train`
    label: str
    baseline: ValidationBaseline | None

    @property
    def seed(self) -> int | None:
        seed: int | None = self.result.run["options"].get("seed")
        return seed

    @property
    def episodes(self) -> int:
        return int((self.result.curve.episode > 0).sum())

    @cached_property
    def kept_episode(self) -> int | None:
        """The model's own word for it, since the lowest validation need not win."""
        return load_model(path).card.episodes if (path := self.result.locate(MODEL_FILE)).is_file() else None

    @cached_property
    def by_teacher(self) -> pd.Series:
        """By episode. An earlier release did not record it, but its teacher always drove the first episodes."""
        run, curve = self.result.run, self.result.curve
        taught = 0 if run["options"].get("init") else run.get("controller_options", {}).get("teacher_episodes", 0)
        flags = curve.by_teacher.fillna(curve.episode.between(1, taught))
        return flags.astype(bool).set_axis(curve.episode.astype(int))

    def series(self, column: str) -> pd.Series:
        """A column by episode, without its empty cells."""
        curve = self.result.curve
        values = pd.Series(curve.get(column), dtype=float).reindex(curve.index).set_axis(curve.episode.astype(int))
        return values.replace([np.inf, -np.inf], np.nan).dropna()

    def own(self, column: str) -> pd.Series:
        """The same, for the episodes that the learner drove."""
        values = self.series(column)
        return values[~self.by_teacher[values.index]]

    @property
    def steps(self) -> pd.Series:
        """By episode: the decisions so far."""
        steps: pd.Series = pd.concat([pd.Series({0: 0.0}), self.series("train_steps")])
        return steps


@dataclass(frozen=True)
class TrainingTask:
    """Runs that trained and validated on the same scenarios under the same rules, and so can share a figure."""

    title: str
    metric: Metric
    learners: dict[str, list[TrainingRun]]  # by label

    @property
    def runs(self) -> list[TrainingRun]:
        return [run for runs in self.learners.values() for run in runs]

    @property
    def baselines(self) -> dict[str, float]:
        """Each one's mean over the validation traffic of the runs, which the training seed fixes."""
        values: dict[str, dict[int | None, float]] = defaultdict(dict)
        for run in self.runs:
            if run.baseline:
                values[run.baseline.controller][run.seed] = run.baseline.value
        return {name: float(np.mean(list(by_seed.values()))) for name, by_seed in values.items()}


def over_runs(series: Sequence[pd.Series]) -> pd.DataFrame:
    """By episode, where every run has a value: a mean over fewer runs would bend the curve."""
    table = pd.concat(series, axis="columns", join="inner")
    half_width = np.array([Estimate.of(row).half_width for row in table.to_numpy()])
    mean, sd = table.mean(axis="columns"), table.std(axis="columns")
    half_width[(sd == 0).to_numpy()] = 0
    ends = {"ci_low": mean - half_width, "ci_high": mean + half_width, "sd_low": mean - sd, "sd_high": mean + sd}
    ends |= {"range_low": table.min(axis="columns"), "range_high": table.max(axis="columns")}
    return pd.DataFrame({"mean": mean, "sd": sd, **ends})


def tasks_of_batch(batch: Result) -> list[TrainingTask]:
    tasks: dict[tuple[str, Metric], TrainingTask] = {}
    for entry in batch.trainings:
        if (path := batch.locate(entry.folder, RUN_FILE)).is_file():
            run = TrainingRun(Result(path.parent), entry.controller, entry.validation_baseline)
            key = entry.scenario, metric_of(run.result)
            tasks.setdefault(key, TrainingTask(*key, {})).learners.setdefault(run.label, []).append(run)
    return list(tasks.values())


def tasks_of_folders(results: Sequence[Result], batch: Result | None = None) -> tuple[list[TrainingTask], list[str]]:
    """The tasks, and notes. A run whose model the `batch` tested takes its label from there."""
    setups = [_setup(result) for result in results]
    labels, tested = _labels(setups), _tested_models(batch)
    tasks, seen, notes = dict[str, TrainingTask](), dict[str, Result](), []
    for result, setup, label in zip(results, setups, labels, strict=True):
        run, conditions = result.run, conditions_of(result)
        shared = {name: value for name, value in conditions.items() if name not in SENSOR_OPTIONS}
        scenarios, metric = run.get("inputs", {}).get("scenarios", {}), metric_of(result)
        key = digest(scenarios, len(run["options"].get("validation", ())), shared, metric.column)
        if (first := seen.setdefault(digest(key, setup, run["options"].get("seed")), result)) is not result:
            notes.append(f"'{result.folder}' repeats '{first.folder}' with the same seed, so it counts once.")
            continue
        if batch and label in batch.run["controllers"]:  # that row may be another model of the same learner
            label += " (not tested)"
        if tested and (model := result.locate(MODEL_FILE)).is_file():
            label = tested.get(file_digest(model), label)
        task = tasks.setdefault(key, TrainingTask(in_brief(result.curve.scenario.dropna().unique()), metric, {}))
        task.learners.setdefault(label, []).append(TrainingRun(result, label, result.validation_baseline))
    titles = [task.title for task in tasks.values()]
    return [
        replace(task, title=f"{task.title} ({Path(str(task.runs[0].result.folder)).name})")
        if titles.count(task.title) > 1
        else task
        for task in tasks.values()
    ], notes


def _tested_models(batch: Result | None) -> dict[str, str]:
    models = batch.run.get("models", {}) if batch else {}
    return {model["sha256"]: label for label, own in models.items() for model in own}


def _setup(result: Result) -> dict[str, Any]:
    """All that tells one learner from another, but for the seed."""
    options, conditions = result.run["options"], conditions_of(result)
    code = {
        name: sha for name, sha in result.run.get("inputs", {}).get("controller", {}).items() if name.endswith(".py")
    }
    return {
        "controller": Path(str(options.get("controller"))).name,
        **result.run.get("controller_options", {}),
        **{name: conditions.get(name) for name in SENSOR_OPTIONS},
        **{name: options.get(name) for name in _OF_THE_SCHEDULE},
        "init": bool(options.get("init")),
        "code": digest(sorted(code.values()))[:6],
    }


def _labels(setups: Sequence[dict[str, Any]]) -> list[str]:
    """The controller's name, with the first options that tell it from its namesakes."""
    labels = []
    for setup in setups:
        others, shown = [other for other in setups if other["controller"] == setup["controller"]], []
        for name, value in setup.items():
            if len(alike := [other for other in others if other.get(name) == value]) < len(others):
                others = alike
                shown.append(f"{name}={'default' if value is None else value}")
        labels.append(setup["controller"] + (f"[{','.join(shown)}]" if shown else ""))
    return labels
