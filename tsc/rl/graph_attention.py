"""CoLight's network (Wei 2019): a signal attends to itself and its neighbours.

Its states are `neighbour_slots` [N, K, L, F + 1 + G], with the signal itself first, `has_neighbour` and `allowed`.
"""

from dataclasses import dataclass

import numpy as np

from tsc.core.arrays import Arrays, Ints
from tsc.core.errors import ControllerError
from tsc.rl.networks import HEAD_GAIN, Tensor, Tensors, layer, new_layer, new_matrix, relu, softmax
from tsc.sensing.features import by_signal, feature_count, lane_features
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.program import PROTECTED

# Weights are kept for so many, and each network uses those that it needs.
MOST_LANES, MOST_GREENS = 64, 24
_USUAL_LANES = 12
_PROGRAM_SCALE = 0.25  # the program's columns are many and constant, and must not drown the traffic
_NEVER = -1e9


class SlotStates:
    """`slots` [N, L, F + 1 + G]: each lane's features, its light now, and its light under each green.

    The last tell one shared network which lanes each of its outputs serves. Where junctions are alike they are a bias.
    """

    def __init__(self, layout: Layout, features: str) -> None:
        for signal, lanes in zip(layout.signals, layout.lane_count.tolist(), strict=True):
            if lanes > MOST_LANES or len(signal.greens) > MOST_GREENS:
                raise ControllerError(
                    f"Signal '{signal.id}' has {lanes} lanes and {len(signal.greens)} greens. "
                    f"colight's limits are {MOST_LANES} and {MOST_GREENS}."
                )
        self._layout, self._features = layout, lane_features(features)
        self.lane_width = feature_count(layout, self._features)
        self._lights = layout.mean_by_lane(layout.rank / PROTECTED)  # [L, G]

    def __call__(self, observation: Observation, rows: Ints) -> Arrays:
        layout = self._layout
        now = self._lights[np.arange(len(layout.lanes)), observation.green[layout.lane_signal]]
        per_lane = np.column_stack([self._features(observation), now, self._lights * _PROGRAM_SCALE])
        return {"slots": by_signal(layout, per_lane)[rows], "allowed": observation.allowed[rows]}


@dataclass(frozen=True)
class GraphAttention:
    """Two layers embed each junction. One round of attention follows, with its heads averaged, and a last layer."""

    lane_width: int
    embedding_units: int
    head_units: int
    heads: int
    own_bias: float = 0.0  # added to a signal's affinity with itself

    def initial(self, rng: np.random.Generator) -> Arrays:
        embedding, units, wide = self.embedding_units, self.head_units, self.heads * self.head_units
        slots = new_matrix(rng, MOST_LANES, self.lane_width + 1 + MOST_GREENS, embedding)
        slots *= np.sqrt(slots.shape[1] / (_USUAL_LANES * (self.lane_width + 1)))
        query = new_layer(rng, "query", embedding, wide)
        return {
            "slots": slots,
            "slots_bias": np.zeros(embedding, dtype=np.float32),
            **new_layer(rng, "embedding", embedding, embedding),
            **query,
            # Only through attention does a signal see its own lanes. With keys like queries it finds itself sooner.
            **{name.replace("query", "key"): array.copy() for name, array in query.items()},
            **new_layer(rng, "value", embedding, wide),
            **new_layer(rng, "mixed", units, units),
            **new_layer(rng, "head", units, 1 + MOST_GREENS, HEAD_GAIN),
        }

    def __call__(self, weights: Tensors, states: Tensors) -> tuple[Tensor, Tensor]:
        slots = states["neighbour_slots"]
        rows, junctions, lanes, width = slots.shape
        first = slots.reshape(rows * junctions, -1) @ weights["slots"][:lanes, :width].reshape(lanes * width, -1)
        embedded = relu(layer(weights, "embedding", relu(first + weights["slots_bias"]))).reshape(rows, junctions, -1)

        def by_head(name: str, x: Tensor) -> Tensor:
            """[N, K, units] -> [N, heads, K, units]"""
            return relu(layer(weights, name, x)).reshape(rows, -1, self.heads, self.head_units).swapaxes(1, 2)

        # A mean, where the paper has a sum: at full junctions the sum would saturate the softmax, and stop learning.
        affinity = (by_head("query", embedded[:, :1]) * by_head("key", embedded)).mean(3)
        affinity[..., 0] += self.own_bias
        attention = softmax(affinity + _NEVER * ~states["has_neighbour"][:, None])
        mixed = (attention[..., None] * by_head("value", embedded)).sum((1, 2)) / self.heads
        out = layer(weights, "head", relu(layer(weights, "mixed", mixed)))
        return out[:, 1 : 1 + states["allowed"].shape[1]], out[:, 0]
