"""The limits of a plan, the first guesses, and the decision."""

import shutil
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from tests.helpers import plain_sumo_delays, scenario_path, study_area_of
from tsc.analysis.retiming.time_space import band, lights
from tsc.experiments.losers import Burden
from tsc.retiming import verdict
from tsc.retiming.corridors import find_corridors
from tsc.retiming.first_guess import split_by_flow, with_offsets
from tsc.retiming.flows import Flows, measure_flows
from tsc.retiming.plans import phasing_of, read_existing
from tsc.retiming.search import Genome
from tsc.retiming.starts import Start
from tsc.retiming.trials import PlanTrial
from tsc.sumo.conditions import Conditions
from tsc.sumo.simulation import EpisodeOptions, Simulation
from tsc.sumo.xml import write_additional


def area_and_phasings(scenario, **conditions):
    area = study_area_of(scenario, **conditions)
    existing = read_existing(area)
    return area, [phasing_of(signal, existing[signal.id], None, None) for signal in area.layout.signals]


def signal_log(area, programs, end_s):
    with Simulation(area, Conditions(end=end_s), 1, EpisodeOptions(details=True), programs) as simulation:
        while not simulation.done:
            simulation.step()
        return simulation.finish().tables["signals"]


def with_program(folder, program):
    """A copy of the scenario whose additional file holds only `program`."""
    folder = shutil.copytree(scenario_path("additional-program").parent, folder / "copy")
    (folder / "additional-program.add.xml").write_text(f"<additional>{program}</additional>")
    return folder / "additional-program.sumocfg"


@pytest.mark.parametrize("name", ["pedestrian-crossings", "midblock-crossing", "additional-program", "nema"])
@pytest.mark.parametrize("limits", [{}, {"min_green": 8, "max_green": 25}])
def test_any_timing_keeps_clearances_and_limits_and_fills_its_cycle(name, limits):
    _, (phasing,) = area_and_phasings(scenario_path(name), **limits)
    rng = np.random.default_rng(0)
    for _ in range(40):
        cycle_s = int(rng.integers(phasing.shortest_cycle_s, phasing.longest_cycle_s + 1))
        timing = phasing.timing(rng.lognormal(0, 2, len(phasing.greens)), cycle_s, rng.normal(0, 500))
        assert timing.cycle_s == cycle_s > timing.offset_s >= 0
        for at, (phase, duration_s) in enumerate(zip(phasing.phases, timing.durations_s, strict=True)):
            if at in phasing.greens:
                assert limits.get("min_green", 5) <= duration_s <= limits.get("max_green", np.inf)
            else:
                assert duration_s == phase.duration_s


def test_a_green_lasts_the_walk_across_its_crossing():
    _, (phasing,) = area_and_phasings(scenario_path("pedestrian-crossings"))
    assert phasing.least_s.tolist() == [11, 11]  # 12.8 m at 1.2 m/s


def test_a_new_plan_outlasts_a_time_of_day_switch():
    area, (phasing,) = area_and_phasings(scenario_path("additional-program"))
    log = signal_log(area, [phasing.logic(phasing.timing(np.ones(4), 64))], 450)
    assert {row["duration_s"] for row in log[1:-1] if row["green"] is not None} == {10}
    assert {row["state"] for row in log} == {phase.state for phase in phasing.phases}


def test_the_existing_timing_is_read_right_across_the_end_of_the_cycle_and_a_later_offset(tmp_path):
    states = [(12, "GGgrrrGGgrrr"), (3, "yyyrrryyyrrr"), (20, "rrrGGgrrrGGg"), (3, "rrryyyrrryyy"), (9, "GGgrrrGGgrrr")]
    phases = "".join(f'<phase duration="{duration_s}" state="{state}"/>' for duration_s, state in states)
    logic = '<tlLogic id="C" type="static" programID="retimed"'
    config = with_program(tmp_path, f'{logic} offset="3">{phases}</tlLogic>{logic} offset="17"/>')
    _, (phasing,) = area_and_phasings(config)
    write_additional(tmp_path / "same.xml", [phasing.logic(phasing.current)])
    both = f"{config.parent}/additional-program.add.xml,{tmp_path}/same.xml"
    assert plain_sumo_delays(config, 1, tmp_path, "-a", both) == plain_sumo_delays(config, 1, tmp_path)


def test_a_program_that_jumps_is_recognised(tmp_path):
    phases = '<phase duration="9" state="GGgrrrGGgrrr" next="{}"/>' + '<phase duration="9" state="rrrGGgrrrGGg"/>' * 2
    for following, in_order in (("1 2", True), ("2", False)):
        program = f'<tlLogic id="C" type="static" programID="p">{phases.format(following)}</tlLogic>'
        _, (phasing,) = area_and_phasings(with_program(tmp_path / following, program))
        assert phasing.existing.runs_in_order == in_order


@pytest.fixture(scope="module")
def corridor():
    area, phasings = area_and_phasings("corridor")
    return area, phasings, measure_flows(area.scenario, Conditions(end=400), 1)


