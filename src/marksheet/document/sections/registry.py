"""The sections that each evaluation gets, in order. A new one is a function and a line in `CHAPTERS`."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import changes
from marksheet.document.answer import answer
from marksheet.document.blocks import Block, Paragraph, Section
from marksheet.document.sections.comparison import comparison
from marksheet.document.sections.examples import examples
from marksheet.document.sections.groups import groups
from marksheet.document.sections.headline import has_matrix
from marksheet.document.sections.page_one import PageSpace, main_evaluation
from marksheet.document.sections.results import results
from marksheet.document.sections.score_analysis import scores
from marksheet.document.sections.trend import trend
from marksheet.document.text import say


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
    name: str  # in `output.sections`, in its anchor, and under `title` in results.toml
    blocks: Callable[[Subject], Iterable[Block]]  # none where it does not apply
    other_title: Callable[[EvaluationReport], str | None] = lambda evaluation: None

    def section(self, subject: Subject, number: int) -> Section | None:
        evaluation, blocks = subject.evaluation, list(self.blocks(subject))
        case = "alone" if subject.is_on_page_one else "named"
        title = say(
            f"results.title.{self.other_title(evaluation) or self.name}.{case}",
            name=evaluation.name,
            versus=evaluation.versus,
        )
        return Section(f"{self.name}-{number}", title, blocks) if blocks else None


def _results(subject: Subject) -> Iterator[Block]:
    _, evaluation, room = subject
    if not subject.is_on_page_one:
        yield Paragraph(answer(evaluation, is_named=False), "lead")
    has_shown_matrix = subject.is_on_page_one and room.has_picture and has_matrix(evaluation, room.classes)
    yield from results(evaluation, with_matrix=not has_shown_matrix)


def _comparison(subject: Subject) -> Iterator[Block]:
    if versus := subject.evaluation.versus:
        if not subject.is_on_page_one:
            yield Paragraph(changes.verdict(subject.evaluation, versus))
        yield from comparison(subject.evaluation, versus)


def _examples(subject: Subject) -> Iterable[Block]:
    chosen = subject.evaluation.examples
    return examples(subject.evaluation, chosen, subject.room.is_paged) if chosen and chosen.groups else ()


def _groups(subject: Subject) -> Iterable[Block]:
    return groups(subject.report, subject.evaluation) if subject.evaluation.slices else ()


def _scores(subject: Subject) -> Iterable[Block]:
    return scores(subject.evaluation, subject.evaluation.scores) if subject.evaluation.scores else ()


def _trend(subject: Subject) -> Iterable[Block]:
    report, evaluation, _ = subject
    return trend(evaluation, evaluation.trend, report.passed) if evaluation.trend else ()


CHAPTERS = [
    Chapter("results", _results),
    Chapter("comparison", _comparison),
    Chapter("examples", _examples),
    Chapter("groups", _groups),
    Chapter("scores", _scores, lambda evaluation: "threshold" if evaluation.thresholds else None),
    Chapter("trend", _trend),
]
