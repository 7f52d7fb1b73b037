"""Write a controller as a function of one intersection."""

from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import msgspec
import numpy as np

from tsc.controllers.interface import Controller
from tsc.core.arrays import Flags, Floats, Ints
from tsc.core.errors import ControllerError
from tsc.core.options import Options
from tsc.core.plugins import keyword_options, name_of, place_of
from tsc.sensing.observation import Observation


@dataclass(frozen=True)
class Intersection:
    """One signal's part of an observation. Arrays are per lane, per green, or [greens, lanes]."""

    id: str
    time_s: float
    green: int
    green_age_s: float
    allowed: Flags  # [greens]
    serves: Flags  # [greens, lanes]: `serves @ queue` is the queue of each green
    lanes: tuple[str, ...]
    vehicles: Floats
    queue: Floats
    density: Floats
    longest_wait_s: Floats
    rng: np.random.Generator
    memory: dict[str, Any]  # this signal's own, and empty at the start of an episode


def per_intersection(choose: Callable[..., int]) -> type[Controller]:
    """Make a controller of a function that takes an `Intersection` and returns the index of a green.

    It is called for each signal that has a choice. Its keyword arguments become the controller's options.
    """
    fields = keyword_options(choose, 1, "the intersection as its first argument")

    class PerIntersection(Controller):
        senses = "on-choice"

        def reset(self) -> None:
            self._memories: list[dict[str, Any]] = [{} for _ in self.layout.signals]

        def act(self, observation: Observation) -> Ints:
            wanted, options = observation.green.copy(), msgspec.structs.asdict(self.options)
            for signal in np.flatnonzero(observation.has_choice):
                here = _intersection(observation, int(signal), self.rng, self._memories[signal])
                green = choose(here, **options)
                if not isinstance(green, Integral) or not 0 <= green < len(here.allowed):
                    raise ControllerError(
                        f"{place_of(choose)} returned {green!r} for "
                        f"signal '{here.id}', whose greens are 0 to {len(here.allowed) - 1}"
                    )
                wanted[signal] = green
            return np.where(observation.has_choice, wanted, observation.allowed.argmax(axis=1))

    PerIntersection.Options = msgspec.defstruct("Options", fields, bases=(Options,), kw_only=True)  # type: ignore[assignment]
    PerIntersection.__name__ = PerIntersection.__qualname__ = name_of(choose)
    PerIntersection.__doc__ = choose.__doc__
    return PerIntersection


def _intersection(
    observation: Observation, signal: int, rng: np.random.Generator, memory: dict[str, Any]
) -> Intersection:
    layout, traffic = observation.layout, observation.traffic
    lanes, greens = layout.lanes_of(signal), slice(layout.green_count[signal])
    return Intersection(
        id=layout.signals[signal].id,
        time_s=observation.time_s,
        green=int(observation.green[signal]),
        green_age_s=float(observation.green_age_s[signal]),
        allowed=observation.allowed[signal, greens],
        serves=layout.serves_lane[lanes, greens].T.copy(),
        lanes=tuple(lane.id for lane in layout.lanes[lanes]),
        vehicles=traffic.vehicles[lanes],
        queue=traffic.queue[lanes],
        density=traffic.density[lanes],
        longest_wait_s=traffic.longest_wait_s[lanes],
        rng=rng,
        memory=memory,
    )
