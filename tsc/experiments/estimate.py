"""The interval and the test behind every claim of a difference."""

import math
from dataclasses import dataclass

from scipy.special import stdtr, stdtrit  # a third of the import time of scipy.stats

from tsc.core.arrays import Floats

ALPHA = 0.05


@dataclass(frozen=True)
class Estimate:
    """Student's t for the mean of independent values."""

    mean: float
    half_width: float
    p: float  # two-sided, against a mean of zero

    @classmethod
    def of(cls, values: Floats) -> "Estimate":
        count, mean = len(values), float(values.mean())
        if count < 2:
            return cls(mean, math.nan, math.nan)
        error = float(values.std(ddof=1)) / math.sqrt(count)
        p = 2 * float(stdtr(count - 1, -abs(mean) / error)) if error else float(mean == 0)
        return cls(mean, float(stdtrit(count - 1, 1 - ALPHA / 2)) * error, p)
