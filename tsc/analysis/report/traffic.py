"""What the traffic met: delay by class, the spread of delay, and queues over time."""

import numpy as np
import pandas as pd
from matplotlib.ticker import PercentFormatter

from tsc.analysis.report.canvas import HALF_IN, RULE, Chart, add_legend, new_panels
from tsc.analysis.report.cases import Case
from tsc.analysis.report.table import CONTROLLER, Cells, Column, ReportTable
from tsc.sumo.approach_measures import BIN_S

_HEIGHT_IN = 3.0
_SHARES = np.linspace(0, 1, 401)
_SHOWN_SHARE = 0.99


def _basis(case: Case, sample: pd.DataFrame) -> str:
    drawn, seeds = sample.seed.nunique(), case.episodes.seed.nunique()
    if drawn < seeds:
        return f" Drawn from a sample: {drawn} of the {seeds} seeds."
    return " Drawn from every seed." if seeds > 1 else ""


def class_table(case: Case, sample: pd.DataFrame, controllers: list[str]) -> ReportTable | None:
    """None for a single class, and for results of an earlier release, which lack the table."""
    if not case.has("classes"):
        return None
    classes = pd.concat(
        case.read(folder, "classes", "class", "trips", "mean_delay_s", "persons", "person_delay_s").assign(of=name)
        for name, folder in zip(sample.controller, sample.episode, strict=True)
    )
    if classes["class"].nunique() < 2:
        return None
    classes["delay_s"] = classes.mean_delay_s.fillna(classes.person_delay_s)  # waiting riders are in no vehicle
    delays_s = classes.pivot_table("delay_s", "of", "class", sort=False).reindex(controllers)
    rows: list[Cells] = [
        {CONTROLLER: case.label(name), **{Column(f"{str(kind).capitalize()} (s)", 1): s for kind, s in own.items()}}
        for name, (_, own) in zip(controllers, delays_s.iterrows(), strict=True)
    ]
    sizes = classes.groupby("class", sort=False)[["trips", "persons"]].sum() / len(sample)
    counts = "; ".join(f"{kind}: {size.trips:.0f} trips, {size.persons:.0f} people" for kind, size in sizes.iterrows())
    note = f"In an episode, {counts}.{_basis(case, sample)}"
    return ReportTable.of("classes", "Mean delay by class", rows, note)


def delay_distribution(case: Case, sample: pd.DataFrame) -> Chart | None:
    quantiles = {}
    for name in case.controllers:
        tables = (case.read(folder, "trips", "kind", "delay_s") for folder in sample.episode[sample.controller == name])
        delays_s = np.concatenate([[], *(trips.delay_s.to_numpy()[trips.kind == "vehicle"] for trips in tables)])
        if len(delays_s):
            quantiles[name] = np.quantile(delays_s, _SHARES)
    if not quantiles:
        return None
    figure, (axes,) = new_panels(1, 1, _HEIGHT_IN, HALF_IN)
    axes.set(xlabel="Delay (s)", ylabel="Vehicles with at most this delay", ylim=(0, 1.02))
    lines = {name: axes.plot(values, _SHARES, **case.styles[name])[0] for name, values in quantiles.items()}
    axes.set_xlim(0, 1.05 * max(1.0, *(float(np.interp(_SHOWN_SHARE, _SHARES, row)) for row in quantiles.values())))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    add_legend(figure, lines)
    longest_s = max(values[-1] for values in quantiles.values())
    caption = f"Delay of each vehicle: a curve that rises sooner is better. The longest delay is {longest_s:.0f} s."
    return Chart("delay-distribution", figure, caption + _basis(case, sample))


def _total_queue(case: Case, episode: str) -> pd.Series:
    bins = case.read(episode, "timeseries", "time_s", "mean_queue_veh")
    return bins.groupby("time_s").mean_queue_veh.sum()


def queues_over_time(case: Case, sample: pd.DataFrame, warmup_s: float) -> Chart | None:
    if not case.network or not case.network.signals:
        return None
    figure, (axes,) = new_panels(1, 1, _HEIGHT_IN, HALF_IN)
    axes.set(xlabel="Minutes since the start", ylabel="Vehicles queueing at signals")
    begin_s, lines = sample.begin_s.min(), {}
    for name in case.controllers:
        episodes = [_total_queue(case, folder) for folder in sample.episode[sample.controller == name]]
        queues = pd.concat(episodes, axis=1, sort=True).ffill()  # an episode that ended early stays as it ended
        middles_s = np.minimum(queues.index.to_numpy() + BIN_S / 2, sample.end_s.max())
        minutes, style = (middles_s - begin_s) / 60, case.styles[name]
        marker = "o" if len(minutes) < 3 else ""
        (lines[name],) = axes.plot(minutes, queues.mean(axis=1), marker=marker, **style)
        axes.fill_between(minutes, queues.min(axis=1), queues.max(axis=1), color=style["color"], alpha=0.11, lw=0)
    caption = "Queues at all signals together, as the mean of each minute."
    if len(sample) > len(lines):
        caption += " Bands span the episodes."
    if warmup_s:
        axes.axvspan(0, warmup_s / 60, color=RULE, alpha=0.7, zorder=0)
        caption += " The grey warm-up is left out of the results."
    axes.set(xlim=(0, None), ylim=(0, None))
    add_legend(figure, lines)
    return Chart("queues", figure, caption + _basis(case, sample))
