"""Load a user's own controller, reward or features, and show where their code fails."""

import hashlib
import importlib
import importlib.metadata
import importlib.util
import inspect
import json
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from tsc.core.errors import ControllerError, OptionError, TscError, unknown

ENTRY_POINTS_VARIABLE = "TSC_ENTRY_POINTS"  # on a cluster's worker, those of the machine that sent the job
# There a copy of a file takes its original's module name, so that the sender can unpickle the records that it defines.
ORIGINALS_VARIABLE = "TSC_ORIGINALS"
_OURS = str(Path(__file__).parents[1]) + os.sep
_STANDARD_LIBRARY = str(Path(os.__file__).parent) + os.sep
_plugin_paths: set[str] = set()  # a plugin counts as the user's code even where it is installed like a library


def is_reference(name: object) -> bool:
    """Whether a name points at code (`file.py:name` or `module:name`) and not at something installed."""
    return isinstance(name, str) and (":" in name or name.endswith(".py"))


def source_file(name: object) -> Path | None:
    """The file of a `file.py:name` reference."""
    place = str(name).rpartition(":")[0]
    return Path(place).expanduser() if is_reference(name) and place.endswith(".py") else None


def without_folders(value: Any) -> Any:
    """A `file.py:name` reference as it is known wherever the file lies. Any other value is left as it is."""
    return Path(value).name if source_file(value) else value


def beside(kind: type, reference: str) -> str:
    """A `file.py:name` reference to the file beside that of the class or of a base, where there is one."""
    for base in kind.__mro__:
        # A class that was sent from a script has lost its module, but its methods know their file.
        methods = [member.__globals__ for member in vars(base).values() if inspect.isfunction(member)]
        for names in (vars(sys.modules.get(base.__module__, sys)), *methods):
            if (file := names.get("__file__")) and is_users(file):
                candidate = str(Path(file).absolute().parent / reference)
                if (source := source_file(candidate)) and source.is_file():
                    return candidate
    return reference


def installed(group: str) -> dict[str, str]:
    """What other packages offer under the entry-point group `tsc.<group>`."""
    points = importlib.metadata.entry_points(group=f"tsc.{group}")
    sent: dict[str, str] = json.loads(os.environ.get(ENTRY_POINTS_VARIABLE, "{}")).get(group, {})
    return {point.name: f"{point.module}:{point.attr or ''}" for point in points} | sent


def find(kind: str, group: str, name: str, built_in: Mapping[str, Any]) -> Any:
    """A built-in by name, a reference, or an entry point. A built-in given as text is imported on demand."""
    if name in built_in:
        found = built_in[name]
        if not isinstance(found, str):
            return found
        module, _, attribute = found.partition(":")
        return getattr(importlib.import_module(module), attribute)
    if is_reference(name):
        return _load(name)
    offered = installed(group)
    if name not in offered:
        raise unknown(kind, name, [*built_in, *offered])
    return _load(offered[name])


def _load(reference: str) -> Any:
    place, colon, attribute = reference.rpartition(":")
    if not (colon and place and all(word.isidentifier() for word in attribute.split("."))):
        raise OptionError(f"Name what to use from '{reference}', as in file.py:name")
    with blaming_user_code():
        found: Any = _import_file(Path(place).expanduser()) if place.endswith(".py") else _import_module(place)
    for word in attribute.split("."):
        if not hasattr(found, word):
            raise unknown(f"name in {place}:", word, [name for name in dir(found) if not name.startswith("_")])
        found = getattr(found, word)
    if not callable(found):
        raise OptionError(f"'{reference}' must be a function or a class, but is of type {type(found).__name__}")
    return found


def _import_module(name: str) -> ModuleType:
    missing = OptionError(f"There is no module '{name}'. For a file, write file.py:name")
    package = name.partition(".")[0]
    if not package or (spec := importlib.util.find_spec(package)) is None:
        raise missing
    _plugin_paths.update([folder + os.sep for folder in spec.submodule_search_locations or ()] or [str(spec.origin)])
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):  # and not a module that it imports
            raise missing from None
        raise


