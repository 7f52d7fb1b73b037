"""The options of `fma2c`."""

from typing import Annotated

from tsc.core.options import Fraction, NonNegative, Positive, about
from tsc.rl.options import CompressValues, Discount, Entropy, Evaluation, FinalRateShare, LearnerOptions
from tsc.rl.returns import VALUE_UNIT


class Fma2cOptions(LearnerOptions):
    reward: Annotated[str, about("A worker's own reward, by name, or file.py:name.")] = "queue-wait"
    features: Annotated[str, about("By name, or file.py:name. Neighbours and managers see the first one.")] = "wave"
    sees_green: Annotated[bool, about("A worker is told its current green.")] = True
    managers: Annotated[bool, about("Without managers and regions, this is MA2C.")] = True
    region_size: Annotated[int, about("Signals that a region grows to.", ge=1, le=100)] = 4
    manager_actions: Annotated[int, about("Abstract actions of a manager.", ge=2, le=100)] = 4
    neighbour_weight: Annotated[Fraction, about("Of neighbours' states and rewards.", search=(0, 0.9))] = 0.75
    memory_units: Annotated[int, about("Width of the LSTM. The layers before it follow suit.", ge=2, le=512)] = 32
    discount: Discount = 0.97
    gae_lambda: Annotated[Fraction, about("1 gives n-step returns to a batch's end.", search=(0.3, 1))] = 0.5
    batch_steps: Annotated[int, about("Steps of each episode in one update.", ge=2, le=10_000)] = 20
    learning_rate: Annotated[Positive, about("Of actors and critics.", search=(2e-4, 1e-2), log=True)] = 1.5e-3
    final_rate_share: FinalRateShare = 0.2
    value_weight: Annotated[NonNegative, about("Weight of the value loss.")] = 0.5
    entropy_weight: Entropy = 0.001
    compress_values: CompressValues = True
    value_unit: Annotated[Positive, about("The larger, the smaller the values that a critic learns.")] = VALUE_UNIT
    standardise: Annotated[bool, about("Scale each agent's advantages in a batch to zero mean and unit spread.")] = True
    evaluation: Evaluation = "sampled"
