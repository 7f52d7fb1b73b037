"""The one episode loop."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from tsc.controllers.interface import Controller, SumoController
from tsc.controllers.learner import Learner
from tsc.core.arrays import Ints, Row
from tsc.core.errors import ControllerError
from tsc.core.plugins import blaming_user_code
from tsc.core.wording import some
from tsc.signals.layout import SENSOR_RANGE_M, Layout
from tsc.signals.signal import MIN_YELLOW_S, round_up
from tsc.storage.batch_columns import UNEQUAL
from tsc.sumo.adaptive import adaptive_copy, clearance_excess_s
from tsc.sumo.conditions import Conditions
from tsc.sumo.engine import lost_connection_explained
from tsc.sumo.simulation import EpisodeOptions, Simulation
from tsc.sumo.study_area import StudyArea

_PROGRESS_EVERY_S = 60.0


@dataclass
class Episode:
    """A finished episode."""

    summary: Row
    tables: dict[str, list[Row]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    experience: Any = None  # what an exploring learner brought back
    steps: int = 0  # decisions of the whole network
    total_reward: float = 0.0  # over steps and signals, if a reward was asked for
    by_teacher: bool = False


def run_episode(
    area: StudyArea,
    controller: Controller,
    conditions: Conditions,
    seed: int,
    episode_options: EpisodeOptions | None = None,
    *,
    controller_seed: int | None = None,
    on_progress: Callable[[float], None] | None = None,
    exploring: bool = False,
) -> Episode:
    """Run one episode in this process. With `exploring`, the controller is a learner and `extras` has its reward."""
    shared_interval_s, area = area.layout.interval_s, paced_for(controller, area, conditions)
    sumo_programs, unequal = None, {}
    if isinstance(controller, SumoController):
        logic = controller.logic()
        converted = [signal for signal in area.layout.signals if area.programs[signal.id].kind != "NEMA"]
        sumo_programs = [adaptive_copy(signal, logic) for signal in converted] if logic else []
        unequal = _unequal_terms(area, conditions, {program.attrib["id"] for program in sumo_programs})
    learner = controller if exploring and isinstance(controller, Learner) else None
    decide = learner.explore if learner else controller.act
    always = learner is not None or controller.senses == "always"
    senses = always or controller.senses != "never"

    with (
        Simulation(area, conditions, seed, episode_options, sumo_programs) as simulation,
        blaming_user_code(),
        lost_connection_explained(),
    ):
        if simulation.in_control:
            controller.start(area.layout, seed if controller_seed is None else controller_seed)
        reported_s, steps, total_reward = simulation.time_s, 0, 0.0
        while not simulation.done:
            wanted = None
            if simulation.in_control and (always or simulation.has_choice):
                wanted = checked_request(decide(simulation.observe(senses)), area.layout, type(controller).__name__)
            simulation.step(wanted, controller.extended)
            steps, total_reward = steps + 1, total_reward + (simulation.step_reward if learner else 0.0)
            if on_progress and simulation.end_s and simulation.time_s >= reported_s + _PROGRESS_EVERY_S:
                reported_s = simulation.time_s
                on_progress((reported_s - simulation.begin_s) / (simulation.end_s - simulation.begin_s))
        experience = learner.experience(simulation.observe()) if learner else None
        outcome = simulation.finish()

    summary = outcome.summary | {name: name not in unequal for name in UNEQUAL}
    notes = [*unequal.values(), *_control_notes(area, controller), *_outcome_notes(summary)]
    if simulation.in_control and (own_s := area.layout.interval_s) != shared_interval_s:
        notes.append(f"It decides every {own_s:g} s, not every {shared_interval_s:g} s. --interval sets one for all.")
    return Episode(summary, outcome.tables, notes, experience, steps, total_reward, bool(learner and learner.is_taught))


def decision_interval_s(controller: Controller | type[Controller], conditions: Conditions) -> float:
    """The user's, then that of a benchmark's protocol, then the controller's own, then the preset's."""
    is_open = conditions.interval is None and conditions.timing not in ("resco", "cityflow")
    return (controller.default_interval_s if is_open else None) or conditions.interval_s


def paced_for(controller: Controller, area: StudyArea, conditions: Conditions) -> StudyArea:
    """The study area with this controller's decision interval."""
    layout, interval_s = area.layout, decision_interval_s(controller, conditions)
    if interval_s == conditions.interval_s:
        return area
    paced = Layout(layout.signals, layout.lanes, layout.movements, round_up(interval_s, layout.step_s), layout.step_s)
    return replace(area, layout=paced)


