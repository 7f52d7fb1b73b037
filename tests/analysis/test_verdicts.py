"""What a verdict must admit, on the terminal and on the page."""

import html
import re

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import tsc
from tests.helpers import DATA
from tsc.analysis.burdens import costs_of
from tsc.analysis.report.build import write_report
from tsc.cli.commands.compare import command
from tsc.experiments.losers import Burden, who_pays


def compared(case, out, *flags):
    """The terminal's text, the result and the page's text."""
    arguments = [DATA / f"cases/{case}/run.sumocfg", "--seeds", "1-3", "--jobs", 1, "--out", out, *flags]
    done = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    result = tsc.load(out)
    return done.stdout, result, html.unescape(write_report(result, out, exports=False).page.read_text("utf-8"))


def test_one_episode_repeated_is_not_tested(tmp_path):
    said, result, page = compared(
        "nothing-random", tmp_path, "--controllers", "uniform[green_s=20],uniform[green_s=21]"
    )
    assert result.comparison.verdict.tolist() == ["baseline", "seeds change nothing"]
    assert result.comparison[["p", "p_holm", "ci_low", "difference_low"]].isna().all(axis=None)
    assert "±" not in said
    assert "The difference is real" not in page
    for text in (said, page):
        assert "The seed changes nothing" in text
        assert "not unseen traffic" in text


def test_another_metric_is_tested_and_named(tmp_path):
    flags = "--controllers", "uniform[green_s=60],max-pressure", "--end", 200, "--metric", "p95_delay_s"
    said, result, page = compared("leading-green", tmp_path, *flags)
    p95_s = result.trips.groupby(["controller", "seed"]).delay_s.quantile(0.95).groupby("controller").mean()
    assert result.comparison["mean"].tolist() == pytest.approx(p95_s[["uniform", "max-pressure"]].tolist(), abs=1e-3)
    assert "95th-percentile delay (s), with 95% intervals" in said
    assert re.search(rf"max-pressure +3 +{p95_s['max-pressure']:.1f} ±", said)
    assert "<caption>95th-percentile delay</caption>" in page
    for text in (said, page):
        assert "Mean delay (s)" in text


def test_unequal_terms_are_marked_everywhere(tmp_path):
    flags = "--controllers", "max-pressure,actuated,existing", "--sensor-noise", 0.1, "--end", 60
    said, result, page = compared("no-yellow", tmp_path, *flags)
    assert result.comparison.same_clearances.tolist() == [True, True, False]
    assert result.comparison.same_sensors.tolist() == [True, False, True]
    assert "existing *" in said
    assert "actuated ^" in said
    assert "existing ran with the programs' own yellows" in page
    assert "actuated ran with SUMO's own perfect detectors, not the sensor model and faults" in page
    assert "unseen" not in said


def test_buses_that_pay_for_the_gain_are_named(tmp_path):
    flags = "--controllers", "existing,uniform[green_s=600]", "--min-green", 600, "--teleport", 100, "--end", 300
    said, result, page = compared("bus-side-road", tmp_path, *flags)
    buses_s = result.trips.query("type == 'bus'").groupby("controller").delay_s.mean()
    teleports = result.summary.query("controller == 'uniform'").teleports.mean()
    for text in (said, page):
        assert f"class bus ({buses_s['existing']:.1f} to {buses_s['uniform']:.1f} s)" in text
        assert "southbound approach NC at signal C" in text
        assert "class passenger" not in text
        assert "Most standing time in a trip (s)" in text
        assert f"Teleports show an imbalance: {teleports:.1f} an episode under uniform, 0.0 under existing." in text
    assert re.search(rf"uniform +{result.summary.max_wait_s[3:].mean():.0f} ", said)

    for path in tmp_path.glob("episodes/*/trips.csv"):  # as an earlier release wrote them
        pd.read_csv(path).drop(columns="vehicle_class").to_csv(path, index=False)
    assert "vehicles of type bus" in costs_of(result, result.summary, "existing")[0]


def burdens(walkers_s, overlaps=(0, 0, 0, 0), **summary):
    return [
        Burden(summary | {"teleports": 0, "junction_collisions": count}, {"cars": 20.0, "pedestrians": delay_s}, {})
        for delay_s, count in zip(walkers_s, overlaps, strict=True)
    ]


@pytest.mark.parametrize(
    ("own", "said"),
    [
        (burdens([21, 33, 24, 30]), ["for pedestrians (12.0 to 27.0 s)."]),
        (burdens([21, 33, np.nan, 30]), ["for pedestrians (12.3 to 28.0 s)."]),
        (burdens([5, 40, 9, 30]), []),
        (burdens([10, 15, 11, 12], [11, 14, 12, 13]), ["junctions show an imbalance: 12.5 an episode under new"]),
        (burdens([10, 15, 11, 12], [1, 0, 0, 0]), []),
        ([one for run in range(3) for one in burdens(np.add([21, 33, 24, 30], run), training_seed=run)], ["28.0 s"]),
    ],
)
def test_only_a_clear_loss_is_named(own, said):
    sentences = who_pays("new", own, "old", burdens([10, 15, 11, 12]))
    assert all(part in sentence for part, sentence in zip(said, sentences, strict=True))
