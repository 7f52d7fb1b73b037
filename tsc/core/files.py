"""Files and folders that appear whole or not at all."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tsc.core.errors import TscError

_DRAFT = ".partial"


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}{_DRAFT}")


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yield a draft path to write. It replaces `path` only if the block ends well."""
    draft = _draft_of(path)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_free(folder: Path, overwrite: bool, marker: str = "run.json") -> None:
    """Refuse a folder with anything in it, unless asked to overwrite and `marker` shows it to be ours."""
    if folder.exists() and not folder.is_dir():
        raise TscError(f"'{folder}' is a file, not a folder. Choose another --out.")
    if not folder.exists() or all(entry.match(f".*{_DRAFT}") for entry in folder.iterdir()):
        return
    if not (folder / marker).is_file():
        raise TscError(f"'{folder}' holds files that tsc did not write. Choose an empty or new --out.")
    if not overwrite:
        raise TscError(f"'{folder}' already holds a result. Choose another --out, or pass --overwrite.")


@contextmanager
def whole_folder(folder: Path, overwrite: bool = False, marker: str = "run.json") -> Iterator[Path]:
    """Yield a draft folder to fill. Its files move to `folder` only if the block ends well.

    Overwriting replaces the entries of the same name, and leaves a user's other files alone.
    """
    check_free(folder, overwrite, marker)
    # A folder that exists may be a mount point, or lie in one that cannot be written to.
    draft = _draft_of(folder.resolve() / "result" if folder.exists() else folder.resolve())
    with parents_unless_failed(draft):
        try:
            try:
                draft.mkdir(parents=True)
            except OSError as error:
                raise TscError(f"Cannot write to '{folder}': {error.strerror}") from None
            yield draft
            check_free(folder, overwrite, marker)
            if not folder.exists():
                draft.rename(folder.resolve())
                return
            for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == marker):
                shutil.rmtree(folder / entry.name, ignore_errors=True)
                shutil.move(entry, folder / entry.name)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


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


def remove(path: Path) -> None:
    """A file or a whole folder, if it is there."""
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
