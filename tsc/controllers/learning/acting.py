"""What the built-in learners share: from scores to a request, the teacher of their first episodes, checkpoints."""

from collections.abc import Mapping
from typing import Any, Protocol

import numpy as np

from tsc.controllers.interface import NONE, Controller, SumoController
from tsc.controllers.learner import Learner
from tsc.controllers.registry import controller_class
from tsc.core.arrays import Arrays, Floats, Ints
from tsc.core.errors import OptionError
from tsc.rl.networks import PhaseScorer, named, part
from tsc.rl.options import NetworkOptions
from tsc.rl.states import PhaseStates, describe_states
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

_NETWORK_IN_WORDS = {
    "shared": "one phase-scoring network",
    "independent": "a network for each signal",
    "indexed": "one network that is told the signal",
}


def phase_scorer(layout: Layout, options: NetworkOptions) -> tuple[PhaseStates, PhaseScorer]:
    """The network that fits any junction, and the encoder of its input."""
    states = PhaseStates(layout, options.features)
    return states, PhaseScorer(states.lane_width, states.choice_width, options.lane_units, options.choice_units)


def junction_shapes(layout: Layout) -> dict[str, str]:
    """For `tied_to`, where weights belong to the lanes and greens of one signal."""
    return {
        signal.id: f"{lanes} lanes, greens {' '.join(signal.greens)}"
        for signal, lanes in zip(layout.signals, layout.lane_count.tolist(), strict=True)
    }


def request(observation: Observation, rows: Ints, chosen: Ints) -> Ints:
    """The chosen green for these signals, and the only allowed one for the rest."""
    wanted: Ints = observation.allowed.argmax(axis=1)
    wanted[rows] = chosen
    return wanted


def best_request(learner: Learner, observation: Observation, rows: Ints, scores: Floats) -> Ints:
    """The best allowed green of each row. Scores of greens out of turn count only if training saw such choices."""
    table = np.zeros(observation.allowed.shape)
    table[rows] = np.where(observation.allowed[rows], scores, -np.inf) if learner.trained_in_order else scores
    return observation.best(table)


def joined(parts: Mapping[str, Arrays]) -> Arrays:
    return {name: array for prefix, arrays in parts.items() for name, array in named(prefix, arrays).items()}


class Trained(Protocol):
    """A network or a table while it learns."""

    @property
    def weights(self) -> Arrays: ...

    def state(self) -> Arrays: ...

    def restore(self, state: Arrays) -> None: ...


class NetworkLearner(Learner):
    """Its options are `NetworkOptions`. `begin_training` must set `_trained`, by the prefix of each one's weights."""

    options: Any
    senses = "on-choice"
    _trained: Mapping[str, Trained]

    def reset(self) -> None:
        """A teacher drives the first episodes from scratch."""
        self.is_taught = self.lesson.from_scratch and self.lesson.episode < self.options.teacher_episodes
        self._teacher = self._start_teacher() if self.is_taught else None

    def describe_teacher(self, from_scratch: bool) -> str:
        return str(self.options.teacher) if from_scratch and self.options.teacher_episodes else NONE

    def describe_features(self) -> str:
        return describe_states(self.options.features, by_phase=self._network_kind == "shared")

    @property
    def _network_kind(self) -> str:
        return getattr(self.options, "network", "shared")

    def _network_in_words(self) -> str:
        return _NETWORK_IN_WORDS[self._network_kind]

    def _form(self, method: str, *additions: str) -> str:
        """For `describe_form`. Empty additions are left out."""
        return ", ".join(filter(None, (method, self._network_in_words(), *additions)))

    def _start_teacher(self) -> Controller:
        kind = controller_class(name := self.options.teacher)
        if issubclass(kind, Learner | SumoController):
            raise OptionError(f"'{name}' cannot teach: a teacher is a rule that picks greens, such as lookahead")
        teacher = kind()
        teacher.start(self.layout, int(self.rng.integers(2**31)))
        return teacher

    def _advice(self, observation: Observation) -> Ints | None:
        """The greens that the teacher's request would put on show, which are not always those asked for."""
        if not self._teacher:
            return None
        wanted = np.asarray(self._teacher.act(observation))
        return observation.best((np.arange(observation.layout.most_greens) == wanted[:, None]).astype(float))

    def _take_weights(self) -> None:
        self.weights = joined({prefix: trained.weights for prefix, trained in self._trained.items()})

    def state(self) -> Arrays:
        return joined({prefix: trained.state() for prefix, trained in self._trained.items()})

    def restore(self, state: Arrays) -> None:
        for prefix, trained in self._trained.items():
            trained.restore(part(prefix, state))
