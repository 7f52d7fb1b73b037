"""Write a batch's summary.csv, and keep from its episodes only what the user must be told."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tsc.core.arrays import Row
from tsc.storage.batch_columns import FAILED, SUMMARY_COLUMNS, SUMMARY_FILE
from tsc.storage.tables import write_csv
from tsc.sumo.fixed_trips import fixed_trips_notes
from tsc.sumo.study_area import StudyArea

_COUNT = re.compile(r"\d+ (?=teleport|collision)")


class Summary:
    def __init__(self, folder: Path, areas: Sequence[StudyArea], rows: Iterable[Row]):
        self.path = folder / SUMMARY_FILE
        self.failures: list[Row] = []
        self._fixed_trips = fixed_trips_notes(area.scenario for area in areas)
        self._delays_s: dict[tuple[Any, ...], list[float]] = {}  # over seeds
        self._episodes: Counter[tuple[str, str]] = Counter()  # by scenario and controller
        self._gridlocked: Counter[tuple[str, str]] = Counter()
        self._noted: dict[str, dict[tuple[str, str], None]] = {}
        write_csv(self.path, SUMMARY_COLUMNS, self._tallied(rows))

    def _tallied(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            whose = row["scenario"], row["controller"]
            self._episodes[whose] += 1
            self._gridlocked[whose] += bool(row.get("gridlock"))
            if row["status"] == FAILED:
                self.failures.append(row)
            elif row["vehicles"]:
                setting = *whose, row["demand_scale"], row["training_seed"]
                self._delays_s.setdefault(setting, []).append(row["mean_delay_s"])
            # Without their counts and times, the notes of a thousand episodes are a few.
            notes = [_COUNT.sub("", note) for note in row["notes"] if not note.startswith(("GRIDLOCK", "Blocked:"))]
            for note in notes:
                self._noted.setdefault(note[0].upper() + note[1:], {})[whose] = None
            yield row

    @property
    def episodes(self) -> int:
        return self._episodes.total()

    @property
    def notes(self) -> list[str]:
        notes = [self._prefix(list(whose)) + note for note, whose in self._noted.items()]
        if same := [key[:2] for key, delays in self._delays_s.items() if len(delays) > 1 and len(set(delays)) == 1]:
            notes.append(f"{self._prefix(same)}The seed changes nothing, so the seeds count as one episode.")
        return (
            notes
            + self._fixed_trips
            + [
                f"{self._prefix([whose])}GRIDLOCK in {count} of {self._episodes[whose]} episodes."
                for whose, count in self._gridlocked.items()
                if count
            ]
        )

    def _prefix(self, whose: list[tuple[str, str]]) -> str:
        """Names the scenarios and the controllers that a note is about, unless it is about them all."""
        parts = []
        for axis in (0, 1):
            names = dict.fromkeys(pair[axis] for pair in whose)
            if len(names) < len({pair[axis] for pair in self._episodes}):
                parts.append(f"{', '.join(names)}: ")
        return "".join(parts)

    @property
    def failure(self) -> str:
        """One line on the episodes that failed, if any did."""
        if not self.failures:
            return ""
        first = self.failures[0]
        return (
            f"{len(self.failures)} of {self.episodes} episodes failed; {self.path} has each cause. "
            f"The first ({first['scenario']}, {first['controller']}, seed {first['seed']}): {first['error']}"
        )
