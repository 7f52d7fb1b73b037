"""Compare a plan with the existing plan on seeds that the search never met."""

import math
from collections.abc import Sequence

import numpy as np

from tsc.core.arrays import Row
from tsc.experiments.estimate import Estimate
from tsc.experiments.losers import who_pays
from tsc.retiming.trials import PlanTrial
from tsc.storage.metrics import MEAN_DELAY, METRICS

CHANGE_COLUMNS = ("measure", "seeds", "before", "after", "change", "change_low", "change_high", "change_percent")
APPROACH_MEASURES = ("volume_veh_h", "mean_delay_s", "p95_queue_m")
APPROACH_COLUMNS = (
    *("signal", "approach", "direction", "storage_m"),
    *(f"{when}_{name}" for name in APPROACH_MEASURES for when in ("before", "after")),
)


def paired_change(before: Sequence[float], after: Sequence[float]) -> tuple[float, float, float]:
    """The mean of after - before over seeds, and the ends of its 95% interval. NaN if the seed changes nothing."""
    change = Estimate.between(np.array(after, dtype=float), np.array(before, dtype=float))
    return change.mean, change.mean - change.half_width, change.mean + change.half_width


def _total(trials: Sequence[PlanTrial], name: str) -> float:
    return float(sum(trial.summary.get(name, 0) for trial in trials))


def harm(before: Sequence[PlanTrial], after: Sequence[PlanTrial]) -> str | None:
    """How a plan is worse than the existing plan, if it is."""
    metric = before[0].metric
    if _total(after, "gridlock") > _total(before, "gridlock"):
        return "locked up more often"
    if _total(after, "teleports") > _total(before, "teleports"):
        return "needed more teleports"
    if sum(trial.cost for trial in after) > sum(trial.cost for trial in before):
        return "caused more delay" if metric == MEAN_DELAY else f"raised the {metric.name}"
    if metric.is_flattered(*([trial.summary for trial in trials] for trials in (after, before))):
        return f"lowered the {metric.name} while serving less traffic"
    if metric == MEAN_DELAY and _total(after, "mean_delay_s") > _total(before, "mean_delay_s"):
        return "helped pedestrians only at the cost of vehicles"
    return None


def objection(before: Sequence[PlanTrial], after: Sequence[PlanTrial]) -> str | None:
    """Why a plan should not replace the existing plan. None if it does no harm, and its gain is more than chance."""
    change, low, high = paired_change([trial.cost for trial in before], [trial.cost for trial in after])
    if change == 0 and not high > 0:
        return "did just as the existing plan does"
    amount = f"{change:+.2f} {before[0].metric.unit}".strip()
    unproven = f"gained no more than chance could ({amount}, 95% interval {low:+.2f} to {high:+.2f})"
    return harm(before, after) or (unproven if high >= 0 else None)


def announcement(before: Sequence[PlanTrial], after: Sequence[PlanTrial]) -> str:
    """What the new plan gains, and who pays for it."""
    rows = {row["measure"]: row for row in changes(before, after)}
    shown = before[0].metric if before[0].metric.column in rows else METRICS["walker_delay_s"]  # no vehicles
    row = rows[shown.column]
    basis = f" on {len(before)} seeds that the search never met."
    if math.isnan(row["change_low"]):
        basis = ". The seed changes nothing, so that is untested: it is the one episode that the plan was fitted to."
    values = f"from {shown.show(row['before'])} to {shown.show(row['after'])} ({row['change_percent']:+.1f}%)"
    gain = f"The new plan takes {shown.name} {values}{basis}"
    new, old = ([trial.burden for trial in trials] for trials in (after, before))
    return " ".join([gain, *who_pays("the new plan", new, "the existing plan", old)])


def changes(before: Sequence[PlanTrial], after: Sequence[PlanTrial]) -> list[Row]:
    """One row for each measure that at least two seeds have."""
    rows = []
    for name in METRICS:
        both = ((old.summary, new.summary) for old, new in zip(before, after, strict=True))
        pairs = [(old[name], new[name]) for old, new in both if name in old and name in new]
        if len(pairs) >= 2:
            old, new = zip(*pairs, strict=True)
            change, low, high = paired_change(old, new)
            percent = 100 * change / np.mean(old) if any(old) else np.nan
            figures = (round(float(figure), 3) for figure in (np.mean(old), np.mean(new), change, low, high, percent))
            rows.append(dict(zip(CHANGE_COLUMNS, (name, len(pairs), *figures), strict=True)))
    return rows


def approach_changes(before: Sequence[PlanTrial], after: Sequence[PlanTrial]) -> list[Row]:
    """Means over seeds at each approach, which show who pays for the gain."""
    rows = [{name: row[name] for name in APPROACH_COLUMNS[:4]} for row in before[0].approaches]
    for when, trials in (("before", before), ("after", after)):
        for row, *seeds in zip(rows, *(trial.approaches for trial in trials), strict=True):
            for name in APPROACH_MEASURES:
                values = [seed[name] for seed in seeds if seed.get(name) is not None]
                row[f"{when}_{name}"] = round(float(np.mean(values)), 1) if values else None
    return rows
