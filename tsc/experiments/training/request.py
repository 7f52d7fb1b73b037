from typing import Annotated, Any, Literal

import msgspec

from tsc.core.options import Count, Fraction, Seed, about
from tsc.experiments.request import Request
from tsc.storage.metrics import MEAN_DELAY, MetricColumn, find_metric

NO_BASELINE, USUAL_VALIDATIONS = "none", 4
_SeedCount = Annotated[int, msgspec.Meta(ge=1, le=1000)]
ValidationScenarios = Annotated[
    tuple[str, ...], about("Scenarios that pick the best model. Default: those trained on.")
]
ValidationSeeds = Annotated[
    _SeedCount, about("Seeds for each of them. Default: 1; for one scenario 2, or 5 with --init.")
]
Validations = Annotated[Count, about("How many times a run validates; once a round at most.")]


class TrainRequest(Request):
    scenarios: tuple[str, ...] = ()
    controller: Annotated[str, about("A learner from `tsc controllers`, or file.py:name.")] = "dqn"
    episodes: Annotated[Count, about("Episodes in all. Default: the learner's own.")] | None = None
    seed: Annotated[Seed, about("Fixes the weights, the exploration and the traffic of the whole run.")] = 1
    init: Annotated[str, about("Start from a model, or from `pretrained`, not from scratch.")] | None = None
    jobs: Annotated[int, about("Processes that run episodes. Default: one a core.", ge=1, le=512)] | None = None
    scheduler: Annotated[str, about("Run on this Dask scheduler: an address, or a scheduler file.")] | None = None
    resume: Annotated[bool, about("Continue the run in --out, after a stop or with more --episodes.")] = False
    device: Annotated[Literal["cpu", "cuda"], about("Where the updates run.")] = "cpu"
    metric: MetricColumn = MEAN_DELAY.column
    validation: ValidationScenarios = ()
    validation_seeds: ValidationSeeds | None = None
    validations: Validations = USUAL_VALIDATIONS
    baseline: Annotated[str, about("A rule that runs the validation traffic too, for the curve; or none.")] = "existing"
    worst_case_weight: Annotated[Fraction, about("Weight of the worst tenth of scenarios in picking the best.")] = 0.0
    tensorboard: Annotated[bool, about("Also log the curves for TensorBoard.")] = False
    variations: tuple[dict[str, Any], ...] = ()  # changes to the conditions, one of which each episode takes

    def __post_init__(self) -> None:
        find_metric(self.metric)
