"""Random requests: the floor of any comparison, and a hard test of the signal machine."""

from typing import ClassVar

from tsc.controllers.interface import Controller
from tsc.core.arrays import Ints
from tsc.sensing.observation import Observation


class RandomGreen(Controller):
    """Any allowed green, with equal chance, at every decision."""

    senses = "never"
    paper_options: ClassVar = {}

    def act(self, observation: Observation) -> Ints:
        wanted: Ints = ((1 + self.rng.random(observation.allowed.shape)) * observation.allowed).argmax(axis=1)
        return wanted
