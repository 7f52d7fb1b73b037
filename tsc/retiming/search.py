"""The traffic model proposes plans. The simulation calibrates the model, refines the best plan, and chooses."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tsc.core.arrays import Floats, Row
from tsc.core.errors import OptionError
from tsc.core.seeds import reserved_seed
from tsc.execution.workers import Pool
from tsc.retiming.calibration import calibrate
from tsc.retiming.flows import Flows
from tsc.retiming.model import SignalModel, find_links
from tsc.retiming.optimiser import Solution, TrafficModel, as_today, on_one_cycle, on_own_cycles
from tsc.retiming.plans import Phasing, Plan
from tsc.retiming.trials import PlanTrial, Trials
from tsc.storage.metrics import MEAN_DELAY

_CYCLE_RATIO = 1.08  # between two that are tried
_CALIBRATING = (0, 2, 5)  # the places, in the model's ranking, of the cycles that test it
_OWN_CYCLES_MARGIN = 1.01  # one cycle is simpler to keep in step
_OTHER_TRAVELLERS = 0.1  # the weight of vehicles when the metric is for pedestrians
_PAIRS = 4  # of opposite variations in a generation
_SPREAD_SPLIT, _SPREAD_OFFSET = 0.12, 0.05  # the first relative, the last in cycles
_LAST_SPREAD = 0.6  # of the first
_STRIDE = 1.0
_BELOW_MINIMUM = 0.9  # a split may sink this far under its limit, so that it can settle on it
_PLATOON_LIFE_S = 60.0  # after a longer drive, a signal's timing hardly shows in the delay at the next


def cycles_to_try(phasings: Sequence[Phasing], common: bool) -> list[int]:
    """Even ones, which can be halved, and the limits."""
    ranges_s = [(one.shortest_cycle_s, one.longest_cycle_s) for one in phasings if not one.runs_free]
    lows_s, highs_s = zip(*ranges_s or [(phasings[0].shortest_cycle_s,) * 2], strict=True)
    shortest_s, longest_s = (max(lows_s), min(highs_s)) if common else (min(lows_s), max(highs_s))
    if shortest_s > longest_s:
        raise OptionError(f"No common cycle fits: one signal needs {shortest_s} s, and another allows {longest_s} s")
    count = 2 + int(np.log(longest_s / shortest_s) / np.log(_CYCLE_RATIO))
    even_s = 2 * np.round(np.geomspace(shortest_s, longest_s, count) / 2)
    return sorted(set(even_s.clip(shortest_s, longest_s).astype(int).tolist()))


@dataclass
class PlanSearch:
    trials: Trials
    pool: Pool  # for the model
    flows: Flows
    seed: int
    cycles_s: Sequence[int]
    common_cycle: bool

    def __post_init__(self) -> None:
        self.log: list[Row] = []
        self._seeds_used = 0  # the first is the one on which the flows were measured
        area, self._phasings = self.trials.cabinets.area, self.trials.cabinets.phasings
        signals = [SignalModel(area, self.flows, at, phasing) for at, phasing in enumerate(self._phasings)]
        self._model = TrafficModel(signals, find_links(area, self.flows))
        if self.trials.metric.traveller == "pedestrian":
            for at, signal in enumerate(signals):
                on_foot = area.layout.is_crossing[area.layout.lanes_of(at)]
                signal.weight = signal.weight * np.where(on_foot, 1, _OTHER_TRAVELLERS)

    def best_plan(self, runs: int) -> Plan:
        """Spend about `runs` simulations."""
        last_run, repeats = self.trials.runs + runs, int(np.clip(runs // 20, 1, 4))
        first = self._proposals(_CALIBRATING)
        today = as_today(self._model)
        fits = not self.common_cycle or len(set(today.periods_s) - {0}) < 2
        if fits and all(phasing.is_safe(setting) for phasing, setting in zip(self._phasings, today.plan, strict=True)):
            first["the existing timing"] = today
        plans = {name: solution.plan for name, solution in first.items()}
        tried = [trial for (trial,) in self._run("model", plans, 1, by_signal=True)]
        measured = [(solution, trial.approaches) for solution, trial in zip(first.values(), tried, strict=True)]
        calibrate(self._model, self.trials.cabinets.area.layout, measured)

        plans = {name: solution.plan for name, solution in self._proposals((0, 1)).items()}
        plans["the best before calibration"] = list(first.values())[np.argmin([one.cost for one in tried])].plan
        start = self._best("calibrated model", plans, repeats + 1)
        generations = (last_run - self.trials.runs - 2 * (repeats + 1)) // (2 * _PAIRS)
        if generations < 1:
            return start
        *_, refined = self._evolve(start, generations)
        return self._best("final", {"start": start, "refined": refined}, repeats + 1)

    def _proposals(self, places: Sequence[int]) -> dict[str, Solution]:
        """The model's plans on one cycle that rank at these places, and its best on several cycles."""
        futures = [self.pool.submit(on_one_cycle, self._model, one_s, not self.common_cycle) for one_s in self.cycles_s]
        solutions = [future.result() for future in futures]
        ranking = np.argsort([solution.delay.sum() for solution in solutions], kind="stable").tolist()
        chosen = (ranking[place] for place in places if place < len(ranking))
        proposals = {f"a cycle of {self.cycles_s[at]} s": solutions[at] for at in chosen}
        if not self.common_cycle:
            own = on_own_cycles(self._model, solutions, ranking[0])
            if own.delay.sum() * _OWN_CYCLES_MARGIN < solutions[ranking[0]].delay.sum():
                proposals["a cycle for each group"] = own
        return {name: one._replace(plan=self._made_safe(one.plan)) for name, one in proposals.items()}

    def _made_safe(self, plan: Plan, instead: Plan | None = None) -> Plan:
        """A setting with a new yellow trap gives way to that of `instead`. The model's own have none if it can help."""
        settings = list(plan)
        for at, (phasing, setting) in enumerate(zip(self._phasings, plan, strict=True)):
            if not phasing.is_safe(setting):
                if instead is None:
                    where = f"Signal '{phasing.signal.id}' cannot run a cycle of {setting.cycle_s} s"
                    raise OptionError(f"{where} without a yellow trap. Set a longer min_cycle.")
                settings[at] = instead[at]
        return tuple(settings)

    def _evolve(self, start: Plan, generations: int) -> Iterator[Plan]:
        """An evolution strategy on splits and offsets, in which each signal is judged by the delay around it.

        Every run varies all signals at once, so the runs needed hardly grow with the network. The runs of a
        generation meet the same traffic, and each generation meets new traffic.
        """
        sizes = [len(setting.splits_s) + 1 for setting in start]
        owner, is_offset = np.repeat(np.arange(len(start)), sizes), np.isin(np.arange(sum(sizes)), np.cumsum(sizes) - 1)
        genes = np.concatenate([[*np.log(one.splits_s), one.start_s / one.cycle_s] for one in start])
        lowest = np.concatenate([[*np.log(one.least_s * _BELOW_MINIMUM), -np.inf] for one in self._phasings])
        spread, rng = np.where(is_offset, _SPREAD_OFFSET, _SPREAD_SPLIT), np.random.default_rng(self.seed)

        def plan_of(genes: Floats) -> Plan:
            own = zip(self._phasings, start, np.split(genes, np.cumsum(sizes)[:-1]), strict=True)
            settings = (
                phasing.fitted(np.exp(values[:-1]), old.cycle_s, values[-1] * old.cycle_s, old.sides)
                for phasing, old, values in own
            )
            return self._made_safe(tuple(settings), start)

        for generation, narrowing in enumerate(np.geomspace(1, _LAST_SPREAD, generations), start=1):
            half = rng.standard_normal((_PAIRS, len(genes))) * spread * narrowing
            steps = np.vstack([half, -half])
            plans = {f"variation {number}": plan_of(genes + step) for number, step in enumerate(steps, start=1)}
            tried = self._run(f"generation {generation}", plans, 1, by_signal=True)
            scores = np.array([self._delay_around_s(trial) for (trial,) in tried])[:, owner]
            # Ranks, not values: one jammed run must not throw the plan far. Ties pull neither way.
            wins = np.sign(scores[None] - scores[:, None]).sum(axis=1)
            pull = (wins * steps).sum(axis=0) / np.abs(wins).sum(axis=0).clip(min=1)
            genes = np.maximum(genes + _STRIDE * pull, lowest)
            yield plan_of(genes)

    def _delay_around_s(self, trial: PlanTrial) -> Floats:
        """[S]: each signal's own delay, a part of that just downstream, and an equal part of what arose elsewhere."""
        own_s = trial.signal_delay_s + (trial.total_delay_s - float(trial.signal_delay_s.sum())) / len(self._phasings)
        if trial.metric != MEAN_DELAY:  # only delay is known by signal, so another metric is shared out like it
            own_s *= trial.cost / max(trial.total_delay_s, 1.0)
        around_s = own_s.copy()
        for link in self._model.links:
            fed_veh_s = link.enters[:, link.travel_s <= _PLATOON_LIFE_S].sum()
            around_s[link.source] += own_s[link.target] * fed_veh_s / self._model.signals[link.target].flow_veh_s.sum()
        return around_s

    def _best(self, stage: str, plans: Mapping[str, Plan], seeds: int) -> Plan:
        costs = [np.mean([trial.cost for trial in row]) for row in self._run(stage, plans, seeds)]
        return list(plans.values())[np.argmin(costs)]

    def _run(self, stage: str, plans: Mapping[str, Plan], seeds: int, by_signal: bool = False) -> list[list[PlanTrial]]:
        first, self._seeds_used = self._seeds_used, self._seeds_used + seeds
        fresh = [reserved_seed("tuning", self.seed, index) for index in range(first, first + seeds)]
        results = self.trials.run(list(plans.values()), fresh, by_signal)
        for (name, plan), row in zip(plans.items(), results, strict=True):
            cycles_s = [setting.cycle_s for setting in plan]
            limits = {"shortest_cycle_s": min(cycles_s), "longest_cycle_s": max(cycles_s)}
            for trial in row:
                cost = {trial.metric.column_for(""): round(trial.cost, 3)}
                self.log.append({"stage": stage, "plan": name, "seed": trial.summary["seed"], **limits, **cost})
        return results
