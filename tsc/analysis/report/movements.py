"""Each movement under each controller: its tables, the worst one, and the bays that overflow."""

from dataclasses import dataclass

import pandas as pd

from tsc.analysis.report.approach_tables import ESTIMATE, level_cell
from tsc.analysis.report.approaches import Approaches
from tsc.analysis.report.cases import Case
from tsc.analysis.report.table import Cells, Column, Marked, ReportTable
from tsc.core.wording import listed
from tsc.signals.capacity import service_level
from tsc.sumo.movement_measures import TOTAL

_MEASURES = ("volume_veh_h", "mean_delay_s", "degree_of_saturation", "p95_queue_m", "storage_m", "bay")
_RARE_VEH_H, _SHORT_QUEUE_M = 10.0, 15.0  # a movement under both has too few vehicles to be called the worst
_MOST_NAMED = 3


@dataclass(frozen=True)
class Movements:
    """Every frame has the rows of `movements.csv`."""

    places: pd.DataFrame  # signal, turn, label
    means: dict[str, pd.DataFrame]  # by controller: the measures, over its episodes

    def turns(self, controller: str) -> pd.DataFrame:
        """Without the totals."""
        return self.places.join(self.means[controller])[self.places.turn != TOTAL]

    def overflowing(self, controller: str) -> pd.DataFrame:
        """The fullest first."""
        turns = self.turns(controller)
        turns["fullness"] = turns.p95_queue_m / turns.storage_m
        return turns[(turns.bay >= 0.5) & (turns.fullness > 1)].sort_values("fullness", ascending=False)


def read_movements(case: Case, approaches: Approaches) -> Movements | None:
    """None for results of an earlier release, which lack the table."""
    if not case.has("movements"):
        return None
    first = case.episodes.episode.iloc[0]
    places = case.read(first, "movements", "signal", "approach", "turn", "movement")
    names, is_twin = approaches.labels(), places.duplicated(["signal", "approach", "turn"], keep=False)
    places["label"] = [
        "Whole junction"
        if pd.isna(row.approach)
        else f"{names.get(row.signal, {}).get(row.approach, row.approach)}, {row.turn}" + f" ({row.movement})" * twin
        for (_, row), twin in zip(places.iterrows(), is_twin, strict=True)
    ]
    return Movements(places, {name: case.means(name, "movements", _MEASURES, first) for name in case.controllers})


def verdict(found: Movements, controller: str) -> str:
    """Names the worst movement, and says whether a bay overflows."""
    turns, sentences = found.turns(controller).dropna(subset="mean_delay_s"), []
    usual = turns[(turns.volume_veh_h >= _RARE_VEH_H) | (turns.p95_queue_m >= _SHORT_QUEUE_M)]
    for _, worst in (usual if len(usual) else turns).nlargest(1, "mean_delay_s").iterrows():
        sentences.append(
            f"Under {controller}, the worst movement is {worst.label}, at signal {worst.signal}: "
            f"{worst.mean_delay_s:.1f} s of delay, level of service {service_level(worst.mean_delay_s)}."
        )
    if len(full := found.overflowing(controller)):
        named = [
            f"{bay.label}, at signal {bay.signal} ({bay.p95_queue_m:.0f} m of queue for {bay.storage_m:.0f} m of bay)"
            for _, bay in full[:_MOST_NAMED].iterrows()
        ]
        more = [f"and {len(full) - _MOST_NAMED} more"] * (len(full) > _MOST_NAMED)
        opening = "One turn bay overflows" if len(full) == 1 else "These turn bays overflow"
        sentences.append(f"{opening}: {'; '.join(named + more)}.")
    elif sentences and (turns.bay > 0).any():
        sentences.append("No turn bay overflows.")
    return " ".join(sentences)


def overflow_cautions(found: Movements) -> list[str]:
    names = [name for name in found.means if len(found.overflowing(name))]
    return [f"A turn bay overflows under {listed(names)}, so its queue blocks the lane beside it."] if names else []


def _places(found: Movements) -> list[Cells]:
    return [
        {
            Column("Signal"): Marked(row["signal"], "place"),
            Column("Movement"): Marked(row["label"], "total" * (row["turn"] == TOTAL)),
        }
        for row in found.places.to_dict("records")
    ]


def service_rows(found: Movements) -> list[Cells]:
    """Every controller side by side."""
    delays_s = {Column(name, 1): own.mean_delay_s.tolist() for name, own in found.means.items()}
    return [
        place | {name: level_cell(own[row], f"{own[row]:.1f} ") for name, own in delays_s.items()}
        for row, place in enumerate(_places(found))
    ]


def service_table(rows: list[Cells]) -> ReportTable:
    return ReportTable.of("movement-level-of-service", "Control delay (s) and level of service", rows, ESTIMATE)


def detail_rows(found: Movements, controller: str) -> list[Cells]:
    full = found.overflowing(controller).index
    return [
        {
            **place,
            Column("Volume (veh/h)", 0): row.volume_veh_h,
            Column("Control delay (s)", 1): row.mean_delay_s,
            Column("Level of service"): level_cell(row.mean_delay_s),
            Column("Degree of saturation", 2): Marked(
                row.degree_of_saturation, "worse" * bool(row.degree_of_saturation > 1)
            ),
            Column("95th-percentile queue (m)", 0): "" if pd.isna(row.storage_m) else row.p95_queue_m,
            Column("Storage (m)", 0): "" if pd.isna(row.storage_m) else row.storage_m,
            Column("Turn bay"): Marked("overflows", "worse") if at in full else "holds" * bool(row.bay >= 0.5),
        }
        for place, (at, row) in zip(_places(found), found.means[controller].iterrows(), strict=True)
    ]
