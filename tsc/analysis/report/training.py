"""What training did: the words and tables that go with its curves."""

from functools import partial

import numpy as np
import pandas as pd

from tsc.analysis.report import learning
from tsc.analysis.report.cases import LineStyles
from tsc.analysis.report.exports import Exporter
from tsc.analysis.report.learning import CurveStyle
from tsc.analysis.report.page import Part, Topic
from tsc.analysis.report.table import CONTROLLER, Cells, Column, ReportTable
from tsc.analysis.training_runs import TrainingRun, TrainingTask, over_runs
from tsc.core.wording import counted, listed
from tsc.experiments.estimate import FEWEST_UNITS
from tsc.storage.metrics import MEAN_DELAY, Metric

_LEAST_FALL = 0.05  # a validation has too few episodes for a test, and the best of several is low by chance alone
_OPTIMISTIC = (
    "A model is picked on these seeds, so its figure is optimistic: judge it by a comparison on other seeds. "
    "Where the scenario's trips are fixed, other seeds are not unseen traffic."
)


def training_part(task: TrainingTask, styles: LineStyles, style: CurveStyle, exporter: Exporter) -> Part:
    unfinished = sum(run.result.run.get("finished") is False for run in task.runs)
    if len(task.runs) > 1:
        cautions = [f"{counted(unfinished, 'run')} did not finish. A mean ends where its shortest run does."] * bool(
            unfinished
        )
        if few := [name for name, runs in task.learners.items() if len(runs) < FEWEST_UNITS]:
            cautions.append(f"Fewer than {FEWEST_UNITS} runs say little of how much training varies: {listed(few)}.")
        return Part(
            exporter.subject, _answer_of_several(task), cautions, [learning_topic(task, styles, style, exporter)]
        )
    (run,), metric = task.runs, task.metric
    validations = exporter.table(_validation_table(run, metric))
    pictures = exporter.pictures(partial(learning.learning_curve, task, style))
    topics = [Topic("Learning curve", pictures=pictures, folded=[validations])]
    if pictures := exporter.pictures(partial(learning.diagnostics, run, metric, style)):
        topics.append(Topic("Diagnostics", pictures=pictures))
    return Part(
        exporter.subject, training_answer(run, metric), ["This training run has not finished."] * unfinished, topics
    )


def learning_topic(task: TrainingTask, styles: LineStyles, style: CurveStyle, exporter: Exporter) -> Topic:
    charts = (partial(draw, task, styles, style) for draw in (learning.validation_curves, learning.return_curves))
    tables = [exporter.table(table) for table in (_runs_table(task), _curves_table(task)) if table.rows]
    return Topic("Learning", pictures=exporter.pictures(*charts), folded=tables)


def _kept_value(run: TrainingRun, metric: Metric) -> float:
    return float(run.series(metric.column_for("validation")).get(run.kept_episode, np.nan))


def training_answer(run: TrainingRun, metric: Metric) -> list[str]:
    validation = run.series(metric.column_for("validation"))
    headline = "The folder holds no model." if run.kept_episode is None else "The kept model is that of "
    if run.kept_episode is not None:
        headline += (
            f"episode {run.kept_episode} of {run.episodes}" if run.kept_episode else "the start: no training beat it"
        )
        headline += "."
    if not np.isnan(kept := _kept_value(run, metric)):
        rival = f", against {metric.show(run.baseline.value)} under {run.baseline.controller}" if run.baseline else ""
        headline += f" Its {metric.name} in validation is {metric.show(kept)}{rival}."
    details = [_trend(validation, metric)]
    if kept > validation.min():
        details.append("It is not the lowest of them, since the worst scenarios weigh more in the choice.")
    if taught := int(run.by_teacher.sum()):
        teacher = run.result.run.get("controller_options", {}).get("teacher", "A teacher")
        details.append(f"{teacher}, its teacher, drove {taught} of the {run.episodes} episodes.")
    return [headline, " ".join(details), _OPTIMISTIC]


