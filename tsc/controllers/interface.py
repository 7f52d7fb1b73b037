"""The one interface of every controller."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, Literal

import msgspec
import numpy as np

from tsc.core.arrays import Flags, Ints
from tsc.core.errors import ControllerError, OptionError, unknown
from tsc.core.options import Options, convert
from tsc.core.plugins import beside, source_file
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.program import SumoLogic

DEFAULT, PAPER = VARIANTS = ("default", "paper")
NONE, NOT_STATED = "none", "not stated"  # in a description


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
    # The defaults that `variant=paper` puts in place of ours. Empty if ours are as published; None if nothing was.
    paper_options: ClassVar[Mapping[str, Any] | None] = None
    # Whether it needs `NAME=PATH`: a model that another library trained. It finds the path in `model_path`.
    takes_model: ClassVar[bool] = False

    model_path: Path
    variant = DEFAULT
    layout: Layout
    rng: np.random.Generator
    # [M]: the greens that traffic is extending. `act` may set it, so that an event log tells gap-outs from max-outs.
    extended: Flags | None = None

    def __init__(self, **options: Any) -> None:
        given = {name.replace("-", "_") for name in options}
        if "variant" in options and "variant" not in self.Options.__struct_fields__:
            self.variant = options.pop("variant")
            if self.variant not in VARIANTS:
                raise unknown("variant", str(self.variant), VARIANTS)
            if self.variant == PAPER:
                if self.paper_options is None:
                    raise OptionError(f"{type(self).__name__} has no published form, so it takes no variant=paper")
                options = {**self.paper_options, **options}
        checked = convert(options, self.Options)
        # A default that names a file means the one beside the controller, whatever the working folder.
        files = {name: value for name, value in msgspec.structs.asdict(checked).items() if source_file(value)}
        found = {name: beside(type(self), value) for name, value in files.items() if name not in given}
        self.options: Any = msgspec.structs.replace(checked, **found) if found else checked

    @classmethod
    def option_names(cls) -> tuple[str, ...]:
        """All that `--set` can name."""
        return ("variant",) * (cls.paper_options is not None) + cls.Options.__struct_fields__

    def options_in_force(self) -> dict[str, Any]:
        """Every option, as a result or a model stores it. They make the same controller again."""
        options: dict[str, Any] = msgspec.to_builtins(self.options)
        return options if self.paper_options is None else {"variant": self.variant} | options

    def describe_form(self) -> str:
        """For tables: the algorithm in a phrase, with whatever `self.options` add to it."""
        return summary_of(type(self)).removesuffix(".")

    def describe_features(self) -> str:
        """For tables: what it reads of the traffic, in a phrase."""
        return NONE if self.senses == "never" else NOT_STATED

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


def summary_of(kind: type[Controller]) -> str:
    """The first paragraph of its docstring."""
    return " ".join((kind.__doc__ or "").partition("\n\n")[0].split())


def checked_class(found: object, name: str) -> type[Controller]:
    """`found`, if it is a controller that can be made. `name` is what the user called it."""
    if not (isinstance(found, type) and issubclass(found, Controller)):
        raise ControllerError(
            f"{name} is not a controller. Subclass tsc.Controller, or put @tsc.per_intersection on a function. "
            "For a torch module, subclass tsc.TorchDqn or tsc.TorchPpo."
        )
    if missing := sorted(found.__abstractmethods__):
        raise ControllerError(f"{name} must define {', '.join(missing)}")
    return found
