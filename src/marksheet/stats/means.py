"""Intervals and tests for metrics that are a mean of one number for each example."""

import math

import numpy as np

from marksheet.stats.cluster_totals import remainder
from marksheet.stats.clustered.sample import ClusteredSample
from marksheet.stats.estimates import Difference, Estimate, Floats, Z, estimate, ratio
from marksheet.stats.intervals import NO_VARIANCE, effective_size, jackknife, student, wilson
from marksheet.stats.metrics import Metric
from marksheet.stats.tally import OutcomeTally, Tally
from marksheet.stats.tested import from_variance, no_surer_than_exact


def mean_of(metric: Metric, marks: OutcomeTally) -> float:
    return float(ratio(marks.cells.weight @ metric.value(marks.kinds), marks.cells.weight.sum()))


def as_right_or_wrong(cells: Tally, is_right: np.ndarray) -> Tally:
    """A tally of one class whose accuracy is that share, so that it has every interval and test of accuracy."""
    zeros = np.zeros_like(cells.n)
    return Tally(("",), zeros, np.where(is_right, zeros, 1), cells.n, cells.weight, draws=cells.draws)


def with_interval(metric: Metric, marks: OutcomeTally) -> Estimate:
    """Wilson's interval at the size that the variance implies, on a scale up to the worst possible value."""
    values, mean = metric.value(marks.kinds), mean_of(metric, marks)
    if math.isnan(mean):
        return Estimate()
    sample = ClusteredSample(as_right_or_wrong(marks.cells, values == values[marks.cells.weight.argmax()]))
    scale = min(metric.highest, marks.kinds.furthest)
    variance, largest_size = _variance(marks.cells, values), math.inf
    if variance < NO_VARIANCE:
        largest_size = sample.accuracy.counts[1]
    else:
        # One more example as far out as the furthest could easily have been drawn.
        variance += _step(marks.cells, np.abs(values - mean)) ** 2
        variance *= sample.caution * float(student(sample.freedom) / Z) ** 2
    low, high = wilson(mean / scale, effective_size(mean / scale, variance / scale**2, largest_size))
    return estimate(mean, scale * float(low), scale * float(high))


def paired(metric: Metric, ours: OutcomeTally, theirs: OutcomeTally) -> Difference:
    cells, changes = ours.cells, metric.value(ours.kinds) - metric.value(theirs.kinds)
    sample = ClusteredSample(as_right_or_wrong(cells, changes == 0))
    differing = float(cells.drawn.times @ (cells.drawn.by_draw(changes != 0) > 0))
    scale = min(metric.highest, ours.kinds.furthest)
    # Two more changes as large as any seen, or as any possible if none was.
    unseen = 2 * _step(cells, np.abs(changes) if differing else np.full_like(changes, scale)) ** 2
    variance = (_variance(cells, changes) + unseen) * sample.caution
    change = mean_of(metric, ours) - mean_of(metric, theirs) if differing else 0.0
    return no_surer_than_exact(from_variance(change, 0, variance, freedom=sample.freedom, bound=scale), differing)


def _variance(cells: Tally, values: Floats) -> float:
    draws, total = cells.drawn, cells.weight.sum()
    without_one = ratio(cells.weight @ values - draws.by_draw(values), remainder(total, draws.totals))
    return float(np.nan_to_num(jackknife(without_one - cells.weight @ values / total, draws.times)[1]))


def _step(cells: Tally, sizes: Floats) -> float:
    """How far one typical row, with the largest of these sizes, moves the mean."""
    return float(sizes[cells.weight > 0].max() * cells.drawn.squares.sum() / cells.weight.sum() ** 2)
