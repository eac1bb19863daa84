"""Delimited text: which delimiter, and where the header is."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

from marksheet import limits
from marksheet.config.sources import File
from marksheet.errors import MarksheetError
from marksheet.readers.database import Database
from marksheet.readers.files.header import ROWS_SEARCHED, HeaderLayout, Record, find_layout, no_header
from marksheet.readers.files.records import RecordReader
from marksheet.readers.files.text import is_utf8, open_text
from marksheet.readers.names import ColumnRequest

_DELIMITERS = "\t;,|"
_SAVETXT_NUMBER = "-?[0-9][.][0-9]{18}e[+-][0-9]{2}"  # NumPy's default format, %.18e


class Delimited(RecordReader):
    def __init__(
        self, database: Database, path: Path, options: File, wanted: Sequence[ColumnRequest], suffix: str
    ) -> None:
        super().__init__(database, path)
        self._encoding, self._escape = options.encoding, options.escape
        with open_text(path, options.encoding) as file:
            every_line = self._lines(file)
            has_quote_above = sum('"' in line for line in itertools.islice(every_line, options.skip)) > 0
            lines = list(itertools.islice(every_line, ROWS_SEARCHED))
            has_mixed_line_ends = isinstance(file.newlines, tuple)
        if options.skip and not lines:
            raise MarksheetError(f"{path} has nothing after the {options.skip:,} lines that `skip` leaves out.")
        # In UTF-16, about every other byte of Latin text is zero.
        if lines and lines[0].count("\0") * 3 > len(lines[0]):
            raise MarksheetError(f"{path} is not {options.encoding} text. State its `encoding`, perhaps utf-16-le.")
        sep_line = re.match(r'"?sep=(.)', lines[0], re.IGNORECASE) if lines else None
        self.lines_above = options.skip
        if sep_line:
            self.lines_above += 1
            del lines[0]
        usual = "," if suffix == ".csv" else "\t"
        if options.delimiter:
            candidates = options.delimiter
        elif sep_line:
            candidates = sep_line[1]
        elif options.header is False and suffix != ".csv":
            candidates = "\t"
        else:
            candidates = _DELIMITERS
        self.delimiter, self.layout = self._best_layout(lines, candidates, usual, wanted, options.header)
        self.names = self.layout.names
        # Most tab-separated files are written without quoting, and a sentence in one may well start with a quote.
        self.is_quoted = self.delimiter != "\t" or self._escape is not None
        # DuckDB would misread these without complaint.
        has_padded_quotes = any('  "' in line for line in lines)
        has_open_quote_in_title = has_quote_above or any(line.count('"') % 2 for line in lines[: self.layout.skip])
        would_be_misread = has_padded_quotes or has_open_quote_in_title or has_mixed_line_ends
        if would_be_misread or sep_line or self._escape or not is_utf8(options.encoding):
            self.tidy()

    def records(self) -> Iterator[Record]:
        with open_text(self.path, self._encoding) as file:
            lines = itertools.islice(self._lines(file), self.lines_above, None)
            if self.is_quoted:
                yield from self._parse(lines, self.delimiter, strict=True)
            else:
                for number, line in enumerate(lines, self.lines_above + 1):
                    yield Record(number, line.removesuffix("\n").split(self.delimiter))

    def tidy(self) -> bool:
        try:
            return super().tidy()
        except MarksheetError:
            if self.is_quoted:
                raise
            # Some line is not a whole row, so quotes must be holding tabs or line breaks after all.
            self.is_quoted = True
            return super().tidy()

    def text(self, column: int) -> str:
        name = f"c{column}"
        # The length is tested first, as it costs far less than the pattern.
        plain = f"""CASE WHEN strlen({name}) IN (24, 25) AND regexp_full_match({name}, '{_SAVETXT_NUMBER}')
            THEN regexp_replace(TRY_CAST({name} AS DOUBLE)::VARCHAR, '[.]0$', '') ELSE {name} END"""
        if self.delimiter != "\t":
            return plain
        return f"""CASE WHEN contains({name}, '"') AND regexp_full_match({name}, ' *"([^"]|"")*" *')
            THEN replace(trim({name})[2:-2], '""', '"') ELSE {plain} END"""

    def _lines(self, file: TextIO) -> Iterator[str]:
        for number, line in enumerate(iter(lambda: file.readline(limits.LINE_BYTES), ""), 1):
            if len(line) >= limits.LINE_BYTES:
                raise MarksheetError(f"{self.line(number)} is longer than the limit of {limits.LINE_BYTES:,} bytes.")
            yield line

    def _parse(self, lines: Iterator[str], delimiter: str, strict: bool) -> Iterator[Record]:
        csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_BYTES))
        skipped = self.lines_above
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict, escapechar=self._escape)
        line = skipped + 1
        try:
            for fields in reader:
                further_lines = skipped + reader.line_num - line
                if strict and delimiter == "\t" and _has_swallowed_rows(fields, further_lines):
                    raise csv.Error
                yield Record(line, fields)
                line = skipped + reader.line_num + 1
        except csv.Error:
            raise MarksheetError(
                f"{self.line(line)}: a double quote opens a value and is not closed at its end. "
                'Close it, and write a quote inside a value as "". For files from Spark, set `escape: \\`.'
            ) from None

    def _best_layout(
        self, lines: list[str], delimiters: str, usual: str, wanted: Sequence[ColumnRequest], header: bool | None
    ) -> tuple[str, HeaderLayout]:
        heads = {delimiter: list(self._parse(iter(lines), delimiter, strict=False)) for delimiter in delimiters}
        layouts = {key: layout for key, head in heads.items() if (layout := find_layout(head, wanted, header))}
        if not layouts:
            raise no_header(str(self.path), max(heads.values(), key=_even_width), wanted)

        def fit(delimiter: str) -> tuple[int, int, bool]:
            layout = layouts[delimiter]
            width = _even_width(heads[delimiter][max(layout.skip - 1, 0) :])
            return layout.matches, width, width == 1 and delimiter == usual

        best = max(layouts, key=fit)
        return best, layouts[best]


def _has_swallowed_rows(fields: list[str], further_lines: int) -> bool:
    """Whether quoted values hold a whole row's tabs for each line that they run over."""
    tabs_of_whole_rows = further_lines * (len(fields) - 1)
    return tabs_of_whole_rows > 0 and "".join(fields).count("\t") >= tabs_of_whole_rows


def _even_width(records: Sequence[Record]) -> int:
    """The first record's number of fields if most records have as many, else 1."""
    widths = [len(record.fields) for record in records if record.width]
    return widths[0] if widths and sum(width >= widths[0] for width in widths) * 2 > len(widths) else 1
