"""Train and evaluate the entries of a study. Each entry's episodes are stored as it ends."""

import csv
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.published.speed import plain_sumo_s
from benchmarks.published.tables import RESULTS
from tsc.core.system import available_cores
from tsc.execution.workers import Pool
from tsc.experiments.controller_spec import ControllerSpec, prepare
from tsc.experiments.episode import run_episode
from tsc.experiments.tune.run import CONFIG_FILE
from tsc.experiments.workers import SumoWorker
from tsc.storage.tables import write_csv
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.study_area import read_study_area

MEASURES = ("mean_delay_s", "p95_delay_s", "max_wait_s", "vehicles", "arrived", "gridlock")
COLUMNS = ("label", "map", "seed", *MEASURES, "training_s", "sumo_hour_s")


def flags(options):
    return [word for name, value in options.items() for word in (f"--{name.replace('_', '-')}", str(value))]


def fit(verb, entry, asked, folder):
    """Run `tsc train` or `tsc tune`. Gives the wall time of the whole command."""
    settings = [word for name, value in entry.options.items() for word in ("--set", f"{name}={value}")]
    command = [verb, f"resco/{entry.map}", "--controller", entry.controller, "--out", folder, *settings]
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "tsc", *command, *flags(entry.conditions | asked)],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return round(time.perf_counter() - started, 1)


def evaluate(entry, spec, seed):
    conditions, scenario = Conditions(**entry.conditions), load_scenario(f"resco/{entry.map}")
    area = read_study_area(scenario, conditions)
    controller, _ = prepare(spec, area.layout, conditions, scenario.name)
    summary = run_episode(area, controller, conditions, seed).summary
    return {"label": entry.label, "map": entry.map, "seed": seed} | {name: summary[name] for name in MEASURES}


def measure(entry, pool, with_sumo_hour):
    """Each seed is a call of its own, as it is for `tsc simulate`, which therefore gives the same digits."""
    options, timings = entry.options, {}
    tuned = RESULTS / "tuned" / f"{entry.controller}-{entry.map}.toml"
    with tempfile.TemporaryDirectory() as scratch:
        model = None if entry.training is None else str(Path(scratch) / "model")
        if model:
            timings["training_s"] = fit("train", entry, entry.training, model)
        if entry.tuning:
            timings["training_s"] = fit("tune", entry, entry.tuning, scratch)
            tuned.parent.mkdir(exist_ok=True)
            shutil.copyfile(Path(scratch) / CONFIG_FILE, tuned)
        if entry.tuning or entry.tuned_before:
            options = tomllib.loads(tuned.read_text(encoding="utf-8"))["set"]
        if with_sumo_hour:
            timings["sumo_hour_s"] = round(plain_sumo_s(load_scenario(f"resco/{entry.map}")), 3)
        spec = ControllerSpec(entry.controller, options, model)
        return [pool.submit(evaluate, entry, spec, seed).result() | timings for seed in entry.seeds]


class Runner:
    def __init__(self, study, keep, alone):
        """With `alone`, one entry runs at a time, so that its training has the machine to itself."""
        self._path, self._keep, self._alone = RESULTS / f"{study}.csv", keep, alone

    def _stored(self):
        if not self._path.exists():
            return []
        with self._path.open(newline="") as file:
            return list(csv.DictReader(file))

    def run(self, entries):
        held = {(row["label"], row["map"]) for row in self._stored()} if self._keep else set()
        entries = [entry for entry in entries if (entry.label, entry.map) not in held]
        at_once = 1 if self._alone else available_cores()
        with ThreadPoolExecutor(at_once) as threads, Pool(at_once, SumoWorker) as pool:
            measured = threads.map(lambda entry: measure(entry, pool, self._alone), entries)
            for entry, rows in zip(entries, measured, strict=True):
                others = [row for row in self._stored() if (row["label"], row["map"]) != (entry.label, entry.map)]
                write_csv(self._path, COLUMNS, others + rows)
                delay_s = sum(row["mean_delay_s"] for row in rows) / len(rows)
                locked = sum(row["gridlock"] for row in rows)
                trained = f", trained in {rows[0]['training_s']} s" if "training_s" in rows[0] else ""
                print(f"{entry.label}, {entry.map}: {delay_s:.1f} s, {locked} locked{trained}", flush=True)
