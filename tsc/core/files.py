"""Single files: write one whole or not at all, and fingerprint one. Folders are the job of `tsc.storage`."""

import errno
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tsc.core.errors import DiskFullError

DRAFT_SUFFIX = ".partial"
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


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
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def flush(path: Path) -> None:
    """Put a file on the disk before it replaces another, or a power failure could take both."""
    with path.open("rb+") as file:
        os.fsync(file)


@contextmanager
def naming_full_disk(path: Path) -> Iterator[None]:
    """A failed write does not say what it was for. This names `path`, or the folder that it is a draft in."""
    try:
        yield
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        shown = next((draft.parent for draft in reversed(path.parents) if draft.suffix == DRAFT_SUFFIX), path)
        raise DiskFullError(f"Cannot write to '{shown}': {error.strerror}") from None


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
