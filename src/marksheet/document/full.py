"""The full report, for the HTML and the PDF: which sections it has, and in what order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document.answer import answer
from marksheet.document.blocks import Block, Paragraph, Section
from marksheet.document.sections.comparison import comparison
from marksheet.document.sections.every_class import every_class
from marksheet.document.sections.glossary import glossary
from marksheet.document.sections.groups import groups
from marksheet.document.sections.page_one import Room, all_findings, extras, page_one
from marksheet.document.sections.requirements import requirements_in_full
from marksheet.document.sections.results import results
from marksheet.document.sections.scores import scores
from marksheet.document.sections.sources import sources
from marksheet.document.sections.trend import trend
from marksheet.document.text import TERM, Text, say
from marksheet.document.wording import Wording


@dataclass(frozen=True)
class Document:
    title: Text
    date: datetime | None
    sections: Sequence[Section]
    anchors: frozenset[str] = frozenset()  # the places that its links may lead to


def full_report(report: Report, wording: Wording, room: Room) -> Document:
    first = page_one(report, room)
    overflow = filter(None, [requirements_in_full(report, room.gates), all_findings(report, room)])
    body = [*overflow, *(each for place in enumerate(report.featured_first, 1) for each in _chapters(report, *place))]
    back = list(filter(None, [sources(report), every_class(report.featured_first, len(report.evaluations) > 1)]))
    used = {term for section in [first, *body, *back] for term in section.terms(wording)}
    rest = [*body, glossary(report, used, wording), *back]
    more = list(extras(report, rest))
    if room.has_extras:
        front = [replace(first, blocks=[*first.blocks, *more])]
    else:
        front = [first, Section("about", say("page_one.page_two"), more[::-1])]
    anchors = frozenset([*(f"#{section.anchor}" for section in rest), *(TERM + term for term in used)])
    return Document(report.title, report.date, [*front, *rest], anchors)


def _chapters(report: Report, number: int, evaluation: EvaluationReport) -> Iterator[Section]:
    naming = "named" if len(report.evaluations) > 1 else "alone"

    def section(part: str, blocks: Iterable[Block], title: str = "") -> Section:
        words = say(f"results.title.{title or part}.{naming}", name=evaluation.name, versus=evaluation.versus)
        return Section(f"{part}-{number}", words, list(blocks))

    lead = [] if report.featured == [evaluation] else [Paragraph(answer(evaluation, is_named=False), "lead")]
    yield section("results", [*lead, *results(evaluation)])
    if evaluation.versus:
        yield section("comparison", comparison(evaluation, evaluation.versus))
    if evaluation.slices:
        own = [each for each in report.findings if each.evaluation == evaluation.name]
        yield section("groups", groups(evaluation, own))
    if evaluation.scores:
        yield section("scores", scores(evaluation, evaluation.scores), "threshold" if evaluation.thresholds else "")
    if evaluation.trend:
        yield section("trend", trend(evaluation, evaluation.trend))
