"""Run the jobs that a folder lacks, and store each as it ends."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from dataclasses import dataclass, replace
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from tsc.core.arrays import Row
from tsc.core.errors import DiskFullError, TscError
from tsc.core.files import file_digest
from tsc.execution.fingerprints import digest
from tsc.execution.runners import Runner
from tsc.experiments.compare.checks import Contender
from tsc.experiments.compare.jobs import SCHEDULER_GONE, BatchError, EpisodeJob, Files, Job, TrainingJob, read_episode
from tsc.experiments.compare.request import BatchRequest
from tsc.experiments.training.folder import can_resume
from tsc.storage.batch_columns import FAILED, OK
from tsc.storage.files import NO_ROOM
from tsc.storage.listing import EPISODE
from tsc.storage.models import MODEL_FILE, read_arrays
from tsc.storage.moves import discard
from tsc.storage.output import OutputFolder
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.study_area import StudyArea

_QUIET_S = 5.0


class Progress(NamedTuple):
    stage: str
    done: int
    total: int  # of the jobs that were missing
    failed: int
    obstacle: str = ""


OnProgress = Callable[[Progress], None]


class Cell(NamedTuple):
    """One episode of a batch."""

    scenario: Scenario
    contender: Contender
    conditions: Conditions
    seed: int
    training_seed: int | None = None


@dataclass(frozen=True)
class Outcome:
    row: Row  # of summary.csv
    notes: list[str]


def grid(
    request: BatchRequest,
    areas: Sequence[StudyArea],
    contenders: Sequence[Contender],
    training_seeds: Sequence[int],
    seeds: Sequence[int],
) -> list[Cell]:
    """Every episode, in the order of summary.csv."""
    settings = [request.conditions_at(scale) for scale in request.demand_scales]
    return [
        Cell(area.scenario, contender, conditions, seed, training_seed)
        for area, conditions, contender in product(areas, settings, contenders)
        for training_seed in (training_seeds if contender.training_episodes else [None])
        for seed in seeds
    ]


class Batch:
    def __init__(
        self, folder: Path, runner: Runner, training: Conditions, *, details: bool, record: bool = False
    ) -> None:
        self._folder, self._runner, self._training = folder, runner, training
        self._details, self._record = details, record
        self._errors: dict[str, str] = {}  # never stored, so the next run tries these jobs again
        self._trained: dict[str, Contender] = {}
        self.ran = 0  # episodes; the rest were in the folder already

    def run(self, cells: Sequence[Cell], on_progress: OnProgress) -> Iterator[Outcome]:
        """When the first outcome is asked for, train what needs it and run the episodes. Outcomes come in order."""
        trainings = list(filter(None, map(self.training_of, cells)))
        self._run_missing("Training", trainings, on_progress)
        # Seed by seed, so that cheap and dear episodes mix and the estimate of the time left holds.
        episodes = [job for cell in sorted(cells, key=lambda cell: cell.seed) if (job := self._episode_of(cell))]
        self.ran += self._run_missing("Episodes", episodes, on_progress)
        yield from map(self._outcome, cells)

    def training_of(self, cell: Cell) -> TrainingJob | None:
        if cell.training_seed is None:
            return None
        return TrainingJob(cell.scenario, cell.contender, self._training, cell.training_seed)

    def _episode_of(self, cell: Cell) -> EpisodeJob | None:
        """None if its training failed."""
        contender = cell.contender
        if training := self.training_of(cell):
            if (place := training.place) in self._errors:
                return None
            if place not in self._trained:
                self._trained[place] = _with_weights(contender, place, (self._folder / place / MODEL_FILE).resolve())
            contender = self._trained[place]
        return EpisodeJob(cell.scenario, contender, cell.conditions, cell.seed, self._details, self._record)

    def _run_missing(self, stage: str, jobs: Sequence[Job], on_progress: OnProgress) -> int:
        by_place = {job.place: job for job in jobs}
        missing = [
            job
            for place, job in by_place.items()
            if place not in self._errors and not job.is_whole(self._folder / place)
        ]
        waiting, running = iter(missing), dict[Future[Files], Job]()
        done = failed = 0
        while done < len(missing):
            for job in islice(waiting, self._runner.window - len(running)):
                if not can_resume(draft := self._draft(job)):
                    discard(draft)
                running[self._runner.submit(job, draft)] = job
            on_progress(Progress(stage, done, len(missing), failed))
            while not (ended := wait(running, _QUIET_S, FIRST_COMPLETED).done):
                on_progress(Progress(stage, done, len(missing), failed, self._runner.obstacle()))
            for future in ended:
                done += 1
                failed += not self._store(running.pop(future), future)
        return done

    def _draft(self, job: Job) -> Path:
        """The same in every run, so that a killed training goes on from its checkpoint."""
        folder = self._folder / job.place
        return folder.with_name(f".{folder.name}.partial")

    def _store(self, job: Job, future: Future[Files]) -> bool:
        draft, folder = self._draft(job), self._folder / job.place
        try:
            files = future.result()
        except CancelledError:
            raise BatchError(SCHEDULER_GONE) from None
        except Exception as error:  # whatever went wrong with one job, the others go on
            if isinstance(error, DiskFullError) or getattr(error, "errno", None) in NO_ROOM:
                raise  # but they would all fail too
            discard(draft)
            if isinstance(error, BatchError):
                raise
            self._errors[job.place] = _cause(error, job)
            return False
        if files:  # they come from another machine, and a killed run here may have left some of its own
            discard(draft)
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        OutputFolder(folder, "train" if isinstance(job, TrainingJob) else EPISODE).publish(draft)
        return True

    def _outcome(self, cell: Cell) -> Outcome:
        row = {
            "scenario": cell.scenario.name,
            "controller": cell.contender.label,
            "seed": cell.seed,
            "demand_scale": cell.conditions.demand_scale,
            "training_seed": cell.training_seed,
        }
        job = self._episode_of(cell) or self.training_of(cell)
        assert job
        if (place := job.place) in self._errors:
            stage = "Training failed: " if isinstance(job, TrainingJob) else ""
            return Outcome(row | {"status": FAILED, "error": stage + self._errors[place]}, [])
        episode = read_episode(self._folder / place)
        return Outcome(episode.summary | row | {"status": OK, "episode": place}, episode.notes)


def _with_weights(learner: Contender, training: str, model: Path) -> Contender:
    inputs = replace(learner.inputs, files=learner.inputs.files | {model: file_digest(model)})
    # The file also holds paths, which differ from machine to machine. The checksum of its weights does not.
    identity = digest(training, read_arrays(model)[1]["sha256"])
    return replace(learner, model=model, training_episodes=None, inputs=inputs, identity=identity)


def _cause(error: Exception, job: Job) -> str:
    """One line, the same wherever the job ran."""
    text = str(error)
    if not isinstance(error, TscError):
        text = f"{type(error).__name__}: {text}".strip().splitlines()[-1]
    for folder in sorted({str(path.parent) for path in job.files} - {"/"}, key=len, reverse=True):
        text = text.replace(f"{folder}/", "")
    return " ".join(text.split())
