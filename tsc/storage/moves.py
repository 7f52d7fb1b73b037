"""Move many files inside a folder, all or none, even if the process is killed half way."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from tsc.core.errors import TscError
from tsc.storage.files import move, whole_file
from tsc.storage.listing import is_inside

BIN = ".tsc-replaced"  # what is moved here is deleted once all has moved
_JOURNAL = f"{BIN}/moves.json"

Moves = list[tuple[str, str]]  # from and to


@contextmanager
def locked(path: Path, busy: str = "") -> Iterator[None]:
    """Hold a lock file. If another process has it, wait, or raise the error `busy`."""
    import filelock  # it is slow to import, and reading seldom needs a lock

    try:
        lock = filelock.FileLock(path).acquire(blocking=not busy)
    except filelock.Timeout:
        raise TscError(busy) from None
    with lock:
        try:
            yield
        finally:
            with suppress(OSError):  # on Windows it is open, and filelock deletes it on release
                path.unlink()


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    """Wait until no other process changes the folder's files, and undo the moves of one that was killed."""
    with locked(folder / ".tsc-changing"):
        _undo(folder)
        yield


def recover(folder: Path) -> None:
    """Call this before reading a folder."""
    if (folder / _JOURNAL).is_file():
        with changing(folder):
            pass


def move_all(folder: Path, moves: Moves) -> None:
    """Call this while `changing` the folder. No move may land on a file."""
    try:
        (folder / BIN).mkdir()
        with whole_file(folder / _JOURNAL) as journal:
            journal.write_bytes(msgspec.json.encode(moves))
        for source, target in moves:
            _move(folder / source, folder / target)
        (folder / _JOURNAL).unlink()
    finally:
        _undo(folder)
    _remove_emptied(folder, (source for source, target in moves))


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    move(source, target)


def _undo(folder: Path) -> None:
    if (journal := folder / _JOURNAL).is_file():
        try:
            moves = msgspec.json.decode(journal.read_bytes(), type=Moves)
        except msgspec.DecodeError as error:
            raise TscError(f"'{journal}' is damaged ({error})") from None
        moves = [pair for pair in moves if all(is_inside(folder, name) for name in pair)]
        for source, target in reversed(moves):
            if (folder / target).is_file() and not (folder / source).exists():
                _move(folder / target, folder / source)
        journal.unlink()
        _remove_emptied(folder, (target for source, target in moves))
    discard(folder / BIN)


def _remove_emptied(folder: Path, names: Iterable[str]) -> None:
    for parent in sorted({parent for name in names for parent in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()


def discard(draft: Path) -> None:
    """Delete one of our hidden drafts: a file, or a folder with all that it holds."""
    draft.unlink() if draft.is_file() else shutil.rmtree(draft, ignore_errors=True)
