"""Derive the layout from a scenario. Nothing is typed per network."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from tsc.core.errors import OptionError, ScenarioError, unknown
from tsc.signals.layout import NO_SIGNAL, Lane, Layout, Movement
from tsc.signals.program import find_stages, with_rings
from tsc.signals.signal import Signal, round_up, time_signal
from tsc.sumo.conditions import CITYFLOW_PROGRAM, Conditions
from tsc.sumo.incidents import draw_blockages
from tsc.sumo.launch import check_network
from tsc.sumo.network import Connection, Network, read_network
from tsc.sumo.period import Period
from tsc.sumo.programs import OFF, Program, running_programs
from tsc.sumo.scenario import Scenario
from tsc.sumo.xml import UnreadableXmlError, element, seconds

LONGEST_APPROACH_M = 1000.0
MOST_SIGNALS = 10_000
_RED_EXTENSION_S = 6.0  # whoever is still inside after that is held by a queue, and waiting would not help
_MOVING_OFF_S = 3.0  # SUMO's clock for a teleport runs until the vehicle moves


@dataclass(frozen=True)
class StudyArea:
    """A scenario's network, the signals to control in it, and those left alone."""

    scenario: Scenario
    network: Network
    programs: dict[str, Program]  # what each signal runs at the start
    layout: Layout
    connections: tuple[Connection, ...]  # one for each movement of the layout
    left_alone: dict[str, str]  # signal -> the reason


@lru_cache(maxsize=8)
def _network(path: Path, changed_ns: int) -> Network:
    return read_network(path)


def network_of(scenario: Scenario) -> Network:
    try:
        return _network(scenario.net, scenario.net.stat().st_mtime_ns)
    except UnreadableXmlError:
        check_network(scenario)  # SUMO's own message says more
        raise


def read_study_area(scenario: Scenario, conditions: Conditions) -> StudyArea:
    network = network_of(scenario)
    if conditions.timing == "cityflow":
        picked = (program.logic for program in network.programs if program.name == CITYFLOW_PROGRAM)
        copies = (element("tlLogic", logic, **logic.attrib | {"programID": "protocol"}) for logic in picked)
        scenario = replace(scenario, preset_programs=tuple(copies))
    try:
        programs = running_programs(network.programs, scenario.read("additional-files"), scenario.begin_s)
    except (KeyError, ValueError) as error:
        raise ScenarioError(f"A signal program in the additional files lacks, or has a bad, {error}") from None
    if len(programs) > MOST_SIGNALS:
        raise ScenarioError(f"The network has {len(programs):,} signals. The limit is {MOST_SIGNALS:,}.")
    for signal_id in (*conditions.signals, *conditions.signal):
        if signal_id not in programs and signal_id not in network.rail_signals:
            raise unknown("signal", signal_id, programs)

    if conditions.incident:  # so that a bad one is refused before any episode
        draw_blockages(network, Period(scenario, conditions), conditions, seed=0)

    signals: list[Signal] = []
    left_alone = dict(network.rail_signals)
    end_s = conditions.end or scenario.end_s or math.inf
    for signal_id, program in sorted(programs.items()):
        if signal_id in left_alone:
            continue
        if program.kind == OFF or program.starts_s >= end_s or scenario.flag("tls.all-off"):
            left_alone[signal_id] = "switched off"
        elif not program.phases or not network.signalled.get(signal_id):
            left_alone[signal_id] = "controls nothing"
        elif len((signal := read_signal(network, program, conditions, scenario)).greens) < 2:
            left_alone[signal_id] = "fewer than two greens"
        elif conditions.signals and signal_id not in conditions.signals:
            left_alone[signal_id] = "not chosen"
        else:
            signals.append(signal)
    for signal_id in conditions.signals:
        if signal_id in left_alone:
            raise OptionError(f"Signal '{signal_id}' cannot be controlled: {left_alone[signal_id]}")

    lanes, movements, connections = _lanes_and_movements(network, signals)
    layout = Layout(signals, lanes, movements, round_up(conditions.interval_s, scenario.step_s), scenario.step_s)
    return StudyArea(scenario, network, programs, layout, tuple(connections), left_alone)


def _lane_of(network: Network, connection: Connection) -> str:
    """Where those who use a connection wait. For pedestrians, the crossing stands for both its ends."""
    return connection.target if network.lanes[connection.target].function == "crossing" else connection.source


