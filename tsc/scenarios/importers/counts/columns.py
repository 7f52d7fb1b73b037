"""What the columns of a count sheet hold, from a heading and the headings above it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tsc.core.errors import ScenarioError
from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.sheets import SheetRow

# Each role of a column, and its headings without spaces or punctuation. The first role that fits is taken.
_ROLES = {
    "date": r"(count|survey|study)?(date|day)",
    "end": r"(time|interval|period|bin)?(end|ending|finish)(time)?|timeto|totime",
    "time": r"(date)?(time|interval|period|bin|timeperiod|timeinterval|timestamp|peak(hour|period)?|\d+min(ute)?s?)?"
    r"(start|starting|begin|beginning)?(time|ofday)?|timefrom|fromtime",
    "junction": r"(junction|intersection|int|site|node|location|signal|tls|study)(id|name|no|number)?",
    "arm": r"approach|leg|arm|from(edge|road|leg|arm)?|entry|origin",
    "bound": r"(approach|travel)?(direction|dir|bound|heading)",
    "turn": r"(turn|turning)?(movement|mvmt|turn|manoeuvre|maneuver)(type)?",
    "to": r"to(edge|road|leg|arm)?|exit|destination",
    "class": r"(vehicle|veh|user|roaduser)?(class|type|classification|mode|category)",
    "count": r"(vehicle|veh|traffic|total|hourly|peakhour)?(counts?|volume|vol|vehicles|veh|flow)|vph|qty|quantity",
}


class MovementLabel(NamedTuple):
    """A movement as the sheet gives it."""

    approach: str  # a compass point that traffic travels towards, or an edge
    exit: str  # L, T, R or U, a compass point that traffic leaves towards, an edge, or words.WALK

    def __str__(self) -> str:
        by_compass = self.approach in words.POINTS
        if self.exit in words.TURN_NAMES:
            return f"{self.approach}B{self.exit}" if by_compass else f"{self.approach} {self.exit}"
        onward = "pedestrians" if self.exit == words.WALK else f"to {self.exit}"
        return f"{self.approach}{'B' if by_compass else ''} {onward}"


class CountColumn(NamedTuple):
    way: MovementLabel | None  # in long form, the row gives it
    heading: str
    road_user: str  # a class, such as "trucks", where the headings name one


def role_of(heading: str) -> str | None:
    name = words.squeeze(words.without_brackets(heading))
    return next((role for role, names in _ROLES.items() if name and re.fullmatch(names, name)), None)


def movement_columns(row: SheetRow, above: list[SheetRow]) -> dict[int, CountColumn]:
    """The columns that each hold one movement. Its approach, turn and class may be spread over several rows."""
    upper = [(_filled(title, len(row.cells)), "arm" in map(role_of, title.cells)) for title in reversed(above[-3:])]
    columns, bare_turns = {}, 0
    for at, cell in enumerate(row.cells):
        if not cell or words.is_summary(cell) or role_of(cell):
            continue
        if column := _column(cell, [(labels[at], names_arm) for labels, names_arm in upper]):
            columns[at] = column
        elif words.turn(cell) and not (above and _column(above[-1].at(at), [])):  # under a whole movement, it is a unit
            bare_turns += 1
    if bare_turns > 1 and not {"arm", "bound"}.isdisjoint(map(role_of, row.cells)):
        return {}
    if bare_turns > 1 or (bare_turns and any(words.turn(column.heading) for column in columns.values())):
        raise ScenarioError("each turn needs its approach in the row above, such as Northbound or From South")
    seen = set()
    for column in columns.values():
        if column in seen:
            raise ScenarioError(f"{column.way} has two columns")
        seen.add(column)
    return columns


def class_columns(row: SheetRow) -> dict[int, CountColumn]:
    """The columns of a long form that each hold one class."""
    columns = {at: CountColumn(None, "", name) for at, cell in enumerate(row.cells) if (name := words.road_user(cell))}
    totals = (at for at, cell in enumerate(row.cells) if columns and words.squeeze(cell) == "total")
    return columns | dict.fromkeys(list(totals), CountColumn(None, "", ""))


def turn_columns(row: SheetRow) -> dict[int, CountColumn]:
    """The columns of a form with a row for each approach: Left, Thru, Right and Peds."""
    counted = (at for at, cell in enumerate(row.cells) if words.turn(cell) or words.kind_of(cell) == "pedestrian")
    return {at: CountColumn(None, row.cells[at], "") for at in counted if not words.is_summary(row.cells[at])}


def _filled(row: SheetRow, width: int) -> list[str]:
    """A row's labels, each repeated over the blank cells that it was merged with."""
    labels = [""]
    for column in range(width):
        labels.append(row.at(column) or labels[-1])
    return labels[1:]


