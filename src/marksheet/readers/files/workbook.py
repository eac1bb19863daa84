"""A sheet of an Excel or OpenDocument workbook."""

import io
import itertools
import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook

from marksheet.config.schema import File
from marksheet.errors import MarksheetError, quoted, quoted_list, suggestion
from marksheet.readers.database import Database
from marksheet.readers.files.formulas import UNSAVED
from marksheet.readers.files.header import ROWS_SEARCHED, Record, find_layout, no_header
from marksheet.readers.files.packing import packed
from marksheet.readers.files.records import RecordReader
from marksheet.readers.files.sheets import Sheet
from marksheet.readers.names import Wanted


class WhichSheetError(MarksheetError):
    """Several sheets could be meant."""

    def __init__(self, path: Path, sheets: list[str]) -> None:
        super().__init__(
            f"{path} has the sheets {quoted_list(sheets)}. Say which to read: {{path: {path.name}, sheet: NAME}}."
        )
        self.sheets = sheets


class Workbook(RecordReader):
    def __init__(self, database: Database, path: Path, options: File, wanted: Sequence[Wanted]) -> None:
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
            raise WhichSheetError(path, self.by_size)
        self.sheet = fitting[0]
        self.layout = layouts[self.sheet]
        # Cells keep to their columns, so a note beside the table is only one more column.
        self.names = self.layout.names + [""] * (self._sheets[self.sheet].width - len(self.layout.names))
        self.tidy()

    @cached_property
    def by_size(self) -> list[str]:
        """The sheets that hold anything, from the one with the most rows."""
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
        column = Wanted("sheet", sheet)
        if found := column.among(names):
            return [names[found[0]]]
        if column.position is not None and column.position < len(names):
            return [names[column.position]]
        raise MarksheetError(f"{self.path} has no sheet {quoted(sheet)}. {suggestion(sheet, names)}")
