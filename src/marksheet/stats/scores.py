"""What scores say beyond the predictions: ranking, calibration, and where to put the threshold."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from marksheet.stats.estimates import Estimate, as_count
from marksheet.stats.tally import Tally
from marksheet.stats.variance import MeanSums, SampleSize, Variance

IN_USE = 1000  # cases, for which a cost at a prevalence is given


class RankVariances(NamedTuple):
    auc: Variance
    average_precision: Variance | None = None  # where the number of positives is no guide to it


class Ranking(NamedTuple):
    """Sums over one class's examples, ranked by score against the rest. A tie counts as half."""

    positives: float
    negatives: float
    pairs_won: float  # pairs in which the positive outranks the negative
    precisions: float  # over positives: the precision at its score
    sides: tuple[SampleSize, SampleSize]  # of the positives and the negatives
    variances: RankVariances
    precision_bias: float = 0.0  # how much too high average precision tends to be, where that matters

    @property
    def auc(self) -> float:
        return self.pairs_won / (self.positives * self.negatives) if self.positives and self.negatives else math.nan

    @property
    def average_precision(self) -> float:
        return self.precisions / self.positives if self.positives else math.nan


class Losses(NamedTuple):
    examples: float
    log: MeanSums
    squared: MeanSums
    worst_squared: float = 1


@dataclass(frozen=True)
class ScoreSums:
    """What the score metrics are functions of. It is empty where no row has a score."""

    rankings: Mapping[str, Ranking] = field(default_factory=dict)  # by label: only the positive's, if there is one
    losses: Losses | None = None  # None where the scores are not probabilities
    variances: RankVariances | None = None  # of the means, where there are several classes
    requested: Mapping[str, Estimate] = field(default_factory=dict)  # by metric

    def mean(self, of: Callable[[Ranking], float]) -> float:
        """Over the classes that have a value."""
        values = [value for value in map(of, self.rankings.values()) if not math.isnan(value)]
        return math.fsum(values) / len(values) if values else math.nan

    def loss(self, of: Callable[[Losses], MeanSums]) -> float:
        return of(self.losses).mean if self.losses else math.nan

    @property
    def lowest_first(self) -> list[str]:
        """The labels that have an AUC, from the lowest."""
        labels = [label for label, ranking in self.rankings.items() if not math.isnan(ranking.auc)]
        return sorted(labels, key=lambda label: self.rankings[label].auc)


class OperatingPoint(NamedTuple):
    """What flagging every score from a threshold up would do. Without one: the model as it is, or no flags at all."""

    threshold: float | None
    tp: float
    fp: float
    fn: float
    tn: float

    def cost(self, false_positive: float, false_negative: float) -> float:
        return self.fp * false_positive + self.fn * false_negative

    def prices(self, false_positive: float, false_negative: float, prevalence: float | None) -> tuple[float, float]:
        """What each mistake in this test adds to the cost: as it is or, at a prevalence, for every IN_USE cases."""
        if prevalence is None:
            return false_positive, false_negative
        negatives, positives = (self.fp + self.tn or 1), (self.tp + self.fn or 1)
        return false_positive * IN_USE * (1 - prevalence) / negatives, false_negative * IN_USE * prevalence / positives

    @property
    def recall(self) -> float | None:
        return self.tp / (self.tp + self.fn) if self.tp + self.fn else None

    @property
    def precision(self) -> float | None:
        return self.tp / (self.tp + self.fp) if self.tp + self.fp else None

    @property
    def f1(self) -> float | None:
        return 2 * self.tp / (2 * self.tp + self.fp + self.fn) if self.tp + self.fp + self.fn else None

    @property
    def false_alarm_rate(self) -> float | None:
        return self.fp / (self.fp + self.tn) if self.fp + self.tn else None


