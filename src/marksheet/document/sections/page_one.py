"""Page one, which must stand alone: the verdict, the author's word, one figure, the requirements and the findings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import changes, findings, prevalence_and_costs, sampling
from marksheet.document.blocks import Block, Paragraph, Prose, Section, Topic
from marksheet.document.phrases import byline
from marksheet.document.prevalence_and_costs import cost
from marksheet.document.sections.headline import headline, picture, side_by_side
from marksheet.document.sections.models import ranked
from marksheet.document.sections.requirements import required, requirements
from marksheet.document.task_words import words_for
from marksheet.document.tasks import when_sure
from marksheet.document.text import NOTHING, Text, say
from marksheet.document.verdict import faults_in_passing, other_findings, verdict

_LONG_TITLE = 60
_SHORT_SUMMARY = 500


@dataclass(frozen=True)
class PageSpace:
    """How much page one may hold. Whatever it has no room for comes later, but a bad finding always stays."""

    is_paged: bool = False
    style: str = ""
    gates: int = 10
    remarks: int = 10
    models: int = 30
    classes: int = 8
    has_about: bool = True
    has_picture: bool = True
    has_long_summary: bool = True


SCREEN = PageSpace()
_SQUEEZED = PageSpace(is_paged=True, style="squeezed")
_BARE = replace(_SQUEEZED, has_about=False, has_picture=False)
# The PDF tries each in turn, until page one fits on one sheet.
ROOMS = (
    PageSpace(is_paged=True, classes=20),
    PageSpace(is_paged=True),
    _SQUEEZED,
    replace(_SQUEEZED, has_about=False, remarks=5),
    _BARE,
    replace(_BARE, gates=6, remarks=4, models=12, has_long_summary=False),
    replace(_BARE, gates=3, remarks=0, models=6, has_long_summary=False),
)


@dataclass(frozen=True)
class Heading(Block):
    kind = "heading"
    dateline: Text
    title: Text
    subtitle: Text
    is_long: bool = False
    link: Text = NOTHING


@dataclass(frozen=True)
class AuthorSummary(Block):
    kind = "authors-word"
    heading: Text
    markdown: str


class Remark(NamedTuple):
    level: str
    text: Text


@dataclass(frozen=True)
class Remarks(Block):
    kind = "remarks"
    items: Sequence[Remark]


@dataclass(frozen=True)
class Contents(Block):
    kind = "contents"
    title: Text
    entries: Sequence[tuple[str, Text]]  # each an anchor and a title


def main_evaluation(report: Report) -> EvaluationReport | None:
    """The one model that the report is about, if there is one."""
    return report.featured[0] if len(report.featured) == 1 else None


def page_one(report: Report, room: PageSpace, is_brief: bool, link: Text) -> Section:
    main, later = main_evaluation(report), "in_json" if is_brief else "later"
    dateline = say(
        "page_one.dateline." + ("signed" if report.about.author and not report.about.summary else "unsigned"),
        report=report,
    )
    blocks: list[Block] = [
        Heading(dateline, report.title, _what_was_tested(report), len(report.title) > _LONG_TITLE, link),
        verdict(report),
    ]
    if report.about.summary:
        blocks.append(
            _authors_word(report) if _holds_summary(report, room) else Paragraph(say("page_one.summary.later"))
        )
    if report.ranking:
        blocks.append(ranked(report, report.ranking, room.models))
    else:
        blocks += headline(report, main) if main else [side_by_side(report, room.models)]
    if main and main.in_use:
        blocks.append(
            Topic(
                prevalence_and_costs.heading(main, main.in_use),
                [Paragraph(prevalence_and_costs.plainly(main, main.in_use))],
            )
        )
    if gates := len(required(report)):
        listing: list[Block] = [requirements(report, room.gates)]
        if gates > room.gates:
            listing.append(Paragraph(say(f"page_one.more_gates.{later}", n=gates - room.gates), "note"))
        blocks.append(Topic(say("page_one.requirements"), listing, may_break=True))
    if main and room.has_picture:
        blocks.append(picture(main, room.classes))
    here, elsewhere = _remarks(report, room)
    if elsewhere:
        here.append(Remark("note", say(f"page_one.more_remarks.{later}", n=len(elsewhere))))
    if here:
        blocks.append(Topic(say("page_one.remarks"), [Remarks(here)], may_break=True))
    if room.has_about and (about := _about(report)):
        blocks.append(Topic(say("page_one.about.heading"), about, may_break=True))
    return Section("page-one", report.title, blocks, style=room.style, template="sections/page-one.html")


def overflow(report: Report, room: PageSpace, is_brief: bool) -> Iterator[Section]:
    """What page one had no room for. The author's own words are printed even in a brief."""
    if not _holds_summary(report, room):
        yield Section("summary", say("page_one.summary.title"), [_authors_word(report)])
    if not room.has_about and (about := _about(report)):
        yield Section("about", say("page_one.about.heading"), about)
    if not is_brief and (elsewhere := _remarks(report, room)[1]):
        yield Section("findings", say("page_one.more_remarks.title"), [Remarks(elsewhere)])


def _holds_summary(report: Report, room: PageSpace) -> bool:
    return room.has_long_summary or len(report.about.summary) <= _SHORT_SUMMARY


def _authors_word(report: Report) -> AuthorSummary:
    return AuthorSummary(byline(report.about.author), report.about.summary)


def _about(report: Report) -> list[Block]:
    parts = {"purpose": report.about.purpose, "data": report.about.data, "limitations": report.about.limitations}
    return [Prose(say(f"page_one.about.{key}"), text) for key, text in parts.items() if text]


def _remarks(report: Report, room: PageSpace) -> tuple[list[Remark], list[Remark]]:
    """Those for page one, and the rest."""
    found = other_findings(report)

    def of_level(level: str) -> list[Remark]:
        return [Remark(level, text) for text in findings.sentences(report, (f for f in found if f.level == level))]

    news = [
        Remark("note", findings.attributed(report, each.name, text))
        for each in report.detailed
        for text in (
            None if main_evaluation(report) else prevalence_and_costs.in_a_line(each),
            changes.news_of_last_run(report, each),
            cost(each),
            when_sure(each),
        )
        if text
    ]
    others = [*of_level("warning"), *news, *of_level("note")]
    # A pointer to one more takes as much room as the remark itself.
    most = len(others) if len(others) == room.remarks + 1 else room.remarks
    of_the_rest = [Remark("bad", text)] if (text := faults_in_passing(report)) else []
    return [*of_level("bad"), *of_the_rest, *others[:most]], others[most:]


def _what_was_tested(report: Report) -> Text:
    main = main_evaluation(report)
    if report.ranking:
        (first,) = report.detailed
        return say(
            "page_one.tested.ranked",
            n=len(report.evaluations),
            sample=sampling.tested_on(first),
            classes=_classes(first),
        )
    if main is None:
        return say("page_one.tested.several", n=len(report.evaluations))
    files = [source.name for source in main.sources if not source.is_truth]
    is_default_name = main.name == "model" or any(name.startswith(f"{main.name}.") for name in files)
    is_named = len(report.evaluations) > 1 or not is_default_name
    return say(
        f"page_one.tested.{'compared' if main.versus else 'alone'}",
        model=say("page_one.model.named" if is_named else "page_one.model.unnamed", name=main.name),
        sample=sampling.tested_on(main),
        classes=_classes(main),
        versus=main.versus,
    )


def _classes(evaluation: EvaluationReport) -> Text:
    kind = words_for(evaluation.performance.task).classes
    return say(f"page_one.classes.{kind}", n=len(evaluation.breakdown.supported))
