import numpy as np
import pandas as pd
import pytest
from scipy import stats

from tests.analysis.hostile import HTML_LABEL, TEX_LABEL
from tsc.analysis.report.approaches import level_of, read_approaches
from tsc.analysis.report.cases import cases_of
from tsc.analysis.report.network import DrawnLane, DrawnNetwork, approach_lines
from tsc.experiments.losers import rises


def test_levels_follow_the_manuals_bands():
    delays_s = [0, 10, 10.1, 20, 20.1, 35, 35.1, 55, 55.1, 80, 80.1]
    assert "".join(level_of(delay_s).letter for delay_s in delays_s) == "AABBCCDDEEF"
    assert level_of(np.nan) is None


def test_a_real_batch_agrees_with_scipy(batch):
    found = read_approaches(*cases_of(batch))
    delays = batch.approaches.pivot_table("mean_delay_s", ["controller", "seed"], "approach")[found.places.approach]
    oracle = stats.ttest_rel(delays.loc[TEX_LABEL], delays.loc["existing"])
    changes = found.changes[TEX_LABEL]
    assert (changes.change_s + changes.half_width_s).tolist() == pytest.approx(oracle.confidence_interval().high)
    assert changes.p_holm.min() == pytest.approx(4 * oracle.pvalue.min())
    assert found.means[TEX_LABEL].mean_delay_s.tolist() == pytest.approx(delays.loc[TEX_LABEL].mean().tolist())
    assert set(found.places.approach[changes.worse]) == {"007", "W_C"}
    assert not found.changes[HTML_LABEL].worse.any()


def test_noise_is_not_called_worse():
    differences = np.random.default_rng(0).normal(size=(10, 1, 400))
    differences[:, :, 0] += 5
    differences[:, :, 1] = 0
    differences[2:, :, 2] = np.nan
    changes = pd.DataFrame(rises(40 + differences[:, 0].T + np.arange(10), np.tile(40.0 + np.arange(10), (400, 1))))
    assert changes.index[changes.worse].tolist() == [0]
    assert changes.p_holm[1] == 1
    assert np.isnan(changes.p_holm[2])


def test_one_bad_training_run_does_not_make_an_approach_worse():
    differences = np.random.default_rng(0).normal(size=(10, 3, 1)) + np.array([30, 0, 0])[:, None]
    assert rises(differences.mean(axis=1).T, np.zeros((1, 10)))[0].worse
    assert not rises(differences.T, np.zeros((1, 10)))[0].worse


def test_the_map_follows_an_approach_back_beyond_its_turn_pocket():
    shapes = {"pocket": [(90, 0), (100, 0)], "side": [(88, 50), (88, 2)], "road": [(0, 0), (82, 0)]}
    network = DrawnNetwork([DrawnLane(edge, False, shape) for edge, shape in shapes.items()], {}, [])
    assert approach_lines(network, {"pocket": 60})["pocket"][[0, -1]].tolist() == [[100, 0], [40, 0]]
