"""Whole journeys of a user, through several commands."""

import os
import subprocess
import sys
import zipfile

import tsc
from tests.helpers import ROOT, run_tsc


def succeeds(*arguments, cwd):
    done = run_tsc(*arguments, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_from_an_openstreetmap_extract_to_a_report(tmp_path):
    extract = ROOT / "tests/scenarios/importers/data/town.osm"
    said = succeeds("scenario", "from-osm", extract, "--out", "town", cwd=tmp_path)
    assert "guess" in said
    batch = ["--controllers", "existing,dqn", "--seeds", "1-3", "--end", 400, "--jobs", 1, "--out", "study"]
    succeeds("compare", "town", *batch, cwd=tmp_path)
    succeeds("report", "study", "--no-exports", cwd=tmp_path)
    delays_s = tsc.load(tmp_path / "study").summary.groupby("controller")["mean_delay_s"].mean()
    assert delays_s["dqn"] < delays_s["existing"]
    assert f"{delays_s['dqn']:.1f}" in (tmp_path / "study" / "report.html").read_text(encoding="utf-8")


def test_the_wheel_carries_all_that_the_main_job_needs(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    needed = {path.relative_to(ROOT) for path in (ROOT / "tsc").rglob("*.*") if "__pycache__" not in path.parts}
    assert not [path for path in needed if not (tmp_path / "installed" / path).exists()]

    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    done = run_tsc("simulate", "--controller", "dqn", "--end", 60, cwd=tmp_path, env=environment)
    assert "bundled weights" in done.stdout, done.stderr
    where = [sys.executable, "-c", "from tsc.core.resources import CONFIGS; print(*CONFIGS.glob('train-ppo.toml'))"]
    found = subprocess.run(where, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert found.stdout.startswith(str(tmp_path / "installed"))
