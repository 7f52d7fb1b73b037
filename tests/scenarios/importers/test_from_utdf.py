"""Mill Road runs east: 1 has eight phases, 2 and 3 share a controller, 4 is pretimed, 5 has a sign, 6 runs free."""

import gzip
import itertools
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from tests.helpers import episode_of, error_line, read_rows, study_area_of
from tsc.core.errors import OptionError, ScenarioError
from tsc.scenarios.importers.utdf.options import UtdfImport
from tsc.scenarios.importers.utdf.retimed import imported_file, imported_timings, retimed_file
from tsc.scenarios.importers.utdf.scenario import from_utdf
from tsc.scenarios.importers.utdf.timing import read_timings
from tsc.scenarios.planned import load_planned
from tsc.sumo.conditions import Conditions
from tsc.sumo.current_timing import current_timing
from tsc.sumo.movement_names import full_names
from tsc.sumo.network import read_network
from tsc.sumo.phase_numbers import numbered_phases
from tsc.sumo.tools import run_tool

MILL_ROAD = Path(__file__).parent / "data" / "mill-road.csv"
TEXT = MILL_ROAD.read_text(encoding="utf-8")
FOOT_M = 0.3048


def imported(path, folder, **options):
    from_utdf(path, UtdfImport(**{"check": "never"} | options), folder / "mill.sumocfg")
    return folder / "mill.sumocfg"


