"""Options that several learners share."""

from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from tsc.core.options import Count, Fraction, NonNegative, Options, Positive, Whole, about

NETWORK_SHAPE = ("features", "lane_units", "choice_units", "compress_values")

Features = Annotated[str, about("basic (density and queue), rich, or file.py:name.")]
Evaluation = Annotated[Literal["greedy", "sampled"], about("Evaluate the likeliest green, or a draw from the policy.")]
Width = Annotated[int, msgspec.Meta(ge=1, le=4096)]
CloningUpdates = Annotated[Count, about("Updates that regress the policy onto a round of the teacher's choices.")]
PolicyNetwork = Annotated[
    Literal["shared", "independent", "indexed"],
    about(
        "shared: one network that scores the phases of any junction. independent: a perceptron for each signal. "
        "indexed: one perceptron, which is told the signal."
    ),
]
Hidden = Annotated[tuple[Width, ...], about("The widths of a perceptron's hidden layers.")]
# An untrained policy that changed at most decisions would only ever see clearances.
HoldLogit = Annotated[NonNegative, about("shared: the untrained policy's bias towards the current green.")]
TeacherSlips = Annotated[Fraction, about("Share of random choices while a teacher drives, to show the way back.")]
LabelSmoothing = Annotated[Fraction, about("Probability left to the teacher's rejects, so that a clone explores.")]
Rescale = Annotated[bool, about("Scale each round's weights of actions to unit size.")]
Horizon = Annotated[NonNegative, about("Span of an n-step return; 0 for one step.", search=(0, 20))]
Discount = Annotated[float, about("Discount per second.", gt=0, lt=1, search=(0.93, 0.995))]
Epsilon = Annotated[Fraction, about("Share of random decisions at the start.", search=(0.01, 0.3))]
FinalEpsilon = Annotated[Fraction, about("The same at the end.")]
Linger = Annotated[Fraction, about("Exploring: the share of changes put off.", search=(0, 0.5))]
WidenGap = Annotated[
    float, about("Advantage learning: a shortfall's share taken off again.", ge=0, lt=1, search=(0, 0.9))
]
EvenNoise = Annotated[bool, about("Weigh the errors of a full junction less, since they are mostly noise.")]
CompressValues = Annotated[bool, about("Learn the square root of returns, and scale advantages to match.")]
FinalRateShare = Annotated[Fraction, about("The share of each learning rate that is left at the end.")]
Entropy = Annotated[NonNegative, about("Weight of the entropy bonus.", search=(0, 0.05))]


class LearnerOptions(Options):
    reward: Annotated[str, about("network, delay, queue, wait, pressure, diff-waiting-time, or file.py:name.")] = (
        "network"
    )
    round_episodes: Annotated[int, about("Episodes collected side by side between two updates.", ge=1, le=10_000)] = 2


@dataclass(frozen=True)
class TrainingProgress:
    """Where training stands."""

    episode: int  # from 0; in `learn`, the first of the round
    episodes: int  # planned in all
    from_scratch: bool = True  # False after --init

    @property
    def is_training(self) -> bool:
        return self.episodes > 0

    @property
    def progress(self) -> float:
        return min(1.0, self.episode / max(1, self.episodes - 1))

    def annealed(self, rate: float, final_share: float) -> float:
        """A learning rate that falls in a straight line. A trained start needs smaller steps."""
        return rate * (1 if self.from_scratch else 0.4) * (1 - (1 - final_share) * self.progress)


class NetworkOptions(LearnerOptions):
    features: Features = "rich"
    lane_units: Annotated[int, about("Width of the layers that encode a lane.", ge=1, le=1024)] = 32
    choice_units: Annotated[int, about("Width of the layers that score a green.", ge=1, le=1024)] = 64
    discount: Discount = 0.97
    compress_values: CompressValues = True
    shape_backlog: Annotated[bool, about("Charge a long backlog once, as it grows, not every second.")] = True
    final_rate_share: FinalRateShare = 0.15
    teacher: Annotated[str, about("The controller that drives the first episodes from scratch.")] = "lookahead"
    teacher_episodes: Annotated[Whole, about("How many it drives; 0 for no teacher.")] = 2

    def annealed(self, rate: float, training: TrainingProgress) -> float:
        return training.annealed(rate, self.final_rate_share)


