"""Deep Q-learning (Mnih 2015), with double and dueling Q, n-step returns and advantage learning."""

from typing import Annotated, Literal

import msgspec
import numpy as np

from tsc.controllers.learning.acting import phase_scorer
from tsc.controllers.learning.value_based import FLAT, FlatQ
from tsc.core.arrays import Floats, Ints, max_by
from tsc.core.options import NonNegative, about
from tsc.rl import options as common
from tsc.rl.networks import PerSignalPerceptrons, Scorer
from tsc.rl.states import FlatStates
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


class Dqn(FlatQ):
    """Deep Q-learning, with each signal as an agent."""

    Options = DqnOptions
    options: DqnOptions
    structural = ("network", *common.NETWORK_SHAPE, "hidden", "dueling")
    default_episodes = 16
    paper_options = common.PUBLISHED_DQN | {"network": "independent", "runner_up": 0.0}

    def describe_form(self) -> str:
        options = self.options
        return self._form("DQN", *options.additions, "imitation under spillback" * bool(options.spillback_imitation))

    def describe_teacher(self, from_scratch: bool) -> str:
        return self.options.teacher if self.options.spillback_imitation else super().describe_teacher(from_scratch)

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        options = self.options
        if options.network == "shared":
            self._encode, network = phase_scorer(layout, options)
            return {FLAT: network}
        self._encode = flat = FlatStates(layout, options.features)
        return {FLAT: PerSignalPerceptrons(len(layout.signals), flat.width, options.hidden, layout.most_greens)}

    def reset(self) -> None:
        super().reset()
        if not self._teacher and self.options.spillback_imitation and self.lesson.is_training:
            self._teacher = self._start_teacher()

    def _are_independent(self) -> bool:
        return self.options.network == "independent"

    def _runner_up(self) -> float:
        return self.options.runner_up

    def _pull(self, observation: Observation, deciding: Ints) -> Floats | float:
        weight = self.options.spillback_imitation
        return weight and weight * spillback(observation)[deciding]
