import os
import tempfile
from statistics import fmean

import pytest

import tsc
from tests.helpers import plain_sumo_delays, scenario_path

SCENARIO = scenario_path("grouped-links")


class Counting(tsc.Controller):
    def reset(self):
        self.process, self.decisions = os.getpid(), 0

    def act(self, observation):
        self.decisions += 1
        return observation.green


def test_without_out_nothing_stays_on_disk_and_the_tables_remain(tmp_path, tmp_path_factory, monkeypatch):
    expected = plain_sumo_delays(SCENARIO, 3, tmp_path_factory.mktemp("plain"), "--end", 120)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    result = tsc.simulate(SCENARIO, "existing", seed=3, end=120)
    assert not list(tmp_path.iterdir())
    assert result.folder is None
    assert result.tables == [
        "summary",
        "trips",
        "classes",
        "timeseries",
        "approaches",
        "movements",
        "crossings",
        "signals",
    ]
    assert result.trips.delay_s.mean() == pytest.approx(fmean(expected))
    assert "existing on grouped-links, seed 3" in repr(result)
    assert any("SUMO runs the signals" in note for note in result.notes)
    with pytest.raises(tsc.TscError, match=r"no replay table.*--record"):
        _ = result.replay


def test_an_instance_runs_here_and_keeps_its_state():
    controller = Counting()
    result = tsc.simulate(SCENARIO, controller, end=20)
    assert (controller.process, controller.decisions) == (os.getpid(), 10)
    assert result.summary.controller[0] == "Counting"


def test_a_function_takes_options_and_keywords_beat_the_config(tmp_path):
    seen = set()

    @tsc.per_intersection
    def hold(here, mark=1.0):
        seen.add(mark)
        return here.green

    (tmp_path / "run.toml").write_text('end = 600\nseed = 4\ncontroller = "uniform"')
    out = tmp_path / "out"
    result = tsc.simulate(SCENARIO, hold, config=tmp_path / "run.toml", end=30, set={"mark": 2}, out=out)
    assert seen == {2}
    assert result.folder == out
    assert tsc.load(out).summary.loc[0, ["controller", "seed", "end_s"]].tolist() == ["hold", 4, 30]
    with pytest.raises(tsc.TscError, match="already holds a result"):
        tsc.simulate(SCENARIO, hold, out=out)


@pytest.mark.parametrize(
    ("controller", "options", "message"),
    [
        (lambda here: 0, {}, "is not a controller"),
        (Counting(), {"set": {"a": 1}}, "pass its class"),
        ("uniform", {"sead": 1}, "Did you mean 'seed'"),
    ],
)
def test_mistakes_are_named(controller, options, message):
    with pytest.raises(tsc.TscError, match=message):
        tsc.simulate(SCENARIO, controller, **options)
