"""What counts hold besides cars on plain turns: classes, U-turns, slip lanes, pedestrians and a peak."""

import itertools
from collections import Counter
from xml.etree import ElementTree

import pytest

from tests.helpers import DATA
from tsc.core.errors import OptionError
from tsc.scenarios.design import Design, TrafficOptions
from tsc.scenarios.generate.scenario import generate
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.counts.scenario import from_counts
from tsc.scenarios.saturation import calibrate_drivers
from tsc.scenarios.sumo_files import netconvert
from tsc.sumo.scenario import load_scenario

ONE, SLIP = DATA / "cases/counts-one-junction", DATA / "cases/counts-slip-lane"


@pytest.fixture
def imported(tmp_path):
    """The hourly volumes that were read from a file or a text, and the notes on them."""

    def run(counts, net=ONE / "net.net.xml", **options):
        if isinstance(counts, str):
            (tmp_path / "counts.csv").write_text(counts)
            counts = tmp_path / "counts.csv"
        made = from_counts(net, counts, CountImport(**options), tmp_path / "run.sumocfg")
        assert max(fit.geh for fit in made.fits) < 5 or options.get("saturation_flow")
        return {fit.movement: fit.counted_veh_h for fit in made.fits}, "\n".join(made.notes)

    return run


def test_other_junctions_are_skipped_and_named(imported):
    volumes, notes = imported(ONE / "one-of-many.csv", junction=("2=J1",))
    assert (len(volumes), volumes["EBT"]) == (12, 320)
    assert "no such junction: '1'" in notes


def test_another_table_does_not_fall_to_the_only_signal(imported):
    text = "Oak\nTime,EBT\n07:00-07:15,50\nElm\nTime,EBT\n07:00-07:15,70"
    volumes, notes = imported(text, junction=("Elm=J1",))
    assert volumes == {"EBT": 280}
    assert "the table of counts.csv, row 3" in notes


def test_a_u_turn_that_the_network_lacks_is_a_left_turn(imported):
    volumes, notes = imported(ONE / "u-turn.csv")
    assert volumes["WBL"] == (11 + 11 + 1) * 2
    assert "lacks WBU at J1, so WBL takes its count of 1." in notes
    assert "no crossing there: 6 SB pedestrians at J1, 4 NB pedestrians at J1." in notes


def test_classes_add_up_and_give_the_share_of_trucks(imported, tmp_path):
    volumes, _ = imported(ONE / "by-class.csv")
    assert volumes == {"SBR": 20, "SBT": (30 + 2 + 1) * 4, "SBL": 24, "NBR": 28, "NBT": 124, "NBL": 32}
    truck = ElementTree.parse(tmp_path / "run.rou.xml").find(".//vType[@id='truck']")
    assert float(truck.get("probability")) == pytest.approx(3 / 90, abs=1e-5)


def test_a_table_of_peak_hours(imported):
    volumes, notes = imported(ONE / "peak-hour.csv")
    assert (len(volumes), volumes["WBT"]) == (12, 324)
    assert "taken as 00:00 to 01:00" in notes


def test_a_right_turn_takes_the_slip_lane(imported, tmp_path):
    volumes, _ = imported(SLIP / "counts.csv", SLIP / "net.net.xml")
    assert (len(volumes), volumes["NBR"]) == (12, 24)
    assert 'edges="Ss slip eE"' in (tmp_path / "run.rou.xml").read_text()


def test_a_slip_lane_takes_its_share_of_the_traffic_from_the_signal_before(imported, tmp_path):
    more = {
        "node-files": b'<nodes><node id="S" x="250" y="0" type="traffic_light"/><node id="A" x="250" y="-200"/>'
        b'<node id="B" x="50" y="0"/></nodes>',
        "edge-files": b'<edges><edge id="AS" from="A" to="S"/><edge id="BS" from="B" to="S"/></edges>',
        "connection-files": b'<connections><connection from="AS" to="Ss"/>'
        b'<connection from="BS" to="Ss"/></connections>',
    }
    net = tmp_path / "two.net.xml"
    net.write_bytes(netconvert({"sumo-net-file": (SLIP / "net.net.xml").read_bytes(), **more}))
    imported("Site,Time,NBT,NBR\nS,07:00-07:30,100,\nJ,07:00-07:30,60,40", net)
    routes = ElementTree.parse(tmp_path / "run.rou.xml").iter("route")
    assert {route.get("edges"): route.get("probability") for route in routes} == {
        "AS Ss sJ JN": "0.6",
        "AS Ss slip eE": "0.4",
    }


@pytest.fixture(scope="module")
def with_crossings(tmp_path_factory):
    config = generate(Design(walkers_per_hour=10), tmp_path_factory.mktemp("crossings") / "a.sumocfg")
    return config.with_suffix(".net.xml")


