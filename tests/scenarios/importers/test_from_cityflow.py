"""The sample has a T-junction A with a permissive left turn, a curved road, a crossroads B and a plain bend."""

import gzip
import json
import math
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from tests.derived import config_options, write_config
from tests.helpers import episode_of, study_area_of
from tsc.cli.commands.scenario import command
from tsc.core.errors import OptionError, ScenarioError
from tsc.experiments.compare.request import CompareRequest
from tsc.experiments.request import gather
from tsc.scenarios.importers.cityflow import records
from tsc.scenarios.importers.cityflow.options import CityFlowImport
from tsc.scenarios.importers.cityflow.scenario import from_cityflow
from tsc.sumo.approach_time import approach_travel_time
from tsc.sumo.network import read_network
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions

SAMPLE = Path(__file__).parent / "data" / "cityflow"
ROADNET, FLOW = SAMPLE / "roadnet.json", SAMPLE / "flow.json"


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    out = tmp_path_factory.mktemp("cityflow") / "out"
    done = CliRunner().invoke(command, ["from-cityflow", str(ROADNET), str(FLOW), "--out", str(out), "--end", "300"])
    assert "Signals: 2. Roads: 14. Vehicles: 113." in done.output, done.output
    return out / "flow.sumocfg"


@pytest.fixture(scope="module")
def network(config):
    return read_network(config.with_suffix(".net.xml"))


def port(folder, change=lambda roadnet, flows: None):
    roadnet, flows = (json.loads(path.read_text()) for path in (ROADNET, FLOW))
    change(roadnet, flows)
    for path, content in ((ROADNET, roadnet), (FLOW, flows)):
        (folder / path.name).write_text(json.dumps(content))
    return from_cityflow(folder / ROADNET.name, folder / FLOW.name, CityFlowImport(), folder / "out.sumocfg")


def test_lanes_keep_their_side_length_and_shape(network):
    inner, outer = network.lanes["W_A_1"], network.lanes["W_A_0"]
    assert (inner.speed_m_s, outer.speed_m_s, inner.length_m) == (12, 14, 190)
    assert inner.shape == [(-200, -1.75), (-10, -1.75)]
    curved = network.lanes["A_B_1"]
    assert curved.length_m == pytest.approx(40 + 38 + 2 * math.hypot(100, 40), abs=0.1)
    assert max(y for _, y in curved.shape) == pytest.approx(38, abs=0.3)
    (straight,) = network.leaving["W_A_1"]
    assert (0, -2.75) in network.lanes[straight.via].shape


def test_there_is_one_connection_for_each_lane_link_and_no_other(network):
    roadnet = json.loads(ROADNET.read_text())
    lanes = {road["id"]: len(road["lanes"]) for road in roadnet["roads"]}

    def lane(road, index):
        return f"{road}_{lanes[road] - 1 - index}"

    links = {
        (lane(link["startRoad"], way["startLaneIndex"]), lane(link["endRoad"], way["endLaneIndex"]))
        for intersection in roadnet["intersections"]
        for link in intersection.get("roadLinks", ())
        for way in link["laneLinks"]
    }
    assert {(way.source, way.target) for ways in network.leaving.values() for way in ways if way.via} >= links
    assert sum(len(ways) for name, ways in network.leaving.items() if not name.startswith(":")) == len(links)


def test_drivers_take_only_the_lane_links_that_cityflow_would_choose(network):
    open_to_cars = {way.target: network.lanes[way.via].takes_cars for way in network.leaving["B_A_0"]}
    assert open_to_cars == {"A_W_0": True, "A_W_1": False}


def test_phases_keep_their_movements_and_cycle_and_gain_a_yellow(config):
    programs = study_area_of(config).programs
    assert programs.keys() == {"A", "B"}
    assert [(phase.duration_s, phase.state) for phase in programs["A"].phases] == [
        *[(3, "rryrrryyy"), (2, "rrrrrrrrr"), (25, "GGgGGgrrr")],  # in CityFlow a right turn yields to a left
        *[(3, "yyyGGgrrr"), (1, "rrrGGgrrr")],  # the file's own change
        (12, "rrrGGGrrG"),
        *[(3, "rrryyyrrG"), (2, "rrrrrrrrG"), (15, "rrGrrrGGG")],
    ]
    assert sum(phase.duration_s for phase in programs["B"].phases) == 5 + 6 * 30


def test_vehicles_are_due_as_in_cityflow_and_gaps_take_the_shortest_path(config):
    episode = episode_of(config, "existing", 1, EpisodeOptions(details=True))
    due_s = {trip["id"]: trip["due_s"] for trip in episode.tables["trips"]}
    assert due_s["flow_0"] == 40
    assert sorted(time_s for name, time_s in due_s.items() if name.startswith("flow_1.")) == list(range(0, 101, 10))
    assert Counter(name.partition(".")[0][5:] for name in due_s) == dict(
        zip("0123456", (1, 11, 25, 7, 15, 20, 34), strict=True)
    )
    assert (episode.summary["junction_collisions"], episode.summary["collisions"]) == (0, 0)
    routes = ElementTree.parse(config.with_suffix(".rou.xml"))
    assert "End_E E_B B_A A_S" in {route.get("edges") for route in routes.iter("route")}
    assert [(kind.get("length"), kind.get("tau")) for kind in routes.iter("vType")] == [("5", "2"), ("9", "1.5")]


