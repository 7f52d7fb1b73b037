from dataclasses import replace

import numpy as np
import pytest

from tests import tiny_task
from tsc.signals.guard import guarded, would_block
from tsc.signals.layout import Lane, Layout, Movement
from tsc.signals.program import Phase, find_stages
from tsc.signals.signal import time_signal
from tsc.signals.traffic import Exits, Traffic
from tsc.sumo.conditions import Conditions

BOTH_WAYS, ARROW, CROSS = range(3)


def junction(yellow_s, interval_s=2.0):
    """Movements: through and left from one lane, the opposite left, and the cross street."""
    phases = [("Gggr", 20), ("yggr", 3), ("rGGr", 9), ("ryyr", 3), ("rrrG", 20), ("rrry", 3)]
    stages = find_stages([Phase(*phase) for phase in phases], range(4), [0.0] * 4)
    signal = time_signal("A", stages, Conditions(yellow=yellow_s).rules(), 1.0, [13.9] * 4, [0.0] * 4)
    lanes = [Lane(name, 0, name, 13.9, 200.0) for name in "abc"]
    movements = [
        Movement(lane, link, "out", turn) for link, (lane, turn) in enumerate(zip((0, 0, 1, 2), "slls", strict=True))
    ]
    return Layout([signal], lanes, movements, interval_s)


def with_inside(layout, crawling, room_m=200.0, moving=0):
    exits = Exits.clear(layout)
    exits.crawling[:], exits.entered[:], exits.room_m[:] = crawling, np.add(crawling, moving), room_m
    return replace(Traffic.empty(layout), exits=exits)


def blocked_greens(traffic):
    return np.flatnonzero(would_block(traffic, np.array([BOTH_WAYS]))[0]).tolist()


def granted(traffic, wanted, allowed=None):
    allowed = traffic.layout.has_green if allowed is None else np.array(allowed)
    return guarded(traffic, np.zeros(len(wanted), dtype=int), np.array(wanted), allowed).tolist()


@pytest.mark.parametrize(
    ("crawling", "yellow_s", "put_off"),
    [
        ((0, 0, 0, 0), 3, []),
        ((1, 0, 0, 0), 3, [ARROW, CROSS]),  # it has right of way, so something is in its path
        ((0, 1, 1, 0), 3, []),  # one from each side leaves in the yellow
        ((0, 2, 0, 0), 3, [CROSS]),
        ((1, 1, 0, 0), 3, [CROSS]),  # it stands behind the turn
        ((0, 2, 0, 0), 5, []),
        ((0, 3, 0, 0), 5, [CROSS]),
    ],
)
def test_a_change_waits_for_those_who_cannot_leave_the_junction_in_its_clearance(crawling, yellow_s, put_off):
    assert blocked_greens(with_inside(junction(yellow_s), crawling)) == put_off


def test_those_who_still_move_count_once_a_turn_ahead_of_them_has_to_wait():
    def put_off(crawling, moving, interval_s=2.0):
        return blocked_greens(with_inside(junction(3, interval_s), crawling, moving=moving))

    assert put_off((0, 1, 0, 0), moving=(1, 0, 0, 0)) == [CROSS]
    assert put_off((0, 1, 0, 0), moving=(1, 0, 0, 0), interval_s=10.0) == []
    assert put_off(0, moving=(1, 0, 2, 0)) == [CROSS]  # two turns meet one that goes straight on
    assert put_off(0, moving=(0, 0, 2, 0)) == []
    assert put_off(0, moving=(1, 1, 0, 0)) == []  # its own lane is not in its way


def test_a_change_that_would_block_is_put_off_unless_the_timing_rules_demand_it():
    blocked = with_inside(junction(3), (0, 2, 0, 0))
    assert granted(blocked, [CROSS]) == [BOTH_WAYS]
    assert granted(blocked, [ARROW]) == [ARROW]
    assert granted(blocked, [CROSS], allowed=[[False, True, True]]) == [ARROW]
    assert granted(blocked, [CROSS], allowed=[[False, False, True]]) == [CROSS]
    assert granted(with_inside(junction(3), (0, 2, 0, 0), room_m=0.0), [CROSS]) == [CROSS]  # no wait clears a full road


def test_a_turn_that_waits_inside_with_no_room_behind_it_gets_its_protected_green():
    def asked(storage_m):
        pair = tiny_task.two_signals()
        second = replace(pair.signals[1], stages=replace(pair.signals[1].stages, greens=("gG", "Gr")))
        lanes = [replace(lane, storage_m=storage_m) if lane.id == "B0_0" else lane for lane in pair.lanes]
        layout = Layout([pair.signals[0], second], lanes, pair.movements, 2.0)
        return granted(with_inside(layout, (0, 0, 1, 0)), [0, 0])[1]

    assert (asked(storage_m=12.0), asked(storage_m=200.0)) == (1, 0)


@pytest.mark.parametrize(
    ("interval_s", "storage_m", "wanted", "shown"),
    [
        (10.0, 12.0, [0, 0], [1, 0]),
        (10.0, 12.0, [0, 1], [0, 1]),
        (10.0, 200.0, [0, 0], [0, 0]),
        (2.0, 12.0, [0, 0], [1, 0]),
    ],
)
def test_turns_that_queue_into_each_others_junction_take_turns_to_yield(interval_s, storage_m, wanted, shown):
    pair = tiny_task.two_signals()
    signals = [replace(signal, stages=replace(signal.stages, greens=("gG", "Gr"))) for signal in pair.signals]
    lanes = [replace(lane, storage_m=storage_m) for lane in pair.lanes]
    movements = [
        Movement(0, 0, "out", "l"),
        Movement(1, 1, "B0_0", "s", 1, "B0_0"),
        Movement(2, 0, "out", "l"),
        Movement(3, 1, "A0_0", "s", 0, "A0_0"),
    ]
    seen = with_inside(Layout(signals, lanes, movements, interval_s), 0)
    assert granted(seen, wanted) == shown
    assert granted(seen, [0, 0], allowed=[[True, False]] * 2) == [0, 0]
