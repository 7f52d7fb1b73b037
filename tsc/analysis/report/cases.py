"""A result split into cases: one scenario at one demand, with the episodes of every controller on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tsc.analysis.burdens import costs_of
from tsc.analysis.combine import metric_of
from tsc.analysis.frames import read_frame
from tsc.analysis.load import Result
from tsc.analysis.report.network import DrawnNetwork, read_network
from tsc.analysis.report.table import Marked
from tsc.core.errors import TscError
from tsc.storage.batch_columns import OK
from tsc.storage.folders import NETWORK_FILE
from tsc.storage.metrics import Metric
from tsc.storage.tables import COLUMNS

# Both palettes were made for colour-blind readers.
_OKABE_ITO = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")
_TOL_MUTED = ("#332288", "#999933", "#882255", "#44aa99")
BASELINE_COLOUR = "#555f6b"
_DASHES = ("-", "--", ":", "-.")


LineStyles = dict[str, dict[str, Any]]  # by controller, as keywords of Matplotlib's `plot`


def line_styles(result: Result | None, more: Iterable[str] = ()) -> LineStyles:
    """How each controller is drawn, everywhere in the report."""
    own = [*result.run.get("controllers", []), *result.summary.controller] if result else []
    baseline = result and result.run.get("baseline")
    styles = cycle({"color": colour, "linestyle": dashes} for dashes in _DASHES for colour in _OKABE_ITO + _TOL_MUTED)
    return {
        name: {"color": BASELINE_COLOUR} if name == baseline else next(styles) for name in dict.fromkeys([*own, *more])
    }


@dataclass(frozen=True)
class Case:
    result: Result
    title: str
    scenario: str
    demand_scale: float
    baseline: str | None  # None in a single run
    metric: Metric
    styles: LineStyles
    episodes: pd.DataFrame  # summary rows by seed, of the controllers that never failed here
    failed: pd.DataFrame
    network: DrawnNetwork | None  # None where no episode ran

    @property
    def controllers(self) -> list[str]:
        """Those that have a result here, in the order given."""
        present = set(self.episodes.controller)
        return [name for name in self.styles if name in present]

    @cached_property
    def costs(self) -> list[str]:
        """Who pays under each controller."""
        return costs_of(self.result, self.episodes, self.baseline) if self.baseline else []

    def of(self, controller: str) -> pd.DataFrame:
        return self.episodes[self.episodes.controller == controller]

    def label(self, controller: str) -> Marked:
        return Marked(controller, "name", self.styles[controller]["color"])

    def path(self, episode: str, table: str) -> Path:
        return self.result.locate(episode, f"{table}.csv")

    def read(self, episode: str, table: str, *columns: str, rows: int | None = None) -> pd.DataFrame:
        """Some columns of one episode's table. Whole numbers come as floats, which pandas reads faster."""
        types = {name: float if (kind := COLUMNS[table][name]) is int else kind for name in columns}
        return read_frame(self.path(episode, table), types, only=True, rows=rows)

    def has(self, table: str) -> bool:
        return all(self.path(episode, table).is_file() for episode in self.episodes.episode)

    def stacked(self, controller: str, table: str, columns: Sequence[str], like: str = "") -> dict[str, pd.DataFrame]:
        """[episodes, rows] of each column. Every episode on one network lists its places in the same order.

        `like` is an episode whose rows these must match, where that is not the controller's own first.
        """
        folders = self.of(controller).sort_values(["training_seed", "seed"]).episode
        count, values = len(self.read(like or folders.iloc[0], table, "signal")), []
        for folder in folders:
            if len(frame := self.read(folder, table, *columns)) != count:
                raise TscError(f"'{self.path(folder, table)}' is damaged (it has {len(frame)} rows, not {count})")
            values.append(frame[list(columns)].to_numpy(float, na_value=np.nan).T)
        return dict(zip(columns, map(pd.DataFrame, np.stack(values, axis=1)), strict=True))

    def means(self, controller: str, table: str, columns: Sequence[str], like: str = "") -> pd.DataFrame:
        return pd.DataFrame(
            {name: frame.mean() for name, frame in self.stacked(controller, table, columns, like).items()}
        )

    def sample(self, most_episodes: int) -> pd.DataFrame:
        """Every controller's episodes on the first few seeds; on one seed at least."""
        sizes = self.episodes.groupby("seed").size()
        seeds = sizes.index[: max(1, int((sizes.cumsum() <= most_episodes).sum()))]
        return self.episodes[self.episodes.seed.isin(seeds)]


def cases_of(result: Result) -> list[Case]:
    summary, baseline = result.summary, result.run.get("baseline")
    metric, styles = metric_of(result), line_styles(result)
    if result.command != "compare":
        summary = summary.assign(status=OK, episode=".", training_seed=None)
    network_of = cache(read_network)
    cases = []
    for _, rows in summary.groupby(["scenario", "demand_scale"], sort=False):
        scenario, scale = str(rows.scenario.iloc[0]), float(rows.demand_scale.iloc[0])
        failed = rows[rows.status != OK]
        # The episodes that fail may be the hard ones, so a controller's other episodes could flatter it.
        done = rows[~rows.controller.isin(failed.controller)].sort_values(["seed", "training_seed"], kind="stable")
        drawing = result.run.get("networks", {}).get(scenario, NETWORK_FILE)
        title = f"{scenario} at {scale * 100:g}% demand" if (summary.demand_scale != 1).any() else scenario
        network = network_of(result.locate(drawing)) if len(done) else None
        cases.append(Case(result, title, scenario, scale, baseline, metric, styles, done, failed, network))
    return cases
