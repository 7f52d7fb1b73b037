"""Gymnasium's and Stable-Baselines3's own serial vector environments are the oracles."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from stable_baselines3.common.vec_env import DummyVecEnv

import tsc
import tsc.envs
from tsc.envs.backend import side_by_side

KEYWORDS = {"end": 12, "interval": 4}


def twin_members(ours):
    """The very same members, which spares the start of their processes."""
    return [lambda env=env: env for env in ours.envs]


def test_it_gives_what_gymnasiums_serial_one_gives_in_every_autoreset_mode():
    def run(envs):
        envs.action_space.seed(1)
        seen = [envs.reset(seed=1, options={"sensor_noise": 0.5})]
        for _ in range(4):
            seen.append(envs.step(envs.action_space.sample()))
            if envs.autoreset_mode == AutoresetMode.DISABLED and seen[-1][3].any():
                seen.append(envs.reset(options={"reset_mask": np.array([False, True])}))
                break
        return seen

    def reward(observation):  # asked for in this process, several times a step
        return -observation.traffic.per_signal()

    ours = gymnasium.make_vec("tsc/junction-v0", num_envs=2, reward=reward, **KEYWORDS)
    for mode in AutoresetMode:
        ours.autoreset_mode = mode
        seen = run(ours)
        assert data_equivalence(seen, run(SyncVectorEnv(twin_members(ours), autoreset_mode=mode)), exact=True)
        assert seen[0][1]["seed"].tolist() == [1, 2]
        assert seen[3][3].all()
        assert (seen[3][1] < 0).any()

    ours.reset(seed=1)
    for actions in ([0], [0, 99]):
        with pytest.raises(tsc.TscError, match="action"):
            ours.step(actions)
    assert ours.step([0, 0])[4]["time_s"].tolist() == [4, 4]  # a refused action has moved none of them
    assert ours.action_masks().shape == (2, ours.single_action_space.n)
    ours.close()


def test_it_gives_what_stable_baselines_serial_one_gives():
    def run(envs):
        envs.seed(5)
        return [envs.reset(), *(envs.step(np.array([step % 2, 1])) for step in range(4))]

    ours = tsc.sb3_env("junction", 2, **KEYWORDS)
    seen, theirs = run(ours), run(DummyVecEnv(twin_members(ours)))
    ours.close()
    episodes = [info.pop("episode") for info in seen[3][3]]
    assert [episode["l"] for episode in episodes] == [3, 3]
    assert data_equivalence(seen, theirs, exact=True)


def test_all_start_their_work_before_any_waits_and_a_failure_gives_up_the_rest():
    log = []

    def work(name, fails=False):
        try:
            log.append(f"{name} sends")
            yield
            log.append(f"{name} waits")
            return 1 / (not fails)
        except GeneratorExit:
            log.append(f"{name} stops")
            raise

    assert side_by_side([work("a"), work("b")]) == [1, 1]
    assert log == ["a sends", "b sends", "a waits", "b waits"]
    with pytest.raises(ZeroDivisionError):
        side_by_side([work("a", fails=True), work("b")])
    assert log[-1] == "b stops"


def test_a_bad_count_is_refused():
    with pytest.raises(tsc.TscError, match="from 1 to 512"):
        tsc.vector_env("junction", 0)
