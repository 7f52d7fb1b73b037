"""Whole processes against plain SUMO and against sumo-rl with Stable-Baselines3."""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.published.tables import RESULTS
from tsc.storage.tables import write_csv
from tsc.sumo.scenario import load_scenario
from tsc.sumo.tools import binary, sumo_environment

REPEATS = 3
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": os.environ | sumo_environment()}


def wall_s(command, repeats=REPEATS):
    def once():
        started = time.perf_counter()
        subprocess.run(list(map(str, command)), check=True, **QUIET)
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(repeats))


def peak_mb(command):
    """The most resident memory that the command and its children held together. An untimed run."""
    process, peak = psutil.Popen(command, **QUIET), 0
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        time.sleep(0.02)
    return round(peak / 1e6)


def plain_sumo(scenario):
    return [binary("sumo"), "-c", scenario.config, "--seed", "1", "--time-to-teleport", "-1", "--no-step-log", "-W"]


def plain_sumo_s(scenario):
    return wall_s(plain_sumo(scenario))


def measure():
    cologne, ingolstadt = load_scenario("resco/cologne1"), load_scenario("resco/ingolstadt21")
    with tempfile.TemporaryDirectory() as scratch:
        simulate = [sys.executable, "-m", "tsc", "simulate", "--overwrite", "--out", str(Path(scratch) / "run")]
        peer = [sys.executable, Path(__file__).with_name("peer.py"), cologne.config, scratch]
        subprocess.run([*peer, "prepare"], check=True, **QUIET)
        call = "import tsc; tsc.simulate('resco/cologne1', 'dqn', timing='resco')"
        commands = {
            ("cologne1", "plain `sumo`"): plain_sumo(cologne),
            ("cologne1", "`tsc simulate --controller dqn --timing resco`"): [
                *simulate,
                cologne.name,
                "--timing",
                "resco",
            ],
            ("cologne1", "The same through `tsc.simulate`"): [sys.executable, "-c", call],
            ("cologne1", "The same by sumo-rl (libsumo) with Stable-Baselines3"): [*peer, "run"],
            ("ingolstadt21", "plain `sumo`"): plain_sumo(ingolstadt),
            ("ingolstadt21", "`tsc simulate --controller dqn`"): [*simulate, ingolstadt.name],
        }
        rows = [
            {"map": place, "label": label, "wall_s": round(wall_s(command), 2), "peak_mb": peak_mb(command)}
            for (place, label), command in commands.items()
        ]
    write_csv(RESULTS / "speed.csv", rows[0], rows)
