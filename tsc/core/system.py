"""All that differs between Linux, macOS and Windows."""

import contextlib
import io
import os
import re
import shlex
import signal
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

CAN_FORK = sys.platform == "linux"  # macOS has fork, but its system libraries are not safe in the child
_PARENT_CHECK_S, _KILL_PATIENCE_S = 0.2, 5
_IN_USE = (5, 32)  # ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


def use_utf8_output() -> None:
    """Windows writes redirected output in a code page that lacks most characters."""
    for stream in (sys.stdout, sys.stderr) if sys.platform == "win32" else ():
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def shell_command(words: Iterable[object]) -> str:
    """A command that can be pasted into this system's shell."""
    if sys.platform != "win32":
        return shlex.join(map(str, words))
    # Both cmd.exe and PowerShell know double quotes. The latter would split a bare word at a comma.
    return " ".join(word if re.fullmatch(r"[\w:./\\=+-]+", word) else f'"{word}"' for word in map(str, words))


def relative_path(path: str | Path, start: str | Path) -> str:
    """With forward slashes on every system. A path on another drive stays absolute."""
    with contextlib.suppress(ValueError):
        path = os.path.relpath(path, start)
    return Path(path).as_posix()


def in_code_page(text: str) -> str:
    """The text as a C library can take it in a path. On Windows, what the system's code page lacks becomes `_`."""
    return text.encode("mbcs", "replace").decode("mbcs").replace("?", "_") if sys.platform == "win32" else text


def is_in_use(error: OSError) -> bool:
    """Windows cannot move, replace or delete a file that a program has open."""
    return getattr(error, "winerror", None) in _IN_USE


def interrupt_on_termination() -> None:
    """Make `kill` and a closed terminal clean up as Ctrl-C does."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # not under nohup
        signal.signal(signal.SIGHUP, signal.default_int_handler)


def kill_tree(pid: int) -> None:
    """Kill a process that was started with `start_new_session`, and those that it started."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS raises the latter for a zombie
            os.killpg(pid, signal.SIGKILL)
        return
    import psutil

    with contextlib.suppress(psutil.NoSuchProcess):
        family = [*psutil.Process(pid).children(recursive=True), psutil.Process(pid)]
        for process in family:
            with contextlib.suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(family, _KILL_PATIENCE_S)  # only then are their files closed


def wait_for_exit_of(parent: int) -> None:
    if sys.platform != "win32":
        while os.getppid() == parent:
            time.sleep(_PARENT_CHECK_S)
        return
    import psutil  # in a virtual environment, the direct parent is the launcher python.exe

    with contextlib.suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()


def run_in_fork(function: Callable[..., None], *arguments: Any) -> None:
    """If the fork dies, this process dies in the same way."""
    if sys.platform == "win32":
        raise OSError("Windows has no fork")
    if not (fork := os.fork()):
        status = 1
        try:
            function(*arguments)
            status = 0
        finally:
            os._exit(status)
    if status := os.waitstatus_to_exitcode(os.waitpid(fork, 0)[1]):
        os.kill(os.getpid(), -status) if status < 0 else os._exit(status)
        os._exit(1)
