"""The time-space diagram: each corridor's lights against time, and who gets from one green to the next."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise, product
from operator import itemgetter
from statistics import fmean
from xml.etree import ElementTree

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from tsc.analysis.report.canvas import figure_bytes, short
from tsc.retiming.corridors import Corridor
from tsc.retiming.existing import Cabinets
from tsc.retiming.flows import Platoon
from tsc.signals.cabinet import SignalTiming
from tsc.signals.program import is_green

_LIGHTS = {"green": "#27804a", "yellow": "#f0b429", "red": "#c8423b"}
_BANDS = {1: "#2f6fd0", -1: "#8a4fbf"}  # up the page, and down it
_BAND_ALPHA = 0.25
_CYCLES_SHOWN = 2.5
_LONGEST_LABEL = 12
_PANEL_WIDTH_IN = 3.7  # a phone shows it at about this size
_SVG = "http://www.w3.org/2000/svg"
_COMPASS = ("East", "Northeast", "North", "Northwest", "West", "Southwest", "South", "Southeast")

Times = list[tuple[float, float]]


@dataclass(frozen=True)
class Progression:
    """A plan's greens when every phase takes its whole split. Times are seconds from the scenario's begin."""

    cabinets: Cabinets
    timings: Sequence[SignalTiming]

    def _signal(self, movement: int) -> int:
        return int(self.cabinets.area.layout.movement_signal[movement])

    def lights(self, movement: int, until_s: float) -> Iterator[tuple[float, float, str]]:
        """Start, end and colour."""
        area, signal = self.cabinets.area, self._signal(movement)
        timing, link = self.timings[signal], area.layout.movements[movement].link
        shown = [
            (
                "green" if is_green(span.state[link]) else "yellow" if span.state[link] in "yY" else "red",
                span.duration_s,
            )
            for span in self.cabinets.spans(signal, timing)
        ]
        start_s = (timing.offset - timing.reference_s - area.scenario.begin_s) % timing.cycle_s - timing.cycle_s
        for colour, spans in groupby(shown * math.ceil((until_s - start_s) / timing.cycle_s), key=itemgetter(0)):
            end_s = start_s + sum(duration_s for _, duration_s in spans)
            yield start_s, end_s, colour
            start_s = end_s

    def band(self, platoons: Sequence[Platoon], until_s: float) -> Times:
        """The times at which a vehicle can leave the first signal on green, and meet green at all the others."""
        movements = [platoons[0].source, *(platoon.target for platoon in platoons)]
        band = [(-math.inf, until_s)]
        for movement, later_s in zip(
            movements, accumulate((one.travel_s for one in platoons), initial=0.0), strict=True
        ):
            shown = self.lights(movement, until_s + later_s)
            greens = [(start_s - later_s, end_s - later_s) for start_s, end_s, colour in shown if colour == "green"]
            overlaps = ((max(one[0], other[0]), min(one[1], other[1])) for one, other in product(band, greens))
            band = [(start_s, end_s) for start_s, end_s in overlaps if start_s < end_s]
        return band

    def bandwidth_s(self, platoons: Sequence[Platoon]) -> float:
        """The widest band that comes again in every cycle. Signals that drift apart have none."""
        cycles_s = [self.timings[self._signal(end)].cycle_s for one in platoons for end in (one.source, one.target)]
        if any(max(cycles_s) % cycle_s for cycle_s in cycles_s):
            return 0.0
        return max((end_s - start_s for start_s, end_s in self.band(platoons, 2 * max(cycles_s))), default=0.0)


def _draw_way(
    axes: Axes,
    progression: Progression,
    way: int,
    platoons: Sequence[Platoon | None],
    at_m: list[float],
    until_s: float,
) -> None:
    thick_m = max(at_m[-1], 1.0) / (6 + 8 * len(at_m))
    movement_at: dict[float, int] = {}
    for platoon, ends_m in zip(platoons, pairwise(at_m), strict=True):
        if platoon is None:
            continue
        from_m, to_m = ends_m[::way]
        movement_at |= {from_m: platoon.source, to_m: platoon.target}
        for start_s, end_s in progression.band([platoon], until_s):
            corners_s = [start_s, end_s, end_s + platoon.travel_s, start_s + platoon.travel_s]
            axes.fill(corners_s, [from_m, from_m, to_m, to_m], color=_BANDS[way], alpha=_BAND_ALPHA, linewidth=0)
    for place_m, movement in movement_at.items():  # each direction's bar is on the side that it arrives from
        shown = list(progression.lights(movement, until_s))
        axes.broken_barh(
            [(start_s, end_s - start_s) for start_s, end_s, _ in shown],
            (place_m - way * thick_m * 0.15, -way * thick_m),
            facecolors=[_LIGHTS[colour] for *_, colour in shown],
            linewidth=0,
            zorder=3,
        )
    axes.set(xlim=(0, until_s), ylim=(-3 * thick_m, at_m[-1] + 3 * thick_m))


def _key(progression: Progression, way: int, platoons: Sequence[Platoon | None], angle: float) -> Patch:
    direction = _COMPASS[round(angle / (math.pi / 4) + 4 * (way < 0)) % len(_COMPASS)]
    driven = [platoon for platoon in platoons[::way] if platoon]
    label = f"{direction}bound ({'up' if way > 0 else 'down'}): bandwidth "
    label += f"{progression.bandwidth_s(driven) if len(driven) == len(platoons) else 0:.0f} s"
    if len(platoons) > 1:
        label += f" end to end,\n{fmean(progression.bandwidth_s([one]) for one in driven):.0f} s from signal to signal"
    return Patch(color=_BANDS[way], alpha=_BAND_ALPHA, label=label)


def _apart(places_m: list[float]) -> list[float]:
    """Where to write the names of signals, which may stand closer than a line of text."""
    least_m = places_m[-1] / (3.2 * len(places_m))
    upwards = accumulate(places_m, lambda below_m, own_m: max(own_m, below_m + least_m))
    downwards = accumulate(places_m[::-1], lambda above_m, own_m: min(own_m, above_m - least_m))
    return [fmean(pair) for pair in zip(upwards, list(downwards)[::-1], strict=True)]


def corridor_panels(
    cabinets: Cabinets, title: str, corridor: Corridor, plans: Mapping[str, Sequence[SignalTiming]]
) -> dict[str, bytes]:
    """An SVG for each plan, on the same axes."""
    stops = corridor.stop_lines
    at_m = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(stops))]
    angle = math.atan2(stops[-1][1] - stops[0][1], stops[-1][0] - stops[0][0])
    names = (short(name, _LONGEST_LABEL) for name in corridor.names)
    labels = [f"{name} ({place_m:,.0f} m)" for name, place_m in zip(names, at_m, strict=True)]
    ways = {way: own for way, own in ((1, corridor.outbound), (-1, corridor.inbound)) if any(own)}
    until_s = _CYCLES_SHOWN * max(plan[at].cycle_s for plan in plans.values() for at in corridor.signals)

    def panel(name: str) -> bytes:
        figure = Figure(figsize=(_PANEL_WIDTH_IN, 2.0 + 0.42 * len(stops)), layout="constrained")
        axes, progression = figure.subplots(), Progression(cabinets, plans[name])
        for way, platoons in ways.items():
            _draw_way(axes, progression, way, platoons, at_m, until_s)
        cycles_s = sorted(plans[name][at].cycle_s for at in corridor.signals)
        cycles = " to ".join(dict.fromkeys((f"{cycles_s[0]:g}", f"{cycles_s[-1]:g}")))
        figure.suptitle(f"{title}, {name}: cycle {cycles} s", fontsize="medium")
        axes.set_xlabel("Seconds from the start")
        axes.set_yticks(_apart(at_m), labels)
        axes.tick_params(axis="y", length=0)
        axes.spines[["top", "right"]].set_visible(False)
        keys = [_key(progression, way, platoons, angle) for way, platoons in ways.items()]
        figure.legend(handles=keys, loc="outside lower center", frameon=False)
        return figure_bytes(figure, "svg")

    with matplotlib.rc_context({"text.parse_math": False, "font.size": 8.5, "svg.hashsalt": "tsc"}):
        return {name: panel(name) for name in plans}


def side_by_side(rows: Iterable[Mapping[str, bytes]]) -> bytes:
    """The panels as one SVG, with a row for each corridor."""
    whole, right, bottom = ElementTree.Element(f"{{{_SVG}}}svg"), 0.0, 0.0
    for row in rows:
        for column, panel in enumerate(map(ElementTree.fromstring, row.values())):
            width, height = map(float, panel.attrib["viewBox"].split()[2:])
            panel.attrib.update(x=f"{column * width:g}", y=f"{bottom:g}", width=f"{width:g}", height=f"{height:g}")
            whole.append(panel)
        right, bottom = len(row) * width, bottom + height
    whole.attrib.update(viewBox=f"0 0 {right:g} {bottom:g}", width=f"{right:g}pt", height=f"{bottom:g}pt")
    svg: bytes = ElementTree.tostring(whole)
    return svg
