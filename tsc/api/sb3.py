"""`tsc.sb3_env`"""

import importlib.util
from typing import TYPE_CHECKING, Any

from tsc.core.errors import missing_extra
from tsc.envs.catalogue import Scenarios
from tsc.envs.vector import members

if TYPE_CHECKING:
    from stable_baselines3.common.vec_env import VecEnv


def sb3_env(scenario: Scenarios = None, num_envs: int = 2, **keywords: Any) -> VecEnv:
    """As `tsc.vector_env`, for Stable-Baselines3. Like its `make_vec_env`, it logs each episode's return."""
    if not importlib.util.find_spec("stable_baselines3"):
        raise missing_extra("tsc.sb3_env", "bench")
    from stable_baselines3.common.vec_env import VecMonitor

    from tsc.envs.sb3 import SignalsVecEnv

    return VecMonitor(SignalsVecEnv([*members(scenario, num_envs, keywords)]))
