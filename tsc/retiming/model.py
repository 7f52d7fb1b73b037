"""A traffic model in the manner of TRANSYT: queues over one average cycle, fed by platoons that disperse on the way.

Shapes are written with K settings tried at once, P phases, M movements, L lanes and T steps of a cycle.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tsc.core.arrays import Floats
from tsc.retiming.flows import Flows, Platoon
from tsc.retiming.plans import Phasing
from tsc.signals.cabinet import Sides
from tsc.signals.capacity import lane_delay_s
from tsc.signals.program import PROTECTED, RANK, STOP_THEN_GO, YIELDING
from tsc.sumo.study_area import StudyArea

STEPS = 60
_SPEEDS_M_S, _SATURATION_VEH_H = (8, 14, 18), (1600, 1920, 2020)  # of SUMO's default cars
_TURN_FACTOR = 0.87
_PEDESTRIANS_VEH_S = 5.0  # a crossing's saturation flow
_HEADWAY_S = 2.0  # by which a queue extends an actuated green
_START_LOSS_S = 0.3  # the start-up lost time, less the part of the yellow that drivers use
_GAP_S = 4.5  # that a driver who yields needs in the opposing flow
_SNEAKERS = 1.0  # who wait inside the junction, and turn as the green ends
_TURN_ON_RED_FACTOR = 0.4
_BLOCKED_VEH_S = 0.02  # of a lane whose first vehicle has red while others have green
_STOP_S_PER_M_S = 0.25  # what braking and pulling away add to a wait
_SPREAD = 0.15  # of a platoon's arrival, as a share of its travel time
_PLATOON_SLOWNESS = 1.07  # against the typical vehicle, since its leaders start from a stop and hold the rest up
_CYCLE_ROUNDS = 3


class Service(NamedTuple):
    """What settings offer to each lane."""

    capacity_veh_s: Floats  # [K, L, T], over the cycle as the simulation's clock divides it
    cycle_s: Floats  # [K]
    overflow_s: Floats  # [K, L]: the delay of a vehicle from chance arrivals and lack of capacity


class _Pieces(NamedTuple):
    """The spans that a cycle's lights are made of. Each end is a phase's start, or its green's end, plus seconds."""

    anchors: np.ndarray  # [2, pieces]: columns of [starts, ends of green]
    after_s: Floats  # [2, pieces]
    opens: Floats  # [2, M, pieces]: protected, and yielding. Negative for time lost at the start


def queue(arrivals_veh_s: Floats, capacity_veh_s: Floats, cycle_s: Floats, stop_s: Floats) -> tuple[Floats, Floats]:
    """[K, L, T] twice, [K] and [L] -> the mean delay [K, L], and the departures [K, L, T] of one vehicle a second.

    Demand above capacity is left out here, since the overflow delay counts it.
    """
    flow = arrivals_veh_s.mean(axis=-1, keepdims=True)
    served = np.minimum(flow, 0.99 * capacity_veh_s.mean(axis=-1, keepdims=True)) + 1e-9
    arrivals = arrivals_veh_s / flow
    surplus = np.cumsum(arrivals - capacity_veh_s / served, axis=-1)
    lowest = np.minimum.accumulate(surplus, axis=-1)
    left_over = surplus[..., -1:] - lowest[..., -1:]  # by the cycle before
    waiting = surplus - np.minimum(lowest, -left_over)
    departures = arrivals - np.diff(waiting, axis=-1, prepend=left_over)
    stopped = (arrivals * np.minimum(waiting / 2, 1)).mean(axis=-1)
    return waiting.mean(axis=-1) * cycle_s[:, None] / STEPS + stopped * stop_s, departures


