import numpy as np

from tests.helpers import episode_of
from tsc.execution.workers import Pool
from tsc.experiments.workers import SumoWorker


def delay_s(seed):
    return episode_of("resco/cologne1", "random", seed, timing="resco", end=27600).summary["mean_delay_s"]


def delay_s_among_gaps(layout_seed):
    rng = np.random.default_rng(layout_seed)
    blocks = [bytes(size) for size in rng.integers(500, 2500, 20_000)]
    for index in rng.permutation(len(blocks))[::2]:
        blocks[index] = None
    return episode_of("resco/cologne1", "existing", 2, demand_scale=1.3, end=26000).summary["mean_delay_s"]


def results(function, arguments):
    with Pool(1, SumoWorker) as pool:
        return [future.result() for future in [pool.submit(function, argument) for argument in arguments]]


def test_an_episode_of_a_pool_does_not_depend_on_those_before_it():
    """Run one after another in one process, some of these come out differently each time."""
    delays_s = results(delay_s, [2, 4, 7] * 3)
    assert delays_s == delays_s[:3] * 3


def test_an_episode_does_not_depend_on_the_gaps_in_the_memory_of_its_process():
    assert len(set(results(delay_s_among_gaps, range(8)))) == 1
