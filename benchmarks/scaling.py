"""Time and memory outside SUMO, per signal, on generated grids of 4 to 400 signals.

Each size runs in a fresh process. Time is CPU time, less that spent inside SUMO's own start, steps and close, so
the questions that sensors put to SUMO count as ours. Memory is the peak of what Python and NumPy allocate, from a
second run under tracemalloc; SUMO's own is not traced.
"""

import tempfile
import time
import tracemalloc
from pathlib import Path

import click

from tsc.core.options import convert
from tsc.experiments.controller_spec import ControllerSpec, prepare
from tsc.experiments.episode import run_episode
from tsc.experiments.workers import SumoWorker
from tsc.scenarios.design import Design
from tsc.scenarios.generate.scenario import generate
from tsc.sumo.conditions import Conditions
from tsc.sumo.engine import Engine
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import read_study_area

VEHICLES_PER_SIGNAL_HOUR = 250
TRIP_M = 800  # short, so that a signal meets the same traffic in a small grid as in a large one


def run(config: Path, controller: str) -> int:
    conditions = Conditions()
    area = read_study_area(load_scenario(config), conditions)
    ready, _ = prepare(ControllerSpec(controller), area.layout, conditions, str(config))
    return run_episode(area, ready, conditions, 1, EpisodeOptions(details=True)).summary["vehicles"]


def cpu_s(config: Path, controller: str) -> tuple[int, float, float]:
    """The vehicles, and the seconds inside and outside SUMO."""
    inside_s, call_sumo = [], Engine.guarded

    def timed(*arguments: object) -> None:
        started_s = time.process_time()
        call_sumo(*arguments)
        inside_s.append(time.process_time() - started_s)

    Engine.guarded = timed
    ControllerSpec(controller).kind  # noqa: B018  (imports are not the network's cost)
    started_s = time.process_time()
    vehicles = run(config, controller)
    return vehicles, sum(inside_s), time.process_time() - started_s - sum(inside_s)


def peak_bytes(config: Path, controller: str) -> int:
    ControllerSpec(controller).kind  # noqa: B018
    tracemalloc.start()
    run(config, controller)
    return tracemalloc.get_traced_memory()[1]


@click.command(help=__doc__)
@click.option("--sides", default="2,5,10,20", show_default=True, help="Signals along each side of the grids.")
@click.option("--controller", default="max-pressure", show_default=True)
@click.option("--seconds", default=600, show_default=True, help="Simulated time.")
def main(sides: str, controller: str, seconds: int) -> None:
    click.echo("signals,vehicles,sumo_s,outside_s,outside_ms_per_signal,peak_mb,peak_kb_per_signal")
    for side in map(int, sides.split(",")):
        signals = side * side
        demand = {"vehicles_per_hour": VEHICLES_PER_SIGNAL_HOUR * signals, "trip_m": TRIP_M, "duration_s": seconds}
        design = convert({"kind": "grid", "rows": side, "columns": side, **demand}, Design)
        with tempfile.TemporaryDirectory() as folder, SumoWorker() as timer, SumoWorker() as tracer:
            config = generate(design, Path(folder) / "grid.sumocfg")
            vehicles, sumo_s, outside_s = timer.call(cpu_s, config, controller)
            peak = tracer.call(peak_bytes, config, controller)
        time_cells = f"{sumo_s:.2f},{outside_s:.2f},{1e3 * outside_s / signals:.1f}"
        click.echo(f"{signals},{vehicles},{time_cells},{peak / 1e6:.1f},{peak / 1e3 / signals:.0f}")


if __name__ == "__main__":
    main()
