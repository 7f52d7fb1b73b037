"""Read and write the timing file: a table of `SignalTiming` for each signal, in TOML."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
import tomli_w
from msgspec.structs import replace

from tsc.core.errors import OptionError, unknown
from tsc.core.options import Options, convert, read_toml
from tsc.signals.cabinet import PhaseTiming, SignalTiming

TIMING_FILE = "timing.toml"
PLAN_FILE = "plan.add.xml"  # the same as SUMO's programs
LARGEST_FILE_MB = 20
MOST_PLANS = 100
WRITTEN_BY = "# Signal timing written by tsc. Run it with --plan. Times are seconds."


def clock(time_s: float) -> str:
    minutes, seconds = divmod(time_s, 60)
    return f"{minutes // 60:02.0f}:{minutes % 60:02.0f}" + (f":{'0' * (seconds < 10)}{seconds:g}" if seconds else "")


def read_timing(path: Path) -> dict[str, SignalTiming]:
    if path.stat().st_size > LARGEST_FILE_MB * 1e6:
        raise OptionError(f"'{path}' is larger than a timing file can be ({LARGEST_FILE_MB} MB)")
    try:
        tables = read_toml(path)
    except RecursionError, ValueError:  # nested too deeply, or a number of thousands of digits
        raise OptionError(f"'{path}' is not a timing file") from None
    if extra := sorted(tables.keys() - {"signal"}):
        raise unknown(f"table in '{path}':", extra[0], ["signal"])
    if not isinstance(tables.get("signal"), dict) or not tables["signal"]:
        raise OptionError(f"'{path}' times no signal. Give each one a table, such as [signal.ID].")
    timings = {}
    for signal, table in tables["signal"].items():
        try:
            timings[signal] = _signal(table)
        except OptionError as error:
            raise OptionError(f"'{path}', signal '{signal}': {error}") from None
    return timings


def _table(value: Any, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise OptionError(f"{what} must be a table")
    return dict(value)


def _signal(given: Any) -> SignalTiming:
    table = _table(given, "A signal")
    later = table.pop("plans", [])
    if not isinstance(later, list) or len(later) > MOST_PLANS:
        raise OptionError(f"Write each later plan as [[signal.ID.plans]], and at most {MOST_PLANS} of them")
    if "start" in table:
        raise OptionError("Only a later plan has a start. The signal's own table runs until the first of them.")
    first = _plan(table, SignalTiming())
    plans = sorted((_plan(_table(plan, "A plan"), first) for plan in later), key=lambda plan: plan.start)
    if not all("start" in plan for plan in later) or len({plan.start for plan in plans}) < len(plans):
        raise OptionError('Each later plan needs a start of its own, such as start = "07:00"')
    return replace(first, plans=tuple(plans))


def _plan(table: dict[str, Any], first: SignalTiming) -> SignalTiming:
    """What a table leaves out is as in `first`."""
    if "plans" in table:
        raise OptionError("A later plan cannot have plans")
    splits, phases = _table(table.pop("splits", {}), "splits"), dict(first.phases)
    if "phases" in table:
        phases = {name: _phase(name, own) for name, own in _table(table.pop("phases"), "phases").items()}
    for name, split in splits.items():
        if name not in phases:
            raise unknown("phase in splits", name, phases)
        phases[name] = replace(phases[name], split=_phase(name, {"split": split}).split, max_green=None)
    if isinstance(table.get("rings"), str):
        table["rings"] = [table["rings"]]
    if "parameters" in table:
        given = _table(table["parameters"], "parameters")
        table["parameters"] = {
            key: str(one).lower() if isinstance(one, bool) else str(one) for key, one in given.items()
        }
    inherited = msgspec.to_builtins(replace(first, phases={}, cycle=None if splits else first.cycle))
    plan = convert(inherited | table | {"start": _seconds(table.get("start", 0))}, SignalTiming, "key")
    return replace(plan, phases=phases, rings=tuple(ring.replace(",", " ") for ring in plan.rings))


def _phase(name: str, table: Any) -> PhaseTiming:
    if not name.isprintable():
        raise OptionError(f"Phase {name!r} needs a name that can be printed")
    try:
        return convert(_table(table, "It"), PhaseTiming, "key")
    except OptionError as error:
        raise OptionError(f"Phase {name}: {error}") from None


def _seconds(start: Any) -> Any:
    if not isinstance(start, str | datetime.time):
        return start
    if not (found := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?", str(start).strip())):
        raise OptionError(f"start takes seconds or a 24-hour time such as \"16:30\", not '{start}'")
    return int(found[1]) * 3600 + int(found[2]) * 60 + float(found[3] or 0)


def timing_text(timings: Mapping[str, SignalTiming], notes: Sequence[str] = ()) -> str:
    lines = [WRITTEN_BY, *(f"# {' '.join(note.split())}" for note in notes)]
    for signal, timing in timings.items():
        name = f"signal.{_key(signal)}"
        lines += _lines(f"[{name}]", name, {"control": timing.control} | _differences(timing, SignalTiming()))
        for plan in timing.plans:
            own = {"start": clock(plan.start)} | _differences(plan, timing)
            splits = {phase: one.split_s for phase, one in plan.phases.items()}
            if "phases" in own and [*splits] == [*timing.phases] and timing.with_splits(splits).phases == plan.phases:
                own |= {"phases": {}, "splits": splits}
            if plan.cycle is not None or timing.cycle is not None:
                own["cycle"] = plan.cycle_s
            lines += _lines(f"[[{name}.plans]]", f"{name}.plans", own)
    return "\n".join(lines) + "\n"


def _differences(record: Options, usual: Options) -> dict[str, Any]:
    fields = msgspec.structs.asdict(record).items()
    return {key: value for key, value in fields if value != getattr(usual, key) and key not in ("start", "plans")}


def _lines(header: str, name: str, table: dict[str, Any]) -> Iterator[str]:
    yield from ("", header)
    yield from (f"{key} = {_value(msgspec.to_builtins(value))}" for key, value in table.items() if key != "phases")
    for phase, own in table.get("phases", {}).items():
        yield from _lines(f"[{name}.phases.{_key(phase)}]", name, _differences(own, PhaseTiming()))


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).rpartition(" = ")[0]


def _value(value: Any) -> str:
    """tomli_w would give each item of a list a line, and write 30 as 30.0."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_value(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        if value and isinstance(value[0], dict):
            return "[\n" + "".join(f"    {_value(item)},\n" for item in value) + "]"
        return f"[{', '.join(map(_value, value))}]"
    return f"{value:.10g}" if isinstance(value, float) else tomli_w.dumps({"a": value}).removeprefix("a = ").strip()
