"""A source's scores, in a scratch file that is read one class at a time."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from pathlib import Path

import numpy as np

from marksheet.stats.estimates import Floats, Integers

_BYTES = np.dtype(np.float64).itemsize


class ScoreMatrix:
    """It keeps a few numbers for each row in memory, however many columns there are. Rows are those of the source."""

    def __init__(self, path: Path, roles: Sequence[str], rows: int) -> None:
        self._path, self.roles, self.rows = path, roles, rows
        self._starts = {role: index * rows for index, role in enumerate(roles)}
        path.touch()

    def write(self, roles: Sequence[str], first_row: int, block: Floats) -> None:
        """The block has a column for each of the roles."""
        with self._path.open("r+b") as file:
            for role, scores in zip(roles, block.T, strict=True):
                file.seek((self._starts[role] + first_row) * _BYTES)
                file.write(np.ascontiguousarray(scores).data)

    def column(self, role: str) -> Floats:
        """NaN where the source has no number."""
        return np.fromfile(self._path, np.float64, self.rows, offset=self._starts[role] * _BYTES)

    def columns(self) -> Iterator[Floats]:
        return map(self.column, self.roles)

    def bounds(self, rows: Integers) -> tuple[float, float]:
        """The lowest and highest score in these rows."""
        lows, highs = zip(*((own.min(), own.max()) for each in self.columns() for own in [each[rows]]), strict=True)
        return float(min(lows)), float(max(highs))

    def adds_up_to(self, whole: float, tolerance: float, rows: Integers) -> bool:
        """Whether the scores of each of these rows do."""
        return bool((np.abs(self._totals[rows] - whole) <= tolerance).all())

    def argmax(self) -> Integers:
        """For each row, the first column that has its highest score."""
        first = np.zeros(self.rows, np.int64)
        for position, role in reversed(list(enumerate(self.roles))):
            first[self.column(role) == self._highest] = position
        return first

    def margin(self, role: str) -> Floats:
        """Of two logits, only the difference means anything. A single one is its own margin."""
        scores = self.column(role)
        for other in set(self.roles) - {role}:
            scores -= self.column(other)
        return scores

    def softmax(self, role: str) -> Floats:
        return self._power(self.column(role)) / self._sum_of_powers

    @cached_property
    def _totals(self) -> Floats:
        return reduce(np.add, self.columns())

    @cached_property
    def _highest(self) -> Floats:
        return reduce(np.maximum, self.columns())

    @cached_property
    def _sum_of_powers(self) -> Floats:
        return reduce(np.add, map(self._power, self.columns()))

    def _power(self, logits: Floats) -> Floats:
        # With the highest logit taken off, no power can overflow.
        return np.exp(logits - self._highest)


def sigmoid(logits: Floats) -> Floats:
    with np.errstate(over="ignore"):
        return np.asarray(1 / (1 + np.exp(-logits)))
