"""Tune the defaults of the classical controllers, on generated scenarios and tuning seeds only.

Each scenario meets settings of its own, spread over the options' search ranges. A parabola per option is fitted to
log delay, with a level per scenario, so that many scenarios inform the choice at the cost of few episodes. The
fitted best is then run beside the present defaults on scenarios that the fit never saw, and so is the point half-way
between them, because options that push the same way can overshoot together.
"""

import math
import tempfile
from pathlib import Path

import click
import numpy as np
from scipy.stats.qmc import LatinHypercube

from tsc.controllers.registry import controller_class
from tsc.core.options import Described, describe
from tsc.core.seeds import reserved_seed
from tsc.experiments.episode import run_episode
from tsc.scenarios.varied import varied_scenario
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.study_area import StudyArea, read_study_area

FIRST_SCENARIO = 5000
SETTINGS_PER_SCENARIO = {"uniform": 3, "webster": 6, "sotl": 8, "max-pressure": 8, "gap-out": 10}
CONDITIONS = {"gap-out": Conditions(sensors="loops")}  # the others are tuned on ideal sensors
GRID = np.linspace(0, 1, 41)


def log_delay(area: StudyArea, index: int, controller: str, options: dict[str, float]) -> float:
    seed = reserved_seed("tuning", 0, index)
    conditions = CONDITIONS.get(controller, Conditions())
    episode = run_episode(area, controller_class(controller)(**options), conditions, seed)
    return math.log(episode.summary["mean_delay_s"])


def setting(options: list[Described], shares: np.ndarray) -> dict[str, float]:
    """The values that lie these shares of the way through the search ranges."""
    values = {}
    for option, share in zip(options, shares, strict=True):
        low, high = option.search
        values[option.name] = float(f"{low * (high / low) ** share if option.log else low + (high - low) * share:.2g}")
    return values


def fitted_best(controller: str, areas: list[StudyArea]) -> dict[str, float]:
    options = [option for option in describe(controller_class(controller).Options) if option.search]
    sampler = LatinHypercube(len(options), seed=0)
    terms, delays = [], []
    for index, area in enumerate(areas):
        shares = sampler.random(SETTINGS_PER_SCENARIO[controller])
        measured = np.array([log_delay(area, index, controller, setting(options, row)) for row in shares])
        powers = np.hstack([shares, shares**2])
        terms.append(powers - powers.mean(axis=0))
        delays.append(measured - measured.mean())
    slope, curvature = np.linalg.lstsq(np.vstack(terms), np.concatenate(delays))[0].reshape(2, -1, 1)
    curves = slope * GRID + curvature * GRID**2
    for option, curve in zip(options, curves, strict=True):
        above_best = " ".join(f"{value - curve.min():.3f}" for value in curve[::10])
        click.echo(f"  {option.name} {option.search}: log delay above the best {above_best}")
    return setting(options, GRID[curves.argmin(axis=1)])


@click.command(help=__doc__)
@click.argument("controllers", nargs=-1, type=click.Choice(list(SETTINGS_PER_SCENARIO)))
@click.option("--fit", default=36, help="Scenarios for the fit.")
@click.option("--check", default=14, help="Further scenarios for the check.")
def main(controllers: tuple[str, ...], fit: int, check: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        configs = [varied_scenario(FIRST_SCENARIO + index, Path(folder)) for index in range(fit + check)]
        areas = [read_study_area(load_scenario(config), Conditions()) for config in configs]
        for controller in controllers or SETTINGS_PER_SCENARIO:
            click.echo(controller)
            best, defaults = fitted_best(controller, areas[:fit]), controller_class(controller).Options()
            half_way = {name: (value + getattr(defaults, name)) / 2 for name, value in best.items()}
            for options in ({}, half_way, best):
                delays = [log_delay(areas[index], index, controller, options) for index in range(fit, fit + check)]
                click.echo(f"  {math.exp(np.mean(delays)):.2f} s with {options or 'the defaults'}")


if __name__ == "__main__":
    main()
