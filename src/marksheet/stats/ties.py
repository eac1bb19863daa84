"""One class's scores in rank order. Every estimate that rests on a ranking is worked out from here."""

import math
import operator
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from functools import cached_property, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marksheet.stats.estimates import Flags, Floats, Integers, reproducible
from marksheet.stats.linearised import Linearised
from marksheet.stats.scores import Losses, Ranking, RankVariances, ScoreSums, roundest_between
from marksheet.stats.variance import SampledRows, SampleSize, Variance

_TIES_AT_ONCE = 1_000_000  # bounds the memory that sums over ten million scores take


class Ties:
    """Each distinct score from the highest, as `threshold`.

    `pos` and `neg` weigh the positives and negatives that have it, and `tp` and `fp` those that have it or more.
    """

    def __init__(self, scores: Floats, is_positive: Flags, weights: Floats | None = None) -> None:
        self.scores, self.is_positive = scores, is_positive
        self.pos: NDArray[Any]
        self.neg: NDArray[Any]
        if weights is None:
            self.threshold, self.pos, self.neg = _counted(scores, is_positive)
        else:
            self.threshold = np.empty(self._tie.max() + 1)
            self.threshold[self._tie] = scores
            self.pos, self.neg = (np.bincount(self._tie, weights * each) for each in (is_positive, ~is_positive))
        self.tp, self.fp = self.pos.cumsum(dtype=np.float64), self.neg.cumsum(dtype=np.float64)
        self.pairs = float(self.tp[-1] * self.fp[-1])

    @cached_property
    def ranking(self) -> Ranking:
        """With DeLong's variance, which holds for independent rows."""

        def sums(part: slice) -> list[float]:
            pos, neg, tp, fp = self.pos[part], self.neg[part], self.tp[part], self.fp[part]
            above = tp - pos / 2
            terms = pos, neg, neg * above, pos * tp / (tp + fp), pos * (fp - neg / 2) ** 2, neg * above**2
            return [float(each.sum()) for each in terms]

        parts = [sums(slice(start, start + _TIES_AT_ONCE)) for start in range(0, len(self.pos), _TIES_AT_ONCE)]
        m, n, won, precisions, lost_squares, won_squares = (
            reproducible(math.fsum(each)) for each in zip(*parts, strict=True)
        )
        variance = 0.0
        if self.pairs:
            among_positives = (lost_squares / n**2 - m * (1 - won / self.pairs) ** 2) / max(m - 1, 1)
            among_negatives = (won_squares / m**2 - n * (won / self.pairs) ** 2) / max(n - 1, 1)
            variance = max(among_positives / m + among_negatives / n, 0)
        return Ranking(
            m, n, won, precisions, (SampleSize(m, m), SampleSize(n, n)), RankVariances(Variance(variance, variance))
        )

    def auc_residuals(self, of_positives: float = 1, of_negatives: float = 1) -> Floats:
        """What each example adds to the AUC's error: its placement less the AUC, over the size of its side.

        See DeLong, DeLong and Clarke-Pearson (1988). Each side's residuals are multiplied by its factor.
        """
        positives, negatives, auc = self.tp[-1], self.fp[-1], self.ranking.auc
        return self._by_example(
            (1 - auc - (self.fp - self.neg / 2) / negatives) * (of_positives / positives),
            ((self.tp - self.pos / 2) / positives - auc) * (of_negatives / negatives),
        )

    def precision_residuals(self) -> Floats:
        """The same for average precision: its derivative by each example's weight."""
        flagged, positives = self.tp + self.fp, self.tp[-1]
        precision, share = self.tp / flagged, self.pos / flagged
        raised, lowered = ((share * each)[::-1].cumsum()[::-1] for each in (1 - precision, precision))
        return self._by_example((precision - self.ranking.average_precision + raised) / positives, -lowered / positives)

    def precision_bias(self, positives: float, negatives: float) -> float:
        """Of average precision, to second order, where the two sides are worth so many independent examples."""
        at = np.flatnonzero(self.pos)
        tp, fp = self.tp[at], self.fp[at]
        positive, negative = self.tp[-1] / positives, self.fp[-1] / negatives  # what one weighs
        others = np.maximum(tp + fp - positive, (tp + fp) / 2)
        biases = fp * (fp * positive + tp * negative) / (tp + fp) ** 2 / others
        return reproducible(float(self.pos[at] @ np.minimum(biases, tp / (tp + fp)) / self.tp[-1]))

    def _by_example(self, if_positive: Floats, if_negative: Floats) -> Floats:
        values = if_negative[self._tie]
        values[self.is_positive] = if_positive[self._tie[self.is_positive]]
        return values

    def flagged_from(self, threshold: float) -> tuple[float, float]:
        """The positives and negatives whose score is at least this."""
        reached = bisect_right(self.threshold, -threshold, key=operator.neg)
        return (float(self.tp[reached - 1]), float(self.fp[reached - 1])) if reached else (0.0, 0.0)

    def first_reaching(self, weight: float) -> int:
        """The first tie by which so many examples are flagged, or else the last."""
        return bisect_left(range(len(self.tp) - 1), weight, key=lambda tie: self.tp[tie] + self.fp[tie])

    def roundest_at(self, tie: int) -> float:
        """The roundest threshold that flags this tie, and not the next."""
        below = float(self.threshold[tie + 1]) if tie + 1 < len(self.threshold) else None
        return roundest_between(below, float(self.threshold[tie]))

    @cached_property
    def _tie(self) -> Integers:
        """Each example's index into `threshold`."""
        return np.unique(-self.scores, return_inverse=True)[1]


