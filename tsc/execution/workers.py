"""Run functions in other processes.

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
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import IO, Any

import cloudpickle

from tsc.core import system
from tsc.core.errors import CrashError, TscError
from tsc.execution import reads
from tsc.execution.pickling import dumps

OnProgress = Callable[[float], None]

# One thread, and one order in which a set of strings is iterated.
_REPEATABLE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "PYTHONHASHSEED"), "1")
_from_parent: IO[bytes] | None = None
_to_parent: IO[bytes] | None = None


class Worker(contextlib.AbstractContextManager["Worker"]):
    """One process. It starts at once, and keeps its state from call to call unless it `forgets`.

    A worker that forgets forks for each call, or starts afresh after it where there is no fork.
    """

    CRASH = "A worker process died ({cause})."

    @staticmethod
    def prepare(forks: bool) -> None:
        """Runs in the new process while the caller is still getting ready. A subclass imports what is slow here."""

    def __init__(self, forgets: bool = False) -> None:
        self._forks = forgets and system.CAN_FORK
        self._restarts = forgets and not self._forks
        self._lock = threading.Lock()  # so that a kill during a restart is not lost
        self._killed = False
        self._launch()

    def _launch(self) -> None:
        self._scratch = tempfile.mkdtemp(prefix="tsc-")
        kind = type(self)
        code = f"from {kind.__module__} import {kind.__name__} as kind; from {__name__} import serve; "
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", code + f"serve(kind, {os.getpid()}, {self._forks})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _REPEATABLE | {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": self._scratch},
            start_new_session=True,  # Ctrl-C then reaches only the caller, except on Windows
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def call[T](self, function: Callable[..., T], *arguments: Any, on_progress: OnProgress | None = None) -> T:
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
        self.send_call(function, *arguments)
        return self.receive()

    def answer(self, value: Any) -> tuple[bool, Any]:
        """Let the call go on, with `value` as the result of `ask_caller`. Gives the same as `begin`."""
        self.send(value)
        return self.receive()

    def send_call(self, function: Callable[..., Any], *arguments: Any) -> None:
        """The first half of `begin`."""
        self.send(dumps((function, arguments)))

    def send(self, value: Any) -> None:
        """The first half of `answer`."""
        assert self._process.stdin
        self._over_pipe(_send, self._process.stdin, value)

    def _over_pipe(self, transfer: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return transfer(*arguments)
        except EOFError, OSError, pickle.UnpicklingError:  # on Windows a broken pipe is a plain OSError
            status = self._process.wait()
            self.close()
            cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            raise CrashError(self.CRASH.format(cause=cause)) from None
        except BaseException:  # Ctrl-C: it must stop writing before the caller deletes its files
            self.close()
            raise

    def receive(self) -> tuple[bool, Any]:
        """The second half of `begin` and of `answer`, which waits."""
        kind, value = self._over_pipe(pickle.load, self._process.stdout)
        if self._restarts and kind != "asks":
            with self._lock:
                if not self._killed:
                    self._end_process()
                    self._clean_up()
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
            system.kill_tree(self._process.pid)

    def close(self) -> None:
        self.kill()
        self._clean_up()

    def __exit__(self, *error: object) -> None:
        self.close()

    def _clean_up(self) -> None:
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError):
                assert pipe
                pipe.close()
        shutil.rmtree(self._scratch, ignore_errors=True)


class Pool(contextlib.AbstractContextManager["Pool"]):
    """Workers that take calls in order of submission. One that dies fails its own call and is replaced."""

    def __init__(self, size: int, kind: type[Worker] = Worker) -> None:
        self._threads = ThreadPoolExecutor(size)
        self._workers = [kind(forgets=True) for _ in range(size)]
        self._idle: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False
        for slot in range(size):
            self._idle.put(slot)

    def submit[T](self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._threads.submit(self._call, function, arguments)

    def _call[T](self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        slot = self._idle.get()
        try:
            with self._lock:
                if not self._closed and not self._workers[slot].alive:
                    self._workers[slot].close()
                    self._workers[slot] = type(self._workers[slot])(forgets=True)
            return self._workers[slot].call(function, *arguments)
        finally:
            self._idle.put(slot)

    def __exit__(self, *error: object) -> None:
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


def serve(kind: type[Worker], parent: int, forks: bool) -> None:
    """A worker's main loop."""
    global _from_parent, _to_parent
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Windows, the caller's wait ends only when the worker does
    system.use_utf8_output()
    _from_parent, _to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # whatever a controller prints must not mix with the replies
    threading.Thread(target=_die_with, args=(parent,), daemon=True).start()
    with contextlib.suppress(TscError, ImportError):  # the first call that needs it reports why
        kind.prepare(forks)
    if log := os.environ.get(reads.LOG_VARIABLE):
        reads.watch(log)
    with contextlib.suppress(EOFError, OSError):
        while True:
            call = pickle.load(_from_parent)
            if forks:
                with contextlib.suppress(Exception):  # the fork reports it
                    pickle.loads(call)  # so that what it imports is imported once
                system.run_in_fork(_reply, call, _to_parent)
            else:
                _reply(call, _to_parent)
    _exit_as_orphan()


def _reply(call: bytes, pipe: IO[bytes]) -> None:
    reply = _answer(call)
    sys.stdout.flush()
    _send(pipe, reply, cloudpickle.dumps)


def _answer(call: bytes) -> tuple[str, Any]:
    try:
        function, arguments = pickle.loads(call)
        return "done", function(*arguments)
    except (TscError, OSError) as error:
        return "failed", error
    except Exception:  # a bug. Not every exception can be pickled, so it travels as text
        return "failed", RuntimeError(f"in a worker process:\n{traceback.format_exc()}")


def _die_with(parent: int) -> None:
    system.wait_for_exit_of(parent)
    _exit_as_orphan()


def _exit_as_orphan() -> None:
    """Leave nothing behind when the caller was killed and cannot clean up."""
    shutil.rmtree(os.environ["TMPDIR"], ignore_errors=True)
    system.kill_tree(os.getpid())
