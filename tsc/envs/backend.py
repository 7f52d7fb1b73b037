"""What the environments share: their keywords, their seeds, and the process in which SUMO runs."""

import os
import weakref
from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from tsc.core.arrays import Ints, Row
from tsc.core.errors import OptionError, TscError, unknown
from tsc.core.options import FIRST_RESERVED_SEED, convert
from tsc.core.plugins import blaming_user_code, is_reference
from tsc.core.seeds import reserved_seed
from tsc.envs.catalogue import Catalogue, Scenarios, references_in
from tsc.envs.encoding import Encoding, Padded, View, padding_for, view_of
from tsc.envs.episode import Step, Task, play
from tsc.envs.frames import Frame, Painter
from tsc.execution.workers import Worker
from tsc.experiments.remote import with_layout
from tsc.experiments.workers import SumoWorker
from tsc.sensing.features import LaneFeatures, lane_features
from tsc.sensing.observation import Observation
from tsc.sensing.rewards import Reward, find_reward
from tsc.sumo.conditions import Conditions
from tsc.sumo.study_area import StudyArea

METADATA = {"render_modes": ["human", "rgb_array"], "render_fps": 5}
# Work that yields whenever it is about to wait for SUMO's process, so that others can start theirs meanwhile.
type Work[T] = Generator[None, None, T]


def side_by_side[T](works: Sequence[Work[T]]) -> list[T]:
    """Take turns until all have their results. If one fails, the others are given up."""
    results: dict[int, T] = {}
    try:
        while len(results) < len(works):
            for at, work in enumerate(works):
                if at not in results:
                    try:
                        next(work)
                    except StopIteration as end:
                        results[at] = end.value
    except BaseException:
        for work in works:
            work.close()
        raise
    return [results[at] for at in range(len(works))]


