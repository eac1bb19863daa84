"""Textbook formulas for 95% intervals."""

import math

import numpy as np
from numpy.typing import ArrayLike

from marksheet.stats.estimates import LEVEL, Estimate, Floats, Z, estimate, numbers_of, ratio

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


def student(freedom: ArrayLike) -> Floats:
    """How many standard errors an interval reaches, where the variance has so many degrees of freedom."""
    if np.all(np.isinf(freedom)):
        return np.full(np.shape(freedom), Z)
    from scipy.special import stdtrit

    return np.asarray(stdtrit(np.maximum(freedom, 1), 1 - LEVEL / 2))


def bonett_price(fixed: Floats, broken: Floats, whole: Floats) -> tuple[Floats, Floats]:
    """For a difference of paired proportions. It adds one fixed and one broken example."""
    centre = (fixed - broken) / (whole + 2)
    reach = Z * np.sqrt(((fixed + broken + 2) / (whole + 2) - centre**2) / (whole + 2))
    return (centre - reach).clip(-1), (centre + reach).clip(max=1)


def newcombe(ours: Estimate, theirs: Estimate) -> Estimate:
    """The difference of independent estimates, with an interval from their own intervals."""
    value, low, high, other, other_low, other_high = *numbers_of(ours), *numbers_of(theirs)
    below, above = math.hypot(value - low, other_high - other), math.hypot(high - value, other - other_low)
    return estimate(value - other, value - other - below, value - other + above)


def logit_interval(value: float, reach: float) -> tuple[float, float]:
    """`reach` is on the plain scale."""
    if not 0 < value < 1:
        return value, value
    odds = math.exp(min(reach / (value * (1 - value)), 700))
    return value / (value + (1 - value) * odds), value / (value + (1 - value) / odds)


def newcombe_auc(seen: float, positives: float, negatives: float) -> tuple[float, float]:
    """Newcombe's (2006) method 5: the furthest AUCs whose own standard error reaches the one seen."""
    pairs, mean_size = positives * negatives, (positives + negatives) / 2

    def limit(inside: float, outside: float) -> float:
        for _ in range(50):
            auc = (inside + outside) / 2
            variance = auc * (1 - auc) * (1 + (mean_size - 1) * ((1 - auc) / (2 - auc) + auc / (1 + auc))) / pairs
            inside, outside = (auc, outside) if (auc - seen) ** 2 <= Z * Z * variance else (inside, auc)
        return inside

    return limit(seen, 0.0), limit(seen, 1.0)


def fay_feuer(mean: float, variance: float, one_more: float) -> tuple[float, float]:
    """The gamma interval for a mean that cannot be negative. The upper end allows for one more contribution."""
    from scipy.special import gammaincinv

    def quantile(centre: float, spread: float, chance: float) -> float:
        return float(gammaincinv(centre**2 / spread, chance)) * spread / centre if centre > 0 < spread else centre

    return quantile(mean, variance, LEVEL / 2), quantile(mean + one_more, variance + one_more**2, 1 - LEVEL / 2)


def _fewest_events(seen: Floats) -> Floats:
    """An effective sample size can make the number seen a fraction."""
    return np.where(seen <= 3.5, np.interp(seen, range(len(_POISSON_BOUNDS)), _POISSON_BOUNDS), np.inf)
