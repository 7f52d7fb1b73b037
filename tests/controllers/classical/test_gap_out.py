"""`gap-out` against SUMO's NEMA logic, SUMO's fixed-time logic, and times worked out by hand."""

from itertools import groupby, pairwise
from statistics import mean

import pytest

import tsc
from tests.audit.run import audit
from tests.derived import config_options, derived, program, write_config
from tests.helpers import DATA, episode_of, scenario_path, study_area_of
from tsc.sumo.simulation import EpisodeOptions

TEE = "t-junction-starvation"
EAST, LEFT, SIDE = 0, 2, 4  # its links: through from the east, left from the east, and left from the south
TWO_STAGES = ('30 GGgrrGGG maxDur="20"', "3 yyyrryyy", "20 rrrGGrrr", "3 rrryyrrr")
THREE_STAGES = ("30 GGgrrGGG", "3 GGgrryyy", "10 GGGrrrrr", "3 yyyrrrrr", "20 rrrGGrrr", "3 rrryyrrr")


def greens_of(episode, link):
    """The start and end of each whole protected green of a link, from SUMO's log."""
    runs = groupby(episode.tables["signals"], key=lambda row: row["state"][link] == "G")
    starts = [(is_green, next(rows)["time_s"]) for is_green, rows in runs]
    return [(start_s, end_s) for (is_green, start_s), (_, end_s) in pairwise(starts) if is_green]


def logged(config, controller="gap-out", seed=1, options=None, **conditions):
    return episode_of(config, controller, seed, EpisodeOptions(details=True), options, **conditions)


def nema_run(name, controller, seed, config=None, **conditions):
    """The summary, and the greens of each phase."""
    config = config or DATA / "cases" / name / "run.sumocfg"
    episode = logged(config, controller, seed, **{"sensors": "loops", "phase_order": "ring"} | conditions)
    phases = study_area_of(config).layout.signals[0].stages.rings.phases
    return episode.summary, {phase.name: greens_of(episode, phase.state.rindex("G")) for phase in phases}


def stream(origin, target, period=1.5, lane="best"):
    going = f'from="{origin}_C" to="C_{target}" departSpeed="max" departLane="{lane}"'
    return f'<flow id="{origin}{target}{lane}" {going} end="900" period="{period}"/>'


def trip(origin, target, depart_s, kind="DEFAULT_VEHTYPE"):
    going = f'from="{origin}_C" to="C_{target}" departSpeed="max"'
    return f'<trip id="{origin}{depart_s}" type="{kind}" depart="{depart_s}" {going}/>'


@pytest.mark.parametrize("sensors", ["ideal", "loops"])
@pytest.mark.parametrize("order", ["free", "ring"])
def test_it_rests_until_a_call_and_skips_the_stage_without_one(tmp_path, sensors, order):
    config = derived(TEE, tmp_path, trip("S", "W", 60) + trip("W", "E", 100), program(*THREE_STAGES))
    episode = logged(config, sensors=sensors, phase_order=order, end=200)
    ((start_s, end_s),) = greens_of(episode, SIDE)
    # Each car is 7 s from the line some 7 s after it sets out, and its green begins a yellow later.
    assert (start_s, end_s) == pytest.approx((60 + 7 + 3, 100 + 7), abs=2)
    assert greens_of(episode, LEFT) == []
    assert episode.summary["max_wait_s"] == 0


@pytest.mark.parametrize(("options", "max_s"), [({}, 20), ({"settings": "options", "max_green_s": 35}, 35)])
def test_maximum_green_counts_from_the_first_conflicting_call(tmp_path, options, max_s):
    config = derived(TEE, tmp_path, stream("E", "W", lane=0) + trip("S", "W", 60), program(*TWO_STAGES))
    episode = logged(config, options=options | {"passage_s": 3, "min_gap_s": 3, "jam_s": 999}, sensors="loops", end=130)
    assert greens_of(episode, EAST)[0] == pytest.approx((0, 60 + 7 + max_s), abs=2)


def test_a_recall_is_served_for_its_minimum_with_nobody_there(tmp_path):
    config = derived(TEE, tmp_path, trip("W", "E", 500), program(*TWO_STAGES))
    assert greens_of(logged(config, recall=("all",), end=40), SIDE) == [(8, 13), (24, 29)]


def test_a_turn_that_finds_no_gap_calls_its_protected_stage(tmp_path):
    oncoming = stream("W", "E", lane=0) + stream("W", "E", lane=1)
    config = derived(TEE, tmp_path, oncoming + stream("E", "S", 10), program(*THREE_STAGES))
    assert greens_of(logged(config, sensors="loops", guard="off", end=150), LEFT)


