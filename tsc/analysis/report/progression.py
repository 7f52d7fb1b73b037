"""What the event log shows: arrivals on green, split failures, and the Purdue coordination diagram."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from tsc.analysis.report.canvas import INK, Chart, add_legend, new_panels, short
from tsc.analysis.report.cases import Case
from tsc.analysis.report.recordings import LOOKS, Recordings, pack
from tsc.analysis.report.table import Cells, Column, Marked
from tsc.core.arrays import Ints, Row
from tsc.core.errors import TscError
from tsc.signals.events import ADVANCE, MIDNIGHT, TENTHS, EventCode

_COUNTS = ("greens", "gap_outs", "max_outs", "force_offs", "split_failures", "arrivals", "arrivals_on_green")
_COLOURS = {look.letter: look.colour for look in LOOKS}


def read_phases(case: Case) -> dict[str, pd.DataFrame]:
    """By controller: the rows of `phases.csv`, as means over its episodes. Empty without an event log."""
    return {
        name: case.read(case.of(name).episode.iloc[0], "phases", "signal", "phase", "movements").join(
            case.means(name, "phases", _COUNTS)
        )
        for name in (case.controllers if case.has("phases") else ())
    }


def _percent(part: float, whole: float) -> float | None:
    return 100 * part / whole if whole > 0 else None


def phase_rows(phases: pd.DataFrame) -> list[Cells]:
    return [
        {
            Column("Signal"): Marked(row.signal, "place"),
            Column("Phase"): f"{row.phase:.0f}: {row.movements}",
            Column("Arrivals", 0): row.arrivals,
            Column("Arrivals on green (%)", 0): _percent(row.arrivals_on_green, row.arrivals),
            Column("Greens", 0): row.greens,
            Column("Split failures (%)", 0): _percent(row.split_failures, row.greens),
            Column("Gap-outs (%)", 0): _percent(row.gap_outs, row.greens),
            Column("Max-outs (%)", 0): _percent(row.max_outs, row.greens),
            Column("Force-offs (%)", 0): _percent(row.force_offs, row.greens),
        }
        for _, row in phases.iterrows()
    ]


def verdict(controller: str, phases: pd.DataFrame) -> str:
    share = _percent(phases.arrivals_on_green.sum(), phases.arrivals.sum())
    text = f"Under {controller}, " + ("" if share is None else f"{share:.0f}% of vehicles arrive on green, and ")
    if not phases.split_failures.sum():
        return f"{text}no green is a split failure."
    _, worst = next((phases.assign(share=phases.split_failures / phases.greens)).nlargest(1, "share").iterrows())
    return (
        f"{text}split failures are most frequent in phase {worst.phase:.0f} ({worst.movements}) "
        f"at signal {worst.signal}: {worst.share:.0%} of its greens."
    )


class Diagram(NamedTuple):
    """One phase's coordination diagram, in tenths of a second. A cycle runs from one start of red to the next."""

    starts: Ints  # of cycles; the last only ends the one before
    greens: Ints  # when each cycle's green began
    yellows: Ints
    arrivals: Ints


def diagrams(
    case: Case, found: Recordings, most_events: int
) -> tuple[dict[str, dict[tuple[str, int], Diagram]], float]:
    """By controller, signal and phase, for the phases with advance loops. And the time up to which they reach."""
    by_controller, end_s, rows = {}, found.end_s, max(1, most_events // len(found.episodes))
    for name, folder in found.episodes.items():
        log = case.read(folder, "events", "TimeStamp", "DeviceId", "EventId", "Parameter", rows=rows)
        try:
            time_s = (pd.to_datetime(log.TimeStamp, format="ISO8601") - MIDNIGHT).dt.total_seconds()
        except ValueError:
            raise TscError(f"'{case.path(folder, 'events')}' is damaged (a TimeStamp is not a time)") from None
        log["time"] = (time_s * TENTHS).round()
        end_s = min(end_s, time_s.iloc[-1]) if len(log) == rows else end_s
        channels = case.read(folder, "detectors", "DeviceId", "Phase", "Parameter", "Function")
        by_controller[name] = dict(_diagrams(log, channels[channels.Function == ADVANCE]))
    return by_controller, end_s


def _diagrams(log: pd.DataFrame, loops: pd.DataFrame) -> Iterator[tuple[tuple[str, int], Diagram]]:
    rows = log.groupby(["DeviceId", "EventId", "Parameter"]).indices
    times: Ints = log.time.to_numpy(int)

    def when(signal: str, code: EventCode, parameter: float) -> Ints:
        found: Ints = times.take(np.asarray(rows.get((signal, int(code), parameter), []), dtype=int))
        return found

    for _, own in loops.groupby(["DeviceId", "Phase"], sort=False):
        signal, phase = own.DeviceId.iloc[0], own.Phase.iloc[0]
        starts = when(signal, EventCode.RED_CLEARANCE_BEGINS, phase)
        greens, yellows = (
            when(signal, code, phase)[1 : len(starts)] for code in (EventCode.GREEN_BEGINS, EventCode.YELLOW_BEGINS)
        )
        arrivals = np.sort(np.concatenate([when(signal, EventCode.DETECTOR_ON, channel) for channel in own.Parameter]))
        shown = arrivals[(arrivals >= starts[0]) & (arrivals < starts[-1])] if len(starts) else arrivals[:0]
        yield (signal, int(phase)), Diagram(starts, greens, yellows, shown)


def page_data(drawn: dict[tuple[str, int], Diagram], phases: pd.DataFrame) -> list[Row]:
    """One controller's diagrams, as coordination.js reads them."""
    names = {(row["signal"], int(row["phase"])): row["movements"] for row in phases.to_dict("records")}
    return [
        {
            "signal": signal,
            "name": f"{phase}: {names.get((signal, phase), '')}",
            "arrivals": len(diagram.arrivals),
            "times": {name: pack(times) for name, times in diagram._asdict().items()},
        }
        for (signal, phase), diagram in drawn.items()
    ]


def coordination_chart(drawn: dict[str, dict[tuple[str, int], Diagram]], signal: str | None) -> Chart | None:
    """What the page opens with, for print: the signal's phase with the most arrivals, under each controller."""
    first = next(iter(drawn.values()))
    key = max((key for key in first if key[0] == signal), key=lambda key: len(first[key].arrivals), default=None)
    if key is None:
        return None
    shown = {name: own[key] for name, own in drawn.items() if key in own}
    figure, panels = new_panels(len(shown), 1, 2.8)
    for axes, (name, (starts, greens, yellows, arrivals)) in zip(panels, shown.items(), strict=True):
        since = arrivals - starts[np.searchsorted(starts, arrivals, side="right") - 1]
        lines = {"Arrival": axes.plot(arrivals / TENTHS, since / TENTHS, ".", color=INK, markersize=2.5)[0]}
        for label, letter, times in (("Green", "G", greens), ("Yellow", "y", yellows), ("Red", "r", starts[1:])):
            steps = np.column_stack([starts[:-1], starts[1:]]).ravel(), np.repeat(times - starts[:-1], 2)
            (lines[f"{label} begins"],) = axes.plot(*np.array(steps) / TENTHS, color=_COLOURS[letter], linewidth=1.2)
        title = f"{short(name)} at {short(key[0])}, phase {key[1]}"
        axes.set(title=title, xlabel="Time (s)", ylabel="Seconds since red began", ylim=(0, None))
    add_legend(figure, lines)
    return Chart("coordination", figure, "")
