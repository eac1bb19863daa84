"""Many classes' scores, in a scratch file that is read one class at a time."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
_BYTES = np.dtype(np.float64).itemsize


class ScoreGrid:
    """It keeps a few numbers for each row in memory, however many columns there are."""

    def __init__(self, path: Path, roles: Sequence[str], rows: int) -> None:
        self._path, self.rows = path, rows
        self._starts = {role: index * rows for index, role in enumerate(roles)}
        path.touch()

    def write(self, roles: Sequence[str], first_row: int, block: Numbers) -> None:
        """The block has a column for each of the roles."""
        with self._path.open("r+b") as file:
            for role, scores in zip(roles, block.T, strict=True):
                file.seek((self._starts[role] + first_row) * _BYTES)
                file.write(scores.tobytes())

    def column(self, role: str) -> Numbers:
        """NaN where the source has no number."""
        return np.fromfile(self._path, np.float64, self.rows, offset=self._starts[role] * _BYTES)

    def columns(self) -> Iterator[Numbers]:
        return map(self.column, self._starts)

    def first_row_outside(self, role: str, limit: float) -> int | None:
        """The first row that has no number, or one as far from zero as the limit."""
        is_within = np.abs(self.column(role)) < limit
        return None if is_within.all() else int(is_within.argmin())

    def softmax(self, role: str) -> Numbers:
        return self._power(self.column(role)) / self._sum_of_powers

    @cached_property
    def highest(self) -> Numbers:
        highest = np.full(self.rows, -np.inf)
        for scores in self.columns():
            np.maximum(highest, scores, out=highest)
        return highest

    @cached_property
    def _sum_of_powers(self) -> Numbers:
        return sum(map(self._power, self.columns()), np.zeros(self.rows))

    def _power(self, logits: Numbers) -> Numbers:
        # With the highest logit taken off, no power can overflow.
        return np.exp(logits - self.highest)
