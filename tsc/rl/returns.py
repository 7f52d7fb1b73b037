"""Returns and advantages, over rows sorted by signal and then by time.

reward    [N]  gathered from a row to the next of its signal, discounted to the row's own time
discount  [N]  what the next row's value is multiplied by
last      [N]  a signal's final row of an episode. The episode ends by a time limit, so this row has no
               transition of its own and only lends its value to the row before. Nothing flows past it.
"""

from dataclasses import dataclass

import numpy as np

from tsc.core.arrays import Flags, Floats, Ints

VALUE_UNIT = 10.0  # vehicle-seconds
_PLAIN_UNITS = 10  # without compression, so many units make 1


def discounted_sum(values: Floats, discount: Floats, last: Flags) -> Floats:
    """x[i] = values[i] + discount[i] * x[i + 1], and values[i] alone on a last row."""
    sums, following = [], 0.0
    for value, factor in zip(values[::-1].tolist(), np.where(last, 0.0, discount)[::-1].tolist(), strict=True):
        following = value + factor * following
        sums.append(following)
    return np.array(sums[::-1])


def advantages(reward: Floats, discount: Floats, last: Flags, value: Floats, trace: Floats | float) -> Floats:
    """Generalised advantage estimates (Schulman 2016). `trace` is lambda: 0 gives TD errors, 1 Monte Carlo."""
    errors = np.where(last, 0.0, reward + discount * np.roll(value, -1) - value)
    return discounted_sum(errors, discount * trace, last)


def n_step(
    reward: Floats, discount: Floats, last: Flags, duration_s: Floats, horizon_s: float, cut: Flags | None = None
) -> tuple[Floats, Floats, Ints]:
    """Join transitions until they span `horizon_s`. Gives reward, discount, and the row to bootstrap from.

    A return also stops at a `cut` row: one whose action was exploration, and says nothing about the policy.
    """
    stops = last if cut is None else last | cut
    total, factor, spanned_s = np.where(last, 0.0, reward), np.where(last, 1.0, discount), duration_s.astype(float)
    end = np.arange(len(reward)) + ~last
    while (growing := np.flatnonzero(~last & ~stops[end] & (spanned_s < horizon_s))).size:
        added = end[growing]
        total[growing] += factor[growing] * reward[added]
        factor[growing] *= discount[added]
        spanned_s[growing] += duration_s[added]
        end[growing] += 1
    return total, factor, end


def group_mean(values: Floats, group: Ints | None) -> Floats:
    """For each value, the mean of its group, or of all."""
    group = np.zeros(len(values), dtype=int) if group is None else group
    return np.bincount(group, values)[group] / np.bincount(group)[group]


def standardise(values: Floats, group: Ints | None = None) -> Floats:
    """To zero mean and unit spread: all together, or within each group."""
    centred = values - group_mean(values, group)
    standard: Floats = centred / (np.sqrt(group_mean(centred**2, group)) + 1e-8)
    return standard


def explained_variance(predicted: Floats, target: Floats) -> float:
    return float(1 - np.var(target - predicted) / (np.var(target) + 1e-12))


def compress(returns: Floats, unit: float = VALUE_UNIT) -> Floats:
    """Networks learn the signed square root of a return (Pohlen 2018), so a quiet junction counts like a jammed one."""
    compressed: Floats = np.sign(returns) * (np.sqrt(np.abs(returns) / unit + 1) - 1)
    return compressed


def relative(advantage: Floats, value: Floats, unit: float = VALUE_UNIT) -> Floats:
    """An advantage on the scale of `compress` at its state's value. That keeps its sign and evens out its size."""
    scaled: Floats = advantage / np.sqrt(np.abs(value) / unit + 1)
    return scaled


def expand(compressed: Floats, unit: float = VALUE_UNIT) -> Floats:
    returns: Floats = np.sign(compressed) * ((np.abs(compressed) + 1) ** 2 - 1) * unit
    return returns


@dataclass(frozen=True)
class ValueScale:
    """How a network holds returns: compressed, or as published algorithms do, in proportion."""

    is_compressed: bool = True
    unit: float = VALUE_UNIT

    def learnt(self, returns: Floats) -> Floats:
        return compress(returns, self.unit) if self.is_compressed else returns / (_PLAIN_UNITS * self.unit)

    def returns(self, learnt: Floats) -> Floats:
        return expand(learnt, self.unit) if self.is_compressed else learnt * (_PLAIN_UNITS * self.unit)

    def advantage(self, advantage: Floats, value: Floats) -> Floats:
        """As a policy gradient weighs it. Both come in the reward's units."""
        return relative(advantage, value, self.unit) if self.is_compressed else self.learnt(advantage)
