"""The workbook as an .xlsx file."""

import io
import math
import re
from functools import cache
from typing import Any

import xlsxwriter

from marksheet.analysis.report import Report
from marksheet.document.layout import text_width
from marksheet.document.text import NOTHING, Numeral, Styled, Text, say
from marksheet.document.workbook import ReportWorkbook, SheetColumn, TableSheet, workbook
from marksheet.render.theme import Appearance
from marksheet.render.writers import PlainWriter, runs

_LONGEST_NAME, _LONGEST_AFFIX = 31, 40
_NOT_IN_A_NAME = re.compile(r"[\[\]:*?/\\']")
_NARROWEST, _WIDEST, _SUMMARY = 11, 60, 84  # in characters
_LINE = 15  # in points


def to_xlsx(report: Report, look: Appearance) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        excel = _Excel(book, look)
        content = workbook(report, excel.wording, look.sections)
        about = {"title": excel.plain(content.heading.title), "author": excel.plain(report.about.author)}
        book.set_properties(about | {"created": report.date.replace(tzinfo=None)})
        names = [excel.name_of(sheet, number) for number, sheet in enumerate(content.sheets, 1)]
        excel.summary(content, names)
        for sheet, name in zip(content.sheets, names, strict=True):
            excel.table(sheet, name)
    return file.getvalue()


class _Excel:
    """Only write_string and write_number are used, as `write` would take =1+1 for a formula."""

    def __init__(self, book: Any, look: Appearance) -> None:
        self._book, self._look, self.wording = book, look, look.wording.undrawn
        self.plain = PlainWriter(self.wording)
        self._format = cache(lambda **properties: book.add_format({"valign": "top", **properties}))

    def name_of(self, sheet: TableSheet, number: int) -> str:
        name = f"{number} {re.split('[:：]', self.plain(sheet.heading))[0]}"  # noqa: RUF001
        if len(name) > _LONGEST_NAME:
            name = name[: _LONGEST_NAME - 1].rstrip() + "…"
        # Excel counts the halves of a surrogate pair.
        return (
            _NOT_IN_A_NAME.sub(" ", name).encode("utf-16-le")[: 2 * _LONGEST_NAME].decode("utf-16-le", "ignore").strip()
        )

    def summary(self, content: ReportWorkbook, names: list[str]) -> None:
        page = self._book.add_worksheet(
            _NOT_IN_A_NAME.sub(" ", self.plain(say("formats.sheet.summary")))[:_LONGEST_NAME]
        )
        page.hide_gridlines(2)
        page.fit_to_pages(1, 0)
        page.set_column(0, 0, _SUMMARY)
        page.set_row(0, 1.6 * _LINE)
        page.write_string(
            0, 0, self.plain(content.heading.title), self._format(bold=True, font_size=16, font_color=self._look.ink)
        )
        facts = [say("formats.fact", name=name, value=value) for name, value in content.heading.facts]
        lines = [
            *facts,
            NOTHING,
            *content.summary,
            NOTHING,
            Styled("strong", say("formats.tables")),
            say("formats.tables.guide"),
        ]
        for row, line in enumerate(lines, 1):
            self._text(page, row, 0, line, text_wrap=True)
            page.set_row(row, self._height(line, _SUMMARY))
        for row, (sheet, name) in enumerate(zip(content.sheets, names, strict=True), len(lines) + 1):
            title = f"{name.partition(' ')[0]}. {self.plain(sheet.heading)}"
            page.write_url(row, 0, f"internal:'{name}'!A1", self._format(font_color=self._look.ink, underline=1), title)

    def table(self, sheet: TableSheet, name: str) -> None:
        page = self._book.add_worksheet(name)
        page.freeze_panes(1, 1)
        page.repeat_rows(0)
        page.set_landscape()
        page.fit_to_pages(1, 0)
        widths = [self._column_width(each) for each in sheet.columns]
        for row, texts in enumerate(zip(*((each.heading, *each.cells) for each in sheet.columns), strict=True)):
            page.set_row(row, max(map(self._height, texts, widths)))
        for at, (heading, cells, holds_numbers) in enumerate(sheet.columns):
            align = {"align": "right"} if holds_numbers else {"align": "left", "indent": int(at > 0)}
            style = self._format(
                bold=True, text_wrap=True, valign="bottom", bottom=1, bg_color=self._look.tint, **align
            )
            page.write_string(0, at, self.plain(heading), style)
            for row, cell in enumerate(cells, 1):
                if not self._number(page, row, at, cell, holds_numbers):
                    self._text(page, row, at, cell, text_wrap=True, **align)
            page.set_column(at, at, widths[at])
        notes = [Styled("strong", sheet.heading), *filter(lambda each: self.plain(each).strip(), sheet.notes)]
        for row, note in enumerate(notes, len(sheet.columns[0].cells) + 2):
            self._text(page, row, 0, note, font_color="#4b535d")

    def _column_width(self, column: SheetColumn) -> float:
        heading = self.plain(column.heading)
        widths = map(_width, [*heading.split(), *map(self.plain, column.cells)])
        return min(max(_NARROWEST, *widths, _width(heading) / 2), _WIDEST)

    def _height(self, text: Text, width: float) -> float:
        """LibreOffice does not fit a row to its wrapped text. Wrapping wastes a little of each line."""
        lines = _width(self.plain(text)) / width
        return _LINE * (math.ceil(1.15 * lines) if lines > 1 else 1)

    def _text(self, page: Any, row: int, column: int, text: Text, **properties: object) -> None:
        pieces = list(runs(self.wording.worded(text), self.wording))
        if words := "".join(str(each.content) for each in pieces).strip():
            is_bold = all("strong" in each.styles for each in pieces)
            page.write_string(row, column, words, self._format(bold=is_bold, **properties))

    def _number(self, page: Any, row: int, column: int, text: Text, may_have_words: bool) -> bool:
        """If it is one number. A unit beside it goes into the cell's format."""
        pieces = list(runs(self.wording.pieces(text), self.wording))
        found = [(at, each.content) for at, each in enumerate(pieces) if isinstance(each.content, Numeral)]
        if len(found) != 1 or (len(pieces) > 1 and not may_have_words):
            return False
        ((at, number),) = found
        before, after = ("".join(str(each.content) for each in side) for side in (pieces[:at], pieces[at + 1 :]))
        if len(before + after) > _LONGEST_AFFIX:
            return False
        is_in_points = number.is_signed and number.scale == 100
        style = self._format(num_format=_number_format(number, before, after), bold="strong" in pieces[at].styles)
        page.write_number(row, column, number.exact * (100 if is_in_points else 1), style)
        return True


def _number_format(number: Numeral, before: str, after: str) -> str:
    """Excel shows it with the reader's own decimal mark."""
    is_share = number.is_percent or (number.scale == 100 and not number.is_signed)
    digits = f"#,##0.{'0' * number.digits}".rstrip(".") + "%" * is_share
    start, end = ("".join(f"\\{each}" for each in side) for side in (before.lstrip("+−"), after))
    plain = start + digits + end
    return f"+{plain};-{plain};{plain}" if number.is_signed or before.startswith("+") else plain


def _width(text: str) -> float:
    """In Excel's unit, which is the width of a digit."""
    return text_width(text, 1) / text_width("0", 1) + 2
