"""What the search of the segments found, or would have found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from marksheet.analysis.finding import Finding
from marksheet.analysis.findings.kinds import SegmentFell, WeakSegment
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.analysis.segments import MOST_FOUND, TYPICAL_SHARE, Search, Segments
from marksheet.document import findings, numbers
from marksheet.document.blocks import Block, Bullets, Paragraph, Topic
from marksheet.document.cells import short_interval
from marksheet.document.charts import Axis, Dot, DotPlot, Panel
from marksheet.document.phrases import listed, points, segment_name
from marksheet.document.text import Name, Text, in_a_row, say
from marksheet.stats.metrics import ACCURACY


def segments(report: Report, evaluation: EvaluationReport, found: Segments) -> Iterator[Block]:
    columns = listed(list(map(Name, found.columns)), len(found.columns))
    introduction = say(
        "segments.introduction",
        n=found.weak.candidates,
        columns=columns,
        how="pairs" if len(found.columns) > 1 else "alone",
    )
    weak = _search(report, evaluation, found.weak, WeakSegment)
    yield replace(weak, blocks=[Paragraph(introduction, "guide"), *weak.blocks])
    if found.worse:
        yield _search(report, evaluation, found.worse, SegmentFell)
    elif evaluation.versus:
        yield Paragraph(say("segments.unpaired", baseline=evaluation.versus), "note")


def nothing_found(evaluation: EvaluationReport, search: Search, kind: type[Finding]) -> Text:
    """Finding nothing does not show that all is well."""
    gap = search.visible_gap
    if not search.candidates:
        return say("segments.no_candidates")
    seen = (
        say("segments.too_small")
        if gap is None
        else say(f"segments.visible.{kind.kind}", gap=points(gap), share=TYPICAL_SHARE)
    )
    return in_a_row(say(f"segments.none.{kind.kind}", baseline=evaluation.versus), seen)


def _search(report: Report, evaluation: EvaluationReport, search: Search, kind: type[Finding]) -> Topic:
    heading = say(f"segments.heading.{kind.kind}", n=len(search.found), baseline=evaluation.versus)
    if not search.found:
        return Topic(heading, [Paragraph(nothing_found(evaluation, search, kind))])
    told = [
        findings.sentence(report, each)
        for each in report.findings
        if isinstance(each, kind) and each.evaluation == evaluation.name
    ]
    guide = say("segments.guide", most=MOST_FOUND)
    return Topic(heading, [Bullets(told), _chart(search, kind), Paragraph(guide, "note")], may_break=len(told) > 2)


def _chart(search: Search, kind: type[Finding]) -> DotPlot:
    contrasts = [each.contrast for each in search.found]
    gaps = [each.difference.estimate for each in contrasts]
    dots = [Dot(each, numbers.change(each.value), short_interval(each, is_change=True)) for each in gaps]
    axis = Axis.of_changes(ACCURACY, 0, *(end for each in gaps for end in each))
    names = [
        say("segments.of_a_class", name=segment_name(each), label=each.of) if each.of else segment_name(each)
        for each in search.found
    ]
    words: list[tuple[Text, Sequence[Text]]] = [
        (say("fairness.column.count"), [numbers.count(each.examples) for each in contrasts]),
        (say(f"segments.errors.{kind.kind}"), [numbers.percent(each.errors) for each in contrasts]),
    ]
    return DotPlot(say("segments.corner"), names, [Panel(say(f"segments.gap.{kind.kind}"), dots, axis, 0)], words)
