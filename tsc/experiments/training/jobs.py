"""The episodes of a training run, as they run in worker processes here or on a cluster."""

import pickle
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import cloudpickle
import msgspec

from tsc.controllers.learner import Learner
from tsc.core.arrays import Arrays
from tsc.core.errors import ScenarioError
from tsc.core.seeds import seeded_globals
from tsc.execution.fingerprints import Inputs
from tsc.execution.jobs import CopyOf, Finished
from tsc.execution.runners import Runner, awaited
from tsc.experiments.controller_spec import ControllerSpec, create
from tsc.experiments.episode import Episode, run_episode
from tsc.experiments.portable import ScenarioJob
from tsc.rl.options import TrainingProgress
from tsc.sensing.rewards import find_reward
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import StudyArea, read_study_area

type Started = list[Future[Finished]]


@dataclass(frozen=True)
class TrainingEpisode(ScenarioJob):
    spec: ControllerSpec
    weights: Arrays
    conditions: Conditions
    seed: int
    progress: TrainingProgress | None = None  # None for validation
    controller_seed: int | None = None
    details: bool = False

    @property
    def files(self) -> dict[Path, str]:
        return super().files | self.spec.inputs.files

    def on_copies(self, copy_of: CopyOf) -> Self:
        return replace(super().on_copies(copy_of), spec=self.spec.on_copies(copy_of))

    def run(self, folder: Path) -> bytes:
        """Pickled, since Dask's own processes cannot import the records of a user's learner."""
        if self.spec.inputs.files:
            self.spec.inputs.activate()
        pickled: bytes = cloudpickle.dumps(run_job(self))
        return pickled


def with_its_code(spec: ControllerSpec) -> ControllerSpec:
    """The learner as a machine with none of the user's files needs it."""
    spec.add_code_to(inputs := Inputs(), spec.options)
    return msgspec.structs.replace(spec, controller=spec.name, inputs=inputs)


@dataclass(frozen=True)
class Collector:
    """Results come in the order started, so nothing depends on where the episodes ran."""

    runner: Runner
    on_obstacle: Callable[[str], None] | None = None

    def start(self, jobs: Iterable[TrainingEpisode]) -> Started:
        return [self.runner.submit(job, Path()) for job in jobs]  # they write no file

    def episodes(self, started: Started) -> list[Episode]:
        return [pickle.loads(awaited(self.runner, future, self.on_obstacle).value) for future in started]


def trainable_area(scenario: Scenario, conditions: Conditions) -> StudyArea:
    area = read_study_area(scenario, conditions)
    if not area.layout.signals:
        raise ScenarioError(f"'{scenario.name}' has no signal to control, so there is nothing to learn")
    return area


def run_job(job: TrainingEpisode) -> Episode:
    own_seed = job.seed if job.controller_seed is None else job.controller_seed
    with seeded_globals(own_seed):
        area, controller, reward = trainable_area(job.scenario, job.conditions), create(job.spec), None
        if isinstance(controller, Learner):
            controller.weights = job.weights
            controller.trained_in_order = job.conditions.rules().phase_order != "free"
            if job.progress:
                controller.lesson, reward = job.progress, find_reward(controller.options.reward)
        options, explores = EpisodeOptions(reward=reward, details=job.details), job.progress is not None
        return run_episode(
            area, controller, job.conditions, job.seed, options, controller_seed=own_seed, exploring=explores
        )
