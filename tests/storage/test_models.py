import subprocess
import sys

import msgspec
import pytest

from tests.helpers import episode_of, error_line, run_tsc, scenario_path, study_area_of
from tsc.core.errors import ModelError
from tsc.core.resources import WEIGHTS
from tsc.experiments.controller_spec import ControllerSpec, prepare
from tsc.storage import models
from tsc.sumo.conditions import Conditions

BUNDLED = ("dqn", "ppo", "hdqn", "federated")
DQN = WEIGHTS / "dqn.safetensors"


@pytest.fixture(scope="module")
def layout():
    return study_area_of(scenario_path("five-arm")).layout


def prepared(layout, name="dqn", model=None, timing="site", **options):
    return prepare(
        ControllerSpec(name, options, model and str(model)), layout, Conditions(timing=timing), "my net.sumocfg"
    )


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_weights_are_small_saw_only_generated_networks_and_beat_a_fixed_plan(name):
    path = WEIGHTS / f"{name}.safetensors"
    assert path.stat().st_size < 1_000_000
    assert all(scenario.startswith("varied/") for scenario in models.load_model(path).card.scenarios)
    learnt, fixed = (episode_of("corridor", run, end=600).summary["mean_delay_s"] for run in (name, "existing"))
    assert learnt < 0.85 * fixed


def test_trained_policies_act_without_torch():
    runs = f"[episode_of('junction', name, end=30) for name in {BUNDLED}]"
    code = f"import sys; from tests.helpers import episode_of; {runs}; print('torch' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=WEIGHTS.parents[1], capture_output=True, text=True, check=True
    )
    assert done.stdout == "False\n"


def test_bundled_weights_and_different_timing_are_pointed_out(layout):
    (bundled,) = prepared(layout)[1]
    assert "bundled weights" in bundled
    assert len(prepared(layout, timing="resco")[1]) == 1  # one of the recipe's variations
    _, notes = prepare(ControllerSpec("dqn"), layout, Conditions(interval=7), "my net.sumocfg")
    assert "interval 2 s (now 7 s)" in notes[1]


def test_untrained_weights_never_run(layout):
    with pytest.raises(ModelError, match=r"`tsc train 'my net\.sumocfg' --controller cem --out results/cem-model`"):
        prepared(layout, "cem")


def test_a_model_that_does_not_fit_is_refused_with_the_reason(layout):
    with pytest.raises(ModelError, match="trained for 'dqn', not for 'ppo'"):
        prepared(layout, "ppo", DQN)
    with pytest.raises(ModelError, match="trained with features=rich, so it cannot run with features=basic"):
        prepared(layout, features="basic")


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-100], lambda data: data[:-4] + b"oops", lambda data: b"junk" * 99]
)
def test_a_damaged_model_is_refused(layout, tmp_path, damage):
    (tmp_path / "model.safetensors").write_bytes(damage(DQN.read_bytes()))
    with pytest.raises(ModelError, match="damaged"):
        prepared(layout, model=tmp_path)


def test_a_damaged_model_is_one_line_on_the_command_line(tmp_path):
    (tmp_path / "model.pt").write_bytes(b"\x80\x04not ours")
    assert "'model.pt' is damaged" in error_line(run_tsc("simulate", "--model", "model.pt", cwd=tmp_path))


def test_a_newer_format_is_refused(layout, tmp_path, monkeypatch):
    model = models.load_model(DQN)
    with monkeypatch.context() as patch:
        patch.setattr(models, "FORMAT_VERSION", 99)
        models.save_model(tmp_path / "model.safetensors", model.weights, model.card)
    with pytest.raises(ModelError, match="format 99, which needs a newer tsc"):
        prepared(layout, model=tmp_path)


def test_loading_a_model_runs_no_code(layout, tmp_path):
    (tmp_path / "trap.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n")
    model = models.load_model(DQN)
    for option in ("features", "teacher", "reward"):
        card = msgspec.structs.replace(model.card, options=model.card.options | {option: f"{tmp_path}/trap.py:name"})
        models.save_model(tmp_path / "model.safetensors", model.weights, card)
        if option == "features":
            with pytest.raises(ModelError, match="trained with your own code"):
                prepared(layout, model=tmp_path)
        else:
            prepared(layout, model=tmp_path)[0].start(layout, 0)
    assert not (tmp_path / "ran").exists()
