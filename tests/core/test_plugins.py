import re
import sys

import pytest

from tests.helpers import episode_of, error_line, read_rows, run_tsc
from tsc.controllers.registry import controller_class, controller_names
from tsc.core import plugins
from tsc.core.errors import TscError
from tsc.sensing.features import lane_features
from tsc.sensing.rewards import REWARDS

FAILING = """import numpy as np
import tsc

@tsc.per_intersection
def failing(here):
    return np.stack([here.queue, [1]])
"""


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def load(folder, source, name="thing"):
    (folder / "mine.py").write_text(source)
    return plugins.find("reward", "rewards", f"{folder}/mine.py:{name}", REWARDS)


def test_a_file_can_import_its_neighbours_and_is_read_again_once_edited(tmp_path):
    (tmp_path / "beside_mine.py").write_text("BASE = 40")
    assert load(tmp_path, "from beside_mine import BASE\ndef thing(): return BASE + 1")() == 41
    assert load(tmp_path, "from beside_mine import BASE\ndef thing(): return BASE + 2")() == 42


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\ndef thing(:", r"mine.py, line 2: SyntaxError"),
        ("\n\nimport no_such_package", r"mine.py, line 3, in <module>: ModuleNotFoundError"),
        ("import ast\nast.literal_eval('(')", r"mine.py, line 2, in <module>: SyntaxError"),
        ("import sys\nsys.exit(2)", r"mine.py, line 2, in <module>: SystemExit"),
        ("import dataclasses as d\nA = d.make_dataclass('A', ['x'], frozen=True)\nA(1).x = 2", r"mine.py, line 3"),
        ("def thong(): pass", "Did you mean 'thong'"),
        ("thing = 3", "must be a function or a class"),
    ],
)
def test_a_bad_file_gives_one_line(tmp_path, source, message):
    with pytest.raises(TscError, match=message) as caught:
        load(tmp_path, source)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent.py:thing", "does not exist"),
        ("absent.py", "as in file.py:name"),
        (":thing", "as in file.py:name"),
        ("absent:thing", "no module 'absent'"),
        ("json.absent:thing", "no module 'json.absent'"),
        ("./absent:thing", "no module"),
        ("qeue", "Did you mean 'queue'"),
    ],
)
def test_a_bad_name_is_explained(name, message):
    with pytest.raises(TscError, match=message):
        plugins.find("reward", "rewards", name, REWARDS)


def test_entry_points_offer_all_three_kinds_and_are_blamed_though_installed(tmp_path):
    area = tmp_path / "site-packages"
    (info := area / "offered-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: offered\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[tsc.controllers]\ntheirs = offered_to_tsc:failing\n"
        "[tsc.rewards]\ntheirs = offered_to_tsc:Terms.reward\n"
        "[tsc.features]\ntheirs = offered_to_tsc:Terms.features [extra]\n"
    )
    (area / "offered_to_tsc.py").write_text(FAILING + "class Terms:\n reward = lambda: 1\n features = lambda: 2\n")
    sys.path.append(str(area))
    assert "theirs" in controller_names()
    assert controller_class("theirs").__name__ == "failing"
    assert plugins.find("reward", "rewards", "theirs", REWARDS)() == 1
    assert lane_features("theirs")() == 2
    with pytest.raises(TscError, match=r"offered_to_tsc.py, line 6, in failing: ValueError"):
        episode_of("junction", "theirs", end=30)


def test_an_error_in_a_worker_and_in_a_batch_shows_the_users_line(tmp_path):
    (tmp_path / "mine.py").write_text(FAILING)
    place = r"mine.py, line 6, in failing: ValueError"
    alone = run_tsc("simulate", "--controller", "mine.py:failing", "--end", 30, cwd=tmp_path)
    assert re.search(place, error_line(alone))
    arguments = ["--controllers", "existing,mine.py:failing", "--seeds", 1, "--end", 30, "--jobs", 1, "--out", "batch"]
    batch = run_tsc("compare", "junction", *arguments, cwd=tmp_path)
    assert "Traceback" not in batch.stderr
    assert any(re.search(place, row["error"]) for row in read_rows(tmp_path / "batch/summary.csv"))
