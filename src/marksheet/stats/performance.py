"""Everything that one tally says: its metrics, overall and for each class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from marksheet.stats.estimates import Estimate, as_count, estimate
from marksheet.stats.example_metrics import of_examples, whole_answers
from marksheet.stats.interval_methods import FromScores
from marksheet.stats.metrics import ACCURACY, RECALL, SPECIFICITY, Metric, metrics_of, the_metric
from marksheet.stats.repeats import Repeats
from marksheet.stats.sample import EffectiveSizes, sample_of
from marksheet.stats.scores import ScoreSums
from marksheet.stats.strata import Share
from marksheet.stats.sums import Sums, sums_of
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task


@dataclass(frozen=True)
class ClassPerformance:
    label: str
    name: str
    # With weights, these four are sums of weights.
    tp: float
    fp: float
    fn: float
    tn: float
    examples: float  # how many different ones it really has
    found: Share
    metrics: Mapping[str, Estimate]

    def __getitem__(self, metric: Metric) -> Estimate:
        return self.metrics[metric.name]

    @property
    def support(self) -> float:
        return as_count(self.found.whole)

    @property
    def rest(self) -> float:
        return self.fp + self.tn

    @property
    def times_predicted(self) -> float:
        return self.tp + self.fp

    @property
    def occurs(self) -> bool:
        return self.examples + self.fp > 0

    @property
    def recall(self) -> float | None:
        return self[RECALL].value

    @property
    def miss_rate(self) -> Estimate:
        return self[RECALL].complement

    @property
    def false_alarm_rate(self) -> Estimate:
        return self[SPECIFICITY].complement


@dataclass(frozen=True)
class Performance:
    tally: Tally
    metrics: Mapping[str, Estimate]
    classes: tuple[ClassPerformance, ...]
    effective_sizes: EffectiveSizes
    repeats: Repeats | None = None

    def __getitem__(self, metric: Metric) -> Estimate:
        """An estimate for the whole, where a number of rows is one too."""
        return Estimate(self.rows[metric.name]) if metric.level == "rows" else self.metrics.get(metric.name, Estimate())

    @property
    def rows(self) -> dict[str, int | None]:
        return {metric.name: metric.formula(self.tally) for metric in metrics_of("rows")}

    @property
    def examples(self) -> int:
        """How many different ones were scored, whatever they weigh."""
        return self.tally.distinct_total

    @property
    def total(self) -> float:
        return as_count(self.tally.total_weight)

    @property
    def correct(self) -> float:
        """The examples that it gets wholly right."""
        if self.tally.counts_labels:
            return as_count(float(f"{(self[ACCURACY].value or 0) * self.total:.12g}"))
        return as_count(self.tally.tp.sum())

    @property
    def effective_size(self) -> float:
        """How many independent examples its accuracy is worth."""
        return sample_of(whole_answers(self.tally)).accuracy.counts[1]

    @property
    def task(self) -> Task:
        return self.tally.task

    @cached_property
    def sums(self) -> Sums:
        return sums_of(self.tally)

    @property
    def overall_metrics(self) -> list[Metric]:
        """Those that apply to its task, but for the scores'."""
        return [the_metric(each.name) for level in ("matrix", "examples") for each in metrics_of(level, self.task)]

    @cached_property
    def strata(self) -> EffectiveSizes:
        """What one group is compared with another on, class by class."""
        return sample_of(self.tally).label_overlaps if self.tally.counts_labels and self.total else self.effective_sizes

    @property
    def wrong(self) -> float:
        return 0 if self[ACCURACY].value == 1 else self.total - self.correct

    def found(self, classes: Sequence[ClassPerformance]) -> Share:
        """The share right in these classes together."""
        return Share.pooled(each.found for each in classes).weakened(
            self.effective_sizes.overlap if len(classes) > 1 else 1
        )

    @cached_property
    def by_label(self) -> dict[str, ClassPerformance]:
        return {each.label: each for each in self.classes}

    @property
    def names(self) -> dict[str, str]:
        return {each.label: each.name for each in self.classes}

    def relabelled(self, labels: Mapping[str, str]) -> "Performance":
        classes = tuple(replace(each, label=labels.get(each.label, each.label)) for each in self.classes)
        tally = replace(self.tally, labels=tuple(each.label for each in classes))
        return replace(self, tally=tally, classes=classes, repeats=self.repeats and self.repeats.relabelled(labels))

    def with_estimates(self, estimates: Mapping[str, Estimate]) -> "Performance":
        """With more estimates, such as those of the scores, which a tally cannot give."""
        return replace(self, metrics={**self.metrics, **estimates})


def measure(tally: Tally, names: Mapping[str, str]) -> Performance:
    sample, repeats = sample_of(tally), Repeats.of(tally.repeats) if tally.repeats else None
    metrics = sample.overall() | of_examples(tally)
    return Performance(tally, metrics, classes_of(tally, names), sample.effective_sizes, repeats)


def of_scores(sums: ScoreSums) -> dict[str, Estimate]:
    return {
        metric.name: estimate(
            float(metric.value(sums)), *(metric.method.interval(sums) if isinstance(metric.method, FromScores) else ())
        )
        for metric in [*metrics_of("scores"), *map(the_metric, sums.requested)]
    }


def classes_of(tally: Tally, names: Mapping[str, str]) -> tuple[ClassPerformance, ...]:
    columns, worth = sample_of(tally).per_class(), sample_of(tally).effective_sizes
    counts = zip(*(map(as_count, column.tolist()) for column in (*tally.outcomes, tally.examples)), strict=True)
    return tuple(
        ClassPerformance(
            label,
            names.get(label, label),
            *(tp, fp, fn, tn, examples),
            worth.classes[index],
            {name: column[index] for name, column in columns.items()},
        )
        for index, (label, (tp, fp, fn, tn, examples)) in enumerate(zip(tally.labels, counts, strict=True))
    )
