import numpy as np
import pandas as pd
import pytest
from scipy import stats

from tsc.analysis.statistics import COMPARISON_COLUMNS, compare_controllers
from tsc.experiments.estimate import Estimate, holm

FIXED = [42.1, 45.3, 39.8, 50.2, 44.0, 41.7]
QUICK = [30.2, 35.1, 29.0, 36.4, 33.3, 31.8]
CLOSE = [43.0, 44.1, 41.5, 49.0, 44.9, 40.2]


def episodes(controller, delays, **more):
    seeds = range(1, len(delays) + 1)
    usual = {"scenario": "a", "demand_scale": 1.0, "training_seed": None, "status": "ok", "gridlock": False}
    return pd.DataFrame(usual | {"controller": controller, "seed": seeds, "mean_delay_s": delays} | more)


def compared(*tables, baseline="fixed", **more):
    return compare_controllers(pd.concat(tables, ignore_index=True), baseline, **more).set_index("controller")


def test_a_worked_example_agrees_with_scipy():
    shuffled = episodes("quick", QUICK, gridlock=[True] + [False] * 5).iloc[::-1]
    table = compared(episodes("fixed", FIXED), shuffled, episodes("close", CLOSE), episodes("same", FIXED))
    assert {"controller", *table.columns} == set(COMPARISON_COLUMNS)
    for name, delays in (("quick", QUICK), ("close", CLOSE)):
        row, paired = table.loc[name], stats.ttest_rel(delays, FIXED)
        assert (row.ci_low, row.ci_high) == pytest.approx(stats.ttest_1samp(delays, 0).confidence_interval())
        assert (row.difference_low, row.difference_high) == pytest.approx(paired.confidence_interval())
        assert row.p == pytest.approx(paired.pvalue)
        assert row.difference_percent == pytest.approx(100 * (np.mean(delays) / np.mean(FIXED) - 1))
    quick = table.loc["quick"]
    assert quick.p_holm == pytest.approx(3 * quick.p)
    assert (quick.worst_seed, quick.worst_value, quick.gridlocked) == (4, 36.4, 1)
    assert table.verdict.tolist() == ["baseline", "better", "no clear difference", "no clear difference"]
    assert table.significant.tolist() == [False, True, False, False]
    assert table.loc["same", ["difference", "difference_low", "difference_high", "p"]].tolist() == [0, 0, 0, 1]


def test_holm_steps_down_and_never_falls():
    assert holm(np.array([0.01, 0.04, 0.03, 0.005, 0.6])) == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.6])


def test_noise_is_called_a_difference_in_at_most_one_table_of_twenty():
    rng = np.random.default_rng(0)
    tables = [compared(*(episodes(name, rng.normal(40, 3, 5)) for name in ("fixed", *"abc"))) for _ in range(40)]
    assert sum(table.significant.any() for table in tables) <= stats.binom.ppf(0.99, 40, 0.05)


def test_a_gridlock_does_not_win_on_a_measure_that_it_lowers():
    fixed = episodes("fixed", QUICK, mean_stops=FIXED)
    locked = episodes("locked", FIXED, mean_stops=QUICK, gridlock=[True] + [False] * 5)
    row = compared(fixed, locked, metric="mean_stops").loc["locked"]
    assert (row.verdict, np.isnan(row["mean"])) == ("gridlocked", True)
    assert compared(fixed, locked, baseline="locked", metric="mean_stops").verdict["fixed"] == "baseline gridlocked"
    assert compared(fixed, locked).verdict["locked"] == "worse"


@pytest.mark.parametrize(
    ("saving", "arrived", "undeparted", "verdicts"),
    [
        (0.2, 900, 0, ("better", "worse")),
        (0.2, 895, 5, ("better", "worse")),
        (0.2, 700, 200, ("served less traffic", "baseline served less traffic")),
        (0.2, 900, 60, ("served less traffic", "baseline served less traffic")),  # its queue stands outside
        (0.01, 893, 0, ("served less traffic", "baseline served less traffic")),
        (-0.2, 700, 200, ("worse", "better")),
    ],
)
def test_less_traffic_served_is_not_a_win_on_emissions(saving, arrived, undeparted, verdicts):
    fixed = episodes("fixed", FIXED, co2_kg=FIXED, vehicles=1000, arrived=900, undeparted=0)
    gate = fixed.assign(controller="gate", co2_kg=fixed.co2_kg * (1 - saving), arrived=arrived, undeparted=undeparted)
    assert compared(fixed, gate, metric="co2_kg").verdict["gate"] == verdicts[0]
    assert compared(fixed, gate, metric="co2_kg", baseline="gate").verdict["fixed"] == verdicts[1]


