"""Textbook formulas for 95% intervals."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from marksheet.stats.estimates import LEVEL, Estimate, Floats, Z, estimate, numbers_of, ratio

# Under this, a variance is only the error of floating point.
NO_VARIANCE = 1e-28
_FAR = 40.0  # as the logarithm of a ratio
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


def newcombe(ours: Estimate, theirs: Estimate, correlation: float = 0) -> Estimate:
    """The difference of two estimates, with an interval from their own intervals."""
    value, low, high, other, other_low, other_high = *numbers_of(ours), *numbers_of(theirs)
    below, above = (
        math.hypot(one - correlation * two, math.sqrt(max(1 - correlation**2, 0)) * two)
        for one, two in ((value - low, other_high - other), (high - value, other - other_low))
    )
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

    def is_inside(auc: float) -> bool:
        variance = auc * (1 - auc) * (1 + (mean_size - 1) * ((1 - auc) / (2 - auc) + auc / (1 + auc))) / pairs
        return (auc - seen) ** 2 <= Z * Z * variance

    return _furthest(is_inside, seen, 0.0), _furthest(is_inside, seen, 1.0)


def koopman(hits: float, size: float, other_hits: float, other_size: float) -> Estimate:
    """The ratio of two independent proportions, with Koopman's (1984) score interval.

    An infinite ratio has no value, and only a lower end.
    """
    if not (size and other_size and hits + other_hits):
        return Estimate()
    share, other = hits / size, other_hits / other_size

    def is_inside(logarithm: float) -> bool:
        tried, both = math.exp(logarithm), hits + other_hits
        middle = tried * (size + other_hits) + hits + other_size
        fitted = 2 * both / (middle + math.sqrt(max(middle**2 - 4 * tried * (size + other_size) * both, 0)))
        variance = tried * fitted * ((1 - tried * fitted) / size + tried * (1 - fitted) / other_size)
        return (share - tried * other) ** 2 <= Z * Z * variance

    seen = math.log(share / other) if share and other else _FAR if share else -_FAR
    low, high = (math.exp(_furthest(is_inside, seen, end)) for end in (-_FAR, _FAR))
    return estimate(share / other, low * (share > 0), high) if other else Estimate(None, low)


def _furthest(is_inside: Callable[[float], bool], inside: float, outside: float) -> float:
    for _ in range(55):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if is_inside(middle) else (inside, middle)
    return inside


def fay_feuer(mean: float, variance: float, one_more: float) -> tuple[float, float]:
    """The gamma interval for a mean that cannot be negative. The upper end allows for one more contribution."""
    from scipy.special import gammaincinv

    def quantile(centre: float, spread: float, chance: float) -> float:
        return float(gammaincinv(centre**2 / spread, chance)) * spread / centre if centre > 0 < spread else centre

    return quantile(mean, variance, LEVEL / 2), quantile(mean + one_more, variance + one_more**2, 1 - LEVEL / 2)


def _fewest_events(seen: Floats) -> Floats:
    """An effective sample size can make the number seen a fraction."""
    return np.where(seen <= 3.5, np.interp(seen, range(len(_POISSON_BOUNDS)), _POISSON_BOUNDS), np.inf)
