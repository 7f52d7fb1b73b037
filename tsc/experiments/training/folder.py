"""A training folder: the curve, the best model, and the checkpoint that `--resume` goes on from."""

import importlib.util
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

import filelock
import msgspec

from tsc.core.arrays import Arrays
from tsc.core.errors import ModelError, OptionError, TscError, missing_extra
from tsc.core.files import check_free, remove
from tsc.core.plugins import is_reference
from tsc.core.tables import CURVE_COLUMNS, Row, write_csv
from tsc.experiments import folders
from tsc.experiments.models import MODEL_FILE, read_arrays, write_arrays
from tsc.experiments.requests.common import gather
from tsc.experiments.requests.train import TrainRequest

CURVE_FILE = "curve.csv"
CHECKPOINT_FILE = "checkpoint.safetensors"
_LOCK_FILE = ".lock"
_TENSORBOARD = "tensorboard"
# What may differ when a run goes on.
_FREE_ON_RESUME = ("episodes", "jobs", "resume", "device", "tensorboard", "out", "overwrite")
_WORK_PER_CHECKPOINT = 20  # a checkpoint is written once this many times its own cost has been spent training


class Progress(msgspec.Struct):
    """A checkpoint's part that is not arrays."""

    episodes: int = 0
    wall_s: float = 0.0
    curve: list[Row] = []
    best_rank: float | None = None
    best_episode: int = 0
    best_delay_s: float | None = None
    awaits_validation: bool = False
    random_state: str = ""


@dataclass(frozen=True)
class Checkpoint:
    progress: Progress
    arrays: Arrays


def resolve(given: Mapping[str, Any], config: str | Path | None = None) -> tuple[Path | None, TrainRequest]:
    """The request, and its folder if it has one yet. A resumed run gets the options that it started with."""
    request = gather(TrainRequest, given, config)
    folder = Path(request.out) if request.out else None
    if not request.resume:
        return folder, request
    if folder is None:
        earlier = list(takewhile(Path.is_dir, folders.numbered_folders(*_folder_words(request))))
        if not earlier:
            raise OptionError("There is no run to resume. Name its folder with --out.")
        folder = earlier[-1]
    if not (folder / folders.RUN_FILE).is_file() or config:
        return folder, request
    stored = _training_run(folder)["options"]
    given = {name: value for name, value in given.items() if value is not None}
    named = {"controller": given.get("controller"), **dict(given.get("set", {}))}
    for name, value in {"controller": stored["controller"], **stored["set"]}.items():
        if is_reference(value) and not named.get(name):  # a folder must not be able to make us run code
            raise OptionError(f"This run uses your own code ({name} = {value}). Repeat its command with --resume.")
    stored |= {"overwrite": False, "set": stored["set"] | dict(given.get("set", {}))}
    return folder, gather(TrainRequest, stored | {name: value for name, value in given.items() if name != "set"})


@contextmanager
def training_folder(named: Path | None, request: TrainRequest) -> Iterator[Path]:
    """The named folder or a new default one. A run that fails before any work leaves no empty folder behind."""
    is_new = named is None or not named.exists()
    folder = named or folders.new_folder(*_folder_words(request))
    try:
        yield folder
    finally:
        if is_new and folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()


def _folder_words(request: TrainRequest) -> tuple[str, ...]:
    first = request.scenarios[0] if request.scenarios else ""
    place = Path(first).stem if first.endswith(".sumocfg") else first
    return tuple(filter(None, (place, request.controller.rpartition(":")[2], "model")))


def _training_run(folder: Path) -> dict[str, Any]:
    run = folders.read_run(folder)
    if run.get("command") != "train":
        raise OptionError(f"'{folder}' holds the result of `tsc {run.get('command')}`, not a training run")
    return run


