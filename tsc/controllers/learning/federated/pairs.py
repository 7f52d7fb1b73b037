"""Pairs of neighbouring signals, the constraints that a pair can be given, and the critic of its agreement."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tsc.core import plugins
from tsc.core.arrays import Flags, Floats, Ints
from tsc.core.errors import ControllerError
from tsc.sensing.features import by_signal
from tsc.signals.layout import NO_SIGNAL, Layout

CONSTRAINTS = ("forward", "backward", "cross", "hold", "free")
FREE = CONSTRAINTS.index("free")


@dataclass(frozen=True)
class Attempt:
    """One negotiation of P pairs, as a critic sees it."""

    mask: Flags  # [P, 2, G]: the greens that meet the constraint
    proposals: Ints  # [P, 2, turns]
    action: Ints  # [P, 2]
    has_choice: Flags  # [P, 2]


Pairing = Callable[[Layout], Sequence[tuple[int, int]]]
Critic = Callable[[Attempt], Flags]  # -> [P]: which pairs have succeeded


def nearest(layout: Layout) -> list[tuple[int, int]]:
    """Pair signals along the shortest links first, since those spill back soonest."""
    storage_m = [*(lane.storage_m for lane in layout.lanes), np.inf]
    ends = zip(
        layout.movement_next_lane.tolist(),
        layout.movement_signal.tolist(),
        layout.movement_next_signal.tolist(),
        strict=True,
    )
    links = sorted(
        (storage_m[lane], min(here, there), max(here, there))
        for lane, here, there in ends
        if there not in (NO_SIGNAL, here)
    )
    pairs: list[tuple[int, int]] = []
    taken: set[int] = set()
    for _, first, second in links:
        if not taken & {first, second}:
            pairs.append((first, second))
            taken |= {first, second}
    return pairs


def agreement(attempt: Attempt) -> Flags:
    """Each signal that has a choice meets the constraint, and does what it last told its partner."""
    meets = np.take_along_axis(attempt.mask, attempt.action[..., None], axis=2)[..., 0]
    keeps_word = attempt.proposals[..., -1] == attempt.action if attempt.proposals.shape[2] else True
    return np.asarray(((meets & keeps_word) | ~attempt.has_choice).all(axis=1))


PAIRINGS: dict[str, Pairing] = {"nearest": nearest}
CRITICS: dict[str, Critic] = {"agreement": agreement}


class Pairs:
    def __init__(self, layout: Layout, pairing: str) -> None:
        found = plugins.find("pairing", "pairings", pairing, PAIRINGS)(layout)
        self.members: Ints = np.array(found, dtype=int).reshape(-1, 2)  # [P, 2]
        if len(set(self.members.ravel().tolist()) & set(layout.rows.tolist())) != self.members.size:
            raise ControllerError(f"Pairing '{pairing}' must give pairs of signal numbers, with none used twice")
        signals = len(layout.signals)
        self.partner: Ints = np.full(signals, NO_SIGNAL)
        self.partner[self.members] = self.members[:, ::-1]
        self.place: Ints = np.zeros(signals, dtype=int)  # 0 alone, 1 first of a pair, 2 second
        self.place[self.members] = (1, 2)

        paired = self.partner[layout.movement_signal] != NO_SIGNAL
        to_partner = paired & (layout.movement_next_signal == self.partner[layout.movement_signal])
        fed = np.append(layout.lane_approach, -1)[layout.movement_next_lane[to_partner]]
        from_partner = np.isin(layout.lane_approach, fed)
        self.lane_from_partner: Floats = by_signal(layout, from_partner * 1.0)  # [S, L]
        is_straight = np.array([movement.turn == "s" for movement in layout.movements])

        def share_served(movements: Flags) -> Floats:
            """[S, G], against the green that serves most of these movements. Going straight counts double."""
            served = layout.sum_movements((movements * (1.0 + is_straight))[:, None] * layout.serves)
            share: Floats = served / served.max(axis=1, keepdims=True).clip(min=1)
            return share

        self.feeds = share_served(to_partner)  # [S, G]: how much a green sends into the link
        self.drains = share_served(from_partner[layout.movement_lane])  # and lets out of it
        self.masks: Flags = self._masks(layout.has_green)  # [S, constraints, G]

    def _masks(self, has_green: Flags) -> Flags:
        def best(scores: Floats) -> Flags:
            """The better half of a signal's greens, and at least one."""
            low = np.where(has_green, scores, np.inf).min(axis=1, keepdims=True)
            high = np.where(has_green, scores, -np.inf).max(axis=1, keepdims=True)
            better: Flags = has_green & (scores >= (low + high) / 2)
            return better

        is_first = (self.place == 1)[:, None]
        forward, backward = (best(np.where(sends, self.feeds, self.drains)) for sends in (is_first, ~is_first))
        return np.stack([forward, backward, best(-self.drains), best(-self.feeds), has_green], axis=1)
