"""What an episode runs under, whichever the controller: timing, demand and sensors.

Field names are those of the flags, the config keys and the Python keywords. Times are seconds.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec

from tsc.core.options import Fraction, NonNegative, Options, about
from tsc.signals.layout import SENSOR_RANGE_M
from tsc.signals.signal import MIN_GREEN_S
from tsc.signals.timing import HOUR_S, TimingRules
from tsc.signals.travellers import Occupancy

CITYFLOW_CHANGE_S = 5.0
CITYFLOW_PROGRAM = "cityflow"  # under that preset, a signal runs its program of this name if it has one
_PRESET_RULES = {
    "cityflow": TimingRules(yellow=3, all_red=CITYFLOW_CHANGE_S - 3, min_green=0, max_red=0, phase_order="free"),
    "site": TimingRules(max_red=120, phase_order="free"),
    "resco": TimingRules(yellow=3, all_red=0, min_green=0, max_red=0, phase_order="free"),
    "field": TimingRules(max_red=120, max_out=90, phase_order="ring", walk=7),
}
_PRESET_INTERVAL_S = {"site": 2.0, "resco": 10.0, "field": 2.0, "cityflow": 15.0}
_FIELD_GREEN_S = 7.0
_PROBE_SHARE = 0.1
LEAST_ZONE_M = 2.0  # SUMO's drivers stop a metre before the line


class SignalRules(TimingRules):
    """What can be set for one signal as well as for a run: its timing and its detectors."""

    detectors: (
        Annotated[Literal["rule", "scenario"], about("Place loops by rule, or where the scenario has detectors.")]
        | None
    ) = None
    zone_length: (
        Annotated[float, about("Metres of presence zone at each stop line.", ge=LEAST_ZONE_M, le=SENSOR_RANGE_M)] | None
    ) = None
    advance_distance: (
        Annotated[float, about("Metres from a stop line to its advance loop; 0 for none.", ge=0, le=SENSOR_RANGE_M)]
        | None
    ) = None


DETECTOR_RULES = tuple(name for name in SignalRules.__struct_fields__ if name not in TimingRules.__struct_fields__)
SENSOR_OPTIONS = ("sensors", "probe_share", *DETECTOR_RULES, "sensor_range", "sensor_noise", "dead_sensors")


class Incident(Options):
    """A lane blocked for a time. What is None is drawn from the episode's seed."""

    lane: str | None = None  # or an edge, one of whose lanes is drawn
    # Metres from the lane's start; 0 or less counts back from its end.
    position: Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)] | None = None
    start: NonNegative | None = None
    duration: Annotated[float, msgspec.Meta(ge=1, le=7 * 24 * HOUR_S)] = 600.0
    count: Annotated[int, msgspec.Meta(ge=1, le=100)] = 1  # how many such incidents

    def __str__(self) -> str:
        place = "a drawn place" if self.position is None else f"{abs(self.position):g} m"
        place += " before its end" * (self.position is not None and self.position <= 0)
        start = "a drawn time" if self.start is None else f"{self.start:.10g} s"
        times = f", {self.count} times" * (self.count > 1)
        return f"{self.lane or 'a drawn lane'} at {place}, for {self.duration:g} s from {start}{times}"


class Conditions(SignalRules):
    """Everything that every controller of a fair comparison must share."""

    plan: Annotated[str, about("Run the signals under this timing file or UTDF file.")] | None = None
    timing: Annotated[
        Literal["site", "field", "resco", "cityflow"], about("Timing preset; the other timing flags override it.")
    ] = "site"
    interval: Annotated[float, about("Seconds between decisions.", ge=0.001, le=HOUR_S)] | None = None
    guard: Annotated[Literal["on", "off"], about("Put off changes that would block a junction.")] = "on"
    signals: Annotated[tuple[str, ...], about("Control only these signals (ids, with commas between).")] = ()
    signal: dict[str, SignalRules] = msgspec.field(default_factory=dict)
    end: Annotated[NonNegative, about("SUMO's end time, in seconds.")] | None = None
    warmup: Annotated[NonNegative, about("Seconds at the start that the results leave out.")] = 0.0
    demand_scale: Annotated[float, about("Multiply the demand.", gt=0, le=100)] = 1.0
    teleport: Annotated[NonNegative, about("Teleport vehicles that stand this long; 0 for never.")] | None = None
    incident: Annotated[
        tuple[Incident, ...],
        about("Block a lane, as in lane=ID,position=-50,start=900,duration=600. The seed draws what is left out."),
    ] = ()
    occupancy: Annotated[Occupancy, about("People in a vehicle, such as bus=40,car=1.2.")] = msgspec.field(
        default_factory=Occupancy
    )
    emissions: Annotated[bool, about("Add CO2 and fuel, from SUMO's emission model.")] = False
    sensors: Annotated[
        Literal["ideal", "loops", "probes"],
        about("What controllers can know: every vehicle, loops, or loops and probes."),
    ] = "ideal"
    probe_share: Annotated[Fraction, about("Share of vehicles that are probes. Default: 0.1.")] | None = None
    sensor_range: Annotated[float, about("Metres that controllers see upstream.", gt=0, le=SENSOR_RANGE_M)] = (
        SENSOR_RANGE_M
    )
    sensor_noise: Annotated[Fraction, about("Share of vehicles missed, and relative error of each reading.")] = 0.0
    dead_sensors: Annotated[Fraction, about("Share of lanes whose sensors have failed.")] = 0.0

    @property
    def interval_s(self) -> float:
        return self.interval or _PRESET_INTERVAL_S[self.timing]

    @property
    def probes(self) -> float:
        """The share of vehicles that are probes."""
        return (_PROBE_SHARE if self.probe_share is None else self.probe_share) * (self.sensors == "probes")

    @property
    def least_green_s(self) -> float:
        """The minimum green where no rule sets one, and the program has no longer one."""
        return _FIELD_GREEN_S if self.timing == "field" else MIN_GREEN_S

    def rules(self, signal_id: str | None = None) -> TimingRules:
        """The rules in force: a signal's own first, then the run's, then the preset's."""
        return TimingRules(**self._in_force(signal_id, TimingRules.__struct_fields__))

    def detector_rules(self, signal_id: str) -> SignalRules:
        return SignalRules(**self._in_force(signal_id, DETECTOR_RULES))

    def _in_force(self, signal_id: str | None, names: Sequence[str]) -> dict[str, Any]:
        layers = [_PRESET_RULES[self.timing], self]
        if signal_id in self.signal:
            layers.append(self.signal[signal_id])
        return {name: value for layer in layers for name in names if (value := getattr(layer, name, None)) is not None}

    def timing_in_force(self) -> dict[str, float | str | None]:
        """The timing as a model remembers it."""
        rules = self.rules()
        return {
            "interval": self.interval_s,
            **msgspec.structs.asdict(rules),
            "recall": ",".join(rules.recall or ()) or None,
        }
