import runpy
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from tests.helpers import study_area_of
from tsc.core.resources import NETWORKS
from tsc.scenarios.design import Design
from tsc.scenarios.generate.scenario import generate
from tsc.scenarios.generate.stages import stages_of_program
from tsc.scenarios.roads import map_roads
from tsc.scenarios.varied import varied_design, varied_scenario
from tsc.sumo.network import read_network


def network_of(config):
    return config.with_suffix(".net.xml")


def programs_of(config):
    return [
        [(phase.get("state"), int(phase.get("duration"))) for phase in program]
        for program in ElementTree.parse(network_of(config)).iterfind("tlLogic")
    ]


def test_the_script_reproduces_the_bundled_networks(tmp_path):
    runpy.run_path(str(NETWORKS / "regenerate.py"))["regenerate"](tmp_path)
    written = {path.relative_to(tmp_path): path.read_bytes() for path in tmp_path.glob("*/*")}
    bundled = [path for path in NETWORKS.glob("*/*") if path.suffix in (".xml", ".sumocfg")]
    assert len(written) == 9
    assert written == {path.relative_to(NETWORKS): path.read_bytes() for path in bundled}


@pytest.mark.parametrize(
    ("phasing", "arms", "greens"),
    [
        ("permissive", 4, 2),
        ("leading", 4, 4),
        ("protected", 4, 4),
        ("protected-permissive", 3, 3),
        ("split", 5, 5),
        ("eight-phase", 4, 8),
    ],
)
def test_each_scheme_has_its_greens_and_serves_every_link(tmp_path, phasing, arms, greens):
    road_map = map_roads(read_network(network_of(generate(Design(phasing=phasing, arms=arms), tmp_path / "a.sumocfg"))))
    stages = stages_of_program(road_map, "J1")
    assert len(stages) == greens
    assert all(any(stage[link.index] in "Gg" for stage in stages) for link in road_map.links["J1"])
    assert any("g" in stage for stage in stages) == (phasing in ("permissive", "leading", "protected-permissive"))


@pytest.mark.parametrize("seed", [5, 7, 10, 19, 21, 27, 31, 69])
def test_varied_scenarios_are_lawful_and_run(tmp_path, plain_sumo, seed):
    config, design = varied_scenario(seed, tmp_path / "new"), varied_design(seed)
    road_map = map_roads(read_network(network_of(config)))
    for signal, links in road_map.links.items():
        assert 2 <= len(stages_of_program(road_map, signal)) <= 8
        for state in (phase.state for phase in road_map.programs[signal].phases):
            assert not any(state[link.index] == state[foe.index] == "G" for link in links for foe in link.foes)
    for phases in programs_of(config):
        assert {seconds for state, seconds in phases if "y" in state} == {design.yellow_s}
    run = plain_sumo(config, "--end", 300)
    assert run.log == ""  # SUMO warns of a missing yellow, an unsafe green and unsorted departures
    assert any(float(trip.get("arrival")) > 0 for trip in run.trips)
    assert bool(run.walkers) == bool(design.walkers_per_hour)


def test_the_varied_family_covers_its_range():
    designs = [varied_design(seed) for seed in range(1000)]
    assert {design.kind for design in designs} == {"junction", "corridor", "grid", "random"}
    assert {design.yellow_s for design in designs} == {3, 4, 5, 6}
    assert 150 < sum(design.walkers_per_hour > 0 for design in designs) < 250
    assert 200 < sum(design.dual_rings > 0 for design in designs) < 300
    assert 150 < sum(design.min_green_s >= 15 for design in designs) < 300
    assert 60 < sum(design.duration_s == 3600 for design in designs) < 160
    assert 150 < sum(design.load < 0.4 for design in designs) < 300
    assert 60 < sum(design.load > 1.05 for design in designs) < 140


def test_load_is_measured_against_real_capacity(tmp_path, plain_sumo):
    runs = [plain_sumo(generate(Design(load=load, duration_s=1200), tmp_path / "a.sumocfg")) for load in (0.7, 1.4)]
    busy, oversaturated = (run.mean_delay_s() for run in runs)
    assert busy < 40
    assert oversaturated > 100


