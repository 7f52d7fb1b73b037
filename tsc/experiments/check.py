"""Check a controller against the interface, in a few short episodes of real SUMO."""

import copy
import os
import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import cloudpickle
import numpy as np

from tsc.controllers.interface import Controller, SumoController
from tsc.controllers.learner import Learner, checked_arrays
from tsc.core import plugins
from tsc.core.arrays import Arrays, Ints
from tsc.core.errors import ControllerError, ScenarioError
from tsc.core.options import convert
from tsc.core.seeds import reserved_seed
from tsc.experiments.controller_spec import ControllerSpec, create, prepare
from tsc.experiments.episode import checked_request, run_episode
from tsc.experiments.training.checks import checked_measures
from tsc.rl.options import TrainingProgress
from tsc.scenarios.planned import under_plan
from tsc.sensing.observation import Observation
from tsc.sensing.rewards import find_reward
from tsc.sumo.conditions import Conditions
from tsc.sumo.scenario import load_scenario
from tsc.sumo.simulation import EpisodeOptions
from tsc.sumo.study_area import StudyArea, read_study_area

_DEFAULT_SCENARIO = "corridor"  # several signals, so that mixing up the axes shows
_EPISODE_S = 200.0
_ROUNDS = 2
Decisions = list[tuple[Observation, Ints]]  # with the greens wanted


@dataclass
class CheckReport:
    """The checks that a controller passed, and what is allowed but may not be meant."""

    controller: str
    passed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        lines = [*(f"  ok: {check}" for check in self.passed), *(f"  note: {note}" for note in self.notes)]
        return "\n".join([f"{self.controller} follows the interface.", *lines])


def check_controller(
    controller: str | type[Controller],
    scenario: str | os.PathLike[str] | None = None,
    *,
    set: Mapping[str, Any] | None = None,
    model: str | os.PathLike[str] | None = None,
    **conditions: Any,
) -> CheckReport:
    """Run the checks in this process. The first that fails raises a `TscError` that says what to change.

    `controller` is a class or a name, `set` its options, and `conditions` the flags of `tsc simulate`.
    A learner without `model` is checked with untrained weights.
    """
    spec = ControllerSpec(controller, dict(set or {}), os.fspath(model) if model else None)
    learns = issubclass(spec.kind, Learner)
    loaded = load_scenario(os.fspath(scenario or _DEFAULT_SCENARIO))
    end_s = min(loaded.begin_s + _EPISODE_S, loaded.end_s or np.inf)
    given = convert({"end": end_s, **conditions}, Conditions)
    area = read_study_area(under_plan(loaded, given.plan, given), given)
    if not area.layout.signals:
        raise ScenarioError(f"'{loaded.name}' has no signal to control")

    checks = _Checks(spec, area, given)
    with plugins.blaming_user_code():
        checks.acting()
        if learns:
            checks.learning()
    return checks.report


def _seed(episode: int) -> int:
    return reserved_seed("training", 0, episode)


def _differing(first: Arrays, second: Arrays) -> str | None:
    """The name of an array that is not the same in both."""
    names = sorted(first.keys() | second.keys())
    return next((name for name in names if not np.array_equal(first.get(name, ()), second.get(name, ()))), None)


def _shared_arrays(observation: Observation) -> Arrays:
    """What the signal machine and the rewards read too."""
    shared = {
        "traffic": ("movement", "distance_m", "speed_m_s", "waiting_s", "backlog"),
        "layout": ("has_green", "rank", "serves", "min_green_s"),
    }
    return {f"{part}.{name}": getattr(getattr(observation, part), name) for part in shared for name in shared[part]}


