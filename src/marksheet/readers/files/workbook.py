"""A sheet of an Excel or OpenDocument workbook."""

import io
import itertools
import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, is_zipfile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError

from marksheet.config.sources import File
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.readers.database import Database
from marksheet.readers.files.header import ROWS_SEARCHED, Record, find_layout, no_header
from marksheet.readers.files.records import RecordReader
from marksheet.readers.files.xlsx_xml import UNSAVED, OriginalCells, packed
from marksheet.readers.names import ColumnRequest
from marksheet.readers.reader import WhichSheetError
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


class Workbook(RecordReader):
    def __init__(self, database: Database, path: Path, options: File, wanted: Sequence[ColumnRequest]) -> None:
        super().__init__(database, path)
        has_merges = path.suffix.lower() != ".ods"
        self._skip = options.skip
        candidates = partial(self._candidates, sheet=options.sheet)
        try:
            content, places = packed(path, candidates) if is_zipfile(path) else (io.BytesIO(path.read_bytes()), {})
            with CalamineWorkbook.from_filelike(content) as book:
                self._sheets = {
                    name: Sheet(
                        book.get_sheet_by_name(name, load_merged_cells=has_merges), places.get(name), has_merges
                    )
                    for name in candidates(book.sheet_names)
                }
        except (CalamineError, BadZipFile, zlib.error, ParseError) as error:
            raise MarksheetError(f"{path} cannot be read as a workbook: {error}.") from None
        heads = {
            name: list(itertools.islice(sheet.records(self._skip), ROWS_SEARCHED))
            for name, sheet in self._sheets.items()
        }
        filled = {name: head for name, head in heads.items() if any(record.width for record in head)}
        layouts = {name: found for name, head in filled.items() if (found := find_layout(head, wanted, options.header))}
        if not layouts and len(filled) <= 1:
            raise no_header(str(path), next(iter(filled.values()), []), wanted)
        most = max((layout.matches for layout in layouts.values()), default=0)
        fitting = [name for name, layout in layouts.items() if layout.matches == most]
        if len(fitting) != 1:
            raise WhichSheetError(path, self.sheets_by_size)
        self.sheet = fitting[0]
        self.layout = layouts[self.sheet]
        # Cells keep to their columns, so a note beside the table is only one more column.
        self.names = self.layout.names + [""] * (self._sheets[self.sheet].width - len(self.layout.names))
        self.tidy()

    @cached_property
    def sheets_by_size(self) -> list[str]:
        rows = {name: sum(bool(each.width) for each in sheet.records(0)) for name, sheet in self._sheets.items()}
        return sorted(filter(rows.__getitem__, rows), key=rows.__getitem__, reverse=True)

    def records(self) -> Iterator[Record]:
        return self._sheets[self.sheet].records(self._skip)

    def keep_blank_rows(self) -> None:
        """A workbook does not store empty rows, so those at its end are lost whatever the rest mean."""
        lines = (record.line for record in itertools.islice(self.records(), max(self.layout.skip - 1, 0), None))
        for above, below in itertools.pairwise(lines):
            if below > above + 1:
                raise MarksheetError(
                    f"{self.line(above + 1)} is empty, which could be a gap or an example with no labels. Add a column "
                    "of ids, or write a word for no labels and list it under `blank`."
                )

    def refuse_errors(self, columns: Collection[int], expected: Collection[str]) -> None:
        header = next(itertools.islice(self.records(), self.layout.skip - 1, None)).line if self.layout.skip else 0
        for line, column, text in self._sheets[self.sheet].errors():
            if line > max(header, self._skip) and column in columns and text not in expected:
                where = f"{self.line(line)}: column {quoted(self.names[column]) if self.names[column] else column + 1}"
                raise MarksheetError(
                    f"{where} holds a formula with no saved result. Open the workbook in a spreadsheet and save it."
                    if text == UNSAVED
                    else f'{where} holds the error {text}. Mend it or, if it means no value, set `blank: ["{text}"]`.'
                )

    def line(self, number: int) -> str:
        return f"{self.path}, sheet {quoted(self.sheet)}, row {number}"

    def _candidates(self, names: list[str], sheet: str | None) -> list[str]:
        if sheet is None:
            return names
        column = ColumnRequest("sheet", sheet)
        if found := column.among(names):
            return [names[found[0]]]
        if column.position is not None and column.position < len(names):
            return [names[column.position]]
        raise MarksheetError(f"{self.path} has no sheet {quoted(sheet)}. {suggestion(sheet, names)}")
