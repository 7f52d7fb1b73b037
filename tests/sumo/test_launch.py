"""No output of SUMO's lands among the inputs, and no path leads from them to the scratch folder by `..`."""

import re
import shutil

import pytest

from tests.helpers import episode_of, scenario_path
from tsc.core.errors import TscError
from tsc.sumo.conditions import Conditions
from tsc.sumo.launch import Launch
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions

NAME = "actuated-half-step"


def test_outputs_that_sumo_or_the_network_names_are_kept_apart_from_the_inputs(tmp_path, monkeypatch):
    inputs = shutil.copytree(scenario_path(NAME).parent, tmp_path / "inputs")
    config, net = inputs / f"{NAME}.sumocfg", inputs / f"{NAME}.net.xml"
    net.write_text(net.read_text().replace("</tlLogic>", '<param key="file" value="loops.xml"/></tlLogic>'))
    devices = '<device.ssm.probability value="1"/><device.ssm.measures value="TTC"/>'
    config.write_text(re.sub(r"(</\w*onfiguration>)", devices + r"\1", config.read_text()))
    monkeypatch.chdir(inputs)
    before = set(inputs.iterdir())
    options = EpisodeOptions(details=True, sumo_outputs=tmp_path / "kept")
    episode_of(config, "existing", episode_options=options, end=load_scenario(config).begin_s + 20)
    kept = {path.name for path in (tmp_path / "kept").iterdir()}
    assert set(inputs.iterdir()) == before
    assert kept == {"loops.xml", "ssm.xml"}


def test_no_argument_climbs_out_of_a_folder(tmp_path):
    """On Windows the inputs and the scratch folder can lie on different drives."""
    arguments = Launch(load_scenario(scenario_path("own-outputs")), tmp_path).arguments(Conditions(), 1)
    assert not [word for word in arguments if ".." in word]


def test_a_temporary_folder_that_sumo_would_misread_is_named(tmp_path):
    with pytest.raises(TscError, match=r"a,b'.*TMPDIR"):
        Launch(load_scenario(scenario_path(NAME)), tmp_path / "a,b")
