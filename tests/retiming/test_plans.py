"""The limits of a plan, the traffic model, and the diagram."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from tests.helpers import DATA, plain_sumo_delays, scenario_path
from tsc.analysis.retiming.time_space import Progression
from tsc.retiming.calibration import calibrate
from tsc.retiming.corridors import find_corridors
from tsc.retiming.existing import Cabinets, why_not_retimed
from tsc.retiming.flows import Flows, measure_flows
from tsc.retiming.model import STEPS, SignalModel, dispersion, find_links, queue
from tsc.retiming.optimiser import PlanModel, TrafficModel, on_one_cycle, on_own_cycles
from tsc.scenarios.planned import load_planned
from tsc.sumo.conditions import Conditions
from tsc.sumo.simulation import EpisodeOptions, Simulation
from tsc.sumo.study_area import read_study_area
from tsc.sumo.xml import write_additional

EIGHT_PHASES = DATA / "plans" / "eight-phases.toml"
NEMA_COORDINATED = DATA / "cases" / "nema-coordinated" / "run.sumocfg"


def area_of(scenario, **conditions):
    return read_study_area(load_planned(scenario, Conditions(**conditions)), Conditions(**conditions))


def cabinets_of(scenario, **conditions):
    return Cabinets(area_of(scenario, **conditions), Conditions(**conditions))


def model_of(cabinets, flows):
    signals = [SignalModel(cabinets.area, flows, at, phasing) for at, phasing in enumerate(cabinets.phasings)]
    return TrafficModel(signals, find_links(cabinets.area, flows))


def flows_of(veh_h):
    return Flows(np.asarray(veh_h, dtype=float), np.arange(len(veh_h)), (), 1, 1)


def tables_under(cabinets, plan, end_s):
    programs = cabinets.programs(plan)
    with Simulation(cabinets.area, Conditions(end=end_s), 1, EpisodeOptions(details=True), programs) as simulation:
        while not simulation.done:
            simulation.step()
        return simulation.finish().tables


def with_program(folder, program):
    """A copy of the scenario whose additional file holds only `program`."""
    folder = shutil.copytree(scenario_path("additional-program").parent, folder / "copy")
    (folder / "additional-program.add.xml").write_text(f"<additional>{program}</additional>")
    return folder / "additional-program.sumocfg"


@pytest.mark.parametrize("name", ["pedestrian-crossings", "midblock-crossing", "additional-program", "nema"])
@pytest.mark.parametrize("limits", [{}, {"min_green": 8, "max_green": 25}])
def test_any_timing_keeps_clearances_and_limits_and_fills_its_cycle(name, limits):
    cabinets, rng = cabinets_of(scenario_path(name), **limits), np.random.default_rng(0)
    (phasing,) = cabinets.phasings
    for _ in range(20):
        cycle_s = int(rng.integers(phasing.shortest_cycle_s, phasing.longest_cycle_s + 1))
        setting = phasing.fitted(rng.lognormal(0, 2, len(phasing.names)), cycle_s, rng.normal(0, 500))
        timing = phasing.timing(setting)
        assert timing.cycle_s == cycle_s > timing.offset >= 0
        assert len(cabinets.programs((setting,))) == 1  # which checks the rings and the conflicts
        for name, phase in timing.phases.items():
            assert limits.get("min_green", 5) <= phase.green_s <= limits.get("max_green", np.inf)
            assert phase.clearance_s == phasing.existing.phases[name].clearance_s


def test_a_green_lasts_the_walk_across_its_crossing():
    cabinets = cabinets_of(scenario_path("pedestrian-crossings"))
    (phasing,) = cabinets.phasings
    (logic,) = cabinets.programs((phasing.as_existing(phasing.shortest_cycle_s),))
    crossings = cabinets.links[0].crossing_m
    walks = [phase for phase in logic.iter("phase") if any(phase.get("state")[link] == "G" for link in crossings)]
    assert [float(phase.get("duration")) for phase in walks] == [11, 11]  # 12.8 m at 1.2 m/s


def test_a_split_holds_walk_and_pedestrian_clearance_even_where_nobody_is_simulated_on_foot(tmp_path):
    (tmp_path / "t.toml").write_text(
        EIGHT_PHASES.read_text().replace("34.8,", "34.8, walk = 7, pedestrian_clearance = 19,")
    )
    (phasing,) = cabinets_of(scenario_path("nema"), plan=str(tmp_path / "t.toml")).phasings
    assert phasing.timing(phasing.as_existing(phasing.shortest_cycle_s)).phases["4"].split_s == 32  # 7 + 19 + 5.8


def test_a_coordinated_plan_is_read_with_its_cycle_and_eight_splits_and_stays_actuated():
    cabinets = cabinets_of(NEMA_COORDINATED)
    (phasing,) = cabinets.phasings
    assert phasing.existing.cycle_s == 90
    assert [phase.split_s for phase in phasing.existing.phases.values()] == [15, 30] * 4
    for sides in phasing.sequences(phasing.existing.sides):
        (logic,) = cabinets.programs((phasing.as_existing(80)._replace(sides=sides),))
        assert (logic.get("type"), logic.find("param[@key='total-cycle-length']").get("value")) == ("NEMA", "80")


def test_a_coordinated_split_carries_its_traffic_without_the_time_that_others_leave():
    cabinets = cabinets_of(NEMA_COORDINATED)
    (phasing,), layout = cabinets.phasings, cabinets.area.layout
    main = ["G" in (phasing.lights["4"][way.link], phasing.lights["8"][way.link]) for way in layout.movements]
    flows = flows_of(np.where(main, 700, 40))  # each movement has a lane of its own
    (timing,) = cabinets.timings(on_one_cycle(model_of(cabinets, flows), 120, False).plan)
    assert min(timing.phases[name].green_s for name in timing.coordinated) > 120 * 700 / 1800


def test_a_left_turn_that_may_also_yield_never_lags(tmp_path):
    """Phases 4 and 8 have permissive lefts. If either ended first, its turn would face a green that goes on."""
    (tmp_path / "t.toml").write_text(EIGHT_PHASES.read_text())
    (phasing,) = cabinets_of(scenario_path("nema"), plan=str(tmp_path / "t.toml")).phasings
    today = phasing.as_existing(110)
    safe = [sides for sides in phasing.sequences(today.sides) if phasing.is_safe(today._replace(sides=sides))]
    assert len({sides[0] for sides in safe}) == 4
    assert {sides[1] for sides in safe} == {(("3", "4"), ("7", "8"))}


def test_splits_do_not_part_two_permissive_greens_that_end_together(tmp_path):
    text = EIGHT_PHASES.read_text().replace('"coordinated"', '"pretimed"').replace("3 4", "4 3").replace("7 8", "8 7")
    (tmp_path / "t.toml").write_text(text.replace("12.9", "15.6").replace("37.5", "34.8"))
    cabinets = cabinets_of(scenario_path("nema"), plan=str(tmp_path / "t.toml"))
    (phasing,), layout = cabinets.phasings, cabinets.area.layout
    northbound = [phasing.lights["4"][movement.link] == "G" for movement in layout.movements]
    (setting,) = on_one_cycle(model_of(cabinets, flows_of(np.where(northbound, 500, 60))), 100, False).plan
    windows = phasing.timing(setting).windows
    assert windows["4"].end_s == windows["8"].end_s


def test_a_new_plan_outlasts_a_time_of_day_switch():
    cabinets = cabinets_of(scenario_path("additional-program"))
    log = tables_under(cabinets, (cabinets.phasings[0].fitted(np.ones(4), 64),), 450)["signals"]
    assert {row["duration_s"] for row in log[1:-1] if row["green"] is not None} == {10}
    assert {row["state"] for row in log} == {phase.state for phase in cabinets.area.layout.signals[0].stages.phases}


def test_the_existing_timing_is_read_right_across_the_end_of_the_cycle_and_a_later_offset(tmp_path):
    states = [(12, "GGgrrrGGgrrr"), (3, "yyyrrryyyrrr"), (20, "rrrGGgrrrGGg"), (3, "rrryyyrrryyy"), (9, "GGgrrrGGgrrr")]
    phases = "".join(f'<phase duration="{duration_s}" state="{state}"/>' for duration_s, state in states)
    logic = '<tlLogic id="C" type="static" programID="retimed"'
    config = with_program(tmp_path, f'{logic} offset="3">{phases}</tlLogic>{logic} offset="17"/>')
    cabinets = cabinets_of(config)
    write_additional(tmp_path / "same.xml", cabinets.programs((cabinets.phasings[0].as_existing(47),)))
    both = f"{config.parent}/additional-program.add.xml,{tmp_path}/same.xml"
    assert plain_sumo_delays(config, 1, tmp_path, "-a", both) == plain_sumo_delays(config, 1, tmp_path)


def test_a_program_that_jumps_is_recognised(tmp_path):
    phases = '<phase duration="9" state="GGgrrrGGgrrr" next="{}"/>' + '<phase duration="9" state="rrrGGgrrrGGg"/>' * 2
    for following, in_order in (("1 2", True), ("2", False)):
        program = f'<tlLogic id="C" type="static" programID="p">{phases.format(following)}</tlLogic>'
        area = area_of(with_program(tmp_path / following, program))
        assert ("jump" not in why_not_retimed(area).get("C", "")) == in_order


def test_even_arrivals_get_websters_uniform_delay():
    # 90 s cycle, half of it green, at 0.8 of capacity: 90 * 0.5 ** 2 / (2 * (1 - 0.5 * 0.8)) = 18.75 s.
    capacity = np.roll(np.repeat([0.5, 0.0], STEPS // 2), 17)[None, None]
    delay_s, departures = queue(np.full((1, STEPS), 0.2), capacity, np.array([90.0]), np.zeros(1))
    assert delay_s.item() == pytest.approx(18.75, rel=0.01)
    assert departures.mean() == pytest.approx(1)
    assert not departures[capacity == 0].round(6).any()


def test_a_platoon_arrives_after_its_travel_time_and_flattens_with_distance():
    pulse = np.exp(-((np.arange(STEPS) - 10.0) ** 2) / 18)
    near, far = np.fft.irfft(np.fft.rfft(pulse) * dispersion(np.array([20.0, 140.0]), 120), STEPS)
    assert near.argmax() == 20  # steps of 2 s
    assert far.max() < 0.6 * near.max()


@pytest.fixture(scope="module")
def corridor():
    cabinets = cabinets_of("corridor")
    return cabinets, measure_flows(cabinets.area.scenario, Conditions(end=600), 1)


def test_the_corridor_is_found_with_its_travel_times(corridor):
    layout = corridor[0].area.layout
    main = find_corridors(corridor[0].area, corridor[1])[0]
    assert sorted(main.signals) in (list(main.signals), list(main.signals)[::-1])
    assert len(main.signals) == len(layout.signals)
    for platoon in main.outbound + main.inbound:
        lane = layout.lanes[layout.movement_lane[platoon.target]]
        assert platoon.travel_s == pytest.approx(lane.storage_m / lane.speed_m_s, rel=0.35)


def test_offsets_give_one_way_traffic_a_green_wave(corridor):
    cabinets, flows = corridor
    one_way = replace(flows, platoons=find_corridors(cabinets.area, flows)[0].outbound)
    plan = on_one_cycle(model_of(cabinets, one_way), 90, False).plan
    progression = Progression(cabinets, cabinets.timings(plan))
    for platoon in one_way.platoons:
        ends = (progression.lights(end, 180) for end in (platoon.source, platoon.target))
        narrower_s = min(max(end - start for start, end, colour in shown if colour == "green") for shown in ends)
        assert 0.75 * narrower_s <= progression.bandwidth_s([platoon]) <= narrower_s + 1e-6
    assert 0 < progression.bandwidth_s(one_way.platoons) <= progression.bandwidth_s(one_way.platoons[:1])


def test_calibration_brings_the_model_nearer_to_sumo(corridor):
    cabinets, flows = corridor
    model, layout = model_of(cabinets, flows), cabinets.area.layout
    solution = on_one_cycle(model, 70, False)
    approaches = tables_under(cabinets, solution.plan, 600)["approaches"]

    def error_s():
        predicted_s, errors_s = PlanModel(model, solution.periods_s).predict_s(solution.plan), []
        for row in approaches:
            own = [lane.approach == row["approach"] for lane in layout.lanes]
            weights = layout.sum_by_lane(flows.veh_h)[own] + 1e-6
            errors_s.append(abs(np.average(predicted_s[own], weights=weights) - row["mean_delay_s"]))
        return np.median(errors_s)

    before_s = error_s()
    calibrate(model, layout, [(solution, approaches)] * 4)
    assert error_s() < before_s < 8


def test_a_busy_signal_that_exchanges_no_platoons_gets_a_longer_cycle_of_its_own(corridor):
    cabinets, layout = corridor[0], corridor[0].area.layout
    model = model_of(cabinets, flows_of(np.where(layout.movement_signal == 1, 220, 20)))
    solutions = [on_one_cycle(model, cycle_s, False) for cycle_s in (60, 110)]
    assert [setting.cycle_s for setting in on_own_cycles(model, solutions, 0).plan][:3] == [60, 110, 60]


def test_the_diagram_shows_the_lights_that_sumo_does(corridor):
    cabinets, layout = corridor[0], corridor[0].area.layout
    plan = tuple(one.as_existing(70)._replace(start_s=13 + 9 * at) for at, one in enumerate(cabinets.phasings))
    log, progression = tables_under(cabinets, plan, 150)["signals"], Progression(cabinets, cabinets.timings(plan))
    for at, movement in enumerate(layout.movements):
        drawn = list(progression.lights(at, 150))
        for row in (row for row in log if row["signal"] == layout.signals[layout.movement_signal[at]].id):
            (colour,) = (colour for start, end, colour in drawn if start <= row["time_s"] < end)
            assert colour[0] == row["state"][movement.link].lower()


def test_spare_green_goes_where_the_traffic_is():
    cabinets = cabinets_of(scenario_path("five-arm"))
    serves = cabinets.area.layout.serves
    for green in range(len(cabinets.phasings[0].names)):
        flows = flows_of(np.where(serves[:, green] & (serves.sum(axis=1) == 1), 150.0, 10.0))
        assert np.argmax(on_one_cycle(model_of(cabinets, flows), 80, False).plan[0].splits_s) == green
