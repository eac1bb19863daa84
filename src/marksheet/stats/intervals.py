"""Textbook formulas for 95% ranges. Only a sampling design calls them."""

import math

import numpy as np
from numpy.typing import ArrayLike

from marksheet.stats.figures import Figure, Floats, Z, figure, ratio
from marksheet.stats.scores import Ranking

# Under this, a variance is only the error of floating point.
NO_VARIANCE = 1e-28


def wilson(share: ArrayLike, size: ArrayLike) -> tuple[Floats, Floats]:
    p = np.asarray(share, dtype=np.float64)
    k = ratio(Z * Z, size)
    centre = (p + k / 2) / (1 + k)
    reach = np.sqrt(k * p * (1 - p) + k * k / 4) / (1 + k)
    return np.where(p == 0, 0.0, centre - reach), np.where(p == 1, 1.0, centre + reach)


def effective_wilson(share: float, variance: float, largest_size: float) -> tuple[float, float]:
    """Wilson's range at the sample size that would give a plain proportion this variance."""
    share = min(max(share, 0.0), 1.0)
    spread = share * (1 - share)
    size = min(spread / variance, largest_size) if variance > NO_VARIANCE and spread > 0 else largest_size
    low, high = map(float, wilson(share, size))
    # With only a few failures (or successes) Wilson stops short of the near end, so Poisson's bound takes over.
    return min(low, _fewest_events(share * size) / size), max(high, 1 - _fewest_events((1 - share) * size) / size)


def jackknife(shifts: Floats, examples: ArrayLike) -> tuple[Floats, Floats]:
    """A statistic's bias and variance, from how far it shifts when one example leaves each cell (the last axis)."""
    n = np.asarray(examples, dtype=np.float64)
    shifts = np.where(n > 0, shifts, 0.0)
    total = n.sum(axis=-1)
    mean = (shifts * n).sum(axis=-1) / total
    spread = (n * (shifts - mean[..., None]) ** 2).sum(axis=-1)
    return (total - 1) * mean, spread * (total - 1) / total


def bonett_price(fixed: Floats, broken: Floats, whole: Floats) -> tuple[Floats, Floats]:
    """For a difference of paired proportions. It adds one fixed and one broken example."""
    centre = (fixed - broken) / (whole + 2)
    reach = Z * np.sqrt(((fixed + broken + 2) / (whole + 2) - centre**2) / (whole + 2))
    return (centre - reach).clip(-1), (centre + reach).clip(max=1)


def newcombe(ours: Figure, theirs: Figure) -> Figure:
    """The difference of independent figures, with a range from their own ranges."""
    value, low, high, other, other_low, other_high = (math.nan if end is None else end for end in (*ours, *theirs))
    below, above = math.hypot(value - low, other_high - other), math.hypot(high - value, other - other_low)
    return figure(value - other, value - other - below, value - other + above)


def auc_range(ranking: Ranking) -> tuple[float, float]:
    """With DeLong's variance, applied on the logit scale so that the range stays between 0 and 1."""
    positives, negatives, auc = ranking.positives, ranking.negatives, ranking.auc
    if min(positives, negatives) < 2 or not 0 < auc < 1:
        return math.nan, math.nan
    among_positives = (ranking.positive_squares / negatives**2 - positives * (1 - auc) ** 2) / (positives - 1)
    among_negatives = (ranking.negative_squares / positives**2 - negatives * auc**2) / (negatives - 1)
    variance = max(among_positives / positives + among_negatives / negatives, 0)
    reach = Z * math.sqrt(variance) / (auc * (1 - auc))
    return auc / (auc + (1 - auc) * math.exp(reach)), auc / (auc + (1 - auc) * math.exp(-reach))


def _fewest_events(seen: float) -> float:
    """The lower 95% Poisson bound for up to about three events (Wilson and Hilferty's approximation)."""
    if seen > 3.5:
        return math.inf
    return seen * max(1 - 1 / (9 * seen) - 1.645 / (3 * math.sqrt(seen)), 0) ** 3 if seen > 0 else 0.0
