"""A controller's event log, with the codes of the Indiana enumerations, and the measures that agencies take from it.

Times are whole tenths of a second, as a cabinet logs them.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import IntEnum
from typing import NamedTuple

TENTHS = 10  # in a second
MIDNIGHT = datetime(2024, 1, 1)  # SUMO's time 0. Logs need a date, and a scenario has none
ADVANCE, PRESENCE = "Advance", "Presence"
_FAILING_OCCUPANCY, _START_OF_RED = 0.8, 5 * TENTHS

Spell = tuple[int, int]  # from, until


class EventCode(IntEnum):
    GREEN_BEGINS = 1
    GAP_OUT = 4
    MAX_OUT = 5
    FORCE_OFF = 6
    GREEN_ENDS = 7
    YELLOW_BEGINS = 8
    RED_CLEARANCE_BEGINS = 10
    WALK = 21
    PEDESTRIAN_CLEARANCE = 22
    DETECTOR_OFF = 81
    DETECTOR_ON = 82


class PhaseGreen(NamedTuple):
    """One green of a phase. What the run's end cut off is None."""

    start: int
    yellow: int | None = None
    red: int | None = None


def timestamp(time: int) -> str:
    return (MIDNIGHT + timedelta(milliseconds=time * 100)).isoformat(" ", "milliseconds")


def joined_spells(spells: Iterable[Spell]) -> list[Spell]:
    """When at least one of them lasts, in order."""
    joined: list[Spell] = []
    for since, until in sorted(spells):
        if joined and since <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(until, joined[-1][1])
        else:
            joined.append((since, until))
    return joined


def occupied_time(spells: Sequence[Spell], since: int, until: int) -> int:
    """`spells` are joined."""
    near = spells[bisect_right(spells, since, key=lambda spell: spell[1]) : bisect_right(spells, (until, until))]
    return sum(min(until, off) - max(since, on) for on, off in near)


def arrives_on_green(greens: Sequence[PhaseGreen], time: int) -> bool:
    at = bisect_right(greens, time, key=lambda green: green.start)
    return at > 0 and ((yellow := greens[at - 1].yellow) is None or time < yellow)


def is_split_failure(green: PhaseGreen, presence: Sequence[Spell], end: int) -> bool:
    """Whether a phase's stop line was at least 80% occupied both in the green and in the first 5 s of red."""
    if green.yellow is None or green.red is None or green.red + _START_OF_RED > end:
        return False
    periods = (green.start, green.yellow), (green.red, green.red + _START_OF_RED)
    return all(
        occupied_time(presence, since, until) >= _FAILING_OCCUPANCY * (until - since) for since, until in periods
    )
