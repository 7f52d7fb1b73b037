"""A command replaces only files that it wrote, only once the new result is whole, and never one of its inputs."""

import logging
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tsc.core.errors import TscError
from tsc.core.files import file_digest
from tsc.storage import listing
from tsc.storage.files import DRAFT_SUFFIX, draft_of, flush, move, naming_full_disk
from tsc.storage.listing import ANY_CONTENT, LIST_FILE, MAYBE_OURS, REPORT, Digests
from tsc.storage.moves import BIN, changing, discard, locked, move_all, recover

JOB_FOLDERS = ("episodes/", "training/")  # of a batch; each job in them has a folder and a list of its own
UNFINISHED = ".tsc-unfinished"
_EARLIER = "earlier"
_JOB = re.compile(rf"({'|'.join(JOB_FOLDERS)})[0-9a-f]{{20}}/")
_BOOKKEEPING = re.compile(rf"\.tsc-|(.*/)?\.[^/]*{re.escape(DRAFT_SUFFIX)}")


@dataclass(frozen=True)
class OutputFolder:
    """Where a command writes. A new result takes the place of that command's last one, and of the report on it."""

    path: Path
    command: str
    inputs: Collection[Path] = ()
    keeps: tuple[str, ...] = ()  # prefixes of the names that a new result leaves in place

    @property
    def unfinished(self) -> Path:
        """The draft of a long run. It is kept after an interruption, so that the run can resume."""
        return self.path / UNFINISHED

    def check(self, overwrite: bool, names: Iterable[str] = ()) -> bool:
        """Refuse a folder that the command may not write to, or not these `names`. Says whether it holds a result."""
        if self.path.exists() and not self.path.is_dir():
            raise TscError(f"'{self.path}' is a file, not a folder. Choose another --out.")
        recover(self.path)
        listed = listing.read_list(self.path)
        held = [command for command in listed if command != REPORT and listing.present(self.path, listed[command])]
        if self.command != REPORT:  # a report may be added to any folder
            if held and self.command not in held:
                raise TscError(f"'{self.path}' holds a result of `tsc {held[0]}`. Choose another --out.")
            if held and not overwrite:
                raise TscError(f"'{self.path}' already holds a result. Choose another --out, or pass --overwrite.")
            if self.command not in listed and any(self.path.glob("[!.]*")):
                raise TscError(f"'{self.path}' holds files that tsc did not write. Choose an empty or new --out.")
        self._outgoing(listed, set(names))
        return self.command in held

    @contextmanager
    def replacing(self, overwrite: bool = True) -> Iterator[Path]:
        """Yield a draft folder to fill. It is published only if the block ends well."""
        self.check(overwrite)
        with self.drafting() as draft:
            yield draft
            self.check(overwrite)
            self.publish(draft)

    @contextmanager
    def drafting(self) -> Iterator[Path]:
        # A folder that exists may be a mount point, or lie in one that cannot be written to.
        draft = draft_of(self.path / self.command if self.path.exists() else self.path.resolve())
        with parents_unless_failed(draft), naming_full_disk(self.path):
            try:
                discard(draft)  # left by a killed process that had the same id
                self._make(draft)
                yield draft
            finally:
                discard(draft)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Lock the folder against other long runs."""
        busy = f"Another `tsc {self.command}` is writing to '{self.path}'. Wait, or choose another --out."
        with parents_unless_failed(self.path / LIST_FILE), naming_full_disk(self.path):
            self._make(self.path)
            with locked(self.path / ".tsc-running", busy):
                for killed in self.path.glob(f".{self.command}.*{DRAFT_SUFFIX}"):
                    discard(killed)
                yield

    def start_unfinished(self) -> Path:
        """An empty draft for a long run, in place of the last one."""
        for path in self.inputs:
            if path.resolve().is_relative_to(self.unfinished.resolve()):
                raise _is_input(path)
        discard(self.unfinished)
        self._make(self.unfinished)
        return self.unfinished

    def add_to_list(self, names: Iterable[str], final: bool = False) -> None:
        """Name the files that a run writes in place, before it does. When it ends, their content is `final`."""
        with changing(self.path):
            listed = listing.read_list(self.path)
            digests = listed.get(self.command, {})
            for name in names:
                if (path := self.path / name).is_file() and _was_edited(path, digests.get(name, ANY_CONTENT)):
                    raise TscError(f"'{path}' has been changed since tsc wrote it, and would be replaced. Move it.")
                digests[name] = ANY_CONTENT
            for name, digest in listing.present(self.path, digests).items() if final else ():
                digests[name] = file_digest(self.path / name) if digest == ANY_CONTENT else digest
            listing.write_list(self.path / LIST_FILE, listed | {self.command: digests})

    def withdraw(self) -> None:
        """Delete what a failed run wrote in place. Unlike `publish`, it needs no room on the disk."""
        for name, digest in listing.present(self.path, listing.read_list(self.path).get(self.command, {})).items():
            if digest == ANY_CONTENT:
                (self.path / name).unlink()
        if not any(self.path.glob("[!.]*")):
            (self.path / LIST_FILE).unlink(missing_ok=True)

    def publish(self, draft: Path, set_aside: bool = False) -> Path | None:
        """Move a whole draft in. Old files go to the folder returned: those that were edited, or all if `set_aside`."""
        names = [name for name in listing.names_in(draft) if not _BOOKKEEPING.match(name)]
        digests = {name: file_digest(draft / name) for name in names if not _JOB.match(name)}
        if not self.path.exists():
            listing.write_list(draft / LIST_FILE, {self.command: digests})
            move(draft, self.path.resolve())
            return None
        if not draft.resolve().is_relative_to(self.path.resolve()):
            draft = move(draft, draft_of(self.path / self.command))
        with changing(self.path):
            listed = listing.read_list(self.path)
            old = self._outgoing(listed, set(names))
            for name in names if old else ():
                flush(draft / name)
            aside = {name for name in old if set_aside or _was_edited(self.path / name, old[name])}
            for command in {self.command, REPORT} & listed.keys():
                left = listing.present(self.path, listed[command])
                listed[command] = {name: digest for name, digest in left.items() if name not in old}
            listed[self.command] = listed.get(self.command, {}) | digests
            if listed := {command: files for command, files in listed.items() if files}:
                listing.write_list(draft / LIST_FILE, listed)
                names.append(LIST_FILE)

            earlier = next(place for n in count(1) if not (self.path / (place := f"{_EARLIER}/{n}")).exists())
            going = [*old, LIST_FILE] if (self.path / LIST_FILE).exists() else list(old)
            moves = [(name, f"{earlier if name in aside else f'{BIN}/old'}/{name}") for name in going]
            inner = draft.resolve().relative_to(self.path.resolve()).as_posix()
            move_all(self.path, moves + [(f"{inner}/{name}", name) for name in names])
        discard(draft)
        if aside and not set_aside:
            note = "Note: Files that may have been edited were not deleted, but moved to %s."
            logging.getLogger(__name__).warning(note, self.path / earlier)
        return self.path / earlier if aside else None

    def _outgoing(self, listed: dict[str, Digests], incoming: set[str]) -> Digests:
        """The files that a new result replaces. It is an error if an input or a user's file would be among them."""
        ours = listing.present(self.path, listed.get(self.command, {}) | listed.get(REPORT, {})) | self._job_files()
        old = {
            name: digest
            for name, digest in ours.items()
            if name in incoming or not (digest == MAYBE_OURS or name.startswith(self.keeps))
        }
        inputs = {_identity(path) for path in self.inputs if path.is_file()}
        for name in old:
            if _identity(self.path / name) in inputs:
                raise _is_input(self.path / name)
        for name in sorted(incoming - old.keys()):
            above = [self.path / parent for parent in Path(name).parents[:-1]]
            for path in (self.path / name, *(parent for parent in above if parent.is_symlink() or parent.is_file())):
                if path.exists() or path.is_symlink():
                    raise TscError(f"'{path}' was not written by tsc. Move it, or choose another --out.")
        return old

    def _job_files(self) -> Digests:
        files: Digests = {}
        for kind in set(JOB_FOLDERS) - set(self.keeps) if self.command in ("compare", "tune") else ():
            for job in (self.path / kind).glob("*"):
                if _JOB.match(place := f"{kind}{job.name}/"):
                    for digests in (*listing.read_list(job).values(), {LIST_FILE: ANY_CONTENT}):
                        files |= {place + name: digest for name, digest in digests.items()}
        return listing.present(self.path, files)

    def _make(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise TscError(f"Cannot write to '{self.path}': {error.strerror}") from None


def _was_edited(path: Path, digest: str) -> bool:
    return digest != ANY_CONTENT and digest != file_digest(path)


def _identity(path: Path) -> tuple[int, int]:
    """The same by whatever path or spelling a file is reached."""
    status = path.stat()
    return status.st_dev, status.st_ino


def _is_input(path: Path) -> TscError:
    return TscError(f"'{path}' is an input of this run, and its result would replace it. Choose another --out.")


@contextmanager
def parents_unless_failed(path: Path) -> Iterator[None]:
    """If the block fails, remove the folders above `path` that it made and left empty."""
    missing = [parent for parent in path.parents if not parent.exists()]
    try:
        yield
    except BaseException:
        for parent in missing:
            with suppress(OSError):
                parent.rmdir()
        raise
