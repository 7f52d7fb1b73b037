"""Street layouts: where the junctions lie and which two-way streets join them."""

import cmath
import itertools
import math
from dataclasses import dataclass, field
from random import Random

from tsc.scenarios.design import Design

# The priorities that netconvert gives OpenStreetMap's primary, tertiary and residential roads.
MAIN, MINOR, SIDE = 12, 10, 3
_SHORTEST_BLOCK_M = 55
_SHORTEST_ENTRY_M = 40
_COMPASS = {"east": 1 + 0j, "north": 1j, "west": -1 + 0j, "south": -1j}


@dataclass(frozen=True)
class Profile:
    """A street's cross-section, the same each way."""

    priority: int
    lanes: int
    speed_kmh: float


@dataclass
class Streets:
    design: Design
    random: Random
    places: dict[str, complex] = field(default_factory=dict)  # east + north * 1j, in metres
    signal_of: dict[str, str] = field(default_factory=dict)
    arms: dict[str, dict[str, Profile]] = field(default_factory=dict)  # by node, then by neighbour

    def add_node(self, node: str, place: complex, signal: str | None = None) -> None:
        self.places[node], self.arms[node] = place, {}
        if signal:
            self.signal_of[node] = signal

    def join(self, one: str, other: str, profile: Profile) -> None:
        self.arms[one][other] = self.arms[other][one] = profile

    def unjoin(self, one: str, other: str) -> Profile:
        del self.arms[other][one]
        return self.arms[one].pop(other)

    def add_dead_end(self, node: str, end: str, offset: complex, profile: Profile) -> None:
        self.add_node(end, self.places[node] + offset)
        self.join(node, end, profile)

    def add_entry(self, node: str, end: str, direction: complex, profile: Profile) -> None:
        skew = cmath.rect(1, math.radians(14) * self.design.irregularity * self.random.uniform(-1, 1))
        length_m = self.draw_length_m(self.design.entry_m, _SHORTEST_ENTRY_M)
        self.add_dead_end(node, end, direction * skew * length_m, profile)

    def draw_length_m(self, usual_m: float, shortest_m: float) -> float:
        return max(shortest_m, usual_m * 3 ** (self.design.irregularity * self.random.uniform(-1, 0.5)))

    def draw_profile(self, main: bool) -> Profile:
        design = self.design
        lanes, speed_kmh = (design.lanes, design.speed_kmh) if main else (design.minor_lanes, design.minor_speed_kmh)
        if self.random.random() < design.irregularity / 4:
            lanes += 1 if lanes == 1 else -1
        return Profile(MAIN if main else MINOR, lanes, speed_kmh)

    def offset(self, start: str, end: str) -> complex:
        return self.places[end] - self.places[start]

    def blocks(self) -> list[tuple[str, str]]:
        return [(one, other) for one, arms in self.arms.items() for other in arms if one < other]


def lay_out(design: Design, random: Random) -> Streets:
    streets = _junction(design, random) if design.kind == "junction" else _lattice(design, random)
    for node in list(streets.signal_of):
        if len(streets.arms[node]) == 4 and random.random() < design.joined:
            _stagger(streets, node, random.uniform(32, 50), signal=node)
            if design.joined_crossroads:
                _add_fourth_arms(streets, node, design, random)
        elif len(streets.arms[node]) == 4 and design.close_pairs and random.random() < design.close_pairs:
            _stagger(streets, node, random.uniform(30, 48), signal=f"{node}b")
            _add_fourth_arms(streets, node, design, random)
    for one, other in streets.blocks():
        if abs(streets.offset(one, other)) > 140 and random.random() < design.side_roads:
            _add_side_road(streets, one, other, random)
    return streets


def _junction(design: Design, random: Random) -> Streets:
    directions = {
        3: {name: _COMPASS[name] for name in ("east", "west", "south")},
        4: _COMPASS,
        5: {"east": 1, "northeast": cmath.rect(1, 1.1), "northwest": cmath.rect(1, 2.1), "west": -1, "south": -1j},
    }[design.arms]
    streets = Streets(design, random)
    streets.add_node("J1", 0, signal="J1")
    for name, direction in directions.items():
        profile = streets.draw_profile(name in ("east", "west"))
        streets.add_entry("J1", name, direction, profile)
    return streets


