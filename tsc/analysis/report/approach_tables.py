"""The tables and sentences about approaches."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from tsc.analysis.report.approaches import Approaches, level_of
from tsc.analysis.report.cases import Case
from tsc.analysis.report.table import P_VALUE, Cell, Column, Marked, Table
from tsc.core.wording import counted, listed
from tsc.experiments.estimate import FEWEST_UNITS

_PLACE = Column("Signal"), Column("Approach")
_ESTIMATE = "Level of service is a simulation estimate."


def most_delayed(found: Approaches, count: int) -> list[int]:
    """The rows whose delay is longest under any controller, in their own order."""
    longest_s = pd.DataFrame({name: means.mean_delay_s for name, means in found.means.items()}).max(axis=1)
    return sorted(longest_s.fillna(-1).nlargest(count).index)


def _places(found: Approaches) -> list[list[Cell]]:
    places: list[list[Cell]] = found.places[["signal", "label"]].to_numpy().tolist()
    return places


def _level(delay_s: float, text: str = "") -> Cell:
    level = level_of(delay_s)
    return Marked(text + level.letter, "level", level.tint) if level else None


def service_table(case: Case, found: Approaches, rows: Sequence[int]) -> Table:
    """Every controller side by side."""
    places, delays_s = _places(found), [found.means[name].mean_delay_s.tolist() for name in case.controllers]
    body = [[*places[row], *(_level(own[row], f"{own[row]:.1f} ") for own in delays_s)] for row in rows]
    columns = [*_PLACE, *(Column(name, 1) for name in case.controllers)]
    return Table("level-of-service", "Mean delay (s) and level of service", columns, body, _ESTIMATE)


def detail_table(case: Case, found: Approaches, controller: str, rows: Sequence[int]) -> Table:
    places, means = _places(found), found.means[controller].to_dict("records")
    edges, storages_m = found.places.approach.tolist(), found.places.storage_m.tolist()
    body = []
    for row in rows:
        mean, used = means[row], 100 * means[row]["p95_queue_m"] / storages_m[row]
        measures = mean["volume_veh_h"], mean["mean_delay_s"], _level(mean["mean_delay_s"]), mean["mean_stops"]
        queue = mean["p95_queue_m"], storages_m[row], Marked(used, "worse") if used > 100 else used
        body.append([*places[row], Marked(edges[row], "quiet"), *measures, *queue])
    columns = [
        *_PLACE,
        Column("Edge"),
        Column("Volume (veh/h)", 0),
        Column("Mean delay (s)", 1),
        Column("Level of service"),
        Column("Stops per vehicle", 2),
        Column("95th-percentile queue (m)", 0),
        Column("Storage (m)", 0),
        Column("Storage used (%)", 0),
    ]
    note = _ESTIMATE + (" Each figure is the mean over the episodes." if len(case.of(controller)) > 1 else "")
    return Table("approaches", f"Volume, delay, stops and queues under {controller}", columns, body, note)


def all_details_table(case: Case, found: Approaches) -> Table:
    tables = {name: detail_table(case, found, name, range(len(found.places))) for name in case.controllers}
    body = [[name, *row] for name, table in tables.items() for row in table.rows]
    first = tables[case.controllers[0]]
    return Table("approaches", "Approaches", [Column("Controller"), *first.columns], body, first.note)


def worse_table(case: Case, found: Approaches, most_each: int | None = None) -> Table:
    places = _places(found)
    body: list[list[Cell]] = []
    for name, changes in found.changes.items():
        before_s, after_s = (found.means[str(whose)].mean_delay_s for whose in (case.baseline, name))
        worse = changes[changes.worse].sort_values("change_s", ascending=False)[:most_each]
        for row, change_s, half_s, p in zip(worse.index, worse.change_s, worse.half_width_s, worse.p_holm, strict=True):
            change = Marked(change_s, "worse"), (change_s - half_s, change_s + half_s)
            body.append([case.label(name), *places[row], before_s[row], after_s[row], *change, p])
    columns = [
        Column("Controller"),
        *_PLACE,
        Column("Baseline delay (s)", 1),
        Column("Delay (s)", 1),
        Column("Change (s)", 1, signed=True),
        Column("95% interval", 1, signed=True, interval=True),
        P_VALUE,
    ]
    note = "Paired by seed. Each p-value is corrected for the number of approaches."
    if len(body) < sum(int(changes.worse.sum()) for changes in found.changes.values()):
        note += f" Only each controller's {most_each} largest rises are shown here; the exported table has all."
    return Table("worse-approaches", f"Approaches that are worse than under {case.baseline}", columns, body, note)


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


def overflows(found: Approaches) -> list[str]:
    counts = {name: int(np.sum(means.p95_queue_m > found.places.storage_m)) for name, means in found.means.items()}
    where = [f"{counted(count, 'approach')} under {name}" for name, count in counts.items() if count]
    return [f"The 95th-percentile queue is longer than its road at {listed(where)}."] if where else []
