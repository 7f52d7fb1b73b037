"""The sensor model. All that a controller or the signal machine knows of the traffic comes through one."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Protocol

from tsc.signals.traffic import Traffic


class GroundTruth(Protocol):
    """The simulation at this moment. Only sensor models, rewards and results read it."""

    def traffic(self) -> Traffic: ...

    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]: ...


class SensorModel(ABC):
    """Override `read`. It is called at most once for each moment, and only if someone needs the traffic."""

    def __init__(self, truth: GroundTruth) -> None:
        self._truth = truth
        self._reading: Traffic | None = None

    def advance(self, now_s: float) -> None:
        """The simulation has moved on to this time."""
        self._reading = None

    @abstractmethod
    def read(self) -> Traffic:
        """The traffic as these sensors report it."""

    def traffic(self) -> Traffic:
        if self._reading is None:
            self._reading = self.read()
        return self._reading

    def calls(self) -> Traffic:
        """Who waits, as far as maximum red is concerned."""
        return self.traffic()

    @abstractmethod
    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]:
        """Those of a signal's links that may have a pedestrian on their crossing, or a vehicle left in the junction."""
