"""What the two environments share: their keywords, their seeds, and the process in which SUMO runs."""

import os
import weakref
from typing import Any

import numpy as np

from tsc.core.arrays import Ints
from tsc.core.errors import OptionError, ScenarioError, TscError
from tsc.core.options import FIRST_RESERVED_SEED, convert
from tsc.core.plugins import blaming_user_code, is_reference
from tsc.core.seeds import reserved_seed
from tsc.envs.encoding import Encoding, View, view_of
from tsc.envs.episode import Step, Task, play
from tsc.execution.workers import Worker
from tsc.experiments.remote import with_layout
from tsc.experiments.workers import SumoWorker
from tsc.scenarios.planned import load_planned
from tsc.sensing.features import LaneFeatures, lane_features
from tsc.sensing.observation import Observation
from tsc.sensing.rewards import Reward, find_reward
from tsc.sumo.conditions import Conditions
from tsc.sumo.launch import check_network
from tsc.sumo.study_area import read_study_area

ScenarioName = str | os.PathLike[str] | None


class Backend:
    """Each episode runs in a process that has not run SUMO before, since only there does a seed give one result."""

    def __init__(
        self,
        scenario: ScenarioName,
        reward: str | Reward,
        features: str | LaneFeatures,
        padded: bool,
        gui: bool,
        isolated: bool,
        keywords: dict[str, Any],
    ) -> None:
        if isinstance(keywords.get("signal"), str):
            raise OptionError(f"To control one signal, pass signals={keywords['signal']!r}")
        conditions = convert({name: value for name, value in keywords.items() if value is not None}, Conditions)
        loaded = load_planned(os.fspath(scenario) if scenario else None, conditions)
        area = read_study_area(loaded, conditions)
        self.layout = area.layout
        if not self.layout.signals:
            raise ScenarioError(f"'{loaded.name}' has no signal to control")
        # A network that SUMO refuses, or a wrong name, fails here and not at the first reset.
        check_network(loaded)
        self._reward, self._features = find_reward(reward), lane_features(features)
        with blaming_user_code():
            self.encoding = Encoding(self.layout, self._features, padded)
        # The user's code stays in this process: it is loaded once, and keeps its state from episode to episode.
        terms: list[Any] = [reward, features]
        sent = [term if isolated or (isinstance(term, str) and not is_reference(term)) else None for term in terms]
        self._task = Task(area, conditions, sent[0], sent[1], gui)
        self._worker: Worker | None = None
        self._latest: Step | None = None

    def __getstate__(self) -> dict[str, Any]:
        """Vector environments copy one. A copy needs a reset, and then has its own SUMO."""
        return vars(self) | {"_worker": None, "_latest": None}

    @property
    def latest(self) -> Step:
        if self._latest is None:
            raise TscError("No episode is under way. Call reset() first.")
        return self._latest

    def reset(self, seed: int | None, rng: np.random.Generator) -> tuple[Step, int]:
        """Also gives SUMO's seed: the one asked for if `tsc simulate` would take it, or else a training seed."""
        if seed is None or seed >= FIRST_RESERVED_SEED:
            seed = reserved_seed("training", int(rng.integers(FIRST_RESERVED_SEED)), 0)
        try:
            if self._worker is None:
                self._worker = SumoWorker(forgets=True)
                weakref.finalize(self, _close_if_ours, self._worker, os.getpid())
            elif self.latest.summary is None:
                self._worker.answer(None)
            self._latest = None
            return self._receive(*self._worker.begin(play, self._task, int(seed))[1]), int(seed)
        except BaseException:
            self.close()
            raise

    def step(self, wanted: Ints) -> Step:
        if self.latest.summary is not None:
            raise TscError("The episode is over. Call reset() first.")
        assert self._worker
        try:
            _, message = self._worker.answer(wanted.tolist())
            while isinstance(message, Observation):
                with blaming_user_code():
                    rate = self._reward(with_layout(message, self.layout))
                _, message = self._worker.answer(rate.tolist())
            return self._receive(*message)
        except BaseException:
            self.close()  # a simulation that failed cannot be trusted to go on
            raise

    def _receive(self, seen: Any, *rest: Any) -> Step:
        if self._task.features is None:
            with blaming_user_code():
                view = view_of(with_layout(seen, self.layout), self._features)
        else:
            view = View(*(np.ndarray(*array) for array in seen))
        self._latest = Step(view, *rest)
        return self._latest

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._latest = None


def _close_if_ours(worker: Worker, owner: int) -> None:
    if os.getpid() == owner:  # a forked child must leave its parent's simulation alone
        worker.close()