def checked_request(wanted: Any, layout: Layout, who: str) -> Ints:
    """What a controller returned, as one valid green per signal."""
    greens = np.asarray(wanted)
    if greens.shape != layout.rows.shape or greens.dtype.kind not in "iu":
        raise ControllerError(
            f"{who} must give one whole number for each of the {len(layout.rows)} signals, but gave {wanted!r:.80}"
        )
    if (wrong := (greens < 0) | (greens >= layout.green_count)).any():
        at = int(wrong.argmax())
        raise ControllerError(
            f"{who} asked for green {greens[at]} at signal '{layout.signals[at].id}', "
            f"whose greens are 0 to {layout.green_count[at] - 1}"
        )
    return greens


def _unequal_terms(area: StudyArea, conditions: Conditions, converted: set[str]) -> dict[str, str]:
    """A note for each column of `UNEQUAL` that is false when SUMO runs the signals."""
    layout, notes = area.layout, {}
    own = {signal.id: at for at, signal in enumerate(layout.signals) if signal.id not in converted}
    excess_s = {name: list(clearance_excess_s(layout, at)) for name, at in own.items()}
    shorter = [name for name, times_s in excess_s.items() if min(times_s) < 0]
    longer = [name for name, times_s in excess_s.items() if max(times_s) > 0]
    if ways := [f"{way} at {some(at)}" for way, at in (("shorter or missing", shorter), ("longer", longer)) if at]:
        notes["same_clearances"] = (
            f"It keeps the programs' own clearances. Against other controllers' they are {', and '.join(ways)}."
        )
    faulty = conditions.sensor_noise or conditions.dead_sensors or conditions.sensor_range < SENSOR_RANGE_M
    limited = faulty or conditions.sensors != "ideal"
    if limited and (converted or any(area.programs[name].kind != "static" for name in own)):
        notes["same_sensors"] = "SUMO reads its own detectors, which the sensor model and sensor faults do not reach."
    return notes


def _control_notes(area: StudyArea, controller: Controller) -> list[str]:
    notes = [f"Changed to run '{plan.path.name}': {some(plan.notes)}." for plan in area.scenario.plans if plan.notes]
    if not area.layout.signals:
        notes.append("There is no signal to control, so the network runs as it is.")
    elif isinstance(controller, SumoController):
        but = ", except for clearances and the limits on a green" if controller.logic() else ""
        notes.append(f"SUMO runs the signals, so the signal machine's rules do not apply{but}.")
        nema = [name for name, program in area.programs.items() if program.kind == "NEMA"]
        if nema and controller.logic():
            notes.append(f"NEMA programs keep their own actuation: {some(nema)}.")
    as_planned = isinstance(controller, SumoController) and not controller.logic()
    if not as_planned and any(0 < time_s < MIN_YELLOW_S for one in area.layout.signals for time_s in one.yellow_s):
        notes.append(f"A yellow under {MIN_YELLOW_S:g} s is not lawful on a real street.")
    if area.left_alone:
        notes.append(
            f"Left to their own programs: {some([f'{name} ({why})' for name, why in area.left_alone.items()])}."
        )
    return notes


def _outcome_notes(summary: Row) -> list[str]:
    notes = []
    if not summary["vehicles"]:
        notes.append("No vehicle was due, so there is no mean delay.")
    if summary["incidents"]:
        notes.append(f"Blocked: {summary['incidents']}.")
    if summary["gridlock"]:
        notes.append(f"GRIDLOCK at {summary['gridlock_where']}, from {summary['gridlock_at_s']:g} s to the end.")
    if summary["collisions"] and not summary["teleports"]:
        notes.append(f"After {summary['collisions']} collisions the vehicles drove on. Plain SUMO would teleport them.")
    if summary["teleports"]:
        notes.append(f"{summary['teleports']} teleports moved vehicles out of jams, so the delay is understated.")
    return notes
