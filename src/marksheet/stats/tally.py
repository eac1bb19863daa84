"""The sparse tables that rows are reduced to."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from marksheet.stats.figures import Floats, Integers


class Outcomes(NamedTuple):
    """One class against the rest. Each is a number, or an array with a number for every class."""

    tp: Any
    fp: Any
    fn: Any
    tn: Any


class Stratum(NamedTuple):
    """The examples of one actual class in two separate samples, and how many of each were right."""

    right: int
    size: int
    other_right: int
    other_size: int

    @property
    def successes(self) -> int:
        return self.right + self.other_right

    @property
    def expected(self) -> float:
        """How many of the first sample would be right if the two were alike."""
        return self.size * self.successes / (self.size + self.other_size)

    @property
    def variance(self) -> float:
        total = self.size + self.other_size
        return self.expected * self.other_size * (total - self.successes) / (total * (total - 1))


@dataclass(frozen=True, eq=False)
class Tally:
    """The non-zero cells of a confusion matrix. Classes are positions in `labels`; one past the last is no answer."""

    labels: tuple[str, ...]
    actual: Integers
    predicted: Integers
    n: Integers  # the examples in each cell, which ranges rest on
    weight: Floats  # what they count for in a metric's value
    unlabelled: int = 0

    @classmethod
    def unweighted(
        cls, labels: tuple[str, ...], actual: Integers, predicted: Integers, n: Integers, unlabelled: int = 0
    ) -> Self:
        return cls(labels, actual, predicted, n, n.astype(np.float64), unlabelled)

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
        return cls.unweighted(labels, table[:, 0], table[:, 1], table[:, 2], unlabelled)

    def merged(self) -> "Tally":
        """The same tally with each cell listed once."""
        return Tally.of(self.labels, self.cells())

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
        return self._weight_by(self.actual, where=self.actual == self.predicted)

    @cached_property
    def support(self) -> Floats:
        return self._weight_by(self.actual)

    @cached_property
    def times_predicted(self) -> Floats:
        return self._weight_by(self.predicted)

    @property
    def outcomes(self) -> Outcomes:
        fp = self.times_predicted - self.tp
        return Outcomes(self.tp, fp, self.support - self.tp, self.weight.sum() - self.support - fp)

    @property
    def occurring(self) -> NDArray[np.bool_]:
        """The classes that averages cover: those in either column."""
        return self.support + self.times_predicted > 0

    def _weight_by(self, classes: Integers, where: NDArray[np.bool_] | bool = True) -> Floats:
        sums = np.bincount(classes, self.weight * where, minlength=len(self.labels) + 1)
        return sums[:-1].astype(np.float64)


@dataclass(frozen=True)
class Pairs:
    """Two models on the same examples: cell by cell, the two share their `actual` and their `n`."""

    ours: Tally
    theirs: Tally

    @classmethod
    def of(cls, labels: tuple[str, ...], cells: Iterable[tuple[int, int | None, int | None, int]]) -> Self:
        """From (actual, ours, theirs, n) as positions in `labels`, where None is no answer."""
        rows = sorted(tuple(len(labels) if each is None else each for each in cell) for cell in cells)
        actual, ours, theirs, n = np.array(rows, dtype=np.int64).T
        return cls(Tally.unweighted(labels, actual, ours, n), Tally.unweighted(labels, actual, theirs, n))

    @property
    def labels(self) -> tuple[str, ...]:
        return self.ours.labels

    @property
    def fixed(self) -> int:
        return int(self.by_class[:, 1, 1, 0].sum())

    @property
    def broken(self) -> int:
        return int(self.by_class[:, 1, 0, 1].sum())

    @cached_property
    def by_class(self) -> Floats:
        """Examples, indexed by a class and three answers of 0 or 1: is it the class, do we say so, do they."""
        actual, ours, theirs = self.ours.actual, self.ours.predicted, self.theirs.predicted
        examples = np.zeros((len(self.labels) + 1, 2, 2, 2))
        # A cell concerns up to three classes, and must count once for each.
        concerned = (actual, True), (ours, ours != actual), (theirs, (theirs != actual) & (theirs != ours))
        for classes, is_new in concerned:
            is_it, we_say_so, they_say_so = ((column == classes).astype(int) for column in (actual, ours, theirs))
            np.add.at(examples, (classes, is_it, we_say_so, they_say_so), self.ours.n * is_new)
        examples[:, 0, 0, 0] = self.ours.total - examples.sum(axis=(1, 2, 3))
        return examples[:-1]
