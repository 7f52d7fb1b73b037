"""Draw a network, and every green of its signals."""

from pathlib import Path
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure, SubFigure
from matplotlib.lines import Line2D

from tsc.analysis.report.canvas import figure_bytes
from tsc.core.arrays import Floats
from tsc.signals.program import PROTECTED, RED, STOP_THEN_GO, YIELDING
from tsc.sumo.network import Connection, Network
from tsc.sumo.study_area import StudyArea

MOST_SIGNALS = 30
DRAWN_BY = "tsc inspect"  # marks a drawing that tsc may replace
_LANE_M = 3.2
_MARGIN_M = 9.0
_PANEL_IN = 2.4
_MAP_IN = 5.0
_COLUMNS = 4
_ROAD = "#e2e2e2"
# Line styles as well as colours tell them apart.
_STYLES: dict[int, tuple[str, str, Literal["solid", "dashed", "dotted"]]] = {
    PROTECTED: ("protected", "#0a7d38", "solid"),
    YIELDING: ("permissive", "#0a7d38", "dashed"),
    STOP_THEN_GO: ("stop, then go", "#8a4fbf", "dotted"),
}
_STOPPED = "#d1352b"


def draw_phases(area: StudyArea, path: Path, file_format: str) -> None:
    """The map, then a panel for each green of the first `MOST_SIGNALS` signals."""
    shown = area.layout.signals[:MOST_SIGNALS]
    rows = [-(-len(signal.greens) // _COLUMNS) for signal in shown]
    heights_in = [_MAP_IN, *(count * _PANEL_IN + 0.5 for count in rows)]
    figure = Figure(figsize=(_COLUMNS * _PANEL_IN, sum(heights_in)))
    parts = figure.subfigures(len(heights_in), height_ratios=heights_in, squeeze=False)[:, 0]
    roads = [np.array(lane.shape) for lane in area.network.lanes.values() if lane.function != "walkingarea"]
    _draw_map(parts[0], area, roads)
    corners = np.array([(road.min(axis=0), road.max(axis=0)) for road in roads])
    for index, (part, count) in enumerate(zip(parts[1:], rows, strict=True)):
        paths = _paths(area, index)
        points = np.concatenate(paths)
        centre, reach_m = (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0).max() / 2 + _MARGIN_M
        near = ((corners[:, 0] <= centre + reach_m) & (corners[:, 1] >= centre - reach_m)).all(axis=1)
        _draw_signal(part, area, index, count, [roads[at] for at in np.flatnonzero(near)], centre, reach_m)
    path.write_bytes(figure_bytes(figure, file_format, dpi=110, Creator=DRAWN_BY))


def _paths(area: StudyArea, index: int) -> list[Floats]:
    return [_path(area.network, way) for way in area.connections[area.layout.movements_of(index)]]


def _path(network: Network, way: Connection) -> Floats:
    """From the stop line through the junction, or over the crossing."""
    source, target = network.lanes[way.source], network.lanes[way.target]
    if crossing := next((lane for lane in (target, source) if lane.function == "crossing"), None):
        return np.array(crossing.shape)
    points, via = [source.shape[-1]], way.via
    while via:
        points += network.lanes[via].shape
        via = network.leaving[via][0].via
    return np.array(list(dict.fromkeys([*points, target.shape[0]])))


def _draw_map(part: SubFigure, area: StudyArea, roads: list[Floats]) -> None:
    axes = part.add_axes((0.04, 0.1, 0.92, 0.8), aspect="equal")
    axes.add_collection(LineCollection(roads, colors="#9a9a9a", linewidths=0.6))
    axes.autoscale_view()
    axes.set_axis_off()
    for index in range(len(area.layout.signals)):
        x, y = np.concatenate(_paths(area, index)).mean(axis=0)
        axes.plot(x, y, "o", color=_STYLES[PROTECTED][1], markersize=5)
        if index < MOST_SIGNALS:
            axes.annotate(str(index + 1), (x, y), xytext=(4, 4), textcoords="offset points", fontweight="bold")
    part.suptitle(area.scenario.name, fontsize=13, parse_math=False)
    keys = [Line2D([], [], label=name, color=colour, linestyle=line) for name, colour, line in _STYLES.values()]
    keys.append(Line2D([], [], label="red", color=_STOPPED, linestyle="", marker="o", markersize=4))
    part.legend(handles=keys, loc="lower center", ncols=len(keys), frameon=False)


def _draw_signal(
    part: SubFigure, area: StudyArea, index: int, rows: int, roads: list[Floats], centre: Floats, reach_m: float
) -> None:
    layout, signal, paths = area.layout, area.layout.signals[index], _paths(area, index)
    own, height_in = layout.movements_of(index), rows * _PANEL_IN + 0.5
    part.suptitle(f"{index + 1}. Signal {signal.id:.90}", x=0.02, ha="left", fontweight="bold", parse_math=False)
    grid = part.add_gridspec(rows, _COLUMNS, left=0.02, right=0.98, bottom=0.1 / height_in, top=1 - 0.6 / height_in)
    lane_pt = _LANE_M / (2 * reach_m) * (_PANEL_IN - 0.3) * 72
    for green in range(len(signal.greens)):
        axes = part.add_subplot(grid[divmod(green, _COLUMNS)], xlim=centre[0] + [-reach_m, reach_m], aspect="equal")
        axes.set_ylim(centre[1] - reach_m, centre[1] + reach_m)
        axes.set_axis_off()
        axes.set_title(f"Green {green}, {signal.stages.planned_s[green]:g} s in the plan", fontsize=9)
        axes.add_collection(LineCollection(roads, colors=_ROAD, linewidths=lane_pt, zorder=0), autolim=False)
        ranks = layout.rank[own, green].tolist()
        moving = {movement.lane for movement, rank in zip(layout.movements[own], ranks, strict=True) if rank != RED}
        for movement, path, rank in zip(layout.movements[own], paths, ranks, strict=True):
            if rank != RED:
                _draw_movement(axes, path, rank, with_head=not layout.lanes[movement.lane].is_crossing)
            elif movement.lane not in moving:
                axes.plot(*path[0], "o", color=_STOPPED, markersize=3)


def _draw_movement(axes: Axes, path: Floats, rank: int, with_head: bool) -> None:
    _, colour, line = _STYLES[rank]
    axes.plot(*path.T, color=colour, linestyle=line, linewidth=1.2 if with_head else 3.5)
    if with_head and len(path) > 1:
        (x, y), (dx, dy) = path[-1], path[-1] - path[-2]
        axes.plot(x, y, color=colour, marker=(3, 0, np.degrees(np.arctan2(dy, dx)) - 90), markersize=6)
