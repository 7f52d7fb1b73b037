"""Loops and probes in real SUMO, against the true traffic."""

import shutil

import numpy as np
import pytest

from tests.helpers import DATA, episode_of, scenario_path, study_area_of
from tsc.core.errors import OptionError
from tsc.experiments.request import SimulateRequest, gather
from tsc.sumo.conditions import Conditions, SignalRules
from tsc.sumo.detectors import Detectors
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions, Simulation

DETAILS = EpisodeOptions(details=True)


def moments(scenario, **conditions):
    """The true and the sensed traffic at each decision, with each green held for 20 s."""
    area = study_area_of(scenario, **conditions)
    with Simulation(area, Conditions(**conditions), 1) as simulation:
        while not simulation.done:
            yield simulation.true_traffic(), simulation.observe().traffic
            simulation.step(int(simulation.time_s // 20) % area.layout.green_count)


def placed(scenario, **conditions):
    area = study_area_of(scenario, **conditions)
    return area.layout, Detectors(area, Conditions(**conditions), 0).placed


@pytest.mark.parametrize(
    ("scenario", "controller", "conditions"),
    [
        ("corridor", "dqn", {"sensors": "loops"}),
        ("junction", "max-pressure", {"sensors": "probes", "probe_share": 0.5}),
        (scenario_path("pedestrian-crossings"), "gap-out", {"sensors": "loops", "timing": "field"}),
        (scenario_path("pedestrian-crossings"), "dqn", {"sensors": "loops", "timing": "field"}),
    ],
)
def test_with_every_detector_dead_the_lights_do_not_depend_on_the_traffic(scenario, controller, conditions):
    light, heavy = (
        episode_of(scenario, controller, 1, DETAILS, dead_sensors=1, demand_scale=scale, end=200, **conditions)
        for scale in (0.2, 1.5)
    )
    assert light.summary["vehicles"] < heavy.summary["vehicles"] / 3
    assert len(light.tables["signals"]) > 4
    assert light.tables["signals"] == heavy.tables["signals"]


@pytest.mark.parametrize("name", ["awkward/short-approaches", "cases/second-stop-line", "awkward/pedestrian-crossings"])
def test_whoever_stands_at_a_line_has_a_call_and_no_id_gets_out(name):
    waits = 0
    for true, sensed in moments(DATA / name, sensors="loops", end=200):
        first = true.halted & (true.distance_m < 1.5)
        waits += first.sum()
        assert sensed.called[true.movement[first]].all()
        assert not set(true.ids) & set(sensed.ids)
    assert waits > 5


def test_the_estimated_queues_are_near_the_true_ones_and_probes_bring_them_nearer():
    def relative_error(**conditions):
        queues = np.array([(true.queue, sensed.queue) for true, sensed in moments("junction", end=500, **conditions)])
        return np.abs(queues[:, 1] - queues[:, 0]).sum() / queues[:, 0].sum()

    assert relative_error(sensors="probes", probe_share=0.8) < relative_error(sensors="loops") < 0.4


def test_a_probe_is_seen_exactly_and_for_its_whole_trip():
    seen, unseen = set(), set()
    for true, sensed in moments("corridor", sensors="probes", probe_share=0.3, end=200):
        distance_m = dict(zip(sensed.ids, sensed.distance_m, strict=True))
        for name, true_m in zip(true.ids, true.distance_m, strict=True):
            (seen if name in distance_m else unseen).add(name)
            assert distance_m.get(name, true_m) == true_m
        assert sensed.transit == true.transit
    assert not seen & unseen
    assert len(seen) / len(seen | unseen) == pytest.approx(0.3, abs=0.1)


def test_cross_traffic_waits_for_those_who_may_be_left_in_the_junction():
    def overlaps(**conditions):
        episode = episode_of(DATA / "cases/junction-overlaps", "dqn", 1, DETAILS, sensors="loops", **conditions)
        return episode.summary["junction_collisions"]

    assert overlaps(end=600) <= 1 < overlaps(end=600, guard="off")


def test_a_signal_can_have_detectors_of_its_own():
    layout, lanes = placed("corridor", zone_length=10, signal={"J2": SignalRules(zone_length=4, advance_distance=0)})
    for lane, own in zip(layout.lanes, lanes, strict=True):
        at_j2 = layout.signals[lane.signal].id == "J2"
        if not lane.is_crossing:
            assert (own.zone_m, own.advance_loop is None) == (4 if at_j2 else 10, at_j2)


def test_a_scenarios_own_detectors_are_used_and_a_lane_without_is_on_recall(tmp_path):
    config = shutil.copytree(load_scenario("junction").config.parent, tmp_path / "own") / "junction.sumocfg"
    first, second, *_ = (lane.id for lane in study_area_of("junction").layout.lanes)
    (config.parent / "own.add.xml").write_text(
        f"""<additional>
        <laneAreaDetector id="a" lane="{first}" pos="-13" length="12" file="NUL"/>
        <inductionLoop id="b" lane="{second}" pos="-35" file="NUL"/>
        </additional>"""
    )
    config.write_text(config.read_text().replace("</input>", '<additional-files value="own.add.xml"/></input>'))
    *_, (_, sensed) = moments(config, sensors="loops", detectors="scenario", end=4)
    assert sensed.detectors.zone_m[:3] == pytest.approx([13, 0, 0])
    assert sensed.detectors.advance_m[:3] == pytest.approx([np.nan, 35, np.nan], nan_ok=True)
    assert (sensed.detectors.gap_s[:3] == 0).tolist() == [False, True, True]


@pytest.mark.parametrize("given", [{"probe_share": 0.2, "sensors": "loops"}, {"zone_length": 10}])
def test_a_sensor_flag_that_would_do_nothing_is_refused(given):
    with pytest.raises(OptionError, match="needs --sensors"):
        gather(SimulateRequest, given)
