"""Observations, masks and actions as RL libraries take them. Environments and outside policies share this."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tsc.core.arrays import Floats, Ints
from tsc.core.errors import ControllerError, unknown
from tsc.sensing.features import LaneFeatures, basic, flat_columns, flat_state
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

Mask = NDArray[np.int8]
_OLD_GREEN_S = 60.0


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

    def __init__(self, layout: Layout, features: LaneFeatures, padded: bool) -> None:
        own = flat_columns(layout, features)
        self._columns = np.column_stack([own | padded, np.ones(len(own), dtype=bool)])
        self._green_count = layout.green_count
        self._index = {signal.id: at for at, signal in enumerate(layout.signals)}
        self.signals = list(self._index)
        self.widths: list[int] = self._columns.sum(axis=1).tolist()
        self.actions: list[int] = [layout.most_greens if padded else len(signal.greens) for signal in layout.signals]
        ends = np.cumsum(self.widths).tolist()
        self._parts = [slice(end - width, end) for end, width in zip(ends, self.widths, strict=True)]
        largest = float(np.finfo(np.float32).max)
        self.bounds = (0.0, 1.0) if features is basic else (-largest, largest)

    def joint_state(self, view: View) -> Floats:
        state: Floats = view.state[self._columns]
        return state

    def joint_mask(self, view: View) -> Mask | tuple[Mask, ...]:
        """As the `sample` of `Discrete`, or of `MultiDiscrete`, takes it."""
        masks = tuple(self.masks(view).values())
        return masks if len(masks) > 1 else masks[0]

    def states(self, view: View) -> dict[str, Floats]:
        joint = self.joint_state(view)
        return {signal: joint[part] for signal, part in zip(self.signals, self._parts, strict=True)}

    def masks(self, view: View) -> dict[str, Mask]:
        return {signal: row[:count] for signal, row, count in zip(self.signals, view.mask, self.actions, strict=True)}

    def joint_request(self, action: Any, view: View) -> Ints:
        """One action for each signal, in their order, as wanted greens."""
        actions = np.ravel(action).tolist()
        if len(actions) != len(self.signals):
            raise ControllerError(f"Give one action for each of the {len(self.signals)} signals, not {action!r:.80}")
        return self.request(dict(zip(self.signals, actions, strict=True)), view)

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
