"""The options of `tsc scenario from-utdf`."""

from typing import Annotated, Literal

from tsc.core.options import Options, Seed, about

MOST_SIGNALS_CHECKED = 60


class UtdfImport(Options, frozen=True, kw_only=True):
    """How to read a Synchro file."""

    nodes: Annotated[tuple[str, ...], about("The junctions to keep, by their number. Default: all.")] = ()
    check: Annotated[
        Literal["auto", "always", "never"],
        about(f"Simulate the hour and report GEH. auto: up to {MOST_SIGNALS_CHECKED} signals."),
    ] = "auto"
    seed: Annotated[Seed, about("Draws the routes between junctions, and the traffic of the check run.")] = 0
