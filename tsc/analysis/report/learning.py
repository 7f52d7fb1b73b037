"""Learning curves: of one run, and as a mean and a band over the runs of several learners."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, LogLocator, MaxNLocator, NullFormatter, StrMethodFormatter

from tsc.analysis.report.canvas import INK, Chart, add_legend, new_panels, plot_height_in, short
from tsc.analysis.report.cases import BASELINE_COLOUR, LineStyles
from tsc.analysis.report.request import Across, Band
from tsc.analysis.training_runs import TrainingRun, TrainingTask, over_runs
from tsc.core.errors import OptionError
from tsc.experiments.estimate import FEWEST_UNITS
from tsc.storage.metrics import Metric
from tsc.storage.tables import CURVE_COLUMNS

_BLUE, _GREY, _ORANGE = "#0072b2", "#9aa3ad", "#d55e00"
_LOG_BEYOND = 8.0  # ratio of the largest value to the smallest
_MOST_DOTS = 3000  # more are drawn as a bitmap, to keep the file small
_MOST_MARKERS = 12  # on a line, where they tell it from the others in black and white
_MARKERS = "osD^vP*X"
_PANELS_IN_A_ROW = 3
_POINTS_UNSMOOTHED = 50
_BANDS = {
    "ci": "95% intervals of the mean",
    "sd": "one standard deviation either way",
    "range": "from the lowest run to the highest",
}
RETURN = "train_return"


@dataclass(frozen=True)
class CurveStyle:
    across: Across = "episodes"
    band: Band = "ci"

    def placed[T: (pd.Series, pd.DataFrame)](self, values: T, runs: list[TrainingRun]) -> T:
        """From an index of episodes to the one that goes across."""
        if self.across == "episodes":
            return values
        steps = pd.Series(sum(run.steps.reindex(values.index) for run in runs) / len(runs))
        if steps.isna().any():
            raise OptionError(f"'{runs[0].result.folder}' did not count its steps. Use --across episodes.")
        return values.set_axis(pd.Index(steps))

    def label(self, axes: Axes) -> None:
        axes.set(xlabel="Training episode" if self.across == "episodes" else "Training steps", xlim=(0, None))
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))

    def band_for(self, task: TrainingTask) -> Band:
        """The interval of two runs is so wide that it would flatten the curves."""
        has_few = any(1 < len(runs) < FEWEST_UNITS for runs in task.learners.values())
        return "range" if self.band == "ci" and has_few else self.band


def _finish(figure: Figure, axes: Axes, title: str, lines: dict[str, Artist], style: CurveStyle) -> None:
    values = pd.concat(pd.Series(line.get_ydata(), dtype=float) for line in axes.lines)
    axes.set_ylabel(title)
    if values.max() > _LOG_BEYOND * values.min() > 0:
        axes.set(yscale="log", ylabel=f"{title}, log scale")
        axes.set_ylim(max(axes.get_ylim()[0], values.min() / 2))  # a band can reach below zero
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        axes.yaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
        axes.yaxis.set_minor_formatter(NullFormatter())
    elif values.min() >= 0:
        axes.set_ylim(0, 1.05 * axes.get_ylim()[1])  # or a change of no account would fill the figure
    style.label(axes)
    add_legend(figure, lines)


def _noisy(axes: Axes, values: pd.Series, colour: str) -> Artist:
    """Each value as a dot, under a running mean."""
    axes.plot(values, ".", color=colour, alpha=0.35, markersize=4, rasterized=len(values) > _MOST_DOTS)
    return axes.plot(values.rolling(max(1, len(values) // 12), min_periods=1, center=True).mean(), color=colour)[0]


def _baselines(axes: Axes, task: TrainingTask) -> dict[str, Artist]:
    pairs = zip(task.baselines.items(), cycle(("--", ":", "-.")), strict=False)
    return {
        name: axes.axhline(value, color=BASELINE_COLOUR, linestyle=dashes, linewidth=1.2)
        for (name, value), dashes in pairs
    }


def _baseline_caption(task: TrainingTask) -> str:
    return f" The horizontal line is the score of {' or '.join(task.baselines)} on the validation traffic." * bool(
        task.baselines
    )


def learning_curve(task: TrainingTask, style: CurveStyle) -> Chart:
    """Of a task's one run."""
    (run,), metric = task.runs, task.metric
    figure, (axes,) = new_panels(1, 1, plot_height_in())
    training, own = run.series(metric.column_for("train")), run.own(metric.column_for("train"))
    validation, lines = run.series(metric.column_for("validation")), dict[str, Artist]()
    if len(taught := training.drop(own.index)):
        (lines["Teacher's episodes"],) = axes.plot(style.placed(taught, [run]), "x", color=_ORANGE)
    lines["Training"] = _noisy(axes, style.placed(own, [run]), _GREY)
    if len(validation):
        (lines["Validation"],) = axes.plot(style.placed(validation, [run]), "o-", color=_BLUE, markersize=4)
    if len(kept := validation[validation.index == run.kept_episode]):
        (lines["Kept model"],) = axes.plot(style.placed(kept, [run]), "o", color=INK, ms=10, markerfacecolor="none")
    _finish(figure, axes, metric.label, lines | _baselines(axes, task), style)
    caption = (
        "Training episodes explore and differ in their traffic; their line is a running mean. "
        "Validation repeats the same seeds without exploring."
    )
    return Chart("learning-curve", figure, caption + _baseline_caption(task), for_print=True)


