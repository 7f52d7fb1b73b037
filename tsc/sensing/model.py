"""The sensor model. All that a controller or the signal machine knows of the traffic comes through one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from tsc.signals.layout import Layout
from tsc.signals.traffic import Traffic, TransitVehicle

_STREAM = 0x5E  # keeps these draws apart from a controller's, which start from the same seed


class Faults:
    """What is wrong with the sensors of one episode."""

    def __init__(self, layout: Layout, seed: int, range_m: float, noise: float, dead_share: float) -> None:
        self.seed, self.range_m, self.noise = seed, range_m, noise
        self.rng = np.random.default_rng([seed, _STREAM])
        self.dead = self.rng.permutation(len(layout.lanes)) < round(dead_share * len(layout.lanes))  # [L]


class LaneDetectors(NamedTuple):
    """Where a lane's detectors lie."""

    zone_m: float  # from the stop line to the start of the presence zone; 0 where there is none
    advance_m: float  # from the stop line to the advance loop; nan where there is none
    advance_loop: int | None  # its number. Lanes that fan out from one lane can share a loop


class JunctionPath(NamedTuple):
    """A movement's way from its stop line to its exit."""

    length_m: float
    speed_m_s: float


class Actuations(NamedTuple):
    """The on and off of every detector. A gap is the time since it was last occupied, and 0 while it is."""

    zone_gap_s: list[float]  # by lane
    advance_gap_s: list[float]  # by advance loop
    pulses: list[int]  # by advance loop: how often it has come on since the last reading


class DetectorBank(Protocol):
    """The detectors of a network, with the plan of its junctions."""

    placed: list[LaneDetectors]  # by lane
    paths: list[JunctionPath]  # by movement

    def read(self, now_s: float) -> Actuations: ...


class GroundTruth(Protocol):
    """The simulation at this moment. Only sensor models, rewards and results read it."""

    def traffic(self) -> Traffic: ...

    def occupied(self, signal: int, links: Collection[int]) -> Collection[int]: ...

    def transit(self) -> Sequence[TransitVehicle]: ...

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
