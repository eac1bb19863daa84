"""What calamine needs done to an .xlsx file's XML: empty rows and columns closed up, and unsaved formulas marked."""

import io
import re
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from marksheet.errors import MarksheetError, quoted

# A rectangle is read as it is if it is small, or in proportion to its XML, in which a filled cell takes 30 bytes.
_SMALL_AREA, _BYTES_PER_CELL = 100_000, 3
_LARGEST_SPARSE_AREA = 20_000_000

_START = rb"""<(?:\w+:)?c\s(?:[^>]*?\s)??r=["']"""
_FILLED_CELL = re.compile(_START + rb"([A-Z]+)([0-9]+)[^>]*(?<!/)>")
_CELL = re.compile(b"(" + _START + rb""")([A-Z]+)([0-9]+)(["'][^>]*>)""")
_CELL_WITHOUT_PLACE = re.compile(rb"<(?:\w+:)?c(?:>|\s(?!(?:[^>]*\s)?r=))")
# Excel's own error for a result that is still to come, as the file spells it and as calamine does.
_GETTING_DATA, UNSAVED = b"#GETTING_DATA", "#DATA!"

_FORMULA_CELL = re.compile(
    rb"<(?P<prefix>(?:\w+:)?)c(?P<attributes>(?:\s[^>]*)?)(?<!/)>\s*<(?P=prefix)f\b(?:[^>]*/>|[^<]*</(?P=prefix)f>)\s*"
    rb"(?P<value><(?P=prefix)v\s*/>|<(?P=prefix)v\b[^>]*>(?P<result>[^<]*)</(?P=prefix)v>)?\s*</(?P=prefix)c>"
)
_TYPE = re.compile(rb"""\st=["'](\w+)["']""")
_COLUMN = re.compile(rb"""\sr=["']([A-Z]+)""")


class OriginalCells(NamedTuple):
    """Where each row and column of a packed sheet was, counted from 0."""

    rows: Sequence[int]
    columns: Sequence[int]


def packed(path: Path, to_read: Callable[[list[str]], list[str]]) -> tuple[io.BytesIO, dict[str, OriginalCells]]:
    """The workbook, and the places of each sheet that had to be packed. `to_read` picks sheets by their names."""
    content = io.BytesIO(path.read_bytes())
    places, parts = {}, {}
    with ZipFile(content) as book:
        sheets = _sheet_parts(book)
        for sheet in to_read(list(sheets)) if sheets else ():
            part = sheets[sheet]
            xml = book.read(part)
            if marked := with_unsaved_marked(xml, is_recalculated_on_opening(book)):
                parts[part] = xml = marked
            if result := _packed_sheet(xml, f"{path}, sheet {quoted(sheet)}"):
                parts[part], places[sheet] = result
        if parts:
            content = io.BytesIO()
            with ZipFile(content, "w") as copy:
                for part in book.namelist():
                    copy.writestr(part, parts.get(part) or book.read(part))
    content.seek(0)
    return content, places


def _sheet_parts(book: ZipFile) -> dict[str, str]:
    """The name in the archive of each sheet's XML. Other kinds of workbook have none."""
    parts = {PurePosixPath(part).name: part for part in book.namelist()}
    if not {"workbook.xml", "workbook.xml.rels"} <= parts.keys():
        return {}
    links = ElementTree.fromstring(book.read(parts["workbook.xml.rels"]))
    by_id = {
        link.get("Id"): part
        for link in links
        for part in book.namelist()
        if f"/{part}".endswith("/" + link.get("Target", "").lstrip("/"))
    }
    sheets = ElementTree.fromstring(book.read(parts["workbook.xml"])).iterfind("{*}sheets/{*}sheet")
    return {
        sheet.get("name", ""): by_id[value]
        for sheet in sheets
        for key, value in sheet.items()
        if key.endswith("}id") and value in by_id
    }


def _packed_sheet(xml: bytes, where: str) -> tuple[bytes, OriginalCells] | None:
    if _area(xml) <= max(_SMALL_AREA, len(xml) // _BYTES_PER_CELL):
        return None
    letters, numbers, cells = set(), set(), 0
    for cell in _FILLED_CELL.finditer(xml):
        letters.add(cell[1])
        numbers.add(cell[2])
        cells += 1
    places = OriginalCells(sorted(int(number) - 1 for number in numbers), sorted(map(_column, letters)))
    if not cells or _CELL_WITHOUT_PLACE.search(xml):
        return None
    if len(numbers) * len(letters) > max(len(xml) // _BYTES_PER_CELL, _LARGEST_SPARSE_AREA):
        raise MarksheetError(
            f"{where} has {cells:,} cells scattered over {len(numbers):,} rows and {len(letters):,} columns. "
            "Copy the table to a workbook of its own."
        )
    new_letters = {old: _letters(new) for new, old in enumerate(sorted(letters, key=_column))}
    new_numbers = {old: b"%d" % new for new, old in enumerate(sorted(numbers, key=int), 1)}

    def moved(cell: re.Match[bytes]) -> bytes:
        start, letter, number, end = cell.groups()
        return b"" if end.endswith(b"/>") else start + new_letters[letter] + new_numbers[number] + end

    return _CELL.sub(moved, xml), places


def _area(xml: bytes) -> int:
    """A quick upper bound on the cells of the sheet's rectangle."""
    height = max(map(int, re.findall(rb"""r=["'][A-Z]+([0-9]+)""", xml)), default=0)
    last_column = max(map(_column, set(re.findall(rb"""r=["']([A-Z]+)""", xml))), default=0)
    return height * (last_column + 1)


def _column(letters: bytes) -> int:
    """A is 0, and AA is 26."""
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number - 1


def _letters(column: int) -> bytes:
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else b"") + bytes([ord("A") + last])


def is_recalculated_on_opening(book: ZipFile) -> bool:
    """Programs ask for that, and a spreadsheet that has saved the results does not."""
    part = next(name for name in book.namelist() if name.endswith("workbook.xml"))
    return bool(re.search(rb"""fullCalcOnLoad=["'](1|true)""", book.read(part)))


def with_unsaved_marked(xml: bytes, is_recalculated: bool) -> bytes | None:
    """An .xlsx sheet with an error in place of each result that a program left out. None if it has no formulas."""
    if not re.search(rb"[<:]f[\s>]", xml):
        return None
    # XlsxWriter saves 0 as every result, unless it is given one.
    with_results = {_column_letters(cell) for cell in _FORMULA_CELL.finditer(xml) if cell["result"] != b"0"}

    def marked(cell: re.Match[bytes]) -> bytes:
        is_empty_text = cell["value"] is not None and _TYPE.findall(cell["attributes"]) == [b"str"]
        is_placeholder = is_recalculated and _column_letters(cell) not in with_results
        if (cell["result"] or is_empty_text) and not is_placeholder:
            return cell[0]
        prefix, attributes = cell["prefix"], _TYPE.sub(b"", cell["attributes"])
        return b'<%sc%s t="e"><%sv>%s</%sv></%sc>' % (prefix, attributes, prefix, _GETTING_DATA, prefix, prefix)

    return _FORMULA_CELL.sub(marked, xml)


def _column_letters(cell: re.Match[bytes]) -> bytes:
    return b"".join(_COLUMN.findall(cell["attributes"]))
