"""The pairs of values in the two columns, as they are spelled there."""

from collections import Counter
from typing import NamedTuple

RawCells = Counter[tuple[str, str]]  # examples by actual and predicted value


class Places(NamedTuple):
    """How messages name the two columns."""

    actual: str
    predicted: str


def totals(cells: RawCells) -> tuple[Counter[str], Counter[str]]:
    """The examples of each actual value, and of each predicted one."""
    actual: Counter[str] = Counter()
    predicted: Counter[str] = Counter()
    for (truth, answer), n in cells.items():
        actual[truth] += n
        predicted[answer] += n
    return actual, predicted