class Target(NamedTuple):
    """An operating point, by what is held fixed there."""

    fixed: Literal["recall", "specificity", "flagged"]
    value: float
    is_a_count: bool = False  # of examples, and not a share

    @classmethod
    def of(cls, fixed: Any, value: float) -> Self:
        return cls(fixed, as_count(value), is_a_count=value >= 1 and fixed == "flagged")


class PointEstimates(NamedTuple):
    target: Target
    threshold: float | None
    metrics: Mapping[str, Estimate]


class NetBenefit(NamedTuple):
    """Of acting on the examples whose probability reaches the threshold (Vickers and Elkin, 2006)."""

    threshold: float
    found: float  # the true positives, as a share of all examples
    false_alarms: float
    prevalence: float

    @property
    def model(self) -> float:
        return self.found - self.false_alarms * self.threshold / (1 - self.threshold)

    @property
    def treat_all(self) -> float:
        return self._replace(found=self.prevalence, false_alarms=1 - self.prevalence).model


class DecisionTables(NamedTuple):
    """Each is empty unless the config asks for it."""

    points: tuple[PointEstimates, ...] = ()
    gains: tuple[PointEstimates, ...] = ()  # at each tenth
    net_benefit: tuple[NetBenefit, ...] = ()
    ks_rates: tuple[float, float] | None = None  # recall and the false positive rate, where they are furthest apart


class CalibrationBin(NamedTuple):
    """The examples given about the same probability."""

    examples: float
    stated: float
    hits: float

    def in_units(self, unit: float) -> "CalibrationBin":
        """As the independent examples that it is worth."""
        return self if unit == 1 else CalibrationBin(self.examples / unit, self.stated, self.hits / unit)


@dataclass(frozen=True)
class Thresholds:
    steps: tuple[OperatingPoint, ...]
    current: OperatingPoint
    cheapest: OperatingPoint | None
    unused: float | None  # a stated threshold that the file's own predictions do not follow
    balanced: OperatingPoint | None = (
        None  # where 0.5 was only assumed: the threshold with the highest recall plus specificity
    )

    @property
    def table(self) -> list[OperatingPoint]:
        """Every threshold once, from the most flags to the fewest."""
        cuts = dict.fromkeys(cut for cut in (*self.steps, self.current, self.cheapest, self.balanced) if cut)
        return sorted(cuts, key=lambda cut: (-cut.tp - cut.fp, math.inf if cut.threshold is None else cut.threshold))


class LabelThresholds(NamedTuple):
    """One label of a multi-label task, as it stands and at the threshold with the highest F1."""

    current: OperatingPoint
    best: OperatingPoint | None


class CoveragePoint(NamedTuple):
    """What answering only from a confidence up would do."""

    confidence: float
    share: float  # of all the examples
    accuracy: float  # among those answered


@dataclass(frozen=True)
class Confidence:
    curve: Sequence[CoveragePoint]  # from the surest, thinned for drawing
    steps: Sequence[tuple[float, Tally]]  # a few thresholds, each with the tally of its answers as right or wrong
    at_cut_off: tuple[float, Tally] | None  # the same for `abstain`


@dataclass(frozen=True)
class Scores:
    examples: int
    sums: ScoreSums
    curves: Mapping[str, Sequence[OperatingPoint]]  # by label, thinned for drawing
    bins: tuple[CalibrationBin, ...]
    thresholds: Thresholds | None
    after_softmax: bool = False  # whether the scores of more than two classes went through softmax
    # Where the rows have clusters or weights: the bins as classes, in which a hit is a right answer.
    bin_tally: Tally | None = None
    label_thresholds: Mapping[str, LabelThresholds] = field(default_factory=dict)
    tables: DecisionTables = DecisionTables()  # noqa: RUF009


def roundest_between(below: float | None, score: float) -> float:
    """The number with the fewest decimals that flags `score` and not the next score `below` it."""
    for digits in range(17):
        candidate: float = round(math.floor(score * 10**digits) / 10**digits, digits)
        if candidate <= score and (below is None or candidate > below):
            return candidate
    return score
