"""Recorded runs as plain data: what the history hands to the analysis."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from marksheet.stats.design import INDEPENDENT
from marksheet.stats.figures import Figure
from marksheet.stats.metrics import Metric
from marksheet.stats.performance import Performance, classes_of, measure
from marksheet.stats.repeats import Repeats
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task


class Fingerprint(NamedTuple):
    """SHA-256 digests, to tell what changed between runs."""

    test_set: str
    labels: str
    prediction_files: str
    truth_files: str | None
    test_set_by_id: str | None = None  # in the order of ids that the config does not name, if there are any

    def has_ids_of(self, other: "Fingerprint") -> bool:
        return self.test_set_by_id is not None and self.test_set_by_id == other.test_set_by_id

    def has_test_set_of(self, other: "Fingerprint") -> bool:
        return self.test_set == other.test_set or self.has_ids_of(other)


@dataclass(frozen=True)
class RunSummary:
    """One evaluation's headline figures in one run."""

    date: datetime
    metrics: Mapping[str, Figure]
    fingerprint: Fingerprint
    failed: bool = False  # the run did, on a gate of any of its evaluations
    is_reference: bool = False

    def figure(self, metric: Metric) -> Figure:
        """A run keeps only the figures that were its main ones."""
        return self.metrics.get(metric.name, Figure())


class Step(NamedTuple):
    """What changed from one run to the next, beside the figures."""

    date: datetime
    test_set_changed: bool
    labels_changed: bool
    same_predictions: bool  # byte for byte


def steps(points: Sequence[RunSummary]) -> list[Step]:
    return [
        Step(
            now.date,
            not now.fingerprint.has_test_set_of(before.fingerprint),
            now.fingerprint.labels != before.fingerprint.labels,
            now.fingerprint.prediction_files == before.fingerprint.prediction_files,
        )
        for before, now in pairwise(points)
    ]


@dataclass(frozen=True)
class StoredTally:
    tally: Tally
    names: Mapping[str, str]
    figures: Mapping[str, Figure]  # those that the tally cannot give again
    repeats: Repeats | None = None
    knows_design: bool = True  # version 0.1.0 took every row as independent
    class_figures: Sequence[Mapping[str, Figure]] = ()  # the same for each label of a multi-label task

    def measured(self, like: Performance, respelling: Mapping[str, str]) -> Performance:
        """With today's background and order of grades. A run that knew nothing of clusters is given today's too."""
        tally = self.tally
        if tally.counts_labels:
            return self._as_recorded()
        left_out = {like.tally.labels[each] for each in like.task.background}
        background = tuple(at for at, label in enumerate(tally.labels) if respelling.get(label, label) in left_out)
        tally = replace(tally, task=Task(is_ordinal=like.task.is_ordinal, background=background))
        if like.tally.clusters and not self.knows_design:
            worth = like.worth.whole.counts[1] / like.tally.total
            tally = tally.worth_only(tally.support * worth, tally.total * worth)
        return replace(measure(tally, self.names).with_figures(self.figures), repeats=self.repeats)

    def _as_recorded(self) -> Performance:
        """Which labels came together is not stored, so the ranges cannot be worked out again."""
        own = zip(classes_of(self.tally, self.names, INDEPENDENT), self.class_figures, strict=True)
        classes = tuple(replace(each, metrics=figures) for each, figures in own)
        return Performance(self.tally, self.figures, classes, INDEPENDENT, INDEPENDENT.worth(self.tally), self.repeats)


@dataclass(frozen=True)
class PastRun:
    """One evaluation in one run, whole enough to compare with."""

    name: str
    point: RunSummary
    whole: StoredTally
    groups: Mapping[str, Mapping[str | None, StoredTally]]  # by column and value. Older runs name even tiny ones
    answers: Path | None  # its predictions in order, if they were kept
    has_weights: bool


@dataclass(frozen=True)
class Past:
    """What the history says about one evaluation."""

    reference_name: str | None
    reference: PastRun | None  # None if there is none yet, or if it is damaged
    last: PastRun | None
    points: tuple[RunSummary, ...]  # by date, ending with the last run
