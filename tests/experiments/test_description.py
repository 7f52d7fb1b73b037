"""`variant=paper`, and what a result says that its controller really is."""

import msgspec
import numpy as np
import pytest

import tsc
from tests import tiny_task
from tests.helpers import DATA
from tsc.controllers.learner import Learner
from tsc.controllers.learning.dqn import Dqn
from tsc.controllers.registry import BUILT_IN, controller_class
from tsc.core.errors import ModelError, OptionError
from tsc.experiments.controller_spec import ControllerSpec, create, detection, prepare, starting_from
from tsc.experiments.description import description_of
from tsc.rl import states
from tsc.rl.options import TrainingProgress
from tsc.storage.models import ModelCard, bundled_model, load_model, save_model
from tsc.sumo.conditions import Conditions

LAYOUT = tiny_task.two_signals()
PAPER = {"variant": "paper"}
LEARNERS = [name for name in BUILT_IN if issubclass(controller_class(name), Learner)]


def described(controller, conditions=None, **cards):
    return description_of(controller, conditions or Conditions(), detection(controller), **cards)


def saved(folder, learner, teacher="none", **options):
    card = ModelCard(
        controller="dqn",
        options=learner.options_in_force() | options,
        timing={},
        tied_to=learner.tied_to(LAYOUT),
        teacher=teacher,
    )
    save_model(folder / "model.safetensors", learner.initial_weights(LAYOUT, np.random.default_rng(0)), card)
    return str(folder), card


def loaded(model, **options):
    return prepare(ControllerSpec("dqn", options, model), LAYOUT, Conditions(), "site")[0]


@pytest.mark.parametrize("name", [name for name in BUILT_IN if name != "lookahead"])
def test_every_controller_has_both_variants_and_states_all_that_it_is(name):
    default, paper = (described(create(ControllerSpec(name, options))) for options in ({}, PAPER))
    assert paper.variant == "paper"
    for one in (default, paper):
        assert all(text and "not stated" not in text for text in msgspec.structs.astuple(one))
    assert paper.teacher == ("lookahead" if name == "imitation" else "none")


@pytest.mark.parametrize("options", [{}, PAPER], ids=["default", "paper"])
@pytest.mark.parametrize("name", LEARNERS)
def test_a_learner_reads_the_forecast_and_asks_a_teacher_only_where_it_says_so(name, options, monkeypatch):
    used, forecast, lookahead = set(), states.Forecast, controller_class("lookahead")
    monkeypatch.setattr(states, "Forecast", lambda *given: used.add("forecast") or forecast(*given))
    monkeypatch.setattr(lookahead, "act", lambda _, seen: used.add("teacher") or seen.green)
    learner = create(ControllerSpec(name, options))
    learner.weights, learner.lesson = learner.initial_weights(LAYOUT, np.random.default_rng(0)), TrainingProgress(0, 4)
    tiny_task.play(learner, LAYOUT, 0, steps=2, exploring=True)
    said = described(learner)
    assert ("forecast" in used, "teacher" in used) == ("forecast" in said.features, said.teacher != "none")
    assert not (options and "forecast" in used)


def test_the_users_options_win_and_are_named():
    learner = Dqn(variant="paper", **{"final-epsilon": "0.1"}, double=True)
    assert (learner.options.network, learner.options.epsilon, learner.options.final_epsilon) == ("independent", 1, 0.1)
    assert described(learner).variant == "paper, except double=true final_epsilon=0.1"
    assert described(learner).form == "DQN, a network for each signal, double"


def test_tuning_the_paper_variant_does_not_bring_our_additions_back():
    from tsc.experiments.tune.search import search_space

    assert set(search_space(Dqn, {}, PAPER)) == {"discount", "learning_rate", "replay_ratio", "epsilon"}
    assert {"double", "widen_gap", "linger"} < set(search_space(Dqn, {}, {}))


def test_what_has_no_published_form_refuses_it_and_a_users_own_option_of_that_name_is_left_alone():
    with pytest.raises(OptionError, match="no published form"):
        create(ControllerSpec("lookahead", PAPER))
    with pytest.raises(OptionError, match="Did you mean 'paper'"):
        Dqn(variant="papers")
    assert tsc.per_intersection(lambda here, variant="a": 0)(variant="paper").options.variant == "paper"


def test_the_paper_variant_never_runs_or_starts_from_the_bundled_weights():
    with pytest.raises(ModelError, match=r"no bundled weights for variant=paper.*--set variant=paper"):
        loaded(None, **PAPER)
    with pytest.raises(ModelError, match="trained with variant=default"):
        loaded("pretrained", **PAPER)
    with pytest.raises(ModelError, match="trained with variant=default"):
        starting_from(ControllerSpec("dqn", PAPER), load_model(bundled_model("dqn")))


def test_a_model_remembers_its_variant(tmp_path):
    model, card = saved(tmp_path, Dqn(**PAPER))
    assert described(loaded(model), model=card).variant == "paper"
    assert starting_from(ControllerSpec("dqn"), load_model(tmp_path / "model.safetensors")).options.widen_gap == 0
    with pytest.raises(ModelError, match="trained with variant=paper"):
        loaded(model, variant="default")


def test_options_given_after_training_cannot_hide_how_a_model_was_trained():
    card = load_model(bundled_model("dqn")).card
    said = described(loaded(None, teacher_episodes=0, spillback_imitation=0, widen_gap=0, reward="queue"), model=card)
    assert (said.teacher, said.reward) == ("lookahead", "network")
    assert "advantage learning" in said.form


def test_a_teacher_is_handed_down_through_every_start(tmp_path):
    untaught = Dqn(teacher_episodes=0)
    assert described(untaught, init=load_model(bundled_model("dqn")).card).teacher == "lookahead"
    assert described(Dqn(), init=saved(tmp_path, untaught)[1]).teacher == "none", "it drives only from scratch"
    second = Dqn(teacher="sotl", spillback_imitation=1)
    assert described(second, init=saved(tmp_path, untaught, "lookahead")[1]).teacher == "lookahead, sotl"
    assert described(untaught, model=saved(tmp_path, untaught, teacher="")[1]).teacher == "not recorded"
    released = load_model(DATA / "released/trained/model.safetensors").card
    assert not released.teacher
    assert described(Dqn(), model=released).features.startswith(("33 features", "lane density"))


def test_code_that_a_model_names_is_described_but_not_loaded(tmp_path):
    (code := tmp_path / "secret.py").write_text("raise SystemExit('it ran')")
    model, card = saved(tmp_path, Dqn(), teacher="", **{"reward": f"{code}:mine"})
    said = described(loaded(model), model=card)
    assert said.reward == "own code (mine)"


def test_own_code_claims_nothing():
    class Mine(Dqn):
        pass

    @tsc.per_intersection
    def longest(here):
        """Serves the longest queue."""

    sensors = Conditions(sensors="probes", probe_share=0.2, dead_sensors=0.1)
    assert msgspec.structs.asdict(described(longest(), sensors)) == {
        "form": "Own code: Serves the longest queue",
        "variant": "own code",
        "sensors": "loops and 20% probes, 10% dead",
    } | dict.fromkeys(("teacher", "features", "reward"), "not stated")
    assert described(Mine(**PAPER)).variant == "own code"
    assert described(Mine()).form.startswith("Own code, built on dqn: ")