@pytest.mark.parametrize(
    "text",
    [
        "Time,EBT,SB Peds,EB Peds\n07:00-07:30,50,120,40",
        "Time,EBT,n_appr_peds,West Crosswalk\n07:00-07:30,50,120,40",
        ",Southbound,,Eastbound,,\nTime,Peds CW,Peds CCW,Thru,Left,Peds\n07:00-07:30,70,50,50,,40",
        ",,Pedestrians,\nTime,EBT,North,West\n07:00-07:30,50,120,40",
        "Time,Leg,Turn,Class,Count\n07:00-07:30,West,Thru,Car,50\n,North,,Pedestrians,120\n,West,Peds,,40",
    ],
)
def test_pedestrians_cross_the_arm_they_were_counted_on(imported, with_crossings, tmp_path, plain_sumo, text):
    assert "Pedestrians: 160 on 2 crossings" in imported(text, with_crossings)[1]
    plain_sumo(tmp_path / "run.sumocfg", "--vehroute-output", tmp_path / "walked.xml")
    walked = ElementTree.parse(tmp_path / "walked.xml").iter("walk")
    arms = Counter(next(arm for arm in ("north", "west") if arm in walk.get("edges")) for walk in walked)
    assert arms == {"north": pytest.approx(120, abs=30), "west": pytest.approx(40, abs=16)}


def test_timing_the_signals_adds_the_missing_crossings(imported, tmp_path, plain_sumo):
    _, notes = imported("Time,EBT,SBT,SBL,SB Peds,EB Peds\n07:00-07:15,80,40,10,30,20", time_signals=True)
    assert "Added 2 crossings" in notes
    assert "Pedestrians: 50 on 2 crossings" in notes
    run = plain_sumo(tmp_path / "run.sumocfg", "--collision.check-junctions")
    assert (run.log, run.collisions) == ("", 0)
    assert len(run.walkers) == pytest.approx(50, abs=18)
    assert max(float(walker.get("waitingTime")) for walker in run.walkers) < 120


def test_the_peak_hour_and_its_factor(imported, tmp_path):
    """By hand: 60 + 90 + 80 + 70 = 300 from 07:15, over 4 x 90. The 200 at 09:00 is in no whole hour."""
    text = "Time,EBT\n07:00,50\n07:15,60\n07:30,90\n07:45,80\n08:00,70\n08:15,40\n09:00,200"
    volumes, notes = imported(text, peak_hour=True)
    assert "Peak hour: 07:15 to 08:15, 300 vehicles, peak-hour factor 0.83." in notes
    assert volumes == {"EBT": 300}
    assert (load_scenario(tmp_path).begin_s, load_scenario(tmp_path).end_s) == (7.25 * 3600, 8.25 * 3600)
    with pytest.raises(OptionError, match="needs 60 minutes"):
        imported(text, peak_hour=True, end="07:45")


def test_five_minute_bins_have_a_rolling_quarter_of_an_hour(imported):
    counts = [10, 10, 30, 30, 30, *[10] * 7]
    _, notes = imported("Time,EBT\n" + "\n".join(f"7:{5 * at:02},{count}" for at, count in enumerate(counts)))
    assert "180 vehicles, peak-hour factor 0.50." in notes


def test_queues_at_the_junction_leave_at_the_saturation_flow(imported, tmp_path, plain_sumo):
    """SUMO's own loop times the 4th to the last vehicle of each green, on an approach that never empties."""
    net = generate(Design(lanes=1, turn_lanes="none", phasing="permissive"), tmp_path / "a.sumocfg")
    _, notes = imported("Time,EBT\n07:00-08:00,1500", net.with_suffix(".net.xml"), saturation_flow=1600)
    assert float(notes.split("reached ")[1].split()[0]) == pytest.approx(1600, rel=0.02)
    loop = '<instantInductionLoop id="a" lane="west-J1_0" pos="-0.1" file="loop.xml"/>'
    (tmp_path / "loop.add.xml").write_text(f"<additional>{loop}</additional>")
    plain_sumo(tmp_path / "run.sumocfg", "-a", tmp_path / "loop.add.xml")
    events = ElementTree.parse(tmp_path / "loop.xml").iter("instantOut")
    times_s = [float(event.get("time")) for event in events if event.get("state") == "leave"]
    headways_s, place = [], 0
    for earlier, later in itertools.pairwise(times_s[40:]):
        place = 1 if later - earlier > 10 else place + 1
        headways_s += [later - earlier] * (place > 4)
    assert 3600 * len(headways_s) / sum(headways_s) == pytest.approx(1600, rel=0.04)


def test_a_flow_out_of_reach_is_reported():
    drivers = calibrate_drivers(TrafficOptions(), 3000, 13.9)
    assert 2100 < drivers.reached_veh_h < 2500
    assert "capacity is understated" in str(drivers)
