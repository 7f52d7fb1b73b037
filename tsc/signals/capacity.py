"""The arithmetic of capacity: saturation flow, degree of saturation, delay, cycle length and splits."""

from collections.abc import Callable

import numpy as np

from tsc.core.arrays import Floats, Ints

_HIGHEST_FLOW_RATIO = 0.95  # Webster's cycle has no value at or above capacity
_BISECTIONS = 40
# The Highway Capacity Manual's levels of service at signals, each with its longest control delay.
SERVICE_LEVELS_S = {"A": 10.0, "B": 20.0, "C": 35.0, "D": 55.0, "E": 80.0, "F": np.inf}


def service_level(delay_s: float) -> str | None:
    """None where no vehicle came, and the delay is nan."""
    return next((letter for letter, most_s in SERVICE_LEVELS_S.items() if delay_s <= most_s), None)


def saturation_headway_s(spacing_m: float, time_gap_s: float, acceleration: float, speed_m_s: float) -> float:
    """The time between cars that leave a queue, in which they stood `spacing_m` apart from front to front."""
    return time_gap_s + 0.8 / acceleration + spacing_m / min(speed_m_s, 11)


def degree_of_saturation(rates: Floats, greens_s: Floats, cycle_s: float) -> float:
    """Demand over capacity on the critical lane.

    `rates` is [lanes, stages]: the seconds of a lane's arrivals that one second of a stage clears.
    """
    return float(cycle_s / (rates @ greens_s).min()) if len(rates) else 0.0


def lane_delay_s(saturation: Floats, green_share: Floats, veh_h: Floats, cycle_s: float, hours: float = 0.25) -> Floats:
    """Mean delay at a degree of saturation: Webster's uniform term, and the overflow over `hours`."""
    uniform_s = cycle_s * (1 - green_share) ** 2 / (2 - 2 * np.minimum(saturation * green_share, 0.9))
    excess, randomness = saturation - 1, 4 * saturation**2 / (veh_h * hours)
    delay_s: Floats = uniform_s + 900 * hours * (excess + np.sqrt(excess**2 + randomness))
    return delay_s


def webster_greens(ratios: Floats, lost_s: float, min_cycle_s: float, max_cycle_s: float) -> Floats:
    """Effective greens from each phase's flow ratio y: the cycle (1.5 L + 5) / (1 - sum y), less L, split as y."""
    total = float(ratios.sum())
    cycle_s = max(min_cycle_s, min(max_cycle_s, (1.5 * lost_s + 5) / (1 - min(total, _HIGHEST_FLOW_RATIO))))
    shares = ratios / total if total else np.full(len(ratios), 1 / len(ratios))
    return shares * max(0.0, cycle_s - lost_s)


def scale_to_fill(weights: Floats, least_s: Floats, most_s: Floats, green_s: float) -> float:
    """The factor at which greens in proportion to `weights`, held within their limits, add up to `green_s`."""
    low, high = 0.0, green_s / float(weights.min())
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        low, high = (middle, high) if (middle * weights).clip(least_s, most_s).sum() <= green_s else (low, middle)
    return low


def allocate_green(minimum_s: Floats | Ints, step_s: float, steps: int, cost: Callable[[Floats], Floats]) -> Floats:
    """Splits that start at the minimum greens, and give out the spare time step by step.

    `cost` takes the greens so far, and scores giving the next step to each stage. The lowest score gets it.
    """
    greens_s = minimum_s.astype(float)
    for _ in range(steps):
        greens_s[cost(greens_s).argmin()] += step_s
    return greens_s


def saturation_cost(rates: Floats, greens_s: Floats) -> Floats:
    """A cost for `allocate_green` that evens out saturation: the slope of the sum of its eighth powers over lanes."""
    served = rates @ greens_s
    return -((served.min() / served) ** 8 @ (rates / served[:, None])) if len(rates) else greens_s
