import os
import statistics
import subprocess
import sys
from pathlib import Path

import pytest

import tsc
from tests.helpers import ROOT, error_line, plain_sumo_delays, read_rows, run_tsc, scenario_path, wait_for
from tsc.core.errors import TscError
from tsc.experiments.compare.controller_list import read_controller_list
from tsc.experiments.compare.request import CompareRequest
from tsc.experiments.request import gather

SHORT = {"end": 90, "jobs": 1}


def test_the_table_agrees_with_plain_sumo_and_a_controller_with_itself(study):
    done = run_tsc(
        *("compare", "site", "--controllers", "existing,uniform,uniform", "--baseline", "uniform", "--seeds", "1-3"),
        *("--demand-scale", "1,1.5", "--end", 90, "--yellow", 5, "--record", "--jobs", 1, "--out", "out"),
        cwd=study,
    )
    assert done.returncode == 0, done.stderr
    result = tsc.load("out")
    table = result.comparison.set_index(["demand_scale", "controller"])
    config = scenario_path("grouped-links")
    delays = [plain_sumo_delays(config, seed, study, "--end", 90, "--scale", 1.5) for seed in (1, 2, 3)]
    ours = result.summary.query("controller == 'existing' and demand_scale == 1.5")
    assert ours.mean_delay_s.tolist() == pytest.approx(list(map(statistics.mean, delays)), abs=0.01)
    assert table.loc[(1.5, "existing"), "mean"] == pytest.approx(ours.mean_delay_s.mean())
    assert table.loc[(1, "uniform#2"), ["difference", "p_holm", "verdict"]].tolist() == [0, 1, "no clear difference"]
    assert table.same_clearances.tolist() == [False, True, True] * 2
    assert "existing *" in done.stdout
    assert "own clearances" in result.notes[0]
    assert {"trips", "timeseries", "approaches", "signals", "replay"} <= set(result.tables)
    assert (study / "out" / result.run["networks"]["grouped-links"]).is_file()


def test_one_job_two_jobs_and_a_killed_batch_agree_failures_included(study, start, results):
    command = ["compare", "site", "--controllers", "uniform,mine.py:Shaky", "--seeds", "1-5", "--end", 90]
    done = run_tsc(*command, "--jobs", 1, "--out", "one", cwd=study)
    assert "2 of 10 episodes failed" in error_line(done)
    errors = [row["error"] for row in read_rows("one/summary.csv") if row["status"] == "failed"]
    assert "Segmentation fault" in errors[0]
    assert errors[1].startswith("mine.py, line ")
    assert errors[1].endswith("ValueError: not on three")
    shaky = read_rows("one/comparison.csv")[1]
    assert (shaky["verdict"], shaky["mean"], shaky["failed"]) == ("failed episodes", "", "2")

    hanging = study / "hanging"
    killed = start("tsc", *command, "--jobs", 1, env=os.environ | {"HANG_AND_TOUCH": str(hanging)})
    wait_for(lambda: hanging.exists() and len(list(study.glob("results/*/episodes/[!.]*"))) == 5)
    with pytest.raises(TscError, match="Another `tsc compare` is writing"):
        tsc.compare("site", "uniform", seeds=1, out=(folder := next(study.glob("results/*"))), **SHORT)
    killed.kill()
    killed.wait()
    stored = {path: path.stat().st_mtime_ns for path in folder.glob("episodes/[!.]*/*")}
    assert "10 episodes, 5 run now" in run_tsc(*command, "--jobs", 2, cwd=study).stdout
    assert {path: path.stat().st_mtime_ns for path in stored} == stored
    assert results(folder) == results("one")


def test_changed_inputs_reuse_nothing_and_lose_nothing(study):
    def episodes(**more):
        summary = tsc.compare("site", "existing,mine.py:longest", seeds=1, out="out", **SHORT | more).summary
        return list(zip(summary.episode, summary.mean_delay_s, strict=True))

    first = episodes()
    Path("beside.py").write_text("EXTRA_S = 40\n")  # imported only inside a function of mine.py
    second = episodes()
    assert second[0] == first[0]
    assert second[1][1] != first[1][1]
    assert tsc.load("out/earlier/1").summary.episode.tolist() == [episode for episode, _ in first]

    trips = study / "out" / second[0][0] / "trips.csv"
    whole = trips.read_bytes()
    trips.write_bytes(whole[:100])
    third = episodes(set={"hold_s": 6})
    assert (third[0], trips.read_bytes()) == (first[0], whole)
    assert third[1][0] != second[1][0]

    with Path("site/grouped-links.rou.xml").open("a") as routes:
        routes.write("\n")
    assert not {episode for episode, _ in episodes(set={"hold_s": 6})} & {episode for episode, _ in third}


def test_two_controllers_keep_their_own_modules_of_one_name(study):
    (study / "v2").mkdir()
    (study / "v2/mine.py").write_text(Path("mine.py").read_text())
    (study / "v2/beside.py").write_text("EXTRA_S = 40\n")
    controllers = "mine.py:longest,v2/mine.py:longest,mine.py:longest[hold_s=45]"
    first, second, third = tsc.compare("site", controllers, seeds=1, **SHORT).summary.mean_delay_s
    assert first != second == third


def test_a_file_edited_during_the_batch_stops_it(study):
    Path("edits.py").write_text(
        "import tsc\n@tsc.per_intersection\ndef edits(here):\n    open(__file__, 'a').write('#')\n    return 0\n"
    )
    with pytest.raises(TscError, match=r"edits\.py' changed while the batch ran"):
        tsc.compare("site", "edits.py:edits", seeds=1, out="out", **SHORT)
    assert not list(study.glob("out/episodes/*"))


