"""Two-sided tests, and the correction for making many of them."""

import math
from collections.abc import Sequence

import numpy as np

from marksheet.metrics.counts import Floats

LEVEL = 0.05


def mcnemar(fixed: Floats, broken: Floats) -> Floats:
    """Exact: how likely so uneven a split is from a fair coin."""
    from scipy.special import betainc

    fewer, more = np.minimum(fixed, broken), np.maximum(fixed, broken)
    return np.where(fewer == more, 1.0, np.minimum(2 * betainc(np.maximum(more, 1), fewer + 1, 0.5), 1))


def fisher(part: float, whole: float, other_part: float, other_whole: float) -> float:
    """Exact, for two independent proportions: twice the smaller tail."""
    if not whole or not other_whole or part * other_whole == other_part * whole:
        return 1.0
    if part * other_whole > other_part * whole:
        part, other_part = whole - part, other_whole - other_part
    rest, other_rest = whole - part, other_whole - other_part
    margins = (whole, other_whole, part + other_part, rest + other_rest)
    cells = (part, rest, other_part, other_rest, whole + other_whole)
    seen = math.exp(sum(math.lgamma(n + 1) for n in margins) - sum(math.lgamma(n + 1) for n in cells))
    # Past ten standard deviations the terms no longer register.
    steps = np.arange(min(part, other_rest, 10 * math.sqrt(min(margins)) + 50))
    ratios = (part - steps) * (other_rest - steps) / ((rest + 1 + steps) * (other_part + 1 + steps))
    return min(2 * seen * float(1 + np.cumprod(ratios).sum()), 1.0)


def normal(z: float) -> float:
    return math.erfc(abs(z) / math.sqrt(2))


def holm(p_values: Sequence[float | None]) -> list[bool]:
    """Which findings are clear, with at most a 5% chance that any is a false one. None is no test."""
    tests = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    clear = [False] * len(p_values)
    for rank, (p, index) in enumerate(tests):
        if p > LEVEL / (len(tests) - rank):
            break
        clear[index] = True
    return clear
