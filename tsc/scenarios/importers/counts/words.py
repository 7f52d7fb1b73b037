"""How count sheets spell directions, turns, times and numbers."""

import cmath
import datetime
import math
import re
from functools import lru_cache
from typing import NamedTuple

from tsc.core.errors import ScenarioError

DAY_S = 86_400
POINTS = ("E", "NE", "N", "NW", "W", "SW", "S", "SE")
TURN_NAMES = {"L": "left turn", "T": "through movement", "R": "right turn", "U": "U-turn"}
WALK = "on foot"  # in place of a turn: across the arm of that approach

_REMEMBERED = 4096  # long sheets repeat a few labels
_POINT = "(?P<point>(?:north|south|n|s)(?:east|west|e|w)?|east|west|e|w)"
_BOUND = re.compile(f"{_POINT}(?:bound|bd|b)")
_ARM = re.compile(f"(?P<before>from(?:the)?)?{_POINT}(?P<after>leg|arm|approach|appr)?")
_TURNS = {
    "L": "l|lt|left|leftturns?",
    "T": "t|th|thr|thru|through|straight|ahead",
    "R": "r|rt|right|rightturns?|rtor|rightonred",
    "U": "u|ut|uturns?",
}
_SUMMARY = re.compile(r"total|%|percent|average|factor|\b(sum|ph[fv]|pcus?|pct)\b", re.I)
# The first kind that fits is taken: a bicycle on a crosswalk is a cyclist.
_ROAD_USERS = {
    "cyclist": r"(?<!motor )(bikes?|bicycles?|(pedal ?)?cycl(es?|ists?)|p c|pcl)( on (road|crosswalk))?",
    "pedestrian": r"ped(estrian)?s?( cross(ings?|walks?))?|cross(ings?|walks?)",
    "heavy": r"((single unit|articulated|heavy|medium) )?(?<!light )trucks?|bus(es)?|coach(es)?|lorr(y|ies)"
    r"|heav(y|ies)( goods)?|mediums?|hg?vs?|ogv ?[12]?|psvs?",
    "light": r"(passenger )?cars?|passenger|autos?|lights?( goods| trucks?)?|lg?vs?"
    r"|vans?|taxis?|motor ?(cycles?|bikes?)|mcl?",
    "all": r"all( classes)?",
}
_ROAD_USER = {kind: re.compile(rf"\b({names})( veh(icle)?s?)?\b", re.I) for kind, names in _ROAD_USERS.items()}
_PERIOD = re.compile(r"([ap]\.?m\b|morning|afternoon|evening|midday|(off.?)?peak).{0,60}", re.I)
_RANGE = re.compile(r"\d\d?:\d\d ?([ap]m)? ?(-|\N{EN DASH}|to) ?\d\d?:\d\d( ?[ap]m)?", re.I)
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d\d)(?::(\d\d)(?:\.0+)?)?|(\d\d))? ?(?:([ap])\.? ?m\.?)?", re.I)
_DATE = re.compile(
    r"(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|(?:\d\d?[ -][A-Za-z]{3,9}\.?|[A-Za-z]{3,9}\.? \d\d?,?)[ -]\d{2,4})[ T,]+(?=\d)"
)
_PER_HOUR = re.compile(r"\b[vp]ph\b|(/|\bper) ?h(ou)?r?\b", re.I)
_UNIT = re.compile(r"\b(veh(icle)?s?|counts?|pcus?|peds?|persons?|number|min(ute)?s?|[vp]ph|units?)\b", re.I)
_ZONE = re.compile(r"(?<=:\d\d:\d\d)(?:Z|[+-]\d\d:\d\d)$")
_UNCOUNTED = ("", "-", "--", "*", "x", "na", "n/a", "#n/a", "nan", "null", "\N{EN DASH}", "\N{EM DASH}")


class Times(NamedTuple):
    date: str
    clocks_s: list[int]  # one time of day, or the two of a range
    has_half: bool = False  # it says AM or PM


class Span(NamedTuple):
    """When a row was counted. A table of peak hours may give no time, and only name the period."""

    date: str = ""
    begin_s: int | None = None
    end_s: int | None = None
    has_half: bool = False
    period: str = ""


@lru_cache(_REMEMBERED)
def squeeze(text: str) -> str:
    """Only the letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", text.casefold())


def without_brackets(text: str) -> str:
    return re.sub(r"\([^()]*\)|\[[^][]*\]", "", text)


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


def exit_point(arm: str) -> str | None:
    """The compass point that traffic leaves towards, by that arm."""
    return POINTS[POINTS.index(inbound) - 4] if (inbound := heading(arm, names_arm=True)) else None


def _initials(point: str) -> str:
    return re.sub("orth|outh|ast|est", "", point).upper()


def turn(text: str) -> str | None:
    return next((letter for letter, spellings in _TURNS.items() if re.fullmatch(spellings, squeeze(text))), None)


@lru_cache(_REMEMBERED)
def movement(text: str) -> tuple[str, str] | None:
    """The heading and turn of `NBL`, `NB Left`, `Northbound thru` or Synchro's `NEL`."""
    letters = squeeze(without_brackets(text))
    for cut in range(2, min(len(letters), 24)):
        diagonal = letters[:cut].upper() if letters[:cut].upper() in POINTS else None
        if (point := heading(letters[:cut]) or diagonal) and (letter := turn(letters[cut:])):
            return point, letter
    return None


