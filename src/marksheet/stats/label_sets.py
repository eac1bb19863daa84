"""The tally of a multi-label task."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from marksheet.stats.tally import ExampleOutcomes, OutcomeTally, Tally
from marksheet.stats.task import MultilabelTask


class Swap(NamedTuple):
    """The examples in which one label was missed and another added."""

    missed: str
    added: str
    examples: float


@dataclass(frozen=True, eq=False)
class LabelTally(Tally):
    """Its cells count labels, not examples, with one past the last class standing for no label.

    So a label is found in (label, label), missed in (label, none) and added in (none, label). The cell (none, none)
    counts the examples themselves, once each.
    """

    without_answer: int = 0  # the examples that have no prediction, which is not the empty set
    # Beside another model, (none, none) also holds the labels that only that one added. These cells do not.
    example_cells: NDArray[np.bool_] | None = None
    counts_labels = True

    @classmethod
    def of_examples(cls, labels: Iterable[str], examples: int, unlabelled: int = 0) -> Self:
        """With no label counted yet."""
        labels = tuple(labels)
        none, n = np.array([len(labels)]), np.array([examples])
        nothing = np.zeros(1, dtype=np.int64)
        marks = OutcomeTally(
            Tally.unweighted(("",), nothing, nothing, n),
            ExampleOutcomes(true=nothing, given=nothing, found=nothing),
        )
        task = MultilabelTask()
        return cls(labels, none, none, n, n.astype(np.float64), unlabelled, task=task, marks=marks)

    @cached_property
    def is_example(self) -> NDArray[np.bool_]:
        if self.example_cells is not None:
            return self.example_cells
        return np.asarray(np.minimum(self.actual, self.predicted) == len(self.labels))

    @property
    def has_independent_rows(self) -> bool:
        """Its own draws are then those rows."""
        return self.marks is None or self.marks.cells.draws is None

    def cells(self) -> list[tuple[str, str | None, float]]:
        """There is no confusion matrix."""
        return []

    def emptied(self) -> Tally:
        return LabelTally.of_examples(self.labels, 0)

    def with_missing(self, unlabelled: int, unanswered: int) -> Tally:
        return replace(self, unlabelled=unlabelled, without_answer=unanswered)

    def merged(self) -> Tally:
        return self

    @cached_property
    def total_weight(self) -> float:
        return float(self.weight[self.is_example].sum())

    @cached_property
    def unanswered(self) -> int:
        return self.without_answer

    @cached_property
    def averaged(self) -> NDArray[np.bool_]:
        """Every label, as in scikit-learn, even one that never occurs."""
        return np.ones(len(self.labels), dtype=np.bool_)
