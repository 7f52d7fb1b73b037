"""Every way in, as a whole process, on generated grids from one junction to 400 signals. One run each."""

import sys
import tempfile
from pathlib import Path

from benchmarks.published.speed import plain_sumo, wall_s
from benchmarks.published.tables import RESULTS
from tsc.storage.tables import write_csv
from tsc.sumo.scenario import load_scenario

SIDES = (1, 5, 20)
SECONDS = 300
VEHICLES_PER_SIGNAL_HOUR = 400
TSC = [sys.executable, "-m", "tsc"]
PARALLEL_ENV = """
env = tsc.parallel_env(config)
env.reset(seed=1)
while env.agents:
    env.step({agent: env.action_space(agent).sample() for agent in env.agents})
"""
GYM_ENV = """
env, over = tsc.gym_env(config), False
env.reset(seed=1)
while not over:
    over = any(env.step(env.action_space.sample())[2:4])
"""


def generate(side, folder):
    shape = ["grid", "--rows", side, "--columns", side] if side > 1 else ["junction"]
    demand = ["--duration-s", SECONDS, "--vehicles-per-hour", VEHICLES_PER_SIGNAL_HOUR * side**2, "--trip-m", 800]
    return [*TSC, "scenario", "generate", *shape, *demand, "--out", folder]


def uses(scenario, scratch):
    config, study = scenario.config, scratch / "study"

    def python(code):
        return [sys.executable, "-c", f"import tsc\nconfig = {str(config)!r}\n{code}"]

    two_by_two = ["--controllers", "existing,dqn", "--seeds", "1-2", "--out", study]
    two_episodes = ["--episodes", 2, "--validation-seeds", 1, "--out", scratch / "model"]
    two_trials = [
        "--trials",
        2,
        "--tuning-seeds",
        1,
        "--finalists",
        1,
        "--recheck-seeds",
        1,
        "--out",
        scratch / "tuned",
    ]
    fewest_runs = ["--runs", 20, "--check-seeds", 2, "--out", scratch / "plan"]
    return {
        "plain `sumo`": plain_sumo(scenario),
        "`tsc inspect`": [*TSC, "inspect", config],
        "`tsc simulate`, `existing`": [*TSC, "simulate", config, "--controller", "existing", "--out", scratch / "a"],
        "`tsc simulate`, `dqn`": [*TSC, "simulate", config, "--controller", "dqn", "--out", scratch / "b"],
        "`tsc.simulate`, `dqn`": python("tsc.simulate(config, 'dqn')"),
        "`tsc.parallel_env`, one episode": python(PARALLEL_ENV),
        "`tsc.gym_env`, one episode": python(GYM_ENV),
        "`tsc train`, 2 episodes and 1 to validate": [*TSC, "train", config, *two_episodes],
        "`tsc compare`, 4 episodes": [*TSC, "compare", config, *two_by_two],
        "`tsc report` of those": [*TSC, "report", study],
        "`tsc tune`, 4 episodes": [*TSC, "tune", config, "--controller", "lookahead", *two_trials],
        "`tsc retime --runs 20 --check-seeds 2`": [*TSC, "retime", config, *fewest_runs],
    }


def measure():
    rows = []
    for side in SIDES:

        def record(label, command, signals=side**2):
            rows.append({"label": label, "signals": signals, "wall_s": round(wall_s(command, repeats=1), 2)})

        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / "grid"
            record("`tsc scenario generate`", generate(side, folder))
            for label, command in uses(load_scenario(folder), Path(scratch)).items():
                record(label, command)
    write_csv(RESULTS / "interfaces.csv", rows[0], rows)
