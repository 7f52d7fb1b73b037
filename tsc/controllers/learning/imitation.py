"""Imitation: regress the policy onto a teacher's choices (with DAgger, Ross 2011), or onto its own best episodes."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

import numpy as np

from tsc.controllers.interface import NONE
from tsc.controllers.learning.softmax_policy import SoftmaxPolicy
from tsc.core.arrays import Arrays, Flags, Floats, Ints
from tsc.core.options import NonNegative, Whole, about
from tsc.rl.networks import named, part
from tsc.rl.options import CloningUpdates, PolicyOptions
from tsc.rl.rollout import Rollout
from tsc.rl.states import concatenate, take
from tsc.sensing.observation import Observation


class ImitationOptions(PolicyOptions):
    source: Annotated[Literal["teacher", "best-episodes"], about("Whose choices are copied.")] = "teacher"
    teacher_episodes: Annotated[Whole, about("Episodes that the teacher drives. After them it only labels.")] = 2
    cloning_updates: CloningUpdates = 300
    elite_share: Annotated[float, about("best-episodes: the share of a round that is copied.", gt=0, le=1)] = 0.25
    stretch_s: Annotated[NonNegative, about("best-episodes: rank stretches this long; 0 for whole episodes.")] = 30.0
    pool_size: Annotated[int, about("teacher: labelled rows kept.", ge=1, le=20_000_000)] = 100_000


@dataclass(frozen=True)
class Demonstration:
    rollout: Rollout | None
    stretch: Ints  # [rows]: the stretch that each row falls in
    scores: Floats  # [stretches, S]: how well each signal did in each


def elite_rows(demonstrations: list[Demonstration], share: float) -> list[Flags]:
    """For episodes of the same traffic: the rows of each that are among the best at their signal and time."""
    stretches = min(len(shown.scores) for shown in demonstrations)
    scores = np.stack([shown.scores[:stretches] for shown in demonstrations])
    elite = max(1, round(share * len(demonstrations)))
    is_best = (scores >= np.sort(scores, axis=0)[-elite]) & (np.ptp(scores, axis=0) > 0 if len(scores) > 1 else True)
    return [
        best[shown.stretch.clip(max=stretches - 1), shown.rollout.agent] if shown.rollout else np.zeros(0, dtype=bool)
        for best, shown in zip(is_best, demonstrations, strict=True)
    ]


class Imitation(SoftmaxPolicy):
    """Copies a teacher controller, or its own best episodes. Its model can start ppo and reinforce."""

    Options = ImitationOptions
    options: ImitationOptions
    default_episodes = 8
    paper_options: ClassVar = {
        "network": "independent",
        "features": "basic",
        "teacher_slips": 0.0,
        "label_smoothing": 0.0,
    }

    def describe_form(self) -> str:
        options = self.options
        method = "DAgger" if options.source == "teacher" else "Behaviour cloning of its own best episodes"
        return self._form(method, "smoothed labels" * bool(options.label_smoothing))

    def describe_teacher(self, from_scratch: bool) -> str:
        return self.options.teacher if self.options.source == "teacher" else NONE

    @property
    def has_critic(self) -> bool:
        return False

    @property
    def shares_traffic(self) -> bool:
        return self.options.source == "best-episodes"

    def reset(self) -> None:
        super().reset()
        labels = self.lesson.is_training and self.options.source == "teacher"
        self._teacher = self._start_teacher() if labels else None
        self.is_taught = labels and self._teacher_drives()
        self._paid: list[tuple[float, Floats]] = []

    def _teacher_drives(self) -> bool:
        return self.lesson.episode < self.options.teacher_episodes

    def explore(self, observation: Observation) -> Ints:
        assert observation.reward is not None
        self._paid.append((observation.time_s, observation.reward))
        return super().explore(observation)

    def experience(self, last: Observation) -> Demonstration:
        rollout = self._recorder.rollout()
        times_s, rewards = map(np.array, zip(*self._paid, strict=True))
        stretch_s = self.options.stretch_s or np.inf

        def stretch_at(time_s: Floats) -> Ints:
            return np.asarray((time_s - times_s[0]) / stretch_s, dtype=int)

        # A choice shows in the rewards after it, and a stretch is not to blame for the queue that it started with.
        scores = np.zeros((stretch_at(times_s[-1]) + 2, rewards.shape[1]))
        np.add.at(scores, stretch_at(times_s[:-1]), rewards[1:])
        if self.options.stretch_s:
            starts = np.searchsorted(stretch_at(times_s), np.arange(len(scores))).clip(max=len(rewards) - 1)
            steps = np.bincount(stretch_at(times_s[:-1]), minlength=len(scores))[:, None]
            scores = scores + np.roll(scores, -1, axis=0) / 2 - rewards[starts] * steps / 2
        stretch = stretch_at(rollout.notes["time_s"]) if rollout else np.zeros(0, dtype=int)
        return Demonstration(rollout, stretch, scores)

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        super().begin_training(rng, device)
        self._pool: Arrays = {}

    def learn(self, experiences: list[Demonstration]) -> dict[str, float]:
        from tsc.rl.policy import PolicyBatch

        options = self.options
        by_teacher = options.source == "teacher"
        kept: list[Ints | slice] = [slice(None)] * len(experiences)
        if not by_teacher:
            kept = [np.flatnonzero(rows) for rows in elite_rows(experiences, options.elite_share)]
        labelled = [
            take(shown.rollout.states | {"label": shown.rollout.notes["label"]}, rows)
            for shown, rows in zip(experiences, kept, strict=True)
            if shown.rollout
        ]
        # A teacher's labels stay true, so they add up. The best episodes of a weaker policy do not.
        pooled = [self._pool, *labelled] if self._pool and by_teacher else labelled
        if not sum(len(rows["label"]) for rows in pooled):
            return {}
        self._pool = take(concatenate(pooled), slice(-options.pool_size, None))
        states = dict(self._pool)
        batch = PolicyBatch(states, self._actor.device, label=states.pop("label"))
        updates = options.cloning_updates if by_teacher else min(options.cloning_updates, 12 + len(batch) // 128)
        measured = self._actor.clone(batch, np.arange(len(batch)), updates, options.label_smoothing, self.rng)
        self._take_weights()
        return measured

    def state(self) -> Arrays:
        return super().state() | named("pool", self._pool)

    def restore(self, state: Arrays) -> None:
        super().restore(state)
        self._pool = part("pool", state)
