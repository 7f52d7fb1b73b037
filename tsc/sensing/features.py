"""Features of each lane, by name. Models depend on their order and scale, so a released set never changes."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from tsc.core import plugins
from tsc.core.arrays import Flags, Floats, Ints, sum_by
from tsc.core.errors import ControllerError
from tsc.sensing.observation import Observation
from tsc.signals.layout import SENSOR_RANGE_M, VEHICLE_SPACING_M, Layout
from tsc.signals.program import PROTECTED, YIELDING
from tsc.signals.traffic import Traffic

LaneFeatures = Callable[[Observation], Floats]  # -> [L, F]

SEEN_BACKLOG = 12  # vehicles a lane; a longer line outside the network calls for nothing else
COUNT_UNIT = 5.0  # vehicles; the literature's raw counts are given in these, to be near unit size
_FULL_QUEUE = SENSOR_RANGE_M / VEHICLE_SPACING_M
_TOWN_SPEED_M_S = 13.9
_BAND_ENDS_M = np.array([10.0, 25, 50, 90, 140])
_BANDS = len(_BAND_ENDS_M) + 1
_LONG_WAIT_S = 120.0
_SEGMENTS = 3
_EFFECTIVE_RANGE_M = 167.0  # 15 s at 40 km/h


def basic(observation: Observation) -> Floats:
    """Density and queue, each from 0 to 1."""
    traffic = observation.traffic
    return np.array((traffic.density, np.minimum(1.0, traffic.queue / _FULL_QUEUE))).T


@lru_cache(maxsize=4)
def _road(layout: Layout) -> Floats:
    """[L, 5]: what does not change."""
    turns = np.array([[movement.turn in "lLt", movement.turn in "rR"] for movement in layout.movements], dtype=float)
    speed = np.minimum(2.0, layout.lane_speed_m_s / _TOWN_SPEED_M_S)
    return np.column_stack(
        [speed, layout.lane_reach_m / SENSOR_RANGE_M, layout.is_crossing, layout.mean_by_lane(turns)]
    )


def rich(observation: Observation) -> Floats:
    """Density and queue, then counts and speeds by distance, the first in line, the roads before and beyond."""
    layout, traffic = observation.layout, observation.traffic
    lanes, lane, movement = len(layout.lanes), traffic.lane, traffic.movement
    features = np.empty((lanes, 33))
    features[:, 0] = traffic.density
    features[:, 1] = traffic.queue / 10
    pace = traffic.speed_m_s / _TOWN_SPEED_M_S
    band = lane * _BANDS + np.searchsorted(_BAND_ENDS_M, traffic.distance_m)
    features[:, 2:8] = sum_by(band, None, lanes * _BANDS).reshape(lanes, _BANDS) / 3
    features[:, 8:14] = sum_by(band, pace, lanes * _BANDS).reshape(lanes, _BANDS) / 3
    features[:, 14] = np.minimum(traffic.longest_wait_s, _LONG_WAIT_S) / 60
    features[:, 15] = np.minimum(traffic.lane_backlog, SEEN_BACKLOG) / 8

    is_open = observation.rank_now >= YIELDING
    nearness = np.exp(traffic.distance_m / -60)
    first = np.flatnonzero(traffic.distance_m == np.minimum.reduceat(traffic.nearest_m, layout.first_movement)[lane])
    leads = layout.first_movement.copy()  # the movement of the first in line
    leads[lane[first]] = movement[first]
    features[:, 16:19] = 0
    features[lane[first], 16] = nearness[first]
    features[lane[first], 17] = pace[first]
    features[lane[first], 18] = np.minimum(traffic.waiting_s[first], 10) / 10
    features[:, 19] = is_open[leads]
    features[:, 20] = observation.rank_now[leads] == PROTECTED
    room_m = traffic.exits.room_m[leads]
    features[:, 21] = 1 - room_m / SENSOR_RANGE_M
    features[:, 22] = np.exp(room_m / -20)

    # Neighbours: whether the next signal holds this traffic, and what the one before is about to send.
    next_lane = layout.movement_next_lane
    features[:, 23] = np.append(1 - features[:, 19], 0)[next_lane[leads]]
    bound_for = np.append(layout.lane_approach, lanes)[next_lane[movement]]
    coming = sum_by(bound_for * 2 + is_open[movement], nearness, 2 * lanes + 2).reshape(-1, 2)
    features[:, 24:26] = coming[layout.lane_approach] / 4
    features[:, 26] = layout.sum_by_lane(traffic.exits.inside) / 2
    features[:, 27] = traffic.blocking
    features[:, 28:] = _road(layout)
    return features


def resco(observation: Observation) -> Floats:
    """RESCO's for IDQN and IPPO: whether the lane has green, those that move, total wait, queue, total speed."""
    layout, traffic = observation.layout, observation.traffic
    has_green = layout.mean_by_lane((observation.rank_now >= YIELDING).astype(float))
    wait = np.minimum(traffic.per_lane(traffic.waiting_s) / 56, 4)
    pace = traffic.per_lane(traffic.speed_m_s) / _TOWN_SPEED_M_S
    return np.column_stack([has_green, (traffic.vehicles - traffic.queue) / 3, wait, traffic.queue / 3, pace / 3])


