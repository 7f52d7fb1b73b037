"""What training did: its curves, and a summary in words."""

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, StrMethodFormatter

from tsc.analysis.report.canvas import INK, Chart, add_legend, new_panels, short
from tsc.analysis.report.cases import Case
from tsc.analysis.report.table import Column, ReportTable
from tsc.storage.metrics import MEAN_DELAY, Metric
from tsc.storage.tables import CURVE_COLUMNS

_BLUE, _GREY = "#0072b2", "#9aa3ad"
_LOG_BEYOND = 8.0  # ratio of the largest value to the smallest
_MOST_DOTS = 3000  # more are drawn as a bitmap, to keep the file small
_PANELS_IN_A_ROW = 3
_STAGES = ("train", "validation")


def _metric_axes(metric: Metric, values: pd.Series) -> tuple[Figure, Axes]:
    figure, (axes,) = new_panels(1, 1, 3.4)
    axes.set(xlabel="Training episode", ylabel=metric.label)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if values.max() > _LOG_BEYOND * values.min() > 0:
        axes.set(yscale="log", ylabel=f"{metric.label}, logarithmic")
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
        axes.yaxis.set_minor_formatter(NullFormatter())
    return figure, axes


def _series(curve: pd.DataFrame, column: str) -> pd.Series:
    """A column by episode, without its empty cells."""
    values = pd.Series(curve.get(column), dtype=float).reindex(curve.index).set_axis(curve.episode.astype(float))
    return values.replace([np.inf, -np.inf], np.nan).dropna()


def _noisy(axes: Axes, values: pd.Series, colour: str) -> Artist:
    """Each value as a dot, under a running mean."""
    axes.plot(values, ".", color=colour, alpha=0.35, markersize=4, rasterized=len(values) > _MOST_DOTS)
    return axes.plot(values.rolling(max(1, len(values) // 12), min_periods=1, center=True).mean(), color=colour)[0]


def learning_curve(curve: pd.DataFrame, metric: Metric) -> Chart:
    training, validation = (_series(curve, metric.column_for(stage)) for stage in _STAGES)
    figure, axes = _metric_axes(metric, pd.concat([training, validation]))
    lines = {"Training, with running mean": _noisy(axes, training, _GREY)}
    if len(validation):
        (lines["Validation"],) = axes.plot(validation, "o-", color=_BLUE, markersize=4)
        best = validation.nsmallest(1)
        (lines["Best validation"],) = axes.plot(best, "o", color=INK, markersize=10, markerfacecolor="none")
    add_legend(figure, lines)
    caption = (
        "Training episodes explore and differ in their traffic. Validation repeats the same seeds without exploring."
    )
    return Chart("learning-curve", figure, caption)


def diagnostics(curve: pd.DataFrame, metric: Metric) -> Chart | None:
    """One panel for each column that the algorithm added."""
    numeric = curve.drop(columns=[*CURVE_COLUMNS, *map(metric.column_for, _STAGES)], errors="ignore").select_dtypes(
        "number"
    )
    columns = {name: values for name in numeric.columns if len(values := _series(curve, name))}
    if not columns:
        return None
    figure, panels = new_panels(len(columns), _PANELS_IN_A_ROW, 2.1)
    for axes, (name, values) in zip(panels, columns.items(), strict=True):
        _noisy(axes, values, _BLUE)
        axes.set_title(short(name))
        axes.set_xlabel("Training episode")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    return Chart("diagnostics", figure, "What the algorithm logged at each episode, with a running mean.")


def validation_curves(curves: pd.DataFrame, case: Case) -> Chart:
    """The learners that a batch trained on one scenario."""
    metric, column, lines = case.metric, case.metric.column_for("validation"), {}
    figure, axes = _metric_axes(metric, _series(curves, column))
    for (name, _), run in curves.groupby(["controller", "training_seed"], sort=False):
        (lines[str(name)],) = axes.plot(_series(run, column), marker=".", linewidth=1.2, **case.styles[str(name)])
    add_legend(figure, lines)
    return Chart("learning-curves", figure, f"{metric.title} in validation, with one line for each training run.")


def training_answer(curve: pd.DataFrame, metric: Metric) -> list[str]:
    validation = _series(curve, metric.column_for("validation"))
    if len(validation) < 2:
        return ["Training has not been validated twice, so nothing can be said about what it learned."]
    start = f"{metric.show(validation.iloc[0])} at episode {validation.index[0]:.0f}"
    best = f"{metric.show(validation.min())} at episode {validation.idxmin():.0f}"
    change = f"In validation, the {metric.name} fell from {start} to a best of {best}."
    if validation.min() == validation.iloc[0]:
        change = f"In validation, training did not lower the {metric.name} below {start}."
    return [
        change,
        f"The last validation gave {metric.show(validation.iloc[-1])}. The best is picked on these seeds, so it is "
        "optimistic: judge the model on other seeds with tsc compare. Where the scenario's trips are fixed, other "
        "seeds are not unseen traffic.",
    ]


def validation_table(curve: pd.DataFrame, metric: Metric) -> ReportTable:
    shown = {"episode": Column("Episode", 0), "wall_s": Column("Time spent (s)", 0)}
    shown |= {one.column_for("validation"): Column(one.label, 2) for one in (metric, MEAN_DELAY)}
    rows = curve.reindex(columns=list(shown)).dropna(subset=metric.column_for("validation")).to_numpy(float)
    return ReportTable("validation", "Validations", list(shown.values()), rows.tolist())
