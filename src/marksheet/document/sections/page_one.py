"""Page one, a decision brief: the verdict, three key figures, the requirements, what changed and the findings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from marksheet.analysis.report import EvaluationReport, Report
from marksheet.document import changes, findings, numbers
from marksheet.document.blocks import Block, Paragraph, Prose, Remark, Section, Topic
from marksheet.document.drift import without_labels
from marksheet.document.in_use import cheaper_threshold, cost, precision_in_use
from marksheet.document.phrases import byline, clusters_of, unit_of
from marksheet.document.sections.key_figures import key_figures
from marksheet.document.sections.models import ranked, unranked
from marksheet.document.sections.pictures import pictures
from marksheet.document.sections.requirements import required, requirements_table
from marksheet.document.sections.sources import sign_off
from marksheet.document.statements import abstaining, particulars
from marksheet.document.text import NOTHING, Day, Text, in_a_row, say
from marksheet.document.verdict import (
    acknowledged,
    faults_in_passing,
    gives_the_headline,
    gives_the_main_result,
    other_findings,
    report_title,
    verdict,
)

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
    has_figures: bool = True


SCREEN = PageSpace()
_SQUEEZED = PageSpace(is_paged=True, style="squeezed")
_BARE = replace(_SQUEEZED, has_about=False, has_picture=False)
# The PDF tries each in turn, until page one fits on one sheet.
ROOMS = (
    PageSpace(is_paged=True, classes=20),
    PageSpace(is_paged=True),
    _SQUEEZED,
    replace(_SQUEEZED, has_about=False, remarks=5),
    replace(_SQUEEZED, has_about=False, remarks=5, classes=5),
    _BARE,
    replace(_BARE, gates=6, remarks=4, models=12, has_long_summary=False),
    replace(_BARE, gates=3, remarks=0, models=6, has_long_summary=False),
    replace(_BARE, gates=3, remarks=0, models=3, has_long_summary=False, has_figures=False),
    replace(_BARE, gates=1, remarks=0, models=3, has_long_summary=False, has_figures=False),
)

# A brief should be one sheet, so it gives up its pictures before the author's words.
ROOMS_OF_A_BRIEF = (*ROOMS[:3], replace(_SQUEEZED, has_picture=False), *ROOMS[3:])


@dataclass(frozen=True)
class Heading(Block):
    kind = "heading"
    dateline: Text
    title: Text
    facts: Sequence[tuple[Text, Text]] = ()
    is_long: bool = False
    link: Text = NOTHING


@dataclass(frozen=True)
class AuthorSummary(Block):
    kind = "authors-word"
    heading: Text
    markdown: str


@dataclass(frozen=True)
class Remarks(Block):
    kind = "remarks"
    items: Sequence[Remark]


@dataclass(frozen=True)
class Contents(Block):
    kind = "contents"
    title: Text
    entries: Sequence[tuple[str, Text]]  # each an anchor and a title

    @property
    def label(self) -> Text:
        return say("formats.fact", name=self.title, value=NOTHING)


def main_evaluation(report: Report) -> EvaluationReport | None:
    """The one model that the report is about, if there is one."""
    return report.featured[0] if len(report.featured) == 1 else None


def page_one(report: Report, room: PageSpace, is_brief: bool, link: Text, has_sources: bool) -> Section:
    main, title, elsewhere = main_evaluation(report), report_title(report), ".in_json" * is_brief
    blocks: list[Block] = [
        Heading(say("page_one.kicker"), title, list(_facts(report)), len(report.title) > _LONG_TITLE, link),
        verdict(report),
    ]
    if report.about.summary:
        blocks.append(
            _authors_word(report) if _holds_summary(report, room) else Paragraph(say("page_one.summary.later"))
        )
    if report.ranking:
        blocks.append(ranked(report, report.ranking, room.models))
        if room.has_picture:
            (best,) = report.detailed
            blocks.append(Topic(say("page_one.figures.of", name=best.name), [key_figures(best)]))
    elif main is None:
        blocks += [unranked(report, room.models)] if any(each.has_labels for each in report.featured) else []
        unlabelled = [each for each in report.featured if not each.has_labels][: room.models]
        blocks += [Paragraph(findings.attributed(report, each.name, without_labels(each))) for each in unlabelled]
    elif room.has_figures:
        blocks += _results(report, main)
    if gates := len(required(report)):
        listing = list(requirements_table(report, room.gates))
        if gates > room.gates:
            listing.append(Paragraph(say(f"requirements.more{elsewhere}", n=gates - room.gates), "note"))
        blocks.append(Topic(say("requirements.heading"), listing, may_break=True))
    if main and room.has_picture:
        blocks += pictures(main, room.classes)
    here, later = _remarks(report, room)
    if later:
        here.append(Remark("more", say(f"findings.more{elsewhere}", n=len(later))))
    if accepted := len(acknowledged(report)):
        here.append(
            Remark("more", say(f"sources.acknowledged.{'elsewhere' if has_sources else 'in_json'}", n=accepted))
        )
    if here:
        blocks.append(Topic(say("findings.heading"), [Remarks(here)], may_break=True))
    if room.has_about and (about := _about(report)):
        blocks.append(Topic(say("page_one.about"), about, may_break=True))
    if is_brief and report.about.sign_off:
        blocks.append(Topic(say("sources.sign_off"), [sign_off(report.about.sign_off)]))
    return Section("page-one", title, blocks, style=room.style, template="sections/page-one.html")


def overflow(report: Report, room: PageSpace, is_brief: bool) -> Iterator[Section]:
    """What page one had no room for. The author's own words are printed even in a brief."""
    if not _holds_summary(report, room):
        yield Section("summary", say("page_one.summary.title"), [_authors_word(report)])
    if not room.has_about and (about := _about(report)):
        yield Section("about", say("page_one.about"), about)
    if not is_brief and (later := _remarks(report, room)[1]):
        yield Section("findings", say("findings.section"), [Remarks(later)])


