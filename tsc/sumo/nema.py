"""A ring-and-barrier plan as a program of SUMO's NEMA logic, which has two rings of two phases on each of two sides."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from tsc.signals.cabinet import Sides, SignalTiming
from tsc.signals.program import is_green
from tsc.signals.signal import round_up
from tsc.sumo.plan_lights import SignalLinks
from tsc.sumo.xml import element

LATE_BARRIER = "late barrier"  # for `accept`
_NUMBERS = "12345678"  # SUMO reads a ring digit by digit


def nema_sides(timing: SignalTiming) -> Sides | None:
    """The plan in that shape, if it fits. Where one ring has no phase, it repeats the other's."""
    sides = [tuple(filter(None, side)) for side in timing.sides]
    fits = len(sides) == 2 and all(len(side) <= 2 and max(map(len, side)) <= 2 for side in sides)
    if not fits and all(len(side) == 1 for side in sides) and 2 <= len(timing.phases) <= 4:
        order = tuple(name for (ring,) in sides for name in ring)
        end = 1 + order.index(timing.coordinated[0]) if timing.coordinated else 0
        order = order[end:] + order[:end]
        sides, fits = [(order[: len(order) // 2],), (order[len(order) // 2 :],)], True
    return tuple((side[0], side[-1]) for side in sides) if fits else None


def main_side(timing: SignalTiming, sides: Sides) -> int:
    return int(not set(timing.coordinated).isdisjoint(sides[1][0] + sides[1][1]))


def crossing_together(timing: SignalTiming, sides: Sides) -> SignalTiming:
    """SUMO starts both yellows before a barrier at once. It would cross late, and could then starve the next phase,
    unless the shorter clearance gets more red."""
    if timing.control != "coordinated" or LATE_BARRIER in timing.accept:
        return timing
    phases = dict(timing.phases)
    for side in sides:
        longest_s = max(phases[ring[-1]].clearance_s for ring in side)
        for name in (ring[-1] for ring in side):
            phases[name] = replace(phases[name], red=round(longest_s - (phases[name].yellow or 0), 3))
    return replace(timing, phases=phases)


def _numbers(timing: SignalTiming) -> dict[str, str]:
    free = (number for number in _NUMBERS if number not in timing.phases)
    return {name: name if name in tuple(_NUMBERS) else next(free) for name in timing.phases}


def nema_parameters(timing: SignalTiming, sides: Sides, links: SignalLinks) -> dict[str, str]:
    """SUMO ends its coordinated phases together. So the last ones before the barrier stand in for any that lead."""
    number, main = _numbers(timing), main_side(timing, sides)
    is_coordinated = timing.control == "coordinated"
    last = [[ring[-1] for ring in side] for side in sides]
    leading = [name for name in timing.coordinated if name not in last[main] and is_coordinated]
    lights = {name: phase.lights or "" for name, phase in timing.phases.items()}
    detected = {
        lane for state in lights.values() for link, own in links.lanes_of.items() if state[link] == "G" for lane in own
    }

    stopped = [link for link in links.name_of if not all(is_green(state[link]) for state in lights.values())]

    def is_blind(name: str) -> bool:
        """Only a protected lane places a call, so others could wait for ever."""
        served = [link for link in stopped if is_green(lights[name][link])]
        return any(link in links.crossing_m or not links.lanes_of[link] <= detected for link in served)

    recalled = {
        "minRecall": [
            name for name, phase in timing.phases.items() if phase.recall in ("minimum", "pedestrian") or is_blind(name)
        ],
        "maxRecall": [name for name, phase in timing.phases.items() if phase.recall == "maximum" or name in leading],
    }
    lists = {"barrier2Phases": last[main], "barrierPhases": last[1 - main]} | recalled
    parameters = {key: ",".join(number[name] for name in names) for key, names in lists.items()}
    for ring in range(2):
        places = (place for side in sides for place in ["0", *map(number.__getitem__, side[ring])][-2:])
        parameters[f"ring{ring + 1}"] = ",".join(places)
    if is_coordinated:
        is_fixed = timing.force_off == "fixed" or bool(leading)
        cycle = f"{timing.cycle_s:.10g}"
        parameters |= {"coordinate-mode": "true", "total-cycle-length": cycle, "fixForceOff": str(is_fixed).lower()}
    return parameters | timing.parameters


def nema_zero_s(timing: SignalTiming, parameters: Mapping[str, str]) -> float:
    """The point of the cycle that SUMO puts at its offset."""
    main = parameters.get("coordinatePhases", parameters["barrier2Phases"])
    own = [timing.windows[name] for name, number in _numbers(timing).items() if number in main]
    is_170 = "170" in parameters.get("controllerType", "")
    return min((window.end_s if is_170 else window.start_s for window in own), default=0.0)


def nema_phases(timing: SignalTiming, step_s: float) -> list[Element]:
    """A cycle with a fraction of a step makes phases start late, and SUMO skips one whose minimum no longer fits."""
    number = _numbers(timing)
    late_s = step_s * (timing.control == "coordinated" and round_up(timing.cycle_s, step_s) != timing.cycle_s)
    return [
        element(
            "phase",
            duration=phase.green_s,
            state=phase.lights,
            minDur=min(phase.shortest_green_s, max(phase.green_s / 2, round(phase.green_s - 2 * late_s, 3))),
            maxDur=phase.green_s if timing.control == "coordinated" else phase.max_green or phase.green_s,
            vehext=phase.passage,
            yellow=phase.yellow,
            red=phase.red,
            name=number[name],
        )
        for name, phase in timing.phases.items()
    ]
