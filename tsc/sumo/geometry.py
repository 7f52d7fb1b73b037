"""The network as a drawing, and the positions of vehicles on it, for maps and replays."""

from typing import Any, NamedTuple

from tsc.core.arrays import Row
from tsc.sumo.network import RoadLane
from tsc.sumo.study_area import StudyArea


class Scene(NamedTuple):
    """One moment, for a picture."""

    travellers: list[Row]  # as `snapshot` gives them
    lights: list[str]  # the state of each signal of the layout


def _shape(lane: RoadLane) -> list[list[float]]:
    return [[round(x, 1), round(y, 1)] for x, y in lane.shape]


def describe_geometry(area: StudyArea) -> dict[str, Any]:
    """What `network.json` holds. Coordinates are metres, with y to the north."""
    network, layout = area.network, area.layout
    drawn = [lane for lane in network.lanes.values() if lane.function in ("normal", "crossing")]
    signals = []
    for index, signal in enumerate(layout.signals):
        own = layout.movements_of(index)
        movements: list[dict[str, Any]] = []
        for movement in layout.movements[own]:
            lane = layout.lanes[movement.lane]
            shape = _shape(network.lanes[lane.id])
            path = shape if lane.is_crossing else [shape[-1], _shape(network.lanes[movement.exit_lane])[0]]
            movements.append(
                {"link": movement.link, "lane": lane.id, "approach": lane.approach, "turn": movement.turn, "path": path}
            )
        corners = [corner for movement in movements for corner in movement["path"]]
        x, y = (round(sum(axis) / len(corners), 1) for axis in zip(*corners, strict=True))
        signals.append({"id": signal.id, "x": x, "y": y, "greens": signal.greens, "movements": movements})
    return {
        "lanes": [
            {"id": lane.id, "edge": lane.edge, "on_foot": lane.is_footway, "shape": _shape(lane)} for lane in drawn
        ],
        "street_names": network.street_names,
        "signals": signals,
    }


def snapshot(api: Any, now_s: float) -> list[Row]:
    """Rows of the `replay` table for this moment."""
    rows = []
    for kind, domain in (("vehicle", api.vehicle), ("walker", api.person)):
        for name in domain.getIDList():
            x, y = domain.getPosition(name)
            place = {"x_m": round(x, 1), "y_m": round(y, 1), "angle_deg": round(domain.getAngle(name))}
            rows.append(
                {"time_s": now_s, "id": name, "kind": kind, **place, "speed_m_s": round(domain.getSpeed(name), 1)}
            )
    return rows
