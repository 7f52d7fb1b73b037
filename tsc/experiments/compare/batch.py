"""What `compare` and `tune` share: check the inputs, run the jobs that a folder lacks, and store each as it ends."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, islice, product, starmap
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tsc.core.arrays import Row
from tsc.core.errors import DiskFullError, TscError
from tsc.core.files import file_digest, scratch_folder
from tsc.execution.fingerprints import digest, software
from tsc.execution.jobs import SCHEDULER_GONE, BatchError, Finished
from tsc.execution.runners import QUIET_S, Runner, open_runner
from tsc.experiments.compare import store
from tsc.experiments.compare.checks import checked, load_study_areas
from tsc.experiments.compare.jobs import BatchJob, EpisodeJob, TrainingJob, read_episode
from tsc.experiments.compare.request import BatchRequest
from tsc.experiments.controller_spec import ControllerSpec
from tsc.experiments.episode import decision_interval_s
from tsc.experiments.scenario_list import in_brief
from tsc.experiments.simulate import input_files
from tsc.experiments.training.folder import can_resume
from tsc.experiments.training.validation import ValidationSet
from tsc.experiments.workers import SumoWorker
from tsc.storage.batch_columns import FAILED, OK
from tsc.storage.files import NO_ROOM
from tsc.storage.listing import EPISODE
from tsc.storage.models import MODEL_FILE, read_arrays
from tsc.storage.moves import discard
from tsc.storage.output import OutputFolder
from tsc.sumo.study_area import StudyArea


class BatchProgress(NamedTuple):
    stage: str
    done: int
    total: int  # of the jobs that were missing
    failed: int
    obstacle: str = ""


OnProgress = Callable[[BatchProgress], None]
# Given a folder, the baseline and the metric, it writes comparison.csv and returns the rows. It is in tsc.api.
Analyse = Callable[[Path, str, str], list[Row]]


class ScenarioSplit(NamedTuple):
    """A batch's scenarios. Without `training`, a learner is trained on each one that is tested."""

    tested: Sequence[StudyArea]
    training: Sequence[StudyArea]
    validation: Sequence[StudyArea]

    @property
    def apart(self) -> list[StudyArea]:
        return [*self.training, *self.validation]


