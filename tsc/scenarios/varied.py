"""A broad family of small scenarios, for training a policy that must work on networks it has never seen."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from tsc.core.options import convert
from tsc.scenarios.design import Design
from tsc.scenarios.generate.scenario import generate

# Ranges of demand over capacity (light, moderate, heavy, oversaturated), and how often each is drawn.
_LOADS = {(0.05, 0.4): 25, (0.4, 0.8): 45, (0.8, 1.05): 20, (1.05, 1.4): 10}
_LOADS_ALONE = dict(zip(_LOADS, (10, 35, 40, 15), strict=True))


def varied_scenario(seed: int, folder: Path) -> Path:
    """Write the scenario that `seed` draws into `folder`, and return its .sumocfg."""
    return generate(varied_design(seed), folder / f"varied-{seed}.sumocfg")


def varied_design(seed: int) -> Design:
    random = Random(f"varied {seed}")
    drawn = _streets(random) | _signals(random)
    drawn |= _traffic(random, alone=drawn["kind"] == "junction")
    drawn["close_pairs"] = _sometimes(random, 0.25, 0.4, 1)
    drawn |= _pick(random, {_plain: 45, _old_city: 30, _arterial: 25})(random, drawn)
    return convert({"seed": seed, **drawn}, Design)


def _pick[T](random: Random, weights: Mapping[T, float]) -> T:
    return random.choices(list(weights), list(weights.values()))[0]


def _between(random: Random, low: float, high: float) -> float:
    return round(random.uniform(low, high), 2)


def _sometimes(random: Random, chance: float, low: float, high: float) -> float:
    return _between(random, low, high) if random.random() < chance else 0


def _streets(random: Random) -> dict[str, Any]:
    kind = _pick(random, {"junction": 35, "corridor": 35, "grid": 12, "random": 18})
    rows, columns = _pick(random, {(2, 2): 5, (2, 3): 3, (2, 4): 1, (3, 3): 1})
    lanes = _pick(random, {1: 40, 2: 45, 3: 15})
    speed_kmh = _pick(random, {30: 8, 40: 8, 50: 60, 60: 10, 70: 9, 80: 5})
    return {
        "kind": kind,
        "arms": _pick(random, {3: 25, 4: 60, 5: 15}),
        "rows": rows,
        "columns": random.randint(2, 6) if kind == "corridor" else columns,
        "spacing_m": _between(random, *_pick(random, {(60, 120): 25, (120, 250): 50, (250, 450): 25})),
        "entry_m": _between(random, *_pick(random, {(50, 120): 25, (120, 320): 75})),
        "lanes": lanes,
        "minor_lanes": _pick(random, {1: 6, min(2, lanes): 3, lanes: 1} if lanes > 1 else {1: 1}),
        "speed_kmh": speed_kmh,
        "minor_speed_kmh": min(speed_kmh, _pick(random, {30: 25, 50: 55, 80: 20})),
        "turn_lanes": _pick(random, {"none": 25, "left": 20, "both": 10, "mixed": 45}),
        "pocket_m": _between(random, 20, 130),
        "irregularity": _sometimes(random, 0.8, 0.3, 1),
        "t_junctions": _sometimes(random, 0.6, 0.1, 0.5),
        "joined": _sometimes(random, 0.22, 0.3, 0.9),
        "side_roads": _sometimes(random, 0.35, 0.2, 0.7),
        "short_lanes": _sometimes(random, 0.4, 0.2, 0.7),
    }


def _signals(random: Random) -> dict[str, Any]:
    schemes = {
        "mixed": 40,
        "permissive": 12,
        "protected-permissive": 20,
        "protected": 10,
        "split": 6,
        "eight-phase": 12,
    }
    phasing = _pick(random, schemes)
    # These two schemes hold left turns at red, which takes a lane for them.
    pockets = {"turn_lanes": random.choice(("left", "both"))} if phasing in ("protected", "eight-phase") else {}
    return {
        "phasing": phasing,
        "right_on_red": random.random() < 0.15,
        "yellow_s": _pick(random, {3: 60, 4: 17, 5: 15, 6: 8}),
        "all_red_s": _pick(random, {0: 50, 1: 17, 2: 23, 3: 10}),
        **pockets,
    }


def _traffic(random: Random, alone: bool) -> dict[str, Any]:
    """A junction that stands `alone` runs longer and fuller, since it gives fewer decisions than a network."""
    return {
        "duration_s": 1500 if alone else 900,
        "load": _between(random, *_pick(random, _LOADS_ALONE if alone else _LOADS)),
        "pattern": _pick(random, {"steady": 50, "peaked": 25, "tidal": 25}),
        "unevenness": _between(random, 0.1, 0.8),
        "trip_m": _between(random, 700, 5000),
        "truck_share": _sometimes(random, 0.5, 0.02, 0.15),
        "car_length_m": _between(random, 4, 5.5),
        "standing_gap_m": _between(random, 1.3, 2.8),
        "time_gap_s": 1 + _sometimes(random, 0.3, 0, 0.5),
        "acceleration": 2.6 if random.random() < 0.6 else _between(random, 1.6, 3),
        "standing_starts": _pick(random, {0: 50, 0.5: 20, 1: 30}),
        "buses_per_hour": _sometimes(random, 0.25, 4, 20),
        "walkers_per_hour": _sometimes(random, 0.15, 15, 120),
    }


def _plain(random: Random, drawn: dict[str, Any]) -> dict[str, Any]:
    return {"platoons": _sometimes(random, 0.25, 0.3, 1)}


def _old_city(random: Random, drawn: dict[str, Any]) -> dict[str, Any]:
    """Slow signals, with long minimum greens and changes of several steps, and every kind of road user."""
    return {
        "min_green_s": _pick(random, {0: 25, 10: 15, 15: 25, 20: 20, 30: 15}),
        "early_cut_off_s": random.randint(1, 6) * (random.random() < 0.5),
        "all_red_s": _pick(random, {2: 30, 3: 35, 4: 20, 6: 15}),
        "joined": _sometimes(random, 0.35, 0.3, 0.9),
        "joined_crossroads": random.random() < 0.5,
        "buses_per_hour": _sometimes(random, 0.6, 4, 20),
        "trams_per_hour": _sometimes(random, 0.2, 4, 12),
        "bicycles_per_hour": _sometimes(random, 0.25, 10, 60),
        "walkers_per_hour": _sometimes(random, 0.3, 15, 120),
        **_peak(random, drawn),
    }


def _arterial(random: Random, drawn: dict[str, Any]) -> dict[str, Any]:
    """Wide, fast roads with long bays and long clearances, under dual rings."""
    lanes, speed_kmh = _pick(random, {2: 60, 3: 40}), _pick(random, {50: 25, 60: 30, 70: 30, 80: 15})
    return {
        "kind": "junction" if drawn["kind"] == "junction" else "corridor",
        "arms": _pick(random, {3: 15, 4: 85}),
        "columns": random.randint(2, 4),
        "spacing_m": _between(random, 250, 800),
        "entry_m": _between(random, 250, 500),
        "lanes": lanes,
        "minor_lanes": random.randint(1, lanes),
        "speed_kmh": speed_kmh,
        "minor_speed_kmh": min(speed_kmh, _pick(random, {40: 20, 50: 50, 70: 30})),
        "turn_lanes": random.choice(("left", "both")),
        "pocket_m": _between(random, 60, 220),
        "irregularity": _between(random, 0, 0.5),
        **dict.fromkeys(("joined", "close_pairs", "short_lanes"), 0),
        "phasing": random.choice(("protected", "protected-permissive")),
        "dual_rings": 1,
        "right_on_red": random.random() < 0.5,
        "min_green_s": _pick(random, {0: 50, 10: 30, 15: 20}),
        "yellow_s": _pick(random, {4: 60, 5: 40}),
        "all_red_s": _pick(random, {1: 25, 2: 50, 3: 25}),
        **_peak(random, drawn),
    }


def _peak(random: Random, drawn: dict[str, Any]) -> dict[str, Any]:
    """Near capacity, time lost in one change costs for many minutes, which only a long run shows."""
    peak = {"load": _between(random, 0.7, 0.95), "pattern": "peaked", "duration_s": 3600}
    is_peak = random.random() < (0.4 if drawn["kind"] == "junction" else 0.08)
    return {"platoons": _sometimes(random, 0.4, 0.3, 1), **(peak if is_peak else {})}
