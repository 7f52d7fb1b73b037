"""An OpenStreetMap extract as a scenario. The map gives the streets; plans and demand are guessed."""

import re
from pathlib import Path
from random import Random
from typing import NamedTuple

from tsc.core.errors import ScenarioError
from tsc.scenarios.generate.demand import add_traffic, pedestrians
from tsc.scenarios.generate.stages import stages_of_program
from tsc.scenarios.importers.osm.crop import crop
from tsc.scenarios.importers.osm.crossings import with_crossings
from tsc.scenarios.importers.osm.options import MapImport
from tsc.scenarios.roads import RoadMap, map_roads
from tsc.scenarios.sumo_files import netconvert, read_input, write_scenario
from tsc.sumo.network import read_network
from tsc.sumo.tools import sumo_home

GUESSED = (
    "Signal plans and demand are guessed: OpenStreetMap holds neither. "
    "Map data (c) OpenStreetMap contributors, under the Open Database License."
)
_NO_CROSSING = "These crossings with signals could not be built, and have no pedestrians"
_CONVERSION = (
    *("--keep-edges.by-vclass", "passenger", "--keep-edges.components", 1),
    *("--remove-edges.by-type", "highway.service,highway.track,highway.raceway"),
    *("--geometry.remove", "--junctions.join", "--no-turnarounds", "--osm.turn-lanes", "--output.street-names"),
    # Mappers put a signal at each stop line. These move it to the junction, and join those that act as one.
    *("--tls.guess-signals", "--tls.discard-simple", "--tls.join"),
)


class ImportedMap(NamedTuple):
    road_map: RoadMap
    notes: dict[str, list[str]]  # the places, under each kind of thing that is left out


def from_osm(extract: Path, options: MapImport, config: Path) -> ImportedMap:
    """Write the scenario as the .sumocfg `config` and the files beside it."""
    if extract.suffix in (".pbf", ".bz2"):
        raise ScenarioError(f"'{extract}' is not XML. Convert it first: osmium cat {extract.name} -o map.osm")
    streets = read_input(extract, "osm", "an OpenStreetMap extract")
    network = _convert(extract, streets, options)
    if options.area or options.junctions:
        network = crop(network, options)
    network, left_out = with_crossings(network, streets) if options.walkers_per_hour else (network, [])
    road_map = map_roads(read_network(network))
    stages = {signal: stages_of_program(road_map, signal) for signal in road_map.links}
    if not any(len(greens) > 1 for greens in stages.values()):
        remedy = "Take a larger extract." if options.guess_signals else "--guess-signals adds some."
        raise ScenarioError(f"'{extract}' has no junction with traffic signals. {remedy}")
    network, demand = add_traffic(network, road_map, stages, options)
    demand += pedestrians(road_map, options.walkers_per_hour, options, Random(f"walkers {options.seed}"))
    write_scenario(config, network, demand, (0, options.duration_s), note=GUESSED)
    return ImportedMap(road_map, {_NO_CROSSING: left_out} if left_out else {})


def _convert(extract: Path, streets: bytes, options: MapImport) -> bytes:
    # The second file gives town speeds to roads that have no speed limit in the map.
    typemaps = sumo_home() / "data" / "typemap"
    types = f"{typemaps / 'osmNetconvert.typ.xml'},{typemaps / 'osmNetconvertUrbanDe.typ.xml'}"
    choices = ("--type-files", types, "--lefthand", options.left_hand, "--tls.guess", options.guess_signals)
    try:
        network = netconvert({"osm-files": streets}, *_CONVERSION, *choices)
    except ScenarioError as error:
        reason = str(error).replace("osm-files.xml", extract.name)
        raise ScenarioError(f"'{extract}' gives no streets for cars. {reason}") from None
    # netconvert escapes the names in a map twice, so that O'Neill Street would be shown as O&apos;Neill Street.
    return re.sub(rb"&amp;(?=(amp|lt|gt|apos|quot);)", b"&", network)
