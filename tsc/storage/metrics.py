"""The columns of `summary.csv` that say how good an episode was. `--metric` names the one to minimise."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated

from tsc.core.arrays import Row
from tsc.core.errors import unknown
from tsc.core.options import about

GRIDLOCK_SCORE = 1e6  # finite, so that one gridlock ranks ahead of two
_MOST_SHORTFALL = 0.01  # of the traffic that a rival serves


@dataclass(frozen=True)
class Metric:
    column: str
    name: str  # as it reads in a sentence
    unit: str = "s"
    digits: int = 1
    traveller: str = "vehicle"  # whom it measures
    hides_gridlock: bool = False  # it need not rise when the network locks up, and may even fall
    falls_with_traffic: bool = False  # a vehicle that is kept out of the network adds nothing to it
    needs_details: bool = False  # only an episode run with `details` has it
    needs_emissions: bool = False
    needs_timing: str | None = None  # the preset under which it is measured

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def label(self) -> str:
        return self.with_unit(self.title)

    def with_unit(self, text: str) -> str:
        return f"{text} ({self.unit})" if self.unit else text

    def show(self, value: float) -> str:
        return f"{value:.{self.digits}f} {self.unit}".strip()

    def score(self, summary: Row) -> float | None:
        """What a search minimises. None if the episode had nobody to measure."""
        return GRIDLOCK_SCORE if self.hides_gridlock and summary["gridlock"] else summary.get(self.column)

    def is_flattered(self, own: Sequence[Row], theirs: Sequence[Row]) -> bool:
        """Whether the lower mean of the `own` summaries may come from serving less traffic, not from better control."""
        if not self.falls_with_traffic:
            return False
        after, before = (
            [fmean(values) for values in zip(*map(self._value_and_served, rows), strict=True)] for rows in (own, theirs)
        )
        saving, *shortfalls = (1 - new / old if old else 0.0 for new, old in zip(after, before, strict=True))
        return saving > 0 and max(shortfalls) > min(_MOST_SHORTFALL, saving / 2)

    def _value_and_served(self, summary: Row) -> tuple[float, int, int]:
        return summary[self.column], summary["arrived"], summary["vehicles"] - summary["undeparted"]

    def column_for(self, stage: str) -> str:
        """Its column in `curve.csv` or `trials.csv`, such as `validation_p95_delay_s`."""
        return f"{stage}_{'delay_s' if self == MEAN_DELAY else self.column}".lstrip("_")


MEAN_DELAY = Metric("mean_delay_s", "mean delay")
_ALL = (
    MEAN_DELAY,
    Metric("p95_delay_s", "95th-percentile delay"),
    Metric("max_wait_s", "most standing time in a trip"),
    Metric("max_red_wait_s", "longest wait at one red", hides_gridlock=True, needs_details=True),
    Metric("mean_travel_time_s", "mean travel time"),
    Metric(
        "approach_travel_time_s",
        "travel time on approaches",
        hides_gridlock=True,
        falls_with_traffic=True,
        needs_timing="cityflow",
    ),
    Metric("mean_stops", "stops per vehicle", unit="", digits=2, hides_gridlock=True, falls_with_traffic=True),
    Metric("mean_queue_veh", "mean queue", unit="vehicles"),
    Metric("walker_delay_s", "mean pedestrian delay", traveller="pedestrian", hides_gridlock=True),
    Metric("person_delay_s", "delay per person", traveller="traveller"),
    Metric("bus_delay_s", "bus and tram delay", traveller="bus or tram", hides_gridlock=True),
    Metric("co2_kg", "CO2 emitted", "kg", hides_gridlock=True, falls_with_traffic=True, needs_emissions=True),
    Metric("fuel_kg", "fuel used", "kg", hides_gridlock=True, falls_with_traffic=True, needs_emissions=True),
    Metric("yellow_entries", "entries on yellow", "", hides_gridlock=True, falls_with_traffic=True, needs_details=True),
    Metric("greens_per_hour", "greens per signal and hour", unit="", hides_gridlock=True, needs_details=True),
)
METRICS = {metric.column: metric for metric in _ALL}
MetricColumn = Annotated[str, about(f"The column of summary.csv to minimise: {', '.join(METRICS)}.")]


def find_metric(column: str) -> Metric:
    if column not in METRICS:
        raise unknown("metric", column, METRICS)
    return METRICS[column]
