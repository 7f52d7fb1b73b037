"""One episode of each controller, on the same seed, packed for the page's timeline and replay."""

import base64
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from tsc.analysis.report.cases import Case
from tsc.analysis.report.network import DrawnMovement, DrawnNetwork, joined_roads, movement_groups, unit_vectors
from tsc.core.arrays import Row


class Look(NamedTuple):
    """How a light is drawn. Its height in a timeline tells it apart without colour."""

    letter: str
    name: str
    colour: str
    height: float
    green: bool = False


# From most to least permissive: a row of several links shows the first that any of them has.
LOOKS = (
    Look("G", "Green", "#00875f", 0.8, green=True),
    Look("g", "Green, permissive", "#7fcdb3", 0.8, green=True),
    Look("y", "Yellow", "#f0b400", 0.62),
    Look("o", "Off", "#8a949e", 0.35),
    Look("s", "Red, turn after stopping", "#e59382", 0.3),
    Look("r", "Red", "#c8381e", 0.16),
)
_ALL_RED = Look("", "All-red", "#5c0a1e", 0.8)
_AS_LOOKS = str.maketrans("YuO", "yro")
_TRAVELLER_COLOURS = {"moving": "#56a0d8", "standing": "#1d2733", "pedestrian": "#a8559a"}
_PEDESTRIAN, _IN_NEXT_FRAME = 1, 2  # as in replay.js


