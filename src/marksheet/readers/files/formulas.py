"""Formulas without a result, which calamine would read as empty cells."""

import re
from zipfile import ZipFile

# Excel's own error for a result that is still to come, as the file spells it and as calamine does.
_GETTING_DATA, UNSAVED = b"#GETTING_DATA", "#DATA!"

_FORMULA_CELL = re.compile(
    rb"<(?P<prefix>(?:\w+:)?)c(?P<attributes>(?:\s[^>]*)?)(?<!/)>\s*<(?P=prefix)f\b(?:[^>]*/>|[^<]*</(?P=prefix)f>)\s*"
    rb"(?P<value><(?P=prefix)v\s*/>|<(?P=prefix)v\b[^>]*>(?P<result>[^<]*)</(?P=prefix)v>)?\s*</(?P=prefix)c>"
)
_TYPE = re.compile(rb"""\st=["'](\w+)["']""")
_COLUMN = re.compile(rb"""\sr=["']([A-Z]+)""")


def is_recalculated_on_opening(book: ZipFile) -> bool:
    """Programs ask for that, and a spreadsheet that has saved the results does not."""
    part = next(name for name in book.namelist() if name.endswith("workbook.xml"))
    return bool(re.search(rb"""fullCalcOnLoad=["'](1|true)""", book.read(part)))


def with_unsaved_marked(xml: bytes, is_recalculated: bool) -> bytes | None:
    """An .xlsx sheet with an error in place of each result that a program left out. None if it has no formulas."""
    if not re.search(rb"[<:]f[\s>]", xml):
        return None
    # XlsxWriter saves 0 as every result, unless it is given one.
    with_results = {_column(cell) for cell in _FORMULA_CELL.finditer(xml) if cell["result"] != b"0"}

    def marked(cell: re.Match[bytes]) -> bytes:
        is_empty_text = cell["value"] is not None and _TYPE.findall(cell["attributes"]) == [b"str"]
        is_placeholder = is_recalculated and _column(cell) not in with_results
        if (cell["result"] or is_empty_text) and not is_placeholder:
            return cell[0]
        prefix, attributes = cell["prefix"], _TYPE.sub(b"", cell["attributes"])
        return b'<%sc%s t="e"><%sv>%s</%sv></%sc>' % (prefix, attributes, prefix, _GETTING_DATA, prefix, prefix)

    return _FORMULA_CELL.sub(marked, xml)


def _column(cell: re.Match[bytes]) -> bytes:
    return b"".join(_COLUMN.findall(cell["attributes"]))
