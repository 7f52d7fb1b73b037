"""What a job must offer to a runner, and how it runs: on its own files, or on copies of them on another machine."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Self

from tsc.core.errors import TscError
from tsc.core.files import file_digest, scratch_folder
from tsc.execution.fingerprints import software

SCHEDULER_GONE = "The Dask scheduler is gone. The same command will run what is missing; `tsc train` needs --resume."
CopyOf = Callable[[str | Path], Path]


class BatchError(TscError):
    """The whole batch cannot go on, as against one job."""


class PortableJob(Protocol):
    @property
    def files(self) -> Mapping[Path, str]:
        """SHA-256 of every file that it reads, by absolute path."""

    def run(self, folder: Path) -> Any:
        """Do the work, in a process that no other job uses. Output files go to `folder`, which may not exist yet."""

    def portable(self, path: Path, content: bytes) -> bytes:
        """One of its files as another machine needs it: with no absolute path to the others."""

    def on_copies(self, copy_of: CopyOf) -> Self:
        """The same job, reading the copies of its files."""


class Finished(NamedTuple):
    value: Any  # what `run` returned
    files: dict[str, bytes]  # written on another machine; the caller puts them in the job's folder


def changed_input(path: Path) -> BatchError:
    return BatchError(f"'{path}' changed while the batch ran. Run the command again.")


def driveless(path: str | Path) -> Path:
    """An absolute path as a relative one, in which a Windows drive is a folder."""
    anchor, *parts = Path(os.path.normpath(path)).parts
    return Path(re.sub(r"\W", "", anchor), *parts)


def run_in_place(job: PortableJob, folder: Path) -> Finished:
    try:
        return Finished(job.run(folder), {})
    finally:  # the result of an edited file must not be stored under the key of the original
        for path, expected in job.files.items():
            if not path.is_file() or file_digest(path) != expected:
                raise changed_input(path)


def run_on_copies(job: PortableJob, contents: list[bytes], senders_software: dict[str, str]) -> Finished:
    """`contents` are those of `job.files`. The copies are laid out as the originals are, so relative paths hold."""
    for name, version in software().items():
        if senders_software.get(name) != version:
            raise BatchError(
                f"A Dask worker has {name} {version}, and this machine {senders_software.get(name)}. "
                "Install the same on both, and start the workers again."
            )
    with scratch_folder() as scratch:
        root, folder = Path(scratch).resolve() / "inputs", Path(scratch) / "result"

        def copy_of(path: str | Path) -> Path:
            return root / driveless(path)

        for path, content in zip(job.files, contents, strict=True):
            copy_of(path).parent.mkdir(parents=True, exist_ok=True)
            copy_of(path).write_bytes(content)
        try:
            value = job.on_copies(copy_of).run(folder)
        except TscError as error:
            text = str(error)
            for anchor in {path.anchor for path in job.files}:  # name the originals
                text = text.replace(f"{copy_of(anchor)}{os.sep}", anchor)
            raise TscError(text) from None
        written = filter(Path.is_file, folder.rglob("*"))
        return Finished(value, {path.relative_to(folder).as_posix(): path.read_bytes() for path in written})
