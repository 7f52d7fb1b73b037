"""`tsc.compare`."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tsc.core.arrays import Row
from tsc.experiments.compare.request import CompareRequest
from tsc.experiments.compare.run import run_compare
from tsc.experiments.request import gather
from tsc.storage.batch_columns import COMPARISON_FILE, SUMMARY_COLUMNS, SUMMARY_FILE
from tsc.storage.tables import write_csv

if TYPE_CHECKING:
    from tsc.analysis.load import Result


def compare(
    scenarios: str | Path | Sequence[str | Path] | None = None,
    controllers: str | type | Sequence[Any] | None = None,
    *,
    config: str | Path | None = None,
    **options: Any,
) -> Result:
    """Run `tsc compare`, and return `tsc.load` of its folder. Keywords are the command's flags.

    A controller is a name, a class, or a dict with `name` and any of `label`, `model`, `set`, `episodes`
    and `init`. A list of models makes one row. Failed episodes give a warning, and have their cause in `summary`.
    """
    from tsc.analysis.load import load

    given = {
        "scenarios": [scenarios] if isinstance(scenarios, str | Path) else scenarios,
        "controllers": [controllers] if isinstance(controllers, type | Mapping) else controllers,
    }
    compared = run_compare(gather(CompareRequest, given | options, config), write_comparison, lambda _: None)
    if compared.summary.failure:
        warnings.warn(compared.summary.failure, stacklevel=2)
    return load(compared.folder)


def write_comparison(folder: Path, baseline: str, metric: str) -> list[Row]:
    """Work out the statistics of a folder's summary.csv. pandas is imported only now, so episodes start sooner."""
    from tsc.analysis.frames import read_frame
    from tsc.analysis.statistics import COMPARISON_COLUMNS, compare_controllers

    table = compare_controllers(read_frame(folder / SUMMARY_FILE, SUMMARY_COLUMNS), baseline, metric)
    rows: list[Any] = table.to_dict("records")
    write_csv(folder / COMPARISON_FILE, COMPARISON_COLUMNS, rows)
    return rows
