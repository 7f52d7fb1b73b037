from tests.helpers import episode_of
from tsc.experiments.workers import Pool


def delay_s(seed):
    return episode_of("resco/cologne1", "random", seed, timing="resco", end=27600).summary["mean_delay_s"]


def test_an_episode_of_a_pool_does_not_depend_on_those_before_it():
    """Run one after another in one process, some of these come out differently each time."""
    seeds = [2, 4, 7] * 3
    with Pool(1) as pool:
        delays_s = [future.result() for future in [pool.submit(delay_s, seed) for seed in seeds]]
    assert delays_s == delays_s[:3] * 3
