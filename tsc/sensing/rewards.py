"""Rewards. Each gives every signal its reward per second at one moment; the episode integrates it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, Literal

import numpy as np

from tsc.core import plugins
from tsc.core.arrays import Floats, Ints, sum_by
from tsc.core.errors import ControllerError
from tsc.sensing.features import SEEN_BACKLOG
from tsc.sensing.observation import Observation
from tsc.signals.layout import NO_SIGNAL, Layout
from tsc.signals.turns import once_each

Reward = Callable[[Observation], Floats]
# sumo-rl's default is no rate, but a change from one decision to the next, which the episode reads from SUMO.
DIFF_WAITING_TIME: Final = "diff-waiting-time"
type AnyReward = Reward | Literal["diff-waiting-time"]

_PATIENCE_S = 30.0
_MOST_WAIT_S = 896.0
_LONGEST_WAIT_WEIGHT = 0.4  # vehicles a second
_NO_ROOM_M = 15.0
_LONG_LINE = (5, 17)  # the places in line at which a vehicle starts to count more, and counts twice
_BLOCKING_WEIGHT, _HELD_UP_SHARE, _SENT_ON_SHARE = 1.5, 0.5, 0.3


def _cost(observation: Observation, per_vehicle: Floats) -> Floats:
    """Each counts by the people in it. Those who cannot enter the network count too, or holding them out would pay."""
    traffic = observation.traffic
    return traffic.per_signal(per_vehicle * traffic.weight) + observation.layout.sum_movements(traffic.backlog)


def delay(observation: Observation) -> Floats:
    """Minus the delay being gathered on the approaches: the sum of 1 - speed / limit."""
    return -_cost(observation, observation.traffic.loss)


def network(observation: Observation) -> Floats:
    """As `delay`, plus the delay past the stop line, and blame for what a signal does to its neighbours.

    A signal pays for a lane that nears the junction behind it, for those whom that lane holds up there, and for a
    share of the delay that the traffic it sent on meets next. The back of a long line counts twice: it waits for
    further greens, which the discount would hide.
    """
    layout, traffic = observation.layout, observation.traffic
    loss = traffic.loss * traffic.weight
    lane_loss = traffic.per_lane(loss)
    held_up = loss * (traffic.exits.room_m < _NO_ROOM_M)[traffic.movement]

    far_back = traffic.per_lane(loss * np.interp(traffic.place_in_line, _LONG_LINE, (0, 1)))
    far_back += np.minimum(traffic.lane_backlog, SEEN_BACKLOG)

    def charge(signal: Ints, cost: Floats) -> Floats:
        return sum_by(signal - NO_SIGNAL, cost, len(layout.signals) + 1)[1:]

    leaving = layout.sum_by_lane(traffic.exits.leaving_loss)
    is_neighbours = layout.lane_fed_by != layout.lane_signal
    reward: Floats = (
        delay(observation)
        - layout.sum_by_signal(far_back + leaving + _BLOCKING_WEIGHT * lane_loss * traffic.blocking)
        - _HELD_UP_SHARE * charge(layout.movement_next_signal[traffic.movement], held_up)
        - _SENT_ON_SHARE * charge(layout.lane_fed_by, lane_loss * is_neighbours)
    )
    return reward


def queue(observation: Observation) -> Floats:
    """Minus the number that stand."""
    return -_cost(observation, observation.traffic.halted.astype(float))


def wait(observation: Observation) -> Floats:
    """As `queue`, with each counting once more for every 30 s that it has stood."""
    traffic = observation.traffic
    return -_cost(observation, traffic.halted + traffic.waiting_s / _PATIENCE_S)


def pressure(observation: Observation) -> Floats:
    """Minus the size of the imbalance between the vehicles coming in and those gone out (Wei 2019)."""
    layout, traffic = observation.layout, observation.traffic
    outgoing = layout.mean_by_lane(traffic.exits.vehicles)
    return -np.abs(layout.sum_by_signal(traffic.vehicles + traffic.lane_backlog - outgoing))


def total_wait(observation: Observation) -> Floats:
    """RESCO's for IDQN and IPPO: minus the seconds that all have stood, up to a limit."""
    traffic = observation.traffic
    waited_s = np.minimum(traffic.per_signal(traffic.waiting_s), _MOST_WAIT_S)
    return -waited_s / _PATIENCE_S - observation.layout.sum_movements(traffic.backlog)


@lru_cache(maxsize=4)
def _once_an_exit(layout: Layout) -> Floats:
    return once_each(zip(layout.movement_signal.tolist(), (way.exit_lane for way in layout.movements), strict=True))


def queue_pressure(observation: Observation) -> Floats:
    """As `pressure`, for standing vehicles, with each exit lane counted once. That is what PressLight's code pays."""
    layout, traffic = observation.layout, observation.traffic
    beyond = layout.sum_movements(traffic.exits.queue * _once_an_exit(layout))
    return -np.abs(layout.sum_by_signal(traffic.queue + traffic.lane_backlog) - beyond)


def queue_wait(observation: Observation) -> Floats:
    """MA2C's (Chu 2019), with RESCO's weight: minus the queue and the longest wait of each lane."""
    traffic = observation.traffic
    per_lane = traffic.queue + traffic.lane_backlog + _LONGEST_WAIT_WEIGHT * traffic.longest_wait_s
    return -observation.layout.sum_by_signal(per_lane)


REWARDS: dict[str, Reward] = {
    reward.__name__.replace("_", "-"): reward
    for reward in (delay, network, queue, wait, pressure, queue_pressure, total_wait, queue_wait)
}


def find_reward(name: str | Reward) -> AnyReward:
    """A reward by name, or a user's own, whose result is then checked."""
    if name == DIFF_WAITING_TIME:
        return DIFF_WAITING_TIME
    known = {**REWARDS, DIFF_WAITING_TIME: None}  # a mistyped name is answered with all of them
    reward: Reward = plugins.find("reward", "rewards", name, known) if isinstance(name, str) else name

    def checked(observation: Observation) -> Floats:
        rate = np.asarray(reward(observation), dtype=float)
        if rate.shape != observation.green.shape or not np.isfinite(rate).all():
            raise ControllerError(
                f"{plugins.place_of(reward)} must give one finite number for each of the {len(observation.green)} "
                f"signals, but gave {rate.tolist()!r:.80}"
            )
        return rate

    return reward if reward in REWARDS.values() else checked
