"""The wide search, in the traffic model: cycles, splits, offsets, and lead or lag."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tsc.core.arrays import Floats, Ints
from tsc.retiming.model import STEPS, PlatoonLink, Service, SignalModel, queue
from tsc.retiming.plans import Plan, Setting
from tsc.signals.cabinet import Sides

_SWEEPS = 2
_SHIFTS_S = (4, 1)
_OFFSETS_TRIED = 20
_TRAP_COST = 1e6
_LEAST_GAIN = 1e-4  # vehicles: a smaller gain is not worth a change


@dataclass(frozen=True)
class TrafficModel:
    signals: Sequence[SignalModel]
    links: Sequence[PlatoonLink]


class Solution(NamedTuple):
    """Delay is in vehicle-seconds a second."""

    plan: Plan
    periods_s: tuple[int, ...]  # the cycle that each signal shares, and may run twice. 0 for none
    delay: Floats  # [S]
    link_gain: Floats  # [links]: the delay that each link saves against even arrivals


class PlanModel:
    """Improves one signal at a time, judged by the delay there and at the signals that it sends platoons to."""

    def __init__(self, model: TrafficModel, periods_s: Sequence[int]) -> None:
        self._model, self._periods_s = model, tuple(periods_s)
        self._into: list[list[int]] = [[] for _ in model.signals]
        self._out_of: list[list[int]] = [[] for _ in model.signals]
        for at, link in enumerate(model.links):
            if periods_s[link.source] == periods_s[link.target] != 0:
                self._into[link.target].append(at)
                self._out_of[link.source].append(at)
        self._settings: dict[int, Setting] = {}
        self._services: dict[int, Service] = {}
        self._ripples: dict[int, Floats] = {}  # by link

    def _arrivals(self, signal: int, without: int | None = None) -> Floats:
        even = np.repeat(self._model.signals[signal].flow_veh_s[:, None], STEPS, axis=1)
        return sum((self._ripples[at] for at in self._into[signal] if at in self._ripples and at != without), even)

    def _lane_delay_s(self, signal: int, arrivals: Floats, service: Service) -> tuple[Floats, Floats]:
        """[K, L], and the departures."""
        stop_s = self._model.signals[signal].stop_s
        delay_s, departures = queue(arrivals.clip(min=1e-9), service.capacity_veh_s, service.cycle_s, stop_s)
        return delay_s + service.overflow_s, departures

    def _delay(self, signal: int, arrivals: Floats, service: Service) -> tuple[Floats, Floats]:
        """[K], and the departures."""
        delay_s, departures = self._lane_delay_s(signal, arrivals, service)
        return delay_s @ self._model.signals[signal].weight, departures

    def predict_s(self, plan: Plan) -> Floats:
        """The mean delay on every lane of the layout."""
        for signal, setting in list(enumerate(plan)) * 2:  # the second time with the platoons that reach each
            self.adopt(signal, setting)
        delays_s = (self._lane_delay_s(at, self._arrivals(at), self._services[at])[0][0] for at in range(len(plan)))
        return np.concatenate(list(delays_s))

    def _serve(self, signal: int, cycle_s: int, splits_s: Floats, sides: Sides, start_s: Floats) -> Service:
        return self._model.signals[signal].serve(splits_s, sides, start_s, self._periods_s[signal] // cycle_s or 1)

    def _costs(self, signal: int, cycle_s: int, splits_s: Floats, sides: Sides, start_s: Floats) -> Floats:
        service = self._serve(signal, cycle_s, splits_s, sides, start_s)
        costs, departures = self._delay(signal, self._arrivals(signal), service)
        for at in self._out_of[signal]:
            if (link := self._model.links[at]).target in self._services:
                arrivals = self._arrivals(link.target, at) + link.ripple(departures, self._periods_s[signal])
                costs += self._delay(link.target, arrivals, self._services[link.target])[0]
        return costs + _TRAP_COST * self._model.signals[signal].phasing.new_yellow_trap_s(splits_s, sides)

    def adopt(self, signal: int, setting: Setting) -> None:
        splits_s, start_s = np.array([setting.splits_s], dtype=float), np.array([float(setting.start_s)])
        self._settings[signal] = setting
        self._services[signal] = service = self._serve(signal, setting.cycle_s, splits_s, setting.sides, start_s)
        departures = self._delay(signal, self._arrivals(signal), service)[1][0]
        for at in self._out_of[signal]:
            self._ripples[at] = self._model.links[at].ripple(departures, self._periods_s[signal])

    def _with_best_offset(self, signal: int, setting: Setting) -> Setting:
        """Lead or lag is chosen with it, since each sequence has an offset of its own."""
        steps_s = np.linspace(0, setting.cycle_s, _OFFSETS_TRIED, endpoint=False).round()
        starts_s = (setting.start_s + steps_s) % setting.cycle_s
        splits_s = np.tile(np.array(setting.splits_s, dtype=float), (len(starts_s), 1))
        sequences = self._model.signals[signal].phasing.sequences(setting.sides)
        costs = np.array([self._costs(signal, setting.cycle_s, splits_s, sides, starts_s) for sides in sequences])
        sequence, start = divmod(int((costs > costs.min() + _LEAST_GAIN).argmin()), len(starts_s))
        return setting._replace(sides=sequences[sequence], start_s=int(starts_s[start]))

    def _with_best_splits(self, signal: int, setting: Setting) -> tuple[float, Setting]:
        """Hill-climbing, which also moves the offset in small steps."""
        phasing = self._model.signals[signal].phasing
        moves = np.zeros((len(phasing.shifts) + 3, len(phasing.names) + 1))
        moves[1:3, -1], moves[3:, :-1] = (1, -1), phasing.shifts
        now = np.array([*setting.splits_s, setting.start_s], dtype=float)
        for shift_s in _SHIFTS_S:
            while True:
                tried = now + shift_s * moves
                tried = tried[phasing.within_limits(tried[:, :-1]) | ~moves.any(axis=1)]
                costs = self._costs(signal, setting.cycle_s, tried[:, :-1], setting.sides, tried[:, -1])
                if costs.min() > costs[0] - _LEAST_GAIN:
                    break
                now = tried[costs.argmin()]
        *splits_s, start_s = now.astype(int).tolist()
        cycle_s = int(phasing.cycles_s(now[None])[0])
        return costs[0], Setting(tuple(splits_s), setting.sides, cycle_s, start_s % cycle_s)

    def improved(self, signal: int, setting: Setting) -> tuple[float, Setting]:
        if self._into[signal] or self._out_of[signal]:
            setting = self._with_best_offset(signal, setting)
        return self._with_best_splits(signal, setting)

    def solve(self, starts: Sequence[Sequence[Setting]]) -> Solution:
        """From the best of each signal's settings. Next comes the signal with most traffic to those already set."""
        links, waiting = self._model.links, dict.fromkeys(range(len(starts)), 0.0)
        while waiting:
            signal = max(waiting, key=waiting.__getitem__)
            del waiting[signal]
            tried = (self.improved(signal, setting) for setting in starts[signal])
            self.adopt(signal, min(tried, key=lambda pair: pair[0])[1])
            for link in (links[at] for at in self._into[signal] + self._out_of[signal]):
                for other in waiting.keys() & {link.source, link.target}:
                    waiting[other] += link.veh_s
        linked = [signal for signal in self._settings if self._into[signal] or self._out_of[signal]]
        for sweep in range(_SWEEPS):
            for signal in linked[:: 1 if sweep % 2 else -1]:
                self.adopt(signal, self.improved(signal, self._settings[signal])[1])
        return self.solution()

    def solution(self) -> Solution:
        def delay(signal: int, without: int | None = None) -> float:
            return float(self._delay(signal, self._arrivals(signal, without), self._services[signal])[0][0])

        signals = range(len(self._settings))
        delays = np.array([delay(signal) for signal in signals])
        gains = [delay(link.target, at) - delays[link.target] for at, link in enumerate(self._model.links)]
        return Solution(tuple(self._settings[signal] for signal in signals), self._periods_s, delays, np.array(gains))


