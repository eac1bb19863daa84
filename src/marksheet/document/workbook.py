"""The report as a workbook: a summary in words, and a sheet for each table, with one number to a cell."""

import sys
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, cast

from marksheet.analysis.report import Report
from marksheet.document import numbers
from marksheet.document.blocks import Block, Bullets, Paragraph, Table, Topic, WithInterval
from marksheet.document.findings import attributed
from marksheet.document.full import full_report
from marksheet.document.layout import MANY_CLASSES
from marksheet.document.plain_blocks import undrawn
from marksheet.document.sections.classes import classification_report
from marksheet.document.sections.page_one import Heading, PageSpace
from marksheet.document.sections.registry import CHAPTERS
from marksheet.document.text import NOTHING, Numeral, Sentence, Styled, Text, say
from marksheet.document.verdict import Verdict
from marksheet.document.wording import Wording

_ROOM = PageSpace(gates=sys.maxsize, remarks=sys.maxsize, models=sys.maxsize)
_LEFT_OUT = ("examples", "trend")  # single rows have the format `mistakes`, and a trend is only drawn


class SheetColumn(NamedTuple):
    heading: Text
    cells: Sequence[Text]
    holds_numbers: bool


class TableSheet(NamedTuple):
    heading: Text
    columns: Sequence[SheetColumn]
    notes: Sequence[Text]


class ReportWorkbook(NamedTuple):
    heading: Heading
    summary: Sequence[Text]  # its lines
    sheets: Sequence[TableSheet]


def workbook(report: Report, wording: Wording, chosen: Collection[str] | None) -> ReportWorkbook:
    usual = ["models", *(each.name for each in CHAPTERS if each.name not in _LEFT_OUT), "sources"]
    names = [each for each in usual if chosen is None or each in chosen]
    first, *rest = full_report(report, wording, _ROOM, names).sections
    heading = first.blocks[0]
    assert isinstance(heading, Heading)
    front, sources = list(undrawn(first.blocks)), [each for each in rest if each.anchor == "provenance"]
    summary = [*_lines(front), *_lines(list(undrawn(Topic(each.title, each.blocks) for each in sources)))]
    sheets = [
        *_sheets(say("formats.sheet.key_figures"), [each for each in front if not isinstance(each, Paragraph)]),
        *(sheet for each in rest for sheet in _sheets(each.title, list(undrawn(each.blocks)))),
    ]
    for each in report.detailed if chosen is None or "classes" in chosen else ():
        if each.has_labels and len(each.performance.classes) > MANY_CLASSES:
            title = attributed(report, each.name, say("results.every"))
            sheets += _sheets(title, classification_report(each, has_room_for_all=True).blocks)
    return ReportWorkbook(heading, summary, sheets)


def _lines(blocks: Sequence[Block]) -> Iterator[Text]:
    """The words that belong to no table."""
    for block in blocks:
        match block:
            case Verdict(_, _, title, reason, note, next_step):
                yield from filter(None, [Styled("strong", title), reason, next_step, note])
            case Paragraph(text):
                yield text
            case Bullets(items):
                yield from items
            case Topic(heading, inner) if not any(isinstance(each, Table) for each in inner):
                yield from (NOTHING, Styled("strong", heading), *_lines(inner))


def _sheets(heading: Text, blocks: Sequence[Block]) -> Iterator[TableSheet]:
    notes = list(_lines([each for each in blocks if isinstance(each, Paragraph | Bullets)]))
    tables = [each for each in blocks if isinstance(each, Table)]
    # A table that was too wide for a page is joined again.
    for _, parts in groupby(tables, key=lambda table: [row.name for row in table.rows]):
        first, *others = (list(_columns(each)) for each in parts)
        yield TableSheet(
            heading, [*first, *(column for each in others for column in each[1:] if column not in first)], notes
        )
    for topic in (each for each in blocks if isinstance(each, Topic)):
        yield from _sheets(topic.heading, topic.blocks)


def _columns(table: Table) -> Iterator[SheetColumn]:
    names, sizes = zip(*(_in_two(row.name) for row in table.rows), strict=True)
    yield SheetColumn(table.corner, names, holds_numbers=any(isinstance(each, Numeral) for each in names))
    if any(sizes):
        yield SheetColumn(say("formats.column.count"), sizes, holds_numbers=True)
    for column, cells in zip(table.columns, zip(*(row.cells for row in table.rows), strict=True), strict=True):
        if column.holds == "words":
            yield SheetColumn(column.heading, cells, holds_numbers=False)
            continue
        values, wholes = zip(
            *(_in_two(each.value if isinstance(each, WithInterval) else each) for each in cells), strict=True
        )
        yield SheetColumn(column.heading, values, holds_numbers=True)
        if any(wholes):
            yield SheetColumn(say("formats.column.whole"), wholes, holds_numbers=True)
        if column.holds == "ranged":
            for end, own in zip(("low", "high"), zip(*(_ends(each.range) for each in cells), strict=True), strict=True):
                yield SheetColumn(say(f"formats.column.{end}", heading=column.heading), own, holds_numbers=True)


def _in_two(text: Text) -> tuple[Text, Text]:
    """A value, and the count that it is out of."""
    match text:
        case Sentence("words.of", {"part": int() | float() as part, "whole": int() | float() as whole}):
            return numbers.count(part), numbers.count(whole)
        case Sentence("results.matrix.share", {"share": int() | float() as share, "total": int() | float() as whole}):
            return numbers.percent(share), numbers.count(whole)
        case Sentence("words.group.sized", {"name": name, "n": int() | float() as whole}):
            return cast(Text, name), numbers.count(whole)
    return text, NOTHING


def _ends(interval: Text) -> tuple[Text, Text]:
    """Or else the reason that there is none."""
    match interval:
        case Sentence(values={"low": low, "high": high}):
            return cast(Text, low), cast(Text, high)
        case Styled(_, inner) | tuple((*_, inner)):
            return _ends(inner)
    return interval, NOTHING
