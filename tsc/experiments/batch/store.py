"""A batch's folder: one command at a time, and no finished table lost."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from tsc.core.errors import TscError
from tsc.core.files import remove
from tsc.experiments import folders
from tsc.experiments.batch.inputs import digest
from tsc.experiments.batch.jobs import EpisodeJob, TrainingJob
from tsc.experiments.requests.compare import BatchRequest

NETWORKS = "networks"
EARLIER = "earlier"
_LOCK_FILE = ".lock"
_STORED = (EpisodeJob.kind, TrainingJob.kind, NETWORKS)
_LONGEST_NAME = 60


def asked(request: BatchRequest) -> str:
    """A digest of what is asked, without where and how it is run."""
    return digest(msgspec.structs.replace(request, out=None, overwrite=False, jobs=None, scheduler=None))


def batch_folder(request: BatchRequest, *words: str) -> Path:
    """`--out`, or a default that the same command finds again."""
    if request.out:
        return Path(request.out).expanduser()
    name = folders.name_from(*words)[:_LONGEST_NAME]
    return folders.DEFAULT_PARENT / f"{name}-{asked(request)[:6]}"


@contextmanager
def claimed(
    folder: Path, command: str, request: BatchRequest, run: dict[str, Any], results: Sequence[str]
) -> Iterator[list[str]]:
    """Hold the folder for one run, and yield notes on what became of its content.

    `run` goes into run.json. If its `plan` is not the folder's, the `results` there are set aside. Stored jobs stay.
    """
    if folder.is_file():
        raise TscError(f"'{folder}' is a file, not a folder. Choose another --out.")
    if (folder / folders.RUN_FILE).exists():
        if (theirs := folders.read_run(folder).get("command")) != command:
            raise TscError(f"'{folder}' holds a result of `tsc {theirs}`. Choose another --out.")
    elif any(folder.glob("[!.]*")):
        raise TscError(f"'{folder}' holds files that tsc did not write. Choose an empty or new --out.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _LOCK_FILE).acquire(blocking=False)
    except Timeout:
        raise TscError(f"Another `tsc {command}` is writing to '{folder}'. Wait, or choose another --out.") from None
    except OSError as error:
        raise TscError(f"Cannot write to '{folder}': {error.strerror}") from None
    with lock:
        notes = []
        found = [folder / name for name in results if (folder / name).exists()]
        if request.overwrite:
            for path in (*found, *(folder / name for name in _STORED)):
                remove(path)
        elif found and folders.read_run(folder).get("plan") != run["plan"]:
            notes.append(f"The folder held the result of other inputs or options, now in {_set_aside(folder, found)}.")
        if not any(path.exists() for path in found):
            folders.write_run(folder, command, request, **run)
        yield notes


def _set_aside(folder: Path, results: list[Path]) -> Path:
    earlier = next(path for number in count(1) if not (path := folder / EARLIER / str(number)).exists())
    earlier.mkdir(parents=True)
    shutil.copy(folder / folders.RUN_FILE, earlier)
    for path in results:
        path.rename(earlier / path.name)
    return earlier