def _column(cell: str, upper: list[tuple[str, bool]]) -> CountColumn | None:
    own_class, own = words.split_road_user(cell)
    classes = [own_class, *(words.road_user(label) for label, _ in upper)]
    user = next(filter(None, classes), "")
    if words.kind_of(user) == "pedestrian" and not words.movement(own) and not words.turn(own):
        # "Peds CW" leaves the arm to the row above.
        approach = arm_within(own) or (_approach_above(upper) if own_class else None)
        sheet_user = next(filter(None, classes[1:]), "")
        return CountColumn(MovementLabel(approach, words.WALK), words.squeeze(cell), sheet_user) if approach else None
    own = own or next((label for label, _ in upper), "")  # a class stands under its movement
    approach, turn = words.movement(own) or _between_arms(own) or _under_approach(own, _approach_above(upper))
    return CountColumn(MovementLabel(approach, turn), words.squeeze(own), user) if approach and turn else None


def _between_arms(label: str) -> tuple[str, str] | None:
    """`South to West`."""
    start, _, end = label.casefold().replace("->", " to ").partition(" to ")
    approach, onward = words.heading(start, names_arm=True), words.exit_point(end)
    return (approach, onward) if approach and onward else None


def _under_approach(label: str, approach: str | None) -> tuple[str | None, str | None]:
    """`Left`, or `NL` under `Northbound`. Alone, the N of `NL` could be the north arm."""
    return approach, words.turn(label) or words.turn(label.upper().removeprefix(approach or ""))


def melted(rows: list[SheetRow]) -> Iterator[SheetRow]:
    """A table with a row for each movement and a column for each time or period becomes a long form."""
    times: dict[int, str] = {}
    labels: list[int] = []
    for row in rows:
        heads = {at: cell for at, cell in enumerate(row.cells) if words.is_clock(cell) or words.names_period(cell)}
        heads = {at: cell for at, cell in heads.items() if not role_of(cell)}
        if len(heads) > 1 and "turn" in map(role_of, row.cells):
            times, labels = heads, [at for at, cell in enumerate(row.cells) if role_of(cell) not in (None, "count")]
            yield SheetRow(row.place, [*map(row.at, labels), "time" * words.is_clock(heads[min(heads)]), "count"])
        elif any(row.at(at)[:1].isdigit() for at in times) and any(map(row.at, labels)):
            yield from (SheetRow(row.place, [*map(row.at, labels), time, row.at(at)]) for at, time in times.items())
        else:
            if times and {"time", "count"} & set(map(role_of, row.cells)):  # another table begins
                times = {}
            yield row


def arm_within(label: str) -> str | None:
    """The approach whose arm a crossing spans: `North`, `NB CW`, or `nx` for the north crossing."""
    parts = [label, *(part.lower().removesuffix("x") for part in label.split())]
    return next(filter(None, (words.heading(part, names_arm=True) for part in parts)), None)


def _approach_above(upper: list[tuple[str, bool]]) -> str | None:
    """The nearest heading above, in a label that may also name the street: `Main St Northbound`."""
    for label, names_arm in upper:
        parts = label.split()
        runs = (" ".join(parts[start : start + count]) for count in (3, 2, 1) for start in range(len(parts)))
        if point := words.heading(label, names_arm) or next(filter(None, map(words.heading, runs)), None):
            return point
    return None
