"""What is wrong or surprising in a scenario, found before running it."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from tsc.core.errors import ScenarioError
from tsc.signals.program import RED, loses_green
from tsc.signals.signal import MIN_YELLOW_S, Signal
from tsc.sumo.conditions import Conditions
from tsc.sumo.demand import SINGLE, Demand, departing, departures_are_sorted, read_flow, start_s
from tsc.sumo.launch import run_uncontrolled
from tsc.sumo.scenario import Scenario
from tsc.sumo.study_area import StudyArea
from tsc.sumo.xml import seconds

_RATE = re.compile("period|probability|.*[pP]erHour")
_LATER_S = 3600


def refusal_by_sumo(scenario: Scenario, conditions: Conditions) -> ScenarioError | None:
    """Make every vehicle and person depart in the first step, so that an error shows now and not mid-run."""
    begin_s, end_s = scenario.begin_s, conditions.end or scenario.end_s

    def at_once(outer: Element) -> Iterator[Element]:
        for element in departing([outer]):
            if (time_s := start_s(element, begin_s)) is None or "state" in element.attrib:
                continue
            is_due = time_s < (end_s or math.inf)
            if element.tag in SINGLE:
                if is_due and time_s >= begin_s:
                    element.set("depart", str(begin_s))
                continue
            flow = read_flow(element, begin_s, end_s)
            if "end" in element.attrib and flow.stop_s < flow.start_s:  # for SUMO to refuse
                continue
            element.attrib = {name: value for name, value in element.items() if not _RATE.fullmatch(name)}
            time_s = begin_s if is_due and flow.per_s and flow.stop_s > begin_s else begin_s + _LATER_S
            element.attrib |= {"begin": str(time_s), "end": str(time_s + 1), "number": "1"}
        yield outer

    try:
        run_uncontrolled(scenario, 0, {"end": begin_s + scenario.step_s, "route-steps": 0}, at_once)
    except ScenarioError as error:
        return error
    return None


def find_problems(area: StudyArea, conditions: Conditions, demand: Demand) -> list[str]:
    problems = list(_of_scenario(area, conditions, demand))
    for index, signal in enumerate(area.layout.signals):
        found = (*_of_program(area, index, signal), *_of_timing(area, index, signal))
        problems += [f"Signal {signal.id}: {problem}" for problem in found]
    return problems


def _of_scenario(area: StudyArea, conditions: Conditions, demand: Demand) -> Iterator[str]:
    scenario = area.scenario
    if not area.layout.signals:
        yield "There is no signal to control."
    if not demand.vehicles and not demand.persons:
        yield "Nobody is due between the begin and the end."
    if not departures_are_sorted(scenario):
        yield "Departures are not sorted. Plain SUMO drops the late entries; tsc loads them all at the start."
    if conditions.teleport is None and seconds(scenario.options.get("time-to-teleport", "-1")) > 0:
        yield "The scenario turns teleports on, which understates delay. --teleport 0 turns them off."
    if scenario.step_s > 1:
        yield f"Steps last {scenario.step_s:g} s, so every yellow and all-red is rounded up to that."
    controlled = {signal.id for signal in area.layout.signals}
    for found in scenario.read("additional-files"):
        if found.tag == "wautJunction" and (name := found.get("junctionID")) in controlled:
            program = area.programs[name].name
            yield f"Signal {name}: a time-of-day table switches programs. Controllers keep the greens of '{program}'."


def _links(links: Iterable[int]) -> str:
    numbers = sorted(set(links))
    return ("link " if len(numbers) == 1 else "links ") + ", ".join(map(str, numbers))


def _of_program(area: StudyArea, index: int, signal: Signal) -> Iterator[str]:
    layout, stages = area.layout, signal.stages
    own = layout.movements_of(index)
    links = [movement.link for movement in layout.movements[own]]
    if never_green := [link for link, ranks in zip(links, layout.rank[own], strict=True) if ranks.max() == RED]:
        yield f"never green on {_links(never_green)}. Whoever is routed there waits forever."

    roads = [link for link in links if not signal.walk_s[link]]
    changes = list(zip(stages.phases, stages.phases[1:] + stages.phases[:1], strict=True))
    if abrupt := [
        link
        for link in roads
        for before, after in changes
        if loses_green(before.state[link], after.state[link]) and after.state[link] not in "yY"
    ]:
        yield f"the program has no yellow on {_links(abrupt)}. Controllers get one; SUMO's own logics do not."
    if short := [link for link in roads if (stages.yellow_s[link] or MIN_YELLOW_S) < MIN_YELLOW_S]:
        yield f"the program's yellow is under {MIN_YELLOW_S:g} s on {_links(short)}. SUMO's own logics keep that."
    if traps := [link for link, _ in signal.own_yellow_traps]:
        yield (
            f"the program has a yellow trap on {_links(traps)}: "
            "a permissive turn gets yellow while the traffic that it yields to stays green."
        )
    for at in stages.idle_phases:
        yield f"phase {stages.phases[at].state} serves no link of the network, so controllers skip it."


def _of_timing(area: StudyArea, index: int, signal: Signal) -> Iterator[str]:
    if (longest_s := max(signal.min_green_s)) > signal.max_green_s:
        yield f"a minimum green of {longest_s:g} s outranks the maximum green of {signal.max_green_s:g} s."
    if (wait_s := _wait_for_minimum_greens_s(area, index, signal)) > signal.max_red_s:
        yield (
            f"when all approaches wait, minimum greens add up to {wait_s:g} s of red, "
            f"so the maximum red of {signal.max_red_s:g} s cannot be kept."
        )


def _wait_for_minimum_greens_s(area: StudyArea, index: int, signal: Signal) -> float:
    """The longest red that the minimum greens alone cause, when every movement needs its turn."""
    serves = area.layout.serves[area.layout.movements_of(index)]
    needed = set(serves[serves.sum(axis=1) == 1].argmax(axis=1).tolist())
    order = signal.stages.sequence if signal.cyclic else tuple(sorted(needed))
    reds_s = [
        sum(signal.min_green_s[green] for green in run)
        for served in serves[serves.any(axis=1)]
        for is_served, run in groupby(order * 2, key=served.__getitem__)
        if not is_served and served[list(order)].any()
    ]
    return max([*reds_s, *signal.min_green_s])
