"""Subgoals of `hdqn`, and what its two levels see of them. A goal is a set of movements whose queue is to be cleared.

Shapes use K for the goals of a signal, padded to the most that any has.
"""

from collections.abc import Callable

import numpy as np

from tsc.core import plugins
from tsc.core.arrays import Arrays, Flags, Floats, Ints
from tsc.rl.states import CURRENT, SHARE, with_columns
from tsc.sensing.features import by_signal
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.program import PROTECTED

GoalSet = Callable[[Layout], Flags]  # -> [M, K]: the movements of each goal
GoalCheck = Callable[[Observation, "Goals"], Flags]  # -> [S, K]: the goals that are met now

_NEAR_S = 2.5  # a vehicle this close to the line still belongs to the queue
_SLOW_LOSS = 0.6
_COUNT_BINS = np.array([1, 2, 4, 8, 16])
_LEVELS = len(_COUNT_BINS) + 1
TABLE_CELLS = _LEVELS**3 * 2
SUMMARY_WIDTH = 5


def phase_goals(layout: Layout) -> Flags:
    """One goal for each green: what it serves, apart from what every green serves."""
    always = (layout.serves | ~layout.has_green[layout.movement_signal]).all(axis=1, keepdims=True)
    own = layout.serves & ~always
    has_own = layout.sum_movements(own) > 0
    return np.where(has_own[layout.movement_signal], own, layout.serves)


def approach_goals(layout: Layout) -> Flags:
    """One goal for each approach and each crossing."""
    place = (layout.lane_approach - layout.lane_approach[layout.first_lane][layout.lane_signal])[layout.movement_lane]
    goals: Flags = place[:, None] == np.arange(place.max() + 1)
    return goals


def cleared(observation: Observation, goals: Goals) -> Flags:
    """Met when the goal has green, and nobody in it is slow or about to cross."""
    traffic = observation.traffic
    queueing = (traffic.loss > _SLOW_LOSS) | (traffic.distance_m < traffic.speed_m_s * _NEAR_S)
    empty = traffic.per_signal(goals.movements[traffic.movement] & queueing[:, None]) == 0
    met: Flags = empty & goals.is_served(observation.green)
    return met


GOAL_SETS: dict[str, GoalSet] = {"phase": phase_goals, "approach": approach_goals}
GOAL_CHECKS: dict[str, GoalCheck] = {"cleared": cleared}


class Goals:
    def __init__(self, layout: Layout, goal_set: str, check: str) -> None:
        self._layout = layout
        self._check: GoalCheck = plugins.find("goal check", "goal_checks", check, GOAL_CHECKS)
        self.movements: Flags = np.asarray(plugins.find("goal set", "goals", goal_set, GOAL_SETS)(layout), dtype=bool)

        def per_signal(per_movement: Floats) -> Floats:
            return layout.sum_by_signal(layout.sum_by_lane(per_movement))

        size = per_signal(self.movements * 1.0)
        self.exists: Flags = size > 0  # [S, K]
        # [S, K, G]: the share of a goal that each green serves, and serves protected
        self.served, self.protected = (
            per_signal(self.movements[:, :, None] * 1.0 * opens[:, None]) / size.clip(min=1)[..., None]
            for opens in (layout.serves, layout.rank == PROTECTED)
        )
        besides = per_signal(layout.serves * 1.0)[:, None] - self.served * size[..., None]
        self.fit: Floats = self.served + self.protected / 10 - besides / 1000  # [S, K, G]
        self.green: Ints = self.fit.argmax(axis=2)  # [S, K]: the green made for each goal
        quality = self.served + self.protected / 10
        self._serves_well: Flags = quality >= np.take_along_axis(quality, self.green[..., None], axis=2)
        self._lane_share = by_signal(layout, layout.mean_by_lane(self.movements * 1.0)).swapaxes(1, 2)  # [S, K, L]

    def met(self, observation: Observation) -> Flags:
        return np.asarray(self._check(observation, self), dtype=bool)

    def is_served(self, green: Ints) -> Flags:
        """[S] -> [S, K]: whether these greens serve each goal as fully, and as protected, as its own green does."""
        return self._serves_well[self._layout.rows, :, green]

    def meta_states(self, states: Arrays, rows: Ints, met: Flags) -> Arrays:
        """The states of these rows with goals for choices. Each goal borrows the features of its green."""
        exists, own = self.exists[rows], (np.arange(len(rows))[:, None], self.green[rows])
        serves, choices = states["serves"][own], states["choices"][own]
        serves[:, :, 1] = self._lane_share[rows]
        choices[..., SHARE] = 1 / exists.sum(axis=1, keepdims=True)
        choices[..., CURRENT] /= (choices[..., CURRENT] * exists).sum(axis=1, keepdims=True).clip(min=1)
        choices = with_columns(choices, met[rows]) * exists[..., None]
        return {"lanes": states["lanes"], "serves": serves, "choices": choices, "allowed": exists}

    def worker_states(self, states: Arrays, rows: Ints, goal: Ints, joined: bool, *columns: Floats) -> Arrays:
        """The states of these rows with the goal: as the last features of each green and, if `joined`, each lane."""
        lanes = with_columns(states["lanes"], self._lane_share[rows, goal]) if joined else states["lanes"]
        is_its_green = np.arange(self._layout.most_greens) == self.green[rows, goal][:, None]
        served, protected = self.served[rows, goal], self.protected[rows, goal]
        choices = with_columns(states["choices"], served, protected, is_its_green, *columns)
        return states | {"lanes": lanes, "choices": choices}

    def counts(self, observation: Observation) -> tuple[Floats, Floats]:
        """[S, K] each: the vehicles of each goal that stand, and those that move within 100 m."""
        traffic = observation.traffic
        mine = self.movements[traffic.movement]
        moving = ~traffic.halted & (traffic.distance_m < 100)
        return traffic.per_signal(mine & traffic.halted[:, None]), traffic.per_signal(mine & moving[:, None])

    def table_cells(self, observation: Observation, rows: Ints) -> Ints:
        """[rows, K]: a goal is known by its vehicles, the queue beside it, the flow under green, and its light."""
        standing, moving = self.counts(observation)
        is_shown = self.green == observation.green[:, None]
        beside = observation.traffic.per_signal(observation.traffic.halted)[:, None] - standing
        flowing = (moving * is_shown).max(axis=1, keepdims=True)
        own, other, flow = (
            np.searchsorted(_COUNT_BINS, count, "right") for count in (standing + moving, beside, flowing)
        )
        cells: Ints = (((own * _LEVELS + other) * _LEVELS + flow) * 2 + is_shown)[rows]
        return cells

    def summary(self, observation: Observation, rows: Ints, goal: Ints) -> Floats:
        """[rows, SUMMARY_WIDTH]: what an LSTM remembers of a goal and the state in which it was chosen."""
        standing, moving = self.counts(observation)
        total = observation.traffic.per_signal(observation.traffic.halted)[rows]
        changes = self.green[rows, goal] != observation.green[rows]
        sizes = np.sqrt([standing[rows, goal], moving[rows, goal], total]) / 3
        return np.column_stack([*sizes, changes, (goal + 1) / self.exists[rows].sum(axis=1)])
