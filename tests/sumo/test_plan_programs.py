"""Timing plans, as plain SUMO's own log shows them."""

from itertools import pairwise
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from tests.helpers import DATA, scenario_path
from tsc.core.errors import OptionError
from tsc.signals.cabinet import PhaseTiming, SignalTiming
from tsc.signals.timing_file import read_timing
from tsc.sumo.movement_names import movement_names
from tsc.sumo.network import read_network
from tsc.sumo.plan_lights import SignalLinks
from tsc.sumo.plan_programs import signal_programs
from tsc.sumo.tools import run_tool
from tsc.sumo.xml import element, write_additional

EIGHT = read_timing(DATA / "plans" / "eight-phases.toml")["C"]
LEADING = replace(EIGHT, rings=("1 2 | 3 4", "5 6 | 7 8"))
WITH_WALKS = SignalTiming(
    cycle=70,
    offset=11,
    coordinated=("A",),
    phases={
        "A": PhaseTiming(
            protected=("EBT", "WBT"), permissive=("EBL", "WBL"), crossings=("N", "S"), split=40, yellow=3, red=2
        ),
        "B": PhaseTiming(
            protected=("NBT", "SBT"),
            permissive=("NBL", "SBL"),
            crossings=("E", "W"),
            split=30,
            yellow=3,
            red=2,
            walk=7,
            pedestrian_clearance=9,
        ),
    },
)


def network_of(name):
    return read_network(scenario_path(name).with_suffix(".net.xml"))


class Log:
    def __init__(self, folder, timing, name="nema", step_s=1, end_s=600):
        network = network_of(name)
        self.links = SignalLinks(network, "C")
        self.programs = signal_programs(network, "C", timing, step_s)
        save = element("timedEvent", type="SaveTLSSwitchStates", dest="log.xml")
        write_additional(folder / "plan.add.xml", [*self.programs, save])
        run_tool(
            "sumo", ["-c", scenario_path(name), "-a", folder / "plan.add.xml", "-e", end_s, "--step-length", step_s]
        )
        self.rows = [
            (float(row.get("time")), row.get("state")) for row in ElementTree.parse(folder / "log.xml").getroot()
        ]

    def runs(self, movement, letter):
        """The start and length of each whole showing of a letter."""
        link = min(self.links.find(movement))
        changes = [(at_s, now[link]) for (_, before), (at_s, now) in pairwise(self.rows) if before[link] != now[link]]
        return [(at_s, round(end_s - at_s, 3)) for (at_s, shown), (end_s, _) in pairwise(changes) if shown == letter]

    def assert_safe(self):
        for (_, before), (at_s, now) in pairwise(self.rows):
            assert not list(self.links.conflicts(now)), at_s
            assert not any(before[link] + now[link] in ("Gr", "gr", "Gg") for link in self.links.lanes_of), at_s


@pytest.mark.parametrize("step_s", [1, 0.2])
@pytest.mark.parametrize("control", ["pretimed", "coordinated"])
@pytest.mark.parametrize(("timing", "green_ends_s"), [(EIGHT, 23 + 39.5), (LEADING, 23 + 39.5)], ids=["lag", "lead"])
def test_tenths_give_the_true_cycle_and_offset(tmp_path, timing, green_ends_s, control, step_s):
    log = Log(tmp_path, replace(timing, control=control), step_s=step_s, end_s=480)
    log.assert_safe()
    yellows = [(at_s, length_s) for at_s, length_s in log.runs("EBT", "y") if at_s > 110]
    assert len(yellows) >= 3
    assert {round(after - before, 3) for (before, _), (after, _) in pairwise(yellows)} == {110}
    assert yellows[0][0] % 110 == pytest.approx(green_ends_s, abs=step_s)
    assert all(4.4 <= length_s < 4.4 + step_s for _, length_s in yellows)
    assert log.runs("WBL", "G")


@pytest.mark.parametrize(
    ("reference", "movement", "letter"),
    [("green", "EBT", "G"), ("last-green", "WBT", "G"), ("yellow", "EBT", "y"), ("red", "EBT", "r")],
)
@pytest.mark.parametrize("cabinet", ["TS2", "Type 170"])
def test_the_reference_point_comes_at_the_offset(tmp_path, reference, movement, letter, cabinet):
    phases = {name: replace(phase, recall="maximum") for name, phase in EIGHT.phases.items()}
    timing = replace(EIGHT, reference=reference, phases=phases, parameters={"controllerType": cabinet})
    assert {at_s % 110 for at_s, _ in Log(tmp_path, timing).runs(movement, letter) if at_s > 220} == {23}


@pytest.mark.parametrize("more_s", [0, 0.7])
def test_a_phase_at_its_minimum_is_served_after_unequal_clearances(tmp_path, more_s):
    timing = replace(changed("6", red=2.7), rings=LEADING.rings).with_splits({"4": 34.8 + more_s, "8": 37.5 + more_s})
    phases = {name: replace(one, min_green=one.green_s, recall="minimum") for name, one in timing.phases.items()}
    log = Log(tmp_path, replace(timing, phases=phases))
    for movement in ("NBL", "SBL", "EBL", "WBL"):
        assert len([at_s for at_s, _ in log.runs(movement, "G") if 130 < at_s <= 130 + 3 * 110]) == 3