def test_each_sumo_seed_draws_new_traffic_of_the_asked_volume_and_shape(tmp_path, plain_sumo):
    config = generate(Design(vehicles_per_hour=1200, pattern="peaked", duration_s=1800), tmp_path / "a.sumocfg")
    first, second = (
        [float(trip.get("depart")) for trip in plain_sumo(config, "--seed", seed).trips] for seed in (1, 2)
    )
    assert first != second
    assert len(first + second) == pytest.approx(1200, rel=0.1)
    by_period = Counter(int(depart // 300) for depart in first + second)
    assert by_period[2] + by_period[3] > 1.5 * (by_period[0] + by_period[5])


def test_the_tide_turns(tmp_path):
    config = generate(Design(pattern="tidal"), tmp_path / "a.sumocfg")
    flows = ElementTree.parse(config.with_suffix(".rou.xml")).findall("flow")
    eastbound, westbound = (
        [float(flow.get("period")[4:-1]) for flow in flows if flow.get("route") == entry]
        for entry in ("west-J1", "east-J1")
    )
    assert eastbound[0] > 2 * eastbound[-1]
    assert westbound[-1] > 2 * westbound[0]


def test_walkers_have_time_to_finish_and_buses_stop(tmp_path, plain_sumo):
    config = generate(
        Design(walkers_per_hour=100, buses_per_hour=20, entry_m=450, duration_s=400), tmp_path / "a.sumocfg"
    )
    [phases] = programs_of(config)
    links = map_roads(read_network(network_of(config))).links["J1"]
    crossings = [link for link in links if link.crossed]
    assert len(crossings) == 4
    for crossing in crossings:
        [walk] = [place for place, (state, _) in enumerate(phases) if state[crossing.index] == "G"]
        clearance_s = 0
        for state, seconds in phases[walk + 1 :] + phases[:walk]:
            if any(state[foe.index] == "G" for foe in crossing.foes):
                break
            clearance_s += seconds
        assert clearance_s >= crossing.length_m / 1.2
    run = plain_sumo(config)
    assert any(float(walker.get("duration")) > 0 for walker in run.walkers)
    assert any(trip.get("vType") == "bus" and float(trip.get("stopTime")) > 0 for trip in run.trips)


def test_slow_signals_bind_every_controller(tmp_path):
    design = Design(phasing="protected", min_green_s=25, early_cut_off_s=4, yellow_s=3, all_red_s=2)
    layout = study_area_of(generate(design, tmp_path / "a.sumocfg")).layout
    assert layout.signals[0].min_green_s == (25, 6, 25, 6)
    assert layout.change_s[0, 1, 2] == 3 + 4 + 3 + 2  # one left turn ends first, and then the other


def test_dual_rings_keep_the_cycle_and_offsets_of_the_stages(tmp_path):
    config = generate(Design(kind="corridor", columns=2, phasing="protected", dual_rings=1), tmp_path / "a.sumocfg")
    offsets_s = [float(logic.get("offset")) for logic in ElementTree.parse(network_of(config)).iterfind("tlLogic")]
    for signal, phases, offset_s in zip(
        study_area_of(config).layout.signals, programs_of(config), offsets_s, strict=True
    ):
        rings = signal.stages.rings
        assert ["".join(phase.name for phase in ring) for side in rings.sides for ring in side] == [
            "12",
            "56",
            "34",
            "78",
        ]
        assert rings.coordination[:2] == (sum(seconds for _, seconds in phases), offset_s)


def test_platoons_keep_the_volume_and_trams_and_bicycles_ride(tmp_path, plain_sumo):
    design = Design(vehicles_per_hour=1600, platoons=1, trams_per_hour=12, bicycles_per_hour=30, duration_s=900)
    config = generate(design, tmp_path / "a.sumocfg")
    trips = plain_sumo(config).trips
    kinds = Counter(trip.get("vType") for trip in trips)
    assert kinds["car"] + kinds["truck"] == pytest.approx(400, rel=0.15)
    assert kinds["tram"] == 6
    assert kinds["bicycle"] == pytest.approx(30, rel=0.5)
    due_s = sorted(
        float(one.get("depart")) - float(one.get("departDelay")) for one in trips if one.get("id")[:4] == "west"
    )
    assert sum(after - before >= 30 for before, after in pairwise(due_s)) >= 6


def test_the_demand_file_grows_in_step_with_the_grid(tmp_path):
    def size(side):
        config = generate(Design(kind="grid", rows=side, columns=side, turn_lanes="none"), tmp_path / "a.sumocfg")
        return config.with_suffix(".rou.xml").stat().st_size

    assert size(10) < 5 * size(5)


def test_the_recorded_options_make_the_same_scenario_again(tmp_path, tsc_scenario):
    assert tsc_scenario("generate", "varied", "--seed", 5, "--load", 0.5, "--out", "a").returncode == 0
    assert tsc_scenario("generate", "--config", "a/scenario.toml", "--out", "b").returncode == 0
    for suffix in (".net.xml", ".rou.xml"):
        assert (tmp_path / f"a/varied{suffix}").read_bytes() == (tmp_path / f"b/corridor{suffix}").read_bytes()
    assert "--overwrite" in tsc_scenario("generate", "--out", "b").stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--rows", 31), "rows"),
        (("--phasing", "protectd"), "Did you mean 'protected'"),
        (("--yellow-s", 2), "3 s"),
    ],
)
def test_a_bad_option_is_one_line_and_writes_nothing(tmp_path, tsc_scenario, flags, cause):
    done = tsc_scenario("generate", "grid", *flags, "--out", "a")
    assert done.returncode == 1
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("speed_kmh", "yellow_s"), [(50, 3), (60, 4), (70, 5), (100, 6)])
def test_the_default_yellow_follows_the_approach_speed(tmp_path, speed_kmh, yellow_s):
    (program,) = read_network(network_of(generate(Design(speed_kmh=speed_kmh), tmp_path / "a.sumocfg"))).programs
    assert {phase.duration_s for phase in program.phases if "y" in phase.state} == {yellow_s}
