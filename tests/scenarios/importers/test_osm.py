import gzip
from pathlib import Path

import pytest

from tsc.core.errors import ScenarioError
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


def test_options_reach_the_network(tmp_path):
    (tmp_path / "town.osm").write_bytes(UNSIGNALLED)
    options = MapImport(guess_signals=True, left_hand=True)
    assert from_osm(tmp_path / "town.osm", options, tmp_path / "a.sumocfg").links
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
