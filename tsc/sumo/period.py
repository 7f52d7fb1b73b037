"""The simulated period: when a run begins, from when it counts, and when it is over."""

from functools import cached_property
from typing import Any

from tsc.core.errors import OptionError, ScenarioError
from tsc.signals.signal import TOLERANCE_S, round_up
from tsc.sumo.conditions import Conditions
from tsc.sumo.demand import last_departure_s
from tsc.sumo.gridlock import STANDSTILL_S, GridlockWatch
from tsc.sumo.scenario import Scenario

LONGEST_RUN_S = 7 * 86400.0


class Period:
    def __init__(self, scenario: Scenario, conditions: Conditions) -> None:
        self._scenario = scenario
        self.step_s = scenario.step_s
        self.begin_s = scenario.begin_s
        self.end_s = scenario.end_s if conditions.end is None else conditions.end
        self.counted_from_s = self.begin_s + conditions.warmup
        self._check()
        self.last_s = self.begin_s + round_up((self.end_s or self.begin_s + LONGEST_RUN_S) - self.begin_s, self.step_s)

    def _check(self) -> None:
        if self.end_s is None:
            return
        if self.end_s <= self.begin_s:
            raise OptionError(f"The end ({self.end_s:g} s) must come after the scenario's begin ({self.begin_s:g} s)")
        if self.end_s - self.begin_s > LONGEST_RUN_S:
            raise OptionError(f"The run would last {self.end_s - self.begin_s:g} s. The limit is 7 days: set --end.")
        if self.counted_from_s >= self.end_s:
            raise OptionError(f"The warm-up must be shorter than the run ({self.end_s - self.begin_s:g} s)")

    @cached_property
    def _last_departure_s(self) -> float:
        return last_departure_s(self._scenario)

    def _is_empty(self, now_s: float, api: Any) -> bool:
        if api.simulation.getMinExpectedNumber() > 0:
            return False
        # After loading a state with triggered vehicles or riders, SUMO expects too few.
        return "load-state" not in self._scenario.options or (
            now_s > self._last_departure_s and not api.vehicle.getIDCount()
        )

    def is_over(self, now_s: float, api: Any, gridlock: GridlockWatch) -> bool:
        at_last = now_s >= self.last_s - TOLERANCE_S
        if self.end_s is not None:
            return at_last
        # To stop at a standstill while more are to come would leave them out of the count.
        stands_for_good = gridlock.nothing_moves and now_s > self._last_departure_s + STANDSTILL_S
        if stands_for_good or self._is_empty(now_s, api):
            if now_s < self.counted_from_s:
                raise OptionError(f"The warm-up must be shorter than the run ({now_s - self.begin_s:g} s)")
            return True
        if at_last:
            raise ScenarioError("The scenario has no end, and traffic remains after the limit of 7 days. Set --end.")
        return False
