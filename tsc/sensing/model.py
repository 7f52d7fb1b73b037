"""The sensor model. All that a controller or the signal machine knows of the traffic comes through one."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple, Protocol

from tsc.signals.traffic import Traffic


class LaneDetectors(NamedTuple):
    """Where a lane's detectors lie."""

    zone_m: float  # from the stop line to the start of the presence zone; 0 where there is none
    advance_m: float  # from the stop line to the advance loop; nan where there is none
    advance_loop: int | None  # its number. Lanes that fan out from one lane can share a loop


class Actuations(NamedTuple):
    """The on and off of every detector. A gap is the time since it was last occupied, and 0 while it is."""

    zone_gap_s: list[float]  # by lane
    advance_gap_s: list[float]  # by advance loop
    pulses: list[int]  # by advance loop: how often it has come on since the last reading


class GroundTruth(Protocol):
    """The simulation at this moment. Only sensor models, rewards and results read it."""

    def traffic(self) -> Traffic: ...

    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]: ...

    def pushed_buttons(self) -> Collection[int]: ...


class SensorModel(ABC):
    """Override `read`. It is called at most once for each moment, and only if someone needs the traffic."""

    def __init__(self, truth: GroundTruth) -> None:
        self._truth = truth
        self._reading: Traffic | None = None

    def advance(self, now_s: float) -> None:
        """The simulation has moved on to this time."""
        self._reading = None

    def note_lights(self, signal: int, state: str) -> None:  # noqa: B027 (most models have no use for it)
        """A signal shows this state from now on."""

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
