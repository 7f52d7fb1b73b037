"""What training did: its curves, and their sum in a sentence."""

import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, StrMethodFormatter

from tsc.analysis.report.canvas import INK, Chart, add_legend, new_panels, short
from tsc.analysis.report.cases import Pen
from tsc.analysis.report.table import Column, Table
from tsc.storage.tables import CURVE_COLUMNS

_BLUE, _GREY = "#0072b2", "#9aa3ad"
_LOG_BEYOND = 8.0  # ratio of the largest delay to the smallest
_MOST_DOTS = 3000  # more are drawn as a bitmap, to keep the file small
_PANELS_IN_A_ROW = 3


def _delay_axes(delays_s: pd.Series) -> tuple[Figure, Axes]:
    figure, (axes,) = new_panels(1, 1, 3.4)
    axes.set(xlabel="Training episode", ylabel="Mean delay (s)")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if delays_s.max() > _LOG_BEYOND * delays_s.min() > 0:
        axes.set(yscale="log", ylabel="Mean delay (s), logarithmic")
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
        axes.yaxis.set_minor_formatter(NullFormatter())
    return figure, axes


def _series(curve: pd.DataFrame, column: str) -> pd.Series:
    """A column by episode, without its empty cells."""
    values = pd.Series(curve[column].to_numpy(float), curve.episode.to_numpy(float))
    return values.replace([np.inf, -np.inf], np.nan).dropna()


def _noisy(axes: Axes, values: pd.Series, colour: str) -> Artist:
    """Each value as a dot, under a running mean."""
    axes.plot(values, ".", color=colour, alpha=0.35, markersize=4, rasterized=len(values) > _MOST_DOTS)
    return axes.plot(values.rolling(max(1, len(values) // 12), min_periods=1, center=True).mean(), color=colour)[0]


def learning_curve(curve: pd.DataFrame) -> Chart:
    training, validation = _series(curve, "train_delay_s"), _series(curve, "validation_delay_s")
    figure, axes = _delay_axes(pd.concat([training, validation]))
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


def diagnostics(curve: pd.DataFrame) -> Chart | None:
    """One panel for each column that the algorithm added."""
    numeric = curve.drop(columns=list(CURVE_COLUMNS)).select_dtypes("number")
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


def validation_curves(curves: pd.DataFrame, pens: dict[str, Pen]) -> Chart:
    """The learners that a batch trained on one scenario."""
    figure, axes = _delay_axes(curves.validation_delay_s)
    lines = {}
    for _, run in curves.groupby(["controller", "training_seed"], sort=False):
        pen = pens[name := run.controller.iloc[0]]
        validation = _series(run, "validation_delay_s")
        (lines[name],) = axes.plot(validation, color=pen.colour, linestyle=pen.dashes, marker=".", linewidth=1.2)
    add_legend(figure, lines)
    return Chart("learning-curves", figure, "Delay on the validation seeds, with one line for each training run.")


def training_answer(curve: pd.DataFrame) -> list[str]:
    validation = _series(curve, "validation_delay_s")
    if len(validation) < 2:
        return ["Training has not been validated twice, so nothing can be said about what it learned."]
    first_s, best_s = validation.iloc[0], validation.min()
    start = f"{first_s:.1f} s at episode {validation.index[0]:.0f}"
    if best_s < first_s:
        change = f"Validation delay fell from {start} to a best of {best_s:.1f} s at episode {validation.idxmin():.0f}."
    else:
        change = f"Training did not lower the validation delay below its {start}."
    return [
        change,
        f"The last validation gave {validation.iloc[-1]:.1f} s. The best is picked on these same seeds, so it is "
        "optimistic: judge the model on other seeds with tsc compare. Where the scenario's trips are fixed, other "
        "seeds are not unseen traffic.",
    ]


def validation_table(curve: pd.DataFrame) -> Table:
    rows = curve.dropna(subset="validation_delay_s")[["episode", "wall_s", "validation_delay_s"]].to_numpy(float)
    columns = Column("Episode", 0), Column("Time spent (s)", 0), Column("Validation delay (s)", 2)
    return Table("validation", "Validations", columns, rows.tolist())
