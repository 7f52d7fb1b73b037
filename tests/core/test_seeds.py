"""One seed gives one result, whichever global generator a controller draws from."""
# ruff: noqa: NPY002

import random

import numpy as np
import torch

import tsc
from tests.helpers import read_rows, run_tsc

DICE = """
import random
import numpy as np
import torch
import tsc

AT_IMPORT = torch.rand(1).item() + np.random.random() + random.random()


class Dice(tsc.Controller):
    def act(self, observation):
        draw = AT_IMPORT + torch.rand(1).item() + np.random.random() + random.random() + hash("text") % 7
        return int(draw * 1000) % self.layout.green_count
"""


class Dice(tsc.Controller):
    def __init__(self):
        super().__init__()
        self.offset = np.random.random()

    def act(self, observation):
        draw = self.offset + torch.rand(1).item() + np.random.random() + random.random()
        return int(draw * 1000) % self.layout.green_count


def test_a_file_gives_one_result_in_simulate_and_in_compare(tmp_path):
    (tmp_path / "dice.py").write_text(DICE)
    run_tsc("simulate", "--controller", "dice.py:Dice", "--seed", 2, "--end", 120, "--out", "one", cwd=tmp_path)
    batch = tsc.compare(controllers=f"{tmp_path}/dice.py:Dice", seeds=2, end=120, out=tmp_path / "batch")
    assert read_rows(tmp_path / "one/trips.csv") == read_rows(batch.folder / batch.summary.episode[0] / "trips.csv")


def test_a_class_gives_one_result_and_leaves_the_callers_generators_alone():
    """On this network, a process that has run SUMO before gives other trips."""
    delays_s, draws = set(), set()
    for _ in range(3):
        before = random.getstate(), np.random.get_state()[1].tolist(), torch.get_rng_state().tolist()
        result = tsc.simulate("resco/cologne1", Dice, seed=2, timing="resco", end=26400)
        assert (random.getstate(), np.random.get_state()[1].tolist(), torch.get_rng_state().tolist()) == before
        delays_s.add(result.summary.mean_delay_s[0])
        draws.add((random.random(), np.random.random(), torch.rand(1).item()))
    assert (len(delays_s), len(draws)) == (1, 3)
