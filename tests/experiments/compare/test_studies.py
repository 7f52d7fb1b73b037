"""Training apart from testing, and rows of several models."""

import shutil
from pathlib import Path

import numpy as np
import pytest

import tsc
from tests.helpers import episode_of, plain_sumo_delays, scenario_path
from tsc.core.files import joined_paths, matching
from tsc.core.seeds import reserved_seed
from tsc.experiments.compare.request import CompareRequest
from tsc.experiments.request import gather
from tsc.experiments.scenario_list import in_brief, one_by_one
from tsc.storage.models import load_model, save_model

SHORT = {"end": 60, "jobs": 1}
OUTSIDE = """
import tsc


@tsc.gym_policy(load=lambda path: int((path / "green").read_text()))
def always(observation, mask, model):
    return model
"""


def write_routes(path, origin, period_s):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(f'<routes><flow id="f" end="60" period="{period_s}" from="{origin}" to="C_E"/></routes>')


def test_runs_are_trained_on_some_routes_tested_on_others_and_make_one_row_again(study):
    for path, origin, period_s in (("train/a", "W_C", 4), ("train/b", "N_C", 5), ("test/a", "N_C", 3)):
        write_routes(f"{path}.rou.xml", origin, period_s)
    Path("mine.py").write_text(Path("mine.py").read_text() + "\ndef one(observation):\n    return np.ones(1)\n")
    asked = {"train_on": "site+train/*.rou.xml", "training_seeds": "1-2", "validations": 1, "seeds": 1, **SHORT}
    tested = ["site+test/a.rou.xml", "site+train/b.rou.xml"]
    result = tsc.compare(tested, "existing,mine.py:Hold[reward=mine.py:one]", **asked)

    summary = result.summary.query("scenario == 'grouped-links+test/a'")
    oracle = plain_sumo_delays(scenario_path("grouped-links"), 1, study, "--end", 60, "-r", study / "test/a.rou.xml")
    assert summary.mean_delay_s.iloc[0] == pytest.approx(np.mean(oracle), abs=0.01)
    folders = [result.folder / training.folder for training in result.trainings]
    assert len(folders) == len(list(result.folder.glob("training/*"))) == 2  # not once more for each test
    curve = tsc.load(folders[0]).curve
    assert curve.scenario.tolist() == ["grouped-links+train/a", "grouped-links+b"]
    assert curve.train_return.tolist() == [60, 60]  # a reward of 1 a second
    assert [note.split()[0] for note in result.notes if "no test on unseen" in note] == ["'grouped-links+b'"]
    existing_s = [
        episode_of(f"site+train/{name}.rou.xml", "existing", reserved_seed("validation", 1, at), end=60).summary
        for at, name in enumerate("ab")
    ]
    line = np.sqrt(np.prod([one["mean_delay_s"] for one in existing_s]))
    assert result.trainings[0].validation_baseline.value == pytest.approx(line, abs=1e-3)

    again = tsc.compare(tested[0], {"name": "mine.py:Hold", "model": folders}, seeds=1, **SHORT)
    assert again.summary.mean_delay_s.tolist() == summary.mean_delay_s.tolist()[1:]
    assert again.comparison[["unit", "n"]].to_numpy().tolist() == [["training run", 2]]

    shutil.copytree(folders[0], "copy")
    with pytest.raises(tsc.TscError, match="are the same model, not two runs"):
        tsc.compare("site", f"mine.py:Hold={folders[0]}+copy", **SHORT)
    model = load_model(folders[1] / "model.safetensors")
    model.card.options["step_s"] = 9.0
    save_model(Path("other.safetensors"), model.weights, model.card)
    with pytest.raises(tsc.TscError, match=r"step_s=1, but .* step_s=9"):
        tsc.compare("site", "mine.py:Hold=copy+other.safetensors", **SHORT)


def test_an_outside_policy_takes_its_models_by_path(study):
    Path("outside.py").write_text(OUTSIDE)
    for green in (0, 1):
        Path(f"runs/{green}").mkdir(parents=True)
        Path(f"runs/{green}/green").write_text(str(green))
    result = tsc.compare("site", "outside.py:always=runs/*", seeds=1, **SHORT)
    assert result.signals.groupby("training_seed").green.last().to_dict() == {1: 0, 2: 1}
    assert result.run["training"] == {"outside.py:always": "2 models, trained elsewhere"}
    with pytest.raises(tsc.TscError, match=r"needs its model: outside\.py:always=PATH"):
        tsc.compare("site", "outside.py:always", **SHORT)
    with pytest.raises(tsc.TscError, match=r"Cannot load 'runs'"):
        episode_of("site", "outside.py:always", model="runs", end=10)


def test_a_plus_or_a_bracket_in_a_real_name_is_not_syntax(study, monkeypatch):
    for name in ("c++/run-10", "c++/run-9", "c", "a[1]"):
        Path(name).mkdir(parents=True)
    assert joined_paths("c++/run-9+c+a[1]") == ["c++/run-9", "c", "a[1]"]
    assert matching("a[1]") == ["a[1]"]
    assert [Path(path).name for path in matching("c++/run-*")] == ["run-9", "run-10"]
    assert in_brief(one_by_one(["varied/8-11", "c", "varied/12"])) == "varied/8-11, c and varied/12"
    write_routes("days/a.rou.xml", "W_C", 4)
    Path("study.toml").write_text('train-on = ["junction+days/*.rou.xml"]')
    monkeypatch.chdir("c")
    assert gather(CompareRequest, {}, study / "study.toml").train_on == (f"junction+{study / 'days/*.rou.xml'}",)
