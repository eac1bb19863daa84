"""Each metric's value and interval."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from marksheet.stats.estimates import Estimate, Floats, Z, estimate, estimates, ratio
from marksheet.stats.interval_methods import Agreement, Jackknifed, Proportion, Ranked
from marksheet.stats.intervals import NO_VARIANCE, effective_size, jackknife, student, wilson
from marksheet.stats.metrics import Metric, metrics_of
from marksheet.stats.sample import Sample
from marksheet.stats.scores import Ranking, ScoreSums
from marksheet.stats.strata import Share

ProportionInterval = Callable[[ArrayLike, ArrayLike], tuple[Floats, Floats]]  # from a share and a sample's size


def proportion(share: Share, interval: ProportionInterval) -> Estimate:
    value = ratio(share.part, share.whole).clip(max=1)
    low, high = interval(value, share.counts[1])
    return estimate(float(value), float(low), float(high))


def overall(sample: Sample) -> dict[str, Estimate]:
    tally = sample.tally
    return {
        metric.name: _overall(metric, sample) if tally.total_weight else Estimate()
        for metric in metrics_of("matrix", tally.task)
    }


def per_class(sample: Sample) -> dict[str, list[Estimate]]:
    outcomes = sample.tally.outcomes
    return {
        metric.name: estimates(metric.value(outcomes), *_class_intervals(metric, sample))
        for metric in metrics_of("class")
    }


def of_scores(sums: ScoreSums, interval_of: Callable[[Ranking], tuple[float, float]]) -> dict[str, Estimate]:
    """A mean over classes gets the mean of their ends, which holds however closely they move together."""
    found = {}
    ranked = [each for each in sums.rankings.values() if not math.isnan(each.auc)]
    for metric in metrics_of("scores"):
        has_interval = isinstance(metric.method, Ranked) and ranked
        ends = np.mean([interval_of(each) for each in ranked], axis=0).tolist() if has_interval else ()
        found[metric.name] = estimate(float(metric.value(sums)), *ends)
    return found


def _overall(metric: Metric, sample: Sample) -> Estimate:
    method, value, tally = metric.method, float(metric.value(sample.sums)), sample.tally
    if isinstance(method, Proportion):
        return proportion(sample.share(method), sample.interval)
    if math.isnan(value) or not isinstance(method, Jackknifed) or not method.supports_interval(tally):
        return estimate(value)
    if method.is_accuracy(tally):
        return proportion(sample.accuracy, sample.interval)

    bias, variance = map(float, jackknife(sample.shifts(metric), sample.times))
    variance *= sample.caution * float(student(sample.freedom) / Z) ** 2
    sized = sample.sized
    largest_size = method.largest_size(sized)
    if isinstance(method, Agreement):
        is_one_answer = variance < NO_VARIANCE and value < 1
        if is_one_answer:
            return estimate(value)
        if variance >= NO_VARIANCE and abs(value - bias) < 1:
            largest_size = math.inf
    low, high = _within_bounds(metric, value - bias, variance, min(largest_size, sample.largest_size(method)))
    if (wholes := method.averaged_wholes(sized)) is not None:
        # A mean is at least as uncertain as its least certain class makes it.
        shares = ratio(sized.tp, wholes)
        widest = np.nan_to_num(shares - wilson(shares, wholes)[0]).max()
        low = min(low, value - widest / np.count_nonzero(method.support(tally)))
    return estimate(value, max(low, metric.lowest), high)


def _class_intervals(metric: Metric, sample: Sample) -> tuple[Floats, Floats]:
    method, outcomes = metric.method, sample.tally.outcomes
    values = metric.value(outcomes)
    if isinstance(method, Proportion):
        low, high = sample.interval(ratio(*method.trials(outcomes)), sample.class_sizes(method))
        return method.from_share(low), method.from_share(high)
    if not isinstance(method, Jackknifed):
        return np.full_like(values, np.nan), np.full_like(values, np.nan)

    biases, variances = sample.class_jackknife(metric)
    # What a mean over the class and the rest is worth in examples.
    support, total = sample.sized.support, sample.sized.total_weight
    sizes = ratio(4 * support * (total - support), total)
    ends = [_within_bounds(metric, *each) for each in zip(values - biases, variances, sizes, strict=True)]
    return np.array(ends)[:, 0], np.array(ends)[:, 1]


def _within_bounds(metric: Metric, centre: float, variance: float, largest_size: float) -> tuple[float, float]:
    """Wilson's interval at the effective size, stretched from 0 and 1 to the metric's own bounds."""
    if math.isnan(variance) or not largest_size or not metric.is_testable:
        return math.nan, math.nan
    width = metric.highest - metric.lowest
    share = min(max((centre - metric.lowest) / width, 0.0), 1.0)
    low, high = map(float, wilson(share, effective_size(share, variance / width**2, largest_size)))
    return width * low + metric.lowest, width * high + metric.lowest
