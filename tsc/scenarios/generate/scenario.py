"""From a design to a runnable scenario: streets, lanes, stages, then demand and plans timed for it."""

from pathlib import Path
from random import Random

from tsc.scenarios.design import Design
from tsc.scenarios.generate.demand import add_traffic, bicycles, pedestrians, transit
from tsc.scenarios.generate.dual_rings import dual_ring_programs
from tsc.scenarios.generate.lanes import build_network
from tsc.scenarios.generate.stages import design_stages
from tsc.scenarios.generate.streets import lay_out
from tsc.scenarios.roads import map_roads
from tsc.scenarios.sumo_files import write_scenario
from tsc.sumo.network import read_network


def generate(design: Design, config: Path) -> Path:
    """Write the scenario as the .sumocfg `config` and the files beside it, and return `config`."""
    random = Random(f"streets {design.seed}")
    network = build_network(lay_out(design, random))
    road_map = map_roads(read_network(network))
    stages = {signal: design_stages(road_map, signal, design, random) for signal in road_map.links}
    network, demand = add_traffic(network, road_map, stages, design)
    demand += pedestrians(road_map, design.walkers_per_hour, design, random)
    demand += transit(road_map, "tram", design.trams_per_hour, design, random)
    demand += bicycles(road_map, design.bicycles_per_hour, design)
    programs = dual_ring_programs(read_network(network), design.dual_rings, random) if design.dual_rings else []
    return write_scenario(config, network, demand, (0, design.duration_s), additional=programs)
