"""The two kinds of job. Each fills one folder, whose name is a digest of all that can change the result."""

import os
import sys
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

import msgspec

from tsc.core.arrays import Row
from tsc.core.errors import TscError
from tsc.core.seeds import seeded_globals
from tsc.execution import reads
from tsc.execution.fingerprints import digest, software
from tsc.experiments.compare.checks import Contender
from tsc.experiments.controller_spec import prepare
from tsc.experiments.episode import run_episode
from tsc.experiments.training.folder import CHECKPOINT_FILE
from tsc.experiments.training.loop import train_into
from tsc.experiments.training.request import TrainRequest
from tsc.storage import folders
from tsc.storage.models import MODEL_FILE
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import read_study_area

EPISODE_FILE = "episode.json"
SCHEDULER_GONE = "The Dask scheduler is gone. The same command will run what is missing."
_KEY_LENGTH = 20

Files = dict[str, bytes]


class BatchError(TscError):
    """The whole batch cannot go on, as against one job."""


def changed_input(path: Path) -> BatchError:
    return BatchError(f"'{path}' changed while the batch ran. Run the command again.")


class StoredEpisode(msgspec.Struct, frozen=True):
    summary: Row
    notes: list[str]
    sizes: dict[str, int]  # of its tables, in bytes, so that one cut short by a power failure is noticed


@dataclass(frozen=True)
class Job:
    kind: ClassVar[str]  # the folder that holds all jobs of this kind

    scenario: Scenario
    contender: Contender
    conditions: Conditions
    seed: int

    @cached_property
    def place(self) -> str:
        """Its folder, from the batch's."""
        scenario = self.scenario.name, self.scenario.hashes, self.scenario.options  # these can hold ${VARIABLES}
        conditions = msgspec.to_builtins(self.conditions)
        key = digest(software(), scenario, self.contender.identity, conditions, self.seed, self._variant())
        return f"{self.kind}/{key[:_KEY_LENGTH]}"

    @property
    def files(self) -> dict[Path, str]:
        """SHA-256 of everything that it reads."""
        folder, hashes = self.scenario.config.parent, self.scenario.hashes
        return {Path(os.path.normpath(folder / name)): hashes[name] for name in hashes} | self.contender.inputs.files

    def _variant(self) -> object:
        return None

    def run(self, folder: Path) -> None:
        """Call this in a worker that forgets, since it changes its process for good."""
        inputs, name = self.contender.inputs, self.contender.reads_log
        sys.path[:0] = map(str, inputs.import_roots)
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
            log.unlink(missing_ok=True)

    def _fill(self, folder: Path) -> None:
        raise NotImplementedError

    def is_whole(self, folder: Path) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class EpisodeJob(Job):
    kind = "episodes"

    details: bool = True
    record: bool = False

    def _variant(self) -> object:
        return self.details, self.record

    def _fill(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        area = read_study_area(self.scenario, self.conditions)
        controller, _ = prepare(self.contender.spec, area.layout, self.conditions, self.scenario.name)
        outputs = folder / folders.SUMO_OUTPUTS if self.details else None
        episode_options = EpisodeOptions(details=self.details, record=self.record, sumo_outputs=outputs)
        episode = run_episode(area, controller, self.conditions, self.seed, episode_options)
        summary = episode.summary | {"controller": self.contender.name}
        folders.write_tables(folder, {"summary": [summary], **episode.tables})
        sizes = {path.name: path.stat().st_size for path in sorted(folder.glob("*.csv"))}
        folders.write_json(folder / EPISODE_FILE, StoredEpisode(summary, episode.notes, sizes))

    def is_whole(self, folder: Path) -> bool:
        try:
            return all((folder / name).stat().st_size == size for name, size in read_episode(folder).sizes.items())
        except (FileNotFoundError, msgspec.DecodeError):
            return False


def read_episode(folder: Path) -> StoredEpisode:
    return msgspec.json.decode((folder / EPISODE_FILE).read_bytes(), type=StoredEpisode)


@dataclass(frozen=True)
class TrainingJob(Job):
    """`seed` is the training seed."""

    kind = "training"

    def _fill(self, folder: Path) -> None:
        spec = self.contender.spec
        request = TrainRequest(
            conditions=self.conditions,
            scenarios=(str(self.scenario.config),),
            controller=spec.name,
            set=spec.options,
            episodes=self.contender.training_episodes,
            init=spec.model,
            seed=self.seed,
            jobs=1,
            resume=True,
        )
        train_into(folder, request, None if isinstance(spec.controller, str) else spec.controller)
        (folder / CHECKPOINT_FILE).unlink()  # its replay is most of the folder, and a finished job never goes on

    def is_whole(self, folder: Path) -> bool:
        return (folder / MODEL_FILE).is_file()
