"""Each rule against numbers worked out from its formula."""

from dataclasses import replace

import numpy as np
import pytest

from tests.derived import derived
from tests.helpers import episode_of
from tsc.controllers.classical.max_pressure import MaxPressure
from tsc.controllers.classical.sotl import Sotl
from tsc.controllers.classical.uniform import Uniform
from tsc.controllers.classical.webster import Webster
from tsc.core.errors import OptionError
from tsc.sensing.observation import Observation
from tsc.signals.capacity import webster_greens
from tsc.signals.layout import Lane, Layout, Movement
from tsc.signals.program import Phase, find_stages
from tsc.signals.signal import time_signal
from tsc.signals.traffic import Exits, Traffic
from tsc.sumo.conditions import Conditions
from tsc.sumo.simulation import EpisodeOptions

MAIN_1, MAIN_2, LEFT, SIDE_1, SIDE_2 = range(5)
MAIN, SIDE, ARROW = range(3)


def junction(greens=("GGrrr", "rrrGG", "rrGrr")):
    """Two main lanes go into two lanes and a pocket turns left. One side lane fans out into two."""
    phases = [Phase(*phase) for green in greens for phase in ((green, 20), (green.replace("G", "y"), 3))]
    stages = find_stages(phases, range(5), [0] * 5)
    signal = time_signal("A", stages, Conditions().rules(), 1, [10] * 5, [0] * 5)
    lanes = [Lane(name, 0, name[:-2], 10, 200) for name in ("main_0", "main_1", "main_2", "side_0")]
    ways = ((0, "on_0"), (1, "on_1"), (2, "left_0"), (3, "over_0"), (3, "over_1"))
    return Layout([signal], lanes, [Movement(lane, link, to, "s") for link, (lane, to) in enumerate(ways)], 2)


def seen(layout, standing=None, moving=None, beyond=(0,) * 5, green=MAIN, age_s=30.0):
    """`standing` counts vehicles by movement, and `moving` lists their distances. All beyond the junction stand."""
    rows = [(way, 1 + 7.5 * place, 0) for way, count in (standing or {}).items() for place in range(count)]
    rows += [(way, distance_m, 10) for way, distances in (moving or {}).items() for distance_m in distances]
    way, distance_m, speed_m_s = np.array(rows, dtype=float).reshape(-1, 3).T
    exits = Exits.clear(layout)._replace(vehicles=np.array(beyond), queue=np.array(beyond))
    traffic = replace(
        Traffic.empty(layout),
        ids=[str(row) for row in rows],
        movement=way.astype(int),
        distance_m=distance_m,
        speed_m_s=speed_m_s,
        limit_m_s=np.full(len(rows), 10.0),
        waiting_s=np.zeros(len(rows)),
        exits=exits,
    )
    return Observation(layout, 0.0, np.array([green]), np.array([age_s]), layout.has_green, traffic)


def started(kind, layout, **options):
    controller = kind(**options)
    controller.start(layout, 0)
    return controller


QUEUES = {"standing": {MAIN_1: 4, MAIN_2: 2, LEFT: 1, SIDE_1: 3}, "beyond": (1, 3, 0, 1, 0)}


def test_plain_pressure_is_vehicles_in_less_out_times_the_lanes():
    layout = junction()
    controller = started(MaxPressure, layout, form="plain", exit_weight=1)
    scores = controller.scores(seen(layout, moving={MAIN_2: [150, 180]}, **QUEUES))
    assert scores[0] == pytest.approx([2 * (8 / 2 - 4 / 2), 3 - 1 / 2, 1])


def test_efficient_pressure_is_mean_queue_in_less_mean_queue_out():
    layout = junction()
    controller = started(MaxPressure, layout, form="efficient", exit_weight=1)
    observation = seen(layout, moving={MAIN_2: [150, 180]}, **QUEUES)
    assert controller.scores(observation)[0] == pytest.approx([6 / 2 - 4 / 2, 3 - 1 / 2, 1])
    assert controller.act(observation) == [SIDE]


@pytest.mark.parametrize(("distances_m", "wanted"), [([10, 90], MAIN), ([10, 110], SIDE)])
def test_advanced_holds_while_those_running_within_reach_outweigh_every_pressure(distances_m, wanted):
    layout = junction()
    controller = started(MaxPressure, layout, form="advanced", exit_weight=1, running_weight=1.5, running_s=10)
    assert controller.act(seen(layout, moving={MAIN_2: distances_m}, **QUEUES)) == [wanted]


def test_max_pressure_does_not_feed_a_full_road_and_holds_for_its_time():
    layout = junction()
    controller = started(MaxPressure, layout, hold_s=10)
    blocked = {"standing": {MAIN_1: 9, MAIN_2: 9, SIDE_1: 1}, "beyond": (25, 25, 0, 0, 0)}
    assert controller.act(seen(layout, **blocked)) == [SIDE]
    assert controller.act(seen(layout, age_s=8, **blocked)) == [MAIN]


def test_the_published_forms_are_unclipped_and_take_the_first_of_equals():
    layout = junction()
    controller = started(MaxPressure, layout, variant="paper", form="efficient")
    blocked = seen(layout, standing={MAIN_1: 1, MAIN_2: 1}, beyond=(5, 7, 0, 0, 0))
    assert controller.scores(blocked)[0] == pytest.approx([1 - 6, 0, 0], abs=1e-6)
    assert controller.act(seen(layout, green=SIDE)) == [MAIN]
    assert started(MaxPressure, layout, form="efficient").act(seen(layout, green=SIDE)) == [SIDE]


