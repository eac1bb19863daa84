"""The facts that a report's sentences and pictures are chosen from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from marksheet.metrics.overall import FEW_EXAMPLES, Sums, sums
from marksheet.metrics.per_class import ClassResult
from marksheet.metrics.result import Result
from marksheet.metrics.significance import LEVEL, fisher, mcnemar


@dataclass(frozen=True)
class Mistake:
    actual: ClassResult
    predicted: ClassResult | None  # None is no answer
    count: int
    share_of_class: float
    share_of_mistakes: float


class Findings:
    def __init__(self, result: Result, positive: str | None = None) -> None:
        self._result = result
        classes = result.classes
        self.positive = None if positive is None else result.by_label[positive]
        self.occurring = [each for each in classes if each.occurs]
        self.absent = [each for each in classes if not each.occurs]
        self.supported = [each for each in classes if each.support]
        self.never_predicted = [each for each in self.supported if not each.times_predicted]
        self.only_predicted = [each for each in self.occurring if not each.support]
        self.small = [each for each in self.supported if each.support < FEW_EXAMPLES]
        self.weakest_first = sorted(self.supported, key=lambda each: (each.tp / each.support, -each.support))
        sizeable = [each for each in self.weakest_first if each.support >= FEW_EXAMPLES]
        # A class of one or two would otherwise take the headline by luck.
        self.contenders = sizeable if len(sizeable) > 1 else self.weakest_first
        self.weakest = self.contenders[0]
        self.as_weak = [
            each for each in self.contenders[1:] if each.tp * self.weakest.support == self.weakest.tp * each.support
        ]
        self.commonest = max(classes, key=lambda each: each.support)
        self.are_equally_common = len({each.support for each in self.supported}) == 1
        # The examples outside the commonest class: guessing gets none of them right.
        self.others, self.others_right = (
            result.counts.total - self.commonest.support,
            result.correct - self.commonest.tp,
        )

    @property
    def against_guessing(self) -> Literal["worse", "same", "unclear", "better"]:
        """Accuracy against always guessing the commonest class, paired on the same examples."""
        fixed, broken = self.others_right, self.commonest.fn
        if fixed <= broken:
            return "same" if fixed == broken else "worse"
        return "better" if mcnemar(fixed, broken) <= LEVEL else "unclear"

    @property
    def tells_classes_apart(self) -> bool:
        """Whether it gets the other classes right clearly more often than it gets the commonest wrong."""
        common = self.commonest
        is_higher = self.others_right * common.support > common.fn * self.others
        return is_higher and fisher(self.others_right, self.others, common.fn, common.support) <= LEVEL

    @property
    def is_lopsided(self) -> bool:
        return 0 < 9 * self.others <= self.commonest.support

    @property
    def weakest_stands_out(self) -> bool:
        """Whether it is clearly under the rest, given that it was picked for being lowest."""
        weakest, result = self.weakest, self._result
        rest = result.correct - weakest.tp, result.counts.total - weakest.support
        return fisher(weakest.tp, weakest.support, *rest) * len(self.contenders) <= LEVEL

    def least_precise(self, classes: Sequence[ClassResult]) -> ClassResult | None:
        """None unless its whole range lies under the precision of all answers."""
        overall = self._result.metrics["micro_precision"].value or 0
        lowest = min(
            (each for each in classes if each.fp),
            key=lambda each: (each.tp / each.times_predicted, -each.fp),
            default=None,
        )
        return lowest if lowest and (lowest.metrics["precision"].high or 1) < overall else None

    @cached_property
    def example(self) -> ClassResult:
        """The class that the glossary works its sums for: one whose sums show the most."""
        if self.positive and self.positive.tp:
            return self.positive
        return max(self.weakest_first, key=lambda each: (each.tp > 0, each.fp > 0 < each.fn, each.fp != each.fn))

    @cached_property
    def sums(self) -> Sums:
        return sums(self._result.counts)

    @property
    def chance(self) -> float:
        """The accuracy of the same answers, shuffled."""
        return float(self.sums.chance / self.sums.examples**2)

    @property
    def actual_variety(self) -> float:
        return float(1 - self.sums.actual_squares / self.sums.examples**2)

    @property
    def predicted_variety(self) -> float:
        return float(1 - self.sums.predicted_squares / self.sums.examples**2)

    @property
    def kinds_of_mistake(self) -> int:
        return len(self._ranked_mistakes)

    def mistakes(self, most: int, of: ClassResult | None = None) -> list[Mistake]:
        """The commonest mistakes, overall or on one actual class."""
        counts, classes = self._result.counts, self._result.classes
        cells = self._ranked_mistakes
        if of is not None:
            cells = cells[counts.actual[cells] == counts.labels.index(of.label)]
        found = []
        for cell in cells[:most]:
            actual, n = classes[counts.actual[cell]], int(counts.n[cell])
            predicted = classes[counts.predicted[cell]] if counts.predicted[cell] < len(classes) else None
            found.append(Mistake(actual, predicted, n, n / actual.support, n / self._result.wrong))
        return found

    def most_confused(self, most: int) -> list[ClassResult]:
        """The classes in the commonest mistakes, each next to the class it is taken for."""
        chosen: dict[str, ClassResult] = {}
        for together in self._confused_pairs(most):
            joined = chosen | {each.label: each for each in together}
            if len(joined) <= most:
                chosen = joined
        return list(chosen.values())

    def recall_bands(self) -> list[int]:
        """How many classes have a recall of 0 to under 10%, and so on up to 90 to 100%."""
        bands = Counter(min(10 * each.tp // each.support, 9) for each in self.supported)
        return [bands[band] for band in range(10)]

    def _confused_pairs(self, most: int) -> Iterator[Sequence[ClassResult]]:
        for mistake in self.mistakes(4 * most):
            yield [mistake.actual, mistake.predicted or mistake.actual]
        for each in self.weakest_first[: 2 * most]:
            yield [each]

    @cached_property
    def _ranked_mistakes(self) -> np.ndarray:
        counts = self._result.counts
        cells = np.flatnonzero(counts.actual != counts.predicted)
        return cells[np.lexsort((counts.support[counts.actual[cells]], -counts.n[cells]))]
