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
from tsc.execution.transfer import Parcel, output_folders, portable, run_from_copies
from tsc.experiments.compare.jobs import SCHEDULER_GONE, BatchError, Files, Job, changed_input
from tsc.experiments.workers import SumoWorker

MOST_BYTES_OF_A_JOB = 2 * 2**30
_CONNECT_S = 10
_IDLE_S = 20.0


class ClusterRunner:
    window = 2000  # enough to fill a large cluster, and to make an adaptive one grow

    def __init__(self, scheduler: str) -> None:
        for name in ("distributed", "distributed.client"):  # they log tracebacks for what we report in a line
            logging.getLogger(name).setLevel(logging.CRITICAL)
        address = _address(scheduler)
        try:
            client: Any = distributed.Client(address, timeout=_CONNECT_S, set_as_default=False)  # type: ignore[no-untyped-call]
        except OSError as error:
            raise BatchError(f"Cannot reach a Dask scheduler: {error}") from None
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._batch = uuid.uuid4().hex
        self._sent: dict[tuple[Path, str], Any] = {}
        self._folders: dict[Path, frozenset[Path]] = {}

    def submit(self, job: Job, folder: Path) -> Future[Files]:
        if self._client.status != "running":
            raise BatchError(SCHEDULER_GONE)
        files = job.files
        if not self._sent.keys() >= files.items() and sum(map(_size, files)) > MOST_BYTES_OF_A_JOB:
            raise BatchError(f"The files of one job on a cluster are limited to {MOST_BYTES_OF_A_JOB / 2**30:g} GiB")
        if job.scenario.config not in self._folders:
            self._folders[job.scenario.config] = output_folders(job.scenario)
        parcel = Parcel(job, self._folders[job.scenario.config], software())
        contents = [self._send(path, digest, path in job.scenario.files) for path, digest in files.items()]
        result: Future[Files] = self._executor.submit(run_job, self._batch, pickle.dumps(parcel), contents)
        return result

    def obstacle(self) -> str:
        try:
            return "" if self._client.nthreads() else "waiting for Dask workers"
        except (OSError, RuntimeError, AttributeError):  # which one depends on how far the client has noticed
            raise BatchError(SCHEDULER_GONE) from None

    def _send(self, path: Path, digest: str, is_xml: bool) -> Any:
        """Once for each file. As a task it outlives the worker that holds it, which scattered data would not."""
        if (path, digest) not in self._sent:
            content = path.read_bytes()
            if hashlib.sha256(content).hexdigest() != digest:
                raise changed_input(path)
            content = portable(path, content) if is_xml else content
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
    except (ValueError, KeyError, TypeError):
        raise BatchError(f"'{scheduler}' is neither a scheduler file nor an address such as tcp://HOST:8786") from None
    return str(address)


def _size(path: Path) -> int:
    return path.stat().st_size


class _Station:
    """The process in which one thread of a Dask worker runs SUMO, so that a crash takes only its own job."""

    def __init__(self, batch: str) -> None:
        self.batch = batch
        self.worker = SumoWorker(forgets=True)
        self.has: set[Path] = set()
        self._closing: threading.Timer | None = None

    def close_when_idle(self) -> None:
        """Nobody tells a worker that a batch has ended, or was killed."""
        self._closing = threading.Timer(_IDLE_S, self.worker.close)
        self._closing.daemon = True
        self._closing.start()

    def stay_open(self) -> None:
        if self._closing:
            self._closing.cancel()
            self._closing.join()


_stations: dict[int, _Station] = {}


def run_job(batch: str, pickled: bytes, contents: list[bytes]) -> Files:
    """The Dask task. `contents` are those of the job's files, in their order."""
    parcel: Parcel = pickle.loads(pickled)
    if station := _stations.get(threading.get_ident()):
        station.stay_open()
        if station.batch != batch:  # the same paths may now hold other files
            station.worker.close()
    if not (station and station.worker.alive):
        station = _stations[threading.get_ident()] = _Station(batch)
    new_files = {path: data for path, data in zip(parcel.job.files, contents, strict=True) if path not in station.has}
    station.has.update(new_files)
    try:
        return station.worker.call(run_from_copies, parcel, new_files)
    finally:
        station.close_when_idle()
