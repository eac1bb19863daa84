"""One class against the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from marksheet.metrics.counts import Counts, Floats
from marksheet.metrics.ranges import Figure, figures, proportion, ratio, wilson

# Each metric as a part and a whole, given TP, FP, FN and TN.
FRACTIONS: dict[str, Callable[[Any, Any, Any, Any], tuple[Any, Any]]] = {
    "precision": lambda tp, fp, fn, tn: (tp, tp + fp),
    "recall": lambda tp, fp, fn, tn: (tp, tp + fn),
    "f1": lambda tp, fp, fn, tn: (2 * tp, 2 * tp + fp + fn),
    "specificity": lambda tp, fp, fn, tn: (tn, tn + fp),
    "npv": lambda tp, fp, fn, tn: (tn, tn + fn),
}


@dataclass(frozen=True)
class ClassResult:
    label: str
    name: str
    tp: int
    fp: int
    fn: int
    tn: int
    metrics: Mapping[str, Figure]

    @property
    def support(self) -> int:
        return self.tp + self.fn

    @property
    def times_predicted(self) -> int:
        return self.tp + self.fp

    @property
    def occurs(self) -> bool:
        return self.tp + self.fp + self.fn > 0

    @property
    def miss_rate(self) -> Figure:
        return proportion(self.fn, self.support)

    @property
    def false_alarm_rate(self) -> Figure:
        return proportion(self.fp, self.fp + self.tn)

    def as_trials(self, metric: str) -> tuple[int, int]:
        """The metric as successes and trials. For F1, those of the Jaccard index, which rises and falls with it."""
        if metric == "f1":
            return self.tp, self.tp + self.fp + self.fn
        return FRACTIONS[metric](self.tp, self.fp, self.fn, self.tn)


def outcomes(counts: Counts) -> tuple[Floats, Floats, Floats, Floats]:
    """TP, FP, FN and TN of every class."""
    fp = counts.times_predicted - counts.tp
    return counts.tp, fp, counts.support - counts.tp, counts.total - counts.support - fp


def class_results(counts: Counts, names: Mapping[str, str]) -> tuple[ClassResult, ...]:
    tp, fp, fn, tn = outcomes(counts)
    columns = {}
    for metric, fraction in FRACTIONS.items():
        part, whole = fraction(tp, fp, fn, tn)
        value = ratio(part, whole)
        columns[metric] = figures(value, *(_f1_range(tp, fp + fn) if metric == "f1" else wilson(value, whole)))
    return tuple(
        ClassResult(
            label,
            names.get(label, label),
            int(tp[index]),
            int(fp[index]),
            int(fn[index]),
            int(tn[index]),
            {metric: column[index] for metric, column in columns.items()},
        )
        for index, label in enumerate(counts.labels)
    )


def _f1_range(tp: Floats, errors: Floats) -> tuple[Floats, Floats]:
    """F1 is not a proportion, but it rises with one: the Jaccard index."""
    low, high = wilson(ratio(tp, tp + errors), tp + errors)
    return 2 * low / (1 + low), 2 * high / (1 + high)
