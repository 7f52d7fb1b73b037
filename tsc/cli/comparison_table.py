"""The rows of comparison.csv on the terminal."""

import math
from itertools import groupby
from pathlib import Path

import click

from tsc.cli.terminal import print_table
from tsc.core.arrays import Row
from tsc.experiments.estimate import p_digits
from tsc.storage.batch_columns import SERVED_LESS, SUMMARY_COLUMNS, SUMMARY_FILE, UNEQUAL
from tsc.storage.metrics import MEAN_DELAY, METRICS

_ALSO_SHOWN = (MEAN_DELAY.column, "max_wait_s", "max_red_wait_s")


def print_comparison(rows: list[Row], folder: Path) -> None:
    """For each scenario and demand scale, three tables that fit 80 columns, and who pays."""
    from tsc.analysis.burdens import costs_of
    from tsc.analysis.frames import read_frame
    from tsc.analysis.load import load

    summary = read_frame(folder / SUMMARY_FILE, SUMMARY_COLUMNS)
    metric = METRICS[rows[0]["metric"]]
    also = [METRICS[name] for name in _ALSO_SHOWN if name != metric.column][:2]
    scaled = any(row["demand_scale"] != 1 for row in rows)
    for (scenario, scale), group in groupby(rows, key=lambda row: (row["scenario"], row["demand_scale"])):
        setting, demand = list(group), f", demand x {scale:g}" if scaled else ""
        click.echo(f"{scenario}{demand}: {metric.with_unit(metric.name)}, with 95% intervals")
        print_table(["Controller", "n", "Mean", "Worst (seed)", "Gridlocked", "Failed"], map(_level, setting))
        click.echo()
        episodes = summary[(summary.scenario == scenario) & (summary.demand_scale == scale)]
        means = episodes.groupby("controller")[[other.column for other in also]].mean(skipna=False)
        body = [[_label(row), *(_shown(mean, ".0f") for mean in means.loc[row["controller"]])] for row in setting]
        print_table(["Episode mean", *(other.label for other in also)], body)
        click.echo()
        if others := [row for row in setting if row["controller"] != row["baseline"]]:
            header = [f"Against {others[0]['baseline']}", "Verdict", "Difference", "%", "p (Holm)"]
            print_table(header, map(_difference, others), text_columns=2)
            click.echo()
        for paragraph in costs_of(load(folder), episodes, setting[0]["baseline"]):
            click.echo(f"{paragraph}\n")


def _label(row: Row) -> str:
    return " ".join([row["controller"], *(mark for name, (mark, _) in UNEQUAL.items() if not row[name])])


def _level(row: Row) -> list[object]:
    digits = METRICS[row["metric"]].digits
    worst = None if row["worst_seed"] is None else f"{row['worst_value']:.{digits}f} ({row['worst_seed']})"
    return [_label(row), row["n"], _with_interval(row, "mean", "ci_high"), worst, row["gridlocked"], row["failed"]]


def _difference(row: Row) -> list[object]:
    difference = _with_interval(row, "difference", "difference_high", sign="+")
    p = "<0.001" if row["p_holm"] < 0.001 else _shown(row["p_holm"], f".{p_digits(row['p_holm'])}f")
    return [_label(row), row["verdict"], difference, _shown(row["difference_percent"], "+.0f"), p]


def _shown(value: float, form: str) -> str | None:
    return None if math.isnan(value) else format(value, form)


def _with_interval(row: Row, value: str, high: str, sign: str = "") -> str | None:
    form, half_width = f".{METRICS[row['metric']].digits}f", row[high] - row[value]
    return (
        _shown(row[value], sign + form) if math.isnan(half_width) else f"{row[value]:{sign}{form}} ±{half_width:{form}}"
    )


def cautions(rows: list[Row]) -> list[str]:
    """What a reader of those tables must know."""
    from tsc.analysis.statistics import BY_SEED, GRIDLOCKED, NO_DATA, TOO_FEW
    from tsc.experiments.estimate import FEWEST_UNITS

    notes, metric, verdicts = [], METRICS[rows[0]["metric"]], {row["verdict"] for row in rows}
    if GRIDLOCKED in verdicts:
        notes.append(f"A gridlock can lower the {metric.name}, so a controller that gridlocked has no mean.")
    if any(verdict.endswith(SERVED_LESS) for verdict in verdicts):
        notes.append(f"Serving fewer vehicles lowers the {metric.name}, so a win by one that did is not called better.")
    if NO_DATA in verdicts and metric != MEAN_DELAY:
        notes.append(f"Where no {metric.traveller} was due, there is no {metric.name}.")
    if trained := dict.fromkeys(row["controller"] for row in rows if row["unit"] != BY_SEED):
        notes.append(f"{', '.join(trained)}: n counts training runs.")
    for name, (mark, terms) in UNEQUAL.items():
        if not all(row[name] for row in rows):
            notes.append(f"{mark} Ran with {terms}, so a difference from it is not one of control alone.")
    if TOO_FEW in verdicts:
        units = "seeds or training runs" if trained else "seeds"
        notes.append(f"Too few seeds: nothing can be concluded from fewer than {FEWEST_UNITS} {units}.")
    return notes
