"""Two-sided tests. Only a sampling design calls them."""

import math

import numpy as np

from marksheet.stats.figures import LEVEL, Floats


def mcnemar(fixed: float, broken: float) -> float:
    """Exact: how likely so uneven a split is from a fair coin."""
    if fixed == broken:
        return 1.0
    from scipy.special import betainc

    fewer, more = sorted((fixed, broken))
    return min(2 * float(betainc(more, fewer + 1, 0.5)), 1.0)


def is_uneven(fixed: float, broken: float) -> bool:
    """Whether McNemar's test is clear. Hoeffding's bound settles most cases, which spares a plain report SciPy."""
    is_beyond_doubt = (fixed - broken) ** 2 > 2 * (fixed + broken) * math.log(2 / LEVEL)
    return is_beyond_doubt or mcnemar(fixed, broken) <= LEVEL


def fisher(right: int, size: int, other_right: int, other_size: int) -> float:
    """Exact, for two independent proportions: twice the smaller tail."""
    if right * other_size == other_right * size:
        return 1.0
    lowest, chances = hypergeometric(size, other_size, right + other_right)
    place = right - lowest
    if not 0 <= place < len(chances):
        return 0.0
    return min(2 * float(min(chances[: place + 1].sum(), chances[place:].sum())), 1.0)


def hypergeometric(size: int, other_size: int, successes: int) -> tuple[int, Floats]:
    """The chances of each number of the successes lying in the first sample, from the lowest number that is given.

    scipy.special lacks this distribution, and importing scipy.stats takes longer than a whole build.
    """
    total = size + other_size
    mean = size * successes / total
    # Past forty standard deviations a chance is too small for a float.
    reach = 40 * math.sqrt(mean * (other_size / total) * (1 - successes / total)) + 200
    lowest = max(0, successes - other_size, int(mean - reach))
    k = np.arange(lowest, min(size, successes, int(mean + reach)), dtype=np.float64)
    to_the_next = (size - k) * (successes - k) / ((k + 1) * (other_size - successes + k + 1))
    logs = np.concatenate([[0.0], np.log(to_the_next).cumsum()])
    chances = np.exp(logs - logs.max())
    return lowest, chances / chances.sum()


def normal(z: float) -> float:
    return math.erfc(abs(z) / math.sqrt(2))
