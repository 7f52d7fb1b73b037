"""The cross-entropy method (Rubinstein 1999), with a noise floor (Szita and Lorincz 2006), on a linear policy."""

from typing import Annotated, ClassVar

import numpy as np

from tsc.controllers.interface import NONE
from tsc.controllers.learner import Learner
from tsc.controllers.learning.acting import best_request
from tsc.core.arrays import Arrays, Floats, Ints
from tsc.core.options import NonNegative, Positive, about
from tsc.rl.networks import LinearScorer, named, part
from tsc.rl.options import Features, LearnerOptions
from tsc.rl.states import PhaseStates, describe_states, reads_forecast
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

_LEAST_ELITE = 2  # one alone has no spread


class CemOptions(LearnerOptions):
    reward: Annotated[str, about("What a policy is scored by, summed over the network.")] = "delay"
    round_episodes: Annotated[int, about("Policies in one generation.", ge=_LEAST_ELITE, le=10_000)] = 12
    features: Features = "rich"
    elite_share: Annotated[float, about("The share that the next is fitted to.", gt=0, le=1, search=(0.1, 0.5))] = 0.25
    spread: Annotated[Positive, about("Standard deviation of the first generation's weights.")] = 1.0
    noise_floor: Annotated[NonNegative, about("Spread added to each refit; it decays to none.", search=(0, 1))] = 0.4


def refit(samples: Floats, scores: Floats, elite_share: float, floor: float) -> tuple[Floats, Floats]:
    """Mean and spread of the best of [population, ...]."""
    elite = samples[np.argsort(-scores, kind="stable")[: max(_LEAST_ELITE, round(elite_share * len(scores)))]]
    return elite.mean(axis=0), np.sqrt(elite.var(axis=0) + floor**2)


class Cem(Learner):
    """Samples small policies, scores a generation on the same traffic, and refits to the best."""

    Options = CemOptions
    options: CemOptions
    senses = "on-choice"
    default_episodes = 60
    structural = ("features",)
    shares_traffic = True
    paper_options: ClassVar = {"features": "basic"}

    def describe_form(self) -> str:
        return "Cross-entropy method, linear policy" + ", decaying noise" * bool(self.options.noise_floor)

    def describe_features(self) -> str:
        """The policy has weights for the first two features of a lane only."""
        features = self.options.features
        if features in ("basic", "rich"):
            return describe_states("basic") + ", and lookahead's forecast" * reads_forecast(features)
        return f"the first two of {describe_states(features)}"

    def describe_teacher(self, from_scratch: bool) -> str:
        return NONE

    def _build(self, layout: Layout) -> tuple[PhaseStates, LinearScorer]:
        states = PhaseStates(layout, self.options.features)
        return states, LinearScorer(states.lane_width, states.choice_width)

    def initial_weights(self, layout: Layout, rng: np.random.Generator) -> Arrays:
        mean = self._build(layout)[1].initial(rng)
        spread = {name: array + self.options.spread for name, array in mean.items()}
        return named("mean", mean) | named("spread", spread)

    def reset(self) -> None:
        self._encode, self._network = self._build(self.layout)
        self._policy = part("mean", self.weights)
        self._score = 0.0
        if self.lesson.is_training:
            spread = part("spread", self.weights)
            self._policy = {name: self.rng.normal(self._policy[name], spread[name]) for name in sorted(spread)}

    def act(self, observation: Observation) -> Ints:
        rows = np.flatnonzero(observation.has_choice)
        if not len(rows):
            return best_request(self, observation, rows, observation.allowed[rows] * 0.0)
        return best_request(self, observation, rows, self._network(self._policy, self._encode(observation, rows))[0])

    def explore(self, observation: Observation) -> Ints:
        self._earn(observation)
        return self.act(observation)

    def _earn(self, observation: Observation) -> None:
        assert observation.reward is not None
        self._score += float(observation.reward.sum())

    def experience(self, last: Observation) -> tuple[Arrays, float]:
        self._earn(last)
        return self._policy, self._score

    def learn(self, experiences: list[tuple[Arrays, float]]) -> dict[str, float]:
        if len(experiences) < _LEAST_ELITE:
            return {}
        scores = np.array([score for _, score in experiences])
        floor = self.options.noise_floor * (1 - self.lesson.progress)
        weights = {}
        for name in part("mean", self.weights):
            samples = np.stack([policy[name] for policy, _ in experiences])
            weights[f"mean.{name}"], weights[f"spread.{name}"] = refit(samples, scores, self.options.elite_share, floor)
        self.weights = {name: array.astype(np.float32) for name, array in weights.items()}
        spread = np.concatenate(list(part("spread", self.weights).values()))
        return {
            "best_score": scores.max(),
            "median_score": float(np.median(scores)),
            "mean_spread": float(spread.mean()),
        }
