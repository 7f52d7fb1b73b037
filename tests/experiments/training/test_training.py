import signal

import numpy as np
import pytest

import tsc
from tests.helpers import episode_of, error_line, read_rows, run_tsc, scenario_path, start_tsc, wait_for
from tsc.controllers.registry import controller_class
from tsc.core.errors import ModelError, OptionError, TscError
from tsc.core.options import FIRST_RESERVED_SEED
from tsc.core.seeds import reserved_seed
from tsc.experiments.controller_spec import ControllerSpec, create
from tsc.experiments.request import gather
from tsc.experiments.training.checks import checked_measures
from tsc.experiments.training.loop import train_into
from tsc.experiments.training.request import TrainRequest
from tsc.storage.models import load_model, read_arrays
from tsc.sumo.simulation import EpisodeOptions

SCENARIO = str(scenario_path("grouped-links"))
EPISODES = 12
QUICK = {"most_updates": 10}
COMMAND = ["train", SCENARIO, "--end", 200, "--episodes", EPISODES, "--validations", 3, "--set", "most_updates=10"]


def trained(folder, **changes):
    given = {"scenarios": (SCENARIO,), "end": 200, "episodes": EPISODES, "validations": 3, "set": QUICK, "jobs": 1}
    train_into(folder, gather(TrainRequest, given | changes))
    return folder


def outcome(folder):
    curve = [{name: cell for name, cell in row.items() if name != "wall_s"} for row in read_rows(folder / "curve.csv")]
    arrays = read_arrays(folder / "checkpoint.safetensors")[0]
    return curve, (folder / "model.safetensors").read_bytes(), {name: array.tobytes() for name, array in arrays.items()}


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("reference"))


def test_each_episode_has_new_traffic_and_the_best_validated_model_is_kept(reference):
    curve = read_rows(reference / "curve.csv")
    assert len({row["seed"] for row in curve}) == len(curve) == EPISODES
    validated = {int(row["episode"]): float(row["validation_delay_s"]) for row in curve if row["validation_delay_s"]}
    card = load_model(reference / "model.safetensors").card
    assert list(validated) == [4, 8, 12]
    assert card.episodes == min(validated, key=validated.get)
    seeds = [reserved_seed("validation", 1, index) for index in (0, 1)]
    again = [episode_of(SCENARIO, "dqn", seed, model=reference, end=200).summary["mean_delay_s"] for seed in seeds]
    assert np.mean(again) == pytest.approx(card.validation_delay_s, abs=1e-3)


def test_the_curve_counts_steps_marks_the_teacher_and_has_the_existing_plan_beside_it(reference):
    result = tsc.load(reference)
    assert result.curve.train_steps.tolist() == [100 * episode for episode in range(1, EPISODES + 1)]
    assert result.curve.by_teacher.tolist() == [True] * 2 + [False] * (EPISODES - 2)
    seeds = [reserved_seed("validation", 1, index) for index in (0, 1)]
    delays_s = [episode_of(SCENARIO, "existing", seed, end=200).summary["mean_delay_s"] for seed in seeds]
    assert result.run["validation_baseline"] == {
        "controller": "existing",
        "value": pytest.approx(np.mean(delays_s), abs=1e-3),
    }
    with pytest.raises(OptionError, match="takes a built-in rule"):
        trained(reference, baseline="dqn")


def test_training_validation_tuning_and_test_seeds_are_disjoint():
    drawn = [
        [reserved_seed(purpose, run, index) for run in range(20) for index in (0, 1, 999_999)]
        for purpose in ("training", "validation", "tuning")
    ]
    assert FIRST_RESERVED_SEED <= min(drawn[0]) <= max(drawn[0]) < min(drawn[1]) <= max(drawn[1]) < min(drawn[2])
    assert max(drawn[2]) < 2**31


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_two_jobs_stopped_and_resumed_give_the_result_of_one_unbroken_job(reference, tmp_path, stop):
    with start_tsc(*COMMAND, "--jobs", 2, "--out", "run", cwd=tmp_path) as process:
        wait_for(lambda: (tmp_path / "run" / "checkpoint.safetensors").exists() or process.poll() is not None)
        assert process.poll() is None, process.stderr.read()
        process.send_signal(stop)
        said = process.stderr.read()
    assert read_arrays(tmp_path / "run" / "checkpoint.safetensors")[1]["episodes"] < EPISODES
    if stop == signal.SIGINT:
        assert (process.returncode, said) == (130, "Error: Interrupted. To go on, run: tsc train --resume --out run\n")
    assert run_tsc("train", "--resume", "--out", "run", cwd=tmp_path).returncode == 0
    assert outcome(tmp_path / "run") == outcome(reference)


def test_a_run_is_not_overwritten_nor_resumed_with_other_options(reference):
    before = outcome(reference)
    with pytest.raises(TscError, match="--resume or --overwrite"):
        trained(reference)
    with pytest.raises(OptionError, match="started with seed = 1"):
        trained(reference, resume=True, seed=2)
    with pytest.raises(OptionError, match="started with most_updates = 10"):
        trained(reference, resume=True, set={"most_updates": 11})
    assert outcome(reference) == before