def saved(tmp_path, content, name="edited.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


def edited(tmp_path, old, new):
    assert TEXT.count(old) == 1
    return saved(tmp_path, TEXT.replace(old, new))


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    return imported(MILL_ROAD, tmp_path_factory.mktemp("mill"))


@pytest.fixture(scope="module")
def network(mill):
    return read_network(mill.with_suffix(".net.xml"))


def ways(network, signal, name):
    return [way for way, own in full_names(network, signal).items() if own == f"{signal}:{name}"]


def lights(config, folder, end_s=900):
    """Each signal's changes, from SUMO's own log."""
    log = saved(
        folder, '<additional><timedEvent type="SaveTLSSwitchStates" dest="log.xml"/></additional>', "log.add.xml"
    )
    run_tool("sumo", ["-c", config, "-a", log, "--end", end_s])
    changes = {}
    for change in ElementTree.parse(folder / "log.xml").getroot():
        changes.setdefault(change.get("id"), []).append((float(change.get("time")), change.get("state")))
    return changes


def yellow_starts(changes, way):
    pairs = itertools.pairwise(changes)
    return [at_s for (_, old), (at_s, new) in pairs if new[way.link] == "y" != old[way.link] and at_s > 200]


def test_the_command_reports_the_fit_and_what_it_left_out(tmp_path, tsc_scenario):
    done = tsc_scenario("from-utdf", saved(tmp_path, gzip.compress(TEXT.encode()), "am.csv.gz"), "--out", "am")
    assert "Signals: 2 coordinated, 1 pretimed and 1 actuated." in done.stdout
    assert "GEH is under 5 on 37 of 37" in done.stdout
    counted = {(row["junction"], row["movement"]): row["counted_veh_h"] for row in read_rows(tmp_path / "am/geh.csv")}
    assert (counted["1", "EBT"], counted["4", "NBL"]) == ("400", "60")  # 40 with a growth of 150%
    assert read_rows(tmp_path / "am/findings.csv") == [
        {"finding": "Bus stops and bicycles are left out", "place": "5 WBR"}
    ]
    assert imported_file(tmp_path / "am/am.sumocfg").read_text(encoding="utf-8") == TEXT


def test_lanes_bays_speeds_and_names(network):
    dual_left = ways(network, "1", "EBL")
    assert [network.lanes[way.source].length_m for way in dual_left] == pytest.approx([250 * FOOT_M] * 2, abs=0.1)
    assert len({way.target for way in dual_left}) == 2
    assert ways(network, "1", "EBR")[0].source == ways(network, "1", "EBT")[0].source
    assert [len(network.edges[edge].lanes) for edge in ("12-1", "12-1.1", "12-1.2")] == [1, 2, 3]
    assert sum(network.edges[edge].lanes[0].length_m for edge in ("12-1.1", "12-1.2")) == pytest.approx(45.72, abs=0.1)
    assert network.edges["10-1"].lanes[0].speed_m_s == pytest.approx(17.88)
    assert (network.street_names["10-1"], network.street_names["12-1.2"]) == ("Mill Road", "Quarry Street")
    assert "2-21" not in network.edges  # the ramps are one-way
    assert "31-3" not in network.edges
    assert sorted(network.signalled) == ["1", "2", "4", "6"]


def test_signs_and_channels_say_who_yields(mill, network):
    root = ElementTree.parse(mill.with_suffix(".net.xml"))
    assert {way.get("state") for way in root.iterfind("connection[@from='51-5'][@via]")} == {"s"}
    channel, left, on_red, barred = (ways(network, "1", name)[0].link for name in ("NBR", "SBL", "WBR", "EBR"))
    conflicts = set(network.conflicts("1"))
    assert (channel, ways(network, "1", "EBT")[0].link, True) in conflicts
    assert (left, channel, True) not in conflicts
    states = [phase.get("state") for phase in root.iterfind("tlLogic[@id='1']/phase")]
    assert [{state[link] for state in states} for link in (channel, on_red, barred)] == [{"g"}, {"G", "s"}, {"G", "r"}]


def test_detectors_lie_where_the_file_has_them(mill, network):
    loops = {loop.get("id"): loop for loop in ElementTree.parse(mill.with_suffix(".add.xml")).getroot()}

    def from_lane_end_m(loop):
        return network.lanes[loop.get("lane")].length_m - float(loop.get("pos")) - float(loop.get("length"))

    zone, advance = loops["1_EBT_3_1"], loops["1_EBT_3_2"]
    assert (float(zone.get("length")), from_lane_end_m(zone)) == pytest.approx((40 * FOOT_M, 0), abs=0.2)
    assert advance.get("lane") == "10-1_1"
    assert from_lane_end_m(advance) == pytest.approx((300 - 250) * FOOT_M, abs=0.2)


def test_plans_are_read_with_their_tenths():
    timings = read_timings(MILL_ROAD)
    first = timings["1"]
    assert (first.control, first.cycle, first.offset, first.reference) == ("coordinated", 80, 20, "last-green")
    assert (first.rings, first.coordinated) == (("1 2 | 3 4", "5 6 | 7 8"), ("2", "6"))
    assert (first.phases["2"].split, first.phases["2"].yellow, first.phases["2"].walk) == (32.6, 4.3, 7)
    assert "NBL" in first.phases["3"].protected
    assert "NBL" in first.phases["8"].permissive
    assert [name for name, phase in timings["2"].phases.items() if "3:EBT" in phase.protected] == ["1", "3"]
    assert timings["4"].phases["1"].crossings == ("S",)
    assert (timings["6"].control, timings["6"].phases["4"].max_green) == ("actuated", 15)


def test_sumo_shows_the_files_cycle_and_offset(mill, network, tmp_path):
    changes = lights(mill, tmp_path)
    # The file has 42.1, 70 and 45.7. Signal 1 waits for a call on phase 3 or 7 while its minimum still fits.
    for signal, movement, cycle_s, yields_s in (
        ("1", "WBT", 80, {42, 43, 45}),
        ("2", "EBT", 80, {70}),
        ("4", "EBT", 60, {46}),
    ):
        starts_s = yellow_starts(changes[signal], ways(network, signal, movement)[0])
        assert len(starts_s) > 5
        assert {start_s % cycle_s for start_s in starts_s} == yields_s
    free_s = yellow_starts(changes["6"], ways(network, "6", "EBT")[0])
    assert len({later - earlier for earlier, later in itertools.pairwise(free_s)}) > 3


def test_a_coordinated_signal_with_pedestrians_gets_into_step_without_any_slack(tmp_path):
    text = TEXT.replace("Control Type,4,0", "Control Type,4,3").replace("DontWalk,4,10", "DontWalk,4,26")
    text = text.replace("MinGreen,4,10,5", "MinGreen,4,33,16")
    text = text.replace("\nStart,4,12,", "\nStart,4,55,")  # the run begins late in the walk, which SUMO shows whole
    config = imported(saved(tmp_path, text), tmp_path, nodes=("4",))
    (through, *_) = ways(read_network(config.with_suffix(".net.xml")), "4", "EBT")
    assert {start_s % 60 for start_s in yellow_starts(lights(config, tmp_path)["4"], through)} == {29}


def test_traffic_has_the_files_trucks_pedestrians_and_peak(mill, plain_sumo):
    run = plain_sumo(mill, "--seed", 3, "--collision.check-junctions")
    assert run.collisions == 0
    assert 45 < len(run.walkers) < 95  # 60 an hour, for 70 minutes
    southbound = [
        trip for trip in run.trips if trip.get("departLane").startswith("11-1") and "1-12" in trip.get("arrivalLane")
    ]
    assert 0.1 < sum(trip.get("vType") == "truck" for trip in southbound) / len(southbound) < 0.3
    flows = ElementTree.parse(mill.with_suffix(".rou.xml")).findall("flow[@route='11-1_20']")
    rates = [float(flow.get("period")[4:-1]) * 3600 for flow in flows]
    assert (rates[1], 3 * rates[0] + rates[1]) == pytest.approx((130 / 0.92, 4 * 130), abs=0.1)


@pytest.mark.parametrize("controller", ["existing", "max-pressure"])
def test_controllers_run_it(mill, controller):
    assert episode_of(mill, controller, end=300).summary["arrived"] > 50


def test_a_single_ring_gives_controllers_no_stage_of_two_phases(network):
    (program,) = (program for program in network.programs if program.signal == "2")
    assert sorted([phase.name for phase in program.rings.phases_at(place)] for place in program.rings.places()) == [
        ["1"],
        ["2"],
        ["3"],
    ]


def test_the_scenario_gives_back_the_files_plans(mill):
    area = study_area_of(mill)
    assert current_timing(area, imported=imported_timings(area)) == (read_timings(MILL_ROAD), [])


def test_a_pretimed_signal_logs_the_files_phase_numbers(mill):
    phases = numbered_phases(study_area_of(mill, signals=("4",)), 0)
    assert {phase.number: sorted(phase.names) for phase in phases} == {
        1: ["EBR", "EBT", "WBL", "WBT"],
        2: ["NBL", "NBR"],
    }


def test_walk_times_are_not_lost_in_silence(mill):
    area = study_area_of(mill)
    other = imported_timings(area) | {"1": replace(read_timings(MILL_ROAD)["1"], offset=3)}
    (lost,) = current_timing(area, imported=other)[1]
    assert re.match("Signal 1: .* walk times", lost)


def test_the_timing_file_of_a_plan_that_needed_repairs_runs_as_the_import_does(tmp_path):
    text = TEXT.replace("DontWalk,4,10", "DontWalk,4,36").replace("Control Type,4,0", "Control Type,4,3")
    config = tmp_path / "a.sumocfg"
    found = from_utdf(saved(tmp_path, text), UtdfImport(nodes=("4",), check="never"), config)
    assert [places for finding, places in found.notes.items() if "every phase and walk" in finding] == [["4"]]
    assert any("the walk is cut" in place for places in found.notes.values() for place in places)
    (plan,) = load_planned(config, Conditions(plan=str(tmp_path / "timing.toml"))).plans
    (own,) = read_network(config.with_suffix(".net.xml")).programs
    assert [phase.attrib for phase in plan.elements[0].iter("phase")] == [one.attrib for one in own.logic.iter("phase")]
    assert plan.timings["4"].phases["1"].pedestrian_clearance == 36


def test_a_fault_outside_the_study_area_does_not_stop_its_plans_being_read(tmp_path):
    config = imported(edited(tmp_path, "Cycle Length,1,80.0", "Cycle Length,1,90.0"), tmp_path, nodes=("4",))
    assert imported_timings(study_area_of(config)) == {"4": read_timings(MILL_ROAD)["4"]}


def test_a_channelised_turn_puts_no_phase_on_recall(mill):
    root = ElementTree.parse(mill.with_suffix(".net.xml"))
    assert set(root.find("tlLogic[@id='1']/param[@key='minRecall']").get("value")).isdisjoint("1357")


def test_a_turn_on_red_yields_to_every_green_that_it_meets(network):
    (program,) = (program for program in network.programs if program.signal == "1")
    met = [
        yields
        for phase, (link, other, yields) in itertools.product(program.rings.phases, network.conflicts("1"))
        if phase.state[link] + phase.state[other] == "sG"
    ]
    assert len(met) > 2
    assert all(met)


def test_nodes_pick_a_study_area_with_the_whole_controller(tmp_path):
    network = read_network(imported(MILL_ROAD, tmp_path, nodes=("3",)).with_suffix(".net.xml"))
    assert list(network.signalled) == ["2"]
    links = sorted({edge.partition(".")[0] for edge in network.edges})
    assert " ".join(links) == "1-7 2-3 2-7 21-2 3-2 3-31 3-4 4-3 7-1 7-2"
    with pytest.raises(OptionError, match=r"no junction '7'\. It has: 1, 2, 3, 4, 5, 6"):
        imported(MILL_ROAD, tmp_path, nodes=("7",))


def test_a_metric_file_is_in_metres_and_kilometres_an_hour(tmp_path):
    text = TEXT.replace("Metric,0", "Metric,1").replace("DefWidth,12\nvehLength,25\nheavyvehlength,45\n", "")
    network = read_network(imported(saved(tmp_path, text), tmp_path, nodes=("1",)).with_suffix(".net.xml"))
    lane = network.lanes[ways(network, "1", "EBL")[0].source]
    assert (lane.length_m, lane.speed_m_s) == pytest.approx((250, 40 / 3.6), abs=0.1)


def test_a_retimed_file_changes_only_the_timing(mill, tmp_path):
    original = saved(tmp_path, TEXT.replace("\n", ",,\r\n").replace("Depot", "D\xe9p\xf4t").encode("cp1252"))
    old = read_timings(original)
    assert retimed_file(original, old) == original.read_bytes()

    splits = {"1": 14, "2": 41, "3": 12, "4": 23, "5": 20, "6": 35, "7": 13, "8": 22}
    new = old | {
        "1": replace(old["1"].with_splits(splits), offset=33, rings=("2 1 | 3 4", "5 6 | 7 8")),
        "4": replace(old["4"], offset=50),
    }
    content = retimed_file(original, new)
    pairs = zip(original.read_bytes().splitlines(keepends=True), content.splitlines(keepends=True), strict=True)
    changed = {tuple(line.split(b",")[:2]): line for before, line in pairs if line != before}
    assert {node for _, node in changed} == {b"1", b"4"}
    assert changed[b"Cycle Length", b"1"] == b"Cycle Length,1,90.0,,\r\n"
    assert changed[b"BRP", b"1"] == b"BRP,1,112,111,211,212,121,122,221,222,,\r\n"
    # Phase 6 is the last to turn green, at 33, so phases 2 and 5 begin at 13.
    assert changed[b"Start", b"1"] == b"Start,1,54,13,68,80,13,33,68,81,,\r\n"
    assert changed[b"Yield170", b"1"].startswith(b"Yield170,1,63.5,36.1,")
    assert changed[b"LocalStart", b"1"] == b"LocalStart,1,21,70,35,47,70,0,35,48,,\r\n"
    assert read_timings(saved(tmp_path, content, "UTDF.csv")) == new

    again = imported(saved(tmp_path, retimed_file(MILL_ROAD, new)), tmp_path)
    for suffix in (".rou.xml", ".add.xml", ".net.xml"):
        texts = (config.with_suffix(suffix).read_text(encoding="utf-8") for config in (mill, again))
        assert len({re.sub(r"(?s)<tlLogic.*</tlLogic>", "", text) for text in texts}) == 1


@pytest.mark.parametrize(("code", "offset"), [(1, 45.7), (2, 50.7), (4, 35.7)])
def test_each_offset_reference_gives_the_files_start_times(tmp_path, code, offset):
    old = "Referenced To,4,3\nReference Phase,4,1\nOffset,4,12.0"
    path = edited(tmp_path, old, f"Referenced To,4,{code}\nReference Phase,4,1\nOffset,4,{offset}")
    timing = read_timings(saved(tmp_path, re.sub(r"(?m)^Start,.*\n", "", path.read_text()), "no-starts.csv"))["4"]
    assert timing.offset - timing.reference_s == pytest.approx(12)
    later = retimed_file(path, {"4": replace(timing, offset=timing.offset + 5)})
    assert f"Offset,4,{offset + 5:g}\n".encode() in later
    assert b"\nStart,4,17,55.7," in later


def test_start_times_overrule_an_offset_that_disagrees(tmp_path):
    path = edited(tmp_path, "Offset,4,12.0", "Offset,4,30.0")
    found = from_utdf(path, UtdfImport(nodes=("4",), check="never"), tmp_path / "a.sumocfg")
    assert found.timings["4"].offset == 12
    assert list(found.notes.values()) == [["4"]]


@pytest.mark.parametrize(
    "spelling",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: text.replace(",", "\t"),
        lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text),
    ],
)
def test_a_file_saved_by_a_spreadsheet_reads_and_retimes_the_same(tmp_path, spelling):
    path, timings = saved(tmp_path, spelling(TEXT)), read_timings(MILL_ROAD)
    assert read_timings(path) == timings
    new = {"1": replace(timings["1"], offset=7.5)}
    assert retimed_file(path, new) == spelling(retimed_file(MILL_ROAD, new).decode()).encode()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Volume,1,40,120", "Volume,1,40,many", r"line \d+: \[Lanes\] Volume NBT of node 1: 'many' is not a number"),
        ("Volume,1,40,120", "Volume,1,40,", r"\[Lanes\] Volume NBT of node 1: the value is missing"),
        ("Up ID,1,12,", "Up ID,1,99,", r"\[Links\] Up ID NB of node 1: \[Nodes\] has no node 99"),
        ("Dest Node,1,10,11", "Dest Node,1,10,21", r"\[Lanes\] Dest Node NBT of node 1: \[Links\] has no link"),
        ("Cycle Length,1,80.0", "Cycle Length,1,90.0", r"\[Phases\] MaxGreen of node 1: The cycle is 90 s"),
        ("Phase1,4,2,", "Phase1,4,7,", r"\[Lanes\] Phase1 NBL of node 4: \[Phases\] has no MaxGreen for phase 7"),
        ("Phase1,4,2,", "Phase1,4,,", r"\[Lanes\] Phase1 NBL of node 4: the movement has traffic but no phase"),
        ("Phase1,1,3,8,", "Phase1,1,3,2,", r"\[Phases\] of node 1: .* conflicting greens"),
        ("Control Type,6,2\n", "", r"\[Timeplans\] Control Type of node 6: the value is missing"),
        ("Node 1,4,0", "Node 1,4,3", r"\[Timeplans\] Node 1 of node 4: node 3 is already run by controller 2"),
        ("Offset,4,12.0", "Offset,4,12.0\nOffset,4,13", r"\[Timeplans\] Offset of node 4: it is given twice"),
        ("SBT,SBR", "SBT,SB Right", r"\[Lanes\] Volume SB RIGHT of node 1: the column is no movement"),
        ("[Lanes]", "[Lines]", r"has no \[Lanes\] section"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(tmp_path, old, new, message):
    with pytest.raises(ScenarioError, match=message):
        imported(edited(tmp_path, old, new), tmp_path)


def test_a_refusal_is_one_line_and_leaves_no_folder(tmp_path, tsc_scenario):
    done = tsc_scenario("from-utdf", saved(tmp_path, gzip.compress(TEXT.encode())[:500], "am.csv.gz"), "--out", "am")
    assert "not a whole gzip file" in error_line(done)
    assert not (tmp_path / "am").exists()