@pytest.mark.parametrize("order", ["free", "cyclic", "ring"])
def test_under_constant_calls_a_coordinated_stage_program_is_its_fixed_plan(tmp_path, order):
    phases = ("12 GGgrrGGG", "3 yyyrryyy", "20 rrrGGrrr", "3 rrryyrrr", "18 GGgrrGGG")
    config = derived(TEE, tmp_path, trip("W", "E", 500), program(*phases).replace('offset="0"', 'offset="17"'))
    calls = {"sensors": "loops", "dead_sensors": 1, "guard": "off"}
    ours = logged(config, options={"coordination": "on"}, phase_order=order, end=240, **calls)
    assert greens_of(ours, SIDE)[-3:] == greens_of(logged(config, "existing", end=240), SIDE)[-3:]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"TS2": "Type 170"},
        {'"fixForceOff" value="false"': '"fixForceOff" value="true"'},
        {"5,6,7,8": "6,5,7,8", '"2,6"': '"2,5"'},
    ],
    ids=["TS2", "Type 170", "fixed force-off", "lagging left"],
)
def test_coordinated_green_ends_when_it_does_under_sumos_nema_logic(tmp_path, changes):
    options = config_options(DATA / "cases/nema-coordinated/run.sumocfg")
    plan = (DATA / "cases/nema-coordinated/plan.add.xml").read_text()
    for old, new in (
        changes
        | {
            'offset="0"': 'offset="25"',
            'value="4,8"/>\n    <param key="maxR': 'value="1,2,3,4,5,6,7,8"/><param key="maxR',
        }
    ).items():
        assert old in plan
        plan = plan.replace(old, new)
    (tmp_path / "plan.add.xml").write_text(plan)
    config = write_config(tmp_path / "run.sumocfg", options | {"additional-files": tmp_path / "plan.add.xml"})
    ours, theirs = (
        nema_run("", controller, 1, config, guard="off", end=320)[1] for controller in ("gap-out", "existing")
    )
    for phase in "48":
        assert [end_s for _, end_s in ours[phase][-2:]] == pytest.approx(
            [end_s for _, end_s in theirs[phase][-2:]], abs=1
        )


@pytest.mark.parametrize(("name", "end"), [("nema-free", 62_100), ("nema-coordinated", 900)])
def test_delay_and_greens_are_near_those_of_sumos_nema_logic(name, end):
    """One short run, so the phases are pooled. benchmarks/gap_out.py holds each of them to the limit, over five."""
    (ours, our_greens), (theirs, their_greens) = (nema_run(name, one, 2, end=end) for one in ("gap-out", "existing"))
    assert ours["mean_delay_s"] < 1.15 * theirs["mean_delay_s"]
    ours_s, theirs_s = (
        [mean(end_s - start_s for start_s, end_s in spans) for spans in greens.values()]
        for greens in (our_greens, their_greens)
    )
    assert mean(abs(one / other - 1) for one, other in zip(ours_s, theirs_s, strict=True)) < 0.15


def test_rings_keep_their_order_when_it_is_free_even_under_maximum_red():
    summary, greens = nema_run("nema-free", "gap-out", 2, phase_order="free", end=61_800)
    assert summary["max_red_overrides"] > 0
    served = "".join(phase for _, phase in sorted((start_s, phase) for phase in "1234" for start_s, _ in greens[phase]))
    assert served[2:] in "1234" * 10  # at first, phases have no call


def test_it_beats_sumos_actuation_on_shared_lanes():
    delays_s = [
        episode_of("junction", controller, sensors="loops", end=900).summary["mean_delay_s"]
        for controller in ("gap-out", "actuated")
    ]
    assert delays_s[0] < 0.85 * delays_s[1]


def test_a_bus_gets_early_green_and_then_an_extension(tmp_path):
    buses = (
        '<vType id="bus" vClass="bus"/>'
        + stream("E", "W", lane=0)
        + trip("S", "W", 60, "bus")
        + trip("S", "W", 72, "bus")
    )
    config = derived(TEE, tmp_path, buses, program(*TWO_STAGES))
    options = {"passage_s": 3, "min_gap_s": 3, "jam_s": 999}
    with_priority, without = (
        logged(config, options=options | {"transit_priority": on}, sensors="loops", end=150) for on in (True, False)
    )
    ((start_s, end_s),) = greens_of(with_priority, SIDE)
    assert start_s < 60 + 6 < 72 + 13 < end_s  # the road takes 13 s
    assert with_priority.summary["bus_delay_s"] < 0.5 * without.summary["bus_delay_s"]


def test_the_audit_finds_no_fault_with_pedestrians(tmp_path):
    config = scenario_path("pedestrian-crossings")
    found = audit(config, "gap-out", tmp_path, timing="field", sensors="loops", end=300)
    assert found.faults == []
    assert len(*found.logs.values()) > 20


@pytest.mark.parametrize(("conditions", "interval_s"), [({}, 1), ({"interval": 2}, 2), ({"timing": "resco"}, 10)])
def test_it_decides_every_second_unless_the_interval_is_set(tmp_path, conditions, interval_s):
    result = tsc.simulate(scenario_path(TEE), "gap-out", end=20, out=tmp_path / "run", **conditions)
    assert result.run["timing"]["interval"] == interval_s
    assert any("decides every 1 s" in note for note in result.run["notes"]) == (not conditions)
