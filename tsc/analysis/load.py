"""A result folder as pandas DataFrames."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
import pandas as pd

from tsc.analysis.frames import DTYPES, inside, read_frame
from tsc.analysis.statistics import COMPARISON_COLUMNS
from tsc.core.errors import TscError
from tsc.storage.batch_columns import OK, SUMMARY_COLUMNS
from tsc.storage.folders import RUN_FILE, read_run
from tsc.storage.tables import COLUMNS, CURVE_COLUMNS

_ON_REQUEST = {"replay": "--record", "events": "--events", "detectors": "--events", "phases": "--events"}
_PER_EPISODE = ("trips", "classes", "timeseries", "approaches", "movements", "crossings", "signals", *_ON_REQUEST)
_EPISODE_KEYS = {"scenario": str, "controller": str, "seed": int, "demand_scale": float, "training_seed": int}
_TRAINING_KEYS = ("scenario", "controller", "training_seed")


class ValidationBaseline(msgspec.Struct):
    """What another controller scored on the traffic that validated a training run."""

    controller: str
    value: float


class _TrainingEntry(msgspec.Struct):
    scenario: str
    controller: str
    training_seed: int
    folder: str
    validation_baseline: ValidationBaseline | None = None


class _Run(msgspec.Struct):
    """The parts of `run.json` that loading and reporting rely on."""

    command: str
    options: dict[str, Any]
    notes: list[str] = []
    networks: dict[str, str] = {}
    trainings: list[_TrainingEntry] = []
    validation_baseline: ValidationBaseline | None = None
    descriptions: dict[str, dict[str, str]] = {}


class _LazyTable:
    """The table that has this attribute's name."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, result: Result | None, owner: type) -> pd.DataFrame:
        return result._table(self._name) if result else self  # type: ignore[return-value]


class Result:
    """What `simulate`, `train` or `compare` produced. Each table is read when it is first used."""

    summary = _LazyTable()  # one row per episode
    trips = _LazyTable()  # per vehicle or pedestrian that was due
    classes = _LazyTable()  # per class of traveller
    timeseries = _LazyTable()  # per signal and minute
    approaches = _LazyTable()  # per approach to a signal
    movements = _LazyTable()  # per turn from an approach, with totals for approach and junction
    crossings = _LazyTable()  # per pedestrian crossing at a signal
    signals = _LazyTable()  # per change of lights
    replay = _LazyTable()  # per vehicle or pedestrian and moment, for runs made with `record`
    events = _LazyTable()  # per event of a controller's log, for runs made with `events`
    detectors = _LazyTable()  # per detector of that log
    phases = _LazyTable()  # per phase of that log
    comparison = _LazyTable()  # per scenario, demand scale and controller
    curve = _LazyTable()  # per training episode

    def __init__(self, folder: Path) -> None:
        self._open(read_run(folder), folder)

    def _open(self, run: dict[str, Any], folder: Path) -> None:
        self.run = run
        try:
            self._run = msgspec.convert(self.run, _Run)
        except msgspec.ValidationError as error:
            raise TscError(f"'{folder / RUN_FILE}' is damaged ({error})") from None
        self.command = self._run.command
        self.notes = self._run.notes  # what the command said that a reader of these numbers should know
        self.trainings, self.validation_baseline = self._run.trainings, self._run.validation_baseline
        self.folder: Path | None = folder.resolve()
        self._frames: dict[str, pd.DataFrame] = {}

    @property
    def tables(self) -> list[str]:
        """The names of the tables that this result has."""
        return [name for name in ("summary", "comparison", *_PER_EPISODE, "curve") if self.has(name)]

    def locate(self, *parts: str) -> Path:
        """A file that this result names, such as a table in the folder of one of its episodes."""
        assert self.folder
        return inside(self.folder, *parts)

    def detach(self) -> Result:
        """Read every table now and forget the folder, which may then be deleted."""
        for name in self.tables:
            self._table(name)
        self.folder = None
        return self

    def __repr__(self) -> str:
        place = f"in '{self.folder}'" if self.folder else "in memory"
        about = ""
        if self.command == "simulate" and self.has("summary") and len(self.summary):
            row = self.summary.iloc[0]
            about = f" of {row.controller} on {row.scenario}, seed {row.seed}, mean delay {row.mean_delay_s:.2f} s,"
        elif self.command == "compare" and self.has("summary"):
            about = f" of {', '.join(self.summary.controller.unique())} over {len(self.summary)} episodes,"
        return f"<Result: {self.command}{about} {place}; tables: {', '.join(self.tables)}>"

    def has(self, name: str) -> bool:
        """Whether this result has the table of that name."""
        if name in self._frames or self.folder is None:
            return name in self._frames
        return any(path.is_file() for path, _ in self._sources(name))

    def _table(self, name: str) -> pd.DataFrame:
        if not self.has(name):
            if not self.tables:
                raise TscError(f"'{self.folder}' holds no table yet. Run the same command again to finish it.")
            hint = f" Run it again with {_ON_REQUEST[name]}." if name in _ON_REQUEST and self.command != "train" else ""
            raise TscError(f"This {self.command} result has no {name} table, only: {', '.join(self.tables)}.{hint}")
        if self.folder and name not in self._frames:
            self._frames[name] = self._read(name)
        return self._frames[name]

    def _sources(self, name: str) -> Iterator[tuple[Path, dict[str, Any]]]:
        """The files that make up a table, each with the columns that say whose it is."""
        file = f"{name}.csv"
        if self.command == "compare" and name in _PER_EPISODE:
            for row in self.summary[self.summary.status == OK].to_dict("records") if self.has("summary") else ():
                yield self.locate(str(row["episode"]), file), {key: row[key] for key in _EPISODE_KEYS}
        elif self.command == "compare" and name == "curve":
            for training in self._run.trainings:
                if (path := self.locate(training.folder, file)).is_file():  # one that failed may have none
                    yield path, {key: getattr(training, key) for key in _TRAINING_KEYS}
        else:
            yield self.locate(file), {}

    def _read(self, name: str) -> pd.DataFrame:
        types = {**COLUMNS, "curve": CURVE_COLUMNS, "comparison": COMPARISON_COLUMNS}[name]
        if self.command == "compare" and name == "summary":
            types = SUMMARY_COLUMNS
        parts = []
        for path, keys in self._sources(name):
            part = read_frame(path, types)
            for at, (key, value) in enumerate(keys.items()):
                part = part.drop(columns=key, errors="ignore")
                part.insert(at, key, pd.Series(value, index=part.index, dtype=DTYPES[_EPISODE_KEYS[key]]))
            parts.append(part)
        return pd.concat(parts, ignore_index=True)


def load(folder: str | os.PathLike[str]) -> Result:
    """Open the folder that `tsc simulate`, `tsc train` or `tsc compare` wrote."""
    return Result(Path(folder).expanduser())
