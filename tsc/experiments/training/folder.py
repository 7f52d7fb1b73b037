"""A training folder: the curve, the best model, and the checkpoint that `--resume` continues from."""

import importlib.util
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from itertools import chain, takewhile
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tsc.core.arrays import Arrays, Row
from tsc.core.errors import ModelError, OptionError, TscError, missing_extra
from tsc.core.plugins import is_reference, without_folders
from tsc.experiments.request import gather
from tsc.experiments.training.request import TrainRequest
from tsc.storage import folders
from tsc.storage.files import DRAFT_SUFFIX
from tsc.storage.listing import names_in
from tsc.storage.metrics import MEAN_DELAY
from tsc.storage.models import MODEL_FILE, read_arrays, write_arrays
from tsc.storage.moves import discard, recover
from tsc.storage.output import OutputFolder
from tsc.storage.result_folder import named_or_new
from tsc.storage.tables import CURVE_COLUMNS, write_csv
from tsc.sumo.scenario import reference_parts

CURVE_FILE = "curve.csv"
CHECKPOINT_FILE = "checkpoint.safetensors"
_FILES = (folders.RUN_FILE, MODEL_FILE, CURVE_FILE, CHECKPOINT_FILE)
_TENSORBOARD = "tensorboard"
# Options that may differ when a run is resumed.
_FREE_ON_RESUME = (
    "episodes",
    "jobs",
    "scheduler",
    "resume",
    "device",
    "tensorboard",
    "baseline",
    "out",
    "overwrite",
    "config_file",
)
_WORK_PER_CHECKPOINT = 20  # a checkpoint is written once this many times its own cost has been spent training


class RunState(msgspec.Struct):
    """A checkpoint's part that is not arrays."""

    episodes: int = 0
    wall_s: float = 0.0
    curve: list[Row] = []
    best_rank: float | None = None
    best_episode: int = 0
    baseline: float | None = None  # its score on the validation traffic
    awaits_validation: bool = False
    random_state: str = ""
    unsaved: list[str] = []  # what a learner with no `state` remembers besides its weights


class Checkpoint(NamedTuple):
    progress: RunState
    arrays: Arrays


def resolve(given: Mapping[str, Any], config: str | Path | None = None) -> tuple[Path | None, TrainRequest]:
    """The request, and its folder if it has one yet. A resumed run gets the options that it started with."""
    request = gather(TrainRequest, given, config)
    folder = Path(request.out).expanduser() if request.out else None
    if not request.resume:
        return folder, request
    if folder is None:
        earlier = list(takewhile(Path.is_dir, folders.numbered_folders(*_folder_words(request))))
        if not earlier:
            raise OptionError("There is no run to resume. Name its folder with --out.")
        folder = earlier[-1]
    stopped = _last_run(OutputFolder(folder, "train"))
    if not stopped and not (request.scenarios or config or given.get("controller")):
        raise OptionError(f"There is no run to resume in '{folder}'")
    if not stopped or config:
        return folder, request
    stored = _training_run(stopped)["options"]
    given = {name: value for name, value in given.items() if value is not None}
    named = {"controller": given.get("controller"), **dict(given.get("set", {}))}
    for name, value in {"controller": stored["controller"], **stored["set"]}.items():
        if is_reference(value) and not named.get(name):  # a folder must not be able to make us run code
            raise OptionError(f"This run uses your own code ({name} = {value}). Repeat its command with --resume.")
    # Nor may it choose the scheduler, which can run code here.
    stored |= {"overwrite": False, "scheduler": None, "set": stored["set"] | dict(given.get("set", {}))}
    return folder, gather(TrainRequest, stored | {name: value for name, value in given.items() if name != "set"})


def training_folder(named: Path | None, request: TrainRequest) -> AbstractContextManager[Path]:
    return named_or_new(named, *_folder_words(request))


def _folder_words(request: TrainRequest) -> tuple[str, ...]:
    first = request.scenarios[0] if request.scenarios else ""
    first = reference_parts(first)[0]
    place = Path(first).stem if first.endswith(".sumocfg") else first
    return tuple(filter(None, (place, request.controller.rpartition(":")[2], "model")))


def _training_run(folder: Path) -> dict[str, Any]:
    run = folders.read_run(folder)
    if run.get("command") != "train":
        raise OptionError(f"'{folder}' holds the result of `tsc {run.get('command')}`, not a training run")
    return run


def _last_run(output: OutputFolder) -> Path | None:
    """The run to resume. An unfinished `--overwrite` takes precedence over the run that it was to replace."""
    recover(output.path)
    return next((place for place in (output.unfinished, output.path) if (place / folders.RUN_FILE).is_file()), None)


def _read_checkpoint(path: Path) -> Checkpoint:
    arrays, progress = read_arrays(path)
    try:
        return Checkpoint(msgspec.convert(progress, RunState), arrays)
    except msgspec.ValidationError as error:
        raise ModelError(f"'{path}' is damaged ({error})") from None


def can_resume(folder: Path) -> bool:
    try:
        return not _read_checkpoint(folder / CHECKPOINT_FILE).progress.unsaved
    except OSError, ModelError:
        return False