def last_of_runs(*keys: NDArray[Any]) -> Integers:
    """The positions after which any of the keys changes, and the last."""
    is_last = np.ones(len(keys[0]), dtype=np.bool_)
    is_last[:-1] = reduce(np.logical_or, (key[1:] != key[:-1] for key in keys))
    return np.flatnonzero(is_last)


def _counted(scores: Floats, is_positive: Flags) -> tuple[Floats, NDArray[np.int32], NDArray[np.int32]]:
    """Without weights it is enough to sort the values, which is several times as quick as ranking the examples."""
    values = np.sort(scores)
    ends = last_of_runs(values)
    values, sizes = values[ends], np.diff(ends, prepend=-1).astype(np.int32)
    del ends
    positives = np.bincount(np.searchsorted(values, np.sort(scores[is_positive])), minlength=len(values)).astype(
        np.int32
    )
    return values[::-1], positives[::-1], (sizes - positives)[::-1]


class RankedClasses:
    """The classes of one set of rows, ranked one at a time, with each row's part in the error of their mean."""

    def __init__(self, rows: SampledRows, classes: int, are_exclusive: bool = True, is_compared: bool = False) -> None:
        self.rankings: dict[str, Ranking] = {}
        self.requested: Mapping[str, Linearised] = {}  # of the positive class, by metric
        self._rows, self._is_mean = rows, classes > 1
        # Residuals need each row's rank, which takes longer than sorting the scores.
        self._needs_both = is_compared or not (rows.is_plain and are_exclusive)
        self._of_auc: Any = 0.0
        self._of_precision: Any = 0.0
        self._lone: list[tuple[Integers, float]] = []

    def add(self, label: str, ties: Ties) -> None:
        rows, ranking = self._rows, ties.ranking
        if ties.pairs and (self._is_mean or self._needs_both):
            sides = ranking.sides if rows.is_plain else (rows.size(ties.is_positive), rows.size(~ties.is_positive))
            of_auc = ties.auc_residuals(*(math.sqrt(each.clusters / each.freedom) for each in sides))
            of_precision = ties.precision_residuals() if self._needs_both else 0.0
            variances = ranking.variances if rows.is_plain else self._variances(of_auc, of_precision)
            bias = ties.precision_bias(*(variances.auc.applied_to(each).effective for each in sides))
            ranking = ranking._replace(sides=sides, variances=variances, precision_bias=bias)
            if sides[0].clusters < 1.5:
                self._lone.append((np.flatnonzero(ties.is_positive), ranking.auc))
            self._of_auc += of_auc
            self._of_precision += of_precision
        self.rankings[label] = ranking

    def sums(self, losses: Losses | None = None) -> ScoreSums:
        has_means = self._is_mean and isinstance(self._of_auc, np.ndarray)
        variances = self._variances(self.auc_residuals, self.precision_residuals) if has_means else None
        return ScoreSums(
            self.rankings, losses, variances, {name: each.estimate for name, each in self.requested.items()}
        )

    def _variances(self, of_auc: Floats, of_precision: Any) -> RankVariances:
        variance = self._rows.variance
        return RankVariances(variance(of_auc), variance(of_precision) if np.ndim(of_precision) else None)

    @property
    def auc_residuals(self) -> Floats:
        """A class with one unit has no spread of its own, so it is measured from the mean of the classes."""
        aucs = [each.auc for each in self.rankings.values() if not math.isnan(each.auc)]
        residuals = np.asarray(self._of_auc / max(len(aucs), 1))
        for rows, auc in self._lone:
            residuals[rows] += (auc - math.fsum(aucs) / len(aucs)) / len(aucs) / self._rows.weight[rows].sum()
        return residuals

    @property
    def precision_residuals(self) -> Floats:
        return np.asarray(self._of_precision / max(sum(each.positives > 0 for each in self.rankings.values()), 1))
