"""What learners share when they drive: from scores to a request, and the teacher of their first episodes."""

import numpy as np

from tsc.controllers.interface import Controller, SumoController
from tsc.controllers.learner import Learner
from tsc.controllers.registry import controller_class
from tsc.core.arrays import Floats, Ints
from tsc.core.errors import OptionError
from tsc.rl.networks import PhaseScorer
from tsc.rl.options import NetworkOptions
from tsc.rl.states import PhaseStates
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout


def phase_scorer(layout: Layout, options: NetworkOptions) -> tuple[PhaseStates, PhaseScorer]:
    """The network that fits any junction, and the encoder of its input."""
    states = PhaseStates(layout, options.features)
    return states, PhaseScorer(states.lane_width, states.choice_width, options.lane_units, options.choice_units)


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


def teacher_for(learner: Learner, options: NetworkOptions) -> Controller | None:
    """The controller that drives this episode in the learner's place, if it is one of the first from scratch."""
    training = learner.lesson
    return (
        start_teacher(learner, options.teacher)
        if training.from_scratch and training.episode < options.teacher_episodes
        else None
    )


def start_teacher(learner: Learner, name: str) -> Controller:
    kind = controller_class(name)
    if issubclass(kind, Learner | SumoController):
        raise OptionError(f"'{name}' cannot teach: a teacher is a rule that picks greens, such as lookahead")
    teacher = kind()
    teacher.start(learner.layout, int(learner.rng.integers(2**31)))
    return teacher


def taught(teacher: Controller, observation: Observation) -> Ints:
    """The greens that a teacher's request would put on show, which are not always those asked for."""
    wanted = np.asarray(teacher.act(observation))
    return observation.best((np.arange(observation.layout.most_greens) == wanted[:, None]).astype(float))
