"""Find the header among a file's first rows by the names of the wanted columns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from marksheet.errors import ColumnError, MarksheetError, quoted_list
from marksheet.readers.names import ColumnRequest, Headings
from marksheet.spelling import clean, loose_name

ROWS_SEARCHED = 200
_NUMERIC = re.compile(r"[-+.,0-9eE]*")  # most fields of a wide file, and never a usual name


class NoHeaderError(ColumnError):
    """Nothing tells whether the first row is a header."""


class Record(NamedTuple):
    line: int
    fields: list[str]

    @property
    def width(self) -> int:
        """The number of fields, without empty ones at the end."""
        width = len(self.fields)
        while width and not self.fields[width - 1].strip():
            width -= 1
        return width


@dataclass(frozen=True)
class HeaderLayout:
    names: list[str]
    skip: int  # records before the data
    matches: int  # wanted columns found by name


def find_layout(head: Sequence[Record], wanted: Sequence[ColumnRequest], header: bool | None) -> HeaderLayout | None:
    """None where nothing tells whether the first row is a header."""
    filled = [index for index, record in enumerate(head) if record.width]
    if header is False:
        return HeaderLayout([""] * _data_width(head), skip=0, matches=0)
    # A number such as `2` in the config may be a position, and is too much like data to mark a header.
    by_name = [column for column in wanted if column.position is None]
    matches = dict(zip(filled, _count_matches([head[index] for index in filled], by_name), strict=True))
    matching = [index for index in filled if matches[index]]
    # The row with the most names, unless that would skip data: then the first with any.
    for index in sorted(matching, key=lambda index: -matches[index])[:1] + matching[:1]:
        if not _among_data(head, index, by_name, is_lone=matches[index] == 1):
            return HeaderLayout(_names(head[index], head[index + 1 :]), index + 1, matches[index])
    if header and filled:
        return HeaderLayout(_names(head[filled[0]], head[filled[0] + 1 :]), filled[0] + 1, matches=0)
    return None


def no_header(where: str, head: Sequence[Record], wanted: Sequence[ColumnRequest]) -> MarksheetError:
    first = next((record for record in head if record.width), None)
    if first is None:
        return MarksheetError(f"{where} is empty.")
    named = [column.name for column in wanted if column.name and column.position is None]
    missing = f"no column is called {quoted_list(named)}" if named else "no column has a usual name (y_true, y_pred)"
    return NoHeaderError(
        f"{where}: {missing}, so the first row ({quoted_list(first.fields)}) may be a header or data. Name the columns "
        "under `columns`, or state `header`, as in {path: FILE, header: false}."
    )


def _count_matches(records: Sequence[Record], wanted: Sequence[ColumnRequest]) -> Iterator[int]:
    """How many of the wanted columns each record names. There may be thousands, so they are looked up by key."""
    named = Counter(loose_name(column.name) for column in wanted if column.name is not None)
    usual = [column for column in wanted if column.name is None]
    for _, fields in records:
        keys = set(map(loose_name, fields))
        words = [field for field in fields if not _NUMERIC.fullmatch(field)]
        yield sum(named[key] for key in keys & named.keys()) + sum(bool(column.among(words)) for column in usual)


def _among_data(head: Sequence[Record], index: int, wanted: Sequence[ColumnRequest], is_lone: bool) -> bool:
    """Whether values above the row come again below it. A lone name that does, such as `target`, is a class."""
    headings = Headings(head[index].fields)
    column = next(found[0] for each in wanted if (found := headings.find(each)))
    values = [clean(record.fields[column]) if column < len(record.fields) else "" for record in head]
    below = set(filter(None, values[index + 1 :]))
    repeats = sum(value in below for value in values[:index] if value != values[index] or is_lone)
    return repeats > 1 or (is_lone and (repeats > 0 or values[index] in below))


def _data_width(records: Sequence[Record]) -> int:
    """The first row's width, less any columns at the end that are empty throughout."""
    filled = [record for record in records if record.width]
    return min(len(filled[0].fields), max(record.width for record in filled)) if filled else 1


def _names(header: Record, below: Sequence[Record]) -> list[str]:
    names = [clean(name) for name in header.fields[: _data_width([header, *below])]]
    rows = [record for record in below if record.width]
    return ["", *names] if _has_row_names(header, rows) else names


def _has_row_names(header: Record, rows: Sequence[Record]) -> bool:
    """R's write.table gives its row numbers no heading, so every row is one field longer than the header."""
    width = len(header.fields) + 1
    if len(rows) < 2 or any(len(row.fields) != width for row in rows) or all(row.width < width for row in rows):
        return False
    # Under a heading such as `id`, the numbers may instead be the ids, and the last column the unnamed one.
    distinct = (0, 1) if ColumnRequest("id").among(header.fields[:1]) else (0,)
    return all(row.fields[0].isdecimal() for row in rows) and all(
        len({row.fields[column] for row in rows}) == len(rows) for column in distinct
    )
