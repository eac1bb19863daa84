"""The report's charts, each on its own with the words that it needs."""

from collections.abc import Iterator
from dataclasses import replace

from marksheet.analysis.report import Report
from marksheet.document.blocks import Block, Paragraph, Section, Topic, walk
from marksheet.document.charts import DRAWN, Matrix, Plot
from marksheet.document.full import Document, full_report
from marksheet.document.sections.page_one import ROOMS
from marksheet.document.text import NOTHING, Text, parted
from marksheet.document.wording import Wording


def figures(report: Report, wording: Wording) -> Document:
    """A section for each, whose anchor is a name for its file."""
    whole = full_report(report, wording, replace(ROOMS[0], models=len(report.evaluations)))
    sections: list[Section] = []
    for section in whole.sections:
        where = parted(whole.title, None if section.title == whole.title else section.title)
        for chart, topic in _charts(section):
            name = f"{len(sections) + 1:02}-{section.anchor.rstrip('-0123456789')}-{chart.kind}"
            sections.append(_alone(name, where, chart, topic))
    return replace(whole, sections=sections, anchors=frozenset())


def _charts(section: Section) -> Iterator[tuple[Block, Topic]]:
    for block, topic in walk(section.blocks):
        if isinstance(block, (*DRAWN, Matrix)):
            yield block, topic or Topic(section.title, [])


def _alone(name: str, where: Text, chart: Block, topic: Topic) -> Section:
    words = [each for each in topic.blocks if isinstance(each, Paragraph) and each.style in ("guide", "note")]
    blocks = [
        *(each for each in words if each.style == "guide"),
        chart,
        *(each for each in words if each.style == "note"),
    ]
    return replace(sheet_for(chart, name), title=where, blocks=[Topic(topic.heading, blocks)])


def sheet_for(chart: Block, name: str) -> Section:
    is_half_width = isinstance(chart, Plot) and chart.is_half_width
    return Section(name, NOTHING, [chart], "half" if is_half_width else "", "sections/figure.html")
