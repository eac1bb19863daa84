"""A value with its 95% interval, and a difference with its test."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

LEVEL = 0.05
Z = 1.959963984540054
FLOAT_ERROR = 1e-12
# With fewer examples, a class is too small to conclude anything about.
FEW_EXAMPLES = 10


class Estimate(NamedTuple):
    """None stands for undefined, or for no interval."""

    value: float | None = None
    low: float | None = None
    high: float | None = None

    @property
    def width(self) -> float:
        """Of its interval."""
        return math.nan if self.low is None or self.high is None else self.high - self.low

    @property
    def is_infinite(self) -> bool:
        """A ratio to 0 has no value, but its interval has a lower end."""
        return self.value is None and self.low is not None

    def times(self, factor: float) -> "Estimate":
        """For a factor above 0."""
        return Estimate(*(None if each is None else each * factor for each in self))

    @property
    def complement(self) -> "Estimate":
        """Of a share."""
        return Estimate(*(None if end is None else 1 + end for end in self.negated))

    @property
    def negated(self) -> "Estimate":
        return Estimate(*(None if end is None else 0.0 - end for end in (self.value, self.high, self.low)))


class Difference(NamedTuple):
    """Ours minus theirs. It has no p-value where there is no test."""

    estimate: Estimate = Estimate()
    p_value: float | None = None
    least_p: float = 0.0  # the smallest p-value that an exact test's margins allow

    @property
    def value(self) -> float:
        return self.estimate.value or 0.0

    @property
    def is_clear(self) -> bool:
        return self.is_clear_at(LEVEL)

    def is_clear_at(self, level: float) -> bool:
        return self.p_value is not None and self.p_value <= level

    def falls_at(self, level: float) -> bool:
        return self.value < 0 and self.is_clear_at(level)


def estimate(value: float, low: float = math.nan, high: float = math.nan) -> Estimate:
    """An estimate from NumPy's results, where NaN is undefined. Its interval holds its value and has width."""
    if not math.isfinite(value):
        return Estimate()
    if not low < high:
        return Estimate(float(value))
    return Estimate(float(value), float(min(low, value)), float(max(high, value)))


def estimates(values: Floats, lows: Floats, highs: Floats) -> list[Estimate]:
    return list(map(estimate, values.tolist(), lows.tolist(), highs.tolist()))


def as_count(value: float) -> float:
    """A number of examples is an int. A sum of weights may not be one."""
    return int(value) if float(value).is_integer() else float(value)


def ratio(part: ArrayLike, whole: ArrayLike) -> Floats:
    """part / whole, and NaN where the whole is 0."""
    return np.asarray(np.divide(part, np.where(np.equal(whole, 0), np.nan, whole)), dtype=np.float64)


def reproducible(total: float) -> float:
    """Threads add in no fixed order, which can change a sum's last bits from one build to the next."""
    return total if (2 * total).is_integer() and total < 2**52 else float(f"{total:.13g}")


def numbers_of(known: Estimate) -> list[float]:
    """With NaN for what it lacks."""
    return [math.nan if each is None else each for each in known]
