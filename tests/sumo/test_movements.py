"""Results by movement, against SUMO's entry-exit detectors and figures worked by hand."""

from xml.etree import ElementTree

import pytest

from tests.bays import BAY_M, bay_scenario
from tests.derived import config_options, write_config
from tests.helpers import DATA, episode_of, scenario_path, study_area_of
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import approach_road


def movements_of(config, controller="existing", outputs=None, **conditions):
    options = EpisodeOptions(details=True, sumo_outputs=outputs)
    return episode_of(config, controller, episode_options=options, **conditions).tables["movements"]


def with_entry_exit_detectors(config, folder):
    """One detector from 200 m before each stop line to the far side of the junction, for each pair of edges."""
    area, detectors = study_area_of(config), {}
    for way in area.connections:
        source, target = (area.network.lanes[lane] for lane in (way.source, way.target))
        road, before_m = next(
            (area.network.lanes[lane], before_m)
            for lane, before_m in approach_road(area.network, way.source)[::-1]
            if before_m < 200 and not lane.startswith(":")
        )
        start_m = max(road.length_m + before_m - 200, 6)  # vehicles enter the network 5 m along a lane
        entries = "".join(f'<detEntry lane="{one.id}" pos="{start_m}"/>' for one in area.network.edges[road.edge].lanes)
        exits = "".join(f'<detExit lane="{lane.id}" pos="0.1"/>' for lane in area.network.edges[target.edge].lanes)
        detectors[source.edge, way.turn] = (
            f'<entryExitDetector id="{source.edge} {way.turn}" file="e3.xml" openEntry="true" period="86400">'
            f"{entries}{exits}</entryExitDetector>"
        )
    (folder / "e3.add.xml").write_text(f"<additional>{''.join(detectors.values())}</additional>")
    options = config_options(config)
    files = filter(None, (options.get("additional-files"), str(folder / "e3.add.xml")))
    return write_config(folder / "e3.sumocfg", options | {"additional-files": ",".join(files)})


@pytest.mark.parametrize(
    ("config", "controller", "conditions"),
    [
        (DATA / "cases/nema-free/run.sumocfg", "existing", {"end": 63300, "demand_scale": 0.7}),
        # Here left turns wait for gaps inside the junction.
        (scenario_path("grouped-links"), "max-pressure", {"demand_scale": 3}),
    ],
)
def test_volume_and_delay_agree_with_sumos_entry_exit_detectors(tmp_path, config, controller, conditions):
    rows = movements_of(with_entry_exit_detectors(config, tmp_path), controller, tmp_path / "out", **conditions)
    detected = {found.get("id"): found for found in ElementTree.parse(tmp_path / "out/e3.xml").iter("interval")}
    turns = [row for row in rows if row["turn"] != "all"]
    assert len(turns) == 12
    for row in turns:
        found = detected[f"{row['approach']} {row['turn'][0].replace('t', 's')}"]
        assert row["volume_veh"] == int(found.get("vehicleSum"))
        assert row["mean_delay_s"] == pytest.approx(float(found.get("meanTimeLoss")), rel=0.05)
    volume = sum(int(found.get("vehicleSum")) for found in detected.values())
    lost_s = sum(int(found.get("vehicleSum")) * float(found.get("meanTimeLoss")) for found in detected.values())
    assert (rows[-1]["direction"], rows[-1]["volume_veh"]) == ("all", volume)
    assert rows[-1]["mean_delay_s"] == pytest.approx(lost_s / volume, rel=0.05)


def by_name(rows):
    return {row.get("movement", row["direction"]): row for row in rows}


@pytest.mark.parametrize("options", [(), ("--no-internal-links",)])
def test_a_bay_that_holds_its_queue(tmp_path, options):
    rows = by_name(movements_of(bay_scenario(tmp_path, left_veh_h=120, options=options), warmup=120))
    assert list(rows) == ["NBT", "northbound", "EBL", "EBT", "eastbound", "all"]
    left, through = rows["EBL"], rows["EBT"]
    assert (left["bay"], left["storage_m"], through["bay"]) == (True, BAY_M, False)
    assert left["p95_queue_m"] == pytest.approx(15, abs=1)  # two cars a cycle
    assert [rows[name]["volume_veh_h"] for name in ("EBL", "EBT", "all")] == pytest.approx([120, 300, 620], rel=0.03)
    # Four cars cross in the turn's 10 s of green, and 13 in the 27 s of the through movement.
    assert left["degree_of_saturation"] == pytest.approx(2 / 4, abs=0.1)
    assert through["degree_of_saturation"] == pytest.approx(5 / 13, abs=0.1)


def test_a_turn_over_capacity_overflows_its_bay(tmp_path):
    rows = by_name(movements_of(bay_scenario(tmp_path, left_veh_h=360)))
    left = rows["EBL"]
    assert left["degree_of_saturation"] == pytest.approx(360 / left["volume_veh_h"], rel=0.1)
    assert left["degree_of_saturation"] == rows["all"]["degree_of_saturation"] > 1.3
    assert left["los"] == "F"
    assert left["p95_queue_m"] > 3 * left["storage_m"]
