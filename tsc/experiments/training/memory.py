"""Notice what a learner remembers from round to round that its checkpoint does not hold."""

import hashlib

import cloudpickle

from tsc.controllers.learner import Learner


class UnsavedMemory:
    """Make it after `begin_training`. A learner that defines `state` and `restore` is taken at its word."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self._saves_itself = type(learner).state is not Learner.state and type(learner).restore is not Learner.restore
        self._at_start = self._fingerprints()

    def changed(self) -> list[str]:
        """The attributes that a resumed run would start without."""
        return sorted(name for name, now in self._fingerprints().items() if now != self._at_start.get(name))

    def _fingerprints(self) -> dict[str, bytes | int]:
        learner = self._learner
        if self._saves_itself:
            return {}
        restored = [getattr(learner, name, learner) for name in ("weights", "rng", "lesson", "layout", "options")]
        own = {name: value for name, value in vars(learner).items() if all(value is not one for one in restored)}
        return {name: _fingerprint(value) for name, value in own.items()}


def _fingerprint(value: object) -> bytes | int:
    try:
        return hashlib.sha256(cloudpickle.dumps(value)).digest()
    except Exception:  # an open file or a lock; a user's object can raise anything
        return id(value)
