"""What users put in their configurations, and the conditions that they can ask for."""

import shutil
from statistics import mean
from xml.etree import ElementTree

import pytest

from tests.derived import derived, program
from tests.helpers import episode_of, plain_sumo_delays, scenario_path, study_area_of
from tsc.core.errors import OptionError, ScenarioError, TscError
from tsc.sumo.demand import departures_are_sorted, read_demand
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.tools import check_system_libraries, run_tool

PLAIN = "additional-program"
DETAILS = EpisodeOptions(details=True)


def greens_of(config):
    return study_area_of(config).layout.signals[0].greens


@pytest.mark.parametrize("name", ["pedestrian-crossings", "actuated-half-step"])
def test_traci_equals_libsumo(name):
    short = {"end": load_scenario(scenario_path(name)).begin_s + 120}
    direct, remote = (
        episode_of(
            scenario_path(name), "max-pressure", episode_options=EpisodeOptions(details=True, program=program), **short
        )
        for program in (None, "sumo")
    )
    assert direct.summary == remote.summary
    assert direct.tables == remote.tables


def test_the_same_vehicles_get_a_random_device_as_in_plain_sumo(tmp_path):
    config = derived(PLAIN, tmp_path, options={"device.driverstate.probability": 0.5})
    plain = plain_sumo_delays(config, 1, tmp_path)
    assert episode_of(config, "existing").summary["mean_delay_s"] == pytest.approx(mean(plain), abs=0.001)


@pytest.mark.parametrize(
    "options",
    [
        {"remote-port": 8813},
        {"summary-output": "no/such/folder/summary.xml", "error-log": "logs/errors.txt"},
        {"device.tripinfo.probability": 0.1, "precision": 0, "max-depart-delay": 1},
        {"tripinfo-output": "trips.csv", "output-suffix": "_x", "output-prefix": "TIME"},
        {"tripinfo-output": "trips.xml.gz", "statistic-output": "NUL", "no-warnings": "true"},
    ],
    ids=lambda options: next(iter(options)),
)
def test_settings_that_could_spoil_the_records_change_nothing(tmp_path, options):
    config = derived(PLAIN, tmp_path, options=options)
    ours, usual = (episode_of(of, "uniform", end=150).summary for of in (config, scenario_path(PLAIN)))
    assert ours | {"scenario": ""} == usual | {"scenario": ""}
    assert list(tmp_path.iterdir()) == [config]


@pytest.mark.parametrize("folder", ["Cologne, north", "100%41", "7:30"])
def test_any_folder_name_works(tmp_path, folder):
    shutil.copytree(scenario_path(PLAIN).parent, tmp_path / folder)
    config = tmp_path / folder / f"{PLAIN}.sumocfg"
    ours, usual = (episode_of(of, "uniform", episode_options=DETAILS, end=100) for of in (config, scenario_path(PLAIN)))
    assert ours.tables == usual.tables


def test_file_lists_may_have_spaces_line_breaks_and_variables(tmp_path, monkeypatch):
    monkeypatch.setenv("CITY", str(scenario_path(PLAIN).parent))
    for name in "ab":
        (tmp_path / f"{name}.xml").write_text(f'<routes><trip id="{name}" depart="0" from="N_C" to="C_S"/></routes>')
    (tmp_path / "-city.sumocfg").write_text(
        f'<configuration><n v="${{CITY}}/{PLAIN}.net.xml"/><a v="${{CITY}}/{PLAIN}.add.xml"/>'
        "<routes>a.xml,\n    b.xml</routes></configuration>"
    )
    assert episode_of(tmp_path / "-city.sumocfg", "sotl", episode_options=DETAILS).summary["arrived"] == 2


def test_a_misspelt_attribute_is_refused_as_by_plain_sumo_unless_checks_are_off(tmp_path):
    config = derived(PLAIN, tmp_path, "")
    schema = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/routes_file.xsd"'
    routes = f'<routes {schema}><trip id="a" depart="0" from="N_C" to="C_S" departSped="max"/></routes>'
    (tmp_path / "derived.routes.xml").write_text(routes)
    with pytest.raises(ScenarioError, match="departSped"):
        episode_of(config, "existing", end=20)
    with pytest.raises(ScenarioError, match=r"departSped.* 'derived.routes.xml'$"):  # from a copy
        episode_of(config, "existing", end=20, demand_scale=2)
    off = {"route-files": tmp_path / "derived.routes.xml", "xml-validation": "never", "xml-validation.routes": "never"}
    assert episode_of(derived(PLAIN, tmp_path, options=off), "existing", end=20).summary["vehicles"] == 1


@pytest.mark.parametrize("begin", [0, 299, 300, 301])
def test_the_running_program_is_the_one_that_sumo_runs(tmp_path, begin):
    log = tmp_path / "log.add.xml"
    log.write_text('<additional><timedEvent type="SaveTLSStates" dest="states.xml"/></additional>')
    own = scenario_path(PLAIN).with_suffix(".add.xml")
    config = derived(PLAIN, tmp_path, options={"begin": begin, "additional-files": f"{own},{log}"})
    run_tool("sumo", ["-c", config, "--end", begin + 1])
    running = ElementTree.parse(tmp_path / "states.xml").find("tlsState").get("programID")
    assert study_area_of(config).programs["C"].name == running


