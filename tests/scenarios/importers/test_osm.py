import gzip
from pathlib import Path

import pytest

from tsc.core.errors import ScenarioError, TscError
from tsc.scenarios.importers.osm.options import MapImport
from tsc.scenarios.importers.osm.scenario import from_osm
from tsc.scenarios.roads import map_roads
from tsc.sumo.network import read_network

TOWN = Path(__file__).parent / "data" / "town.osm"
UNSIGNALLED = TOWN.read_bytes().replace(b"traffic_signals", b"give_way")


def test_an_extract_becomes_a_scenario_that_runs_and_says_what_is_guessed(tmp_path, tsc_scenario, plain_sumo):
    (tmp_path / "my town, 100%.osm.gz").write_bytes(gzip.compress(TOWN.read_bytes()))
    done = tsc_scenario("from-osm", "my town, 100%.osm.gz", "--out", "town", "--duration-s", 900)
    config = tmp_path / "town" / "my-town-100.sumocfg"
    assert "plans and demand are guessed" in done.stdout
    assert "plans and demand are guessed" in config.read_text()

    road_map = map_roads(read_network(config.with_suffix(".net.xml")))
    assert len(road_map.links) == 3  # the four stop lines of the divided crossing are one signal
    names = {road.name for road in road_map.roads.values()}
    assert {"Rope & Sail Walk", "=Cooper <Close>", "St Æbbe's Lane"} < names
    assert not names & {"Far Croft", ""}  # no island, footway or driveway

    run = plain_sumo(config)
    assert run.log == ""
    assert len(run.trips) > 400
    assert run.mean_delay_s() < 45


def imported(folder, extract=None, **options):
    (folder / "town.osm").write_bytes(extract or TOWN.read_bytes())
    return from_osm(folder / "town.osm", MapImport(duration_s=600, **options), folder / "a.sumocfg").road_map


def streets_at_signals(road_map):
    arms = ({road_map.roads[link.movement[0]].name for link in links} for links in road_map.links.values())
    return sorted(" & ".join(sorted(names)) for names in arms)


@pytest.mark.parametrize(
    "options", [{"junctions": ("Mill St & Harbour Rd",)}, {"area": (2.999, 53.999, 3.001, 54.001)}]
)
def test_a_crop_keeps_one_signal_whole(tmp_path, plain_sumo, options):
    whole, part = imported(tmp_path), imported(tmp_path, **options)
    assert streets_at_signals(part) == ["Harbour Road & Mill Street"]
    [(signal, links)] = part.links.items()
    assert [link.movement for link in links] == [link.movement for link in whole.links[signal]]
    assert len(part.roads) < len(whole.roads)
    run = plain_sumo(tmp_path / "a.sumocfg")
    assert (run.log, len(run.trips) > 100) == ("", True)


def test_named_junctions_stay_joined(tmp_path):
    first, *_, last = sorted(imported(tmp_path).links)
    part = imported(tmp_path, junctions=(first, last))
    reached = [road.id for road in part.roads.values() if part.signal_of.get(road.start) == first]
    for road in reached:
        reached += [onto for onto in part.roads[road].onward if onto not in reached]
    assert last in {part.signal_of.get(part.roads[road].end) for road in reached}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"area": (3, 54, 2)}, "west, south, east and north"),
        ({"area": (3.1, 54.1, 3.2, 54.2)}, "no signal in the part"),
        ({"area": (53.999, 2.999, 54.001, 3.001)}, "no signal in the part"),
        ({"junctions": ("Mill St & Oak Rd",)}, "no junction 'Mill St & Oak Rd'.*Harbour Road & Mill Street"),
    ],
)
def test_a_bad_crop_is_refused(tmp_path, options, cause):
    with pytest.raises(TscError, match=cause):
        imported(tmp_path, **options)


def test_mapped_crossings_get_signals_and_pedestrians(tmp_path, plain_sumo):
    """On Mill Street: one at the signal's south arm, one 130 m south of it, and a zebra on the north arm.

    A fourth lies in the middle of a divided road.
    """
    places = ((53.99982, 3.0, "traffic_signals"), (53.9988, 2.99992, "traffic_signals"), (54.00018, 3.0, "zebra"))
    places += ((53.999937, 3.001, "traffic_signals"),)
    nodes = "".join(
        f'<node id="9{at}" lat="{lat}" lon="{lon}"><tag k="highway" v="crossing"/><tag k="crossing" v="{kind}"/></node>'
        for at, (lat, lon, kind) in enumerate(places)
    )
    extract = TOWN.read_bytes().replace(b"<way ", nodes.encode() + b"<way ", 1)
    (tmp_path / "town.osm").write_bytes(extract)
    options = MapImport(duration_s=600, junctions=("Mill St & Harbour Rd",), walkers_per_hour=120)
    road_map, notes = from_osm(tmp_path / "town.osm", options, tmp_path / "a.sumocfg")
    assert list(notes.values()) == [["Harbour Road (latitude 53.999937, longitude 3.001)"]]
    assert len(road_map.links) == len(road_map.crosswalks) == 2
    assert {road_map.roads[road].name for way in road_map.crosswalks for road in way.roads} == {"Mill Street"}

    run = plain_sumo(tmp_path / "a.sumocfg", "--collision.check-junctions")
    assert (run.log, run.collisions) == ("", 0)
    assert len({walker.get("id").rsplit("_", 1)[0] for walker in run.walkers}) == 2
    assert max(float(walker[0].get("routeLength")) for walker in run.walkers) < 60
    assert not imported(tmp_path, extract, walkers_per_hour=0).crosswalks


def test_options_reach_the_network(tmp_path):
    (tmp_path / "town.osm").write_bytes(UNSIGNALLED)
    options = MapImport(guess_signals=True, left_hand=True)
    assert from_osm(tmp_path / "town.osm", options, tmp_path / "a.sumocfg").road_map.links
    assert 'lefthand="true"' in (tmp_path / "a.net.xml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.osm", UNSIGNALLED, "no junction with traffic signals. --guess-signals"),
        ("a.osm", b"<osm/>", "no streets for cars"),
        ("a.osm", TOWN.read_bytes()[:3000], "In file 'a.osm'"),
        ("a.osm", b"<html/>", "starts with <html>"),
        ("a.osm", b"", "not well-formed XML"),
        ("a.osm.gz", b"<osm/>", "Not a gzipped file"),
        ("a.osm.pbf", b"\0", "osmium cat"),
    ],
    ids=["no signals", "no streets", "cut short", "web page", "empty", "not gzip", "pbf"],
)
def test_a_bad_extract_is_refused_with_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ScenarioError, match=cause):
        from_osm(tmp_path / name, MapImport(), tmp_path / "a.sumocfg")
