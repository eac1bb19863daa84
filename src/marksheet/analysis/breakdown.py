"""The facts that a report's sentences and pictures are chosen from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Literal

import numpy as np

from marksheet.stats.corrections import holm
from marksheet.stats.estimates import FEW_EXAMPLES, LEVEL, as_count
from marksheet.stats.metrics import KAPPA, RECALL
from marksheet.stats.paired import accuracies_differ
from marksheet.stats.performance import ClassPerformance, Performance
from marksheet.stats.significance import binomial, fisher
from marksheet.stats.strata import Stratum
from marksheet.stats.tally import Pairs


@dataclass(frozen=True)
class Mistake:
    actual: ClassPerformance
    predicted: ClassPerformance | None  # None is no answer
    count: float
    share_of_class: float
    share_of_mistakes: float


class Breakdown:
    def __init__(self, performance: Performance, positive: str | None = None) -> None:
        self._performance = performance
        classes = performance.classes
        self.positive = None if positive is None else performance.by_label[positive]
        self.occurring = [each for each in classes if each.occurs]
        self.absent = [each for each in classes if not each.occurs]
        self.supported = [each for each in classes if each.support]
        self.never_predicted = [each for each in self.supported if not each.times_predicted]
        self.only_predicted = [each for each in self.occurring if not each.support]
        self.small = [each for each in self.supported if each.examples < FEW_EXAMPLES]
        self.weakest_first = sorted(self.supported, key=lambda each: (each.tp / each.support, -each.support))
        sizeable = [each for each in self.weakest_first if each.examples >= FEW_EXAMPLES]
        # A class of one or two would otherwise take the headline by luck.
        self.contenders = sizeable if len(sizeable) > 1 else self.weakest_first
        self.weakest = self.contenders[0]
        self.as_weak = [
            each for each in self.contenders[1:] if each.tp * self.weakest.support == self.weakest.tp * each.support
        ]
        self.commonest = max(classes, key=lambda each: each.support)
        self.are_equally_common = len({each.support for each in self.supported}) == 1
        # The examples outside the commonest class: guessing gets none of them right.
        self._others = performance.found([each for each in self.supported if each is not self.commonest])
        self.others, self.others_right = self._others.whole, self._others.part

    @property
    def against_guessing(self) -> Literal["worse", "no_better", "unclear", "better"]:
        """Accuracy against always guessing the commonest class, paired on the same examples."""
        gain = self.others_right - self.commonest.fn
        if gain and accuracies_differ(Pairs.with_guessing(self._performance.tally, self.commonest.label)):
            return "better" if gain > 0 else "worse"
        return "unclear" if gain > 0 else "no_better"

    @property
    def tells_classes_apart(self) -> bool:
        """Whether it clearly agrees with the truth, or gets the others right more often than the commonest wrong."""
        if (self._performance[KAPPA].low or 0) > 0:
            return True
        common = self.commonest
        is_higher = self.others_right * common.support > common.fn * self.others
        shares = Stratum.of(self._others, common.found.complement)
        return is_higher and fisher(shares) <= LEVEL

    @property
    def is_lopsided(self) -> bool:
        return 0 < 9 * self.others <= self.commonest.support

    @property
    def weakest_stands_out(self) -> bool:
        """Whether it is clearly under the rest, given that it was picked for being lowest."""
        rest = self._performance.found([each for each in self.supported if each is not self.weakest])
        return fisher(Stratum.of(self.weakest.found, rest)) * len(self.contenders) <= LEVEL

    @cached_property
    def mostly_missed(self) -> list[ClassPerformance]:
        """The classes whose recall is significantly under one half, allowing for their number. The lowest is first."""
        sizeable = [each for each in self.weakest_first if each.examples >= FEW_EXAMPLES]
        p_values = [binomial(*each.found.counts, 0.5) if (each[RECALL].high or 1) < 0.5 else 1.0 for each in sizeable]
        return list(compress(sizeable, holm(p_values)))

    @cached_property
    def example(self) -> ClassPerformance:
        """The class that the glossary works its sums for: one whose sums show the most."""
        if self.positive and self.positive.tp:
            return self.positive
        return max(self.weakest_first, key=lambda each: (each.tp > 0, each.fp > 0 and each.fn > 0, each.fp != each.fn))

    @property
    def kinds_of_mistake(self) -> int:
        return len(self._ranked_mistakes)

    @property
    def confusions(self) -> list[tuple[ClassPerformance, ClassPerformance | None, float]]:
        """Every mistake's actual class, its answer and its count, from the commonest."""
        tally, classes, cells = self._performance.tally, self._performance.classes, self._ranked_mistakes
        answers = [*classes, None]
        columns = (each[cells].tolist() for each in (tally.actual, tally.predicted, tally.weight))
        return [(classes[actual], answers[answer], n) for actual, answer, n in zip(*columns, strict=True)]

    def mistakes(self, most: int, of: ClassPerformance | None = None) -> list[Mistake]:
        """The commonest mistakes, overall or on one actual class."""
        tally, classes = self._performance.tally, self._performance.classes
        cells = self._ranked_mistakes
        if of is not None:
            cells = cells[tally.actual[cells] == tally.labels.index(of.label)]
        found = []
        for cell in cells[:most]:
            actual, n = classes[tally.actual[cell]], as_count(float(tally.weight[cell]))
            predicted = classes[tally.predicted[cell]] if tally.predicted[cell] < len(classes) else None
            found.append(Mistake(actual, predicted, n, n / actual.support, n / self._performance.wrong))
        return found

    def most_confused(self, most: int) -> list[ClassPerformance]:
        """The classes in the commonest mistakes, each next to the class it is taken for."""
        chosen: dict[str, ClassPerformance] = {}
        for together in self._confused_pairs(most):
            joined = chosen | {each.label: each for each in together}
            if len(joined) <= most:
                chosen = joined
        return list(chosen.values())

    def recall_bands(self) -> list[int]:
        """How many classes have a recall of 0 to under 10%, and so on up to 90 to 100%."""
        bands = Counter(min(int(10 * each.tp // each.support), 9) for each in self.supported)
        return [bands[band] for band in range(10)]

    def _confused_pairs(self, most: int) -> Iterator[Sequence[ClassPerformance]]:
        for mistake in self.mistakes(4 * most):
            yield [mistake.actual, mistake.predicted or mistake.actual]
        for each in self.weakest_first[: 2 * most]:
            yield [each]

    @cached_property
    def _ranked_mistakes(self) -> np.ndarray:
        tally = self._performance.tally
        if not tally.task.has_confusion_matrix:
            return np.arange(0)
        cells = np.flatnonzero((tally.actual != tally.predicted) & (tally.weight > 0))
        return cells[np.lexsort((tally.support[tally.actual[cells]], -tally.weight[cells]))]
