"""Where jobs run: in processes on this machine, or on a Dask cluster."""

import importlib.util
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Protocol

from tsc.core.errors import missing_extra
from tsc.core.system import available_cores
from tsc.execution.jobs import SCHEDULER_GONE, BatchError, Finished, PortableJob, run_in_place
from tsc.execution.workers import Pool, Worker

QUIET_S = 5.0  # after which a wait asks for the obstacle


class Runner(Protocol):
    window: int  # how many jobs to keep submitted

    def submit(self, job: PortableJob, folder: Path) -> Future[Finished]: ...

    def obstacle(self) -> str:
        """Why no job can end, if something besides their length is the cause."""


class LocalRunner:
    def __init__(self, pool: Pool, size: int) -> None:
        self._pool = pool
        self.window = 2 * size

    def submit(self, job: PortableJob, folder: Path) -> Future[Finished]:
        return self._pool.submit(run_in_place, job, folder.absolute())

    def obstacle(self) -> str:
        return ""


def awaited(runner: Runner, future: Future[Finished], on_obstacle: Callable[[str], None] | None = None) -> Finished:
    """Wait for a job, but not for ever if the scheduler is gone."""
    while not wait([future], QUIET_S).done:
        if (obstacle := runner.obstacle()) and on_obstacle:
            on_obstacle(obstacle)
    try:
        return future.result()
    except CancelledError:
        raise BatchError(SCHEDULER_GONE) from None


@contextmanager
def open_runner(
    kind: type[Worker], jobs: int | None, scheduler: str | None, most_at_once: int
) -> Iterator[tuple[Runner, Pool]]:
    """The runner for `--jobs` or `--scheduler`, and a pool on this machine for the checks that come first."""
    if scheduler and not importlib.util.find_spec("distributed"):
        raise missing_extra("--scheduler", "dask")
    size = 1 if scheduler else min(jobs or available_cores(), most_at_once)
    with Pool(size, kind) as pool:
        if scheduler:
            from tsc.execution.cluster import ClusterRunner

            with closing(ClusterRunner(scheduler, kind)) as cluster:
                yield cluster, pool
        else:
            yield LocalRunner(pool, size), pool
