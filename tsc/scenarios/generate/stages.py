"""Phase schemes: which links of a signal are green together. A stage is a SUMO state, such as `GGgrr`."""

import itertools
from collections import defaultdict
from random import Random

from tsc.scenarios.design import Design
from tsc.scenarios.roads import Link, RoadMap
from tsc.signals.program import Stages, find_stages

_MIXED = {"permissive": 6, "protected": 3, "protected-permissive": 6, "leading": 2, "split": 2, "eight-phase": 1}
_OPPOSITE_COSINE = -0.8

Approach = list[Link]


def design_stages(road_map: RoadMap, signal: str, design: Design, random: Random) -> list[str]:
    """The greens of one signal, in the order of its cycle, the main road first."""
    links = road_map.links[signal]
    approaches, inner = approaches_of(road_map, signal)
    greens: list[list[Link]] = []
    for axis in axes_of(road_map, approaches, inner):
        scheme: str = design.phasing
        if scheme == "mixed":
            scheme = random.choices(list(_MIXED), list(_MIXED.values()))[0]
        if scheme == "eight-phase" and len(approaches) > 4:
            scheme = "protected"
        greens += [green for green in _axis_greens(axis, scheme) if green]
    pockets = [link for approach in approaches.values() for link in on_own_lanes(approach) if link.turns_right]
    for green in greens:
        # The road between two junctions of one signal is green whenever traffic is let into it.
        fed = dict.fromkeys(link.movement[1] for link in green)
        green += [link for road in fed for link in inner.get(road, [])]
        green += [link for link in pockets if _may_overlap(link, green)]
    _add_crossings(greens, [link for link in links if link.crossed])
    return list(dict.fromkeys(_state(links, set(green), design.right_on_red) for green in greens))


def stages_of_program(road_map: RoadMap, signal: str) -> list[str]:
    """The greens of the program that a signal has."""
    return list(read_stages(road_map, signal).greens)


def read_stages(road_map: RoadMap, signal: str) -> Stages:
    phases, links = road_map.programs[signal].phases, road_map.links[signal]
    crossing_m = [0.0] * len(phases[0].state)
    for link in links:
        crossing_m[link.index] = link.length_m
    return find_stages(phases, sorted({link.index for link in links}), crossing_m)


def approaches_of(road_map: RoadMap, signal: str) -> tuple[dict[str, Approach], dict[str, Approach]]:
    """By road: those that come from outside, and those between two junctions of the signal."""
    outer: dict[str, Approach] = {}
    inner: dict[str, Approach] = {}
    for link in road_map.links[signal]:
        if not link.crossed:
            road = road_map.roads[link.movement[0]]
            (inner if road_map.signal_of.get(road.start) == signal else outer).setdefault(road.id, []).append(link)
    return outer, inner


def axes_of(road_map: RoadMap, approaches: dict[str, Approach], inner: dict[str, Approach]) -> list[list[Approach]]:
    """Pair the approaches that face each other along one street. The others stand alone."""
    roads = road_map.roads

    def cosine(pair: tuple[str, str]) -> float:
        return (roads[pair[0]].heading / roads[pair[1]].heading).real

    def runs_through(road: str) -> bool:
        return any(link.turn == "s" and link.movement[1] in inner for link in approaches[road])

    axes: list[tuple[str, ...]] = []
    alone = list(approaches)
    for pair in sorted(itertools.combinations(approaches, 2), key=cosine):
        one_street = roads[pair[0]].end == roads[pair[1]].end or all(map(runs_through, pair))
        if one_street and cosine(pair) < _OPPOSITE_COSINE and set(pair) <= set(alone):
            axes.append(pair)
            alone = [road for road in alone if road not in pair]
    axes += [(road,) for road in alone]
    axes.sort(key=lambda axis: (-roads[axis[0]].priority, -round(abs(roads[axis[0]].heading.real))))
    return [[approaches[road] for road in axis] for axis in axes]


def _axis_greens(axis: list[Approach], scheme: str) -> list[list[Link]]:
    if len(axis) == 1 or scheme == "split":
        return [list(approach) for approach in axis]
    one, other = axis
    both = one + other
    lefts = [link for link in both if link.turns_left]
    # A left turn that shares its lane cannot be held at red while the lane moves, so it stays permissive.
    held = [link for approach in axis for link in on_own_lanes(approach) if link.turns_left]
    through = [link for link in both if link not in held]
    with_left = one if any(link.turns_left for link in one) else other
    return {
        "permissive": [both],
        "protected": [through, held],
        "protected-permissive": [both, lefts],
        "leading": [list(with_left), both],
        "eight-phase": [through, list(one), held, list(other)],
    }[scheme]


def on_own_lanes(approach: Approach) -> list[Link]:
    """The links whose lane turns to one side only."""
    sides: dict[str, set[tuple[bool, bool]]] = defaultdict(set)
    for link in approach:
        sides[link.lane].add((link.turns_left, link.turns_right))
    return [link for link in approach if len(sides[link.lane]) == 1]


def _may_overlap(right_turn: Link, green: list[Link]) -> bool:
    """Whether a right turn can have an arrow in another approach's stage: it must meet nobody."""
    merges = any(link.movement[1] == right_turn.movement[1] for link in green)
    return not merges and not any(foe.crossed or foe in green for foe in right_turn.foes)


def _add_crossings(greens: list[list[Link]], crossings: list[Link]) -> None:
    """Pedestrians go in a stage where only turning vehicles cross their way, or else by themselves."""
    unserved = []
    for crossing in crossings:
        possible = [
            green
            for green in greens
            if not any(foe.turn == "s" or foe.movement[0] in crossing.crossed for foe in crossing.foes if foe in green)
        ]
        if possible:
            most_through = max(possible, key=lambda green: sum(link.turn == "s" and not link.crossed for link in green))
            most_through.append(crossing)
        else:
            unserved.append(crossing)
    if unserved:
        greens.append(crossings)


def _state(links: list[Link], green: set[Link], right_on_red: bool) -> str:
    letters = ["r"] * len(links)
    for link in links:
        if link in green:
            rivals = link.yields_to + [foe for foe in link.foes if foe.crossed]
            letters[link.index] = "g" if not link.crossed and green.intersection(rivals) else "G"
        elif right_on_red and link.turn == "r":
            # Not against a left turn that elsewhere yields to it: SUMO would let each wait for the other.
            letters[link.index] = "r" if any(foe.turns_left for foe in green.intersection(link.foes)) else "s"
    return "".join(letters)
