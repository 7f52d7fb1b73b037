"""Write the report of a result folder."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from tsc.analysis.load import Result
from tsc.analysis.report.canvas import house_style
from tsc.analysis.report.cases import Case, cases_of, metric_of
from tsc.analysis.report.exports import Exporter
from tsc.analysis.report.page import Part, write_page
from tsc.analysis.report.parts import case_part, overview_part, training_part
from tsc.analysis.report.table import Column, ReportTable, printable
from tsc.analysis.report.terms import terms_table
from tsc.core.errors import TscError
from tsc.core.wording import counted, listed
from tsc.storage.folders import EXPORTS_FOLDER, PAGE_FILE
from tsc.storage.listing import REPORT
from tsc.storage.output import OutputFolder
from tsc.sumo.conditions import Conditions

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


def write_report(result: Result, out: Path, exports: bool = True, all_figures: bool = False) -> Report:
    """An earlier report is replaced, since the result can make it again. Nothing else is."""
    if result.command not in _KINDS:
        raise TscError(f"'{result.folder}' was written by `tsc {result.command}`, which has no report")
    output = OutputFolder(out, REPORT, keeps=() if exports else (EXPORTS_FOLDER,))
    output.check(overwrite=True, names=[PAGE_FILE])
    cases = [] if result.command == "train" else cases_of(result)
    figure_files = all_figures or len(cases) <= MOST_CASES_WITH_FIGURE_FILES
    with output.replacing() as draft:
        exporter = Exporter(draft / EXPORTS_FOLDER if exports else None)
        terms = terms_table(result)
        with house_style():
            parts = _parts(result, cases, exporter, figure_files)
        exporter.table(terms)
        exporter.finish()
        _write_page(draft / PAGE_FILE, result, parts, terms)
    answer = printable(" ".join(parts[0].answer))
    lines = [f"{names}. Could see: {sees} Could do: {does}" for names, sees, does in terms.shown_rows()]
    return Report(
        out / PAGE_FILE, out / EXPORTS_FOLDER if exports else None, answer, lines, exports and not figure_files
    )


def _parts(result: Result, cases: list[Case], exporter: Exporter, figure_files: bool) -> list[Part]:
    if result.command == "train":
        return [training_part(result, exporter)]
    if not cases:
        raise TscError(f"'{result.folder}' holds no episode")
    if len(cases) == 1:
        return [case_part(cases[0], result, 1, exporter)]
    parts = [overview_part(cases, result, exporter)]
    for number, case in enumerate(cases, start=1):
        slug = "-".join(re.findall(r"[A-Za-z0-9]+", case.title))[:_SLUG_LENGTH]
        own = replace(exporter, prefix=f"{number}-{slug}-", subject=case.title, figure_files=figure_files)
        parts.append(case_part(case, result, len(cases), own))
    return parts


def _write_page(path: Path, result: Result, parts: list[Part], terms: ReportTable) -> None:
    options = result.run["options"]
    if result.command == "train":
        curve = result.curve
        title = f"{options.get('controller')} on {listed(curve.scenario.dropna().unique())}".removesuffix(" on ")
        facts = [counted(int((curve.episode > 0).sum()), "episode"), f"{curve.wall_s.max() / 60:.1f} minutes"]
    else:
        summary = result.summary
        title = listed(summary.scenario.unique())
        seeds = counted(summary.seed.nunique(), "seed") if len(summary) > 1 else f"seed {summary.seed.iloc[0]}"
        facts = [listed(summary.controller.unique()), seeds, counted(len(summary), "episode")]
        if len(minutes := ((summary.end_s - summary.begin_s) / 60).dropna().round(1)):
            facts[-1] += f" of {' to '.join(f'{end:g}' for end in sorted({minutes.min(), minutes.max()}))} minutes"
    heading = {"kind": _KINDS[result.command], "title": title, "facts": facts, "terms": terms}
    write_page(path, result=result, parts=parts, metric=metric_of(result), settings=_settings(result), **heading)


def _settings(result: Result) -> ReportTable:
    """The conditions and the controller's options."""

    def shown(value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{name} = {shown(item)}" for name, item in value.items() if item is not None)
        if isinstance(value, list):
            return ", ".join(map(shown, value))
        return f"{value:g}" if isinstance(value, float) else str(value)

    options, defaults = result.run["options"], msgspec.json.decode(msgspec.json.encode(Conditions()))
    changed = {name: options[name] for name, usual in defaults.items() if options.get(name, usual) not in (usual, [])}
    own = result.run.get("controller_options", {})
    by_controller = own if result.command == "compare" else {options.get("controller"): own}
    settings = {
        "Timing": {"preset": options.get("timing"), **result.run.get("timing", {})},
        "Conditions other than the defaults": changed,
        **{f"Options of {name}": values for name, values in by_controller.items()},
    }
    rows = [[name, shown(value)] for name, value in settings.items() if value]
    return ReportTable("settings", "Settings", [Column("Setting"), Column("Value")], rows, "Times are seconds.")
