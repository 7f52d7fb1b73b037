"""The table for a paper: a row for each controller, with means, intervals and tests in few columns."""

from collections.abc import Mapping, Sequence

import pandas as pd

from tsc.analysis.report.cases import Case
from tsc.analysis.report.ranking import TONES, Standing, standings_of, unequal_note
from tsc.analysis.report.table import CONTROLLER, Cells, Column, Marked, ReportTable
from tsc.analysis.statistics import BY_SEED, TESTED, UNCLEAR
from tsc.core.wording import counted, listed
from tsc.storage.batch_columns import SERVED_LESS
from tsc.storage.metrics import METRICS, Metric

Comparisons = Mapping[Metric, pd.DataFrame]  # the first is the one that the report is judged by
_MARKS = {
    "†": "an episode gridlocked",
    "‡": "the one with the lower figure served less traffic",
    "§": "too little to test",
}


def results_tables(cases: Sequence[Case], comparisons: Comparisons) -> list[ReportTable]:
    """One case has a column for each metric. Several have a table for each metric, with a column for each case."""
    if len(cases) == 1:
        columns = {metric.label: standings_of(cases[0], table) for metric, table in comparisons.items()}
        return [_table("results", f"Results on {cases[0].title}", cases, columns)]
    return [
        _table(
            "results" + suffix(metric, comparisons),
            metric.label,
            cases,
            {case.title: standings_of(case, table) for case in cases},
        )
        for metric, table in comparisons.items()
    ]


def suffix(metric: Metric, comparisons: Comparisons) -> str:
    """Of the names of a metric's files."""
    return "" if metric == next(iter(comparisons)) else f"-{metric.column}"


def _table(name: str, title: str, cases: Sequence[Case], columns: dict[str, list[Standing]]) -> ReportTable:
    rows, standings = list[Cells](), [row for own in columns.values() for row in own]
    for controller in cases[0].styles:
        own = {title: row for title, column in columns.items() for row in column if row["controller"] == controller}
        runs = {row["n"] for row in own.values() if row["unit"] != BY_SEED}
        count: Cells = {Column("Training runs", 0): min(runs) if runs else ""}
        rows.append(
            {CONTROLLER: cases[0].label(controller)}
            | (count if any(row["unit"] != BY_SEED for row in standings) else {})
            | {Column(title, 1): _cell(own[title]) if title in own else None for title in columns}
        )
    return ReportTable.of(name, title, rows, _note(cases, standings))


def _marks(row: Standing) -> str:
    verdict, is_baseline = row["verdict"], row["controller"] == row["baseline"]
    applies = row["gridlocked"], verdict.endswith(SERVED_LESS), verdict not in TESTED and not is_baseline
    return "*" * (verdict in TESTED and verdict != UNCLEAR) + "".join(
        mark for mark, does in zip(_MARKS, applies, strict=True) if does
    )


def _cell(row: Standing) -> Marked:
    if pd.isna(row["mean"]):
        return Marked(row["verdict"], "quiet")
    form, half_width = f".{METRICS[row['metric']].digits}f", row["ci_high"] - row["mean"]
    interval = "" if pd.isna(half_width) else f" ± {half_width:{form}}"
    return Marked(f"{row['mean']:{form}}{interval}{_marks(row)}", TONES.get(row["verdict"], ""))


def _note(cases: Sequence[Case], standings: list[Standing]) -> str:
    *fewer, most = sorted({case.episodes.seed.nunique() for case in cases} - {0} or {0})
    seeds = "".join(f"{count} to " for count in fewer[:1]) + counted(most, "test seed")
    runs = " and the training runs" * any(row["unit"] != BY_SEED for row in standings)
    used = {mark for row in standings if pd.notna(row["mean"]) for mark in _marks(row)}
    marks = listed(f"{mark} {meaning}" for mark, meaning in _MARKS.items() if mark in used)
    return (
        f"Mean ± 95% interval over {seeds}{runs}; lower is better. * differs from {cases[0].baseline} at p < 0.05, "
        "in a t-test paired by seed, with Holm's correction over each metric's tests."
        f"{f' Marks: {marks}.' * bool(marks)}{unequal_note(standings)}"
    )
