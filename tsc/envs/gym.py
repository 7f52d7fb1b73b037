"""The Gymnasium environment: one agent for all the controlled signals."""

from copy import copy
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from tsc.core.arrays import Flags, Floats, Row
from tsc.envs.backend import METADATA, Backend, Work, side_by_side
from tsc.envs.catalogue import Scenarios
from tsc.envs.encoding import Padded
from tsc.envs.episode import Step
from tsc.envs.frames import Frame
from tsc.sensing.features import LaneFeatures
from tsc.sensing.rewards import Reward
from tsc.signals.layout import Layout

type Start = tuple[Floats, Row]
type Stepped = tuple[Floats, float, bool, bool, Row]


class SignalsEnv(gymnasium.Env[Floats, Any]):
    """Actions are `Discrete` for one signal, and `MultiDiscrete` for several. Make one with `tsc.gym_env`."""

    metadata = METADATA

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.render_mode, self.padding = backend.render_mode, backend.padding
        encoding = backend.encoding
        self.observation_space = spaces.Box(*encoding.bounds, (sum(encoding.widths),), np.float32)
        counts = encoding.actions
        self.action_space = spaces.MultiDiscrete(counts) if len(counts) > 1 else spaces.Discrete(counts[0])

    @property
    def layout(self) -> Layout:
        return self._backend.area.layout

    @property
    def signals(self) -> list[str]:
        return list(self._backend.encoding.signals)

    def sibling(self) -> SignalsEnv:
        """Another of the same, which shares the scenarios that this one has loaded."""
        return SignalsEnv(copy(self._backend))

    def reset(self, *, seed: int | None = None, options: Row | None = None) -> Start:
        return side_by_side([self.resetting(seed, options)])[0]

    def step(self, action: Any) -> Stepped:
        return side_by_side([self.stepping(action)])[0]

    def resetting(self, seed: int | None = None, options: Row | None = None) -> Work[Start]:
        """`reset`, for a vector environment."""
        super().reset(seed=seed)
        backend = self._backend
        drawn = yield from backend.resetting(seed, self.np_random, options)
        return backend.encoding.joint_state(backend.latest.view), self._info(backend.latest) | drawn

    def stepping(self, action: Any) -> Work[Stepped]:
        """`step`, for a vector environment. A bad action is refused at once, before any environment has moved."""
        backend = self._backend
        return self._stepped(backend.stepping(backend.encoding.joint_request(action, backend.latest.view)))

    def _stepped(self, stepping: Work[Step]) -> Work[Stepped]:
        step = yield from stepping
        info = self._info(step) | (step.summary or {})
        return self._backend.encoding.joint_state(step.view), sum(step.reward), step.terminated, step.truncated, info

    def _info(self, step: Step) -> Row:
        measures = {name: value for own in step.measures.values() for name, value in own.items()}
        return {"action_mask": self._backend.encoding.joint_mask(step.view), "time_s": step.time_s, **measures}

    def action_masks(self) -> Flags:
        """All signals' masks in a row, as sb3-contrib's MaskablePPO asks for them."""
        return np.hstack([*self._backend.encoding.joint_mask(self._backend.latest.view)]).astype(bool)

    def render(self) -> Frame | None:
        return self._backend.render()

    def close(self) -> None:
        self._backend.close()


def gym_env(
    scenario: Scenarios = None,
    *,
    reward: str | Reward = "delay",
    features: str | LaneFeatures = "basic",
    padded: Padded = False,
    gui: bool = False,
    isolated: bool = False,
    step_info: bool = False,
    render_mode: str | None = None,
    **conditions: Any,
) -> SignalsEnv:
    """A Gymnasium environment for all signals, or for those in `signals` while the rest keep their plans.

    `scenario` may be a list, from which each episode's seed picks one.
    `conditions` are the timing, demand and sensor flags of `tsc simulate`, as in `interval=5` or `signals="J1"`.
    With `isolated`, your own `reward` and `features` run as copies in SUMO's process.
    """
    return SignalsEnv(
        Backend(scenario, False, reward, features, padded, gui, isolated, step_info, render_mode, conditions)
    )


gym_env.metadata = METADATA  # type: ignore[attr-defined]  # `gymnasium.make` looks for the render modes here
