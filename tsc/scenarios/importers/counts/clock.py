"""Put a sheet's times on one clock, where counts pass noon with no AM or PM, or pass midnight."""

import dataclasses
from collections.abc import Iterator

from tsc.core.errors import ScenarioError
from tsc.scenarios.importers.counts.table import CountCell
from tsc.scenarios.importers.counts.words import DAY_S

_HOUR_S, _NOON_S = 3600, DAY_S // 2


def time_s(cell: CountCell) -> int:
    return cell.when.begin_s if cell.when.begin_s is not None else cell.when.end_s or DAY_S


def on_one_clock(cells: list[CountCell]) -> Iterator[CountCell]:
    """The order of a movement's rows tells: 1:00 after 12:45 is 13:00, and 00:00 after 23:45 is 24:00."""
    twelve_hours = all(not cell.when.has_half and _is_on_dial(cell) for cell in cells)
    meant_s: dict[int, int] = {}  # what each written time meant when it first came
    series: dict[tuple[object, ...], tuple[int, int, str]] = {}  # a movement's first and latest time, and latest date
    for cell in cells:
        written_s, key = time_s(cell), _series(cell)
        now_s = meant_s.get(written_s, written_s)
        first_s, latest_s, date = series.get(key, (now_s, now_s, cell.when.date))
        if key in series and written_s < latest_s:
            turn_s = _NOON_S if twelve_hours else DAY_S
            later_s = written_s + ((latest_s - written_s) // turn_s + 1) * turn_s
            runs_on = later_s - latest_s <= _HOUR_S and (cell.when.date == date or later_s >= DAY_S)
            # After a morning peak, 4:00 is in the afternoon.
            is_afternoon = latest_s >= _NOON_S + _HOUR_S or written_s < min(6 * _HOUR_S, latest_s - 2 * _HOUR_S)
            if runs_on and twelve_hours and later_s - first_s >= _NOON_S and first_s >= _NOON_S:
                raise ScenarioError(f"{cell.place}: the first 12:00 could be noon or midnight. Add AM and PM.")
            if runs_on and later_s - first_s < DAY_S:
                now_s = later_s
            elif twelve_hours and is_afternoon and written_s not in meant_s and written_s < _NOON_S:
                now_s = written_s + _NOON_S
        meant_s.setdefault(written_s, now_s)
        series[key] = first_s, now_s, cell.when.date
        yield _moved(cell, now_s)


def _is_on_dial(cell: CountCell) -> bool:
    return _HOUR_S <= time_s(cell) < _NOON_S + _HOUR_S


def _series(cell: CountCell) -> tuple[object, ...]:
    return cell.junction, cell.titles, cell.way, cell.road_user, cell.part


def with_halves(cells: list[CountCell]) -> Iterator[CountCell]:
    """Where only some rows say AM or PM, the others go on from those: 4:15 after 4:00 PM is 16:15."""
    first_marked_s = next((time_s(cell) for cell in cells if cell.when.has_half), None)
    if first_marked_s is None or not all(cell.when.has_half or _is_on_dial(cell) for cell in cells):
        yield from cells
        return
    meant_s: dict[int, int] = {}
    latest_s: dict[tuple[object, ...], int] = {}
    before_s = None
    for cell in cells:
        now_s, on_dial_s = time_s(cell), time_s(cell) % _NOON_S
        choices = on_dial_s, on_dial_s + _NOON_S
        if cell.when.has_half:
            before_s = now_s
        elif before_s is None:  # it leads up to the first row that says which half it is in
            now_s = min(choices, key=lambda choice: (first_marked_s - choice - 1) % DAY_S)
        else:
            last_s = latest_s.get(_series(cell), before_s)
            now_s = min(choices, key=lambda choice: (choice - last_s + _HOUR_S) % DAY_S)
            if _series(cell) not in latest_s or (now_s - last_s + _HOUR_S) % DAY_S > 2 * _HOUR_S:
                now_s = meant_s.get(on_dial_s, now_s if now_s >= last_s - _HOUR_S else choices[1])
            before_s = now_s
        meant_s.setdefault(on_dial_s, now_s)
        latest_s[_series(cell)] = now_s
        yield _moved(dataclasses.replace(cell, when=cell.when._replace(has_half=True)), now_s)


def _moved(cell: CountCell, now_s: int) -> CountCell:
    begin_s, end_s = cell.when.begin_s, cell.when.end_s
    if begin_s is None:
        when = cell.when._replace(end_s=now_s)
    elif end_s is None:
        when = cell.when._replace(begin_s=now_s)
    else:
        length_s = (end_s - begin_s) % DAY_S or DAY_S
        if end_s < begin_s and _NOON_S < length_s <= _NOON_S + _HOUR_S:  # 12:45-1:00
            length_s -= _NOON_S
        when = cell.when._replace(begin_s=now_s, end_s=now_s + length_s)
    return cell if when == cell.when else dataclasses.replace(cell, when=when)
