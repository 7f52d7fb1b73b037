"""The graph network of docs/guides/torch.md, taken from the page and run."""

import runpy

import numpy as np
import pytest

import tsc
from tests import tiny_task
from tests.helpers import episode_of
from tests.pages import write_files
from tsc.controllers.registry import controller_class
from tsc.core.errors import ModelError

SMALL = {"units": 16, "discount": 0.8, "final_rate_share": 1}
QUICK = {
    "GraphDqn": SMALL | {"epsilon": 0.6, "learning_rate": 0.01, "batch_size": 32, "most_updates": 12},
    "GraphPpo": SMALL | {"actor_rate": 0.01, "gae_lambda": 0.3, "first_critic_fits": 1},
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    write_files("guides/torch.md", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", QUICK)
def test_it_learns_the_tiny_task(name):
    layout = tiny_task.two_signals()
    learner = tiny_task.started(controller_class(f"graph.py:{name}"), layout, **QUICK[name])
    assert tiny_task.score_after(learner, layout, 0, 30) <= tiny_task.LUCKY
    assert tiny_task.score_after(learner, layout, 4, 30) >= 0.9


def test_it_is_short_and_hears_its_neighbour(folder):
    assert len((folder / "graph.py").read_text().splitlines()) < 60
    layout = tiny_task.two_signals()
    learner = tiny_task.started(controller_class("graph.py:GraphDqn"), layout)
    learner.start(layout, 0)
    seen = [tiny_task.observation(layout, 0, [0, 0], [0, theirs]) for theirs in (0, 1)]
    first, second = (learner._scores("", learner._encode(one, np.array([0]))) for one in seen)
    assert not np.allclose(first, second)


def test_a_class_trains_in_sumo_and_its_file_runs_the_model_on_another_network():
    kind, options = runpy.run_path("graph.py")["GraphDqn"], {"units": 8, "most_updates": 2, "round_episodes": 1}
    trained = tsc.train("corridor", controller=kind, set=options, episodes=1, validation_seeds=1, end=30, jobs=1)
    described = trained.run["descriptions"]["GraphDqn"]
    assert described["form"].startswith("Own code: DQN, the torch module GraphNetwork (Attention over")
    assert described["teacher"] == "none"
    assert described["features"] == "lane density and queue, also of the adjacent signals"

    model = str(trained.folder)
    assert episode_of("junction", "graph.py:GraphDqn", model=model, end=30).summary["vehicles"]
    with pytest.raises(ModelError, match="trained with units=8"):
        episode_of("junction", "graph.py:GraphDqn", model=model, options={"units": 16})
    with pytest.raises(ModelError, match="trained for 'GraphDqn'"):
        episode_of("junction", "dqn", model=model)
