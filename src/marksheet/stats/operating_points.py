"""Points on the positive class's ROC curve, with intervals that allow for the threshold being an estimate."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from marksheet.stats.estimates import FLOAT_ERROR, Estimate, Floats, Z, estimate
from marksheet.stats.intervals import wilson
from marksheet.stats.linearised import Linearised
from marksheet.stats.scores import NetBenefit, Target
from marksheet.stats.ties import Ties
from marksheet.stats.variance import SampledRows, SampleSize

# The two-sample Kolmogorov–Smirnov test's critical value, over that of a single threshold at the median.
_OVER_ALL_THRESHOLDS = 1.3581 / (Z / 2)
_FIXED_RATE = {"recall": 0, "specificity": 1}  # as a position in Rates
_FEWEST_BEYOND = 2  # examples on the far side of a threshold, to locate it
_EXACT = 1e30  # as a sample size


class Rates(NamedTuple):
    """The three independent shares that every metric at a point is a function of."""

    recall: float
    false_alarms: float  # the false positive rate
    prevalence: float

    @property
    def flagged(self) -> float:
        return self.prevalence * self.recall + (1 - self.prevalence) * self.false_alarms

    @property
    def specificity(self) -> float:
        return 1 - self.false_alarms

    @property
    def lift(self) -> float:
        return self.recall / self.flagged if self.flagged else math.nan

    @property
    def precision(self) -> float:
        return self.prevalence * self.lift


class _Cut(NamedTuple):
    """Every score above a tie is flagged, and this part of the tie itself."""

    tie: int
    part: float


def odds_ratio(prevalence: float | None, positives: float, negatives: float) -> float | None:
    """The odds of the positive class in real use, over those among these examples."""
    return (
        float(prevalence / (1 - prevalence) * negatives / positives) if prevalence and positives and negatives else None
    )


class RocCurve:
    def __init__(self, ties: Ties, rows: SampledRows, odds_ratio: float | None = None) -> None:
        self.ties, self._rows, self._is_mix_stated = ties, rows, odds_ratio is not None
        self.positives, self.negatives = float(ties.tp[-1]), float(ties.fp[-1])
        in_use = self.positives * (odds_ratio or 1)
        self.prevalence = in_use / (in_use + self.negatives)

    def share_of(self, target: Target) -> float:
        return target.value / (self.positives + self.negatives) if target.is_a_count else target.value

    def threshold_at(self, target: Target) -> float | None:
        """Where the point falls among equal scores, the nearest threshold that meets the target, if any does."""
        tie, part = self._cut_at(target)
        tie -= part < 1 and target.fixed != "recall"
        return float(self.ties.threshold[tie]) if tie >= 0 else None

    def at(self, target: Target) -> dict[str, Linearised]:
        """By metric. Each rate in turn is moved to the ends of its own interval, and the effects are added (MOVER)."""
        cut = self._cut_at(target)
        seen, found = self._rates(cut), dict[str, Linearised]()
        errors = self._errors(target, seen, self._sizes(cut))
        moved = [[self._moved(target, seen, rate, error) for error in own] for rate, own in enumerate(errors)]
        for name in ("recall", "specificity", "precision", "lift"):
            if name == target.fixed:
                found[name] = Linearised(Estimate(target.value))
                continue
            value = getattr(seen, name)
            effects = np.nan_to_num([[getattr(each, name) - value for each in ends] for ends in moved])
            below, above = (
                math.hypot(*each) for each in (effects.min(axis=1).clip(max=0), effects.max(axis=1).clip(0))
            )
            slopes = [np.diff(effect)[0] / (np.ptp(error) or 1) for effect, error in zip(effects, errors, strict=True)]
            if target.fixed in _FIXED_RATE:
                slopes[_FIXED_RATE[target.fixed]] *= -1
            interval = max(value - below, 0), min(value + above, math.inf if name == "lift" else 1)
            found[name] = Linearised(estimate(value, *interval), partial(self._residuals, cut, slopes))
        return found

    def widest_gap(self) -> tuple[float, float]:
        """Recall and the false positive rate, where the first is furthest above the second."""
        return self._rates(self._widest)[:2]

    def ks(self) -> Linearised:
        """Newcombe's interval at the best threshold. The lower end allows for that having been picked as the best."""
        cut = self._widest
        (recall, false_alarms, _), sizes = self._rates(cut), self._sizes(cut)
        (low, high), (other_low, other_high) = wilson(recall, sizes[0]), wilson(false_alarms, sizes[1])
        below = math.hypot(recall - low, other_high - false_alarms) * _OVER_ALL_THRESHOLDS
        value, above = recall - false_alarms, math.hypot(high - recall, false_alarms - other_low)
        found = estimate(value, max(value - below, 0), min(value + above, 1))
        return Linearised(found, partial(self._residuals, cut, (1, -1, 0)))

    def net_benefit(self, threshold: float) -> NetBenefit:
        """The scores must be probabilities."""
        (tp, fp), share = self.ties.flagged_from(threshold), self.prevalence
        return NetBenefit(threshold, share * tp / self.positives, (1 - share) * fp / self.negatives, share)

    def effective_size(self, target: Target) -> float:
        """How many independent examples the rate that the target fixes rests on."""
        return self._sizes(self._cut_at(target))[_FIXED_RATE[target.fixed]]

    def _errors(self, target: Target, seen: Rates, sizes: Sequence[float]) -> list[Floats]:
        """How far each rate could be off, downwards and upwards."""
        errors = [np.subtract(wilson(share, size), share) for share, size in zip(seen, sizes, strict=True)]
        if (fixed := _FIXED_RATE.get(target.fixed)) is not None and sizes[fixed] * (1 - target.value) < _FEWEST_BEYOND:
            # The true threshold may lie past every score of that class, where the test shows nothing.
            past = 1.001 * (1 - target.value)
            below, above = errors[fixed]
            errors[fixed] = np.array([below, past] if target.fixed == "recall" else [-past, above])
        return errors

    def _moved(self, target: Target, seen: Rates, rate: int, error: float) -> Rates:
        """The point, had one rate this error. An error in the rate that is fixed moves the threshold the other way."""
        shift = np.zeros(3)
        shift[rate] = -error if rate == _FIXED_RATE.get(target.fixed) else error
        rates = self._rates(self._cut_at(target, Rates(*shift)))
        return Rates(*np.add(rates, shift).clip(0, 1).tolist())

    def _cut_at(self, target: Target, shift: Rates = Rates(0, 0, 0)) -> _Cut:  # noqa: B008
        """Ties take their expected value. Where the curve runs level or upright, the point is its best corner."""
        prevalence, share = self.prevalence + shift.prevalence, self.share_of(target)
        of_recall, of_false_alarms, level = {
            "recall": (1, 0, share),
            "specificity": (0, 1, 1 - share),
            "flagged": (prevalence, 1 - prevalence, share),
        }[target.fixed]
        level -= of_recall * shift.recall + of_false_alarms * shift.false_alarms

        def reached(tie: int) -> float:
            recall, false_alarms, _ = self._rates(_Cut(tie, 1))
            return of_recall * recall + of_false_alarms * false_alarms

        every = range(len(self.ties.tp))
        if target.fixed == "specificity":
            tie = bisect_right(every, level + FLOAT_ERROR, key=reached)
            tie -= tie > 0 and reached(tie - 1) > level - FLOAT_ERROR
        else:
            tie = bisect_left(every, level - FLOAT_ERROR, key=reached)
        tie = min(tie, every[-1])
        start, end = reached(tie - 1) if tie else 0.0, reached(tie)
        return _Cut(tie, 1.0 if end < level + FLOAT_ERROR else max(level - start, 0) / (end - start or 1))

    def _rates(self, cut: _Cut) -> Rates:
        ties, (tie, part) = self.ties, cut
        tp, fp = ties.tp[tie] - (1 - part) * ties.pos[tie], ties.fp[tie] - (1 - part) * ties.neg[tie]
        return Rates(float(tp) / self.positives, float(fp) / self.negatives, self.prevalence)

    def _sizes(self, cut: _Cut) -> list[float]:
        """For each rate, how many independent examples it is worth. A stated prevalence is exact."""
        sizes = [self.positives, self.negatives, self.positives + self.negatives]
        if not self._rows.is_plain:
            variances = (self._rows.variance(self._residuals(cut, slopes)) for slopes in np.eye(3).tolist())
            sizes = [float(each.applied_to(size).adjusted) for each, size in zip(variances, self._sides, strict=True)]
        return [*sizes[:2], _EXACT if self._is_mix_stated else sizes[2]]

    @cached_property
    def _widest(self) -> _Cut:
        return _Cut(int((self.ties.tp * (self.negatives / self.positives) - self.ties.fp).argmax()), 1)

    @cached_property
    def _sides(self) -> list[SampleSize]:
        return [self._rows.size(each) for each in (self.ties.is_positive, ~self.ties.is_positive, slice(None))]

    def _residuals(self, cut: _Cut, slopes: Sequence[float]) -> Floats:
        """Of a function that has these slopes in the three rates."""
        ties, rates, total = self.ties, self._rates(cut), self.positives + self.negatives
        threshold = ties.threshold[cut.tie]
        flags = (ties.scores > threshold) + cut.part * (ties.scores == threshold)
        of_mix = 0 if self._is_mix_stated else slopes[2] / total
        residuals: Floats = np.where(
            ties.is_positive,
            (flags - rates.recall) * (slopes[0] / self.positives) + of_mix * (1 - rates.prevalence),
            (flags - rates.false_alarms) * (slopes[1] / self.negatives) - of_mix * rates.prevalence,
        )
        return residuals