class TrainingFolder:
    """A new or resumed run writes in place. An overwriting run writes to a side folder until it has finished."""

    def __init__(self, path: Path, request: TrainRequest) -> None:
        self.path = path  # where the run writes
        self._output = OutputFolder(path, "train")
        self._request = request
        self._run: dict[str, Any] = {}
        self._checkpoint_due = 0.0
        self._logged_rows = 0
        self._holds_run()
        if request.tensorboard and not importlib.util.find_spec("tensorboard"):
            raise missing_extra("--tensorboard", "tensorboard")

    def _holds_run(self) -> bool:
        holds_run = self._output.check(overwrite=True, names=_FILES)
        if holds_run and not (self._request.resume or self._request.overwrite):
            raise TscError(
                f"'{self.path}' already holds a training run. Pass --resume or --overwrite, or another --out."
            )
        return holds_run

    @contextmanager
    def opened(self, run: dict[str, Any], inputs: Collection[Path]) -> Iterator[Checkpoint | None]:
        """Claim the folder for one run. Yields the checkpoint to resume, if there is one."""
        output = self._output = replace(self._output, inputs=inputs)
        self._run, checkpoint = run, None
        with output.held():
            if self._holds_run() and self._request.resume and (stopped := _last_run(output)):
                self.path = stopped
                checkpoint = self._checkpoint(run)
            if not checkpoint and any((output.path / name).exists() for name in (MODEL_FILE, CHECKPOINT_FILE)):
                if not (self._request.overwrite or self.path == output.unfinished):
                    raise TscError(
                        f"'{self.path}' has no {CHECKPOINT_FILE}, so its run cannot go on. "
                        f"To train its model further, pass --init {self.path} and another --out."
                    )
                self.path = output.start_unfinished()
            for name in _FILES:
                for killed in self.path.glob(f".{name}.*{DRAFT_SUFFIX}"):
                    discard(killed)
            try:
                self._in_place.add_to_list(_FILES)
                if not checkpoint:
                    self._write_run(finished=False)
                yield checkpoint
            except Exception:
                if not (self.path / CHECKPOINT_FILE).exists():  # it failed before any work
                    discard(self.path) if self.path == output.unfinished else output.withdraw()
                raise
            self._write_run(finished=True)
            output.publish(self.path) if self.path == output.unfinished else output.add_to_list((), final=True)

    @property
    def _in_place(self) -> OutputFolder:
        return OutputFolder(self.path, "train")

    def describe(self, **more: Any) -> None:
        """Add to what run.json will say."""
        self._run |= more

    def _write_run(self, finished: bool) -> None:
        folders.write_run(self.path, "train", self._request.flat(), **self._run, finished=finished)

    def _checkpoint(self, run: dict[str, Any]) -> Checkpoint | None:
        stored = _training_run(self.path)
        stored["options"].setdefault("metric", MEAN_DELAY.column)  # format 1 knew no other
        now = msgspec.json.decode(msgspec.json.encode({"options": self._request.flat(), **run}))
        for section, free in (("options", (*_FREE_ON_RESUME, "set")), ("controller_options", ())):
            for name, value in now[section].items():
                before = stored[section].get(name, value)
                if name not in free and without_folders(before) != without_folders(value):  # `inputs` has the contents
                    raise OptionError(
                        f"'{self.path}' was started with {name} = {before}, so it cannot go on with {value}"
                    )
        if stored["inputs"] != now["inputs"]:
            raise OptionError(f"The input files have changed since '{self.path}' was started, so it cannot go on")
        return _read_checkpoint(path) if (path := self.path / CHECKPOINT_FILE).is_file() else None

    @property
    def checkpoint_is_due(self) -> bool:
        return time.perf_counter() >= self._checkpoint_due

    def save(self, checkpoint: Checkpoint) -> None:
        started = time.perf_counter()
        self._write_run(finished=False)
        write_arrays(self.path / CHECKPOINT_FILE, checkpoint.arrays, checkpoint.progress)
        curve = checkpoint.progress.curve
        write_csv(self.path / CURVE_FILE, dict.fromkeys(chain(CURVE_COLUMNS, *curve)), curve)
        if self._request.tensorboard:
            self._log(curve[: len(curve) - checkpoint.progress.awaits_validation])
        self._checkpoint_due = time.perf_counter() + _WORK_PER_CHECKPOINT * (time.perf_counter() - started)

    def _log(self, curve: list[Row]) -> None:
        from torch.utils.tensorboard import SummaryWriter

        first = curve[self._logged_rows]["episode"] if len(curve) > self._logged_rows else None
        others = set(names_in(self.path, f"{_TENSORBOARD}/events.*"))
        with SummaryWriter(self.path / _TENSORBOARD, purge_step=first) as writer:
            self._in_place.add_to_list(set(names_in(self.path, f"{_TENSORBOARD}/events.*")) - others)
            for row in curve[self._logged_rows :]:
                for name, value in row.items():
                    if name not in ("episode", "scenario", "seed", "by_teacher") and value is not None:
                        writer.add_scalar(name, value, row["episode"])
        self._logged_rows = len(curve)