def read_signal(network: Network, program: Program, conditions: Conditions, scenario: Scenario) -> Signal:
    connections = network.signalled[program.signal]
    width = len(program.phases[0].state)
    needed = 1 + max(connection.link for connection in connections)
    if width < needed or any(len(phase.state) != width for phase in program.phases):
        raise ScenarioError(
            f"Program '{program.name}' of signal '{program.signal}' needs {needed} letters in every phase"
        )
    speed_m_s, crossing_m = [0.0] * width, [0.0] * width
    for connection in connections:
        lane = network.lanes[_lane_of(network, connection)]
        if lane.function == "crossing":
            crossing_m[connection.link] = max(crossing_m[connection.link], lane.length_m)
        else:
            speed_m_s[connection.link] = max(speed_m_s[connection.link], lane.speed_m_s)
    # A letter that pedestrians share with vehicles needs the vehicles' yellow.
    crossing_m = [0.0 if speed else length for speed, length in zip(speed_m_s, crossing_m, strict=True)]
    links = sorted({connection.link for connection in connections})
    offset_s = scenario.begin_s if program.offset == "begin" else seconds(program.offset)
    stages = find_stages(program.phases, links, crossing_m, offset_s)
    stages = with_rings(stages, program.rings, links) if program.rings else stages
    rules = conditions.rules(program.signal)
    conflicts = list(network.conflicts(program.signal))
    signal = time_signal(
        program.signal, stages, rules, scenario.step_s, speed_m_s, crossing_m, conflicts, conditions.least_green_s
    )
    teleport_s = seconds(scenario.options.get("time-to-teleport", "-1"))
    teleport_s = teleport_s if conditions.teleport is None else conditions.teleport
    # Otherwise a controller would gain by holding a red until SUMO moves the queue for it.
    max_red_s = min(signal.max_red_s, teleport_s - _MOVING_OFF_S if teleport_s > 0 else math.inf)
    may_extend = conditions.guard == "on" and rules.all_red != 0 and conditions.timing != "cityflow"
    return replace(
        signal,
        max_red_s=max_red_s,
        red_extension_s=round_up(_RED_EXTENSION_S * may_extend, scenario.step_s),
        starts_s=round_up(program.starts_s, scenario.step_s),
    )


def _lanes_and_movements(
    network: Network, signals: list[Signal]
) -> tuple[list[Lane], list[Movement], list[Connection]]:
    index_of = {signal.id: index for index, signal in enumerate(signals)}
    lanes: list[Lane] = []
    movements: list[Movement] = []
    connections: list[Connection] = []
    for index, signal in enumerate(signals):
        by_lane: dict[str, list[Connection]] = {}
        for connection in sorted(network.signalled[signal.id], key=lambda connection: connection.link):
            by_lane.setdefault(_lane_of(network, connection), []).append(connection)
        for lane_id, ways in by_lane.items():
            road = network.lanes[lane_id]
            on_foot = road.function == "crossing"
            for way in ways:
                next_signal = NO_SIGNAL if on_foot else index_of.get(_signal_ahead(network, way.target), NO_SIGNAL)
                movements.append(
                    Movement(
                        len(lanes),
                        way.link,
                        way.target,
                        "w" if on_foot else way.turn,
                        next_signal,
                        _lane_ahead(network, way.target),
                    )
                )
            connections += ways
            storage_m = road.length_m if on_foot else _storage_m(network, lane_id)
            lanes.append(Lane(lane_id, index, road.edge, road.speed_m_s, storage_m, on_foot, road.shape[-1]))
    return lanes, movements, connections


def approach_road(network: Network, lane: str) -> list[tuple[str, float]]:
    """The lanes straight behind a stop line, each with the metres between its end and that line."""
    return list(takewhile(lambda step: step[1] < LONGEST_APPROACH_M, network.straight_behind(lane)))


def _storage_m(network: Network, lane: str) -> float:
    road = [step for step in approach_road(network, lane) if network.lanes[step[0]].function != "internal"]
    last, before_m = road[-1] if road else (lane, 0.0)
    return min(LONGEST_APPROACH_M, before_m + network.lanes[last].length_m)


def _lane_ahead(network: Network, lane: str) -> str:
    *_, (last, _) = takewhile(lambda step: step[1] < LONGEST_APPROACH_M, network.straight_ahead(lane))
    return last


def _signal_ahead(network: Network, lane: str) -> str:
    return next((way.signal for way in network.leaving.get(_lane_ahead(network, lane), ()) if way.signal), "")
