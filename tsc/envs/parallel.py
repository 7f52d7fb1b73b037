"""The PettingZoo environment: one agent for each signal."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import ParallelEnv

from tsc.core.arrays import Floats
from tsc.envs.backend import Backend, ScenarioName
from tsc.envs.episode import Step
from tsc.sensing.features import LaneFeatures
from tsc.sensing.rewards import Reward

Infos = dict[str, dict[str, Any]]


class SignalsParallelEnv(ParallelEnv):  # type: ignore[misc]
    """Agents are named by their signal's id. Make one with `tsc.parallel_env`."""

    metadata: ClassVar[dict[str, Any]] = {"name": "tsc_v0", "render_modes": []}
    render_mode = None

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._rng, _ = seeding.np_random()
        self.layout = backend.layout
        encoding = backend.encoding
        self.possible_agents = list(encoding.signals)
        self.agents: list[str] = []
        self.observation_spaces = {
            agent: spaces.Box(*encoding.bounds, (width,), np.float32)
            for agent, width in zip(encoding.signals, encoding.widths, strict=True)
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(count) for agent, count in zip(encoding.signals, encoding.actions, strict=True)
        }
        self.state_space = spaces.Box(*encoding.bounds, (sum(encoding.widths),), np.float32)

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Floats], Infos]:
        if seed is not None:
            self._rng, _ = seeding.np_random(int(seed))
        step, seed = self._backend.reset(seed, self._rng)
        self.agents = list(self.possible_agents)
        return self._backend.encoding.states(step.view), self._infos(step, {"seed": seed})

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        backend, agents = self._backend, self.possible_agents
        step = backend.step(backend.encoding.request(actions, backend.latest.view))
        if step.summary is not None:
            self.agents = []
        return (
            backend.encoding.states(step.view),
            dict(zip(agents, step.reward, strict=True)),
            dict.fromkeys(agents, step.terminated),
            dict.fromkeys(agents, step.truncated),
            self._infos(step, step.summary or {}),
        )

    def _infos(self, step: Step, more: dict[str, Any]) -> Infos:
        masks = self._backend.encoding.masks(step.view)
        return {agent: {"action_mask": mask, "time_s": step.time_s, **more} for agent, mask in masks.items()}

    def state(self) -> Floats:
        """All agents' observations in a row, for a central critic."""
        return self._backend.encoding.joint_state(self._backend.latest.view)

    def render(self) -> None:
        """Nothing: `gui=True` shows the run."""

    def close(self) -> None:
        self._backend.close()
        self.agents = []


def parallel_env(
    scenario: ScenarioName = None,
    *,
    reward: str | Reward = "delay",
    features: str | LaneFeatures = "basic",
    padded: bool = False,
    gui: bool = False,
    isolated: bool = False,
    **conditions: Any,
) -> SignalsParallelEnv:
    """A PettingZoo parallel environment. With `padded`, all agents have the same spaces.

    `conditions` are the timing, demand and sensor flags of `tsc simulate`, as in `interval=5` or `end=1800`.
    With `isolated`, your own `reward` and `features` run as copies in SUMO's process.
    """
    return SignalsParallelEnv(Backend(scenario, reward, features, padded, gui, isolated, conditions))
