"""Find the counts in a sheet, in long form or with a column per movement."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tsc.core.errors import ScenarioError, unknown
from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.sheets import SheetRow, read_sheets

# Each role of a column, and its headings without spaces or punctuation. The first role that fits is taken.
_ROLES = {
    "date": r"(count|survey|study)?(date|day)",
    "end": r"(time|interval|period|bin)?(end|ending|finish)(time)?|timeto|totime",
    "time": r"(date)?(time|interval|period|bin|timeperiod|timeinterval|timestamp|\d+min(ute)?s?)?"
    r"(start|starting|begin|beginning)?(time|ofday)?|timefrom|fromtime",
    "junction": r"(junction|intersection|int|site|node|location|signal|tls|study)(id|name|no|number)?",
    "arm": r"approach|leg|arm|from(edge|road|leg|arm)?|entry|origin",
    "bound": r"(approach|travel)?(direction|dir|bound|heading)",
    "turn": r"(turn|turning)?(movement|mvmt|turn|manoeuvre|maneuver)",
    "to": r"to(edge|road|leg|arm)?|exit|destination",
    "class": r"(vehicle|veh)?(class|type|classification|mode)",
    "count": r"(vehicle|veh|traffic|total)?(counts?|volume|vol|vehicles|veh)",
}
# Of two columns for one role, an id is surer than a name, and "Start time" than "Period".
_SURER = re.compile("id$|time|start|begin", re.I)
_NO_HEADER = (
    "'{path}' has no header row for counts. It needs a time column, and either a column per movement "
    "(NBL, NBT, NBR, ...) or the columns movement and count."
)


class MovementLabel(NamedTuple):
    """A movement as the sheet gives it."""

    approach: str  # a compass point that traffic travels towards, or an edge
    exit: str  # L, T, R or U, a compass point that traffic leaves towards, or an edge

    def __str__(self) -> str:
        by_compass = self.approach in words.POINTS
        if self.exit in words.TURN_NAMES:
            return f"{self.approach}B{self.exit}" if by_compass else f"{self.approach} {self.exit}"
        return f"{self.approach}{'B' if by_compass else ''} to {self.exit}"


@dataclass(frozen=True)
class CountCell:
    """One counted cell."""

    place: str
    junction: str
    titles: tuple[str, ...]  # what else may name its junction: the lines above the table, and the sheet
    date: str
    begin_s: int | None
    end_s: int | None
    way: MovementLabel
    part: str  # the vehicle class or column that it counts; the parts of one movement add up
    vehicles: float


@dataclass
class CountTable:
    cells: list[CountCell] = field(default_factory=list)
    left_out: dict[str, None] = field(default_factory=dict)  # the labels of rows and columns, in order
    blanks: dict[tuple[str, MovementLabel], str] = field(default_factory=dict)  # where each movement first has no count


@dataclass
class _Block:
    """A header and what holds for the rows under it."""

    roles: dict[str, int]
    ways: dict[int, tuple[MovementLabel, str]]  # by column, with its heading
    titles: tuple[str, ...]
    labelled: dict[str, str]  # what the titles give for a role: "Intersection: J1"
    above: dict[str, str] = field(default_factory=dict)  # merged cells leave later rows blank

    def cell(self, row: SheetRow, role: str) -> str:
        return _at(row, self.roles[role]) if role in self.roles else ""

    def carried(self, row: SheetRow, role: str) -> str:
        self.above[role] = self.cell(row, role) or self.above.get(role, self.labelled.get(role, ""))
        return self.above[role]


def read_table(path: Path, only_sheet: str = "") -> CountTable:
    table, sheets = CountTable(), read_sheets(path)
    if only_sheet and only_sheet not in sheets:
        raise unknown("sheet", only_sheet, filter(None, sheets))
    headers = [_read_sheet(name, rows, table) for name, rows in sheets.items() if only_sheet in ("", name)]
    if not any(headers):
        raise ScenarioError(_NO_HEADER.format(path=path))
    if not table.cells:
        raise ScenarioError(f"'{path}' has no counts under its header")
    counted = {(cell.junction, cell.way) for cell in table.cells}
    for (junction, way), place in table.blanks.items():
        if (junction, way) in counted:
            table.left_out[f"the blank {way} in {place}"] = None
    return table


def _read_sheet(sheet: str, rows: list[SheetRow], table: CountTable) -> bool:
    """Add a sheet's counts to the table. Returns whether it has a header."""
    block = None
    titles: list[SheetRow] = []
    for row in rows:
        try:
            if header := _header(row, titles, sheet, block, table):
                block, titles = header, []
            elif block and _holds_counts(block, row):
                table.cells += _count_cells(block, row, table)
                titles = []
            else:
                titles.append(row)
        except ScenarioError as error:
            raise ScenarioError(f"{row.place}: {error}") from None
    return block is not None


