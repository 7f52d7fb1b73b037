"""What many tests share: the scenarios kept in tests/data, the CLI as a process, and plain SUMO as an oracle."""

import csv
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

from tsc.experiments.controller_spec import ControllerSpec, prepare
from tsc.experiments.episode import run_episode
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.study_area import read_study_area
from tsc.sumo.tools import run_tool

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parents[1]


def scenario_path(name):
    """The .sumocfg of a scenario under tests/data."""
    (config,) = DATA.glob(f"*/{name}/{name}.sumocfg")
    return config


def _command(arguments):
    return [sys.executable, "-m", "tsc", *map(str, arguments)]


def run_tsc(*arguments, cwd, **popen):
    return subprocess.run(_command(arguments), cwd=cwd, capture_output=True, text=True, check=False, **popen)


def start_tsc(*arguments, cwd, **popen):
    """A run to be stopped by a signal."""

    def hear_interrupts():  # a shell starts background jobs deaf to them
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = _command(arguments)
    return subprocess.Popen(command, cwd=cwd, stderr=subprocess.PIPE, text=True, preexec_fn=hear_interrupts, **popen)


def wait_for(condition, patience_s=120):
    give_up = time.monotonic() + patience_s
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def error_line(done):
    """The one line of a run that failed as it should."""
    assert done.returncode != 0, done.stdout
    (line,) = done.stderr.splitlines()
    return line


def study_area_of(scenario, **conditions):
    return read_study_area(load_scenario(scenario), Conditions(**conditions))


def episode_of(scenario, controller, seed=1, episode_options=None, options=None, model=None, **conditions):
    """One episode in this process, which is much quicker than the CLI."""
    area, conditions = study_area_of(scenario, **conditions), Conditions(**conditions)
    ready, _ = prepare(ControllerSpec(controller, options or {}, model), area.layout, conditions, str(scenario))
    return run_episode(area, ready, conditions, seed, episode_options)


def plain_sumo_delays(config, seed, folder, *more):
    """timeLoss + departDelay of every vehicle that was due, from the `sumo` program alone."""
    trips = Path(folder) / "plain-trips.xml"
    complete = ["--tripinfo-output.write-undeparted", "--time-to-teleport", -1]
    run_tool("sumo", ["-c", config, "--seed", seed, "--tripinfo-output", trips, *complete, *more])
    records = ElementTree.parse(trips).findall("tripinfo")
    return [float(trip.get("timeLoss")) + float(trip.get("departDelay")) for trip in records]


def read_rows(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
