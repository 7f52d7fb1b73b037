"""The PettingZoo environment: one agent for each signal."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import ParallelEnv

from tsc.core.arrays import Floats
from tsc.envs.backend import METADATA, Backend, side_by_side
from tsc.envs.catalogue import Scenarios
from tsc.envs.encoding import Padded
from tsc.envs.episode import Step
from tsc.envs.frames import Frame
from tsc.sensing.features import LaneFeatures
from tsc.sensing.rewards import Reward
from tsc.signals.layout import Layout
from tsc.sumo.lane_totals import NETWORK

Infos = dict[str, dict[str, Any]]


class SignalsParallelEnv(ParallelEnv):  # type: ignore[misc]
    """Agents are named by their signal's id. Make one with `tsc.parallel_env`."""

    metadata: ClassVar[dict[str, Any]] = {"name": "tsc_v0", **METADATA}

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._rng, _ = seeding.np_random()
        self.render_mode = backend.render_mode
        # A policy that the agents share does not depend on their number.
        self.padding = {name: size for name, size in backend.padding.items() if name != "signals"}
        encoding = backend.encoding
        self.possible_agents = list(backend.signals)
        self.agents: list[str] = []
        places = {agent: 0 if self.padding else at for at, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {
            agent: spaces.Box(*encoding.bounds, (encoding.widths[at],), np.float32) for agent, at in places.items()
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.actions[at]) for agent, at in places.items()
        }
        self.state_space = spaces.Box(*encoding.bounds, (sum(encoding.widths),), np.float32)

    @property
    def layout(self) -> Layout:
        return self._backend.area.layout

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Floats], Infos]:
        if seed is not None:
            self._rng, _ = seeding.np_random(int(seed))
        backend = self._backend
        [drawn] = side_by_side([backend.resetting(seed, self._rng, options)])
        self.agents = list(backend.encoding.signals)
        return backend.encoding.states(backend.latest.view), self._infos(backend.latest, drawn)

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        backend, agents = self._backend, self._backend.encoding.signals
        [step] = side_by_side([backend.stepping(backend.encoding.request(actions, backend.latest.view))])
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
        shared = {"time_s": step.time_s, **step.measures.get(NETWORK, {}), **more}
        return {agent: {"action_mask": mask, **shared, **step.measures.get(agent, {})} for agent, mask in masks.items()}

    def state(self) -> Floats:
        """All agents' observations in a row, for a central critic."""
        return self._backend.encoding.joint_state(self._backend.latest.view)

    def render(self) -> Frame | None:
        return self._backend.render()

    def close(self) -> None:
        self._backend.close()
        self.agents = []


def parallel_env(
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
) -> SignalsParallelEnv:
    """A PettingZoo parallel environment. With `padded`, all agents have the same spaces.

    `scenario` may be a list, from which each episode's seed picks one.
    `conditions` are the timing, demand and sensor flags of `tsc simulate`, as in `interval=5` or `end=1800`.
    With `isolated`, your own `reward` and `features` run as copies in SUMO's process.
    """
    return SignalsParallelEnv(
        Backend(scenario, True, reward, features, padded, gui, isolated, step_info, render_mode, conditions)
    )