def _at(row: SheetRow, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _role(heading: str) -> str | None:
    name = words.squeeze(re.sub(r"\(.*?\)|\[.*?\]", "", heading))
    return next((role for role, names in _ROLES.items() if name and re.fullmatch(names, name)), None)


def _header(row: SheetRow, titles: list[SheetRow], sheet: str, last: _Block | None, table: CountTable) -> _Block | None:
    """The block that this row heads, if it heads one."""
    if sum(cell[:1].isalpha() for cell in row.cells) < 2 or any(cell.isdigit() for cell in row.cells):
        return None
    ways = _way_columns(row, titles)
    candidates: dict[str, list[tuple[bool, int]]] = defaultdict(list)
    for column, cell in enumerate(row.cells):
        heading = cell or (_at(titles[-1], column) if titles and ways else "")
        if column not in ways and (role := _role(heading)):
            candidates[role].append((not _SURER.search(heading), column))
    roles = {role: min(columns)[1] for role, columns in candidates.items()}
    if ways and not roles.keys() & {"time", "end"} and roles.keys() >= {"arm", "to"}:
        roles["time"], roles["end"] = roles.pop("arm"), roles.pop("to")
    long_form = "count" in roles and ("turn" in roles or roles.keys() >= {"arm", "to"})
    if not (ways or long_form) or not roles.keys() & {"time", "end"}:
        return None
    for column, cell in enumerate(row.cells):
        if ways and cell and column not in ways and column not in roles.values() and not words.is_not_traffic(cell):
            table.left_out[f"column '{cell}'"] = None
    labelled = _labelled(titles)
    if last and not titles:  # the header is only repeated, as at the top of a page
        return _Block(roles, ways, last.titles, last.labelled, last.above)
    texts = (*(cell for title in titles for cell in title.cells if cell), sheet)
    return _Block(roles, ways, texts, (last.labelled if last else {}) | labelled)


def _way_columns(row: SheetRow, titles: list[SheetRow]) -> dict[int, tuple[MovementLabel, str]]:
    """The columns named NBL and so on, or else those named Left and so on under a row of approaches."""
    named = {column: way for column, cell in enumerate(row.cells) if (way := words.movement(cell))}
    turns = {column: letter for column, cell in enumerate(row.cells) if (letter := words.turn(cell))}
    if not named and len(turns) > 1:
        for title in reversed(titles[-3:]):
            names_arm = any(_role(cell) == "arm" for cell in title.cells)
            point = None
            for column in range(len(row.cells)):
                if label := _at(title, column):
                    point = _heading_within(label, names_arm)
                if point and column in turns:
                    named[column] = point, turns[column]
            if named:
                break
        if named.keys() != turns.keys():
            raise ScenarioError("each turn needs its approach in the row above, such as Northbound or From South")
    ways = {column: (MovementLabel(*way), words.squeeze(row.cells[column])) for column, way in named.items()}
    if len(set(ways.values())) < len(ways):
        twice = next(way for way in ways.values() if list(ways.values()).count(way) > 1)
        raise ScenarioError(f"{twice[0]} has two columns")
    return ways


def _heading_within(label: str, names_arm: bool) -> str | None:
    """The heading in a label that may also name the street: `Main St Northbound`."""
    parts = label.split()
    runs = (" ".join(parts[start : start + count]) for count in (3, 2, 1) for start in range(len(parts)))
    return words.heading(label, names_arm) or next(filter(None, map(words.heading, runs)), None)


def _labelled(titles: list[SheetRow]) -> dict[str, str]:
    labelled = {}
    for title in titles:
        filled = [cell for cell in title.cells if cell]
        for cell, following in zip(filled, [*filled[1:], ""], strict=True):
            label, _, value = cell.partition(":")
            if (role := _role(label)) in ("junction", "date") and (value.strip() or following):
                labelled[role] = value.strip() or following
    return labelled


def _holds_counts(block: _Block, row: SheetRow) -> bool:
    """Whether a row is data, as against a title or a footnote."""
    filled = [cell for cell in row.cells if cell]
    if _role(filled[0].partition(":")[0]) in ("junction", "date") or len(filled) == 1:
        return False
    columns = list(block.ways) or [block.roles["count"]]
    timed = (block.cell(row, "time") or block.cell(row, "end"))[:1].isdigit()
    return timed or any(_at(row, column)[:1].isdigit() for column in columns)


def _is_summary(block: _Block, row: SheetRow) -> bool:
    """Whether a row holds a total, a statistic or pedestrians. Names are not searched: one may be Peak Road."""
    labels = [block.cell(row, role) for role in ("time", "end", "turn", "class")]
    if not any(labels):
        labels = row.cells
    names = {words.squeeze(block.cell(row, role)) for role in block.roles}
    return any(map(words.is_not_traffic, labels)) or bool(names & {"total", "totals", "grandtotal"})


def _span(block: _Block, row: SheetRow) -> tuple[str, int | None, int | None]:
    """The date, begin and end that a row's time columns give."""
    begin, end = (words.times(text) if (text := block.carried(row, role)) else None for role in ("time", "end"))
    given = begin or end
    if not given:
        raise ScenarioError("the row has no time")
    if len(given.clocks_s) == 2:
        return given.date, given.clocks_s[0], given.clocks_s[1]
    return given.date, begin.clocks_s[0] if begin else None, end.clocks_s[0] if end else None


def _count_cells(block: _Block, row: SheetRow, table: CountTable) -> Iterator[CountCell]:
    time = block.cell(row, "time") or block.cell(row, "end")
    if _is_summary(block, row):
        return
    if time and not any(letter.isdigit() for letter in time):
        table.left_out[f"row '{time}'"] = None
        return
    if block.ways and not time and not block.cell(row, "class"):
        raise ScenarioError("the row has counts but no time. If it is a total, write Total in the time column.")
    date, begin_s, end_s = _span(block, row)
    date = date or block.carried(row, "date").removesuffix(" 00:00:00")
    junction, part = block.carried(row, "junction"), words.squeeze(block.cell(row, "class"))
    ways = block.ways or {block.roles["count"]: (_way(block, row), words.squeeze(block.cell(row, "turn")))}
    for column, (way, heading) in ways.items():
        if (vehicles := words.vehicles(_at(row, column))) is not None:
            on_red = " on red" if re.search("rtor|onred", heading) else ""
            yield CountCell(row.place, junction, block.titles, date, begin_s, end_s, way, part + on_red, vehicles)
        else:
            table.blanks.setdefault((junction, way), row.place)


def _way(block: _Block, row: SheetRow) -> MovementLabel:
    """The movement of a row in long form."""
    turn, to = block.cell(row, "turn"), block.cell(row, "to")
    if whole := words.movement(turn):
        return MovementLabel(*whole)
    arm, bound = block.carried(row, "arm"), block.carried(row, "bound")
    approach = words.heading(bound) or words.heading(arm, names_arm=True) or arm
    if not approach and bound:
        raise ScenarioError(f"'{bound}' does not say which way traffic goes. Write it as NB or From South.")
    if approach and (letter := words.turn(turn)):
        return MovementLabel(approach, letter)
    if approach and to:
        inbound = words.heading(to, names_arm=True)
        return MovementLabel(approach, words.POINTS[words.POINTS.index(inbound) - 4] if inbound else to)
    raise ScenarioError(f"'{turn}' is not a movement. Write it as NBL, or give an approach and Left, Thru or Right.")
