"""Run plans in SUMO, side by side. SUMO runs the lights itself, just as it will with the finished plan."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np

from tsc.core.arrays import Floats, Row
from tsc.core.errors import ScenarioError
from tsc.execution.workers import Pool
from tsc.experiments.losers import Burden
from tsc.retiming.plans import Phasing, Plan
from tsc.storage.metrics import MEAN_DELAY, Metric
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import Scenario
from tsc.sumo.simulation import EpisodeOptions, Simulation
from tsc.sumo.study_area import StudyArea, read_study_area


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


def run_trial(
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

    pool: Pool
    area: StudyArea
    conditions: Conditions
    metric: Metric
    phasings: Sequence[Phasing]
    on_run: Callable[[int], None]  # gets the number of runs so far
    runs: int = 0

    def run(self, plans: Sequence[Plan | None], seeds: Sequence[int], by_signal: bool = False) -> list[list[PlanTrial]]:
        """[plans][seeds]. None stands for the existing programs."""
        fixed = self.area.scenario, self.conditions, self.metric
        futures = {
            (plan, seed): self.pool.submit(run_trial, *fixed, self._programs(plan), seed, by_signal)
            for plan in dict.fromkeys(plans)
            for seed in seeds
        }
        for future in futures.values():
            future.result()
            self.runs += 1
            self.on_run(self.runs)
        return [[futures[plan, seed].result() for seed in seeds] for plan in plans]

    def _programs(self, plan: Plan | None) -> list[Element]:
        return [phasing.logic(timing) for phasing, timing in zip(self.phasings, plan, strict=True)] if plan else []
