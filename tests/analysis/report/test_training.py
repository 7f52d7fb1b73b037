"""The pages of training runs, from folders whose numbers are known."""

import html
import re

import numpy as np
import pytest
from scipy import stats

import tsc
from tsc.analysis.report import learning
from tsc.analysis.report.cases import line_styles
from tsc.analysis.report.learning import CurveStyle
from tsc.analysis.report.training import training_answer
from tsc.analysis.training_runs import tasks_of_folders
from tsc.core.files import file_digest
from tsc.storage.folders import write_run
from tsc.storage.models import ModelCard, save_model
from tsc.storage.tables import CURVE_COLUMNS, write_csv


def trained(folder, validations, kept=2, seed=1, options=None, logged=None, finished=True):
    """Four episodes, of which a teacher drove the first. `validations` are by episode."""
    folder.mkdir()
    run = {"controller_options": {"teacher": "lookahead", "reward": "queue"} | (options or {}), "finished": finished}
    run["validation_baseline"] = {"controller": "existing", "value": 40.0 + seed}
    write_run(folder, "train", {"controller": "ppo", "seed": seed}, **run)
    rows = [
        {"episode": n, "wall_s": 9.0 * n, "scenario": "s", "train_delay_s": 10.0 * n, "train_return": -n * seed}
        | {"train_steps": 100 * n, "by_teacher": n == 1, "validation_delay_s": validations.get(n), **(logged or {})}
        for n in (1, 2, 3, 4)
    ]
    write_csv(folder / "curve.csv", [*CURVE_COLUMNS, *(logged or ())], rows)
    save_model(folder / "model.safetensors", {}, ModelCard(controller="ppo", options={}, timing={}, episodes=kept))
    return tsc.load(folder)


def task_of(*results):
    ((task,), _) = tasks_of_folders(results)
    return task


def lines_of(chart):
    return [line.get_xydata().tolist() for line in chart.figure.axes[0].lines]


def test_the_page_names_the_kept_model_and_plots_every_diagnostic(tmp_path):
    logged = {"kl": 0.1, "never_set": None, "$x^$": 2}
    result = trained(tmp_path / "a", {1: 400.0, 2: 30.0, 4: 35.0}, logged=logged, finished=False)
    task = task_of(result)
    figure = learning.diagnostics(task.runs[0], task.metric, CurveStyle()).figure
    assert [axes.get_title("left") or axes.get_title() for axes in figure.axes] == ["Return", "kl", "$x^$"]
    text = html.unescape(tsc.report(result, exports=False).page.read_text())
    assert "that of episode 2 of 4. Its mean delay in validation is 30.0 s, against 41.0 s under existing." in text
    assert "fell from 400.0 s at episode 1 to a best of 30.0 s at episode 2" in text
    assert "lookahead, its teacher, drove 1 of the 4 episodes" in text
    assert "has not finished" in text
    assert re.findall(r'data-figure="(.*?)"', text) == ["learning-curve", "diagnostics"]


def test_a_tiny_change_is_no_fall_and_the_kept_model_need_not_be_the_lowest(tmp_path):
    task = task_of(trained(tmp_path / "a", {2: 24.17, 4: 24.1}, kept=2))
    answer = " ".join(training_answer(task.runs[0], task.metric))
    assert "fell" not in answer
    assert "no clear gain" in answer
    taught, own, _, _, kept, existing = lines_of(learning.learning_curve(task, CurveStyle()))
    assert (taught, own, kept, existing[0][1]) == ([[1, 10]], [[2, 20], [3, 30], [4, 40]], [[2, 24.17]], 41)


def test_a_run_takes_the_label_of_a_row_only_if_that_tested_its_model(tmp_path):
    runs = [trained(tmp_path / str(seed), {2: 30}, kept=seed, seed=seed) for seed in (1, 2)]
    models = {"Ours": [{"sha256": file_digest(tmp_path / "1/model.safetensors")}]}
    write_run(tmp_path, "compare", {}, controllers=["ppo", "Ours"], models=models)
    (task,), _ = tasks_of_folders(runs, tsc.load(tmp_path))
    assert list(task.learners) == ["Ours", "ppo (not tested)"]


def test_runs_of_one_setup_are_a_mean_and_a_band(tmp_path):
    delays_s = np.array([[50, 30], [56, 33], [47, 39]])
    runs = [trained(tmp_path / f"a{at}", {2: a, 4: b}, seed=at + 1) for at, (a, b) in enumerate(delays_s.tolist())]
    other = trained(tmp_path / "b", {2: 20, 4: 21}, options={"reward": "wait"})
    twin = trained(tmp_path / "twin", {2: 50, 4: 30})
    (task,), (note,) = tasks_of_folders([*runs, other, twin])
    assert {name: len(own) for name, own in task.learners.items()} == {"ppo[reward=queue]": 3, "ppo[reward=wait]": 1}
    assert "counts once" in note

    styles = line_styles(None, task.learners)
    chart = learning.validation_curves(task, styles, CurveStyle(across="steps"))
    mean, _, existing = lines_of(chart)
    assert (mean, existing[0][1]) == ([[200, 51], [400, 34]], 42)
    band = chart.figure.axes[0].collections[0].get_paths()[0].vertices
    at_end = band[band[:, 0] == 400, 1]
    assert (at_end.min(), at_end.max()) == pytest.approx(stats.ttest_1samp(delays_s[:, 1], 0).confidence_interval())
    returns = learning.return_curves(task, styles, CurveStyle())
    assert len(returns.figure.axes) == 2
    assert lines_of(returns) == [[[2, -4], [3, -6], [4, -8]]]

    with pytest.raises(tsc.TscError, match="--out"):
        tsc.report(*runs)
    with pytest.raises(tsc.TscError, match="need a folder of `tsc compare`"):
        tsc.report(other, metric="p95_delay_s")
