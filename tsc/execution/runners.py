"""Where jobs run: in processes on this machine, or on a cluster."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Protocol

from tsc.core.errors import missing_extra
from tsc.core.files import file_digest
from tsc.core.system import available_cores
from tsc.execution.workers import Pool
from tsc.experiments.compare.jobs import Files, Job, changed_input
from tsc.experiments.compare.request import BatchRequest
from tsc.experiments.workers import SumoWorker
from tsc.sumo.tools import package_folder


class Runner(Protocol):
    @property
    def window(self) -> int:
        """How many jobs to keep submitted."""

    def submit(self, job: Job, folder: Path) -> Future[Files]:
        """The result is the files that have yet to be put in `folder`."""

    def obstacle(self) -> str:
        """Why no job can end, if something besides their length is the cause."""


class LocalRunner:
    def __init__(self, pool: Pool, size: int) -> None:
        self._pool = pool
        self.window = 2 * size

    def submit(self, job: Job, folder: Path) -> Future[Files]:
        return self._pool.submit(_run_in_place, job, folder.absolute())

    def obstacle(self) -> str:
        return ""


def _run_in_place(job: Job, folder: Path) -> Files:
    try:
        job.run(folder)
    finally:  # the result of an edited file must not be stored under the key of the original
        for path, expected in job.files.items():
            if not path.is_file() or file_digest(path) != expected:
                raise changed_input(path)
    return {}


@contextmanager
def open_runner(request: BatchRequest, most_at_once: int) -> Iterator[tuple[Runner, Pool]]:
    """The runner that a request asks for, and a pool on this machine for the checks that come first."""
    size = 1 if request.scheduler else min(request.jobs or available_cores(), most_at_once)
    if request.scheduler and not package_folder("distributed"):
        raise missing_extra("--scheduler", "dask")
    with Pool(size, SumoWorker) as pool:
        if request.scheduler:
            from tsc.execution.cluster import ClusterRunner

            with closing(ClusterRunner(request.scheduler)) as cluster:
                yield cluster, pool
        else:
            yield LocalRunner(pool, size), pool
