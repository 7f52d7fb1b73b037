"""Put a sheet's times on one clock, where counts pass noon with no AM or PM, or pass midnight."""

import dataclasses
from collections.abc import Iterator

from tsc.core.errors import ScenarioError
from tsc.scenarios.importers.counts.table import Entry
from tsc.scenarios.importers.counts.words import DAY_S

_HOUR_S, _NOON_S = 3600, DAY_S // 2


def time_s(entry: Entry) -> int:
    return entry.begin_s if entry.begin_s is not None else entry.end_s or DAY_S


def on_one_clock(entries: list[Entry]) -> Iterator[Entry]:
    """The order of a movement's rows tells: 1:00 after 12:45 is 13:00, and 00:00 after 23:45 is 24:00."""
    twelve_hours = all(_HOUR_S <= time_s(entry) < _NOON_S + _HOUR_S for entry in entries)
    meant_s: dict[int, int] = {}  # what each written time meant when it first came
    series: dict[tuple[object, ...], tuple[int, int, str]] = {}  # a movement's first and latest time, and latest date
    for entry in entries:
        written_s, key = time_s(entry), (entry.site, entry.titles, entry.way, entry.part)
        now_s = meant_s.get(written_s, written_s)
        first_s, latest_s, date = series.get(key, (now_s, now_s, entry.date))
        if key in series and written_s < latest_s:
            turn_s = _NOON_S if twelve_hours else DAY_S
            later_s = written_s + ((latest_s - written_s) // turn_s + 1) * turn_s
            runs_on = later_s - latest_s <= _HOUR_S and (entry.date == date or later_s >= DAY_S)
            # After a morning peak, 4:00 is in the afternoon.
            is_afternoon = latest_s >= _NOON_S + _HOUR_S or written_s < min(6 * _HOUR_S, latest_s - 2 * _HOUR_S)
            if runs_on and twelve_hours and later_s - first_s >= _NOON_S and first_s >= _NOON_S:
                raise ScenarioError(f"{entry.place}: the first 12:00 could be noon or midnight. Add AM and PM.")
            if runs_on and later_s - first_s < DAY_S:
                now_s = later_s
            elif twelve_hours and is_afternoon and written_s not in meant_s and written_s < _NOON_S:
                now_s = written_s + _NOON_S
        meant_s.setdefault(written_s, now_s)
        series[key] = first_s, now_s, entry.date
        yield _moved(entry, now_s)


def _moved(entry: Entry, now_s: int) -> Entry:
    if entry.begin_s is None:
        return dataclasses.replace(entry, end_s=now_s)
    if entry.end_s is None:
        return dataclasses.replace(entry, begin_s=now_s)
    length_s = (entry.end_s - entry.begin_s) % DAY_S or DAY_S
    if entry.end_s < entry.begin_s and _NOON_S < length_s <= _NOON_S + _HOUR_S:  # 12:45-1:00
        length_s -= _NOON_S
    return dataclasses.replace(entry, begin_s=now_s, end_s=now_s + length_s)
