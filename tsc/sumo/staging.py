"""The files of one run: copies of the inputs that must change, and a place for each output, all in a scratch folder."""

import os
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from tsc.core.errors import TscError
from tsc.core.system import in_code_page
from tsc.sumo.scenario import Scenario, input_attribute
from tsc.sumo.xml import elements, open_xml, root_of, write_additional, write_elements

Rewrite = Callable[[Element], Iterable[Element]]  # a vehicle, person or flow -> those that take its place

OWN = "tsc-"  # the prefix of the files that tsc adds to a run
_NOT_A_FILE = re.compile(r"|-|nul|/dev/null|stdout|stderr|.{2,}:\d+", re.I)
_OUTPUT_PARAMETERS = ("file", "device.ssm.file", "device.toc.file")
_TRIP_DEVICE = ("has.tripinfo.device", "device.tripinfo.probability")
# A file with none of these needs no change. Searching is far quicker than parsing, but cannot read UTF-16.
_MARKERS = (b".tripinfo.", b"<snapshot", b"<include", b"file=", b"dest=", b"output=", b'file"', b"file'", b"\0")


class Staging:
    def __init__(self, scenario: Scenario, scratch: Path, prefix: str) -> None:
        """`prefix` is the scenario's own for its outputs."""
        if _is_misread(scratch):
            raise TscError(f"SUMO cannot use the temporary folder '{scratch}'. Set TMPDIR to one with a plain name.")
        self._scenario, self._scratch, self._prefix = scenario, scratch, prefix
        self._added = scratch / "tsc.add.xml"
        self._markers = (*_MARKERS, b"<wautJunction") if scenario.plans else _MARKERS
        self._outputs = scratch / "outputs"
        self._outputs.mkdir()
        self._folders: dict[Path, int] = {}  # those that the scenario writes to, numbered
        self._copies: dict[Path, Path] = {}

    def configuration(self, original: Path) -> Path:
        """A copy among the outputs, because the files that SUMO names itself go beside the configuration."""
        return shutil.copyfile(original, self._outputs / f"{OWN}run.sumocfg")

    def output(self, name: str, folder: Path) -> str:
        """Where to write a file that the scenario names from `folder`."""
        if _NOT_A_FILE.fullmatch(name):
            return name
        path = Path(os.path.normpath(folder / name))
        number = self._folders.setdefault(path.parent, len(self._folders))
        return str(self._outputs / f"{number}~{in_code_page(path.name)}")

    def keep_outputs(self, destination: Path) -> None:
        """Move the files that the scenario asked for. Those of one name keep the folders that tell them apart."""
        folders = {str(number): folder for folder, number in self._folders.items()}
        by_name: dict[str, dict[Path, Path]] = defaultdict(dict)
        for path in self._outputs.iterdir():
            number, _, name = path.name.partition("~")
            if number in folders and folders[number] != self._scratch:
                by_name[name][Path(*folders[number].parts[1:])] = path
            elif number not in folders and not path.name.startswith(OWN):
                by_name[path.name][Path()] = path
        for name, paths in by_name.items():
            for folder, path in paths.items():
                kept = destination / folder.relative_to(os.path.commonpath(list(paths))) / (self._prefix + name)
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(path, kept)

    def readable(self, path: Path) -> Path:
        """The file, or a copy of it where SUMO would misread its path."""
        return shutil.copyfile(path, self._place(path, path.name)) if _is_misread(path) else path

    def prepared(self, path: Path, rewrite: Rewrite | None) -> Path:
        """An input in which every vehicle is recorded and no output lands among the inputs."""
        if path.resolve() in self._copies or not path.is_file():  # SUMO names one that is missing
            return self._copies.get(path.resolve(), path)
        if not rewrite:
            with open_xml(path) as file:
                content = file.read()
            if not any(marker in content for marker in self._markers):
                return self.readable(path)
        copy = self._place(path, path.name.removesuffix(".gz"))
        write_elements(copy, root_of(path), self._changed(path, rewrite))
        return copy

    def added(self, extra: Iterable[Element]) -> list[Path]:
        """The file of the scenario's plans and of `extra`, if there are any."""
        if not (added := [*self._scenario.planned, *extra]):
            return []
        write_additional(self._added, added)
        return [self.prepared(self._added, None)]

    def _place(self, original: Path, name: str) -> Path:
        folder = Path(tempfile.mkdtemp(prefix="input-", dir=self._scratch))
        self._copies[original.resolve()] = copy = folder / _readable(name)
        return copy

    def _changed(self, path: Path, rewrite: Rewrite | None) -> Iterator[Element]:
        for outer in elements(path) if path == self._added else filter(self._scenario.is_in_force, elements(path)):
            for element in outer.iter():
                values, key = element.attrib, element.get("key") if element.tag == "param" else None
                read = input_attribute(element)
                for name in ("value",) if key in _OUTPUT_PARAMETERS else ("file", "dest", "output", "href"):
                    if name == read:
                        values[name] = str(self.prepared(path.parent / values[name], rewrite))
                    elif name in values:
                        values[name] = self.output(values[name], path.parent)
                if key in _TRIP_DEVICE:
                    values |= {"key": _TRIP_DEVICE[0], "value": "true"}
                if values.get("imgFile"):
                    values["imgFile"] = str(path.parent / values["imgFile"])
            if outer.tag == "vehicle" and "state" in outer.attrib:  # from a saved state, which no option equips
                outer.append(Element("param", key=_TRIP_DEVICE[0], value="true"))
            yield from rewrite(outer) if rewrite else [outer]


def _readable(name: str) -> str:
    """SUMO splits a path at a comma, decodes a percent sign, and takes a colon for a socket."""
    return re.sub("[,%:]", "_", in_code_page(name))


def _is_misread(path: Path) -> bool:
    return _readable(name := str(path).removeprefix(path.drive)) != name