def test_learners_are_trained_once_for_each_training_seed(study):
    asked = {"seeds": "1-3", "training_seeds": "1-2", "set": {"reward": "mine.py:standing"}, "end": 90}
    result = tsc.compare("site", "uniform,mine.py:Hold", **asked)
    learner = result.comparison.iloc[1]
    assert (learner.unit, learner.n, learner.runs, learner.verdict) == ("training run", 2, 6, "too few seeds")
    assert result.curve.groupby("training_seed").size().tolist() == [2, 2]
    by_run = result.summary.groupby("training_seed").mean_delay_s.apply(list)
    assert by_run[1] != by_run[2]

    model = result.folder / result.run["trainings"][1]["folder"]
    again = tsc.compare("site", f"mine.py:Hold={model}", seeds="1-3", **SHORT)
    assert again.summary.mean_delay_s.tolist() == by_run[2]


def test_a_script_s_own_classes_run_in_workers_and_resume(study):
    Path("script.py").write_text("""
import sys
from typing import Annotated
import tsc
from tsc.core.options import about

class Settings(tsc.Options):
    green_s: Annotated[float, about("How long.", gt=0)] = 10

class Steady(tsc.Controller):
    Options = Settings
    def act(self, observation):
        return (observation.green + (observation.green_age_s >= self.options.green_s)) % self.layout.green_count

@tsc.per_intersection
def steady(here, green_s=10):
    return (here.green + (here.green_age_s >= green_s)) % len(here.allowed)

controllers = [Steady, steady, {"name": Steady, "set": {"green_s": 30}}]
summary = tsc.compare("site", controllers, seeds=1, end=90, jobs=1).summary
print(*summary.controller, *summary.mean_delay_s, *summary.episode)
""")
    first, second = (subprocess.check_output([sys.executable, "script.py"], text=True).split() for _ in range(2))
    assert first[:3] == ["Steady", "steady", "Steady[green_s=30]"]
    assert first[3] == first[4] != first[5]
    assert first == second


def test_gridlock_is_counted_and_scenarios_of_one_name_are_told_apart(study):
    for name in "ab":
        Path(name).symlink_to(scenario_path("gridlock").parent)
    result = tsc.compare(["a/gridlock.sumocfg", "b/gridlock.sumocfg"], "existing", seeds=1, jobs=1)
    assert result.comparison[["scenario", "gridlocked"]].to_numpy().tolist() == [["a/gridlock", 1], ["b/gridlock", 1]]
    assert [note for note in result.notes if "GRIDLOCK" in note] == [
        f"{name}/gridlock: GRIDLOCK in 1 of 1 episodes." for name in "ab"
    ]


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"controllers": "uniform,max-presure"}, "Did you mean 'max-pressure'"),
        ({"controllers": "uniform[green_s]"}, "Write a controller as"),
        ({"controllers": "uniform[label=a],existing[label=a]"}, "Two controllers have the label 'a'"),
        ({"controllers": "uniform[green_s=-1]"}, "uniform: Bad option green_s"),
        ({"controllers": "uniform,mine.py:Hold"}, "--training-seeds"),
        ({"controllers": "uniform,mine.py:Hold=nowhere"}, "'nowhere' does not exist"),
        ({"controllers": "mine.py:Hold[reward=delai]", "training_seeds": 1}, "Did you mean 'delay'"),
        ({"set": {"gren_s": 3}}, "Did you mean 'green_s'"),
        ({"baseline": "existing"}, "Unknown baseline"),
        ({"metric": "p95_delay"}, "Did you mean 'p95_delay_s'"),
        ({"controllers": {"name": "uniform", "inputs": {}}}, "Unknown key of a controller"),
        ({"conditions": {}}, "Unknown option"),
        ({"training_seeds": "1-3"}, "nothing to train"),
        ({"train_on": "site"}, "--train-on is for training"),
        ({"scenarios": "site+day.rou.xml"}, "Route file 'day.rou.xml' does not exist"),
        ({"scenarios": "site/grouped-links.rou.xml"}, r"Put it after one: SCENARIO\+site/"),
        ({"controllers": "mine.py:Hold=runs/*"}, "Nothing matches"),
        (
            {"controllers": "dqn[network=independent]", "training_seeds": 1, "train_on": "junction"},
            "cannot train on 'junction' and run on 'grouped-links'",
        ),
        ({"seeds": "1-150000", "demand_scale": "1,2"}, "300,000 episodes"),
        ({"scenarios": ["site", scenario_path("missing-net")]}, "does not exist"),
        ({"warmup": 90}, "warm-up must be shorter"),
        ({"scheduler": "site/grouped-links.sumocfg"}, "neither a scheduler file nor an address"),
        ({"out": "site"}, "files that tsc did not write"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(study, asked, message):
    before = set(study.rglob("*"))
    with pytest.raises(TscError, match=message):
        tsc.compare(**{"scenarios": "site", "controllers": "uniform"} | SHORT | asked)
    assert set(study.rglob("*")) == before


@pytest.mark.parametrize("config", sorted(ROOT.glob("configs/compare-*.toml")), ids=lambda path: path.stem)
def test_bundled_configs_are_valid(config):
    request = gather(CompareRequest, {}, config)
    entries = read_controller_list(request.controllers, request.set)
    assert request.baseline in [entry.label for entry in entries]
    for entry in entries:
        entry.kind(**entry.options)
