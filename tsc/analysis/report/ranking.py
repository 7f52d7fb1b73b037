"""The comparison as figures and tables. Its numbers are those of `comparison.csv`, never worked out again."""

import textwrap
from collections.abc import Sequence
from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from tsc.analysis.report.canvas import INK, NARROW_IN, SOFT, Chart, add_legend, new_panels, page_width_in, short
from tsc.analysis.report.cases import Case
from tsc.analysis.report.table import CONTROLLER, P_VALUE, Cell, Cells, Column, Marked, ReportTable
from tsc.analysis.statistics import BETTER, WORSE
from tsc.core.wording import counted
from tsc.storage.batch_columns import UNEQUAL
from tsc.storage.metrics import METRICS

Standing = dict[Any, Any]  # a row of the comparison

_SCENARIO = Column("Scenario")
TONES = {BETTER: "better", WORSE: "worse"}
_MEASURES = {
    **{name: Column(metric.label, metric.digits) for name, metric in METRICS.items()},
    "walkers": Column("Pedestrians", 0),
    "walker_max_wait_s": Column("Longest pedestrian wait (s)", 0),
    "vehicles": Column("Vehicles due", 0),
    "unfinished": Column("Still driving at the end", 0),
    "undeparted": Column("Never let in", 0),
    "emergency_brakings": Column("Emergency brakings", 1),
    "junction_collisions": Column("Overlaps in junctions", 1),
}
_ON_FOOT = ("walkers", "walker_delay_s", "walker_max_wait_s")
_BEYOND_VEHICLES = ("person_delay_s", "bus_delay_s", "co2_kg", "fuel_kg", "yellow_entries", "greens_per_hour")


def standings_of(case: Case, comparison: pd.DataFrame) -> list[Standing]:
    """The best first, and those with no mean last."""
    here = comparison[(comparison.scenario == case.scenario) & (comparison.demand_scale == case.demand_scale)]
    return here.sort_values("mean", kind="stable").to_dict("records")


def _verdict(row: Standing) -> Marked:
    return Marked(row["verdict"], TONES.get(row["verdict"], "quiet"))


def _ranking_row(case: Case, row: Standing) -> Cells:
    metric, digits = case.metric, case.metric.digits
    interval = row["difference_low"], row["difference_high"]
    changes: Cells = {
        Column(metric.with_unit("Change"), digits, signed=True): row["difference"],
        Column("95% interval of change", digits, signed=True, interval=True): interval,
        Column("Change (%)", 0, signed=True): row["difference_percent"],
        P_VALUE: row["p_holm"],
    }
    worst: Cell = None if pd.isna(row["worst_value"]) else f"{row['worst_value']:.{digits}f} (seed {row['worst_seed']})"
    gridlocks = f"{row['gridlocked']} of {row['runs'] - row['failed']}"
    return {
        CONTROLLER: case.label(row["controller"]),
        _MEASURES[metric.column]: row["mean"],
        Column("95% interval", digits, interval=True): (row["ci_low"], row["ci_high"]),
        **(dict.fromkeys(changes, "") if row["controller"] == case.baseline else changes),
        Column("Verdict"): _verdict(row),
        Column(metric.with_unit("Worst episode"), digits): worst,
        Column("Gridlocks", 0): Marked(gridlocks, "worse") if row["gridlocked"] else gridlocks,
    }


def ranking_table(case: Case, standings: list[Standing], suffix: str = "") -> ReportTable:
    note = f"Changes are against {case.baseline}, paired by seed."
    for row in (row for row in standings if row["unit"] != "seed"):
        note += f" The interval of {row['controller']}'s mean is over {counted(row['n'], row['unit'])} and the seeds."
    rows = [_ranking_row(case, row) for row in standings]
    return ReportTable.of(f"ranking{suffix}", case.metric.title, rows, note + unequal_note(standings))


def unequal_note(standings: list[Standing]) -> str:
    note = ""
    for column, (_, terms) in UNEQUAL.items():
        if others := dict.fromkeys(row["controller"] for row in standings if row[column] is False):
            note += f" Run with {terms}: {', '.join(others)}."
    return note


def measures_tables(case: Case, controllers: Sequence[str]) -> list[ReportTable]:
    """In several tables, since one would be wider than the page."""
    means = case.episodes[list(_MEASURES)].astype(float).groupby(case.episodes.controller).mean()
    means = means.drop(columns=[case.metric.column] * bool(case.baseline)).dropna(axis="columns", how="all")
    note = "Means over the episodes. These are not tested." if case.baseline else ""
    apart, on_foot, tables = means.columns.isin(_BEYOND_VEHICLES), means.columns.isin(_ON_FOOT), []
    for name, title, part in (
        ("measures", "Other measures" if case.baseline else "Measures of the episode", means.loc[:, ~apart & ~on_foot]),
        ("pedestrians", "Pedestrians", means.filter(_ON_FOOT if case.episodes.walkers.any() else ())),
        ("people", "People, emissions and lights", means.loc[:, apart]),
    ):
        if len(part.columns) and (
            body := [[case.label(one), *part.loc[one]] for one in controllers if one in part.index]
        ):
            tables.append(ReportTable(name, title, [CONTROLLER, *map(_MEASURES.__getitem__, part.columns)], body, note))
    return tables


