"""One class's scores in rank order. Every estimate that rests on a ranking is worked out from here."""

import math
import operator
from bisect import bisect_left, bisect_right
from functools import cached_property, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marksheet.stats.estimates import Flags, Floats, Integers
from marksheet.stats.scores import Ranking, roundest_between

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
        def sums(part: slice) -> list[float]:
            pos, neg, tp, fp = self.pos[part], self.neg[part], self.tp[part], self.fp[part]
            above = tp - pos / 2
            terms = pos, neg, neg * above, pos * (fp - neg / 2) ** 2, neg * above**2, pos * tp / (tp + fp)
            return [float(each.sum()) for each in terms]

        parts = [sums(slice(start, start + _TIES_AT_ONCE)) for start in range(0, len(self.pos), _TIES_AT_ONCE)]
        return Ranking.of_sums(map(math.fsum, zip(*parts, strict=True)))

    def placements(self) -> Floats:
        """For each example, its rightly ranked pairs as a share of all pairs (DeLong et al., 1988)."""
        negatives_below, positives_above = self.fp[-1] - self.fp + self.neg / 2, self.tp - self.pos / 2
        return np.asarray(
            np.where(self.is_positive, negatives_below[self._tie], positives_above[self._tie]) / self.pairs
        )

    def residuals(self) -> Floats:
        """For each example, its placement less the average one of its side."""
        sides: Floats = np.where(self.is_positive, self.tp[-1], self.fp[-1])
        return self.placements() - self.ranking.auc / sides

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
