"""Sensors and the survey against slower, direct questions to SUMO and against its own outputs."""

import pickle
from collections import Counter
from xml.etree import ElementTree

import libsumo
import numpy as np
import pytest

from tests.derived import derived
from tests.helpers import episode_of, scenario_path
from tsc.signals.layout import SENSOR_RANGE_M
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions, Simulation
from tsc.sumo.study_area import read_study_area


def moments(config, seconds=240, **conditions):
    """The site and each observation of a run with slow, random changes, while SUMO can still be asked."""
    scenario = load_scenario(config)
    conditions = Conditions(end=scenario.begin_s + seconds, min_green=20, **conditions)
    area, rng = read_study_area(scenario, conditions), np.random.default_rng(0)
    with Simulation(area, conditions, 1) as simulation:
        while not simulation.done:
            yield area, simulation.observe()
            simulation.step(rng.integers(area.layout.green_count))


def bound_for_signals(area):
    """{vehicle: (signal, link, distance)}, by getNextTLS alone."""
    controlled, found = {signal.id for signal in area.layout.signals}, {}
    for name in libsumo.vehicle.getIDList():
        ahead = [light for light in libsumo.vehicle.getNextTLS(name) if light[0] in controlled]
        if ahead and ahead[0][2] <= SENSOR_RANGE_M and not libsumo.vehicle.isStopped(name):
            found[name] = ahead[0][:3]
    return found


def sensed(observation):
    layout, traffic = observation.layout, observation.traffic
    rows = zip(traffic.ids, traffic.signal, traffic.movement, traffic.distance_m, strict=True)
    return {name: (layout.signals[signal].id, layout.movements[way].link, far) for name, signal, way, far in rows}


@pytest.mark.parametrize(
    "name", ["short-approaches", "joined-signals", "grouped-links", "left-hand-bus-lane", "rail-crossing", "gridlock"]
)
def test_every_vehicle_in_range_is_seen_at_its_link_and_distance(name):
    seen = 0
    for area, observation in moments(scenario_path(name)):
        truth, ours = bound_for_signals(area), sensed(observation)
        assert ours.keys() == truth.keys()
        for vehicle, (signal, link, distance_m) in truth.items():
            assert ours[vehicle] == (signal, link, pytest.approx(distance_m, abs=0.5)), vehicle
        assert observation.traffic.queue.sum() == sum(libsumo.vehicle.getSpeed(name) < 0.1 for name in truth)
        seen += len(truth)
    assert seen > 300


def test_queues_are_counted_across_lane_ends():
    longest = on_the_lane = 0
    for area, observation in moments(scenario_path("short-approaches"), demand_scale=2):
        longest = np.maximum(longest, observation.traffic.queue)
        on_the_lane = max(on_the_lane, *(libsumo.lane.getLastStepHaltingNumber(lane.id) for lane in area.layout.lanes))
        assert observation.traffic.density.max() <= 1
    assert on_the_lane <= 2 < longest.max()


def test_a_dwelling_bus_is_no_queue():
    dwelling = 0
    for _, observation in moments(scenario_path("left-hand-bus-lane")):
        buses = set(filter(libsumo.vehicle.isStopped, libsumo.vehicle.getIDList()))
        assert buses.isdisjoint(observation.traffic.ids)
        dwelling += len(buses)
    assert dwelling > 20


def test_grouped_links_put_a_vehicle_at_the_line_in_its_own_lane():
    checked = 0
    for area, observation in moments(scenario_path("grouped-links")):
        traffic = observation.traffic
        for row in np.flatnonzero(traffic.distance_m < 10):
            assert area.layout.lanes[traffic.lane[row]].id == libsumo.vehicle.getLaneID(traffic.ids[row])
            checked += 1
    assert checked > 50


@pytest.mark.parametrize("name", ["pedestrian-crossings", "midblock-crossing"])
def test_walkers_waiting_at_either_end_are_seen_at_their_crossing(name):
    person, waiting = libsumo.person, 0
    for area, observation in moments(scenario_path(name)):
        crossings = [lane.approach for lane in area.layout.lanes]
        standing = (walker for walker in person.getIDList() if person.getSpeed(walker) < 0.1)
        truth = Counter(edge for edge in map(person.getNextEdge, standing) if edge in crossings)
        ours = dict(zip(crossings, observation.traffic.queue * area.layout.is_crossing, strict=True))
        assert {edge: count for edge, count in ours.items() if count} == truth
        waiting += truth.total()
    assert waiting >= 10


@pytest.mark.parametrize("name", ["grouped-links", "short-approaches"])
def test_approach_volumes_and_delay_agree_with_sumos_own_outputs(tmp_path, name):
    config = derived(
        name,
        tmp_path,
        options={"vehroute-output": "routes.xml", "vehroute-output.speedfactor": "true", "fcd-output": "fcd.xml"},
    )
    episode = episode_of(
        config, "existing", episode_options=EpisodeOptions(details=True, sumo_outputs=tmp_path / "run")
    )
    assert episode.summary["unfinished"] == 0
    records = (ElementTree.parse(path) for path in (*sorted((tmp_path / "run").iterdir()), load_scenario(config).net))
    positions, routes, net = records
    edges = {vehicle.get("id"): vehicle.find("route").get("edges").split() for vehicle in routes.iter("vehicle")}
    factor = {vehicle.get("id"): float(vehicle.get("speedFactor")) for vehicle in routes.iter("vehicle")}
    limit_m_s = {lane.get("id"): float(lane.get("speed")) for lane in net.iter("lane")}
    approaches = {row["approach"]: row for row in episode.tables["approaches"]}
    approach_of = {vehicle: next(filter(approaches.get, route)) for vehicle, route in edges.items()}

    lost_s, past_the_junction = Counter(), set()
    for vehicle in positions.iter("vehicle"):
        name, lane = vehicle.get("id"), vehicle.get("lane")
        if lane.startswith("C_") and float(vehicle.get("pos")) > 5:  # its back is out too
            past_the_junction.add(name)
        if name not in past_the_junction:
            lost_s[approach_of[name]] += max(0, 1 - float(vehicle.get("speed")) / (limit_m_s[lane] * factor[name]))
    for approach, volume in Counter(approach_of.values()).items():
        assert approaches[approach]["volume_veh"] == volume
        assert approaches[approach]["mean_delay_s"] == pytest.approx(lost_s[approach] / volume, rel=0.05, abs=0.5)


def test_exits_that_are_first_read_later_or_from_a_copy_are_those_of_their_moment():
    at_once = [np.array(observation.traffic.exits) for _, observation in moments("junction", 60)]
    kept = [observation.traffic for _, observation in moments("junction", 60)]
    copies = pickle.loads(pickle.dumps(kept[-10:]))
    assert np.array_equal([traffic.exits for traffic in kept], at_once)
    assert np.array_equal([traffic.exits for traffic in copies], at_once[-10:])
    assert np.ptp(at_once[-10:], axis=0).any()
