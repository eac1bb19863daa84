"""Estimates at another mix of two classes, by Bayes' rule. Their intervals combine those of the two rates (MOVER)."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from marksheet.stats.estimates import Estimate, Floats, estimate, numbers_of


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


class Rate(NamedTuple):
    ours: Estimate
    theirs: Estimate
    change: Estimate


def change_in(formula: Callable[..., float], rates: Sequence[Rate], bound: float = 1) -> Estimate:
    """Of a function that rises with each of some independent rates (MOVER, with Newcombe's term for pairing).

    How closely the two models move together in a rate follows from the widths of its three intervals.
    """

    def reaches(estimates: Sequence[Estimate]) -> tuple[float, Floats, Floats]:
        values, *ends = np.array(list(map(numbers_of, estimates))).T
        value, alone = formula(*values), np.eye(len(rates), dtype=np.bool_)
        below, above = (np.abs([formula(*np.where(one, end, values)) - value for one in alone]) for end in ends)
        return value, np.nan_to_num(below, nan=1), np.nan_to_num(above, nan=1)

    def combined(one: Floats, other: Floats) -> float:
        return math.sqrt(max((one**2 + other**2 - 2 * correlations * one * other).sum(), 0))

    own, other, of_change = np.array([[each.width for each in rate] for rate in rates]).T
    correlations = np.minimum((own**2 + other**2 - of_change**2) / (2 * own * other), 1)
    now, below, above = reaches([rate.ours for rate in rates])
    before, other_below, other_above = reaches([rate.theirs for rate in rates])
    value = now - before
    return estimate(
        value, max(value - combined(below, other_above), -bound), min(value + combined(above, other_below), bound)
    )
