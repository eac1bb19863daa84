"""Is this model more accurate than its baseline, and which classes moved?"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from marksheet.stats.corrections import holm
from marksheet.stats.figures import Difference, Figure
from marksheet.stats.metrics import ACCURACY, BALANCED_ACCURACY, METRICS, RECALL, Metric
from marksheet.stats.performance import ClassPerformance, Performance, measure
from marksheet.stats.tally import Pairs


@dataclass(frozen=True)
class ClassChange:
    ours: ClassPerformance
    theirs: ClassPerformance
    metrics: Mapping[str, Difference]
    clear: Mapping[str, bool]  # whether each metric clearly moved, allowing for the number of classes

    @property
    def is_clear(self) -> bool:
        return self.clear[RECALL.name]

    @property
    def is_clearly_worse(self) -> bool:
        return self.is_clear and self.recall < 0

    @property
    def recall(self) -> float:
        return self.metrics[RECALL.name].value


@dataclass(frozen=True)
class Comparison:
    ours: Performance  # both on the examples compared
    theirs: Performance
    fixed: int | None  # None when unpaired
    broken: int | None
    metrics: Mapping[str, Difference]
    classes: Mapping[str, ClassChange]

    def __getitem__(self, metric: Metric) -> Difference:
        return self.metrics.get(metric.name, Difference())

    @property
    def paired(self) -> bool:
        return self.fixed is not None

    @property
    def verdict(self) -> Literal["better", "worse", "mixed", "unclear"]:
        accuracy, balanced = self[ACCURACY], self[BALANCED_ACCURACY]
        if not accuracy.is_clear:
            return "unclear"
        if balanced.is_clear and accuracy.value * balanced.value < 0:
            return "mixed"
        return "better" if accuracy.value > 0 else "worse"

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


def compare(ours: Performance, theirs: Performance, pairs: Pairs | None) -> Comparison:
    """Both must spell their labels the same way. Without `pairs` they are independent samples."""
    names, design = theirs.names | ours.names, ours.design
    untested = {name: _untested(ours[METRICS[name]], theirs[METRICS[name]]) for name in [*ours.metrics, *ours.rows]}
    if pairs is None:
        labels = [label for label in ours.by_label if label in theirs.by_label]
        overall = design.unpaired_overall(ours.tally, theirs.tally)
        per_class = design.unpaired_per_class(ours.tally, theirs.tally, labels)
    else:
        labels = list(pairs.labels)
        overall, per_class = design.paired_overall(pairs), design.paired_per_class(pairs)
        ours, theirs = (
            _on_pairs(side, measure(tally.merged(), names, design))
            for side, tally in ((ours, pairs.ours), (theirs, pairs.theirs))
        )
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
    return Comparison(ours, theirs, fixed, broken, untested | overall, classes)


def _on_pairs(whole: Performance, paired: Performance) -> Performance:
    """Pairs hold no scores, so those figures are kept."""
    return paired.with_figures({name: each for name, each in whole.metrics.items() if name not in paired.metrics})


def _untested(ours: Figure, theirs: Figure) -> Difference:
    return Difference(Figure(None if ours.value is None or theirs.value is None else ours.value - theirs.value))
