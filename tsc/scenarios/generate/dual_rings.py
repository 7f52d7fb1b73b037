"""Run generated signals as a North American cabinet does: two rings, with leading left turns."""

from random import Random
from xml.etree.ElementTree import Element

from tsc.scenarios.generate.stages import Approach, approaches_of, axes_of, on_own_lanes, read_stages
from tsc.scenarios.roads import Link, RoadMap, map_roads
from tsc.signals.cabinet import PhaseTiming, SignalTiming, written_rings
from tsc.signals.program import Stages, is_green
from tsc.sumo.network import Network
from tsc.sumo.plan_programs import signal_programs

# For each street: the numbers of each approach's left turn and through phase.
_PHASE_NUMBERS = ((("5", "2"), ("1", "6")), (("7", "4"), ("3", "8")))
_RINGS = ((("1", "2"), ("5", "6")), (("3", "4"), ("7", "8")))
_MAX_OVER_SPLIT = 1.5


def dual_ring_programs(network: Network, share: float, random: Random) -> list[Element]:
    """Programs with the splits and offsets of the network's own. A signal of another shape keeps its stages."""
    road_map, programs = map_roads(network), []
    for signal in road_map.links:
        if random.random() < share and (timing := _timing(road_map, signal)):
            programs += signal_programs(network, signal, timing, 1.0, name="rings", repairs=[])
    return programs


def _timing(road_map: RoadMap, signal: str) -> SignalTiming | None:
    """None unless two streets cross with no crosswalk, each with a through stage and at most one for left turns."""
    outer, inner = approaches_of(road_map, signal)
    axes, stages = axes_of(road_map, outer, inner), read_stages(road_map, signal)
    if inner or len(axes) != 2 or any(link.crossed for link in road_map.links[signal]):
        return None
    is_coordinated = len(road_map.links) > 1
    yellow_s, red_s = max(filter(None, stages.yellow_s)), max(stages.all_red_before_s)
    phases: dict[str, PhaseTiming] = {}
    used: set[int] = set()

    def add(name: str, links: list[Link], green: int, extra_s: float = 0) -> None:
        state, split_s = stages.greens[green], stages.planned_s[green] + extra_s + yellow_s + red_s
        used.add(green)
        phases[name] = PhaseTiming(
            protected=tuple(str(link.index) for link in links if state[link.index] == "G"),
            permissive=tuple(str(link.index) for link in links if state[link.index] == "g"),
            split=split_s,
            max_green=None if is_coordinated else split_s * _MAX_OVER_SPLIT - yellow_s - red_s,
            min_green=stages.min_s[green] or None,
            yellow=yellow_s,
            red=red_s,
            recall="minimum" if name in ("2", "6") else "none",
        )

    for axis, numbers in zip(axes, _PHASE_NUMBERS, strict=True):
        lefts = [[link for link in on_own_lanes(approach) if link.turns_left] * (len(axis) > 1) for approach in axis]
        through, turning = _stages_of(axis, lefts, stages)
        if through is None:
            return None
        for approach, own, opposing, (left_name, name) in zip(axis, lefts, lefts[::-1], numbers, strict=False):
            if own and turning is not None:
                add(left_name, own, turning)
            # With no left turn against it, an approach also has the time of its own.
            has_spare = turning is not None and not opposing
            add(name, approach, through, stages.planned_s[turning or 0] + yellow_s + red_s if has_spare else 0)
    if len(used) < len(stages.greens):
        return None
    sides = tuple(tuple(tuple(name for name in ring if name in phases) for ring in side) for side in _RINGS)
    return SignalTiming(
        control="coordinated" if is_coordinated else "actuated",
        coordinated=tuple(name for name in ("2", "6") if name in phases and is_coordinated),
        offset=float(road_map.programs[signal].offset),
        rings=written_rings(sides),
        turn_on_red=tuple(str(at) for at in range(len(stages.greens[0])) if any(on[at] == "s" for on in stages.greens)),
        phases=phases,
    )


def _stages_of(axis: list[Approach], lefts: list[list[Link]], stages: Stages) -> tuple[int | None, int | None]:
    """A street's stage for through traffic, and another in which its left turn lanes are protected."""
    held = [link for own in lefts for link in own]
    moving = [link for approach in axis for link in approach if link not in held]
    greens = list(enumerate(stages.greens))
    through = next((at for at, state in greens if all(is_green(state[link.index]) for link in moving)), None)
    turning = (at for at, state in greens if at != through and held and all(state[link.index] == "G" for link in held))
    return through, next(turning, None)
