"""Turn a cabinet's timing into SUMO's programs, and its plans by time of day into a table that switches them."""

import math
from dataclasses import dataclass
from itertools import pairwise
from xml.etree.ElementTree import Element

from tsc.core.errors import OptionError, unknown
from tsc.signals.cabinet import SignalTiming
from tsc.signals.cycle import LightSpan, unroll
from tsc.signals.program import RANK, is_green, loses_green
from tsc.signals.signal import MIN_YELLOW_S, WALK_SPEED_M_S, round_up
from tsc.signals.timing_file import clock
from tsc.sumo.nema import crossing_together, main_side, nema_parameters, nema_phases, nema_sides, nema_zero_s
from tsc.sumo.network import Network
from tsc.sumo.plan_lights import SignalLinks, faults, with_lights
from tsc.sumo.xml import element

LINK_PHASES = "link-phases"  # a parameter of a program in stages: the phase of the rings that each link belongs to


@dataclass(frozen=True)
class BuiltPlan:
    timing: SignalTiming  # in whole steps, with its lights
    logic: Element  # without its ids
    main: LightSpan  # a green that is sure to show at its place in the cycle, unless the plan runs free
    faults: dict[str, str]

    def next_time_s(self, in_cycle_s: float, after_s: float) -> float:
        return after_s + (in_cycle_s - self.timing.reference_s + self.timing.offset - after_s) % self.timing.cycle_s


def signal_programs(
    network: Network,
    signal: str,
    timing: SignalTiming,
    step_s: float,
    begin_s: float = 0.0,
    end_s: float = math.inf,
    name: str = "plan",
    repairs: list[str] | None = None,
) -> list[Element]:
    """Additional elements that run `timing`. With `repairs`, what can be mended is mended and listed there."""
    if not network.signalled.get(signal) or signal in network.rail_signals:
        known = [one for one, ways in network.signalled.items() if ways and one not in network.rail_signals]
        raise unknown("signal", signal, known)
    links, built = SignalLinks(network, signal), []
    for plan in (timing, *timing.plans):
        try:
            built.append(build_plan(plan, links, step_s, repairs))
            for label, sentence in built[-1].faults.items():
                if label not in plan.accept:
                    if repairs is None or not label.endswith("never green"):
                        raise OptionError(sentence)
                    repairs.append(label)
        except OptionError as error:
            when = f", plan from {clock(plan.start)}" * (plan is not timing)
            raise OptionError(f"Signal '{signal}'{when}: {error}") from None
    first = sum(plan.start <= begin_s for plan in timing.plans)
    due = [built[first], *(plan for plan in built[first + 1 :] if plan.timing.start < end_s)]
    logics, switches, ready_s = {name: due[0].logic}, [], begin_s
    for number, (old, new) in enumerate(pairwise(due), 2):
        ready_s = max(ready_s, new.timing.start)
        if new.timing.transition == "dwell":
            if "actuated" in (old.timing.control, new.timing.control):
                raise OptionError(
                    f"Signal '{signal}' changes plan at {clock(new.timing.start)}, during the run. SUMO cannot do that "
                    "safely to or from actuated control that has no cycle. Simulate the two periods apart."
                )
            leaves_s, ready_s, logics[f"{name}-{number}-dwell"] = _dwell(old, new, ready_s, links, step_s)
            switches.append(element("wautSwitch", time=leaves_s, to=f"{name}-{number}-dwell"))
        logics[f"{name}-{number}"] = new.logic
        switches.append(element("wautSwitch", time=ready_s, to=f"{name}-{number}"))
    for program, logic in logics.items():
        logic.attrib = {"id": signal, "programID": program} | logic.attrib
    table = [
        element("WAUT", switches, id=f"{name}-{signal}", refTime=0, startProg=name),
        element("wautJunction", wautID=f"{name}-{signal}", junctionID=signal),
    ]
    return [*logics.values(), *table * bool(switches)]


def phase_lights(network: Network, signal: str, timing: SignalTiming) -> dict[str, str]:
    """SUMO's letters during each phase's green."""
    lit = with_lights(timing, SignalLinks(network, signal), 1.0, repairs=[])
    return {name: phase.lights or "" for name, phase in lit.phases.items()}


