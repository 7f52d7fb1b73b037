"""Max pressure: plain (Varaiya 2013), efficient (Wu 2021) and advanced (Zhang 2022)."""

from typing import Annotated, ClassVar, Literal

import numpy as np

from tsc.controllers.interface import Controller
from tsc.core.arrays import Floats, Ints, sum_by
from tsc.core.options import Fraction, NonNegative, Options, Positive, about
from tsc.sensing.observation import Observation
from tsc.signals.program import PROTECTED, YIELDING
from tsc.signals.turns import TurnTable

_TIE_BREAK = 1e-9  # far below one vehicle, and far above rounding errors


class MaxPressureOptions(Options):
    form: Annotated[
        Literal["plain", "efficient", "advanced"],
        about("plain: vehicles in less vehicles out. efficient: mean queues. advanced: that, against those running."),
    ] = "advanced"
    hold_s: Annotated[NonNegative, about("Shortest time between two changes.", search=(0, 25))] = 0.0
    running_weight: Annotated[Positive, about("advanced: weight of those running.", search=(0.5, 12), log=True)] = 2.4
    running_s: Annotated[Positive, about("advanced: they count within this travel time.", search=(2, 14))] = 6.8
    exit_weight: Annotated[NonNegative, about("Weight of the traffic beyond the junction.", search=(0, 1))] = 0.8
    yield_share: Annotated[Fraction, about("Flow of a yielding turn against a protected one.", search=(0.2, 1))] = 1.0
    clip: Annotated[bool, about("A turn with more beyond it than before it counts as 0, not as less.")] = True
    backlog: Annotated[bool, about("Count the vehicles that wait to enter the network.")] = True
    free_turns: Annotated[bool, about("Count the turns that are open in every green.")] = True
    tie: Annotated[Literal["keep", "first"], about("Of equal pressures, keep the current green or take the first.")] = (
        "keep"
    )


class MaxPressure(Controller):
    """The green with the greatest difference between the traffic before and beyond the junction."""

    Options = MaxPressureOptions
    options: MaxPressureOptions
    senses = "on-choice"
    # Those running count within one of the papers' decision intervals, which is 167 m at their speed limit.
    paper_options: ClassVar = {
        **{"form": "plain", "running_weight": 1.0, "running_s": 15.0, "exit_weight": 1.0},
        **{"clip": False, "backlog": False, "free_turns": False, "tie": "first"},
    }

    def describe_form(self) -> str:
        return f"{self.options.form} max pressure" + ", clipped at 0" * self.options.clip

    def describe_features(self) -> str:
        counted = "vehicles" if self.options.form == "plain" else "queues"
        running = ", and those running" * (self.options.form == "advanced")
        return f"{counted} before and beyond each turn{running}" + ", and those waiting to enter" * self.options.backlog

    def reset(self) -> None:
        layout = self.layout
        self._turns = TurnTable(layout)
        flow = (layout.rank == PROTECTED) + self.options.yield_share * (layout.rank == YIELDING)
        self._flow = self._turns.mean(flow)  # [T, G]
        if not self.options.free_turns:
            self._flow[((self._flow > 0) | ~layout.has_green[self._turns.signal]).all(axis=1)] = 0

    def _per_green(self, per_turn: Floats) -> Floats:
        return sum_by(self._turns.signal, per_turn[:, None] * self._flow, len(self.layout.signals))

    def scores(self, observation: Observation) -> Floats:
        """[S, G]: the pressure of each green, or in the advanced form the demand of the current one."""
        options, traffic, plain = self.options, observation.traffic, self.options.form == "plain"
        counted = sum_by(traffic.movement, None if plain else traffic.halted, len(self.layout.movements))
        before = self._turns.sum(counted + options.backlog * traffic.backlog) / self._turns.lanes_in
        beyond = self._turns.mean_exits(traffic.exits.vehicles if plain else traffic.exits.queue)
        pressure = before - options.exit_weight * beyond
        if options.clip:  # so that an empty turn holds no green back
            pressure = np.maximum(0.0, pressure)
        scores = self._per_green(pressure * self._turns.lanes_in if plain else pressure)
        if options.tie == "first":
            scores = scores - _TIE_BREAK * np.arange(1, scores.shape[1] + 1)
        if options.form != "advanced":
            return scores
        running = ~traffic.halted & (traffic.distance_m <= traffic.limit_m_s * options.running_s)
        demand = self._per_green(self._turns.sum(sum_by(traffic.movement, running, len(self.layout.movements))))
        return np.where(observation.is_current, np.maximum(scores, options.running_weight * demand), scores)

    def act(self, observation: Observation) -> Ints:
        holds = observation.is_current & (observation.green_age_s < self.options.hold_s)[:, None]
        return observation.best(np.where(holds, np.inf, self.scores(observation)))
