"""A count file placed on a network: vehicles by movement and time, with every contradiction refused."""

import dataclasses
import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from tsc.core.errors import OptionError, ScenarioError
from tsc.core.wording import some
from tsc.scenarios.crosswalks import Crosswalk
from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.clock import on_one_clock, time_s, with_halves
from tsc.scenarios.importers.counts.junctions import CountedJunction, JunctionFinder
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.counts.table import CountCell, MovementLabel
from tsc.scenarios.roads import RoadMap, Route

_MOST_PER_HOUR = 10_000

Bin = tuple[int, int]  # begin and end, in seconds of the day


@dataclass(frozen=True)
class MovementCounts:
    """One movement's counts."""

    junction: CountedJunction
    way: MovementLabel
    route: Route
    vehicles: dict[Bin, float]
    heavy: dict[Bin, float] = field(default_factory=dict)  # of those, trucks and buses, where they were counted

    def during(self, begin_s: int, end_s: int) -> float:
        """Its vehicles in a span of time, taken as even within each bin."""
        return sum(
            count * max(0, min(end, end_s) - max(begin, begin_s)) / (end - begin)
            for (begin, end), count in self.vehicles.items()
        )


@dataclass
class PlacedCounts:
    movements: list[MovementCounts] = field(default_factory=list)
    pedestrians: dict[Crosswalk, dict[Bin, float]] = field(default_factory=dict)
    uncrossed: list[tuple[str, str]] = field(default_factory=list)  # the node and road of each missing crossing
    notes: list[str] = field(default_factory=list)  # what was not taken as the file has it


def place_counts(
    cells: list[CountCell], road_map: RoadMap, options: CountImport, left_hand: bool = False
) -> PlacedCounts:
    finder, placed = JunctionFinder(road_map, options.junction), PlacedCounts()
    junctions = _junctions(cells, finder, placed.notes)
    cells = _of_date([cell for cell in with_halves(cells) if _clues(cell) in junctions], options.date)
    cells = list(on_one_clock(_with_times(cells, options, placed.notes)))
    by_movement: dict[tuple[CountedJunction, MovementLabel], list[CountCell]] = defaultdict(list)
    times_s: dict[CountedJunction, set[int]] = defaultdict(set)
    for cell in cells:
        by_movement[junctions[_clues(cell)], cell.way].append(cell)
        times_s[junctions[_clues(cell)]].add(time_s(cell))
    window = _window(options, min(map(time_s, cells)), max(map(time_s, cells)))
    movements: dict[Route, MovementCounts] = {}
    no_crossing = []
    # U-turns come last, since one that the network lacks joins another turn.
    for (junction, way), own in sorted(by_movement.items(), key=lambda item: item[0][1].exit == "U"):
        steps_s = (later - earlier for earlier, later in itertools.pairwise(sorted(times_s[junction])))
        bins = _by_bin(own, options.bin_minutes * 60 or min(steps_s, default=0))
        bins = {span: parts for span, parts in bins.items() if window[0] <= span[0] and span[1] <= window[1]}
        counts = {span: _all_classes(parts) for span, parts in bins.items()}
        if way.exit != words.WALK:
            heavy = {
                span: sum(cell.vehicles for cell in found)
                for span, parts in bins.items()
                if (found := _of_kind(parts, "heavy"))
            }
            try:
                _add_movement(
                    MovementCounts(junction, way, (), counts, heavy), movements, finder, left_hand, placed.notes
                )
            except ScenarioError as error:
                # Forms have a column for every movement, and hold zeros for those that do not exist.
                if used := next((cell for cell in own if cell.vehicles), None):
                    raise ScenarioError(f"{used.place}: {error}") from None
        elif crosswalk := finder.crosswalk_of(junction, way):
            placed.pedestrians[crosswalk] = _added(placed.pedestrians.get(crosswalk, {}), counts)
        elif any(counts.values()):
            placed.uncrossed += finder.arm_of(junction, way)[:1]
            no_crossing.append(f"{sum(counts.values()):g} {way} at {junction.id}")
    if no_crossing:
        remedy = "" if options.time_signals else " --time-signals adds crossings."
        placed.notes.append(f"Left out, because the network has no crossing there: {some(no_crossing)}.{remedy}")
    placed.movements = list(movements.values())
    if not any(count for counted in placed.movements for count in counted.vehicles.values()):
        raise ScenarioError(f"No vehicle was counted from {words.clock(window[0])} to {words.clock(window[1])}")
    return placed


