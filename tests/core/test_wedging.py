from dataclasses import replace

import numpy as np
import pytest

from tests import tiny_task
from tsc.core.conditions import Conditions
from tsc.core.layout import Lane, Layout, Movement
from tsc.core.observation import Observation
from tsc.core.program import Phase, find_stages
from tsc.core.signal import time_signal
from tsc.core.traffic import Exits, Traffic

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
    traffic = replace(Traffic.empty(layout), read_exits=lambda: exits)
    signals = len(layout.signals)
    return Observation(layout, 0.0, np.zeros(signals, dtype=int), np.full(signals, 9.0), layout.has_green, traffic)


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
    assert np.flatnonzero(with_inside(junction(yellow_s), crawling).would_wedge[0]).tolist() == put_off


def test_those_who_still_move_count_once_a_turn_ahead_of_them_has_to_wait():
    def put_off(crawling, moving, interval_s=2.0):
        return np.flatnonzero(with_inside(junction(3, interval_s), crawling, moving=moving).would_wedge[0]).tolist()

    assert put_off((0, 1, 0, 0), moving=(1, 0, 0, 0)) == [CROSS]
    assert put_off((0, 1, 0, 0), moving=(1, 0, 0, 0), interval_s=10.0) == []
    assert put_off(0, moving=(1, 0, 2, 0)) == [CROSS]  # two turns meet one that goes straight on
    assert put_off(0, moving=(0, 0, 2, 0)) == []
    assert put_off(0, moving=(1, 1, 0, 0)) == []  # its own lane is not in its way


def test_the_best_green_that_wedges_nobody_is_picked_unless_there_is_no_other():
    layout, scores = junction(3), np.array([[0.0, 1, 2]])
    blocked = with_inside(layout, (0, 2, 0, 0))
    assert blocked.best(scores) == ARROW
    assert replace(blocked, allowed=np.array([[False, False, True]])).best(scores) == CROSS
    assert with_inside(layout, (0, 2, 0, 0), room_m=0.0).best(scores) == CROSS  # no wait clears a full road


def test_a_turn_that_waits_inside_with_no_room_behind_it_gets_its_protected_green():
    def asked(storage_m):
        pair = tiny_task.two_signals()
        second = replace(pair.signals[1], stages=replace(pair.signals[1].stages, greens=("gG", "Gr")))
        lanes = [replace(lane, storage_m=storage_m) if lane.id == "B0_0" else lane for lane in pair.lanes]
        layout = Layout([pair.signals[0], second], lanes, pair.movements, 2.0)
        return with_inside(layout, (0, 0, 1, 0)).best(np.array([[1.0, 0], [1, 0]]))[1]

    assert (asked(storage_m=12.0), asked(storage_m=200.0)) == (1, 0)


@pytest.mark.parametrize(
    ("interval_s", "storage_m", "scores", "picked"),
    [
        (10.0, 12.0, [[3.0, 0], [1, 0]], [0, 1]),
        (10.0, 12.0, [[1.0, 0], [3, 0]], [1, 0]),
        (10.0, 12.0, [[1.0, 0], [0, 3]], [0, 1]),
        (10.0, 12.0, [[np.inf, 0], [np.inf, 0]], [1, 0]),
        (10.0, 12.0, [[np.inf, 0], [0, np.inf]], [0, 1]),
        (10.0, 200.0, [[3.0, 0], [1, 0]], [0, 0]),
        (2.0, 12.0, [[3.0, 0], [1, 0]], [0, 0]),
    ],
)
def test_turns_that_queue_into_each_others_junction_take_turns_to_give_way(interval_s, storage_m, scores, picked):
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
    assert seen.best(np.array(scores)).tolist() == picked
    assert replace(seen, allowed=np.array([[True, False]] * 2)).best(np.array(scores)).tolist() == [0, 0]
