"""Time the environments' step against sumo-rl's with libsumo, and a vector of two against one environment.

    python benchmarks/environments.py [--scenarios cologne1 ...] [--seconds 3600] [--interval 5] [--repeats 2] [--traci]

All contenders meet the same traffic at the same decision interval, and ask for the same greens: those of the network's
own plan. Yellow is 3 s and minimum green 5 s. They take turns of 60 steps, so that a change of load falls on all alike.
Resets are not timed. CPU time includes child processes. The vector needs two idle cores, and is judged by wall time.

sumo-rl runs as its bare `SumoEnvironment`, with its default observation, reward and info.
"""

import argparse
import math
import os
import time
from collections import defaultdict

import numpy as np
import psutil

import tsc
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.study_area import read_study_area
from tsc.sumo.tools import sumo_environment

PEER, DEFAULT, ALIKE = "sumo-rl", "parallel_env", "parallel_env with sumo-rl's reward and info"
SINGLE, VECTOR = "gym_env", "vector_env of two"
# Whose steps a second each is compared with, and the ratio aimed at.
TARGETS = {DEFAULT: (PEER, 1), ALIKE: (PEER, 1), VECTOR: (SINGLE, 1.8)}
YELLOW_S, MIN_GREEN_S = 3, 5
TURN_STEPS = 60


def contenders(scenario, seconds, interval):
    """Each environment, and the form in which it takes a dict of actions."""
    import sumo_rl

    keywords = {"interval": interval, "yellow": YELLOW_S, "end": scenario.begin_s + 2 * seconds}
    peer = sumo_rl.SumoEnvironment(
        net_file=str(scenario.net),
        route_file=",".join(map(str, scenario.inputs("route-files"))),
        begin_time=int(scenario.begin_s),
        num_seconds=2 * seconds,
        delta_time=interval,
        yellow_time=YELLOW_S,
        min_green=MIN_GREEN_S,
        sumo_warnings=False,
    )
    return {
        PEER: (peer, dict),
        DEFAULT: (tsc.parallel_env(scenario.config, **keywords), dict),
        ALIKE: (tsc.parallel_env(scenario.config, reward="diff-waiting-time", step_info=True, **keywords), dict),
        SINGLE: (tsc.gym_env(scenario.config, **keywords), lambda actions: np.array([*actions.values()])),
        VECTOR: (tsc.vector_env(scenario.config, 2, **keywords), lambda actions: np.array([[*actions.values()]] * 2)),
    }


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


def time_steps(name, seconds, interval, repeats):
    """Wall and CPU milliseconds for one step of one environment, by contender."""
    envs = contenders(load_scenario(f"resco/{name}"), seconds, interval)
    actions = planned_actions(name, seconds // interval, interval)
    spent_s = defaultdict(lambda: np.zeros(2))
    for seed in range(1, repeats + 1):
        for env, _ in envs.values():
            env.reset(seed=seed)
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]

        def cpu_s(processes=processes):
            return sum(sum(process.cpu_times()[:2]) for process in processes)

        for first in range(0, len(actions), TURN_STEPS):
            for contender, (env, form) in envs.items():
                turn = list(map(form, actions[first : first + TURN_STEPS]))
                cpu, wall = cpu_s(), time.perf_counter()
                for action in turn:
                    env.step(action)
                spent_s[contender] += time.perf_counter() - wall, cpu_s() - cpu
    for env, _ in envs.values():
        env.close()
    spent_s[VECTOR] /= 2
    return {contender: 1000 * spent / (repeats * len(actions)) for contender, spent in spent_s.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scenarios", nargs="+", default=["cologne1", "cologne8", "grid4x4"])
    parser.add_argument("--seconds", type=int, default=3600)
    parser.add_argument("--interval", type=int, default=5)
    parser.add_argument("--repeats", type=int, default=2)
    parser.add_argument("--traci", action="store_true", help="Run sumo-rl on TraCI, its default, and not on libsumo.")
    options = parser.parse_args()
    os.environ.update(sumo_environment())
    os.environ.pop("LIBSUMO_AS_TRACI", None)
    os.environ.update({} if options.traci else {"LIBSUMO_AS_TRACI": "quiet"})
    print("| Scenario | Environment | Wall ms a step | CPU ms a step | Times as fast (wall, CPU) | Target |")
    print("|---|---|---|---|---|---|")
    for name in options.scenarios:
        step_ms = time_steps(name, options.seconds, options.interval, options.repeats)
        for contender, (wall, cpu) in step_ms.items():
            ratios, (rival, target) = "", TARGETS.get(contender, ("", ""))
            if rival:
                ratios = f"{step_ms[rival][0] / wall:.2f}, {step_ms[rival][1] / cpu:.2f} of {rival}"
            print(f"| {name} | {contender} | {wall:.2f} | {cpu:.2f} | {ratios} | {target} |", flush=True)


if __name__ == "__main__":
    main()
