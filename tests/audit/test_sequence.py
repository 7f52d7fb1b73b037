"""Signal groups, ring order, barriers and pedestrian timing, from SUMO's own log."""

from itertools import pairwise

import numpy as np
import pytest

import tsc
from tests.audit.rules import FIELD, Rules
from tests.audit.run import audit
from tests.audit.test_safe_lights import broken_rules, case
from tests.derived import derived
from tests.helpers import episode_of, scenario_path, study_area_of
from tsc.signals.sequence import StageSequence

NEMA_STAGES = ("1+5", "1+6", "2+5", "2+6", "3+7", "3+8", "4+7", "4+8")


def ways_on(order, stage, *called):
    layout = study_area_of(case("nema-free"), phase_order=order).layout
    states = [phase.state for phase in layout.signals[0].stages.rings.phases if phase.name in called]
    calls = np.array([any(state[movement.link] == "G" for state in states) for movement in layout.movements])
    places = StageSequence(layout, 0).ways(NEMA_STAGES.index(stage), calls)
    return {NEMA_STAGES[place] for place in places} - {stage}


def test_the_rings_move_on_alone_and_cross_the_barrier_together():
    assert ways_on("cyclic", "1+5") == ways_on("ring", "1+5", *"12345678") == {"2+5", "1+6", "2+6"}
    assert ways_on("cyclic", "2+5") == {"2+6"}
    assert ways_on("cyclic", "2+6") == {"3+7"}
    assert ways_on("ring", "2+6", "3", "8") == {"3+7", "3+8"}
    assert ways_on("ring", "2+6", "1", "4") == {"3+7", "3+8", "4+7", "4+8"}
    assert "1+6" in ways_on("ring", "2+6", "1")  # back, since nobody waits beyond the barrier
    assert len(ways_on("free", "2+6", *"12345678")) == 7


def runs_s(log, link, letter):
    changes = [
        (time_s, state[link]) for at, (time_s, state) in enumerate(log) if not at or log[at - 1][1][link] != state[link]
    ]
    return [end_s - time_s for (time_s, shown), (end_s, _) in pairwise(changes) if shown == letter]


@pytest.mark.parametrize("order", ["cyclic", "ring"])
def test_each_phase_keeps_its_own_timers_and_its_place_in_the_ring(tmp_path, order):
    found = audit(case("nema-coordinated"), "random", tmp_path, sample_s=1, end=400, phase_order=order)
    (log,) = found.logs.values()
    assert found.faults == []
    assert (set(runs_s(log, 11, "y")), set(runs_s(log, 1, "y"))) == ({4}, {5})  # phases 1 and 2, in whole steps
    assert min(runs_s(log, 11, "G")) < 10 <= min(runs_s(log, 1, "G"))


def test_one_ring_changes_while_the_other_still_clears(tmp_path):
    @tsc.per_intersection
    def staggered(here):
        return {0: 2, 2: 3}.get(here.green, here.green)

    (log,) = audit(case("nema-coordinated"), staggered, tmp_path, end=30, phase_order="ring", guard="off").logs.values()
    starts_s = [next(time_s for time_s, state in log if state[link] == "G") for link in (1, 9)]
    assert starts_s == [8 + 5, 10 + 5]  # phases 1 and 5 end at successive decisions, and each clears for 4 + 1 s


def test_maximum_red_lets_one_ring_move_on_and_still_ends_the_other_in_time(tmp_path):
    """Phase 1 holds on. With all the minimum greens one after another, phase 5 could not be let go."""

    @tsc.per_intersection
    def only_ring_two(here):
        return NEMA_STAGES.index("1+6") if here.green == 0 and here.green_age_s >= 36 else here.green

    given = {"phase_order": "ring", "sensors": "loops", "dead_sensors": 1, "max_red": 80, "guard": "off", "end": 61_290}
    (log,) = audit(case("nema-free"), only_ring_two, tmp_path, **given).logs.values()
    starts_s = [next(time_s - 61_200 for time_s, state in log if state[link] == "G") for link in (9, 1, 5)]
    assert starts_s[0] == 36 + 6 < starts_s[1] < starts_s[2] <= 80  # phases 6, 2 and 4


@pytest.mark.parametrize(
    ("scenario", "end", "rules"),
    [
        (case("nema-free"), 61_600, {"ring order", "barrier"}),
        (case("junction-overlaps"), 400, {"ring order"}),
    ],
)
def test_the_audit_catches_free_order_held_to_ring_order(tmp_path, scenario, end, rules):
    assert broken_rules(audit(scenario, "random", tmp_path, rules=Rules(phase_order="ring"), end=end)) == rules


def test_the_audit_catches_a_short_walk_and_a_green_past_its_max_out(tmp_path):
    crossings, field = scenario_path("pedestrian-crossings"), Rules(**FIELD)
    assert "min green" in broken_rules(
        audit(crossings, "random", tmp_path / "a", rules=field, timing="field", walk=4, end=200)
    )
    assert "crossing" in broken_rules(
        audit(crossings, "random", tmp_path / "b", rules=field, timing="field", walk=0, end=200)
    )
    resting = {"options": {"green_s": 9999}, "timing": "field", "max_red": 0, "end": 300}
    tee = scenario_path("t-junction-starvation")
    assert "max out" in broken_rules(audit(tee, "uniform", tmp_path / "c", rules=field, max_out=0, **resting))
    found = audit(tee, "uniform", tmp_path / "d", sample_s=1, **resting)
    assert found.faults == []
    assert 85 <= found.longest_wait_s <= 90 + 3


@pytest.mark.parametrize("name", ["pedestrian-crossings", "midblock-crossing", "nema", "repeated-greens", "five-arm"])
def test_field_timing_is_lawful(tmp_path, name):
    assert audit(scenario_path(name), "random", tmp_path, timing="field", end=300).faults == []


@pytest.mark.parametrize(("recall", "has_walks"), [((), False), (("pedestrian",), True)])
def test_a_crossing_shows_a_walk_of_seven_seconds_and_only_for_a_call(tmp_path, recall, has_walks):
    cars_only = derived("pedestrian-crossings", tmp_path, '<flow id="f" from="W_C" to="C_E" period="5"/>')
    (log,) = audit(cars_only, "uniform", tmp_path / "run", timing="field", recall=recall, end=200).logs.values()
    crossing = int(np.flatnonzero(study_area_of(cars_only).layout.signals[0].walk_s)[0])
    assert set(runs_s(log, crossing, "G")) == ({7} if has_walks else set())


def test_a_recall_is_never_skipped_and_an_unknown_one_is_refused(tmp_path):
    def lefts(**conditions):
        @tsc.per_intersection
        def throughs(here):
            return 7 if here.green == 3 else 3

        folder = tmp_path / str(len(conditions))
        (log,) = audit(
            case("nema-free"), throughs, folder, phase_order="ring", demand_scale=0.001, end=61_320, **conditions
        ).logs.values()
        return len(runs_s(log, 15, "G"))

    assert lefts() == 0 < lefts(recall=("3",))
    with pytest.raises(tsc.TscError, match="Unknown recall at signal 'J1': '9'"):
        episode_of(case("nema-free"), "uniform", recall=("9",))
