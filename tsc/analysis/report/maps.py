"""Figures of places: the network coloured by delay, and the lights of one signal."""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.transforms import Bbox, offset_copy
from numpy.typing import ArrayLike

from tsc.analysis.report.approaches import LEVELS, Approaches, level_of
from tsc.analysis.report.canvas import (
    INK,
    NARROW_IN,
    SOFT,
    Chart,
    add_legend,
    even_grid,
    new_panels,
    page_width_in,
    short,
)
from tsc.analysis.report.cases import Case
from tsc.analysis.report.network import DrawnNetwork, DrawnSignal, approach_lines, centre_lanes, joined_roads
from tsc.analysis.report.recordings import LOOKS, Recordings
from tsc.core.arrays import Floats, Row

_ROAD = "#d3d8dd"
_SHARE_OF_STORAGE = 0.46  # so that the two directions of a road never cover each other
_LONGEST_MARK_M = 150.0
_BACKING = {"facecolor": "white", "alpha": 0.7, "linewidth": 0, "pad": 0.5}
_FEW_SIGNALS = 4
_MOST_LABELS = 30
_LABEL_LENGTH, _LETTER_PT, _LINE_PT = 14, 5.2, 9.0
_STREET_LENGTH, _TRIES = 24, 8
_TIMELINE_S = 600.0


def _joined(lines: Iterable[ArrayLike]) -> Floats:
    """[2, N]: many lines as one with gaps, which is far smaller and quicker to draw."""
    gap = [[np.nan, np.nan]]
    return np.concatenate([np.empty((0, 2)), *(part for line in lines for part in (line, gap))]).T


