"""Classes, transit, delay per person and emissions, against plain SUMO and numbers worked by hand."""

from itertools import pairwise
from statistics import fmean
from xml.etree import ElementTree

import libsumo
import pytest

from tests.helpers import DATA, episode_of, plain_sumo_delays, scenario_path
from tests.sumo.test_traffic_reader import moments
from tsc.core.errors import OptionError
from tsc.experiments.compare.request import CompareRequest
from tsc.experiments.request import SimulateRequest, gather
from tsc.signals.travellers import CLASSES, Occupancy
from tsc.sumo.simulation import EpisodeOptions

DETAILS = EpisodeOptions(details=True)
BUS = '<vType id="bus" vClass="bus"/>'


def scenario(folder, demand, options=""):
    (folder / "demand.rou.xml").write_text(f"<routes>{demand}</routes>")
    net = DATA / "cases/no-end-riders-wait/net.net.xml"
    files = f'<net-file value="{net}"/><route-files value="demand.rou.xml"/>'
    (config := folder / "run.sumocfg").write_text(f"<configuration>{files}{options}</configuration>")
    return config


def plain_trips(config, folder, *more):
    plain_sumo_delays(config, 1, folder, *more)
    return ElementTree.parse(folder / "plain-trips.xml")


@pytest.mark.parametrize(
    "place", ['lane="WC_0"', 'edge="WC"', 'edge="WC" parking="true"', 'busStop="stop"', 'parkingArea="bay"']
)
def test_a_bus_announces_itself_at_its_stop_and_is_no_queue_there(tmp_path, place):
    at = 'lane="WC_0" startPos="80" endPos="100"'
    areas = f'<additional><busStop id="stop" {at}/><parkingArea id="bay" {at} roadsideCapacity="1"/></additional>'
    (tmp_path / "stops.xml").write_text(areas)
    stops = f'<stop {place} endPos="100" duration="30"/><stop edge="CE" endPos="50" duration="7"/>'
    trip = f'<trip id="b" type="bus" depart="0" from="WC" to="CE">{stops}</trip>'
    config = scenario(tmp_path, BUS + trip, '<additional-files value="stops.xml"/>')
    before, during, after = [], [], []
    for area, observation in moments(config, 70, occupancy=Occupancy(car=2, bus=40)):
        traffic = observation.traffic
        for bus in traffic.transit:
            assert (bus.id, CLASSES[bus.vehicle_class], bus.weight) == ("b", "bus", 20)
            assert bus.at_stop == libsumo.vehicle.isStopped("b")
            (during if bus.at_stop else after if during else before).append(bus.dwell_s)
            if bus.at_stop:
                assert bus.distance_m == pytest.approx(area.network.lanes["WC_0"].length_m - 100, abs=1)
                assert not traffic.ids
                assert not traffic.queue.any()
                assert not traffic.called.any()
            else:
                assert (traffic.weight.tolist(), traffic.vehicle_class.tolist()) == ([20], [bus.vehicle_class])
    assert set(before) == {30}
    assert len(during) == 15
    assert [earlier - later for earlier, later in pairwise(during[:-1])] == [2] * 13
    assert set(after) == {0}


def test_vehicles_count_by_occupancy_and_pedestrians_once(tmp_path):
    for name, occupancy in (("left-hand-bus-lane", {"bus": 40}), ("pedestrian-crossings", {})):
        config = scenario_path(name)
        episode = episode_of(config, "existing", episode_options=DETAILS, end=300, occupancy=Occupancy(**occupancy))
        trips, summary = episode.tables["trips"], episode.summary
        persons = [1 if trip["kind"] == "walker" else occupancy.get(trip["type"], 1.7) for trip in trips]
        assert len(set(persons)) == 2
        assert summary["person_delay_s"] == pytest.approx(fmean([one["delay_s"] for one in trips], persons), abs=1e-3)
        assert sum(row["trips"] for row in episode.tables["classes"]) == summary["vehicles"] + summary["walkers"]
        buses = plain_trips(config, tmp_path, "--end", 300).findall("tripinfo[@vType='bus']")
        delays_s = [float(bus.get("timeLoss")) + float(bus.get("departDelay")) for bus in buses]
        assert summary.get("bus_delay_s") == (pytest.approx(fmean(delays_s), abs=1e-3) if occupancy else None)