def wave(observation: Observation) -> Floats:
    """MA2C's (Chu 2019), on RESCO's scale: the vehicles in sight, and the longest wait."""
    traffic = observation.traffic
    return np.minimum(np.column_stack([traffic.vehicles / 5, traffic.longest_wait_s / 100]), 4)


def counts(observation: Observation) -> Floats:
    """The vehicles on each lane, as in CoLight (Wei 2019)."""
    return observation.traffic.vehicles[:, None] / COUNT_UNIT


def segments(observation: Observation) -> Floats:
    """The vehicles in each third of a lane's sensed length, nearest first, then on its exits (PressLight, Wei 2019)."""
    layout, traffic = observation.layout, observation.traffic
    along = traffic.distance_m / layout.lane_reach_m[traffic.lane]
    segment = np.minimum(along * _SEGMENTS, _SEGMENTS - 1).astype(int)
    coming = traffic.per_lane(np.eye(_SEGMENTS)[segment])
    features: Floats = np.column_stack([coming, layout.mean_by_lane(traffic.exits.vehicles)]) / COUNT_UNIT
    return features


def advanced(observation: Observation) -> Floats:
    """A lane's queue less the mean queue of its exits, and its running vehicles near the line (Zhang 2022)."""
    traffic = observation.traffic
    pressure = traffic.queue - observation.layout.mean_by_lane(traffic.exits.queue)
    running = traffic.per_lane(~traffic.halted & (traffic.distance_m <= _EFFECTIVE_RANGE_M))
    features: Floats = np.column_stack([pressure, running]) / COUNT_UNIT
    return features


FEATURES: dict[str, LaneFeatures] = {
    found.__name__: found for found in (basic, rich, resco, wave, counts, segments, advanced)
}


def lane_features(name: str | LaneFeatures) -> LaneFeatures:
    """A built-in set, an entry point, `file.py:name`, or the function itself."""
    found: LaneFeatures = plugins.find("features", "features", name, FEATURES) if isinstance(name, str) else name
    return found


def idle_observation(layout: Layout) -> Observation:
    """An empty network, from which to find the shapes of features."""
    signals = len(layout.signals)
    return Observation(
        layout, 0.0, np.zeros(signals, dtype=int), np.zeros(signals), layout.has_green, Traffic.empty(layout)
    )


def feature_count(layout: Layout, features: LaneFeatures) -> int:
    shape = np.shape(features(idle_observation(layout)))
    if len(shape) != 2 or shape[0] != len(layout.lanes):
        raise ControllerError(
            f"Features must have one row for each of the {len(layout.lanes)} lanes, but have shape {shape}"
        )
    return int(shape[1])


def by_signal(layout: Layout, per_lane: Floats) -> Floats:
    """[L, ...] -> [S, most lanes, ...], padded with zeros."""
    padded = np.zeros((len(layout.signals), layout.most_lanes, *per_lane.shape[1:]), dtype=np.float32)
    padded[layout.lane_signal, layout.lane_slot] = per_lane
    return padded


def flat_state(observation: Observation, features: LaneFeatures, spare: int = 0) -> Floats:
    """[S, flat_width + spare]: each feature for all lanes, then the green as one-hot with a last slot for clearance."""
    layout, per_lane = observation.layout, features(observation)
    first_green = per_lane.shape[1] * layout.most_lanes
    state = np.zeros((len(layout.signals), first_green + layout.most_greens + 1 + spare), dtype=np.float32)
    state.put(_flat_cells(layout, per_lane.shape[1], state.shape[1]), per_lane)
    state[layout.rows, first_green + np.where(observation.in_clearance, layout.most_greens, observation.green)] = 1
    return state


@lru_cache(maxsize=16)
def _flat_cells(layout: Layout, features: int, width: int) -> Ints:
    return (layout.lane_signal * width + layout.lane_slot)[:, None] + np.arange(features) * layout.most_lanes


def flat_width(layout: Layout, features: LaneFeatures) -> int:
    return feature_count(layout, features) * layout.most_lanes + layout.most_greens + 1


def flat_columns(layout: Layout, features: LaneFeatures) -> Flags:
    """[S, flat_width]: which columns are a signal's own, as against padding. With `basic`: 2 x lanes + greens + 1."""
    has_lane = np.arange(layout.most_lanes) < layout.lane_count[:, None]
    always = np.ones((len(layout.signals), 1), dtype=bool)
    return np.concatenate([*[has_lane] * feature_count(layout, features), layout.has_green, always], axis=1)
