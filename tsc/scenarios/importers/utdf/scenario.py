"""A UTDF file as a scenario."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tsc.core.errors import OptionError, ScenarioError
from tsc.scenarios.importers.counts.geh import Fit, measure_fit
from tsc.scenarios.importers.utdf import demand
from tsc.scenarios.importers.utdf.crossings import find_crossings
from tsc.scenarios.importers.utdf.network import Roadway
from tsc.scenarios.importers.utdf.options import MOST_SIGNALS_CHECKED, UtdfImport
from tsc.scenarios.importers.utdf.records import DATA, UtdfFile
from tsc.scenarios.importers.utdf.retimed import KEPT_COPY
from tsc.scenarios.importers.utdf.streets import STOP, StreetMap
from tsc.scenarios.importers.utdf.timing import signal_timings
from tsc.scenarios.sumo_files import element, write_scenario
from tsc.signals.cabinet import SignalTiming
from tsc.signals.timing_file import TIMING_FILE, timing_text
from tsc.sumo.network import Network, read_network
from tsc.sumo.plan_lights import SignalLinks
from tsc.sumo.plan_names import as_run
from tsc.sumo.plan_programs import signal_programs
from tsc.sumo.xml import as_xml

_STEP_S = 1.0  # SUMO's default
_SKIPS_NOTHING = "These actuated signals serve every phase and walk in every cycle, whether it is called or not"


@dataclass(frozen=True)
class ImportedUtdf:
    timings: dict[str, SignalTiming]
    notes: dict[str, list[str]]  # the places, under each kind of thing that is left out or implausible
    fits: list[Fit]  # none if the scenario was not run


def from_utdf(path: Path, options: UtdfImport, config: Path) -> ImportedUtdf:
    """Write the scenario as the .sumocfg `config` and the files beside it, and measure its fit."""
    streets = StreetMap(UtdfFile(path), options.nodes)
    crosswalks = find_crossings(streets)
    timings = signal_timings(streets, crosswalks)
    roadway = Roadway(streets, crosswalks)
    counted = demand.counted_movements(roadway)
    if not counted:
        raise ScenarioError(
            f"{path.name}: [Lanes] Volume is zero at every junction, so there is no traffic to simulate"
        )

    built = roadway.build()
    root = ElementTree.fromstring(built)
    _label(root, roadway, read_network(built))
    network = read_network(as_xml(root))
    _replace_programs(root, network, timings, streets)
    traffic = [*demand.vehicles(roadway, network, counted, options.seed), *demand.pedestrians(roadway, network)]
    write_scenario(config, as_xml(root), traffic, (0, demand.HOUR[1]), additional=list(_detectors(roadway, network)))
    config.with_suffix(KEPT_COPY).write_bytes(streets.file.content)
    mended = {signal: as_run(timing, SignalLinks(network, signal), _STEP_S) for signal, timing in timings.items()}
    config.with_name(TIMING_FILE).write_text(timing_text(mended), encoding="utf-8")

    if options.check == "never" or (options.check == "auto" and len(timings) > MOST_SIGNALS_CHECKED):
        return ImportedUtdf(timings, streets.notes, [])
    fits = measure_fit(config, list(counted.values()), options.seed)
    named = [fit._replace(movement=group.name) for fit, group in zip(fits, counted, strict=True)]
    return ImportedUtdf(timings, streets.notes, named)


def _label(root: Element, roadway: Roadway, network: Network) -> None:
    """Give each movement and crossing the file's name for it, which its heading on the map may not suggest."""
    links, crossings = roadway.streets.links.values(), roadway.crossings_in(network)
    turns = {roadway.movement(link, group): (link, group) for link in links for group in link.groups}
    for connection in root.iterfind("connection"):
        start, end = connection.attrib["from"], connection.attrib["to"]
        link, group = turns.get((start, end), (None, None))
        name = group.name if group else crossings[end].leg if end in crossings else None
        if name and "tl" in connection.attrib:
            connection.append(element("param", key="movement", value=name))
        elif link and link.sign == STOP and connection.get("state") == "M":
            connection.set("state", "s")  # netconvert lifts the stop sign from a turn that has a lane to itself


def _replace_programs(root: Element, network: Network, timings: dict[str, SignalTiming], streets: StreetMap) -> None:
    """Not through netconvert, which would change the right of way that the plans have just been checked against."""
    for at, old in enumerate(root):
        if old.tag == "tlLogic":
            signal, repairs = old.attrib["id"], list[str]()
            try:
                (root[at],) = signal_programs(network, signal, timings[signal], _STEP_S, name="0", repairs=repairs)
            except OptionError as error:
                raise streets.file.records("Phases", signal).error("", DATA, str(error)) from None
            for repair in dict.fromkeys(repairs):
                streets.note("These plans cannot run as written", f"{signal}: {repair}")
            if root[at].get("type") == "actuated":
                streets.note(_SKIPS_NOTHING, signal)


def _detectors(roadway: Roadway, network: Network) -> Iterator[Element]:
    """The file's detectors, on each lane of their group, as far back as that lane goes."""
    for link, pieces in roadway.pieces.items():
        own = {lane: group for group in link.groups for lane in group.own_lanes}
        for lane, group in sorted(own.items()):
            for number, (near_m, length_m) in enumerate(group.detectors_m, start=1):
                near_m = max(near_m, 0)
                for piece in (piece for piece in reversed(pieces) if lane in piece.lanes):
                    road = network.lanes[f"{piece.id}_{roadway.lane_index(link, piece, lane)}"]
                    if (end_m := road.length_m - near_m - 0.1) > 0:
                        place = {"pos": round(max(end_m - length_m, 0), 2), "length": round(min(length_m, end_m), 2)}
                        name = f"{link.end}_{group.name}_{lane + 1}_{number}"
                        yield element("inductionLoop", [], id=name, lane=road.id, **place, file="NUL")
                        break
                    near_m = max(near_m - road.length_m, 0)
