"""Interval methods for metrics."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from marksheet.stats.estimates import Floats
from marksheet.stats.scores import ScoreSums
from marksheet.stats.tally import Tally


class NoInterval:
    """The value stands alone, and a change in it is not tested."""


@dataclass(frozen=True)
class Jackknifed:
    """Any smooth function of the counts."""

    is_pooled: bool = False  # the classes' counts are added up before anything is divided

    def is_accuracy(self, tally: Tally) -> bool:
        """Whether it is accuracy under another name here, and so has an exact test."""
        return self.is_pooled and tally.task.micro_average_is_accuracy and not tally.unanswered


@dataclass(frozen=True, kw_only=True)
class Proportion(Jackknifed):
    """Successes among trials, or an estimate that rises and falls with such a share."""

    trials: Callable[[Any], tuple[Any, Any]]  # the successes and the trials, from what the formula is given
    of_truth: bool = False  # whether the truth alone decides the trials, so that two models face the same ones
    of_every_class: bool = False  # the background too
    is_pooled: bool = True

    def is_accuracy(self, tally: Tally) -> bool:
        return self.of_every_class or (tally.task.micro_average_is_accuracy and (self.of_truth or not tally.unanswered))

    def from_share(self, share: Floats) -> Floats:
        return share


@dataclass(frozen=True, kw_only=True)
class Dice(Proportion):
    """F1 is not a proportion, but it rises with one: the Jaccard index."""

    def from_share(self, share: Floats) -> Floats:
        return 2 * share / (1 + share)


@dataclass(frozen=True)
class Mean:
    """The mean of one number for each example."""

    is_right_or_wrong: bool = False


@dataclass(frozen=True)
class FromScores:
    """Each metric of the scores has a method of its own."""

    interval: Callable[[ScoreSums], tuple[float, float]]


@dataclass(frozen=True)
class RatioOfRates:
    """The share of the positives that get an answer, over the share of the negatives that do."""

    is_of_flags: bool  # and not of its absence


IntervalMethod = NoInterval | Jackknifed | Mean | FromScores | RatioOfRates
