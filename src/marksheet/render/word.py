"""The document as a .docx file. Words and tables can be edited, and the charts are the PDF's own pictures."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from docx.enum.section import WD_SECTION
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

from marksheet.analysis.report import Report
from marksheet.document.blocks import (
    Block,
    Bullets,
    Paragraph,
    Section,
    SideBySide,
    Table,
    Topic,
    TwoColumns,
    WithInterval,
    walk,
)
from marksheet.document.charts import DRAWN, Logo, Matrix, Plot
from marksheet.document.figures import sheet_for
from marksheet.document.full import Document, full_report
from marksheet.document.layout import PAGE_WIDTH, text_width, words_of
from marksheet.document.plain_blocks import alternative_text, figures_of, parts_of
from marksheet.document.sections.examples import ExampleList
from marksheet.document.sections.key_figures import KeyFigures
from marksheet.document.sections.page_one import Contents, Heading, PageSpace
from marksheet.document.sections.requirements import Requirements
from marksheet.document.text import NOTHING, Link, Printed, Styled, Text, parted, say
from marksheet.document.verdict import Verdict
from marksheet.render import plots
from marksheet.render.figures import Picture, pictures_of
from marksheet.render.theme import Appearance
from marksheet.render.word_styles import RUN_COLOURS, RUN_SHADES, TEXT_WIDTH, add_element, blank_document, shade
from marksheet.render.writers import PlainWriter, runs

_ROOM = PageSpace(is_paged=True)
_MARGIN = 8  # around a picture, in pixels
_THUMBNAIL = 72  # in points
_WIDEST_COLUMN = 24  # in rem
_KEPT_TOGETHER = 12  # rows
_STYLES = {"guide": "Guide", "note": "Note"}


def to_docx(report: Report, look: Appearance) -> bytes:
    document = full_report(report, look.wording, _ROOM, look.sections)
    word = _Word(document, look)
    properties = word.file.core_properties
    properties.title, properties.author = word.plain(document.title)[:255], word.plain(report.about.author)
    properties.created = properties.modified = report.date
    first, *rest = document.sections
    word.blocks(first.blocks, 1, first.title)
    for section in rest:
        word.chapter(section)
    return _saved(word.file)


def _saved(file: Any) -> bytes:
    """python-docx stamps each part with the time."""
    stamped, plain = io.BytesIO(), io.BytesIO()
    file.save(stamped)
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(plain, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return plain.getvalue()


def _pictured(document: Document, look: Appearance) -> Iterator[Block]:
    yield from [Logo()] * bool(look.logo)
    for block, _ in walk([each for section in document.sections for each in section.blocks]):
        if isinstance(block, DRAWN):
            yield block
        elif isinstance(block, Requirements):
            yield from (row.gauge for row in block.rows if row.gauge)


class _Word:
    def __init__(self, document: Document, look: Appearance) -> None:
        self._look, self._anchors, self.plain = look, document.anchors, PlainWriter(look.wording)
        self._bookmarks, self._column_count = 0, 1
        sheets = [sheet_for(each, _key(each)) for each in _pictured(document, look)]
        alone = replace(document, sections=sheets, anchors=frozenset())
        self._pictures = pictures_of(alone, look, "The Word file was not written", _MARGIN) if sheets else {}
        self.file = blank_document(look)
        self._style_ids = {each.name: each.style_id for each in self.file.styles}
        self._footer(document.title)

    def chapter(self, section: Section) -> None:
        if self._column_count > 1:
            self._columns(1, WD_SECTION.NEW_PAGE)  # on the same page, LibreOffice loses the rows of a long table
        self.heading(section.title, 1, section.anchor)
        self.blocks(section.blocks, 2, section.title)

    def blocks(self, blocks: Sequence[Block], level: int, heading: Text) -> None:
        """`level` is that of their own headings, and `heading` the one that they are under."""
        for block in blocks:
            match block:
                case SideBySide(Plot() as left, Plot() as right):
                    self._charts([left, right], heading)
                case TwoColumns(inner):
                    self._columns(2, WD_SECTION.CONTINUOUS)
                    self.blocks(inner, level, heading)
                case _ if (parts := parts_of(block)) is not None:
                    self.blocks(parts, level, heading)
                case Topic(own, inner, anchor=anchor):
                    self.heading(own, level, anchor)
                    self.blocks(inner, level + 1, own)
                case Paragraph(text, style):
                    self._paragraph(text, _STYLES.get(style, "Normal"))
                case Bullets(items):
                    for item in items:
                        self._paragraph(item, "List Bullet")
                case Heading():
                    self._title(block)
                case Verdict():
                    self._verdict(block)
                case Contents(title, entries):
                    links = parted(*(Link(f"#{anchor}", name) for anchor, name in entries))
                    self._paragraph(say("formats.fact", name=Styled("strong", title), value=links), "Note")
                case KeyFigures():
                    self._key_figures(block)
                case Requirements():
                    self._requirements(block)
                case Matrix():
                    self._matrix(block)
                case Table():
                    self._data(block)
                case ExampleList():
                    self._examples(block)
                case _:
                    self._charts([block], heading)

    def heading(self, text: Text, level: int, anchor: str) -> Any:
        paragraph = self._paragraph(text, f"Heading {level}")
        if anchor:
            self._bookmarks += 1
            add_element(paragraph._p, "bookmarkStart", id=self._bookmarks, name=_bookmark(anchor))
            add_element(paragraph._p, "bookmarkEnd", id=self._bookmarks)
        return paragraph

    def _columns(self, count: int, start: WD_SECTION) -> None:
        """For what follows."""
        (columns,) = self.file.add_section(start)._sectPr.xpath("w:cols")
        self._column_count = count
        columns.set(qn("w:num"), str(count))
        columns.set(qn("w:space"), "400")

    def _paragraph(self, text: Text, style: str, paragraph: Any = None) -> Any:
        paragraph = paragraph or self.file.add_paragraph()
        paragraph._p.style = self._style_ids[style]  # by name, python-docx searches every style each time
        pieces = runs(self._look.wording.worded(text), self._look.wording)
        for (styles, target), alike in groupby(pieces, key=lambda each: each[1:]):
            run = paragraph.add_run("".join(str(each.content) for each in alike))
            if not styles.isdisjoint({"strong", "status"}):
                run.bold = True
            if "pair-of" in styles and "big" not in styles:
                run.bold, run.font.size = False, Pt(10)
            if "em" in styles:
                run.italic = True
            for colour in (RUN_COLOURS[each] for each in sorted(styles & RUN_COLOURS.keys())):
                run.font.color.rgb = RGBColor.from_string(colour)
            for colour in (RUN_SHADES[each] for each in styles & RUN_SHADES.keys()):
                shade(run._r.get_or_add_rPr(), colour)
            if target in self._anchors:
                add_element(paragraph._p, "hyperlink", anchor=_bookmark(target[1:])).append(run._r)
            elif target and not target.startswith("#"):
                link, run.underline = add_element(paragraph._p, "hyperlink"), True
                link.rId = paragraph.part.relate_to(target, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
                link.append(run._r)
        return paragraph

    def _picture(self, paragraph: Any, picture: Picture, alternative: Text) -> None:
        shape = paragraph.add_run().add_picture(io.BytesIO(picture.png), width=Pt(picture.width))
        shape._inline.attrib.update(dict.fromkeys(["distT", "distB", "distL", "distR"], "0"))  # LibreOffice's is 3 mm
        shape._inline.docPr.set("descr", self.plain(alternative))

    def _charts(self, charts: Sequence[Block], heading: Text) -> None:
        paragraph = self._paragraph(NOTHING, "Normal")
        for chart in charts:
            picture = self._pictures[_key(chart)]
            fitted = picture._replace(width=min(picture.width, TEXT_WIDTH / len(charts) - 1))
            self._picture(paragraph, fitted, alternative_text(chart, heading))

    def _footer(self, title: Text) -> None:
        paragraph = self._paragraph((title, Printed("\t")), "Footer", self.file.sections[0].footer.paragraphs[0])
        words = self.plain(say("page_one.footer", page=Printed("\0PAGE\0"), pages=Printed("\0NUMPAGES\0")))
        for at, part in enumerate(words.split("\0")):
            if at % 2:
                add_element(paragraph._p, "fldSimple", instr=part).append(paragraph.add_run("1")._r)
            else:
                paragraph.add_run(part)

    def _title(self, heading: Heading) -> None:
        if self._look.logo:
            self._picture(self._paragraph(NOTHING, "Normal"), self._pictures[_key(Logo())], say("words.logo"))
        self._paragraph(heading.dateline, "Subtitle")
        self._paragraph(heading.title, "Title")
        facts = (say("formats.fact", name=name, value=Styled("strong", value)) for name, value in heading.facts)
        self._paragraph(parted(*facts), "Normal")

    def _verdict(self, verdict: Verdict) -> None:
        style, mark = f"Verdict {verdict.tone}", say(f"verdict.mark.{verdict.mark}")
        for run in self._paragraph(Styled(f"strong {verdict.tone}", parted(mark, verdict.title, by="  ")), style).runs:
            run.font.size = Pt(16)
        for text in filter(None, [verdict.reason, verdict.next_step, verdict.note]):
            self._paragraph(text, style)

    def _key_figures(self, block: KeyFigures) -> None:
        table = self._grid(1, [1.0] * len(block.figures), is_ruled=False)
        for cell, figure in zip(table.rows[0].cells, block.figures, strict=True):
            self._paragraph(Styled("strong", figure.label), "Table text", cell.paragraphs[0])
            self._paragraph(Styled("bad" * figure.is_failing, figure.value), "Key figure", cell.add_paragraph())
            for line in figure.lines:
                self._paragraph(Styled("muted", line), "Table text", cell.add_paragraph())
        self._paragraph(block.guide, "Note")

    def _requirements(self, block: Requirements) -> None:
        rows = [
            [each.status, _over(each.text, each.remark), _over(Styled("strong", each.value), each.interval), NOTHING]
            for each in block.rows
        ]
        table = self._table([block.headings, *rows], [False, False, True, False], [1.5, 4.5, 2.2, 2.5])
        for row, each in zip(table.rows[1:], block.rows, strict=True):
            if each.gauge:
                words = say("formats.alternative.gauge", limit=each.gauge.limit.label)
                self._picture(row.cells[-1].paragraphs[0], self._pictures[_key(each.gauge)], words)

    def _matrix(self, matrix: Matrix) -> None:
        plain = figures_of(matrix)
        assert plain
        grid = plain.as_grid()
        for texts, row in zip(grid[1:], matrix.rows, strict=True):
            texts[1 : len(row.cells) + 1] = (
                Styled("light" * plots.shade(each).is_solid, parted(each.above, each.figure, each.below, by="\n"))
                for each in row.cells
            )
        table = self._table(grid, plain.holds_numbers, is_centred=True)
        for at, (cells, row) in enumerate(zip((each.cells for each in table.rows[1:]), matrix.rows, strict=True), 1):
            borders = add_element(cells[at]._tc.get_or_add_tcPr(), "tcBorders")
            for side in ("top", "left", "bottom", "right"):
                add_element(borders, side, val="single", sz=8, color=plots.CALM[1:])
            for cell, each in zip(cells[1:], row.cells, strict=False):
                shade(cell._tc.get_or_add_tcPr(), plots.fill(each))

    def _data(self, block: Table) -> None:
        rows = [row._replace(cells=list(map(_with_muted_interval, row.cells))) for row in block.rows]
        table = self._table(replace(block, rows=rows).as_grid(), block.holds_numbers)
        for row, own in zip(table.rows[1:], block.rows, strict=True):
            if block.style == "sign-off":
                row.height = Pt(30)
            for cell in row.cells if own.style else ():
                shade(cell._tc.get_or_add_tcPr(), self._look.tint)

    def _examples(self, block: ExampleList) -> None:
        for item in block.items:
            if item.picture:
                self._picture(self._paragraph(NOTHING, "Guide"), Picture(item.picture, _THUMBNAIL), item.about_picture)
            self._paragraph(item.heading if item.picture else parted(item.heading, item.about_picture), "Guide")
            for line in item.lines:
                self._paragraph(line, "Normal")

    def _table(
        self,
        grid: Sequence[Sequence[Text]],
        holds_numbers: Sequence[bool],
        widths: Sequence[float] = (),
        is_centred: bool = False,
    ) -> Any:
        """The first row holds the headings, which Word repeats on each page."""
        table = self._grid(
            len(grid), widths or _widths([list(map(self.plain, each)) for each in zip(*grid, strict=True)])
        )
        aligned = WD_ALIGN_PARAGRAPH.CENTER if is_centred else WD_ALIGN_PARAGRAPH.RIGHT
        for at, (row, texts) in enumerate(zip(table.rows, grid, strict=True)):
            properties = row._tr.get_or_add_trPr()
            for name in ("cantSplit", "tblHeader") if at == 0 else ("cantSplit",):
                add_element(properties, name)
            for cell, text, is_number in zip(row.cells, texts, holds_numbers, strict=True):
                paragraph = self._paragraph(text, "Table text" if at else "Table heading", cell.paragraphs[0])
                if is_number:
                    paragraph.alignment = aligned
                if at + 1 < len(grid) <= _KEPT_TOGETHER:
                    paragraph.paragraph_format.keep_with_next = True
        self._paragraph(NOTHING, "After table")  # or Word would join it to the next
        return table

    def _grid(self, rows: int, widths: Sequence[float], is_ruled: bool = True) -> Any:
        table = self.file.add_table(rows, len(widths), "Ruled table" if is_ruled else None)
        table.autofit = False
        sizes = [Pt(TEXT_WIDTH * each / sum(widths)) for each in widths]
        for column, size in zip(table.columns, sizes, strict=True):
            column.width = size
        for row in table._tbl.tr_lst:
            for cell, size in zip(row.tc_lst, sizes, strict=True):
                cell.width = size
        return table


def _widths(columns: Sequence[Sequence[str]]) -> list[float]:
    """Each has room for its longest word. What is left goes to those whose cells would wrap."""
    least = [max(text_width(word, 0.9) for text in each for word in words_of(text)) + 0.6 for each in columns]
    whole = (max(text_width(line, 0.9) + 0.6 for text in each[1:] for line in text.split("\n")) for each in columns)
    lacking = [max(min(wanted, _WIDEST_COLUMN) - has, 0.5) for wanted, has in zip(whole, least, strict=True)]
    share = min(max(PAGE_WIDTH - sum(least), 0) / sum(lacking), 1)
    widths = [has + share * more for has, more in zip(least, lacking, strict=True)]
    return [each + max(PAGE_WIDTH - sum(widths), 0) / len(widths) for each in widths]


def _with_muted_interval(cell: Text) -> Text:
    return cell._replace(range=Styled("muted", cell.range)) if isinstance(cell, WithInterval) else cell


def _over(text: Text, small: Text) -> Text:
    return parted(text, Styled("muted", small) if small else None, by="\n")


def _key(block: Block) -> str:
    return "logo" if isinstance(block, Logo) else f"picture-{id(block)}"


def _bookmark(anchor: str) -> str:
    return anchor.replace("-", "_")[:40]
