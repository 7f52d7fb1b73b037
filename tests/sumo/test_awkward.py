"""Awkward but ordinary scenarios. Their lights are audited in tests/audit."""

from statistics import mean

import pytest

from tests.helpers import DATA, episode_of, plain_sumo_delays, scenario_path, study_area_of
from tsc.sumo.simulation import EpisodeOptions

RULES = ("uniform", "webster", "sotl", "max-pressure", "lookahead")
ALL = (*RULES, "random", "existing", "actuated", "delay-based")
NAMES = [config.stem for kind in ("awkward", "city") for config in sorted(DATA.glob(f"{kind}/*/*.sumocfg"))]
DETAILS = EpisodeOptions(details=True)


def run(name, controller, **more):
    return episode_of(scenario_path(name), controller, episode_options=DETAILS, **more)


@pytest.mark.parametrize("name", [name for name in NAMES if name not in ("own-outputs", "no-vehicles")])
def test_existing_equals_plain_sumo(tmp_path, name):
    summary = episode_of(scenario_path(name), "existing", seed=7, episode_options=DETAILS).summary
    plain = plain_sumo_delays(scenario_path(name), 7, tmp_path)
    assert summary["vehicles"] == len(plain)
    assert summary["mean_delay_s"] == pytest.approx(mean(plain), abs=0.001)


@pytest.mark.parametrize(("name", "controller"), [(name, RULES[at % len(RULES)]) for at, name in enumerate(NAMES)])
def test_everyone_is_served(name, controller):
    summary = episode_of(scenario_path(name), controller).summary
    assert summary["gridlock"] == (name == "gridlock")
    assert summary["teleports"] == summary["collisions"] == 0
    assert summary["gridlock"] or summary["arrived"] >= 0.75 * summary["vehicles"]


@pytest.mark.parametrize("controller", ALL)
def test_every_controller_serves_walkers_and_stops_when_the_network_is_empty(controller):
    crossing = episode_of(scenario_path("midblock-crossing"), controller, end=300).summary
    assert crossing["walkers"] > 0
    assert crossing["walker_max_wait_s"] <= 125
    endless = episode_of(scenario_path("five-arm"), controller).summary
    assert endless["arrived"] == endless["vehicles"] > 0
    assert endless["end_s"] < 600


@pytest.mark.parametrize(
    ("name", "greens", "left_alone"),
    [
        ("five-arm", 3, {}),
        ("pedestrian-crossings", 2, {}),
        ("midblock-crossing", 2, {}),
        ("joined-signals", 3, {}),
        ("nema", 8, {}),
        ("additional-program", 4, {}),
        ("rail-crossing", 2, {"X": "rail crossing", "RS": "rail signal"}),
        ("repeated-greens", 3, {}),
        ("staged-changes", 3, {}),
        ("long-minimum", 2, {}),
        ("no-yellows", 2, {}),
        ("green-in-yellow", 3, {}),
    ],
)
def test_greens_are_found(name, greens, left_alone):
    area = study_area_of(scenario_path(name))
    assert area.layout.green_count.tolist() == [greens]
    assert area.layout.serves.any(axis=1).all()
    assert area.left_alone == left_alone


def test_the_lonely_car_arrives():
    trips = run("t-junction-starvation", "max-pressure", end=260).tables["trips"]
    (lonely,) = (trip for trip in trips if trip["id"] == "lonely")
    assert lonely["status"] == "arrived"
    assert lonely["waiting_s"] <= 123


def test_a_stop_is_no_delay_for_a_bus():
    buses = [trip for trip in run("left-hand-bus-lane", "max-pressure").tables["trips"] if trip["type"] == "bus"]
    assert len(buses) == 5
    assert mean(bus["delay_s"] for bus in buses) < 40 < min(bus["travel_time_s"] for bus in buses)


def test_walkers_are_reported_apart():
    episode = run("pedestrian-crossings", "sotl")
    assert episode.summary["walkers"] == 64
    vehicles = [trip["delay_s"] for trip in episode.tables["trips"] if trip["kind"] == "vehicle"]
    assert episode.summary["mean_delay_s"] == pytest.approx(mean(vehicles), abs=0.001)


def test_half_steps_are_timed_in_seconds_from_a_late_begin():
    log = run("actuated-half-step", "uniform", options={"green_s": 20}, end=25_300).tables["signals"]
    assert [(row["time_s"], row["green"]) for row in log[:3]] == [(25_200, 0), (25_220, None), (25_223, 1)]


@pytest.mark.parametrize("controller", ["random", "actuated", "delay-based"])
def test_control_outlasts_a_time_of_day_switch(controller):
    late = [row for row in run("additional-program", controller).tables["signals"] if row["time_s"] > 300]
    assert not any("s" in row["state"] for row in late)
    assert len({row["duration_s"] for row in late if row["green"] is not None}) > 2


def test_a_ramp_meter_keeps_metering_and_the_run_says_so():
    episode = run("ramp-meter", "max-pressure")
    assert episode.summary["mean_delay_s"] == run("ramp-meter", "existing").summary["mean_delay_s"]
    assert any("fewer than two greens" in note for note in episode.notes)


def test_nothing_to_control_or_to_measure_is_said():
    assert any("no signal" in note for note in run("no-signals", "uniform").notes)
    empty = run("no-vehicles", "webster")
    assert empty.summary["vehicles"] == 0
    assert "mean_delay_s" not in empty.summary


def test_a_scenarios_own_outputs_land_with_the_run_and_one_seed_gives_one_result(tmp_path):
    config = scenario_path("own-outputs")
    before = sorted(config.parent.iterdir())
    first, second = (
        episode_of(config, "sotl", episode_options=EpisodeOptions(sumo_outputs=tmp_path / name)) for name in "ab"
    )
    assert first.summary == second.summary
    assert sorted(config.parent.iterdir()) == before
    kept = {path.name.removeprefix("study_").partition(".")[0] for path in (tmp_path / "a").iterdir()}
    assert kept == {"trips", "stats", "summary", "loop", "area", "edges", "run"}
