"""Estimates at another mix of two classes, by Bayes' rule. Their intervals combine those of the two rates (MOVER)."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from marksheet.stats.estimates import Estimate, estimate, numbers_of


def mixture(weight: float, one: Estimate, other_weight: float, other: Estimate) -> Estimate:
    """A weighted sum of independent estimates."""
    (value, low, high), (other_value, other_low, other_high) = numbers_of(one), numbers_of(other)
    total = weight * value + other_weight * other_value
    below = math.hypot(weight * (value - low), other_weight * (other_value - other_low))
    above = math.hypot(weight * (high - value), other_weight * (other_high - other_value))
    return estimate(total, total - below, total + above)


def predictive_value(share: float, if_so: Estimate, if_not: Estimate) -> Estimate:
    """How often an answer is right, from how often it is given where it is so and where it is not.

    `share` is how often it is so.
    """
    (value, low, high), (other, other_low, other_high) = numbers_of(if_so), numbers_of(if_not)

    def chance(for_it: float, against: float) -> float:
        given = share * for_it + (1 - share) * against
        return share * for_it / given if given else math.nan

    lowest = chance(_least_ratio(value, low, other, other_high), 1)
    return estimate(chance(value, other), lowest, chance(1, _least_ratio(other, other_low, value, high)))


def _least_ratio(top: float, top_low: float, bottom: float, bottom_high: float) -> float:
    """The lower limit of top ÷ bottom (Donner and Zou, 2012), in a form that holds where either is 0."""
    if not top_low:
        return 0.0
    near, far, product = top_low * (2 * top - top_low), bottom_high * (2 * bottom - bottom_high), top * bottom
    return near / (product + math.sqrt(max(product**2 - near * far, 0)))


def change_in(formula: Callable[..., float], before: Sequence[float], changes: Sequence[Estimate]) -> Estimate:
    """Of a function that rises with each of some rates, from the independent changes in those rates."""

    def moved(by: Any) -> float:
        return formula(*np.add(before, by).clip(0, 1)) - formula(*before)

    values, lows, highs = np.array(list(map(numbers_of, changes))).T
    value, alone = moved(values), np.eye(len(before), dtype=np.bool_)
    below, above = (
        math.hypot(*np.nan_to_num([moved(np.where(one, ends, values)) - value for one in alone], nan=1))
        for ends in (lows, highs)
    )
    return estimate(value, max(value - below, -1), min(value + above, 1))
