"""Textbook formulas for 95% intervals. Only a sampling design calls them."""

import math

import numpy as np
from numpy.typing import ArrayLike

from marksheet.stats.estimates import LEVEL, Estimate, Floats, Z, estimate, ratio
from marksheet.stats.scores import Ranking

# Under this, a variance is only the error of floating point.
NO_VARIANCE = 1e-28
# The one-sided 95% lower bound on a Poisson mean, after 0 to 4 events (Brown, Cai and DasGupta, 2001).
_POISSON_BOUNDS = (0.0, 0.05129329438755053, 0.3553615106986621, 0.8176914471639534, 1.366318396749831)


def wilson(share: ArrayLike, size: ArrayLike) -> tuple[Floats, Floats]:
    """With up to three failures or successes Wilson stops short of the near end, so Poisson's bound takes over."""
    p, size = np.asarray(share, dtype=np.float64), np.asarray(size, dtype=np.float64)
    k = ratio(Z * Z, size)
    centre = (p + k / 2) / (1 + k)
    reach = np.sqrt(k * p * (1 - p) + k * k / 4) / (1 + k)
    low = np.minimum(centre - reach, ratio(_fewest_events(p * size), size))
    high = np.maximum(centre + reach, 1 - ratio(_fewest_events((1 - p) * size), size))
    return np.where(p == 0, 0.0, low), np.where(p == 1, 1.0, high)


def clopper_pearson(share: ArrayLike, size: ArrayLike) -> tuple[Floats, Floats]:
    from scipy.special import betaincinv

    p, size = np.asarray(share, dtype=np.float64).clip(0, 1), np.asarray(size, dtype=np.float64)
    low = betaincinv(p * size, (1 - p) * size + 1, LEVEL / 2)
    high = betaincinv(p * size + 1, (1 - p) * size, 1 - LEVEL / 2)
    # Under half an event, the bound would be a string of zeros.
    return np.where(p * size < 0.5, 0.0, low), np.where((1 - p) * size < 0.5, 1.0, high)


def effective_size(share: float, variance: float, largest_size: float) -> float:
    """The sample size that would give a plain proportion this variance."""
    spread = share * (1 - share)
    return min(spread / variance, largest_size) if variance > NO_VARIANCE and spread > 0 else largest_size


def student(freedom: ArrayLike) -> Floats:
    """How many standard errors an interval reaches, where the variance has so many degrees of freedom."""
    if np.all(np.isinf(freedom)):
        return np.full(np.shape(freedom), Z)
    from scipy.special import stdtrit

    return np.asarray(stdtrit(np.maximum(freedom, 1), 1 - LEVEL / 2))


def jackknife(shifts: Floats, examples: ArrayLike) -> tuple[Floats, Floats]:
    """A statistic's bias and variance, from how far it shifts when one draw of each kind leaves (the last axis)."""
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


def newcombe(ours: Estimate, theirs: Estimate) -> Estimate:
    """The difference of independent estimates, with an interval from their own intervals."""
    value, low, high, other, other_low, other_high = (math.nan if end is None else end for end in (*ours, *theirs))
    below, above = math.hypot(value - low, other_high - other), math.hypot(high - value, other - other_low)
    return estimate(value - other, value - other - below, value - other + above)


def auc_interval(ranking: Ranking) -> tuple[float, float]:
    sides = ranking.positives, ranking.negatives
    if min(sides) < 2:
        return math.nan, math.nan
    # The variance is estimated mostly from the smaller side, so that side sets the degrees of freedom.
    return auc_range_at(ranking.auc, _delong_variance(ranking), min(sides) - 1, *sides)


def auc_range_at(
    auc: float, variance: float, freedom: float, positives: float, negatives: float
) -> tuple[float, float]:
    """The union of two intervals. The variance's is too narrow with few positives, and Newcombe's assumes a curve."""
    reach = float(student(freedom)) * math.sqrt(variance)
    low, high = (_auc_score_limit(auc, positives, negatives, end) for end in (0.0, 1.0))
    return max(min(auc - reach, low), 0.0), min(max(auc + reach, high), 1.0)


def _delong_variance(ranking: Ranking) -> float:
    positives, negatives, auc = ranking.positives, ranking.negatives, ranking.auc
    among_positives = (ranking.positive_squares / negatives**2 - positives * (1 - auc) ** 2) / (positives - 1)
    among_negatives = (ranking.negative_squares / positives**2 - negatives * auc**2) / (negatives - 1)
    return max(among_positives / positives + among_negatives / negatives, 0)


def _auc_score_limit(seen: float, positives: float, negatives: float, towards: float) -> float:
    """Newcombe's (2006) method 5: the furthest AUC whose own standard error reaches the one seen."""
    pairs, mean_size = positives * negatives, (positives + negatives) / 2
    inside, outside = seen, towards
    for _ in range(50):
        auc = (inside + outside) / 2
        variance = auc * (1 - auc) * (1 + (mean_size - 1) * ((1 - auc) / (2 - auc) + auc / (1 + auc))) / pairs
        inside, outside = (auc, outside) if (auc - seen) ** 2 <= Z * Z * variance else (inside, auc)
    return inside


def _fewest_events(seen: Floats) -> Floats:
    """An effective sample size can make the number seen a fraction."""
    return np.where(seen <= 3.5, np.interp(seen, range(len(_POISSON_BOUNDS)), _POISSON_BOUNDS), np.inf)
