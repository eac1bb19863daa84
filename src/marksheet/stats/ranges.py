"""Each metric's value and range, for independent rows."""

import math

import numpy as np

from marksheet.stats.figures import Figure, Floats, figure, figures, ratio
from marksheet.stats.intervals import NO_VARIANCE, auc_range, effective_wilson, jackknife, wilson
from marksheet.stats.metrics import Metric, metrics_of
from marksheet.stats.range_methods import Agreement, Jackknifed, Proportion, Ranked
from marksheet.stats.scores import ScoreSums
from marksheet.stats.sums import Sums, sums_of, sums_without_one
from marksheet.stats.tally import Outcomes, Tally


def proportion(part: float, whole: float) -> Figure:
    share = ratio(part, whole)
    low, high = wilson(share, whole)
    return figure(float(share), float(low), float(high))


def overall(tally: Tally) -> dict[str, Figure]:
    if not tally.total:
        return {metric.name: Figure() for metric in metrics_of("matrix")}
    sums, without_one = sums_of(tally), sums_without_one(tally)
    return {metric.name: _overall(metric, tally, sums, without_one) for metric in metrics_of("matrix")}


def per_class(tally: Tally) -> dict[str, list[Figure]]:
    outcomes = tally.outcomes
    return {
        metric.name: figures(metric.value(outcomes), *_class_ranges(metric, outcomes)) for metric in metrics_of("class")
    }


def of_scores(sums: ScoreSums) -> dict[str, Figure]:
    """A mean over several classes' rankings has no range."""
    found = {}
    for metric in metrics_of("scores"):
        has_range = isinstance(metric.method, Ranked) and len(sums.rankings) == 1
        ends = auc_range(*sums.rankings.values()) if has_range else ()
        found[metric.name] = figure(float(metric.value(sums)), *ends)
    return found


def _overall(metric: Metric, tally: Tally, sums: Sums, without_one: Sums) -> Figure:
    method, value = metric.method, float(metric.value(sums))
    if isinstance(method, Proportion):
        return proportion(*method.trials(sums))
    if not isinstance(method, Jackknifed) or not method.supports_range(tally):
        return figure(value)
    if method.is_accuracy(tally):
        return proportion(sums.correct, sums.examples)

    bias, variance = map(float, jackknife(metric.value(without_one) - value, tally.n))
    largest_size = method.largest_size(tally)
    if isinstance(method, Agreement):
        is_one_answer = variance < NO_VARIANCE and value < 1
        if is_one_answer:
            return figure(value)
        if variance >= NO_VARIANCE and abs(value - bias) < 1:
            largest_size = math.inf
    low, high = _within_bounds(metric, value - bias, variance, largest_size)
    if (wholes := method.averaged_wholes(tally)) is not None:
        # A mean is at least as uncertain as its least certain class makes it.
        shares = ratio(tally.tp, wholes)
        widest = np.nan_to_num(shares - wilson(shares, wholes)[0]).max()
        low = min(low, value - widest / np.count_nonzero(tally.support))
    return figure(value, max(low, metric.lowest), high)


def _class_ranges(metric: Metric, outcomes: Outcomes) -> tuple[Floats, Floats]:
    method, values = metric.method, metric.value(outcomes)
    if isinstance(method, Proportion):
        successes, trials = method.trials(outcomes)
        low, high = wilson(ratio(successes, trials), trials)
        return method.from_share(low), method.from_share(high)
    if not isinstance(method, Jackknifed):
        return np.full_like(values, np.nan), np.full_like(values, np.nan)

    examples = np.array(outcomes).T
    without_one = np.array([metric.value(Outcomes(*(examples - one).T)) for one in np.eye(4)]).T
    biases, variances = jackknife(without_one - values[:, None], examples)
    # What a mean over the class and the rest is worth in examples.
    support, rest = outcomes.tp + outcomes.fn, outcomes.fp + outcomes.tn
    sizes = ratio(4 * support * rest, support + rest)
    ends = [_within_bounds(metric, *each) for each in zip(values - biases, variances, sizes, strict=True)]
    return np.array(ends)[:, 0], np.array(ends)[:, 1]


def _within_bounds(metric: Metric, centre: float, variance: float, largest_size: float) -> tuple[float, float]:
    """Wilson's range, stretched from 0 and 1 to the metric's own bounds."""
    if math.isnan(variance) or not largest_size:
        return math.nan, math.nan
    width = metric.highest - metric.lowest
    low, high = effective_wilson((centre - metric.lowest) / width, variance / width**2, largest_size)
    return width * low + metric.lowest, width * high + metric.lowest
