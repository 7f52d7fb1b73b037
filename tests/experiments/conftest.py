import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import scenario_path
from tests.toy_learner import HOLD

MINE = f'''{HOLD}
import time
from pathlib import Path


@tsc.per_intersection
def longest(here, hold_s=5.0):
    import beside

    return here.green if here.green_age_s < hold_s + beside.EXTRA_S else int((here.serves @ here.queue).argmax())


class Shaky(tsc.Controller):
    """Draws from the global generator. It crashes on seed 2, raises on seed 3, and can be made to hang on seed 4."""

    def start(self, layout, seed):
        super().start(layout, seed)
        if seed == 2:
            os.kill(os.getpid(), signal.SIGSEGV)
        if seed == 3:
            raise ValueError("not on three")
        if seed >= 4 and "HANG_AND_TOUCH" in os.environ:
            Path(os.environ["HANG_AND_TOUCH"]).touch()
            time.sleep(600)

    def act(self, observation):
        return observation.best(np.random.random(observation.allowed.shape))


def standing(observation):
    return -observation.traffic.per_signal(observation.traffic.halted.astype(float))
'''


@pytest.fixture
def study(tmp_path, monkeypatch):
    """The working folder of a user with a scenario, `site`, and controllers of their own."""
    folder = tmp_path / "study"
    shutil.copytree(scenario_path("grouped-links").parent, folder / "site")
    (folder / "mine.py").write_text(MINE)
    (folder / "beside.py").write_text("EXTRA_S = 0\n")
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return folder


@pytest.fixture
def start():
    """Start `python -m ...` in the background. What still runs at the end of the test is killed."""
    started = []

    def start(*arguments, **popen):
        command = [sys.executable, "-m", *map(str, arguments)]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def results():
    """The content of a compare folder's tables, by their path."""

    def results(folder):
        paths = [*Path(folder).glob("*.csv"), *Path(folder).glob("episodes/*/*.csv")]
        assert paths
        return {path.relative_to(folder): path.read_bytes() for path in paths}

    return results
