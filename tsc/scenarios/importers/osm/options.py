"""The options of `tsc scenario from-osm`."""

from typing import Annotated

from tsc.core.options import about
from tsc.scenarios.design import TrafficOptions


class MapImport(TrafficOptions, frozen=True, kw_only=True):
    """How to read an OpenStreetMap extract, and the traffic to put on it."""

    left_hand: Annotated[bool, about("Traffic keeps to the left.")] = False
    guess_signals: Annotated[bool, about("Also put signals where large roads meet and the map has none.")] = False
