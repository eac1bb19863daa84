"""A difference and its test, made to agree."""

import math

from marksheet.stats.estimates import LEVEL, Difference, Estimate, Z, estimate
from marksheet.stats.intervals import student
from marksheet.stats.significance import fair_coin_all_one_way, normal


def tested(difference: Estimate, p_value: float) -> Difference:
    """An interval never rules out "no change" unless the test does."""
    value, low, high = difference
    if value is None:
        return Difference()
    if p_value > LEVEL and low is not None and high is not None:
        difference = Estimate(value, min(low, 0.0), max(high, 0.0))
    return Difference(difference, float(p_value))


def tested_by_interval(difference: Estimate) -> Difference:
    """The normal test that the interval's end nearer to 0 implies."""
    value, low, high = difference
    if value is None or low is None or high is None:
        return Difference(difference)
    reach = value - low if value > 0 else high - value
    return tested(difference, normal(Z * value / reach) if reach else 1.0)


def from_variance(
    value: float, bias: float, variance: float, has_interval: bool = True, freedom: float = math.inf, bound: float = 1
) -> Difference:
    if not variance > 0:
        return Difference(estimate(value))
    error = math.sqrt(variance)
    if not has_interval:
        return tested(estimate(value), normal(value / error, freedom))
    # The bias estimate may weaken a finding, but never make one.
    nearer_zero = min(abs(value), max((value - bias) * math.copysign(1, value), 0))
    bound, reach = bound if abs(value) <= bound else 2 * bound, float(student(freedom)) * error
    low, high = max(value - bias - reach, -bound), min(value - bias + reach, bound)
    return tested(estimate(value, low, high), normal(nearer_zero / error, freedom))


def no_surer_than_exact(change: Difference, differing: float) -> Difference:
    """However large their effect, a few changed answers could all go one way by chance."""
    if change.p_value is None:
        return change
    return tested(change.estimate, max(change.p_value, fair_coin_all_one_way(differing)))
