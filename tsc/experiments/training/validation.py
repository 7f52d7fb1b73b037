"""Score weights on seeds that training never sees."""

from concurrent.futures import Future
from dataclasses import dataclass

import numpy as np

from tsc.core.arrays import Arrays, Floats
from tsc.core.errors import OptionError, ScenarioError
from tsc.core.seeds import reserved_seed
from tsc.execution.workers import Pool
from tsc.experiments.controller_spec import ControllerSpec
from tsc.experiments.episode import Episode
from tsc.experiments.training.jobs import Job, run_job
from tsc.experiments.training.request import TrainRequest
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario

_YARDSTICK = "lookahead"  # the worst cases are those that fall furthest behind this rule
_WORST_SHARE = 0.1
_MOST_EPISODES = 20_000  # in one validation
_LEAST_DELAY_S = 0.01
# For one scenario. A trained start gains about as much as two seeds differ by, so it takes more to tell a gain.
_SEEDS_FROM_SCRATCH, _SEEDS_AFTER_INIT = 2, 5


@dataclass(frozen=True)
class Score:
    delay_s: float  # the geometric mean over scenarios
    rank: float  # lower is better


class Validation:
    def __init__(
        self, pool: Pool, request: TrainRequest, scenarios: list[Scenario], conditions: list[Conditions]
    ) -> None:
        self._pool = pool
        self._worst_case_weight = request.worst_case_weight
        alone = _SEEDS_AFTER_INIT if request.init else _SEEDS_FROM_SCRATCH
        self._seeds = request.validation_seeds or (alone if len(scenarios) == 1 else 1)
        if (episodes := self._seeds * len(scenarios)) > _MOST_EPISODES:
            raise OptionError(f"That makes {episodes:,} episodes in each validation. The limit is {_MOST_EPISODES:,}.")
        self._cases = [
            (scenario, conditions[index % len(conditions)], reserved_seed("validation", request.seed, index))
            for index, scenario in enumerate(scenario for scenario in scenarios for _ in range(self._seeds))
        ]
        self._yardstick = self.start(ControllerSpec(_YARDSTICK), None) if request.worst_case_weight else None

    def start(self, spec: ControllerSpec, weights: Arrays | None) -> list[Future[Episode]]:
        return [self._pool.submit(run_job, Job(spec, weights, *case)) for case in self._cases]

    def score(self, started: list[Future[Episode]]) -> Score:
        log_delays = np.log(self._delays_s(started))
        rank = log_delays.mean()
        if self._yardstick:
            behind = np.sort(log_delays - np.log(self._delays_s(self._yardstick)))
            worst = behind[-max(1, round(_WORST_SHARE * len(behind))) :].mean()
            rank += self._worst_case_weight * (worst - behind.mean())
        return Score(round(float(np.exp(log_delays.mean())), 4), float(rank))

    def _delays_s(self, started: list[Future[Episode]]) -> Floats:
        """The mean over seeds, for each scenario."""
        summaries = [episode.result().summary for episode in started]
        if not any(summary["vehicles"] for summary in summaries):
            raise ScenarioError(f"No vehicle is due in '{summaries[0]['scenario']}', so there is nothing to learn")
        delays_s = np.array([summary.get("mean_delay_s", 0.0) for summary in summaries])
        means_s: Floats = delays_s.reshape(-1, self._seeds).mean(axis=1)
        return np.maximum(_LEAST_DELAY_S, means_s)
