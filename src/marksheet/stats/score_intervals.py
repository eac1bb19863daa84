"""Intervals for the metrics of scores, and for the difference between two models' on the same examples."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from marksheet.stats.estimates import FEW_EXAMPLES, FLOAT_ERROR, Difference, estimate, ratio
from marksheet.stats.intervals import logit_interval, newcombe_auc, student, wilson
from marksheet.stats.means import mean_interval
from marksheet.stats.scores import ScoreSums
from marksheet.stats.significance import t_test
from marksheet.stats.variance import MeanSums, SampleSize, Variance

# With fewer examples' worth of misranked pairs than this, their variance says little.
_FEW_MISRANKED = 3


class _Auc(NamedTuple):
    """Of one class, or the mean of several."""

    value: float
    variance: Variance
    positives: SampleSize
    negatives: SampleSize
    freedom: float

    @classmethod
    def of(cls, sums: ScoreSums, variance: Variance | None = None) -> Self | None:
        """None without enough examples for an interval."""
        ranked = [each for each in sums.rankings.values() if not math.isnan(each.auc)]
        if not ranked:
            return None
        own = (sums.variances or ranked[0].variances).auc
        variance = variance or own
        positives, negatives = (_size_of_mean(each) for each in zip(*(each.sides for each in ranked), strict=True))
        if min(positives.rows, negatives.rows) <= 1:
            return None
        positives, negatives = map(variance.applied_to, (positives, negatives))
        is_delongs = len(ranked) == 1 and math.isinf(own.rows_behind)
        freedom = min(float(each.freedom) if is_delongs else variance.freedom(each) for each in (positives, negatives))
        return cls(sums.mean(lambda each: each.auc), variance, positives, negatives, freedom)

    @property
    def smaller(self) -> SampleSize:
        return min(self.positives, self.negatives, key=lambda each: float(each.effective))

    @property
    def squared_error(self) -> float:
        return self.variance.between_rows * float(self.smaller.design_effect)

    @property
    def shows_little_variance(self) -> bool:
        """Near 0 or 1, or where the scores are constant."""
        size = float(self.smaller.effective)
        return size * min(self.value, 1 - self.value) < _FEW_MISRANKED or size * self.squared_error < FLOAT_ERROR


def auc_interval(sums: ScoreSums) -> tuple[float, float]:
    """DeLong's on the logit scale, joined with Newcombe's where few pairs are misranked."""
    if (auc := _Auc.of(sums)) is None:
        return math.nan, math.nan
    sides = auc.positives, auc.negatives
    ends = [logit_interval(auc.value, float(student(auc.freedom)) * math.sqrt(auc.squared_error))]
    if auc.shows_little_variance:
        ends.append(newcombe_auc(auc.value, *(float(each.effective) for each in sides)))
    if auc.smaller.prior > 1:
        # As for a proportion in clusters, no lower end is better than a perfect ranking's.
        ends.append((newcombe_auc(1, *(float(each.without_mistakes.effective) for each in sides))[0], auc.value))
    return min(low for low, _ in ends), max(high for _, high in ends)


def gini_interval(sums: ScoreSums) -> tuple[float, float]:
    low, high = auc_interval(sums)
    return 2 * low - 1, 2 * high - 1


def average_precision_interval(sums: ScoreSums) -> tuple[float, float]:
    """As for a proportion of the positives (Boyd, Eng and Page, 2013). The lower end allows for its bias."""
    if (auc := _Auc.of(sums)) is None or has_tiny_classes(sums):
        return math.nan, math.nan
    value, size = sums.mean(lambda each: each.average_precision), auc.positives
    if variance := (sums.variances or sums.rankings[sums.lowest_first[0]].variances).average_precision:
        size = size._replace(prior=size.prior * _weight_of_a_negative(sums))
        size = size.given(ratio(variance.between_clusters * size.rows, value * (1 - value)), variance.rows_behind)
    low, high = wilson(
        [max(value - _precision_bias(sums), 0), value], size.adjusted if size.prior > 1 else size.effective
    )
    return float(low[0]), float(high[1])


def has_tiny_classes(sums: ScoreSums) -> bool:
    """By their harmonic mean. Average precision is then so biased that no interval for its mean holds."""
    sizes = [each.sides[0].rows for each in sums.rankings.values() if each.positives]
    return len(sizes) > 1 and len(sizes) / math.fsum(1 / each for each in sizes) < FEW_EXAMPLES - FLOAT_ERROR


def _precision_bias(sums: ScoreSums) -> float:
    return sums.mean(lambda each: each.precision_bias if each.positives else math.nan)


def log_loss_interval(sums: ScoreSums) -> tuple[float, float]:
    return mean_interval(sums.losses.log, _worst_log_loss(sums.losses.log)) if sums.losses else (math.nan, math.nan)


def brier_interval(sums: ScoreSums) -> tuple[float, float]:
    if (losses := sums.losses) is None:
        return math.nan, math.nan
    low, high = mean_interval(losses.squared, losses.worst_squared)
    return low, min(high, losses.worst_squared)


def auc_difference(variance: Variance, ours: ScoreSums, theirs: ScoreSums) -> Difference:
    """DeLong's test. `variance` is that of the difference."""
    change = ours.mean(lambda each: each.auc) - theirs.mean(lambda each: each.auc)
    own, other = _Auc.of(ours, variance), _Auc.of(theirs, variance)
    if own is None or other is None:
        return Difference(estimate(change))
    unseen = 0.5 / float(own.smaller.effective) ** 2 * (own.shows_little_variance or other.shows_little_variance)
    return t_test(change, math.sqrt(own.squared_error + unseen), own.freedom, bound=1)


def average_precision_difference(variance: Variance, ours: ScoreSums, theirs: ScoreSums) -> Difference:
    """The same, but it always allows for one more misranked example, and for the two biases."""
    change = ours.mean(lambda each: each.average_precision) - theirs.mean(lambda each: each.average_precision)
    if (own := _Auc.of(ours, variance)) is None or has_tiny_classes(ours):
        return Difference(estimate(change))
    unseen = 0.5 * (_weight_of_a_negative(ours) / float(own.positives.effective)) ** 2
    bias = _precision_bias(ours) - _precision_bias(theirs)
    centres = change - max(bias, 0), change - min(bias, 0)
    return t_test(change, math.sqrt(own.squared_error + unseen), own.freedom, 1, centres)


def _weight_of_a_negative(sums: ScoreSums) -> float:
    """In positives, and at least 1. Where those were oversampled, one more negative could outweigh many of them."""
    ranking = sums.rankings[sums.lowest_first[0]]
    return max(float(ranking.negatives / ranking.sides[1].rows / (ranking.positives / ranking.sides[0].rows)), 1)


def _worst_log_loss(sums: MeanSums) -> float:
    """That of a chance too small to have come up in so many examples, unless a worse one was seen."""
    return max(math.log(max(sums.size.rows, 2)), sums.largest)


def _size_of_mean(sizes: Sequence[SampleSize]) -> SampleSize:
    """Of the plain mean of several classes' estimates: K² ÷ Σ(1 ÷ size)."""
    if len(sizes) == 1:
        return sizes[0]
    rows, clusters, priors, _ = np.array(sizes, dtype=np.float64).T
    prior = float((priors / rows).sum() / (1 / rows).sum())
    of_rows, of_clusters = (float(len(sizes) ** 2 / (1 / each).sum()) for each in (rows, clusters))
    return SampleSize(of_rows, of_clusters, prior, prior)
