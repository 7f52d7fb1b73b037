"""The options of `tsc scenario from-counts`."""

from typing import Annotated

from msgspec import Meta

from tsc.core.options import Options, Seed, about


class CountImport(Options, frozen=True, kw_only=True):
    """How to read turning-movement counts."""

    junction: Annotated[
        tuple[str, ...],
        about("NAME=ID ties a name in the file to the network. ID alone serves a file of one junction."),
    ] = ()
    begin: Annotated[str, about("Use the counts from this time of day, such as 07:00.")] = ""
    end: Annotated[str, about("Use the counts up to this time of day.")] = ""
    date: Annotated[str, about("Use the rows of this date, where the file holds several days.")] = ""
    sheet: Annotated[str, about("Read only this sheet of a workbook.")] = ""
    bin_minutes: Annotated[int, about("Length of a bin. Default: from the times.", ge=0, le=1440)] = 0
    period: Annotated[str, about("Use this period, such as PM, of a table of peak hours with no times.")] = ""
    peak_hour: Annotated[bool, about("Use only the busiest hour.")] = False
    truck_share: Annotated[
        Annotated[float, Meta(ge=0, le=0.5)] | None, about("Share of trucks. Default: as counted, or else 0.03.")
    ] = None
    saturation_flow: Annotated[
        Annotated[float, Meta(ge=800, le=3000)] | None,
        about("Calibrate the drivers to this measured flow, in vehicles an hour of green in a through lane."),
    ] = None
    time_signals: Annotated[
        bool, about("Time the network's signals for the counts, keeping their greens, and add missing crossings.")
    ] = False
    seed: Annotated[Seed, about("Draws the routes between junctions, and the traffic of the check run.")] = 0
