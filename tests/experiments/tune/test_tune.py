import tomllib
from pathlib import Path

import pytest
from optuna.distributions import CategoricalDistribution, FloatDistribution, IntDistribution

import tsc
from tests.helpers import read_rows, run_tsc, study_area_of
from tsc.api.compare import write_comparison
from tsc.controllers.registry import controller_class
from tsc.core.errors import OptionError
from tsc.core.options import FIRST_RESERVED_SEED
from tsc.experiments.request import gather
from tsc.experiments.tune.request import TuneRequest
from tsc.experiments.tune.run import run_tune
from tsc.experiments.tune.search import search_space
from tsc.signals.timing_file import timing_text
from tsc.sumo.current_timing import current_timing


def tune(**asked):
    return run_tune(gather(TuneRequest, {"scenarios": "site", **asked}), write_comparison, lambda _: None)


def test_tuning_mends_a_bad_default_whatever_the_jobs(study):
    Path("beside.py").write_text("EXTRA_S = 60\n")
    flags = ["--trials", 6, "--tuning-seeds", 2, "--recheck-seeds", 3, "--finalists", 2, "--end", 200, "--yellow", 4]
    command = ["tune", "site", "--controller", "mine.py:longest", "--search", "hold_s=-60:10", *flags]
    done = run_tsc(*command, "--jobs", 2, "--out", "two", cwd=study)
    assert done.returncode == 0, done.stderr
    assert "tsc simulate site --config two/tuned.toml" in done.stdout
    trials = read_rows("two/trials.csv")
    assert (len(trials), trials[0]["set.hold_s"]) == (6, "5")
    best = min((row for row in trials if row["recheck_delay_s"]), key=lambda row: float(row["recheck_delay_s"]))
    config = tomllib.loads(Path("two/tuned.toml").read_text())
    assert config == {"controller": "../mine.py:longest", "yellow": 4, "set": {"hold_s": float(best["set.hold_s"])}}

    result = tsc.load("two")
    assert result.run["descriptions"].keys() == set(result.summary.controller)

    seeds = {int(row["seed"]) for path in study.glob("two/episodes/*/summary.csv") for row in read_rows(path)}
    assert len(seeds) == 2 + 3
    assert min(seeds) >= FIRST_RESERVED_SEED

    tuned = tsc.simulate("site", config="two/tuned.toml", end=200)
    untuned = tsc.simulate("site", "mine.py:longest", yellow=4, end=200)
    assert tuned.summary.mean_delay_s[0] < untuned.summary.mean_delay_s[0]

    assert run_tsc(*command, "--jobs", 1, "--out", "one", cwd=study).returncode == 0
    assert read_rows("one/trials.csv") == trials


def test_a_learner_is_trained_in_each_trial_and_train_takes_the_config(study):
    counts = dict.fromkeys(("tuning_seeds", "recheck_seeds", "recheck_trainings", "finalists"), 1)
    tuned = tune(controller="mine.py:Hold", search={"step_s": "2:20"}, trials=2, end=60, **counts)
    assert len(list(tuned.folder.glob("training/*/model.safetensors"))) == 2 + 2
    trained = tsc.train("site", config=tuned.folder / "tuned.toml", end=60, jobs=1)
    assert trained.run["controller_options"]["step_s"] == tuned.best.values["step_s"]


def test_the_space_is_the_options_own_ranges_unless_some_are_named():
    pressure, dqn = controller_class("max-pressure"), controller_class("dqn")
    space = search_space(pressure, {}, {"hold_s": 3})
    assert "hold_s" not in space
    assert space["form"] == CategoricalDistribution(["advanced", "efficient", "plain"])
    assert space["running_weight"].log
    assert search_space(dqn, {"batch-size": "16:256:log", "double": "", "discount": "0.9:0.99"}, {}) == {
        "batch_size": IntDistribution(16, 256, log=True),
        "double": CategoricalDistribution([False, True]),
        "discount": FloatDistribution(0.9, 0.99),
    }
    assert search_space(pressure, {"hold_s": "2,4"}, {}) == {"hold_s": CategoricalDistribution([2.0, 4.0])}


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"controller": "existing"}, "nothing to search"),
        ({"controller": "mine.py:longest"}, "--search hold_s=LOW:HIGH"),
        ({"search": {"green": "1:2"}}, "Did you mean 'green_s'"),
        ({"search": {"green_s": "9:3"}}, "takes LOW:HIGH"),
        ({"search": {"green_s": "-5:3"}}, "Expected float > 0"),
        ({"search": {"green_s": "5"}}, "two choices"),
        ({"search": {"green_s": ""}, "set": {"green_s": 3}}, "fixed by --set"),
        ({"episodes": 3}, "does not learn"),
    ],
)
def test_bad_searches_are_refused(study, asked, message):
    with pytest.raises(OptionError, match=message):
        tune(**{"controller": "uniform"} | asked)


def test_trials_are_scored_by_the_metric_and_the_config_finds_its_plan(study):
    Path("own.toml").write_text(timing_text(current_timing(study_area_of("site"))[0]))
    counts = dict.fromkeys(("tuning_seeds", "recheck_seeds", "finalists"), 1) | {"plan": "own.toml"}
    tuned = tune(controller="uniform", search={"green_s": "5:9"}, metric="max_red_wait_s", trials=2, end=90, **counts)
    trials, episodes = read_rows(tuned.folder / "trials.csv"), read_rows(tuned.folder / "summary.csv")
    assert [float(row["recheck_max_red_wait_s"]) for row in trials] == [
        float(row["max_red_wait_s"]) for row in episodes
    ]
    assert all(float(row["max_red_wait_s"]) > 0 for row in trials)
    assert {row["metric"] for row in tuned.comparison} == {"max_red_wait_s"}
    assert (tuned.folder / tomllib.loads((tuned.folder / "tuned.toml").read_text())["plan"]).samefile("own.toml")
