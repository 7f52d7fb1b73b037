"""The examples of docs/design/extending.md, taken from the page and run."""

import runpy
from types import SimpleNamespace

import pytest

import tsc
from tests.helpers import ROOT, episode_of
from tests.pages import write_files


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    write_files("design/extending.md", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_controller_beats_random_requests():
    own, random = (episode_of("junction", name, end=300).summary for name in ("longest_wait.py:LongestWait", "random"))
    assert own["mean_delay_s"] < random["mean_delay_s"]


def test_the_sensor_model_sees_only_the_last_30_m():
    seen = []

    class Keeper(tsc.Controller):
        def act(self, observation):
            seen.append(observation.traffic)
            return observation.green

    episode_of("junction", Keeper, end=100)
    truth = seen[-1]
    reading = runpy.run_path("cameras.py")["StopLineCameras"](SimpleNamespace(traffic=lambda: truth)).traffic()
    assert 0 < reading.vehicles.sum() == (truth.distance_m <= 30).sum() < truth.vehicles.sum()


def test_the_importer_makes_the_demand_of_its_table(folder):
    (folder / "od.csv").write_text("from,to,veh_h\nwest-J1,J1-east,600\n")
    network = ROOT / "networks/junction/junction.net.xml"
    runpy.run_path("od_table.py")["from_od_table"](network, folder / "od.csv", folder / "od.sumocfg")
    summary = episode_of(str(folder / "od.sumocfg"), "existing").summary
    assert summary["vehicles"] == pytest.approx(600, abs=75)  # three standard deviations of a Poisson count
