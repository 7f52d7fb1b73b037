"""Entries on yellow against floating-car data, and greens an hour against the program."""

from bisect import bisect_right
from xml.etree import ElementTree

import pytest

from tests.derived import derived
from tests.helpers import episode_of, scenario_path, study_area_of
from tsc.sumo.simulation import EpisodeOptions


def entries_on_yellow(fcd, area, log, from_s):
    """A vehicle has entered at the first step that finds it on another edge than its approach."""
    lanes, links = area.network.lanes, {}
    for way in area.connections:
        for lane in (*area.network.inside(way), way.target):
            links[lanes[way.source].edge, lane] = way
    last, count = {}, 0
    for step in ElementTree.parse(fcd).iter("timestep"):
        time_s = float(step.get("time"))
        for vehicle in step.iter("vehicle"):
            name, lane = vehicle.get("id"), vehicle.get("lane")
            if (way := links.get((last.get(name), lane))) and time_s >= from_s:
                rows = [row for row in log if row["signal"] == way.signal]
                count += rows[bisect_right([row["time_s"] for row in rows], time_s) - 1]["state"][way.link] == "y"
            last[name] = lanes[lane].edge
    return count


@pytest.mark.parametrize(
    ("name", "controller", "warmup"),
    [("grouped-links", "random", 0), ("actuated-half-step", "existing", 0), ("joined-signals", "random", 100)],
)
def test_entries_on_yellow_agree_with_floating_car_data(tmp_path, name, controller, warmup):
    config = derived(name, tmp_path, options={"fcd-output": "fcd.xml"})
    options = EpisodeOptions(details=True, sumo_outputs=tmp_path / "out")
    episode = episode_of(config, controller, episode_options=options, warmup=warmup, demand_scale=2)
    from_s = episode.summary["begin_s"] + warmup
    seen = entries_on_yellow(tmp_path / "out/fcd.xml", study_area_of(config), episode.tables["signals"], from_s)
    assert episode.summary["yellow_entries"] == seen > 0


def test_greens_an_hour_follow_from_the_cycle():
    config = scenario_path("pedestrian-crossings")
    area = study_area_of(config)
    (signal,) = area.layout.signals
    cycle_s = sum(phase.duration_s for phase in area.programs[signal.id].phases)
    episode = episode_of(
        config, "existing", episode_options=EpisodeOptions(details=True), warmup=1, end=1 + 3 * cycle_s
    )
    assert episode.summary["greens_per_hour"] == pytest.approx(len(signal.greens) * 3600 / cycle_s, abs=0.01)
