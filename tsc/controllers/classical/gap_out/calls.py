"""Which lanes call for green, which extend it, and how much each stage is wanted."""

import numpy as np

from tsc.controllers.classical.gap_out.detection import DetectorTimers
from tsc.controllers.classical.gap_out.options import GapOutOptions
from tsc.core.arrays import Flags, Floats, Ints
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.program import PROTECTED, RED, YIELDING

# What a green does for a lane. The last two are the rank of its worst light.
_CLOSED, _PART_OPEN = 0, 1
_TURN_WEIGHTS, _OTHER_TURN_WEIGHT = {"s": 1.0, "t": 0.05}, 0.4  # a detector cannot tell where its vehicle will go
_LIGHT_VALUES = np.array([0, 0, 0.6, 1])  # by rank
_PART_OPEN_VALUE = 0.6  # the first vehicle with a red light blocks the rest
_LONGEST_RUN = 5  # call delays
_PULSE_WEIGHT = 0.7


class Calls:
    def __init__(self, layout: Layout, options: GapOutOptions) -> None:
        self._layout, self._options = layout, options
        self.detectors = DetectorTimers(layout)
        lane, first = layout.movement_lane, layout.first_movement
        worst = np.minimum.reduceat(np.where(layout.serves.any(axis=1, keepdims=True), layout.rank, PROTECTED), first)
        is_open = np.maximum.reduceat(layout.rank, first) > RED
        self._service: Ints = np.maximum(worst, _PART_OPEN) * is_open  # [L, G]
        turn = np.array([_TURN_WEIGHTS.get(way.turn, _OTHER_TURN_WEIGHT) for way in layout.movements])
        share = turn / layout.sum_by_lane(turn)[lane]
        # In a lane that is part open, the more of its traffic may go, the longer it flows before one has to stop.
        open_share = layout.sum_by_lane(share[:, None] * layout.serves)
        part_s = options.call_delay_s * np.clip(open_share / np.maximum(1 - open_share, 1e-3), 1, _LONGEST_RUN)
        self._presence_to_call_s = np.choose(self._service, [0, part_s, options.queue_s, options.jam_s])  # [L, G]
        self._worth = share[:, None] * np.where(self._service[lane] == _PART_OPEN, _PART_OPEN_VALUE, 1)  # [M, G]
        self._value = _LIGHT_VALUES[layout.rank]  # [M, G]
        self.breadth: Floats = layout.sum_movements(self._worth * self._value)  # [S, G]: in lanes served
        self._waited_s, self._pulses = np.zeros((2, len(layout.lanes)))

    def read(self, observation: Observation, age_s: Floats) -> tuple[Floats, Flags]:
        """[M, G]: how much each movement wants each green. [L]: the lanes that extend their green."""
        layout, options, detectors, rank = self._layout, self._options, self.detectors, observation.rank_now
        detectors.read(observation.time_s, observation.traffic)
        now = np.arange(len(layout.lanes)), observation.green[layout.lane_signal]
        service = self._service[now]
        is_held, occupied, comes = service <= _PART_OPEN, detectors.gap_s == 0, detectors.arrival_s < np.inf
        open_s = np.minimum.reduceat(np.where(rank > RED, age_s, np.inf), layout.first_movement)
        stands = occupied & (np.minimum(detectors.presence_s, open_s) >= self._presence_to_call_s[now])
        called = stands | (service == _CLOSED) & (detectors.arrival_s <= options.call_ahead_s)
        self._waited_s = (self._waited_s + layout.interval_s) * called
        self._pulses = (self._pulses + detectors.pulsed) * (is_held & (occupied | comes))

        weight = called * (1 + _PULSE_WEIGHT * self._pulses + self._waited_s / options.patience_s)
        weight = np.maximum(weight[layout.movement_lane], layout.recalled & (rank < YIELDING))
        wants = weight[:, None] * self._worth * np.maximum(0, self._value - _LIGHT_VALUES[rank, None])

        # Gap reduction, by the time and the vehicles waiting against the lanes that still flow.
        waiting_veh_s = layout.sum_by_signal(is_held * self._waited_s * np.maximum(1, self._pulses - 1))
        flowing = np.maximum(1, layout.sum_by_signal((comes & ~is_held) * 1.0))
        reduced = np.minimum(1, waiting_veh_s / flowing / options.reduce_veh_s)[layout.lane_signal]
        passage_s = options.passage_s - reduced * max(0, options.passage_s - options.min_gap_s)
        advance_s = options.advance_s - reduced * max(0, options.advance_s - options.min_advance_s)
        flows = (detectors.gap_s <= passage_s) | (detectors.arrival_s <= advance_s)
        # A queue that yields will move once the oncoming traffic is through. Any other that stands is blocked.
        return wants, flows & (~stands | (service == YIELDING))
