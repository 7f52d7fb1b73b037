import json
import re
import shutil

import pandas as pd
import pytest

import tsc
from tests.analysis.hostile import HTML_LABEL, TEX_LABEL
from tests.helpers import ROOT, read_rows
from tsc.analysis.frames import read_frame
from tsc.analysis.load import CURVE_COLUMNS
from tsc.analysis.statistics import COMPARISON_COLUMNS
from tsc.storage.batch_columns import SUMMARY_COLUMNS
from tsc.storage.tables import COLUMNS, write_csv

RESULTS_PAGE = (ROOT / "docs/reference/results.md").read_text(encoding="utf-8")


def replace_in(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def test_any_text_comes_back_as_it_was_written(tmp_path):
    names = ["-28198821#4", "007", "NA", "nan", "1e3", "True", "=A1", "'=A1", "''", "@a", "+1", " a ", 'a,"b"\nc', "道"]
    write_csv(tmp_path / "t.csv", ["id", "=x"], [{"id": name, "=x": 1} for name in names])
    frame = read_frame(tmp_path / "t.csv", {"id": str})
    assert frame.id.tolist() == names
    assert list(frame.columns) == ["id", "=x"]


def test_ids_and_labels_of_a_real_batch_are_restored(batch):
    assert set(batch.approaches.approach) == {"-28198821#4", "007", "NA", "W_C"}
    assert set(batch.comparison.controller) == set(batch.trips.controller) == {"existing", HTML_LABEL, TEX_LABEL}
    assert "'" + HTML_LABEL in {row["controller"] for row in read_rows(batch.folder / "summary.csv")}


def test_columns_have_their_types_even_when_empty(batch):
    types = batch.summary.dtypes.astype(str)
    assert types[["seed", "training_seed", "gridlock", "error", "walker_delay_s"]].tolist() == [
        "Int64",
        "Int64",
        "boolean",
        "str",
        "float64",
    ]
    assert batch.summary.error.isna().all()


def test_episode_tables_carry_their_keys_and_agree_with_the_summary(batch):
    assert list(batch.trips.columns[:5]) == ["scenario", "controller", "seed", "demand_scale", "training_seed"]
    means = batch.trips.groupby(["controller", "seed"]).delay_s.mean()
    summary = batch.summary.set_index(["controller", "seed"]).mean_delay_s
    pd.testing.assert_series_equal(means, summary.sort_index(), check_names=False, atol=1e-3)


def test_tables_are_read_on_demand(batch_copy):
    shutil.rmtree(batch_copy / "episodes")
    result = tsc.load(batch_copy)
    assert len(result.summary) == 15
    assert "15 episodes" in repr(result)
    with pytest.raises(tsc.TscError, match="no trips table, only: summary, comparison"):
        _ = result.trips


def test_one_lost_episode_is_an_error_and_not_a_smaller_table(batch, batch_copy):
    (batch_copy / batch.summary.episode[3] / "trips.csv").unlink()
    with pytest.raises(tsc.TscError, match=r"trips\.csv' is missing"):
        _ = tsc.load(batch_copy).trips


@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
def test_paths_cannot_leave_the_folder(batch, batch_copy, tmp_path, way):
    episode = batch.summary.episode[0]
    outside = (batch_copy / episode).rename(tmp_path / "outside")
    if way == "link":
        (batch_copy / episode).symlink_to(outside)
    else:
        replace_in(batch_copy / "summary.csv", episode, "../outside" if way == "relative" else str(outside))
    with pytest.raises(tsc.TscError, match="outside itself"):
        _ = tsc.load(batch_copy).trips


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("summary.csv", "mean_delay_s", "delay"),
        ("summary.csv", ",existing,1,", ",existing,one,"),
        ("summary.csv", ",existing,2,", ",existing,2,2,"),
        ("run.json", '"trainings": []', '"trainings": [1]'),
    ],
)
def test_damage_is_named(batch_copy, file, old, new):
    replace_in(batch_copy / file, old, new)
    with pytest.raises(tsc.TscError, match=f"{file}' is damaged"):
        _ = tsc.load(batch_copy).summary


def test_a_batch_joins_the_curves_of_its_trainings(batch_copy):
    run = json.loads((batch_copy / "run.json").read_text())
    run["trainings"] = [
        {"scenario": "s", "controller": "dqn", "training_seed": n, "folder": f"t{n}"} for n in (1, 2, 3)
    ]
    (batch_copy / "run.json").write_text(json.dumps(run))
    for seed in (1, 2):  # the third failed before it had a curve
        (batch_copy / f"t{seed}").mkdir()
        write_csv(batch_copy / f"t{seed}" / "curve.csv", [*CURVE_COLUMNS, "loss"], [{"episode": 1, "loss": seed / 2}])
    curve = tsc.load(batch_copy).curve
    assert curve[["scenario", "training_seed", "loss"]].to_numpy().tolist() == [["s", 1, 0.5], ["s", 2, 1.0]]


def test_the_docs_define_every_column():
    pages = RESULTS_PAGE + (ROOT / "docs/reference/events.md").read_text(encoding="utf-8")
    sections = dict(re.findall(r"^## (\w+)\.csv\n(.*?)(?=^## |\Z)", pages, re.M | re.S))
    tables = COLUMNS | {"summary": SUMMARY_COLUMNS, "comparison": COMPARISON_COLUMNS, "curve": CURVE_COLUMNS}
    for name, columns in tables.items():
        defined = {
            word for row in re.findall(r"^\| (.*?) \|", sections[name], re.M) for word in re.findall(r"`(\w+)`", row)
        }
        assert defined == set(columns), name


def test_the_analysis_in_the_docs_runs(batch, tmp_path, monkeypatch):
    (code,) = re.findall(r"## An analysis\n.*?```python\n(.*?)```", RESULTS_PAGE, re.S)
    (tmp_path / "results").mkdir()
    (tmp_path / "results" / "study").symlink_to(batch.folder)
    monkeypatch.chdir(tmp_path)
    exec(code, found := {})
    difference = batch.comparison.set_index("controller").difference[HTML_LABEL]
    assert found["saving"][HTML_LABEL].mean() == pytest.approx(-difference)
    assert found["long_delays"].idxmax() == TEX_LABEL
