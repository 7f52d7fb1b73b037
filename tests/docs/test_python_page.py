"""The examples of docs/guides/python.md, taken from the page and run."""

import re
import runpy
from operator import attrgetter

import pytest

import tsc
from tests.helpers import ROOT, episode_of, read_rows, run_tsc
from tests.pages import commands, write_files
from tsc.controllers.registry import controller_class


@pytest.fixture
def folder(tmp_path, monkeypatch):
    write_files("guides/python.md", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run_commands(naming, folder):
    assert commands("guides/python.md", naming)
    for arguments in commands("guides/python.md", naming):
        done = run_tsc(*arguments, cwd=folder)
        assert done.returncode == 0, done.stderr


def test_the_ten_line_controller_runs_alone_and_in_a_batch(folder):
    assert len((folder / "mine.py").read_text().splitlines()) <= 10
    run_commands("mine.py", folder)
    rows = [row for summary in folder.glob("results/*/summary.csv") for row in read_rows(summary)]
    assert sum("longest_queue" in row["controller"] and float(row["mean_delay_s"]) > 0 for row in rows) == 3


def test_the_learner_learns(folder):
    run_commands("learner.py", folder)
    ((trained,),) = map(read_rows, folder.glob("results/*/summary.csv"))
    untrained = controller_class("learner.py:Evolve")()
    untrained.weights = untrained.initial_weights(None, None)
    untrained_s = tsc.simulate("junction", untrained, end=600).summary.mean_delay_s[0]
    assert float(trained["mean_delay_s"]) < 0.6 * untrained_s


def test_the_examples_pass_their_own_check(folder, capsys):
    runpy.run_path("check.py")
    printed = capsys.readouterr().out
    assert printed.count("follows the interface") == 3
    assert "ok: it learns" in printed


def test_results_are_frames(folder, capsys):
    runpy.run_path("compare_two.py")
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [name for name, mean_s, most_s in lines if 0 < float(mean_s) < float(most_s)] == ["existing", "max-pressure"]


def test_the_reward_and_the_features_load_by_name(folder):
    with tsc.gym_env("junction", reward="terms.py:squared_queue", features="terms.py:queue_and_wait", end=60) as env:
        env.reset(seed=1)
        observation, reward, *_ = [env.step(0) for _ in range(30)][-1]
    queues = observation[: len(env.layout.lanes)] * 10
    assert reward == pytest.approx(-2 * (queues**2).sum())
    assert reward < 0


def test_every_documented_field_exists():
    page, seen = (ROOT / "docs/reference/observation.md").read_text(encoding="utf-8"), []

    class Keeper(tsc.Controller):
        def act(self, observation):
            seen.append(observation)
            return observation.green

    episode_of("junction", Keeper, end=2)
    for name, record in {"Observation": seen[0], "Traffic": seen[0].traffic, "Layout": seen[0].layout}.items():
        table = page.partition(f"## `{name}`")[2].partition("\n#")[0]
        fields = re.findall(r"`([\w.]+)", "".join(re.findall(r"^\| ([^|]*)", table, flags=re.MULTILINE)))
        assert len(fields) > 8
        attrgetter(*fields)(record)
