"""The tables and sentences about approaches."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from tsc.analysis.report.approaches import Approaches, level_of
from tsc.analysis.report.cases import Case
from tsc.analysis.report.table import CONTROLLER, P_VALUE, Cell, Cells, Column, Marked, ReportTable
from tsc.core.wording import counted, listed
from tsc.experiments.estimate import FEWEST_UNITS

ESTIMATE = "Level of service is a simulation estimate."


def most_delayed(means: dict[str, pd.DataFrame], count: int) -> list[int]:
    """The rows whose delay is longest under any controller, in their own order."""
    longest_s = pd.DataFrame({name: own.mean_delay_s for name, own in means.items()}).max(axis=1)
    return sorted(longest_s.fillna(-1).nlargest(count).index)


def _places(found: Approaches) -> list[Cells]:
    return [
        {Column("Signal"): Marked(row.signal, "place"), Column("Approach"): row.label}
        for _, row in found.places.iterrows()
    ]


def level_cell(delay_s: float, text: str = "") -> Cell:
    level = level_of(delay_s)
    return Marked(text + level.letter, "level", level.tint) if level else None


def service_table(found: Approaches, rows: Sequence[int]) -> ReportTable:
    """Every controller side by side."""
    places, delays_s = _places(found), {Column(name, 1): own.mean_delay_s.tolist() for name, own in found.means.items()}
    body = [
        places[row] | {name: level_cell(own[row], f"{own[row]:.1f} ") for name, own in delays_s.items()} for row in rows
    ]
    return ReportTable.of("level-of-service", "Mean delay (s) and level of service", body, ESTIMATE)


def detail_rows(found: Approaches, controller: str) -> list[Cells]:
    table = found.places.join(found.means[controller])
    table["used"] = 100 * table.p95_queue_m / table.storage_m
    return [
        {
            **place,
            Column("Edge"): Marked(row["approach"], "quiet"),
            Column("Volume (veh/h)", 0): row["volume_veh_h"],
            Column("Mean delay (s)", 1): row["mean_delay_s"],
            Column("Level of service"): level_cell(row["mean_delay_s"]),
            Column("Stops per vehicle", 2): row["mean_stops"],
            Column("95th-percentile queue (m)", 0): row["p95_queue_m"],
            Column("Storage (m)", 0): row["storage_m"],
            Column("Storage used (%)", 0): Marked(row["used"], "worse" if row["used"] > 100 else ""),
        }
        for place, row in zip(_places(found), table.to_dict("records"), strict=True)
    ]


def detail_table(case: Case, name: str, title: str, rows: list[Cells], note: str) -> ReportTable:
    means = " Each figure is the mean over the episodes." * (len(case.episodes) > len(case.controllers))
    return ReportTable.of(name, title, rows, note + means)


def worse_table(case: Case, found: Approaches, most_each: int | None = None) -> ReportTable:
    places, body = _places(found), list[Cells]()
    for name, changes in found.changes.items():
        worse = changes[changes.worse].sort_values("change_s", ascending=False)[:most_each]
        body += [
            {
                CONTROLLER: case.label(name),
                **places[row],
                Column("Baseline delay (s)", 1): found.means[str(case.baseline)].mean_delay_s[row],
                Column("Delay (s)", 1): found.means[name].mean_delay_s[row],
                Column("Change (s)", 1, signed=True): Marked(rise_s, "worse"),
                Column("95% interval", 1, signed=True, interval=True): (rise_s - half_s, rise_s + half_s),
                P_VALUE: p,
            }
            for row, rise_s, half_s, p in worse[["change_s", "half_width_s", "p_holm"]].itertuples()
        ]
    note = "Paired by seed. Each p-value is corrected for the number of approaches."
    if len(body) < sum(int(changes.worse.sum()) for changes in found.changes.values()):
        note += f" Only each controller's {most_each} largest rises are shown here; the exported table has all."
    return ReportTable.of("worse-approaches", f"Approaches that are worse than under {case.baseline}", body, note)


def who_lost(case: Case, found: Approaches) -> str:
    """Which controllers make some approaches worse than the baseline does."""
    if case.baseline not in found.means:
        return ""
    sentences = []
    for name, changes in found.changes.items():
        worse, rose = int(changes.worse.sum()), int((changes.change_s > 0).sum())
        noise = f"; at {rose - worse}{' more' if worse else ''} a rise could be chance" if rose > worse else ""
        sentences.append(f"Under {name}, {worse or 'none'} {'is' if worse < 2 else 'are'} shown to be worse{noise}.")
    if sentences:
        sentences.insert(0, f"Delay at {counted(len(changes), 'approach')} is set against {case.baseline}.")
    if untested := [name for name in case.controllers if name != case.baseline and name not in found.changes]:
        sentences.append(
            f"With fewer than {FEWEST_UNITS} seeds or training runs, no approach can be called worse under "
            f"{listed(untested)}."
        )
    return " ".join(sentences)


def spillback_cautions(found: Approaches) -> list[str]:
    counts = {name: int(np.sum(means.p95_queue_m > found.places.storage_m)) for name, means in found.means.items()}
    where = [f"{counted(count, 'approach')} under {name}" for name, count in counts.items() if count]
    return [f"The 95th-percentile queue is longer than its road at {listed(where)}."] if where else []
