"""How often greens begin, and how many vehicles enter on yellow. Both are read from SUMO's own logs."""

import re
from bisect import bisect_right
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element

from tsc.core.arrays import Row
from tsc.signals.program import RANK, RED
from tsc.signals.signal import TOLERANCE_S
from tsc.sumo.study_area import StudyArea
from tsc.sumo.xml import element

_PREFIX = "tsc-entry-"
_PAST_LINE_M = 0.1  # a detector on the line itself misses one that had stopped exactly there
# An XML parser would also read the far more numerous records of staying and leaving.
_ENTRY = re.compile(rf'id="{_PREFIX}(\d+)" time="([^"]+)" state="enter"'.encode())


class LightCounts:
    def __init__(self, area: StudyArea) -> None:
        self._layout = layout = area.layout
        self._links: dict[tuple[str, float], list[tuple[str, int]]] = defaultdict(list)  # by lane and position
        for movement, way in zip(layout.movements, area.connections, strict=True):
            lane = layout.lanes[movement.lane]
            if not lane.is_crossing:
                # Without lanes inside the junction, the movements of a lane cannot be told apart.
                place = (way.via, _PAST_LINE_M) if way.via else (way.source, area.network.lanes[way.source].length_m)
                self._links[place].append((layout.signals[lane.signal].id, way.link))

    def detectors(self, file: str) -> list[Element]:
        """One at the stop line of each movement."""
        return [
            element("instantInductionLoop", id=f"{_PREFIX}{at}", lane=lane, pos=pos, friendlyPos="true", file=file)
            for at, (lane, pos) in enumerate(self._links)
        ]

    def measures(self, entries: Path, log: list[Row], counted_from_s: float) -> Row:
        """`entries` is what the detectors wrote, and `log` is the `signals` table."""
        changes: dict[str, list[Row]] = {signal.id: [] for signal in self._layout.signals}
        for row in log:
            changes.get(row["signal"], []).append(row)
        hours = (max(row["time_s"] + row["duration_s"] for row in log) - counted_from_s) / 3600
        if hours <= 0:
            return {}
        greens = sum(time_s >= counted_from_s for rows in changes.values() for time_s in _green_starts_s(rows))

        times_s = {signal: [row["time_s"] for row in rows] for signal, rows in changes.items()}
        links, on_yellow = list(self._links.values()), 0
        for at, time in _ENTRY.findall(entries.read_bytes()) if links else ():
            # SUMO dates an entry within the step that ends when the light which the driver saw is logged.
            seen_s = float(time) + self._layout.step_s - TOLERANCE_S
            if seen_s >= counted_from_s:
                on_yellow += any(
                    changes[signal][max(0, bisect_right(times_s[signal], seen_s) - 1)]["state"][link] in "yY"
                    for signal, link in links[int(at)]
                )
        return {"yellow_entries": on_yellow, "greens_per_hour": round(greens / hours / len(changes), 2)}


def _green_starts_s(changes: list[Row]) -> list[float]:
    """When a light turned green after another had ended. A staggered start counts once."""
    starts_s, one_ended = [], True
    for before, after in pairwise(changes):
        turns = {(RANK[old] > RED, RANK[new] > RED) for old, new in zip(before["state"], after["state"], strict=False)}
        one_ended |= (True, False) in turns
        if one_ended and (False, True) in turns:
            starts_s.append(after["time_s"])
            one_ended = False
    return starts_s
