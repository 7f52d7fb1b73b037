"""--plan, and the timing files that inspect writes for it."""

import shutil
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import tsc
from tests.helpers import DATA, plain_sumo_delays, scenario_path
from tsc.cli.commands.inspect import command as inspect
from tsc.core.errors import OptionError, TscError
from tsc.experiments.compare.jobs import EpisodeJob
from tsc.experiments.controller_spec import ControllerSpec
from tsc.scenarios.planned import load_planned, under_plan
from tsc.signals.timing_file import read_timing, timing_text
from tsc.sumo.conditions import Conditions
from tsc.sumo.current_timing import current_timing
from tsc.sumo.launch import Launch
from tsc.sumo.scenario import load_scenario
from tsc.sumo.study_area import read_study_area
from tsc.sumo.tools import run_tool
from tsc.sumo.xml import element, write_additional

EIGHT = DATA / "plans" / "eight-phases.toml"
NEMA = scenario_path("nema")


def signal_log(scenario, folder):
    folder.mkdir()
    save = element("timedEvent", type="SaveTLSSwitchStates", dest="log.xml")
    run_tool("sumo", Launch(scenario, folder).arguments(Conditions(end=scenario.begin_s + 380), 1, extra=[save]))
    (log,) = folder.rglob("*log.xml")
    return sorted((row.get("id"), float(row.get("time")), row.get("state")) for row in ElementTree.parse(log).getroot())


def assert_round_trip(scenario, folder):
    timings, lost = current_timing(read_study_area(scenario, Conditions()))
    (folder / "timing.toml").write_text(timing_text(timings), encoding="utf-8")
    assert read_timing(folder / "timing.toml") == timings
    assert not lost
    own = signal_log(scenario, folder / "own")
    assert len(own) > 5
    assert signal_log(under_plan(scenario, str(folder), Conditions()), folder / "planned") == own
    return timings


@pytest.mark.parametrize(
    "name",
    ["actuated-half-step", "additional-program", "grouped-links", "joined-signals", "nema", "pedestrian-crossings"],
)
def test_the_written_timing_gives_the_same_signal_log(tmp_path, name):
    assert_round_trip(load_scenario(scenario_path(name)), tmp_path)


@pytest.mark.parametrize("cabinet", ["TS2", "Type 170"])
def test_so_does_that_of_a_coordinated_nema_program(tmp_path, cabinet):
    (logic,) = ElementTree.parse(NEMA.with_suffix(".net.xml")).findall("tlLogic")
    logic.attrib |= {"programID": "site", "offset": "17"}
    for phase in logic.findall("phase"):
        phase.attrib |= {"maxDur": "15", "red": "2"} if phase.get("name") != "6" else {"maxDur": "14", "red": "3"}
    given = {"coordinate-mode": "true", "total-cycle-length": 80, "controllerType": cabinet, "minRecall": "2,6"}
    logic.extend(element("param", key=key, value=value) for key, value in given.items())
    write_additional(tmp_path / "site.xml", [logic])
    timings = assert_round_trip(load_planned(NEMA, Conditions(plan=str(tmp_path / "site.xml"))), tmp_path)
    assert (timings["C"].cycle, timings["C"].phases["1"].protected) == (80, ("NBL",))


def test_what_a_timing_file_cannot_hold_is_named(tmp_path):
    phases = [element("phase", duration=9, state=letter * 16, next=1 - at) for at, letter in enumerate("gy")]
    write_additional(tmp_path / "a.xml", [element("tlLogic", phases, id="C", programID="a", type="delay_based")])
    conditions = Conditions(plan=str(tmp_path / "a.xml"))
    _, lost = current_timing(read_study_area(load_planned(NEMA, conditions), conditions))
    assert [("delay_based" in loss, "next" in loss) for loss in lost] == [(True, False), (False, True)]


def test_a_plan_outranks_the_scenarios_own_time_of_day_table(tmp_path):
    stages = [
        f"{bound} = {{ protected = ['{bound}T', '{bound}L'], split = 20, yellow = 4, red = 1 }}"
        for bound in ("NB", "EB", "SB", "WB")
    ]
    (tmp_path / "timing.toml").write_text("\n".join(["[signal.C.phases]", *stages]))
    scenario = load_planned(scenario_path("additional-program"), Conditions(plan=str(tmp_path)))
    assert [at_s for _, at_s, state in signal_log(scenario, tmp_path / "run") if "G" in state] == [*range(0, 380, 20)]


