"""Improve a plan with an evolution strategy in which each signal is judged by the delay around it.

Every run varies all signals at once, so the runs needed hardly grow with the network. The runs of a generation
meet the same traffic, and each generation meets new traffic.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tsc.core.arrays import Floats, Row
from tsc.core.seeds import reserved_seed
from tsc.retiming.flows import Flows
from tsc.retiming.plans import Phasing, Plan
from tsc.retiming.starts import Group, Start, cycle_range_s, fed_shares, find_starts
from tsc.retiming.trials import PlanTrial, Trials
from tsc.storage.metrics import MEAN_DELAY

_PAIRS = 4  # of opposite variations in a generation
_SPREAD_GREEN, _SPREAD_CYCLE, _SPREAD_OFFSET = 0.2, 0.07, 0.09  # the first two relative, the last in cycles
_LAST_SPREAD = 0.45  # of the first
_STRIDE = 1.6
_BELOW_MINIMUM = 0.8  # a green may sink this far under its limit, so that it can settle on it
_OWN_CYCLES_MARGIN = 1.03  # refining offsets gains about this much, and only shared cycles have any


class Genome:
    """A plan as one vector: each signal's log greens, then each one's offset in cycles, then each group's log cycle."""

    def __init__(self, phasings: Sequence[Phasing], start: Start) -> None:
        self._phasings, self._groups = phasings, start.groups
        signals, sizes = len(phasings), [len(phasing.greens) for phasing in phasings]
        self._greens = np.split(np.arange(sum(sizes)), np.cumsum(sizes)[:-1])
        self._offsets = slice(sum(sizes), sum(sizes) + signals)
        self._cycles = slice(self._offsets.stop, None)
        self._group_of = {at: index for index, group in enumerate(start.groups) for at in group}
        cycles_s = [max(start.plan[at].cycle_s for at in group) for group in start.groups]
        # A signal that starts on half its group's cycle stays on half, so that cycle must stay even.
        self._repeats = [round(cycles_s[self._group_of[at]] / timing.cycle_s) for at, timing in enumerate(start.plan)]
        self._cycle_unit_s = np.array([max(self._repeats[at] for at in group) for group in start.groups])
        ranges_s = np.array([cycle_range_s(phasings, group, self._repeats) for group in start.groups]).T
        unit_s = self._cycle_unit_s
        self._cycle_limits = np.log([np.ceil(ranges_s[0] / unit_s) * unit_s, ranges_s[1] // unit_s * unit_s])
        self.start: Floats = np.concatenate(
            [
                *(np.log(phasing.greens_of(timing)) for phasing, timing in zip(phasings, start.plan, strict=True)),
                [timing.offset_s / timing.cycle_s for timing in start.plan],
                np.log(cycles_s),
            ]
        )
        self.spread: Floats = np.repeat(
            [_SPREAD_GREEN, _SPREAD_OFFSET, _SPREAD_CYCLE], [sum(sizes), signals, len(start.groups)]
        )
        self._judge = np.concatenate([np.repeat(np.arange(signals), sizes), np.arange(signals + len(start.groups))])

    def plan(self, genes: Floats) -> Plan:
        return tuple(
            phasing.timing(np.exp(genes[self._greens[at]]), cycle_s, genes[self._offsets][at] * cycle_s)
            for at, (phasing, cycle_s) in enumerate(zip(self._phasings, self._cycles_s(genes), strict=True))
        )

    def _cycles_s(self, genes: Floats) -> list[int]:
        units = np.round(np.exp(genes[self._cycles].clip(*self._cycle_limits)) / self._cycle_unit_s)
        of_group_s = units * self._cycle_unit_s
        return [int(of_group_s[self._group_of[at]]) // repeats for at, repeats in enumerate(self._repeats)]

    def near_limits(self, genes: Floats) -> Floats:
        """Genes far beyond a limit would all give the same plan, and never find their way back."""
        genes = genes.copy()
        genes[self._cycles] = genes[self._cycles].clip(*self._cycle_limits)
        for phasing, own, cycle_s in zip(self._phasings, self._greens, self._cycles_s(genes), strict=True):
            greens_s = np.exp(genes[own]) * phasing.scale(np.exp(genes[own]), cycle_s)
            genes[own] = np.log(greens_s.clip(phasing.least_s * _BELOW_MINIMUM, phasing.most_s / _BELOW_MINIMUM))
        return genes

    def scores(self, own_s: Floats, around_s: Floats) -> Floats:
        """[runs, S] twice -> [runs, genes]: the delay by which each gene is judged."""
        of_groups = np.column_stack([own_s[:, group].sum(axis=1) for group in self._groups])
        return np.hstack([around_s, of_groups])[:, self._judge]


@dataclass
class PlanSearch:
    trials: Trials
    flows: Flows
    seed: int

    def __post_init__(self) -> None:
        self.log: list[Row] = []
        self._seeds_used = 1  # the first measured the flows
        self._feeds = fed_shares(self.trials.area.layout, self.flows).tocsr()

    def best_plan(self, groups: list[Group], runs: int, may_split: bool) -> Plan:
        """Spend about `runs` simulations."""
        last_run = self.trials.runs + runs
        cycles, repeats = int(np.clip(runs // 16, 3, 9)), int(np.clip(runs // 60, 1, 5))
        starts = find_starts(self.trials, self.flows, groups, cycles, self._fresh_seeds(1)[0], may_split)
        costs = self._compare("start", {start.name: start.plan for start in starts}, repeats)
        margins = [_OWN_CYCLES_MARGIN if len(start.groups) > len(groups) else 1 for start in starts]
        start = starts[int((costs * margins).argmin())]

        genome = Genome(self.trials.phasings, start)
        generations = (last_run - self.trials.runs - 3 * (repeats + 1)) // (2 * _PAIRS)
        if generations < 1:
            return start.plan
        path = list(self._evolve(genome, generations))
        finalists = {
            "start": start.plan,
            "last generation": genome.plan(path[-1]),
            "mean of the last generations": genome.plan(np.mean(path[len(path) * 2 // 3 :], axis=0)),
        }
        return list(finalists.values())[self._compare("final", finalists, repeats + 1).argmin()]

    def _evolve(self, genome: Genome, generations: int) -> Iterator[Floats]:
        rng, genes = np.random.default_rng(self.seed), genome.start
        for generation, narrowing in enumerate(np.geomspace(1, _LAST_SPREAD, generations), start=1):
            half = rng.standard_normal((_PAIRS, len(genes))) * genome.spread * narrowing
            steps = np.vstack([half, -half])
            plans = {f"variation {number}": genome.plan(genes + step) for number, step in enumerate(steps, start=1)}
            tried = [trial for (trial,) in self._run(f"generation {generation}", plans, 1, by_signal=True)]
            own_s = np.array([self._shared_out(trial) for trial in tried])
            scores = genome.scores(own_s, own_s + (self._feeds @ own_s.T).T)
            # Ranks, not values: one jammed run must not throw the plan far. Ties pull neither way.
            wins = np.sign(scores[None] - scores[:, None]).sum(axis=1)
            pull = (wins * steps).sum(axis=0) / np.abs(wins).sum(axis=0).clip(min=1)
            genes = genome.near_limits(genes + _STRIDE * pull)
            yield genes

    @staticmethod
    def _shared_out(trial: PlanTrial) -> Floats:
        """[S]: each signal's own delay, and an equal part of what arose elsewhere or to pedestrians."""
        own_s = trial.signal_delay_s
        shares_s = own_s + (trial.total_delay_s - float(own_s.sum())) / len(own_s)
        # Only delay is known by signal, so another metric is shared out in proportion to it.
        return shares_s if trial.metric == MEAN_DELAY else shares_s * trial.cost / max(trial.total_delay_s, 1.0)

    def _compare(self, stage: str, plans: dict[str, Plan], repeats: int) -> Floats:
        return np.array([np.mean([trial.cost for trial in row]) for row in self._run(stage, plans, repeats)])

    def _run(self, stage: str, plans: dict[str, Plan], seeds: int, by_signal: bool = False) -> list[list[PlanTrial]]:
        results = self.trials.run(list(plans.values()), self._fresh_seeds(seeds), by_signal)
        for (name, plan), row in zip(plans.items(), results, strict=True):
            cycles_s = [timing.cycle_s for timing in plan]
            limits = {"shortest_cycle_s": min(cycles_s), "longest_cycle_s": max(cycles_s)}
            for trial in row:
                cost = {trial.metric.column_for(""): round(trial.cost, 3)}
                self.log.append({"stage": stage, "plan": name, "seed": trial.summary["seed"], **limits, **cost})
        return results

    def _fresh_seeds(self, count: int) -> list[int]:
        first, self._seeds_used = self._seeds_used, self._seeds_used + count
        return [reserved_seed("tuning", self.seed, index) for index in range(first, first + count)]
