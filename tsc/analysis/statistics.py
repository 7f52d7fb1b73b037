"""Means, intervals and paired tests of controllers against a baseline."""

import math
from typing import Any

import numpy as np
import pandas as pd

from tsc.analysis.frames import DTYPES
from tsc.core.arrays import Floats, Row
from tsc.core.errors import unknown
from tsc.experiments.estimate import ALPHA, FEWEST_UNITS, Estimate, holm, repeats
from tsc.storage.batch_columns import FAILED, OK, SERVED_LESS, UNEQUAL
from tsc.storage.metrics import MEAN_DELAY, METRICS

BY_SEED, BY_TRAINING_RUN = "seed", "training run"
BASELINE, BETTER, WORSE, UNCLEAR = "baseline", "better", "worse", "no clear difference"
TOO_FEW, HAS_FAILED, BASELINE_FAILED, NO_DATA = "too few seeds", "failed episodes", "baseline failed", "no data"
REPEATED, GRIDLOCKED, BASELINE_GRIDLOCKED = "seeds change nothing", "gridlocked", "baseline gridlocked"
BASELINE_SERVED_LESS = f"baseline {SERVED_LESS}"
TESTED = (BETTER, WORSE, UNCLEAR, SERVED_LESS, BASELINE_SERVED_LESS)

COMPARISON_COLUMNS: dict[str, type] = {
    "scenario": str,
    "demand_scale": float,
    "controller": str,
    "baseline": str,
    "metric": str,
    "runs": int,
    "failed": int,
    "gridlocked": int,
    "teleports": int,
    "unit": str,
    "n": int,
    "mean": float,
    "ci_low": float,
    "ci_high": float,
    "difference": float,
    "difference_low": float,
    "difference_high": float,
    "difference_percent": float,
    "p": float,
    "p_holm": float,
    "significant": bool,
    "verdict": str,
    "worst_seed": int,
    "worst_value": float,
    **dict.fromkeys(UNEQUAL, bool),
}
_DTYPES = DTYPES | {bool: "bool"}  # no flag here is ever missing
_MORE_IS_BETTER = ("arrived",)
_UNTRAINED = -1  # stands for the training seed of a controller that the batch did not train


def compare_controllers(summary: pd.DataFrame, baseline: str, metric: str = MEAN_DELAY.column) -> pd.DataFrame:
    """One row of `COMPARISON_COLUMNS` for each scenario, demand scale and controller of a summary table.

    Differences are the controller less the baseline, paired by seed. All the table's tests are one Holm family.
    """
    if metric not in summary.columns:
        raise unknown("metric", metric, summary.columns)
    if baseline not in set(summary["controller"]):
        raise unknown("baseline", baseline, set(summary["controller"]))
    absent: Row = {"status": OK, "training_seed": _UNTRAINED, "demand_scale": 1.0, "gridlock": False, "teleports": 0}
    episodes = summary.assign(**{name: value for name, value in absent.items() if name not in summary.columns})
    episodes["training_seed"] = episodes["training_seed"].astype(float).fillna(_UNTRAINED)
    episodes["value"] = episodes[metric].astype(float)
    hides_gridlock = metric in METRICS and METRICS[metric].hides_gridlock
    episodes["flattered"] = episodes["gridlock"].astype(float).eq(1) & hides_gridlock
    sign = -1 if metric in _MORE_IS_BETTER else 1

    rows = []
    for (scenario, scale), setting in episodes.groupby(["scenario", "demand_scale"], sort=False):
        theirs = setting[setting["controller"] == baseline]
        for controller, own in setting.groupby("controller", sort=False):
            row: Row = {"scenario": scenario, "demand_scale": scale, "controller": controller}
            row |= {"baseline": baseline, "metric": metric, "significant": False, **_describe(own, sign)}
            if "verdict" not in row:
                row |= {"verdict": BASELINE} if controller == baseline else _difference(own, theirs, metric)
            rows.append(row)

    tested = [row for row in rows if "p" in row]
    for row, p in zip(tested, holm(np.array([row["p"] for row in tested])), strict=True):
        verdict = UNCLEAR if p >= ALPHA else BETTER if sign * row["difference"] < 0 else WORSE
        verdict = row.get("doubt", verdict) if p < ALPHA else verdict
        row |= {"p_holm": p, "significant": p < ALPHA, "verdict": verdict}
    types: dict[str, Any] = {name: _DTYPES[kind] for name, kind in COMPARISON_COLUMNS.items()}
    return pd.DataFrame(rows, columns=list(COMPARISON_COLUMNS)).astype(types)


