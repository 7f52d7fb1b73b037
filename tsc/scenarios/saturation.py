"""Drivers calibrated to a measured saturation flow, on a test road of one lane with a signal."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from tsc.core.files import scratch_folder
from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.flows import vehicle_mix
from tsc.scenarios.sumo_files import element, netconvert, write_scenario
from tsc.sumo.launch import run_uncontrolled
from tsc.sumo.scenario import load_scenario
from tsc.sumo.xml import as_xml, records

_QUEUES, _QUEUED = 100, 14
_STARTING_UP = 4  # the Highway Capacity Manual times a queue from its fourth vehicle
_RED_S = _GREEN_S = 100
_TRIALS, _NEAR = 5, 0.005
_MISSED = 0.03
# A time gap under SUMO's 1 s step causes collisions, and closer queues would hide full bays.
# So faster flows come from less of SUMO's driver imperfection, all of which costs about 0.25 s a headway.
_TIME_GAPS_S, _SIGMA, _SIGMA_COST_S = (1.0, 3.0), 0.5, 0.25


class Drivers(NamedTuple):
    traffic: TrafficOptions  # with the time gap, for timing plans
    sigma: float
    target_veh_h: float
    reached_veh_h: float
    speed_m_s: float

    @property
    def mix(self) -> Element:
        """The vehicle types for the route file."""
        return vehicle_mix(self.traffic, self.sigma)

    def __str__(self) -> str:
        text = (
            f"Saturation flow: asked for {self.target_veh_h:.0f} vehicles an hour of green in a lane, and reached "
            f"{self.reached_veh_h:.0f} at {self.speed_m_s * 3.6:.0f} km/h, with a time gap of "
            f"{self.traffic.time_gap_s:.2f} s and a driver imperfection of {self.sigma:.2f}."
        )
        if abs(self.reached_veh_h / self.target_veh_h - 1) > _MISSED:
            side = "under" if self.reached_veh_h < self.target_veh_h else "over"
            text += f" SUMO's drivers come no nearer, so capacity is {side}stated."
        return text


def calibrate_drivers(traffic: TrafficOptions, target_veh_h: float, speed_m_s: float) -> Drivers:
    """Drivers with whom the vehicles of `traffic` leave a queue at the target flow, or as near to it as they can."""
    road = _test_road(speed_m_s)
    least_s = _TIME_GAPS_S[0] - _SIGMA_COST_S
    gap_s = traffic.time_gap_s
    for _ in range(_TRIALS):
        flow_veh_h = _saturation_flow(road, vehicle_mix(*_with_gap(traffic, gap_s)), seed=1)
        # A second more of gap adds about a second to each headway.
        next_s = min(max(gap_s + 3600 / target_veh_h - 3600 / flow_veh_h, least_s), _TIME_GAPS_S[1])
        if next_s == gap_s or abs(flow_veh_h / target_veh_h - 1) < _NEAR:
            break
        gap_s = next_s
    calibrated = _with_gap(traffic, gap_s)
    # What is reported comes from queues that the search has not seen.
    return Drivers(*calibrated, target_veh_h, _saturation_flow(road, vehicle_mix(*calibrated), seed=2), speed_m_s)


def _with_gap(traffic: TrafficOptions, gap_s: float) -> tuple[TrafficOptions, float]:
    time_gap_s = max(gap_s, _TIME_GAPS_S[0])
    sigma = _SIGMA * (1 - (time_gap_s - gap_s) / _SIGMA_COST_S)
    return replace(traffic, time_gap_s=round(time_gap_s, 3)), round(sigma, 3)


def _test_road(speed_m_s: float) -> bytes:
    places = (("start", 0, None), ("signal", 250, "traffic_light"), ("end", 450, None))
    nodes = [element("node", id=name, x=x_m, y=0, type=kind) for name, x_m, kind in places]
    ends = (("in", "start", "signal"), ("out", "signal", "end"))
    edges = [element("edge", id=name, from_=start, to=end, speed=float(speed_m_s)) for name, start, end in ends]
    phases = [element("phase", duration=_RED_S, state="r"), element("phase", duration=_GREEN_S, state="G")]
    program = element("tlLogic", phases, id="signal", type="static", programID=0, offset=0)
    files = {"node": ("nodes", nodes), "edge": ("edges", edges), "tllogic": ("tlLogics", [program])}
    return netconvert({f"{option}-files": as_xml(element(*root)) for option, root in files.items()})


def _saturation_flow(road: bytes, mix: Element, seed: int) -> float:
    """Vehicles an hour over the stop line, once each queue has started up."""
    cycle_s = _RED_S + _GREEN_S
    arrivals = {"type": "mix", "route": "through", "number": _QUEUED, "period": 2, "departSpeed": "max"}
    demand = [mix, element("route", id="through", edges="in out")]
    demand += [element("flow", [], id=queue, begin=queue * cycle_s, **arrivals) for queue in range(_QUEUES)]
    with scratch_folder() as scratch:
        config = write_scenario(Path(scratch, "queue.sumocfg"), road, demand, (0, _QUEUES * cycle_s))
        record = Path(scratch, "routes.xml")
        run_uncontrolled(load_scenario(config), seed, {"vehroute-output": record, "vehroute-output.exit-times": "true"})
        passed_s = sorted(float(vehicle[0].attrib["exitTimes"].split()[0]) for vehicle in records(record))
    timed_s = sum(passed_s[_QUEUED - 1 :: _QUEUED]) - sum(passed_s[_STARTING_UP - 1 :: _QUEUED])
    return 3600 * _QUEUES * (_QUEUED - _STARTING_UP) / timed_s
