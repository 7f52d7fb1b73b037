"""The cells of a CSV or xlsx file, as text."""

import csv
import datetime
import io
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tsc.core.errors import ScenarioError

_LARGEST_MB = 20
_MOST_ROWS, _MOST_COLUMNS = 200_000, 200


class SheetRow(NamedTuple):
    place: str  # how an error names the row
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_sheets(path: Path) -> dict[str, list[SheetRow]]:
    """The rows that are not empty, by sheet. The one sheet of a CSV file has no name."""
    if path.stat().st_size > _LARGEST_MB * 10**6:
        raise ScenarioError(f"'{path}' is over {_LARGEST_MB} MB. Keep only the day and junctions to simulate.")
    if path.suffix.lower() in (".xls", ".ods", ".pdf"):
        raise ScenarioError(f"'{path}' is neither CSV nor xlsx. Save it as one of those.")
    if path.suffix.lower() not in (".xlsx", ".xlsm"):
        return {"": _rows(path, "", _csv(path))}
    try:
        return {name: _rows(path, name, lines) for name, lines in _workbook(path)}
    except ScenarioError:
        raise
    except Exception as error:  # openpyxl lets a damaged workbook raise almost anything
        raise ScenarioError(f"'{path}' is not an xlsx workbook: {error}") from None


def _rows(path: Path, name: str, lines: Iterator[list[str]]) -> list[SheetRow]:
    where = f"{path.name}, sheet '{name}'," if name else f"{path.name},"
    numbered = enumerate(itertools.islice(lines, _MOST_ROWS + 1), start=1)
    rows = [SheetRow(f"{where} row {number}", cells) for number, cells in numbered if any(cells)]
    if len(rows) > _MOST_ROWS or any(map(any, lines)):
        raise ScenarioError(f"{where} has over {_MOST_ROWS:,} rows. Keep only the day to simulate.")
    return rows


def _csv(path: Path) -> Iterator[list[str]]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if "\0" in text:
        raise ScenarioError(f"'{path}' is not UTF-8 text. Save it as 'CSV UTF-8' or as xlsx.")
    # A title row misleads csv.Sniffer. On a tie the comma loses, since it may be a decimal mark.
    delimiter = max(";\t|,", key=text.count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from ([_text(cell) for cell in cells] for cells in reader)
    except csv.Error as error:
        raise ScenarioError(f"{path.name}, row {reader.line_num}: {error}") from None


def _workbook(path: Path) -> Iterator[tuple[str, Iterator[list[str]]]]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # some programs record a wrong size
            rows = sheet.iter_rows(values_only=True)
            yield sheet.title, ([_text(cell) for cell in cells[:_MOST_COLUMNS]] for cells in rows)


def _text(cell: object) -> str:
    if isinstance(cell, datetime.timedelta):
        cell = (datetime.datetime.min + cell % datetime.timedelta(days=1)).time()
    if isinstance(cell, datetime.datetime | datetime.time):
        # A time that a formula added up can fall just short of its second.
        moment = cell if isinstance(cell, datetime.datetime) else datetime.datetime.combine(datetime.date.min, cell)
        moment = (moment + datetime.timedelta(seconds=0.5)).replace(microsecond=0)
        return str(moment if isinstance(cell, datetime.datetime) else moment.time())
    if isinstance(cell, float):
        return f"{cell:.10g}"
    text = "" if cell is None else " ".join(str(cell).split())
    # Synchro writes ="0700", and Excel '0700, to keep the leading zero.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")
