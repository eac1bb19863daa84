"""Any block in terms of paragraphs, lists, topics and tables, for the formats that have no template for it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from marksheet.document import numbers
from marksheet.document.blocks import (
    Block,
    Bullets,
    Column,
    Entry,
    Fold,
    LongTable,
    Paragraph,
    Prose,
    Row,
    SideBySide,
    Table,
    Topic,
    TwoColumns,
    WithInterval,
    walk,
)
from marksheet.document.charts import Bars, Changes, DotPlot, Matrix, Plot, Stacks
from marksheet.document.prose import prose_blocks
from marksheet.document.sections.key_figures import KeyFigures
from marksheet.document.sections.page_one import AuthorSummary, Remarks
from marksheet.document.sections.requirements import Requirements
from marksheet.document.text import Numeral, Printed, Sentence, Styled, Text, in_a_row, parted, say
from marksheet.document.verdict import Verdict


def parts_of(block: Block) -> Sequence[Block] | None:
    """What a block that only arranges or sets off others comes to."""
    match block:
        case SideBySide(left, right):
            return [left, right]
        case TwoColumns(blocks):
            return blocks
        case Fold(heading, inner):
            return [Topic(heading, [inner])]
        case Remarks(items):
            return [Paragraph(each.text) for each in items]
        case Prose(title, markdown) | AuthorSummary(title, markdown):
            return [Paragraph(Styled("strong", title), "guide"), *prose_blocks(markdown)]
        case LongTable(headings, parts):
            rows = [row for part in parts for each in part for row in each]
            return [Table(headings[0], list(map(Column, headings[1:])), rows)]
        case Entry(term, title, meaning, here, caution):
            texts = [Paragraph(meaning), *(Paragraph(each, "note") for each in (here, caution) if each)]
            return [Topic(title, texts, anchor=f"term-{term}")]
    return None


def figures_of(block: Block) -> Table | None:
    """The numbers that it prints."""
    match block:
        case Table():
            return block
        case Matrix():
            return _matrix(block)
        case DotPlot():
            return _dots(block)
        case Changes((corner, _, *headings), rows):
            return Table(corner, list(map(Column, headings)), [Row(each.name, each.cells) for each in rows])
        case Stacks(corner, _, headings, stacks):
            return Table(corner, list(map(Column, headings)), [Row(each.name, each.counts) for each in stacks])
        case Bars(bars, corner, measure):
            skipped = not any(each.counts for each in bars)
            columns = [Column(say("formats.column.count")), Column(measure)]
            return Table(
                corner, columns[skipped:], [Row(each.name, [each.counts, each.label][skipped:]) for each in bars]
            )
        case KeyFigures(figures):
            columns = [Column(say("words.result")), Column(say("formats.column.notes"), "words")]
            return Table(
                say("words.metric"), columns, [Row(each.label, [each.value, parted(*each.lines)]) for each in figures]
            )
        case Requirements((status, requirement, result, _), required):
            columns = [Column(status, "words"), Column(result, "ranged"), Column(say("formats.column.notes"), "words")]
            cells = (
                [each.status, WithInterval(each.value, _unlabelled(each.interval)), each.remark] for each in required
            )
            return Table(requirement, columns, [Row(each.text, own) for each, own in zip(required, cells, strict=True)])
    return None


def undrawn(blocks: Iterable[Block]) -> Iterator[Verdict | Paragraph | Bullets | Table | Topic]:
    """Each chart is the table of its numbers. A topic that has only a curve to show is left out."""
    for block in blocks:
        if (parts := parts_of(block)) is not None:
            yield from undrawn(parts)
        elif table := figures_of(block):
            yield table
        elif isinstance(block, Topic):
            inner = list(undrawn(block.blocks))
            is_drawn = any(isinstance(each, Plot) for each, _ in walk(block.blocks))
            if inner and (not is_drawn or any(isinstance(each, Table) for each, _ in walk(inner))):
                yield replace(block, blocks=inner)
        elif isinstance(block, Verdict | Paragraph | Bullets):
            yield block


def alternative_text(chart: Block, heading: Text) -> Text:
    """For a reader who cannot see it: every number that it prints."""
    if isinstance(chart, Plot):
        return say("formats.alternative", heading=heading, figures=chart.description)
    table = figures_of(chart)
    assert table
    (_, *headings), *rows = table.as_grid()
    told = (
        say("formats.alternative.row", name=name, cells=parted(*map(_named, headings, cells), by="; "))
        for name, *cells in rows
    )
    return say("formats.alternative", heading=heading, figures=in_a_row(*told))


def _named(heading: Text, value: Text) -> Text | None:
    return say("formats.alternative.cell", heading=heading, value=value) if value else None


def _unlabelled(interval: Text) -> Text:
    """For under a heading that says what it is."""
    return replace(interval, key="words.interval") if isinstance(interval, Sentence) else interval


def _matrix(matrix: Matrix) -> Table:
    last = bool(matrix.found_heading)
    headings = [*(row.name for row in matrix.rows), *matrix.extra_columns, *[matrix.found_heading] * last]
    rows = [
        Row(row.name, [*(cell.figure or numbers.count(0) for cell in row.cells), *[row.found] * last])
        for row in matrix.rows
    ]
    corner = (matrix.corner, Printed("\N{NO-BREAK SPACE}↓ "), matrix.top, Printed("\N{NO-BREAK SPACE}→"))
    return Table(corner, list(map(Column, headings)), rows, style="matrix")


def _dots(plot: DotPlot) -> Table:
    def holds(cell: Text) -> Literal["words", "numbers", "ranged"]:
        return "ranged" if isinstance(cell, WithInterval) else "numbers" if isinstance(cell, Numeral) else "words"

    columns = [Column(panel.title, "ranged") for panel in plot.panels]
    columns += [Column(heading, holds(cells[0])) for heading, cells in plot.words]
    rows = [
        Row(
            name,
            [
                *(WithInterval(panel.dots[at].label, panel.dots[at].interval) for panel in plot.panels),
                *(cells[at] for _, cells in plot.words),
            ],
        )
        for at, name in enumerate(plot.names)
    ]
    return Table(plot.corner, columns, rows)
