"""One model's estimates minus another's on separate samples, each with an interval and a test."""

import math
from collections.abc import Sequence

import numpy as np

from marksheet.stats.estimates import Difference, Estimate, estimate
from marksheet.stats.intervals import newcombe, wilson
from marksheet.stats.significance import fewest_right, fisher, mantel_haenszel, tested, tested_by_interval
from marksheet.stats.strata import Stratum


def by_their_intervals(ours: Estimate, theirs: Estimate) -> Difference:
    """Where only the two estimates are known."""
    return tested_by_interval(newcombe(ours, theirs))


def two_shares(ours: Estimate, theirs: Estimate, trials: Stratum) -> Difference:
    """Newcombe's interval and Fisher's test."""
    change = tested(newcombe(ours, theirs), fisher(trials))
    return change._replace(least_p=fewest_right([trials]))


def confirmed_within_classes(accuracy: Difference, strata: Sequence[Stratum]) -> Difference:
    """Mixes of classes that differ too little to be noticed can still make a difference in accuracy look clear."""
    if not (strata and accuracy.is_clear):
        return accuracy
    p_value = max(mantel_haenszel(strata), accuracy.p_value or 0.0)
    return accuracy._replace(estimate=tested(accuracy.estimate, p_value).estimate, p_value=p_value)


def within_strata(strata: Sequence[Stratum], weights: Sequence[float]) -> Difference:
    """The difference in the share right at one mix of the strata, which `weights` gives."""
    difference = _standardised(strata, weights)
    return tested(difference, _p_value(strata, difference))._replace(least_p=fewest_right(strata))


def at_their_mix(strata: Sequence[Stratum], their_mix: Sequence[float]) -> Difference:
    """Clear only if the classes differ, all one way or any one alone, and the difference is beyond its interval too."""
    difference = _standardised(strata, their_mix)
    by_interval, by_classes = tested_by_interval(difference).p_value or 0.0, _p_value(strata, difference)
    if by_classes > by_interval:
        by_classes = min(by_classes, len(strata) * min(mantel_haenszel([each]) for each in strata))
    return tested(difference, max(by_classes, by_interval))._replace(least_p=fewest_right(strata))


def _standardised(strata: Sequence[Stratum], weights: Sequence[float]) -> Estimate:
    right, size, other_right, other_size = np.array(strata, dtype=np.float64).T
    share, other, mix = right / size, other_right / other_size, np.divide(weights, sum(weights))
    (low, high), (other_low, other_high) = wilson(share, size), wilson(other, other_size)
    value = float(mix @ (share - other))
    below = math.sqrt(mix**2 @ ((share - low) ** 2 + (other_high - other) ** 2))
    above = math.sqrt(mix**2 @ ((high - share) ** 2 + (other - other_low) ** 2))
    return estimate(value, value - below, value + above)


def _p_value(strata: Sequence[Stratum], difference: Estimate) -> float:
    """Where classes move in opposite ways, the test's weights and the mix can disagree on which way the whole went."""
    agrees = (difference.value or 0) * sum(each.right - each.expected for each in strata) > 0
    return mantel_haenszel(strata) if agrees else 1.0


def one_share(stratum: Stratum) -> Difference:
    """The test alone, without an interval, as thousands may be made."""
    value = stratum.right / stratum.size - stratum.other_right / stratum.other_size
    return Difference(Estimate(value), mantel_haenszel([stratum]), fewest_right([stratum]))