def on_one_cycle(model: TrafficModel, cycle_s: int, may_halve: bool) -> Solution:
    """The best plan with this cycle at every signal that can run it, and the nearest at the others."""
    starts, periods_s = [], []
    for phasing in (signal.phasing for signal in model.signals):
        own_s = phasing.nearest_cycle_s(phasing.existing.cycle_s if phasing.runs_free else cycle_s)
        halves = may_halve and not (phasing.runs_free or cycle_s % 2) and bool(model.links)
        halves = halves and phasing.nearest_cycle_s(cycle_s // 2) == cycle_s // 2
        cycles_s = [own_s] * (own_s == cycle_s or not halves) + [cycle_s // 2] * halves
        starts.append([phasing.as_existing(one_s) for one_s in cycles_s])
        periods_s.append(0 if phasing.runs_free else cycle_s if halves else own_s)
    return PlanModel(model, periods_s).solve(starts)


def as_today(model: TrafficModel) -> Solution:
    """The existing timing, within the limits."""
    phasings = [signal.phasing for signal in model.signals]
    plan = tuple(phasing.as_existing(phasing.nearest_cycle_s(phasing.existing.cycle_s)) for phasing in phasings)
    periods_s = [0 if phasing.runs_free else one.cycle_s for phasing, one in zip(phasings, plan, strict=True)]
    modelled = PlanModel(model, periods_s)
    modelled.predict_s(plan)
    return modelled.solution()


def on_own_cycles(model: TrafficModel, solutions: Sequence[Solution], begin: int) -> Solution:
    """From one of the `solutions`, let signals take another's cycle where that gains more than their links lose."""
    signals = np.arange(len(model.signals))
    sources, targets = (
        np.array([getattr(link, end) for link in model.links], dtype=int) for end in ("source", "target")
    )
    gains = np.array([solution.link_gain for solution in solutions])
    alone = np.array(
        [solution.delay + np.bincount(targets, solution.link_gain, len(signals)) for solution in solutions]
    )

    def cost(choice: Ints) -> float:
        at_source: Ints = choice[sources]
        kept: Ints = np.flatnonzero(at_source == choice[targets])
        shared: Ints = at_source[kept]
        return float(alone[choice, signals].sum() - gains[shared, kept].sum())

    # Signals move alone, and in the clusters that the most valuable links join.
    cluster_of = {signal: [signal] for signal in signals.tolist()}
    clusters = list(cluster_of.values())
    for at in np.argsort(-gains.mean(axis=0), kind="stable").tolist():
        if (first := cluster_of[sources[at]]) is not (second := cluster_of[targets[at]]):
            clusters.append(first + second)
            cluster_of |= dict.fromkeys(clusters[-1], clusters[-1])
    choice = np.full(len(signals), begin)
    for cluster in clusters[::-1] * _SWEEPS:
        is_member = np.isin(signals, cluster)
        choice = min((choice, *(np.where(is_member, other, choice) for other in range(len(solutions)))), key=cost)
    chosen = [(solutions[other], signal) for signal, other in enumerate(choice.tolist())]
    periods_s = [solution.periods_s[signal] for solution, signal in chosen]
    return PlanModel(model, periods_s).solve([[solution.plan[signal]] for solution, signal in chosen])
