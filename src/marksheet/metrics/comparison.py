"""Is this model more accurate than its baseline, and which classes moved?"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from marksheet.metrics import differences
from marksheet.metrics.counts import Pairs
from marksheet.metrics.differences import Difference
from marksheet.metrics.per_class import FRACTIONS, ClassResult
from marksheet.metrics.result import Result, measure
from marksheet.metrics.significance import holm


@dataclass(frozen=True)
class ClassChange:
    ours: ClassResult
    theirs: ClassResult
    metrics: Mapping[str, Difference]
    clear: Mapping[str, bool]  # whether each metric clearly moved, allowing for the number of classes

    @property
    def is_clear(self) -> bool:
        return self.clear["recall"]

    @property
    def is_clearly_worse(self) -> bool:
        return self.is_clear and self.recall < 0

    @property
    def recall(self) -> float:
        return self.metrics["recall"].figure.value or 0.0


@dataclass(frozen=True)
class Comparison:
    ours: Result  # both on the examples compared
    theirs: Result
    fixed: int | None  # None when unpaired
    broken: int | None
    metrics: Mapping[str, Difference]
    classes: Mapping[str, ClassChange]

    @property
    def paired(self) -> bool:
        return self.fixed is not None

    @property
    def verdict(self) -> Literal["better", "worse", "mixed", "unclear"]:
        accuracy, balanced = self.metrics["accuracy"], self.metrics["balanced_accuracy"]
        change = accuracy.figure.value or 0.0
        if not accuracy.is_clear:
            return "unclear"
        if balanced.is_clear and change * (balanced.figure.value or 0.0) < 0:
            return "mixed"
        return "better" if change > 0 else "worse"

    @cached_property
    def moved(self) -> list[ClassChange]:
        """The classes whose recall changed: clear falls, then clear rises, then the rest, each by size."""
        changed = [change for change in self.classes.values() if change.recall]
        return sorted(changed, key=lambda c: (not c.is_clear, c.is_clear and c.recall > 0, -abs(c.recall)))

    @property
    def clearly_worse(self) -> list[ClassChange]:
        return [change for change in self.moved if change.is_clearly_worse]

    @property
    def clearly_better(self) -> list[ClassChange]:
        return [change for change in self.moved if change.is_clear and change.recall > 0]


def compare(ours: Result, theirs: Result, pairs: Pairs | None) -> Comparison:
    """Both results must spell their labels the same way. Without `pairs` they are independent samples."""
    names = theirs.names | ours.names
    others = {
        name: differences.untested(ours.figure(name), theirs.figure(name)) for name in [*ours.metrics, *ours.rows]
    }
    if pairs is None:
        overall = differences.unpaired_overall(ours, theirs)
        labels = [label for label in ours.by_label if label in theirs.by_label]
        per_class = {
            metric: [differences.unpaired_class(ours.by_label[each], theirs.by_label[each], metric) for each in labels]
            for metric in FRACTIONS
        }
    else:
        overall, per_class = differences.paired_overall(pairs), differences.paired_per_class(pairs)
        labels = list(pairs.labels)
        ours, theirs = measure(pairs.ours.merged(), names), measure(pairs.theirs.merged(), names)
    clear = {metric: holm([each.p_value for each in column]) for metric, column in per_class.items()}
    classes = {
        label: ClassChange(
            ours.by_label[label],
            theirs.by_label[label],
            {metric: column[index] for metric, column in per_class.items()},
            {metric: column[index] for metric, column in clear.items()},
        )
        for index, label in enumerate(labels)
    }
    fixed, broken = (None, None) if pairs is None else (pairs.fixed, pairs.broken)
    return Comparison(ours, theirs, fixed, broken, others | overall, classes)
