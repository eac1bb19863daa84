"""The sections that each evaluation gets, in order. A new one is a function and a line in `CHAPTERS`."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from marksheet.analysis.findings.kinds import PredictionDrift
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import changes
from marksheet.document.blocks import Block, Paragraph, Section
from marksheet.document.drift import drift_in_words, without_labels
from marksheet.document.sections.comparison import comparison
from marksheet.document.sections.diagnostic import diagnostic
from marksheet.document.sections.drift import distributions, drift_by_group
from marksheet.document.sections.examples import examples
from marksheet.document.sections.fairness import fairness
from marksheet.document.sections.groups import groups
from marksheet.document.sections.operating_points import gains
from marksheet.document.sections.page_one import PageSpace, main_evaluation
from marksheet.document.sections.pictures import has_matrix
from marksheet.document.sections.results import results
from marksheet.document.sections.score_analysis import scores
from marksheet.document.sections.segments import segments
from marksheet.document.sections.trend import trend
from marksheet.document.statements import overview
from marksheet.document.text import say
from marksheet.stats.metrics import PSI


class Subject(NamedTuple):
    """What a chapter is about."""

    report: Report
    evaluation: EvaluationReport
    room: PageSpace

    @property
    def is_on_page_one(self) -> bool:
        """What page one has shown of its one model is not shown again."""
        return main_evaluation(self.report) is self.evaluation


class Chapter(NamedTuple):
    name: str  # in `output.sections`, in its anchor, and under `title` in results.ftl
    blocks: Callable[[Subject], Iterable[Block]]  # none where it does not apply
    other_title: Callable[[EvaluationReport], str | None] = lambda evaluation: None
    needs_labels: bool = True

    def section(self, subject: Subject, number: int) -> Section | None:
        evaluation, blocks = subject.evaluation, list(self.blocks(subject))
        whose = "alone" if subject.is_on_page_one else "named"
        key = f"results.title.{self.other_title(evaluation) or self.name}"
        title = say(key, whose=whose, name=evaluation.name, baseline=evaluation.versus)
        return Section(f"{self.name}-{number}", title, blocks) if blocks else None


def _results(subject: Subject) -> Iterator[Block]:
    _, evaluation, room = subject
    if not subject.is_on_page_one:
        yield Paragraph(overview(evaluation))
    has_shown_matrix = subject.is_on_page_one and room.has_picture and has_matrix(evaluation, room.classes)
    yield from results(evaluation, with_matrix=not has_shown_matrix)


def _comparison(subject: Subject) -> Iterator[Block]:
    if versus := subject.evaluation.versus:
        if not subject.is_on_page_one:
            yield Paragraph(changes.summary(subject.evaluation, versus))
        yield from comparison(subject.evaluation, versus)


def _examples(subject: Subject) -> Iterable[Block]:
    chosen = subject.evaluation.examples
    return examples(subject.evaluation, chosen, subject.room.is_paged) if chosen and chosen.groups else ()


def _groups(subject: Subject) -> Iterable[Block]:
    return groups(subject.report, subject.evaluation) if subject.evaluation.slices else ()


def _fairness(subject: Subject) -> Iterable[Block]:
    return fairness(subject.evaluation) if subject.evaluation.fairness else ()


def _segments(subject: Subject) -> Iterable[Block]:
    report, evaluation, _ = subject
    return segments(report, evaluation, evaluation.segments) if evaluation.segments else ()


def _scores(subject: Subject) -> Iterable[Block]:
    return scores(subject.evaluation, subject.evaluation.scores) if subject.evaluation.scores else ()


def _diagnostic(subject: Subject) -> Iterable[Block]:
    evaluation = subject.evaluation
    positive = evaluation.positive_class if "diagnostic" in evaluation.added_sections else None
    return diagnostic(evaluation, positive) if positive else ()


def _gains(subject: Subject) -> Iterable[Block]:
    scores = subject.evaluation.scores
    return gains(subject.evaluation, scores.tables.gains) if scores and scores.tables.gains else ()


def _drift(subject: Subject) -> Iterator[Block]:
    """With labels, it is there only where it has something to explain."""
    report, evaluation, room = subject
    is_found = any(isinstance(each, PredictionDrift) and each.evaluation == evaluation.name for each in report.findings)
    is_gated = any(gate.metric is PSI for gate in evaluation.gates)
    if evaluation.has_labels and not (evaluation.drift and (is_found or is_gated)):
        return
    if evaluation.has_labels and evaluation.drift:
        yield Paragraph(drift_in_words(evaluation, evaluation.drift))
    elif not subject.is_on_page_one:
        yield Paragraph(without_labels(evaluation))
    if evaluation.has_labels or not (subject.is_on_page_one and room.has_picture):
        yield from distributions(evaluation, evaluation.drift)
    yield from drift_by_group(evaluation)


def _trend(subject: Subject) -> Iterable[Block]:
    report, evaluation, _ = subject
    return trend(evaluation, evaluation.trend, report.passed) if evaluation.trend else ()


CHAPTERS = [
    Chapter("results", _results),
    Chapter("comparison", _comparison),
    Chapter("examples", _examples),
    Chapter("groups", _groups),
    Chapter("fairness", _fairness, needs_labels=False),
    Chapter("segments", _segments),
    Chapter("scores", _scores, lambda evaluation: "threshold" if evaluation.thresholds else None),
    Chapter("diagnostic", _diagnostic),
    Chapter("gains", _gains),
    Chapter("drift", _drift, needs_labels=False),
    Chapter("trend", _trend, needs_labels=False),
]
