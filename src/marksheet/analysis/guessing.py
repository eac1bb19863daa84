"""What a model would score that ignored its input."""

from typing import NamedTuple

import numpy as np

from marksheet.stats.metrics import ACCURACY, MAJORITY_ACCURACY, MICRO_F1, Metric
from marksheet.stats.performance import ClassPerformance, Performance, measure
from marksheet.stats.tally import Pairs


class Guess(NamedTuple):
    value: float
    classes: list[ClassPerformance]  # what it always says


def best_guess(performance: Performance, metric: Metric) -> Guess | None:
    """The commonest class or, for sets of labels, as many of the commonest as give the highest micro F1."""
    commonest = sorted(performance.classes, key=lambda each: -each.support)
    if performance.tally.counts_labels:
        found = np.cumsum([each.support for each in commonest])
        f1 = 2 * found / (found[-1] + performance.total * np.arange(1, len(found) + 1))
        return Guess(float(f1.max()), commonest[: f1.argmax() + 1]) if metric is MICRO_F1 else None
    if metric is ACCURACY:
        return Guess(performance[MAJORITY_ACCURACY].value or 0.0, commonest[:1])
    # Saying the background every time scores nothing, and is no yardstick.
    is_averaged = dict(zip(performance.tally.labels, performance.tally.averaged, strict=True))
    said = next((each for each in commonest if is_averaged[each.label] or not metric.family), commonest[0])
    guessing = Pairs.with_guessing(performance.tally.reweighted(performance.tally.weight), said.label).theirs
    value = measure(guessing.merged(), {})[metric].value
    return None if value is None else Guess(value, [said])
