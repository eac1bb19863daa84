"""What kind of statistic a metric is, which tells a sampling design how to give it an interval and a test."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marksheet.stats.estimates import Floats, ratio
from marksheet.stats.tally import Tally

# With fewer examples in a class, intervals that lean on that class fall well short of 95%.
FEW_EXAMPLES = 10


class NoInterval:
    """The value stands alone, and a change in it is not tested."""


class Ranked:
    """An area under the ROC curve."""


@dataclass(frozen=True)
class Mean:
    """The mean of one number for each example."""

    is_right_or_wrong: bool = False


@dataclass(frozen=True)
class Jackknifed:
    """Any smooth function of the counts. Subclasses add what is known of its small samples."""

    def covers(self, tally: Tally) -> NDArray[np.bool_]:
        """The classes that it rests on."""
        return tally.occurring

    def support(self, tally: Tally) -> Floats:
        return tally.support * self.covers(tally)

    def is_accuracy(self, tally: Tally) -> bool:
        """Whether it is accuracy under another name here, and so has an exact test."""
        return False

    def supports_interval(self, tally: Tally) -> bool:
        examples = tally.examples[self.covers(tally)]
        return examples.size > 0 and bool((examples >= FEW_EXAMPLES).all())

    def largest_size(self, tally: Tally) -> float:
        """What it is worth in examples. A small class with no mistakes shows no variance, but has some."""
        return _size_of_mean(self.support(tally), tally.support, equal_weights=True)

    def unseen_variance(self, tally: Tally) -> float:
        """Allows for changes that the sample could easily have shown: two anywhere, and one in each small class."""
        support = tally.support[self.support(tally) > 0]
        steps = (1 / (support * len(support))) ** 2
        return float(2 * steps.max(initial=0) + steps[support < FEW_EXAMPLES].sum())

    def averaged_wholes(self, tally: Tally) -> Floats | None:
        """Where it is a plain mean of TP over a whole: each class's whole."""
        return None


@dataclass(frozen=True)
class MacroAverage(Jackknifed):
    """Every class counts the same."""

    whole: Callable[[Tally], Floats] | None = None  # where each class's estimate is its TP over this
    is_of_true_classes: bool = False  # all of them, the background too, and none that is only predicted

    def covers(self, tally: Tally) -> NDArray[np.bool_]:
        return tally.support > 0 if self.is_of_true_classes else tally.averaged & tally.occurring

    def largest_size(self, tally: Tally) -> float:
        wholes = self.whole(tally) if self.whole else tally.support
        return _size_of_mean(self.support(tally), wholes, equal_weights=True)

    def averaged_wholes(self, tally: Tally) -> Floats | None:
        return self.whole(tally) * self.covers(tally) if self.whole else None


@dataclass(frozen=True)
class WeightedAverage(Jackknifed):
    """Every class counts by its support."""

    whole: Callable[[Tally], Floats] = lambda tally: tally.support

    def covers(self, tally: Tally) -> NDArray[np.bool_]:
        return tally.averaged

    def supports_interval(self, tally: Tally) -> bool:
        support = self.support(tally)
        return bool(support[tally.examples < FEW_EXAMPLES].sum() < 0.2 * support.sum())

    def largest_size(self, tally: Tally) -> float:
        return _size_of_mean(self.support(tally), self.whole(tally), equal_weights=False)

    def unseen_variance(self, tally: Tally) -> float:
        return float(ratio(2, self.support(tally).sum() ** 2))


@dataclass(frozen=True)
class Pooled(WeightedAverage):
    """The classes' counts are added up before anything is divided."""

    def is_accuracy(self, tally: Tally) -> bool:
        return tally.task.micro_average_is_accuracy and not tally.unanswered

    def supports_interval(self, tally: Tally) -> bool:
        return bool(self.support(tally).any())


@dataclass(frozen=True)
class Agreement(Jackknifed):
    """Corrected for chance, so that it rests on the examples outside the commonest class."""

    def unseen_variance(self, tally: Tally) -> float:
        return float(2 / max(tally.total_weight - tally.support.max(), 1) ** 2)


@dataclass(frozen=True)
class GradedAgreement(Agreement):
    """A rare grade counts only for its few examples, so it does not stand in the way of an interval."""

    def supports_interval(self, tally: Tally) -> bool:
        return bool(tally.examples.sum() - tally.examples.max() >= FEW_EXAMPLES)

    def largest_size(self, tally: Tally) -> float:
        return float(tally.total_weight - tally.support.max())


@dataclass(frozen=True, kw_only=True)
class Proportion(Pooled):
    """Successes among trials, or an estimate that rises and falls with such a share."""

    trials: Callable[[Any], tuple[Any, Any]]  # the successes and the trials, from what the formula is given
    of_truth: bool = False  # whether the truth alone decides the trials, so that two models face the same ones
    of_every_class: bool = False  # the background too

    def is_accuracy(self, tally: Tally) -> bool:
        return self.of_every_class or (tally.task.micro_average_is_accuracy and (self.of_truth or not tally.unanswered))

    def from_share(self, share: Floats) -> Floats:
        return share

    def size(self, given: Any) -> Any:
        """One over the most that a single example moves the estimate."""
        return self.trials(given)[1]


@dataclass(frozen=True, kw_only=True)
class Dice(Proportion):
    """F1 is not a proportion, but it rises with one: the Jaccard index."""

    def from_share(self, share: Floats) -> Floats:
        return 2 * share / (1 + share)

    def size(self, given: Any) -> Any:
        return sum(self.trials(given)) / 2


IntervalMethod = NoInterval | Ranked | Mean | Jackknifed


def _size_of_mean(support: Floats, wholes: Floats, equal_weights: bool) -> float:
    """The size of a plain proportion that is as precise as the mean, if all classes score alike."""
    supported = support > 0
    weights = np.where(equal_weights, 1.0, support[supported])
    sizes = np.where(wholes > 0, wholes, support)[supported]
    return float(weights.sum() ** 2 / (weights**2 / sizes).sum()) if supported.any() else 0.0
