"""Run plans in SUMO, side by side. SUMO runs the lights itself, just as it will with the finished plan."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from tsc.core.arrays import Floats, Row
from tsc.core.errors import ScenarioError
from tsc.execution.runners import Runner, awaited
from tsc.experiments.losers import Burden
from tsc.experiments.portable import ScenarioJob
from tsc.retiming.existing import Cabinets
from tsc.retiming.plans import Plan
from tsc.storage.metrics import MEAN_DELAY, Metric
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.simulation import EpisodeOptions, Simulation
from tsc.sumo.study_area import read_study_area


@dataclass(frozen=True)
class PlanTrial:
    """One plan on one seed."""

    summary: Row
    signal_delay_s: Floats  # [S]: the delay gathered at each signal, if that was asked for
    approaches: list[Row]
    burden: Burden
    metric: Metric = MEAN_DELAY

    @property
    def total_delay_s(self) -> float:
        """Of everyone who was due. A pedestrian counts as much as a vehicle."""
        summary = self.summary
        of_vehicles = summary["vehicles"] * summary.get("mean_delay_s", 0)
        return float(of_vehicles + summary["walkers"] * summary.get("walker_delay_s", 0))

    @property
    def cost(self) -> float:
        """What the search minimises. Mean delay here counts pedestrians too."""
        if self.metric == MEAN_DELAY:
            return self.total_delay_s / max(1, int(self.summary["vehicles"] + self.summary["walkers"]))
        if (score := self.metric.score(self.summary)) is None:
            raise ScenarioError(f"The scenario has nobody whom {self.metric.column} measures")
        return score


@dataclass(frozen=True)
class TrialJob(ScenarioJob):
    """A `PortableJob`, so that it runs here or on a cluster."""

    conditions: Conditions
    metric: Metric
    programs: list[Element]
    seed: int
    by_signal: bool

    def run(self, folder: Path) -> PlanTrial:
        return _run_trial(self.scenario, self.conditions, self.metric, self.programs, self.seed, self.by_signal)


def _run_trial(
    scenario: Scenario, conditions: Conditions, metric: Metric, programs: list[Element], seed: int, by_signal: bool
) -> PlanTrial:
    area = read_study_area(scenario, conditions)
    options = EpisodeOptions(details=by_signal or metric.needs_details)
    with Simulation(area, conditions, seed, options, programs) as simulation:
        while not simulation.done:
            simulation.step()
        outcome = simulation.finish()
    delay_s = {signal.id: 0.0 for signal in area.layout.signals}
    for row in outcome.tables.get("timeseries", ()):
        if row["time_s"] + row["duration_s"] > scenario.begin_s + conditions.warmup:
            delay_s[row["signal"]] += row["delay_veh_s"]
    approaches = outcome.tables.get("approaches", [])
    burden = Burden.of(outcome.summary, outcome.tables.get("trips", ()), approaches)
    return PlanTrial(outcome.summary, np.array(list(delay_s.values())), approaches, burden, metric)


@dataclass
class Trials:
    """Results come in the order asked for, so nothing depends on the number of workers."""

    runner: Runner
    cabinets: Cabinets
    conditions: Conditions
    metric: Metric
    on_run: Callable[[int], None]  # gets the number of runs so far
    runs: int = 0

    def run(self, plans: Sequence[Plan | None], seeds: Sequence[int], by_signal: bool = False) -> list[list[PlanTrial]]:
        """[plans][seeds]. None stands for the existing programs."""
        fixed = self.cabinets.area.scenario, self.conditions, self.metric
        programs = {plan: self.cabinets.programs(plan) if plan else [] for plan in dict.fromkeys(plans)}
        futures = {
            (plan, seed): self.runner.submit(TrialJob(*fixed, own, seed, by_signal), Path())  # it writes no file
            for plan, own in programs.items()
            for seed in seeds
        }
        for future in futures.values():
            awaited(self.runner, future)
            self.runs += 1
            self.on_run(self.runs)
        return [[futures[plan, seed].result().value for seed in seeds] for plan in plans]
