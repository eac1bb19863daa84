"""The sparse tables that rows are reduced to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Counts:
    """The non-zero cells of a confusion matrix. Classes are positions in `labels`; one past the last is no answer."""

    labels: tuple[str, ...]
    actual: Integers
    predicted: Integers
    n: Integers
    unlabelled: int = 0

    @classmethod
    def of(cls, labels: Iterable[str], cells: Iterable[tuple[str | None, str | None, int]]) -> Self:
        """Add up (actual, predicted, n) cells, where None is an empty value."""
        labels = tuple(labels)
        position: Mapping[str | None, int] = {label: index for index, label in enumerate([*labels, None])}
        totals: Counter[tuple[int, int]] = Counter()
        unlabelled = 0
        for actual, predicted, n in cells:
            if actual is None:
                unlabelled += n
            elif n:
                totals[position[actual], position[predicted]] += n
        table = np.array([(*cell, n) for cell, n in sorted(totals.items())], dtype=np.int64).reshape(-1, 3)
        return cls(labels, table[:, 0], table[:, 1], table[:, 2], unlabelled)

    def merged(self) -> "Counts":
        """The same counts with each cell listed once."""
        return Counts.of(self.labels, self.cells())

    def cells(self) -> list[tuple[str, str | None, int]]:
        answers = [*self.labels, None]
        columns = zip(self.actual.tolist(), self.predicted.tolist(), self.n.tolist(), strict=True)
        return [(self.labels[actual], answers[predicted], n) for actual, predicted, n in columns]

    @cached_property
    def total(self) -> int:
        return int(self.n.sum())

    @cached_property
    def unanswered(self) -> int:
        return int(self.n[self.predicted == len(self.labels)].sum())

    @cached_property
    def tp(self) -> Floats:
        return self.per_class(self.actual, self.actual == self.predicted)

    @cached_property
    def support(self) -> Floats:
        return self.per_class(self.actual)

    @cached_property
    def times_predicted(self) -> Floats:
        return self.per_class(self.predicted)

    @property
    def occurring(self) -> NDArray[np.bool_]:
        """The classes that averages cover: those in either column."""
        return self.support + self.times_predicted > 0

    def per_class(self, classes: Integers, where: NDArray[np.bool_] | bool = True) -> Floats:
        """The examples in the cells `where`, added up by `classes`."""
        sums = np.bincount(classes, self.n * where, minlength=len(self.labels) + 1)
        return sums[:-1].astype(np.float64)


@dataclass(frozen=True)
class Pairs:
    """Two models on the same examples: cell by cell, the two share their `actual` and their `n`."""

    ours: Counts
    theirs: Counts

    @classmethod
    def of(cls, labels: tuple[str, ...], cells: Iterable[tuple[int, int | None, int | None, int]]) -> Self:
        """From (actual, ours, theirs, n) as positions in `labels`, where None is no answer."""
        rows = sorted(tuple(len(labels) if each is None else each for each in cell) for cell in cells)
        actual, ours, theirs, n = np.array(rows, dtype=np.int64).T
        return cls(Counts(labels, actual, ours, n), Counts(labels, actual, theirs, n))

    @property
    def labels(self) -> tuple[str, ...]:
        return self.ours.labels

    @property
    def fixed(self) -> int:
        return int(self.kinds_per_class[:, 0b110].sum())

    @property
    def broken(self) -> int:
        return int(self.kinds_per_class[:, 0b101].sum())

    @cached_property
    def kinds_per_class(self) -> Floats:
        """Examples by class and kind. A kind's bits: it is the class, we say so, they say so."""
        columns = self.ours.actual, self.ours.predicted, self.theirs.predicted
        kinds = np.zeros((len(self.labels) + 1, 8))
        for place, classes in enumerate(columns):
            kind = 4 * (columns[0] == classes) + 2 * (columns[1] == classes) + (columns[2] == classes)
            not_yet_counted = kind < 8 >> place
            np.add.at(kinds, (classes, kind), self.ours.n * not_yet_counted)
        kinds[:, 0] = self.ours.total - kinds.sum(axis=1)
        return kinds[:-1]
