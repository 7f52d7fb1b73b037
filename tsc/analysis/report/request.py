from typing import Annotated, Literal

from tsc.core.options import Options, about
from tsc.storage.metrics import METRICS, find_metric

Across = Literal["episodes", "steps"]
Band = Literal["ci", "sd", "range"]


class ReportView(Options):
    """What a report tests, and how it draws learning curves. None of it needs another simulation."""

    metric: Annotated[
        tuple[str, ...],
        about(f"Test these columns, and judge by the first: {', '.join(METRICS)}. Default: the comparison's own."),
    ] = ()
    baseline: Annotated[str, about("Test against this controller. Default: the comparison's own.")] | None = None
    across: Annotated[Across, about("What goes across a learning curve.")] = "episodes"
    band: Annotated[Band, about("Round the mean of several runs: 95% interval, standard deviation or range.")] = "ci"

    def __post_init__(self) -> None:
        for column in self.metric:
            find_metric(column)
