"""Each metric's value and interval on one tally, whether its units are rows, clusters or sets of labels."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from typing import Any, NamedTuple, Self, cast

import numpy as np

from marksheet.stats.class_units import ClassUnits
from marksheet.stats.cluster_totals import remainder
from marksheet.stats.estimates import Estimate, Floats, Z, estimate, estimates, ratio
from marksheet.stats.interval_methods import Jackknifed, Proportion
from marksheet.stats.intervals import clopper_pearson, student, wilson
from marksheet.stats.metrics import ACCURACY, F1, RECALL, Metric, metrics_of
from marksheet.stats.strata import Share
from marksheet.stats.sums import Sums, sums_by_draw, sums_of, sums_with_one_more, sums_without_one
from marksheet.stats.tally import Outcomes, Tally
from marksheet.stats.variance import Jackknife, SampleSize, Units

SHARE_RIGHT, SHARE_FOUND, JACCARD = (cast(Proportion, metric.method) for metric in (ACCURACY, RECALL, F1))
POOLED_JACCARD = Proportion(trials=lambda s: (s.found, s.real + s.answered - s.found))
_KINDS_OF_ROW = Outcomes(*np.eye(4))
_TRACE = 2.0**-24


@dataclass(frozen=True)
class EffectiveSizes:
    """How much evidence a tally is. For independent examples of one weight, every unit is 1."""

    whole: Share  # its accuracy
    classes: list[Share]  # each one's recall
    draws: float  # how many clusters of one size its clusters are worth
    seen_overlap: float = 1  # how much more the classes' mistakes vary together than apart

    @cached_property
    def overlap(self) -> float:
        """How far the classes together are worth less than their sum, as where one cluster holds several."""
        return max(self.whole.unit / Share.pooled(self.classes).unit, self.seen_overlap, 1)

    @property
    def jointly(self) -> list[Share]:
        """The classes, for a test that adds them up."""
        return [each.weakened(self.overlap) for each in self.classes]


class Proportions(NamedTuple):
    """One, or one for each class."""

    successes: Any
    trials: Any
    size: SampleSize | None = None  # None for independent rows of one weight

    @classmethod
    def of_units(cls, units: Units, successes: Floats, trials: Floats, size: SampleSize) -> Self:
        totals = units.sum(successes), units.sum(trials)
        share = ratio(*totals).clip(max=1)
        return cls(
            *totals, units.size_of_ratio(size, successes, trials, share * (1 - share), np.fmin(share, 1 - share))
        )

    @property
    def intervals(self) -> tuple[Floats, Floats]:
        share = ratio(self.successes, self.trials).clip(max=1)
        if self.size is None:
            return wilson(share, self.trials)
        low, high = clopper_pearson(share, self.size.adjusted)
        # Mistakes that show no clustering must not make a model look surer than one without any.
        best = clopper_pearson(np.ones_like(share), self.size.without_mistakes.adjusted)[0]
        return np.minimum(low, best), np.maximum(high, 1 - best)

    def shares(self, adjusted: bool = True) -> list[Share]:
        """`adjusted` for the degrees of freedom."""
        sizes = self.trials if self.size is None else self.size.adjusted if adjusted else self.size.effective
        columns = self.successes, self.trials, np.nan_to_num(ratio(self.trials, sizes), nan=1)
        return list(map(Share, *(np.atleast_1d(each).tolist() for each in columns)))


class Sample:
    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        # Most of the proportions are asked for several times.
        self.proportion, self.class_proportions = cache(self._proportion), cache(self._class_proportions)

    @cached_property
    def sums(self) -> Sums:
        return sums_of(self.tally)

    @cached_property
    def size(self) -> SampleSize:
        draws = self.tally.drawn
        return self.tally.units.size(draws.totals, draws.squares[self.tally.is_example].sum())

    @property
    def freedom(self) -> float:
        return math.inf if self.tally.draws is None else float(self.size.freedom)

    @property
    def accuracy(self) -> Share:
        return self.proportion(SHARE_RIGHT).shares()[0]

    @cached_property
    def effective_sizes(self) -> EffectiveSizes:
        """The doubt from having few clusters is counted once, in the whole, and not again for each class."""
        tally, classes = self.tally, self.class_proportions(SHARE_FOUND).shares(adjusted=False)
        if tally.has_independent_rows:
            return EffectiveSizes(self.accuracy, classes, tally.total)
        recalls = np.nan_to_num(ratio(tally.tp, tally.support))
        residuals = tally.drawn.by_draw((tally.predicted == tally.actual) - np.append(recalls, 1)[tally.actual])
        together = tally.units.sum(residuals**2) * (1 + 1 / self.freedom) * (student(self.freedom) / Z) ** 2
        apart = (tally.support * [each.unit for each in classes]) @ (recalls * (1 - recalls))
        return EffectiveSizes(
            self.accuracy, classes, float(self.size.clusters), float(together / apart) if apart else 1
        )

    @property
    def label_overlaps(self) -> EffectiveSizes:
        """Each label's Jaccard index, which falls both where it is missed and where it is added."""
        (pooled,) = self.proportion(POOLED_JACCARD).shares()
        return EffectiveSizes(pooled, self.class_proportions(JACCARD).shares(), self.tally.total)

    def estimate_of(self, method: Proportion) -> Estimate:
        found = self.proportion(method)
        return estimate(float(ratio(found.successes, found.trials).clip(max=1)), *map(float, found.intervals))

    def overall(self) -> dict[str, Estimate]:
        tally, metrics = self.tally, metrics_of("matrix", self.tally.task)
        if not tally.total_weight:
            return {metric.name: Estimate() for metric in metrics}
        found, smooth, of_share = {}, [], cache(self.estimate_of)
        for metric in metrics:
            found[metric.name] = estimate(float(metric.value(self.sums)))
            if isinstance(metric.method, Jackknifed) and metric.method.is_accuracy(tally):
                found[metric.name] = of_share(SHARE_RIGHT)
            elif isinstance(metric.method, Proportion):
                found[metric.name] = of_share(metric.method)
            elif isinstance(metric.method, Jackknifed):
                smooth.append(metric)
        lows, highs = _ends(self.jackknife(smooth, on_their_scale=True), tally.units, self.freedom)
        for metric, low, high in zip(smooth, np.fmin(lows, self._lows_without_mistakes(smooth)), highs, strict=True):
            found[metric.name] = estimate(float(metric.value(self.sums)), *metric.from_scale(np.array([low, high])))
        return found

    def per_class(self) -> dict[str, list[Estimate]]:
        return {
            metric.name: estimates(metric.value(self.tally.outcomes), *self._class_intervals(metric))
            for metric in metrics_of("class")
        }

    def jackknife(self, metrics: Sequence[Metric], on_their_scale: bool = False) -> Jackknife:
        """Of metrics for the whole."""
        tally, values = self.tally, partial(_values, metrics, on_their_scale)
        # The mistakes in one set of labels come together, which no single label shows.
        together = self.proportion(POOLED_JACCARD).size if tally.counts_labels else None
        effects = np.maximum(self.design_effects, together.design_effect if together else 1)
        added, centre, pseudo_variance = self._with_pseudo_counts(tally, values, effects)
        value = values(self.sums)
        # A trace of its counts lets a class keep its ratios when its only unit is left out.
        shifts = values(sums_without_one(tally, _TRACE * tally.class_counts)) - value[:, None]
        return Jackknife(
            value, shifts, centre, values(sums_without_one(tally, added)) - centre[:, None], pseudo_variance
        )

    def class_jackknife(
        self, metric: Metric, classes: ClassUnits, model: int = 0, on_its_scale: bool = False
    ) -> Jackknife:
        """Each class against the rest is a matrix of two, so each of its four cells gets one pseudo-count."""

        def values(counts: Floats) -> Floats:
            return np.asarray(_values([metric], on_its_scale, Outcomes(*counts))[0])

        units, own, effects = classes.units, np.array(classes.outcomes[model]), self.design_effects
        totals = np.array(list(map(units.sum, own)))
        padded = totals + effects * self._row_weights
        value, centre = values(totals), values(padded)
        one_more = values(padded[:, None] + np.eye(4)[..., None] * self._row_weights[:, None])
        shifts, centre_shifts = (
            values(remainder(each[:, units.of], own)) - units.spread(values(each)) for each in (totals, padded)
        )
        return Jackknife(value, shifts, centre, centre_shifts, effects**2 * ((one_more - centre) ** 2).sum(axis=0))

    @property
    def design_effects(self) -> Floats:
        """By class."""
        size = self.class_proportions(SHARE_FOUND).size
        return np.ones(len(self.tally.labels)) if size is None else np.asarray(size.design_effect)

    def _with_pseudo_counts(
        self, tally: Tally, values: Callable[[Sums], Floats], design_effects: Floats
    ) -> tuple[Floats, Floats, Floats]:
        """The counts to add, the values with them, and their own variance.

        The K classes share two right answers and two mistakes, each as heavy as one independent example.
        """
        is_there = np.append(tally.support > 0, False)
        positive, negative = (np.append(each, 0) * is_there for each in self._row_weights[:2])
        steps = np.array([[positive, 0 * positive], [positive, positive], [positive, negative]])
        share, effects = 2 / max(int(is_there.sum()), 1), np.append(design_effects, 0)
        added = share * effects * steps.sum(axis=1)
        centre = values(sums_of(tally, added))
        changes = values(sums_with_one_more(tally, added, steps)) - centre[:, None, None]
        return added, centre, share * (np.nan_to_num(changes) ** 2).sum(axis=1) @ effects**2

    def _lows_without_mistakes(self, metrics: Sequence[Metric]) -> Floats:
        """As for a proportion in clusters, no lower end is better than a model's that made no mistakes."""
        size = self.class_proportions(SHARE_FOUND).size
        if size is None or not self.tally.clusters:
            return np.full(len(metrics), np.inf)
        perfect = replace(self.tally, predicted=self.tally.actual)
        effects = size.without_mistakes.design_effect
        _, centre, variance = self._with_pseudo_counts(perfect, partial(_values, metrics, True), effects)
        is_capped = [metric.higher_is_better for metric in metrics]
        return np.where(is_capped, centre - student(self.freedom) * np.sqrt(variance), np.inf)

    def _class_intervals(self, metric: Metric) -> tuple[Floats, Floats]:
        if isinstance(method := metric.method, Proportion):
            low, high = self.class_proportions(method).intervals
            return method.from_share(low), method.from_share(high)
        if not isinstance(method, Jackknifed):
            return np.full(len(self.tally.labels), np.nan), np.full(len(self.tally.labels), np.nan)
        low, high = _ends(
            self.class_jackknife(metric, self._classes, on_its_scale=True), self._classes.units, self.freedom
        )
        return metric.from_scale(low), metric.from_scale(high)

    def _proportion(self, method: Proportion) -> Proportions:
        if self.tally.draws is None:
            return Proportions(*method.trials(self.sums))
        units, (successes, trials) = self.tally.units, method.trials(self._sums_by_draw)
        size = units.size(trials, method.trials(self._squared_sums)[1])
        return Proportions.of_units(units, successes, trials, size)

    def _class_proportions(self, method: Proportion) -> Proportions:
        if self.tally.has_independent_rows:
            return Proportions(*method.trials(self.tally.outcomes))
        units, (successes, trials) = self._classes.units, method.trials(self._classes.outcomes[0])
        size = units.size(trials, method.trials(self._squared.outcomes)[1])
        # Where positives were oversampled, one more false alarm could outweigh many of the sample's flags.
        heaviest = (self._row_weights * method.trials(_KINDS_OF_ROW)[1][:, None]).max(axis=0)
        size = size._replace(prior=size.prior * np.fmax(ratio(heaviest * size.rows, units.sum(trials)), 1))
        return Proportions.of_units(units, successes, trials, size)

    @cached_property
    def _row_weights(self) -> Floats:
        """For each of the four outcomes and each class, what a typical row weighs."""
        if self.tally.has_independent_rows:
            return np.ones((4, len(self.tally.labels)))
        own, squared = self.tally.outcomes, self._squared.outcomes
        positive, negative = (
            ratio(squared.tp + squared.fn, own.tp + own.fn),
            ratio(squared.fp + squared.tn, own.fp + own.tn),
        )
        typical = np.nan_to_num(ratio(self.tally.total_weight, self.size.rows))
        return np.nan_to_num(Outcomes(tp=positive, fp=negative, fn=positive, tn=negative), nan=float(typical))

    @cached_property
    def _classes(self) -> ClassUnits:
        if self.tally.has_independent_rows:
            return ClassUnits.of_rows(np.array(self.tally.outcomes).T, [_KINDS_OF_ROW])
        return ClassUnits.of_draws(self.tally, self.tally.parts)

    @cached_property
    def _squared(self) -> Tally:
        """With each row's weight squared."""
        return self.tally.reweighted(self.tally.drawn.squares)

    @cached_property
    def _squared_sums(self) -> Sums:
        return sums_of(self._squared)

    @cached_property
    def _sums_by_draw(self) -> Sums:
        return sums_by_draw(self.tally)


@lru_cache(maxsize=4)  # a tally is asked several things in a row
def sample_of(tally: Tally) -> Sample:
    return Sample(tally)


def proportions_by_class(tally: Tally, metric: Metric) -> Proportions:
    """Of a metric that is a proportion."""
    return sample_of(tally).class_proportions(cast(Proportion, metric.method))


def proportion(share: Share) -> Estimate:
    """Where only the share and its effective size are known."""
    value = ratio(share.part, share.whole).clip(max=1)
    low, high = (wilson if share.unit == 1 else clopper_pearson)(value, share.counts[1])
    return estimate(float(value), float(low), float(high))


def _values(metrics: Sequence[Metric], on_their_scale: bool, given: Sums | Outcomes) -> Floats:
    return np.array([each.to_scale(each.value(given)) if on_their_scale else each.value(given) for each in metrics])


def _ends(jackknife: Jackknife, units: Units, freedom: float) -> tuple[Floats, Floats]:
    lower, upper, error = jackknife.centres_and_error(units)
    return lower - student(freedom) * error, upper + student(freedom) * error