def test_the_corridor_is_found_with_its_travel_times(corridor):
    area, _, flows = corridor
    layout, main = area.layout, find_corridors(area.layout, flows)[0]
    assert sorted(main.signals) in (list(main.signals), list(main.signals)[::-1])
    assert len(main.signals) == len(layout.signals)
    for platoon in main.outbound + main.inbound:
        lane = layout.lanes[layout.movement_lane[platoon.target]]
        assert platoon.travel_s == pytest.approx(lane.storage_m / lane.speed_m_s, rel=0.35)


def test_offsets_give_one_way_traffic_a_green_wave(corridor):
    area, phasings, flows = corridor
    one_way = replace(flows, platoons=find_corridors(area.layout, flows)[0].outbound)
    plan = tuple(phasing.timing(phasing.greens_of(phasing.current), 90) for phasing in phasings)
    plan = with_offsets(area.layout, one_way, phasings, plan)
    retiming = SimpleNamespace(area=area, phasings=phasings)
    for platoon in one_way.platoons:
        ends = (lights(retiming, plan, end, 180) for end in (platoon.source, platoon.target))
        narrower_s = min(max(end - start for start, end, colour in shown if colour == "green") for shown in ends)
        assert max(end - start for start, end in band(retiming, plan, platoon, 180)) >= 0.8 * narrower_s


def test_the_diagram_shows_the_lights_that_sumo_does(corridor):
    area, phasings, _ = corridor
    plan = tuple(
        phasing.timing(phasing.greens_of(phasing.current), 70, 13 + 20 * at) for at, phasing in enumerate(phasings)
    )
    log = signal_log(area, [phasing.logic(timing) for phasing, timing in zip(phasings, plan, strict=True)], 150)
    for at, movement in enumerate(area.layout.movements):
        drawn = list(lights(SimpleNamespace(area=area, phasings=phasings), plan, at, 150))
        for row in (row for row in log if row["signal"] == phasings[area.layout.movement_signal[at]].signal.id):
            (colour,) = (colour for start, end, colour in drawn if start <= row["time_s"] < end)
            assert colour[0] == row["state"][movement.link].lower()


def test_spare_green_goes_where_the_traffic_is():
    area, (phasing,) = area_and_phasings(scenario_path("five-arm"))
    serves = area.layout.serves
    for green in range(len(phasing.greens)):
        flows = Flows(np.where(serves[:, green] & (serves.sum(axis=1) == 1), 150.0, 10.0), ())
        assert split_by_flow(area.layout, flows, 0, phasing, 80).argmax() == green


def trials(delays_s, **more):
    summary = {"vehicles": 100, "walkers": 0, "gridlock": False, "teleports": 0, "junction_collisions": 0} | more
    return [
        PlanTrial(
            summary | {"mean_delay_s": delay_s}, np.zeros(1), [], Burden(summary, {}, {"the side road": 99 - delay_s})
        )
        for delay_s in delays_s
    ]


def test_the_verdict_names_who_pays_and_admits_when_the_seed_changes_nothing():
    said = verdict.announcement(trials([40, 50, 60]), trials([30, 41, 49], junction_collisions=4))
    assert "from 50.0 s to 40.0 s (-20.0%) on 3 seeds" in said
    assert "the side road (49.0 to 59.0 s)" in said
    assert "4.0 an episode under the new plan" in said
    same = trials([40] * 3), trials([30] * 3)
    assert "The seed changes nothing" in verdict.announcement(*same)
    assert np.isnan(verdict.changes(*same)[0]["change_low"])
    assert "just as" in verdict.objection(same[0], same[0])


def test_the_interval_is_students():
    before, after = [40, 44, 39, 47], [35, 41, 37, 38]
    assert verdict.paired_change(before, after)[1:] == pytest.approx(
        stats.ttest_rel(after, before).confidence_interval()
    )


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        (trials([30, 41, 50]), None),
        (trials([30, 58, 55]), "no more than chance"),
        (trials([40, 50, 60]), "just as"),
        (trials([41, 51, 61]), "more delay"),
        (trials([30, 41, 50], gridlock=True), "locked up"),
        (trials([30, 41, 50], teleports=1), "teleports"),
        (trials([41, 51, 61], walkers=100, walker_delay_s=1), "at the cost of vehicles"),
    ],
)
def test_only_a_clear_and_harmless_gain_replaces_the_existing_plan(after, reason):
    objection = verdict.objection(trials([40, 50, 60]), after)
    assert objection is None if reason is None else reason in objection


def test_a_signal_on_half_the_cycle_stays_in_step_however_the_search_moves():
    _, phasings = area_and_phasings("corridor")
    cycles_s = [100, 50, *[100] * (len(phasings) - 2)]
    plan = tuple(phasing.timing(phasing.least_s, cycle_s) for phasing, cycle_s in zip(phasings, cycles_s, strict=True))
    genome, rng = Genome(phasings, Start("", plan, [list(range(len(phasings)))])), np.random.default_rng(0)
    assert genome.plan(genome.start) == plan
    for _ in range(20):
        varied = genome.plan(genome.start + 4 * genome.spread * rng.standard_normal(len(genome.start)))
        assert varied[0].cycle_s == 2 * varied[1].cycle_s
        assert all(phasing.allows(timing) for phasing, timing in zip(phasings, varied, strict=True))
