from tests.pages import blocks, write_files
from tsc.experiments.compare.controller_list import read_controller_list
from tsc.experiments.compare.request import CompareRequest
from tsc.experiments.request import gather
from tsc.experiments.scenario_list import one_by_one


def test_the_study_keeps_its_three_sets_apart_and_trains_two_learners(tmp_path):
    write_files("guides/python.md", tmp_path)
    (tmp_path / "paper.toml").write_text(*blocks("guides/paper.md", "toml"))
    request = gather(CompareRequest, {}, tmp_path / "paper.toml")
    scenarios = [name for listed in request.scenario_lists for name in one_by_one(listed)]
    assert len(set(scenarios)) == len(scenarios) == 26
    specs = read_controller_list(request.controllers, request.set)
    assert [spec.label for spec in specs if spec.lacks_model] == ["DQN", "Ours"]