def _add_movement(
    counted: MovementCounts,
    movements: dict[Route, MovementCounts],
    finder: JunctionFinder,
    left_hand: bool,
    notes: list[str],
) -> None:
    junction, way = counted.junction, counted.way
    try:
        route = finder.route_of(junction, way)
    except ScenarioError as lacking:
        if way.exit != "U" or not any(counted.vehicles.values()):
            raise
        total = sum(counted.vehicles.values())
        turn = way._replace(exit="R" if left_hand else "L")
        try:
            route = finder.route_of(junction, turn)
        except ScenarioError:
            raise lacking from None
        notes.append(f"The network lacks {way} at {junction.id}, so {turn} takes its count of {total:g}.")
        host = movements.pop(route, MovementCounts(junction, turn, route, {}))
        counted = dataclasses.replace(
            host, vehicles=_added(host.vehicles, counted.vehicles), heavy=_added(host.heavy, counted.heavy)
        )
    if route in movements:
        raise ScenarioError(f"{way} and {movements[route].way} are the same movement at '{junction.id}'")
    if counted.vehicles:
        movements[route] = dataclasses.replace(counted, route=route)


def _added(one: dict[Bin, float], other: dict[Bin, float]) -> dict[Bin, float]:
    return {span: one.get(span, 0) + other.get(span, 0) for span in sorted(one | other)}


def _clues(cell: CountCell) -> tuple[object, ...]:
    return cell.junction, cell.titles, cell.way.approach


def _junctions(
    cells: list[CountCell], finder: JunctionFinder, notes: list[str]
) -> dict[tuple[object, ...], CountedJunction]:
    """The junctions that the network has. A file may hold others, which are named and skipped."""
    samples = {_clues(cell): cell for cell in reversed(cells)}
    is_only_junction = len({cell.junction for cell in cells}) == 1 and not any(
        map(finder.is_assigned, samples.values())
    )
    junctions, missing = {}, []
    for clues, cell in reversed(samples.items()):
        if junction := finder.junction_of(cell, is_only_junction):
            junctions[clues] = junction
        else:
            missing.append(cell)
    if not junctions:
        raise finder.not_found(cells[0])
    if missing:
        tables = {(cell.junction, () if cell.junction else cell.titles): cell for cell in missing}.values()
        names = (f"'{cell.junction}'" if cell.junction else f"the table of {cell.place}" for cell in tables)
        notes.append(
            f"Skipped, because the network has no such junction: {some(names)}. --junction NAME=ID places one."
        )
    return junctions


def _with_times(cells: list[CountCell], options: CountImport, notes: list[str]) -> list[CountCell]:
    """Rows that give no time are the volumes of one hour, or of one bin."""
    periods = dict.fromkeys(cell.when.period for cell in cells if cell.when.begin_s is cell.when.end_s is None)
    chosen = [period for period in periods if words.squeeze(period).startswith(words.squeeze(options.period))]
    if not periods and not options.period:
        return cells
    if not periods:
        raise OptionError("--period is for a file that gives no times. Choose with --begin and --end.")
    chosen = [options.period] if options.period in chosen and options.period else chosen
    if len(chosen) != 1:
        names = some(f"'{period}'" for period in periods)
        raise ScenarioError(
            f"The file has no times, and rows for {names}. Pass --period for one, or head a column Time."
        )
    begin_s = _clock_s(options.begin, "begin", 0)
    end_s = begin_s + (options.bin_minutes or 60) * 60
    notes.append(
        f"The file gives no times, so its counts are taken as {words.clock(begin_s)} to {words.clock(end_s)}. "
        "--begin and --bin-minutes change that."
    )
    return [
        dataclasses.replace(cell, when=words.Span(cell.when.date, begin_s, end_s, has_half=True))
        for cell in cells
        if cell.when.period == chosen[0] and cell.when.begin_s is None
    ]


