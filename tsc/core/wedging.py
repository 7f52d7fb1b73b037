"""Which changes of green could wedge vehicles inside a junction. With teleports off they would stay there for good."""

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints, sum_by
from tsc.core.layout import Layout
from tsc.core.program import PROTECTED, YIELDING
from tsc.core.traffic import Traffic

_NO_ROOM_M = 10.0
_LEAVING_HEADWAY_S = 2.0  # between vehicles that move off from a standstill
_SHORT_INTERVAL_S = 5.0  # a change is put off for a whole interval, so beyond this only those who crawl are worth it


def would_wedge(traffic: Traffic, green: Ints, rank_now: Ints) -> Flags:
    """[S, G]"""
    layout, exits = traffic.layout, traffic.exits
    is_change = np.arange(layout.most_greens) != green[:, None]
    wedges: Flags = is_change & _into_blocked_junction(traffic, green, rank_now)
    if not layout.pinched.any():
        return wedges
    # A turn with no room for a queue behind it is not made to give way, and is let out at once if it has to.
    pinched = layout.pinched & (exits.room_m > _NO_ROOM_M)
    comes = pinched & np.isfinite(traffic.nearest_m)
    wedges |= (layout.sum_movements(comes[:, None] & (layout.rank == YIELDING)) > 0) & is_change
    waits = pinched & (exits.crawling > 0)
    if not waits.any():
        return wedges
    let_out = layout.sum_movements(waits[:, None] & (layout.rank == PROTECTED))
    most = let_out.max(axis=1, keepdims=True)
    return np.where(most > 0, let_out < most, wedges)


def take_turns(layout: Layout, scores: Floats, chosen: Ints) -> Ints:
    """Let only one of two facing pinched turns give way: each one's queue would hold up what the other waits for.

    With a short interval `would_wedge` lets them out in time. Of the two, the signal whose score falls less backs off.
    """
    if layout.interval_s <= _SHORT_INTERVAL_S or not len(layout.facing_pinches):
        return chosen
    gives_way = layout.yields_in_pinch
    others, chosen = np.where(gives_way, -np.inf, scores), chosen.copy()
    for pair in layout.facing_pinches:
        fall = scores[pair, chosen[pair]] - others[pair].max(axis=1)
        if gives_way[pair, chosen[pair]].all() and np.isfinite(fall.min()):
            backs_off = pair[fall.argmin()]
            chosen[backs_off] = others[backs_off].argmax()
    return chosen


def _into_blocked_junction(traffic: Traffic, green: Ints, rank_now: Ints) -> Flags:
    """Any change while one that should flow is stuck inside, and one that shuts in more than can leave in time."""
    layout, exits = traffic.layout, traffic.exits
    lane, signal = layout.movement_lane, layout.movement_signal
    has_room = exits.room_m > _NO_ROOM_M  # behind a full road, waiting would not clear the junction
    crawling = exits.crawling * has_room
    committed = crawling
    if layout.interval_s <= _SHORT_INTERVAL_S:
        committed = exits.entered * has_room + sum_by(traffic.movement, traffic.cannot_stop, len(lane))

    # A turn holds up its whole lane once it waits inside, or is about to because traffic comes the other way.
    gives_way, approach = rank_now == YIELDING, layout.lane_approach[lane]
    waits = gives_way & (crawling > 0)
    with_priority = committed * (rank_now == PROTECTED)
    is_opposed = layout.sum_movements(with_priority)[signal] > sum_by(approach, with_priority, len(lane))[approach]
    holds_up = (waits | gives_way & is_opposed & (committed > 0)) & layout.can_be_protected
    can_leave = np.maximum(1, layout.change_s[layout.rows, green] // _LEAVING_HEADWAY_S)[signal]
    shuts_in = (layout.sum_by_lane(committed)[lane] * holds_up)[:, None] > np.where(layout.serves, np.inf, can_leave)

    stuck = layout.sum_movements(crawling * (layout.sum_by_lane(waits * 1.0)[lane] == 0)) > 0
    blocked: Flags = stuck[:, None] | (layout.sum_movements(shuts_in) > 0)
    return blocked
