"""What FMA2C's workers and managers see and earn, on any network. Shapes use S signals and R regions."""

import numpy as np

from tsc.controllers.learning.fma2c.options import Fma2cOptions
from tsc.core.arrays import Arrays, Floats, Ints, sum_by
from tsc.rl.neighbours import adjacent, of_neighbours
from tsc.rl.recurrent import RecurrentAgents
from tsc.rl.regions import Regions
from tsc.sensing.features import by_signal, feature_count, lane_features
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.traffic import Traffic

WORKER, MANAGER = "worker", "manager"


class Hierarchy:
    """Call `manager_states` and then `worker_states` with the lane features of one moment."""

    def __init__(self, layout: Layout, options: Fma2cOptions) -> None:
        self._layout, self._options = layout, options
        self.features = lane_features(options.features)
        self.regions = Regions(layout, options.region_size)
        self.neighbours = {WORKER: adjacent(layout)}
        if options.managers:  # they act first
            self.neighbours = {MANAGER: self.regions.adjacent, WORKER: self.regions.inner}
        self._signal_of: dict[str, int] = {}

    def actors(self) -> dict[str, RecurrentAgents]:
        """The layers keep the published proportions: 128, 32 and 64 before an LSTM of 64."""
        layout, options, regions = self._layout, self._options, self.regions
        units, near = options.memory_units, self.neighbours[WORKER].shape[1]
        beside, actions = regions.adjacent.shape[1], options.manager_actions
        told = options.managers * (1 + beside) * actions + options.sees_green * layout.most_greens
        worker = {
            "wave": ((1 + near) * layout.most_lanes + told, 2 * units),
            "fingerprint": (near * layout.most_greens, units),
        }
        if others := feature_count(layout, self.features) - 1:
            worker["wait"] = others * layout.most_lanes, units // 2
        manager = {
            "wave": ((1 + beside) * regions.entries.shape[1], 2 * units),
            "fingerprint": (beside * actions, units),
        }
        actors = {
            WORKER: RecurrentAgents(len(layout.signals), worker, units, layout.most_greens),
            MANAGER: RecurrentAgents(regions.count, manager, units, actions),
        }
        return {level: actors[level] for level in self.neighbours}

    def _around(self, level: str, per_agent: Floats) -> Floats:
        """[A, W] -> [A, K x W]: those of the neighbours."""
        return of_neighbours(per_agent, self.neighbours[level]).reshape(len(per_agent), -1)

    def _with_neighbours(self, level: str, wave: Floats) -> Floats:
        return np.column_stack([wave, self._options.neighbour_weight * self._around(level, wave)])

    def manager_states(self, features: Floats, last_policy: Floats) -> Arrays:
        """A fingerprint is the neighbours' last probabilities."""
        return {
            "wave": self._with_neighbours(MANAGER, of_neighbours(features[:, 0], self.regions.entries)),
            "fingerprint": self._around(MANAGER, last_policy),
            "allowed": np.ones(last_policy.shape, dtype=bool),
        }

    def worker_states(
        self, observation: Observation, features: Floats, last_policy: Floats, goals: Ints | None
    ) -> Arrays:
        """`goals` [R] are the managers' actions. A worker sees its own manager's, then those of the regions beside."""
        lanes = by_signal(self._layout, features)
        seen = [self._with_neighbours(WORKER, lanes[..., 0])]
        if goals is not None:
            one_hot = np.eye(self._options.manager_actions)[goals]
            seen.append(np.column_stack([one_hot, self._around(MANAGER, one_hot)])[self.regions.of_signal])
        return {
            "wave": np.column_stack(seen + [observation.is_current] * self._options.sees_green),
            "wait": lanes[..., 1:].reshape(len(lanes), -1),
            "fingerprint": self._around(WORKER, last_policy),
            "allowed": observation.allowed,
        }

    def shared(self, level: str, reward: Floats) -> Floats:
        """[A]: each agent's reward, plus a share of its neighbours'."""
        shared: Floats = self._with_neighbours(level, reward[:, None]).sum(axis=1)
        return shared

    def throughput(self, traffic: Traffic) -> Floats:
        """[R]: since the last call, the vehicles that left a region's signals, less those that reached an inner lane.

        That is RESCO's liquidity plus its arrivals at the fringe. A trip through the region earns 1.
        """
        regions, before = self.regions, self._signal_of
        self._signal_of = now = dict(zip(traffic.ids, traffic.signal.tolist(), strict=True))
        left = np.array([signal for name, signal in before.items() if now.get(name) != signal], dtype=int)
        is_new = np.array([before.get(name) != now[name] for name in traffic.ids], dtype=bool)
        inner = regions.of_lane[traffic.lane[is_new & ~regions.is_entry[traffic.lane]]]
        return sum_by(regions.of_signal[left], None, regions.count) - sum_by(inner, None, regions.count)
