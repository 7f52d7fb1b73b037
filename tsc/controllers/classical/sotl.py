"""Self-organising traffic lights (Cools, Gershenson and D'Hooghe 2008), for any number of greens."""

from typing import Annotated, ClassVar

import numpy as np

from tsc.controllers.interface import Controller
from tsc.core.arrays import Ints, sum_by
from tsc.core.options import NonNegative, Options, Positive, about
from tsc.sensing.observation import Observation
from tsc.signals.program import PROTECTED, YIELDING


class SotlOptions(Options):
    threshold_veh_s: Annotated[
        Positive, about("Theta: vehicle-seconds at red that ask for green.", search=(2, 200), log=True)
    ] = 7.0
    count_within_m: Annotated[Positive, about("Rho: how far from a red vehicles count.", search=(30, 200))] = 200.0
    platoon_within_m: Annotated[Positive, about("Omega: how near a platoon must be.", search=(10, 80))] = 10.0
    platoon_size: Annotated[NonNegative, about("Mu: a smaller platoon than this is not cut.", search=(1, 8))] = 3.0
    cut_veh_s: Annotated[
        NonNegative, about("Vehicle-seconds at red that cut a larger one; 0 for theta.", search=(0, 5000))
    ] = 3000.0
    min_green_s: Annotated[NonNegative, about("Phi: shortest green.", search=(0, 20))] = 5.0


class Sotl(Controller):
    """Gives green once enough waiting has gathered at red, but does not cut a small platoon."""

    Options = SotlOptions
    options: SotlOptions
    # The values in the authors' simulator, moreVTS, which cuts a platoon of more than 3.
    paper_options: ClassVar = {
        "threshold_veh_s": 50.0,
        "count_within_m": 80.0,
        "platoon_within_m": 25.0,
        "platoon_size": 4.0,
        "cut_veh_s": 0.0,
    }

    def describe_form(self) -> str:
        options = self.options
        cut = f" at {options.cut_veh_s:g}" * (options.cut_veh_s > options.threshold_veh_s)
        changes = f"changes at {options.threshold_veh_s:g} vehicle-seconds"
        return f"SOTL-platoon: {changes}, and cuts a platoon of {options.platoon_size:g} or more{cut}"

    def describe_features(self) -> str:
        return f"vehicles within {self.options.count_within_m:g} m of a red, and those that move under green"

    def reset(self) -> None:
        self._gathered_veh_s = np.zeros(len(self.layout.movements))  # kappa
        self._rank: Ints = np.zeros(len(self.layout.movements), dtype=int)

    def act(self, observation: Observation) -> Ints:
        layout, options, traffic = self.layout, self.options, observation.traffic
        rank, is_open = observation.rank_now, observation.rank_now >= YIELDING
        # The paper knows only red and green. Here a turn that stands yielding also asks, for its protected green.
        held = (traffic.distance_m <= options.count_within_m) & (~is_open[traffic.movement] | traffic.halted)
        counted = sum_by(traffic.movement, held, len(rank)) + traffic.backlog
        self._gathered_veh_s[is_open & ((rank > self._rank) | (counted == 0))] = 0
        self._gathered_veh_s += counted * (rank < PROTECTED) * layout.interval_s
        self._rank = rank
        helps = layout.serves & (layout.rank > rank[:, None])
        request = layout.sum_movements(self._gathered_veh_s[:, None] * helps)

        crossing = is_open[traffic.movement] & ~traffic.halted & (traffic.distance_m <= options.platoon_within_m)
        platoon, most_veh_s = traffic.per_signal(crossing), request.max(axis=1)
        # Cutting large platoons at a low theta would end every green at its minimum in heavy traffic.
        keeps_platoon = (platoon > 0) & ((platoon < options.platoon_size) | (most_veh_s < options.cut_veh_s))
        holds = (most_veh_s < options.threshold_veh_s) | (observation.green_age_s < options.min_green_s) | keeps_platoon
        return observation.best(np.where(observation.is_current & holds[:, None], np.inf, request))
