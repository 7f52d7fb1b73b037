"""The literature's Q-learning baselines. Each is `dqn` with another state, reward and network, and no teacher."""

from typing import Annotated

from tsc.controllers.learning.value_based import FLAT, FlatQ
from tsc.core.options import Count, Positive, Whole, about
from tsc.rl import options as common
from tsc.rl.frap import Frap, TurnStates
from tsc.rl.graph_attention import GraphAttention, SlotStates
from tsc.rl.neighbours import WithNeighbours, nearest
from tsc.rl.networks import PerSignalPerceptrons, Scorer
from tsc.rl.states import FlatStates, describe_states
from tsc.signals.layout import Layout

# The authors' training, as far as options reach.
_PUBLISHED = common.PUBLISHED_DQN | {"epsilon": 0.8, "final_epsilon": 0.2, "random_episodes": 0}


class BaselineOptions(common.QOptions):
    reward: Annotated[str, about("queue-pressure, queue, any other reward, or file.py:name.")] = "queue-pressure"
    round_episodes: Annotated[int, about("Episodes collected side by side between two updates.", ge=1, le=10_000)] = 1
    discount: common.Discount = 0.985  # the authors' 0.8 a decision, for decisions of 15 s
    teacher_episodes: Annotated[Whole, about("How many it drives; 0 for no teacher, as published.")] = 0
    replay_size: Annotated[int, about("Transitions kept.", ge=100, le=20_000_000)] = 50_000
    most_updates: Annotated[Count, about("Limit on the updates for one episode.")] = 600
    horizon_s: common.Horizon = 0.0
    dueling: Annotated[bool, about("A value stream beside the advantages.")] = False
    double: Annotated[bool, about("Double Q-learning.")] = False
    epsilon: common.Epsilon = 0.2
    random_episodes: Annotated[Whole, about("Episodes at the start in which every decision is random.")] = 1

    def epsilon_at(self, training: common.TrainingProgress) -> float:
        """An untrained network holds one green for ever, and a jam teaches little."""
        is_random = training.from_scratch and training.episode < self.random_episodes
        return 1.0 if is_random else super().epsilon_at(training)


class Baseline(FlatQ):
    default_episodes = 10

    def describe_features(self) -> str:
        return describe_states(self.options.features, by_phase=False)


class PressLightOptions(BaselineOptions):
    features: Annotated[str, about("segments, other lane features, or file.py:name.")] = "segments"
    hidden: Annotated[tuple[common.Width, ...], about("The widths of the hidden layers.")] = (20, 20)


class PressLight(Baseline):
    """PressLight (Wei 2019): a Q-network for each signal, rewarded for low pressure."""

    Options = PressLightOptions
    options: PressLightOptions
    paper_options = _PUBLISHED | {"features": "segments", "reward": "queue-pressure"}
    structural = ("features", "hidden", "dueling")

    def describe_form(self) -> str:
        return ", ".join(("PressLight, a network for each signal", *self.options.additions))

    def _are_independent(self) -> bool:
        return True

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        self._encode = flat = FlatStates(layout, self.options.features)
        return {FLAT: PerSignalPerceptrons(len(layout.signals), flat.width, self.options.hidden, layout.most_greens)}


class MpLightOptions(BaselineOptions):
    features: Annotated[
        str, about("A movement's demand: pressure, efficient-pressure, or lane features, summed over its lanes.")
    ] = "pressure"
    lane_units: Annotated[int, about("Width of a movement's embedding.", ge=1, le=1024)] = 16
    choice_units: Annotated[int, about("Width of the layers that compare two greens.", ge=1, le=1024)] = 20


class MpLight(Baseline):
    """MPLight (Chen 2020): one FRAP Q-network for all signals, on the pressure of each movement."""

    Options = MpLightOptions
    options: MpLightOptions
    paper_options = _PUBLISHED | {"features": "pressure", "reward": "queue-pressure"}
    structural = (*common.NETWORK_SHAPE, "dueling")

    def describe_form(self) -> str:
        return ", ".join(("MPLight, one FRAP network", *self.options.additions))

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        self._encode = states = TurnStates(layout, self.options.features)
        return {FLAT: Frap(states.width, self.options.lane_units, self.options.choice_units)}


class CoLightOptions(BaselineOptions):
    reward: Annotated[str, about("queue, any other reward, or file.py:name.")] = "queue"
    features: Annotated[str, about("counts, advanced, other lane features, or file.py:name.")] = "counts"
    neighbours: Annotated[int, about("The nearest signals that each attends to, besides itself.", ge=0, le=32)] = 4
    own_bias: Annotated[float, about("Added to the attention score of the signal itself.", ge=0, le=100)] = 4.0
    heads: Annotated[int, about("Attention heads.", ge=1, le=32)] = 5
    lane_units: Annotated[int, about("Width of the layers that embed a junction's lanes.", ge=1, le=1024)] = 32
    choice_units: Annotated[int, about("Width of each head, and of the layer after them.", ge=1, le=1024)] = 32
    learning_rate: Annotated[Positive, about("Adam's first step, for Q.", search=(1e-4, 3e-3), log=True)] = 1.5e-3
    batch_size: Annotated[int, about("Transitions in one update.", ge=1, le=100_000)] = 64
    most_updates: Annotated[Count, about("Limit on the updates for one episode.")] = 1000
    dueling: Annotated[bool, about("A value stream beside the advantages.")] = True
    widen_gap: common.WidenGap = 0.5


class CoLight(Baseline):
    """CoLight (Wei 2019): one Q-network for all signals, with graph attention over the nearest."""

    Options = CoLightOptions
    options: CoLightOptions
    paper_options = _PUBLISHED | {"features": "counts", "reward": "queue", "own_bias": 0.0}
    structural = (*common.NETWORK_SHAPE, "neighbours", "heads", "own_bias", "dueling")

    def describe_form(self) -> str:
        options = self.options
        form = f"CoLight, attention over {options.neighbours} neighbours" + " with a bias to itself" * bool(
            options.own_bias
        )
        return ", ".join((form, *options.additions))

    def _build(self, layout: Layout) -> dict[str, Scorer]:
        options, states = self.options, SlotStates(layout, self.options.features)
        self._encode = WithNeighbours(states, nearest(layout, options.neighbours, itself=True), carried=["slots"])
        return {
            FLAT: GraphAttention(
                states.lane_width, options.lane_units, options.choice_units, options.heads, options.own_bias
            )
        }
