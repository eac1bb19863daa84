"""Allowing for the number of tests."""

from collections.abc import Sequence

from marksheet.stats.figures import LEVEL


def holm(p_values: Sequence[float | None]) -> list[bool]:
    """Which findings are clear, with at most a 5% chance that any is a false one. None is no test."""
    tests = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    clear = [False] * len(p_values)
    for rank, (p, index) in enumerate(tests):
        if p > LEVEL / (len(tests) - rank):
            break
        clear[index] = True
    return clear
