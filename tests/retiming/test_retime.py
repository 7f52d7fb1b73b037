"""Whole retimings, with plain SUMO as the oracle."""

import json
import shlex
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from distributed import LocalCluster

from tests.derived import derived
from tests.helpers import DATA, error_line, plain_sumo_delays, read_rows, run_tsc, scenario_path
from tsc.api.retime import retime
from tsc.api.simulate import simulate
from tsc.core.errors import TscError

# Each cycle that the model tries costs time, so most tests allow few.
QUICK = {"runs": 12, "check_seeds": 2, "jobs": 1}


def plain_delay_s(command, seed, folder):
    _, _, config, *more = shlex.split(command)
    at = more.index("--time-to-teleport")  # the oracle passes this itself
    return np.mean(plain_sumo_delays(config, seed, folder, *more[:at], *more[at + 2 :]))


def delays_s(folder, controller):
    return [float(row["mean_delay_s"]) for row in read_rows(folder / "summary.csv") if row["controller"] == controller]


WALKERS = {"metric": "walker_delay_s", "runs": 21, "check_seeds": 3, "end": 300, "min_cycle": 44, "max_cycle": 44}


@pytest.fixture(scope="module")
def walkers(tmp_path_factory):
    """A scenario with markup for a name, and its retiming for pedestrians."""
    folder = tmp_path_factory.mktemp("walkers")
    copy = shutil.copytree(scenario_path("pedestrian-crossings").parent, folder / "in")
    config = (copy / "pedestrian-crossings.sumocfg").rename(copy / "<b>$x$.sumocfg")
    return config, retime(config, out=folder / "out", jobs=1, **WALKERS)


def test_a_slow_plan_is_beaten_in_plain_sumo_too(walkers, tmp_path):
    config, retimed = walkers

    def existing_s(seed):
        return np.mean(plain_sumo_delays(config, seed, tmp_path, "--end", WALKERS["end"]))

    assert retimed.improved
    before, after = (delays_s(retimed.folder, name) for name in ("existing", "retimed"))
    assert existing_s(2) == pytest.approx(before[1], abs=1e-3)
    assert plain_delay_s(retimed.sumo_command, 2, tmp_path) == pytest.approx(after[1], abs=1e-3)
    assert plain_delay_s(retimed.sumo_command, 99, tmp_path) < existing_s(99)
    searched = read_rows(retimed.folder / "search.csv")
    assert any(row["stage"] == "generation 1" for row in searched)
    assert all(int(row["seed"]) >= 2_120_000_000 for row in searched)

    phases = ElementTree.parse(retimed.folder / "plan.add.xml").findall(".//phase")
    sheet = read_rows(retimed.folder / "timing-sheet.csv")
    shown = [(phase.get("state"), float(phase.get("duration"))) for phase in phases]
    assert [(row["state"], float(row["duration_s"])) for row in sheet] == shown


def test_any_number_of_jobs_finds_the_same(walkers, tmp_path):
    config, retimed = walkers
    flags = (f"--{name.replace('_', '-')}={value}" for name, value in WALKERS.items())
    assert retimed.verdict in run_tsc("retime", config, *flags, "--jobs", 2, "--out", "two", cwd=tmp_path).stdout
    for name in ("plan.add.xml", "timing.toml", "search.csv", "summary.csv"):
        assert (tmp_path / "two" / name).read_bytes() == (retimed.folder / name).read_bytes()
    with pytest.raises(TscError, match="already holds a result"):
        retime(config, out=retimed.folder)


@pytest.mark.parametrize("name", ["actuated-half-step", "additional-program"])
def test_the_existing_programs_come_back_when_nothing_beats_them(name, tmp_path):
    config = scenario_path(name)
    retimed = retime(config, out=tmp_path / "out", min_cycle=400, max_cycle=400, **QUICK)
    assert not retimed.improved
    assert retimed.verdict.startswith("Keep the existing plan")
    assert not json.loads((retimed.folder / "run.json").read_text())["improved"]
    assert plain_delay_s(retimed.sumo_command, 5, tmp_path) == np.mean(plain_sumo_delays(config, 5, tmp_path))


