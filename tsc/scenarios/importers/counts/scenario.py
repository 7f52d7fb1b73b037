"""A network and its turning-movement counts as a scenario."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element

from tsc.core.errors import OptionError
from tsc.core.wording import counted, some
from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.flows import FlowPeriod, random_flows, vehicle_mix, walks
from tsc.scenarios.generate.plans import plan_signals, with_plans
from tsc.scenarios.generate.routes import movement_volumes
from tsc.scenarios.generate.stages import stages_of_program
from tsc.scenarios.importers.counts.geh import Fit, measure_fit
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.counts.peak import peak_hour, peak_notes
from tsc.scenarios.importers.counts.routing import route_counts
from tsc.scenarios.importers.counts.table import read_table
from tsc.scenarios.importers.counts.volumes import Bin, MovementCounts, PlacedCounts, place_counts
from tsc.scenarios.importers.pavements import add_crossings
from tsc.scenarios.roads import Movement, RoadMap, Route, map_roads
from tsc.scenarios.saturation import calibrate_drivers
from tsc.scenarios.sumo_files import read_input, write_scenario
from tsc.sumo.network import read_network
from tsc.sumo.xml import root_of


@dataclass(frozen=True)
class Calibration:
    fits: list[Fit]
    notes: list[str]  # on what was read, left out and calibrated


def from_counts(net: Path, counts: Path, options: CountImport, config: Path) -> Calibration:
    """Write the scenario as the .sumocfg `config` and the files beside it, and measure its fit."""
    table = read_table(counts, options.sheet)
    network = read_input(net, "net", "a SUMO network")
    road_map = map_roads(read_network(net))
    left_hand = root_of(net).get("lefthand") in ("true", "1")
    placed = place_counts(table.cells, road_map, options, left_hand)
    notes = [f"No traffic is made for: {some(table.left_out, 10)}."] if table.left_out else []
    if options.time_signals and placed.uncrossed:
        network, before = add_crossings(network, road_map, placed.uncrossed), len(road_map.crosswalks)
        road_map = map_roads(read_network(network))
        placed = place_counts(table.cells, road_map, options, left_hand)
        notes.append(f"Added {counted(len(road_map.crosswalks) - before, 'crossing')} for the counted pedestrians.")
    notes += [*placed.notes, *peak_notes(placed.movements)]
    if options.peak_hour:
        placed = _in_peak_hour(placed)
    movements = placed.movements
    routes = route_counts(road_map, movements, Random(options.seed))
    traffic = _traffic(movements, options, notes)
    mix = vehicle_mix(traffic)
    if options.saturation_flow:
        drivers = calibrate_drivers(traffic, options.saturation_flow, _usual_speed_m_s(road_map, movements))
        traffic, mix = drivers.traffic, drivers.mix
        notes.append(str(drivers))
    if options.time_signals:
        # An uncounted signal on the way to a counted one must let its traffic through too.
        volumes, junctions = _busiest_hour(routes), {way.junction.id for way in movements}
        stages = {
            signal: stages_of_program(road_map, signal)
            for signal, links in road_map.links.items()
            if signal in junctions or any(volumes.get(link.movement) for link in links)
        }
        network = with_plans(network, plan_signals(road_map, stages, volumes, traffic))

    demand = [mix]
    for span, vehicles in routes.items():
        demand += _flows(road_map, span, vehicles)
    walked = [
        (crosswalk, span, count)
        for crosswalk, bins in placed.pedestrians.items()
        for span, count in bins.items()
        if count
    ]
    for number, (crosswalk, span, count) in enumerate(walked):
        demand += walks(crosswalk, f"walk_{number}", count * 3600 / (span[1] - span[0]), span)
    if walked:
        crossings = counted(len({crosswalk for crosswalk, _, _ in walked}), "crossing")
        notes.append(f"Pedestrians: {sum(count for *_, count in walked):,.0f} on {crossings}.")
    spans = [*routes, *(span for _, span, _ in walked)]
    write_scenario(config, network, demand, (min(spans)[0], max(end_s for _, end_s in spans)))
    return Calibration(measure_fit(config, movements, options.seed), notes)


def _in_peak_hour(placed: PlacedCounts) -> PlacedCounts:
    peak = peak_hour(placed.movements)
    if not peak:
        raise OptionError("--peak-hour needs 60 minutes of counts without a break, in bins of an hour or less.")

    def within(bins: dict[Bin, float]) -> dict[Bin, float]:
        return {span: count for span, count in bins.items() if peak.span[0] <= span[0] and span[1] <= peak.span[1]}

    movements = [replace(way, vehicles=within(way.vehicles), heavy=within(way.heavy)) for way in placed.movements]
    pedestrians = {crosswalk: within(bins) for crosswalk, bins in placed.pedestrians.items()}
    return PlacedCounts([way for way in movements if way.vehicles], pedestrians)


def _traffic(movements: list[MovementCounts], options: CountImport, notes: list[str]) -> TrafficOptions:
    """The share of trucks is the one given, or else that of the junctions which were counted by class."""
    classified = {way.junction for way in movements if way.heavy}
    total = sum(sum(way.vehicles.values()) for way in movements if way.junction in classified)
    if options.truck_share is not None:
        return TrafficOptions(truck_share=options.truck_share)
    if not total:
        return TrafficOptions()
    share = min(1, sum(sum(way.heavy.values()) for way in movements) / total)
    notes.append(f"Trucks and buses: {share:.1%} of the vehicles, as counted.")
    return TrafficOptions(truck_share=share)


def _usual_speed_m_s(road_map: RoadMap, movements: list[MovementCounts]) -> float:
    """The speed limit at which most of the counted vehicles come to their stop line."""
    vehicles: dict[float, float] = defaultdict(float)
    for way in movements:
        vehicles[road_map.roads[way.route[0]].speed] += sum(way.vehicles.values())
    return max(vehicles, key=vehicles.__getitem__)


def _flows(road_map: RoadMap, span: Bin, vehicles: Counter[Route]) -> Iterator[Element]:
    by_start: dict[str, dict[Route, float]] = defaultdict(dict)
    for route in sorted(vehicles):
        by_start[route[0]][route] = vehicles[route]
    periods = [FlowPeriod(*span, factor=3600 / (span[1] - span[0]))]
    for start, volumes in by_start.items():
        yield from random_flows(road_map, f"{start}_{span[0]}", volumes, periods)


def _busiest_hour(routes: dict[Bin, Counter[Route]]) -> dict[Movement, float]:
    """Each movement's volume in its own busiest hour, so that one plan serves the morning and the evening."""
    volumes: dict[Movement, float] = defaultdict(float)
    for begin_s, _ in routes:
        hour = [span for span in routes if begin_s <= span[0] < begin_s + 3600]
        if hour[-1][1] - begin_s < 3600 and begin_s != min(routes)[0]:
            break
        for movement, count in movement_volumes(routes[span] for span in hour).items():
            volumes[movement] = max(volumes[movement], count * 3600 / (hour[-1][1] - begin_s))
    return volumes
