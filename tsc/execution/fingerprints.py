"""Find and fingerprint everything that a job reads, a user's own code included."""

import ast
import hashlib
import importlib.metadata
import importlib.util
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from pathlib import Path
from typing import Any, Self

import msgspec

from tsc.core.errors import ControllerError
from tsc.core.files import file_digest
from tsc.core.plugins import ENTRY_POINTS_VARIABLE, ORIGINALS_VARIABLE, installed, is_reference, is_users, source_file
from tsc.execution.pickling import Pickler
from tsc.execution.reads import first_change, unfollowed

_PACKAGE = Path(__file__).parents[1]
_NOT_IN_JOBS = ("analysis", "api", "cli")
_USED_BY_TSC = {"cloudpickle", "msgspec"}  # the pickle of any class can refer to them
# cloudpickle tags each class that it copies with a random UUID.
_CLASS_TAG = re.compile(rb"\x8c [0-9a-f]{12}4[0-9a-f]{3}[89ab][0-9a-f]{15}")


def digest(*parts: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=repr, order="deterministic")).hexdigest()


@cache
def software() -> dict[str, str]:
    """What a result depends on besides its inputs. tsc goes by its source, which changes more often than its number."""
    sources = sorted(path for path in _PACKAGE.rglob("*.py") if path.relative_to(_PACKAGE).parts[0] not in _NOT_IN_JOBS)
    libraries = {name: importlib.metadata.version(name).partition("+")[0] for name in ("libsumo", "numpy", "torch")}
    return {"tsc": digest([file_digest(path) for path in sources])[:12], **libraries}


