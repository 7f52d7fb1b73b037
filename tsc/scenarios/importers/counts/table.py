"""Find the counts in a sheet, in long form or with a column per movement."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tsc.core.errors import ScenarioError, unknown
from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.columns import (
    CountColumn,
    arm_within,
    class_columns,
    melted,
    movement_columns,
    role_of,
    turn_columns,
)
from tsc.scenarios.importers.counts.columns import MovementLabel as MovementLabel
from tsc.scenarios.importers.counts.sheets import SheetRow, read_sheets

# Of two columns for one role, an id is surer than a name, and "Start time" than "Period".
_SURER = re.compile("id$|time|start|begin", re.I)
_NO_HEADER = (
    "'{path}' has no header row for counts. It needs either a column per movement (NBL, NBT, NBR, ...) "
    "or the columns movement and count."
)


@dataclass(frozen=True)
class CountCell:
    """One counted cell."""

    place: str
    junction: str
    titles: tuple[str, ...]  # what else may name its junction: the lines above the table, and the sheet
    when: words.Span
    way: MovementLabel
    road_user: str  # its class, or "" for all
    part: str  # the parts of one movement add up, such as turns on green and on red
    vehicles: float
    is_rate: bool = False  # vehicles an hour, whatever the length of the bin


@dataclass
class CountTable:
    cells: list[CountCell] = field(default_factory=list)
    left_out: dict[str, None] = field(default_factory=dict)  # the labels of rows and columns, in order
    blanks: dict[tuple[str, MovementLabel], str] = field(default_factory=dict)  # where each movement first has no count
    has_header: bool = False


@dataclass
class _Block:
    """A header and what holds for the rows under it."""

    roles: dict[str, int]
    columns: dict[int, CountColumn]
    titles: tuple[str, ...]
    labelled: dict[str, str]  # what the titles give for a role: "Intersection: J1"
    above: dict[str, str] = field(default_factory=dict)  # merged cells leave later rows blank
    rates: set[int] = field(default_factory=set)  # the columns whose unit is vehicles an hour

    def cell(self, row: SheetRow, role: str) -> str:
        text = row.at(self.roles[role]) if role in self.roles else ""
        if role == "time" and "minute" in self.roles and text.isdigit():
            return f"{text.zfill(2)}:{self.cell(row, 'minute').zfill(2)}"
        return text

    def take_units(self, row: SheetRow) -> None:
        self.rates |= {at for at in self.columns if words.is_per_hour(row.at(at))}

    def carried(self, row: SheetRow, role: str) -> str:
        self.above[role] = self.cell(row, role) or self.above.get(role, self.labelled.get(role, ""))
        return self.above[role]

    def time(self, row: SheetRow) -> str:
        return self.cell(row, "time") or self.cell(row, "end")

    def remarks(self, row: SheetRow) -> list[str]:
        """The cells of a row that are neither counts nor say what was counted."""
        taken = {at for role, at in self.roles.items() if role != "time"} | self.columns.keys()
        return [cell for at, cell in enumerate(row.cells) if cell and at not in taken]


def read_table(path: Path, only_sheet: str = "") -> CountTable:
    sheets = read_sheets(path)
    if only_sheet and only_sheet not in sheets:
        raise unknown("sheet", only_sheet, filter(None, sheets))
    # Rows with no time are summaries, unless the file has no other.
    for timed in (True, False):
        table = CountTable()
        for name, rows in sheets.items():
            if only_sheet in ("", name):
                _read_sheet(name, list(melted(rows)), table, timed)
        if table.cells:
            break
    else:
        empty = f"'{path}' has no counts under its header"
        raise ScenarioError(empty if table.has_header else _NO_HEADER.format(path=path))
    counted = {(cell.junction, cell.way) for cell in table.cells}
    for (junction, way), place in table.blanks.items():
        if (junction, way) in counted and way.exit != words.WALK:
            table.left_out[f"the blank {way} in {place}"] = None
    return table


def _read_sheet(sheet: str, rows: list[SheetRow], table: CountTable, timed: bool) -> None:
    block = None
    titles: list[SheetRow] = []  # since the last header or counts
    above: list[SheetRow] = []  # since the last counts, since a header may go on over the next row
    for number, row in enumerate(rows, start=1):
        try:
            if header := _header(row, above, rows[number : number + 2], timed):
                block, titles = _block(*header, titles, sheet, block), []
                block.take_units(row)
                if half := re.search(r"\b[AP]M\b", block.time(row), re.I):  # Time (PM)
                    block.labelled["period"] = half[0]
                table.has_header = True
                table.left_out |= dict.fromkeys(_unread_columns(block, row) if timed else ())
            elif block and above and not titles and _holds_units(block, row):
                block.take_units(row)
            elif block and _holds_counts(block, row):
                block.labelled |= _subject(titles, block.columns)
                table.cells += _count_cells(block, row, table, timed)
                titles, above = [], []
                continue
            else:
                titles.append(row)
            above.append(row)
        except ScenarioError as error:
            raise ScenarioError(f"{row.place}: {error}") from None


def _header(
    row: SheetRow, above: list[SheetRow], below: list[SheetRow], timed: bool
) -> tuple[dict[str, int], dict[int, CountColumn]] | None:
    """The roles and the columns of counts, if this row heads a table."""
    if sum(cell[:1].isalpha() for cell in row.cells) < 2 or any(map(words.is_number, row.cells)):
        return None
    columns = movement_columns(row, above)
    candidates: dict[str, list[tuple[bool, int]]] = defaultdict(list)
    for at, cell in enumerate(row.cells):
        uppers = (title.at(at) for title in reversed(above[-2:]) if columns)
        heading = cell or next(filter(role_of, uppers), "")
        if at not in columns and (role := role_of(heading)):
            candidates[role].append((not _SURER.search(heading), at))
    roles = {role: min(places)[1] for role, places in candidates.items()}
    if columns and not roles.keys() & {"time", "end"} and roles.keys() >= {"arm", "to"}:
        roles["time"], roles["end"] = roles.pop("arm"), roles.pop("to")
    if not columns and ("turn" in roles or roles.keys() >= {"arm", "to"}):
        columns = ({roles["count"]: CountColumn(None, "", "")} if "count" in roles else {}) | class_columns(row)
    elif not columns and roles.keys() & {"arm", "bound"}:
        columns = turn_columns(row)
    if columns and not roles.keys() & {"time", "end"}:
        roles |= _other_time_columns(row, below)
    return (roles, columns) if columns and (roles.keys() & {"time", "end"} or not timed) else None


def _other_time_columns(header: SheetRow, below: list[SheetRow]) -> dict[str, int]:
    """Hours and minutes apart, or a first column that holds times whatever its heading."""
    places = {words.squeeze(cell): at for at, cell in enumerate(header.cells)}
    for hour, minute in (("hour", "minute"), ("hour", "min"), ("hh", "mm")):
        if hour in places and minute in places:
            return {"time": places[hour], "minute": places[minute]}
    return {"time": 0} if sum(words.is_clock(row.at(0)) for row in below) == 2 else {}


def _block(
    roles: dict[str, int], columns: dict[int, CountColumn], titles: list[SheetRow], sheet: str, last: _Block | None
) -> _Block:
    if last and not titles:  # the header goes on, or is only repeated as at the top of a page
        return _Block(roles, columns, last.titles, last.labelled, last.above)
    texts = (*(cell for title in titles for cell in title.cells if cell), sheet)
    labelled = {role: text for role, text in last.labelled.items() if role in ("junction", "date")} if last else {}
    return _Block(
        roles, columns, texts, labelled | _labelled(titles) | _subject([SheetRow("", [sheet]), *titles], columns)
    )


def _unread_columns(block: _Block, header: SheetRow) -> Iterator[str]:
    if any(any(column) for column in block.columns.values()):  # any column of a plain long form may be a remark
        for at, cell in enumerate(header.cells):
            if cell and at not in (*block.columns, *block.roles.values()) and not words.is_summary(cell):
                yield "cyclists" if words.kind_of(cell) == "cyclist" else f"column '{cell}'"


def _labelled(titles: list[SheetRow]) -> dict[str, str]:
    labelled = {}
    for title in titles:
        filled = [cell for cell in title.cells if cell]
        for cell, following in zip(filled, [*filled[1:], ""], strict=True):
            label, _, value = cell.partition(":")
            if (role := role_of(label)) in ("junction", "date") and (value.strip() or following):
                labelled[role] = value.strip() or following
    return labelled


def _subject(titles: list[SheetRow], columns: dict[int, CountColumn]) -> dict[str, str]:
    """The class and the period that titles give for all columns: `Heavy vehicles`, `PM peak`."""
    subject = {}
    for title in titles:
        filled = [cell for cell in title.cells if cell]
        if len(filled) <= 2 and any(title.cells[: min(columns) + 1]):
            text = " ".join(filled)
            if name := words.road_user(re.sub(r"(?i)^(vehicle )?(class|groups? printed)\b", "", text)):
                subject["class"] = name
            elif words.names_period(text):
                subject["period"] = text
    return subject


def _holds_units(block: _Block, row: SheetRow) -> bool:
    filled = list(filter(None, map(row.at, block.columns)))
    return bool(filled) and all(map(words.is_unit, filled)) and not words.is_clock(block.time(row))


def _holds_counts(block: _Block, row: SheetRow) -> bool:
    """Whether a row is data, as against a title or a footnote."""
    filled = [cell for cell in row.cells if cell]
    if role_of(filled[0].partition(":")[0]) in ("junction", "date") or len(filled) == 1:
        return False
    return block.time(row)[:1].isdigit() or any(row.at(at)[:1].isdigit() for at in block.columns)


def _is_summary(block: _Block, row: SheetRow, timed: bool) -> bool:
    """Whether a row holds a total or a statistic. Names are not searched: one may be Peak Road."""
    labels = [block.cell(row, role) for role in ("time", "end", "turn", "class")]
    if not any(labels):
        labels = row.cells if timed else block.remarks(row)
    names = {words.squeeze(block.cell(row, role)) for role in block.roles}
    is_peak = timed and any(re.search(r"\bpeak\b", label, re.I) for label in labels)
    return is_peak or any(map(words.is_summary, labels)) or bool(names & {"total", "totals", "grandtotal"})


def _span(block: _Block, row: SheetRow, timed: bool) -> words.Span:
    remarks = [*block.remarks(row), block.labelled.get("period", "")]
    if timed:
        begin, end = block.carried(row, "time"), block.carried(row, "end")
        span = words.span(begin, end, next(filter(words.names_period, remarks), ""))
    else:
        labels = (text for text in remarks if not (words.is_number(text) or words.road_user(text)))
        label = next((text for text in labels if role_of(text) != "count"), "")
        span = words.span_within(label) or words.Span(period=label)
    return span._replace(date=span.date or block.carried(row, "date").removesuffix(" 00:00:00"))


def _count_cells(block: _Block, row: SheetRow, table: CountTable, timed: bool) -> Iterator[CountCell]:
    if _is_summary(block, row, timed):
        return
    time, is_wide = block.time(row), any(column.way for column in block.columns.values())
    if timed and time and (words.names_period(time) or not any(letter.isdigit() for letter in time)):
        table.left_out[f"row '{time}'"] = None
        return
    if timed and is_wide and not time and not block.cell(row, "class"):
        raise ScenarioError("the row has counts but no time. If it is a total, write Total in the time column.")
    when, junction = _span(block, row, timed), block.carried(row, "junction")
    remarked = "" if timed else next(filter(words.road_user, block.remarks(row)), "")
    row_user = block.cell(row, "class") or remarked or block.labelled.get("class", "")
    for at, column in block.columns.items():
        heading = column.heading or block.cell(row, "turn")
        user = (column.road_user or row_user).casefold()
        if "cyclist" in (words.kind_of(user), words.kind_of(heading)):
            table.left_out["cyclists"] = None
            continue
        way = column.way or _way(block, row, heading, user)
        if (vehicles := words.vehicles(row.at(at))) is None:
            table.blanks.setdefault((junction, way), row.place)
            continue
        if way.exit == words.WALK or words.kind_of(user) == "pedestrian":
            way, part = MovementLabel(way.approach, words.WALK), words.squeeze(heading)
        else:
            part = "on red" if re.search("rtor|onred", words.squeeze(heading)) else ""
        yield CountCell(row.place, junction, block.titles, when, way, user, part, vehicles, at in block.rates)


def _way(block: _Block, row: SheetRow, turn: str, user: str) -> MovementLabel:
    """The movement of a row in long form."""
    if whole := words.movement(turn):
        return MovementLabel(*whole)
    to, arm, bound = block.cell(row, "to"), block.carried(row, "arm"), block.carried(row, "bound")
    approach = words.heading(bound) or words.heading(arm, names_arm=True) or arm
    on_foot = "pedestrian" in (words.kind_of(user), words.kind_of(turn))
    if on_foot and (crossed := arm_within(turn) or approach):
        return MovementLabel(crossed, words.WALK)
    if not approach and bound:
        raise ScenarioError(f"'{bound}' does not say which way traffic goes. Write it as NB or From South.")
    if approach and (letter := words.turn(turn)):
        return MovementLabel(approach, letter)
    if approach and to:
        return MovementLabel(approach, words.exit_point(to) or to)
    raise ScenarioError(f"'{turn}' is not a movement. Write it as NBL, or give an approach and Left, Thru or Right.")
