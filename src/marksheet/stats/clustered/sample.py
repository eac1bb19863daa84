"""What intervals and tests need to know of one tally, where the draws are clusters or weighted rows."""

import math
from functools import cache, cached_property

import numpy as np
from numpy.typing import ArrayLike

from marksheet.stats.cluster_totals import remainder
from marksheet.stats.clustered.classes import ClassClusterTotals, class_draws
from marksheet.stats.clustered.sizes import FEW_TELLING, Layout, Sizes, sizes_of
from marksheet.stats.estimates import Floats, Z, ratio
from marksheet.stats.interval_methods import GradedAgreement, Jackknifed, MacroAverage, Proportion
from marksheet.stats.intervals import clopper_pearson, student
from marksheet.stats.metrics import Metric
from marksheet.stats.sample import SHARE_FOUND, SHARE_RIGHT, EffectiveSizes, Sample
from marksheet.stats.strata import Share
from marksheet.stats.sums import Sums, sums_by_draw, sums_of, sums_without_a_draw
from marksheet.stats.tally import Outcomes, Tally


class ClusteredSample(Sample):
    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        draws = tally.drawn
        self.layout = Layout(np.zeros(len(draws.times), np.int64), draws.times, 1, draws.pools)
        self._squared = tally.reweighted(draws.squares)
        self._squared_sums, self._by_draw = sums_of(self._squared), sums_by_draw(tally)
        # Most of the proportions are asked for several times.
        self._sizes, self._class_sizes = cache(self._find_sizes), cache(self._find_class_sizes)
        self._of_accuracy = self._sizes(SHARE_RIGHT)
        self.freedom = max(self.draws - 1, 1)
        self.caution = float(np.nan_to_num(ratio(self._of_accuracy.seen, self._of_accuracy.trusted), nan=1)[0])

    @cached_property
    def without_one(self) -> Sums:
        return sums_without_a_draw(self.tally)

    @property
    def times(self) -> ArrayLike:
        return self.layout.times

    @cached_property
    def sized(self) -> Tally:
        units = np.array([each.unit for each in self.effective_sizes.classes])
        return self.tally.reweighted(self.tally.weight / self._by_cell(units))

    @property
    def draws(self) -> float:
        return float(self._of_accuracy.clusters[0])

    @cached_property
    def effective_sizes(self) -> EffectiveSizes:
        """The doubt from having few clusters is counted once, in the whole, and not again for each class."""
        tally = self.tally
        units = np.nan_to_num(ratio(tally.support, self._class_sizes(SHARE_FOUND).trusted), nan=1)
        classes = list(map(Share, tally.tp.tolist(), tally.support.tolist(), units.tolist()))
        recalls = np.nan_to_num(ratio(tally.tp, tally.support))
        residuals = tally.drawn.by_draw((tally.predicted == tally.actual) - np.append(recalls, 1)[tally.actual])
        together = self.layout.times @ residuals**2 * (1 + 1 / self.freedom) * (student(self.freedom) / Z) ** 2
        apart = (tally.support * units) @ (recalls * (1 - recalls))
        return EffectiveSizes(self.accuracy, classes, self.draws, self.freedom, float(together / apart) if apart else 1)

    @staticmethod
    def interval(share: ArrayLike, size: ArrayLike) -> tuple[Floats, Floats]:
        return clopper_pearson(share, size)

    def size(self, method: Proportion) -> float:
        return float(self._sizes(method).for_a_range[0])

    def class_sizes(self, method: Proportion) -> Floats:
        return self._class_sizes(method).for_a_range

    def unseen_variance(self, method: Jackknifed, differing: float = math.inf) -> float:
        """In rows or, where few clusters differ at all, in clusters."""
        tally = self.tally
        units = np.nan_to_num(ratio(self._squared.support, tally.support), nan=1)
        if not isinstance(method, MacroAverage):
            units = np.full_like(units, units[tally.support > 0].max(initial=0) or 1)
        in_rows = method.unseen_variance(tally.reweighted(tally.weight / self._by_cell(units)))
        rows = tally.total_weight**2 / self._squared.total_weight
        return (
            max(in_rows, min(in_rows * (rows / self.draws) ** 2, 2 / self.draws**2))
            if differing < FEW_TELLING
            else in_rows
        )

    def freedom_of(self, shifts: Floats) -> float:
        """Satterthwaite's: a variance that a few draws make up is less certain than their number suggests."""
        squares, fourths = (float(self.layout.times @ shifts**power) for power in (2, 4))
        unevenness = fourths - squares**2 / self.layout.times.sum()
        return min(self.freedom, 2 * squares**2 / unevenness) if unevenness > 0 else self.freedom

    def largest_size(self, method: Jackknifed) -> float:
        """One more heavy miss. It is in a macro average's class sizes already, and a miss by one grade costs little."""
        if isinstance(method, MacroAverage) and self.tally.counts_labels and self._has_few_faulty_draws:
            # A single example could get every label wrong, so the mean is worth no more than one label.
            return method.largest_size(self.sized) / max(int(np.count_nonzero(method.support(self.tally))), 1)
        if isinstance(method, MacroAverage | GradedAgreement):
            return math.inf
        heaviest_miss = Outcomes(*self._unseen_weights).fn.max()
        return max(self.tally.total_weight / heaviest_miss, 1) if heaviest_miss else math.inf

    def class_jackknife(self, metric: Metric) -> tuple[Floats, Floats]:
        return self._classes.layout.jackknife(self._classes.shifts(metric))

    @property
    def _has_few_faulty_draws(self) -> bool:
        """Whether few add a label, or few miss one."""
        sums = self._by_draw
        faults = (remainder(whole, sums.found) > 0 for whole in (sums.answered, sums.real))
        return bool(min(self.layout.times @ each for each in faults) < FEW_TELLING)

    @cached_property
    def _classes(self) -> ClassClusterTotals:
        return class_draws(self.tally.drawn, self.tally.parts, len(self.tally.labels))

    def _by_cell(self, of_classes: Floats) -> Floats:
        """That of the cell's actual class or, for a label that was added, of that label."""
        tally = self.tally
        return np.asarray(
            np.append(of_classes, 1)[np.where(tally.actual < len(tally.labels), tally.actual, tally.predicted)]
        )

    def _find_sizes(self, method: Proportion) -> Sizes:
        row_squares = np.array([method.trials(self._squared_sums)[1]])
        return sizes_of(self.layout, *method.trials(self._by_draw), row_squares)

    def _find_class_sizes(self, method: Proportion) -> Sizes:
        layout, (outcomes,) = self._classes
        is_trial = method.trials(Outcomes(*np.eye(4)))[1]
        unseen = (self._unseen_weights * is_trial[:, None]).max(axis=0)
        return sizes_of(layout, *method.trials(outcomes), method.trials(self._squared.outcomes)[1], unseen)

    @cached_property
    def _unseen_weights(self) -> Floats:
        """For each of the four outcomes and each class: what a row of it would weigh, or 0 if enough draws show it.

        Where positives were oversampled, one false alarm can outweigh many of the flags in the sample.
        """
        layout, (outcomes,) = self._classes
        own, squared = self.tally.outcomes, self._squared.outcomes
        positive, negative = (
            ratio(squared.tp + squared.fn, own.tp + own.fn),
            ratio(squared.fp + squared.tn, own.fp + own.tn),
        )
        weights = np.nan_to_num(Outcomes(tp=positive, fp=negative, fn=positive, tn=negative))
        return np.asarray(weights * np.array([layout.sum(each > 0) < FEW_TELLING for each in outcomes]))
