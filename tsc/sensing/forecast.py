"""Who would cross the line, and how soon, under each green.

This is the priority index of self-organised control (Laemmer and Helbing 2008): the best average flow that a green
can reach over any horizon, with the time lost in changing counted against it.
"""

from typing import Annotated

import numpy as np

from tsc.core.arrays import Floats, max_by, sum_by
from tsc.core.options import Fraction, NonNegative, Options, Positive, about
from tsc.sensing.observation import Observation
from tsc.signals.program import RED

_HORIZONS_S = np.array([2.0, 4, 6, 8, 10, 13, 16, 20, 25, 32, 45])
_ACCELERATION_M_S2 = 2.0
_AT_THE_LINE_M = 15.0
_MOST_IMPATIENCE = 3.0


class ForecastOptions(Options):
    headway_s: Annotated[Positive, about("Time counted between vehicles leaving a queue.", search=(0.8, 3))] = 1.25
    lost_weight: Annotated[NonNegative, about("Clearances charged to a change beside its own.", search=(0, 4))] = 0.75
    hold_lost_s: Annotated[NonNegative, about("Time charged to holding a green.", search=(0, 12))] = 2.0
    yield_share: Annotated[Fraction, about("Flow of a yielding movement against a free one.", search=(0.2, 1))] = 0.7
    stop_share: Annotated[Fraction, about("The same for one that must stop, then may go.", search=(0, 0.7))] = 0.5
    stall_s: Annotated[Positive, about("A green lane that stands this long counts as blocked.", search=(2, 15))] = 4.5
    spill_m: Annotated[Positive, about("With less room beyond the junction, flow counts less.", search=(5, 120))] = 25.0
    patience_s: Annotated[Positive, about("A wait this long doubles a weight.", search=(20, 600), log=True)] = 65.0
    full_weight: Annotated[NonNegative, about("Extra weight of a lane that is full.", search=(0, 8))] = 3.0
    spill_share: Annotated[Fraction, about("Flow counted with no room beyond.", search=(0, 0.6))] = 0.05
    moving_weight: Annotated[NonNegative, about("Extra weight of not stopping one at speed.", search=(0, 3))] = 0.2


class Forecast:
    """Flows are [S, G], in vehicles a second, and compare each green with the current one.

    With `by_occupancy`, each vehicle counts by the people in it.
    """

    def __init__(self, observation: Observation, options: ForecastOptions, by_occupancy: bool = False) -> None:
        layout, traffic = observation.layout, observation.traffic
        self._observation = observation
        distance_m, speed_m_s, signal = traffic.distance_m, traffic.speed_m_s, traffic.signal

        # The first in line of a movement tells whether it flows: one that stands under green, or stands far
        # from the line, is held by something that the light will not change.
        is_first = distance_m == traffic.nearest_m[traffic.movement]
        first_stood_s = max_by(traffic.movement, traffic.waiting_s * is_first, len(layout.movements))
        stood_green_s = np.minimum(first_stood_s, observation.green_age_s[layout.movement_signal])
        stalled = (observation.rank_now > RED) & (stood_green_s >= options.stall_s)
        held_upstream = (first_stood_s >= options.stall_s) & (traffic.nearest_m > _AT_THE_LINE_M)
        rank = layout.rank * (layout.rank > (observation.rank_now * stalled)[:, None])
        # [V, G]: the worst light that each vehicle or anyone ahead of it would get
        self.rank = traffic.rank_in_line(rank) * ~held_upstream[traffic.movement, None]
        share = np.array([0.0, options.stop_share, options.yield_share, 1.0])[self.rank]
        extra = share - share[np.arange(len(signal)), observation.green[signal]][:, None]

        room = np.clip(traffic.exits.room_m / options.spill_m, options.spill_share, 1.0)[traffic.movement]
        impatience = np.minimum(traffic.waiting_s / options.patience_s, _MOST_IMPATIENCE)
        urgency = impatience + options.full_weight * traffic.blocking[traffic.lane]
        weight = ~traffic.cannot_stop * room * (1 + urgency + options.moving_weight * (1 - traffic.loss))
        weight = weight * traffic.weight if by_occupancy else weight

        queue_s = traffic.place_in_line * options.headway_s * ~layout.is_crossing[traffic.lane]
        drive_s = _drive_s(distance_m, speed_m_s, traffic.limit_m_s)
        change_s = layout.change_s[layout.rows, observation.green]
        after_change_s = np.maximum(drive_s[:, None], change_s[signal] + (queue_s + options.headway_s)[:, None])
        gained = np.maximum(0.0, extra) * weight[:, None]
        lost = np.maximum(0.0, -extra) * weight[:, None]
        self.started = self._best_flow(gained, after_change_s, options.lost_weight * change_s[..., None])
        self.stopped = self._best_flow(lost, np.maximum(drive_s, queue_s)[:, None], options.hold_lost_s)

    def _best_flow(self, weight: Floats, crossing_s: Floats, charged_s: Floats | float) -> Floats:
        layout, bins = self._observation.layout, len(_HORIZONS_S) + 1
        green = self._observation.traffic.signal[:, None] * layout.most_greens + np.arange(layout.most_greens)
        cell = green * bins + np.searchsorted(_HORIZONS_S, crossing_s)
        crossed = sum_by(cell.ravel(), weight.ravel(), layout.has_green.size * bins).reshape(
            -1, layout.most_greens, bins
        )
        best: Floats = (crossed[..., :-1].cumsum(axis=2) / (_HORIZONS_S + charged_s)).max(axis=2)
        return best


def _drive_s(distance_m: Floats, speed_m_s: Floats, limit_m_s: Floats) -> Floats:
    """Time to the line on an empty road, speeding up to the limit."""
    top_m_s = np.minimum(np.sqrt(speed_m_s**2 + 2 * _ACCELERATION_M_S2 * distance_m), np.maximum(limit_m_s, speed_m_s))
    top_m_s = np.maximum(top_m_s, 0.1)
    drive_s: Floats = (distance_m + (top_m_s - speed_m_s) ** 2 / (2 * _ACCELERATION_M_S2)) / top_m_s
    return drive_s
