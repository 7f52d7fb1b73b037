"""The uniform cycle."""

from typing import Annotated, ClassVar

import numpy as np

from tsc.controllers.classical.cycle import Cycle
from tsc.controllers.interface import Controller
from tsc.core.arrays import Ints
from tsc.core.options import Options, Positive, about
from tsc.sensing.observation import Observation


class UniformOptions(Options):
    green_s: Annotated[Positive, about("Length of every green.", search=(6, 60))] = 13.0


class Uniform(Controller):
    """Each green in turn, for the same time."""

    Options = UniformOptions
    options: UniformOptions
    senses = "never"
    paper_options: ClassVar = {}

    def describe_form(self) -> str:
        return f"Fixed time: each green in turn, for {self.options.green_s:g} s"

    def reset(self) -> None:
        self._cycle = Cycle(self.layout)
        self._green_s = np.full(self.layout.has_green.shape, self.options.green_s)

    def act(self, observation: Observation) -> Ints:
        return self._cycle.follow(observation, self._green_s)
