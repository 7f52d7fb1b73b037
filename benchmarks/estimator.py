"""The estimator's error in queue length against the truth, and what each sensor model costs in delay and CPU time.

python benchmarks/estimator.py [SCENARIO ...] [--controller dqn] [--seeds 701 705] [--time]

A queue is the number of vehicles that stand within 200 m of a stop line. It is compared at every decision.
"""

import time

import click
import numpy as np

from tsc.experiments.controller_spec import ControllerSpec, prepare
from tsc.experiments.episode import run_episode
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions, Simulation
from tsc.sumo.study_area import read_study_area

SCENARIOS = ("junction", "corridor", "grid", "resco/cologne1", "resco/cologne8", "resco/ingolstadt7")
MODELS = {
    "ideal": Conditions(),
    "loops": Conditions(sensors="loops"),
    "10% probes": Conditions(sensors="probes", probe_share=0.1),
    "50% probes": Conditions(sensors="probes", probe_share=0.5),
}


def queues_and_delay(area, controller, conditions, seed):
    """The true and the sensed queue of each lane at each decision, and the mean delay."""
    queues, roads = [], ~area.layout.is_crossing
    with Simulation(area, conditions, seed) as simulation:
        controller.start(area.layout, seed)
        while not simulation.done:
            observation = simulation.observe()
            queues.append((simulation.true_traffic().queue[roads], observation.traffic.queue[roads]))
            simulation.step(controller.act(observation))
        return np.array(queues), simulation.finish().summary["mean_delay_s"]


def print_errors(area, controller, seeds):
    for name, conditions in MODELS.items():
        queues, delays_s = zip(*(queues_and_delay(area, controller, conditions, seed) for seed in seeds), strict=True)
        true, sensed = np.concatenate(queues).swapaxes(0, 1)
        error, queued = sensed - true, (true > 0) | (sensed > 0)
        click.echo(
            f"  {name:10}  delay {np.mean(delays_s):6.1f} s  queue {true.mean():5.2f}"
            f"  error {np.abs(error).mean():5.2f}  bias {error.mean():+.2f}"
            f"  where either has a queue: queue {true[queued].mean():5.2f}  error {np.abs(error[queued]).mean():5.2f}"
        )


def print_times(area, controller, seeds):
    """The models take turns, so that a busy spell on the machine meets them alike."""
    for label, options in (("summary only", EpisodeOptions()), ("with all tables", EpisodeOptions(details=True))):
        cpu_s = dict.fromkeys(("ideal", "loops"), 0.0)
        for seed in seeds:
            for name in cpu_s:
                started_s = time.process_time()
                run_episode(area, controller, MODELS[name], seed, options)
                cpu_s[name] += (time.process_time() - started_s) / len(seeds)
        click.echo(f"  {label:15}  " + "  ".join(f"{name} {taken_s:.2f} s" for name, taken_s in cpu_s.items()))


@click.command(help=__doc__)
@click.argument("scenarios", nargs=-1)
@click.option("--controller", "name", default="dqn")
@click.option("--seeds", nargs=2, default=(701, 705), help="The first and the last.")
@click.option("--time", "timed", is_flag=True, help="Measure an episode's CPU time instead.")
def main(scenarios: tuple[str, ...], name: str, seeds: tuple[int, int], timed: bool) -> None:
    for scenario in scenarios or SCENARIOS:
        click.echo(scenario)
        area = read_study_area(load_scenario(scenario), Conditions())
        controller, _ = prepare(ControllerSpec(name, {}, None), area.layout, Conditions(), scenario)
        (print_times if timed else print_errors)(area, controller, range(seeds[0], seeds[1] + 1))


if __name__ == "__main__":
    main()
