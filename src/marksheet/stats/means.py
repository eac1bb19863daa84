"""Intervals and tests for the mean of one number for each example, such as a loss."""

import math

import numpy as np

from marksheet.stats.cluster_totals import ClusterTotals
from marksheet.stats.estimates import LEVEL, Difference, Floats, Z
from marksheet.stats.intervals import fay_feuer, student
from marksheet.stats.significance import t_test
from marksheet.stats.tally import Tally
from marksheet.stats.variance import MeanSums, SampleSize, Variance


def mean_interval(sums: MeanSums, worst: float) -> tuple[float, float]:
    """For numbers from 0 up. The upper end allows for one more example that is the `worst`."""
    size = sums.variance.applied_to(sums.size)
    variance = _variance(sums, size) * float(student(size.freedom) / Z) ** 2
    low, high = fay_feuer(sums.mean, variance, worst / float(size.effective))
    # Values that are all alike show no variance, but some of the next could be 0.
    low = min(low, sums.mean * (LEVEL / 2) ** (1 / float(size.effective)))
    # As for a proportion, no upper end is better than a model's that made no mistakes.
    return low, max(high, fay_feuer(0, 0, worst / float(size.without_mistakes.effective))[1])


def mean_difference(changes: MeanSums, worst: float, bound: float, units_that_differ: float = math.inf) -> Difference:
    """It allows for one more change as large as any seen or, if there was none, as the `worst`."""
    size = changes.variance.applied_to(changes.size)
    variance = _variance(changes, size) + ((changes.largest or worst) / float(size.effective)) ** 2
    return t_test(changes.mean, math.sqrt(variance), float(size.freedom), bound, units_that_differ=units_that_differ)


def mean_over_cells(cells: Tally, values: Floats) -> MeanSums:
    """`values` has a number for each cell."""
    draws, total = cells.drawn, cells.weight.sum()
    mean, rows = float(cells.weight @ values / total), ClusterTotals.of_rows(cells.weight, draws.squares)
    residuals = (values - mean) / total
    variance = Variance.of(rows.by_draw(residuals), rows.times, draws.by_draw(residuals) * np.sqrt(draws.times))
    size = cells.units.size(draws.totals, draws.squares.sum())
    return MeanSums(mean, variance, size, float(np.abs(values[cells.weight > 0]).max()))


def _variance(sums: MeanSums, size: SampleSize) -> float:
    return float(sums.variance.between_rows * size.design_effect * size.clusters / size.freedom)
