"""The interval and the test behind every claim of a difference."""

import math
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy.special import stdtr, stdtrit  # a third of the import time of scipy.stats

from tsc.core.arrays import Floats

ALPHA = 0.05
FEWEST_UNITS = 3  # two values say next to nothing about their own spread


@dataclass(frozen=True)
class Estimate:
    """Student's t for a mean over [seeds], or over [training runs, seeds]."""

    mean: float
    half_width: float = math.nan
    p: float = math.nan  # two-sided, against a mean of zero

    @classmethod
    def of(cls, values: Floats) -> Estimate:
        return cls.between(values, np.zeros(1))

    @classmethod
    def between(cls, own: Floats, theirs: Floats) -> Estimate:
        """`own` less `theirs`, paired by seed. Training runs are independent, so their numbers may differ."""
        by_seed = np.atleast_2d(own).mean(axis=0) - np.atleast_2d(theirs).mean(axis=0)
        mean = float(by_seed.mean())
        # Every training run meets the same seeds, so the variances over seeds and over runs add up.
        samples = [by_seed, *(table.mean(axis=1) for table in (own, theirs) if table.ndim == 2)]
        if min(map(len, samples)) < 2 or repeats(own, theirs):
            return cls(mean)
        counts = np.array([len(sample) for sample in samples])
        variances = np.array([sample.var(ddof=1) for sample in samples]) / counts
        if not (error := math.sqrt(variances.sum())):
            return cls(mean, 0.0, float(mean == 0))
        freedom = 1 / ((variances / error**2) ** 2 / (counts - 1)).sum()  # Satterthwaite (1946)
        return cls(mean, float(stdtrit(freedom, 1 - ALPHA / 2)) * error, 2 * float(stdtr(freedom, -abs(mean) / error)))


def repeats(*samples: Floats) -> bool:
    """Whether each sample is one value over and over, which is no more evidence than that value once."""
    return all(np.ptp(sample) == 0 for sample in samples)


def holm(p: Floats) -> Floats:
    """Holm's (1979) step-down correction of a family of p-values."""
    order = np.argsort(p)
    corrected = np.empty(len(p))
    corrected[order] = np.minimum(1.0, np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1)))
    return corrected


def p_digits(p: float) -> int:
    """Three decimals, or as many more as it takes for a significant p not to round up to ALPHA."""
    return next(digits for digits in count(3) if not p < ALPHA <= round(p, digits))