class TrainingFolder:
    def __init__(self, path: Path, request: TrainRequest) -> None:
        self.path = path
        self._request = request
        self._resumes = request.resume and (path / folders.RUN_FILE).is_file()
        self._checkpoint_due = 0.0
        self._logged_rows = 0
        if not self._resumes:
            if (path / CHECKPOINT_FILE).is_file() and not request.overwrite:
                raise TscError(
                    f"'{path}' already holds a training run. Pass --resume or --overwrite, or another --out."
                )
            check_free(path, request.overwrite)
        if request.tensorboard and not importlib.util.find_spec("tensorboard"):
            raise missing_extra("--tensorboard", "tensorboard")

    @contextmanager
    def opened(self, run: dict[str, Any]) -> Iterator[Checkpoint | None]:
        """Claim the folder and write `run.json`. Yields the checkpoint to go on from, if there is one."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            if not (self.path / folders.RUN_FILE).exists():  # first, so that a kill leaves a folder known as ours
                folders.write_run(self.path, "train", self._request, **run, finished=False)
            lock = filelock.FileLock(self.path / _LOCK_FILE).acquire(blocking=False)
        except filelock.Timeout:
            raise TscError(f"Another run is training in '{self.path}'") from None
        except OSError as error:
            raise TscError(f"Cannot write to '{self.path}': {error.strerror}") from None
        with lock:
            checkpoint = self._checkpoint(run) if self._resumes else None
            stale = (
                []
                if self._resumes
                else [MODEL_FILE, CURVE_FILE, CHECKPOINT_FILE, _TENSORBOARD, *folders.REPORT_ENTRIES]
            )
            for path in (*(self.path / name for name in stale), *self.path.glob(".*.partial")):
                remove(path)
            folders.write_run(self.path, "train", self._request, **run, finished=False)
            try:
                yield checkpoint
            except TscError:
                if not self._resumes and not (self.path / CHECKPOINT_FILE).exists():  # it failed before any work
                    for name in (folders.RUN_FILE, _LOCK_FILE, MODEL_FILE):
                        (self.path / name).unlink(missing_ok=True)
                raise
            folders.write_run(self.path, "train", self._request, **run, finished=True)

    def _checkpoint(self, run: dict[str, Any]) -> Checkpoint | None:
        stored = _training_run(self.path)
        now = msgspec.json.decode(msgspec.json.encode({"options": self._request, **run}))
        for section, free in (("options", (*_FREE_ON_RESUME, "set")), ("controller_options", ())):
            for name, value in now[section].items():
                if name not in free and (before := stored[section].get(name, value)) != value:
                    raise OptionError(
                        f"'{self.path}' was started with {name} = {before}, so it cannot go on with {value}"
                    )
        if stored["inputs"] != now["inputs"]:
            raise OptionError(f"The input files have changed since '{self.path}' was started, so it cannot go on")
        if not (self.path / CHECKPOINT_FILE).is_file():
            return None
        arrays, progress = read_arrays(self.path / CHECKPOINT_FILE)
        try:
            return Checkpoint(msgspec.convert(progress, Progress), arrays)
        except msgspec.ValidationError as error:
            raise ModelError(f"'{self.path / CHECKPOINT_FILE}' is damaged ({error})") from None

    @property
    def checkpoint_is_due(self) -> bool:
        return time.perf_counter() >= self._checkpoint_due

    def save(self, checkpoint: Checkpoint) -> None:
        started = time.perf_counter()
        write_arrays(self.path / CHECKPOINT_FILE, checkpoint.arrays, checkpoint.progress)
        curve = checkpoint.progress.curve
        write_csv(
            self.path / CURVE_FILE, dict.fromkeys([*CURVE_COLUMNS, *(name for row in curve for name in row)]), curve
        )
        if self._request.tensorboard:
            self._log(curve[: len(curve) - checkpoint.progress.awaits_validation])
        self._checkpoint_due = time.perf_counter() + _WORK_PER_CHECKPOINT * (time.perf_counter() - started)

    def _log(self, curve: list[Row]) -> None:
        from torch.utils.tensorboard import SummaryWriter

        first = curve[self._logged_rows]["episode"] if len(curve) > self._logged_rows else None
        with SummaryWriter(self.path / _TENSORBOARD, purge_step=first) as writer:
            for row in curve[self._logged_rows :]:
                for name, value in row.items():
                    if name not in ("episode", "scenario", "seed") and value is not None:
                        writer.add_scalar(name, value, row["episode"])
        self._logged_rows = len(curve)
