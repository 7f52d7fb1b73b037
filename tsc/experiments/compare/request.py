import re
from typing import Annotated, Any

import msgspec

from tsc.core.errors import OptionError
from tsc.core.options import FIRST_RESERVED_SEED, Count, about
from tsc.experiments.request import Request
from tsc.experiments.scenario_list import one_by_one
from tsc.experiments.training.request import USUAL_VALIDATIONS, Validations, ValidationScenarios, ValidationSeeds
from tsc.storage.metrics import MEAN_DELAY, MetricColumn, find_metric
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import DEFAULT_SCENARIO

MOST_EPISODES = 200_000
MOST_JOBS = 1024

Seeds = tuple[int | str, ...]


class BatchRequest(Request):
    """Any command that runs many episodes."""

    scenarios: tuple[str, ...] = ()
    demand_scale: Annotated[
        tuple[Annotated[float, msgspec.Meta(gt=0, le=100)], ...], about("Multiply the demand by each of these.")
    ] = ()
    metric: MetricColumn = MEAN_DELAY.column
    episodes: Annotated[Count, about("Training episodes of each learner. Default: the learner's own.")] | None = None
    init: Annotated[str, about("Start each training from this model, or from `pretrained`.")] | None = None
    jobs: Annotated[int, about("Episodes run side by side. Default: one a core.", ge=1, le=MOST_JOBS)] | None = None
    scheduler: Annotated[str, about("Run on this Dask scheduler: an address, or a scheduler file.")] | None = None
    out: Annotated[str, about("Folder for the results. Default: this command's own, under results/.")] | None = None
    overwrite: Annotated[bool, about("Discard the episodes that the folder holds, and start again.")] = False

    def __post_init__(self) -> None:
        find_metric(self.metric)

    @property
    def demand_scales(self) -> list[float]:
        return list(dict.fromkeys(self.demand_scale)) or [1.0]

    @property
    def scenario_lists(self) -> list[tuple[str, ...]]:
        """Those to test on, to train on and to validate on."""
        return [self.scenarios or (DEFAULT_SCENARIO,), (), ()]

    @property
    def validation_options(self) -> dict[str, Any]:
        """How each training picks its model."""
        return {"metric": self.metric}

    def conditions_at(self, demand_scale: float) -> Conditions:
        return msgspec.structs.replace(self.conditions, demand_scale=demand_scale)

    @property
    def training_conditions(self) -> Conditions:
        """At the one demand asked for, or else the scenario's own."""
        return self.conditions_at(self.demand_scales[0] if len(self.demand_scales) == 1 else 1.0)


class CompareRequest(BatchRequest):
    controllers: Annotated[
        tuple[Any, ...],
        about(
            "NAME, NAME=MODEL or NAME[OPTION=VALUE,...], with commas between. NAME=A+B or NAME=runs/* makes "
            "one row of several models. Default: existing,uniform,dqn."
        ),
    ] = ()
    seeds: Annotated[Seeds, about("SUMO's seeds, such as 1-10 or 1,4,7-9. Default: 1-10.")] | None = None
    baseline: Annotated[str, about("The controller that the others are set against. Default: the first.")] | None = None
    training_seeds: Annotated[Seeds, about("Train each learner that has no model once for each of these.")] = ()
    train_on: Annotated[tuple[str, ...], about("Train on these scenarios, not on each one that is tested.")] = ()
    validation: ValidationScenarios = ()
    validation_seeds: ValidationSeeds | None = None
    validations: Validations = USUAL_VALIDATIONS
    record: Annotated[bool, about("Keep every position, for the replay in `tsc report`.")] = False
    events: Annotated[bool, about("Write a controller's event log, and measures from it.")] = False

    @property
    def scenario_lists(self) -> list[tuple[str, ...]]:
        return [super().scenario_lists[0], self.train_on, self.validation]

    @property
    def validation_options(self) -> dict[str, Any]:
        return {"metric": self.metric, "validations": self.validations, "validation_seeds": self.validation_seeds}


def check_size(request: BatchRequest, per_setting: int) -> int:
    """The episodes in all, given those for one scenario at one demand."""
    total = len(one_by_one(request.scenarios)) * len(request.demand_scales) * per_setting
    if not 0 < total <= MOST_EPISODES:
        raise OptionError(f"That makes {total:,} episodes. A batch can have from 1 to {MOST_EPISODES:,}.")
    return total


def expand_seeds(seeds: Seeds, flag: str) -> list[int]:
    """`("1-3", 7)` is 1, 2, 3, 7. A seed given twice counts once, or it would pass for more evidence."""
    found: list[int] = []
    for item in seeds:
        match = re.fullmatch(r"\s*([0-9]{1,20})\s*(?:-\s*([0-9]{1,20})\s*)?", str(item))
        if not match or (first := int(match[1])) > (last := int(match[2] or first)):
            raise OptionError(f"{flag} takes seeds and rising ranges, such as 1-10 or 1,4,7-9, but got '{item}'")
        if last >= FIRST_RESERVED_SEED:
            raise OptionError(f"{flag}: seeds from {FIRST_RESERVED_SEED:,} on are kept for training and tuning")
        if len(found) + last - first >= MOST_EPISODES:
            raise OptionError(f"{flag} names too many seeds. The limit is {MOST_EPISODES:,} episodes in a batch.")
        found += range(first, last + 1)
    return sorted(set(found))