class PolicyOptions(NetworkOptions):
    network: PolicyNetwork = "shared"
    hidden: Hidden = (64, 64)
    hold_logit: HoldLogit = 2.0
    evaluation: Evaluation = "greedy"
    cloning_updates: CloningUpdates = 500
    teacher_slips: TeacherSlips = 0.03
    label_smoothing: LabelSmoothing = 0.02


# For a softmax policy's `paper_options`: a perceptron for each signal on density and queue, and none of our additions.
PLAIN_POLICY = {
    "network": "independent",
    "features": "basic",
    "reward": "delay",
    "teacher_episodes": 0,
    "compress_values": False,
    "shape_backlog": False,
    "final_rate_share": 1.0,
    "evaluation": "sampled",
}


class ValueOptions(NetworkOptions):
    learning_rate: Annotated[Positive, about("Adam's first step, for Q.", search=(1e-4, 3e-3), log=True)] = 1e-3
    batch_size: Annotated[int, about("Transitions in one update.", ge=1, le=100_000)] = 128
    replay_ratio: Annotated[Positive, about("Times that each transition is replayed.", search=(2, 64), log=True)] = 48.0
    most_updates: Annotated[Count, about("Limit on the updates for one episode.")] = 300
    replay_size: Annotated[int, about("Transitions kept.", ge=100, le=20_000_000)] = 200_000
    horizon_s: Horizon = 10.0
    target_rate: Annotated[float, about("How fast the target network follows, per update.", gt=0, le=1)] = 0.01
    dueling: Annotated[bool, about("A value stream beside the advantages.")] = True


# Q-learning as in Mnih 2015, for a learner's `paper_options`: no teacher, one-step targets, epsilon-greedy from 1.
PLAIN_Q_LEARNING = {
    "teacher_episodes": 0,
    "imitation_weight": 0.0,
    "dueling": False,
    "double": False,
    "horizon_s": 0.0,
    "widen_gap": 0.0,
    "even_noise": False,
    "linger": 0.0,
    "epsilon": 1.0,
}
# The same on density, queue and delay, with the target network of Genders and Razavi 2019.
PUBLISHED_DQN = PLAIN_Q_LEARNING | {
    "features": "basic",
    "reward": "delay",
    "compress_values": False,
    "shape_backlog": False,
    "final_rate_share": 1.0,
    "target_period": 50,
}


class QOptions(ValueOptions):
    double: Annotated[bool, about("Double Q-learning.")] = True
    widen_gap: WidenGap = 0.0
    even_noise: EvenNoise = False
    epsilon: Epsilon = 0.08
    final_epsilon: FinalEpsilon = 0.02
    linger: Linger = 0.0
    target_period: Annotated[Whole, about("Updates between two copies to the target network; 0: target_rate.")] = 0
    imitation_weight: Annotated[NonNegative, about("Pull towards the teacher's choices, which fades early.")] = 1.0

    @property
    def additions(self) -> list[str]:
        """What these options add to plain DQN, in words."""
        in_use = {
            "double": self.double,
            "dueling": self.dueling,
            "n-step returns": self.horizon_s,
            "advantage learning": self.widen_gap,
            "weighted loss": self.even_noise,
            "compressed values": self.compress_values,
            "lingering exploration": self.linger,
        }
        return [addition for addition, setting in in_use.items() if setting]

    def epsilon_at(self, training: TrainingProgress) -> float:
        start = self.epsilon if training.from_scratch else (self.epsilon + self.final_epsilon) / 2
        return start + (self.final_epsilon - start) * training.progress
