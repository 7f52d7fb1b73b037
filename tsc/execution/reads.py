"""Log what a user's code reads while it runs, so that a stored result is reused only if all of that is unchanged.

A log has a line of JSON for each thing read: its kind, its name and a fingerprint. Python reports what its own
functions open. What a compiled library or another program reads cannot be seen, so their use is logged as unknown.
"""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Container, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

from tsc.core.files import file_digest
from tsc.core.plugins import is_users

LOG_VARIABLE = "TSC_READS_LOG"  # so that the workers of a training write to the same log
_FOLLOWED = {*sys.stdlib_module_names, "__main__", "tsc", "numpy", "torch"} - {"importlib", "multiprocessing", "dbm"}
# torch's ways to a file that go round Python's `open`, and Python's own way to import by a computed name.
_UNFOLLOWED_NAMES = {"jit", "from_file", "_C", "_inductor", "export", "package", "hub", "load_library", "__import__"}
_UNFOLLOWED_EVENTS = (
    *("subprocess.", "os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn", "os.startfile", "os.chdir"),
    *("socket.connect", "socket.bind", "socket.sendto", "sqlite3.connect", "ctypes.dlopen", "winreg.OpenKey"),
)
_EVENTS = {"open": "file", "os.listdir": "folder", "os.scandir": "folder"}
_UNKNOWN = "unknown"
_stat, _variable = os.stat, type(os.environ).__getitem__
_seen: set[tuple[str, str]] = set()


def unfollowed(modules: Iterable[str], names: Iterable[str] = ()) -> set[str]:
    """Those of some code's imports and names through which it could read a file unseen."""
    return {module.partition(".")[0] for module in modules} - _FOLLOWED | _UNFOLLOWED_NAMES.intersection(names)


def _fingerprint(kind: str, name: str) -> str:
    try:
        if kind == "variable":
            found: object = _variable(os.environ, name)
        elif kind == "link":
            found = os.path.realpath(name)
        elif kind == "folder":  # with the files' times, since a program may take the newest
            found = sorted((one.name, one.is_file() and _stat(one).st_mtime_ns) for one in Path(name).iterdir())
        elif Path(name).is_file():
            found = (_stat(name).st_size, _stat(name).st_mtime_ns) if kind == "status" else file_digest(Path(name))
        else:
            found = _stat(name).st_mode
    except OSError, KeyError, ValueError:
        found = None
    return hashlib.sha256(ascii(found).encode()).hexdigest()


def first_change(logs: Iterable[Path], known: Container[Path]) -> str | None:
    """Why the results with these logs cannot be reused, if they cannot. `known` files are checked by the caller."""
    for line in sorted({line for log in logs for line in log.read_bytes().splitlines()}):
        try:
            kind, name, fingerprint = json.loads(line)
        except ValueError:
            return "the record of what it read is damaged"
        if kind == _UNKNOWN or (kind == "code" and Path(name).resolve() not in known):
            return f"it uses {Path(name).name}, whose reading of files cannot be followed"
        if kind != "code" and _fingerprint(kind, name) != fingerprint:
            return f"'{Path(name).name or name}' has changed"
    return None


def keep(log: Path, kept: Path, known: Container[Path]) -> None:
    """Copy a finished log without the `known` files, which another machine has under other paths."""
    entries = {line: json.loads(line) for line in log.read_bytes().splitlines()} if log.exists() else {}
    lines = [line for line, (_, name, _) in entries.items() if Path(os.path.abspath(name)) not in known]  # noqa: PTH100
    if lines:
        kept.write_bytes(b"\n".join(sorted(lines)))


def watch(log: str, unknown: Iterable[str] = ()) -> None:
    """Log for the rest of this process's life, and in the workers that it starts."""
    os.environ[LOG_VARIABLE] = log
    for name in unknown:
        _log(_UNKNOWN, name)
    sys.addaudithook(_hear)
    # Python raises no event for these, yet they decide which file a program opens.
    for owner, names in ((os, ("stat", "access")), (os.path, ("exists", "isfile", "isdir"))):
        for name in names:
            setattr(owner, name, _reporting(getattr(owner, name), "status", 0))
    os.path.realpath = _reporting(os.path.realpath, "link", 0)
    os.readlink = _reporting(os.readlink, "link", 0)
    setattr(type(os.environ), "__getitem__", _reporting(_variable, "variable", 1))  # noqa: B010


def _reporting(function: Callable[..., Any], kind: str, position: int) -> Callable[..., Any]:
    @wraps(function)
    def reporting(*arguments: Any, **keywords: Any) -> Any:
        if arguments:
            _note(kind, arguments[position])
        return function(*arguments, **keywords)

    return reporting


def _hear(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _EVENTS:
        if event != "open" or not arguments[2] & (os.O_WRONLY | os.O_TRUNC):
            _note(_EVENTS[event], "." if arguments[0] is None else arguments[0])
    elif event == "exec":
        file = getattr(arguments[0], "co_filename", "")
        if file.endswith(".py") and not file.startswith("<") and is_users(file):
            _log("code", file)
    elif event == "pickle.find_class":
        for module in unfollowed(arguments[:1]):
            _note(_UNKNOWN, module)
    elif event.startswith(_UNFOLLOWED_EVENTS):
        _note(_UNKNOWN, event)


def _note(kind: str, name: Any) -> None:
    if isinstance(name, str | bytes | os.PathLike) and (kind, text := os.fsdecode(name)) not in _seen and _by_user():
        _log(kind, text)


def _by_user() -> bool:
    """Whether the user's code is behind the present call, as against tsc or the import of a library."""
    frame: Any = sys._getframe(2)
    while frame := frame.f_back:
        file, module = frame.f_code.co_filename, frame.f_globals.get("__name__")
        is_logging = module == __name__ and frame.f_code.co_name != "reporting"
        if is_logging or module == "tsc.execution.workers" or file.startswith("<frozen importlib"):
            return False
        if is_users(file):
            break
    return True  # also in a thread that runs a library's function


def _log(kind: str, name: str) -> None:
    _seen.add((kind, name))
    with Path(_variable(os.environ, LOG_VARIABLE)).open("a", encoding="ascii") as log:
        log.write(json.dumps([kind, name, _fingerprint(kind, name)]) + "\n")
