"""Patterns and fingerprints of files, and temporary folders. Only `tsc.storage` replaces or deletes a user's file."""

import glob
import hashlib
import os
import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tsc.core.errors import OptionError


def paths_of(pattern: str, folder: Path | None = None) -> list[str]:
    """The path itself if it exists, or else all that its wildcards match, with run-2 before run-10."""
    path = os.path.expanduser(pattern)  # noqa: PTH111  (Path raises on `~text`)
    paths = glob.glob(glob.escape(path), root_dir=folder) or glob.glob(path, root_dir=folder)  # noqa: PTH207
    return sorted(paths, key=lambda one: re.sub(r"\d+", lambda digits: digits[0].zfill(20), one))


def matching(pattern: str) -> list[str]:
    """Wildcards spelt out, which no shell does inside a flag or on Windows. Any other name is left as it is."""
    if "*" not in pattern and "?" not in pattern and "[" not in pattern:
        return [pattern]
    if not (paths := paths_of(pattern)):
        raise OptionError(f"Nothing matches '{pattern}'")
    return paths


def joined_paths(text: str, exists: Callable[[str], object] = paths_of) -> list[str]:
    """`A+B` as A and B. A plus that belongs to the name of something that exists stays."""
    pieces = text.split("+")
    count = next((count for count in range(len(pieces), 0, -1) if exists("+".join(pieces[:count]))), len(pieces))
    return ["+".join(pieces[:count]), *(joined_paths("+".join(pieces[count:]), exists) if pieces[count:] else ())]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def scratch_folder() -> TemporaryDirectory[str]:
    """A file that is still open, which Windows cannot delete, must not fail the run or hide its error."""
    return TemporaryDirectory(prefix="tsc-", ignore_cleanup_errors=True)
