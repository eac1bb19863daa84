"""What the history's index lists, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from marksheet.stats.metrics import Metric
from marksheet.stats.runs import RunSummary

# Finished text, as pieces that each have a style: "", "strong" or "name".
Words = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Conclusion:
    """What a run's page one said."""

    outcome: str
    tone: str
    title: Words
    reason: Words
    note: Words
    failures: Mapping[str, Words]  # the requirements that it failed, by a key that is the same in every run


@dataclass(frozen=True)
class ListedEvaluation:
    unit: str
    examples: int
    point: RunSummary
    headline: Metric
    was_made_reference: bool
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
    conclusion: Conclusion | None  # version 0.1.0 kept none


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
