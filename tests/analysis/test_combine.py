import json
import shutil

import pandas as pd
import pytest
from scipy import stats

import tsc
from tests.analysis.hostile import HTML_LABEL, TEX_LABEL
from tsc.analysis.combine import Combined, compared_by
from tsc.analysis.report.cases import cases_of
from tsc.analysis.report.paper import results_tables
from tsc.storage.metrics import METRICS


def part_of(batch, folder, rows, change=None):
    """The batch as if it had run only some of its episodes, and with a change to its run.json."""
    shutil.copytree(batch.folder, folder)
    summary = pd.read_csv(folder / "summary.csv", dtype=str)
    summary[batch.summary.eval(rows).to_numpy(bool)].to_csv(folder / "summary.csv", index=False)
    run = json.loads((folder / "run.json").read_text())
    if change:
        change(run)
    (folder / "run.json").write_text(json.dumps(run))
    return tsc.load(folder)


def test_overlapping_parts_of_a_batch_give_its_comparison(batch, tmp_path):
    whole = Combined([part_of(batch, tmp_path / "a", "seed <= 3"), part_of(batch, tmp_path / "b", "seed >= 3")])
    pd.testing.assert_frame_equal(whole.comparison, batch.comparison, check_dtype=False)
    assert len(whole.trips) == len(batch.trips)
    assert not whole.cautions


def test_only_shared_seeds_count_and_namesakes_stay_apart(batch, tmp_path):
    other = part_of(
        batch, tmp_path / "b", "seed <= 4", lambda run: run["controller_options"][TEX_LABEL].update(green_s=9)
    )
    whole = Combined([batch, other])
    assert whole.comparison.controller.tolist()[2:] == [f"{TEX_LABEL} ({one.folder.name})" for one in (batch, other)]
    assert whole.comparison.n.tolist() == [4] * 4
    assert "1 of 5 seeds are left out" in whole.cautions[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda run: run["options"].update(yellow=4), "yellow is the default in .* but 4 in"),
        (lambda run: run["inputs"]["scenarios"]["grouped-links"].clear(), "has other files in"),
    ],
)
def test_other_conditions_are_not_one_comparison(batch, tmp_path, change, message):
    with pytest.raises(tsc.TscError, match=message):
        Combined([batch, part_of(batch, tmp_path / "b", "seed > 0", change)])


def test_a_papers_table_has_an_interval_and_a_test_for_each_metric(batch, tmp_path):
    metrics = [METRICS[name] for name in ("p95_delay_s", "mean_travel_time_s")]
    judged = Combined([batch], metrics[0], HTML_LABEL)
    comparisons = {metric: compared_by(judged.summary, HTML_LABEL, metric) for metric in metrics}
    (table,) = results_tables(cases_of(judged), comparisons)
    for metric, cell in zip(metrics, table.shown_rows()[2][1:], strict=True):
        values = batch.summary.pivot_table(metric.column, "seed", "controller")
        low, high = stats.ttest_1samp(values[TEX_LABEL], 0).confidence_interval()
        assert stats.ttest_rel(values[TEX_LABEL], values[HTML_LABEL]).pvalue < 0.025
        assert cell == f"{(low + high) / 2:.1f} ± {(high - low) / 2:.1f}*"
    with pytest.raises(tsc.TscError, match="again with --emissions"):
        tsc.report(batch, metric="mean_stops,co2_kg", out=tmp_path)
    with pytest.raises(tsc.TscError, match="did not measure approach_travel_time_s"):
        tsc.report(batch, metric="approach_travel_time_s", out=tmp_path)
