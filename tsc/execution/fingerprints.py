"""Find and fingerprint everything that a job reads, a user's own code included."""

import ast
import hashlib
import importlib.util
import io
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from pathlib import Path
from typing import Any

import msgspec

from tsc.core.errors import ControllerError
from tsc.core.files import file_digest
from tsc.core.plugins import installed, is_reference, is_users, source_file
from tsc.execution.pickling import Pickler
from tsc.execution.reads import unfollowed
from tsc.storage.folders import package_versions

_PACKAGE = Path(__file__).parents[1]
_NOT_IN_JOBS = ("analysis", "api", "cli")
_ENTRY_POINT_GROUPS = {
    "controller": "controllers",
    "teacher": "controllers",
    "reward": "rewards",
    "features": "features",
    "meta_features": "features",
    "goals": "goals",
    "goal_check": "goal_checks",
}
_USED_BY_TSC = {"cloudpickle", "msgspec"}  # the pickle of any class can refer to them
# cloudpickle tags each class that it copies with a random UUID.
_CLASS_TAG = re.compile(rb"\x8c [0-9a-f]{12}4[0-9a-f]{3}[89ab][0-9a-f]{15}")


def digest(*parts: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=repr, order="deterministic")).hexdigest()


@cache
def software() -> dict[str, str]:
    """What a result depends on besides its inputs. tsc goes by its source, which changes more often than its number."""
    sources = sorted(path for path in _PACKAGE.rglob("*.py") if path.relative_to(_PACKAGE).parts[0] not in _NOT_IN_JOBS)
    versions = package_versions()
    libraries = {name: versions[name].partition("+")[0] for name in ("libsumo", "numpy", "torch")}
    return {"tsc": digest([file_digest(path) for path in sources])[:12], **libraries}


@dataclass
class Inputs:
    """The files of a controller, and what another machine needs in order to import its code."""

    files: dict[Path, str] = field(default_factory=dict)  # SHA-256 by absolute path
    named: dict[str, str] = field(default_factory=dict)  # the options that name a file, with its absolute path
    import_roots: list[Path] = field(default_factory=list)
    entry_points: dict[str, dict[str, str]] = field(default_factory=dict)
    has_code: bool = False
    unfollowed: set[str] = field(default_factory=set)  # its ways to read a file unseen

    def add_file(self, path: Path) -> Path:
        path = path.resolve()
        self.files[path] = file_digest(path)
        return path

    def add_named(self, option: str, value: Any) -> Any:
        """Take in the code or file that an option names, if any. Returns the value without its folders."""
        if not isinstance(value, str | Path):
            return value
        name, group = str(value), _ENTRY_POINT_GROUPS.get(option)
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

    def add_class(self, kind: type) -> tuple[bytes, str]:
        """Take in the modules that a class uses. Returns its pickle, and a digest that the next run finds again."""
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
        return buffer.getvalue(), hashlib.sha256(_CLASS_TAG.sub(b"", buffer.getvalue())).hexdigest()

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
