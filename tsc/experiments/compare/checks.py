"""Check a batch's scenarios and controllers, and fix what each one is, before anything runs."""

import os
import pickle
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from tsc.controllers.interface import SumoController
from tsc.controllers.learner import Learner
from tsc.core import plugins
from tsc.core.errors import ModelError, OptionError, TscError
from tsc.execution.fingerprints import Inputs, digest
from tsc.execution.reads import first_change
from tsc.execution.workers import Pool
from tsc.experiments.compare.controller_list import Entry
from tsc.experiments.controller_spec import ControllerSpec, create, prepare
from tsc.experiments.episode import resolved_options
from tsc.experiments.training.jobs import trainable_area
from tsc.sensing.rewards import find_reward
from tsc.storage.models import load_model, model_path
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario, load_scenario
from tsc.sumo.simulation import Simulation
from tsc.sumo.study_area import StudyArea, read_study_area


@dataclass(frozen=True)
class Contender:
    """A controller of a batch. It holds no code, so it can travel ahead of its files."""

    label: str
    name: str
    controller: str | bytes  # a name, or a pickled class
    options: dict[str, Any]
    resolved: dict[str, Any]  # with the defaults, and those that a model brings
    model: Path | None  # the weights that run; when the batch trains it, those that training starts from
    training_episodes: int | None  # None unless the batch trains it
    run_by_sumo: bool
    inputs: Inputs
    identity: str  # a digest of all that can change its results
    reads_log: str  # the name under which each of its jobs stores what the user's code read
    notes: tuple[str, ...]

    @property
    def spec(self) -> ControllerSpec:
        controller = pickle.loads(self.controller) if isinstance(self.controller, bytes) else self.controller
        return ControllerSpec(controller, self.options, str(self.model) if self.model else None)


def load_study_areas(references: Sequence[str], conditions: Conditions, pool: Pool) -> list[StudyArea]:
    """Read the scenarios, give each a name of its own, and have SUMO load each once."""
    loaded = [load_scenario(reference) for reference in references] or [load_scenario()]
    scenarios = list({os.path.normpath(scenario.config): scenario for scenario in loaded}.items())
    uses = Counter(scenario.name for _, scenario in scenarios)
    areas = []
    for config, scenario in scenarios:
        if uses[scenario.name] > 1:
            common = os.path.commonpath([path for path, other in scenarios if other.name == scenario.name])
            scenario = replace(scenario, name=Path(config).relative_to(common).with_suffix("").as_posix())
        areas.append(read_study_area(scenario, conditions))
    for area, loading in [(area, pool.submit(_load_in_sumo, area.scenario, conditions)) for area in areas]:
        try:
            loading.result()
        except TscError as error:
            raise type(error)(f"{area.scenario.name}: {error}") from None
    return areas


def _load_in_sumo(scenario: Scenario, conditions: Conditions) -> None:
    Simulation(read_study_area(scenario, conditions), conditions, seed=1).close()


def check_entry(
    entry: Entry, areas: Sequence[StudyArea], conditions: Conditions, train: bool, stored: Path | None = None
) -> Contender:
    """With `train`, a learner that was given no model is to be trained by the batch.

    `stored` is the batch's folder. If a job there read something that has changed, the contender gets a new identity.
    """
    spec, inputs, notes = entry.spec, Inputs(), list[str]()
    try:
        controller = create(spec)
    except OptionError as error:
        raise OptionError(f"{entry.label}: {error}") from None
    episodes = None
    if train and isinstance(controller, Learner) and not entry.model:
        episodes = entry.episodes or controller.usual_episodes(from_scratch=not entry.init)
        model = model_path(entry.init, spec.name) if entry.init else None
        _check_training(controller, model, areas, conditions)
    elif entry.episodes or entry.init:
        raise OptionError(f"{entry.label}: episodes and init are for a learner with no model, and --training-seeds")
    else:
        model = _model_file(spec, areas[0].scenario.name)
        for area in areas:
            controller, found = prepare(spec, area.layout, conditions, area.scenario.name)
            notes += found

    sent: str | bytes
    if isinstance(entry.name, str):
        sent, code = entry.name, inputs.add_named("controller", entry.name)
    else:
        sent, code = inputs.add_class(entry.name)
    resolved = resolved_options(controller)
    portable = {name: inputs.add_named(name, value) for name, value in resolved.items()}
    model = model and inputs.add_file(model)
    # Training takes from its first model the options that were not given.
    training = episodes and (episodes, model and sorted(entry.set))
    identity = digest(code, portable, list(inputs.files.values()), training)
    identity, change = _up_to_date(identity, inputs, stored)
    notes += [f"Its stored episodes were not reused, since {change}."] if change else []
    return Contender(
        label=entry.label,
        name=entry.short_name,
        controller=sent,
        options=entry.set,
        resolved=resolved,
        model=model,
        training_episodes=episodes,
        run_by_sumo=isinstance(controller, SumoController),
        inputs=inputs,
        identity=identity,
        reads_log=_log_name(identity),
        notes=tuple(dict.fromkeys(notes)),
    )


def _log_name(identity: str) -> str:
    return f"{identity[:16]}.reads"


def _up_to_date(identity: str, inputs: Inputs, stored: Path | None) -> tuple[str, str | None]:
    """The first of a chain of identities under which nothing stale is stored, and why it has no jobs yet."""
    change = None
    while stored and inputs.has_code:
        name = _log_name(identity)
        logs = [*stored.glob(f"*/*.{name}"), *stored.glob(f"*/*/{name}")]  # of killed trainings, and of whole jobs
        if not (found := first_change(logs, inputs.files)):
            return identity, None if logs else change
        identity, change = digest(identity), found
    return identity, None


def _check_training(learner: Learner, init: Path | None, areas: Sequence[StudyArea], conditions: Conditions) -> None:
    find_reward(learner.options.reward)
    if init:
        load_model(init)
    for area in areas:
        with plugins.blaming_user_code():
            learner.initial_weights(trainable_area(area.scenario, conditions).layout, np.random.default_rng(0))


def _model_file(spec: ControllerSpec, scenario: str) -> Path | None:
    try:
        return spec.model_file(scenario)
    except ModelError:
        if spec.model:
            raise
        raise ModelError(
            f"'{spec.name}' has no bundled weights. Give it a model, as {spec.name}=PATH, "
            "or train it in this batch with --training-seeds 1-5"
        ) from None
