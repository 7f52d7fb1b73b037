"""FMA2C (Ma and Wu 2020) as RESCO has it: MA2C workers (Chu 2019) under one MA2C manager for each region."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from tsc.controllers.interface import NONE
from tsc.controllers.learning.acting import NetworkLearner, best_request, joined, junction_shapes, request
from tsc.controllers.learning.fma2c.hierarchy import MANAGER, WORKER, Hierarchy
from tsc.controllers.learning.fma2c.options import Fma2cOptions
from tsc.core.arrays import Arrays, Floats, Ints
from tsc.rl.action_selection import greedy, sample
from tsc.rl.networks import part, softmax
from tsc.rl.recurrent import Memory
from tsc.rl.rollout import Recorder, Rollout
from tsc.rl.states import describe_states
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout


class Fma2c(NetworkLearner):
    """Feudal multi-agent A2C: a recurrent actor-critic for each signal, under a manager for each region."""

    Options = Fma2cOptions
    options: Fma2cOptions
    default_episodes = 40
    structural = (
        *("features", "sees_green", "managers", "region_size", "manager_actions"),
        *("neighbour_weight", "memory_units", "compress_values", "value_unit"),
    )
    paper_options: ClassVar = {  # RESCO's
        "sees_green": False,
        "memory_units": 64,
        "discount": 0.9959,  # 0.96 for its step of 10 s
        "gae_lambda": 1.0,
        "round_episodes": 1,
        "batch_steps": 120,
        "learning_rate": 2.5e-4,
        "final_rate_share": 1.0,
        "compress_values": False,
        "value_unit": 2000.0,
        "standardise": False,
    }

    def describe_form(self) -> str:
        options = self.options
        parts = [f"{'FMA2C' if options.managers else 'MA2C'}, an LSTM actor and critic for each signal"]
        parts += ["GAE"] * (options.gae_lambda < 1) + ["compressed values"] * options.compress_values
        return ", ".join(parts + ["standardised advantages"] * options.standardise)

    def describe_features(self) -> str:
        own = describe_states(self.options.features, by_phase=False) + ", its green" * self.options.sees_green
        return f"{own}, and its neighbours' vehicles and policies"

    def describe_teacher(self, from_scratch: bool) -> str:
        return NONE

    def tied_to(self, layout: Layout) -> dict[str, str]:
        beside = (sorted(layout.signals[other].id for other in others) for others in layout.neighbours)
        return {
            signal: f"{shape}, neighbours {' '.join(others) or NONE}"
            for (signal, shape), others in zip(junction_shapes(layout).items(), beside, strict=True)
        }

    def initial_weights(self, layout: Layout, rng: np.random.Generator) -> Arrays:
        return joined(
            {
                level: joined({"actor": actor.initial(rng), "critic": replace(actor, outputs=1).initial(rng)})
                for level, actor in Hierarchy(layout, self.options).actors().items()
            }
        )

    def reset(self) -> None:
        self._hierarchy = Hierarchy(self.layout, self.options)
        self._actors = actors = self._hierarchy.actors()
        self._actor_weights = {level: part(f"{level}.actor", self.weights) for level in actors}
        self._memory: dict[str, Memory] = {}
        self._last_policy = {level: np.zeros((actor.agents, actor.outputs)) for level, actor in actors.items()}
        self._recorders = {level: Recorder(self.options.discount) for level in actors}

    def act(self, observation: Observation) -> Ints:
        return self._decide(observation, records=False)

    def explore(self, observation: Observation) -> Ints:
        assert observation.reward is not None
        for level, recorder in self._recorders.items():
            own = observation.reward if level == WORKER else self._hierarchy.throughput(observation.traffic)
            recorder.pay(observation, self._hierarchy.shared(level, own))
        return self._decide(observation, records=True)

    def _decide(self, observation: Observation, records: bool) -> Ints:
        """Whenever some signal has a choice, every agent takes a step."""
        rows = np.flatnonzero(observation.has_choice)
        if not len(rows):
            return request(observation, rows, rows)
        hierarchy, goals = self._hierarchy, None
        features, draws = np.asarray(hierarchy.features(observation)), records or self.options.evaluation == "sampled"
        if self.options.managers:
            _, goals = self._step(
                MANAGER, hierarchy.manager_states(features, self._last_policy[MANAGER]), draws, records
            )
        states = hierarchy.worker_states(observation, features, self._last_policy[WORKER], goals)
        logits, action = self._step(WORKER, states, draws, records)
        return action if draws else best_request(self, observation, rows, logits[rows])

    def _step(self, level: str, states: Arrays, draws: bool, records: bool) -> tuple[Floats, Ints]:
        """The logits and the action of each agent."""
        allowed = states["allowed"]
        step = {name: array[:, None, None].astype(np.float32) for name, array in states.items()}
        outputs, (self._memory[level],) = self._actors[level](self._actor_weights[level], step, self._memory.get(level))
        logits = outputs[:, 0, 0]
        self._last_policy[level] = softmax(np.where(allowed, logits, -np.inf))
        action = sample(logits, allowed, self.rng) if draws else greedy(logits, allowed)
        if records:
            self._recorders[level].record(np.arange(len(action)), states, action)
        return logits, action

    def experience(self, last: Observation) -> dict[str, Rollout | None]:
        return {level: recorder.rollout() for level, recorder in self._recorders.items()}

    def begin_training(self, rng: np.random.Generator, device: str) -> None:
        from tsc.controllers.learning.fma2c.a2c import RecurrentA2c

        super().begin_training(rng, device)
        self._learners = {
            level: RecurrentA2c(actor, part(level, self.weights), self.options, device)
            for level, actor in Hierarchy(self.layout, self.options).actors().items()
        }
        self._trained = {level: learner.parameters for level, learner in self._learners.items()}

    def learn(self, experiences: list[dict[str, Rollout | None]]) -> dict[str, float]:
        measured: dict[str, float] = {}
        rate = self.lesson.annealed(self.options.learning_rate, self.options.final_rate_share)
        for level, learner in self._learners.items():
            if rollouts := [rollout for one in experiences if (rollout := one[level]) and not rollout.last.all()]:
                measured |= {f"{level}_{name}": value for name, value in learner.learn(rollouts, rate).items()}
        self._take_weights()
        return measured
