"""The filled cells of a workbook's sheet."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from python_calamine import CalamineSheet, CellError

from marksheet.readers.files.header import Record
from marksheet.readers.files.packing import OriginalCells
from marksheet.spelling import as_text

# Narrower gaps are kept, so that a column's position is the one on the screen.
_WIDEST_GAP = 50

# Most cells repeat a few classes. `typed` keeps True apart from 1.
_text = lru_cache(maxsize=4096, typed=True)(as_text)


class Sheet:
    def __init__(self, sheet: CalamineSheet, places: OriginalCells | None, has_merges: bool) -> None:
        self._rows: dict[int, dict[int, str]] = {}  # by row and column, from 0
        self._errors: list[tuple[int, int]] = []
        for row, cells in _filled_rows(sheet, places):
            self._rows[row] = {at: cell.value if isinstance(cell, CellError) else _text(cell) for at, cell in cells}
            self._errors += [(row, at) for at, cell in cells if isinstance(cell, CellError)]
        if has_merges:
            self._fill_merges(sheet)
        filled = {column for cells in self._rows.values() for column, text in cells.items() if text.strip()}
        self._columns = _without_wide_gaps(sorted(filled) or [0])

    @property
    def width(self) -> int:
        return len(self._columns)

    def records(self, skip: int) -> Iterator[Record]:
        """Only in a sheet of one column does an empty row keep its position."""
        shown = set(self._columns)
        rows = sorted(row for row, cells in self._rows.items() if row >= skip and not shown.isdisjoint(cells))
        for row in range(skip, rows[-1] + 1) if rows and self.width == 1 else rows:
            cells = self._rows.get(row, {})
            yield Record(row + 1, [cells.get(column, "") for column in self._columns])

    def errors(self) -> Iterator[tuple[int, int, str]]:
        """Each cell such as #N/A: its row from 1, its place among a record's fields, and its text."""
        place = {column: at for at, column in enumerate(self._columns)}
        return ((row + 1, place[column], self._rows[row][column]) for row, column in self._errors)

    def _fill_merges(self, sheet: CalamineSheet) -> None:
        """A value merged over several rows belongs to each of them, as it looks on the screen."""
        last = max(self._rows, default=0)
        for (top, left), (bottom, _) in sheet.merged_cell_ranges:
            if text := self._rows.get(top, {}).get(left):
                for row in range(top + 1, min(bottom, last) + 1):
                    self._rows.setdefault(row, {})[left] = text


def _filled_rows(sheet: CalamineSheet, places: OriginalCells | None) -> Iterator[tuple[int, list[tuple[int, Any]]]]:
    if sheet.start is None or sheet.end is None:
        return
    rows, columns = places or (range(sheet.end[0] + 1), range(sheet.end[1] + 1))
    # Calamine gives the empty rows above the first cell, but not the empty columns before it.
    columns = columns[sheet.start[1] :]
    for row, cells in zip(rows, sheet.iter_rows(empty_as_none=True, preserve_errors=True), strict=False):
        if cells.count(None) < len(cells):
            yield row, [(at, cell) for at, cell in zip(columns, cells, strict=False) if cell is not None]


def _without_wide_gaps(filled: list[int]) -> list[int]:
    columns: list[int] = []
    for previous, column in pairwise([-1, *filled]):
        columns += range(previous + 1, column + 1) if column - previous - 1 <= _WIDEST_GAP else [column]
    return columns
