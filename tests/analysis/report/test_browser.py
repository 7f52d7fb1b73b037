"""The page in a real browser. Every test also fails on a console error or a request."""

import base64
import re
import shutil
from contextlib import contextmanager
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect, sync_playwright

import tsc
from tests.analysis.hostile import HTML_LABEL, STREET, TEX_LABEL
from tests.bays import bay_scenario
from tests.helpers import scenario_path
from tsc.analysis.report.build import write_report
from tsc.storage.folders import write_run
from tsc.storage.tables import CURVE_COLUMNS, write_csv

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on PATH")
_PATIENCE_MS = 30_000
_DOTTED_STROKES = """() => {
  const [context, colours] = [CanvasRenderingContext2D.prototype, []], stroke = context.stroke;
  context.stroke = function (path) {
    if (this.getLineDash().length) colours.push(this.strokeStyle);
    stroke.call(this, path);
  };
  dispatchEvent(new Event("resize"));
  return colours;
}"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@contextmanager
def opened(browser, report, width=1280):
    page, trouble = browser.new_page(offline=True, viewport={"width": width, "height": 720}), []
    address = report.page.as_uri()
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda request: request.url.startswith((address, "data:")) or trouble.append(request.url))
    page.goto(address)
    page.wait_for_selector("body[data-ready]")
    yield page
    page.close()
    assert not trouble


@pytest.fixture
def page(browser, report):
    with opened(browser, report) as page:
        yield page


@pytest.fixture(scope="module")
def bay_report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bay")
    config = bay_scenario(folder, left_veh_h=360, end_s=600)
    return write_report(tsc.simulate(config, "existing", events=True, out=folder / "run"), folder, exports=False)


def drawn(page, player):
    return page.locator(f".{player} canvas").evaluate_all("all => all.map(canvas => canvas.toDataURL())")


def test_names_stay_text_and_every_picture_shows(page):
    ranked = page.locator("[data-table=ranking] .name").all_text_contents()
    assert ranked == [HTML_LABEL, "existing", TEX_LABEL]
    expect(page.locator("[data-table=level-of-service]")).to_contain_text(STREET)
    assert page.locator("script").count() == 2
    assert page.locator("img").evaluate_all("all => all.map(image => image.naturalWidth > 0)") == [True] * 4
    for figure in ("ranking", "queues"):
        svg = base64.b64decode(page.get_attribute(f"[data-figure={figure}]", "src").partition(",")[2])
        assert set(ranked) <= set(ElementTree.fromstring(svg).itertext())


def test_the_replay_shows_what_was_recorded_and_plays(page, batch):
    for time_s in (60, 200):
        before = drawn(page, "replay")
        page.locator(".scrub").fill(str(time_s))
        assert drawn(page, "replay") != before
        moment = batch.replay.query(f"seed == 1 and time_s == {time_s}")
        shown = [moment[moment.controller == name] for name in ("existing", HTML_LABEL)]
        counts = [f"{len(rows)} in the network, {(rows.speed_m_s == 0).sum()} standing" for rows in shown]
        assert page.locator(".counts").all_text_contents() == counts
    expect(page.locator(".time")).to_have_text("0:03:20")

    page.select_option(".speed", "60")
    page.locator(".scrub").fill("280")
    page.click(".play")
    expect(page.locator(".time")).to_have_text("0:05:00")
    expect(page.locator(".play")).to_have_text("Play")


def test_both_panes_zoom_and_pan_together(page):
    def drag():
        page.locator(".replay canvas").first.drag_to(
            page.locator(".replay canvas").first, target_position={"x": 99, "y": 99}
        )

    for action in (
        lambda: page.click(".zoom-in"),
        drag,
        lambda: page.mouse.wheel(0, 100),
        lambda: page.select_option("select.place", "all"),
    ):
        before = drawn(page, "replay")
        action()
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert all(old != new for old, new in zip(before, drawn(page, "replay"), strict=True))
    page.locator(".replay .pane select").last.select_option("0")
    assert len(set(drawn(page, "replay"))) == 1


def test_the_timeline_follows_its_controls(page):
    whole = drawn(page, "timeline")
    assert whole[0] != whole[1]
    page.select_option(".span", "60")
    start = drawn(page, "timeline")
    page.locator(".start").fill("100")
    assert len({whole[0], start[0], drawn(page, "timeline")[0]}) == 3


def test_an_overflowing_bay_is_named_sorted_to_the_top_and_found_on_the_map(browser, bay_report):
    with opened(browser, bay_report) as page:
        answer = page.locator(".answer")
        expect(answer).to_contain_text("the worst movement is Main Street eastbound, left, at signal C")
        expect(answer).to_contain_text(
            re.compile(r"One turn bay overflows: Main Street eastbound, left, .* 40 m of bay")
        )
        rows, title = page.locator("[data-table=movements] tbody tr"), page.locator("th", has_text="Control delay")
        expect(rows.first).to_contain_text("Side Road")
        title.click()
        expect(rows.first).to_contain_text(re.compile(r"eastbound, left.*overflows", re.S))
        title.press("Enter")
        delays_s = [float(text) for text in rows.locator("td:nth-child(4)").all_text_contents()]
        assert delays_s == sorted(delays_s)
        rows.first.locator("a").click()
        expect(page.locator(".ring")).to_be_in_viewport()
        svg = base64.b64decode(page.get_attribute("[data-figure=map]", "src").partition(",")[2])
        assert {"Main Street", "Side Road"} <= set(ElementTree.fromstring(svg).itertext())
        expect(page.locator("[data-table=phases]")).to_contain_text("5: EBL")
        expect(page.locator(".coordination .counts")).to_have_text(
            re.compile(r"\d+ of \d+ arrivals shown are on green")
        )


def test_the_timeline_gives_each_length(browser, bay_report):
    with opened(browser, bay_report) as page:
        page.select_option(".span", "60")
        page.locator(".start").fill("20")
        told = page.locator(".timeline canvas").get_attribute("aria-label")
        assert "Side Road northbound, through: 23% green. Red 43 s, Green 14 s, Yellow 3 s, Red 43 s." in told


def test_crossings_are_named_and_drawn_at_red_and_all_red_is_marked(browser, tmp_path):
    config = scenario_path("pedestrian-crossings")
    result = tsc.simulate(config, "uniform", end=120, all_red=2, record=True, out=tmp_path)
    with opened(browser, write_report(result, tmp_path, exports=False)) as page:
        cells = page.locator("[data-table=pedestrians] td.number").all_text_contents()
        summary = result.summary.iloc[0]
        assert cells == [str(summary.walkers), f"{summary.walker_delay_s:.1f}", f"{summary.walker_max_wait_s:.0f}"]
        timeline = page.locator(".timeline canvas")
        told = timeline.get_attribute("aria-label")
        assert set(re.findall(r"Crossing, (\w+) side", told)) == {"north", "east", "south", "west"}
        assert re.search(r"Yellow 3 s, All-red \d s, Red", told)
        whole = re.findall(r"(\d+)% green", told)
        page.select_option(".span", "60")
        page.locator(".start").fill("10")
        assert re.findall(r"(\d+)% green", timeline.get_attribute("aria-label")) != whole
        dotted = page.evaluate(_DOTTED_STROKES)
        assert "#c8381e" in dotted


@pytest.fixture
def training_report(tmp_path):
    write_run(tmp_path, "train", {"controller": "ppo"})
    rows = [{"episode": n, "wall_s": n, "scenario": "s", "validation_delay_s": 50 / n, "kl": n} for n in (1, 2, 3)]
    write_csv(tmp_path / "curve.csv", [*CURVE_COLUMNS, "kl"], rows)
    return write_report(tsc.load(tmp_path), tmp_path, exports=False)


@pytest.fixture
def overview_report(named_scenario, tmp_path):
    result = tsc.compare(named_scenario, ["existing"], seeds=1, demand_scale=[1, 2], end=60, jobs=1, out=tmp_path)
    return write_report(result, tmp_path, exports=False)


@pytest.mark.parametrize("kind", ["report", "bay_report", "training_report", "overview_report"])
def test_on_a_phone_every_figure_is_on_the_screen_and_chart_text_can_be_read(browser, request, kind):
    with opened(browser, request.getfixturevalue(kind), width=390) as page:
        page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        edges = page.locator("td, td *, img, canvas").evaluate_all(
            "all => all.map(one => one.getBoundingClientRect().right)"
        )
        assert max(edges) <= 390
        pictures = page.locator("img").evaluate_all("all => all.map(image => [image.currentSrc, image.clientWidth])")
        assert pictures
        for source, width_px in pictures:
            svg = base64.b64decode(source.partition(",")[2]).decode()
            width_pt = float(ElementTree.fromstring(svg).get("width").removesuffix("pt"))
            assert min(map(float, re.findall(r"font[^;]*?([\d.]+)px", svg))) * width_px / width_pt >= 9
