import json
import os
import shutil
import subprocess
import sys

from tests.helpers import error_line, read_rows, run_tsc, scenario_path


def test_a_run_prints_its_table_and_writes_only_its_files_whatever_sumo_home_says(tmp_path):
    inputs = shutil.copytree(scenario_path("gzip-accents").parent, tmp_path / "in, puts")
    before, stale = sorted(inputs.rglob("*")), os.environ | {"SUMO_HOME": str(tmp_path / "gone")}
    done = run_tsc("simulate", inputs, "--controller", "uniform", "--end", 200, cwd=tmp_path, env=stale)
    assert (done.returncode, done.stderr) == (0, "")
    folder = tmp_path / "results" / "gzip-accents-uniform"
    tables = {
        f"{name}.csv"
        for name in ("summary", "trips", "classes", "timeseries", "approaches", "movements", "crossings", "signals")
    }
    assert {path.name for path in folder.iterdir()} == {*tables, "run.json", "network.json", ".tsc-files.json"}
    assert f"{float(read_rows(folder / 'summary.csv')[0]['mean_delay_s']):.2f}" in done.stdout
    assert read_rows(folder / "signals.csv")[0]["signal"] == "Église"
    assert sorted(inputs.rglob("*")) == before


def test_a_config_file_gives_per_signal_timing_and_flags_win_and_out_may_be_here(tmp_path):
    config, here = tmp_path / "study.toml", tmp_path / "here"
    config.write_text(
        f'scenario = "{scenario_path("gridlock")}"\ncontroller = "uniform"\nend = 60\nyellow = 4\n'
        "[set]\ngreen_s = 10\n[signal.B]\nyellow = 6\n"
    )
    here.mkdir()
    assert run_tsc("simulate", "--config", config, "--yellow", 5, "--out", ".", cwd=here).returncode == 0
    yellows = {(row["signal"], row["duration_s"]) for row in read_rows(here / "signals.csv")[:12] if not row["green"]}
    assert yellows == {("A", "5"), ("B", "6"), ("C", "5"), ("D", "5")}
    assert json.loads((here / "run.json").read_text())["controller_options"] == {"variant": "default", "green_s": 10}
    assert "--overwrite" in error_line(run_tsc("simulate", "--config", config, "--out", ".", cwd=here))
    assert sorted(tmp_path.iterdir()) == [here, config]


def imported(*arguments, cwd):
    """The packages that a command imports, in its workers too."""
    timed = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = run_tsc(*arguments, cwd=cwd, env=timed)
    assert done.returncode == 0
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}


def test_commands_import_only_what_they_need(tmp_path):
    heavy = {"libsumo", "traci", "sumolib", "torch", "pandas", "matplotlib", "scipy"}
    assert imported("--help", cwd=tmp_path) & heavy == set()
    assert imported("controllers", cwd=tmp_path) & heavy == set()
    run = imported("simulate", "--controller", "uniform", "--end", 10, cwd=tmp_path)
    assert "libsumo" in run
    assert run & heavy <= {"libsumo", "traci", "sumolib"}


def test_a_closed_pipe_is_no_error_message(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "tsc", "inspect"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as tsc:
        tsc.stdout.close()
        assert tsc.stderr.read() == b""
