"""Metrics that score each example by itself: top-k, distances between grades, and whole sets of labels."""

import math

import numpy as np

from marksheet.stats.estimates import Difference, Estimate, estimate, ratio
from marksheet.stats.interval_methods import Mean
from marksheet.stats.means import mean_difference, mean_interval, mean_over_cells
from marksheet.stats.metrics import EXACT_MATCH, Metric, metrics_of
from marksheet.stats.paired import paired_accuracy
from marksheet.stats.sample import SHARE_RIGHT, Sample
from marksheet.stats.tally import OutcomeTally, Pairs, Tally


def mean_of(metric: Metric, marks: OutcomeTally) -> float:
    return float(ratio(marks.cells.weight @ metric.value(marks.kinds), marks.cells.weight.sum()))


def of_examples(tally: Tally) -> dict[str, Estimate]:
    return {
        metric.name: _estimate(metric, tally.marks_for(metric.needs)) for metric in metrics_of("examples", tally.task)
    }


def paired_of_examples(pairs: Pairs) -> dict[str, Difference]:
    return {
        metric.name: _difference(metric, pairs.ours.marks_for(metric.needs), pairs.theirs.marks_for(metric.needs))
        for metric in metrics_of("examples", pairs.theirs.task)
    }


def whole_answers(tally: Tally) -> Tally:
    """The tally in which an example is right or wrong, which for sets of labels is as a whole."""
    return _marked(EXACT_MATCH, tally.marks_for("sets")) if tally.counts_labels else tally


def _estimate(metric: Metric, marks: OutcomeTally) -> Estimate:
    if math.isnan(mean := mean_of(metric, marks)):
        return Estimate()
    if _is_right_or_wrong(metric, marks):
        return Sample(_marked(metric, marks)).estimate_of(SHARE_RIGHT)
    # A mean is skewed away from the nearer bound, so the gamma interval is measured from there.
    values, bound = metric.value(marks.kinds), min(metric.highest, marks.kinds.furthest)
    is_high = mean > bound / 2
    sums = mean_over_cells(marks.cells, bound - values if is_high else values)
    near, far = (min(each, bound) for each in mean_interval(sums, bound))
    return estimate(mean, bound - far, bound - near) if is_high else estimate(mean, near, far)


def _difference(metric: Metric, ours: OutcomeTally, theirs: OutcomeTally) -> Difference:
    if _is_right_or_wrong(metric, ours, theirs):
        return paired_accuracy(Pairs(_marked(metric, ours), _marked(metric, theirs)))
    cells, changes = ours.cells, metric.value(ours.kinds) - metric.value(theirs.kinds)
    bound, differing = min(metric.highest, ours.kinds.furthest), cells.units.sum(cells.drawn.by_draw(changes != 0) > 0)
    return mean_difference(mean_over_cells(cells, changes), bound, bound, differing)


def _is_right_or_wrong(metric: Metric, *marks: OutcomeTally) -> bool:
    """Tied scores make an example partly right."""
    can_be = isinstance(metric.method, Mean) and metric.method.is_right_or_wrong
    return can_be and all(np.isin(metric.value(each.kinds), (0, 1)).all() for each in marks)


def _marked(metric: Metric, marks: OutcomeTally) -> Tally:
    return marks.cells.as_right_or_wrong(metric.value(marks.kinds) > 0)