def _dot(axes: Axes, at: int, value: float, interval: tuple[float, float], colour: str, filled: bool = True) -> None:
    axes.plot(interval, (at, at), color=colour, linewidth=2.2, marker="|", markersize=7, markeredgewidth=1.3)
    axes.plot(value, at, "o", color=colour, markersize=6.5, markerfacecolor=colour if filled else "white")


def ranking_chart(case: Case, standings: list[Standing], suffix: str = "") -> Chart | None:
    rows = [row for row in standings if pd.notna(row["mean"])]
    if not rows:
        return None
    compared = any(pd.notna(row["difference"]) for row in rows)
    is_narrow = page_width_in() <= NARROW_IN
    figure, (means, *changes) = new_panels(1 + compared, 2, 0.85 + 0.34 * len(rows))
    for at, row in enumerate(rows):
        colour = case.styles[row["controller"]]["color"]
        means.barh(at, row["mean"], height=0.62, color=colour, alpha=0.25)
        _dot(means, at, row["mean"], (row["ci_low"], row["ci_high"]), colour)
        end: float = row["mean"] if pd.isna(row["ci_high"]) else row["ci_high"]
        means.annotate(case.metric.show(row["mean"]), (end, at), (7, 0), textcoords="offset points", va="center")
        for axes in changes:
            interval = row["difference_low"], row["difference_high"]
            _dot(axes, at, row["difference"], interval, colour, filled=row["verdict"] in TONES)
            ink = INK if row["verdict"] in TONES else SOFT
            verdict = textwrap.fill(row["verdict"], 11) if is_narrow else row["verdict"]
            axes.text(1.02, at, verdict, transform=axes.get_yaxis_transform(), va="center", color=ink)
    for axes in (means, *changes):
        axes.set(ylim=(len(rows) - 0.5, -0.5), yticks=[])
        axes.grid(visible=False, axis="y")
    for axes in (means, *changes * is_narrow):
        names = [short(row["controller"], 16) if is_narrow else short(row["controller"]) for row in rows]
        axes.set_yticks(range(len(rows)), names, color=INK, fontsize="medium" if is_narrow else 10)
        axes.tick_params(axis="y", length=0)
    means.set(
        xlabel=case.metric.label,
        title="Mean over the episodes",
        xlim=(0, means.get_xlim()[1] * (1.35 if is_narrow else 1.2)),
    )
    caption = "Lower is better. Lines are 95% intervals."
    for axes in changes:
        axes.axvline(0, color=SOFT, linewidth=1)
        axes.spines["left"].set_visible(False)
        axes.set(title=f"Change from {short(str(case.baseline), 24)}", xlabel=case.metric.with_unit("Paired by seed"))
        caption += " A change is drawn hollow unless it is shown to be real."
    return Chart(f"ranking{suffix}", figure, caption, for_print=True)


def overview_table(cases: list[Case], comparison: pd.DataFrame, suffix: str = "") -> ReportTable:
    pairs = [(case, row) for case in cases for row in standings_of(case, comparison)]
    rows = [{_SCENARIO: case.title, **_ranking_row(case, row)} for case, row in pairs]
    return ReportTable.of(
        f"overview{suffix}", "Every scenario and controller", rows, f"Changes are against {cases[0].baseline}."
    )


def overview_grid(cases: list[Case], comparison: pd.DataFrame) -> ReportTable:
    """The same in one row for each case."""
    metric, rows = cases[0].metric, list[Cells]()
    for case in cases:
        cells = {row["controller"]: _grid_cell(row, metric.digits) for row in standings_of(case, comparison)}
        rows.append({_SCENARIO: case.title, **{Column(name, 1): cells.get(name) for name in case.styles}})
    note = f"In brackets: the change from {cases[0].baseline}. * marks a difference that is real, and † a gridlock."
    return ReportTable.of("overview-grid", metric.label, rows, note)


def _grid_cell(row: Standing, digits: int) -> Marked:
    if pd.isna(row["mean"]):
        return _verdict(row)
    change = "" if pd.isna(row["difference_percent"]) else f" ({row['difference_percent']:+.0f}%)"
    marks = "*" * (row["verdict"] in TONES) + "†" * bool(row["gridlocked"])
    return Marked(f"{row['mean']:.{digits}f}{change}{marks}", TONES.get(row["verdict"], ""))


def demand_chart(cases: list[Case], comparison: pd.DataFrame, suffix: str = "") -> Chart | None:
    if comparison.demand_scale.nunique() < 2:
        return None
    scenarios = list(comparison.sort_values("demand_scale", kind="stable").groupby("scenario", sort=False))
    figure, panels = new_panels(len(scenarios), 3, 2.9)
    lines = {}
    for axes, (scenario, rows) in zip(panels, scenarios, strict=True):
        for name, style in cases[0].styles.items():
            own = rows[rows.controller == name]
            percent = own.demand_scale * 100
            (lines[name],) = axes.plot(percent, own["mean"], marker="o", markersize=4, **style)
            axes.fill_between(percent, own.ci_low, own.ci_high, color=style["color"], alpha=0.13, linewidth=0)
        axes.set(title=short(str(scenario)), xlabel="Demand (%)", ylabel=cases[0].metric.label, ylim=(0, None))
    add_legend(figure, lines)
    return Chart(f"demand{suffix}", figure, f"{cases[0].metric.title} as the demand changes. Bands are 95% intervals.")
