"""From a controller's name, options and model to one that is ready to run on a given network."""

import pickle
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

import msgspec
import numpy as np

from tsc.controllers.interface import DEFAULT, PAPER, Controller, SumoController, checked_class
from tsc.controllers.learner import Learner
from tsc.controllers.registry import built_in_name, controller_class
from tsc.core.errors import ModelError, OptionError
from tsc.core.options import Count, Options, convert
from tsc.core.plugins import blaming_user_code, is_reference, name_of, without_folders
from tsc.core.system import shell_command
from tsc.execution.fingerprints import Inputs
from tsc.execution.jobs import CopyOf
from tsc.experiments.description import Description, description_of
from tsc.signals.layout import Layout
from tsc.storage.models import PRETRAINED, Model, ModelCard, bundled_model, load_model, model_path
from tsc.sumo.conditions import Conditions
from tsc.sumo.study_area import StudyArea

OWN_CONDITIONS = ("sensors", "probe_share")
_ENTRY_POINT_GROUPS = {
    "teacher": "controllers",
    "reward": "rewards",
    "features": "features",
    "meta_features": "features",
    "goals": "goals",
    "goal_check": "goal_checks",
}
_unpickled = cache(pickle.loads)


class ControllerSpec(Options, kw_only=False):
    """A controller as the user names it. It can be sent to another process."""

    controller: Any  # a name, or a class
    options: dict[str, Any] = msgspec.field(default_factory=dict)
    model: str | None = None
    # In a batch:
    label: str = ""
    run: int | None = None  # its number, where several models share the label
    episodes: Count | None = None  # if the batch trains it
    init: str | None = None  # the model that training starts from
    sensors: str | None = None  # these two replace the batch's
    probe_share: float | None = None
    plan: str | None = None  # signal programs that replace the scenario's
    # What `compare.checks.checked` finds:
    inputs: Inputs = msgspec.field(default_factory=Inputs)
    resolved: dict[str, Any] = msgspec.field(default_factory=dict)  # the options, with the defaults and the model's
    notes: tuple[str, ...] = ()
    detection: str = ""
    description: Description | None = None
    trained_on: tuple[str, ...] = ()  # what its model says
    preloaded: type | None = None  # see `for_workers`

    def for_workers(self) -> ControllerSpec:
        """Names our class that it builds on. A worker then imports that, and perhaps torch, once for all episodes."""
        ours = (base for base in self.kind.__mro__[1:] if base.__module__.startswith("tsc."))
        return msgspec.structs.replace(self, preloaded=next(ours))

    def conditions_in(self, shared: Conditions) -> Conditions:
        own = {name: value for name in OWN_CONDITIONS if (value := getattr(self, name)) is not None}
        return convert(msgspec.to_builtins(shared) | own, Conditions) if own else shared

    @property
    def name(self) -> str:
        if isinstance(self.controller, str):
            return self.controller
        return built_in_name(self.kind) or self.kind.__name__

    @property
    def short_name(self) -> str:
        """The name without the folders of a user's file."""
        return str(without_folders(self.name))

    @property
    def kind(self) -> type[Controller]:
        given = _unpickled(self.inputs.pickled_class) if self.inputs.pickled_class else self.controller
        return controller_class(given) if isinstance(given, str) else checked_class(given, name_of(given))

    @property
    def lacks_model(self) -> bool:
        return issubclass(self.kind, Learner) and not self.model

    @property
    def is_paper(self) -> bool:
        """Whether it asks for a published form that is not the default one, which bundled weights are of."""
        return bool(self.kind.paper_options) and self.options.get("variant") == PAPER

    @property
    def lacks_weights(self) -> str:
        return f"'{self.name}' has no bundled weights" + " for variant=paper" * self.is_paper

    def add_code_to(self, inputs: Inputs, options: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        """Take in its code and what its `options` name. Returns both as they are known on any machine."""
        is_named = isinstance(self.controller, str)
        code = inputs.add_named("controller", self.name, "controllers") if is_named else inputs.add_class(self.kind)
        groups = _ENTRY_POINT_GROUPS
        return code, {name: inputs.add_named(name, value, groups.get(name)) for name, value in options.items()}

    def on_copies(self, copy_of: CopyOf) -> Self:
        inputs = self.inputs.on_copies(copy_of)
        named = dict(inputs.named)
        return msgspec.structs.replace(
            self,
            controller=named.pop("controller", self.controller),
            options=self.options | named,
            model=self.model and str(copy_of(self.model)),
            init=self.init and str(copy_of(self.init)),
            plan=self.plan and str(copy_of(self.plan)),
            inputs=inputs,
        )

    def model_file(self, scenario: str = "SCENARIO") -> Path | None:
        """The weights that will run. Untrained ones never do."""
        if self.kind.takes_model:
            if not self.model:
                raise ModelError(f"'{self.name}' needs its model: {self.name}=PATH in --controllers, or --model PATH")
            if not (path := Path(self.model).expanduser()).exists():
                raise ModelError(f"Model '{path}' does not exist")
            return path
        if not issubclass(self.kind, Learner):
            if self.model:
                hint = " A gym_policy takes one if it has `load`." * (built_in_name(self.kind) is None)
                raise OptionError(f"'{self.name}' does not learn, so it takes no model{'.' * bool(hint)}{hint}")
            return None
        if self.model or (bundled_model(self.name) and not self.is_paper):
            return model_path(self.model or PRETRAINED, self.name)
        folder = f"results/{self.name.rpartition(':')[2]}-model"
        settings = [word for name, value in self.options.items() for word in ("--set", f"{name}={value}")]
        train = shell_command(["tsc", "train", scenario, "--controller", self.name, *settings, "--out", folder])
        raise ModelError(f"{self.lacks_weights}. Train it with `{train}`, then pass --model {folder}")


def card_of(controller: Controller, model: Path | None) -> ModelCard | None:
    """An outside model has none."""
    return load_model(model).card if model and not controller.takes_model else None


def create(spec: ControllerSpec, options: dict[str, Any] | None = None) -> Controller:
    """The controller with its options checked, and no weights yet."""
    kind = spec.kind
    with blaming_user_code():
        return kind(**(spec.options if options is None else options))


def detection(controller: Controller, areas: Sequence[StudyArea] = ()) -> str:
    """Where its knowledge of the traffic comes from, for run.json: `sensors`, `none`, `sumo-logic` or `programs`."""
    if not isinstance(controller, SumoController):
        return "none" if controller.senses == "never" else "sensors"
    if controller.logic():
        return "sumo-logic"
    kinds = {area.programs[signal.id].kind for area in areas for signal in area.layout.signals}
    return "none" if areas and kinds <= {"static"} else "programs"


def prepare(
    spec: ControllerSpec, layout: Layout, conditions: Conditions, scenario: str
) -> tuple[Controller, list[str]]:
    """The controller ready to run, and what the user should know about its weights."""
    controller = create(spec)
    path = spec.model_file(scenario)
    if path is None:
        return controller, []
    if controller.takes_model:
        controller.model_path = path
        return controller, []
    model = load_model(path)
    if not model.is_for(spec.name):
        raise ModelError(f"'{path}' was trained for '{model.card.controller}', not for '{spec.name}'")
    learner = with_model(spec, model, inherited=list(model.card.options))
    check_fit(learner, model, layout)
    learner.weights = model.weights
    learner.trained_in_order = model.card.timing.get("phase_order", "free") != "free"

    notes = []
    if path == bundled_model(spec.name):
        teacher = description_of(learner, conditions, detection(learner), model=model.card).teacher
        notes.append(
            f"{spec.name} runs its bundled weights, trained on generated networks (teacher: {teacher}). "
            "`tsc train` fits it to yours."
        )
    if differences := _timing_differences(model, conditions):
        notes.append(f"The model was trained with different timing: {differences}.")
    return learner, notes


def with_model(spec: ControllerSpec, model: Model, inherited: list[str]) -> Learner:
    """A learner that takes the `inherited` options from a model. The user's win, unless they shape the weights."""
    asked = create(spec)
    assert isinstance(asked, Learner)
    given = {name.replace("-", "_") for name in spec.options}
    options = {name: getattr(asked.options, name) for name in given & set(asked.Options.__struct_fields__)}
    if asked.paper_options is not None:
        options["variant"] = variant = model.card.options.get("variant", DEFAULT)
        if asked.paper_options and "variant" in given and asked.variant != variant:
            raise ModelError(
                f"'{model.path}' was trained with variant={variant}, so it cannot be used with variant={asked.variant}"
            )
    for name in set(inherited) & set(model.card.options) & set(asked.Options.__struct_fields__):
        stored = model.card.options[name]
        if is_reference(stored):  # a file must not be able to make us run code: the user names it again
            is_its_default = without_folders(getattr(asked.options, name)) == without_folders(stored)
            if name in asked.structural and name not in given and not is_its_default:
                raise ModelError(
                    f"'{model.path}' was trained with your own code. Pass --set {name}={stored} to run it."
                )
        elif name not in given:
            options[name] = stored
        elif name in asked.structural and not np.array_equal(options[name], stored):
            raise ModelError(
                f"'{model.path}' was trained with {name}={stored}, so it cannot run with {name}={options[name]}"
            )
    learner = create(spec, options)
    assert isinstance(learner, Learner)
    return learner


def starting_from(spec: ControllerSpec, init: Model | None) -> Learner:
    """A learner that is about to be trained. Its first model sets the variant and what shapes the weights."""
    learner = create(spec)
    assert isinstance(learner, Learner)
    return with_model(spec, init, inherited=list(learner.structural)) if init else learner


def check_fit(learner: Learner, model: Model, layout: Layout) -> None:
    """Refuse weights that were made for another network, or that have other shapes."""
    trained, here = model.card.tied_to, learner.tied_to(layout)
    if trained != here:
        signal = next(name for name in (*here, *trained) if trained.get(name) != here.get(name))
        raise ModelError(
            f"'{model.path}' fits only the network it was trained on ({', '.join(model.card.scenarios)}). "
            f"Signal '{signal}' there: {trained.get(signal, 'absent')}; here: {here.get(signal, 'absent')}."
        )
    with blaming_user_code():
        needed = learner.initial_weights(layout, np.random.default_rng(0)) if layout.signals else {}
    for name, array in needed.items():
        found = model.weights[name].shape if name in model.weights else "missing"
        if found != array.shape:
            raise ModelError(f"'{model.path}' does not fit: '{name}' is {found}, where this run needs {array.shape}")


def _timing_differences(model: Model, conditions: Conditions) -> str:
    def shown(value: float | str | None) -> str:
        return "the program's own" if value is None else value if isinstance(value, str) else f"{value:g} s"

    if any(timing.items() <= conditions.timing_in_force().items() for timing in model.card.other_timings):
        return ""
    return ", ".join(
        f"{name} {shown(model.card.timing.get(name))} (now {shown(value)})"
        for name, value in conditions.timing_in_force().items()
        if model.card.timing.get(name) != value
    )
