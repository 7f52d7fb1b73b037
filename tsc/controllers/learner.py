"""A controller that learns.

Training runs in rounds. Copies of the learner `explore` whole episodes in worker processes, from nothing but
their options and `weights`. The original then `learn`s from what they bring back, and its weights go out again.
"""

from abc import abstractmethod
from typing import Any, ClassVar

import numpy as np

from tsc.controllers.interface import NOT_STATED, Controller
from tsc.core.arrays import Arrays, Ints
from tsc.core.errors import ControllerError
from tsc.rl.options import LearnerOptions, TrainingProgress
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout


class Learner(Controller):
    """Evaluation calls only `reset` and `act`, which must leave `weights` alone."""

    Options: ClassVar[type[LearnerOptions]] = LearnerOptions
    default_episodes: ClassVar[int] = 20
    # Options that shape the weights or their meaning. A model refuses other values of these.
    structural: ClassVar[tuple[str, ...]] = ()
    # Whether it can learn from episodes driven by weights one round old, so that collecting and learning overlap.
    off_policy: ClassVar[bool] = False

    weights: Arrays  # all that `act` and `explore` need; this is what a model file holds
    lesson = TrainingProgress(0, 0, from_scratch=False)  # as in evaluation; training sets it before `reset` and `learn`
    is_taught = False  # set it in `reset` if a teacher drives this training episode, so that the curve says so
    trained_in_order = False  # set from the model: whether it has only ever seen greens in their order

    def usual_episodes(self, from_scratch: bool) -> int:
        """The length of a run that names none. What a trained start has left to gain takes longer to find."""
        return self.default_episodes * (1 if from_scratch else 2)

    def describe_teacher(self, from_scratch: bool) -> str:
        """For tables: the controller whose choices it copies in a training, or "none"."""
        return NOT_STATED

    @property
    def shares_traffic(self) -> bool:
        """Whether the episodes of a round must all meet the same traffic."""
        return False

    @abstractmethod
    def initial_weights(self, layout: Layout, rng: np.random.Generator) -> Arrays:
        """Untrained weights. Their names and shapes also tell whether a model fits a network."""

    def adopt(self, controller: str, weights: Arrays) -> Arrays | None:
        """For --init: this learner's weights, started from another learner's. None if it cannot use those."""
        return None

    def tied_to(self, layout: Layout) -> dict[str, str]:
        """For weights that fit one network only: what must stay the same about each signal, by its id."""
        return {}

    @abstractmethod
    def explore(self, observation: Observation) -> Ints:
        """As `act`, in a training episode. It is called at every decision, and the observation has a reward."""

    @abstractmethod
    def experience(self, last: Observation) -> Any:
        """What this episode brings back for `learn`: arrays, numbers, and lists, dicts or records of them."""

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        """Build what only learning needs, from `weights` and `layout`. Checkpoints keep the state of `self.rng`."""
        self.rng = rng

    @abstractmethod
    def learn(self, experiences: list[Any]) -> dict[str, float]:
        """Update `weights` from one round. What it returns goes into `curve.csv`."""

    def state(self) -> Arrays:
        """Whatever `--resume` needs besides `weights`: optimiser, replay, counters."""
        return {}

    def restore(self, state: Arrays) -> None:
        """Called after `begin_training` with what `state` gave."""


def checked_arrays(arrays: Any, what: str, copy: bool | None = None) -> Arrays:
    """A learner's weights or state, as a file can hold them."""
    try:
        checked = {name: np.array(array, copy=copy) for name, array in arrays.items()}
    except AttributeError, TypeError, ValueError, RuntimeError:  # the last for a tensor with a gradient
        raise ControllerError(f"{what} must be a dict of NumPy arrays by name, not {type(arrays).__name__}") from None
    for name, array in checked.items():
        if not isinstance(name, str) or array.dtype.kind not in "biuf":
            raise ControllerError(f"{what} must be arrays of numbers, with text for names, but {name!r} is not")
    return checked
