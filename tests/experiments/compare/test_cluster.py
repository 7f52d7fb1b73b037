"""A real scheduler and workers, on loopback."""

import gzip
import json
import os
import shutil
from pathlib import Path

from tests.helpers import read_rows, run_tsc, wait_for

LOOPBACK = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")


def test_workers_with_none_of_the_files_give_the_same_results_though_one_is_killed(study, tmp_path, start, results):
    # Absolute paths, a ${VARIABLE}, an output in a folder of its own, and a controller that only this machine has.
    config = Path("site/grouped-links.sumocfg")
    config.write_text(
        config.read_text()
        .replace('"grouped-links.net.xml"', f'"{study}/site/net 100%25.net.xml"')
        .replace('"grouped-links.rou.xml"', '"${STUDY}/site/grouped-links.rou.xml"')
        .replace("</input>", '</input><output><summary-output value="logs/summary.xml"/></output>')
        .replace("</input>", '<additional-files value="more.add.xml.gz"/></input>')
    )
    Path("site/stops.add.xml").write_text("""<additional><vType id="spare"/></additional>""")
    more = f'<additional><include href="{study}/site/stops.add.xml"/></additional>'
    Path("site/more.add.xml.gz").write_bytes(gzip.compress(more.encode()))
    Path("site/grouped-links.net.xml").rename("site/net 100%.net.xml")
    Path("site/logs").mkdir()
    Path("installed/theirs-1.dist-info").mkdir(parents=True)
    Path("installed/theirs-1.dist-info/METADATA").write_text("Name: theirs\nVersion: 1\n")
    Path("installed/theirs-1.dist-info/entry_points.txt").write_text("[tsc.controllers]\nfirst = theirs:first\n")
    Path("installed/theirs.py").write_text("import tsc\nfirst = tsc.per_intersection(lambda here: 0)\n")
    here = {"cwd": study, "env": os.environ | {"PYTHONPATH": f"{study}/installed:{os.environ.get('PYTHONPATH', '')}"}}
    here["env"]["STUDY"] = str(study)
    command = ["compare", "site", "--controllers", "first,mine.py:longest,mine.py:Shaky,mine.py:Hold", "--end", 90]
    command += ["--seeds", "2-4", "--training-seeds", 1, "--set", "reward=mine.py:standing"]
    for day in (1, 2):  # two scenarios of one configuration
        shutil.copy("site/grouped-links.rou.xml", f"day{day}.rou.xml")
    command += ["--train-on", "site+day?.rou.xml", "--validations", 1]
    run_tsc("inspect", "site", "--write-plan", "timing.toml", **here)
    command += ["--plan", "timing.toml"]
    run_tsc(*command, "--jobs", 2, "--out", tmp_path / "local", **here)
    assert [row["status"] for row in read_rows(tmp_path / "local/summary.csv")].count("failed") == 2

    file = tmp_path / "scheduler.json"
    start("distributed.cli.dask_scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", file, cwd=tmp_path)
    wait_for(lambda: file.exists() and file.read_text().endswith("}"))
    address = json.loads(file.read_text())["address"]
    batch = start("tsc", *command, "--scheduler", file, "--out", tmp_path / "cluster", **here)

    worker = ["distributed.cli.dask_worker", address, *LOOPBACK, "--nthreads", 1, "--no-nanny"]
    hanging = tmp_path / "hanging"
    doomed = start(*worker, cwd=tmp_path, env=os.environ | {"HANG_AND_TOUCH": str(hanging)})
    wait_for(hanging.exists)  # on the last seed, by when every file has been sent
    study.rename(tmp_path / "out-of-reach")
    doomed.kill()
    start(*worker, cwd=tmp_path)  # it must run that job again

    _, errors = batch.communicate(timeout=120)
    assert "2 of 12 episodes failed" in errors
    assert len(errors.splitlines()) == 1
    assert results(tmp_path / "cluster") == results(tmp_path / "local")
    assert len(list(tmp_path.glob("cluster/episodes/*/sumo/summary.xml"))) == 10

    (tmp_path / "out-of-reach").rename(study)
    command = ["train", "site", "--controller", "mine.py:Hold", "--set", "reward=mine.py:standing", "--end", 90]
    command += ["--plan", "timing.toml", "--validations", 1]
    trained = {"here": ["--jobs", 1], "there": ["--scheduler", file]}
    for name, flags in trained.items():
        run_tsc(*command, *flags, "--out", tmp_path / name, **here)
    curves = [[row | {"wall_s": ""} for row in read_rows(tmp_path / name / "curve.csv")] for name in trained]
    assert curves[0] == curves[1]
    assert float(curves[0][-1]["own_records"]) == 2
    assert len({(tmp_path / name / "model.safetensors").read_bytes() for name in trained}) == 1
