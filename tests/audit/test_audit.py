"""The audit passes lawful lights, fails each kind of unlawful one, and finds no fault in ours."""

import pytest

from tests.audit.plan import Plan, RingGroup, Step
from tests.audit.rules import Rules, SignalAudit, Wait
from tests.audit.run import audit
from tests.derived import derived
from tests.helpers import DATA, scenario_path
from tsc.sumo.traffic_reader import TrafficReader

# Links: main road, its left turn, side road, and an 18 m crossing beside the side road.
PLAN = Plan(
    [
        *(Step("Ggrr", 30, 10), Step("ygrr", 4), Step("rGrr", 8), Step("ryrr", 3), Step("rrrr", 2)),
        *(Step("rrGG", 20), Step("rrGr", 4), Step("rryr", 3), Step("rrrr", 2)),
    ],
    speed_m_s=dict.fromkeys(range(3), 13.89),
    crossing_m={3: 18.0},
)
TO_SIDE = "10 Ggrr, 4 yyrr, 2 rrrr, 5 rrGG"


def broken_rules(shown, rules=None, plan=PLAN, **traffic):
    log, time_s = [], 0.0
    for duration_s, state in map(str.split, shown.split(",")):
        log.append((time_s, state))
        time_s += float(duration_s)
    return {fault.rule for fault in SignalAudit(plan, rules or Rules(), log, time_s).faults(**traffic)}


@pytest.mark.parametrize(
    ("shown", "broken"),
    [
        (f"{TO_SIDE}, 4 rrGr, 3 rryr, 2 rrrr, 10 Ggrr, 4 ygrr, 5 rGrr, 3 ryrr, 10 Ggrr", set()),
        ("10 Ggrr, 2 rrrr, 5 rrGG", {"yellow"}),
        ("10 Ggrr, 3 yyrr, 2 rrrr, 5 rrGG", {"yellow"}),
        ("10 Ggrr, 4 ygrr, 5 rGrr, 10 Ggrr", {"yellow"}),
        ("10 Ggrr, 4 yyrr, 1 rrrr, 5 rrGG", {"all-red"}),
        ("10 Ggrr, 2 yyrr, 5 yyGG", {"all-red", "together"}),
        ("9 Ggrr, 4 yyrr, 2 rrrr, 5 rrGG", {"min green"}),
        ("10 Ggrr, 4 ygrr, 4 rGrr, 3 ryrr", {"min green"}),
        ("10 GGrr", {"together"}),
        ("10 GgGr", {"together"}),
        ("10 GgRr", {"letters"}),
        (f"{TO_SIDE}, 3 rryr, 2 rrrr, 10 Ggrr", {"crossing"}),
    ],
)
def test_the_audit_names_what_is_unlawful(shown, broken):
    assert broken_rules(shown) == broken


def test_the_audit_holds_optional_rules_only_when_they_are_on():
    assert broken_rules(TO_SIDE) == set()
    assert broken_rules(TO_SIDE, Rules(phase_order="cyclic")) == {"order"}
    assert broken_rules("31 Ggrr, 4 yyrr", Rules(max_green=30)) == {"max green"}


def test_the_audit_holds_the_parallel_green_for_the_walk_and_its_clearance():
    def shown(clearance_s):
        return f"10 Ggrr, 4 yyrr, 2 rrrr, 7 rrGG, {clearance_s} rrGr, 3 rryr, 9 rrrr, 10 Ggrr"

    assert (broken_rules(shown(15), Rules(walk=7)), broken_rules(shown(14), Rules(walk=7))) == (set(), {"walk"})


def test_a_turn_clears_by_the_ring_phase_whose_green_it_had():
    steps = [Step(state, 30) for state in ("rGr", "Ggr", "rrG")]
    groups = (
        RingGroup("1", frozenset({1}), 1, 0, 5, yellow_s=3, red_s=3),
        RingGroup("2", frozenset({0}), 1, 1, 5, yellow_s=5, red_s=2, permitted=frozenset({1})),
        RingGroup("4", frozenset({2}), 1, 3, 5, yellow_s=3, red_s=2),
    )
    plan = Plan(steps, dict.fromkeys(range(3), 13.89), groups=groups)
    assert broken_rules("10 Ggr, 5 yyr, 2 rrr, 10 rrG", plan=plan) == set()
    assert broken_rules("10 rGr, 3 ryr, 2 rrr, 10 rrG", plan=plan) == {"all-red"}


