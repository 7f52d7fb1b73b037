"""Run jobs on Dask distributed. Its workers need tsc installed, and no disk in common with anyone."""

import hashlib
import json
import logging
import pickle
import threading
import uuid
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import dask.config
import distributed
from distributed.comm.addressing import get_address_host_port

from tsc.execution.fingerprints import software
from tsc.execution.jobs import SCHEDULER_GONE, BatchError, Finished, PortableJob, changed_input, run_on_copies
from tsc.execution.pickling import dumps
from tsc.execution.workers import Worker

MOST_BYTES_OF_A_JOB = 2 * 2**30
_CONNECT_S = 10
_thread = threading.local()  # on a Dask worker: the thread's `process`, and the `batch` that it serves


class ClusterRunner:
    window = 2000  # enough to fill a large cluster, and to make an adaptive one grow

    def __init__(self, scheduler: str, kind: type[Worker]) -> None:
        for name in ("distributed", "distributed.client"):  # they log tracebacks for what we report in a line
            logging.getLogger(name).setLevel(logging.CRITICAL)
        address = _address(scheduler)
        try:
            client: Any = distributed.Client(address, timeout=_CONNECT_S, set_as_default=False)  # type: ignore[no-untyped-call]
        except OSError as error:
            raise BatchError(f"Cannot reach a Dask scheduler: {error}") from None
        self._client, self._kind = client, kind
        self._executor = client.get_executor(pure=False)
        self._batch = uuid.uuid4().hex
        self._sent: dict[tuple[Path, str], Any] = {}

    def submit(self, job: PortableJob, folder: Path) -> Future[Finished]:
        if self._client.status != "running":
            raise BatchError(SCHEDULER_GONE)
        files = job.files
        if not self._sent.keys() >= files.items() and sum(path.stat().st_size for path in files) > MOST_BYTES_OF_A_JOB:
            raise BatchError(f"The files of one job on a cluster are limited to {MOST_BYTES_OF_A_JOB / 2**30:g} GiB")
        contents = [self._send(job, path, digest) for path, digest in files.items()]
        result: Future[Finished] = self._executor.submit(
            run_job, self._batch, dumps((self._kind, job, software())), contents
        )
        return result

    def obstacle(self) -> str:
        try:
            return "" if self._client.nthreads() else "waiting for Dask workers"
        except OSError, RuntimeError, AttributeError:  # which one depends on how far the client has noticed
            raise BatchError(SCHEDULER_GONE) from None

    def _send(self, job: PortableJob, path: Path, digest: str) -> Any:
        """Each file becomes one task, whose result Dask moves to the workers that need it and frees with the client.

        Scattered data would be lost with its worker, and an uploaded file or a plugin would outlive a killed batch.
        """
        if (path, digest) not in self._sent:
            content = path.read_bytes()
            if hashlib.sha256(content).hexdigest() != digest:
                raise changed_input(path)
            content = job.portable(path, content)
            key = f"file-{self._batch}{hashlib.sha256(content).hexdigest()}"
            with dask.config.set({"distributed.admin.large-graph-warning-threshold": 2 * MOST_BYTES_OF_A_JOB}):
                self._sent[path, digest] = self._client.submit(bytes, content, key=key)
        return self._sent[path, digest]

    def close(self) -> None:
        self._client.close()


def _address(scheduler: str) -> str:
    """Checked here, since a client that meets a bad address hangs when it is closed."""
    try:
        address = json.loads(Path(scheduler).read_bytes())["address"] if Path(scheduler).is_file() else scheduler
        get_address_host_port(address)
    except ValueError, KeyError, TypeError:
        raise BatchError(f"'{scheduler}' is neither a scheduler file nor an address such as tcp://HOST:8786") from None
    return str(address)


def run_job(batch: str, pickled: bytes, contents: list[bytes]) -> Finished:
    """The Dask task. Each thread has a process for its jobs, so that a crash takes only its own job."""
    kind, job, senders_software = pickle.loads(pickled)
    process: Worker | None = getattr(_thread, "process", None)
    if process and _thread.batch != batch:  # tsc may have been reinstalled since the process imported it
        process.close()
    if not (process and process.alive):
        _thread.process, _thread.batch = kind(forgets=True), batch
    finished: Finished = _thread.process.call(run_on_copies, job, contents, senders_software)
    return finished
