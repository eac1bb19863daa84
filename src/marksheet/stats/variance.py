"""How much an estimate varies between sampling units. A unit is a cluster, and a row is a cluster of one."""

import math
from typing import Any, NamedTuple, Self

import numpy as np

from marksheet.stats.cluster_totals import sum_by
from marksheet.stats.estimates import Flags, Floats, Integers, Z, ratio, reproducible
from marksheet.stats.intervals import NO_VARIANCE, student

# Within a cluster, until there are enough mistakes to measure it.
ASSUMED_CORRELATION = 0.5


class SampleSize(NamedTuple):
    """How many independent examples some rows are worth. Each field is a number, or has one for each statistic."""

    rows: Any  # Kish's (Σw)² ÷ Σw²
    clusters: Any  # the same over the clusters' weights
    prior: Any = 1.0  # the design effect that is assumed where there are no mistakes
    design_effect: Any = 1.0

    @classmethod
    def of(cls, rows: Any, clusters: Any, repeats: float = 1) -> Self:
        """`repeats` is how often an example recurs. Its answers are assumed to be alike."""
        in_each = np.fmax(ratio(rows, clusters), 1)
        alike = np.minimum(repeats, in_each)
        prior = alike + ASSUMED_CORRELATION * (in_each - alike)
        return cls(rows, clusters, prior, prior)

    def given(self, measured: Any, mistakes: Any) -> Self:
        """With a design effect that was measured on so many mistakes. The prior counts as one more, if it is higher."""
        measured = np.fmax(measured, 1)
        evidence = mistakes / measured
        effect = np.maximum(measured, (evidence * measured + self.prior) / (evidence + 1))
        return self._replace(design_effect=np.minimum(effect, np.maximum(self.rows, 1)))

    @property
    def without_mistakes(self) -> Self:
        return self.given(1, 0)

    @property
    def effective(self) -> Any:
        return self.rows / self.design_effect

    @property
    def freedom(self) -> Any:
        return np.maximum(self.clusters - 1, 1)

    @property
    def adjusted(self) -> Any:
        """For the degrees of freedom (Korn and Graubard, 1998). But a cluster is always worth one example."""
        doubted = self.effective * (Z / student(self.freedom)) ** 2
        return np.maximum(doubted, np.minimum(self.effective, self.clusters))


class Units(NamedTuple):
    """The sampling units of one or more statistics. Arrays by unit have an entry for each kind of unit."""

    times: Floats  # how many units there are of the kind
    of: Integers | None = None  # the statistic that it counts for. Without this, it counts for all
    statistics: int = 1
    pools: int | None = None
    repeats: float = 1

    def sum(self, by_unit: np.ndarray) -> Any:
        return by_unit @ self.times if self.of is None else sum_by(self.of, self.times * by_unit, self.statistics)

    def spread(self, by_statistic: Any) -> Floats:
        """Each statistic's number, for each of its units."""
        return np.asarray(by_statistic)[..., None] if self.of is None else np.asarray(by_statistic[self.of])

    def smallest(self, by_unit: Floats) -> Floats:
        """Of each statistic's numbers that are above 0."""
        found, is_there = np.full(self.statistics, np.inf), by_unit.ravel() > 0
        np.minimum.at(
            found,
            np.broadcast_to(0 if self.of is None else self.of, is_there.shape)[is_there],
            by_unit.ravel()[is_there],
        )
        return found

    def jackknife(self, shifts: Floats) -> tuple[Any, Any]:
        """The bias and the variance, from how far the statistic shifts when each unit is left out."""
        shifts, n = np.where(np.isfinite(shifts), shifts, 0.0), self.sum(np.ones(len(self.times)))
        mean = ratio(self.sum(shifts), n)
        return (n - 1) * mean, self.sum((shifts - self.spread(mean)) ** 2) * ratio(np.maximum(n - 1, 0), n)

    def size(self, weights: Floats, row_squares: Any) -> SampleSize:
        """`weights` is by unit, and `row_squares` is the sum of the rows' squared weights."""
        total, squares = self.sum(weights), self.sum(weights**2)
        if self.pools:
            # Dealing clusters into pools adds this much to the squares, on average.
            squares = (squares - total**2 / self.pools) / (1 - 1 / self.pools)
        rows, clusters = (np.nan_to_num(ratio(total**2, np.maximum(each, row_squares))) for each in (0, squares))
        return SampleSize.of(rows, clusters, self.repeats)

    def size_of_ratio(self, size: SampleSize, parts: Floats, wholes: Floats, by_rows: Any, mistakes: Any) -> SampleSize:
        """With the design effect of Σparts ÷ Σwholes. `by_rows` is one row's variance, and `mistakes` a share."""
        whole = self.sum(wholes)
        residuals = parts - self.spread(np.nan_to_num(ratio(self.sum(parts), whole))) * wholes
        variance = ratio(self.sum(residuals**2), whole**2) * size.clusters / size.freedom
        return size.given(ratio(variance * size.rows, by_rows), np.nan_to_num(mistakes) * size.rows)