class Recordings:
    """`lights` and `positions` are by controller. They end early where there is too much to embed."""

    def __init__(self, case: Case, most_changes: int, most_positions: int) -> None:
        shown = case.sample(1).drop_duplicates("controller").set_index("controller").loc[case.controllers]
        self._case, self.episodes = case, {name: str(shown.episode[name]) for name in case.controllers}
        self.seed, self.begin_s, self.end_s = (
            int(shown.seed.iloc[0]),
            float(shown.begin_s.min()),
            float(shown.end_s.max()),
        )
        self.ends_s = shown.end_s.to_dict()
        lights, self.lights_end_s = self._read("signals", most_changes, "signal", "state")
        self.lights = {name: frame.assign(state=frame.state.str.translate(_AS_LOOKS)) for name, frame in lights.items()}
        self.positions, self.positions_end_s = dict[str, pd.DataFrame](), self.end_s
        if all(case.path(folder, "replay").is_file() for folder in self.episodes.values()):
            columns = "id", "kind", "x_m", "y_m", "angle_deg", "speed_m_s"
            positions, self.positions_end_s = self._read("replay", most_positions, *columns)
            self.positions = positions if any(map(len, positions.values())) else {}

    def _read(self, table: str, most_rows: int, *columns: str) -> tuple[dict[str, pd.DataFrame], float]:
        """Each episode's table up to a common time, so that all of them fit in `most_rows`."""
        rows, read = max(1, most_rows // len(self.episodes)), self._case.read
        frames = {name: read(folder, table, "time_s", *columns, rows=rows) for name, folder in self.episodes.items()}
        cut_s = min((frame.time_s.iloc[-1] for frame in frames.values() if len(frame) == rows), default=np.inf)
        return {name: frame[frame.time_s < cut_s] for name, frame in frames.items()}, min(cut_s, self.end_s)


def pack(values: ArrayLike) -> str:
    """Whole numbers as short text. Neighbours differ little, so their differences compress well."""
    differences = np.diff(np.rint(np.asarray(values, dtype=float)).astype(np.int64), prepend=0).astype("<i4")
    return base64.b64encode(zlib.compress(differences.tobytes(), 4)).decode()


def _packed_lights(changes: pd.DataFrame, signals: pd.Index, states: pd.Index) -> dict[str, str]:
    table = pd.DataFrame(
        {
            "signal": signals.get_indexer(pd.Index(changes.signal)),
            "time_ms": changes.time_s.to_numpy() * 1000,
            "state": states.get_indexer(pd.Index(changes.state)),
        }
    ).sort_values("signal", kind="stable")
    return {name: pack(table[name]) for name in table.columns}


def _packed_positions(positions: pd.DataFrame, times_s: np.ndarray) -> dict[str, str]:
    on_foot = (positions.kind == "walker").to_numpy()
    traveller = 2 * pd.factorize(positions.id)[0] + on_foot  # a pedestrian may share a vehicle's id
    order = np.argsort(traveller, kind="stable")
    frame = np.searchsorted(times_s, positions.time_s)[order]
    in_next_frame = (np.diff(traveller[order], append=-1) == 0) & (np.diff(frame, append=0) == 1)
    return {
        "frame": pack(frame),
        "x_dm": pack(positions.x_m.to_numpy()[order] * 10),
        "y_dm": pack(positions.y_m.to_numpy()[order] * 10),
        "angle_deg": pack(positions.angle_deg.to_numpy()[order]),
        "speed_dm_s": pack(positions.speed_m_s.to_numpy()[order] * 10),
        "flags": pack(on_foot[order] * _PEDESTRIAN + in_next_frame * _IN_NEXT_FRAME),
    }


def _drawn_signals(network: DrawnNetwork, names: dict[str, dict[str, str]], with_movements: bool) -> Iterator[Row]:
    last_stretch = {lane.shape[-1]: lane.shape[-2:] for lane in network.lanes}

    def drawn(movement: DrawnMovement) -> Row:
        start, end = np.array(last_stretch.get(movement.path[0], movement.path[:2]))  # a crossing ends no lane
        heading = unit_vectors(end - start).round(2).tolist()
        return {"link": movement.link, "path": movement.path, "heading": heading, "on_foot": movement.turn == "w"}

    for signal in network.signals:
        groups = list(movement_groups(signal, names.get(signal.id, {}), network.street_names).items())
        movements = list(map(drawn, signal.movements)) if with_movements else []
        yield {"id": signal.id, "x": signal.x, "y": signal.y, "groups": groups, "movements": movements}


def page_data(case: Case, found: Recordings, names: dict[str, dict[str, str]]) -> Row:
    """What the scripts read. `names` gives each signal's approaches their names."""
    assert case.network
    states = pd.Index(pd.concat(frame.state for frame in found.lights.values()).unique())
    ids = pd.Index([signal.id for signal in case.network.signals])
    packed = {name: _packed_lights(lights, ids, states) for name, lights in found.lights.items()}
    data: Row = {
        "begin_s": found.begin_s,
        "lights_end_s": found.lights_end_s,
        "looks": [look._asdict() for look in LOOKS],
        "all_red": _ALL_RED._asdict(),
        "states": states.tolist(),
        "signals": list(_drawn_signals(case.network, names, bool(found.positions))),
        "runs": [
            {"name": name, "colour": case.styles[name]["color"], "end_s": found.ends_s[name], "lights": packed[name]}
            for name in case.controllers
        ],
    }
    if found.positions:
        times_s = np.unique(np.concatenate([frame.time_s.unique() for frame in found.positions.values()]))
        # A moment when the roads are empty has no rows, and must still be a frame.
        tick_s = np.diff(times_s).min(initial=np.inf) if len(times_s) > 1 else 1.0
        times_s = np.union1d(times_s, np.arange(times_s[0], times_s[-1], tick_s).round(6))
        points = np.concatenate([lane.shape for lane in case.network.lanes])
        data["replay"] = {
            "times_s": times_s.tolist(),
            "colours": _TRAVELLER_COLOURS,
            "bounds": [*points.min(axis=0).tolist(), *points.max(axis=0).tolist()],
            "roads": joined_roads([lane.shape for lane in case.network.lanes if not lane.on_foot]),
            "footways": [lane.shape for lane in case.network.lanes if lane.on_foot],
        }
        for run, positions in zip(data["runs"], found.positions.values(), strict=True):
            run["positions"] = _packed_positions(positions, times_s)
    return data
