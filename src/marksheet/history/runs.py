"""Recorded runs as plain data: what the history hands to the analysis and to its index."""

import hashlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from marksheet.stats.drift import Predictions
from marksheet.stats.estimates import Estimate
from marksheet.stats.metrics import Metric
from marksheet.stats.performance import Performance, classes_of, measure
from marksheet.stats.repeats import Repeats
from marksheet.stats.sample import sample_of
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task

REFERENCE_SUFFIX = "-reference"  # of a run's folder
# Finished text, as pieces that each have a style: "", "strong" or "name".
StoredText = tuple[tuple[str, str], ...]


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
    """One evaluation's headline estimates in one run."""

    date: datetime
    metrics: Mapping[str, Estimate]
    fingerprint: Fingerprint
    terms: Mapping[str, str]
    failed: bool = False  # the run did, on a gate of any of its evaluations
    is_reference: bool = False
    has_labels: bool = True

    def estimate(self, metric: Metric) -> Estimate:
        """A run keeps only the estimates that were its main ones."""
        return self.metrics.get(metric.name, Estimate())

    def on_terms(self, terms: Mapping[str, str]) -> "RunSummary":
        """Without the estimates that rest on other terms."""
        return replace(self, metrics=_on_terms(self.metrics, self.terms, terms))


def _on_terms(
    estimates: Mapping[str, Estimate], own: Mapping[str, str], terms: Mapping[str, str]
) -> dict[str, Estimate]:
    return {name: each for name, each in estimates.items() if own.get(name) == terms.get(name, own.get(name))}


class Step(NamedTuple):
    """What changed from one run to the next, beside the estimates."""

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
    estimates: Mapping[str, Estimate]  # those that the tally cannot give again
    repeats: Repeats | None = None
    knows_design: bool = True  # version 0.1.0 took every row as independent
    class_estimates: Sequence[Mapping[str, Estimate]] = ()  # the same for each label of a multi-label task

    def measured(self, like: Performance, label_map: Mapping[str, str]) -> Performance:
        """With today's background and order of grades. A run that knew nothing of clusters is given today's too."""
        tally = self.tally
        if tally.counts_labels:
            return self._as_recorded()
        left_out = {like.tally.labels[each] for each in like.task.background}
        background = tuple(at for at, label in enumerate(tally.labels) if label_map.get(label, label) in left_out)
        tally = replace(tally, task=Task(is_ordinal=like.task.is_ordinal, background=background))
        if like.tally.clusters and not self.knows_design:
            worth = like.effective_sizes.whole.counts[1] / like.tally.total
            tally = tally.with_effective_sizes(tally.support * worth, tally.total * worth)
        return replace(measure(tally, self.names).with_estimates(self.estimates), repeats=self.repeats)

    def _as_recorded(self) -> Performance:
        """Which labels came together is not stored, so the intervals cannot be worked out again."""
        own = zip(classes_of(self.tally, self.names), self.class_estimates, strict=True)
        classes = tuple(replace(each, metrics=estimates) for each, estimates in own)
        return Performance(self.tally, self.estimates, classes, sample_of(self.tally).effective_sizes, self.repeats)


@dataclass(frozen=True)
class PastRun:
    """One evaluation in one run, whole enough to compare with."""

    name: str
    point: RunSummary
    whole: StoredTally
    groups: Mapping[str, Mapping[str | None, StoredTally]]  # by column and value. Older runs name even tiny ones
    answers: Path | None  # its predictions in order, if they were kept
    has_weights: bool
    predictions: Predictions
    has_biased_labels: bool

    def on_terms(self, terms: Mapping[str, str]) -> "PastRun":
        def kept(stored: StoredTally) -> StoredTally:
            return replace(stored, estimates=_on_terms(stored.estimates, self.point.terms, terms))

        groups = {column: {value: kept(each) for value, each in own.items()} for column, own in self.groups.items()}
        return replace(self, whole=kept(self.whole), groups=groups)


@dataclass(frozen=True)
class EvaluationHistory:
    """What the history says about one evaluation."""

    reference_name: str | None
    reference: PastRun | None  # None if there is none yet, or if it is damaged
    last: PastRun | None
    points: tuple[RunSummary, ...]  # by date, ending with the last run


@dataclass(frozen=True)
class Conclusion:
    """What a run's page one said."""

    outcome: str
    tone: str
    title: StoredText
    reason: StoredText
    note: StoredText
    failures: Mapping[str, StoredText]  # the requirements that it failed, by a key that is the same in every run


class Reading(NamedTuple):
    value: float | None
    low: float | None = None
    high: float | None = None
    failed: bool = False  # the requirement, or for a chart that is none, any on this class or group


@dataclass(frozen=True)
class Chart:
    """One run's point on each line of one of the index's charts."""

    kind: Literal["requirement", "classes", "groups"]
    title: StoredText
    metric: str
    lines: Mapping[str, Reading]  # by the name of the class or group. The whole has none
    limit: float | None = None
    is_change: bool = False  # from the baseline
    names_groups: bool = False
    requirement: str | None = None  # its key among a conclusion's failures


@dataclass(frozen=True)
class ListedEvaluation:
    unit: str | None  # the config's own
    examples: int
    point: RunSummary
    headline: Metric
    was_made_reference: bool
    verdict: str | None
    baseline: str | None  # the evaluation that `verdict` is against. None is the reference run
    charts: Mapping[str, Chart]  # by a key that is the same in every run
    min_group: int
    labelled_share: float = 1
    has_biased_labels: bool = False


@dataclass(frozen=True)
class ListedRun:
    name: str
    title: str
    date: datetime
    passed: bool
    gates_checked: int
    gates_skipped: int
    files: tuple[str, ...]
    evaluations: Mapping[str, ListedEvaluation]
    conclusion: Conclusion | None  # version 0.1.0 kept none
    supersedes: tuple[str, ...] = ()

    @property
    def min_group(self) -> int:
        return max(each.min_group for each in self.evaluations.values())

    @property
    def has_labels(self) -> bool:
        return any(each.point.has_labels for each in self.evaluations.values())


class Streak(NamedTuple):
    """Failures in a row, up to the latest run."""

    since: datetime
    runs: int
    may_be_longer: bool = False  # the run before them failed, but does not say on what


def failing(runs: Sequence[ListedRun]) -> Streak:
    """The latest run must have failed."""
    failed = list(takewhile(lambda run: not run.passed, reversed(runs)))
    return Streak(failed[-1].date, len(failed))


def failing_on(runs: Sequence[ListedRun], requirement: str) -> Streak:
    """The latest run must have failed that requirement."""
    failed = list(takewhile(lambda run: run.conclusion and requirement in run.conclusion.failures, reversed(runs)))
    before = runs[: -len(failed)][-1:]
    return Streak(failed[-1].date, len(failed), any(not run.passed and run.conclusion is None for run in before))


@dataclass(frozen=True)
class Listing:
    """One report's runs, for the index."""

    folder: str
    runs: tuple[ListedRun, ...] = ()  # by date
    damaged: tuple[str, ...] = ()
    is_too_new: bool = False


def run_anchor(folder: str, run: str) -> str:
    """What the index knows a run by. It comes from the run's number and day, which are known before it is stored."""
    return f"{hashlib.sha256(os.fsencode(folder)).hexdigest()[:8]}-{run.removesuffix(REFERENCE_SUFFIX)}"