@dataclass
class Inputs:
    """The code and files that a user named, and what another process needs in order to import them."""

    files: dict[Path, str] = field(default_factory=dict)  # SHA-256 by absolute path
    named: dict[str, str] = field(default_factory=dict)  # the options that name a file, with its absolute path
    import_roots: list[Path] = field(default_factory=list)
    entry_points: dict[str, dict[str, str]] = field(default_factory=dict)
    originals: dict[str, str] = field(default_factory=dict)  # of the `named` files, where they are copies
    has_code: bool = False
    unfollowed: set[str] = field(default_factory=set)  # its ways to read a file unseen
    pickled_class: bytes = b""  # as bytes, so that no user code runs before `activate`
    identity: str = ""  # a digest of all that can change a job's result
    reads_log: str = ""  # the file in which each job stores what the user's code read

    def identify(self, identity: str, stored: Path | None) -> str | None:
        """Take `identity`, unless a job stored under it read something that has changed: then rehash it until none has.

        Returns that change, if nothing is stored under the new identity yet.
        """
        change = None
        while True:
            self.identity, self.reads_log = identity, (name := f"{identity[:16]}.reads")
            if not (stored and self.has_code):
                return None
            logs = [*stored.glob(f"*/*.{name}"), *stored.glob(f"*/*/{name}")]  # of killed jobs, and of whole ones
            if not (found := first_change(logs, self.files)):
                return None if logs else change
            identity, change = digest(identity), found

    def on_copies(self, copy_of: Callable[[str | Path], Path]) -> Self:
        return replace(
            self,
            files={copy_of(path): sha for path, sha in self.files.items()},
            named={option: str(copy_of(value)) for option, value in self.named.items()},
            originals={str(copy_of(file)): str(file) for file in map(source_file, self.named.values()) if file},
            import_roots=list(map(copy_of, self.import_roots)),
        )

    def activate(self) -> None:
        """Let this process, and those that it starts, find the code."""
        sys.path[:0] = map(str, self.import_roots)
        os.environ[ORIGINALS_VARIABLE] = json.dumps(self.originals)
        os.environ[ENTRY_POINTS_VARIABLE] = msgspec.json.encode(self.entry_points).decode()

    def add_file(self, path: Path) -> Path:
        path = path.resolve()
        self.files[path] = file_digest(path)
        return path

    def add_named(self, option: str, value: Any, group: str | None = None) -> Any:
        """Take in the code or file that an option names, if any. Returns the value without its folders.

        `group` is the entry-point group in which the value may be a name.
        """
        if not isinstance(value, str | Path):
            return value
        name = str(value)
        if (file := source_file(name)) and file.is_file():
            self._add_source(file.resolve(), file.resolve().parent)
            self.named[option] = f"{file.resolve()}:{name.rpartition(':')[2]}"
        elif Path(name).suffix and os.path.isfile(name):  # noqa: PTH113  (Path.is_file raises on text too long to be a name)
            self.named[option] = str(self.add_file(Path(name)))
        else:
            if is_reference(name):
                self._add_package(name)
            elif group and (target := installed(group).get(name)):
                self.entry_points.setdefault(group, {})[name] = target
                self._add_package(target)
            return value
        return Path(name).name

    def add_class(self, kind: type) -> str:
        """Take in a class and the modules that it uses. Returns a digest that the next run finds again."""
        pickler = Pickler(buffer := io.BytesIO())
        try:
            pickler.dump(kind)
        except Exception as error:  # whatever the class refers to can raise anything
            raise ControllerError(f"{kind.__name__} cannot be sent to another process: {error}") from None
        self.has_code |= not kind.__module__.startswith(f"{_PACKAGE.name}.") or bool(pickler.names)
        self.unfollowed |= unfollowed((), pickler.names.union(*(name.split(".")[1:] for name in pickler.modules)))
        for name in sorted({name.partition(".")[0] for name in pickler.modules} - _USED_BY_TSC):
            spec = _spec_of(name) if unfollowed([name]) else None
            is_own = spec and is_users(spec.origin or next(iter(spec.submodule_search_locations or ()), ""))
            if is_own or (spec and name == kind.__module__.partition(".")[0]):
                self._add_package(name)
            if not is_own:
                self.unfollowed |= unfollowed([name])
        self.pickled_class = buffer.getvalue()
        return hashlib.sha256(_CLASS_TAG.sub(b"", self.pickled_class)).hexdigest()

    def _add_package(self, reference: str) -> None:
        top = re.split(r"[.:]", reference)[0]
        if top == _PACKAGE.name or not top.isidentifier() or not (spec := _spec_of(top)):
            return
        for place in map(Path, spec.submodule_search_locations or [str(spec.origin)]):
            root = place.resolve().parent
            self._add_root(root)
            for path in _files_of(place.resolve()):
                self._add_source(path, root, top)

    def _add_root(self, root: Path) -> None:
        if root not in self.import_roots:
            self.import_roots.append(root)

    def _add_source(self, path: Path, root: Path, package: str = "") -> None:
        """A file, and the modules in `root` that it imports, even inside a function."""
        if path.resolve() in self.files:
            return
        self.add_file(path)
        self.has_code = True
        if path.name.endswith(tuple(EXTENSION_SUFFIXES)):
            self.unfollowed.add(path.name)
        modules, names = _mentioned_in(path) if path.suffix == ".py" else (set(), set())
        self.unfollowed |= unfollowed((), names)
        for name in sorted(modules - {_PACKAGE.name, package}):
            # Beside an installed package lie all the others, which are not the user's.
            places = (root / name, root / f"{name}.py") if is_users(str(root / name / "*")) else ()
            files = [
                file for place in places if place.is_file() or any(place.glob("*.py")) for file in _files_of(place)
            ]
            for file in files:
                self._add_root(root)
                self._add_source(file, root)
            if not files:
                self.unfollowed |= unfollowed([name])


def _spec_of(module: str) -> ModuleSpec | None:
    try:
        return importlib.util.find_spec(module)
    except ValueError:  # it is loaded, but not by an import
        return None


def _files_of(place: Path) -> list[Path]:
    """A module's file, or all those of a package."""
    found = sorted(place.rglob("*")) if place.is_dir() else [place]
    return [path for path in found if path.is_file() and "__pycache__" not in path.parts]


def _mentioned_in(path: Path) -> tuple[set[str], set[str]]:
    """The top-level modules that a file imports, and all that it imports or takes from an object."""
    try:
        nodes: Iterable[ast.AST] = ast.walk(ast.parse(path.read_bytes()))
    except SyntaxError:  # whoever imports the file is told
        nodes = ()
    modules, names = set[str](), set[str]()
    for node in nodes:
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            modules.update([node.module] if node.module and not node.level else [])
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.Attribute) or (isinstance(node, ast.Name) and node.id == "__import__"):
            names.add(node.attr if isinstance(node, ast.Attribute) else node.id)
    names.update(word for module in modules for word in module.split(".")[1:])
    return {module.partition(".")[0] for module in modules}, names
