import csv
import itertools
from collections import Counter
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from tsc.core.resources import NETWORKS
from tsc.scenarios.design import Design
from tsc.scenarios.generate.scenario import generate
from tsc.scenarios.importers.counts.geh import geh, verdict
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.counts.scenario import from_counts
from tsc.scenarios.importers.osm.options import MapImport
from tsc.scenarios.importers.osm.scenario import from_osm
from tsc.scenarios.roads import map_roads
from tsc.sumo.network import read_network

DATA = Path(__file__).parent / "data"
JUNCTION = NETWORKS / "junction" / "junction.net.xml"


def good_share(fits):
    return sum(fit.geh < 5 for fit in fits) / len(fits)


def test_geh():
    assert geh(100, 150) == pytest.approx(4.472, abs=0.001)
    assert geh(0, 0) == 0


def test_a_junction_carries_its_counts(tmp_path, tsc_scenario, plain_sumo):
    done = tsc_scenario("from-counts", JUNCTION, DATA / "junction-counts.csv", "--out", "counted")
    assert "GEH is under 5 on 12 of 12" in done.stdout
    with (tmp_path / "counted" / "geh.csv").open() as file:
        rows = {row["movement"]: row for row in csv.DictReader(file)}
    assert (rows["EBT"]["counted_veh_h"], rows["EBT"]["to_edge"]) == ("568", "J1-east")

    run = plain_sumo(tmp_path / "counted" / "junction.sumocfg", "--seed", 7)
    assert run.log == ""
    arms = Counter((trip.get("departLane")[:-2], trip.get("arrivalLane")[:-2]) for trip in run.trips)
    assert geh(568, arms["west-J1", "J1-east"]) < 5
    assert geh(57, arms["south-J1", "J1-west"]) < 5


def test_a_grid_carries_counts_that_do_not_balance(tmp_path, plain_sumo):
    """Count a simulated hour at all signals but one, add 10% of error, and build the demand from that alone."""
    design = Design(kind="grid", rows=2, columns=3, lanes=1, side_roads=0.3, load=0.6, pattern="peaked")
    truth = generate(design, tmp_path / "truth.sumocfg")
    plain_sumo(truth, "--vehroute-output", tmp_path / "driven.xml", "--vehroute-output.exit-times")
    roads = map_roads(read_network(truth.with_suffix(".net.xml"))).roads
    counts = Counter()
    for route in ElementTree.parse(tmp_path / "driven.xml").iter("route"):
        turns = itertools.pairwise(route.get("edges").split())
        for (road, onto), exit_s in zip(turns, route.get("exitTimes").split(), strict=False):
            if roads[road].end in ("J1", "J2", "J3", "J4", "J6"):
                counts[int(float(exit_s) // 900) * 15, road, onto] += 1
    error = Random(1)
    lines = [f"8:{key[0]:02},{key[1]},{key[2]},{round(count * error.gauss(1, 0.1))}" for key, count in counts.items()]
    (tmp_path / "counts.csv").write_text("\n".join(["time,from,to,count", *lines]))

    config = tmp_path / "counted.sumocfg"
    fits = from_counts(truth.with_suffix(".net.xml"), tmp_path / "counts.csv", CountImport(), config).fits
    assert len({(fit.junction, fit.movement) for fit in fits}) == 60
    assert good_share(fits) >= 0.85
    routes = [route.get("edges").split() for route in ElementTree.parse(config.with_suffix(".rou.xml")).iter("route")]
    assert ["J1", "J2", "J3"] in ([roads[road].end for road in route if road.endswith(".1")] for route in routes)


def test_a_joined_signal_is_one_junction(tmp_path):
    net = generate(Design(joined=1), tmp_path / "a.sumocfg").with_suffix(".net.xml")
    (tmp_path / "counts.csv").write_text("Time,EBT,SBT,NBL\n07:00-07:30,200,40,30")
    fits = from_counts(net, tmp_path / "counts.csv", CountImport(), tmp_path / "b.sumocfg").fits
    assert [(fit.counted_veh_h, fit.to_edge) for fit in fits] == [(400, "J1b-east"), (80, "J1b-south"), (60, "J1-west")]
    assert good_share(fits) == 1


def test_street_names_find_the_junction_and_plans_can_be_timed_for_the_counts(tmp_path):
    from_osm(DATA / "town.osm", MapImport(), tmp_path / "town.sumocfg")
    (tmp_path / "counts.csv").write_text("Mill St at Harbour Rd\nTime,NBT,EBT\n17:00-17:30,480,100")
    guessed, timed = (
        from_counts(tmp_path / "town.net.xml", tmp_path / "counts.csv", options, tmp_path / "a.sumocfg").fits
        for options in (CountImport(), CountImport(time_signals=True))
    )
    assert "NBT at 17:00: counted 960 an hour" in verdict(guessed)
    assert "--time-signals" in verdict(guessed)
    assert good_share(timed) == 1


@pytest.mark.parametrize(
    ("net", "cause"),
    [
        (JUNCTION, "counts.csv, row 3: NEBT at 'J1' could mean"),
        (JUNCTION.with_name("junction.sumocfg"), "not a SUMO network"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(tmp_path, tsc_scenario, net, cause):
    (tmp_path / "counts.csv").write_text("Time,NBT,NET\n07:00,9,0\n07:15,9,1")
    done = tsc_scenario("from-counts", net, "counts.csv", "--out", "counted")
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["counts.csv"]