def _values(episodes: pd.DataFrame) -> pd.DataFrame:
    """[training runs, seeds], without the seeds in which nobody was measured."""
    return episodes.groupby(["training_seed", "seed"])["value"].mean().unstack().dropna(axis="columns")


def _sample(values: pd.DataFrame, trained: bool) -> Floats:
    return values.to_numpy() if trained else values.to_numpy()[0]


def _is_trained(episodes: pd.DataFrame) -> bool:
    return bool((episodes["training_seed"] != _UNTRAINED).any())


def _describe(episodes: pd.DataFrame, sign: int) -> Row:
    trained, failed = _is_trained(episodes), int((episodes["status"] == FAILED).sum())
    measured = episodes.dropna(subset="value")
    row: Row = {
        "runs": len(episodes),
        "failed": failed,
        "gridlocked": int(episodes["gridlock"].astype(float).sum()),
        "teleports": int(episodes["teleports"].astype(float).sum()),
        "unit": BY_TRAINING_RUN if trained else BY_SEED,
        "n": measured["training_seed" if trained else "seed"].nunique(),
        **{name: name not in episodes or bool(episodes[name].all()) for name in UNEQUAL},
    }
    if failed:  # the episodes that fail may be the hard ones, so a mean of the rest could flatter
        return row | {"verdict": HAS_FAILED}
    if episodes["flattered"].any():
        return row | {"verdict": GRIDLOCKED}
    if (values := _values(episodes)).empty:
        return row | {"verdict": NO_DATA}
    estimate = Estimate.of(_sample(values, trained))
    worst = measured.iloc[int((sign * measured["value"]).argmax())]
    return row | {
        "mean": estimate.mean,
        "ci_low": estimate.mean - estimate.half_width,
        "ci_high": estimate.mean + estimate.half_width,
        "worst_seed": worst["seed"],
        "worst_value": worst["value"],
    }


def _difference(episodes: pd.DataFrame, baseline: pd.DataFrame, metric: str) -> Row:
    if (baseline["status"] == FAILED).any():
        return {"verdict": BASELINE_FAILED}
    if baseline["flattered"].any():
        return {"verdict": BASELINE_GRIDLOCKED}
    trained = [_is_trained(episodes), _is_trained(baseline)]
    own, theirs = _values(episodes).align(_values(baseline), join="inner", axis=1)
    if own.empty or theirs.empty:
        return {"verdict": NO_DATA}
    after, before = map(_sample, (own, theirs), trained, strict=True)
    change, base = Estimate.between(after, before), float(before.mean())
    row: Row = {
        "difference": change.mean,
        "difference_low": change.mean - change.half_width,
        "difference_high": change.mean + change.half_width,
        "difference_percent": 100 * change.mean / base if base else math.nan,
    }
    if after.shape[-1] > 1 and repeats(after, before):
        return row | {"verdict": REPEATED}
    if min(*after.shape, *before.shape) < FEWEST_UNITS:
        return row | {"verdict": TOO_FEW}
    if metric in METRICS and METRICS[metric].falls_with_traffic:
        pair: list[Any] = [one[one["seed"].isin(own.columns)].to_dict("records") for one in (episodes, baseline)]
        for doubt, order in ((SERVED_LESS, pair), (BASELINE_SERVED_LESS, pair[::-1])):
            if METRICS[metric].is_flattered(*order):
                row["doubt"] = doubt
    return row | {"p": change.p}
