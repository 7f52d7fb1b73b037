"""The guide from a Synchro file to the timing sheet, and that sheet in a real browser."""

import base64
import contextlib
import re
import shutil
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from tests.helpers import ROOT, read_rows, study_area_of
from tests.pages import commands
from tsc.cli import cli
from tsc.retiming.existing import Cabinets
from tsc.scenarios.importers.utdf.timing import read_timings
from tsc.sumo.conditions import Conditions

MILL_ROAD = ROOT / "tests/scenarios/importers/data/mill-road.csv"
CHROMIUM = shutil.which("chromium")
SHORTER = {
    "scenario": ["--check", "never"],
    "retime": ["--end", 300, "--runs", 12, "--check-seeds", 3, "--jobs", 1, "--min-cycle", 66, "--max-cycle", 66],
    "simulate": ["--end", 300],
}


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    folder = tmp_path_factory.mktemp("job")
    # Signal 4 starves the main road, so that a few short runs are enough to show a gain.
    text = MILL_ROAD.read_text(encoding="utf-8").replace("MaxGreen,4,33.7,16.3", "MaxGreen,4,17,93")
    (folder / "UTDF.csv").write_text(text.replace("Cycle Length,4,60.0", "Cycle Length,4,120.0"), encoding="utf-8")
    with contextlib.chdir(folder):
        for command in commands("guides/retime-synchro.md", ""):
            done = CliRunner().invoke(cli, [*command, *map(str, SHORTER[command[0]])], catch_exceptions=False)
            assert done.exit_code == 0, done.output
    return folder


def test_the_file_that_is_written_gives_the_new_delay_when_it_is_imported(job):
    rows = read_rows(job / "am-plan/summary.csv")
    before, after = (next(row for row in rows if row["controller"] == name) for name in ("existing", "retimed"))
    (again,) = read_rows(job / "am-check/summary.csv")
    assert float(again["mean_delay_s"]) == float(after["mean_delay_s"]) < float(before["mean_delay_s"])


def test_only_timing_changes_and_every_minimum_holds(job):
    lines = (path.read_text(encoding="utf-8").splitlines() for path in (job / "UTDF.csv", job / "am-plan/UTDF.csv"))
    changed = {old.split(",")[0] for old, new in zip(*lines, strict=True) if old != new}
    assert {"MaxGreen", "Cycle Length"} <= changed
    assert all(
        re.fullmatch(r"Cycle Length|Offset|BRP|MaxGreen|(Local)?(Start|End|Yield(170)?)", one) for one in changed
    )
    phases = [phase for timing in read_timings(job / "am-plan/UTDF.csv").values() for phase in timing.phases.values()]
    assert any(phase.walk for phase in phases)
    for phase in phases:
        assert phase.green_s >= max(phase.min_green_s, (phase.walk or 0) + (phase.pedestrian_clearance or 0))


@pytest.fixture(scope="module")
def sheet(job):
    if not CHROMIUM:
        pytest.skip("there is no `chromium` on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])
        page = browser.new_page(offline=True)
        page.goto((job / "am-plan/timing-sheet.html").as_uri())
        yield page


def diagrams(sheet):
    """Each picture's width on the screen, and its SVG."""
    pictures = sheet.locator(".panels img").evaluate_all("all => all.map(image => [image.width, image.src])")
    return [(width, base64.b64decode(source.partition(",")[2]).decode()) for width, source in pictures]


def test_the_sheet_shows_the_plan_that_was_written(sheet, job):
    timings = read_timings(job / "am-plan/UTDF.csv")
    assert "The new plan takes mean delay" in sheet.locator("h1 + p").inner_text()
    for row, timing in zip(sheet.locator("#cycles tr:has(td)").all(), timings.values(), strict=True):
        assert (
            row.locator("td")
            .nth(2)
            .inner_text()
            .endswith("free" if timing.control == "actuated" else f"{timing.cycle_s:g}")
        )

    first, timing = sheet.locator("#signal-1"), timings["1"]
    whole = first.locator(".rings").bounding_box()
    assert (first.locator(".ring").count(), first.locator(".barrier").count()) == (2, 2)
    for box in first.locator(".ring div").all():
        window, place = timing.windows[box.locator(".green").inner_text()], box.bounding_box()
        assert (place["x"] - whole["x"]) / whole["width"] == pytest.approx(window.start_s / timing.cycle_s, abs=0.01)
    for row, (name, phase) in zip(first.locator(".phase").all(), timing.phases.items(), strict=True):
        split = [name, f"{phase.split_s:g}", f"{phase.split_s / timing.cycle_s:.0%}"]
        assert row.locator("td").all_inner_texts()[:3] == split
        assert re.search("Yellow and red for [NSEW]B[LTR]", row.inner_text())
    assert all(re.search(r"Eastbound \((up|down)\): bandwidth \d+ s", svg) for _, svg in diagrams(sheet)[:2])


def test_two_junctions_of_one_controller_are_told_apart_and_lie_on_one_corridor(sheet):
    assert re.search(r"Green for [^.]*2:EBT[^.]*3:EBT", sheet.locator("#signal-2").inner_text())
    assert "Mill Road eastbound 2-3" in sheet.locator("#signal-2").inner_text()
    assert sorted(re.findall(r"<!-- (\d) \([\d,]+ m\) -->", diagrams(sheet)[0][1])) == ["1", "2", "3", "4"]


def test_a_printed_page_is_headed_by_the_scenario_and_the_verdict(sheet):
    sheet.emulate_media(media="print")
    assert sheet.locator(".running").evaluate("head => getComputedStyle(head).display") == "table-header-group"
    assert sheet.locator(".running").inner_text().strip().startswith("UTDF. The new plan takes")
    sheet.emulate_media(media="screen")


def test_at_390_px_every_figure_is_on_the_screen_and_can_be_read(sheet):
    sheet.set_viewport_size({"width": 390, "height": 800})
    assert (
        max(sheet.locator("td, th, img").evaluate_all("all => all.map(one => one.getBoundingClientRect().right)"))
        <= 390
    )
    assert (
        min(
            sheet.locator("td, th, .ring").evaluate_all(
                "all => all.map(one => parseFloat(getComputedStyle(one).fontSize))"
            )
        )
        >= 10
    )
    for width_px, svg in diagrams(sheet):
        width_pt = float(ElementTree.fromstring(svg).get("width").removesuffix("pt"))
        assert min(map(float, re.findall(r"scale\(([\d.]+) -", svg))) * 100 * width_px / width_pt >= 10


def test_the_files_walk_times_are_kept_though_the_scenario_has_lost_them(job, tmp_path):
    def least_s(folder):
        return Cabinets(study_area_of(folder), Conditions()).phasings[0].least_s.tolist()

    (shutil.copytree(job / "am", tmp_path / "am") / "timing.toml").unlink()
    assert least_s(tmp_path / "am") == least_s(job / "am")
