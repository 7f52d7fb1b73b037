from typing import Annotated

import msgspec

from tsc.core.errors import OptionError
from tsc.core.options import Count, Seed, about
from tsc.experiments.request import Request, flat_options
from tsc.storage.metrics import MEAN_DELAY, MetricColumn
from tsc.sumo.conditions import SENSOR_OPTIONS

# SUMO runs a plan with no controller and no sensor model, and with the existing clearances.
NOT_FOR_PLANS = (
    *("yellow", "all_red", "max_red", "phase_order", "timing"),
    *("interval", *SENSOR_OPTIONS, "set"),
)


class RetimeRequest(Request):
    scenario: str | None = None
    metric: MetricColumn = MEAN_DELAY.column
    runs: (
        Annotated[int, about("Simulations for the search. Default: 40; fewer if large.", ge=12, le=100_000)] | None
    ) = None
    min_cycle: Annotated[int, about("Shortest cycle, in seconds.", ge=10, le=600)] | None = None
    max_cycle: Annotated[int, about("Longest cycle, in seconds.", ge=10, le=600)] | None = None
    common_cycle: Annotated[bool, about("Give all retimed signals one cycle, even those far apart.")] = False
    check_seeds: (
        Annotated[int, about("Other seeds to decide on, and as many to report. Default: 8; 4 if large.", ge=2, le=1000)]
        | None
    ) = None
    seed: Annotated[Seed, about("Seed of the search.")] = 1
    jobs: Annotated[Count, about("Simulations at a time. Default: one for each core.")] | None = None
    scheduler: Annotated[str, about("Run on this Dask scheduler: an address, or a scheduler file.")] | None = None

    def __post_init__(self) -> None:
        if self.min_cycle and self.max_cycle and self.min_cycle > self.max_cycle:
            raise OptionError(f"min_cycle ({self.min_cycle} s) is longer than max_cycle ({self.max_cycle} s)")
        defaults = {option.name: option.default for option in flat_options(RetimeRequest)}
        for options in (self.flat(), *map(msgspec.structs.asdict, self.conditions.signal.values())):
            for name, value in options.items():
                if name in NOT_FOR_PLANS and value not in (defaults[name], {}):
                    raise OptionError(
                        f"'{name}' does not apply to retime, which changes only cycles, splits, offsets and lead or lag"
                    )
