"""Draw an episode as `rgb_array` frames, with no display and no sumo-gui."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from tsc.signals.program import is_green
from tsc.signals.traffic import HALTING_M_S
from tsc.sumo.geometry import Scene, describe_geometry
from tsc.sumo.study_area import StudyArea

type Frame = NDArray[np.uint8]
type Pixel = tuple[float, float]

SIZE = 800, 608  # multiples of 16, as video encoders want them
_OVERSAMPLING = 2  # Pillow draws no smooth edges
_MARGIN_M, _LANE_M, _CAR_M, _CAR_WIDTH_M, _PEDESTRIAN_M, _LIGHT_M = 90.0, 3.3, 4.5, 1.9, 1.0, 5.0
_LEAST_PIXELS = 3 * _OVERSAMPLING
_GROUND, _ROAD, _FOOTWAY, _TEXT = "#f4f3ef", "#c9c9c9", "#e2ded2", "#222222"
_MOVING, _STANDING, _PEDESTRIAN = "#2a78d6", "#1c1c28", "#8a3ffc"
_RED, _YELLOW, _GREEN = "#e02020", "#f5b400", "#00a050"


class Painter:
    """Shows the controlled signals and the roads round them, with north up."""

    def __init__(self, area: StudyArea) -> None:
        self._signals = describe_geometry(area)["signals"]
        corners = np.array([corner for one in self._signals for way in one["movements"] for corner in way["path"]])
        low, high = corners.min(axis=0) - _MARGIN_M, corners.max(axis=0) + _MARGIN_M
        self._size = SIZE[0] * _OVERSAMPLING, SIZE[1] * _OVERSAMPLING
        self._centre: list[float] = ((low + high) / 2).tolist()
        self._pixels_per_m = float((np.array(self._size) / (high - low)).min())
        self._roads = Image.new("RGB", self._size, _GROUND)
        pen = ImageDraw.Draw(self._roads)
        for lane in sorted(area.network.lanes.values(), key=lambda lane: not lane.is_footway):
            if lane.function != "walkingarea":
                shape = [self._pixel(*corner) for corner in lane.shape]
                pen.line(shape, _FOOTWAY if lane.is_footway else _ROAD, round(self._length(_LANE_M)), joint="curve")

    def _pixel(self, x_m: float, y_m: float) -> Pixel:
        (x, y), scale = self._centre, self._pixels_per_m
        return self._size[0] / 2 + (x_m - x) * scale, self._size[1] / 2 - (y_m - y) * scale

    def _length(self, length_m: float, least: float = _LEAST_PIXELS) -> float:
        return max(least, length_m * self._pixels_per_m)

    def _bar(self, start: Pixel, angle: float, length: float) -> list[Pixel]:
        """`angle` is in radians, clockwise from north."""
        return [start, (start[0] + length * math.sin(angle), start[1] - length * math.cos(angle))]

    def frame(self, scene: Scene, time_s: float) -> Frame:
        image = self._roads.copy()
        pen = ImageDraw.Draw(image)
        for one in scene.travellers:
            front = self._pixel(one["x_m"], one["y_m"])
            if one["kind"] == "vehicle":
                body = self._bar(front, math.radians(one["angle_deg"]), -self._length(_CAR_M))
                colour = _STANDING if one["speed_m_s"] < HALTING_M_S else _MOVING
                pen.line(body, colour, round(self._length(_CAR_WIDTH_M)))
            else:
                pen.circle(front, self._length(_PEDESTRIAN_M) / 2, _PEDESTRIAN)
        # Each light points from its stop line towards its exit. Where several share a lane, green is on top.
        lights = [
            (_GREEN if is_green(letter := state[way["link"]]) else _YELLOW if letter in "yu" else _RED, way["path"])
            for signal, state in zip(self._signals, scene.lights, strict=True)
            for way in signal["movements"]
        ]
        for colour, (start, *_, end) in sorted(lights, key=lambda light: (_RED, _YELLOW, _GREEN).index(light[0])):
            angle = math.atan2(end[0] - start[0], end[1] - start[1])
            bar = self._bar(self._pixel(*start), angle, self._length(_LIGHT_M, least=2 * _LEAST_PIXELS))
            pen.line(bar, colour, round(self._length(1.0)))
        pen.text((20, 16), f"{time_s:g} s", _TEXT, font_size=16 * _OVERSAMPLING)
        return np.array(image.reduce(_OVERSAMPLING))
