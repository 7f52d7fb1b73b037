"""Fit the traffic model to what the simulation measured at each approach."""

from collections.abc import Sequence

import numpy as np

from tsc.core.arrays import Floats, Row, sum_by
from tsc.retiming.optimiser import PlanModel, Solution, TrafficModel
from tsc.signals.layout import Layout

_EFFICIENCIES = np.geomspace(0.5, 1.35, 15)
_SMALL_S = 10.0  # errors are relative, except in delays well under this
_DOUBT = 0.5  # the error that is worth a change of efficiency by a factor of e


def _set_efficiency(model: TrafficModel, layout: Layout, by_lane: Floats) -> None:
    for at, signal in enumerate(model.signals):
        signal.efficiency = by_lane[layout.lanes_of(at)]


def calibrate(model: TrafficModel, layout: Layout, measured: Sequence[tuple[Solution, Sequence[Row]]]) -> None:
    """Give each approach the capacity that best explains its delay under the plans that were simulated.

    That takes in what the model lacks: short bays, heavy vehicles, lane changes and the scenario's own drivers.
    """
    names = dict.fromkeys((layout.signals[lane.signal].id, lane.approach) for lane in layout.lanes)
    flow = np.concatenate([signal.flow_veh_s for signal in model.signals])
    share = flow / sum_by(layout.lane_approach, flow, len(names))[layout.lane_approach]
    errors = np.zeros((len(_EFFICIENCIES), len(names))) + _DOUBT * np.abs(np.log(_EFFICIENCIES))[:, None]
    for solution, approaches in measured:
        delay_s = {(row["signal"], row["approach"]): row.get("mean_delay_s") for row in approaches}
        simulated_s = np.array([delay_s.get(name) for name in names], dtype=float)
        for error, efficiency in zip(errors, _EFFICIENCIES, strict=True):
            _set_efficiency(model, layout, np.full(len(flow), efficiency))
            by_lane_s = PlanModel(model, solution.periods_s).predict_s(solution.plan)
            predicted_s = sum_by(layout.lane_approach, share * by_lane_s, len(names))
            error += np.nan_to_num(np.abs(np.log((predicted_s + _SMALL_S) / (simulated_s + _SMALL_S))))
    _set_efficiency(model, layout, _EFFICIENCIES[errors.argmin(axis=0)][layout.lane_approach])
