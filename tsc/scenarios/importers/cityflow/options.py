"""The options of `tsc scenario from-cityflow`."""

from typing import Annotated

from tsc.core.options import Options, about
from tsc.signals.timing import HOUR_S


class CityFlowImport(Options, frozen=True, kw_only=True):
    """What CityFlow's files leave to the program that runs them."""

    end: Annotated[int, about("Seconds that a run lasts.", gt=0, le=7 * 24 * HOUR_S)] = HOUR_S
    phases: Annotated[int, about("How many of each signal's greens --timing cityflow uses.", ge=2)] = 4
