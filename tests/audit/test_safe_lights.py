"""Lights that the audit must find safe, on junctions that make it hard, and the audit's eye for each fault."""

from itertools import pairwise

import pytest

import tsc
from tests.audit.run import audit
from tests.helpers import DATA, episode_of, study_area_of
from tsc.signals.max_red import RedWatch
from tsc.signals.travellers import Occupancy
from tsc.sumo.network import Network
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.traffic_reader import TrafficReader


def case(name):
    return DATA / "cases" / name / "run.sumocfg"


def broken_rules(found):
    return {fault.rule for _, fault in found.faults}


def test_no_request_makes_a_yellow_trap(tmp_path, monkeypatch):
    assert audit(case("yellow-trap"), "random", tmp_path / "safe", end=61_500).faults == []
    monkeypatch.setattr(Network, "conflicts", lambda self, signal: ())
    assert broken_rules(audit(case("yellow-trap"), "random", tmp_path / "blind", end=61_500)) == {"yellow trap"}


def test_a_forced_green_serves_every_bus_that_forced_it(tmp_path, monkeypatch):
    # Weighed by their riders, the buses would be served before they could force a green.
    conditions = {"sample_s": 1, "end": 330, "occupancy": Occupancy(car=1, bus=1)}
    found = audit(case("bus-side-road"), "lookahead", tmp_path / "safe", **conditions)
    assert found.faults == []
    assert found.summary["max_red_overrides"] >= 1
    assert found.summary["max_wait_s"] <= 120
    monkeypatch.setattr(RedWatch, "owe", lambda *arguments: None)
    assert broken_rules(audit(case("bus-side-road"), "lookahead", tmp_path / "short", **conditions)) == {"forced green"}


@pytest.mark.parametrize("max_red", [120, 0])
def test_a_red_is_not_held_until_sumo_teleports(max_red):
    summary = episode_of(case("bus-side-road"), "lookahead", teleport=100, max_red=max_red, end=260).summary
    assert summary["teleports"] == 0
    assert 80 < summary["max_wait_s"] < 100


def test_those_at_a_second_stop_line_are_sensed_and_served(tmp_path):
    found = audit(case("second-stop-line"), "uniform", tmp_path, options={"green_s": 9999}, sample_s=1, end=500)
    assert found.faults == []
    assert found.summary["max_red_overrides"] >= 2
    assert 100 < found.longest_wait_s <= 120
    assert episode_of(case("second-stop-line"), "dqn", end=400).summary["max_wait_s"] < 30


def test_cross_traffic_waits_for_those_left_in_the_junction(tmp_path, monkeypatch):
    def overlaps(**conditions):
        summary = episode_of(
            case("junction-overlaps"), "dqn", episode_options=EpisodeOptions(details=True), end=600, **conditions
        ).summary
        return summary["junction_collisions"], summary["guard_overrides"] > 0

    assert overlaps() == (0, True)
    assert overlaps(guard="off") == (3, False)
    assert audit(case("junction-overlaps"), "dqn", tmp_path / "safe", sample_s=1, end=200).faults == []
    monkeypatch.setattr(TrafficReader, "occupied", lambda self, signal, links: [])
    assert broken_rules(audit(case("junction-overlaps"), "dqn", tmp_path / "blind", sample_s=1, end=200)) == {"release"}


def test_on_loops_no_green_begins_across_a_turn_that_is_left_in_the_junction(tmp_path, monkeypatch):
    given = {"seed": 2, "sample_s": 1, "timing": "field", "sensors": "loops", "end": 130}
    assert audit(case("junction-overlaps"), "random", tmp_path / "safe", **given).releases == set()
    monkeypatch.setattr("tsc.sensing.junctions._TURNING_M_S", 9.0)  # as if it did not start from a standstill
    assert audit(case("junction-overlaps"), "random", tmp_path / "hasty", **given).releases


def test_a_leading_green_is_offered_and_is_no_all_red(tmp_path, monkeypatch):
    found = audit(case("leading-green"), "random", tmp_path / "safe", sample_s=1, guard="off")
    (log,) = found.logs.values()
    assert found.faults == []
    assert "rrrGGgrrrrrr" in {state for _, state in log}
    assert {after_s - time_s for (time_s, state), (after_s, _) in pairwise(log) if set(state) == {"r"}} == {2}
    monkeypatch.setattr("tsc.signals.program._opens", lambda *arguments: False)
    assert broken_rules(audit(case("leading-green"), "random", tmp_path / "misread", sample_s=1)) == {"idle red"}


@pytest.mark.parametrize("controller", ["max-pressure", "actuated"])
def test_a_signal_that_starts_switched_off_is_controlled_from_when_it_comes_on(controller):
    log = episode_of(
        case("starts-switched-off"), controller, episode_options=EpisodeOptions(details=True), end=200
    ).tables["signals"]
    assert log[0]["duration_s"] == 60
    assert set(log[0]["state"]) <= set("oO")
    assert min(row["duration_s"] for row in log[1:-1] if row["green"] is not None) < 30
    assert study_area_of(case("starts-switched-off"), end=60).left_alone == {"A0": "switched off"}


def test_the_guard_holds_for_a_controller_that_never_asks_for_the_best_green():
    @tsc.per_intersection
    def restless(here):
        return (here.green + 2) % len(here.allowed)

    assert episode_of(case("junction-overlaps"), restless, all_red=0, end=200).summary["guard_overrides"] > 0


@pytest.mark.parametrize("controller", ["existing", "uniform"])
def test_the_longest_wait_at_one_red_agrees_with_the_floating_car_data(tmp_path, controller):
    measured_s = episode_of(case("leading-green"), controller, episode_options=EpisodeOptions(details=True)).summary[
        "max_red_wait_s"
    ]
    # The plan's longest red, with its yellow, is 3 + 2 + 6 + 25 + 3 + 2 s.
    true_s = (
        41
        if controller == "existing"
        else audit(case("leading-green"), controller, tmp_path, sample_s=1).longest_wait_s
    )
    assert measured_s == pytest.approx(true_s, abs=2)


def test_approach_delay_is_against_each_vehicles_own_free_speed():
    tables = episode_of(case("slow-vehicles"), "existing", episode_options=EpisodeOptions(details=True)).tables
    lost_s = [trip["time_loss_s"] for trip in tables["trips"] if trip["type"] == "bike"]
    (approach,) = (row for row in tables["approaches"] if row["approach"] == "left0A0")
    assert 0 < approach["mean_delay_s"] <= sum(lost_s) / len(lost_s) < 12
