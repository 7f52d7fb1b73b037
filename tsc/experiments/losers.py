"""Who pays for a change in the mean: the groups that clearly lost, and an imbalance in teleports or overlaps."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tsc.core.arrays import Floats, Row
from tsc.experiments.estimate import ALPHA, FEWEST_UNITS, Estimate, holm

_EVENTS = {"teleports": "Teleports", "junction_collisions": "Overlaps inside junctions"}
_FEWEST_EVENTS = 0.5  # a smaller difference per episode is not mentioned
_MOST_NAMED = 3  # approaches


class Rise(NamedTuple):
    """The change in one group's mean delay."""

    before_s: float = math.nan
    change_s: float = math.nan
    half_width_s: float = math.nan
    p_holm: float = math.nan
    worse: bool = False


class Burden(NamedTuple):
    """How one episode's delay was shared out."""

    summary: Row
    travellers: Mapping[str, float]  # mean delay of each vehicle class, and of pedestrians
    approaches: Mapping[str, float]

    @classmethod
    def of(cls, summary: Row, trips: Iterable[Row], approaches: Iterable[Row]) -> Burden:
        delays_s = defaultdict(list)
        for trip in trips:
            group = f"class {trip['vehicle_class']}" if trip["vehicle_class"] else f"type {trip['type']}"
            delays_s["pedestrians" if trip["kind"] == "walker" else f"vehicles of {group}"].append(trip["delay_s"])
        place = "{direction} approach {approach} at signal {signal}"
        places = {place.format_map(row): row.get("mean_delay_s", math.nan) for row in approaches}
        return cls(summary, {name: fmean(own) for name, own in delays_s.items()}, places)


Burdens = Sequence[Burden]  # by training run, if the summaries have one, and then by seed


def rises(own: Floats, theirs: Floats) -> list[Rise]:
    """Test each group of [groups, seeds] or [groups, training runs, seeds], as one Holm family."""
    found = []
    for after, before in zip(own, theirs, strict=True):
        met = ~np.isnan(np.vstack([after, before])).any(axis=0)  # the seeds on which the group was present
        if min(*after[..., met].shape, *before.shape) < FEWEST_UNITS:
            found.append(Rise())
            continue
        change = Estimate.between(after[..., met], before[..., met])
        found.append(Rise(float(before[..., met].mean()), change.mean, change.half_width, change.p))
    p = np.array([rise.p_holm for rise in found])
    p[~np.isnan(p)] = holm(p[~np.isnan(p)])
    # A rise that is the same on every seed has no p-value, and counts as real.
    return [
        rise._replace(p_holm=p_holm, worse=rise.change_s > 0 and not p_holm >= ALPHA)
        for rise, p_holm in zip(found, p.tolist(), strict=True)
    ]


def by_run(values: Floats, runs: int) -> Floats:
    """[episodes, groups] as `rises` takes them. `runs` is 0 for a controller that was not trained."""
    return values.T.reshape(values.shape[1], runs, len(values) // runs) if runs else values.T


def who_pays(name: str, own: Burdens, baseline: str, theirs: Burdens) -> list[str]:
    """Sentences on what the mean delay under `name` hides."""
    sentences = []
    travellers = _losers(own, theirs, "travellers")
    approaches = _losers(own, theirs, "approaches")
    if losers := "; ".join(travellers + approaches[:_MOST_NAMED]):
        more = f"; and {len(approaches) - _MOST_NAMED} more of the approaches" * (len(approaches) > _MOST_NAMED)
        sentences.append(f"Who pays: delay is higher under {name} than under {baseline} for {losers}{more}.")
    after, before = (_table(burdens, "summary", list(_EVENTS)) for burdens in (own, theirs))
    for events, ours, other in zip(_EVENTS.values(), after, before, strict=True):
        fewer, most = sorted((ours.mean(), other.mean()))
        if most - fewer >= _FEWEST_EVENTS and (most >= 2 * fewer or Estimate.between(ours, other).p < ALPHA):
            counts = f"{ours.mean():.1f} an episode under {name}, {other.mean():.1f} under {baseline}"
            sentences.append(f"{events} show an imbalance: {counts}.")
    return sentences


def _losers(own: Burdens, theirs: Burdens, part: str) -> list[str]:
    """The largest rise first."""
    names = sorted({name for burden in own for name in getattr(burden, part)})
    if part == "travellers" and len(names) == 1:  # a single class is the mean itself
        return []
    found = zip(names, rises(_table(own, part, names), _table(theirs, part, names)), strict=True)
    return [
        f"{name} ({rise.before_s:.1f} to {rise.before_s + rise.change_s:.1f} s)"
        for name, rise in sorted((pair for pair in found if pair[1].worse), key=lambda pair: -pair[1].change_s)
    ]


def _table(burdens: Burdens, part: str, names: Sequence[str]) -> Floats:
    values = np.array([[getattr(burden, part).get(name) for name in names] for burden in burdens], dtype=float)
    return by_run(values, len({burden.summary.get("training_seed") for burden in burdens} - {None}))