def test_existing_runs_the_plan_and_other_controllers_get_its_phases(tmp_path):
    scenario = load_planned(NEMA, Conditions(plan=str(EIGHT)))
    write_additional(tmp_path / "plan.xml", scenario.planned)
    run = tsc.simulate(NEMA, "existing", plan=EIGHT, end=200, out=tmp_path / "out")
    plain_s = plain_sumo_delays(NEMA, 1, tmp_path, "--end", 200, "-a", tmp_path / "plan.xml")
    assert run.summary.mean_delay_s[0] == pytest.approx(fmean(plain_s), abs=1e-3)
    assert "eight-phases.toml" in (tmp_path / "out" / "run.json").read_text()
    with tsc.gym_env(NEMA, plan=DATA / "plans" / "letters.toml") as env:
        assert env.action_space.n == 2


def test_a_job_is_known_by_the_plans_content_and_takes_the_file_along(tmp_path):
    shutil.copytree(NEMA.parent, tmp_path / "here")
    plan = shutil.copyfile(EIGHT, tmp_path / "here" / "plan.toml")

    def job(folder):
        conditions = Conditions(plan=str(folder / "plan.toml"))
        return EpisodeJob(load_planned(folder, conditions), ControllerSpec("existing"), conditions, 1, False, False)

    first = job(tmp_path / "here")
    assert plan in first.files
    assert first.portable(plan, b"as it is") == b"as it is"
    place = first.place
    (tmp_path / "here").rename(tmp_path / "there")
    moved = first.on_copies(lambda path: tmp_path / "there" / path.name)
    assert moved.scenario.plans[0].timings == read_timing(EIGHT)
    assert moved.place == place
    (tmp_path / "there" / "plan.toml").write_text(EIGHT.read_text().replace("offset = 23", "offset = 24"))
    assert job(tmp_path / "there").place != place


def test_inspect_replaces_only_its_own_file_and_never_an_input(tmp_path):
    def write(*more):
        return CliRunner().invoke(inspect, [str(NEMA), "--write-plan", str(path), *more], catch_exceptions=False)

    path = tmp_path / "timing.toml"
    write("--plan", EIGHT)
    assert read_timing(path) == read_timing(EIGHT)
    for more, words in (([], "pass --overwrite"), (["--overwrite", "--plan", path], "is an input")):
        with pytest.raises(TscError, match=words):
            write(*more)
    write("--overwrite")
    assert read_timing(path)["C"].control == "actuated"
    shutil.copyfile(EIGHT, path)
    with pytest.raises(TscError, match="not written by tsc"):
        write("--overwrite")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("# For", "\ufeff# For"),
        ("min_green", "min-green"),
        ('"WBL"', '" wbl"'),
        ("2 1 | 3 4", "2,1|3,4"),
    ],
)
def test_other_ways_to_type_a_plan_give_the_same_program(tmp_path, old, new):
    (tmp_path / "timing.toml").write_bytes(EIGHT.read_text().replace(old, new).encode())
    typed, clean = (load_planned(NEMA, Conditions(plan=str(path))).planned[0] for path in (tmp_path, EIGHT))
    assert ElementTree.tostring(typed) == ElementTree.tostring(clean)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("signal.C", "signal.D", "Unknown signal 'D'. Choose from: C"),
        ("[signal.C]", "[signals.C]", "Did you mean 'signal'"),
        ("split = 14.3", "spilt = 14.3", "Phase 1: Unknown key 'spilt'. Did you mean 'split'"),
        ("split = 14.3", "split = 14,3", "not valid TOML.*line 10"),
        ("split = 14.3", "split = nan", "Phase 1: Bad key split"),
        ("[signal.C.phases]", "[[signal.C.plans]]\nstart = '7 pm'\n[signal.C.phases]", "24-hour time"),
    ],
)
def test_a_mistyped_file_is_refused_with_the_cause(tmp_path, old, new, words):
    (tmp_path / "timing.toml").write_text(EIGHT.read_text().replace(old, new))
    with pytest.raises(OptionError, match=words):
        load_planned(NEMA, Conditions(plan=str(tmp_path)))


def test_a_utdf_file_as_a_plan_gives_the_lights_of_its_import(tmp_path, tsc_scenario):
    utdf = Path(__file__).parent / "importers" / "data" / "mill-road.csv"
    tsc_scenario("from-utdf", utdf, "--out", tmp_path / "mill")
    scenario = load_scenario(tmp_path / "mill")
    assert signal_log(under_plan(scenario, str(utdf), Conditions()), tmp_path / "utdf") == signal_log(
        scenario, tmp_path / "first"
    )
    assert_round_trip(scenario, tmp_path)
    with pytest.raises(OptionError, match="No signal of nema has the id"):
        load_planned(NEMA, Conditions(plan=str(utdf)))
