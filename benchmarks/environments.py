"""Time a step of `tsc.parallel_env` against sumo-rl's, with libsumo and with its default, TraCI.

    python benchmarks/environments.py [--scenarios cologne1 ...] [--seconds 3600] [--interval 5] [--repeats 3]

Each contender runs in a fresh process, on the same traffic and at the same decision interval, and asks for the
same greens: those of the network's own plan. Yellow is 3 s and minimum green 5 s in both. A first, short episode is
not timed. CPU time includes child processes, so it counts tsc's worker and TraCI's SUMO.

sumo-rl runs as its bare `SumoEnvironment`, with its default observation, reward and infos. "stripped" is its
fastest form, with no measures in the infos.
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import time

import psutil

from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.study_area import read_study_area
from tsc.sumo.tools import sumo_environment

CONTENDERS = ("tsc", "sumo-rl libsumo", "sumo-rl libsumo, stripped", "sumo-rl TraCI")
TARGETS = {"sumo-rl libsumo": 1, "sumo-rl TraCI": 5}
YELLOW_S, MIN_GREEN_S = 3, 5
WARM_UP_STEPS = 10


def make_env(contender, name, seconds, interval):
    scenario = load_scenario(f"resco/{name}")
    if contender == "tsc":
        import tsc

        end = scenario.begin_s + 2 * seconds
        return tsc.parallel_env(scenario.config, interval=interval, yellow=YELLOW_S, end=end)
    os.environ.update(sumo_environment())
    os.environ.pop("LIBSUMO_AS_TRACI", None)
    if "libsumo" in contender:
        os.environ["LIBSUMO_AS_TRACI"] = "quiet"
    import sumo_rl

    with_infos = not contender.endswith("stripped")
    return sumo_rl.SumoEnvironment(
        net_file=str(scenario.net),
        route_file=",".join(map(str, scenario.inputs("route-files"))),
        begin_time=int(scenario.begin_s),
        num_seconds=2 * seconds,
        delta_time=interval,
        yellow_time=YELLOW_S,
        min_green=MIN_GREEN_S,
        sumo_warnings=False,
        add_system_info=with_infos,
        add_per_agent_info=with_infos,
    )


def planned_actions(name, steps, interval):
    """For each step, the green that each signal's own plan would show, stretched so that both tools can follow."""
    signals = read_study_area(load_scenario(f"resco/{name}"), Conditions()).layout.signals
    cycles = {
        signal.id: [
            green
            for green, planned_s in enumerate(signal.stages.planned_s)
            for _ in range(math.ceil((max(planned_s, MIN_GREEN_S) + YELLOW_S) / interval))
        ]
        for signal in signals
    }
    return [{signal: cycle[step % len(cycle)] for signal, cycle in cycles.items()} for step in range(steps)]


def cpu_s():
    children = psutil.Process().children(recursive=True)
    return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in children)


def time_steps(contender, name, seconds, interval):
    env = make_env(contender, name, seconds, interval)
    for steps in (WARM_UP_STEPS, seconds // interval):
        env.reset(seed=1)
        actions = planned_actions(name, steps, interval)
        wall, cpu = time.perf_counter(), cpu_s()
        for action in actions:
            env.step(action)
        figures = {"wall_ms": time.perf_counter() - wall, "cpu_ms": cpu_s() - cpu}
    env.close()
    return {measure: 1000 * spent_s / steps for measure, spent_s in figures.items()}


def in_fresh_process(*arguments):
    command = [sys.executable, __file__, "--one", json.dumps(arguments)]
    return json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scenarios", nargs="+", default=["cologne1", "cologne8", "grid4x4"])
    parser.add_argument("--contenders", nargs="+", default=CONTENDERS, choices=CONTENDERS)
    parser.add_argument("--seconds", type=int, default=3600)
    parser.add_argument("--interval", type=int, default=5)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--one", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.one:
        print(json.dumps(time_steps(*json.loads(options.one))))
        return
    print("| Scenario | Environment | Wall ms a step | CPU ms a step | tsc is faster by (wall, CPU) | Target |")
    print("|---|---|---|---|---|---|")
    for name in options.scenarios:
        runs = {contender: [] for contender in dict.fromkeys(["tsc", *options.contenders])}
        for _ in range(options.repeats):  # in turns, so that a change of load falls on all alike
            for contender, found in runs.items():
                found.append(in_fresh_process(contender, name, options.seconds, options.interval))
        medians = {
            contender: [statistics.median(run[measure] for run in found) for measure in ("wall_ms", "cpu_ms")]
            for contender, found in runs.items()
        }
        for contender, (wall, cpu) in medians.items():
            ratios = f"{wall / medians['tsc'][0]:.2f}, {cpu / medians['tsc'][1]:.2f}" if contender != "tsc" else ""
            print(f"| {name} | {contender} | {wall:.2f} | {cpu:.2f} | {ratios} | {TARGETS.get(contender, '')} |")


if __name__ == "__main__":
    main()
