"""Controllers that leave the signals to SUMO."""

from typing import Annotated, ClassVar

from tsc.controllers.interface import SumoController
from tsc.core.errors import OptionError
from tsc.core.options import Options, Positive, about
from tsc.signals.program import SumoLogic


class Existing(SumoController):
    """The network's own programs, exactly as plain SUMO runs them."""

    paper_options: ClassVar = {}

    def describe_features(self) -> str:
        return "what the programs' own detectors report, if they have any"


class _GreenLimits(Options):
    min_green_s: Annotated[Positive, about("Shortest green; the timing rules can raise it.", search=(5, 15))] = 5.0
    max_green_s: Annotated[Positive, about("Longest green.", search=(20, 120))] = 60.0

    def __post_init__(self) -> None:
        if self.max_green_s < self.min_green_s:
            raise OptionError(f"max_green_s ({self.max_green_s:g}) is shorter than min_green_s ({self.min_green_s:g})")

    @property
    def in_words(self) -> str:
        return f"every green in turn, called or not, for {self.min_green_s:g} to {self.max_green_s:g} s"


class ActuatedOptions(_GreenLimits):
    max_gap_s: Annotated[Positive, about("A gap between vehicles this long ends the green.", search=(1, 5))] = 3.0
    detector_gap_s: Annotated[Positive, about("Travel time from the detector to the line.", search=(0.5, 4))] = 2.0


class Actuated(SumoController):
    """SUMO's gap-actuated logic, on the network's own greens."""

    Options = ActuatedOptions
    options: ActuatedOptions
    paper_options: ClassVar = {}

    def describe_form(self) -> str:
        return f"SUMO's gap-actuated logic: {self.options.in_words}"

    def describe_features(self) -> str:
        return "gaps between vehicles"

    def logic(self) -> SumoLogic:
        options = self.options
        parameters = {"max-gap": options.max_gap_s, "detector-gap": options.detector_gap_s}
        return SumoLogic("actuated", options.min_green_s, options.max_green_s, parameters)


class DelayBasedOptions(_GreenLimits):
    min_time_loss_s: Annotated[Positive, about("Delay from which a vehicle extends a green.", search=(0.2, 8))] = 1.0
    detector_range_m: Annotated[Positive, about("How far upstream delay is measured.", search=(15, 150))] = 100.0


class DelayBased(SumoController):
    """SUMO's delay-based logic (Oertel and Wagner 2011), on the network's own greens."""

    Options = DelayBasedOptions
    options: DelayBasedOptions
    paper_options: ClassVar = {}

    def describe_form(self) -> str:
        return f"SUMO's delay-based logic: {self.options.in_words}"

    def describe_features(self) -> str:
        return f"the delay of vehicles within {self.options.detector_range_m:g} m"

    def logic(self) -> SumoLogic:
        options = self.options
        parameters = {"minTimeLoss": options.min_time_loss_s, "detectorRange": options.detector_range_m}
        return SumoLogic("delay_based", options.min_green_s, options.max_green_s, parameters)
