"""A signal's timing as its cabinet holds it. Field names are the keys of the timing file. Times are seconds."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from tsc.core.errors import OptionError, unknown
from tsc.core.options import Options
from tsc.signals.signal import MIN_GREEN_S, round_up

MOST_PHASES = 64
MOST_RINGS = 4
TOLERANCE_S = 0.051  # a sheet gives tenths
_LONGEST_S = 1_000_000
Seconds = Annotated[float, msgspec.Meta(ge=0, le=_LONGEST_S)]
Sides = tuple[tuple[tuple[str, ...], ...], ...]  # between each two barriers: each ring's phases, in order


class Interval(Options):
    lights: str  # one of SUMO's letters for each link
    time: Annotated[float, msgspec.Meta(gt=0, le=_LONGEST_S)]


class PhaseTiming(Options):
    """A phase of a ring, or a stage. A movement that several of them list is an overlap."""

    protected: tuple[str, ...] = ()  # NBL, JUNCTION:NBL, or a link's number
    permissive: tuple[str, ...] = ()
    crossings: tuple[str, ...] = ()  # by the leg that they cross: N, SE, JUNCTION:N
    lights: str | None = None  # SUMO's letters, in place of the three lists
    split: Seconds | None = None  # green, yellow and red
    max_green: Seconds | None = None  # in place of the split, or beside it for actuated control
    min_green: Seconds | None = None
    passage: Seconds = 2.0
    yellow: Seconds | None = None
    red: Seconds | None = None
    change: tuple[Interval, ...] | None = None  # in place of yellow and red
    walk: Seconds | None = None  # None: as long as the green allows
    pedestrian_clearance: Seconds | None = None  # None: from the crossing's length
    recall: Literal["none", "minimum", "pedestrian", "maximum"] = "none"

    @property
    def clearance_s(self) -> float:
        return (self.yellow or 0) + (self.red or 0) + sum(interval.time for interval in self.change or ())

    @property
    def split_s(self) -> float:
        return round((self.max_green or 0) + self.clearance_s, 3) if self.split is None else self.split

    @property
    def green_s(self) -> float:
        return round(self.split_s - self.clearance_s, 3)

    @property
    def min_green_s(self) -> float:
        return min(MIN_GREEN_S, self.green_s) if self.min_green is None else self.min_green

    @property
    def shortest_green_s(self) -> float:
        """What actuation cannot cut."""
        walk_s = (self.walk or 0) + (self.pedestrian_clearance or 0) if self.recall == "pedestrian" else 0
        return min(max(self.min_green_s, walk_s), self.green_s)


class Window(NamedTuple):
    """When a phase runs if every phase takes its whole split, from the start of the first one."""

    start_s: float
    yellow_s: float
    red_s: float
    end_s: float


class SignalTiming(Options):
    """One plan of one controller. `plans` are those that take over later in the day."""

    start: Seconds = 0.0  # on the simulation's clock
    transition: Literal["dwell", "immediate"] = "dwell"  # from the plan before
    control: Literal["pretimed", "actuated", "coordinated"] = "pretimed"
    cycle: Seconds | None = None  # None: the sum of the splits
    offset: Annotated[float, msgspec.Meta(ge=-_LONGEST_S, le=_LONGEST_S)] = 0.0
    coordinated: tuple[str, ...] = ()  # the phases that the offset refers to; none for the first phase
    reference: Literal["green", "last-green", "yellow", "red"] = "green"  # the first of theirs to begin, or the last
    force_off: Literal["floating", "fixed"] = "floating"
    rings: tuple[str, ...] = ()  # such as "1 2 | 3 4". Without rings, the phases are stages and run as listed
    turn_on_red: tuple[str, ...] = ()
    accept: tuple[str, ...] = ()  # faults to run with, such as "NBT with EBR"
    parameters: dict[str, str] = msgspec.field(default_factory=dict)  # for SUMO's logic, such as detector-length
    phases: dict[str, PhaseTiming] = msgspec.field(default_factory=dict)
    plans: tuple[SignalTiming, ...] = ()

    @property
    def sides(self) -> Sides:
        """A ring with no phase between two barriers has an empty tuple there."""
        if not self.rings:
            return ((tuple(self.phases),),)
        rings = [[tuple(side.split()) for side in ring.split("|")] for ring in self.rings]
        return tuple(side for side in zip(*rings, strict=True) if any(side))

    @property
    def windows(self) -> dict[str, Window]:
        """A ring that reaches a barrier early stays green until the others are ready to cross."""
        windows, barrier_s = {}, 0.0
        for side in self.sides:
            begin_s = barrier_s
            barrier_s += max(map(self._sum_s, side))
            for ring in side:
                for at, name in enumerate(ring):
                    phase, start_s = self.phases[name], begin_s + self._sum_s(ring[:at])
                    end_s = barrier_s if name == ring[-1] else start_s + phase.split_s
                    times_s = start_s, end_s - phase.clearance_s, end_s - (phase.red or 0), end_s
                    windows[name] = Window(*(round(time_s, 3) for time_s in times_s))
        return windows

    @property
    def cycle_s(self) -> float:
        return round(sum(max(map(self._sum_s, side)) for side in self.sides), 3)

    @property
    def reference_s(self) -> float:
        """The point of the cycle that comes at the offset, from the start of the first phase."""
        windows = self.windows
        own = [windows[name] for name in self.coordinated or list(windows)[:1]]
        if self.reference == "last-green":
            return max(window.start_s for window in own)
        return min(window[("green", "yellow", "red").index(self.reference)] for window in own)

    def _sum_s(self, names: tuple[str, ...]) -> float:
        return sum(self.phases[name].split_s for name in names)

    def with_splits(self, splits_s: Mapping[str, float]) -> SignalTiming:
        """The same plan with other splits, and the cycle that they add up to."""
        changed = {name: replace(self.phases[name], split=split, max_green=None) for name, split in splits_s.items()}
        timing = replace(self, phases=self.phases | changed)
        return replace(timing, cycle=timing.cycle_s)

    def in_force(self, time_s: float) -> SignalTiming:
        return replace([self, *(plan for plan in self.plans if plan.start <= time_s)][-1], plans=())

    def in_steps(self, step_s: float) -> SignalTiming:
        """As a simulation can show it: no yellow or whole clearance is shorter, and the cycle is the same."""
        phases = dict(self.phases)
        for name, phase in self.phases.items():
            if phase.change is None:
                yellow_s = round_up(phase.yellow or 0, step_s)
                red_s = max(round_up(phase.clearance_s, step_s) - yellow_s, step_s * bool(phase.red))
                split_s = phase.green_s + yellow_s + red_s if self.control == "actuated" else phase.split_s
                phases[name] = replace(phase, yellow=yellow_s, red=round(red_s, 3), split=split_s)
        timing = replace(self, phases=phases)
        if self.control == "actuated" or (self.control == "pretimed" and not self.rings):
            return timing  # SUMO's fixed-time logic carries fractions of a step forward itself
        cycle_s = self.cycle_s

        def nearest(time_s: float) -> float:
            return time_s if time_s == cycle_s else (time_s / step_s + 0.5) // 1 * step_s

        splits_s = {name: round(nearest(at.end_s) - nearest(at.start_s), 3) for name, at in self.windows.items()}
        return replace(timing.with_splits(splits_s), offset=round(nearest(self.offset), 3))

    def check(self) -> None:
        """Refuse what no cabinet would take."""
        if not 0 < len(self.phases) <= MOST_PHASES or len(self.rings) > MOST_RINGS:
            raise OptionError(f"A plan needs 1 to {MOST_PHASES} phases, in at most {MOST_RINGS} rings")
        if len({ring.count("|") for ring in self.rings}) > 1:
            raise OptionError("Every ring needs the same number of barriers (|)")
        placed = Counter(name for side in self.sides for ring in side for name in ring)
        for name in (*placed, *self.coordinated):
            if name not in self.phases:
                raise unknown("phase", name, self.phases)
        for name, phase in self.phases.items():
            if placed[name] != 1:
                raise OptionError(f"Phase {name} must be in the rings once, but is there {placed[name]} times")
            if fault := self._fault_of(phase):
                raise OptionError(f"Phase {name} {fault}")
        if self.control == "coordinated" and not self.coordinated:
            raise OptionError("A coordinated plan must name its coordinated phases, such as coordinated = [2, 6]")
        if self.coordinated and not any(
            sum(not set(ring).isdisjoint(self.coordinated) for ring in side) == len(self.coordinated)
            for side in self.sides
        ):
            raise OptionError(f"The coordinated phases {', '.join(self.coordinated)} cannot run together")
        if self.control != "actuated":
            self._check_sums()

    def _fault_of(self, phase: PhaseTiming) -> str | None:
        if phase.split is None and phase.max_green is None:
            return "needs a split or a max_green"
        if phase.lights is not None and (phase.protected or phase.permissive or phase.crossings):
            return "has both lights and movements. Give one or the other."
        if phase.change is not None and (self.rings or phase.yellow is not None or phase.red is not None):
            return "has a change, which is for stages only and takes the place of yellow and red"
        has_vehicles = phase.protected or phase.permissive or phase.lights
        if has_vehicles and phase.change is None and None in (phase.yellow, phase.red):
            return "needs a yellow and a red"
        if phase.green_s <= 0 or phase.green_s < phase.min_green_s - TOLERANCE_S:
            least = f", less than its minimum of {phase.min_green:g} s" if phase.min_green else ""
            return f"has a split of {phase.split_s:g} s, which leaves {phase.green_s:g} s of green{least}"
        if self.control == "actuated" and phase.max_green is not None:  # the split only places the start of a run
            is_short = phase.max_green < phase.min_green_s or not phase.max_green
            return "has a max_green that is less than its minimum green" if is_short else None
        if phase.max_green is not None and phase.max_green < phase.green_s - TOLERANCE_S:
            return f"has a max_green of {phase.max_green:g} s, but its split gives {phase.green_s:g} s of green"
        return None

    def _check_sums(self) -> None:
        def written(ring: tuple[str, ...]) -> str:
            splits = " + ".join(f"{self.phases[name].split_s:g}" for name in ring)
            return f"phase{'s' * (len(ring) > 1)} {', '.join(ring)} ({splits} = {self._sum_s(ring):g} s)"

        longest = [max(side, key=self._sum_s) for side in self.sides]
        for side, most in zip(self.sides, longest, strict=True):
            for ring in filter(None, side):
                if self._sum_s(most) - self._sum_s(ring) > TOLERANCE_S:
                    raise OptionError(f"The rings must reach a barrier together: {written(ring)}, but {written(most)}")
        if self.cycle is not None and abs(self.cycle_s - self.cycle) > TOLERANCE_S:
            raise OptionError(f"The cycle is {self.cycle:g} s, but {written(sum(longest, ()))} do not add up to it")


def written_rings(sides: Sides) -> tuple[str, ...]:
    """The reverse of `SignalTiming.sides`."""
    return tuple(" | ".join(" ".join(side) for side in ring).strip() for ring in zip(*sides, strict=True))
