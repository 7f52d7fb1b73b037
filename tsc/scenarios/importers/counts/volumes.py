"""A count file placed on a network: vehicles by movement and time, with every contradiction refused."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tsc.core.errors import OptionError, ScenarioError
from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.clock import on_one_clock, time_s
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

    def during(self, begin_s: int, end_s: int) -> float:
        """Its vehicles in a span of time, taken as even within each bin."""
        return sum(
            count * max(0, min(end, end_s) - max(begin, begin_s)) / (end - begin)
            for (begin, end), count in self.vehicles.items()
        )


def place_counts(cells: list[CountCell], road_map: RoadMap, options: CountImport) -> list[MovementCounts]:
    finder = JunctionFinder(road_map, options.junction)
    cells = list(on_one_clock(_of_date(cells, options.date)))
    is_only_junction = len({cell.junction for cell in cells}) == 1
    found: dict[tuple[object, ...], CountedJunction] = {}
    by_movement: dict[tuple[CountedJunction, MovementLabel], list[CountCell]] = defaultdict(list)
    for cell in cells:
        clues = cell.junction, cell.titles, cell.way.approach
        if clues not in found:
            try:
                found[clues] = finder.junction_of(cell, is_only_junction)
            except ScenarioError as error:
                raise ScenarioError(f"{cell.place}: {error}") from None
        by_movement[found[clues], cell.way].append(cell)

    times_s: dict[CountedJunction, set[int]] = defaultdict(set)
    for (junction, _), own in by_movement.items():
        times_s[junction].update(map(time_s, own))
    window = _window(options, min(map(time_s, cells)), max(map(time_s, cells)))
    placed: dict[Route, MovementCounts] = {}
    for (junction, way), own in by_movement.items():
        steps_s = (later - earlier for earlier, later in itertools.pairwise(sorted(times_s[junction])))
        vehicles = _by_bin(own, options.bin_minutes * 60 or min(steps_s, default=0))
        vehicles = {span: count for span, count in vehicles.items() if window[0] <= span[0] and span[1] <= window[1]}
        try:
            route = finder.route_of(junction, way)
            if route in placed:
                raise ScenarioError(f"{way} and {placed[route].way} are the same movement at '{junction.id}'")
        except ScenarioError as error:
            # Forms have a column for every movement, and hold zeros for those that do not exist.
            if used := next((cell for cell in own if cell.vehicles), None):
                raise ScenarioError(f"{used.place}: {error}") from None
            continue
        if vehicles:
            placed[route] = MovementCounts(junction, way, route, vehicles)
    if not any(count for counted in placed.values() for count in counted.vehicles.values()):
        raise ScenarioError(f"No vehicle was counted from {words.clock(window[0])} to {words.clock(window[1])}")
    return list(placed.values())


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
    chosen = [cell for cell in cells if date in ("", cell.date)]
    if not chosen:
        dates = ", ".join(list(dict.fromkeys(cell.date for cell in cells if cell.date))[:10])
        raise OptionError(f"No row has the date '{date}'. The file has: {dates or 'no dates'}.")
    return chosen


def _bins(cells: list[CountCell], bin_s: int) -> Iterator[tuple[Bin, CountCell]]:
    for cell in cells:
        if cell.begin_s is not None and cell.end_s is not None:
            # 07:00-07:14 and 07:00:00-07:14:59 both mean the whole quarter of an hour.
            length_s = cell.end_s - cell.begin_s
            length_s = bin_s if 0 < bin_s - length_s <= 60 else length_s
        else:
            length_s = bin_s
        if not length_s:
            raise ScenarioError(f"{cell.place}: the times do not show how long a bin is. Pass --bin-minutes.")
        begin_s = time_s(cell) - (length_s if cell.begin_s is None else 0)
        begin_s += words.DAY_S * (begin_s < 0)
        if cell.vehicles * 3600 / length_s > _MOST_PER_HOUR:
            rate = f"{cell.vehicles:g} vehicles in {length_s / 60:g} minutes"
            raise ScenarioError(f"{cell.place}: {cell.way} has {rate}, over the limit of {_MOST_PER_HOUR:,} an hour")
        yield (begin_s, begin_s + length_s), cell


def _by_bin(cells: list[CountCell], bin_s: int) -> dict[Bin, float]:
    """Add up the classes of each bin. A bin that is repeated, as in a peak-hour summary, counts once."""
    parts: dict[Bin, dict[str, CountCell]] = defaultdict(dict)
    for span, cell in _bins(cells, bin_s):
        first = parts[span].setdefault(cell.part, cell)
        if first.date != cell.date:
            raise ScenarioError(f"{cell.place}: the file holds several days. Pass --date '{first.date}' for one.")
        if first.vehicles != cell.vehicles:
            again = f"{cell.way} at {words.clock(span[0])} is counted a second time"
            raise ScenarioError(f"{cell.place}: {again}, after {first.place}")
    for earlier, later in itertools.pairwise(sorted(parts)):
        if later[0] < earlier[1]:
            one, other = (next(iter(parts[span].values())) for span in (earlier, later))
            raise ScenarioError(f"{other.place}: its time overlaps that of {one.place}")
    return {span: _all_classes(parts[span]) for span in sorted(parts)}


def _all_classes(parts: dict[str, CountCell]) -> float:
    whole = parts.get("all") or parts.get("allvehicles")
    return whole.vehicles if whole else sum(cell.vehicles for cell in parts.values())
