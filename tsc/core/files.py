"""Fingerprints of files, and temporary folders. To replace or delete a user's file is the job of `tsc.storage`."""

import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def scratch_folder() -> TemporaryDirectory[str]:
    """A file that is still open, which Windows cannot delete, must not fail the run or hide its error."""
    return TemporaryDirectory(prefix="tsc-", ignore_cleanup_errors=True)
