import pytest

from tsc.controllers.learner import Learner
from tsc.controllers.registry import BUILT_IN, controller_class
from tsc.core.resources import CONFIGS, WEIGHTS
from tsc.experiments.controller_spec import ControllerSpec, create
from tsc.experiments.request import gather
from tsc.experiments.training.request import TrainRequest
from tsc.storage.models import load_model


@pytest.mark.parametrize("name", [name for name in BUILT_IN if issubclass(controller_class(name), Learner)])
def test_a_learners_recipe_spells_out_its_defaults(name):
    """The docs measure the defaults, and say that the recipe gives the same."""
    recipe = gather(TrainRequest, {}, f"train-{name}")
    assert recipe.episodes == controller_class(name).default_episodes
    assert create(ControllerSpec(recipe.controller, recipe.set)).options == create(ControllerSpec(name)).options


@pytest.mark.parametrize("path", sorted(WEIGHTS.glob("*.safetensors")), ids=lambda path: path.stem)
def test_bundled_weights_come_from_their_recipe(path):
    recipe, card = gather(TrainRequest, {}, CONFIGS / f"generalist-{path.stem}.toml"), load_model(path).card
    options = create(ControllerSpec(recipe.controller, recipe.set)).options_in_force()
    assert card.scenarios == recipe.scenarios
    assert all(scenario.startswith("varied/") for scenario in recipe.scenarios + recipe.validation)
    assert {name: card.options[name] for name in recipe.set} == {name: options[name] for name in recipe.set}
