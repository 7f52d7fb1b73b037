"""The training loop: collect a round, learn from it, validate now and then, keep the best.

What runs when is fixed by the options alone, so neither --jobs, --scheduler nor a stop and --resume changes the result.
"""

import json
import math
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
import numpy as np

from tsc.controllers.interface import Controller
from tsc.controllers.learner import Learner, checked_arrays
from tsc.core import plugins
from tsc.core.arrays import Arrays, Row
from tsc.core.errors import ControllerError, ModelError, OptionError
from tsc.core.files import paths_of, scratch_folder
from tsc.core.options import convert
from tsc.core.seeds import reserved_seed, seeded_globals
from tsc.core.system import available_cores
from tsc.execution.runners import open_runner
from tsc.experiments.controller_spec import ControllerSpec, check_fit, create, detection, starting_from
from tsc.experiments.description import description_of
from tsc.experiments.episode import Episode
from tsc.experiments.scenario_list import load_scenarios
from tsc.experiments.simulate import input_files, input_hashes
from tsc.experiments.training.checks import check_baseline, checked_measures, unsaved_attributes, validation_notes
from tsc.experiments.training.folder import Checkpoint, RunState, TrainingFolder
from tsc.experiments.training.jobs import (
    Collector,
    Started,
    TrainingEpisode,
    trainable_area,
    with_its_code,
)
from tsc.experiments.training.request import NO_BASELINE, TrainRequest
from tsc.experiments.training.validation import Validation
from tsc.experiments.workers import SumoWorker
from tsc.rl.networks import named, part
from tsc.rl.options import TrainingProgress
from tsc.sensing.rewards import find_reward
from tsc.signals.layout import Layout
from tsc.storage.metrics import MEAN_DELAY, find_metric
from tsc.storage.models import MODEL_FILE, ModelCard, load_model, model_path, save_model
from tsc.sumo.conditions import Conditions
from tsc.sumo.fixed_trips import fixed_trips_notes
from tsc.sumo.scenario import Scenario, reference_parts

OnRound = Callable[[RunState, int], None]  # the progress so far, and the episodes planned


def train_into(
    folder: Path,
    request: TrainRequest,
    own: type[Controller] | None = None,
    on_round: OnRound | None = None,
    on_obstacle: Callable[[str], None] | None = None,
    loaded: tuple[list[Scenario], list[Scenario]] | None = None,
) -> tuple[RunState, list[str]]:
    """The final state, and notes for the user. `own` is a learner's class, in place of the request's name.

    `loaded` are the scenarios to train and to validate on, where the caller has read them.
    """
    started = time.perf_counter()
    spec = ControllerSpec(own or request.controller, request.set)
    if not isinstance(learner := create(spec), Learner):
        raise OptionError(f"'{spec.name}' does not learn. Use `tsc tune` to fit its options.")
    check_baseline(request.baseline)
    store = TrainingFolder(folder, request)
    busy = learner.options.round_episodes + 2 if len(request.scenarios + request.validation) < 2 else available_cores()
    running = open_runner(SumoWorker, request.jobs, request.scheduler, request.jobs or busy)
    with running as (runner, pool), scratch_folder() as scratch:
        load = partial(load_scenarios, conditions=request.conditions, scratch=Path(scratch), pool=pool)
        scenarios = loaded[0] if loaded else load(request.scenarios)
        held_out = loaded[1] if loaded else load(request.validation) if request.validation else scenarios
        with plugins.blaming_user_code(), seeded_globals(request.seed):
            training = _Training(request, spec, scenarios, held_out, Collector(runner, on_obstacle), store, started)
            inputs = input_files(request, *scenarios, *held_out)
            with store.opened(training.description(), inputs) as checkpoint:
                training.run(checkpoint, on_round)
    return training.progress, training.notes


