"""The options of `tsc scenario from-osm`."""

from typing import Annotated

from tsc.core.options import about
from tsc.scenarios.design import TrafficOptions


class MapImport(TrafficOptions, frozen=True, kw_only=True):
    """How to read an OpenStreetMap extract, and the traffic to put on it."""

    left_hand: Annotated[bool, about("Traffic keeps to the left.")] = False
    guess_signals: Annotated[bool, about("Also put signals where large roads meet and the map has none.")] = False
    area: Annotated[tuple[float, ...], about("Keep only WEST,SOUTH,EAST,NORTH, in degrees.")] = ()
    junctions: Annotated[
        tuple[str, ...], about("Keep only these junctions, such as 'Mill St & Oak Rd', and the streets between them.")
    ] = ()
    walkers_per_hour: Annotated[
        float, about("Mean pedestrians on each crossing. 0 leaves the crossings out.", ge=0, le=1000)
    ] = 30
