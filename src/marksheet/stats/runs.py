"""Recorded runs as plain data: what the history hands to the analysis and to the index."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from marksheet.stats.figures import Figure
from marksheet.stats.performance import Performance, measure
from marksheet.stats.tally import Tally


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
class Point:
    """One evaluation's headline figures in one run."""

    date: datetime
    metrics: Mapping[str, Figure]
    fingerprint: Fingerprint
    failed: bool = False  # the run did, on a gate of any of its evaluations
    is_reference: bool = False


class Step(NamedTuple):
    """What changed from one run to the next, beside the figures."""

    date: datetime
    test_set_changed: bool
    labels_changed: bool
    same_predictions: bool  # byte for byte


def steps(points: Sequence[Point]) -> list[Step]:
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
    score_figures: Mapping[str, Figure]

    def measured(self) -> Performance:
        return measure(self.tally, self.names).with_figures(self.score_figures)


@dataclass(frozen=True)
class PastRun:
    """One evaluation in one run, whole enough to compare with."""

    name: str
    point: Point
    whole: StoredTally
    groups: Mapping[str, Mapping[str | None, StoredTally]]  # by column and value. Older runs name even tiny ones
    answers: Path | None  # its predictions in order, if they were kept


@dataclass(frozen=True)
class Past:
    """What the history says about one evaluation."""

    reference_name: str | None
    reference: PastRun | None  # None if there is none yet, or if it is damaged
    last: PastRun | None
    points: tuple[Point, ...]  # by date, ending with the last run


@dataclass(frozen=True)
class ListedEvaluation:
    unit: str
    examples: int
    point: Point
    verdict: str | None
    baseline: str | None  # the evaluation that `verdict` is against. None is the reference run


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


@dataclass(frozen=True)
class Listing:
    """One report's runs, for the index."""

    folder: str
    runs: tuple[ListedRun, ...] = ()  # by date
    damaged: tuple[str, ...] = ()
    is_too_new: bool = False
