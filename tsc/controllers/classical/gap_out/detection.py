"""What a cabinet remembers of its detectors' on and off."""

import numpy as np

from tsc.core.arrays import Flags, Floats, min_by
from tsc.sensing.placement import BEHIND_ZONE_M, ENTRY_M, ZONE_M, advance_distance_m
from tsc.sensing.queues import CAR_M
from tsc.signals.layout import Layout
from tsc.signals.traffic import DetectorReadings, Traffic

_PULSES_KEPT = 8


class VirtualDetectors:
    """Zones and advance loops worked out from the vehicles, for a sensor model that has no detectors."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._zone_m = np.full(len(layout.lanes), ZONE_M)
        by_rule_m = [advance_distance_m(lane.speed_m_s) for lane in layout.lanes]
        self._advance_m = np.minimum(by_rule_m, layout.lane_reach_m - ENTRY_M)
        self._advance_m[(self._advance_m < ZONE_M + BEHIND_ZONE_M) | layout.is_crossing] = np.nan
        self._gap_s, self._advance_gap_s = np.full((2, len(layout.lanes)), np.inf)

    def read(self, traffic: Traffic) -> DetectorReadings:
        lane, count, interval_s = traffic.lane, len(self._zone_m), self._layout.interval_s
        in_zone = traffic.per_lane(traffic.distance_m <= self._zone_m[lane]) > 0
        # It emptied at some time since the last decision: half-way, on average.
        self._gap_s = np.where(in_zone, 0.0, self._gap_s + np.where(self._gap_s > 0, interval_s, interval_s / 2))
        past_m = self._advance_m[lane] - traffic.distance_m
        since_s = np.maximum(0.0, past_m - CAR_M) / np.maximum(traffic.speed_m_s, 1e-3)
        since_s = np.where((past_m >= 0) & (since_s < interval_s), since_s, np.inf)
        self._advance_gap_s = np.minimum(self._advance_gap_s + interval_s, min_by(lane, since_s, count, np.inf))
        return DetectorReadings(self._zone_m, self._gap_s, self._advance_m, self._advance_gap_s)


class DetectorTimers:
    """All [L]."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._virtual = layout, VirtualDetectors(layout)
        self._due_s = np.full((len(layout.lanes), _PULSES_KEPT), -np.inf)
        self._was_on: Flags = np.zeros(len(layout.lanes), dtype=bool)
        self.gap_s: Floats = np.zeros(len(layout.lanes))  # since the zone was last occupied
        self.presence_s: Floats = np.zeros(len(layout.lanes))  # since it was last seen empty
        self.pulsed: Flags = self._was_on  # the advance loop, since the last decision
        self.arrival_s: Floats = np.full(len(layout.lanes), np.inf)  # until the next pulse is due at the stop line

    def read(self, now_s: float, traffic: Traffic) -> None:
        layout, readings = self._layout, traffic.detectors or self._virtual.read(traffic)
        self.gap_s = readings.gap_s
        self.presence_s = (self.presence_s + layout.interval_s) * (self.gap_s == 0)
        self.pulsed = (readings.advance_gap_s < layout.interval_s) & ~self._was_on
        self._was_on = readings.advance_gap_s == 0
        lanes = self.pulsed.nonzero()[0]
        travel_s = readings.advance_m[lanes] / layout.lane_speed_m_s[lanes] - readings.advance_gap_s[lanes]
        self._due_s[lanes, self._due_s[lanes].argmin(axis=1)] = now_s + travel_s
        self.arrival_s = np.where(self._due_s > now_s, self._due_s, np.inf).min(axis=1) - now_s


def transit_due_s(traffic: Traffic) -> Floats:
    """[M]: when each movement's first bus or tram could be at the stop line; inf where none has announced itself."""
    due_s = np.full(len(traffic.layout.movements), np.inf)
    for one in traffic.transit:
        due_s[one.movement] = min(due_s[one.movement], one.dwell_s + one.distance_m / one.limit_m_s)
    return due_s
