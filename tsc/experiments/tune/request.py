from typing import Annotated, Any

import msgspec

from tsc.core.options import Count, Seed, about
from tsc.experiments.compare.request import BatchRequest

MOST_TRIALS = 10_000


class TuneRequest(BatchRequest):
    controller: Annotated[str, about("A name from `tsc controllers`, or file.py:name.")] = ""
    search: dict[str, Any] = msgspec.field(default_factory=dict)  # option -> its range; "" for its own
    trials: Annotated[int, about("Sets of options to try. The first is the defaults.", ge=1, le=MOST_TRIALS)] = 40
    round_trials: Annotated[Count, about("Trials proposed together and run side by side.")] = 4
    tuning_seeds: Annotated[Count, about("How many seeds each trial runs.")] = 3
    finalists: Annotated[Count, about("How many of the best trials are rechecked, beside the defaults.")] = 3
    recheck_seeds: Annotated[Count, about("How many other seeds each of them runs.")] = 10
    recheck_trainings: Annotated[Count, about("For a learner, how many times each is trained afresh.")] = 3
    seed: Annotated[Seed, about("Fixes the search and its traffic.")] = 1
