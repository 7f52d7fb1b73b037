"""Each failure gives one clear line, and leaves no process, temporary file or part of a result."""

import os
import signal

import psutil
import pytest

from tests.helpers import error_line, run_tsc, scenario_path, start_tsc, wait_for

CONTROLLERS = """
import os, pathlib, signal, time
import tsc

@tsc.per_intersection
def crashes(here):
    os.kill(os.getpid(), signal.SIGSEGV)

@tsc.per_intersection
def hangs(here):
    pathlib.Path(__file__).with_name("pid.draft").write_text(str(os.getpid()))
    pathlib.Path(__file__).with_name("pid.draft").rename(pathlib.Path(__file__).with_name("pid"))
    time.sleep(60)
"""


@pytest.fixture
def place(tmp_path):
    """Where to run: an empty working folder and an empty temporary one, which must both stay so."""
    work, temporary = tmp_path / "work", tmp_path / "temporary"
    work.mkdir()
    temporary.mkdir()
    (tmp_path / "own.py").write_text(CONTROLLERS)
    yield {"cwd": work, "env": os.environ | {"TMPDIR": str(temporary), "DISPLAY": ""}}
    assert [*work.iterdir(), *temporary.iterdir()] == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("missing-net", [".net.xml", "does not exist"]),
        ("truncated-xml", ["truncated-xml.net.xml", "line"]),
        ("unknown-edge-mid-run", ["no_such_edge", "'lost'"]),
        ("routes-as-net", ["routes-as-net.rou.xml", "not a network"]),
    ],
)
def test_broken_scenarios(place, name, words):
    line = error_line(run_tsc("simulate", scenario_path(name), "--controller", "uniform", **place))
    assert all(word in line for word in words), line
    assert "Process Error" not in line


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("simulat", "Did you mean 'simulate'"),
        ("simulate --controler sotl", "--controller"),
        ("simulate --controller max-presure", "Did you mean 'max-pressure'"),
        ("simulate --controller uniform --set green=9", "Did you mean 'green_s'"),
        ("simulate --config ../typo.toml", "Did you mean 'max_red'"),
        ("simulate --controller uniform --out ../own.py/results", "Cannot write to"),
        ("simulate --controller uniform --gui", "DISPLAY"),
        ("simulate --controller ../own.py:crashes --out a/b", "Segmentation fault"),
    ],
)
def test_mistakes_and_crashes(tmp_path, place, arguments, words):
    (tmp_path / "typo.toml").write_text("max_read = 90\n")
    assert words in error_line(run_tsc(*arguments.split(), **place))


def test_a_network_that_crashes_sumo_itself(tmp_path, place):
    net = scenario_path("no-vehicles").with_suffix(".net.xml").read_text()
    (tmp_path / "a.net.xml").write_text(net.replace("<net version=", "<net note="))
    (tmp_path / "a.sumocfg").write_text('<configuration><net-file value="a.net.xml"/></configuration>')
    assert "SUMO" in error_line(run_tsc("simulate", tmp_path / "a.sumocfg", "--controller", "uniform", **place))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda stop: stop.name)
def test_stopping_a_run(tmp_path, place, stop):
    out = tmp_path / "out" if stop == signal.SIGKILL else "out"  # nothing can clear a killed run's hidden draft
    with start_tsc("simulate", "--controller", "../own.py:hangs", "--out", out, **place) as tsc:
        wait_for((tmp_path / "pid").exists, patience_s=60)
        worker = psutil.Process(int((tmp_path / "pid").read_text()))
        tsc.send_signal(stop)
        said = tsc.stderr.read()
    wait_for(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE, patience_s=60)
    assert not (tmp_path / "out").exists()
    assert (tsc.returncode, said) == ((-stop, "") if stop == signal.SIGKILL else (130, "Error: Interrupted.\n"))