class Batch:
    def __init__(self, request: BatchRequest, runner: Runner, split: ScenarioSplit, folder: Path) -> None:
        self._request, self._runner, self.split, self.areas, self.folder = request, runner, split, split.tested, folder
        self._jobs = folder  # where they go; a draft, while a result is being overwritten
        self._stored = store.stored_jobs(folder, request)
        self._errors: dict[str, str] = {}  # never stored, so the next run tries these jobs again
        self.trainings: list[Row] = []  # as run.json lists them
        self.ran = 0  # episodes; the rest were in the folder already

    def checked(self, spec: ControllerSpec, train: bool) -> ControllerSpec:
        return checked(spec, self.areas, self._request.training_conditions, train, self._stored, self.split.apart)

    @contextmanager
    def claimed(
        self, command: str, specs: Sequence[ControllerSpec], run: dict[str, Any], tables: Sequence[str]
    ) -> Iterator[store.Claim]:
        """Hold the folder while jobs run. `run` is for run.json, and gains what every batch records."""
        request, scenarios = self._request, [area.scenario for area in (*self.areas, *self.split.apart)]
        run["inputs"] = {
            "scenarios": {scenario.name: scenario.hashes for scenario in scenarios},
            "controllers": {spec.label: {path.name: sha for path, sha in spec.inputs.files.items()} for spec in specs},
        }
        run |= {
            "timing": request.conditions.timing_in_force(),
            "intervals": {spec.label: decision_interval_s(spec.kind, request.conditions) for spec in specs},
            "descriptions": {spec.label: spec.description for spec in specs},
            "code": software()["tsc"],
            "asked": store.asked(request),
        }
        run["plan"] = digest(run["asked"], run["inputs"], [spec.inputs.identity for spec in specs], software())
        files = input_files(request, *scenarios) + [path for spec in specs for path in spec.inputs.files]
        with store.claimed(OutputFolder(self.folder, command, files), request, run, tables) as claim:
            self._jobs = claim.folder
            yield claim

    def run(
        self,
        specs: Sequence[ControllerSpec],
        training_seeds: Sequence[int],
        seeds: Sequence[int],
        on_progress: OnProgress,
        details: bool = True,
        record: bool = False,
        events: bool = False,
        baseline: ControllerSpec | None = None,
    ) -> Iterator[Row]:
        """The rows of summary.csv, each with its `notes`. Every job runs when the first row is asked for.

        The `baseline` also runs each training's validation traffic, for the learning curves.
        """
        request = self._request
        trainings: dict[tuple[str, str, int | None], TrainingJob] = {}
        for spec, seed in product([spec for spec in specs if spec.episodes], training_seeds):
            shared = self._training_job(self.areas[0], spec, seed) if self.split.training else None
            for area in self.areas:
                trainings[area.scenario.name, spec.label, seed] = shared or self._training_job(area, spec, seed)
        self._run_missing("Training", trainings.values(), on_progress)
        done = {(job.place, job.spec.label): job for job in trainings.values() if job.place not in self._errors}
        trained = {job.place: self._trained(job) for job in done.values()}
        self._list_trainings(list(done.values()), baseline, on_progress)

        planned: list[tuple[Row, BatchJob]] = []
        for area, scale, spec in product(self.areas, request.demand_scales, specs):
            conditions = spec.conditions_in(request.conditions_at(scale))
            for training_seed, seed in product(training_seeds if spec.episodes else [spec.run], seeds):
                key = area.scenario.name, spec.label, training_seed
                row = {"scenario": key[0], "controller": spec.label, "seed": seed, "demand_scale": scale}
                job: BatchJob | None = trainings.get(key)  # if it failed, it has the cause
                if job is None or job.place in trained:
                    ready = trained[job.place] if job else spec
                    job = EpisodeJob(area.scenario, ready, conditions, seed, details, record, events)
                planned.append((row | {"training_seed": training_seed}, job))
        # Seed by seed, so that cheap and dear episodes mix and the estimate of the time left holds.
        jobs = sorted((job for _, job in planned), key=lambda job: job.seed)
        self.ran += self._run_missing("Episodes", jobs, on_progress)
        yield from starmap(self._summary_row, planned)

    def _training_job(self, area: StudyArea, spec: ControllerSpec, seed: int) -> TrainingJob:
        request = self._request
        first, *others = (one.scenario for one in self.split.training or [area])
        held_out = tuple(one.scenario for one in self.split.validation)
        conditions = spec.conditions_in(request.training_conditions)
        return TrainingJob(first, spec, conditions, seed, tuple(others), held_out, request.validation_options)

    def _list_trainings(
        self, jobs: Sequence[TrainingJob], baseline: ControllerSpec | None, on_progress: OnProgress
    ) -> None:
        scores = self._baseline_scores(jobs, baseline, on_progress) if baseline else [None] * len(jobs)
        for job, score in zip(jobs, scores, strict=True):
            scenario = in_brief(one.name for one in job.trained_on)
            entry = {"scenario": scenario, "controller": job.spec.label, "training_seed": job.seed, "folder": job.place}
            self.trainings.append(entry | {"validation_baseline": score})

    def _baseline_scores(
        self, jobs: Sequence[TrainingJob], baseline: ControllerSpec, on_progress: OnProgress
    ) -> list[Row | None]:
        """None where it failed, as a plan or a model may on a scenario that it is not tested on."""
        conditions = baseline.conditions_in(self._request.training_conditions)
        sets = [ValidationSet(job.request, job.validated_on, [conditions]) for job in jobs]
        episodes = [
            [EpisodeJob(one, baseline, conditions, seed, own.metric.needs_details, False) for one, _, seed in own.cases]
            for own in sets
        ]
        self._run_missing("Baseline", chain(*episodes), on_progress)

        def score(validation: ValidationSet, own: list[EpisodeJob]) -> Row | None:
            if any(job.place in self._errors for job in own):
                return None
            summaries = [read_episode(self._jobs / job.place).summary for job in own]
            return {"controller": baseline.label, "value": validation.score(summaries)}

        return list(map(score, sets, episodes, strict=True))

    def _trained(self, job: TrainingJob) -> ControllerSpec:
        model, inputs = (self._jobs / job.place / MODEL_FILE).resolve(), job.spec.inputs
        # The file also holds paths, which differ from machine to machine. The checksum of its weights does not.
        identity = digest(job.place, read_arrays(model)[1]["sha256"])
        inputs = replace(inputs, files=inputs.files | {model: file_digest(model)}, identity=identity)
        return msgspec.structs.replace(job.spec, model=str(model), episodes=None, init=None, inputs=inputs)

    def _run_missing(self, stage: str, jobs: Iterable[BatchJob], on_progress: OnProgress) -> int:
        by_place = {job.place: job for job in jobs if job.place not in self._errors}
        missing = [job for place, job in by_place.items() if not job.is_whole(self._jobs / place)]
        waiting, running = iter(missing), dict[Future[Finished], BatchJob]()
        done = failed = 0
        while done < len(missing):
            for job in islice(waiting, self._runner.window - len(running)):
                if not can_resume(draft := self._draft(job)):
                    discard(draft)
                running[self._runner.submit(job, draft)] = job
            on_progress(BatchProgress(stage, done, len(missing), failed))
            while not (ended := wait(running, QUIET_S, FIRST_COMPLETED).done):
                on_progress(BatchProgress(stage, done, len(missing), failed, self._runner.obstacle()))
            for future in ended:
                done += 1
                failed += not self._store(running.pop(future), future)
        return done

    def _draft(self, job: BatchJob) -> Path:
        """The same in every run, so that a killed training goes on from its checkpoint."""
        folder = self._jobs / job.place
        return folder.with_name(f".{folder.name}.partial")

    def _store(self, job: BatchJob, future: Future[Finished]) -> bool:
        draft = self._draft(job)
        try:
            files = future.result().files
        except CancelledError:
            raise BatchError(SCHEDULER_GONE) from None
        except Exception as error:  # whatever went wrong with one job, the others go on
            if isinstance(error, DiskFullError) or getattr(error, "errno", None) in NO_ROOM:
                raise  # but they would all fail too
            discard(draft)
            if isinstance(error, BatchError):
                raise
            self._errors[job.place] = "Training failed: " * isinstance(job, TrainingJob) + _cause(error, job)
            return False
        if files:  # they come from another machine, and a killed run here may have left some of its own
            discard(draft)
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        OutputFolder(self._jobs / job.place, "train" if isinstance(job, TrainingJob) else EPISODE).publish(draft)
        return True

    def _summary_row(self, row: Row, job: BatchJob) -> Row:
        if job.place in self._errors:
            return row | {"status": FAILED, "error": self._errors[job.place], "notes": []}
        episode = read_episode(self._jobs / job.place)
        return episode.summary | row | {"status": OK, "episode": job.place, "notes": episode.notes}


@contextmanager
def open_batch(request: BatchRequest, episodes: int, name: Callable[[list[str]], list[str]]) -> Iterator[Batch]:
    """`name` gives the words of the default folder from the scenarios' names."""
    running = open_runner(SumoWorker, request.jobs, request.scheduler, episodes)
    with running as (runner, pool), scratch_folder() as scratch:
        split = ScenarioSplit(
            *load_study_areas(request.scenario_lists, request.training_conditions, Path(scratch), pool)
        )
        folder = store.batch_folder(request, *name([area.scenario.name for area in split.tested]))
        yield Batch(request, runner, split, folder)


def _cause(error: Exception, job: BatchJob) -> str:
    """One line, the same wherever the job ran."""
    text = str(error)
    if not isinstance(error, TscError):
        text = f"{type(error).__name__}: {text}".strip().splitlines()[-1]
    for folder in sorted({str(path.parent) for path in job.files} - {os.sep}, key=len, reverse=True):
        text = text.replace(folder + os.sep, "")
    return " ".join(text.split())
