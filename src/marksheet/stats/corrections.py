"""Allowing for the number of tests."""

from collections.abc import Sequence
from statistics import NormalDist

from marksheet.stats.estimates import LEVEL, Difference, Estimate, Z


def holm(p_values: Sequence[float | None], level: float = LEVEL) -> list[bool]:
    """Which findings are clear, with at most `level` as the chance that any is a false one. None is no test."""
    tests = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    clear = [False] * len(p_values)
    for rank, (p, index) in enumerate(tests):
        if p > level / (len(tests) - rank):
            break
        clear[index] = True
    return clear


def at_level(change: Difference, level: float) -> Estimate:
    """Its interval, widened as a normal one would be. Where the two disagree about no change, the test decides."""
    value, low, high = change.estimate
    if value is None or low is None or high is None:
        return change.estimate
    low, high = (value + (end - value) * NormalDist().inv_cdf(1 - level / 2) / Z for end in (low, high))
    if not change.is_clear_at(level):
        return Estimate(value, min(low, 0.0), max(high, 0.0))
    return Estimate(value, max(low, 0.0), high) if value > 0 else Estimate(value, low, min(high, 0.0))


def clear_falls(changes: Sequence[Difference], level: float = LEVEL) -> list[bool]:
    """Holm's steps with Tarone's rule: a test that could never be clear does not raise the bar for the others."""
    clear = [False] * len(changes)
    left = sorted((each.least_p, index) for index, each in enumerate(changes) if each.p_value is not None)
    while left:
        in_play = next((k for k in range(1, len(left)) if left[k][0] > level / k), len(left))
        found = {index for _, index in left if changes[index].falls_at(level / in_play)}
        if not found:
            break
        for index in found:
            clear[index] = True
        left = [each for each in left if each[1] not in found]
    return clear
