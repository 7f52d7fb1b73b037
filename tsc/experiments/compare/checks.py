"""Check a batch's scenarios and controllers, and fix what each one is, before anything runs."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from tsc.controllers.interface import SumoController
from tsc.controllers.learner import Learner
from tsc.core import plugins
from tsc.core.errors import ModelError, OptionError, TscError
from tsc.execution.fingerprints import Inputs, digest
from tsc.execution.jobs import driveless
from tsc.execution.workers import Pool
from tsc.experiments.controller_spec import ControllerSpec, card_of, create, detection, prepare, starting_from
from tsc.experiments.description import description_of
from tsc.experiments.scenario_list import load_scenarios
from tsc.experiments.training.jobs import trainable_area
from tsc.scenarios.planned import plan_path, under_plan
from tsc.sensing.rewards import find_reward
from tsc.storage.models import load_model, model_path
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.simulation import Simulation
from tsc.sumo.study_area import StudyArea, read_study_area


def load_study_areas(
    lists: Sequence[Sequence[str]], conditions: Conditions, scratch: Path, pool: Pool
) -> list[list[StudyArea]]:
    """Read each list of scenarios, give each scenario a name of its own, and have SUMO load each once."""
    loaded = [load_scenarios(references, conditions, scratch, pool) if references else [] for references in lists]
    scenarios = {_sources(scenario): scenario for own in loaded for scenario in own}
    uses, areas = Counter(scenario.name for scenario in scenarios.values()), {}
    for sources, scenario in scenarios.items():
        if uses[scenario.name] > 1:
            namesakes = [paths for paths, other in scenarios.items() if other.name == scenario.name]
            scenario = replace(scenario, name=_told_apart(sources, namesakes))
        areas[sources] = read_study_area(scenario, conditions)
    for area, loading in [(area, pool.submit(_load_in_sumo, area.scenario, conditions)) for area in areas.values()]:
        try:
            loading.result()
        except TscError as error:
            raise type(error)(f"{area.scenario.name}: {error}") from None
    return [[areas[sources] for sources in dict.fromkeys(map(_sources, own))] for own in loaded]


def _sources(scenario: Scenario) -> tuple[Path, ...]:
    return tuple(map(driveless, (scenario.config, *scenario.routes)))


def _told_apart(sources: tuple[Path, ...], namesakes: Sequence[tuple[Path, ...]]) -> str:
    """Each file by its path from the folder that it shares with its counterparts."""
    words = []
    for at, path in enumerate(sources):
        common = os.path.commonpath([other[min(at, len(other) - 1)].parent for other in namesakes])
        words.append(path.relative_to(common).with_suffix("").as_posix().removesuffix(".rou"))
    return "+".join(words)


def _load_in_sumo(scenario: Scenario, conditions: Conditions) -> None:
    Simulation(read_study_area(scenario, conditions), conditions, seed=1).close()


def checked(
    spec: ControllerSpec,
    areas: Sequence[StudyArea],
    conditions: Conditions,
    train: bool,
    stored: Path | None,
    apart: Sequence[StudyArea] = (),
) -> ControllerSpec:
    """The controller with its model, inputs and options fixed. `stored` is the folder whose jobs it may reuse.

    With `train`, a learner that has no model is to be trained by the batch, and gets its `episodes`.
    `apart` are the scenarios that it is trained or validated on, besides the `areas` that it is tested on.
    """
    inputs, notes = Inputs(), list[str]()
    try:
        controller, conditions = create(spec), spec.conditions_in(conditions)
        if isinstance(controller, SumoController) and (spec.sensors or spec.probe_share):
            raise OptionError("SUMO runs it on the programs' own detectors, so it takes no sensor model")
        if spec.probe_share is not None and conditions.sensors != "probes":
            raise OptionError("probe_share needs sensors=probes")
        plan = spec.plan and str(inputs.add_file(plan_path(spec.plan)))
        if plan:
            areas = [read_study_area(under_plan(area.scenario, plan, conditions), conditions) for area in areas]
    except OptionError as error:
        raise OptionError(f"{spec.label}: {error}") from None
    episodes = None
    if train and isinstance(controller, Learner) and not spec.model:
        if plan:
            raise OptionError(f"{spec.label}: a learner that the batch trains takes no plan")
        episodes = spec.episodes or controller.usual_episodes(from_scratch=not spec.init)
        model = model_path(spec.init, spec.name) if spec.init else None
        controller = starting_from(spec, load_model(model) if model else None)
        _check_training(spec.label, controller, areas, apart, conditions)
    elif spec.episodes or spec.init:
        raise OptionError(f"{spec.label}: episodes and init are for a learner with no model, and --training-seeds")
    else:
        model = _model_file(spec, areas[0].scenario.name)
        for area in areas:
            controller, found = prepare(spec, area.layout, conditions, area.scenario.name)
            notes += found

    resolved = controller.options_in_force()
    code, portable = spec.add_code_to(inputs, resolved)
    weights = str(model.resolve()) if model else None
    for path in filter(
        Path.is_file, [model, *sorted(model.rglob("*"))] if model else ()
    ):  # an outside one can be a folder
        inputs.add_file(path)
    # Training takes from its first model the options that were not given.
    training = episodes and (episodes, weights and sorted(spec.options))
    if change := inputs.identify(digest(code, portable, list(inputs.files.values()), training), stored):
        notes.append(f"Its stored episodes were not reused, since {change}.")
    card, detected = card_of(controller, model), detection(controller, areas)
    return msgspec.structs.replace(
        spec.for_workers(),
        controller=spec.name,
        model=None if episodes else weights,
        episodes=episodes,
        init=weights if episodes else None,
        plan=plan or None,
        detection=detected,
        description=description_of(controller, conditions, detected, **{"init" if episodes else "model": card}),
        trained_on=card.scenarios if card else (),
        inputs=inputs,
        resolved=resolved,
        notes=tuple(dict.fromkeys(notes)),
    )


def _check_training(
    label: str, learner: Learner, tested: Sequence[StudyArea], apart: Sequence[StudyArea], conditions: Conditions
) -> None:
    find_reward(learner.options.reward)
    fits = {}
    for area in (*apart, *tested):
        with plugins.blaming_user_code():
            layout = trainable_area(area.scenario, conditions).layout
            weights = learner.initial_weights(layout, np.random.default_rng(0))
            fits[area.scenario.name] = learner.tied_to(layout), {name: np.shape(one) for name, one in weights.items()}
    first, *others = fits
    if apart and (other := next((name for name in others if fits[name] != fits[first]), None)):
        raise OptionError(f"{label}: its weights fit one network, so it cannot train on '{first}' and run on '{other}'")


def _model_file(spec: ControllerSpec, scenario: str) -> Path | None:
    try:
        return spec.model_file(scenario)
    except ModelError:
        if spec.model or spec.kind.takes_model:
            raise
        raise ModelError(
            f"{spec.lacks_weights}. Give it a model, as {spec.name}=PATH, "
            "or train it in this batch with --training-seeds 1-5"
        ) from None