def test_simulated_riders_replace_the_occupancy_and_none_is_left_out(tmp_path):
    def line(name, end, dwell_s):
        stops = f'<stop lane="WC_0" startPos="80" endPos="100" duration="9"/><stop lane="CE_0" endPos="50" {dwell_s}/>'
        return f'<trip id="{name}" type="bus" depart="0" from="WC" to="CE">{stops}{end}</trip>'

    def rider(name, lines, to=50):
        ride = f'<ride from="WC" to="CE" arrivalPos="{to}" lines="{lines}"/>'
        return f'<person id="{name}" depart="0" departPos="95">{ride}</person>'

    far = '<stop lane="CE_0" startPos="110" endPos="130" duration="1"/>'
    riders = rider("alights", "b") + rider("aboard", "b", to=130) + rider("waits", "nothing")
    empty = '<trip id="empty" type="bus" depart="5" from="NC" to="CS"/>'
    config = scenario(tmp_path, BUS + riders + line("b", far, 'duration="999"') + empty)
    episode = episode_of(config, "existing", episode_options=DETAILS, end=150)
    plain = plain_trips(config, tmp_path, "--end", 150)
    alighted_s = float(plain.find("personinfo[@id='alights']/ride").get("timeLoss"))
    assert plain.find("personinfo[@id='aboard']/ride").get("arrival") == "-1"
    aboard_s = float(plain.find("tripinfo[@id='b']").get("timeLoss"))
    assert episode.summary["person_delay_s"] == pytest.approx((alighted_s + aboard_s + 150) / 3, abs=1e-3)
    sizes = [(row["class"], row["trips"], row["persons"]) for row in episode.tables["classes"]]
    assert sizes == [("bus", 2, 2), ("waiting rider", 0, 1)]


def test_emissions_are_sumo_s_in_kilograms_and_change_no_trip(tmp_path):
    # Who gets a rerouting device is drawn at random, and a draw for another device would change that.
    options = '<device.rerouting.probability value=".5"/><device.glosa.probability value=".5"/>'
    flow = '<flow id="f" from="WC" to="CE" end="200" period="exp(0.2)"/>'
    config = scenario(tmp_path, flow, options + '<emissions.volumetric-fuel value="true"/>')
    without, measured = (
        episode_of(config, "existing", episode_options=DETAILS, end=200, emissions=on) for on in (False, True)
    )
    assert "co2_kg" not in without.summary
    assert [trip["delay_s"] for trip in measured.tables["trips"]] == plain_sumo_delays(config, 1, tmp_path, "-e", 200)
    rates = tmp_path / "rates.xml"  # milligrams a second, for each vehicle and step
    plain_trips(config, tmp_path, "-e", 200, "--emission-output", rates, "--emissions.volumetric-fuel", "false")
    for column, name in (("co2_kg", "CO2"), ("fuel_kg", "fuel")):
        total_mg = sum(float(vehicle.get(name)) for vehicle in ElementTree.parse(rates).iter("vehicle"))
        assert measured.summary[column] == pytest.approx(total_mg / 1e6, rel=0.02)
    assert measured.summary["co2_kg"] / measured.summary["fuel_kg"] == pytest.approx(3.1, abs=0.1)  # burning petrol


def test_a_metric_turns_on_the_emissions_that_it_needs():
    assert gather(CompareRequest, {"metric": "co2_kg"}).conditions.emissions
    assert not gather(CompareRequest, {"metric": "bus_delay_s"}).conditions.emissions


def test_occupancies_as_typed():
    assert gather(SimulateRequest, {"occupancy": "bus=40, car = 1.2"}).conditions.occupancy == Occupancy(
        bus=40, car=1.2
    )
    for text, cause in (
        ("buss=40", "bus"),
        ("bus=-1", "occupancy.bus"),
        ("bus=4,car", "occupancy.car"),
        ("4", "NAME="),
    ):
        with pytest.raises(OptionError, match=cause):
            gather(SimulateRequest, {"occupancy": text})
