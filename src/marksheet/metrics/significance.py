"""Two-sided tests, and the correction for making many of them."""

import math
from collections.abc import Sequence

import numpy as np

from marksheet.metrics.counts import Floats

LEVEL = 0.05


def mcnemar(fixed: float, broken: float) -> float:
    """Exact: how likely so uneven a split is from a fair coin."""
    fewer, more = sorted((fixed, broken))
    if fewer == more:
        return 1.0
    tosses = fewer + more
    seen = math.lgamma(tosses + 1) - math.lgamma(fewer + 1) - math.lgamma(more + 1) - tosses * math.log(2)
    steps = _steps(fewer, tosses)
    return _both_tails(seen, (fewer - steps) / (more + 1 + steps))


def fisher(part: float, whole: float, other_part: float, other_whole: float) -> float:
    """Exact, for two independent proportions: twice the smaller tail."""
    if not whole or not other_whole or part * other_whole == other_part * whole:
        return 1.0
    if part * other_whole > other_part * whole:
        part, other_part = whole - part, other_whole - other_part
    rest, other_rest = whole - part, other_whole - other_part
    margins = (whole, other_whole, part + other_part, rest + other_rest)
    cells = (part, rest, other_part, other_rest, whole + other_whole)
    seen = sum(math.lgamma(n + 1) for n in margins) - sum(math.lgamma(n + 1) for n in cells)
    steps = _steps(min(part, other_rest), min(margins))
    return _both_tails(seen, (part - steps) * (other_rest - steps) / ((rest + 1 + steps) * (other_part + 1 + steps)))


def _steps(to_the_end: float, size: float) -> Floats:
    """The steps along a tail. Past ten standard deviations the terms no longer register."""
    return np.arange(min(to_the_end, 10 * math.sqrt(size) + 50), dtype=np.float64)


def _both_tails(log_of_first: float, ratios: Floats) -> float:
    """Twice a tail, from its first term and each term's ratio to the one before. SciPy's import would cost more."""
    return min(2 * math.exp(log_of_first) * float(1 + np.cumprod(ratios).sum()), 1.0)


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
