import html
import re

import pandas as pd
import pytest

import tsc
from tests.analysis.hostile import HTML_LABEL, TEX_LABEL
from tests.helpers import error_line, run_tsc, scenario_path
from tsc.analysis.report import build, parts
from tsc.analysis.report.answers import comparison_answer, overview_answer
from tsc.analysis.report.build import write_report
from tsc.analysis.report.cases import cases_of
from tsc.analysis.report.ranking import standings_of
from tsc.analysis.report.table import P_VALUE
from tsc.analysis.statistics import compare_controllers
from tsc.storage.output import OutputFolder


class Failing(tsc.Controller):
    def act(self, observation):
        raise ValueError("<b>broken</b>")


def page_text(result, out):
    return html.unescape(write_report(result, out, exports=False).page.read_text())


def answer_for(batch, summary, baseline="existing"):
    (case,) = cases_of(batch)
    return " ".join(comparison_answer(case, standings_of(case, compare_controllers(summary, baseline))))


def test_the_answer_names_the_winner_and_the_loser(batch, report):
    means = batch.summary.groupby("controller").mean_delay_s.mean()
    before, after = means["existing"], means[HTML_LABEL]
    assert (
        f"{HTML_LABEL} cuts the mean delay by {1 - after / before:.0%}, from {before:.1f} s to {after:.1f} s"
        in report.answer
    )
    assert f"Worse than existing: {TEX_LABEL}" in report.answer


def test_no_win_is_claimed_from_two_seeds_or_from_equals(batch):
    summary = batch.summary
    assert answer_for(batch, summary[summary.seed <= 2]).startswith("Nothing can be concluded")
    own = summary[summary.controller == "existing"]
    answer = answer_for(batch, pd.concat([own, own.assign(controller="twin")]))
    assert answer.startswith("No controller is shown to beat existing")
    assert "No clear difference from existing: twin" in answer


def test_the_overview_counts_wins(batch):
    few = batch.summary[batch.summary.seed <= 2].assign(demand_scale=2.0)
    headline, details = overview_answer(compare_controllers(pd.concat([batch.summary, few]), "existing"), "existing", 2)
    assert headline.startswith(f"{HTML_LABEL} does best: it beats existing on mean delay in 1 of 2 cases")
    assert f"{TEX_LABEL}: worse in 1, too few seeds in 1." in details


def test_of_two_that_win_as_often_the_overview_names_the_better(batch):
    winner = batch.summary[batch.summary.controller == HTML_LABEL]
    summary = pd.concat([batch.summary, winner.assign(controller="quicker", mean_delay_s=winner.mean_delay_s - 2)])
    comparison = compare_controllers(pd.concat([summary, summary.assign(scenario="other")]), "existing")
    headline, caveat, _ = overview_answer(comparison, "existing", 2)
    assert headline.startswith("quicker does best: it beats existing on mean delay in 2 of 2 cases")
    assert caveat.startswith(f"{HTML_LABEL} wins as often.")


def test_a_significant_p_never_prints_as_the_threshold():
    shown = [P_VALUE.show(p) for p in (0.0004, 0.0312, 0.0496, 0.049996, 0.05, 0.0504)]
    assert shown == ["<0.001", "0.031", "0.0496", "0.049996", "0.050", "0.050"]


def test_the_page_says_wherever_it_shows_only_a_part(batch, tmp_path, monkeypatch):
    limits = {"SAMPLED_EPISODES": 6, "POSITIONS": 900, "LIGHT_CHANGES": 30, "APPROACH_ROWS": 3}
    for name, limit in limits.items():
        monkeypatch.setattr(parts, f"MOST_{name}", limit)
    text = page_text(batch, tmp_path)
    assert text.count("Drawn from a sample: 2 of the 5 seeds") == 2
    assert len(re.findall(r"on seed 1, the first of 5\. To keep the page small, it holds only the first", text)) == 2
    assert "only the 3 most delayed of the 4 approaches" in text


def test_failures_gridlocks_and_empty_networks_are_reported(tmp_path, monkeypatch):
    scenarios = [scenario_path(name) for name in ("gridlock", "no-signals", "no-vehicles")]
    with pytest.warns(UserWarning, match="failed"):
        result = tsc.compare(scenarios, ["existing", Failing], seeds=1, end=500, jobs=1, out=tmp_path)
    monkeypatch.setattr(build, "MOST_CASES_WITH_FIGURE_FILES", 2)
    report = write_report(result, tmp_path)
    assert report.lacks_figures
    assert not list(report.exports.glob("figures/*"))
    assert "failed episodes" in (report.exports / "tables" / "1-gridlock-ranking.md").read_text()
    text = html.unescape(report.page.read_text())
    for statement in (
        "Nothing can be concluded",
        "2 episodes of Failing failed",
        "ValueError: <b>broken</b>",
        "The network gridlocked under existing",
        "Many vehicles had not arrived at the end: 100% under existing",
        "There is no result: no vehicle was due",
    ):
        assert statement in text
    assert not re.search(r"\bnan\b|<NA>|\bNone\b", re.sub(r"base64,[^\"]*|<script.*?</script>", "", text, flags=re.S))


def test_a_failed_report_leaves_the_earlier_one_and_nothing_else(batch, batch_copy):
    earlier = '<meta name="generator" content="tsc report">'
    with OutputFolder(batch_copy, "report").replacing() as draft:
        (draft / "report.html").write_text(earlier)
    (batch_copy / batch.summary.episode[2] / "approaches.csv").write_text("junk")
    before = set(batch_copy.iterdir())
    with pytest.raises(tsc.TscError, match=r"approaches\.csv' is damaged"):
        write_report(tsc.load(batch_copy), batch_copy)
    assert set(batch_copy.iterdir()) == before
    assert (batch_copy / "report.html").read_text() == earlier


@pytest.mark.parametrize("name", ["report.html", "exports/tables.xlsx"])
def test_a_users_own_files_are_not_replaced(batch, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(tsc.TscError, match="tsc"):
        write_report(batch, tmp_path)
    assert (tmp_path / name).read_text() == "mine"


def test_the_command_reports_a_single_run(tmp_path):
    result = tsc.simulate(scenario_path("pedestrian-crossings"), "uniform", end=120, record=True, out=tmp_path / "run")
    done = run_tsc("report", "run", "--no-exports", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"mean delay was {result.summary.mean_delay_s[0]:.1f} s" in done.stdout
    assert done.stdout.startswith("uniform. Could see: Nothing. The timing rules and the guard see every vehicle")
    page = (tmp_path / "run" / "report.html").read_text()
    assert page.index("Choose any stage; a decision every 2 s") < page.index("the mean delay was")
    by_class = re.findall(r'"number">([\d.]+)</td>', page.partition('data-table="classes"')[2])[:2]
    assert by_class == [f"{result.summary[name][0]:.1f}" for name in ("mean_delay_s", "walker_delay_s")]
    assert f"the longest wait is {result.crossings.max_wait_s.max():.0f} s: Crossing, " in page
    topics = re.findall("<h3>(.*?)</h3>", page)
    assert topics == [
        "Summary",
        "Controllers",
        "People",
        "Crossings",
        "Delay and queues",
        "Map",
        "Approaches",
        "Movements",
        "Signal timelines",
        "Replay",
    ]
    assert "not a result folder" in error_line(run_tsc("report", ".", cwd=tmp_path))
