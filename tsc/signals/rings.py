"""Ring-and-barrier programs, as NEMA cabinets run them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple


class RingPhase(NamedTuple):
    """A signal group with its settings. Its state is green on its own links only."""

    name: str
    state: str
    min_s: float
    max_s: float  # under coordination, its split less yellow and red
    passage_s: float
    yellow_s: float
    red_s: float
    recall: Literal["none", "minimum", "maximum"] = "none"


class Coordination(NamedTuple):
    cycle_s: float
    offset_s: float
    phases: tuple[str, ...]  # the coordinated ones
    offset_at_yellow: bool  # Type 170. Under TS2 the offset is that of the first coordinated green
    fixed_force_off: bool


class RingPlace(NamedTuple):
    """Where the rings stand: between which barriers, and at which phase in each ring that has any there."""

    side: int
    positions: tuple[int, ...]


@dataclass(frozen=True)
class RingPlan:
    sides: tuple[tuple[tuple[RingPhase, ...], ...], ...]  # between each two barriers: each ring's phases, in order
    coordination: Coordination | None = None

    @property
    def phases(self) -> list[RingPhase]:
        return list(dict.fromkeys(phase for rings in self.sides for ring in rings for phase in ring))

    def places(self) -> Iterator[RingPlace]:
        """Each combination of phases that may run together is a stage."""
        for side, rings in enumerate(self.sides):
            yield from (RingPlace(side, positions) for positions in product(*(range(len(ring)) for ring in rings)))

    def phases_at(self, place: RingPlace) -> list[RingPhase]:
        return [ring[at] for ring, at in zip(self.sides[place.side], place.positions, strict=True)]

    def skipped(self, old: RingPlace, new: RingPlace) -> list[RingPhase]:
        """The phases passed over on the way. A ring that goes back has to cross the barriers to get there."""
        if old.side == new.side:
            moves = list(zip(self.sides[old.side], old.positions, new.positions, strict=True))
            own = [ring[a + 1 : b] if a <= b else ring[a + 1 :] + ring[:b] for ring, a, b in moves]
            between = (len(self.sides) - 1) * any(b < a for _, a, b in moves)
        else:
            own = [ring[at + 1 :] for ring, at in zip(self.sides[old.side], old.positions, strict=True)]
            own += [ring[:at] for ring, at in zip(self.sides[new.side], new.positions, strict=True)]
            between = (new.side - old.side) % len(self.sides) - 1
        others = [ring for rings in (self.sides * 2)[old.side + 1 :][:between] for ring in rings]
        return [phase for ring in own + others for phase in ring]
