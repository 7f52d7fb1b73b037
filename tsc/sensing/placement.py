"""Where a lane's detectors lie by default."""

ZONE_M = 20.0
ENTRY_M = 6.0  # no loop lies nearer to a road's start: a car that starts its trip there has its front 5.1 m along it
BEHIND_ZONE_M = 10.0  # an advance loop any nearer to the zone would tell nothing new
_ADVANCE_S, _NEAREST_ADVANCE_M, _FARTHEST_ADVANCE_M = 7.0, 60.0, 120.0


def advance_distance_m(speed_m_s: float) -> float:
    """From the stop line to the advance loop, on a road that is long enough."""
    return min(max(_ADVANCE_S * speed_m_s, _NEAREST_ADVANCE_M), _FARTHEST_ADVANCE_M)
