"""Gather an episode's decisions into transitions."""

from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import ArrayLike

from tsc.core.arrays import Arrays, Flags, Floats, Ints
from tsc.rl.states import concatenate, take
from tsc.sensing.features import SEEN_BACKLOG
from tsc.sensing.observation import Observation


@dataclass(frozen=True)
class Rollout:
    """Rows sorted by agent (a signal, or a pair) and then by time. See `returns` for reward, discount and last.

    Only decisions with a choice are rows. A transition runs from one to the next, however long that takes.
    """

    states: Arrays
    notes: Arrays  # whatever else the learner recorded of each row
    action: Ints
    agent: Ints
    reward: Floats
    undiscounted: Floats
    discount: Floats
    duration_s: Floats
    last: Flags

    def __len__(self) -> int:
        return len(self.action)

    @staticmethod
    def join(episodes: list[Rollout | None]) -> Rollout | None:
        """Several episodes as one batch. None if they hold no transition."""
        rollouts = [rollout for rollout in episodes if rollout and not rollout.last.all()]
        if not rollouts:
            return None
        tables = {name: concatenate([getattr(rollout, name) for rollout in rollouts]) for name in ("states", "notes")}
        columns = {
            column.name: np.concatenate([getattr(rollout, column.name) for rollout in rollouts])
            for column in fields(Rollout)
            if column.name not in tables
        }
        return Rollout(**tables, **columns)  # type: ignore[arg-type]


class Recorder:
    """Call `pay` at every decision, then `record` for the agents that choose."""

    def __init__(self, discount_per_s: float, shape_backlog: bool = True) -> None:
        self._shape_backlog = shape_backlog
        self._discount_per_s = discount_per_s
        self._times_s: list[float] = []
        self._rewards: list[Floats] = []
        self._states: list[Arrays] = []
        self._notes: list[Arrays] = []
        self._unseen: tuple[float, Floats] | None = None

    def traffic_reward(self, observation: Observation) -> Floats:
        """[S]: the episode's reward, with the backlog beyond what features show charged once, as it grows.

        That is potential-based shaping (Ng 1999): the best policy is the same, and values stay bounded in a jam.
        """
        assert observation.reward is not None
        if not self._shape_backlog:
            return observation.reward
        unseen = observation.layout.sum_by_signal(np.maximum(0.0, observation.traffic.lane_backlog - SEEN_BACKLOG))
        (before_s, before), self._unseen = self._unseen or (observation.time_s, unseen), (observation.time_s, unseen)
        horizon_s = -1 / np.log(self._discount_per_s)
        factor: float = self._discount_per_s ** (observation.time_s - before_s)
        shaped: Floats = observation.reward + horizon_s * (before - factor * unseen)
        return shaped

    def pay(self, observation: Observation, reward: Floats | None = None) -> None:
        """Book what each agent earned since the last decision: `traffic_reward`, unless another is given."""
        paid = self.traffic_reward(observation) if reward is None else reward
        self._times_s.append(observation.time_s)
        self._rewards.append(np.array(paid, dtype=float))

    def record(self, agents: Ints, states: Arrays, action: Ints, **notes: ArrayLike) -> None:
        """The note `bonus` is a reward for the row itself, on top of what `pay` books after it."""
        if len(agents):
            columns = {"agent": agents, "action": action, "moment": len(self._times_s) - 1, **notes}
            self._notes.append({name: np.broadcast_to(value, agents.shape).copy() for name, value in columns.items()})
            self._states.append(states)

    def rollout(self) -> Rollout | None:
        """None if nobody ever had a choice."""
        if not self._notes:
            return None
        notes = concatenate(self._notes)
        order = np.argsort(notes["agent"], kind="stable")
        notes, states = take(notes, order), take(concatenate(self._states), order)
        agent, moment, action = notes.pop("agent"), notes.pop("moment"), notes.pop("action")
        last = np.append(agent[1:] != agent[:-1], True)
        following: Ints = np.where(last, moment, np.roll(moment, -1)).astype(int, copy=False)

        times_s, rewards = np.array(self._times_s), np.array(self._rewards)
        to_come = np.zeros(rewards.shape)
        for at, factor in reversed(list(enumerate(self._discount_per_s ** np.diff(times_s)))):
            to_come[at] = rewards[at + 1] + factor * to_come[at + 1]
        so_far = rewards.cumsum(axis=0)
        duration_s = times_s[following] - times_s[moment]
        discount = self._discount_per_s**duration_s
        return Rollout(
            # Half precision halves replay and the traffic between processes.
            states={
                name: array.astype(np.float16) if array.dtype.kind == "f" else array for name, array in states.items()
            },
            notes=notes,
            action=action,
            agent=agent,
            reward=to_come[moment, agent] - discount * to_come[following, agent] + notes.get("bonus", 0.0),
            undiscounted=so_far[following, agent] - so_far[moment, agent],
            discount=discount,
            duration_s=duration_s,
            last=last,
        )