def _results(report: Report, main: EvaluationReport) -> Iterator[Block]:
    """Without whatever the verdict or a finding says."""
    yield key_figures(main)
    told = list(particulars(main))
    if main.versus and not gives_the_main_result(report) and main.versus.comparison.verdict != "worse":
        gain = changes.gain(main, main.versus.comparison) if gives_the_headline(report, main) else None
        told.append(gain or changes.summary(main, main.versus))
    if told:
        yield Paragraph(in_a_row(*told), "in-brief")


def _holds_summary(report: Report, room: PageSpace) -> bool:
    return room.has_long_summary or len(report.about.summary) <= _SHORT_SUMMARY


def _authors_word(report: Report) -> AuthorSummary:
    return AuthorSummary(byline(report.about.author), report.about.summary)


def _about(report: Report) -> list[Block]:
    parts = {"purpose": report.about.purpose, "data": report.about.data, "limitations": report.about.limitations}
    return [Prose(say(f"page_one.about.{key}"), text) for key, text in parts.items() if text]


def _remarks(report: Report, room: PageSpace) -> tuple[list[Remark], list[Remark]]:
    """Those for page one, and the rest."""
    remarks = [*findings.labelled(report, other_findings(report)), *faults_in_passing(report)]
    bad, warnings, notes = ([each for each in remarks if each.level == level] for level in ("bad", "warning", "note"))
    news = [
        findings.remark("note", findings.attributed(report, each.name, text))
        for each in report.detailed
        for text in (
            None if main_evaluation(report) else in_a_row(precision_in_use(each), cost(each)),
            changes.news_of_last_run(report, each),
            cheaper_threshold(each),
            abstaining(each),
        )
        if text
    ]
    others = [*warnings, *news, *notes]
    # A pointer to one more takes as much room as the remark itself.
    most = len(others) if len(others) == room.remarks + 1 else room.remarks
    return [*bad, *others[:most]], others[most:]


def _facts(report: Report) -> Iterator[tuple[Text, Text]]:
    """What was tested, on what, when and by whom."""
    main = None if report.ranking else main_evaluation(report)
    if main is None:
        yield say("page_one.fact.models"), numbers.count(len(report.evaluations))
    else:
        if len(main.prediction_files) == 1 and not (main.has_own_name or main.baseline):
            yield say("page_one.fact.file"), main.prediction_files[0]
        else:
            yield say("page_one.fact.model"), main.name
        if versus := main.versus or main.drift:
            name = say("page_one.fact.reference", date=versus.date) if versus.date else versus.baseline
            yield say("page_one.fact.baseline"), name
    if main or report.ranking:
        yield say("page_one.fact.test_set"), _test_set(report.detailed[0])
    yield say("page_one.fact.date"), Day(report.date)
    if report.about.author and not report.about.summary:
        yield say("page_one.fact.author"), report.about.author


def _test_set(evaluation: EvaluationReport) -> Text:
    performance = evaluation.performance
    if not evaluation.has_labels:
        return say("page_one.test_set.unlabelled", n=performance.tally.unlabelled, unit=unit_of(evaluation))
    return say(
        "page_one.test_set" + ".clustered" * evaluation.sampling.has_named_clusters,
        n=performance.examples,
        unit=unit_of(evaluation),
        size=performance.tally.clusters,
        clusters=clusters_of(evaluation),
        classes=len(evaluation.breakdown.supported),
        kind="grades"
        if performance.task.is_ordinal
        else "classes"
        if performance.task.has_confusion_matrix
        else "labels",
    )
