"""Observations, masks and actions as RL libraries take them. Environments and outside policies share this."""

import math
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from tsc.core.arrays import Floats, Ints
from tsc.core.errors import ControllerError, OptionError, unknown
from tsc.core.options import Options, convert
from tsc.sensing.features import LaneFeatures, basic, feature_count, flat_columns, flat_state
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

Mask = NDArray[np.int8]
type Padded = bool | Mapping[str, int]
_Size = Annotated[int, msgspec.Meta(ge=1, le=10_000)]
_OLD_GREEN_S = 60.0


class Padding(Options):
    """What `padded` can name. Lanes and stages are those of one signal."""

    signals: _Size | None = None
    lanes: _Size | None = None
    stages: _Size | None = None


def padding_for(layouts: Sequence[Layout], padded: Padded) -> dict[str, int]:
    """The sizes asked for, and for the rest the least that hold every layout. Empty for no padding."""
    if not padded:
        return {}
    asked = convert(padded if isinstance(padded, Mapping) else {}, Padding, "size in padded:")
    most = np.max([(len(layout.signals), layout.most_lanes, layout.most_greens) for layout in layouts], axis=0)
    padding = {}
    for name, needed in zip(Padding.__struct_fields__, most.tolist(), strict=True):
        padding[name] = size = getattr(asked, name) or needed
        if size < needed:
            raise OptionError(f"The spaces are padded to {size} {name}, but the scenario needs {needed}")
    return padding


class View(NamedTuple):
    """One decision, padded."""

    state: Floats  # [S, width]
    mask: Mask  # [S, G]
    green: Ints  # [S]


def view_of(observation: Observation, features: LaneFeatures) -> View:
    """The flat state, and last the green's age as a share of a minute."""
    state = flat_state(observation, features, spare=1)
    state[:, -1] = np.minimum(np.maximum(observation.green_age_s, 0) / _OLD_GREEN_S, 1)
    return View(state, observation.allowed.astype(np.int8), observation.green)


class Encoding:
    """Cuts a `View` into one part for each signal, or joins it into one vector."""

    def __init__(self, layout: Layout, features: LaneFeatures, padded: Padded) -> None:
        self._green_count = layout.green_count
        self._index = {signal.id: at for at, signal in enumerate(layout.signals)}
        self.signals = list(self._index)
        own = flat_columns(layout, features)
        self._columns = np.column_stack([own, np.ones(len(own), dtype=bool)])
        # These two also have an entry for each signal that is only padding.
        self.widths: list[int] = self._columns.sum(axis=1).tolist()
        self.actions: list[int] = layout.green_count.tolist()
        self._places = np.arange(sum(self.widths))  # of the `_columns` in the joint state
        if padding := padding_for([layout], padded):
            has_lane = np.arange(padding["lanes"]) < layout.lane_count[:, None]
            has_green = np.arange(padding["stages"]) < layout.green_count[:, None]
            filled = np.hstack([*[has_lane] * feature_count(layout, features), has_green, self._columns[:, -2:]])
            self._places = np.flatnonzero(filled)
            self.widths, self.actions = ([size] * padding["signals"] for size in (filled.shape[1], padding["stages"]))
        ends = np.cumsum(self.widths).tolist()
        self._parts = [slice(end - width, end) for end, width in zip(ends, self.widths, strict=True)]
        largest = float(np.finfo(np.float32).max)
        self.bounds = (0.0, 1.0) if features is basic else (-largest, largest)

    def joint_state(self, view: View) -> Floats:
        state = np.zeros(self._parts[-1].stop, dtype=np.float32)
        state[self._places] = view.state[self._columns]
        return state

    def joint_mask(self, view: View) -> Mask | tuple[Mask, ...]:
        """As the `sample` of `Discrete`, or of `MultiDiscrete`, takes it."""
        masks = tuple(self._masks(view))
        return masks if len(masks) > 1 else masks[0]

    def states(self, view: View) -> dict[str, Floats]:
        joint = self.joint_state(view)
        return {signal: joint[part] for signal, part in zip(self.signals, self._parts, strict=False)}

    def masks(self, view: View) -> dict[str, Mask]:
        return dict(zip(self.signals, self._masks(view), strict=False))

    def _masks(self, view: View) -> list[Mask]:
        """A signal that is only padding allows its first action, so that there is always one to choose."""
        mask = np.zeros((len(self.actions), max(self.actions)), dtype=np.int8)
        signals, greens = view.mask.shape
        mask[:signals, :greens], mask[signals:, 0] = view.mask, 1
        return [row[:count] for row, count in zip(mask, self.actions, strict=True)]

    def joint_request(self, action: Any, view: View) -> Ints:
        """One action for each signal, in their order, as wanted greens."""
        actions = np.ravel(action).tolist()
        if len(actions) != len(self.actions):
            raise ControllerError(f"Give one action for each of the {len(self.actions)} signals, not {action!r:.80}")
        return self.request(dict(zip(self.signals, actions, strict=False)), view)

    def request(self, actions: Mapping[str, Any], view: View) -> Ints:
        """Actions by signal as wanted greens. No action, or one that is only padding, keeps the green."""
        if not isinstance(actions, Mapping):
            raise ControllerError(f"Give the actions as a dict by signal id, not {actions!r:.80}")
        wanted = view.green.copy()
        for signal, action in actions.items():
            if (at := self._index.get(signal)) is None:
                raise unknown("signal", str(signal), self.signals)
            green = action.item() if hasattr(action, "item") and math.prod(action.shape) == 1 else action
            if not isinstance(green, int) or not 0 <= green < self.actions[at]:
                raise ControllerError(
                    f"The action for signal '{signal}' must be a whole number from 0 to {self.actions[at] - 1}, "
                    f"not {action!r:.80}"
                )
            if green < self._green_count[at]:
                wanted[at] = green
        return wanted
