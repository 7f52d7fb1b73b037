"""The options of the `tsc scenario` commands."""

from typing import Annotated, Literal

from tsc.core.options import Options, Seed, about

Kind = Literal["junction", "corridor", "grid", "random"]
PhaseScheme = Literal["permissive", "protected", "protected-permissive", "leading", "split", "eight-phase", "mixed"]
TurnLanes = Literal["none", "left", "both", "mixed"]
Pattern = Literal["steady", "peaked", "tidal"]
TruckShare = Annotated[float, about("Share of trucks.", ge=0, le=0.5)]


class TrafficOptions(Options, frozen=True, kw_only=True):
    """Made-up demand and the fixed plans timed for it, on any network."""

    seed: Annotated[Seed, about("Draws the streets and the volumes. SUMO's seed draws the vehicles.")] = 0
    duration_s: Annotated[int, about("Simulated time.", ge=60, le=86_400)] = 3600
    load: Annotated[float, about("Mean demand over capacity at the busiest signal.", gt=0, le=3)] = 0.7
    vehicles_per_hour: Annotated[float, about("Total demand, in place of --load.", ge=0, le=500_000)] = 0
    pattern: Annotated[Pattern, about("How demand changes over the run.")] = "steady"
    unevenness: Annotated[float, about("Spread of volumes and turning shares.", ge=0, le=1)] = 0.3
    trip_m: Annotated[float, about("Mean distance driven before parking.", ge=200, le=10_000)] = 2500
    truck_share: TruckShare = 0.03
    car_length_m: Annotated[float, about("Length of a car.", ge=3, le=7)] = 4.6
    standing_gap_m: Annotated[float, about("Gap between queued vehicles.", ge=1, le=4)] = 2.2
    time_gap_s: Annotated[float, about("Time gap that drivers keep (SUMO's tau).", ge=1, le=2)] = 1
    acceleration: Annotated[float, about("Acceleration of a car, in m/s2.", ge=1, le=4)] = 2.6
    standing_starts: Annotated[float, about("Share of entries where vehicles start from rest.", ge=0, le=1)] = 0
    platoons: Annotated[float, about("Share of entries fed in platoons, as by a signal.", ge=0, le=1)] = 0
    buses_per_hour: Annotated[float, about("Buses on each main road, each way.", ge=0, le=60)] = 0
    yellow_s: Annotated[int, about("Yellow time. Default: by approach speed.", ge=0, le=8)] = 0
    all_red_s: Annotated[int, about("All-red time.", ge=0, le=6)] = 2
    early_cut_off_s: Annotated[
        int, about("How long one approach is already red when the rest of its stage ends.", ge=0, le=6)
    ] = 0
    min_green_s: Annotated[
        int, about("Minimum green for through traffic, which binds every controller.", ge=0, le=60)
    ] = 0


class Design(TrafficOptions, frozen=True, kw_only=True):
    """The streets, with the traffic on them."""

    kind: Kind = "junction"
    arms: Annotated[int, about("Arms of a single junction.", ge=3, le=5)] = 4
    rows: Annotated[int, about("Rows of signals in a grid or random network.", ge=1, le=30)] = 3
    columns: Annotated[int, about("Signals along a corridor or a row.", ge=1, le=30)] = 3
    spacing_m: Annotated[float, about("Distance between signals.", ge=60, le=2000)] = 250
    entry_m: Annotated[float, about("Length of the roads that enter the network.", ge=40, le=2000)] = 250
    lanes: Annotated[int, about("Lanes each way on main roads.", ge=1, le=4)] = 2
    minor_lanes: Annotated[int, about("Lanes each way on minor roads.", ge=1, le=4)] = 1
    speed_kmh: Annotated[float, about("Speed limit on main roads.", ge=20, le=100)] = 50
    minor_speed_kmh: Annotated[float, about("Speed limit on minor roads.", ge=20, le=100)] = 50
    turn_lanes: Annotated[TurnLanes, about("Turn pockets on the approaches to signals.")] = "left"
    pocket_m: Annotated[float, about("Length of a turn pocket, where the block has room.", ge=10, le=500)] = 60
    phasing: Annotated[PhaseScheme, about("Phase scheme.")] = "protected-permissive"
    right_on_red: Annotated[bool, about("Allow right turns on red, after a stop.")] = False
    dual_rings: Annotated[float, about("Share of signals run as two rings with barriers.", ge=0, le=1)] = 0
    trams_per_hour: Annotated[float, about("Trams in the lanes of each main road, each way.", ge=0, le=30)] = 0
    bicycles_per_hour: Annotated[float, about("Bicycles in the lanes of each road, each way.", ge=0, le=600)] = 0
    walkers_per_hour: Annotated[
        float, about("Mean pedestrians on each crossing. Default: no crossings.", ge=0, le=1000)
    ] = 0
    irregularity: Annotated[float, about("Spread of lengths, angles and lane counts.", ge=0, le=1)] = 0
    t_junctions: Annotated[float, about("Share of outer minor arms left out.", ge=0, le=1)] = 0
    joined: Annotated[float, about("Share of signals that run two staggered junctions.", ge=0, le=1)] = 0
    joined_crossroads: Annotated[bool, about("Give those two junctions four arms each.")] = False
    close_pairs: Annotated[float, about("Share of signals split in two, a few cars apart.", ge=0, le=1)] = 0
    side_roads: Annotated[float, about("Share of long blocks with an unsignalled side road.", ge=0, le=1)] = 0
    short_lanes: Annotated[float, about("Share of approaches cut just before the stop line.", ge=0, le=1)] = 0
