"""The one interface of every controller."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Literal

import numpy as np

from tsc.core.arrays import Flags, Ints
from tsc.core.errors import ControllerError
from tsc.core.options import Options, convert
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.program import SumoLogic


class Controller(ABC):
    """Sees the whole network and asks for one green per signal. The signal machine times the lights.

    A controller with options annotates `options` with its own subclass of `Options`, and names it in `Options`.
    """

    Options: ClassVar[type[Options]] = Options
    # "always": `act` is called at every decision. "on-choice": only when some signal has a choice.
    # "never": the same, and the observation holds no traffic. Sensing is most of the cost outside SUMO.
    senses: ClassVar[Literal["always", "on-choice", "never"]] = "always"
    # Seconds between its decisions, where the user sets none and the timing preset leaves the choice.
    default_interval_s: ClassVar[float | None] = None

    layout: Layout
    rng: np.random.Generator
    # [M]: the greens that traffic is extending. `act` may set it, so that an event log tells gap-outs from max-outs.
    extended: Flags | None = None

    def __init__(self, **options: Any) -> None:
        self.options: Any = convert(options, self.Options)

    def start(self, layout: Layout, seed: int) -> None:
        """Called by the episode loop. Override `reset` instead."""
        self.layout = layout
        self.rng = np.random.default_rng(seed)
        self.reset()

    def reset(self) -> None:  # noqa: B027  (optional to override)
        """Forget the last episode. `self.layout` is the network, and `self.rng` is seeded for this episode."""

    @abstractmethod
    def act(self, observation: Observation) -> Ints:
        """[S]: the wanted green of each signal. One that is not allowed keeps the current green."""


class SumoController(Controller):
    """Leaves the signals to SUMO, so the signal machine and its timing flags do not apply."""

    senses = "never"

    def logic(self) -> SumoLogic | None:
        """None keeps the programs as they are."""
        return None

    def act(self, observation: Observation) -> Ints:
        return observation.green


def checked_class(found: object, name: str) -> type[Controller]:
    """`found`, if it is a controller that can be made. `name` is what the user called it."""
    if not (isinstance(found, type) and issubclass(found, Controller)):
        raise ControllerError(
            f"{name} is not a controller. Subclass tsc.Controller, or put @tsc.per_intersection on a function."
        )
    if missing := sorted(found.__abstractmethods__):
        raise ControllerError(f"{name} must define {', '.join(missing)}")
    return found