def build_plan(given: SignalTiming, links: SignalLinks, step_s: float, repairs: list[str] | None = None) -> BuiltPlan:
    given.check()
    timing = with_lights(given, links, step_s, repairs).in_steps(step_s)
    # SUMO's NEMA logic has no pedestrian timing.
    walks = any(
        phase.pedestrian_clearance != 0 and is_green((timing.phases[name].lights or "")[link])
        for name, phase in given.phases.items()
        for link in links.crossing_m
    )
    sides = nema_sides(timing) if timing.rings and timing.control != "pretimed" and not walks else None
    timing = crossing_together(timing, sides) if sides else timing
    for name, phase in timing.phases.items():
        if phase.green_s <= 0:
            raise OptionError(f"Phase {name} has no green left in steps of {step_s:g} s")
    spans = unroll(timing, links.crossing_m, step_s)
    steady = [span for span in spans if span.is_steady] or spans
    main = max(steady, key=lambda span: (len({*span.phases} & {*timing.coordinated}), span.duration_s))
    if sides:
        kind, parameters, phases = "NEMA", nema_parameters(timing, sides, links), nema_phases(timing, step_s)
        zero_s = nema_zero_s(timing, parameters)
        last = {ring[-1] for ring in sides[main_side(timing, sides)]}
        main = next((span for span in steady if last <= {*span.phases}), main)
    else:
        kind = "static" if timing.control == "pretimed" else "actuated"
        zero_s, parameters, phases = _in_order(timing, spans, main)
    offset_s = (timing.offset - timing.reference_s + zero_s) % timing.cycle_s
    if kind == "NEMA" and timing.control == "actuated":
        offset_s = 0
    elif kind == "actuated" and timing.control == "coordinated":
        offset_s -= timing.cycle_s  # before its offset, this logic has a negative time in the cycle
    settings = [element("param", key=key, value=value) for key, value in parameters.items()]
    logic = element("tlLogic", settings + phases, type=kind, offset=round(offset_s, 3))
    return BuiltPlan(timing, logic, main, faults(timing, spans, links))


def _in_order(
    timing: SignalTiming, spans: list[LightSpan], main: LightSpan
) -> tuple[float, dict[str, str], list[Element]]:
    """A program that skips nothing: the point of the cycle at which it starts, its parameters and its phases."""
    parameters, phases = {}, []
    for span in spans:
        own = [timing.phases[name] for name in span.phases]
        has_limits = timing.control != "pretimed" or any(phase.min_green or phase.max_green for phase in own)
        limits = (
            {"minDur": span.min_s, "maxDur": span.max_s}
            if has_limits and span.min_s < max(span.max_s, span.duration_s)
            else {}
        )
        phases.append(element("phase", (), duration=span.duration_s, state=span.state, **limits))
    if timing.rings:
        letters = zip(*(phase.lights or "" for phase in timing.phases.values()), strict=True)
        parameters[LINK_PHASES] = " ".join(
            [*timing.phases][own.index(max(own, key=RANK.__getitem__))] for own in letters
        )
    first = 0
    if timing.control != "pretimed":
        parameters["max-gap"] = f"{max(phase.passage for phase in timing.phases.values()):g}"
    if timing.control == "coordinated":
        # The main green takes what the others leave. SUMO cannot hold it across the end of the cycle.
        first = (spans.index(main) + 2) % len(spans)
        ends_s = round(timing.cycle_s - spans[first - 1].duration_s, 3)
        least_s = min(main.min_s, max(timing.phases[name].shortest_green_s for name in main.phases))
        # A green that comes too late dwells until the next cycle, but only if its earliest end is before its latest.
        ends = {"earliestEnd": round(ends_s - 0.001, 3), "latestEnd": ends_s}
        limits = {"minDur": least_s, "maxDur": 2 * timing.cycle_s} | ends
        phases[first - 2] = element("phase", (), duration=main.duration_s, state=main.state, **limits)
        parameters |= {"coordinated": "true", "cycleTime": f"{timing.cycle_s:.10g}"}
    return spans[first].start_s, parameters | timing.parameters, phases[first:] + phases[:first]


def _dwell(
    old: BuiltPlan, new: BuiltPlan, due_s: float, links: SignalLinks, step_s: float
) -> tuple[float, float, Element]:
    """From the end of the old main green to the new one, held until its plan is in step. SUMO would just jump."""
    leaves_s = old.next_time_s(old.main.start_s + old.main.duration_s - min(step_s, old.main.duration_s / 2), due_s)
    leaves_s = round(leaves_s // step_s * step_s, 3)
    before, after = old.main.state, new.main.state
    closing = [link for link in links.name_of if loses_green(before[link], after[link])]
    ending = [old.timing.phases[name] for name in old.main.phases]
    yellow_s = max(MIN_YELLOW_S, *(phase.clearance_s - (phase.red or 0) for phase in ending))
    # Whoever stepped onto a crossing in the last walk may still be on it.
    walk_s = max(links.crossing_m.values(), default=0) / WALK_SPEED_M_S
    red_s = max(step_s, walk_s - yellow_s, *(phase.red or 0 for phase in ending))

    def closed(letter: str) -> str:
        return "".join(
            own if link not in closing else letter if link in links.lanes_of else "r" for link, own in enumerate(before)
        )

    change = [(closed("y"), yellow_s), (closed("r"), red_s)] * (before != after)
    change = [(before, step_s), *((state, round_up(time_s, step_s)) for state, time_s in change)]
    cleared_s = leaves_s + sum(time_s for _, time_s in change)
    joins_s = round_up(new.next_time_s(new.main.start_s, cleared_s), step_s)
    change.append((after, round(joins_s - cleared_s + new.main.duration_s, 3)))
    phases = [element("phase", duration=time_s, state=state) for state, time_s in change]
    return leaves_s, joins_s, element("tlLogic", phases, type="static", offset=leaves_s)
