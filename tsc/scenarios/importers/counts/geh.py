"""Counted against simulated volume, by the GEH statistic that calibration guidelines use."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tsc.core.files import scratch_folder
from tsc.core.wording import some
from tsc.scenarios.importers.counts import words
from tsc.scenarios.importers.counts.volumes import Bin, MovementCounts
from tsc.scenarios.roads import Route
from tsc.sumo.launch import run_uncontrolled
from tsc.sumo.scenario import load_scenario
from tsc.sumo.xml import records

_GOOD_GEH, _GOOD_SHARE = 5, 0.85
_BUSY_VEH_H = 100


class Fit(NamedTuple):
    """One movement in one hour, or in as much of the hour as was counted."""

    junction: str
    movement: str
    from_edge: str
    to_edge: str
    begin: str
    end: str
    counted_veh_h: float
    simulated_veh_h: float
    geh: float


def geh(counted_veh_h: float, simulated_veh_h: float) -> float:
    total = counted_veh_h + simulated_veh_h
    return math.sqrt(2 * (simulated_veh_h - counted_veh_h) ** 2 / total) if total else 0.0


def measure_fit(config: Path, movements: list[MovementCounts], seed: int) -> list[Fit]:
    """Run the scenario under its own plans, and count the vehicles over each stop line."""
    passed_s = _passing_times(config, [counted.route for counted in movements], seed)
    fits = []
    for counted in movements:
        for begin_s, end_s in _hours(list(counted.vehicles)):
            simulated = sum(begin_s <= time_s < end_s for time_s in passed_s[counted.route])
            volumes = [count * 3600 / (end_s - begin_s) for count in (counted.during(begin_s, end_s), simulated)]
            what = counted.junction.id, str(counted.way), counted.route[0], counted.route[-1]
            when = words.clock(begin_s), words.clock(end_s)
            fits.append(Fit(*what, *when, round(volumes[0], 1), round(volumes[1], 1), round(geh(*volumes), 2)))
    return fits


def verdict(fits: list[Fit]) -> str:
    """A few lines on the fit, with the worst movements."""
    dead = _dead_counters(fits)
    fits = [fit for fit in fits if fit not in dead]
    poor = sorted((fit for fit in fits if fit.geh >= _GOOD_GEH), key=lambda fit: -fit.geh)
    good = len(fits) - len(poor)
    span = f"{min(fit.begin for fit in fits)} to {max(fit.end for fit in fits)}"
    lines = [f"GEH is under {_GOOD_GEH} on {good} of {len(fits)} hourly volumes ({good / len(fits):.0%}), {span}."]
    lines += [
        f"  {fit.junction} {fit.movement} at {fit.begin}: counted {fit.counted_veh_h:.0f} an hour, "
        f"simulated {fit.simulated_veh_h:.0f}, GEH {fit.geh:.1f}"
        for fit in poor[:5]
    ]
    if good < _GOOD_SHARE * len(fits):
        lines.append(
            f"That is short of the usual {_GOOD_SHARE:.0%}: the network does not carry what was counted. "
            "Check its lanes and plans at those movements. --time-signals times the plans for the counts."
        )
    for junction in dict.fromkeys(fit.junction for fit in dead):
        own = [fit for fit in dead if fit.junction == junction]
        where, when = (
            some(dict.fromkeys(names)) for names in zip(*((fit.from_edge, fit.begin) for fit in own), strict=True)
        )
        lines.append(
            f"Junction {junction} reads zero beside a busy one, on {where} from {when}. Check its counter: "
            "no traffic passes there, and those volumes are left out of the share above."
        )
    return "\n".join(lines)


def _dead_counters(fits: list[Fit]) -> dict[Fit, None]:
    """The hours of a junction that reads zero while another is busy, or of an approach that a busy exit feeds."""
    totals: dict[tuple[str, str, str], float] = defaultdict(float)
    busiest: dict[str, float] = defaultdict(float)
    for fit in fits:
        for part in ("junction", "from_edge", "to_edge"):
            totals[part, getattr(fit, part), fit.begin] += fit.counted_veh_h
        busiest[fit.begin] = max(busiest[fit.begin], totals["junction", fit.junction, fit.begin])

    def is_dead(fit: Fit) -> bool:
        if not totals["junction", fit.junction, fit.begin]:
            return busiest[fit.begin] >= _BUSY_VEH_H
        fed_veh_h = totals["to_edge", fit.from_edge, fit.begin]
        return fed_veh_h >= _BUSY_VEH_H and not totals["from_edge", fit.from_edge, fit.begin]

    return dict.fromkeys(filter(is_dead, fits))


def _hours(bins: list[Bin]) -> Iterator[Bin]:
    """Join consecutive bins into spans of up to an hour."""
    begin_s, end_s = bins[0]
    for next_begin_s, next_end_s in bins[1:]:
        if next_begin_s != end_s or next_end_s - begin_s > 3600:
            yield begin_s, end_s
            begin_s = next_begin_s
        end_s = next_end_s
    yield begin_s, end_s


def _passing_times(config: Path, movements: list[Route], seed: int) -> dict[Route, list[float]]:
    starting: dict[Route, list[Route]] = defaultdict(list)
    for movement in movements:
        starting[movement[:2]].append(movement)
    passed_s: dict[Route, list[float]] = defaultdict(list)
    with scratch_folder() as scratch:
        record = Path(scratch, "routes.xml")
        details = {"vehroute-output.exit-times": "true", "vehroute-output.write-unfinished": "true"}
        run_uncontrolled(load_scenario(config), seed, {"vehroute-output": record, **details})
        for vehicle in (found for found in records(record) if found.tag == "vehicle"):
            route = vehicle.findall(".//route")[-1]
            edges, exits_s = tuple(route.attrib["edges"].split()), route.get("exitTimes", "").split()
            for at, (turn, exit_s) in enumerate(zip(itertools.pairwise(edges), exits_s, strict=False)):
                for movement in starting.get(turn, ()):
                    if edges[at : at + len(movement)] == movement:
                        passed_s[movement].append(float(exit_s))
    return passed_s