def test_a_branching_program_is_read_along_its_jumps(tmp_path):
    branching = program(
        '30 GGgrrrGGgrrr next="3 4"',
        '20 rrrGGGrrrrrr next="5"',
        '20 rrrrrrrrrGGG next="6"',
        '3 yyyrrryyyrrr next="1"',
        '4 yyyrrryyyrrr next="2"',
        '3 rrryyyrrrrrr next="0"',
        '5 rrrrrrrrryyy next="0"',
        kind="actuated",
    )
    config = derived(PLAIN, tmp_path, additional=branching)
    (signal,) = study_area_of(config).layout.signals
    assert signal.stages.sequence == (0, 1, 0, 2)
    assert signal.yellow_s[::3] == (4, 3, 4, 5)
    states = [
        row["state"] for row in episode_of(config, "actuated", episode_options=DETAILS, end=100).tables["signals"]
    ]
    assert all("y" in state for state in states[1::2])


@pytest.mark.parametrize(
    ("phases", "message"),
    [
        (["30 GGgrrr", "30 rrrGGg"], "12 letters"),
        (["30 GGgRRRGGgRRR"], "GGgRRR"),
        (['30 GGgrrrGGgrrr next="7"'], "next"),
    ],
)
def test_a_bad_program_is_named(tmp_path, phases, message):
    with pytest.raises(ScenarioError, match=message):
        greens_of(derived(PLAIN, tmp_path, additional=program(*phases)))


def test_only_the_chosen_signals_are_controlled():
    def states(controller, **more):
        log = episode_of(scenario_path("gridlock"), controller, episode_options=DETAILS, end=100, **more).tables[
            "signals"
        ]
        return {signal: [row["time_s"] for row in log if row["signal"] == signal] for signal in "AB"}

    chosen, own = states("random", signals=("A",)), states("existing")
    assert chosen["B"] == own["B"]
    assert chosen["A"] != own["A"]
    with pytest.raises(OptionError, match="rail signal"):
        episode_of(scenario_path("rail-crossing"), "random", signals=("RS",))


def test_warmup_leaves_out_those_due_before_it():
    whole, late = (
        episode_of(scenario_path(PLAIN), "sotl", episode_options=DETAILS, warmup=warmup) for warmup in (0, 200)
    )
    assert late.tables["trips"] == [trip for trip in whole.tables["trips"] if trip["due_s"] >= 200]


def test_demand_scale_equals_sumos(tmp_path):
    plain = plain_sumo_delays(scenario_path(PLAIN), 1, tmp_path, "--scale", 1.5)
    summary = episode_of(scenario_path(PLAIN), "existing", demand_scale=1.5).summary
    assert (summary["vehicles"], summary["mean_delay_s"]) == (len(plain), pytest.approx(mean(plain), abs=0.001))


def test_teleports_are_counted_and_pointed_out():
    episode = episode_of(scenario_path("gridlock"), "existing", teleport=60, end=200)
    assert episode.summary["teleports"] > 0
    assert any("understated" in note for note in episode.notes)


def test_unsorted_departures_all_run():
    assert episode_of(scenario_path("unsorted-departures"), "uniform").summary["vehicles"] == 30


@pytest.mark.parametrize(
    ("first", "is_sorted"),
    [
        ('<trip id="a" depart="250" from="N_C" to="C_S"/>', False),
        ('<trip id="a" depart="250" line="7" from="N_C" to="C_S"/>', True),
    ],
)
def test_order_is_judged_as_sumo_does(tmp_path, first, is_sorted):
    config = derived(PLAIN, tmp_path, f'{first}<flow id="f" end="300" number="3" from="E_C" to="C_W"/>')
    assert departures_are_sorted(load_scenario(config)) == is_sorted
    assert episode_of(config, "existing").summary["vehicles"] == 4


def test_demand_is_counted_as_sumo_inserts_it(tmp_path):
    way = 'from="N_C" to="C_S"'
    routes = (
        f'<flow id="a" begin="0" end="1200" vehsPerHour="120" {way}/><flow id="b" begin="0" period="50" {way}/>'
        f'<flow id="c" begin="100" end="200" number="7" {way}/><trip id="d" depart="0:05:00" {way}/>'
        f'<trip id="late" depart="900" {way}/>'
    )
    config = derived(PLAIN, tmp_path, routes)
    assert read_demand(load_scenario(config), 600).vehicles == pytest.approx(20 + 12 + 7 + 1)
    assert len(plain_sumo_delays(config, 1, tmp_path)) == pytest.approx(40, abs=1)


def test_a_missing_system_library_names_its_package():
    with pytest.raises(TscError, match=r"apt-get install libgl1$"):
        check_system_libraries("libGL.so.1: cannot open shared object file: No such file or directory")
