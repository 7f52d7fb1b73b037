"""Describe a study area in words and tables: its signals, their greens and approaches, and their timing."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from tsc.signals.program import PROTECTED, YIELDING, loses_green
from tsc.sumo.approach_measures import heading
from tsc.sumo.conditions import Conditions
from tsc.sumo.demand import Demand
from tsc.sumo.movement_names import TURN_LETTERS
from tsc.sumo.study_area import StudyArea

GREEN_COLUMNS = ("Green", "Lights", "Serves", "Plan (s)", "Minimum (s)", "Yellow (s)", "Change (s)")
APPROACH_COLUMNS = ("Approach", "Direction", "Street", "Lanes", "Speed (km/h)", "Storage (m)")
LEGEND = (
    "Serves: NB, EB, SB and WB are directions of travel; L left, T through, R right, U U-turn, "
    "in small letters where they yield.\n"
    "Change: the whole clearance on the way to the program's next green, with nobody on a crossing."
)


class SignalSheet(NamedTuple):
    title: str
    greens: list[tuple[object, ...]]
    approaches: list[tuple[object, ...]]


def overview(area: StudyArea, conditions: Conditions, demand: Demand) -> list[str]:
    scenario = area.scenario
    end_s = conditions.end or scenario.end_s
    until = f"to {end_s:g} s" if end_s else "until the network is empty or locked"
    vehicles, persons = demand.vehicles * conditions.demand_scale, demand.persons * conditions.demand_scale
    hourly = f" ({vehicles * 3600 / (end_s - scenario.begin_s):,.0f} an hour)" if end_s else ""
    return [
        f"Scenario: {scenario.name} ({scenario.config})",
        f"Time: from {scenario.begin_s:g} s {until}, in steps of {scenario.step_s:g} s",
        f"Demand: about {vehicles:,.0f} vehicles{hourly} and {persons:,.0f} persons",
        f"Signals: {len(area.layout.signals)} controlled, {len(area.left_alone)} left alone",
        f"Timing: {conditions.timing}, with a decision every {area.layout.interval_s:g} s",
    ]


def signal_sheet(area: StudyArea, index: int) -> SignalSheet:
    signal = area.layout.signals[index]
    program, stages = area.programs[signal.id], signal.stages
    title = (
        f"Signal {signal.id}: {program.kind} program '{program.name}'; maximum green {_limit(signal.max_green_s)}, "
        f"maximum red {_limit(signal.max_red_s)}, {signal.phase_order} order"
    )
    rows: list[tuple[object, ...]] = []
    for green, state in enumerate(signal.greens):
        following = stages.sequence[(stages.sequence.index(green) + 1) % len(stages.sequence)]
        closing = map(loses_green, state, signal.greens[following], strict=True)
        yellow_s = _span(time_s for time_s, closes in zip(signal.yellow_s, closing, strict=True) if closes and time_s)
        times_s = (stages.planned_s[green], signal.min_green_s[green], signal.change(green, following)[-1][0])
        planned, least, change = (f"{time_s:g}" for time_s in times_s)
        rows.append((green, state, served_by(area, index, green), planned, least, yellow_s, change))
    return SignalSheet(title, rows, _approaches(area, index))


def served_by(area: StudyArea, index: int, green: int) -> str:
    """A green's movements in an engineer's shorthand, such as "NB lTR, SB lTR, 2 crossings"."""
    layout, own = area.layout, area.layout.movements_of(index)
    turns: dict[str, set[str]] = {}
    crossings = set()
    for movement, rank in zip(layout.movements[own], layout.rank[own, green].tolist(), strict=True):
        lane, turn = layout.lanes[movement.lane], TURN_LETTERS.get(movement.turn, "T")
        if rank >= YIELDING and lane.is_crossing:
            crossings.add(lane.id)
        elif rank >= YIELDING:
            bound = heading(area.network.lanes[lane.id])[0].upper() + "B"
            turns.setdefault(bound, set()).add(turn if rank == PROTECTED else turn.lower())
    words = [f"{bound} {''.join(turn for turn in 'UuLlTtRr' if turn in made)}" for bound, made in turns.items()]
    return ", ".join(words + [f"{len(crossings)} crossing{'s' * (len(crossings) > 1)}"] * bool(crossings))


def _approaches(area: StudyArea, index: int) -> list[tuple[object, ...]]:
    lanes = area.layout.lanes[area.layout.lanes_of(index)]
    rows: list[tuple[object, ...]] = []
    for edge in dict.fromkeys(lane.approach for lane in lanes):
        own = [lane for lane in lanes if lane.approach == edge]
        if own[0].is_crossing:
            rows.append((edge, f"crossing, {own[0].storage_m:.0f} m", None, None, None, None))
            continue
        direction, street = heading(area.network.lanes[own[0].id]), area.network.street_names.get(edge)
        speed_kmh, storage_m = max(lane.speed_m_s for lane in own) * 3.6, max(lane.storage_m for lane in own)
        rows.append((edge, direction, street, len(own), round(speed_kmh), round(storage_m)))
    return rows


def _limit(time_s: float) -> str:
    return "none" if math.isinf(time_s) else f"{time_s:g} s"


def _span(times_s: Iterable[float]) -> str | None:
    found = sorted(set(times_s))
    return " to ".join(f"{time_s:g}" for time_s in found[:1] + found[1:][-1:]) or None
