"""Rows under a header. DuckDB reads them with nothing left to guess; what it refuses, Python tidies or explains."""

import csv
import itertools
from abc import abstractmethod
from collections.abc import Iterator
from pathlib import Path

from marksheet import limits
from marksheet.errors import MarksheetError
from marksheet.readers.database import Database
from marksheet.readers.files.header import HeaderLayout, Record
from marksheet.readers.files.text import file_options
from marksheet.readers.reader import Reader
from marksheet.readers.sql_text import trimmed


class RecordReader(Reader):
    """A file of records under a header, which can be rewritten as plain CSV."""

    layout: HeaderLayout
    delimiter = ","
    is_quoted = True
    lines_above = 0  # those before the first record
    _copy: Path | None = None

    def __init__(self, database: Database, path: Path) -> None:
        self.database, self.origin, self.path = database, path, path

    @abstractmethod
    def records(self) -> Iterator[Record]: ...

    @property
    def width(self) -> int:
        return len(self.names)

    @property
    def keeps_empty_lines(self) -> bool:
        return self.width == 1

    def relation(self) -> str:
        path, delimiter = (self._copy, ",") if self._copy else (self.path, self.delimiter)
        skip = 0 if self._copy else self.lines_above + self.layout.skip
        quote = '"' if self._copy or self.is_quoted else ""
        types = ", ".join(f"c{index}: 'VARCHAR'" for index in range(self.width))
        return f"""read_csv({self.database.bind_path(path)}, {file_options(path)}, auto_detect = false, header = false,
            delim = {self.database.bind(delimiter)}, quote = '{quote}', escape = '{quote}', skip = {skip},
            columns = {{{types}}}, strict_mode = true,
            max_line_size = {limits.LINE_BYTES}, buffer_size = {limits.LINE_BYTES})"""

    def without_blank_rows(self, relation: str) -> str:
        if self.keeps_empty_lines or self.keeps_blank_rows:
            return relation
        columns = ", ".join(f"c{index}" for index in range(self.width))
        # The first test is quick and passes nearly every row.
        return f"(FROM {relation} WHERE c0 BETWEEN '!' AND '~' OR {trimmed(f'concat({columns})')} <> '')"

    def tidy(self) -> bool:
        if self._copy:
            return False
        copy, width = self.database.scratch_file(".csv"), self.width
        with copy.open("w", encoding="utf-8", newline="") as file:
            # Otherwise a lone carriage return would not be quoted.
            writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL)
            writer.writerows(record.fields[:width] or [""] for record in self._data())
        self._copy = copy
        return True

    def place(self, row: int) -> str:
        record = next(itertools.islice(self._data(), row, None), None)
        return self.line(record.line) if record else super().place(row)

    def line(self, number: int) -> str:
        return f"{self.path}, line {number}"

    def _data(self) -> Iterator[Record]:
        width = self.width
        for record in itertools.islice(self.records(), self.layout.skip, None):
            if not record.width:
                if self.keeps_empty_lines or (self.keeps_blank_rows and len(record.fields) >= width):
                    yield record
            elif record.width <= width <= len(record.fields):
                yield record
            else:
                raise MarksheetError(f"{self.line(record.line)}: {self._misfit(record)}")

    def _misfit(self, record: Record) -> str:
        width, found = self.width, len(record.fields)
        cause = (
            f"A value that holds {self.delimiter!r} must be in double quotes."
            if found > width
            else "The row may be cut short, or be a note that is not part of the table."
        )
        return f"this row has {found} {'field' if found == 1 else 'fields'} where the table has {width}. {cause}"


class ParsedRows(RecordReader):
    """Rows that Python has made from a file of another shape. Each keeps the place that it came from."""

    def __init__(self, database: Database, path: Path, names: list[str], rows: list[Record], unit: str) -> None:
        super().__init__(database, path)
        self.names, self.layout = names, HeaderLayout(names, skip=0, matches=0)
        self._rows, self._unit = rows, unit
        self.tidy()

    def records(self) -> Iterator[Record]:
        return iter(self._rows)

    def line(self, number: int) -> str:
        return f"{self.path}, {self._unit} {number}"
