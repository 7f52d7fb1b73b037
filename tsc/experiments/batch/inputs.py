"""Find and fingerprint everything that a job reads, a user's own code included."""

import ast
import hashlib
import importlib.util
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from tsc.core.errors import ControllerError
from tsc.core.files import file_digest
from tsc.core.plugins import installed, is_reference, source_file
from tsc.experiments.folders import package_versions
from tsc.experiments.pickling import Pickler

_PACKAGE = Path(__file__).parents[2]
_CODE_THAT_RUNS = ("core", "sumo", "rl", "controllers", "experiments")
_ENTRY_POINT_GROUPS = {"controller": "controllers", "reward": "rewards", "features": "features"}
_NO_FILE = ("built-in", "frozen")
# cloudpickle tags each class that it copies with a random UUID.
_CLASS_TAG = re.compile(rb"\x8c [0-9a-f]{12}4[0-9a-f]{3}[89ab][0-9a-f]{15}")


def digest(*parts: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, enc_hook=repr, order="deterministic")).hexdigest()


@cache
def software() -> dict[str, str]:
    """What a result depends on besides its inputs. tsc goes by its source, which changes more often than its number."""
    sources = [path for folder in _CODE_THAT_RUNS for path in sorted((_PACKAGE / folder).rglob("*.py"))]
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
            if group and is_reference(name):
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
        for name in sorted(pickler.modules - {"__main__"}):
            file = getattr(getattr(sys.modules.get(name), "__spec__", None), "origin", None)
            if file and (name == kind.__module__ or not file.startswith((sys.prefix, sys.base_prefix, *_NO_FILE))):
                self._add_package(name)
        return buffer.getvalue(), hashlib.sha256(_CLASS_TAG.sub(b"", buffer.getvalue())).hexdigest()

    def _add_package(self, reference: str) -> None:
        top = re.split(r"[.:]", reference)[0]
        if top == _PACKAGE.name or not top.isidentifier() or not (spec := importlib.util.find_spec(top)):
            return
        for place in map(Path, spec.submodule_search_locations or [str(spec.origin)]):
            root = place.resolve().parent
            self._add_root(root)
            for path in _files_of(place.resolve()):
                # Beside an installed package lie all the others, which are not the user's.
                self.add_file(path) if root.is_relative_to(sys.prefix) else self._add_source(path, root)

    def _add_root(self, root: Path) -> None:
        if root not in self.import_roots:
            self.import_roots.append(root)

    def _add_source(self, path: Path, root: Path) -> None:
        """A file, and the modules in `root` that it imports, even inside a function."""
        if path.resolve() in self.files:
            return
        self.add_file(path)
        for name in _imported_by(path) if path.suffix == ".py" else ():
            if name != _PACKAGE.name:
                for place in (root / name, root / f"{name}.py"):
                    for file in _files_of(place) if place.is_file() or any(place.glob("*.py")) else ():
                        self._add_root(root)
                        self._add_source(file, root)


def _files_of(place: Path) -> list[Path]:
    """A module's file, or all those of a package."""
    found = sorted(place.rglob("*")) if place.is_dir() else [place]
    return [path for path in found if path.is_file() and "__pycache__" not in path.parts]


def _imported_by(path: Path) -> Iterator[str]:
    try:
        nodes: Iterable[ast.AST] = ast.walk(ast.parse(path.read_bytes()))
    except SyntaxError:  # whoever imports the file is told
        nodes = ()
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
