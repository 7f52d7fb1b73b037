import shutil
import sys

import pytest

from tests.helpers import DATA, scenario_path
from tests.toy_learner import HOLD

LEARNERS = f"""{HOLD}
Hold.default_episodes = 4


class Replaying(Hold):
    def begin_training(self, rng, device):
        self.rng, self.replay = rng, []

    def learn(self, experiences):
        self.replay += experiences


@tsc.per_intersection
def broken(here):
    raise ValueError("broken")
"""


@pytest.fixture
def study(tmp_path, monkeypatch):
    """A working folder with a scenario, `site`, the user's own code, and the results that tsc 0.1.0 made of it."""
    folder = shutil.copytree(DATA / "released", tmp_path / "study")
    shutil.copytree(scenario_path("grouped-links").parent, folder / "site")
    (folder / "mine.py").write_text(LEARNERS)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return folder
