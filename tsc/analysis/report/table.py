"""A table as the page and every export show it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from tsc.experiments.estimate import p_digits

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
MISSING = "n/a"
_LEAST_P = 0.001


def printable(text: str) -> str:
    """Text on one line, without the control characters that XML and TeX refuse."""
    return _UNPRINTABLE.sub(" ", text)


@dataclass(frozen=True)
class Marked:
    """A cell that the page sets off. The exports show only its value."""

    value: str | float
    tone: str = ""  # a CSS class
    colour: str = ""  # of a swatch before it


Interval = tuple[float, float]
Cell = str | float | Interval | Marked | None


def value_of(cell: Cell) -> str | float | Interval | None:
    """What a cell holds; None where that is not known."""
    value = cell.value if isinstance(cell, Marked) else cell
    if isinstance(value, str):
        return printable(value)
    numbers = value if isinstance(value, tuple) else (value,)
    return None if any(number is None or math.isnan(number) for number in numbers) else value


@dataclass(frozen=True)
class Column:
    title: str
    digits: int | None = None  # None for text
    signed: bool = False
    interval: bool = False
    is_p_value: bool = False

    def digits_for(self, value: object) -> int | None:
        return p_digits(value) if self.is_p_value and isinstance(value, float) else self.digits

    def show(self, cell: Cell) -> str:
        value = value_of(cell)
        if value is None:
            return MISSING
        if isinstance(value, str):
            return value
        if isinstance(value, tuple):
            return " to ".join(map(self.show, value))
        if self.is_p_value and value < _LEAST_P:
            return f"<{_LEAST_P}"
        return f"{value:{'+' if self.signed else ''}.{self.digits_for(value) or 0}f}"


CONTROLLER = Column("Controller")
P_VALUE = Column("p (Holm)", 3, is_p_value=True)
Cells = dict[Column, Cell]  # one row
Legend = dict[str, dict[str, str]]  # by controller and heading: what it is


@dataclass(frozen=True)
class ReportTable:
    name: str  # of its files
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    legend: Legend = field(default_factory=dict)  # of its controllers, in an export

    @classmethod
    def of(cls, name: str, title: str, rows: Sequence[Cells], note: str = "") -> ReportTable:
        """From rows that name their columns."""
        return cls(name, title, list(rows[0]) if rows else [], [list(row.values()) for row in rows], note)

    def shown_rows(self) -> list[list[str]]:
        return [[column.show(cell) for column, cell in zip(self.columns, row, strict=True)] for row in self.rows]