class _Checks:
    def __init__(self, spec: ControllerSpec, area: StudyArea, conditions: Conditions) -> None:
        self._spec, self._area, self._conditions = spec, area, conditions
        self._refused = self._changes = 0
        self.report = CheckReport(spec.name)

    def _fail(self, problem: str) -> ControllerError:
        return ControllerError(f"{self._spec.name}: {problem}")

    def _new(self) -> Controller:
        layout = self._area.layout
        if self._spec.model:
            controller = prepare(self._spec, layout, self._conditions, self._area.scenario.name)[0]
        else:
            controller = create(self._spec)
        if not hasattr(controller, "options"):
            raise self._fail("__init__ must call super().__init__(**options)")
        if isinstance(controller, Learner):
            controller.layout = layout
            if not self._spec.model:
                controller.weights = controller.initial_weights(layout, np.random.default_rng(0))
            controller.weights = copy.deepcopy(self._storable(controller.weights, "the weights"))
        return controller

    def _storable(self, arrays: Any, what: str) -> Arrays:
        if not isinstance(arrays, dict) or not all(isinstance(array, np.ndarray) for array in arrays.values()):
            raise self._fail(f"{what} must be a dict of NumPy arrays by name, not {arrays!r:.80}")
        return checked_arrays(arrays, f"{self._spec.name}: {what}")

    def _run(self, controller: Controller, episode: int, exploring: bool = False) -> tuple[Decisions, Any]:
        method = "explore" if exploring else "act"
        decide: Callable[[Observation], Ints] = getattr(controller, method)
        decisions: Decisions = []

        def watched(observation: Observation) -> Ints:
            shared, green = copy.deepcopy(_shared_arrays(observation)), observation.green.copy()
            wanted = checked_request(decide(observation), observation.layout, plugins.place_of(decide))
            if changed := _differing(shared, _shared_arrays(observation)):
                raise self._fail(f"{method} wrote into {changed}, which others read too. Work on a copy.")
            allowed = observation.allowed[observation.layout.rows, wanted]
            self._refused += int((~allowed & (wanted != green)).sum())
            self._changes += int((allowed & (wanted != green)).sum())
            decisions.append((observation, wanted.copy()))
            return wanted

        options = EpisodeOptions(reward=find_reward(controller.options.reward) if exploring else None)
        weights = copy.deepcopy(controller.weights) if isinstance(controller, Learner) else {}
        setattr(controller, method, watched)
        try:
            done = run_episode(self._area, controller, self._conditions, _seed(episode), options, exploring=exploring)
        finally:
            delattr(controller, method)
        if isinstance(controller, Learner) and not exploring and (changed := _differing(weights, controller.weights)):
            raise self._fail(f"reset or act changed the weights '{changed}'. Only learn may, or a test would train.")
        return decisions, done.experience

    def _repeats(self, controller: Controller, decisions: Decisions, problem: str, exploring: bool = False) -> None:
        """Show it the first episode again. A second run of SUMO in this process could give other traffic."""
        if decisions:
            controller.start(self._area.layout, _seed(0))
        decide = getattr(controller, "explore" if exploring else "act")
        for observation, wanted in decisions:
            if not np.array_equal(decide(observation), wanted):
                raise self._fail(problem.format(when=f"at {observation.time_s:g} s"))

    def acting(self) -> None:
        report, used = self.report, self._new()
        first, _ = self._run(used, 0)
        report.passed += ["it gives one valid green for each signal", "it leaves the observation alone"]
        if self._refused:
            report.notes.append(
                f"It asked {self._refused} times for a green that was not allowed, which keeps the current one. "
                "observation.allowed and observation.best(scores) show what is."
            )
        else:
            report.passed.append("it asks only for allowed greens")
        if not self._changes and not isinstance(used, SumoController | Learner):
            report.notes.append("It never changed a green by itself. Maximum red alone would serve the other roads.")
        self._repeats(
            self._new(),
            first,
            "two runs of one seed differ {when}. Draw random numbers from self.rng (or the intersection's rng), "
            "and keep no state in globals or on the class.",
        )
        self._run(used, 1)
        self._repeats(
            used,
            first,
            "after other episodes, a run of the same seed differs {when}. Set up all of an episode's state in reset.",
        )
        report.passed += ["one seed gives one run", "reset forgets the last episode"]
        if isinstance(used, Learner):
            report.passed.append("acting leaves the weights alone")

    def _learner(self, weights: Arrays | None = None, episode: int = 0) -> Learner:
        learner = self._new()
        assert isinstance(learner, Learner)
        if weights is not None:
            learner.weights = copy.deepcopy(weights)
        learner.lesson = TrainingProgress(episode, _ROUNDS * learner.options.round_episodes)
        return learner

    def _round(self, learner: Learner, first: int) -> list[Any]:
        """As in training: copies explore, knowing only the options and the weights."""
        experiences = []
        for episode in range(first, first + learner.options.round_episodes):
            _, experience = self._run(self._learner(learner.weights, episode), episode, exploring=True)
            try:
                experiences.append(pickle.loads(cloudpickle.dumps(experience)))
            except (TypeError, pickle.PicklingError) as error:
                raise self._fail(f"what experience returns must be able to go to another process ({error})") from None
        return experiences

    def _learn(self, learner: Learner, experiences: list[Any], first: int) -> None:
        learner.lesson = TrainingProgress(first, learner.lesson.episodes)
        old = dict(learner.weights)
        checked_measures(learner, learner.learn(copy.deepcopy(experiences)))
        weights = self._storable(learner.weights, "the weights")
        for name, array in old.items():
            if name not in weights or weights[name].shape != array.shape:
                raise self._fail(f"learn must keep the weights '{name}' and their shape, {array.shape}")
            if not np.isfinite(weights[name]).all():
                raise self._fail(f"after learn, the weights '{name}' hold NaN or infinity")

    def learning(self) -> None:
        learner = self._learner()
        untrained, size = copy.deepcopy(learner.weights), learner.options.round_episodes
        first, _ = self._run(self._learner(), 0, exploring=True)
        problem = "two explorations of one seed differ {when}. Draw random numbers from self.rng."
        self._repeats(self._learner(), first, problem, exploring=True)
        rng = np.random.default_rng(0)
        learner.begin_training(rng, "cpu")
        self._learn(learner, self._round(learner, 0), 0)

        resumed = self._learner(learner.weights)
        state = copy.deepcopy(self._storable(learner.state(), "what state returns"))
        resumed.begin_training(copy.deepcopy(rng), "cpu")
        resumed.restore(state)
        experiences = self._round(learner, size)
        for one in (learner, resumed):
            self._learn(one, experiences, size)
        if changed := _differing(learner.weights, resumed.weights):
            raise self._fail(
                f"a resumed run learns other weights '{changed}'. Return all that learn remembers from state, "
                "take it back in restore, and draw random numbers from self.rng."
            )
        self.report.passed += ["it explores from its weights alone", "it learns", "state and restore resume it exactly"]
        if not _differing(untrained, learner.weights):
            self.report.passed.remove("it learns")
            self.report.notes.append(f"Its weights did not change in {_ROUNDS} short rounds.")
