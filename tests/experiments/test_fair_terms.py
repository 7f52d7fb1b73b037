"""Controllers that SUMO runs get the others' clearances, or are marked."""

import pytest

from tests.derived import derived
from tests.helpers import DATA, episode_of, scenario_path
from tsc.sumo.fixed_trips import fixed_trips_notes
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions

NO_YELLOW = DATA / "cases/no-yellow/run.sumocfg"
PLAIN = scenario_path("grouped-links")


def clearances(scenario, controller, **conditions):
    """Each state of a change with its duration, from SUMO's own log."""
    episode = episode_of(scenario, controller, episode_options=EpisodeOptions(details=True), end=150, **conditions)
    assert episode.summary["same_clearances"]
    return {(row["state"], row["duration_s"]) for row in episode.tables["signals"][:-1] if row["green"] is None}


@pytest.mark.parametrize("controller", ["max-pressure", "actuated", "delay-based"])
@pytest.mark.parametrize(
    ("timing", "expected"),
    [({}, {("yr", 3), ("ry", 3)}), ({"yellow": 4, "all_red": 2}, {("yr", 4), ("ry", 4), ("rr", 2)})],
)
def test_a_program_with_no_yellow_gets_one_under_every_controller(controller, timing, expected):
    assert clearances(NO_YELLOW, controller, **timing) == expected


@pytest.mark.parametrize("timing", [{}, {"timing": "resco"}])
@pytest.mark.parametrize("name", ["staged-changes", "green-in-yellow"])
def test_actuated_changes_as_the_signal_machine_does(name, timing):
    ours = clearances(scenario_path(name), "uniform", options={"green_s": 5}, **timing)
    assert clearances(scenario_path(name), "actuated", options={"max_green_s": 5}, **timing) == ours


def with_plan(folder, yellow_s, all_red_s):
    phases = [(30, "Gr"), (yellow_s, "yr"), (all_red_s, "rr"), (30, "rG"), (yellow_s, "ry"), (all_red_s, "rr")]
    body = "".join(f'<phase duration="{time_s}" state="{state}"/>' for time_s, state in phases if time_s)
    (folder / "plan.xml").write_text(f'<add><tlLogic id="C" type="static" programID="p">{body}</tlLogic></add>')
    net = NO_YELLOW.with_name("net.net.xml")
    files = f'<net-file value="{net}"/><additional-files value="plan.xml"/>'
    (folder / "run.sumocfg").write_text(f"<configuration>{files}</configuration>")
    return folder / "run.sumocfg"


@pytest.mark.parametrize(
    ("yellow_s", "all_red_s", "timing", "said"),
    [
        (0, 0, {}, "shorter or missing at C"),
        (0, 3, {}, "shorter or missing at C"),
        (2, 2, {}, "shorter or missing at C"),
        (3, 1, {"all_red": 2}, "shorter or missing at C"),
        (4, 2, {"timing": "resco"}, "longer at C"),
        (3, 0, {"timing": "resco"}, None),
        (3.5, 2, {}, None),
    ],
)
def test_existing_is_marked_just_when_its_clearances_differ(tmp_path, yellow_s, all_red_s, timing, said):
    episode = episode_of(with_plan(tmp_path, yellow_s, all_red_s), "existing", end=5, **timing)
    assert episode.summary["same_clearances"] is (said is None)
    assert said in episode.notes[0] if said else "clearances" not in " ".join(episode.notes)


def test_a_nema_program_keeps_its_clearances_under_actuated_and_is_marked():
    assert not episode_of(scenario_path("nema"), "actuated", end=5, yellow=6).summary["same_clearances"]


@pytest.mark.parametrize(
    ("scenario", "controller", "faults", "same"),
    [
        (PLAIN, "actuated", {"sensor_noise": 0.1}, False),
        (PLAIN, "delay-based", {"sensor_range": 50}, False),
        (scenario_path("nema"), "existing", {"dead_sensors": 0.5}, False),
        (PLAIN, "existing", {"sensor_noise": 0.1}, True),  # a fixed plan has no sensors
        (PLAIN, "max-pressure", {"sensor_noise": 0.1}, True),
        (PLAIN, "actuated", {}, True),
    ],
)
def test_a_logic_that_escapes_the_sensor_faults_is_marked(scenario, controller, faults, same):
    episode = episode_of(scenario, controller, end=5, **faults)
    assert episode.summary["same_sensors"] is same
    assert ("sensor faults" in " ".join(episode.notes)) is not same


@pytest.mark.parametrize(
    ("demand", "fixed"),
    [
        ('<trip id="t" depart="0" from="W_C" to="C_E"/>', True),
        ('<flow id="f" from="W_C" to="C_E" vehsPerHour="600"/>', True),
        ('<flow id="f" from="W_C" to="C_E" period="exp(0.2)"/>', False),
        ('<flow id="f" from="W_C" to="C_E" period="4"/><flow id="g" from="W_C" to="C_E" probability="0.01"/>', True),
        ('<flow id="f" from="W_C" to="C_E" period="90"/><flow id="g" from="W_C" to="C_E" probability="0.2"/>', False),
        ('<interval begin="0" end="60"><flow id="f" from="W_C" to="C_E" probability="0.2"/></interval>', False),
    ],
)
def test_trips_are_fixed_unless_flows_draw_most_of_them(tmp_path, demand, fixed):
    assert bool(fixed_trips_notes([load_scenario(derived("t-junction-starvation", tmp_path, demand))])) is fixed
