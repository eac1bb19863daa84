"""Everything that one tally says: its metrics, overall and for each class."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from marksheet.stats.design import INDEPENDENT, Design
from marksheet.stats.figures import Figure
from marksheet.stats.metrics import RECALL, SPECIFICITY, Metric, metrics_of
from marksheet.stats.tally import Tally


@dataclass(frozen=True)
class ClassPerformance:
    label: str
    name: str
    tp: int
    fp: int
    fn: int
    tn: int
    metrics: Mapping[str, Figure]

    def __getitem__(self, metric: Metric) -> Figure:
        return self.metrics[metric.name]

    @property
    def support(self) -> int:
        return self.tp + self.fn

    @property
    def rest(self) -> int:
        return self.fp + self.tn

    @property
    def times_predicted(self) -> int:
        return self.tp + self.fp

    @property
    def occurs(self) -> bool:
        return self.tp + self.fp + self.fn > 0

    @property
    def recall(self) -> float | None:
        return self[RECALL].value

    @property
    def miss_rate(self) -> Figure:
        return _complement(self[RECALL])

    @property
    def false_alarm_rate(self) -> Figure:
        return _complement(self[SPECIFICITY])


@dataclass(frozen=True)
class Performance:
    tally: Tally
    metrics: Mapping[str, Figure]
    classes: tuple[ClassPerformance, ...]
    design: Design

    def __getitem__(self, metric: Metric) -> Figure:
        """A figure for the whole, where a number of rows is one too."""
        return Figure(self.rows[metric.name]) if metric.level == "rows" else self.metrics.get(metric.name, Figure())

    @property
    def rows(self) -> dict[str, int]:
        return {metric.name: metric.formula(self.tally) for metric in metrics_of("rows")}

    @property
    def total(self) -> int:
        return self.tally.total

    @property
    def correct(self) -> int:
        return int(self.tally.tp.sum())

    @property
    def wrong(self) -> int:
        return self.total - self.correct

    @cached_property
    def by_label(self) -> dict[str, ClassPerformance]:
        return {each.label: each for each in self.classes}

    @property
    def names(self) -> dict[str, str]:
        return {each.label: each.name for each in self.classes}

    def respelt(self, labels: Mapping[str, str]) -> "Performance":
        classes = tuple(replace(each, label=labels.get(each.label, each.label)) for each in self.classes)
        return replace(self, tally=replace(self.tally, labels=tuple(each.label for each in classes)), classes=classes)

    def with_figures(self, figures: Mapping[str, Figure]) -> "Performance":
        """With more figures, such as those of the scores, which a tally cannot give."""
        return replace(self, metrics={**self.metrics, **figures})


def measure(tally: Tally, names: Mapping[str, str], design: Design = INDEPENDENT) -> Performance:
    columns = design.per_class(tally)
    outcomes = zip(*(column.astype(int).tolist() for column in tally.outcomes), strict=True)
    classes = tuple(
        ClassPerformance(
            label, names.get(label, label), tp, fp, fn, tn, {name: column[index] for name, column in columns.items()}
        )
        for index, (label, (tp, fp, fn, tn)) in enumerate(zip(tally.labels, outcomes, strict=True))
    )
    return Performance(tally, design.overall(tally), classes, design)


def _complement(share: Figure) -> Figure:
    return Figure(*(None if end is None else 1 + end for end in share.negated))
