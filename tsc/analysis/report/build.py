"""Write the report of one result folder, or of several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tsc.analysis.combine import Combined, compared_by, conditions_of, metric_of
from tsc.analysis.load import Result
from tsc.analysis.report.canvas import house_style
from tsc.analysis.report.cases import Case, cases_of, line_styles
from tsc.analysis.report.descriptions import description_table, legend_of
from tsc.analysis.report.exports import Exporter
from tsc.analysis.report.learning import CurveStyle
from tsc.analysis.report.page import Part, Topic, write_page
from tsc.analysis.report.paper import Comparisons, results_tables
from tsc.analysis.report.parts import case_part, overview_part
from tsc.analysis.report.request import ReportView
from tsc.analysis.report.table import Column, ReportTable, printable
from tsc.analysis.report.terms import terms_table
from tsc.analysis.report.training import learning_topic, training_part
from tsc.analysis.training_runs import TrainingTask, tasks_of_batch, tasks_of_folders
from tsc.core.errors import OptionError, TscError
from tsc.core.wording import counted, listed
from tsc.storage.folders import EXPORTS_FOLDER, PAGE_FILE
from tsc.storage.listing import REPORT
from tsc.storage.metrics import find_metric
from tsc.storage.output import OutputFolder

_KINDS = {"simulate": "Signal simulation", "train": "Controller training", "compare": "Signal control comparison"}
_SLUG_LENGTH = 40
MOST_CASES_WITH_FIGURE_FILES = 6  # each case's PNG and PDF files take longer than its whole part of the page


@dataclass(frozen=True)
class Report:
    page: Path
    exports: Path | None
    answer: str
    terms: list[str]  # what each controller could see and do
    lacks_figures: bool  # the files of each case's figures were not written


@dataclass(frozen=True)
class _Sources:
    tested: Result | None  # a single run or a comparison
    comparisons: Comparisons
    trained: list[TrainingTask]  # from training folders
    notes: list[str]

    @property
    def first(self) -> Result:
        return self.tested or self.trained[0].runs[0].result

    @property
    def by_label(self) -> dict[str, Result]:
        """One training run for each learner."""
        return {name: runs[0].result for task in self.trained for name, runs in task.learners.items()}


def write_report(
    results: Result | Sequence[Result],
    out: Path,
    exports: bool = True,
    all_figures: bool = False,
    view: ReportView | None = None,
) -> Report:
    """An earlier report is replaced, since the results can make it again. Nothing else is."""
    view = view or ReportView()
    sources = _sources([results] if isinstance(results, Result) else results, view)
    output = OutputFolder(out, REPORT, keeps=() if exports else (EXPORTS_FOLDER,))
    output.check(overwrite=True, names=[PAGE_FILE])
    tested = sources.tested
    if not (cases := cases_of(tested) if tested else []) and tested:
        raise TscError(f"'{tested.folder}' holds no episode")
    figure_files = all_figures or len(cases) <= MOST_CASES_WITH_FIGURE_FILES
    with output.replacing() as draft:
        exporter = Exporter(draft / EXPORTS_FOLDER if exports else None, legend_of(tested, sources.trained))
        terms = terms_table({"": tested} if tested else sources.by_label)
        with house_style():
            parts = _parts(sources, cases, CurveStyle(view.across, view.band), exporter, figure_files)
        parts[0].topics.insert(1, _main_topic(cases, sources.comparisons, exporter))
        parts[0].cautions.extend(sources.notes)
        exporter.table(terms)
        exporter.comparison([row for table in sources.comparisons.values() for row in table.to_dict("records")])
        exporter.finish()
        _write_page(draft / PAGE_FILE, sources, parts, terms)
    answer = printable(" ".join(parts[0].answer))
    lines = [f"{names}. Could see: {sees} Could do: {does}" for names, sees, does in terms.shown_rows()]
    return Report(
        out / PAGE_FILE, out / EXPORTS_FOLDER if exports else None, answer, lines, exports and not figure_files
    )


def _sources(results: Sequence[Result], view: ReportView) -> _Sources:
    for result in results:
        if result.command not in _KINDS:
            raise TscError(f"'{result.folder}' was written by `tsc {result.command}`, which has no report")
        if result.command == "simulate" and len(results) > 1:
            raise OptionError(f"'{result.folder}' is a single run, which has a report of its own. Use `tsc compare`.")
    batches, trainings = ([one for one in results if one.command == kind] for kind in ("compare", "train"))
    metrics = list(map(find_metric, dict.fromkeys(view.metric)))
    tested, comparisons, notes = next((one for one in results if one.command != "train"), None), {}, []
    if not batches and (metrics or view.baseline):
        raise OptionError("--metric and --baseline choose what to test, so they need a folder of `tsc compare`")
    if batches and (len(batches) > 1 or metrics or view.baseline):
        tested = Combined(batches, next(iter(metrics), None), view.baseline)
        notes = tested.cautions
    if tested and batches:
        comparisons = {metric_of(tested): tested.comparison}
        comparisons |= {metric: compared_by(tested.summary, tested.run["baseline"], metric) for metric in metrics[1:]}
    trained, repeats = tasks_of_folders(trainings, tested)
    return _Sources(tested, comparisons, trained, notes + repeats)


def _main_topic(cases: list[Case], comparisons: Comparisons, exporter: Exporter) -> Topic:
    tables = [*(results_tables(cases, comparisons) if comparisons else ()), description_table(exporter.legend)]
    return Topic("Results and controllers" if comparisons else "Controllers", tables=list(map(exporter.table, tables)))


def _parts(
    sources: _Sources, cases: list[Case], style: CurveStyle, exporter: Exporter, figure_files: bool
) -> list[Part]:
    """A batch's training on a case's own scenario goes with that case. Any other training has a part of its own."""
    tested, comparisons = sources.tested, sources.comparisons
    of_batch, scenarios = tasks_of_batch(tested) if tested else [], {case.scenario for case in cases}
    apart = [task for task in of_batch if task.title not in scenarios] + sources.trained
    styles = line_styles(tested, sources.by_label)

    def numbered(number: int, subject: str, count: int) -> Exporter:
        slug = "-".join(re.findall(r"[A-Za-z0-9]+", subject))[:_SLUG_LENGTH]
        return (
            exporter
            if count == 1
            else replace(exporter, prefix=f"{number}-{slug}-", subject=subject, figure_files=figure_files)
        )

    parts = [overview_part(cases, comparisons, exporter)] if len(cases) > 1 else []
    for number, case in enumerate(cases, start=1):
        own = numbered(number, case.title, len(cases))
        learning = [learning_topic(task, styles, style, own) for task in of_batch if task.title == case.scenario]
        parts.append(case_part(case, comparisons, learning, len(cases), own))
    trainings = []
    for number, task in enumerate(apart, start=len(cases) + 1):
        title = f"Training on {task.title}"
        part = training_part(task, styles, style, numbered(number, title, len(of_batch) + len(sources.trained)))
        trainings.append(replace(part, title=title if parts or len(apart) > 1 else ""))
    return parts[:1] + trainings + parts[1:]


def _write_page(path: Path, sources: _Sources, parts: list[Part], terms: ReportTable) -> None:
    result = sources.first
    if sources.tested:
        summary = result.summary
        title = listed(summary.scenario.unique())
        seeds = counted(summary.seed.nunique(), "seed") if len(summary) > 1 else f"seed {summary.seed.iloc[0]}"
        facts = [listed(summary.controller.unique()), seeds, counted(len(summary), "episode")]
        if len(minutes := ((summary.end_s - summary.begin_s) / 60).dropna().round(1)):
            facts[-1] += f" of {' to '.join(f'{end:g}' for end in sorted({minutes.min(), minutes.max()}))} minutes"
    else:
        runs = [run for task in sources.trained for run in task.runs]
        title = f"{listed(sources.by_label)} on {listed(task.title for task in sources.trained)}".removesuffix(" on ")
        facts = [counted(len(runs), "training run")] * (len(runs) > 1)
        facts.append(counted(sum(run.episodes for run in runs), "episode"))
        facts.append(f"{sum(run.result.curve.wall_s.max() for run in runs) / 60:.1f} minutes")
    heading = {"kind": _KINDS[result.command], "title": title, "facts": facts, "terms": terms}
    write_page(path, result=result, parts=parts, metric=metric_of(result), settings=_settings(sources), **heading)


def _settings(sources: _Sources) -> ReportTable:
    """The conditions and the controllers' options."""

    def shown(value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{name} = {shown(item)}" for name, item in value.items() if item is not None)
        if isinstance(value, list):
            return ", ".join(map(shown, value))
        return f"{value:g}" if isinstance(value, float) else str(value)

    result = sources.first
    options, own = result.run["options"], result.run.get("controller_options", {})
    by_controller = {name: one.run.get("controller_options", {}) for name, one in sources.by_label.items()}
    if sources.tested:
        by_controller |= own if result.command == "compare" else {options.get("controller"): own}
    settings = {
        "Timing": {"preset": options.get("timing"), **result.run.get("timing", {})},
        "Conditions other than the defaults": conditions_of(result),
        **{f"Options of {name}": values for name, values in by_controller.items()},
    }
    rows = [[name, shown(value)] for name, value in settings.items() if value]
    return ReportTable("settings", "Settings", [Column("Setting"), Column("Value")], rows, "Times are seconds.")
