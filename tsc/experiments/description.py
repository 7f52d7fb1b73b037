"""What a controller really is, for the tables that name it. It is worked out from the options and the model."""

import copy
from pathlib import Path
from typing import Any

import msgspec

from tsc.controllers.interface import NONE, NOT_STATED, PAPER, Controller
from tsc.controllers.learner import Learner
from tsc.controllers.registry import built_in_name
from tsc.core.options import spelt
from tsc.core.plugins import blaming_user_code, is_reference
from tsc.signals.layout import SENSOR_RANGE_M
from tsc.storage.models import ModelCard
from tsc.sumo.conditions import Conditions

_NOT_RECORDED = "not recorded"
_OWN_CODE = "own code"


class Description(msgspec.Struct, frozen=True, kw_only=True):
    """Each field is a short phrase, fit for a table's cell. `run.json` holds one for each controller."""

    form: str
    variant: str  # `paper`, `paper, except OPTION=VALUE`, `default` or `own code`
    teacher: str
    features: str
    reward: str
    sensors: str


def description_of(
    controller: Controller,
    conditions: Conditions,
    detection: str,
    *,
    model: ModelCard | None = None,
    init: ModelCard | None = None,
) -> Description:
    """A learner runs `model`, or else is about to be trained, from `init` if that is given."""
    trained = _with_options(controller, model.options if model else {})
    is_ours = built_in_name(type(controller)) is not None
    with blaming_user_code():
        form, features, teacher = trained.describe_form(), trained.describe_features(), NONE
        if isinstance(trained, Learner):
            teacher = _teacher_of(trained, model) if model else _teacher_after(trained, init)
    if not is_ours:
        base = next(filter(None, map(built_in_name, type(controller).__mro__)), None)
        form = "Own code" + (f", built on {base}" if base else "") + (f": {form}" if form else "")
    return Description(
        form=form,
        variant=_variant(controller, model) if is_ours else _OWN_CODE,
        teacher=teacher if is_ours or isinstance(trained, Learner) else NOT_STATED,
        features=NONE if detection == "none" else features,
        reward=trained.options.reward if isinstance(trained, Learner) else NONE if is_ours else NOT_STATED,
        sensors=_sensors(conditions, detection),
    )


def _teacher_after(learner: Learner, init: ModelCard | None) -> str:
    """Who will have taught it after a training. A start from a taught model counts."""
    own = learner.describe_teacher(from_scratch=init is None)
    earlier = _teacher_of(learner, init) if init else NONE
    return ", ".join(name for name in dict.fromkeys(f"{earlier}, {own}".split(", ")) if name != NONE) or NONE


def _teacher_of(learner: Learner, model: ModelCard) -> str:
    """Earlier releases stored only the options of the last training, which may have begun from a taught model."""
    if model.teacher:
        return model.teacher
    teacher = _with_options(learner, model.options).describe_teacher(from_scratch=True)
    return _NOT_RECORDED if teacher == NONE else teacher


def _with_options[C: Controller](controller: C, stored: dict[str, Any]) -> C:
    """A copy with these options. Code is named in words, which neither show the user's paths nor can be loaded."""
    shown = copy.copy(controller)
    shown.options = copy.copy(controller.options)
    for name, value in msgspec.structs.asdict(controller.options).items():
        msgspec.structs.force_setattr(shown.options, name, _in_words(stored.get(name, value)))
    return shown


def _in_words(value: Any) -> Any:
    return f"{_OWN_CODE} ({Path(value.rpartition(':')[2]).name})" if is_reference(value) else value


def _variant(controller: Controller, model: ModelCard | None) -> str:
    is_only_form = isinstance(controller, Learner) and controller.paper_options == {}
    if controller.variant != PAPER and not is_only_form:
        return controller.variant
    published = type(controller)(variant=PAPER).options_in_force()
    changed = {
        name: value
        for options in (model.options if model else {}, controller.options_in_force())
        for name, value in options.items()
        if name != "variant" and spelt(value) != spelt(published.get(name, value))
    }
    exceptions = " ".join(f"{name}={spelt(_in_words(value))}" for name, value in changed.items())
    return f"{PAPER}, except {exceptions}" if changed else PAPER


def _sensors(conditions: Conditions, detection: str) -> str:
    if detection != "sensors":
        return NONE if detection == "none" else "SUMO's own detectors"
    parts = [f"loops and {100 * conditions.probes:g}% probes" if conditions.sensors == "probes" else conditions.sensors]
    parts += [f"{conditions.sensor_range:g} m range"] * (conditions.sensor_range != SENSOR_RANGE_M)
    faults = (conditions.sensor_noise, "noise"), (conditions.dead_sensors, "dead")
    return ", ".join(parts + [f"{100 * share:g}% {fault}" for share, fault in faults if share])