class _Training:
    def __init__(
        self,
        request: TrainRequest,
        spec: ControllerSpec,
        scenarios: list[Scenario],
        held_out: list[Scenario],
        collector: Collector,
        store: TrainingFolder,
        started: float,
    ) -> None:
        self._request, self._scenarios, self._held_out = request, scenarios, held_out
        self._collector, self._store, self._started = collector, store, started
        base = msgspec.to_builtins(request.conditions)
        self._conditions = [convert(base | changes, Conditions) for changes in request.variations or [{}]]
        self._rng = np.random.default_rng(request.seed)
        layout = trainable_area(scenarios[0], self._conditions[0]).layout
        self._init = model_path(request.init, spec.name) if request.init else None
        self._learner = learner = self._new_learner(spec, layout)
        self._spec = ControllerSpec(spec.controller, learner.options_in_force()).for_workers()
        self._sent = with_its_code(self._spec) if request.scheduler else self._spec
        find_reward(learner.options.reward)
        self._tied_to = learner.tied_to(layout)
        for other in (scenarios[1:] + held_out) if self._tied_to else ():
            if learner.tied_to(trainable_area(other, self._conditions[0]).layout) != self._tied_to:
                raise OptionError(
                    f"These weights fit one network, but '{other.name}' differs from '{scenarios[0].name}'"
                )
        self._episodes = request.episodes or learner.usual_episodes(from_scratch=not request.init)
        self._round: int = learner.options.round_episodes
        self._validation = Validation(collector, request, held_out, self._conditions)
        self._validating: tuple[Row, Arrays, Started] | None = None
        self.progress = RunState()
        trained_on = {scenario.traffic for scenario in scenarios}
        self.notes = fixed_trips_notes(scenario for scenario in held_out if scenario.traffic in trained_on)
        self.notes += validation_notes(request.validations, self._episodes, self._round)
        self._baseline: Started | None = None

    def _new_learner(self, spec: ControllerSpec, layout: Layout) -> Learner:
        model = load_model(self._init) if self._init else None
        learner = starting_from(spec, model)
        init = model.card if model else None
        self._described = description_of(learner, self._conditions[0], detection(learner), init=init)
        learner.layout = layout
        learner.weights = learner.initial_weights(layout, self._rng)
        if model and model.is_for(spec.name):
            check_fit(learner, model, layout)
            learner.weights = {name: array.copy() for name, array in model.weights.items()}
        elif model:
            adopted = learner.adopt(model.card.controller, model.weights)
            if adopted is None:
                raise ModelError(f"'{spec.name}' cannot start from '{model.path}', a '{model.card.controller}' model")
            learner.weights = adopted
        return learner

    def description(self) -> dict[str, object]:
        scenarios = {scenario.name: scenario.hashes for scenario in self._scenarios + self._held_out}
        return {
            "timing": self._conditions[0].timing_in_force(),
            "controller_options": self._spec.options,
            "descriptions": {self._spec.name: self._described},
            "inputs": {"scenarios": scenarios, "controller": input_hashes(self._spec, self._init)},
            "notes": self.notes,
        }

    def run(self, checkpoint: Checkpoint | None, on_round: OnRound | None) -> None:
        learner = self._learner
        behaviour = self._weights()  # the behaviour policy, which collects the next round
        if checkpoint:
            self.progress = checkpoint.progress
            self._check_resumable()
            self._started -= self.progress.wall_s
            learner.weights, behaviour = part("weights", checkpoint.arrays), part("driving", checkpoint.arrays)
            self._rng.bit_generator.state = json.loads(self.progress.random_state)
        elif self._init:  # the start is kept unless training beats it
            self.progress = RunState(curve=[{"episode": 0, "wall_s": 0.0}], awaits_validation=True)
        progress = self.progress
        collecting = self._collect(progress.episodes, behaviour)  # under way while torch is imported
        if self._request.baseline != NO_BASELINE:
            self._baseline = self._validation.start(ControllerSpec(self._request.baseline), {})
        if progress.awaits_validation:
            self._start_validation()
        learner.begin_training(self._rng, self._request.device)
        if checkpoint:
            learner.restore(part("learner", checkpoint.arrays))
        at_start, is_first_resumed = unsaved_attributes(learner), checkpoint is not None

        while collecting:
            episodes = self._collector.episodes(collecting)
            following = progress.episodes + len(episodes)
            overlaps = learner.off_policy and progress.episodes > 0  # collect while learning, once trained at all
            if overlaps:
                behaviour = self._weights()
                collecting = self._collect(following, behaviour)
            learner.lesson = self._training_progress(progress.episodes)
            with seeded_globals(reserved_seed("training", self._request.seed, following)):  # as in a resumed run
                measured = checked_measures(learner, learner.learn([episode.experience for episode in episodes]))
            progress.unsaved = progress.unsaved or sorted(dict(unsaved_attributes(learner).items() - at_start.items()))
            if is_first_resumed:  # an older checkpoint does not list `unsaved`; refuse before writing anything
                self._check_resumable()
                is_first_resumed = False
            if not overlaps:
                behaviour = self._weights()
                collecting = self._collect(following, behaviour)
            self._finish_validation()
            self._record(episodes, measured)
            if self._validation_is_due(following - len(episodes), following):
                self._start_validation()
            if self._store.checkpoint_is_due and collecting:
                self._save(behaviour)
            if on_round:
                on_round(progress, self._episodes)
        self._finish_validation()
        self._save(behaviour)

    def _check_resumable(self) -> None:
        if unsaved := self.progress.unsaved:
            raise ControllerError(
                f"The run cannot go on: {self._spec.name} keeps {', '.join(f'self.{name}' for name in unsaved)} "
                "between rounds, which a checkpoint holds only if it defines state() and restore(). "
                f"To train its model further, pass --init {self._store.path} and another --out."
            )

    def _weights(self) -> Arrays:
        """A copy, since workers and validation use it while the learner moves on."""
        return checked_arrays(self._learner.weights, f"{self._spec.name}: the weights", copy=True)

    def _training_progress(self, episode: int) -> TrainingProgress:
        return TrainingProgress(episode, self._episodes, from_scratch=self._init is None)

    def _collect(self, first: int, weights: Arrays) -> Started:
        jobs = []
        for episode in range(first, min(first + self._round, self._episodes)):
            draw = first // self._round if self._learner.shares_traffic else episode
            cycle, index = divmod(draw, len(self._scenarios))
            scenario, conditions = self._scenarios[index], self._conditions[(cycle + index) % len(self._conditions)]
            seed = reserved_seed("training", self._request.seed, draw)
            own_seed = int(np.random.default_rng([self._request.seed, episode]).integers(2**62))
            progress = self._training_progress(episode)
            jobs.append(TrainingEpisode(scenario, self._sent, weights, conditions, seed, progress, own_seed))
        return self._collector.start(jobs)

    def _record(self, episodes: list[Episode], measured: dict[str, float]) -> None:
        progress = self.progress
        for episode in episodes:
            progress.episodes += 1
            summary = episode.summary
            row: Row = {"episode": progress.episodes, "wall_s": self._wall_s()}
            row |= {name: summary[name] for name in ("scenario", "seed")}
            before = progress.curve[-1].get("train_steps") if progress.episodes > 1 else 0  # an older run has no count
            row |= {"train_steps": None if before is None else before + episode.steps}
            row |= {"train_return": round(episode.total_reward, 4), "by_teacher": episode.by_teacher}
            metrics = MEAN_DELAY, find_metric(self._request.metric)
            progress.curve.append(row | {metric.column_for("train"): summary.get(metric.column) for metric in metrics})
        progress.curve[-1] |= {name: value for name, value in measured.items() if math.isfinite(value)}

    def _validation_is_due(self, before: int, after: int) -> bool:
        count = self._request.validations
        return after * count // self._episodes > before * count // self._episodes

    def _start_validation(self) -> None:
        weights = self._weights()
        self._validating = self.progress.curve[-1], weights, self._validation.start(self._sent, weights)
        self.progress.awaits_validation = True

    def _finish_validation(self) -> None:
        if not self._validating:
            return
        (row, weights, started), progress = self._validating, self.progress
        summaries = self._validation.summaries(started)
        rank = self._validation.rank(summaries)
        row |= self._validation.columns(summaries)
        self._validating, progress.awaits_validation = None, False
        if progress.best_rank is None or rank < progress.best_rank:
            progress.best_rank, progress.best_episode = rank, row["episode"]
            timing, *varied = (conditions.timing_in_force() for conditions in self._conditions)
            card = ModelCard(
                controller=self._spec.name,
                options={name: plugins.without_folders(value) for name, value in self._spec.options.items()},
                timing=timing,
                other_timings=tuple({str(other): other for other in varied if other != timing}.values()),
                tied_to=self._tied_to,
                scenarios=tuple(map(_name, self._request.scenarios)) or (self._scenarios[0].name,),
                episodes=row["episode"],
                teacher=self._described.teacher,
                validation_delay_s=row.get("validation_delay_s"),
            )
            save_model(self._store.path / MODEL_FILE, weights, card)

    def _wall_s(self) -> float:
        return round(time.perf_counter() - self._started, 2)

    def _save(self, behaviour: Arrays) -> None:
        if self._baseline:
            self.progress.baseline = value = self._validation.score(self._baseline)
            self._store.describe(validation_baseline={"controller": self._request.baseline, "value": value})
            self._baseline = None
        self.progress.wall_s = self._wall_s()
        self.progress.random_state = json.dumps(self._rng.bit_generator.state)
        learner = self._learner
        state = checked_arrays(learner.state(), f"{self._spec.name}: what state returns")
        arrays = named("weights", self._weights()) | named("driving", behaviour) | named("learner", state)
        self._store.save(Checkpoint(self.progress, arrays))


def _name(reference: str) -> str:
    """A model may be shared, so it does not carry the user's paths."""
    return "+".join(Path(part).stem if paths_of(part) else part for part in reference_parts(reference))
