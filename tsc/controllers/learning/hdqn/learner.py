"""Hierarchical DQN (Kulkarni 2016), with goals as options (Sutton, Precup and Singh 1999).

A meta-controller picks a subgoal for each signal. A worker picks greens until that goal is met or times out.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Literal

import numpy as np

from tsc.controllers.learning.acting import best_request, request
from tsc.controllers.learning.hdqn.goals import SUMMARY_WIDTH, TABLE_CELLS, Goals
from tsc.controllers.learning.value_based import ValueBased
from tsc.core.arrays import Arrays, Flags, Floats, Ints
from tsc.core.options import Count, NonNegative, Positive, Whole, about
from tsc.rl.action_selection import greedy, with_near_misses, with_random
from tsc.rl.networks import PhaseScorer, Scorer, part
from tsc.rl.options import NETWORK_SHAPE, PUBLISHED_DQN, QOptions
from tsc.rl.rollout import Recorder, Rollout
from tsc.rl.states import PhaseStates, describe_states, take
from tsc.rl.tabular import QTable, TabularLearner
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

if TYPE_CHECKING:
    from tsc.rl.qlearner import QLearner

_FIRST = 1e3  # more than any difference of scores
_WORKER_UNIT = 0.2  # of intrinsic reward, where a success is 1
_SHAPING = ("unserved_cost", "timeout_penalty", "traffic_share", "met_penalty", "detour_penalty")


class HdqnOptions(QOptions):
    learning_rate: Annotated[Positive, about("Learning rate of the worker.", search=(1e-4, 3e-3), log=True)] = 1e-3
    most_updates: Annotated[Count, about("Limit on the meta-controller's updates for one episode.")] = 300
    worker_updates: Annotated[Count, about("The same for the worker.")] = 100
    meta: Annotated[Literal["dqn", "tabular", "lstm", "random"], about("The meta-controller.")] = "dqn"
    meta_rate: Annotated[Positive, about("dqn, lstm: its learning rate.", search=(1e-4, 3e-3), log=True)] = 1e-3
    table_rate: Annotated[float, about("tabular: its learning rate.", gt=0, le=1)] = 0.1
    meta_features: Annotated[str, about("Its lane features, if not the worker's: basic, rich or file.py:name.")] = ""
    history: Annotated[int, about("lstm: how many past goals and states it reads.", ge=1, le=1000)] = 4
    goals: Annotated[str, about("Clear the queue of one `phase` or one `approach`, or file.py:name.")] = "phase"
    goal_check: Annotated[str, about("When a goal is met: cleared, or file.py:name.")] = "cleared"
    goal_input: Annotated[Literal["joined", "branch"], about("How the worker's network takes the goal.")] = "joined"
    met_bit: Annotated[bool, about("Tell the worker whether its goal is already met.")] = True
    timeout_s: Annotated[Positive, about("A goal that is not met by then ends.", search=(8, 60))] = 12.0
    step_cost: Annotated[NonNegative, about("Worker: cost of each second, where a success earns 1.")] = 0.02
    unserved_cost: Annotated[
        NonNegative, about("Worker: further cost of each second that it holds the goal at red.")
    ] = 0.06
    timeout_penalty: Annotated[NonNegative, about("Worker: cost of a time-out.")] = 0.2
    traffic_share: Annotated[NonNegative, about("Worker: its share of the traffic reward.")] = 0.001
    met_penalty: Annotated[NonNegative, about("Meta: cost of picking a goal already met, in vehicle-seconds.")] = 0.0
    detour_penalty: Annotated[NonNegative, about("Meta: cost of each green shown that does not serve the goal.")] = 2.0
    pretrain_episodes: Annotated[Whole, about("First episodes in which only the worker learns, on uniform goals.")] = 0


@dataclass(frozen=True)
class HdqnExperience:
    meta: Rollout | None
    worker: Rollout | None
    counts: Counter[str]


class Hdqn(ValueBased):
    """A meta-controller picks which queue to clear, and a worker picks the greens that clear it."""

    Options = HdqnOptions
    options: HdqnOptions
    default_episodes = 12
    structural = (*NETWORK_SHAPE, "dueling", "meta", "meta_features", "goals", "goal_check", "goal_input", "met_bit")
    # The worker is paid for its goal alone, and first learns on uniform goals. The paper has no time-out, and a short
    # one would end most goals before they could pay.
    paper_options = (
        PUBLISHED_DQN | dict.fromkeys(_SHAPING, 0.0) | {"met_bit": False, "pretrain_episodes": 2, "timeout_s": 60.0}
    )

    def describe_form(self) -> str:
        options = self.options
        shaping = "shaped rewards" * any(getattr(options, name) for name in _SHAPING)
        method = f"h-DQN with a {options.meta} meta-controller over {options.goals} goals"
        return self._form(method, *options.additions, shaping)

    def describe_features(self) -> str:
        own = self.options.meta_features
        return super().describe_features() + f"; meta-controller: {describe_states(own)}" * bool(own)

    def _network_in_words(self) -> str:
        return "phase-scoring networks"

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        options = self.options
        self._encode = PhaseStates(layout, options.features)
        self._encode_meta = PhaseStates(layout, options.meta_features) if options.meta_features else self._encode
        units, goal_width = (options.lane_units, options.choice_units), 4 + options.met_bit
        joined, encode, encode_meta = options.goal_input == "joined", self._encode, self._encode_meta
        branch_width, memory_width = 0 if joined else goal_width, SUMMARY_WIDTH if options.meta == "lstm" else 0
        worker = PhaseScorer(encode.lane_width + joined, encode.choice_width + goal_width, *units, branch_width)
        meta = PhaseScorer(encode_meta.lane_width, encode_meta.choice_width + 1, *units, memory_width=memory_width)
        if options.meta == "random":
            return {"worker": worker}
        return {"worker": worker, "meta": QTable(TABLE_CELLS) if options.meta == "tabular" else meta}

    def reset(self) -> None:
        super().reset()
        options, signals = self.options, len(self.layout.signals)
        self._goals = Goals(self.layout, options.goals, options.goal_check)
        self.goal: Ints = np.full(signals, -1)
        self._goal_since_s = np.zeros(signals)
        self._history = np.zeros((signals, options.history, SUMMARY_WIDTH), dtype=np.float32)
        self._meta_recorder = Recorder(options.discount, options.shape_backlog)
        self._worker_recorder = Recorder(options.discount, options.shape_backlog)
        self._meta_owes = np.zeros(signals)
        self._paid_s: float | None = None
        self.counts: Counter[str] = Counter()

    @property
    def _pretraining(self) -> bool:
        training = self.lesson
        return training.is_training and training.from_scratch and training.episode < self.options.pretrain_episodes

    def act(self, observation: Observation) -> Ints:
        return self._decide(observation, exploring=False)

    def explore(self, observation: Observation) -> Ints:
        return self._decide(observation, exploring=True)

    def _decide(self, observation: Observation, exploring: bool) -> Ints:
        """Goals end here and not in learning, so evaluation ends them too."""
        options, rows = self.options, np.flatnonzero(observation.has_choice)
        met = self._goals.met(observation)
        pursues = observation.has_choice & (self.goal >= 0)
        completed = pursues & met[self.layout.rows, self.goal]
        timed_out = pursues & ~completed & (observation.time_s - self._goal_since_s >= options.timeout_s)
        self.counts.update(goals_completed=int(completed.sum()), goals_timed_out=int(timed_out.sum()))
        advice = self._advice(observation)
        if exploring:
            self._pay(observation, completed, timed_out)
        if not len(rows):
            return request(observation, rows, rows)

        states = self._encode(observation, rows)
        starts = (completed | timed_out | (self.goal < 0))[rows]
        if starts.any():
            self._pick_goals(observation, rows[starts], take(states, np.flatnonzero(starts)), met, advice, exploring)
        goal = self.goal[rows]
        columns: list[Floats] = [(observation.time_s - self._goal_since_s[rows, None]) / options.timeout_s]
        columns += [met[rows, goal, None] * 1.0] if options.met_bit else []
        states = self._goals.worker_states(states, rows, goal, options.goal_input == "joined", *columns)
        if not exploring:
            return best_request(self, observation, rows, self._scores("worker", states))

        scores = self._scores("worker", states) if advice is None else self._goals.fit[rows, goal]
        best = greedy(scores, states["allowed"])
        action, explored = with_random(best, states["allowed"], options.epsilon_at(self.lesson) / 2, self.rng)
        self._worker_recorder.record(rows, states, action, explored=explored, taught=advice is not None, starts=starts)
        wanted = request(observation, rows, action)
        detours = (wanted != observation.green) & ~self._goals.is_served(wanted)[self.layout.rows, self.goal]
        self._meta_owes += options.detour_penalty * (detours & observation.has_choice)
        return wanted

    def _pay(self, observation: Observation, completed: Flags, timed_out: Flags) -> None:
        options, traffic_reward = self.options, self._meta_recorder.traffic_reward(observation)
        elapsed_s = 0.0 if self._paid_s is None else observation.time_s - self._paid_s
        # In a jam no goal is met in time, so success alone would teach the worker nothing there.
        unserved = ~self._goals.is_served(observation.green)[self.layout.rows, self.goal]
        cost = (options.step_cost + options.unserved_cost * unserved) * elapsed_s
        intrinsic = completed - options.timeout_penalty * timed_out - cost
        self._worker_recorder.pay(observation, intrinsic + options.traffic_share * traffic_reward)
        self._meta_recorder.pay(observation, traffic_reward - self._meta_owes)
        self._meta_owes[:] = 0
        self._paid_s = observation.time_s

    def _pick_goals(
        self, observation: Observation, rows: Ints, states: Arrays, met: Flags, advice: Ints | None, exploring: bool
    ) -> None:
        options, goals = self.options, self._goals
        if options.meta == "tabular":
            states = {"cells": goals.table_cells(observation, rows), "allowed": goals.exists[rows]}
        else:
            states = self._encode_meta(observation, rows) if options.meta_features else states
            states = goals.meta_states(states, rows, met)
        if options.meta == "lstm":
            states["history"] = self._history[rows]

        if options.meta == "random" or self._pretraining:
            goal = greedy(self.rng.random(states["allowed"].shape), states["allowed"])
        else:
            scores = (
                self._scores("meta", states) if advice is None else self._goals_for(observation, rows, advice[rows])
            )
            goal = greedy(scores, states["allowed"])
            if exploring:
                best, allowed = goal, states["allowed"]
                staying = greedy(scores + _FIRST * (goals.green[rows] == observation.green[rows, None]), allowed)
                goal = with_near_misses(best, scores, allowed, staying, options.linger, 0.0, self.rng)
                goal, _ = with_random(goal, allowed, options.epsilon_at(self.lesson), self.rng)
                self._meta_recorder.record(rows, states, goal, explored=goal != best, taught=advice is not None)
                self._meta_owes[rows] += options.met_penalty * met[rows, goal]

        if options.meta == "lstm":
            latest = goals.summary(observation, rows, goal)[:, None]
            self._history[rows] = np.concatenate([self._history[rows, 1:], latest], axis=1)
        self.goal[rows], self._goal_since_s[rows] = goal, observation.time_s
        self.counts["goals_chosen"] += len(rows)

    def _goals_for(self, observation: Observation, rows: Ints, green: Ints) -> Floats:
        """Scores that turn a teacher's green into a goal: one that the green is made for, and the busiest such."""
        vehicles = np.add(*self._goals.counts(observation))[rows]
        scores: Floats = (self._goals.green[rows] == green[:, None]) + self._goals.fit[rows, :, green] + vehicles / 1000
        return scores

    def experience(self, last: Observation) -> HdqnExperience:
        worker = self._worker_recorder.rollout()
        if worker:  # the worker's task ends with its goal
            worker = replace(worker, discount=np.where(np.roll(worker.notes["starts"], -1), 0.0, worker.discount))
        return HdqnExperience(self._meta_recorder.rollout(), worker, self.counts)

    def _level_learner(self, level: str) -> QLearner | TabularLearner:
        if level == "worker":
            return self._q_learner(level, _WORKER_UNIT, most_updates=self.options.worker_updates)
        if self.options.meta == "tabular":
            return TabularLearner(part(level, self.weights), self.options.table_rate)
        return self._q_learner(level, learning_rate=self.options.meta_rate)

    def learn(self, experiences: list[HdqnExperience]) -> dict[str, float]:
        counted = ("goals_chosen", "goals_completed", "goals_timed_out")
        measured = {name: float(np.mean([experience.counts[name] for experience in experiences])) for name in counted}
        rollouts = {"worker": [one.worker for one in experiences], "meta": [one.meta for one in experiences]}
        return measured | self._update(rollouts)