def _lattice(design: Design, random: Random) -> Streets:
    """Rows and columns of signals. Every other row is a main road, as is every third column of a grid."""
    streets = Streets(design, random)
    rows, columns = 1 if design.kind == "corridor" else design.rows, design.columns
    eastings, northings = (_positions(streets, count) for count in (columns, rows))
    row_profiles = [streets.draw_profile(row % 2 == (rows // 2) % 2) for row in range(rows)]
    column_profiles = [streets.draw_profile(rows > 1 and column % 3 == 1) for column in range(columns)]
    cells = itertools.product(range(rows), range(columns))
    nodes = {complex(column, row): f"J{row * columns + column + 1}" for row, column in cells}

    for cell, node in nodes.items():
        streets.add_node(node, complex(eastings[int(cell.real)], northings[int(cell.imag)]), signal=node)
    if design.kind == "random":
        closest_m = min(
            (far - near for axis in (eastings, northings) for near, far in itertools.pairwise(axis)), default=0
        )
        for node in nodes.values():
            streets.places[node] += cmath.rect(random.uniform(0, 0.2) * closest_m, random.uniform(0, math.tau))
    for cell, node in nodes.items():
        arms = 4
        for name, step in random.sample(list(_COMPASS.items()), 4):
            profile = row_profiles[int(cell.imag)] if step.real else column_profiles[int(cell.real)]
            if cell + step in nodes:
                streets.join(node, nodes[cell + step], profile)
            elif arms == 4 and profile.priority != MAIN and random.random() < design.t_junctions:
                arms = 3
            else:
                streets.add_entry(node, f"{node}{name}", step, profile)
    if design.kind == "random":
        _rewire(streets, nodes, random)
    return streets


def _positions(streets: Streets, count: int) -> list[float]:
    gaps = [streets.draw_length_m(streets.design.spacing_m, _SHORTEST_BLOCK_M) for _ in range(count - 1)]
    return [0.0, *itertools.accumulate(gaps)]


def _rewire(streets: Streets, nodes: dict[complex, str], random: Random) -> None:
    """Close some streets and cut some diagonals. The rows and the first column stay, to keep it connected."""
    for cell, node in nodes.items():
        north, across = nodes.get(cell + 1j), nodes.get(cell + 1 + 1j)
        chance = random.random()
        if north and cell.real and chance < 0.35:
            if min(len(streets.arms[node]), len(streets.arms[north])) > 3:
                streets.unjoin(node, north)
        elif across and chance > 0.7 and _has_room(streets, node, across) and _has_room(streets, across, node):
            streets.join(node, across, streets.draw_profile(False))


def _has_room(streets: Streets, node: str, toward: str) -> bool:
    """Whether a new arm would make at most five, none at a sharp angle to it."""
    offset = streets.offset(node, toward)
    angles = [abs(cmath.phase(streets.offset(node, arm) / offset)) for arm in streets.arms[node]]
    return len(angles) < 5 and min(angles) > math.radians(35) and abs(offset) > 150


def _stagger(streets: Streets, node: str, gap_m: float, signal: str) -> None:
    """Move the east and south arms to a second junction, which `signal` runs."""
    east, south = (
        min(streets.arms[node], key=lambda arm: abs(cmath.phase(streets.offset(node, arm) / _COMPASS[name])))
        for name in ("east", "south")
    )
    along = streets.offset(node, east)
    if east == south or abs(along) < gap_m + _SHORTEST_BLOCK_M:
        return
    twin, shift = f"{node}b", along / abs(along) * gap_m
    streets.add_node(twin, streets.places[node] + shift, signal=signal)
    streets.join(node, twin, streets.arms[node][east])
    for arm in (east, south):
        streets.join(twin, arm, streets.unjoin(node, arm))
    if len(streets.arms[south]) == 1:
        streets.places[south] += shift


def _add_fourth_arms(streets: Streets, node: str, design: Design, random: Random) -> None:
    """Most halves of a staggered junction get a fourth arm again."""
    twin = f"{node}b"
    for half, side in ((node, "south"), (twin, "north")) if twin in streets.places else ():
        angles = [abs(cmath.phase(streets.offset(half, arm) / _COMPASS[side])) for arm in streets.arms[half]]
        if min(angles) > math.radians(50) and random.random() < 0.7:
            length_m = min(design.entry_m, design.spacing_m * 0.45) if design.kind != "junction" else design.entry_m
            offset = _COMPASS[side] * max(_SHORTEST_ENTRY_M, length_m)
            streets.add_dead_end(half, f"{half}{side}side", offset, streets.draw_profile(False))


def _add_side_road(streets: Streets, one: str, other: str, random: Random) -> None:
    along, node = streets.offset(one, other), f"{one}_{other}"
    streets.add_node(node, streets.places[one] + along * random.uniform(0.4, 0.6))
    profile = streets.unjoin(one, other)
    streets.join(one, node, profile)
    streets.join(node, other, profile)
    sideways = along / abs(along) * random.choice((1j, -1j))
    streets.add_dead_end(node, f"{node}side", sideways * 50, Profile(SIDE, 1, 30))
