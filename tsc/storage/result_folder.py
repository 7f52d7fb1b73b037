"""The folder of one run: `--out`, or a new one under results/."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tsc.storage import folders
from tsc.storage.output import OutputFolder, parents_unless_failed


@contextmanager
def named_or_new(out: str | Path | None, *words: str) -> Iterator[Path]:
    """`words` name the default folder. A run that fails before it writes leaves no empty folder behind."""
    with parents_unless_failed(folders.DEFAULT_PARENT / "result"):
        is_new = not (out and Path(out).expanduser().exists())
        folder = Path(out).expanduser() if out else folders.new_folder(*words)
        try:
            yield folder
        except BaseException:
            if is_new:
                with suppress(OSError):
                    folder.rmdir()
            raise


@contextmanager
def result_folder(
    out: str | None, overwrite: bool, *words: str, command: str = "simulate", inputs: Iterable[Path] = ()
) -> Iterator[tuple[Path, Path]]:
    """Yield where the result will be, and the draft to fill."""
    with named_or_new(out, *words) as folder, OutputFolder(folder, command, list(inputs)).replacing(overwrite) as draft:
        yield folder, draft