def test_init_validates_its_start_and_the_python_api_logs_for_tensorboard(reference, tmp_path):
    options = {"end": 200, "episodes": 2, "validation_seeds": 2, "set": QUICK, "tensorboard": True}
    result = tsc.train(SCENARIO, init=reference, out=tmp_path / "more", **options)
    assert result.curve["episode"].tolist() == [0, 1, 2]
    assert result.curve["validation_delay_s"][0] == load_model(reference / "model.safetensors").card.validation_delay_s
    assert load_model(result.folder / "model.safetensors").card.teacher == "lookahead", "who taught its start"
    assert result.run["descriptions"]["dqn"]["teacher"] == "lookahead"
    assert list((result.folder / "tensorboard").glob("events.*"))


def test_a_failure_before_any_work_leaves_nothing(tmp_path):
    done = run_tsc("train", scenario_path("unknown-edge-mid-run"), "--episodes", 2, "--jobs", 1, cwd=tmp_path)
    assert "no_such_edge" in error_line(done)
    assert not list(tmp_path.glob("results/*"))
    with pytest.raises(TscError, match="no signal to control"):
        trained(tmp_path / "none", scenarios=(str(scenario_path("no-signals")),))
    with pytest.raises(OptionError, match="does not learn"):
        trained(tmp_path / "rule", controller="uniform", set={})


def test_independent_networks_fit_only_their_own_network(tmp_path):
    folder = trained(tmp_path, episodes=2, set=QUICK | {"network": "independent"})
    assert episode_of(SCENARIO, "dqn", model=folder, end=60).summary["vehicles"]
    with pytest.raises(ModelError, match=r"fits only the network it was trained on \(grouped-links\)"):
        episode_of(scenario_path("five-arm"), "dqn", model=folder, end=60)


@pytest.mark.parametrize(
    ("returned", "message"),
    [
        (np.zeros(3), r"dict of numbers by name, not array\(\[0"),
        (0.0, "dict of numbers by name, not 0.0"),
        ({"loss": np.zeros((2, 2))}, r"'loss' is array\(\[\[0., 0.\], \[0"),
        ({"loss": "0.5"}, "'loss' is '0.5'"),
        ({1: 0.5}, "1 is 0.5"),
        ({"episode": 3}, "'episode', a column that curve.csv already has"),
        ({"validation_delay_s": 0}, "'validation_delay_s', a column"),
    ],
)
def test_what_learn_returns_must_fit_the_curve(returned, message):
    learner = create(ControllerSpec("cem"))
    with pytest.raises(TscError, match=message):
        checked_measures(learner, returned)
    assert checked_measures(learner, {"loss": np.array(0.5), "updates": 2}) == {"loss": 0.5, "updates": 2}


def test_a_learner_that_returns_an_episode_is_stopped_in_its_first_round(tmp_path):
    class Counting(controller_class("cem")):
        def learn(self, experiences):
            return {"episode": 7}

    request = gather(TrainRequest, {"scenarios": SCENARIO, "end": 30, "set": {"round_episodes": 2}, "jobs": 1})
    with pytest.raises(TscError, match=r"test_training.py, line \d+: learn returned 'episode'"):
        train_into(tmp_path, request, Counting)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("metric", ["p95_delay_s", "max_red_wait_s"])
def test_another_metric_picks_the_model(tmp_path, metric):
    trained(tmp_path, metric=metric, episodes=4, validations=2, controller="cem", set={"round_episodes": 2})
    curve = tsc.load(tmp_path).curve.set_index("episode")
    kept = curve.loc[load_model(tmp_path / "model.safetensors").card.episodes]
    assert kept[f"validation_{metric}"] == curve[f"validation_{metric}"].min()
    seeds = [reserved_seed("validation", 1, index) for index in (0, 1)]
    again = [
        episode_of(SCENARIO, "cem", seed, EpisodeOptions(details=True), model=tmp_path, end=200).summary
        for seed in seeds
    ]
    for column, name in ((f"validation_{metric}", metric), ("validation_delay_s", "mean_delay_s")):
        assert kept[column] == pytest.approx(np.mean([summary[name] for summary in again]), abs=1e-3)
    with pytest.raises(OptionError, match=f"started with metric = {metric}"):
        trained(tmp_path, resume=True, validations=2, controller="cem", set={"round_episodes": 2})


def test_a_metric_must_exist_and_measure_someone(tmp_path):
    with pytest.raises(OptionError, match="p95_delay_s"):
        trained(tmp_path, metric="p95_delay")
    with pytest.raises(TscError, match="No pedestrian is due"):
        trained(tmp_path, metric="walker_delay_s", episodes=2, end=30, controller="cem", set={"round_episodes": 2})
