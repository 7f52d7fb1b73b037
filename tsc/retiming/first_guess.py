"""First guesses at splits and offsets from measured flows. Simulation has the last word on all of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tsc.core.arrays import Floats
from tsc.retiming.flows import Flows, Platoon
from tsc.retiming.plans import Phasing, Plan
from tsc.signals.capacity import allocate_green, lane_delay_s
from tsc.signals.layout import Layout
from tsc.signals.program import RANK, YIELDING

_SATURATION_VEH_H = 1600.0
_PEDESTRIANS_PER_VEHICLE = 10.0  # so many cross in the time that one vehicle takes
_DISCHARGE_BY_RANK = np.array([0.0, 0.2, 0.55, 1.0])  # red, stop then go, yielding, protected
_STEPS = 24  # in which the spare green is given out
_SPREAD = 0.12  # of a platoon's arrival, as a share of its travel time
_STOP_S = 5.0  # what braking and pulling away add to a wait
_SWEEPS = 4

Costs = dict[int, dict[int, Floats]]  # signal -> neighbour -> cost of each lag of the neighbour's offset


def _ranks(phasing: Phasing, links: Sequence[int]) -> np.ndarray:
    """[phases, links]"""
    return np.array([[RANK[phase.state[link]] for link in links] for phase in phasing.phases])


def split_by_flow(layout: Layout, flows: Flows, signal: int, phasing: Phasing, cycle_s: int) -> Floats:
    """Greens that give each spare second to the phase where it saves most delay.

    A lane's load adds up the movements that share it, so a permissive turn weighs on the whole lane.
    """
    own, lanes = layout.movements_of(signal), layout.lanes_of(signal)
    ranks = _ranks(phasing, [movement.link for movement in layout.movements[own]])
    in_lane = layout.movement_lane[own, None] == np.arange(lanes.start, lanes.stop)  # [movements, lanes]
    flow = flows.veh_h[own] + 1e-3
    is_crossing = layout.is_crossing[layout.movement_lane[own]]
    saturation = _SATURATION_VEH_H * np.where(is_crossing, _PEDESTRIANS_PER_VEHICLE, 1)
    lane_flow = flow @ in_lane
    step_s = (cycle_s - phasing.clearance_s - phasing.least_s.sum()) / _STEPS

    def delay(greens_s: Floats) -> Floats:
        durations_s = np.tile([float(phase.duration_s) for phase in phasing.phases], (len(greens_s), 1))
        durations_s[:, phasing.greens] = greens_s + step_s * np.eye(len(greens_s))  # a row for each candidate
        discharge = np.maximum(durations_s @ _DISCHARGE_BY_RANK[ranks] / cycle_s, 1e-3)
        load = flow / (saturation * discharge) @ in_lane
        green_share = (durations_s @ (ranks >= YIELDING) / cycle_s * flow) @ in_lane / lane_flow
        return np.asarray(lane_delay_s(load, green_share, lane_flow, cycle_s) @ lane_flow)

    return allocate_green(phasing.least_s, step_s, _STEPS, delay)


def _open_seconds(layout: Layout, phasings: Sequence[Phasing], plan: Plan, movement: int) -> np.ndarray:
    """[cycle]: whether a movement has green in each second after the start of its signal's first phase."""
    signal = layout.movement_signal[movement]
    is_open = _ranks(phasings[signal], [layout.movements[movement].link])[:, 0] >= YIELDING
    seconds: np.ndarray = is_open[plan[signal].phase_at(np.arange(plan[signal].cycle_s) + 0.5)]
    return seconds


def _platoon_cost(leaves: np.ndarray, enters: np.ndarray, platoon: Platoon) -> Floats:
    """[cycle]: the platoon's wait at the second signal, for each lag of that signal's offset behind the first's."""
    cycle, seconds = len(leaves), np.arange(len(leaves))
    if leaves.all() or enters.all() or not leaves.any() or not enters.any():
        return np.zeros(cycle)
    since_red_s = ((seconds[:, None] - np.flatnonzero(~leaves)) % cycle).min(axis=1)
    departures = leaves * (1 + 2 * np.exp(-since_red_s / (leaves.sum() / 3)))  # the queue goes first
    until_green_s = ((np.flatnonzero(enters) - seconds[:, None]) % cycle).min(axis=1)
    wait_s = until_green_s + _STOP_S * ~enters
    # Shifting, spreading and matching round a cycle are products in the frequency domain.
    turn = 2 * np.pi * np.fft.rfftfreq(cycle)
    journey = np.exp(-1j * turn * platoon.travel_s - (turn * (1 + _SPREAD * platoon.travel_s)) ** 2 / 2)
    arrivals = np.fft.rfft(departures / departures.sum()) * journey
    return platoon.veh_h * np.fft.irfft(arrivals * np.fft.rfft(wait_s).conj(), cycle)


def _pair_costs(layout: Layout, flows: Flows, phasings: Sequence[Phasing], plan: Plan) -> Costs:
    costs: Costs = {signal: {} for signal in range(len(plan))}
    for platoon in flows.platoons:
        here, there = layout.movement_signal[[platoon.source, platoon.target]].tolist()
        shorter_s, longer_s = sorted(round(plan[signal].cycle_s) for signal in (here, there))
        if longer_s in (shorter_s, 2 * shorter_s):
            ends = (_open_seconds(layout, phasings, plan, end) for end in (platoon.source, platoon.target))
            leaves, enters = (np.resize(seconds, longer_s) for seconds in ends)
            cost = _platoon_cost(leaves, enters, platoon)
            costs[here][there] = costs[here].get(there, 0) + cost
            costs[there][here] = costs[there].get(here, 0) + np.roll(cost[::-1], 1)
    return costs


def with_offsets(layout: Layout, flows: Flows, phasings: Sequence[Phasing], plan: Plan) -> Plan:
    """The plan with offsets that let platoons meet green between signals of the same cycle, or half of it."""
    costs = _pair_costs(layout, flows, phasings, plan)
    offsets_s: dict[int, int] = {}

    def place(signal: int) -> None:
        own_s = np.arange(round(plan[signal].cycle_s))
        placed = [
            cost[(offsets_s[other] - own_s) % len(cost)] for other, cost in costs[signal].items() if other in offsets_s
        ]
        offsets_s[signal] = int(np.sum(placed, axis=0).argmin()) if placed else 0

    # Next comes the signal whose offset matters most against those already placed.
    stake = dict.fromkeys(costs, 0.0)
    while stake:
        signal = max(stake, key=stake.__getitem__)
        del stake[signal]
        place(signal)
        for other in costs[signal].keys() & stake.keys():
            stake[other] += float(np.ptp(costs[signal][other]))
    for signal in list(offsets_s) * _SWEEPS:
        place(signal)
    return tuple(replace(timing, offset_s=offsets_s[signal]) for signal, timing in enumerate(plan))