def _window(options: CountImport, first_s: int, last_s: int) -> Bin:
    """The span that the options choose. Where counts pass midnight, a time before their first is the next day's."""
    day_s = words.DAY_S
    begin_s = _clock_s(options.begin, "begin", 0)
    end_s = _clock_s(options.end, "end", 2 * day_s if last_s >= day_s else day_s)
    if options.begin and begin_s < first_s and begin_s + day_s <= last_s:
        begin_s += day_s
    return begin_s, end_s + day_s if end_s <= max(begin_s, first_s) and (last_s >= day_s or not end_s) else end_s


def _clock_s(text: str, option: str, default_s: int) -> int:
    try:
        return words.times(text).clocks_s[0] if text else default_s
    except ScenarioError as error:
        raise OptionError(f"--{option}: {error}") from None


def _of_date(cells: list[CountCell], date: str) -> list[CountCell]:
    chosen = [cell for cell in cells if date in ("", cell.when.date)]
    if not chosen:
        dates = ", ".join(list(dict.fromkeys(cell.when.date for cell in cells if cell.when.date))[:10])
        raise OptionError(f"No row has the date '{date}'. The file has: {dates or 'no dates'}.")
    return chosen


def _bins(cells: list[CountCell], bin_s: int) -> Iterator[tuple[Bin, CountCell]]:
    for cell in cells:
        if cell.when.begin_s is not None and cell.when.end_s is not None:
            # 07:00-07:14 and 07:00:00-07:14:59 both mean the whole quarter of an hour.
            length_s = cell.when.end_s - cell.when.begin_s
            length_s = bin_s if 0 < bin_s - length_s <= 60 else length_s
        else:
            length_s = bin_s
        if not length_s:
            raise ScenarioError(f"{cell.place}: the times do not show how long a bin is. Pass --bin-minutes.")
        begin_s = time_s(cell) - (length_s if cell.when.begin_s is None else 0)
        begin_s += words.DAY_S * (begin_s < 0)
        if cell.is_rate:
            cell = dataclasses.replace(cell, vehicles=cell.vehicles * length_s / 3600)
        if cell.vehicles * 3600 / length_s > _MOST_PER_HOUR:
            rate = f"{cell.vehicles:g} vehicles in {length_s / 60:g} minutes"
            raise ScenarioError(f"{cell.place}: {cell.way} has {rate}, over the limit of {_MOST_PER_HOUR:,} an hour")
        yield (begin_s, begin_s + length_s), cell


def _by_bin(cells: list[CountCell], bin_s: int) -> dict[Bin, list[CountCell]]:
    """The classes and parts of each bin. A bin that is repeated, as in a peak-hour summary, counts once."""
    parts: dict[Bin, dict[tuple[str, str], CountCell]] = defaultdict(dict)
    for span, cell in _bins(cells, bin_s):
        date = next(iter(parts[span].values()), cell).when.date
        if date != cell.when.date:
            raise ScenarioError(f"{cell.place}: the file holds several days. Pass --date '{date}' for one.")
        first = parts[span].setdefault((words.squeeze(cell.road_user), cell.part), cell)
        if first.vehicles != cell.vehicles:
            again = f"{cell.way} at {words.clock(span[0])} is counted a second time"
            raise ScenarioError(f"{cell.place}: {again}, after {first.place}")
    for earlier, later in itertools.pairwise(sorted(parts)):
        if later[0] < earlier[1]:
            one, other = (next(iter(parts[span].values())) for span in (earlier, later))
            raise ScenarioError(f"{other.place}: its time overlaps that of {one.place}")
    return {span: list(parts[span].values()) for span in sorted(parts)}


def _of_kind(cells: list[CountCell], kind: str) -> list[CountCell]:
    return [cell for cell in cells if words.kind_of(cell.road_user) == kind]


def _all_classes(cells: list[CountCell]) -> float:
    """A total includes the classes beside it. It may include cyclists too, so full classes are preferred."""
    whole = [cell for cell in cells if not cell.road_user] or _of_kind(cells, "all")
    classes = [cell for cell in cells if cell.road_user and words.kind_of(cell.road_user) != "all"]
    is_complete = _of_kind(cells, "light") and _of_kind(cells, "heavy")
    return sum(cell.vehicles for cell in (whole if whole and not is_complete else classes))
