"""The vector environment in Stable-Baselines3's own interface, which differs from Gymnasium's."""

from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import DummyVecEnv

from tsc.core.arrays import Flags, Floats, Row
from tsc.envs.backend import side_by_side
from tsc.envs.vector import check_count, then_reset_if_over


class SignalsVecEnv(DummyVecEnv):
    """Behaves as `DummyVecEnv`, but its members reset and step at the same time."""

    envs: list[Any]

    def reset(self) -> Floats:
        asked = zip(self.envs, self._seeds, self._options, strict=True)
        started = side_by_side([env.resetting(seed, options) for env, seed, options in asked])
        self._reset_seeds()
        self._reset_options()
        self.reset_infos = [info for _, info in started]
        return np.array([observation for observation, _ in started])

    def step_wait(self) -> tuple[Floats, Floats, Flags, list[Row]]:
        check_count(self.actions, self.num_envs)
        asked = zip(self.envs, self.actions, strict=True)
        results = side_by_side([then_reset_if_over(env, env.stepping(action)) for env, action in asked])
        steps = []
        for at, ((observation, reward, terminated, truncated, info), start) in enumerate(results):
            info["TimeLimit.truncated"] = truncated
            if start:
                info["terminal_observation"] = observation
                observation, self.reset_infos[at] = start
            steps.append((observation, reward, terminated or truncated, info))
        observations, rewards, dones, infos = zip(*steps, strict=True)
        return np.array(observations), np.array(rewards, dtype=np.float32), np.array(dones), list(infos)
