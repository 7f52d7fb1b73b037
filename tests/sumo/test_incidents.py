"""A blocked lane, checked against SUMO's own floating-car data."""

from collections import defaultdict
from itertools import pairwise
from xml.etree import ElementTree

import pytest

import tsc
from tests.derived import config_options, derived, write_config
from tests.helpers import ROOT, episode_of, study_area_of
from tsc.analysis.report.terms import terms_table
from tsc.core.errors import OptionError
from tsc.core.options import convert
from tsc.sumo.conditions import Conditions, Incident
from tsc.sumo.incidents import OBSTACLE, draw_blockages
from tsc.sumo.period import Period
from tsc.sumo.simulation import EpisodeOptions

LANE = "west-J1.1_1"


def tracks(tmp_path, controller, *incidents):
    """The episode, and each vehicle's (time, lane, position, speed) at every step."""
    options = config_options(ROOT / "networks/junction/junction.sumocfg") | {"fcd-output": "fcd.xml"}
    config, kept = write_config(tmp_path / "run.sumocfg", options), tmp_path / f"{controller}{len(incidents)}"
    episode = episode_of(config, controller, 1, EpisodeOptions(True, sumo_outputs=kept), end=200, incident=incidents)
    found = defaultdict(list)
    for step in ElementTree.parse(kept / "fcd.xml").getroot():
        for one in step:
            found[one.get("id")].append(
                (float(step.get("time")), one.get("lane"), float(one.get("pos")), float(one.get("speed")))
            )
    return episode, found


def passing_times(found, position_m):
    return [
        after[0]
        for track in found.values()
        for before, after in pairwise(track)
        if before[1] == LANE and before[2] <= position_m - 5 and (after[1][0] == ":" or after[1] == LANE)
        if after[1] != LANE or after[2] > position_m - 5
    ]


def test_nobody_passes_the_obstacle_and_it_is_no_trip(tmp_path):
    incident = Incident(lane=LANE, position=20, start=61, duration=90)
    clear, clear_tracks = tracks(tmp_path, "existing")
    assert any(63 < time_s < 151 for time_s in passing_times(clear_tracks, 20))
    for controller in ("existing", "max-pressure"):
        episode, found = tracks(tmp_path, controller, incident)
        obstacle = found.pop(f"{OBSTACLE}-0")
        assert {place[1:] for place in obstacle} == {(LANE, 20, 0)}
        assert obstacle[0][0] >= 61
        assert obstacle[-1][0] == 150
        assert not any(63 < time_s < 151 for time_s in passing_times(found, 20))
        assert any(time_s >= 151 for time_s in passing_times(found, 20))
        summary = episode.summary
        assert summary["incidents"] == f"{LANE} at 20 m from 61 to 151 s"
        assert (summary["collisions"], summary["emergency_brakings"], summary["gridlock"]) == (0, 0, False)
        assert {trip["id"] for trip in episode.tables["trips"]} == {trip["id"] for trip in clear.tables["trips"]}
        if controller == "existing":
            assert summary["mean_delay_s"] != clear.summary["mean_delay_s"]
            assert all(found[name][0] == track[0] for name, track in clear_tracks.items() if track[0][0] < 61)


def test_incidents_in_dense_traffic_cause_no_collision_and_are_the_same_for_every_controller():
    incidents = (Incident(count=25, duration=20),)
    one, other = (
        episode_of("junction", controller, 2, end=200, demand_scale=1.5, incident=incidents).summary
        for controller in ("existing", "uniform")
    )
    assert one["incidents"] == other["incidents"]
    assert one["incidents"].count(";") == 24
    assert one["vehicles"] == other["vehicles"]
    assert one["collisions"] == other["collisions"] == 0


def test_a_blocked_single_lane_delays_its_driver_until_the_end_of_the_incident(tmp_path):
    trip = '<vType id="t" sigma="0" speedDev="0"/><trip id="a" type="t" depart="0" from="S_C" to="C_E"/>'
    config = derived("t-junction-starvation", tmp_path, trip)
    (trip,) = episode_of(
        config, "existing", 1, EpisodeOptions(True), end=550, incident=(Incident(lane="S_C", start=0, duration=400),)
    ).tables["trips"]
    assert trip["status"] == "arrived"
    assert 370 < trip["waiting_s"] < trip["delay_s"] < 500


def test_the_report_states_them_among_its_terms(tmp_path):
    result = tsc.simulate("junction", "uniform", end=30, incident={"lane": LANE, "position": -20}, out=tmp_path / "run")
    assert list(result.summary.incidents) == [f"{LANE} at 56 m from 0 to 600 s"]
    stated = f"{LANE} at 20 m before its end, for 600 s from a drawn time"
    assert stated in terms_table({"run": result}).note


def test_drawn_incidents_differ_by_seed_and_lie_on_an_approach_in_the_counted_period():
    conditions = Conditions(warmup=600, incident=(Incident(duration=900), Incident(lane="west-J1.1", position=-10)))
    area = study_area_of("junction")
    draws = [draw_blockages(area.network, Period(area.scenario, conditions), conditions, seed) for seed in range(30)]
    assert len({tuple(draw) for draw in draws}) == 30
    for blockage in (blockage for draw in draws for blockage in draw):
        lane = area.network.lanes[blockage.lane]
        assert blockage.lane in {lane.id for lane in area.layout.lanes}
        assert 600 <= blockage.start_s < blockage.end_s <= 3600
        if blockage.end_s - blockage.start_s == 600:
            assert (lane.edge, blockage.position_m) == ("west-J1.1", pytest.approx(lane.length_m - 10))
        else:
            assert lane.length_m / 2 - 1 <= blockage.position_m <= lane.length_m


@pytest.mark.parametrize(
    "given", ["lane=7,start=5", ["lane=7,start=5"], {"lane": 7, "start": 5}, [{"lane": "7", "start": 5}]]
)
def test_a_flag_a_table_and_a_list_say_the_same(given):
    assert convert({"incident": given}, Conditions).incident == (Incident(lane="7", start=5),)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("lane=west-J1.1_9", "Unknown incident lane 'west-J1.1_9'. Did you mean"),
        (f"lane={LANE},position=900", "does not fit on"),
        ("position=900", "No lane into a signal is long enough"),
        ("start=3600", "begins at 0 s and ends at 3600 s"),
        ("duration=0", "duration"),
        ("length=3", "Unknown option 'length'"),
        ("random", "NAME=VALUE"),
    ],
)
def test_a_bad_incident_is_refused_before_any_episode(given, message):
    with pytest.raises(OptionError, match=message):
        study_area_of("junction", incident=convert({"incident": given}, Conditions).incident)