def diagnostics(run: TrainingRun, metric: Metric, style: CurveStyle) -> Chart | None:
    """One panel for the return, and one for each column that the algorithm added."""
    known = [*CURVE_COLUMNS, *map(metric.column_for, ("train", "validation"))]
    added = run.result.curve.drop(columns=known, errors="ignore").select_dtypes("number")
    columns = {"Return": run.own(RETURN)} | {name: run.series(name) for name in added.columns}
    if not (columns := {name: values for name, values in columns.items() if len(values)}):
        return None
    figure, panels = new_panels(len(columns), _PANELS_IN_A_ROW, 2.1)
    for axes, (name, values) in zip(panels, columns.items(), strict=True):
        _noisy(axes, style.placed(values, [run]), _BLUE)
        axes.set_title(short(name))
        style.label(axes)
    return Chart("diagnostics", figure, "What the algorithm logged at each episode, with a running mean.")


def _banded(
    axes: Axes, task: TrainingTask, values_of: Callable[[TrainingRun], pd.Series], styles: LineStyles, style: CurveStyle
) -> dict[str, Artist]:
    lines, band = dict[str, Artist](), style.band_for(task)
    for (name, runs), marker in zip(task.learners.items(), cycle(_MARKERS), strict=False):
        if len(curve := style.placed(over_runs([values_of(run) for run in runs]), runs)):
            marks: dict[str, Any] = {"marker": marker, "markersize": 3.5, "markevery": -(-len(curve) // _MOST_MARKERS)}
            (lines[name],) = axes.plot(curve["mean"], linewidth=1.4, **marks, **styles[name])
            ends = curve[f"{band}_low"], curve[f"{band}_high"]
            axes.fill_between(curve.index, *ends, color=styles[name]["color"], alpha=0.17, linewidth=0)
    return lines


def _band_caption(task: TrainingTask, style: CurveStyle) -> str:
    counts = sorted({len(runs) for runs in task.learners.values()})
    if counts == [1]:
        return " Each line is one training run, which can be lucky."
    runs = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
    return f" Lines are means over {runs} training runs, and bands are {_BANDS[style.band_for(task)]}."


def validation_curves(task: TrainingTask, styles: LineStyles, style: CurveStyle) -> Chart | None:
    figure, (axes,) = new_panels(1, 1, plot_height_in())
    if not (lines := _banded(axes, task, lambda run: run.series(task.metric.column_for("validation")), styles, style)):
        return None
    _finish(figure, axes, task.metric.label, lines | _baselines(axes, task), style)
    caption = f"{task.metric.title} in validation, without exploring.{_band_caption(task, style)}"
    return Chart("learning-curves", figure, caption + _baseline_caption(task), for_print=True)


def return_curves(task: TrainingTask, styles: LineStyles, style: CurveStyle) -> Chart | None:
    """A panel for each reward, since returns of different rewards cannot be compared."""
    rewards: dict[str, TrainingTask] = {}
    for name, runs in task.learners.items():
        if all(len(run.own(RETURN)) for run in runs):
            reward = str(runs[0].result.run["controller_options"].get("reward")).rpartition(":")[2]
            rewards.setdefault(reward, TrainingTask(task.title, task.metric, {})).learners[name] = runs
    if not rewards:
        return None
    window = -(-max(run.episodes for run in task.runs) // _POINTS_UNSMOOTHED)

    def returns(run: TrainingRun) -> pd.Series:
        return run.own(RETURN).rolling(window, min_periods=1).mean()

    figure, panels = new_panels(len(rewards), _PANELS_IN_A_ROW, plot_height_in())
    lines: dict[str, Artist] = {}
    for axes, (reward, own) in zip(panels, rewards.items(), strict=True):
        lines |= _banded(axes, own, returns, styles, style)
        axes.set_ylabel(f"Return ({short(reward, 16)} reward)")
        axes.yaxis.set_major_formatter(EngFormatter(sep=""))
        style.label(axes)
    add_legend(figure, lines)
    caption = f"The sum of a training episode's rewards, while exploring.{_band_caption(task, style)}"
    caption += f" Each run is smoothed over its last {window} episodes." * (window > 1)
    caption += " A teacher's episodes are left out." * any(run.by_teacher.any() for run in task.runs)
    return Chart("returns", figure, caption, for_print=True)
