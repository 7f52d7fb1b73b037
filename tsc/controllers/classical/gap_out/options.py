"""The settings of `gap-out`."""

from typing import Annotated, Literal

from tsc.core.options import Fraction, NonNegative, Options, Positive, about


class GapOutOptions(Options):
    passage_s: Annotated[NonNegative, about("Passage time: green after a zone empties.", search=(0, 1.5))] = 0.2
    min_gap_s: Annotated[NonNegative, about("Passage time after gap reduction.", search=(0, 0.5))] = 0.0
    advance_s: Annotated[
        NonNegative, about("An advance pulse extends green once it is due within this.", search=(3, 8))
    ] = 5.3
    min_advance_s: Annotated[NonNegative, about("The same after gap reduction.", search=(0, 4))] = 1.0
    reduce_veh_s: Annotated[
        Positive, about("Vehicle-seconds at red that complete the gap reduction.", search=(10, 200), log=True)
    ] = 40.0
    max_green_s: Annotated[
        Positive, about("Maximum green, from the first conflicting call.", search=(25, 100), log=True)
    ] = 50.0
    call_ahead_s: Annotated[
        NonNegative, about("An advance pulse calls green once it is due within this.", search=(4, 10))
    ] = 7.0
    call_delay_s: Annotated[
        NonNegative, about("Presence that calls from a lane with only some turns open.", search=(2, 8))
    ] = 4.5
    queue_s: Annotated[
        NonNegative, about("Presence at a permissive green that calls the protected one.", search=(8, 60), log=True)
    ] = 22.0
    jam_s: Annotated[
        NonNegative, about("Unbroken presence at green that no longer extends it.", search=(25, 120), log=True)
    ] = 65.0
    patience_s: Annotated[
        Positive, about("A call gains one vehicle's weight in this time.", search=(10, 60), log=True)
    ] = 24.0
    overlap_share: Annotated[
        Fraction, about("Least demand for a stage, as a share of the most wanted one's.", search=(0.3, 0.9))
    ] = 0.65
    settings: Annotated[
        Literal["program", "options"], about("Whose passage time and maximum green hold, where a program has its own.")
    ] = "program"
    coordination: Annotated[
        Literal["program", "on", "off"], about("program: only coordinated NEMA programs. on: stage programs too.")
    ] = "program"
    transit_priority: Annotated[bool, about("Green extension and early green for buses and trams.")] = False
    transit_extension_s: Annotated[NonNegative, about("Green is held for transit that is due within this.")] = 14.0
    early_green_s: Annotated[NonNegative, about("Other greens end for transit that is due within this.")] = 14.0