def test_a_corridor_gets_a_diagram_and_only_the_chosen_signals_change(tmp_path):
    retimed = retime("corridor", out=tmp_path / "out", signals="J1,J2", end=100, min_cycle=80, max_cycle=80, **QUICK)
    assert [logic.get("id") for logic in ElementTree.parse(retimed.folder / "plan.add.xml").getroot()] == ["J1", "J2"]
    assert "J3 (not chosen)" in retimed.notes[0]
    assert ElementTree.parse(retimed.folder / "time-space.svg").getroot().tag.endswith("svg")
    measured_s = delays_s(retimed.folder, "retimed")[0]
    assert plain_delay_s(retimed.sumo_command, 1, tmp_path) == pytest.approx(measured_s, abs=1e-3)


def test_another_metric_is_what_the_search_logs_and_minimises(walkers):
    _, retimed = walkers
    assert "walker_delay_s" in read_rows(retimed.folder / "search.csv")[0]
    (change,) = (row for row in retimed.changes if row["measure"] == "walker_delay_s")
    assert change["after"] < change["before"]
    assert f"pedestrian delay from {change['before']:.1f} s to {change['after']:.1f} s" in retimed.verdict


def test_a_name_stays_text_on_the_sheet(walkers):
    page = (walkers[1].folder / "timing-sheet.html").read_text()
    assert "&lt;b&gt;$x$" in page
    assert "<b>$x" not in page


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("no-signals", {}, "no signal to retime"),
        ("ramp-meter", {}, "fewer than two greens"),
        ("no-vehicles", {}, "No traffic"),
        ("pedestrian-crossings", {"max_cycle": 20}, r"needs a cycle of \d+ s"),
        ("five-arm", {"min_cycle": 100, "max_green": 10}, "cannot fill a cycle"),
        ("five-arm", {"min_cycle": 90, "max_cycle": 60}, "longer than max_cycle"),
        ("five-arm", {"metric": "walker_delay_s", "end": 60, "min_cycle": 120}, "nobody whom walker_delay_s"),
        ("five-arm", {"yellow": 4}, "'yellow' does not apply"),
    ],
)
def test_what_cannot_be_retimed_is_refused_and_leaves_nothing(name, options, message, tmp_path):
    with pytest.raises(TscError, match=message):
        retime(scenario_path(name), out=tmp_path / "out", jobs=1, **options)
    assert not list(tmp_path.iterdir())


def test_the_command_has_no_flag_for_clearances(tmp_path):
    assert "--yellow" in error_line(run_tsc("retime", "--yellow", 2, cwd=tmp_path))


def test_a_signal_that_starts_switched_off_is_left_alone(tmp_path):
    waut = '<WAUT id="day" refTime="0" startProg="off"><wautSwitch time="50" to="0"/></WAUT>'
    waut += '<wautJunction wautID="day" junctionID="C"/>'
    config = derived("grouped-links", tmp_path, additional=f'<tlLogic id="C" type="static" programID="off"/>{waut}')
    with pytest.raises(TscError, match=r"no signal to retime \(switched off at the begin\)"):
        retime(config, out=tmp_path / "plan")


def test_a_given_plan_is_retimed_on_a_cluster_and_its_timing_file_runs_here_as_measured(tmp_path):
    config, plan = scenario_path("nema"), DATA / "plans" / "eight-phases.toml"
    options = QUICK | {"plan": str(plan), "end": 400, "check_seeds": 5, "min_cycle": 54, "max_cycle": 60}
    loopback = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **loopback) as cluster:
        retimed = retime(config, out=tmp_path / "out", scheduler=cluster.scheduler_address, **options)
        assert cluster.workers[0].state.executed_count > 12
    assert retimed.improved
    greens = [row for row in read_rows(retimed.folder / "timing-sheet.csv") if row["kind"] == "green"]
    assert {float(row["today_cycle_s"]) for row in greens} == {110}
    assert sorted(float(row["today_split_s"]) for row in greens) == [12.9, 14.3, 15.6, 18.2, 34.8, 37.5, 41.4, 45.3]
    measured_s = delays_s(retimed.folder, "retimed")[0]
    assert plain_delay_s(retimed.sumo_command, 1, tmp_path) == pytest.approx(measured_s, abs=1e-3)
    again = simulate(config, "existing", plan=str(retimed.folder / "timing.toml"), end=400, out=tmp_path / "again")
    assert again.summary["mean_delay_s"].item() == pytest.approx(measured_s, abs=1e-3)