def delay_map(case: Case, approaches: Approaches) -> Chart:
    assert case.network
    roads = _joined(joined_roads(list(centre_lanes(case.network).values())))
    places = approaches.places
    lengths_m = np.minimum(places.storage_m * _SHARE_OF_STORAGE, _LONGEST_MARK_M)
    lines = approach_lines(case.network, dict(zip(places.approach, lengths_m, strict=True)))
    signals = np.array([(signal.x, signal.y) for signal in case.network.signals])
    marks = np.concatenate([signals, *lines.values()])
    low, high = marks.min(axis=0), marks.max(axis=0)
    margin = 0.05 * (high - low).max() + 20
    low, high = low - margin, high + margin
    width_m, height_m = high - low

    count, aspect = len(case.controllers), float(np.clip(height_m / width_m, 0.2, 1.3))
    large = len(signals) > _FEW_SIGNALS
    most_columns = 2 if aspect < 0.6 or large else 4
    width_in = page_width_in()
    if (aspect < 0.35 and count < 3) or width_in <= NARROW_IN:
        most_columns = 1
    _, columns = even_grid(count, most_columns)
    panel_in = min(width_in / columns * aspect, 7.5 if large else 4.0)
    figure, panels = new_panels(count, columns, panel_in + 0.3)
    points_per_m = 72 * min(panel_in / height_m, width_in / columns / width_m)
    thickness = float(np.clip(points_per_m * np.median(lengths_m) / 5, 2.2, 7.0))

    streets = _street_pieces(case.network, low, high)

    for axes, name in zip(panels, case.controllers, strict=True):
        axes.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), aspect="equal")
        axes.set_title(short(name, int(10 * width_in) // columns), loc="center")
        axes.set_axis_off()
        axes.plot(*roads, color=_ROAD, linewidth=thickness / 2.5)
        levels = list(map(level_of, approaches.means[name].mean_delay_s))
        for level in LEVELS:
            edges = [edge for edge, found in zip(places.approach, levels, strict=True) if found == level]
            drawn = _joined(lines[edge] for edge in edges if edge in lines)
            axes.plot(*drawn, color=level.colour, linewidth=thickness, solid_capstyle="butt")
        axes.plot(*signals.T, "o", color="white", markeredgecolor=SOFT, markersize=thickness * 1.3, markeredgewidth=0.6)
        _label(axes, case.network.signals if len(signals) <= _MOST_LABELS else [], streets, thickness, points_per_m)
    add_legend(figure, {level.label: Line2D([], [], color=level.colour, linewidth=6) for level in LEVELS})
    caption = "Mean delay at each approach to a signal, by level of service (a simulation estimate). North is up."
    return Chart("map", figure, caption, [(signal.x, signal.y) for signal in case.network.signals])


def _street_pieces(network: DrawnNetwork, low: Floats, high: Floats) -> dict[str, list[Floats]]:
    """The straight pieces of each named street within the map, each [2, 2]. Longer pieces and streets come first."""
    pieces: dict[str, list[Floats]] = {}
    for edge, shape in centre_lanes(network).items():
        for piece in map(np.array, pairwise(shape)) if network.street_names.get(edge) else ():
            if ((low < piece) & (piece < high)).all(axis=1).any():
                pieces.setdefault(network.street_names[edge], []).append(_within(piece, low, high))
    streets = sorted(pieces, key=lambda name: -sum(math.dist(*piece) for piece in pieces[name]))[:_MOST_LABELS]
    return {name: sorted(pieces[name], key=lambda piece: -math.dist(*piece))[:_TRIES] for name in streets}


def _within(piece: Floats, low: Floats, high: Floats) -> Floats:
    points = np.linspace(piece[0], piece[1], 50)
    kept: Floats = points[((low < points) & (points < high)).all(axis=1)][[0, -1]]
    return kept


def _label(
    axes: Axes, signals: list[DrawnSignal], streets: dict[str, list[Floats]], offset_pt: float, points_per_m: float
) -> None:
    """Signals, then streets. A label that would cover another, or leave the map, is left out."""
    taken: list[Bbox] = []
    frame = Bbox(axes.viewLim.get_points() * points_per_m).padded(_LINE_PT)

    def write(text: str, place: Floats, shift_pt: Floats, angle: float, is_street: bool = True) -> bool:
        along = np.abs([math.cos(angle), math.sin(angle)])
        half, middle = (along * len(text) * _LETTER_PT + along[::-1] * _LINE_PT) / 2, place * points_per_m + shift_pt
        box = Bbox([middle - half, middle + half])
        if any(map(box.overlaps, taken)) or (is_street and not all(frame.contains(*at) for at in box.corners())):
            return False
        taken.append(box)
        beside = offset_copy(axes.transData, axes.get_figure(root=True), shift_pt[0], shift_pt[1], units="points")
        look: Row = {
            "fontsize": 8,
            "color": SOFT if is_street else INK,
            "bbox": _BACKING,
            "ha": "center",
            "va": "center",
        }
        axes.text(place[0], place[1], text, transform=beside, rotation=math.degrees(angle), in_layout=False, **look)
        return True

    for signal in signals:
        label = short(signal.id, _LABEL_LENGTH)
        shift_pt = np.array([len(label) * _LETTER_PT, _LINE_PT]) / 2 + offset_pt
        write(label, np.array([signal.x, signal.y]), shift_pt, 0, is_street=False)
    taken += [
        Bbox([middle, middle]).padded(offset_pt)
        for middle in np.array([(one.x, one.y) for one in signals]) * points_per_m
    ]
    for name, pieces in streets.items():
        label = short(name, _STREET_LENGTH)
        long_enough = [piece for piece in pieces if 2 * math.dist(*piece) * points_per_m > len(label) * _LETTER_PT]
        for start, end in long_enough:
            angle = math.remainder(math.atan2(*(end - start)[::-1]), math.pi)  # never upside down
            shift_pt = np.array([math.sin(angle), -math.cos(angle)]) * (offset_pt + _LINE_PT / 2 + 1)
            if any(write(label, (start + end) / 2, side * shift_pt, angle) for side in (1, -1)):
                break
        else:  # a street too short to write along is named beside it
            shift_pt = -np.array([len(label) * _LETTER_PT, _LINE_PT]) / 2 - offset_pt
            any(write(label, piece.mean(axis=0), shift_pt, 0) for piece in pieces)


def signal_timeline(
    found: Recordings, signal: DrawnSignal, groups: dict[str, list[int]], controllers: list[str]
) -> Chart:
    """The start of what the page's timeline shows, for print."""
    end_s = min(found.begin_s + _TIMELINE_S, found.lights_end_s)
    figure, panels = new_panels(len(controllers), 1, 0.17 * len(groups) + 0.75)
    for axes, name in zip(panels, controllers, strict=True):
        changes = found.lights[name]
        changes = changes[(changes.signal == signal.id) & (changes.time_s < end_s)]
        _draw_lights(axes, changes, min(end_s, found.ends_s[name]), list(groups.values()))
        axes.set(xlim=(found.begin_s, end_s), ylim=(len(groups) - 0.5, -0.5))
        axes.set_yticks(range(len(groups)), list(map(short, groups)), fontsize=8)
        axes.set_title(f"{short(name)} at {short(signal.id)}, seed {found.seed}")
        axes.grid(visible=False, axis="y")
    axes.set_xlabel("Time (s)")
    add_legend(figure, {look.name: Patch(color=look.colour) for look in LOOKS})
    return Chart("timeline", figure, "")


def _draw_lights(axes: Axes, changes: pd.DataFrame, end_s: float, groups: list[list[int]]) -> None:
    spells: dict[str, list[ArrayLike]] = {look.letter: [] for look in LOOKS}
    for state, since_s, until_s in zip(changes.state, changes.time_s, [*changes.time_s[1:], end_s], strict=False):
        for row, links in enumerate(groups):
            letters = {state[link] for link in links}
            spells[next(letter for letter in spells if letter in letters)].append([(since_s, row), (until_s, row)])
    for look in LOOKS:
        bars = _joined(spells[look.letter])
        axes.plot(*bars, color=look.colour, linewidth=11 * look.height, solid_capstyle="butt", antialiased=False)
