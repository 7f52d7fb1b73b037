"""The Gymnasium environment: one agent for all the controlled signals."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from tsc.core.arrays import Flags, Floats
from tsc.envs.backend import Backend, ScenarioName
from tsc.envs.episode import Step
from tsc.sensing.features import LaneFeatures
from tsc.sensing.rewards import Reward


class SignalsEnv(gymnasium.Env[Floats, Any]):
    """Actions are `Discrete` for one signal, and `MultiDiscrete` for several. Make one with `tsc.gym_env`."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.layout = backend.layout
        encoding = backend.encoding
        self.signals = list(encoding.signals)
        self.observation_space = spaces.Box(*encoding.bounds, (sum(encoding.widths),), np.float32)
        counts = encoding.actions
        self.action_space = spaces.MultiDiscrete(counts) if len(counts) > 1 else spaces.Discrete(counts[0])

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        step, seed = self._backend.reset(seed, self.np_random)
        return self._backend.encoding.joint_state(step.view), self._info(step) | {"seed": seed}

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        backend = self._backend
        step = backend.step(backend.encoding.joint_request(action, backend.latest.view))
        info = self._info(step) | (step.summary or {})
        return backend.encoding.joint_state(step.view), sum(step.reward), step.terminated, step.truncated, info

    def _info(self, step: Step) -> dict[str, Any]:
        return {"action_mask": self._backend.encoding.joint_mask(step.view), "time_s": step.time_s}

    def action_masks(self) -> Flags:
        """All signals' masks in a row, as sb3-contrib's MaskablePPO asks for them."""
        return np.concatenate(list(self._backend.encoding.masks(self._backend.latest.view).values())).astype(bool)

    def render(self) -> None:
        """Nothing: `gui=True` shows the run."""

    def close(self) -> None:
        self._backend.close()


def gym_env(
    scenario: ScenarioName = None,
    *,
    reward: str | Reward = "delay",
    features: str | LaneFeatures = "basic",
    padded: bool = False,
    gui: bool = False,
    isolated: bool = False,
    **conditions: Any,
) -> SignalsEnv:
    """A Gymnasium environment for all signals, or for those in `signals` while the rest keep their plans.

    `conditions` are the timing, demand and sensor flags of `tsc simulate`, as in `interval=5` or `signals="J1"`.
    With `isolated`, your own `reward` and `features` run as copies in SUMO's process.
    """
    return SignalsEnv(Backend(scenario, reward, features, padded, gui, isolated, conditions))
