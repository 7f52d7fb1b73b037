"""The drawing of a network that `network.json` holds, and names for its approaches and movements."""

import math
from collections import defaultdict
from itertools import chain, count
from pathlib import Path

import msgspec
import numpy as np
from scipy.spatial import KDTree

from tsc.core.arrays import Floats, Ints
from tsc.core.errors import TscError
from tsc.signals.layout import TURN_NAMES

Point = tuple[float, float]


_JOIN_M = 30.0  # a lane that ends this near another's start, pointing the same way, leads into it
_SIDES, _STOP_LINE_SETBACK_M = ("east", "north", "west", "south"), 2.0
_CANDIDATES = 24
_SAME_WAY = 0.85  # cosine


class DrawnLane(msgspec.Struct, frozen=True):
    edge: str
    on_foot: bool
    shape: list[Point]


class DrawnMovement(msgspec.Struct, frozen=True):
    link: int
    approach: str
    turn: str
    path: list[Point]


class DrawnSignal(msgspec.Struct, frozen=True):
    id: str
    x: float
    y: float
    movements: list[DrawnMovement]


class DrawnNetwork(msgspec.Struct, frozen=True):
    lanes: list[DrawnLane]
    street_names: dict[str, str]
    signals: list[DrawnSignal]


def read_network(path: Path) -> DrawnNetwork:
    try:
        return msgspec.json.decode(path.read_bytes(), type=DrawnNetwork)
    except msgspec.DecodeError as error:
        raise TscError(f"'{path}' is damaged ({error})") from None


def movement_groups(
    signal: DrawnSignal, approach_names: dict[str, str], streets: dict[str, str]
) -> dict[str, list[int]]:
    """The links of each turn from each approach, and of each crossing: the rows of a signal's timeline."""
    groups: dict[str, list[int]] = defaultdict(list)
    of_vehicles = [movement for movement in signal.movements if movement.turn != "w"]
    for movement in sorted(of_vehicles, key=lambda movement: approach_names.get(movement.approach, movement.approach)):
        name = approach_names.get(movement.approach, movement.approach)
        groups[f"{name}, {TURN_NAMES.get(movement.turn, 'other')}"].append(movement.link)
    names = crossing_names(signal, streets)
    for crossing in (movement for movement in signal.movements if movement.turn == "w"):
        groups[names[crossing.approach]].append(crossing.link)
    return groups


def crossing_names(signal: DrawnSignal, streets: dict[str, str]) -> dict[str, str]:
    """By edge, since each end of a crossing can have a link."""
    of_vehicles, names = [movement for movement in signal.movements if movement.turn != "w"], dict[str, str]()
    for crossing in (movement for movement in signal.movements if movement.turn == "w"):
        name = _crossing_name(signal, crossing, of_vehicles, streets)
        choices = chain([name], (f"{name} {number}" for number in count(2)))
        names.setdefault(crossing.approach, next(one for one in choices if one not in names.values()))
    return names


def _crossing_name(
    signal: DrawnSignal, crossing: DrawnMovement, roads: list[DrawnMovement], streets: dict[str, str]
) -> str:
    """By the side of the junction that it lies on, and the street whose stop line is at it."""
    x, y = middle = np.mean(crossing.path, axis=0)
    side = _SIDES[round(math.atan2(y - signal.y, x - signal.x) / (math.pi / 2)) % 4]
    reach_m = math.dist(crossing.path[0], crossing.path[-1]) / 2 + _STOP_LINE_SETBACK_M
    nearest = min(roads, key=lambda road: math.dist(road.path[0], middle), default=None)
    street = streets.get(nearest.approach) if nearest and math.dist(nearest.path[0], middle) <= reach_m else None
    return f"Crossing of {street}, {side} side" if street else f"Crossing, {side} side"


def unit_vectors(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return unit


def _lanes_before(shapes: list[list[Point]]) -> Ints:
    """For each lane, the one that leads straight into it across a junction, or -1. The drawing has no junctions."""
    starts, seconds, last_but_ones, ends = (np.array([shape[at] for shape in shapes]) for at in (0, 1, -2, -1))
    _, near = KDTree(ends).query(starts, _CANDIDATES, distance_upper_bound=_JOIN_M)  # nearest first
    headings = np.vstack([unit_vectors(ends - last_but_ones), [0, 0]])  # the last row stands for none found
    fits = np.einsum("lkd,ld->lk", headings[near], unit_vectors(seconds - starts)) > _SAME_WAY
    fits &= near != np.arange(len(shapes))[:, None]
    return np.where(fits.any(axis=1), np.asarray(near)[np.arange(len(shapes)), fits.argmax(axis=1)], -1)


def joined_roads(shapes: list[list[Point]]) -> list[list[Point]]:
    """Each lane drawn from the end of the one before it, which closes the gaps at junctions."""
    pairs = zip(_lanes_before(shapes), shapes, strict=True) if shapes else ()
    return [shape if before < 0 else [shapes[before][-1], *shape] for before, shape in pairs]


def centre_lanes(network: DrawnNetwork) -> dict[str, list[Point]]:
    """One shape for each road edge: its last lane, which lies along the centre line however many lanes there are."""
    return {lane.edge: lane.shape for lane in network.lanes if not lane.on_foot}


def approach_lines(network: DrawnNetwork, lengths_m: dict[str, float]) -> dict[str, Floats]:
    """The last metres of road before each edge's stop line. The edge itself may be only a short turn pocket."""
    roads = centre_lanes(network)
    shapes = list(roads.values())
    before, lines = _lanes_before(shapes), {}
    for at, edge in enumerate(roads):
        if edge not in lengths_m:
            continue
        line, passed = np.array(shapes[at][::-1]), [at]  # from the stop line backwards
        while (along_m := _distances_m(line))[-1] < lengths_m[edge] and before[passed[-1]] not in (-1, *passed):
            passed.append(before[passed[-1]])
            line = np.concatenate([line, shapes[passed[-1]][::-1]])
        cut = [np.interp(lengths_m[edge], along_m, axis) for axis in line.T]
        lines[edge] = np.vstack([line[along_m < lengths_m[edge]], cut])
    return lines


def _distances_m(line: Floats) -> Floats:
    return np.concatenate([[0.0], np.hypot(*np.diff(line, axis=0).T).cumsum()])
