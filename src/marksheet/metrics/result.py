"""Everything that one confusion matrix says."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from marksheet.metrics.counts import Counts
from marksheet.metrics.overall import overall_metrics
from marksheet.metrics.per_class import ClassResult, class_results
from marksheet.metrics.ranges import Figure


@dataclass(frozen=True)
class Result:
    counts: Counts
    metrics: Mapping[str, Figure]
    classes: tuple[ClassResult, ...]

    @property
    def rows(self) -> dict[str, int]:
        counts = self.counts
        return {"scored": counts.total, "unanswered": counts.unanswered, "unlabelled": counts.unlabelled}

    @property
    def correct(self) -> int:
        return int(self.counts.tp.sum())

    @property
    def wrong(self) -> int:
        return self.counts.total - self.correct

    def figure(self, metric: str) -> Figure:
        """A figure for the whole, where a number of rows is one too."""
        return Figure(self.rows[metric]) if metric in self.rows else self.metrics.get(metric, Figure())

    def respelt(self, labels: Mapping[str, str]) -> "Result":
        classes = tuple(replace(each, label=labels.get(each.label, each.label)) for each in self.classes)
        return Result(replace(self.counts, labels=tuple(each.label for each in classes)), self.metrics, classes)

    @cached_property
    def by_label(self) -> dict[str, ClassResult]:
        return {result.label: result for result in self.classes}

    @property
    def names(self) -> dict[str, str]:
        return {result.label: result.name for result in self.classes}


def measure(counts: Counts, names: Mapping[str, str], score_metrics: Mapping[str, Figure] | None = None) -> Result:
    return Result(counts, {**overall_metrics(counts), **(score_metrics or {})}, class_results(counts, names))
