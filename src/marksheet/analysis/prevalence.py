"""Results at the prevalence of real use, which may not be the test's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from marksheet.analysis.comparison import Comparison
from marksheet.stats.estimates import Difference, Estimate
from marksheet.stats.metrics import ACCURACY, NPV, PRECISION, RECALL, SPECIFICITY, Metric
from marksheet.stats.performance import Performance
from marksheet.stats.prevalence import Rate, change_in, mixture, predictive_value
from marksheet.stats.significance import tested_by_interval
from marksheet.stats.tally import Outcomes

# Those that move with the mix of two classes, and that a gate judges in use.
IN_USE_METRICS = (PRECISION, NPV, ACCURACY)


@dataclass(frozen=True)
class AtPrevalence:
    prevalence: float
    in_the_test: float  # the positive class's share there
    metrics: Mapping[str, Estimate]

    @classmethod
    def of(cls, performance: Performance, label: str, prevalence: float) -> Self:
        positive, others = performance.by_label[label], 1 - prevalence
        # An unanswered negative raises no false alarm, but is not right either.
        negative = next(each for each in performance.classes if each.support and each is not positive)
        metrics = {
            PRECISION.name: predictive_value(prevalence, positive[RECALL], positive.false_alarm_rate),
            NPV.name: predictive_value(others, positive[SPECIFICITY], positive.miss_rate),
            ACCURACY.name: mixture(prevalence, positive[RECALL], others, negative[RECALL]),
        }
        return cls(prevalence, positive.support / performance.total, metrics)


def prevalence_in(group: Performance, whole: AtPrevalence | None, positive: str | None) -> float | None:
    """A group's own prevalence in use, where each class was sampled at one rate in every group.

    A group of one class has none, as it is the same in use as in the test.
    """
    if whole is None or positive is None or group.tally.classes_with_support < 2:
        return None
    share = group.by_label[positive].support / group.total
    positives = share * whole.prevalence / whole.in_the_test
    return positives / (positives + (1 - share) * (1 - whole.prevalence) / (1 - whole.in_the_test))


def change_in_use(metric: Metric, comparison: Comparison, label: str, prevalence: float) -> Difference:
    """It follows from the changes in the two classes, and so is paired if they are."""
    tested = {name: each for name, each in comparison.classes.items() if each.ours.support and each.theirs.support}
    if label not in tested or len(tested) != 2:
        return Difference()
    positive, (negative,) = tested.pop(label), tested.values()
    rates = [(positive, RECALL), (negative, RECALL) if metric is ACCURACY else (positive, SPECIFICITY)]

    def formula(found: float, left: float) -> float:
        tp, tn = prevalence * found, (1 - prevalence) * left
        return (
            tp + tn
            if metric is ACCURACY
            else float(metric.value(Outcomes(tp, 1 - prevalence - tn, prevalence - tp, tn)))
        )

    return tested_by_interval(
        change_in(formula, [Rate(of.ours[each], of.theirs[each], of.metrics[each.name].estimate) for of, each in rates])
    )
