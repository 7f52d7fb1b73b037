"""The `gap-out` controller: when each phase ends, and which stage comes next."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from tsc.controllers.classical.gap_out.calls import Calls
from tsc.controllers.classical.gap_out.coordinator import Coordinator
from tsc.controllers.classical.gap_out.detection import transit_due_s
from tsc.controllers.classical.gap_out.options import GapOutOptions
from tsc.controllers.classical.gap_out.phases import Phases
from tsc.controllers.interface import Controller
from tsc.core.arrays import Flags, Floats, Ints, min_by
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout
from tsc.signals.program import YIELDING
from tsc.signals.sequence import StageSequence

_TRANSIT_WEIGHT = 100.0  # outweighs every other call
_TIE_BREAK = 1e-3


class GapOut(Controller):
    """Fully actuated: extends a green while its detectors see traffic, skips what has no call, and rests."""

    Options = GapOutOptions
    options: GapOutOptions
    default_interval_s = 1.0
    paper_options: ClassVar = {}

    def describe_form(self) -> str:
        priority = ", with transit priority" * self.options.transit_priority
        return f"Fully actuated, skipping stages with no call; coordination: {self.options.coordination}{priority}"

    def describe_features(self) -> str:
        return "on and off from presence zones, advance loops and push buttons"

    def reset(self) -> None:
        layout, options = self.layout, self.options
        self._phases = phases = Phases(layout, options)
        self._calls, self._coordinator = Calls(layout, options), Coordinator(layout, phases)
        # Each ring moves on as soon as it can, and keeps its order even where the timing rules leave that free.
        self._least_share = np.array([[0 if one.stages.rings else options.overlap_share] for one in layout.signals])
        ordered = [replace(signal, phase_order="ring") for signal in layout.signals]
        in_ring_order = Layout(ordered, layout.lanes, layout.movements, layout.interval_s, layout.step_s)
        free_rings = [
            at for at, signal in enumerate(layout.signals) if signal.stages.rings and not layout.is_ordered[at]
        ]
        self._ring_orders = {at: StageSequence(in_ring_order, at) for at in free_rings}
        self._movements = np.arange(len(layout.movements))
        self._is_road = ~layout.is_crossing[layout.movement_lane]
        self._rank: Ints = np.zeros(len(layout.movements), dtype=int)
        self._opposed_s: Floats = np.full(len(layout.movements), np.inf)  # when its maximum timer began
        self._gapped_out: Flags = np.zeros(len(layout.movements), dtype=bool)

    def act(self, observation: Observation) -> Ints:
        layout, options, coordinator = self.layout, self.options, self._coordinator
        now_s, green, rank, age_s = observation.time_s, observation.green, observation.rank_now, observation.group_age_s
        assert age_s is not None
        signal = layout.movement_signal
        phase = self._phases.of_movement[self._movements, green[signal]]
        ends = layout.rank < rank[:, None]  # [M, G]

        wants, flows = self._calls.read(observation, age_s)
        has_transit = options.transit_priority and bool(observation.traffic.transit)
        if has_transit:
            due_s = transit_due_s(observation.traffic)
            needs_green = ((due_s <= options.early_green_s) & (rank < YIELDING))[:, None] & layout.serves
            wants = wants + _TRANSIT_WEIGHT * needs_green
        scores, may_start = layout.sum_movements(wants), layout.has_green
        if coordinator.applies.any():
            in_cycle, may_start = coordinator.advance(now_s, green, wants)
            scores = np.where(coordinator.applies[:, None], in_cycle, scores)

        is_opposed = (ends & (scores > 0)[signal]).any(axis=1) & (rank == self._rank) & (age_s >= 0)
        self._opposed_s, self._rank = np.where(is_opposed, np.minimum(self._opposed_s, now_s), np.inf), rank
        past_max_s = np.maximum(0, now_s - self._opposed_s) - self._phases.max_s[phase]
        is_past_min = age_s >= layout.min_green_s[layout.rows, green][signal]
        self.extended = self._extends(flows, phase, is_opposed & is_past_min)
        holds = self.extended & (past_max_s < 0)
        if has_transit:
            for_transit = (layout.sum_movements(needs_green) > 0)[signal]
            holds &= ~for_transit.any(axis=1) | (for_transit & ~ends).any(axis=1)
        if coordinator.applies.any():
            holds, past_max_s = coordinator.limit(now_s, phase, holds, past_max_s)
        if has_transit:
            holds |= (phase > 0) & (np.maximum(due_s, past_max_s) <= options.transit_extension_s)
        return self._next_green(observation, scores, may_start & (layout.sum_movements(holds[:, None] & ends) == 0))

    def _extends(self, flows: Flags, phase: Ints, may_gap_out: Flags) -> Flags:
        """[M]: a phase with a passage time of its own times all its zones as one, and gaps out for good."""
        lane, phases = self.layout.movement_lane, self._phases
        extends, passage_s = flows[lane], phases.passage_s[phase]
        if (has_own := passage_s > 0).any():
            gap_s = min_by(phase, self._calls.detectors.gap_s[lane], len(phases.timed), np.inf)[phase]
            # As in SUMO's NEMA logic, it ends at the last decision before the passage time runs out.
            in_passage = gap_s <= np.maximum(0, passage_s - self.layout.interval_s)
            self._gapped_out = may_gap_out & (self._gapped_out | ~in_passage)
            extends = np.where(has_own, in_passage & ~self._gapped_out, extends)
        return np.asarray((extends | phases.max_recall[phase]) & (phase > 0) & self._is_road)

    def _next_green(self, observation: Observation, scores: Floats, may_start: Flags) -> Ints:
        """The most wanted green that ends nothing which still holds. With none, the current one stays if it may."""
        layout = self.layout
        if observation.leads_to is not None or self._ring_orders:
            greens, leads_to = np.arange(layout.most_greens), self._leads_to(observation)
            via = leads_to[:, None, :] == greens[:, None]
            scores = np.maximum(scores * (1 + _TIE_BREAK), (via * scores[:, None]).max(axis=2))
            scores *= leads_to == greens
        may_start = may_start & (scores > 0) & (scores >= self._least_share * scores.max(axis=1, keepdims=True))
        scores = np.where(may_start, scores * (1 + _TIE_BREAK * self._calls.breadth), -1 / (1 + scores))
        scores[layout.rows, observation.green] = 0
        return replace(observation, leads_to=None).best(scores)

    def _leads_to(self, observation: Observation) -> Ints:
        """[S, G]: the next step towards each green."""
        layout, given = self.layout, observation.leads_to
        leads_to = np.tile(np.arange(layout.most_greens), (len(layout.rows), 1)) if given is None else given.copy()
        for at, order in self._ring_orders.items():
            place = int(np.argmax(order.green_at == observation.green[at]))
            leads_to[at] = order.green_at[order.ways(place, observation.traffic.called[layout.movements_of(at)])]
        return leads_to