def _trend(validation: pd.Series, metric: Metric) -> str:
    if len(validation) < 2:
        return "It has not been validated twice, so nothing can be said about what it learned."
    start = f"{metric.show(validation.iloc[0])} at episode {validation.index[0]}"
    best = f"{metric.show(validation.min())} at episode {validation.idxmin()}"
    if validation.min() < (1 - _LEAST_FALL) * validation.iloc[0]:
        trend = f"In validation, the {metric.name} fell from {start} to a best of {best}."
    else:
        trend = (
            f"Training shows no clear gain after the first validation, of {start}: "
            f"no later one is {_LEAST_FALL:.0%} lower, and less can be chance."
        )
    return f"{trend} The last validation gave {metric.show(validation.iloc[-1])}."


def _answer_of_several(task: TrainingTask) -> list[str]:
    metric = task.metric
    means = {name: np.mean([_kept_value(run, metric) for run in runs]) for name, runs in task.learners.items()}
    kept = [
        f"{metric.show(float(mean))} for {name} ({counted(len(task.learners[name]), 'run')})"
        for name, mean in means.items()
        if not np.isnan(mean)
    ]
    if not kept:
        return ["No learner has a validated model from each of its runs."]
    rivals = "".join(f" Under {name} it is {metric.show(value)}." for name, value in task.baselines.items())
    headline = f"In validation, the {metric.name} of the kept models averages {listed(kept)}.{rivals}"
    return [headline, f"These differences are not tested. {_OPTIMISTIC}"]


def _validation_table(run: TrainingRun, metric: Metric) -> ReportTable:
    shown = {"episode": Column("Episode", 0), "train_steps": Column("Steps", 0), "wall_s": Column("Time spent (s)", 0)}
    shown |= {one.column_for("validation"): Column(one.label, 2) for one in (metric, MEAN_DELAY)}
    rows = run.result.curve.reindex(columns=list(shown)).dropna(subset=metric.column_for("validation"))
    body = [[*row, "kept" * (row[0] == run.kept_episode)] for row in rows.to_numpy(float, na_value=np.nan).tolist()]
    note = f"Under {run.baseline.controller}: {metric.show(run.baseline.value)}." if run.baseline else ""
    return ReportTable("validation", "Validations", [*shown.values(), Column("Model")], body, note)


def _runs_table(task: TrainingTask) -> ReportTable:
    metric = task.metric
    rows: list[Cells] = [
        {
            CONTROLLER: run.label,
            Column("Training seed", 0): run.seed,
            Column("Episodes", 0): run.episodes,
            Column("By the teacher", 0): int(run.by_teacher.sum()),
            Column("Episode kept", 0): run.kept_episode,
            Column(metric.with_unit("Its validation"), metric.digits): _kept_value(run, metric),
            Column(metric.with_unit("Baseline"), metric.digits): run.baseline.value if run.baseline else None,
            Column("Time spent (s)", 0): float(run.result.curve.wall_s.max()),
        }
        for run in task.runs
    ]
    note = f"{metric.title} in validation." + f" The baseline is {listed(task.baselines)}." * bool(task.baselines)
    return ReportTable.of("training-runs", "Training runs, and the model that each kept", rows, note)


def _curves_table(task: TrainingTask) -> ReportTable:
    metric, digits, rows = task.metric, task.metric.digits, list[Cells]()
    for name, runs in task.learners.items():
        curve = over_runs([run.series(metric.column_for("validation")) for run in runs])
        curve["steps"] = sum(run.steps.reindex(curve.index) for run in runs) / len(runs)
        rows += [
            {
                CONTROLLER: name,
                Column("Episode", 0): point["episode"],
                Column("Steps", 0): point["steps"],
                Column("Runs", 0): len(runs),
                Column(metric.label, digits): point["mean"],
                Column("Standard deviation", digits): point["sd"],
                Column("95% interval", digits, interval=True): (point["ci_low"], point["ci_high"]),
                Column("Range", digits, interval=True): (point["range_low"], point["range_high"]),
            }
            for point in curve.reset_index(names="episode").to_dict("records")
        ]
    return ReportTable.of("learning-curves", "Validations, over the training runs", rows)
