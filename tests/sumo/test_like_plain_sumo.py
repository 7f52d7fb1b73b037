"""What plain `sumo` runs, tsc runs. What cannot run gets one line."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.derived import derived
from tests.helpers import DATA, ROOT, episode_of, error_line, run_tsc
from tsc.core.errors import TscError
from tsc.sumo.conditions import Conditions
from tsc.sumo.problems import refusal_by_sumo
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions

CASES = DATA / "cases"
PLAIN = "additional-program"


def refusal(config, **conditions):
    return refusal_by_sumo(load_scenario(config), Conditions(**conditions))


@pytest.mark.parametrize(("case", "vehicles"), [("validation-off", 6), ("saved-config", 20), ("open-ended-flow", 27)])
def test_it_is_inspected_and_runs(case, vehicles):
    assert refusal(CASES / case) is None
    assert episode_of(CASES / case, "uniform").summary["vehicles"] == vehicles


def test_a_run_may_end_before_an_open_flow_begins():
    assert refusal(CASES / "open-ended-flow", end=20) is None
    assert episode_of(CASES / "open-ended-flow", "uniform", end=20).summary["end_s"] == 20


def test_outputs_of_one_name_are_both_kept(tmp_path):
    episode_of(CASES / "outputs-of-one-name", "existing", episode_options=EpisodeOptions(sumo_outputs=tmp_path), end=70)
    kept = {path.relative_to(tmp_path).as_posix(): path.read_text() for path in tmp_path.rglob("*.*")}
    assert kept.keys() == {"a/out.xml", "b/out.xml"}
    assert ['id="d"' in kept["a/out.xml"], 'id="e"' in kept["a/out.xml"]] == [True, False]
    assert ['id="d"' in kept["b/out.xml"], 'id="e"' in kept["b/out.xml"]] == [False, True]


def test_options_and_included_files_may_share_an_outputs_name_too(tmp_path):
    (tmp_path / "in/more").mkdir(parents=True)
    (tmp_path / "in/more/edges.xml").write_text('<additional><edgeData id="e" file="out.xml"/></additional>')
    options = {"summary-output": "a/out.xml", "tripinfo-output": "out.xml", "save-state.times": 5}
    config = derived(PLAIN, tmp_path / "in", additional='<include href="more/edges.xml"/>', options=options)
    episode_of(config, "existing", episode_options=EpisodeOptions(sumo_outputs=tmp_path / "kept"), end=20)
    kept = {path.relative_to(tmp_path / "kept").as_posix() for path in (tmp_path / "kept").rglob("*.*")}
    assert kept == {"out.xml", "a/out.xml", "more/out.xml", "state_5.00.xml.gz"}


def test_every_included_file_is_an_input_and_a_circle_of_them_is_refused(tmp_path):
    (tmp_path / "b.xml").write_text('<routes><include href="c.xml"/></routes>')
    (tmp_path / "c.xml").write_text("<routes/>")
    config = derived(PLAIN, tmp_path, '<include href="b.xml"/>')
    assert {"b.xml", "c.xml"} <= {path.name for path in load_scenario(config).files}
    (tmp_path / "c.xml").write_text('<routes><include href="b.xml"/></routes>')
    (tmp_path / "derived.routes.xml").touch()
    with pytest.raises(TscError, match="includes itself"):
        episode_of(config, "existing")


def test_inspection_names_a_trip_with_no_route_if_it_is_due():
    assert "'bad'" in str(refusal(CASES / "no-route"))
    assert refusal(CASES / "no-route", end=200) is None


@pytest.mark.parametrize(
    "routes",
    [
        '<flow id="bad" begin="300" probability="0.01" from="C_S" to="N_C"/>',
        '<vehicle id="bad" depart="300"><route edges="N_C S_C"/></vehicle>',
        '<flow id="jam" period="1" from="N_C" to="C_S"/><trip id="bad" depart="300" from="N_C" to="S_C"/>',
        '<flow id="jam" period="1" from="N_C" to="C_S"/>'
        '<vehicle id="bad" depart="9"><route edges="N_C S_C"/></vehicle>',
    ],
)
def test_inspection_finds_other_ways_to_have_no_route(tmp_path, routes):
    assert "'bad" in str(refusal(derived(PLAIN, tmp_path, routes)))


@pytest.mark.parametrize("variable", ["LIBSUMO_AS_TRACI", "LIBTRACI_AS_TRACI"])
def test_a_switch_of_tracis_backend_changes_nothing(tmp_path, variable):
    script = (
        "from tests.helpers import *; from tsc.sumo.simulation import EpisodeOptions\n"
        "for program in (None, 'sumo'):\n"
        "    episode = episode_of(DATA / 'cases/saved-config', 'uniform', 1, EpisodeOptions(program=program))\n"
        "    print(episode.summary['vehicles'])"
    )
    environment = os.environ | {variable: "1"}
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("20\n20\n", "")


def test_records_that_were_cut_off_are_put_down_to_the_disk(tmp_path):
    resource = pytest.importorskip("resource")

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

    done = run_tsc(
        "simulate", CASES / "triggered-cars", "--controller", "existing", cwd=tmp_path, preexec_fn=little_room
    )
    assert "is full" in error_line(done)


def test_a_full_disk_stops_the_run(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=10**9, free=0))
    with pytest.raises(TscError, match="is full"):
        episode_of(CASES / "triggered-cars", "uniform")


def test_an_interval_shorter_than_any_step_is_refused(tmp_path):
    assert "interval" in error_line(run_tsc("simulate", "--interval", "0.000001", cwd=tmp_path, timeout=60))
