"""Each approach under each controller: its means, its level of service, and whether it got worse."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from tsc.analysis.report.cases import Case
from tsc.experiments.estimate import FEWEST_UNITS
from tsc.experiments.losers import by_run, rises
from tsc.signals.capacity import SERVICE_LEVELS_S, service_level

_MEASURES = ("volume_veh_h", "mean_delay_s", "mean_stops", "p95_queue_m")


class ServiceLevel(NamedTuple):
    letter: str
    label: str
    colour: str  # on the map: blue to red, which colour-blind readers can follow
    tint: str  # behind text


_COLOURS = ("#3b6fb6", "#8fc1e0", "#f2d15c", "#f0923b", "#cf3721", "#5c0a1e")
_TINTS = ("#cfdff3", "#e3f0f8", "#fbf2cc", "#fcdcbc", "#f5b5a8", "#dc8f9c")
LEVELS = tuple(
    ServiceLevel(
        letter, f"{letter}: " + (f"up to {most_s:g} s" if most_s < math.inf else f"over {least_s:g} s"), colour, tint
    )
    for (letter, most_s), least_s, colour, tint in zip(
        SERVICE_LEVELS_S.items(), (0, *SERVICE_LEVELS_S.values()), _COLOURS, _TINTS, strict=False
    )
)


def level_of(delay_s: float) -> ServiceLevel | None:
    """None where no vehicle came."""
    return next((level for level in LEVELS if level.letter == service_level(delay_s)), None)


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
    first = case.episodes.episode.iloc[0]
    places = case.read(first, "approaches", "signal", "approach", "direction", "storage_m")
    if places.empty:
        return None
    places["label"] = _labels(places, case.network.street_names)

    means, delays_s = {}, {}
    for name in case.controllers:
        frames = case.stacked(name, "approaches", _MEASURES, first)
        means[name] = pd.DataFrame({measure: frame.mean() for measure, frame in frames.items()})
        delays_s[name] = by_run(frames["mean_delay_s"].to_numpy(), case.of(name).training_seed.nunique())

    changes = {}
    if (theirs := delays_s.pop(str(case.baseline), None)) is not None:
        for name, own in delays_s.items():
            if min(*own.shape[1:], *theirs.shape[1:]) >= FEWEST_UNITS:
                changes[name] = pd.DataFrame(rises(own, theirs))
    return Approaches(places, means, changes)


def _labels(places: pd.DataFrame, streets: dict[str, str]) -> list[str]:
    labels = [
        f"{streets[edge]} {direction}" if streets.get(edge) else direction.capitalize()
        for edge, direction in zip(places.approach, places.direction, strict=True)
    ]
    uses = Counter(zip(places.signal, labels, strict=True))
    rows = zip(places.signal, labels, places.approach, strict=True)
    return [label if uses[signal, label] == 1 else f"{label} ({edge})" for signal, label, edge in rows]
