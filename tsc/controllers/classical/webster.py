"""Webster's method (Webster 1958), redone as flows are measured."""

from typing import Annotated, ClassVar

import numpy as np

from tsc.controllers.classical.cycle import Cycle
from tsc.controllers.interface import Controller
from tsc.core.arrays import Ints, sum_by
from tsc.core.errors import OptionError
from tsc.core.options import NonNegative, Options, Positive, about
from tsc.sensing.departures import DepartureCounter
from tsc.sensing.observation import Observation
from tsc.signals.capacity import webster_greens

_NO_MEMORY_S = 1e-6


class WebsterOptions(Options):
    saturation_veh_h: Annotated[Positive, about("Discharge of one lane under green.", search=(900, 2100))] = 1800.0
    start_loss_s: Annotated[NonNegative, about("Time lost in each green beside the clearance.", search=(0, 5))] = 1.0
    update_s: Annotated[Positive, about("Time between two plans.", search=(30, 300))] = 45.0
    memory_s: Annotated[NonNegative, about("Time over which old counts fade; 0 keeps none.", search=(120, 1200))] = (
        600.0
    )
    count_queues: Annotated[bool, about("Add the vehicles that still queue to those that have crossed.")] = True
    min_cycle_s: Annotated[Positive, about("Shortest cycle.", search=(20, 70))] = 35.0
    max_cycle_s: Annotated[Positive, about("Longest cycle.", search=(70, 180))] = 130.0

    def __post_init__(self) -> None:
        if self.max_cycle_s < self.min_cycle_s:
            raise OptionError(f"max_cycle_s ({self.max_cycle_s:g}) is shorter than min_cycle_s ({self.min_cycle_s:g})")


class Webster(Controller):
    """A fixed cycle whose length and splits come from measured flows."""

    Options = WebsterOptions
    options: WebsterOptions
    # Webster gave a formula, not a controller. These are the values of Genders and Razavi 2019, who made it one.
    paper_options: ClassVar = {
        "saturation_veh_h": 1368.0,
        "start_loss_s": 0.0,
        "update_s": 900.0,
        "memory_s": 0.0,
        "count_queues": False,
        "min_cycle_s": 60.0,
        "max_cycle_s": 180.0,
    }

    def describe_form(self) -> str:
        return f"Webster's cycle and splits, planned again every {self.options.update_s:g} s, with no offsets"

    def describe_features(self) -> str:
        return "departures" + " and queues" * self.options.count_queues + " by movement"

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
        self._counter = DepartureCounter(layout, layout.movement_signal, self.options.memory_s or _NO_MEMORY_S)
        self._counted_s = 0.0
        self._planned_at_s: float | None = None

    def act(self, observation: Observation) -> Ints:
        if self._planned_at_s is None:
            self._planned_at_s = observation.time_s
        self._counter.count(observation)
        if (elapsed_s := observation.time_s - self._planned_at_s) >= self.options.update_s:
            self._counted_s += elapsed_s
            self._plan(observation)
            self._counted_s *= self._counter.age(elapsed_s)
            self._planned_at_s = observation.time_s
        return self._cycle.follow(observation, self._green_s)

    def _plan(self, observation: Observation) -> None:
        layout, options, traffic = self.layout, self.options, observation.traffic
        # Departures alone would keep a starved lane starved, so those still queueing count as demand.
        queueing = sum_by(traffic.movement, traffic.halted, len(layout.movements)) + traffic.backlog
        ratio = (
            (self._counter.departed + options.count_queues * queueing)
            / self._counted_s
            / (options.saturation_veh_h / 3600)
        )
        ratio[layout.is_crossing[layout.movement_lane]] = 0  # the minimum green serves any number of pedestrians
        # A movement's flow is shared among the greens that serve it, by their present lengths.
        service_s = layout.serves * self._green_s[layout.movement_signal].clip(min=1)
        shared = ratio[:, None] * service_s / service_s.sum(axis=1, keepdims=True).clip(min=1)
        critical = np.maximum.reduceat(layout.sum_by_lane(shared), layout.first_lane)
        for signal, count in enumerate(layout.green_count.tolist()):
            limits_s = options.min_cycle_s, options.max_cycle_s
            effective_s = webster_greens(critical[signal, :count], self._lost_s[signal], *limits_s)
            self._green_s[signal, :count] = effective_s / self._showings[signal, :count] + options.start_loss_s
