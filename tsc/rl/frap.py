"""FRAP (Zheng 2019): greens compete in pairs, so a junction that is turned or mirrored gets the same values.

Its states have T turns (see `signals.turns`), padded with zeros:

    demand    [N, T, F]
    is_green  [N, T]     whether the current green holds the turn
    holds     [N, G, T]  the turns of each green
    overlaps  [N, G, G]  whether two greens share a turn
    rivals    [N, G, G]  1 / (greens - 1) for each other green
    allowed   [N, G]
"""

from dataclasses import dataclass

import numpy as np

from tsc.core.arrays import Arrays, Floats, Ints
from tsc.rl.networks import HEAD_GAIN, Tensor, Tensors, layer, new_layer, new_matrix, relu, sigmoid, times
from tsc.sensing.features import COUNT_UNIT, feature_count, lane_features
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.turns import TurnTable

PRESSURES = ("pressure", "efficient-pressure")
_INPUT_UNITS = 4


class TurnStates:
    """`features` is one of `PRESSURES`, or lane features, which are then summed over each turn's lanes."""

    def __init__(self, layout: Layout, features: str) -> None:
        self._layout, self._turns, self._is_efficient = layout, TurnTable(layout), features == "efficient-pressure"
        self._features = None if features in PRESSURES else lane_features(features)
        self.width = feature_count(layout, self._features) if self._features else 1
        signal = self._turns.signal
        self._slot = np.arange(len(signal)) - np.searchsorted(signal, signal)

        # A turn belongs to the greens that give it its best light. One that every green treats alike competes for none.
        rank, has_green = self._turns.mean(layout.rank.astype(float)), layout.has_green[signal]
        is_best = (rank == rank.max(axis=1, keepdims=True)) & has_green
        competes = (is_best != has_green).any(axis=1, keepdims=True)
        self._holds = np.ascontiguousarray(self._by_signal(is_best * competes * 1.0).swapaxes(1, 2))
        self._overlaps = np.minimum(1, self._holds @ self._holds.swapaxes(1, 2))
        pairs = layout.has_green[:, :, None] & layout.has_green[:, None] & ~np.eye(layout.most_greens, dtype=bool)
        self._rivals = (pairs / np.maximum(1, layout.green_count - 1)[:, None, None]).astype(np.float32)

    def _by_signal(self, per_turn: Floats) -> Floats:
        padded = np.zeros((len(self._layout.signals), self._slot.max() + 1, per_turn.shape[1]), dtype=np.float32)
        padded[self._turns.signal, self._slot] = per_turn
        return padded

    def _demand(self, observation: Observation) -> Floats:
        turns, traffic = self._turns, observation.traffic
        if self._features:
            return turns.sum_lanes(self._features(observation))
        if self._is_efficient:
            pressure = turns.sum_lanes(traffic.queue) / turns.lanes_in - turns.mean_exits(traffic.exits.queue)
        else:
            pressure = turns.sum_lanes(traffic.queue) - turns.sum_exits(traffic.exits.queue)
        return pressure[:, None] / COUNT_UNIT

    def __call__(self, observation: Observation, rows: Ints) -> Arrays:
        return {
            "demand": self._by_signal(self._demand(observation))[rows],
            "is_green": self._holds[rows, observation.green[rows]],
            "holds": self._holds[rows],
            "overlaps": self._overlaps[rows],
            "rivals": self._rivals[rows],
            "allowed": observation.allowed[rows],
        }


@dataclass(frozen=True)
class Frap:
    """A green's value is the mean over its rivals, where the paper has the sum, so that junctions of any size agree."""

    demand_width: int
    turn_units: int
    pair_units: int

    def initial(self, rng: np.random.Generator) -> Arrays:
        turn, pair = self.turn_units, self.pair_units
        return {
            **new_layer(rng, "demand", self.demand_width, _INPUT_UNITS, 2.0),
            **new_layer(rng, "green", 1, _INPUT_UNITS, 2.0),
            **new_layer(rng, "turn", _INPUT_UNITS, turn, 2.0),
            "turn_green": new_matrix(rng, _INPUT_UNITS, turn),
            **new_layer(rng, "pair", turn, pair, 0.7),
            "pair_rival": new_matrix(rng, turn, pair, gain=0.7),
            "relation": new_matrix(rng, 1, pair, gain=0.2),
            "relation_bias": np.ones(pair, dtype=np.float32),  # it multiplies, so zeros would stop every gradient
            **new_layer(rng, "contest", pair, pair),
            **new_layer(rng, "head", pair, 2, HEAD_GAIN),
        }

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        # Centred, the sigmoids leave half of the next layer's units active from the start.
        demand = sigmoid(layer(weights, "demand", states["demand"])) - 0.5
        is_green = sigmoid(layer(weights, "green", states["is_green"][..., None])) - 0.5
        green = states["holds"] @ relu(layer(weights, "turn", demand) + times(is_green, weights["turn_green"]))
        pair = relu(layer(weights, "pair", green)[:, :, None] + times(green, weights["pair_rival"])[:, None])
        relation = relu(layer(weights, "relation", states["overlaps"][..., None]))
        contest = layer(weights, "head", relu(layer(weights, "contest", pair * relation)))
        rivals = states["rivals"]
        out = (contest * rivals[..., None]).sum(2)
        return out[..., 0], out[..., 1].sum(1) / rivals.sum((1, 2))
