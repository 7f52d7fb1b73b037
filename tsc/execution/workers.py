"""Run functions in other processes. Only a process of its own survives every way in which SUMO can fail.

Workers are fresh interpreters: nothing of the caller's threads or open simulation is copied into them, and a
calling script needs no `__main__` guard.
"""

import contextlib
import os
import pickle
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from types import TracebackType
from typing import IO, Any, Self, TypeVar

import cloudpickle

from tsc.core.errors import CrashError, TscError
from tsc.execution import reads
from tsc.execution.pickling import dumps
from tsc.sumo.engine import import_libsumo

T = TypeVar("T")
OnProgress = Callable[[float], None]

# One thread, and one order in which a set of strings is iterated.
_REPEATABLE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "PYTHONHASHSEED"), "1")
_ORPHAN_CHECK_S = 0.2
_from_parent: IO[bytes] | None = None
_to_parent: IO[bytes] | None = None


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Closing:
    def close(self) -> None:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()


class Worker(_Closing):
    """One process. It starts at once, and keeps its state from call to call unless it `forgets`.

    In a process that has run SUMO before, a seed can give other trips. A worker that forgets forks for each call,
    or starts afresh after it where there is no fork.
    """

    def __init__(self, forgets: bool = False) -> None:
        self._forks = forgets and hasattr(os, "fork")
        self._restarts = forgets and not self._forks
        self._lock = threading.Lock()  # a kill must not fall between two processes
        self._killed = False
        self._launch()

    def _launch(self) -> None:
        self._scratch = tempfile.mkdtemp(prefix="tsc-")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as workers; workers.serve({os.getpid()}, {self._forks})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _REPEATABLE | {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": self._scratch},
            start_new_session=True,  # Ctrl-C then reaches only the caller, who ends the worker and its children
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def call(self, function: Callable[..., T], *arguments: Any, on_progress: OnProgress | None = None) -> T:
        """Run `function(*arguments)` there. Its `TscError` is raised here; its death is a `CrashError`."""
        ended, value = self.begin(function, *arguments)
        try:
            while not ended:
                if on_progress:
                    on_progress(value)
                ended, value = self.answer(None)
        except BaseException:
            self.close()
            raise
        result: T = value
        return result

    def begin(self, function: Callable[..., Any], *arguments: Any) -> tuple[bool, Any]:
        """Start a call. Gives whether it has ended, and its result or else what it passed to `ask_caller`."""
        return self.answer(dumps((function, arguments)))

    def answer(self, value: Any) -> tuple[bool, Any]:
        """Let the call go on, with `value` as the result of `ask_caller`. Gives the same as `begin`."""
        assert self._process.stdin
        assert self._process.stdout
        try:
            _send(self._process.stdin, value)
            kind, value = pickle.load(self._process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            status = self._process.wait()
            self.close()
            cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            raise CrashError(
                f"The process running SUMO died ({cause}). Check the scenario with plain `sumo -c`."
            ) from None
        except BaseException:  # Ctrl-C: it must stop writing before the caller clears its files away
            self.close()
            raise
        if self._restarts and kind != "asks":
            with self._lock:
                if not self._killed:
                    self._end_process()
                    self._clear_away()
                    self._launch()
        if kind == "failed":
            raise value
        return kind == "done", value

    def kill(self) -> None:
        """Safe from any thread; a call under way then fails."""
        with self._lock:
            self._killed = True
            self._end_process()

    def _end_process(self) -> None:
        if self.alive:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL) if hasattr(os, "killpg") else self._process.kill()

    def close(self) -> None:
        self.kill()
        self._clear_away()

    def _clear_away(self) -> None:
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError):
                assert pipe
                pipe.close()
        shutil.rmtree(self._scratch, ignore_errors=True)


class Pool(_Closing):
    """Workers that take calls in order of submission. One that dies fails its own call and is replaced."""

    def __init__(self, size: int) -> None:
        self._threads = ThreadPoolExecutor(size)
        self._workers = [Worker(forgets=True) for _ in range(size)]
        self._idle: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False
        for slot in range(size):
            self._idle.put(slot)

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._threads.submit(self._call, function, arguments)

    def _call(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        slot = self._idle.get()
        try:
            with self._lock:
                if not self._closed and not self._workers[slot].alive:
                    self._workers[slot].close()
                    self._workers[slot] = Worker(forgets=True)
            return self._workers[slot].call(function, *arguments)
        finally:
            self._idle.put(slot)

    def close(self) -> None:
        """Stop at once, whatever is under way."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._closed = True
            for worker in self._workers:
                worker.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.close()


def ask_caller(question: Any) -> Any:
    """In a worker, hand plain data to the caller and wait for the answer."""
    assert _from_parent
    assert _to_parent
    _send(_to_parent, ("asks", question))
    return pickle.load(_from_parent)


def report_progress(fraction: float) -> None:
    """In a worker, tell the caller how far the call has come."""
    if _to_parent:
        ask_caller(fraction)


def _send(pipe: IO[bytes], message: Any, pack: Callable[[Any], bytes] = pickle.dumps) -> None:
    pipe.write(pack(message))
    pipe.flush()


def serve(parent: int, forks: bool) -> None:
    """The life of a worker."""
    global _from_parent, _to_parent
    _from_parent, _to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # whatever a controller prints must not mix with the replies
    threading.Thread(target=_die_with, args=(parent,), daemon=True).start()
    with contextlib.suppress(TscError, ImportError):  # the first call that needs it reports why
        import_libsumo()  # ahead of the first call, while the caller is still getting ready
    if log := os.environ.get(reads.LOG_VARIABLE):
        reads.watch(log)
    if forks:
        import numpy.ma  # noqa: F401  (np.percentile would import it in every fork)
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            call = pickle.load(_from_parent)
            (_reply_in_fork if forks else _reply)(call, _to_parent)
    _vanish()


def _reply(call: bytes, pipe: IO[bytes]) -> None:
    reply = _answer(call)
    sys.stdout.flush()
    _send(pipe, reply, cloudpickle.dumps)


def _reply_in_fork(call: bytes, pipe: IO[bytes]) -> None:
    with contextlib.suppress(Exception):  # the fork reports it
        pickle.loads(call)  # so that what it imports is imported once
    if not (fork := os.fork()):
        status = 1
        try:
            _reply(call, pipe)
            status = 0
        finally:
            os._exit(status)
    if status := os.waitstatus_to_exitcode(os.waitpid(fork, 0)[1]):  # die as it did, for the caller to see
        os.kill(os.getpid(), -status) if status < 0 else os._exit(status)
        os._exit(1)


def _answer(call: bytes) -> tuple[str, Any]:
    try:
        function, arguments = pickle.loads(call)
        return "done", function(*arguments)
    except (TscError, OSError) as error:
        return "failed", error
    except Exception:  # a fault of ours; libsumo's exceptions cannot be pickled, so it travels as text
        return "failed", RuntimeError(f"in a worker process:\n{traceback.format_exc()}")


def _die_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(_ORPHAN_CHECK_S)
    _vanish()


def _vanish() -> None:
    """Leave nothing behind when the caller was killed and cannot clean up."""
    shutil.rmtree(os.environ["TMPDIR"], ignore_errors=True)
    os.killpg(0, signal.SIGKILL) if hasattr(os, "killpg") else os._exit(1)
