import copy
import gc
import os
import runpy
from concurrent.futures import ThreadPoolExecutor

import gymnasium
import numpy as np
import psutil
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import tsc
from tests.helpers import episode_of, scenario_path
from tests.pages import write_files
from tsc.core.options import FIRST_RESERVED_SEED
from tsc.envs.policies import gym_policy, parallel_policy
from tsc.sensing.features import lane_features
from tsc.sensing.rewards import find_reward


def by_observation(observation, mask):
    """A policy that any change of observation or mask would throw off."""
    allowed = np.flatnonzero(mask)
    return allowed[int(observation.sum() * 1000) % len(allowed)]


def play(env, seed=1):
    """Yields each step of a one-signal episode."""
    observation, info = env.reset(seed=seed)
    over = False
    while not over:
        observation, reward, terminated, truncated, info = env.step(by_observation(observation, info["action_mask"]))
        over = terminated or truncated
        yield observation.tolist(), reward, terminated, truncated, info.get("mean_delay_s")


@pytest.mark.parametrize("padded", [False, True])
def test_pettingzoo_accepts_it(padded):
    env = tsc.parallel_env("corridor", end=40, padded=padded)
    parallel_api_test(env, num_cycles=30)
    env.close()


def test_pettingzoo_finds_it_repeatable():
    parallel_seed_test(lambda: tsc.parallel_env("corridor", end=60))


@pytest.mark.parametrize(("scenario", "features"), [("junction", "basic"), ("corridor", "rich")])
def test_gymnasium_accepts_it(scenario, features):
    with tsc.gym_env(scenario, features=features, end=40) as env:
        check_env(env, skip_render_check=True)
        env.reset()
        assert env.action_masks().shape == (env.layout.green_count.sum(),)


def test_environments_side_by_side_match_each_alone():
    def make():
        return tsc.gym_env("junction", end=120)

    with make() as env:
        alone = [list(play(env, seed)) for seed in (1, 2)]
    assert alone[0] != alone[1]
    with make() as first, make() as second:
        together = list(zip(play(first, 1), play(second, 2), strict=True))
        assert [list(steps) for steps in zip(*together, strict=True)] == alone
        with ThreadPoolExecutor(2) as threads:
            assert list(threads.map(lambda env, seed: list(play(env, seed)), (first, second), (1, 2))) == alone


@pytest.mark.parametrize("can_fork", [True, False])
def test_a_seed_gives_one_result_in_every_episode(can_fork, monkeypatch):
    """On this network, a process that has run SUMO before gives other trips."""
    if not can_fork:
        monkeypatch.delattr(os, "fork", raising=False)
    delays_s = []
    with tsc.gym_env("resco/cologne1", timing="resco", end=26400, demand_scale=1.3) as env:
        for seed in [2, 4] * 2:
            if can_fork:
                env.reset(seed=seed + 1)  # an episode that is given up leaves no trace
            delays_s.append(list(play(env, seed))[-1][-1])
    assert delays_s == delays_s[:2] * 2


def test_a_reward_and_features_of_ones_own_run_here_and_see_the_same():
    times_s = []

    def reward(observation):
        times_s.append(observation.time_s)
        return find_reward("network")(observation)

    def features(observation):
        return lane_features("rich")(observation)

    conditions = {"end": 60, "sensor_noise": 0.2}
    with tsc.gym_env(reward=reward, features=features, **conditions) as env:
        own = list(play(env))
    with tsc.gym_env(reward="network", features="rich", **conditions) as env:
        assert list(play(env)) == own
    assert times_s == list(range(2, 62, 2))


def test_it_runs_in_the_processes_of_a_vector_environment_and_as_a_copy():
    with tsc.gym_env("junction", end=20) as env:
        env.reset(seed=1)
        envs = gymnasium.vector.AsyncVectorEnv([lambda: copy.deepcopy(env)])
        envs.reset(seed=1)
        for _ in range(10):
            theirs, ours = envs.step(np.array([0])), env.step(0)
        envs.close()
    assert theirs[4]["mean_delay_s"][0] == ours[4]["mean_delay_s"]


def test_a_forgotten_environment_leaves_nothing_running():
    before = set(psutil.Process().children())
    envs = [tsc.gym_env("junction", end=20) for _ in range(2)]
    assert [env.reset(seed=1)[1]["seed"] for env in envs] == [1, 1]
    del envs
    gc.collect()
    assert set(psutil.Process().children()) <= before


def test_a_gym_policy_as_a_controller_repeats_its_episode():
    conditions = {"end": 200, "interval": 5, "signals": ("J2",), "sensor_noise": 0.1}
    with tsc.gym_env("corridor", **conditions) as env:
        *_, (_, _, terminated, truncated, delay_s) = play(env, seed=4)
    assert (terminated, truncated) == (False, True)
    assert episode_of("corridor", gym_policy(by_observation), 4, **conditions).summary["mean_delay_s"] == delay_s


