"""A Gymnasium vector environment. Each member already has a process for SUMO, so this only keeps them all busy."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from numpy.typing import NDArray

from tsc.core.arrays import Flags, Row
from tsc.core.errors import ControllerError, OptionError
from tsc.envs.backend import Work, side_by_side
from tsc.envs.catalogue import Scenarios
from tsc.envs.gym import SignalsEnv, Start, Stepped, gym_env

_MOST_ENVS = 512


def members(scenario: Scenarios, num_envs: int, keywords: Row) -> list[Callable[[], SignalsEnv]]:
    """As the libraries' vector environments take them."""
    if not (isinstance(num_envs, int) and 1 <= num_envs <= _MOST_ENVS):
        raise OptionError(f"num_envs must be a whole number from 1 to {_MOST_ENVS}, not {num_envs!r}")
    return [gym_env(scenario, **keywords).sibling] * num_envs


def check_count(actions: Any, num_envs: int) -> None:
    if np.shape(actions)[:1] != (num_envs,):
        raise ControllerError(f"Give one action for each of the {num_envs} environments, not {actions!r:.80}")


def then_reset_if_over(env: SignalsEnv, stepping: Work[Stepped]) -> Work[tuple[Stepped, Start | None]]:
    stepped = yield from stepping
    _, _, terminated, truncated, _ = stepped
    return stepped, (yield from env.resetting()) if terminated or truncated else None


def _then_nothing(stepping: Work[Stepped]) -> Work[tuple[Stepped, None]]:
    return (yield from stepping), None


def _in_place_of_a_step(resetting: Work[Start]) -> Work[tuple[Stepped, None]]:
    observation, info = yield from resetting
    return (observation, 0.0, False, False, info), None


class SignalsVectorEnv(SyncVectorEnv):
    """Behaves as `SyncVectorEnv`, but its members reset and step at the same time. Make one with `tsc.vector_env`."""

    envs: list[SignalsEnv]  # type: ignore[assignment]

    def reset(self, *, seed: int | Sequence[int | None] | None = None, options: Row | None = None) -> tuple[Any, Row]:
        count, options = self.num_envs, dict(options or {})
        seeds = [None] * count if seed is None else range(seed, seed + count) if isinstance(seed, int) else seed
        mask = options.pop("reset_mask", [True] * count)
        if len(seeds) != count or len(mask) != count:
            raise OptionError(f"A list of seeds, or a reset_mask, needs one entry for each of the {count} environments")
        chosen, infos = np.flatnonzero(mask).tolist(), dict[str, Any]()
        started = side_by_side([self.envs[at].resetting(seeds[at], options) for at in chosen])
        for at, (observation, info) in zip(chosen, started, strict=True):
            self._observations[at], self._autoreset_envs[at] = observation, False
            infos = self._add_info(infos, info, at)
        return self._observations.copy(), infos

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, Row]:
        check_count(actions, self.num_envs)
        infos: Row = {}
        results = side_by_side([self._work(at, action) for at, action in enumerate(actions)])
        for at, ((observation, *outcome, info), start) in enumerate(results):
            self._rewards[at], self._terminations[at], self._truncations[at] = outcome
            if start:
                infos = self._add_info(infos, {"final_obs": observation, "final_info": info}, at)
                observation, info = start
            self._observations[at], infos = observation, self._add_info(infos, info, at)
        self._autoreset_envs = self._terminations | self._truncations
        outcomes = self._rewards.copy(), self._terminations.copy(), self._truncations.copy()
        return self._observations.copy(), *outcomes, infos

    def _work(self, at: int, action: Any) -> Work[tuple[Stepped, Start | None]]:
        env = self.envs[at]
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            return then_reset_if_over(env, env.stepping(action))
        if self.autoreset_mode == AutoresetMode.NEXT_STEP and self._autoreset_envs[at]:
            return _in_place_of_a_step(env.resetting())
        return _then_nothing(env.stepping(action))

    def action_masks(self) -> Flags:
        """[environments, actions]"""
        return np.array([env.action_masks() for env in self.envs])


def vector_env(
    scenario: Scenarios = None,
    num_envs: int = 2,
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    **keywords: Any,
) -> SignalsVectorEnv:
    """`num_envs` of `tsc.gym_env(scenario, **keywords)`, which step in parallel."""
    return SignalsVectorEnv(members(scenario, num_envs, keywords), autoreset_mode=autoreset_mode)
