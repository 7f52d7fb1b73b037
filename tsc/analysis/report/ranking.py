"""The comparison as figures and tables. Its numbers are those of `comparison.csv`, never worked out again."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from tsc.analysis.report.canvas import INK, SOFT, Chart, add_legend, new_panels, short
from tsc.analysis.report.cases import Case
from tsc.analysis.report.table import P_VALUE, Cell, Column, Marked, Table
from tsc.analysis.statistics import BETTER, WORSE
from tsc.storage.batch_columns import UNEQUAL
from tsc.storage.metrics import METRICS

Standing = dict[Any, Any]  # a row of the comparison

_TONES = {BETTER: "better", WORSE: "worse"}
_MEASURES = {
    "mean_delay_s": Column("Mean delay (s)", 1),
    "p95_delay_s": Column("95th-percentile delay (s)", 1),
    "max_wait_s": Column(METRICS["max_wait_s"].label, 0),
    "max_red_wait_s": Column(METRICS["max_red_wait_s"].label, 0),
    "mean_travel_time_s": Column("Travel time (s)", 1),
    "mean_stops": Column("Stops per vehicle", 2),
    "mean_queue_veh": Column("Mean queue (veh)", 1),
    "vehicles": Column("Vehicles due", 0),
    "unfinished": Column("Still driving at the end", 0),
    "undeparted": Column("Never let in", 0),
    "walker_delay_s": Column("Walkers' delay (s)", 1),
    "emergency_brakings": Column("Emergency brakings", 1),
    "junction_collisions": Column("Overlaps in junctions", 1),
}


def standings_of(case: Case, comparison: pd.DataFrame) -> list[Standing]:
    """Least delay first, and those with no mean last."""
    here = comparison[(comparison.scenario == case.scenario) & (comparison.demand_scale == case.demand_scale)]
    return here.sort_values("mean", kind="stable").to_dict("records")


def _verdict(row: Standing) -> Marked:
    return Marked(row["verdict"], _TONES.get(row["verdict"], "quiet"))


def ranking_table(case: Case, standings: list[Standing]) -> Table:
    body: list[list[Cell]] = []
    for row in standings:
        own = row["controller"] == case.baseline
        difference = row["difference"], (row["difference_low"], row["difference_high"]), row["difference_percent"]
        worst: Cell = None if pd.isna(row["worst_value"]) else f"{row['worst_value']:.1f} (seed {row['worst_seed']})"
        gridlocks = f"{row['gridlocked']} of {row['runs'] - row['failed']}"
        body.append(
            [
                case.label(row["controller"]),
                row["mean"],
                (row["ci_low"], row["ci_high"]),
                *([""] * 4 if own else [*difference, row["p_holm"]]),
                _verdict(row),
                worst,
                Marked(gridlocks, "worse") if row["gridlocked"] else gridlocks,
            ]
        )
    columns = [
        Column("Controller"),
        Column("Mean delay (s)", 1),
        Column("95% interval", 1, interval=True),
        Column("Change (s)", 1, signed=True),
        Column("95% interval of change", 1, signed=True, interval=True),
        Column("Change (%)", 0, signed=True),
        P_VALUE,
        Column("Verdict"),
        Column("Worst episode (s)", 1),
        Column("Gridlocks", 0),
    ]
    note = f"Changes are against {case.baseline}, paired by seed."
    for row in (row for row in standings if row["unit"] != "seed"):
        note += f" The interval of {row['controller']}'s mean is over its {row['n']} training runs and the seeds."
    for column, (_, terms) in UNEQUAL.items():
        if others := [row["controller"] for row in standings if row[column] is False]:
            note += f" Run with {terms}: {', '.join(others)}."
    return Table("ranking", "Mean delay per vehicle", columns, body, note)


def measures_table(case: Case, controllers: Sequence[str]) -> Table:
    means = case.episodes[list(_MEASURES)].astype(float).groupby(case.episodes.controller).mean()
    means = means.drop(columns=["mean_delay_s"] * bool(case.baseline)).dropna(axis="columns", how="all")
    body = [[case.label(name), *means.loc[name]] for name in controllers if name in means.index]
    columns = [Column("Controller"), *(_MEASURES[name] for name in means.columns)]
    if case.baseline:
        return Table("measures", "Other measures", columns, body, "Means over the episodes. These are not tested.")
    return Table("measures", "Measures of the episode", columns, body)


def _dot(axes: Axes, at: int, value: float, interval: tuple[float, float], colour: str, filled: bool = True) -> None:
    axes.plot(interval, (at, at), color=colour, linewidth=2.2, marker="|", markersize=7, markeredgewidth=1.3)
    axes.plot(value, at, "o", color=colour, markersize=6.5, markerfacecolor=colour if filled else "white")


def ranking_chart(case: Case, standings: list[Standing]) -> Chart | None:
    rows = [row for row in standings if pd.notna(row["mean"])]
    if not rows:
        return None
    compared = any(pd.notna(row["difference"]) for row in rows)
    figure, (means, *changes) = new_panels(1 + compared, 2, 0.85 + 0.34 * len(rows))
    for at, row in enumerate(rows):
        colour = case.pens[row["controller"]].colour
        means.barh(at, row["mean"], height=0.62, color=colour, alpha=0.25)
        _dot(means, at, row["mean"], (row["ci_low"], row["ci_high"]), colour)
        end: float = row["mean"] if pd.isna(row["ci_high"]) else row["ci_high"]
        means.annotate(f"{row['mean']:.1f}", (end, at), (7, 0), textcoords="offset points", va="center")
        for axes in changes:
            interval = row["difference_low"], row["difference_high"]
            _dot(axes, at, row["difference"], interval, colour, filled=row["verdict"] in _TONES)
            ink = INK if row["verdict"] in _TONES else SOFT
            axes.text(1.02, at, row["verdict"], transform=axes.get_yaxis_transform(), va="center", color=ink)
    for axes in (means, *changes):
        axes.set(ylim=(len(rows) - 0.5, -0.5), yticks=[])
        axes.grid(visible=False, axis="y")
    means.set_yticks(range(len(rows)), [short(row["controller"]) for row in rows], color=INK, fontsize=10)
    means.tick_params(axis="y", length=0)
    means.set(title="Mean delay per vehicle", xlabel="Seconds", xlim=(0, means.get_xlim()[1] * 1.1))
    caption = "Lower is better. Lines are 95% intervals."
    for axes in changes:
        axes.axvline(0, color=SOFT, linewidth=1)
        axes.spines["left"].set_visible(False)
        axes.set(title=f"Change from {short(str(case.baseline), 24)}", xlabel="Seconds, paired by seed")
        caption += " A change is drawn hollow unless it is shown to be real."
    return Chart("ranking", figure, caption)


def overview_table(cases: list[Case], comparison: pd.DataFrame) -> Table:
    body: list[list[Cell]] = []
    for case in cases:
        for row in standings_of(case, comparison):
            change = "" if row["controller"] == case.baseline else row["difference_percent"]
            mean = row["mean"], (row["ci_low"], row["ci_high"])
            gridlocks = Marked(row["gridlocked"], "worse" if row["gridlocked"] else "")
            body.append([case.title, case.label(row["controller"]), *mean, change, _verdict(row), gridlocks])
    columns = [
        Column("Scenario"),
        Column("Controller"),
        Column("Mean delay (s)", 1),
        Column("95% interval", 1, interval=True),
        Column("Change (%)", 0, signed=True),
        Column("Verdict"),
        Column("Gridlocks", 0),
    ]
    return Table("overview", "Every scenario and controller", columns, body)


def overview_grid(cases: list[Case], comparison: pd.DataFrame) -> Table:
    """The same in one row for each case."""
    controllers = list(cases[0].pens)
    body: list[list[Cell]] = []
    for case in cases:
        cells = {row["controller"]: _grid_cell(row) for row in standings_of(case, comparison)}
        body.append([case.title, *map(cells.get, controllers)])
    note = f"In brackets: the change from {cases[0].baseline}. * marks a difference that is real, and † a gridlock."
    columns = [Column("Scenario"), *(Column(name, 1) for name in controllers)]
    return Table("overview-grid", "Mean delay per vehicle (s)", columns, body, note)


def _grid_cell(row: Standing) -> Marked:
    if pd.isna(row["mean"]):
        return _verdict(row)
    change = "" if pd.isna(row["difference_percent"]) else f" ({row['difference_percent']:+.0f}%)"
    marks = "*" * (row["verdict"] in _TONES) + "†" * bool(row["gridlocked"])
    return Marked(f"{row['mean']:.1f}{change}{marks}", _TONES.get(row["verdict"], ""))


def demand_chart(cases: list[Case], comparison: pd.DataFrame) -> Chart | None:
    if comparison.demand_scale.nunique() < 2:
        return None
    scenarios = list(comparison.sort_values("demand_scale", kind="stable").groupby("scenario", sort=False))
    figure, panels = new_panels(len(scenarios), 3, 2.9)
    lines = {}
    for axes, (scenario, rows) in zip(panels, scenarios, strict=True):
        for name, pen in cases[0].pens.items():
            own = rows[rows.controller == name]
            percent = own.demand_scale * 100
            (lines[name],) = axes.plot(percent, own["mean"], color=pen.colour, linestyle=pen.dashes, marker="o", ms=4)
            axes.fill_between(percent, own.ci_low, own.ci_high, color=pen.colour, alpha=0.13, linewidth=0)
        axes.set(title=short(str(scenario)), xlabel="Demand (%)", ylabel="Mean delay (s)", ylim=(0, None))
    add_legend(figure, lines)
    return Chart("demand", figure, "Mean delay as the demand changes. Bands are 95% intervals.")
