"""Run one episode into a result folder."""

import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tsc.controllers.interface import Controller
from tsc.core.arrays import Row
from tsc.core.files import file_digest
from tsc.core.plugins import source_file
from tsc.core.seeds import seeded_globals
from tsc.execution.workers import report_progress
from tsc.experiments.controller_spec import ControllerSpec, card_of, detection, prepare
from tsc.experiments.description import description_of
from tsc.experiments.episode import decision_interval_s, run_episode
from tsc.experiments.remote import run_episode_from_here
from tsc.experiments.request import Request, SimulateRequest
from tsc.storage import folders
from tsc.storage.models import MODEL_FILE
from tsc.sumo.geometry import describe_geometry
from tsc.sumo.scenario import Scenario
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import read_study_area


@dataclass(frozen=True)
class Simulated:
    summary: Row
    notes: list[str]


def input_files(request: Request, *scenarios: Scenario) -> list[Path]:
    """What a run reads, and so must not replace: its scenarios, and each file or model that an option names."""

    def named(value: Any) -> Iterator[Path]:
        if isinstance(value, dict | list | tuple):
            for item in value.values() if isinstance(value, dict) else value:
                yield from named(item)
        elif isinstance(value, str | os.PathLike):
            path = source_file(value) or Path(os.path.expanduser(value))  # noqa: PTH111  (Path raises on `~text`)
            yield from filter(os.path.isfile, (path, path / MODEL_FILE))

    options = request.flat() | {"out": None}
    return [*named(options), *(path for scenario in scenarios for path in scenario.files)]


def input_hashes(spec: ControllerSpec, model: Path | None) -> dict[str, str]:
    """SHA-256 of a controller's model and of the user's files that it names."""
    files = [model, *map(source_file, (spec.controller, *spec.options.values()))]
    return {path.name: file_digest(path) for path in files if path and path.is_file()}


def simulate_into(
    folder: Path, scenario: Scenario, request: SimulateRequest, own: Controller | type[Controller] | None = None
) -> Simulated:
    """Run the controller in this process, and write the files. `own` is a Python one, in place of the request's."""
    started = time.perf_counter()
    conditions = request.conditions
    area = read_study_area(scenario, conditions)
    episode_options = EpisodeOptions(
        details=True,
        record=request.record,
        events=request.events,
        sumo_outputs=folder / folders.SUMO_OUTPUTS,
        program="sumo-gui" if request.gui else None,
    )
    with seeded_globals(request.seed):
        if isinstance(own, Controller):
            spec, controller, notes, model = ControllerSpec(type(own)), own, list[str](), None
        else:
            spec = ControllerSpec(own or request.controller, request.set, request.model)
            controller, notes = prepare(spec, area.layout, conditions, request.scenario or scenario.name)
            model = spec.model_file()
        if own is None:
            episode = run_episode(
                area, controller, conditions, request.seed, episode_options, on_progress=report_progress
            )
        else:
            episode = run_episode_from_here(area, controller, conditions, request.seed, episode_options)
    summary, notes = episode.summary | {"controller": spec.name}, notes + episode.notes
    card, detected = card_of(controller, model), detection(controller, [area])

    folders.write_tables(folder, {"summary": [summary], **episode.tables})
    folders.write_json(folder / folders.NETWORK_FILE, describe_geometry(area), indent=-1)
    folders.write_run(
        folder,
        "simulate",
        request.flat(),
        timing=conditions.timing_in_force() | {"interval": decision_interval_s(controller, conditions)},
        controller_options=controller.options_in_force(),
        detection={spec.name: detected},
        descriptions={spec.name: description_of(controller, conditions, detected, model=card)},
        inputs={"scenario": scenario.hashes, "controller": input_hashes(spec, model)},
        left_alone=area.left_alone,
        notes=notes,
        wall_s=round(time.perf_counter() - started, 2),
    )
    return Simulated(summary, notes)