@pytest.mark.parametrize("control", ["pretimed", "actuated", "coordinated"])
def test_pedestrians_get_their_walk_and_clearance(tmp_path, control):
    log = Log(tmp_path, replace(WITH_WALKS, control=control), "pedestrian-crossings")
    log.assert_safe()
    walks, yellows = log.runs("E", "G"), log.runs("NBT", "y")
    assert len(walks) > 5
    for at_s, length_s in walks[:-1]:
        assert length_s == 7
        assert min(yellow_s for yellow_s, _ in yellows if yellow_s > at_s) >= at_s + 7 + 9
    if control != "actuated":
        assert {at_s % 70 for at_s, _ in log.runs("EBT", "y") if at_s > 70} == {11 + 35}
    assert (min(length_s for _, length_s in log.runs("NBT", "G")) < 25) == (control != "pretimed")


@pytest.mark.parametrize("control", ["pretimed", "coordinated"])
def test_plans_change_safely_by_time_of_day(tmp_path, control):
    first = replace(EIGHT, control=control)
    splits = {name: phase.split + 10 * (name in "2468") for name, phase in LEADING.phases.items()}
    later = replace(LEADING.with_splits(splits), control=control, start=200, offset=60, reference="yellow")
    log = Log(tmp_path, replace(first, plans=(later,)), end_s=900)
    log.assert_safe()
    assert min(length_s for name in ("EBT", "WBT", "NBT", "WBL") for _, length_s in log.runs(name, "y")) >= 3
    assert {at_s % 130 for at_s, _ in log.runs("EBT", "y") if at_s > 460} == {60}


def test_a_change_from_free_running_control_is_refused():
    timing = replace(EIGHT, control="actuated", plans=(replace(EIGHT, start=3600),))
    with pytest.raises(OptionError, match="01:00, during the run"):
        signal_programs(network_of("nema"), "C", timing, 1)
    assert len(signal_programs(network_of("nema"), "C", timing, 1, begin_s=3600)) == 1


def changed(name, **values):
    return replace(EIGHT, phases=EIGHT.phases | {name: replace(EIGHT.phases[name], **values)})


@pytest.mark.parametrize(
    ("timing", "words"),
    [
        (changed("3", split=17), r"phases 7, 8 \(12.9 \+ 37.5 = 50.4 s\), but phases 3, 4 \(17 \+ 34.8 = 51.8 s\)"),
        (replace(EIGHT, cycle=120), r"cycle is 120 s, but phases .*= 110 s"),
        (changed("2", protected=("EBT", "NBT")), "Phase 2 would show conflicting greens: EBT with NBT"),
        (changed("5", protected=("WBL", "EBL")), "Phases 2 and 5 would show conflicting greens"),
        (changed("2", protected=("EBX",)), "Unknown movement 'EBX' in phase 2. The signal has: SBR, SBT, SBL, WBR"),
        (changed("1", protected=()), "No phase serves WBL"),
        (changed("1", yellow=0), "Phase 1 ends the green of WBL without a yellow"),
        (changed("1", min_green=12), "Phase 1 has a split of 14.3 s, which leaves 9.8 s of green"),
        (replace(EIGHT, coordinated=("2", "4")), "cannot run together"),
        (replace(EIGHT, rings=("2 1 | 3 4", "5 6 | 7")), "Phase 8 must be in the rings once"),
    ],
)
def test_a_bad_plan_is_refused_with_its_phase(timing, words):
    with pytest.raises(OptionError, match=words):
        signal_programs(network_of("nema"), "C", timing, 1)


def test_a_walk_that_does_not_fit_is_refused_unless_accepted():
    timing, network = WITH_WALKS.with_splits({"B": 14}), network_of("pedestrian-crossings")
    with pytest.raises(OptionError, match="Phase B has a split of 14 s, too short for its walk and 9 s"):
        signal_programs(network, "C", timing, 1)
    (logic,) = signal_programs(network, "C", replace(timing, accept=("short walk in B",)), 1)
    assert [float(phase.get("duration")) for phase in logic if phase.get("state").endswith("rGrG")] == [14 - 9]


def test_an_importer_can_have_a_conflicting_turn_yield():
    repairs = []
    timing = changed("4", protected=("NBT", "NBL", "NWT"), permissive=())
    (logic,) = signal_programs(network_of("nema"), "C", timing, 1, repairs=repairs)
    assert logic.find("phase[@name='4']").get("state") == "rrrrrrrrGGGgrrrr"
    assert [repair.split()[:2] for repair in repairs] == [["NWT", "of"], ["NBL", "yields"]]
    with pytest.raises(OptionError, match="conflicting greens: EBT with NBT"):
        signal_programs(network_of("nema"), "C", changed("2", protected=("EBT", "NBT")), 1, repairs=[])


@pytest.mark.parametrize("name", ["five-arm", "joined-signals", "left-hand-bus-lane", "pedestrian-crossings"])
def test_a_name_stands_for_one_approach_and_one_exit(name):
    network = network_of(name)
    for signal in list(network.signalled):
        ends = {
            (movement, network.lanes[way.source].edge, network.lanes[way.target].edge)
            for way, movement in movement_names(network, signal).items()
        }
        assert len({movement for movement, _, _ in ends}) == len(ends) > 3
