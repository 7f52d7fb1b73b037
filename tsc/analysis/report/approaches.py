"""Each approach under each controller: its means, its level of service, and whether it got worse."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from tsc.analysis.report.cases import Case
from tsc.core.arrays import Floats
from tsc.core.errors import TscError
from tsc.experiments.estimate import FEWEST_UNITS
from tsc.experiments.losers import by_run, rises

_MEASURES = ("volume_veh_h", "mean_delay_s", "mean_stops", "p95_queue_m")


class ServiceLevel(NamedTuple):
    letter: str
    most_delay_s: float
    label: str
    colour: str  # on the map: blue to red, which colour-blind readers can follow
    tint: str  # behind text


# The Highway Capacity Manual's bands of control delay at signals.
LEVELS = (
    ServiceLevel("A", 10, "A: up to 10 s", "#3b6fb6", "#cfdff3"),
    ServiceLevel("B", 20, "B: 10 to 20 s", "#8fc1e0", "#e3f0f8"),
    ServiceLevel("C", 35, "C: 20 to 35 s", "#f2d15c", "#fbf2cc"),
    ServiceLevel("D", 55, "D: 35 to 55 s", "#f0923b", "#fcdcbc"),
    ServiceLevel("E", 80, "E: 55 to 80 s", "#cf3721", "#f5b5a8"),
    ServiceLevel("F", math.inf, "F: over 80 s", "#5c0a1e", "#dc8f9c"),
)


def level_of(delay_s: float) -> ServiceLevel | None:
    """None where no vehicle came."""
    return next((level for level in LEVELS if delay_s <= level.most_delay_s), None)


@dataclass(frozen=True)
class Approaches:
    """Every frame has one row for each approach, in the order of `places`."""

    places: pd.DataFrame  # signal, approach, label, storage_m
    means: dict[str, pd.DataFrame]  # by controller: the measures, over its episodes
    changes: dict[str, pd.DataFrame]  # by controller, where there is enough to test: the fields of `Rise`

    def labels(self) -> dict[str, dict[str, str]]:
        """Each signal's approaches, from edge id to a name that a reader knows."""
        names: dict[str, dict[str, str]] = {}
        for signal, edge, label in zip(self.places.signal, self.places.approach, self.places.label, strict=True):
            names.setdefault(signal, {})[edge] = label
        return names


def read_approaches(case: Case) -> Approaches | None:
    if not case.network or not case.network.signals:
        return None
    places = case.read(case.episodes.episode.iloc[0], "approaches", "signal", "approach", "direction", "storage_m")
    if places.empty:
        return None
    places["label"] = _labels(places, case.network.street_names)

    means, delays_s = {}, {}
    for name in case.controllers:
        episodes = case.of(name).sort_values(["training_seed", "seed"])
        values = np.stack([_measures(case, folder, len(places)) for folder in episodes.episode], axis=1)
        frames = {measure: pd.DataFrame(table) for measure, table in zip(_MEASURES, values, strict=True)}
        means[name] = pd.DataFrame({measure: frame.mean() for measure, frame in frames.items()})
        delays_s[name] = by_run(frames["mean_delay_s"].to_numpy(), episodes.training_seed.nunique())

    changes = {}
    if (theirs := delays_s.pop(str(case.baseline), None)) is not None:
        for name, own in delays_s.items():
            if min(*own.shape[1:], *theirs.shape[1:]) >= FEWEST_UNITS:
                changes[name] = pd.DataFrame(rises(own, theirs))
    return Approaches(places, means, changes)


def _measures(case: Case, episode: str, count: int) -> Floats:
    """[measures, approaches]. Every episode on one network lists its approaches in the same order."""
    table = case.read(episode, "approaches", *_MEASURES)
    if len(table) != count:
        raise TscError(f"'{case.path(episode, 'approaches')}' is damaged (it has {len(table)} rows, not {count})")
    return np.array([table[name] for name in _MEASURES], dtype=float)


def _labels(places: pd.DataFrame, streets: dict[str, str]) -> list[str]:
    labels = [
        f"{streets[edge]} {direction}" if streets.get(edge) else direction.capitalize()
        for edge, direction in zip(places.approach, places.direction, strict=True)
    ]
    uses = Counter(zip(places.signal, labels, strict=True))
    rows = zip(places.signal, labels, places.approach, strict=True)
    return [label if uses[signal, label] == 1 else f"{label} ({edge})" for signal, label, edge in rows]
