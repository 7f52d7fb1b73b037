"""The time-space diagram: each corridor's lights against time, and who gets from one green to the next."""

import math
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise, product
from operator import itemgetter

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from tsc.analysis.report.canvas import figure_bytes, short
from tsc.retiming.corridors import Corridor
from tsc.retiming.flows import Platoon
from tsc.retiming.plans import Plan
from tsc.retiming.study import Retiming
from tsc.signals.program import is_green
from tsc.sumo.geometry import describe_geometry

_LIGHTS = {"green": "#27804a", "yellow": "#f0b429", "red": "#c8423b"}
_BANDS = {1: "#2f6fd0", -1: "#8a4fbf"}  # up the page, and down it
_BAND_ALPHA = 0.22
_CYCLES_SHOWN = 2.5
_LONGEST_LABEL = 22


def lights(retiming: Retiming, plan: Plan, movement: int, until_s: float) -> Iterator[tuple[float, float, str]]:
    """Start, end and colour of a movement's lights, in seconds from the scenario's begin."""
    layout = retiming.area.layout
    signal = int(layout.movement_signal[movement])
    timing, link = plan[signal], layout.movements[movement].link
    letters = (phase.state[link] for phase in retiming.phasings[signal].phases)
    colours = ["green" if is_green(letter) else "yellow" if letter in "yY" else "red" for letter in letters]
    first_s = (timing.offset_s - retiming.area.scenario.begin_s) % timing.cycle_s - timing.cycle_s
    cycles = math.ceil((until_s - first_s) / timing.cycle_s)
    start_s = first_s
    for colour, phases in groupby(list(zip(colours, timing.durations_s, strict=True)) * cycles, key=itemgetter(0)):
        end_s = start_s + sum(duration_s for _, duration_s in phases)
        yield start_s, end_s, colour
        start_s = end_s


def band(retiming: Retiming, plan: Plan, platoon: Platoon, until_s: float) -> list[tuple[float, float]]:
    """The spans of time in which a vehicle leaves one signal on green and meets green at the next."""

    def greens(movement: int, earlier_s: float) -> list[tuple[float, float]]:
        shown = lights(retiming, plan, movement, until_s + earlier_s)
        return [(start_s - earlier_s, end_s - earlier_s) for start_s, end_s, colour in shown if colour == "green"]

    both = product(greens(platoon.source, 0), greens(platoon.target, platoon.travel_s))
    overlaps = ((max(leaves[0], meets[0]), min(leaves[1], meets[1])) for leaves, meets in both)
    return [(start_s, end_s) for start_s, end_s in overlaps if start_s < end_s]


def _draw(axes: Axes, retiming: Retiming, plan: Plan, corridor: Corridor, at_m: list[float], until_s: float) -> None:
    thick_m = max(at_m[-1], 1.0) / (6 + 8 * len(at_m))
    for way, platoons in ((1, corridor.outbound), (-1, corridor.inbound)):
        movement_at: dict[float, int] = {}
        for platoon, ends_m in zip(platoons, pairwise(at_m), strict=True):
            if platoon is None:
                continue
            from_m, to_m = ends_m[::way]
            movement_at |= {from_m: platoon.source, to_m: platoon.target}
            for start_s, end_s in band(retiming, plan, platoon, until_s):
                corners_s = [start_s, end_s, end_s + platoon.travel_s, start_s + platoon.travel_s]
                axes.fill(corners_s, [from_m, from_m, to_m, to_m], color=_BANDS[way], alpha=_BAND_ALPHA, linewidth=0)
        for place_m, movement in movement_at.items():  # each direction's bar is on the side that it arrives from
            shown = list(lights(retiming, plan, movement, until_s))
            axes.broken_barh(
                [(start_s, end_s - start_s) for start_s, end_s, _ in shown],
                (place_m - way * thick_m * 0.15, -way * thick_m),
                facecolors=[_LIGHTS[colour] for *_, colour in shown],
                linewidth=0,
                zorder=3,
            )
    axes.set(xlim=(0, until_s), ylim=(-3 * thick_m, at_m[-1] + 3 * thick_m))
    axes.spines[["top", "right"]].set_visible(False)


def time_space_svg(retiming: Retiming) -> bytes:
    """A row for each corridor, with the existing plan on the left and the new one, if any, on the right."""
    plans = {"existing plan": retiming.current} | ({"new plan": retiming.plan} if retiming.plan else {})
    places = describe_geometry(retiming.area)["signals"]
    heights = [1.3 + 0.45 * len(corridor.signals) for corridor in retiming.corridors]
    with matplotlib.rc_context({"text.parse_math": False, "font.size": 8, "svg.hashsalt": "tsc"}):
        figure = Figure(figsize=(9, 0.6 + sum(heights)), layout="constrained")
        rows = figure.subplots(len(heights), len(plans), squeeze=False, sharey="row", height_ratios=heights)
        for number, (row, corridor) in enumerate(zip(rows, retiming.corridors, strict=True), start=1):
            stops = [places[signal] for signal in corridor.signals]
            at_m = [0.0, *accumulate(math.dist(*pair) for pair in pairwise((stop["x"], stop["y"]) for stop in stops))]
            until_s = _CYCLES_SHOWN * max(plan[at].cycle_s for plan in plans.values() for at in corridor.signals)
            for axes, (name, plan) in zip(row, plans.items(), strict=True):
                _draw(axes, retiming, plan, corridor, at_m, until_s)
                cycles = ", ".join(f"{cycle_s:g}" for cycle_s in sorted({plan[at].cycle_s for at in corridor.signals}))
                axes.set_title(f"Corridor {number}, {name}: cycle {cycles} s", loc="left")
                axes.set_xlabel("Seconds from the start")
            names = [short(stop["id"], _LONGEST_LABEL) for stop in stops]
            row[0].set_yticks(at_m, [f"{name}  {place_m:.0f} m" for name, place_m in zip(names, at_m, strict=True)])
        labels = {1: "Green to green, going up (lower bars)", -1: "Green to green, going down (upper bars)"}
        keys = [Patch(color=_BANDS[way], alpha=_BAND_ALPHA, label=label) for way, label in labels.items()]
        figure.legend(handles=keys, loc="outside upper center", ncols=2, frameon=False)
        return figure_bytes(figure, "svg")
