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
        self.weakest = self.weakest_first[0]
        self.as_weak = [
            each for each in self.weakest_first[1:] if each.tp * self.weakest.support == self.weakest.tp * each.support
        ]
        self.commonest = max(classes, key=lambda each: each.support)

    @property
    def against_guessing(self) -> Literal["worse", "same", "unclear", "better"]:
        """Accuracy against always guessing the commonest class."""
        correct, guessed = self._result.correct, self.commonest.support
        if correct <= guessed:
            return "same" if correct == guessed else "worse"
        low = self._result.metrics["accuracy"].low or 0
        return "better" if low > guessed / self._result.counts.total else "unclear"

    @staticmethod
    def least_precise(classes: Sequence[ClassResult]) -> ClassResult | None:
        mistaken = [each for each in classes if each.fp]
        return min(mistaken, key=lambda each: (each.tp / each.times_predicted, -each.fp), default=None)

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
