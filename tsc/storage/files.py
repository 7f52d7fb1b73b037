"""Single files: write one whole or not at all, and move one."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tsc.core.errors import DiskFullError, TscError
from tsc.core.system import is_in_use

DRAFT_SUFFIX = ".partial"
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_MOVE_TRIES, _MOVE_PAUSE_S = 30, 0.1  # virus scanners hold a new file for a moment


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}{DRAFT_SUFFIX}")


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield a draft path to write. It replaces `path` only if the block ends well."""
    draft = draft_of(path)
    try:
        with naming_full_disk(path):
            yield draft
            if path.exists():
                flush(draft)
            move(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def move(source: Path, target: Path) -> Path:
    """Rename a file or folder. A file at `target` is replaced."""
    for _ in range(_MOVE_TRIES):
        try:
            return source.replace(target)
        except OSError as error:
            if not is_in_use(error):
                raise
        time.sleep(_MOVE_PAUSE_S)
    held = target if target.exists() else source
    raise TscError(f"'{held}' is open in another program, or is read-only. Close it and try again.")


def flush(path: Path) -> None:
    """Put a file on the disk before it replaces another, or a power failure could take both."""
    with path.open("rb+") as file:
        os.fsync(file)


@contextmanager
def naming_full_disk(path: Path) -> Iterator[None]:
    """Turn a full disk into an error that names `path`, or the folder that holds its draft."""
    try:
        yield
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        shown = next((draft.parent for draft in reversed(path.parents) if draft.suffix == DRAFT_SUFFIX), path)
        raise DiskFullError(f"Cannot write to '{shown}': {error.strerror}") from None
