"""sumo-rl itself is the oracle for its reward and its `info`."""

import os

import pytest

import tsc
from tsc.experiments.workers import SumoWorker
from tsc.sumo.scenario import load_scenario

STEPS, HOLD = 60, 5


def test_the_reward_and_the_info_are_sumo_rls_at_every_step():
    def in_sumo_rl(scenario, actions):
        os.environ["LIBSUMO_AS_TRACI"] = "quiet"
        import libsumo
        import sumo_rl.environment.env as theirs

        theirs.traci, theirs.LIBSUMO = libsumo, True  # the worker imported traci before the variable was set
        files = str(scenario.net), str(scenario.inputs("route-files")[0])
        env = theirs.SumoEnvironment(*files, begin_time=int(scenario.begin_s), yellow_time=3, sumo_warnings=False)
        env.reset(seed=1)
        return [env.step(action)[1::2] for action in actions]

    scenario = load_scenario("resco/cologne8")
    timing = {"timing": "resco", "interval": 5, "guard": "off"}
    env = tsc.parallel_env(scenario.name, reward="diff-waiting-time", step_info=True, **timing)
    env.reset(seed=1)
    actions = [{agent: step // HOLD % env.action_space(agent).n for agent in env.agents} for step in range(STEPS)]
    ours = [env.step(action)[1::3] for action in actions]
    env.close()
    with SumoWorker() as worker:
        theirs = worker.call(in_sumo_rl, scenario, actions)

    for (rewards, infos), (their_rewards, their_info) in zip(ours, theirs, strict=True):
        assert rewards == pytest.approx(their_rewards)
        together = {name: value for info in infos.values() for name, value in info.items()}
        assert {name: together[name] for name in their_info} == pytest.approx(their_info)
    rewards = [reward for step, _ in ours for reward in step.values()]
    assert min(rewards) < -0.2 < 0.2 < max(rewards)
