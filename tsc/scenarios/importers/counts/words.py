"""How count sheets spell directions, turns, times and numbers."""

import cmath
import math
import re
from typing import NamedTuple

from tsc.core.errors import ScenarioError

DAY_S = 86_400
POINTS = ("E", "NE", "N", "NW", "W", "SW", "S", "SE")
TURN_NAMES = {"L": "left turn", "T": "through movement", "R": "right turn", "U": "U-turn"}

_POINT = "(?P<point>(?:north|south|n|s)(?:east|west|e|w)?|east|west|e|w)"
_BOUND = re.compile(f"{_POINT}(?:bound|bd|b)")
_ARM = re.compile(f"(?P<before>from(?:the)?)?{_POINT}(?P<after>leg|arm|approach)?")
_TURNS = {
    "L": "l|lt|left|leftturns?",
    "T": "t|th|thr|thru|through|straight|ahead",
    "R": "r|rt|right|rightturns?|rtor|rightonred",
    "U": "u|ut|uturns?",
}
_NOT_TRAFFIC = re.compile(
    r"total|%|percent|average|pedestrian|crosswalk|\b(sum|ph[fv]|peak|peds?|bikes?|bicycles?)\b", re.I
)
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d\d)(?::(\d\d)(?:\.0+)?)?|(\d\d))? ?(?:([ap])\.? ?m\.?)?", re.I)
_DATE = re.compile(r"(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4})[ T,]+(?=\d)")
_ZONE = re.compile(r"(?<=:\d\d:\d\d)(?:Z|[+-]\d\d:\d\d)$")
_UNCOUNTED = ("", "-", "--", "*", "x", "na", "n/a", "#n/a", "nan", "null", "\N{EN DASH}", "\N{EM DASH}")


class Times(NamedTuple):
    date: str
    clocks_s: list[int]  # one time of day, or the two of a range


def squeeze(text: str) -> str:
    """Only the letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", text.casefold())


def direction_of(point: str) -> complex:
    return cmath.rect(1, POINTS.index(point) * math.pi / 4)


def heading(text: str, names_arm: bool = False) -> str | None:
    """The compass point that traffic travels towards: N for `NB`, and for `From South`.

    A bare `South` could be either, and counts only where the sheet says that it names the arm.
    """
    bound, arm = _BOUND.fullmatch(squeeze(text).removesuffix("approach")), _ARM.fullmatch(squeeze(text))
    if bound:
        return _initials(bound["point"])
    if arm and (names_arm or arm["before"] or arm["after"]):
        return POINTS[POINTS.index(_initials(arm["point"])) - 4]
    return None


def _initials(point: str) -> str:
    return re.sub("orth|outh|ast|est", "", point).upper()


def turn(text: str) -> str | None:
    return next((letter for letter, spellings in _TURNS.items() if re.fullmatch(spellings, squeeze(text))), None)


def movement(text: str) -> tuple[str, str] | None:
    """The heading and turn of `NBL`, `NB Left`, `Northbound thru` or Synchro's `NEL`."""
    letters = squeeze(re.sub(r"\(.*?\)|\[.*?\]", "", text))
    for cut in range(2, min(len(letters), 24)):
        diagonal = letters[:cut].upper() if letters[:cut].upper() in POINTS else None
        if (point := heading(letters[:cut]) or diagonal) and (letter := turn(letters[cut:])):
            return point, letter
    return None


def is_not_traffic(text: str) -> bool:
    """Whether a label stands for a total, a statistic, pedestrians or cyclists."""
    return bool(_NOT_TRAFFIC.search(text))


def times(text: str) -> Times:
    """Read `7:15`, `07:15:00`, `7:15 PM`, `0715` or `7:15-7:30`, with or without a date before it."""
    dated = _DATE.match(text)
    rest = _ZONE.sub("", text[dated.end() :]) if dated else text
    if re.fullmatch(r"0\.\d{3,}", rest):  # a spreadsheet's fraction of a day
        return Times("", [round(float(rest) * 1440) * 60])
    clocks = [_CLOCK.fullmatch(part) for part in re.split(r" ?(?:-|\N{EN DASH}|to) ?", rest)]
    read = [_seconds(clock, clocks[-1]) for clock in clocks if clock and clocks[-1]]
    if len(clocks) > 2 or len(read) < len(clocks) or None in read:
        raise ScenarioError(f"'{text}' is not a time of day. Write it as 07:15 or 7:15 AM.")
    clocks_s = [seconds for seconds in read if seconds is not None]
    if len(clocks_s) == 2 and (clocks_s[1] - clocks_s[0]) % DAY_S > DAY_S / 2 and rest.lower().count("m") == 1:
        clocks_s[0] = (clocks_s[0] + DAY_S // 2) % DAY_S  # 11:45-12:00 PM starts before noon
    return Times(dated[1] if dated else "", clocks_s)


def _seconds(clock: re.Match[str], last: re.Match[str]) -> int | None:
    hours, minutes, seconds = int(clock[1]), int(clock[2] or clock[4] or 0), int(clock[3] or 0)
    if half := (clock[5] or last[5] or "").lower():
        hours = hours % 12 + (12 if half == "p" else 0)
    elif clock[0].isdigit() and len(clock[0]) < 3:
        if hours % 5:
            return None
        hours, minutes = 0, hours  # 0015 without its zeros
    total = hours * 3600 + minutes * 60 + seconds
    return total if max(minutes, seconds) < 60 and total <= DAY_S else None


def clock(time_s: int) -> str:
    return f"{time_s // 3600:02}:{time_s // 60 % 60:02}"


def vehicles(text: str) -> float | None:
    """A count, or None where the sheet says that there is none."""
    if text.casefold() in _UNCOUNTED:
        return None
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        raise ScenarioError(f"'{text}' could be thousands or a decimal. Write it without the separator.")
    if not re.fullmatch(r"\d+([.,]\d+)?([eE][+-]?\d\d?)?|\d{1,3}([ ']\d{3})+", text):
        raise ScenarioError(f"'{text}' is not a count of vehicles")
    return float(re.sub("[ ']", "", text).replace(",", "."))
