"""The full report, for the HTML and the PDF: which sections it has, and in what order."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from marksheet.analysis.report import Report
from marksheet.document.blocks import Entry, Section, walk
from marksheet.document.sections.every_class import every_class
from marksheet.document.sections.glossary import glossary
from marksheet.document.sections.models import models
from marksheet.document.sections.page_one import Contents, PageSpace, main_evaluation, overflow, page_one
from marksheet.document.sections.registry import CHAPTERS, Subject
from marksheet.document.sections.requirements import requirements_in_full
from marksheet.document.sections.sources import sign_off, sources
from marksheet.document.text import NOTHING, TERM, Text, say
from marksheet.document.wording import Wording

_MOST_LISTED = 12


@dataclass(frozen=True)
class Document:
    title: Text
    date: datetime | None
    sections: Sequence[Section]
    anchors: frozenset[str] = frozenset()  # the places that its links may lead to
    is_paged: bool = False


def full_report(
    report: Report,
    wording: Wording,
    room: PageSpace,
    chosen: Collection[str] | None = None,
    link: Text = NOTHING,
) -> Document:
    """`chosen` holds the names of `output.sections`. None is all of them."""

    def is_chosen(name: str) -> bool:
        return chosen is None or name in chosen

    is_brief = chosen is not None and not chosen
    first = page_one(report, room, is_brief, link, has_sources=is_chosen("sources"))
    rest = list(overflow(report, room, is_brief))
    if not is_brief and (more_gates := requirements_in_full(report, room.gates)):
        rest.append(more_gates)
    if report.ranking and is_chosen("models"):
        rest.append(models(report, report.ranking, room.models))
    for number, evaluation in enumerate(report.detailed, 1):
        subject = Subject(report, evaluation, room)
        rest += filter(
            None,
            (
                each.section(subject, number)
                for each in CHAPTERS
                if is_chosen(each.name) and (evaluation.has_labels or not each.needs_labels)
            ),
        )
    if is_chosen("sources"):
        rest.append(sources(report))
    if report.about.sign_off and not is_brief:
        rest.append(Section("sign-off", say("sources.sign_off"), [sign_off(report.about.sign_off)], "block"))
    labelled = [each for each in report.detailed if each.has_labels]
    appendix = every_class(labelled, main_evaluation(report) is None, room.is_paged) if is_chosen("classes") else None
    last = [appendix] if appendix else []

    used = set()
    if is_chosen("glossary"):
        linked = {term for section in [first, *rest, *last] for term in section.terms(wording)}
        rest.append(glossary(report, linked, wording))
        used = {block.term for block, _ in walk(rest[-1].blocks) if isinstance(block, Entry)}
    rest += last
    if rest:
        first = replace(first, blocks=[*first.blocks, _contents(rest)])
    anchors = frozenset(
        [*(f"#{anchor}" for section in rest for anchor in section.anchors), *(TERM + term for term in used)]
    )
    return Document(first.title, report.date, [first, *rest], anchors, room.is_paged)


def _contents(sections: Sequence[Section]) -> Contents:
    """With many models, only the first one's chapters are listed."""
    if len(sections) > _MOST_LISTED:
        sections = [each for each in sections if not each.anchor[-1].isdigit() or each.anchor.endswith("-1")]
    return Contents(say("page_one.contents"), [(each.anchor, each.title) for each in sections])
