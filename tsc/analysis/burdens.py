"""Who pays under each controller of a batch, from its episodes' tables."""

from typing import Any

import pandas as pd

from tsc.analysis.frames import read_frame
from tsc.analysis.load import Result
from tsc.experiments.losers import Burden, who_pays
from tsc.storage.batch_columns import OK
from tsc.storage.tables import COLUMNS

_READ = {
    "trips": ("kind", "type", "vehicle_class", "delay_s"),
    "approaches": ("signal", "approach", "direction", "mean_delay_s"),
}


def costs_of(result: Result, episodes: pd.DataFrame, baseline: str) -> list[str]:
    """A paragraph for each controller that needs one. `episodes` are of one scenario and demand scale."""
    whole = {str(name): own for name, own in episodes.groupby("controller", sort=False) if (own.status == OK).all()}
    if baseline not in whole or len(whole) < 2:
        return []
    theirs = _burdens(result, whole.pop(baseline))
    ranked = sorted(whole, key=lambda name: whole[name].mean_delay_s.mean())
    return [
        " ".join(said) for name in ranked if (said := who_pays(name, _burdens(result, whole[name]), baseline, theirs))
    ]


def _burdens(result: Result, episodes: pd.DataFrame) -> list[Burden]:
    rows: list[Any] = episodes.sort_values(["training_seed", "seed"]).to_dict("records")
    return [Burden.of(row, *(_rows(result, row["episode"], table) for table in _READ)) for row in rows]


def _rows(result: Result, episode: str, table: str) -> list[Any]:
    if not (path := result.locate(episode, f"{table}.csv")).is_file():  # an earlier `tsc tune` kept only the summary
        return []
    frame = read_frame(path, {name: COLUMNS[table][name] for name in _READ[table]}, only=True)
    return frame.fillna({"vehicle_class": ""}).to_dict("records")
