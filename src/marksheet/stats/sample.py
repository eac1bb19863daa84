"""What intervals and tests need to know of one tally, where its rows are independent. clustered/ has the other kind."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from marksheet.stats.estimates import Floats, ratio
from marksheet.stats.interval_methods import Jackknifed, Proportion
from marksheet.stats.intervals import jackknife, wilson
from marksheet.stats.metrics import ACCURACY, F1, RECALL, Metric
from marksheet.stats.strata import Share
from marksheet.stats.sums import Sums, sums_of, sums_without_one
from marksheet.stats.tally import Outcomes, Tally

SHARE_RIGHT, SHARE_FOUND, JACCARD = (cast(Proportion, metric.method) for metric in (ACCURACY, RECALL, F1))
POOLED_JACCARD = Proportion(trials=lambda s: (s.found, s.real + s.answered - s.found))


@dataclass(frozen=True)
class EffectiveSizes:
    """How much evidence a tally is. For independent examples of one weight, every unit is 1."""

    whole: Share  # its accuracy
    classes: list[Share]  # each one's recall
    draws: float  # how many clusters of one size its clusters are worth
    freedom: float
    seen_overlap: float = 1  # how much more the classes' mistakes vary together than apart

    @cached_property
    def overlap(self) -> float:
        """How far the classes together are worth less than their sum, as where one cluster holds several."""
        return max(self.whole.unit / Share.pooled(self.classes).unit, self.seen_overlap, 1)

    @property
    def jointly(self) -> list[Share]:
        """The classes, for a test that adds them up."""
        return [each.weakened(self.overlap) for each in self.classes]


class Sample:
    freedom = math.inf  # the degrees of freedom of its variances
    caution = 1.0  # the factor on a jackknife's variance, where few draws hold a mistake

    def __init__(self, tally: Tally) -> None:
        self.tally = tally

    @cached_property
    def sums(self) -> Sums:
        return sums_of(self.tally)

    @cached_property
    def without_one(self) -> Sums:
        return sums_without_one(self.tally)

    @property
    def times(self) -> ArrayLike:
        """How many draws each entry of `without_one` stands for."""
        return self.tally.n

    @property
    def sized(self) -> Tally:
        """With each class as large as the number of independent examples that it is worth."""
        return self.tally

    @property
    def draws(self) -> float:
        return self.tally.total

    @property
    def effective_sizes(self) -> EffectiveSizes:
        return EffectiveSizes(self.accuracy, self.class_shares(SHARE_FOUND), self.draws, self.freedom)

    @property
    def accuracy(self) -> Share:
        return self.share(SHARE_RIGHT)

    @staticmethod
    def interval(share: ArrayLike, size: ArrayLike) -> tuple[Floats, Floats]:
        return wilson(share, size)

    def size(self, method: Proportion) -> float:
        """The number of independent trials that a proportion of the whole is worth."""
        return float(method.trials(self.sums)[1])

    def class_sizes(self, method: Proportion) -> Floats:
        return np.asarray(method.trials(self.tally.outcomes)[1])

    def share(self, method: Proportion) -> Share:
        part, whole = map(float, method.trials(self.sums))
        return Share(part, whole, whole / self.size(method) if whole else 1)

    def class_shares(self, method: Proportion) -> list[Share]:
        parts, wholes = method.trials(self.tally.outcomes)
        units = np.nan_to_num(ratio(wholes, self.class_sizes(method)), nan=1)
        return list(map(Share, parts.tolist(), wholes.tolist(), units.tolist()))

    def shifts(self, metric: Metric) -> Floats:
        """How far an estimate for the whole moves when each draw leaves."""
        return metric.value(self.without_one) - metric.value(self.sums)

    def unseen_variance(self, method: Jackknifed, differing: float = math.inf) -> float:
        """For a difference. `differing` counts the draws on which the two models' answers differ."""
        return method.unseen_variance(self.tally)

    def freedom_of(self, shifts: Floats) -> float:
        return self.freedom

    def largest_size(self, method: Jackknifed) -> float:
        """Any limit on what an estimate is worth, beyond those that its method knows."""
        return math.inf

    def class_jackknife(self, metric: Metric) -> tuple[Floats, Floats]:
        """Each class's bias and variance."""
        examples = np.array(self.tally.outcomes).T
        without_one = np.array([metric.value(Outcomes(*(examples - one).T)) for one in np.eye(4)]).T
        return jackknife(without_one - metric.value(self.tally.outcomes)[:, None], examples)
