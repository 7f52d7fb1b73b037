"""The guard against blocked junctions. With teleports off, vehicles that lock each other inside one never part."""

import numpy as np

from tsc.core.arrays import Flags, Ints, sum_by
from tsc.signals.program import PROTECTED, YIELDING
from tsc.signals.traffic import Traffic

_NO_ROOM_M = 10.0
_LEAVING_HEADWAY_S = 2.0  # between vehicles that move off from a standstill
_SHORT_INTERVAL_S = 5.0  # a change is put off for a whole interval, so beyond this only those who crawl are worth it


def guarded(traffic: Traffic, green: Ints, wanted: Ints, allowed: Flags) -> Ints:
    """[S]: the wanted greens, or where one could block the junction, an allowed green that does not."""
    layout = traffic.layout
    safe = allowed & ~would_block(traffic, green)
    granted = wanted.copy()
    refused = np.flatnonzero(~safe[layout.rows, wanted] & safe.any(axis=1))
    if not len(refused) and not len(layout.facing_short_turns):
        return granted

    # The substitute serves most of those for whom the green was wanted, and is the current green in a tie.
    rank = layout.rank[traffic.movement]
    gains = (layout.rank_under(wanted) > layout.rank_under(green))[traffic.movement]
    merit = (
        traffic.per_signal((rank >= YIELDING) & gains[:, None]) + (np.arange(layout.most_greens) == green[:, None]) / 2
    )
    granted[refused] = np.where(safe, merit, -1).argmax(axis=1)[refused]

    # Of two facing short turns only one may yield: each one's queue would hold up what the other waits for.
    yields, served = layout.short_turn_yields, traffic.per_signal(rank >= YIELDING)
    for pair in layout.facing_short_turns:
        others = np.where(allowed[pair] & ~yields[pair], served[pair], -np.inf)
        loss = served[pair, granted[pair]] - others.max(axis=1)
        if yields[pair, granted[pair]].all() and np.isfinite(loss.min()):
            granted[pair[loss.argmin()]] = others[loss.argmin()].argmax()
    return granted


def would_block(traffic: Traffic, green: Ints) -> Flags:
    """[S, G]"""
    layout, exits = traffic.layout, traffic.exits
    is_change = np.arange(layout.most_greens) != green[:, None]
    blocks: Flags = is_change & _into_blocked_junction(traffic, green, layout.rank_under(green))
    if not layout.short_turn.any():
        return blocks
    # A turn with no room for a queue behind it is not made to yield, and is let out at once if it has to.
    short = layout.short_turn & (exits.room_m > _NO_ROOM_M)
    comes = short & np.isfinite(traffic.nearest_m)
    blocks |= (layout.sum_movements(comes[:, None] & (layout.rank == YIELDING)) > 0) & is_change
    waits = short & (exits.crawling > 0)
    if not waits.any():
        return blocks
    let_out = layout.sum_movements(waits[:, None] & (layout.rank == PROTECTED))
    most = let_out.max(axis=1, keepdims=True)
    return np.where(most > 0, let_out < most, blocks)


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
    yields, approach = rank_now == YIELDING, layout.lane_approach[lane]
    waits = yields & (crawling > 0)
    with_priority = committed * (rank_now == PROTECTED)
    is_opposed = layout.sum_movements(with_priority)[signal] > sum_by(approach, with_priority, len(lane))[approach]
    holds_up = (waits | yields & is_opposed & (committed > 0)) & layout.can_be_protected
    can_leave = np.maximum(1, layout.change_s[layout.rows, green] // _LEAVING_HEADWAY_S)[signal]
    shuts_in = (layout.sum_by_lane(committed)[lane] * holds_up)[:, None] > np.where(layout.serves, np.inf, can_leave)

    stuck = layout.sum_movements(crawling * (layout.sum_by_lane(waits * 1.0)[lane] == 0)) > 0
    blocked: Flags = stuck[:, None] | (layout.sum_movements(shuts_in) > 0)
    return blocked
