"""Score weights on seeds that training never sees."""

from collections.abc import Sequence

import numpy as np

from tsc.core.arrays import Arrays, Floats, Row
from tsc.core.errors import OptionError, ScenarioError
from tsc.core.seeds import reserved_seed
from tsc.experiments.controller_spec import ControllerSpec
from tsc.experiments.training.jobs import Collector, Started, TrainingEpisode
from tsc.experiments.training.request import TrainRequest
from tsc.storage.metrics import MEAN_DELAY, Metric, find_metric
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario

_REFERENCE = "lookahead"  # the worst cases are those that fall furthest behind this controller
_WORST_SHARE = 0.1
_MOST_EPISODES = 20_000  # in one validation
_LEAST_SCORE = 0.01  # keeps its logarithm finite
# Seeds for a single scenario. Fine-tuning gains about as much as two seeds differ by, so it needs more of them.
_SEEDS_FROM_SCRATCH, _SEEDS_AFTER_INIT = 2, 5


class ValidationSet:
    """The episodes of every validation of one run, and their score."""

    def __init__(self, request: TrainRequest, scenarios: Sequence[Scenario], conditions: Sequence[Conditions]) -> None:
        self.metric = find_metric(request.metric)
        alone = _SEEDS_AFTER_INIT if request.init else _SEEDS_FROM_SCRATCH
        self._seeds = request.validation_seeds or (alone if len(scenarios) == 1 else 1)
        if (episodes := self._seeds * len(scenarios)) > _MOST_EPISODES:
            raise OptionError(f"That makes {episodes:,} episodes in each validation. The limit is {_MOST_EPISODES:,}.")
        self.cases = [
            (scenario, conditions[index % len(conditions)], reserved_seed("validation", request.seed, index))
            for index, scenario in enumerate(scenario for scenario in scenarios for _ in range(self._seeds))
        ]

    def score(self, summaries: Sequence[Row], metric: Metric | None = None) -> float:
        """The geometric mean over scenarios."""
        return round(float(np.exp(self.log_scores(summaries, metric).mean())), 4)

    def log_scores(self, summaries: Sequence[Row], metric: Metric | None = None) -> Floats:
        """The logarithm of each scenario's mean over seeds."""
        metric = metric or self.metric
        scores = np.array([metric.score(summary) for summary in summaries], dtype=float)
        if np.isnan(scores).all():
            name = self.cases[0][0].name
            raise ScenarioError(f"No {metric.traveller} is due in '{name}', so there is no {metric.name} to minimise")
        logs: Floats = np.log(np.nan_to_num(scores).reshape(-1, self._seeds).mean(axis=1).clip(min=_LEAST_SCORE))
        return logs


class Validation:
    def __init__(
        self, collector: Collector, request: TrainRequest, scenarios: list[Scenario], conditions: list[Conditions]
    ) -> None:
        self._collector, self._set = collector, ValidationSet(request, scenarios, conditions)
        self._worst_case_weight = request.worst_case_weight
        self._reference = self.start(ControllerSpec(_REFERENCE), {}) if request.worst_case_weight else None

    def start(self, spec: ControllerSpec, weights: Arrays) -> Started:
        details = self._set.metric.needs_details
        return self._collector.start(
            TrainingEpisode(scenario, spec, weights, conditions, seed, details=details)
            for scenario, conditions, seed in self._set.cases
        )

    def summaries(self, started: Started) -> list[Row]:
        return [episode.summary for episode in self._collector.episodes(started)]

    def score(self, started: Started) -> float:
        return self._set.score(self.summaries(started))

    def rank(self, summaries: list[Row]) -> float:
        """Lower is better: the mean log score over scenarios, moved towards the worst of them."""
        logs = self._set.log_scores(summaries)
        if not self._reference:
            return float(logs.mean())
        behind = np.sort(logs - self._set.log_scores(self.summaries(self._reference)))
        worst = behind[-max(1, round(_WORST_SHARE * len(behind))) :].mean()
        return float(logs.mean() + self._worst_case_weight * (worst - behind.mean()))

    def columns(self, summaries: list[Row]) -> Row:
        """For the curve: the score by the metric, and by delay where there are vehicles."""
        metrics = [self._set.metric] + [MEAN_DELAY] * any(summary["vehicles"] for summary in summaries)
        return {metric.column_for("validation"): self._set.score(summaries, metric) for metric in metrics}
