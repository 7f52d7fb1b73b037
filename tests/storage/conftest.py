import shutil
import sys

import pytest

from tests.helpers import DATA, scenario_path

LEARNERS = '''
import os
import signal

import numpy as np

import tsc


class Hold(tsc.Learner):
    """Its one weight is how long it holds a green. With STOP_WITH set, it sends that signal in its second round."""

    default_episodes = 4

    def initial_weights(self, layout, rng):
        return {"hold_s": rng.uniform(5, 30, size=1)}

    def act(self, observation):
        following = (observation.green + 1) % self.layout.green_count
        return np.where(observation.green_age_s < self.weights["hold_s"], observation.green, following)

    explore = act

    def experience(self, last):
        return float(last.reward.sum())

    def learn(self, experiences):
        if self.lesson.episode and "STOP_WITH" in os.environ:
            os.kill(os.getpid(), signal.Signals[os.environ["STOP_WITH"]])
        self.weights = {"hold_s": self.weights["hold_s"] + self.rng.random()}


class Replaying(Hold):
    def begin_training(self, rng, device):
        self.rng, self.replay = rng, []

    def learn(self, experiences):
        self.replay += experiences


@tsc.per_intersection
def broken(here):
    raise ValueError("broken")
'''


@pytest.fixture
def study(tmp_path, monkeypatch):
    """A working folder with a scenario, `site`, the user's own code, and the results that tsc 0.1.0 made of it."""
    folder = shutil.copytree(DATA / "released", tmp_path / "study")
    shutil.copytree(scenario_path("grouped-links").parent, folder / "site")
    (folder / "mine.py").write_text(LEARNERS)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return folder
