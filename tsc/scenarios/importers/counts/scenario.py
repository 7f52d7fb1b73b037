"""A network and its turning-movement counts as a scenario."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element

from tsc.scenarios.design import TrafficOptions
from tsc.scenarios.flows import FlowPeriod, random_flows, vehicle_mix
from tsc.scenarios.generate.plans import plan_signals, with_plans
from tsc.scenarios.generate.routes import movement_volumes
from tsc.scenarios.generate.stages import stages_of_program
from tsc.scenarios.importers.counts.geh import Fit, measure_fit
from tsc.scenarios.importers.counts.options import CountImport
from tsc.scenarios.importers.counts.routing import route_counts
from tsc.scenarios.importers.counts.table import read_table
from tsc.scenarios.importers.counts.volumes import Bin, place_counts
from tsc.scenarios.roads import Movement, RoadMap, Route, map_roads
from tsc.scenarios.sumo_files import read_input, write_scenario
from tsc.sumo.network import read_network


@dataclass(frozen=True)
class Calibration:
    fits: list[Fit]
    left_out: list[str]  # rows and columns of the file that are neither counts nor known totals


def from_counts(net: Path, counts: Path, options: CountImport, config: Path) -> Calibration:
    """Write the scenario as the .sumocfg `config` and the files beside it, and measure its fit."""
    table = read_table(counts, options.sheet)
    network = read_input(net, "net", "a SUMO network")
    road_map = map_roads(read_network(net))
    movements = place_counts(table.cells, road_map, options)
    routes = route_counts(road_map, movements, Random(options.seed))
    traffic = TrafficOptions(truck_share=options.truck_share)
    if options.time_signals:
        # An uncounted signal on the way to a counted one must let its traffic through too.
        volumes, counted = _busiest_hour(routes), {counted.junction.id for counted in movements}
        stages = {
            signal: stages_of_program(road_map, signal)
            for signal, links in road_map.links.items()
            if signal in counted or any(volumes.get(link.movement) for link in links)
        }
        network = with_plans(network, plan_signals(road_map, stages, volumes, traffic))

    demand = [vehicle_mix(traffic)]
    for span, vehicles in routes.items():
        demand += _flows(road_map, span, vehicles)
    write_scenario(config, network, demand, (min(routes)[0], max(routes)[1]))
    return Calibration(measure_fit(config, movements, options.seed), list(table.left_out))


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
