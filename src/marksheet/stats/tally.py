"""The sparse tables that rows are reduced to."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from marksheet.stats.cluster_totals import ClusterTotals, Parts, remainder, sum_by
from marksheet.stats.estimates import Floats, Integers, as_count, ratio
from marksheet.stats.task import Need, Task
from marksheet.stats.variance import Units


class Outcomes(NamedTuple):
    """One class against the rest. Each is a number, or an array with a number for every class."""

    tp: Any
    fp: Any
    fn: Any
    tn: Any

    @classmethod
    def of(cls, tp: Floats, support: Floats, said: Floats, total: Floats | float) -> Self:
        return cls(tp, said - tp, support - tp, remainder(total, support + said - tp))


class ExampleOutcomes(NamedTuple):
    """How examples were answered, beyond right or wrong. Each is an array by cell, where the task has such a thing."""

    rank: Any = None  # of the true class among the answers, from 1
    last_rank: Any = None  # of the answers that tie with it
    distance: Any = None  # in grades
    is_answered: Any = True
    true: Any = None  # the number of labels
    given: Any = None
    found: Any = None
    labels: int = 1  # how many there are to choose from

    @property
    def furthest(self) -> float:
        return math.inf if self.distance is None else max(self.labels - 1, 1)


class OutcomeTally(NamedTuple):
    cells: "Tally"  # only its counts, weights and draws matter
    kinds: ExampleOutcomes


def distances(grades: int) -> Floats:
    """By actual and predicted grade. No answer is as far off as any answer could be, so that skipping gains nothing."""
    apart = np.abs(np.subtract.outer(np.arange(grades), np.arange(grades))).astype(np.float64)
    return np.column_stack([apart, apart.max(axis=1).clip(min=1)])


@dataclass(frozen=True, eq=False)
class Tally:
    """The non-zero cells of a confusion matrix. Classes are positions in `labels`; one past the last is no answer."""

    labels: tuple[str, ...]
    actual: Integers
    predicted: Integers
    n: Integers  # the examples in each cell
    weight: Floats  # what they count for in a metric's value
    unlabelled: int = 0
    draws: ClusterTotals | None = None  # None where the examples are independent, and weigh the same
    distinct: int | None = None  # how many different examples there are, where some recur
    repeats: Mapping[str, "Tally"] = field(default_factory=dict)  # each fold's or seed's own, by its name
    task: Task = Task()  # noqa: RUF009
    marks: OutcomeTally | None = None  # the examples by their ranks, or by their numbers of labels
    counts_labels: ClassVar[bool] = False  # rather than examples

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
        """The same tally with each cell listed once, in order."""
        answers = len(self.labels) + 1
        found, places = np.unique(self.actual * answers + self.predicted, return_inverse=True)
        n, weight = (sum_by(places, each, len(found)) for each in (self.n, self.weight))
        draws = self.draws and replace(
            self.draws, cell=places[self.draws.cell], squares=sum_by(places, self.draws.squares, len(found))
        )
        actual, predicted = np.divmod(found, answers)
        return replace(self, actual=actual, predicted=predicted, n=n.astype(np.int64), weight=weight, draws=draws)

    def emptied(self) -> "Tally":
        """As for a group with no examples."""
        return replace(Tally.of(self.labels, []), task=self.task)

    def with_missing(self, unlabelled: int, unanswered: int) -> "Tally":
        """With the examples that its cells cannot show. Those without an answer have cells here."""
        return replace(self, unlabelled=unlabelled)

    def reweighted(self, weight: Floats) -> "Tally":
        return replace(self, weight=weight, draws=None, repeats={}, marks=None)

    def as_right_or_wrong(self, is_right: np.ndarray) -> "Tally":
        """A tally of one class whose accuracy is that share of the cells, so that it has accuracy's intervals."""
        zeros = np.zeros_like(self.n)
        answers = np.where(is_right, zeros, 1)
        return Tally(("",), zeros, answers, self.n, self.weight, draws=self.draws, distinct=self.distinct)

    def marks_for(self, need: Need) -> OutcomeTally:
        if need == "grades":
            apart = distances(len(self.labels))[self.actual, self.predicted]
            return OutcomeTally(
                self,
                ExampleOutcomes(distance=apart, is_answered=self.predicted < len(self.labels), labels=len(self.labels)),
            )
        # A group with no examples has none.
        return self.marks or OutcomeTally(self, ExampleOutcomes(rank=self.n, last_rank=self.n))

    def with_effective_sizes(self, sizes: Floats, whole: float, clusters: int | None = None) -> "Tally":
        """With stand-in draws, that make each class worth so many independent examples, and all at most `whole`."""
        units = np.nan_to_num(ratio(self.support, sizes), nan=1)
        overlap = max(self.total_weight**2 / float(self.support @ units) / whole, 1) if whole else 1
        draws = ClusterTotals.of_rows(self.weight, self.weight * units[self.actual] * overlap)
        return replace(self, draws=replace(draws, clusters=clusters))

    def cells(self) -> list[tuple[str, str | None, float]]:
        answers = [*self.labels, None]
        columns = zip(self.actual.tolist(), self.predicted.tolist(), self.weight.tolist(), strict=True)
        return [(self.labels[actual], answers[predicted], as_count(weight)) for actual, predicted, weight in columns]

    @cached_property
    def is_example(self) -> NDArray[np.bool_]:
        """The cells that count examples."""
        return np.ones(len(self.n), dtype=np.bool_)

    @cached_property
    def total(self) -> int:
        return int(self.n[self.is_example].sum())

    @property
    def distinct_total(self) -> int:
        """An example that recurs counts once."""
        return self.distinct or self.total

    @cached_property
    def total_weight(self) -> float:
        return float(self.support.sum())

    @cached_property
    def unanswered(self) -> int:
        return int(self.n[self.predicted == len(self.labels)].sum())

    @property
    def has_independent_rows(self) -> bool:
        """That weigh the same."""
        return self.draws is None

    @property
    def clusters(self) -> int | None:
        return self.draws.clusters if self.draws else None

    @cached_property
    def tp(self) -> Floats:
        return self._by_class(self.actual, self.weight * (self.actual == self.predicted))

    @cached_property
    def support(self) -> Floats:
        return self._by_class(self.actual, self.weight)

    @property
    def classes_with_support(self) -> int:
        return int(np.count_nonzero(self.support))

    @cached_property
    def examples(self) -> Floats:
        """Of each class, whatever they weigh and however often they recur."""
        examples = self._by_class(self.actual, self.n)
        return examples * self.distinct / self.total if self.distinct else examples

    @cached_property
    def times_predicted(self) -> Floats:
        return self._by_class(self.predicted, self.weight)

    @cached_property
    def class_counts(self) -> Floats:
        """Right, actual and predicted, by class. The last class is no answer."""
        unanswered = self.weight[self.predicted == len(self.labels)].sum()
        return np.column_stack([[self.tp, self.support, self.times_predicted], [0, 0, unanswered]])

    @property
    def outcomes(self) -> Outcomes:
        return Outcomes.of(self.tp, self.support, self.times_predicted, self.total_weight)

    @cached_property
    def occurring(self) -> NDArray[np.bool_]:
        """The classes in either column, as in scikit-learn, even with no weight."""
        return self.examples + self.times_predicted + self._by_class(self.predicted, self.n) > 0

    @cached_property
    def averaged(self) -> NDArray[np.bool_]:
        """The classes that averages cover."""
        return self.occurring & ~np.isin(np.arange(len(self.labels)), self.task.background)

    @cached_property
    def drawn(self) -> ClusterTotals:
        """Its draws, which for independent examples are those examples."""
        return self.draws or ClusterTotals.of_rows(self.weight, self.weight)

    @cached_property
    def units(self) -> Units:
        repeats = self.total / self.distinct if self.distinct else 1
        return Units(self.drawn.times, pools=self.drawn.pools, repeats=repeats)

    @cached_property
    def parts(self) -> Parts:
        return self.drawn.parts(self.actual, [self.predicted], len(self.labels))

    def _by_class(self, classes: Integers, values: np.ndarray) -> Floats:
        return sum_by(classes, values, len(self.labels) + 1)[:-1]


