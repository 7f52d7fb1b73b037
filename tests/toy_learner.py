"""The source of a user's learner, for a test to write into a file of its own."""

HOLD = '''
import os
import signal
from typing import NamedTuple

import numpy as np

import tsc


class HoldOptions(tsc.LearnerOptions):
    step_s: float = 1.0


class Earned(NamedTuple):
    reward: float


class Hold(tsc.Learner):
    """A learner with no torch: its one weight is how long it holds a green.

    With STOP_WITH set, it sends that signal in its second round.
    """

    Options = HoldOptions
    default_episodes = 2

    def initial_weights(self, layout, rng):
        return {"hold_s": rng.uniform(5, 30, size=1)}

    def act(self, observation):
        following = (observation.green + 1) % self.layout.green_count
        return np.where(observation.green_age_s < self.weights["hold_s"], observation.green, following)

    explore = act

    def experience(self, last):
        return Earned(float(last.reward.sum()))

    def learn(self, experiences):
        if self.lesson.episode and "STOP_WITH" in os.environ:
            os.kill(os.getpid(), signal.Signals[os.environ["STOP_WITH"]])
        self.weights = {"hold_s": self.weights["hold_s"] + self.options.step_s * self.rng.random()}
        return {"own_records": sum(isinstance(one, Earned) for one in experiences)}
'''