@pytest.mark.parametrize(("distances_m", "wanted"), [([10, 90, 149], MAIN), ([10, 90, 151], SIDE)])
def test_published_advanced_pressure_holds_while_as_many_run_within_15_s(distances_m, wanted):
    layout = junction()
    controller = started(MaxPressure, layout, variant="paper", form="advanced")
    assert controller.act(seen(layout, standing={SIDE_1: 3}, moving={MAIN_2: distances_m})) == [wanted]


SOTL = {"threshold_veh_s": 20, "count_within_m": 100, "platoon_within_m": 25, "platoon_size": 3, "min_green_s": 10}
SOTL |= {"cut_veh_s": 0}


def test_sotl_changes_once_theta_has_gathered_within_rho():
    layout = junction()
    controller, observation = started(Sotl, layout, **SOTL), seen(layout, {SIDE_1: 2}, {LEFT: [110, 120, 130]})
    assert [controller.act(observation)[0] for _ in range(5)] == [MAIN] * 4 + [SIDE]  # 2 vehicles x 2 s x 5
    controller.act(seen(layout, green=SIDE))
    assert controller.act(observation) == [MAIN], "green has emptied the count"


@pytest.mark.parametrize(
    ("platoon_m", "age_s", "wanted"), [([], 8, MAIN), ([5, 20], 30, MAIN), ([5, 12, 20], 30, SIDE), ([40], 30, SIDE)]
)
def test_sotl_keeps_phi_and_cuts_only_large_platoons(platoon_m, age_s, wanted):
    layout = junction()
    assert started(Sotl, layout, **SOTL).act(seen(layout, {SIDE_1: 10}, {MAIN_1: platoon_m}, age_s=age_s)) == [wanted]


@pytest.mark.parametrize(("variant", "cut_after"), [("default", 150), ("paper", 3)])
def test_sotl_cuts_an_endless_platoon_that_fits_on_two_lanes(variant, cut_after):
    layout = junction()
    controller = started(Sotl, layout, variant=variant)
    observation = seen(layout, {SIDE_1: 10}, dict.fromkeys((MAIN_1, MAIN_2), (0.5, 9.5, 24)))
    assert [controller.act(observation)[0] for _ in range(cut_after)] == [MAIN] * (cut_after - 1) + [SIDE]


def test_sotl_gives_the_arrow_to_a_turn_that_finds_no_gap():
    layout = junction(("GGgrr", "rrrGG", "rrGrr"))
    assert started(Sotl, layout, **SOTL).act(seen(layout, {LEFT: 10})) == [ARROW]


def test_websters_cycle_and_splits():
    # L = 10 s and Y = 0.6 give (1.5 x 10 + 5) / 0.4 = 50 s, with 40 s of green to share.
    assert webster_greens(np.array([0.45, 0.15]), 10, 20, 120) == pytest.approx([30, 10])
    assert webster_greens(np.array([0.9, 0.3]), 10, 20, 120) == pytest.approx([82.5, 27.5])
    assert webster_greens(np.zeros(2), 10, 30, 120) == pytest.approx([10, 10])
    with pytest.raises(OptionError, match="shorter"):
        Webster(min_cycle_s=90, max_cycle_s=80)


def test_webster_finds_that_plan_from_measured_flows(tmp_path):
    # 810 and 270 vehicles an hour are y = 0.45 and 0.15. Two changes of 3 s and two start losses are L = 10 s.
    flows = "".join(
        f'<flow id="{start}" from="{start}_C" to="C_{end}" vehsPerHour="{rate}" departSpeed="max"/>'
        for start, end, rate in (("N", "S", 810), ("W", "E", 270))
    )
    options = {"saturation_veh_h": 1800, "start_loss_s": 2, "min_cycle_s": 20, "memory_s": 1200, "update_s": 100}
    config = derived("no-vehicles", tmp_path, flows)
    log = episode_of(
        config, "webster", episode_options=EpisodeOptions(details=True), options=options, end=1500, interval=1
    ).tables
    shown_s = [np.mean([row["duration_s"] for row in log["signals"][-17:-1] if row["green"] == at]) for at in (0, 1)]
    assert shown_s == pytest.approx([32, 12], abs=2)


@pytest.mark.parametrize(("variant", "is_longer"), [("default", True), ("paper", False)])
def test_webster_as_published_plans_from_departures_alone(variant, is_longer):
    layout = junction()
    controller, queue = started(Webster, layout, variant=variant, update_s=100), seen(layout, {SIDE_1: 20})
    for time_s in (0, 100):
        controller.act(replace(queue, time_s=time_s))
    assert (controller._green_s[0, SIDE] > controller._green_s[0, MAIN]) == is_longer


def test_uniform_goes_round_in_order():
    layout = junction()
    controller = started(Uniform, layout, green_s=20)
    assert controller.act(seen(layout, age_s=18)) == [MAIN]
    assert [controller.act(seen(layout, green=green, age_s=20))[0] for green in range(3)] == [1, 2, 0]
