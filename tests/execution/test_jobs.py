"""A job that has nothing to do with traffic."""

from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from tsc.core.errors import TscError
from tsc.core.files import file_digest
from tsc.execution.fingerprints import software
from tsc.execution.jobs import BatchError, run_on_copies
from tsc.execution.runners import open_runner
from tsc.execution.workers import Worker


@dataclass
class Shout:
    files: dict[Path, str]

    def run(self, folder):
        (path,) = self.files
        if not (text := path.read_text()):
            raise TscError(f"'{path}' is empty")
        folder.mkdir()
        (folder / "loud.txt").write_text(text.upper())
        return len(text)

    def on_copies(self, copy_of):
        return replace(self, files={copy_of(path): digest for path, digest in self.files.items()})


def test_a_job_gives_its_value_and_files_here_and_from_copies(tmp_path):
    (path := tmp_path / "words.txt").write_text("abc")
    job = Shout({path: file_digest(path)})
    with open_runner(Worker, 1, None, 1) as (runner, _):
        assert runner.submit(job, tmp_path / "out").result() == (3, {})
    assert (tmp_path / "out/loud.txt").read_text() == "ABC"

    path.unlink()
    assert run_on_copies(job, [b"abc"], software()) == (3, {"loud.txt": b"ABC"})
    with pytest.raises(TscError) as raised:
        run_on_copies(job, [b""], software())
    assert str(raised.value) == f"'{path}' is empty"
    with pytest.raises(BatchError, match=r"A Dask worker has numpy .*, and this machine 0\.1"):
        run_on_copies(job, [b"abc"], software() | {"numpy": "0.1"})
