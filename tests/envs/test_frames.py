import gymnasium
import numpy as np
from PIL import ImageColor

import tsc.envs  # noqa: F401
from tsc.envs import frames


def place_of(colour, frame):
    """The rows and columns of the pixels of a colour."""
    return np.nonzero((frame == ImageColor.getrgb(colour)).all(axis=2))


def test_a_frame_shows_queues_on_the_road_that_has_red():
    with gymnasium.make("tsc/junction-v0", render_mode="rgb_array_list", interval=30, end=90) as env:
        env.reset(seed=1)
        for _ in range(3):
            env.step(0)
        first, *_, last = env.render()
        layout, network = env.unwrapped.layout, env.unwrapped._backend.area.network
    assert (last.shape, last.dtype) == ((608, 800, 3), np.uint8)
    assert not len(place_of(frames._STANDING, first)[0])
    assert len(place_of(frames._GREEN, last)[0])
    assert len(place_of(frames._RED, last)[0])

    served = layout.lanes[layout.movement_lane[layout.serves[:, 0].argmax()]]
    east_m, north_m = np.abs(np.subtract(*network.lanes[served.id].shape[-2:]))
    rows, columns = place_of(frames._STANDING, last)
    assert (rows.std() > columns.std()) == (east_m > north_m)
