"""The cells of a UTDF file by section, node, record and column, and the file again with some of them changed."""

import csv
import gzip
import io
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tsc.core.errors import ScenarioError

_LARGEST_MB = 20
_SECTIONS = ("Network", "Nodes", "Links", "Lanes", "Timeplans", "Phases")
_KEYS = ("RECORDNAME", "INTID")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE | re.ASCII)
_COLUMN = re.compile(r"([NSEW]B|[NS][EW])(U|[LR]2?|T)?|D\d+")
_DIRECTIONS = "NB SB EB WB NE NW SE SW"
DATA = "DATA"  # the one column of [Network] and [Timeplans]


class CellPlace(NamedTuple):
    line: int  # from 0
    column: int


@dataclass
class Records:
    """What one section says about one node. [Network] has no node, and [Nodes] no record names."""

    file: str
    section: str
    node: str
    cells: dict[str, dict[str, tuple[str, CellPlace]]] = field(default_factory=dict)  # by record, then by column

    def text(self, record: str, column: str = DATA) -> str:
        return self.cells.get(record.casefold(), {}).get(column, ("",))[0]

    def place(self, record: str, column: str = DATA) -> CellPlace | None:
        found = self.cells.get(record.casefold(), {}).get(column)
        return found[1] if found else None

    def columns(self, record: str) -> list[str]:
        """Those in which the record has a value, but for a column of remarks. Their order in the file plays no part."""
        found = self.cells.get(record.casefold(), {})
        names = (name for name, (text, _) in found.items() if _COLUMN.fullmatch(name) or _NUMBER.fullmatch(text))
        return sorted(names, key=lambda name: (_DIRECTIONS.find(name[:2]), len(name), name))

    def number(self, record: str, column: str, least: float, most: float, default: float | None = None) -> float:
        text = self.text(record, column).removeprefix("*")  # Synchro stars a value that overrides its own
        if not text and default is not None:
            return default
        if not text:
            raise self.error(record, column, "the value is missing")
        if not _NUMBER.fullmatch(text) or not least <= float(text) <= most:
            raise self.error(record, column, f"'{text[:20]}' is not a number from {least:,g} to {most:,g}")
        return float(text)

    def whole(self, record: str, column: str, least: int, most: int, default: int | None = None) -> int:
        value = self.number(record, column, least, most, default)
        if value % 1:
            raise self.error(record, column, f"{value:g} is not a whole number")
        return int(value)

    def node_in(self, record: str, column: str = DATA) -> str:
        """The id of the node that a cell names. Empty for none."""
        return str(self.whole(record, column, 0, 999_999_999, 0) or "")

    def error(self, record: str, column: str, problem: str) -> ScenarioError:
        place = self.place(record, column)
        what = " ".join(part for part in (f"[{self.section}]", record, column * (column != DATA)) if part)
        where = f"{self.file}, line {place.line + 1}" if place else self.file
        return ScenarioError(f"{where}: {what}{f' of node {self.node}' if self.node else ''}: {problem}")


