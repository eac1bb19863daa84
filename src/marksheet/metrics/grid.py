"""A dense part of a confusion matrix, small enough to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from marksheet.metrics.counts import Counts, Integers


@dataclass(frozen=True)
class Grid:
    """One row and column for each chosen class, then a column for all other classes and one for no answer, if used."""

    cells: list[list[int]]
    has_others: bool
    has_unanswered: bool

    @property
    def row_totals(self) -> list[int]:
        return [sum(row) for row in self.cells]

    @property
    def column_totals(self) -> list[int]:
        return [sum(column) for column in zip(*self.cells, strict=True)]

    @property
    def shares(self) -> list[list[float]]:
        return [[n / max(total, 1) for n in row] for row, total in zip(self.cells, self.row_totals, strict=True)]


def grid_of(counts: Counts, labels: Sequence[str], minus: Counts | None = None) -> Grid:
    cells = _dense(counts, labels) - (0 if minus is None else _dense(minus, labels))
    others, unanswered = map(bool, cells[:, -2:].any(axis=0))
    return Grid(cells[:, [True] * len(labels) + [others, unanswered]].tolist(), others, unanswered)


def _dense(counts: Counts, labels: Sequence[str]) -> Integers:
    size = len(labels)
    chosen = {label: index for index, label in enumerate(labels)}
    place = np.array([chosen.get(label, size) for label in counts.labels] + [size + 1])
    cells = np.zeros((size + 1, size + 2), dtype=np.int64)
    np.add.at(cells, (place[counts.actual], place[counts.predicted]), counts.n)
    return cells[:size]
