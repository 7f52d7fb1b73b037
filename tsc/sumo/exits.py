"""Sense what lies past each stop line: who is inside the junction, and how much room there is beyond it."""

from itertools import takewhile

import numpy as np

from tsc.core.arrays import Floats, Ints, min_by, sum_by
from tsc.signals.layout import SENSOR_RANGE_M
from tsc.signals.traffic import HALTING_M_S, Exits
from tsc.sumo.study_area import StudyArea

_SLOW_M_S = 2.0  # a queue that moves off at less than this still blocks the way
_CRAWLING_M_S, _WELL_INSIDE_M = 2.5, 4.0  # one that starts from the line is faster than that by then
_LEAVING_M = 30.0  # so far beyond a junction, a vehicle that had to stop is still gathering speed


class ExitSensors:
    """A road is a lane of the network, by its number there. The number after the last stands for no lane."""

    def __init__(self, area: StudyArea, limit_m_s: Floats) -> None:
        """`limit_m_s` is by road."""
        self._layout, self._network, self._limit_m_s = area.layout, area.network, limit_m_s
        self._road_index = {lane: index for index, lane in enumerate(area.network.lanes)}
        self._exit_of_movement, self._zone_exit, self._zone_road, self._zone_start_m = self._map_exits()
        self._left_by, self._past_line_m = self._map_junctions(area)

    def _map_exits(self) -> tuple[Ints, Ints, Ints, Floats]:
        exits = {movement.exit_lane: None for movement in self._layout.movements}
        index_of = {lane: index for index, lane in enumerate(exits)}
        zones = [
            (index, self._road_index[road], before_m)
            for lane, index in index_of.items()
            if not self._network.lanes[lane].is_footway
            for road, before_m in takewhile(lambda step: step[1] < SENSOR_RANGE_M, self._network.straight_ahead(lane))
        ]
        table = np.array(zones).reshape(-1, 3)
        exit_of_movement = np.array([index_of[movement.exit_lane] for movement in self._layout.movements], dtype=int)
        return exit_of_movement, table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2]

    def _map_junctions(self, area: StudyArea) -> tuple[Ints, Floats]:
        """For each lane: a movement that leads through it or onto it, and how far past the line it starts.

        A lane with no such movement gets M, and one outside the junctions -inf.
        """
        left_by = np.full(len(self._limit_m_s), len(area.connections))
        past_line_m = np.full(len(self._limit_m_s), -np.inf)
        for movement, way in enumerate(area.connections):
            left_by[self._road_index[way.target]] = movement
            covered_m = 0.0
            for via in self._network.inside(way):
                left_by[self._road_index[via]], past_line_m[self._road_index[via]] = movement, covered_m
                covered_m += self._network.lanes[via].length_m
        return left_by, past_line_m

    def read(self, road: Ints, position_m: Floats, speed_m_s: Floats) -> Exits:
        """From every vehicle of the network."""
        roads, movements = len(self._limit_m_s), len(self._exit_of_movement)
        slow, halted = speed_m_s < _SLOW_M_S, speed_m_s < HALTING_M_S
        tail_m = min_by(road[slow], position_m[slow], roads, np.inf)[self._zone_road] + self._zone_start_m
        room_m = min_by(self._zone_exit, tail_m, movements, SENSOR_RANGE_M)[self._exit_of_movement]
        vehicles, queue = (
            sum_by(self._zone_exit, np.bincount(counted, minlength=roads)[self._zone_road], movements)[
                self._exit_of_movement
            ]
            for counted in (road, road[halted])
        )
        left_by, inside_m = self._left_by[road], self._past_line_m[road] + position_m
        is_inside = inside_m >= 0
        loss = np.maximum(0.0, 1 - speed_m_s / self._limit_m_s[road]) * (is_inside | (position_m < _LEAVING_M))
        crawls = halted & is_inside | (speed_m_s < _CRAWLING_M_S) & (inside_m > _WELL_INSIDE_M)
        counted = halted & is_inside, crawls, is_inside, loss
        past_line = (sum_by(left_by, values, movements + 1)[:-1] for values in counted)
        return Exits(room_m, vehicles, queue, *past_line)
