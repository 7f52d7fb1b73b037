from tsc.experiments.controller_spec import ControllerSpec, create, with_model
from tsc.experiments.request import gather
from tsc.experiments.training.loop import train_into
from tsc.experiments.training.request import TrainRequest
from tsc.storage.models import MODEL_FILE, load_model

LEARNER = """
import runpy
from pathlib import Path

mine = runpy.run_path(Path(__file__).with_name("mine.py"))


class Options(mine["HoldOptions"]):
    reward: str = "mine.py:standing"
    features: str = "mine.py:standing"


class Own(mine["Hold"]):
    Options, structural = Options, ("features",)
"""


def test_a_default_that_names_a_file_means_the_one_beside_the_learner(study, tmp_path, monkeypatch):
    (study / "own.py").write_text(LEARNER)
    (tmp_path / "mine.py").write_text("raise ValueError('a stranger in the working folder')")
    monkeypatch.chdir(tmp_path)
    name = "study/own.py:Own"

    given = {"controller": name, "end": 20, "episodes": 1, "validation_seeds": 1, "jobs": 1}
    train_into(tmp_path / "model", gather(TrainRequest, given))

    model = load_model(tmp_path / "model" / MODEL_FILE)
    assert model.card.options["reward"] == "mine.py:standing"  # a model may be shared, so it has no folders
    assert with_model(ControllerSpec(name), model, ["features"]).options.features == f"{study}/mine.py:standing"
    assert create(ControllerSpec(name, {"reward": "mine.py:standing"})).options.reward == "mine.py:standing"