class Backend:
    """Each episode runs in a process that has not run SUMO before, since only there does a seed give one result."""

    def __init__(
        self,
        scenarios: Scenarios,
        has_agents: bool,
        reward: str | Reward,
        features: str | LaneFeatures,
        padded: Padded,
        gui: bool,
        isolated: bool,
        step_info: bool,
        render_mode: str | None,
        keywords: Mapping[str, Any],
    ) -> None:
        """With `has_agents`, spaces belong to the signals' ids, and otherwise to their places in a row."""
        if render_mode not in (None, "human", "rgb_array"):
            raise unknown("render_mode", str(render_mode), ("human", "rgb_array"))
        self.render_mode, self._has_agents = render_mode, has_agents
        self._conditions = conditions = _changed(Conditions(), keywords)
        self._reward, self._features = find_reward(reward), lane_features(features)
        self._catalogue = catalogue = Catalogue(scenarios)
        first, *others = dict.fromkeys(catalogue.references)
        area = catalogue.area(first, conditions)
        layouts = {first: area.layout} | {other: catalogue.area(other, conditions).layout for other in others}
        self.signals = list(dict.fromkeys(signal.id for layout in layouts.values() for signal in layout.signals))
        self.padding = padding_for(list(layouts.values()), padded)
        with blaming_user_code():
            self.encoding = Encoding(area.layout, self._features, self.padding or False)
            for other in () if self.padding else others:
                self._check_fit(Encoding(layouts[other], self._features, False), other)
        # The user's code stays in this process: it is loaded once, and keeps its state from episode to episode.
        terms: list[Any] = [reward, features]
        sent = [term if isolated or (isinstance(term, str) and not is_reference(term)) else None for term in terms]
        shown = gui or render_mode == "human", render_mode == "rgb_array"
        self._task = Task(area, conditions, sent[0], sent[1], *shown, step_info)
        self._config = area.scenario.config
        self._painter: Painter | None = None
        self._worker: Worker | None = None
        self._latest: Step | None = None

    def __getstate__(self) -> dict[str, Any]:
        """Vector environments copy one. A copy needs a reset, and then has its own SUMO."""
        return vars(self) | {"_worker": None, "_latest": None}

    @property
    def area(self) -> StudyArea:
        """That of the latest episode, or before any that of the first scenario."""
        return self._task.area

    @property
    def latest(self) -> Step:
        if self._latest is None:
            raise TscError("No episode is under way. Call reset() first.")
        return self._latest

    def _check_fit(self, encoding: Encoding, reference: str) -> None:
        own = self.encoding
        if (encoding.widths, encoding.actions) != (own.widths, own.actions) or (
            self._has_agents and not self.padding and encoding.signals != own.signals
        ):
            raise OptionError(
                f"'{reference}' has other signals, lanes or stages than '{self._catalogue.references[0]}'. "
                "List both when you make the environment, and pass padded=True."
            )
        if self._has_agents and (strangers := [signal for signal in encoding.signals if signal not in self.signals]):
            raise OptionError(
                f"Signal '{strangers[0]}' of '{reference}' is not a possible agent. "
                "List that scenario when you make the environment."
            )

    def resetting(self, seed: int | None, rng: np.random.Generator, options: Mapping[str, Any] | None) -> Work[Row]:
        """Gives SUMO's seed and the scenario. The seed is the one asked for if `tsc simulate` would take it."""
        if seed is None or seed >= FIRST_RESERVED_SEED:
            seed = reserved_seed("training", int(rng.integers(FIRST_RESERVED_SEED)), 0)
        seed, changes = int(seed), dict(options or {})
        changes.pop("options", None)  # PettingZoo's conformance test demands that this key be let through
        chosen = changes.pop("scenario", None)
        references = self._catalogue.references if chosen is None else references_in(chosen)
        self._prepare(references[seed % len(references)], _changed(self._conditions, changes))
        return self._starting(seed)

    def _prepare(self, reference: str, conditions: Conditions) -> None:
        if (self._catalogue.scenario(reference).config, conditions) == (self._config, self._task.conditions):
            return
        area = self._catalogue.area(reference, conditions)
        with blaming_user_code():
            encoding = Encoding(area.layout, self._features, self.padding or False)
        self._check_fit(encoding, reference)
        self._task = replace(self._task, area=area, conditions=conditions)
        self.encoding, self._config, self._painter = encoding, area.scenario.config, None

    def _starting(self, seed: int) -> Work[Row]:
        try:
            if self._worker is None:
                self._worker = SumoWorker(forgets=True)
                weakref.finalize(self, _close_if_ours, self._worker, os.getpid())
            elif self.latest.summary is None:
                self._worker.answer(None)
            self._latest = None
            self._worker.send_call(play, self._task, seed)
            yield
            self._note(*self._worker.receive()[1])
        except BaseException:
            self._stop()
            raise
        return {"seed": seed, "scenario": self.area.scenario.name}

    def stepping(self, wanted: Ints) -> Work[Step]:
        if self.latest.summary is not None:
            raise TscError("The episode is over. Call reset() first.")
        return self._stepping(wanted.tolist())

    def _stepping(self, answer: list[Any]) -> Work[Step]:
        assert self._worker
        try:
            while True:
                self._worker.send(answer)
                yield
                _, message = self._worker.receive()
                if not isinstance(message, Observation):
                    return self._note(*message)
                assert callable(self._reward)
                with blaming_user_code():
                    answer = self._reward(with_layout(message, self.area.layout)).tolist()
        except BaseException:
            self._stop()  # a simulation that failed cannot be trusted to go on
            raise

    def _note(self, seen: Any, *rest: Any) -> Step:
        if self._task.features is None:
            with blaming_user_code():
                view = view_of(with_layout(seen, self.area.layout), self._features)
        else:
            view = View(*(np.ndarray(*array) for array in seen))
        self._latest = Step(view, *rest)
        return self._latest

    def render(self) -> Frame | None:
        if self.render_mode != "rgb_array":
            return None  # sumo-gui draws by itself
        assert self.latest.scene
        self._painter = self._painter or Painter(self.area)
        return self._painter.frame(self.latest.scene, self.latest.time_s)

    def _stop(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._latest = None

    def close(self) -> None:
        self._stop()
        self._catalogue.close()


def _changed(conditions: Conditions, keywords: Mapping[str, Any]) -> Conditions:
    if isinstance(keywords.get("signal"), str):
        raise OptionError(f"To control one signal, pass signals={keywords['signal']!r}")
    given = {
        name.replace("-", "_"): value.item() if isinstance(value, np.generic) else value
        for name, value in keywords.items()
        if value is not None
    }
    return convert(msgspec.to_builtins(conditions) | given, Conditions) if given else conditions


def _close_if_ours(worker: Worker, owner: int) -> None:
    if os.getpid() == owner:  # a forked child must leave its parent's simulation alone
        worker.close()
