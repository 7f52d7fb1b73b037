import copy

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test

import tsc
from tests.helpers import episode_of
from tsc.envs.policies import parallel_policy


def test_the_seed_picks_the_scenario_and_options_hold_for_one_episode():
    def episode(seed, **options):
        observation, first = env.reset(seed=seed, options=options)
        truncated = False
        while not truncated:
            assert observation in env.observation_space
            action = env.action_space.sample(first["action_mask"])
            observation, _, _, truncated, last = env.step(action)
        return first["scenario"], len(env.signals), last["demand_scale"], last["end_s"]

    with tsc.gym_env(["junction", "varied/6"], padded=True, end=20, interval=10) as env:
        signals = env.padding["signals"]
        assert signals > 1
        assert episode(2, scenario="varied/6", demand_scale=np.float32(2), end=30) == ("varied/6", signals, 2, 30)
        generated = env._backend.area.scenario.config
        assert episode(2) == ("junction", 1, 1, 20)
        for options, message in [
            ({"demand_scal": 2}, "'demand_scale'"),
            ({"scenario": "grid"}, "padded to .* but the"),
        ]:
            with pytest.raises(tsc.TscError, match=message):
                env.reset(options=options)
        twin = copy.deepcopy(env)
    assert not generated.exists()
    with twin as env:
        assert episode(3) == ("varied/6", signals, 1, 20)


@pytest.mark.filterwarnings("ignore:No agents present")
def test_agents_come_and_go_with_the_scenario_and_a_policy_takes_the_padding_along():
    def policy(observations, masks):
        return {
            agent: np.flatnonzero(masks[agent])[int(row @ np.arange(len(row))) % masks[agent].sum()]
            for agent, row in observations.items()
        }

    conditions = {"end": 60, "interval": 5}
    env = tsc.parallel_env(["junction", "corridor"], padded={"lanes": 20, "stages": 9}, **conditions)
    assert env.padding == {"lanes": 20, "stages": 9}
    parallel_api_test(env, num_cycles=12)
    observations, infos = env.reset(seed=2)
    [agent] = env.agents
    assert len(env.possible_agents) > 1
    assert env.state() in env.state_space
    while env.agents:
        observations, *_, infos = env.step(policy(observations, {agent: infos[agent]["action_mask"]}))
    env.close()

    lanes, stages = len(env.layout.lanes), env.layout.most_greens
    density, queue, stage = np.split(observations[agent][:-2], [20, 40])
    assert density[:lanes].any()
    assert not np.hstack([density[lanes:], queue[lanes:], stage[stages:]]).any()
    controller = parallel_policy(policy, padded=env.padding)
    assert episode_of("junction", controller, 2, **conditions).summary["mean_delay_s"] == infos[agent]["mean_delay_s"]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"scenario": ["junction", "corridor"]}, "'corridor' has other signals.*padded=True"),
        ({"scenario": []}, "a name or a path"),
        ({"scenario": 3}, "a name or a path"),
        ({"scenario": "varied/5-1"}, "between 1 and 20,000"),
        ({"padded": {"lanes": 1}}, "padded to 1 lanes"),
        ({"padded": {"lane": 20}}, "Did you mean 'lanes'"),
        ({"render_mode": "rgb"}, "rgb_array"),
    ],
)
def test_what_cannot_fit_is_refused_at_once(keywords, message):
    with pytest.raises(tsc.TscError, match=message):
        tsc.gym_env(**keywords)
