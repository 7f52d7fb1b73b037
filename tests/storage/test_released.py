"""tests/data/released holds folders that tsc 0.1.0 wrote. They have no list of their files."""

from pathlib import Path

import pytest

import tsc
from tests.helpers import episode_of, read_rows
from tests.storage.contents import add_users_files, contents
from tsc.analysis.report.build import write_report
from tsc.storage.listing import LIST_FILE


@pytest.mark.parametrize("folder", ["simulated", "compared"])
def test_a_result_opens_and_reports(study, folder):
    result = tsc.load(folder)
    assert all(len(getattr(result, name)) for name in result.tables)
    assert result.summary.mean_delay_s.tolist() == [
        float(row["mean_delay_s"]) for row in read_rows(f"{folder}/summary.csv")
    ]
    assert "uniform" in write_report(result, Path(folder), exports=False).page.read_text(encoding="utf-8")


def test_an_interrupted_training_reports_runs_and_resumes(study):
    assert (
        "lookahead, its teacher, drove 2 of the 4 episodes" in tsc.report("trained", out="page", exports=False).answer
    )
    mine, begun = add_users_files("trained"), tsc.load("trained").curve
    assert episode_of("site", "dqn", model="trained", end=60).summary["vehicles"]
    resumed = tsc.train(resume=True, out="trained")
    assert (begun.episode.tolist(), resumed.curve.episode.tolist()) == ([1, 2, 3, 4], [1, 2, 3, 4, 5, 6])
    assert resumed.curve.train_delay_s[:4].tolist() == begun.train_delay_s.tolist()
    assert resumed.run["finished"]
    assert mine.items() <= contents("trained").items()


def test_overwriting_takes_all_that_tsc_wrote_and_nothing_else(study):
    mine, old = add_users_files("compared"), set(contents("compared", "episodes/*/*.csv"))
    result = tsc.compare("site", "existing", seeds=1, end=40, jobs=1, out="compared", overwrite=True)
    after = contents("compared")
    assert mine.items() <= after.items()
    assert not old & after.keys()
    assert {"trips", "comparison"} <= set(result.tables)
    assert {path.name for path in Path("compared").glob(".*")} == {LIST_FILE}