def test_the_audit_sees_pedestrians_and_waits():
    shown = f"{TO_SIDE}, 4 rrGr, 3 rryr, 2 rrrr, 10 Ggrr"
    assert broken_rules(shown, is_occupied=lambda link, time_s: True) == {"crossing"}
    assert broken_rules(shown, waits=[Wait("car", 0, 120)]) == set()
    assert broken_rules(shown, waits=[Wait("car", 0, 200)]) == {"max red"}


@pytest.mark.parametrize(
    ("scenario", "controller", "unlawful", "rule"),
    [
        ("five-arm", "random", {"yellow": 2}, "yellow"),
        ("staged-changes", "random", {"all_red": 0}, "all-red"),
        ("long-minimum", "random", {"min_green": 20}, "min green"),
        ("t-junction-starvation", "max-pressure", {"max_red": 0}, "max red"),
    ],
)
def test_the_audit_catches_a_real_run_with_a_rule_switched_off(tmp_path, scenario, controller, unlawful, rule):
    found = audit(scenario_path(scenario), controller, tmp_path, rules=Rules(), end=260, **unlawful)
    assert {fault.rule for _, fault in found.faults} == {rule}


def test_the_audit_catches_a_machine_that_overlooks_pedestrians(tmp_path, monkeypatch):
    monkeypatch.setattr(TrafficReader, "occupied", lambda self, signal, links: [])
    found = audit(scenario_path("pedestrian-crossings"), "random", tmp_path, end=200)
    assert {fault.rule for _, fault in found.faults} == {"crossing"}


UNCONTROLLED = ("no-signals", "ramp-meter")
CONTROLLED = [
    config.stem
    for kind in ("awkward", "city")
    for config in sorted(DATA.glob(f"{kind}/*/*.sumocfg"))
    if config.stem not in UNCONTROLLED
]


@pytest.mark.parametrize("name", CONTROLLED)
def test_random_requests_give_lawful_lights(tmp_path, name):
    end = 25_530 if name == "actuated-half-step" else 330
    found = audit(scenario_path(name), "random", tmp_path, sample_s=4, end=end)
    assert found.faults == []
    assert len(found.logs) == (4 if name == "gridlock" else 1)
    assert all(len(log) > 20 for log in found.logs.values())


@pytest.mark.parametrize(
    ("name", "timing"),
    [
        ("repeated-greens", {"phase_order": "cyclic"}),
        ("staged-changes", {"phase_order": "cyclic", "max_green": 12, "interval": 5}),
        ("pedestrian-crossings", {"yellow": 4, "all_red": 3, "max_red": 30, "interval": 30}),
        ("gridlock", {"max_green": 20, "signal": {"B": {"yellow": 5, "min_green": 11, "all_red": 2}}}),
    ],
)
def test_timing_flags_are_kept(tmp_path, name, timing):
    for controller in ("random", "max-pressure"):
        assert audit(scenario_path(name), controller, tmp_path / controller, end=200, **timing).faults == []


@pytest.mark.parametrize("name", ["t-junction-starvation", "midblock-crossing"])
def test_a_controller_that_never_changes_is_overridden_in_time_but_not_early(tmp_path, name):
    found = audit(scenario_path(name), "uniform", tmp_path, options={"green_s": 9999}, sample_s=1, end=300)
    assert found.faults == []
    assert 100 <= found.longest_wait_s <= 120  # it allows for a crossing in use and an extended all-red
    assert found.summary["max_red_overrides"] >= 1


def test_maximum_red_never_fires_for_nobody(tmp_path):
    main_road_only = derived("t-junction-starvation", tmp_path, '<flow id="f" from="W_C" to="C_E" period="5"/>')
    found = audit(main_road_only, "max-pressure", tmp_path, end=400)
    assert len(found.logs["C"]) <= 3
    assert found.summary["max_red_overrides"] == 0
