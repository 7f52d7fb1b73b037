"""Everyone who was due is counted, and nobody else."""

from collections import Counter

import pytest

from tests.derived import derived, program, write_config
from tests.helpers import DATA, episode_of
from tsc.core.errors import OptionError, ScenarioError
from tsc.sumo import period
from tsc.sumo.simulation import EpisodeOptions

CASES = DATA / "cases"
PLAIN, WAY = "additional-program", 'from="N_C" to="C_S"'
DETAILS = EpisodeOptions(details=True)


def trips_of(config, seed=1, **conditions):
    return episode_of(config, "existing", seed, DETAILS, **conditions).tables["trips"]


@pytest.mark.parametrize(("case", "vehicles"), [("triggered-cars", 60), ("due-at-end", 2), ("no-end-riders-wait", 107)])
def test_the_vehicles_that_were_due(case, vehicles):
    assert episode_of(CASES / case, "existing").summary["vehicles"] == vehicles


def test_those_due_at_the_very_end_do_not_dilute_the_delay():
    assert episode_of(CASES / "due-at-end", "existing").summary["mean_delay_s"] == pytest.approx(14.7, abs=0.05)


def test_a_car_whose_driver_has_come_counts_while_it_cannot_enter(tmp_path):
    routes = (
        f'<flow id="queue" period="1" {WAY}/>'
        '<vehicle id="parked" depart="triggered" departPos="20" departLane="0"><route edges="N_C C_S"/></vehicle>'
        f'<person id="driver" depart="250" departPos="20"><ride {WAY} lines="parked"/></person>'
    )
    config = derived(PLAIN, tmp_path, routes, program("900 rrrGGgrrrGGg", "9 GGgrrrGGgrrr"))
    (parked,) = (trip for trip in trips_of(config, end=300) if trip["id"] == "parked")
    assert (parked["status"], parked["delay_s"]) == ("undeparted", 50)


@pytest.mark.parametrize("controller", ["existing", "uniform"])
def test_a_saved_state_sets_the_begin(controller):
    episode = episode_of(CASES / "saved-state", controller, episode_options=DETAILS)
    assert episode.summary["begin_s"] == 200
    assert min(row["time_s"] for row in episode.tables["timeseries"]) >= 200


def saved_state_with(folder, options):
    files = {"net-file": "net.net.xml", "route-files": "demand.rou.xml", "load-state": "state.xml"}
    own = {name: CASES / "saved-state" / file for name, file in files.items()}
    return write_config(folder / "run.sumocfg", own | {"end": 400} | options)


@pytest.mark.parametrize("option", [{"probability": 0.5}, {"explicit": "a.31"}, {"deterministic": "true"}])
def test_a_sample_of_trips_loses_none_from_a_saved_state(tmp_path, option):
    config = saved_state_with(tmp_path, {f"device.tripinfo.{name}": value for name, value in option.items()})
    assert trips_of(config) == trips_of(CASES / "saved-state")


def test_a_shifted_state_begins_where_the_scenario_says(tmp_path):
    config = saved_state_with(tmp_path, {"load-state.offset": 200, "begin": 0, "end": 50})
    episode = episode_of(config, "uniform", episode_options=DETAILS)
    assert (episode.summary["begin_s"], episode.tables["signals"][0]["time_s"]) == (0, 0)


def test_listed_vehicles_are_thinned_on_every_road_and_anew_for_each_seed():
    kept = [
        {int(trip["id"][1:]) for trip in trips_of(CASES / "scale-listed-vehicles", seed, demand_scale=0.5)}
        for seed in (1, 1, 2)
    ]
    assert kept[0] == kept[1] != kept[2]
    for numbers in kept:
        on_first_road = sum(number % 2 for number in numbers)
        assert (on_first_road, len(numbers) - on_first_road) == pytest.approx((30, 30), abs=9)


def test_copies_of_listed_vehicles_take_no_id_that_is_in_use():
    assert len(trips_of(CASES / "scale-id-clash", demand_scale=2)) == 6


def test_flows_and_riders_are_scaled_along_with_listed_vehicles(tmp_path):
    routes = (
        f'<flow id="period" end="100" period="20" {WAY}/><flow id="hourly" end="100" vehsPerHour="180" {WAY}/>'
        f'<interval begin="0" end="100"><flow id="number" number="5" {WAY}/></interval>'
        f'<flow id="both" number="5" period="10" {WAY}/><flow id="chance" end="100" probability="0.6" {WAY}/>'
        '<flow id="poisson" end="100" period="exp(0.6)" from="E_C" to="C_W"/>'
        '<vehicle id="car" depart="triggered"><route edges="W_C C_E"/></vehicle>'
        '<person id="driver" depart="5" departPos="0"><ride from="W_C" to="C_E" lines="car"/></person>'
    )
    trips = trips_of(derived(PLAIN, tmp_path, routes), demand_scale=3, end=100)
    made = Counter(trip["id"].partition(".")[0] for trip in trips)
    assert [made[name] for name in ("period", "hourly", "number", "both", "car")] == [15, 15, 15, 15, 3]
    assert (made["chance"], made["poisson"]) == pytest.approx((180, 180), abs=40)


def test_a_vehicle_that_declines_the_trip_device_counts_also_from_an_included_file(tmp_path):
    declines = '<param key="has.tripinfo.device" value="false"/>'
    (tmp_path / "more.xml").write_text(f'<routes><trip id="a" depart="0" {WAY}>{declines}</trip></routes>')
    assert len(trips_of(derived(PLAIN, tmp_path, '<include href="more.xml"/>'), end=20)) == 1


def test_walkers_count_once_when_two_options_name_one_file(tmp_path):
    one_file = {"tripinfo-output": "all.xml", "personinfo-output": "all.xml"}
    ours, usual = (trips_of(derived("pedestrian-crossings", tmp_path, options=own), end=60) for own in (one_file, {}))
    assert ours == usual


def test_a_run_with_no_end_outlasts_a_long_red(tmp_path):
    red = program("900 rrrGGgrrrGGg", "30 GGgrrrGGgrrr")
    (trip,) = trips_of(derived(PLAIN, tmp_path, f'<trip id="a" depart="0" {WAY}/>', red, {"end": None}))
    assert trip["status"] == "arrived"


def test_a_standstill_leaves_out_nobody_who_is_due_later(tmp_path):
    routes = f'<trip id="a" depart="0" {WAY}/><trip id="b" depart="5000" from="E_C" to="C_W"/>'
    config = derived(PLAIN, tmp_path, routes, program("90 rrrGGgrrrGGg"), {"end": None})
    assert {trip["id"]: trip["status"] for trip in trips_of(config)} == {"a": "unfinished", "b": "arrived"}


def test_a_run_that_the_longest_duration_cuts_short_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(period, "LONGEST_RUN_S", 100)
    with pytest.raises(ScenarioError, match="Set --end"):
        episode_of(derived(PLAIN, tmp_path, options={"end": None}), "existing")


def test_a_warmup_that_outlasts_a_run_with_no_end_is_an_error(tmp_path):
    with pytest.raises(OptionError, match="warm-up"):
        trips_of(derived(PLAIN, tmp_path, f'<trip id="a" depart="0" {WAY}/>', options={"end": None}), warmup=900)