@dataclass(frozen=True)
class Pairs:
    """Two models on the same examples: cell by cell, the two share all but their answers."""

    ours: Tally
    theirs: Tally

    @classmethod
    def with_guessing(cls, ours: Tally, label: str) -> Self:
        """Against always giving one answer."""
        return cls(
            ours,
            replace(
                ours,
                predicted=np.full_like(ours.predicted, ours.labels.index(label)),
                repeats={},
                task=replace(ours.task, top_k=()),
            ),
        )

    @property
    def labels(self) -> tuple[str, ...]:
        return self.ours.labels

    @cached_property
    def gain(self) -> Integers:
        """For each cell, 1 if its examples were fixed and −1 if they were broken."""
        we_are_right, they_are_right = (each.predicted == each.actual for each in (self.ours, self.theirs))
        return np.asarray(we_are_right.astype(np.int64) - they_are_right)

    @property
    def fixed(self) -> float:
        return as_count(self.ours.weight[self.gain > 0].sum())

    @property
    def broken(self) -> float:
        return as_count(self.ours.weight[self.gain < 0].sum())

    @property
    def have_same_answers(self) -> bool:
        ours, theirs = self.ours, self.theirs
        if ours.counts_labels and not self._have_same("is_answered"):
            return False
        return bool((ours.predicted == theirs.predicted).all())

    @property
    def have_same_ranks(self) -> bool:
        return self._have_same("rank") and self._have_same("last_rank")

    def _have_same(self, outcome: str) -> bool:
        ours, theirs = (each.marks and getattr(each.marks.kinds, outcome) for each in (self.ours, self.theirs))
        return bool(np.all(ours == theirs))

    def by_class(self, of_cells: np.ndarray) -> Floats:
        """Sums, indexed by a class and three answers of 0 or 1: is it the class, do we say so, do they."""
        actual, ours, theirs = self.ours.actual, self.ours.predicted, self.theirs.predicted
        sums = np.zeros((len(self.labels) + 1, 2, 2, 2))
        # A cell concerns up to three classes, and must count once for each.
        concerned = (actual, True), (ours, ours != actual), (theirs, (theirs != actual) & (theirs != ours))
        for classes, is_new in concerned:
            is_it, we_say_so, they_say_so = ((column == classes).astype(int) for column in (actual, ours, theirs))
            np.add.at(sums, (classes, is_it, we_say_so, they_say_so), of_cells * is_new)
        sums[:, 0, 0, 0] = remainder(of_cells[self.ours.is_example].sum(), sums.sum(axis=(1, 2, 3)))
        return sums[:-1]


class UnnamedGroup(str):
    """Stands for the value of a group that has enough examples for a result of its own, but too few people to name."""

    @property
    def number(self) -> int:
        return int("".join(filter(str.isdecimal, self)))


GroupValue = str | None  # None is the groups with too few examples, taken together
