"""Checks of a run: its validation, what `learn` returns, and what a learner remembers that a checkpoint lacks."""

import hashlib
from collections.abc import Mapping
from typing import Any

import cloudpickle

from tsc.controllers.learner import Learner
from tsc.controllers.registry import BUILT_IN, controller_class
from tsc.core.errors import ControllerError, OptionError
from tsc.core.plugins import place_of
from tsc.experiments.training.request import NO_BASELINE, USUAL_VALIDATIONS
from tsc.storage.tables import CURVE_COLUMNS


def check_baseline(name: str) -> None:
    """Only a built-in, since --resume must not run code that a folder names."""
    if name != NO_BASELINE and (name not in BUILT_IN or issubclass(controller_class(name), Learner)):
        raise OptionError(f"--baseline takes a built-in rule, such as max-pressure, or {NO_BASELINE}, but not '{name}'")


def validation_notes(validations: int, episodes: int, round_episodes: int) -> list[str]:
    if validations <= max(rounds := -(-episodes // round_episodes), USUAL_VALIDATIONS):
        return []
    return [
        f"It validates {rounds} times, not {validations}: its weights change once a round, and it has {rounds} rounds. "
        "Raise --episodes, or lower round_episodes."
    ]


def checked_measures(learner: Learner, measured: Any) -> dict[str, float]:
    """What `learn` returned, as columns for `curve.csv`."""

    def refusal(problem: str) -> ControllerError:
        return ControllerError(f"{place_of(learner.learn)} {' '.join(problem.split())}")

    if measured is None:
        return {}
    if not isinstance(measured, Mapping):
        raise refusal(f"must return a dict of numbers by name, not {measured!r:.80}")
    for name, value in measured.items():
        if name in CURVE_COLUMNS:
            raise refusal(f"returned '{name}', a column that curve.csv already has. Give it another name.")
        is_number = hasattr(value, "__float__") and not (getattr(value, "ndim", 0) or isinstance(value, str))
        if not (isinstance(name, str) and is_number):
            raise refusal(f"must return a dict of numbers by name, but {name!r} is {value!r:.80}")
    return {name: float(value) for name, value in measured.items()}


def unsaved_attributes(learner: Learner) -> dict[str, bytes | int]:
    """A fingerprint of each attribute that a checkpoint lacks. A learner with `state` and `restore` is trusted."""
    if type(learner).state is not Learner.state and type(learner).restore is not Learner.restore:
        return {}
    restored = [getattr(learner, name, learner) for name in ("weights", "rng", "lesson", "layout", "options")]
    own = {name: value for name, value in vars(learner).items() if all(value is not one for one in restored)}
    return {name: _fingerprint(value) for name, value in own.items()}


def _fingerprint(value: object) -> bytes | int:
    try:
        return hashlib.sha256(cloudpickle.dumps(value)).digest()
    except Exception:  # an open file or a lock; a user's object can raise anything
        return id(value)