def _import_file(path: Path) -> ModuleType:
    if not path.is_file():
        raise OptionError(f"'{path}' does not exist")
    path = path.resolve()
    source = path.read_bytes()
    original = json.loads(os.environ.get(ORIGINALS_VARIABLE, "{}")).get(str(path), path)
    name = f"tsc_user_{hashlib.sha256(os.fsencode(original) + source).hexdigest()[:12]}"
    if name not in sys.modules:
        _plugin_paths.add(str(path))
        if str(path.parent) not in sys.path:
            sys.path.append(str(path.parent))  # for the modules beside it
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        try:
            exec(compile(source, path, "exec"), vars(module))  # leaves no __pycache__ beside the user's file
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _file_of(code: CodeType, names: Mapping[str, Any]) -> str:
    """cloudpickle drops the file from code that it sends to a worker, but keeps it among the code's globals."""
    return str(names.get("__file__", code.co_filename)) if code.co_filename == "<dynamic-code>" else code.co_filename


def is_users(file: str) -> bool:
    if file.startswith((_OURS, "<frozen")) or file.endswith((".pyx", ".pxd")):
        return False
    is_library = file.startswith(_STANDARD_LIBRARY) or {"site-packages", "dist-packages"} & set(Path(file).parts)
    return file.startswith(tuple(_plugin_paths)) or not is_library


@contextmanager
def blaming_user_code() -> Iterator[None]:
    """Turn an error that passed through a user's code into one line with that code's file and line."""
    try:
        yield
    except TscError:
        raise
    except (Exception, SystemExit) as error:  # a script's argparse would otherwise end the run unexplained
        if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
            raise ControllerError(f"{error.filename}, line {error.lineno}: SyntaxError: {error.msg}") from error
        steps = [
            (file, line, frame.f_code.co_name)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if is_users(file := _file_of(frame.f_code, frame.f_globals))
        ]
        if not steps:
            raise
        # Generated code, such as a dataclass's methods, is in "<string>": a real file says more.
        file, line, function = ([step for step in steps if not step[0].startswith("<")] or steps)[-1]
        place = f"{file}, line {line}, in {function}"
        raise ControllerError(f"{place}: {type(error).__name__}: {' '.join(str(error).split())}") from error


def keyword_options(function: Callable[..., Any], given: int, needs: str) -> list[Any]:
    """Its parameters after the first `given`, as the fields of a record. `needs` says what those first ones are."""
    signature, fields = inspect.signature(function, eval_str=True), []
    try:
        bound = signature.bind_partial(*range(given)).arguments
    except TypeError:
        raise ControllerError(f"{place_of(function)} must take {needs}") from None
    for keyword in signature.parameters.values():
        if keyword.name in bound or keyword.kind in (keyword.VAR_POSITIONAL, keyword.VAR_KEYWORD):
            continue
        if keyword.default is keyword.empty:
            raise ControllerError(f"{place_of(function)} needs a default for its option '{keyword.name}'")
        guessed = {int: int | float, type(None): Any}.get(type(keyword.default), type(keyword.default))
        fields.append(
            (keyword.name, guessed if keyword.annotation is keyword.empty else keyword.annotation, keyword.default)
        )
    return fields


def name_of(code: Callable[..., Any]) -> str:
    """A function's name, or the type of another callable."""
    return str(getattr(code, "__name__", type(code).__name__))


def place_of(code: Callable[..., Any]) -> str:
    """Where a function is defined, for a message about what it returned."""
    function = inspect.unwrap(code)
    if not hasattr(function, "__code__"):
        return name_of(code)
    file = _file_of(function.__code__, function.__globals__)
    return f"{file}, line {function.__code__.co_firstlineno}: {name_of(code)}"