class UtdfFile:
    def __init__(self, path: Path) -> None:
        self.name, self.content = path.name, _content(path)
        # Bytes that are not UTF-8, as in a street's name, must come back as they were.
        text = self.content.decode("utf-8", errors="surrogateescape")
        self._lines = io.StringIO(text, newline="").readlines()
        header = re.search(r"RECORDNAME[\"' ]*([,;\t|])", text, re.IGNORECASE)
        if not header:
            raise ScenarioError(
                f"'{path}' is not a UTDF file in UTF-8: it has no RECORDNAME header. "
                "In Synchro, write the combined file as CSV."
            )
        self._delimiter = header[1]
        self._decimal_mark = "," if header[1] != "," and re.search(r"\d,\d", text) else "."
        self.sections: dict[str, dict[str, Records]] = {}
        self._read()

    def records(self, section: str, node: str = "") -> Records:
        return self.sections.get(section, {}).get(node) or Records(self.name, section, node)

    def nodes(self, section: str) -> dict[str, Records]:
        if section not in self.sections:
            raise ScenarioError(f"{self.name} has no [{section}] section. In Synchro, write the combined file.")
        return self.sections[section]

    def with_numbers(self, changes: Mapping[CellPlace, float]) -> bytes:
        """The file with new numbers in some cells, each spelled like the old one, and every other byte as it was."""
        lines = list(self._lines)
        for place, value in changes.items():
            cells = lines[place.line].split(self._delimiter)  # rows of numbers hold no delimiter in quotes
            old = re.search(r"[-+]?[\d.,]+", cells[place.column])
            if old and abs(float(old[0].replace(",", ".")) - value) > 1e-6:
                new = f"{value:.1f}" if old[0].endswith((".0", ",0")) else f"{round(value, 2):g}"
                new = new.replace(".", self._decimal_mark)
                cells[place.column] = cells[place.column].replace(old[0], new, 1)
                lines[place.line] = self._delimiter.join(cells)
        return "".join(lines).encode("utf-8", errors="surrogateescape")

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        for number, line in enumerate(self._lines):
            readable = line.encode("utf-8", errors="surrogateescape").decode("utf-8-sig", errors="replace")
            try:
                cells = next(csv.reader([readable], delimiter=self._delimiter, skipinitialspace=True), [])
            except csv.Error as error:
                raise ScenarioError(f"{self.name}, line {number + 1}: {error}") from None
            cells = [" ".join(cell.split()) if cell else cell for cell in cells]
            if self._decimal_mark == ",":
                cells = [re.sub(r"^(-?\d+),(\d\d?)$", r"\1.\2", cell) for cell in cells]
            if any(cells):
                yield number, cells

    def _read(self) -> None:
        known = {f"[{name}]".casefold(): name for name in _SECTIONS}
        section, header = "", list[str]()
        for number, cells in self._rows():
            first = next(filter(None, cells))
            if first.startswith("[") and first.endswith("]"):
                section, header = known.get(first.casefold(), ""), []
                if section:
                    self.sections.setdefault(section, {})
            elif section and not header and any(cell.upper() in _KEYS for cell in cells):
                header = [cell.upper() for cell in cells]
                names = list(filter(None, header))
                if len(set(names)) < len(names) or (section != "Network" and "INTID" not in names):
                    problem = "repeats a column, or lacks INTID"
                    raise ScenarioError(f"{self.name}, line {number + 1}: the header of [{section}] {problem}")
            elif header and [cell.upper() for cell in cells] != header:
                self._add_row(section, header, cells, number)
            elif section and not header and sum(map(bool, cells)) > 2:
                raise ScenarioError(f"{self.name}, line {number + 1}: [{section}] has no header row above its data")

    def _add_row(self, section: str, header: list[str], cells: list[str], line: int) -> None:
        row = {
            name: (cell, CellPlace(line, at))
            for at, (name, cell) in enumerate(zip(header, cells, strict=False))
            if cell
        }
        where = f"{self.name}, line {line + 1}: [{section}]"
        if "" in row or any(cells[len(header) :]):
            raise ScenarioError(f"{where} {' of node '.join(cells[:2])[:60]}: a value lies under no column")
        record, node = (row.pop(key, ("",))[0] for key in _KEYS)
        if section != "Network":
            if not row and not node:
                return  # a remark
            if not (found := re.fullmatch(r"0*([1-9][0-9]{0,8})(\.0+)?", node)):
                raise ScenarioError(f"{where} {record[:40]}: INTID '{node[:20]}' is not a node's number")
            node = found[1]
        records = self.sections[section].setdefault(node, Records(self.name, section, node))
        earlier = records.cells.setdefault(record.casefold(), row)
        if [(name, text) for name, (text, _) in earlier.items()] != [(name, text) for name, (text, _) in row.items()]:
            raise ScenarioError(f"{where} {record[:40]} of node {node}: it is given twice, with different values")


def _content(path: Path) -> bytes:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content: bytes = file.read(_LARGEST_MB * 10**6 + 1)
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise ScenarioError(f"'{path}' is not a whole gzip file: {error}") from None
    if len(content) > _LARGEST_MB * 10**6:
        raise ScenarioError(f"'{path}' is over {_LARGEST_MB} MB. Write a smaller area from Synchro.")
    return content