class Jackknife(NamedTuple):
    """Smooth functions of counts, each with Price and Bonett's pseudo-counts and without."""

    value: Floats
    shifts: Floats  # when each unit is left out
    centre: Floats  # with the pseudo-counts
    centre_shifts: Floats
    pseudo_variance: Floats  # what the pseudo-counts would add, were they examples

    def minus(self, other: "Jackknife") -> "Jackknife":
        """On the same units."""
        return Jackknife._make([*map(np.subtract, self[:-1], other[:-1]), (self[-1] + other[-1]) / 2])

    def centres_and_error(self, units: Units) -> tuple[Floats, Floats, Floats]:
        """What the lower and the upper end are measured from, and the standard error. A bias only ever widens."""
        bias, variance = units.jackknife(self.shifts)[0], units.jackknife(self.centre_shifts)[1]
        error = np.sqrt(variance + self.pseudo_variance)
        return self.centre - np.maximum(bias, 0), self.centre - np.minimum(bias, 0), error


class Variance(NamedTuple):
    """Of an estimate whose error is a sum of one residual for each row."""

    between_clusters: float
    between_rows: float
    rows_behind: float = math.inf  # how many rows it rests on: (Σe²)² ÷ Σe⁴

    @classmethod
    def of(cls, residuals: Floats, times: Floats, of_clusters: Floats | None = None) -> Self:
        squares = residuals**2
        variance = reproducible(float(np.einsum("i,i", times, squares)))
        if not variance > NO_VARIANCE:
            return cls(0.0, 0.0, 0.0)
        between = variance if of_clusters is None else reproducible(float((of_clusters**2).sum()))
        return cls(between, variance, reproducible(variance**2 / float(np.einsum("i,i,i", times, squares, squares))))

    def applied_to(self, size: SampleSize) -> SampleSize:
        """The size, with the design effect that this shows."""
        if math.isinf(self.rows_behind):
            return size
        return size.given(ratio(self.between_clusters, self.between_rows), self.rows_behind)

    def freedom(self, size: SampleSize) -> float:
        """Satterthwaite's: a variance that a few rows make up is less certain than their number suggests."""
        return float(min(size.freedom, 2 * self.rows_behind / size.design_effect if self.rows_behind else math.inf))


class MeanSums(NamedTuple):
    """The mean of one number for each example."""

    mean: float
    variance: Variance
    size: SampleSize
    largest: float  # in absolute value


class SampledRows(NamedTuple):
    """The design of rows that are held in arrays."""

    weight: Floats
    counts: Floats  # how many examples each stands for
    clusters: Integers | None = None
    repeats: float = 1
    is_plain: bool = True  # without clusters or weights

    def size(self, chosen: Flags | slice = slice(None)) -> SampleSize:
        weight = self.weight[chosen]
        total = reproducible(float(weight.sum()))
        if self.is_plain or not total:
            return SampleSize(total, total)
        rows = reproducible(total**2 / float((weight**2 / self.counts[chosen]).sum()))
        if self.clusters is None:
            return SampleSize(rows, rows)
        clusters = reproducible(total**2 / float((np.bincount(self.clusters[chosen], weight) ** 2).sum()))
        return SampleSize.of(rows, min(clusters, rows), self.repeats)

    def variance(self, residuals: Floats) -> Variance:
        """`residuals` is what each row adds to the estimate's error, for a weight of 1."""
        if self.is_plain:
            return Variance.of(residuals, self.counts)
        weighted = self.weight * residuals
        of_clusters = None if self.clusters is None else np.bincount(self.clusters, weighted).astype(np.float64)
        return Variance.of(weighted / self.counts, self.counts, of_clusters)

    def mean(self, values: Floats) -> MeanSums:
        total = float(self.weight.sum())
        mean = reproducible(float(np.einsum("i,i", self.weight, values)) / total)
        residuals = values - mean
        residuals /= total
        return MeanSums(mean, self.variance(residuals), self.size(), float(max(values.max(), -values.min())))