def dispersion(travel_s: Floats, cycle_s: float) -> np.ndarray:
    """[platoons, frequencies]: Robertson's lag and smoothing, which round a cycle are a product of spectra.

    The mean flow is left out, so that the result is the ripple that a platoon adds to even arrivals.
    """
    turn, spread_s = 2j * np.pi * np.arange(STEPS // 2 + 1) / cycle_s, 1 + _SPREAD * travel_s[:, None]
    journey: np.ndarray = np.exp(-turn * (travel_s[:, None] - spread_s)) / (1 + turn * spread_s) * (turn != 0)
    return journey


class SignalModel:
    """One signal's lanes, and the capacity that a setting gives them."""

    def __init__(self, area: StudyArea, flows: Flows, signal: int, phasing: Phasing) -> None:
        layout, self.phasing, self._hours = area.layout, phasing, flows.hours
        own, lanes = layout.movements_of(signal), layout.lanes_of(signal)
        movements, on_foot = layout.movements[own], layout.is_crossing[layout.movement_lane[own]]
        self._links = [movement.link for movement in movements]
        self._flow = (flows.veh_h[own] + 0.01) / 3600
        in_lane = layout.movement_lane[own] == np.arange(lanes.start, lanes.stop)[:, None]
        self.flow_veh_s: Floats = in_lane @ self._flow
        self.stop_s: Floats = _STOP_S_PER_M_S * layout.lane_speed_m_s[lanes] * ~layout.is_crossing[lanes]
        self._share = in_lane * self._flow / self.flow_veh_s[:, None]  # [L, M]
        factors = [1.0 if movement.turn == "s" else _TURN_FACTOR for movement in movements]
        through_veh_h = np.interp(layout.lane_speed_m_s[layout.movement_lane[own]], _SPEEDS_M_S, _SATURATION_VEH_H)
        self._saturation = np.where(on_foot, _PEDESTRIANS_VEH_S, factors * through_veh_h / 3600)
        self.efficiency: Floats = np.ones(len(in_lane))  # [L]: a factor on capacity, which simulation calibrates
        self.weight: Floats = self.flow_veh_s  # [L]: what a second of mean delay counts for
        self._on_foot = on_foot
        row = {way: at for at, way in enumerate(area.connections[own])}
        self._foes, self._yields_to = np.zeros((2, len(row), len(row)))
        for way, other, yields in area.network.foes(phasing.signal.id):
            self._foes[row[way], row[other]], self._yields_to[row[way], row[other]] = 1, yields
        self._ranks = np.array([self._rank(phasing.lights[name]) for name in phasing.names])  # [P, M]
        self._phases = list(phasing.basis.phases.values())
        self._clearance_s = np.array([phase.clearance_s for phase in self._phases])
        self._pieces: dict[Sides, _Pieces] = {}

    def _rank(self, state: str) -> np.ndarray:
        return np.array([RANK[state[link]] for link in self._links])

    def _pieces_of(self, sides: Sides) -> _Pieces:
        phasing, count, pieces = self.phasing, len(self._phases), []
        for ring in filter(None, (sum(parts, ()) for parts in zip(*sides, strict=True))):
            spans: list[tuple[int, float, int, float, np.ndarray]] = []
            for at, name, following in zip(phasing.rows(ring), ring, ring[1:] + ring[:1], strict=True):
                steps = phasing.change(name, following) if len(ring) > 1 else []
                spans.append((at, 0.0, count + at, 0.0, self._ranks[at]))
                spans += [(count + at, from_s, count + at, to_s, self._rank(state)) for state, from_s, to_s in steps]
            for before, (first, from_s, last, to_s, ranks) in pairwise([spans[-1], *spans]):
                opens = np.array([ranks == PROTECTED, ranks == YIELDING], dtype=float)
                pieces.append(((first, last), (from_s, to_s), opens))
                if (starting := opens * (before[-1] < YIELDING) * ~self._on_foot).any():
                    pieces.append(((first, first), (from_s, from_s + _START_LOSS_S), -starting))
        for at, phase in enumerate(self._phases):  # nobody starts to cross during the pedestrian clearance
            if (walking := np.array([[1.0], [0.0]]) * (self._ranks[at] == PROTECTED) * self._on_foot).any():
                first, from_s = (at, phase.walk) if phase.walk else (count + at, -(phase.pedestrian_clearance or 0.0))
                pieces.append(((first, count + at), (from_s, 0.0), -walking))
        anchors, after_s, all_opens = zip(*pieces, strict=True)
        return _Pieces(np.array(anchors).T, np.array(after_s).T, np.stack(all_opens, axis=-1))

    @cached_property
    def _calls(self) -> tuple[Floats, Floats, Floats]:
        """[P] each: the flow on the phase's busiest lane, that on all its lanes, and its pedestrians."""
        serves = self._ranks >= YIELDING
        flow = serves * self._flow / serves.sum(axis=0).clip(min=1)
        by_lane = (flow * ~self._on_foot) @ (self._share > 0).T
        return by_lane.max(axis=1), by_lane.sum(axis=1), flow @ self._on_foot

    def _actuated_s(self, longest_s: Floats, cycle_s: Floats) -> tuple[Floats, Floats]:
        """[K, P] twice: the mean green of a phase that runs, and its chance of running in a cycle."""
        busiest, everyone, walkers = (flow * cycle_s[:, None] for flow in self._calls)
        least_s, passage_s = np.array([(phase.min_green_s, phase.passage) for phase in self._phases]).T
        recall = np.array([phase.recall for phase in self._phases])
        chance = np.where(recall == "none", 1 - np.exp(-everyone - walkers), 1.0).clip(min=1e-3)
        green_s = np.maximum(least_s, _HEADWAY_S + passage_s + busiest / chance * _HEADWAY_S)
        walked = np.where(recall == "pedestrian", 1.0, 1 - np.exp(-walkers))
        green_s += walked * (self.phasing.least_s - self._clearance_s - green_s).clip(min=0)
        return np.where(recall == "maximum", longest_s, np.minimum(green_s, longest_s)), chance

    def _run(self, taken_s: Floats, sides: Sides, until_s: Floats | None = None) -> tuple[Floats, Floats, Floats]:
        """Each phase's start and end [K, P], and the last barrier [K]. A ring that is early waits at a barrier.

        No phase ends before its `until_s`.
        """
        starts_s, ends_s = np.zeros_like(taken_s), np.zeros_like(taken_s)
        barrier_s: Floats = np.zeros(len(taken_s))
        for side in sides:
            rings = [self.phasing.rows(ring) for ring in side if ring]
            for ring in rings:
                now_s = barrier_s
                for at in ring:
                    starts_s[:, at], now_s = now_s, now_s + taken_s[:, at]
                    ends_s[:, at] = now_s = now_s if until_s is None else np.maximum(now_s, until_s[:, at])
            barrier_s = ends_s[:, [ring[-1] for ring in rings]].max(axis=1)
            ends_s[:, [ring[-1] for ring in rings]] = barrier_s[:, None]
        return starts_s, ends_s, barrier_s

    def _greens_s(self, splits_s: Floats, sides: Sides) -> tuple[Floats, Floats, Floats]:
        """When each green starts and ends in an average cycle [K, P], and that cycle [K]."""
        basis = self.phasing.basis
        starts_s, ends_s, cycle_s = self._run(splits_s, sides)
        if basis.control == "pretimed":
            return starts_s, ends_s - self._clearance_s, cycle_s
        # SUMO also holds a phase that lags a coordinated one, up to the barrier.
        main = (side for side in sides if not set(basis.coordinated).isdisjoint(sum(side, ())))
        held = [*basis.coordinated, *(ring[-1] for side in main for ring in side if ring)]
        is_held = np.isin(self.phasing.names, held)
        planned_ends_s, first_s = ends_s, np.zeros((len(splits_s), 1))
        for _ in range(_CYCLE_ROUNDS):
            green_s, chance = self._actuated_s(splits_s - self._clearance_s, cycle_s)
            taken_s = chance * (green_s + self._clearance_s)
            if self.phasing.runs_free:
                starts_s, ends_s, cycle_s = self._run(taken_s, sides)
            else:  # the coordinated phases end on time, so what the others leave unused brings their start forward
                taken_s[:, is_held] = green_s[:, is_held] = 0
                starts_s, ends_s, last_s = self._run(taken_s, sides, (planned_ends_s - first_s) * is_held)
                starts_s, ends_s, first_s = starts_s + first_s, ends_s + first_s, first_s + (last_s - cycle_s)[:, None]
        return starts_s, np.maximum(ends_s - self._clearance_s, starts_s + green_s), cycle_s

    def serve(self, splits_s: Floats, sides: Sides, start_s: Floats, repeats: int = 1) -> Service:
        """`splits_s` is [K, P] and `start_s` [K]. With `repeats`, the steps cover so many cycles of this signal."""
        if sides not in self._pieces:
            self._pieces[sides] = self._pieces_of(sides)
        pieces = self._pieces[sides]
        starts_s, ends_s, cycle_s = self._greens_s(splits_s, sides)
        steps = STEPS // repeats
        times_s = np.hstack([starts_s, ends_s])[:, pieces.anchors] + pieces.after_s + start_s[:, None, None]
        # The steps that lie before a time are counted over all cycles, so that a span may run over a cycle's end.
        cycles, within = np.divmod(times_s / cycle_s[:, None, None] * steps, steps)
        before = cycles[..., None] + (within[..., None] - np.arange(steps)).clip(0, 1)
        shown = (pieces.opens[:, None] @ (before[:, 1] - before[:, 0])).clip(0, 1)  # [2, K, M, T]
        protected, yielding = shown[0], np.minimum(shown[1], 1 - shown[0])
        is_open = protected + yielding
        moving = self._flow[:, None] * is_open / is_open.mean(axis=-1, keepdims=True).clip(min=0.02)
        rate = protected + yielding * np.exp(-_GAP_S * (self._yields_to @ moving))
        if (on_red := (self._ranks == STOP_THEN_GO).any(axis=0)).any():
            gaps = np.exp(-_GAP_S * (self._foes[on_red] @ moving))
            rate[:, on_red] += _TURN_ON_RED_FACTOR * (1 - is_open[:, on_red]) * gaps
        rate *= self._saturation[:, None]
        rate += yielding * _SNEAKERS / (yielding.mean(axis=-1, keepdims=True) * cycle_s[:, None, None] + 1)
        capacity = np.minimum(self._share @ rate, 1 / (self._share @ (1 / rate.clip(min=_BLOCKED_VEH_S))))
        capacity *= self.efficiency[:, None]

        # An actuated phase can go on to its split when a queue needs it. A coordinated one can count on no more than
        # its split: in the busy cycles that overflow, the others leave it no time.
        serves = (self._ranks >= YIELDING) @ self._share.T
        usual_s, basis = ends_s - starts_s, self.phasing.basis
        is_coordinated = np.isin(self.phasing.names, basis.coordinated) & (basis.control == "coordinated")
        sure_s = np.maximum(splits_s - self._clearance_s, usual_s * ~is_coordinated)
        reserve = (sure_s @ serves + 0.1) / (usual_s @ serves + 0.1)
        saturation = self.flow_veh_s / (capacity.mean(axis=-1) * reserve).clip(min=1e-4)
        overflow_s = lane_delay_s(saturation, np.ones(1), 3600 * self.flow_veh_s, 0.0, self._hours)
        return Service(np.tile(capacity, repeats), cycle_s * repeats, overflow_s)


@dataclass(frozen=True)
class PlatoonLink:
    """The platoons from one signal to another."""

    source: int
    target: int
    leaves: Floats  # [platoons, source's L]: each platoon's shares of the lanes that it leaves
    enters: Floats  # [target's L, platoons]: vehicles a second
    travel_s: Floats

    @property
    def veh_s(self) -> float:
        return float(self.enters.sum())

    def ripple(self, departures: Floats, cycle_s: float) -> Floats:
        """[..., source's L, T] -> [..., target's L, T]: what the platoons add to even arrivals."""
        spectrum = np.fft.rfft(self.leaves @ departures) * dispersion(self.travel_s, cycle_s)
        arrivals: Floats = self.enters @ np.fft.irfft(spectrum, STEPS)
        return arrivals


def find_links(area: StudyArea, flows: Flows, least_veh_h: float = 5.0) -> list[PlatoonLink]:
    layout, by_pair = area.layout, dict[tuple[int, ...], list[Platoon]]()
    for platoon in flows.platoons:
        if platoon.veh_h >= least_veh_h:
            pair = tuple(layout.movement_signal[[platoon.source, platoon.target]].tolist())
            by_pair.setdefault(pair, []).append(platoon)

    def lane_shares(signal: int, turns: Sequence[int]) -> Floats:
        own, lanes = layout.movements_of(signal), layout.lanes_of(signal)
        flow = (flows.turn[own] == np.array(turns)[:, None]) * (flows.veh_h[own] + 0.01)
        by_lane = flow @ (layout.movement_lane[own, None] == np.arange(lanes.start, lanes.stop))
        return np.asarray(by_lane / by_lane.sum(axis=1, keepdims=True))

    links = []
    for (here, there), platoons in by_pair.items():
        sources, targets, veh_h, travel_s = zip(*platoons, strict=True)
        enters = lane_shares(there, targets).T * veh_h / 3600
        links.append(
            PlatoonLink(here, there, lane_shares(here, sources), enters, _PLATOON_SLOWNESS * np.array(travel_s))
        )
    return links