@pytest.mark.parametrize("controller", ["existing", "uniform"])
def test_the_protocol_shows_four_greens_of_25_s_with_changes_of_5_s(config, controller):
    assert len(study_area_of(config).layout.signals[1].greens) == 6
    options = {"green_s": 25} if controller == "uniform" else None
    episode = episode_of(config, controller, 1, EpisodeOptions(details=True), options, timing="cityflow")
    shown = [(row["green"], row["duration_s"]) for row in episode.tables["signals"] if row["signal"] == "B"]
    assert shown[-12:] == [step for green in (2, 3, 0, 1) for step in ((None, 3), (None, 2), (green, 25))]


def test_approach_travel_time_agrees_with_floating_car_data(config, tmp_path):
    logged = write_config(tmp_path / "logged.sumocfg", config_options(config) | {"fcd-output": "fcd.xml"})
    episode = episode_of(logged, "max-pressure", 1, EpisodeOptions(sumo_outputs=tmp_path / "kept"), timing="cityflow")
    places = ElementTree.parse(tmp_path / "kept" / "fcd.xml").iter("vehicle")
    steps = Counter(place.get("id") for place in places if place.get("lane").split("_")[1] in "AB")
    assert episode.summary["approach_travel_time_s"] == pytest.approx(steps.total() / len(steps), abs=1e-3)


def test_a_loop_counts_from_the_first_entry_to_the_last_exit_as_in_the_papers(network, tmp_path):
    (tmp_path / "routes.xml").write_text(
        '<routes><vehicle id="a" depart="2"><route edges="W_A A_B B_A A_S" exitTimes="10 30 70 -1"/></vehicle></routes>'
    )
    assert approach_travel_time(tmp_path / "routes.xml", network, {"a"}, 100) == {"approach_travel_time_s": 68 + 20}


def test_the_papers_measure_needs_their_protocol(tmp_path):
    (tmp_path / "study.toml").write_text('metric = "approach_travel_time_s"')
    assert gather(CompareRequest, {"timing": "cityflow"}, tmp_path / "study.toml").metric == "approach_travel_time_s"
    with pytest.raises(OptionError, match="only under --timing cityflow"):
        gather(CompareRequest, {"metric": "approach_travel_time_s"})


@pytest.mark.parametrize("saved", [gzip.compress, b"\xef\xbb\xbf".__add__, lambda text: text.decode().encode("utf-16")])
def test_files_read_the_same_however_they_were_saved(tmp_path, saved):
    (tmp_path / "roadnet.json").write_bytes(saved(ROADNET.read_bytes()))
    assert records.read_roadnet(tmp_path / "roadnet.json") == records.read_roadnet(ROADNET)


def test_what_cityflow_would_skip_is_skipped_and_named(tmp_path):
    def change(roadnet, flows):
        flows[1]["route"], flows[4]["route"], flows[3]["endTime"] = ["W_A"], ["A_W", "A_B"], 3650

    skipped, late, *_ = port(tmp_path, change).notes
    assert "2 flows (1, 4)" in skipped
    assert "7 vehicles" in late


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("roads 2 lanes 0 width", "wide", r"road 'A_B': Expected 'float', got 'str' - at 'lanes\[0\].width'"),
        ("roads 0 endIntersection", "Z", "road 'W_A': there is no intersection 'Z'"),
        ("roads 1 id", "W_A", "road 'W_A': its id is used twice"),
        ("roads 1 id", "a b", "road 'a b': SUMO does not allow ' ' in an id"),
        ("intersections 0 roadLinks 1 endRoad", "B_E", r"intersection 'A': roadLinks\[1\]: 'W_A' does not lead to"),
        ("intersections 0 roadLinks 1 laneLinks 0 endLaneIndex", 1, "road 'A_S' has no lane 1"),
        ("intersections 1 trafficLight lightphases 2 availableRoadLinks 0", 9, r"'B': lightphases\[2\]: .* link 9"),
        ("2 route 1", "Q", "flow.json: flow 2: the roadnet has no road 'Q'"),
        ("3 interval", 0, "flow 3: .*interval"),
        ("3 endTime", 2, r"flow 3: its endTime \(2\) is before"),
    ],
)
def test_a_bad_record_is_named(tmp_path, place, value, message):
    def change(roadnet, flows):
        *path, last = (int(key) if key.isdigit() else key for key in place.split())
        record = flows if isinstance(path[0], int) else roadnet
        for key in path:
            record = record[key]
        record[last] = value

    with pytest.raises(ScenarioError, match=message):
        port(tmp_path, change)


def test_wrong_cut_and_huge_files_are_refused(tmp_path, monkeypatch):
    cut = tmp_path / "cut.json"
    for content, message in ((b'{\n"roads": [,', "not valid JSON: .*line 2"), (gzip.compress(b"{}")[:12], "gzip")):
        cut.write_bytes(content)
        with pytest.raises(ScenarioError, match=message):
            records.read_roadnet(cut)
    with pytest.raises(ScenarioError, match="Give the roadnet first"):
        records.read_roadnet(FLOW)
    with pytest.raises(ScenarioError, match="tsc scenario from-cityflow ROADNET FLOW"):
        load_scenario(ROADNET)
    monkeypatch.setattr(records, "LARGEST_FILE_MB", 1)
    cut.write_bytes(gzip.compress(b" " * 2_000_000))
    with pytest.raises(ScenarioError, match="over 1 MB"):
        records.read_roadnet(cut)
