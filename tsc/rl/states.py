"""Observations as the inputs of the networks: one row a signal, in named float32 arrays.

Shapes use N rows, L lanes and G choices (greens, or a hierarchy's goals). Lanes and choices are padded with zeros.

    lanes   [N, L, F]     features of each lane
    serves  [N, G, 3, L]  the share of each lane that a choice serves, serves protected, and leaves waiting
    choices [N, G, P]     features of each choice; the first marks the current one, the second is 1 / their number
    allowed [N, G]
"""

from collections.abc import Callable

import numpy as np

from tsc.core.arrays import Arrays, Flags, Floats, Ints
from tsc.sensing.features import FEATURES, by_signal, feature_count, flat_state, flat_width, lane_features
from tsc.sensing.forecast import Forecast, ForecastOptions
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.program import PROTECTED, YIELDING

Encoder = Callable[[Observation, Ints], Arrays]  # the states of these signals

CURRENT, SHARE = 0, 1  # columns of `choices`

# Spelt out, because stored models depend on these values and `lookahead`'s defaults may move.
_FORECAST = ForecastOptions(
    headway_s=1.25,
    lost_weight=0.75,
    hold_lost_s=2.0,
    yield_share=0.7,
    stop_share=0.5,
    stall_s=4.5,
    spill_m=25.0,
    patience_s=65.0,
    full_weight=3.0,
    spill_share=0.05,
    moving_weight=0.2,
)
_IN_WORDS = {
    "basic": "lane density and queue",
    "rich": "33 features a lane",
    "resco": "each lane's light, moving vehicles, total wait, queue and speeds",
    "wave": "each lane's vehicles and longest wait",
    "counts": "each lane's vehicles",
    "segments": "the vehicles in three segments of each lane, and on its exits",
    "advanced": "each lane's efficient pressure and running vehicles",
    "pressure": "each movement's pressure",
    "efficient-pressure": "each movement's efficient pressure",
}
_PRIOR_VEHICLES = 0.01  # the weight of a lane's movements against the vehicles seen in it


def reads_forecast(features: str) -> bool:
    """The other built-in sets are those of published learners, which have no forecast."""
    return features == "rich" or features not in FEATURES


class PhaseStates:
    """Input of the phase-scoring network. With `basic` features it knows only density, queue and the lights."""

    def __init__(self, layout: Layout, features: str) -> None:
        self._layout = layout
        self._features = lane_features(features)
        self._forecasts = reads_forecast(features)
        self.lane_width = feature_count(layout, self._features)
        self.choice_width = 12 if self._forecasts else 8

        by_movement = np.stack([layout.serves, layout.rank == PROTECTED], axis=2).astype(float)
        self._lane_shares = layout.mean_by_lane(by_movement)
        self._lane_has_green = layout.has_green[layout.lane_signal]
        self._fixed = np.zeros((*layout.has_green.shape, self.choice_width), dtype=np.float32)
        self._fixed[..., SHARE] = 1 / layout.green_count[:, None]
        self._fixed[..., 2] = np.minimum(layout.min_green_s, 30) / 10
        self._fixed[..., 3] = min(layout.interval_s, 20) / 10
        self._fixed[..., 4] = layout.change_s.max(axis=2) / 5

    def __call__(self, observation: Observation, rows: Ints) -> Arrays:
        layout, traffic = self._layout, observation.traffic
        choices = self._fixed.copy()
        choices[..., CURRENT] = observation.is_current
        choices[..., 5] = layout.change_s[layout.rows, observation.green] / 5
        choices[..., 6] = np.minimum(observation.green_age_s, 60)[:, None] / 30
        choices[..., 7] = np.minimum(observation.green_age_s, 10)[:, None] / 10

        shares = np.empty((len(layout.lanes), layout.most_greens, 3))
        if self._forecasts:
            # On a shared lane, what a green serves depends on who stands first.
            forecast = Forecast(observation, _FORECAST)
            nearness = np.exp(traffic.distance_m / -60)
            seen = (traffic.per_lane(nearness) + _PRIOR_VEHICLES)[:, None]
            for kind, freed in enumerate((forecast.rank >= YIELDING, forecast.rank == PROTECTED)):
                weight = traffic.per_lane(freed * nearness[:, None])
                shares[..., kind] = (weight + _PRIOR_VEHICLES * self._lane_shares[..., kind]) / seen
            choices[..., 8] = forecast.started * 2
            choices[..., 9] = forecast.stopped * 2
            choices[..., 10:] = np.sqrt(choices[..., 8:10])
        else:
            shares[..., :2] = self._lane_shares
        shares[..., 2] = self._lane_has_green - shares[..., 0]
        return {
            "lanes": by_signal(layout, self._features(observation))[rows],
            "serves": np.ascontiguousarray(by_signal(layout, shares)[rows].transpose(0, 2, 3, 1)),
            "choices": (choices * layout.has_green[..., None])[rows],
            "allowed": observation.allowed[rows],
        }


def describe_states(features: str, by_phase: bool = True) -> str:
    """What `PhaseStates`, or else `FlatStates`, holds with these features."""
    lanes = _IN_WORDS.get(features, features)
    return lanes + ", and lookahead's forecast" * (by_phase and reads_forecast(features))


class FlatStates:
    """Input of the classic network: `flat` [N, width] is densities, queues and the one-hot phase."""

    def __init__(self, layout: Layout, features: str) -> None:
        self._features = lane_features(features)
        self.width = flat_width(layout, self._features)

    def __call__(self, observation: Observation, rows: Ints) -> Arrays:
        return {"flat": flat_state(observation, self._features)[rows], "allowed": observation.allowed[rows]}


def take(states: Arrays, rows: Ints | slice) -> Arrays:
    return {name: array[rows] for name, array in states.items()}


def concatenate(batches: list[Arrays]) -> Arrays:
    """Rows from networks of different shapes as one batch, padded with zeros."""
    joined = {}
    for name in batches[0]:
        parts = [batch[name] for batch in batches]
        shape = np.max([part.shape[1:] for part in parts], axis=0).astype(int)
        joined[name] = np.zeros((sum(map(len, parts)), *shape), dtype=parts[0].dtype)
        start = 0
        for part in parts:
            joined[name][slice(start, start + len(part)), *map(slice, part.shape[1:])] = part
            start += len(part)
    return joined


def extent(states: Arrays) -> Ints:
    """[N, 2]: the lanes and choices of each row that are not padding. Zeros where rows cannot be cropped."""
    if "serves" not in states:
        return np.zeros((len(states["allowed"]), 2), dtype=int)
    used = np.asarray(states["serves"].any(axis=(1, 2))), states["choices"][..., SHARE] > 0
    return np.column_stack([flags.shape[1] - flags[:, ::-1].argmax(axis=1) for flags in used])


def take_cropped(states: Arrays, rows: Ints, lanes: int, choices: int) -> Arrays:
    """As `take`, without the padding beyond so many lanes and choices. Small junctions then cost less."""
    if not lanes:
        return take(states, rows)
    every = slice(None)
    crops = {
        "lanes": (slice(lanes),),
        "serves": (slice(choices), every, slice(lanes)),
        "choices": (slice(choices),),
        "allowed": (slice(choices),),
    }
    return {name: array[rows, *crops.get(name, ())] for name, array in states.items()}


def with_columns(array: Floats, *columns: Floats | Flags) -> Floats:
    """More features at the end of `lanes` or `choices`. Each column is broadcast to the array's first two axes."""
    more = np.stack([np.broadcast_to(column, array.shape[:2]) for column in columns], axis=2)
    return np.concatenate([array, more], axis=2, dtype=np.float32)