def test_two_learners_runs_are_independent_samples_of_any_size():
    lucks = {"fixed": (-2, 1, 3, 0.5, 4), "new": (-9, -4, -6)}
    runs = [
        episodes(name, np.add(QUICK, luck), training_seed=at) for name in lucks for at, luck in enumerate(lucks[name])
    ]
    row, welch = compared(*runs).loc["new"], stats.ttest_ind(lucks["new"], lucks["fixed"], equal_var=False)
    assert (row.difference_low, row.difference_high, row.p) == pytest.approx(
        (*welch.confidence_interval(), welch.pvalue)
    )


def test_more_arrivals_are_better():
    more = episodes("more", FIXED, arrived=FIXED)
    assert compared(episodes("fixed", QUICK, arrived=QUICK), more, metric="arrived").verdict["more"] == "better"


@pytest.mark.parametrize("count", [1, 2])
def test_nothing_is_concluded_from_too_few_seeds(count):
    row = compared(episodes("fixed", FIXED[:count]), episodes("quick", QUICK[:count])).loc["quick"]
    assert (row.verdict, row.significant, np.isnan(row.p)) == ("too few seeds", False, True)


def test_failing_on_the_hard_seed_does_not_pay():
    failing = episodes("failing", [*QUICK[:5], None], status=["ok"] * 5 + ["failed"])
    row = compared(episodes("fixed", FIXED), failing).loc["failing"]
    assert (row.verdict, row.failed, row.significant) == ("failed episodes", 1, False)
    assert row[["mean", "difference"]].isna().all()
    assert compared(episodes("fixed", FIXED), failing, baseline="failing").verdict["fixed"] == "baseline failed"


def test_a_scenario_with_no_vehicles_has_no_data():
    assert compared(episodes("fixed", [None] * 3), episodes("other", [None] * 3)).verdict.tolist() == ["no data"] * 2


def test_a_learner_s_variances_over_runs_and_over_seeds_are_added():
    runs = np.array([np.add(QUICK, luck) for luck in (-2, 1, 12)])
    trained = [episodes("dqn", delays, training_seed=seed) for seed, delays in enumerate(runs)]
    row = compared(episodes("fixed", FIXED), *trained).loc["dqn"]
    assert (row.unit, row.n, row.runs, row.verdict) == ("training run", 3, 18, "no clear difference")

    def welch(table):  # it adds the variances of two means in just this way
        return stats.ttest_ind(table.mean(axis=1), table.mean(axis=0) - table.mean(), equal_var=False)

    assert (row.ci_low, row.ci_high) == pytest.approx(welch(runs).confidence_interval())
    oracle = welch(runs - FIXED)
    assert (row.difference_low, row.difference_high) == pytest.approx(oracle.confidence_interval())
    assert row.p == pytest.approx(oracle.pvalue)
    assert compared(episodes("fixed", FIXED), *trained, baseline="dqn").p["fixed"] == pytest.approx(oracle.pvalue)


@pytest.mark.parametrize(
    ("runs", "seeds", "run_sd", "seed_sd"), [(10, 30, 1, 1.7), (3, 10, 1, 1.8), (5, 5, 1, 0.1), (5, 10, 0.1, 1)]
)
def test_one_null_difference_in_twenty_is_called_real_with_training_runs(runs, seeds, run_sd, seed_sd):
    rng, draws = np.random.default_rng(0), 2000
    luck = rng.normal(0, run_sd, (draws, runs, 1)) + rng.normal(0, seed_sd, (draws, 1, seeds))
    tables = luck + rng.normal(0, 0.3, luck.shape)
    assert 0.03 < np.mean([Estimate.between(table, np.zeros(seeds)).p < 0.05 for table in tables]) < 0.065


def test_repeats_of_one_episode_get_no_test_but_what_varies_does():
    trained = [episodes("dqn", [delay_s] * 6, training_seed=seed) for seed, delay_s in enumerate(QUICK)]
    alike = [episodes("alike", [30.1] * 6, training_seed=seed) for seed in range(3)]
    table = compared(episodes("fixed", [42.1] * 6), episodes("random", QUICK), *trained, *alike)
    assert table.verdict.tolist() == ["baseline", "better", "better", "seeds change nothing"]
    assert table.p[["random", "dqn"]].tolist() == pytest.approx([stats.ttest_1samp(QUICK, 42.1).pvalue] * 2)
    assert table.ci_low.isna().tolist() == [True, False, False, True]


def test_training_runs_that_end_alike_do_not_make_noise_significant():
    trained = [episodes("dqn", CLOSE, training_seed=seed) for seed in range(5)]
    assert compared(episodes("fixed", FIXED), *trained).p["dqn"] == pytest.approx(stats.ttest_rel(CLOSE, FIXED).pvalue)