def is_summary(text: str) -> bool:
    """Whether a label stands for a total or a statistic."""
    return bool(_SUMMARY.search(text))


def is_number(text: str) -> bool:
    return bool(re.fullmatch(r"\d+([.,]\d+)?", text))


def is_clock(text: str) -> bool:
    """Whether a cell starts like a time of day, and like nothing else."""
    return bool(re.match(r"\d\d?:\d\d", text))


def is_unit(text: str) -> bool:
    return bool(_UNIT.search(text))


def is_per_hour(text: str) -> bool:
    return bool(_PER_HOUR.search(text))


def names_period(text: str) -> bool:
    return bool(_PERIOD.fullmatch(text))


@lru_cache(_REMEMBERED)
def kind_of(text: str) -> str | None:
    """The kind of road user that a label names: cyclist, pedestrian, heavy, light or all."""
    return next((kind for kind, names in _ROAD_USER.items() if names.search(_spaced(text))), None)


def split_road_user(text: str) -> tuple[str, str]:
    """The class in a heading such as `n_appr_truck_t`, and the rest of the heading."""
    found = _ROAD_USER[kind].search(_spaced(text)) if (kind := kind_of(text)) else None
    return (found[0].casefold(), _spaced(found.string.replace(found[0], " ", 1))) if found else ("", text)


def road_user(text: str) -> str:
    """The class that a label names, if it names nothing else."""
    name, rest = split_road_user(text)
    return "" if is_summary(text) or rest else name


def _spaced(text: str) -> str:
    return re.sub(r"[\W_]+", " ", text).strip()


def span(begin: str, end: str, period: str = "") -> Span:
    """The span that a row's time columns give. A period such as `PM peak` says which half of the day it is in."""
    given = [times(text) for text in (begin, end) if text]
    if not given:
        raise ScenarioError("the row has no time")
    clocks_s, has_half = given[0].clocks_s, any(time.has_half for time in given)
    if len(clocks_s) == 1 and len(given) == 2:
        clocks_s = _in_one_half([time.clocks_s[0] for time in given], [time.has_half for time in given])
    if not has_half and _is_afternoon(period, clocks_s[0], is_padded=(begin or end).startswith("0")):
        clocks_s, has_half = [clock_s + DAY_S // 2 for clock_s in clocks_s], True
    if len(clocks_s) == 2:
        return Span(given[0].date, clocks_s[0], clocks_s[1], has_half)
    return Span(given[0].date, clocks_s[0] if begin else None, None if begin else clocks_s[0], has_half)


def _is_afternoon(period: str, clock_s: int, is_padded: bool) -> bool:
    """A title such as `PM peak` may only remark on a whole day's count, so it moves no time that suits a morning."""
    if squeeze(period) == "pm":
        return 3600 <= clock_s < 10 * 3600
    is_remark = bool(re.search(r"hour.*\d", period, re.I))
    says_pm = bool(re.match(r"p\.?m|afternoon|evening", period, re.I))
    return says_pm and not is_padded and not is_remark and 3600 <= clock_s < 6 * 3600


def span_within(label: str) -> Span | None:
    """The times in a label such as `PM peak (4:30-5:30)`."""
    found = _RANGE.search(label)
    return span(found[0], "", label) if found else None


def _in_one_half(clocks_s: list[int], have_half: list[bool]) -> list[int]:
    """Where one end of a range says AM or PM, the other is the nearer choice: 11:45-12:00 PM starts before noon."""
    if len(set(have_half)) == 2 and (clocks_s[1] - clocks_s[0]) % DAY_S > DAY_S // 2:
        return [
            clock_s if has_half else (clock_s + DAY_S // 2) % DAY_S
            for clock_s, has_half in zip(clocks_s, have_half, strict=True)
        ]
    return clocks_s


@lru_cache(_REMEMBERED)
def times(text: str) -> Times:
    """Read `7:15`, `07:15:00`, `7:15 PM`, `0715` or `7:15-7:30`, with or without a date before it."""
    dated = _DATE.match(text)
    rest = _ZONE.sub("", text[dated.end() :]) if dated else re.sub(r"^(\d{3,4})\.0$", r"\1", text)
    if serial := re.fullmatch(r"(0(?=\.\d{3})|[45]\d{4})(\.\d+)?", rest):  # a spreadsheet's days since 1900
        day = datetime.date(1899, 12, 30) + datetime.timedelta(int(serial[1]))
        return Times(str(day) if int(serial[1]) else "", [round(float(serial[2] or 0) * 1440) * 60])
    clocks = [_CLOCK.fullmatch(part) for part in re.split(r" ?(?:-|\N{EN DASH}|to) ?", rest)]
    read = [_seconds(clock) for clock in clocks if clock]
    if len(clocks) > 2 or len(read) < len(clocks) or None in read:
        raise ScenarioError(f"'{text}' is not a time of day. Write it as 07:15 or 7:15 AM.")
    have_half = [bool(clock[5]) for clock in clocks if clock]
    clocks_s = _in_one_half([seconds for seconds in read if seconds is not None], have_half)
    return Times(dated[1] if dated else "", clocks_s, any(have_half))


def _seconds(clock: re.Match[str]) -> int | None:
    hours, minutes, seconds = int(clock[1]), int(clock[2] or clock[4] or 0), int(clock[3] or 0)
    if half := (clock[5] or "").lower():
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
