"""Deep Q-learning (Mnih 2015), with double and dueling Q, n-step returns and advantage learning."""

from typing import Annotated, Literal

import msgspec
import numpy as np

from tsc.controllers.learning.acting import best_request, phase_scorer, request
from tsc.controllers.learning.value_based import FLAT, ValueBased
from tsc.core.arrays import Floats, Ints, max_by
from tsc.core.options import NonNegative, about
from tsc.rl import options as common
from tsc.rl.action_selection import with_near_misses, with_random
from tsc.rl.networks import PerSignalPerceptrons, Scorer
from tsc.rl.rollout import Recorder, Rollout
from tsc.rl.states import FlatStates, PhaseStates, describe_states, take
from tsc.sensing.observation import Observation
from tsc.signals.layout import Layout

# The ends of the ramps in `spillback`.
_SHORT_OF_ROOM_M, _BLOCKING, _CROWD = (7.0, 24.0), (0.3, 0.7), (5, 12)


class DqnOptions(common.QOptions):
    network: Annotated[
        Literal["shared", "independent"],
        about("shared: one network that scores the phases of any junction. independent: one for each signal."),
    ] = "shared"
    features: Annotated[
        str, about("basic (density and queue), rich, or file.py:name. Default: rich; independent: basic.")
    ] = ""
    discount: common.Discount = 0.98
    horizon_s: common.Horizon = 2.0
    widen_gap: common.WidenGap = 0.8
    even_noise: common.EvenNoise = True
    epsilon: common.Epsilon = 0.04
    final_epsilon: common.FinalEpsilon = 0.01
    linger: common.Linger = 0.35
    runner_up: Annotated[float, about("Exploring: the share of holds that try another green.", ge=0, le=0.3)] = 0.025
    spillback_imitation: Annotated[
        NonNegative, about("A lasting pull towards the teacher where queues spill back.")
    ] = 0.0
    hidden: Annotated[tuple[common.Width, ...], about("independent: the widths of the hidden layers.")] = (64, 64)

    def __post_init__(self) -> None:
        if not self.features:
            msgspec.structs.force_setattr(self, "features", "rich" if self.network == "shared" else "basic")


def spillback(observation: Observation) -> Floats:
    """[S], 0 to 1: how far a crowded junction is held up by the next one, or holds up the one behind.

    There a choice tells on the whole network for many minutes, which one signal's discounted reward does not show.
    """
    layout, traffic = observation.layout, observation.traffic
    held_up = np.interp(traffic.exits.room_m, _SHORT_OF_ROOM_M, (1, 0)) * (traffic.queue > 1)[layout.movement_lane]
    holding_up = np.interp(traffic.blocking, _BLOCKING, (0, 1)) * (traffic.queue > 3)
    worst = max_by(layout.movement_signal, np.maximum(held_up, holding_up[layout.movement_lane]), len(layout.signals))
    crowded: Floats = np.interp(layout.sum_by_signal(traffic.queue + traffic.lane_backlog), _CROWD, (0, 1))
    return worst * crowded


class Dqn(ValueBased):
    """Deep Q-learning on the density and queue of each lane."""

    Options = DqnOptions
    options: DqnOptions
    structural = ("network", *common.NETWORK_SHAPE, "hidden", "dueling")
    default_episodes = 16
    paper_options = common.PLAIN_Q_LEARNING | {"network": "independent", "reward": "delay", "runner_up": 0.0}
    _encode: FlatStates | PhaseStates

    def describe_teacher(self, from_scratch: bool) -> str:
        return self.options.teacher if self.options.spillback_imitation else super().describe_teacher(from_scratch)

    def describe_features(self) -> str:
        return describe_states(self.options.features, by_phase=self.options.network == "shared")

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        options = self.options
        if options.network == "shared":
            self._encode, network = phase_scorer(layout, options)
            return {FLAT: network}
        self._encode = flat = FlatStates(layout, options.features)
        return {FLAT: PerSignalPerceptrons(len(layout.signals), flat.width, options.hidden, layout.most_greens)}

    def tied_to(self, layout: Layout) -> dict[str, str]:
        if self.options.network == "shared":
            return {}
        return {
            signal.id: f"{lanes} lanes, greens {' '.join(signal.greens)}"
            for signal, lanes in zip(layout.signals, layout.lane_count.tolist(), strict=True)
        }

    def reset(self) -> None:
        super().reset()
        self._recorder = Recorder(self.options.discount)
        self._teacher_drives = self._teacher is not None
        if not self._teacher and self.options.spillback_imitation and self.lesson.is_training:
            self._teacher = self._start_teacher()

    def _rows(self, observation: Observation) -> Ints:
        """The signals to evaluate. Independent networks step as one batch, with a choice or without."""
        return np.flatnonzero(observation.has_choice) if self.options.network == "shared" else self.layout.rows

    def act(self, observation: Observation) -> Ints:
        rows = self._rows(observation)
        if not len(rows):
            return request(observation, rows, rows)
        return best_request(self, observation, rows, self._scores(FLAT, self._encode(observation, rows)))

    def explore(self, observation: Observation) -> Ints:
        self._recorder.pay(observation)
        advice = self._advice(observation)
        deciding = np.flatnonzero(observation.has_choice)
        if not len(deciding):
            return request(observation, deciding, deciding)
        rows = self._rows(observation)
        states = self._encode(observation, rows)
        options, allowed, current = self.options, states["allowed"], observation.green[rows]
        scores = self._scores(FLAT, states)
        driven = advice if self._teacher_drives else None
        best = (best_request(self, observation, rows, scores) if driven is None else driven)[rows]
        action = with_near_misses(best, scores, allowed, current, options.linger, options.runner_up, self.rng)
        action, _ = with_random(action, allowed, options.epsilon_at(self.lesson), self.rng)
        kept = np.flatnonzero(observation.has_choice[rows])
        self._recorder.record(
            deciding,
            take(states, kept),
            action[kept],
            explored=(action != best)[kept],
            taught=self._teacher_drives,
            label=action[kept] if advice is None else advice[deciding],
            pull=options.spillback_imitation and options.spillback_imitation * spillback(observation)[deciding],
        )
        return request(observation, rows, action)

    def experience(self, last: Observation) -> Rollout | None:
        return self._recorder.rollout()

    def learn(self, experiences: list[Rollout | None]) -> dict[str, float]:
        return self._update({FLAT: experiences}) | {"epsilon": self.options.epsilon_at(self.lesson)}
