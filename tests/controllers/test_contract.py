"""What every controller of the registry must do, in real SUMO, on a network that mixes junction shapes."""

import numpy as np
import pytest

from tsc.controllers.learner import Learner
from tsc.controllers.registry import BUILT_IN, controller_class
from tsc.experiments.controller_spec import ControllerSpec, create, prepare
from tsc.experiments.episode import run_episode
from tsc.experiments.training.jobs import TrainingEpisode, run_job
from tsc.rl.options import TrainingProgress
from tsc.scenarios.design import Design
from tsc.scenarios.generate.scenario import generate
from tsc.storage.models import ModelCard, read_arrays, save_model, write_arrays
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.study_area import read_study_area

CONDITIONS = Conditions(end=90)
LEARNERS = [name for name in BUILT_IN if issubclass(controller_class(name), Learner)]
QUICK = {
    "most_updates": 3,
    "worker_updates": 3,
    "meta_updates": 3,
    "cloning_updates": 3,
    "critic_updates": 3,
    "epochs": 1,
}


@pytest.fixture(scope="module")
def area(tmp_path_factory):
    design = Design(kind="corridor", columns=3, phasing="mixed", t_junctions=0.5, walkers_per_hour=60, seed=8)
    found = read_study_area(
        load_scenario(generate(design, tmp_path_factory.mktemp("mixed") / "mixed.sumocfg")), CONDITIONS
    )
    assert len(set(found.layout.lane_count)) > 1
    assert len(set(found.layout.green_count)) > 1
    return found


def entrant_of(name):
    known = controller_class(name).Options.__struct_fields__
    return ControllerSpec(name, {option: value for option, value in QUICK.items() if option in known})


def new_learner(name, area, weights=None):
    learner, rng = create(entrant_of(name)), np.random.default_rng(0)
    learner.layout = area.layout
    learner.weights = weights or learner.initial_weights(area.layout, rng)
    learner.begin_training(rng, "cpu")
    return learner


def round_of(name, learner, area, first):
    jobs = [
        TrainingEpisode(
            area.scenario, entrant_of(name), learner.weights, CONDITIONS, 1, TrainingProgress(first + at, 4), at
        )
        for at in (0, 1)
    ]
    return [run_job(job).experience for job in jobs]


def watched_run(controller, area):
    """The summary and every request, each of which must be allowed."""
    requests, act = [], controller.act

    def checked(observation):
        requests.append(act(observation).tolist())
        assert observation.allowed[area.layout.rows, requests[-1]].all()
        return np.array(requests[-1])

    controller.act = checked
    summary = run_episode(area, controller, CONDITIONS, seed=7).summary
    del controller.act
    return summary, requests


@pytest.mark.parametrize("name", [name for name in BUILT_IN if name not in LEARNERS])
def test_a_rule_asks_only_for_allowed_greens_and_one_seed_gives_one_run(name, area):
    controller = create(ControllerSpec(name))
    assert watched_run(controller, area) == watched_run(controller, area)


@pytest.mark.parametrize("name", LEARNERS)
def test_a_learner_keeps_the_contract(name, area, tmp_path):
    learner = new_learner(name, area)
    untrained = learner.weights
    learner.lesson = TrainingProgress(0, 4)
    learner.learn(round_of(name, learner, area, 0))
    assert any(not np.array_equal(untrained[part], array) for part, array in learner.weights.items())

    # Stored and restored, it learns exactly as if it had never stopped.
    write_arrays(tmp_path / "state", learner.state(), {})
    restored = new_learner(name, area, learner.weights)
    restored.restore(read_arrays(tmp_path / "state")[0])
    experiences = round_of(name, learner, area, 2)
    for each in (learner, restored):
        each.lesson, each.rng = TrainingProgress(2, 4), np.random.default_rng(5)
        each.learn(experiences)
    assert all(np.array_equal(restored.weights[part], array) for part, array in learner.weights.items())

    # Saving and loading change nothing, and evaluation leaves the weights alone.
    card = ModelCard(
        controller=name,
        options=learner.options_in_force(),
        timing=CONDITIONS.timing_in_force(),
        tied_to=learner.tied_to(area.layout),
    )
    save_model(tmp_path / "model.safetensors", learner.weights, card)
    loaded, notes = prepare(ControllerSpec(name, model=str(tmp_path)), area.layout, CONDITIONS, "")
    unsaved = create(entrant_of(name))
    unsaved.weights = learner.weights
    assert watched_run(loaded, area) == watched_run(loaded, area) == watched_run(unsaved, area)
    assert all(np.array_equal(restored.weights[part], array) for part, array in loaded.weights.items())
    assert not notes
