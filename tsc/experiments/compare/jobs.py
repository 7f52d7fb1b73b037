"""The two kinds of job. Each fills one folder, whose name is a digest of all that can change the result."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

import msgspec

from tsc.core.arrays import Row
from tsc.core.seeds import seeded_globals
from tsc.execution import reads
from tsc.execution.fingerprints import digest, software
from tsc.execution.jobs import CopyOf
from tsc.experiments.controller_spec import ControllerSpec, prepare
from tsc.experiments.episode import run_episode
from tsc.experiments.portable import ScenarioJob, copied
from tsc.experiments.training.folder import CHECKPOINT_FILE
from tsc.experiments.training.loop import train_into
from tsc.experiments.training.request import NO_BASELINE, TrainRequest
from tsc.scenarios.planned import under_plan
from tsc.storage import folders
from tsc.storage.models import MODEL_FILE
from tsc.storage.moves import discard
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import read_study_area

EPISODE_FILE = "episode.json"
_KEY_LENGTH = 20


class StoredEpisode(msgspec.Struct, frozen=True):
    summary: Row
    notes: list[str]
    sizes: dict[str, int]  # of its tables, in bytes, so that one cut short by a power failure is noticed


@dataclass(frozen=True)
class BatchJob(ScenarioJob):
    kind: ClassVar[str]  # the folder that holds all jobs of this kind

    spec: ControllerSpec  # as `checked` returns it
    conditions: Conditions
    seed: int

    @cached_property
    def place(self) -> str:
        """Its folder, from the batch's."""
        scenarios = [(one.name, one.hashes, one.options) for one in self.scenarios]  # options can hold ${VARIABLES}
        conditions = msgspec.to_builtins(self.conditions) | {"plan": None}  # the hashes hold it
        key = digest(software(), scenarios, self.spec.inputs.identity, conditions, self.seed, self._variant())
        return f"{self.kind}/{key[:_KEY_LENGTH]}"

    @property
    def files(self) -> dict[Path, str]:
        return super().files | self.spec.inputs.files

    def on_copies(self, copy_of: CopyOf) -> Self:
        return replace(super().on_copies(copy_of), spec=self.spec.on_copies(copy_of))

    def run(self, folder: Path) -> None:
        inputs, name = self.spec.inputs, self.spec.inputs.reads_log
        inputs.activate()
        # A killed training goes on from its checkpoint, so what it has read so far must outlive it too.
        place = folder.parent if isinstance(self, TrainingJob) else Path(tempfile.gettempdir())
        log = place / f"{folder.name}.{name}"
        if inputs.has_code:
            place.mkdir(parents=True, exist_ok=True)
            reads.watch(str(log), inputs.unfollowed)
        try:
            with seeded_globals(self.seed):
                self._fill(folder)
            reads.keep(log, folder / name, inputs.files)
        finally:
            discard(log)

    def _variant(self) -> object:
        raise NotImplementedError

    def _fill(self, folder: Path) -> None:
        raise NotImplementedError

    def is_whole(self, folder: Path) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class EpisodeJob(BatchJob):
    kind = "episodes"

    details: bool
    record: bool
    events: bool = False

    def _variant(self) -> object:
        return self.details, self.record, self.events

    def _fill(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        area = read_study_area(under_plan(self.scenario, self.spec.plan, self.conditions), self.conditions)
        controller, _ = prepare(self.spec, area.layout, self.conditions, self.scenario.name)
        outputs = folder / folders.SUMO_OUTPUTS if self.details else None
        episode_options = EpisodeOptions(self.details, self.record, self.events, sumo_outputs=outputs)
        episode = run_episode(area, controller, self.conditions, self.seed, episode_options)
        summary = episode.summary | {"controller": self.spec.short_name}
        folders.write_tables(folder, {"summary": [summary], **episode.tables})
        sizes = {path.name: path.stat().st_size for path in sorted(folder.glob("*.csv"))}
        folders.write_json(folder / EPISODE_FILE, StoredEpisode(summary, episode.notes, sizes))

    def is_whole(self, folder: Path) -> bool:
        try:
            return all((folder / name).stat().st_size == size for name, size in read_episode(folder).sizes.items())
        except FileNotFoundError, msgspec.DecodeError:
            return False


def read_episode(folder: Path) -> StoredEpisode:
    return msgspec.json.decode((folder / EPISODE_FILE).read_bytes(), type=StoredEpisode)


@dataclass(frozen=True)
class TrainingJob(BatchJob):
    """`seed` is the training seed, and `scenario` the first that it trains on."""

    kind = "training"

    others: tuple[Scenario, ...]  # that it trains on
    held_out: tuple[Scenario, ...]  # that it validates on, if not on those
    validation: Mapping[str, Any]  # the options of `tsc train` that pick the model

    @property
    def scenarios(self) -> tuple[Scenario, ...]:
        return *self.trained_on, *self.held_out

    @property
    def trained_on(self) -> list[Scenario]:
        return [self.scenario, *self.others]

    @property
    def validated_on(self) -> list[Scenario]:
        return list(self.held_out) or self.trained_on

    @property
    def request(self) -> TrainRequest:
        return TrainRequest(
            conditions=self.conditions,
            scenarios=tuple(scenario.name for scenario in self.trained_on),
            validation=tuple(scenario.name for scenario in self.held_out),
            controller=self.spec.name,
            set=self.spec.options,
            episodes=self.spec.episodes,
            init=self.spec.init,
            seed=self.seed,
            baseline=NO_BASELINE,  # the batch runs its own, once for all learners
            jobs=1,
            resume=True,
            **self.validation,
        )

    def on_copies(self, copy_of: CopyOf) -> Self:
        others, held_out = (tuple(copied(one, copy_of) for one in own) for own in (self.others, self.held_out))
        return replace(super().on_copies(copy_of), others=others, held_out=held_out)

    def _variant(self) -> object:
        return len(self.held_out), self.validation

    def _fill(self, folder: Path) -> None:
        own = self.spec.kind if self.spec.inputs.pickled_class else None
        train_into(folder, self.request, own, loaded=(self.trained_on, self.validated_on))
        discard(folder / CHECKPOINT_FILE)  # its replay is most of the folder, and a finished job never goes on

    def is_whole(self, folder: Path) -> bool:
        return (folder / MODEL_FILE).is_file()
