"""Webster's method (Webster 1958), redone as flows are measured."""

from typing import Annotated

import numpy as np

from tsc.controllers.classical.cycle import Cycle
from tsc.controllers.interface import Controller
from tsc.core.arrays import Floats, Ints, sum_by
from tsc.core.errors import OptionError
from tsc.core.options import NonNegative, Options, Positive, about
from tsc.sensing.observation import Observation

_HIGHEST_LOAD = 0.95  # the formula has no answer at or above capacity
_BACK_WITHIN_S = 120.0  # one that is seen again so soon on the same approach had not left


class WebsterOptions(Options):
    saturation_veh_h: Annotated[Positive, about("Discharge of one lane under green.", search=(900, 2100))] = 1800.0
    start_loss_s: Annotated[NonNegative, about("Time lost in each green beside the clearance.", search=(0, 5))] = 1.0
    update_s: Annotated[Positive, about("Time between two plans.", search=(30, 300))] = 45.0
    memory_s: Annotated[Positive, about("Time over which old counts fade.", search=(120, 1200))] = 600.0
    min_cycle_s: Annotated[Positive, about("Shortest cycle.", search=(20, 70))] = 35.0
    max_cycle_s: Annotated[Positive, about("Longest cycle.", search=(70, 180))] = 130.0

    def __post_init__(self) -> None:
        if self.max_cycle_s < self.min_cycle_s:
            raise OptionError(f"max_cycle_s ({self.max_cycle_s:g}) is shorter than min_cycle_s ({self.min_cycle_s:g})")


def webster_greens(ratios: Floats, lost_s: float, min_cycle_s: float, max_cycle_s: float) -> Floats:
    """Effective greens from each phase's flow ratio y: the cycle (1.5 L + 5) / (1 - sum y), less L, split as y."""
    load = float(ratios.sum())
    cycle_s = max(min_cycle_s, min(max_cycle_s, (1.5 * lost_s + 5) / (1 - min(load, _HIGHEST_LOAD))))
    shares = ratios / load if load else np.full(len(ratios), 1 / len(ratios))
    return shares * max(0.0, cycle_s - lost_s)


class Webster(Controller):
    """A fixed cycle whose length and splits come from measured flows."""

    Options = WebsterOptions
    options: WebsterOptions

    def reset(self) -> None:
        layout = self.layout
        self._cycle = Cycle(layout)
        self._showings = np.ones(layout.has_green.shape)  # [S, G]; under cyclic order a green can come twice
        self._lost_s = np.zeros(len(layout.signals))
        for index, signal in enumerate(layout.signals):
            order = np.array(signal.stages.sequence if signal.cyclic else range(len(signal.greens)))
            self._showings[index, : len(signal.greens)] = np.bincount(order)
            self._lost_s[index] = (layout.change_s[index, order, np.roll(order, -1)] + self.options.start_loss_s).sum()
        self._green_s = np.zeros(layout.has_green.shape)  # the network's own plan, until flows are known
        self._green_s[layout.has_green] = [time_s for signal in layout.signals for time_s in signal.stages.planned_s]
        self._green_s /= self._showings
        self._bound_for: dict[str, int] = {}
        self._left: dict[str, tuple[int, float]] = {}  # vehicle -> its movement, and the last plan's time
        self._passed = np.zeros(len(layout.movements))
        self._counted_s = 0.0
        self._planned_at_s: float | None = None

    def act(self, observation: Observation) -> Ints:
        if self._planned_at_s is None:
            self._planned_at_s = observation.time_s
        self._count(observation, self._planned_at_s)
        if (elapsed_s := observation.time_s - self._planned_at_s) >= self.options.update_s:
            self._counted_s += elapsed_s
            self._plan(observation)
            fading = np.exp(-elapsed_s / self.options.memory_s)
            self._passed *= fading
            self._counted_s *= fading
            since_s = self._planned_at_s - _BACK_WITHIN_S
            self._left = {name: left for name, left in self._left.items() if left[1] >= since_s}
            self._planned_at_s = observation.time_s
        return self._cycle.follow(observation, self._green_s)

    def _count(self, observation: Observation, planned_at_s: float) -> None:
        """A vehicle that goes out of sight has departed, unless it comes back: a sensor missed it, or it was parked."""
        layout, traffic, signal_of = self.layout, observation.traffic, self.layout.movement_signal
        now = dict(zip(traffic.ids, traffic.movement.tolist(), strict=True))
        for name in [name for name in now if name in self._left]:
            movement, counted_at_s = self._left.pop(name)
            before, after = layout.lane_approach[layout.movement_lane[[movement, now[name]]]]
            if before == after:
                faded = np.exp((counted_at_s - planned_at_s) / self.options.memory_s)
                self._passed[movement] = max(0.0, self._passed[movement] - faded)
        for name, movement in self._bound_for.items():
            if name not in now or signal_of[now[name]] != signal_of[movement]:
                self._passed[movement] += 1
                self._left[name] = movement, planned_at_s
        self._bound_for = now

    def _plan(self, observation: Observation) -> None:
        layout, options, traffic = self.layout, self.options, observation.traffic
        # Departures alone would keep a starved lane starved, so those still queueing count as demand.
        queueing = sum_by(traffic.movement, traffic.halted, len(layout.movements)) + traffic.backlog
        ratio = (self._passed + queueing) / self._counted_s / (options.saturation_veh_h / 3600)
        ratio[layout.is_crossing[layout.movement_lane]] = 0  # the minimum green serves any number of walkers
        # A movement's flow is shared among the greens that serve it, by their present lengths.
        service_s = layout.serves * self._green_s[layout.movement_signal].clip(min=1)
        shared = ratio[:, None] * service_s / service_s.sum(axis=1, keepdims=True).clip(min=1)
        critical = np.maximum.reduceat(layout.sum_by_lane(shared), layout.first_lane)
        for signal, count in enumerate(layout.green_count.tolist()):
            limits_s = options.min_cycle_s, options.max_cycle_s
            effective_s = webster_greens(critical[signal, :count], self._lost_s[signal], *limits_s)
            self._green_s[signal, :count] = effective_s / self._showings[signal, :count] + options.start_loss_s