def test_a_parallel_policy_as_a_controller_repeats_its_episode():
    def policy(observations, masks):
        return {agent: by_observation(observations[agent], masks[agent]) for agent in observations}

    env = tsc.parallel_env("corridor", features="rich", padded=True, end=120)
    observations, infos = env.reset(seed=2)
    assert len({str((env.observation_space(agent), env.action_space(agent))) for agent in env.agents}) == 1
    while env.agents:
        masks = {agent: info["action_mask"] for agent, info in infos.items()}
        observations, *_, infos = env.step(policy(observations, masks))
    env.close()
    controller = parallel_policy(policy, features="rich", padded=True)
    assert episode_of("corridor", controller, 2, end=120).summary["mean_delay_s"] == infos["J1"]["mean_delay_s"]


def test_the_mask_tells_which_actions_take_effect():
    with tsc.gym_env("junction", end=120) as env:
        greens = env.action_space.n
        _, info = env.reset(seed=1)
        current, refused = 0, 0
        for step in range(50):
            wanted = step // 3 % greens
            refused += not info["action_mask"][wanted]
            current = wanted if info["action_mask"][wanted] else current
            observation, *_, info = env.step(wanted)
            assert observation[-2] == 1 or observation[-2 - greens : -2].argmax() == current
    assert 0 < refused < 50


def test_rewards_add_up_to_about_the_delay_whatever_the_sensors_say():
    def total(**conditions):
        with tsc.gym_env("junction", end=200, **conditions) as env:
            env.reset(seed=1)
            steps = [env.step(0) for _ in range(100)]
        return sum(step[1] for step in steps), steps[-1][4]["mean_delay_s"] * steps[-1][4]["vehicles"]

    reward, delay_s = total()
    assert -reward == pytest.approx(delay_s, rel=0.2)
    assert total(dead_sensors=1)[0] == reward


def test_an_emptied_network_terminates():
    with tsc.gym_env(scenario_path("five-arm"), interval=10) as env:
        assert list(play(env))[-1][2:4] == (True, False)


def test_seeds_that_it_draws_are_for_training_only():
    with tsc.gym_env("junction", end=10) as env:
        drawn = [env.reset(seed=seed)[1]["seed"] for seed in (7, None, None, 7, None, 2**32 - 1)]
    assert drawn[:2] == drawn[3:5]
    assert len(set(drawn)) == 4
    assert all(FIRST_RESERVED_SEED <= seed < 2_100_000_000 for seed in set(drawn) - {7})


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"scenario": scenario_path("no-signals")}, "no signal to control"),
        ({"intervall": 5}, "Did you mean 'interval'"),
        ({"signal": "J1"}, "pass signals='J1'"),
        ({"signals": "nowhere"}, "Unknown signal"),
        ({"reward": "dealy"}, "Did you mean 'delay'"),
        ({"features": lambda observation: [1, 2]}, "one row for each"),
    ],
)
def test_bad_keywords_are_refused_at_once(keywords, message):
    with pytest.raises(tsc.TscError, match=message):
        tsc.gym_env(**keywords)


def test_misuse_is_explained():
    with tsc.gym_env("junction", end=2) as env:
        with pytest.raises(tsc.TscError, match="Call reset"):
            env.step(0)
        env.reset()
        for action in (99, -1, 0.5, [0, 0], None):
            with pytest.raises(tsc.TscError, match="action"):
                env.step(action)
        env.step(0)
        with pytest.raises(tsc.TscError, match="is over"):
            env.step(0)


@pytest.mark.parametrize(
    ("reward", "isolated", "message"),
    [(lambda observation: 1 / 0, True, "ZeroDivisionError"), (lambda observation: 1.0, False, "one finite number")],
)
def test_a_bad_reward_shows_the_users_line(reward, isolated, message):
    with tsc.gym_env("junction", reward=reward, isolated=isolated) as env:
        env.reset()
        with pytest.raises(tsc.TscError, match=rf"test_environments.py, line \d+.*{message}"):
            env.step(0)


def test_the_page_trains_under_stable_baselines_and_enters_the_policy(tmp_path, monkeypatch, capsys):
    write_files("guides/environments.md", tmp_path)
    monkeypatch.chdir(tmp_path)
    runpy.run_path("agents.py")
    assert float(capsys.readouterr().out) > 0
    script = tmp_path / "train.py"
    script.write_text(script.read_text().replace("50_000", "256"))
    assert runpy.run_path("train.py")["model"].num_timesteps == 256
    assert episode_of("junction", "outside.py:sb3", model="ppo.zip", interval=5, end=60).summary["mean_delay_s"] > 0
