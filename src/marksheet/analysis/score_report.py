"""What scores and confidences show: how well they rank each class, and whether they mean what they say."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self

from marksheet.stats.corrections import holm
from marksheet.stats.estimates import Estimate, as_count
from marksheet.stats.performance import Performance, of_scores
from marksheet.stats.sample import SHARE_RIGHT, EffectiveSizes, Sample, proportion
from marksheet.stats.score_intervals import auc_interval
from marksheet.stats.scores import (
    CalibrationBin,
    Confidence,
    CoveragePoint,
    Scores,
    ScoreSums,
)
from marksheet.stats.significance import as_stated
from marksheet.stats.strata import Share
from marksheet.stats.tally import Tally

_NEVER_CERTAIN = 0.005
# The share that page one speaks of is the same for every model, so that none is shown at its luckiest.
_TOLD = 0.8


@dataclass(frozen=True)
class TestedBin:
    """The examples given about the same probability, and how often it came true."""

    examples: float
    stated: float
    hits: float
    observed: Estimate
    is_off: bool  # clearly, allowing for the number of bins

    @property
    def excess(self) -> float:
        return self.stated - self.hits / self.examples

    @property
    def largest_error(self) -> float:
        """How far from the stated probability the truth could be."""
        return max(abs(self.stated - end) for end in self.observed if end is not None)


@dataclass(frozen=True)
class Calibration:
    bins: tuple[TestedBin, ...]
    whole: TestedBin  # all the examples together

    @classmethod
    def of(cls, bins: Sequence[CalibrationBin], tally: Tally | None = None) -> Self:
        """`tally` has the bins as classes, where their rows are not independent."""
        examples = sum(one.examples for one in bins)
        stated = sum(one.examples * one.stated for one in bins) / examples
        whole = CalibrationBin(examples, stated, sum(one.hits for one in bins))
        shares = [Share(one.hits, one.examples) for one in (whole, *bins)]
        if tally:
            sizes = Sample(tally).effective_sizes
            units = [_unit_of_all(bins, sizes), *(each.unit for each in sizes.jointly)]
            shares = [share.weakened(unit) for share, unit in zip(shares, units, strict=True)]
        p_values = [
            as_stated([one.in_units(share.unit) for one in tested])
            for tested, share in zip([bins, *([one] for one in bins)], shares, strict=True)
        ]
        checked = [
            TestedBin(*one, proportion(share), is_off)
            for one, share, is_off in zip([whole, *bins], shares, holm(p_values), strict=True)
        ]
        return cls(tuple(checked[1:]), checked[0])

    @property
    def is_off(self) -> bool:
        return any(one.is_off for one in (self.whole, *self.bins))

    @property
    def direction(self) -> Literal["too_high", "too_low", "some_too_high", "some_too_low", "both"]:
        """Where it is off."""
        sides = {one.excess > 0 for one in (self.whole, *self.bins) if one.is_off}
        if len(sides) > 1:
            return "both"
        if self.whole.is_off:
            return "too_high" if True in sides else "too_low"
        return "some_too_high" if True in sides else "some_too_low"

    @property
    def telling_bin(self) -> TestedBin:
        """The bin that is furthest off or, if none is clearly off, the one nearest 80%."""
        if off := [one for one in self.bins if one.is_off]:
            return max(off, key=lambda one: abs(one.excess))
        return min(self.bins, key=lambda one: abs(one.stated - 0.8))

    @property
    def largest_error(self) -> float:
        return max(one.largest_error for one in self.bins)


def _unit_of_all(bins: Sequence[CalibrationBin], sizes: EffectiveSizes) -> float:
    """Each bin's unit, by its part in the variance of the total."""
    parts = [one.examples * max(one.stated * (1 - one.stated), _NEVER_CERTAIN) for one in bins]
    return sum(part * each.unit for part, each in zip(parts, sizes.jointly, strict=True)) / sum(parts)


class ScoreReport(Scores):
    @classmethod
    def of(cls, scores: Scores) -> Self:
        return cls(**vars(scores))

    @cached_property
    def by_class(self) -> dict[str, dict[str, Estimate]]:
        """The score metrics of each label against the rest."""
        return {label: of_scores(ScoreSums({label: each})) for label, each in self.sums.rankings.items()}

    @cached_property
    def calibration(self) -> Calibration | None:
        """None where the scores are not probabilities."""
        return Calibration.of(self.bins, self.bin_tally) if self.bins else None

    @property
    def tell_classes_apart(self) -> bool:
        """Whether they rank significantly better than chance."""
        return auc_interval(self.sums)[0] > 0.5


class ConfidenceThreshold(NamedTuple):
    confidence: float
    answered: float
    share: float  # of all the examples
    accuracy: Estimate  # among those answered


@dataclass(frozen=True)
class ConfidenceReport:
    curve: Sequence[CoveragePoint]
    steps: Sequence[ConfidenceThreshold]  # from the lowest confidence
    chosen: ConfidenceThreshold | None  # that of `abstain`

    @classmethod
    def of(cls, confidence: Confidence, performance: Performance) -> Self:
        def cut_off(lowest: float, tally: Tally) -> ConfidenceThreshold:
            answered = as_count(tally.total_weight)
            accuracy = Sample(tally).estimate_of(SHARE_RIGHT) if answered else Estimate()
            return ConfidenceThreshold(lowest, answered, min(answered / performance.total, 1), accuracy)

        chosen = cut_off(*confidence.at_cut_off) if confidence.at_cut_off else None
        return cls(confidence.curve, [cut_off(*each) for each in confidence.steps], chosen)

    @property
    def told(self) -> ConfidenceThreshold | None:
        """None where the confidence never tells one answer from another."""
        return min(self.steps[1:], key=lambda each: abs(each.share - _TOLD), default=None)

    @property
    def table(self) -> list[ConfidenceThreshold]:
        by_size = {each.answered: each for each in (*self.steps, self.chosen) if each}
        return sorted(by_size.values(), key=lambda each: -each.share)
