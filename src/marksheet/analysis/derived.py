"""What follows from the confusion matrix alone: the majority baseline and ordinal errors."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

import numpy as np

from marksheet.analysis.requested import Request
from marksheet.stats.cluster_totals import sum_by
from marksheet.stats.estimates import Difference, as_count
from marksheet.stats.metrics import ACCURACY, MAJORITY_ACCURACY, MICRO_F1, Metric
from marksheet.stats.paired import paired_accuracy
from marksheet.stats.performance import ClassPerformance, Performance, measure
from marksheet.stats.tally import Pairs


class MajorityBaseline(NamedTuple):
    value: float
    classes: list[ClassPerformance]  # what it always says


def majority_baseline(performance: Performance, metric: Metric) -> MajorityBaseline | None:
    """The commonest class or, for sets of labels, as many of the commonest as give the highest micro F1."""
    commonest = sorted(performance.classes, key=lambda each: -each.support)
    if performance.tally.counts_labels:
        found = np.cumsum([float(each.support) for each in commonest])
        f1 = 2 * found / (found[-1] + performance.tally.total_weight * np.arange(1, len(found) + 1))
        return MajorityBaseline(float(f1.max()), commonest[: f1.argmax() + 1]) if metric is MICRO_F1 else None
    if metric.level == "class":
        return None  # a constant prediction scores all or nothing
    if metric is ACCURACY:
        return MajorityBaseline(performance[MAJORITY_ACCURACY].value or 0.0, commonest[:1])
    # Saying the background every time scores nothing, and is no yardstick.
    is_averaged = dict(zip(performance.tally.labels, performance.tally.averaged, strict=True))
    said = next((each for each in commonest if is_averaged[each.label] or not metric.family), commonest[0])
    guessing = Pairs.with_guessing(performance.tally.reweighted(performance.tally.weight), said.label).theirs
    value = measure(guessing.merged(), {})[metric].value
    return None if value is None else MajorityBaseline(value, [said])


def cheapest_constant(performance: Performance, request: Request) -> MajorityBaseline | None:
    """The class that costs least if it is predicted every time."""
    if request.prices is None:
        return None
    shares = {each.label: each.support / performance.total for each in performance.classes}
    if prevalence := request.prevalence:
        shares = {
            label: prevalence if label == request.positive else (1 - prevalence) * (share > 0)
            for label, share in shares.items()
        }
    cost, label = min((round(cost, 12), label) for label, cost in request.prices.of_guessing(shares).items())
    return MajorityBaseline(cost, [performance.by_label[label]])


@dataclass(frozen=True)
class OrdinalErrors:
    by_error: dict[int, float]  # the answered examples, by the predicted grade less the actual one
    lean: Difference  # the share graded too high, less that graded too low

    @classmethod
    def of(cls, performance: Performance) -> Self:
        tally, grades = performance.tally, len(performance.classes)
        errors = (tally.predicted - tally.actual) * (tally.predicted < grades)
        sums = sum_by(errors + grades, tally.weight * (tally.predicted < grades), 2 * grades)
        by_error = {place - grades: as_count(each) for place, each in enumerate(sums.tolist()) if each}
        return cls(by_error, paired_accuracy(Pairs(*map(tally.as_right_or_wrong, (errors > 0, errors < 0)))))

    @property
    def too_high(self) -> float:
        return sum(each for error, each in self.by_error.items() if error > 0)

    @property
    def too_low(self) -> float:
        return sum(each for error, each in self.by_error.items() if error < 0)

    @property
    def direction(self) -> Literal["too_high", "too_low", "unclear", "neither"]:
        if not self.lean.is_clear:
            return "unclear" if self.too_high or self.too_low else "neither"
        return "too_high" if self.lean.value > 0 else "too_low"
