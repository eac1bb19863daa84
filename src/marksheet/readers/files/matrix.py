"""A saved confusion matrix, as a table of counts with a row for each cell."""

import itertools
import math
import re
from pathlib import Path
from typing import NamedTuple

from marksheet import limits
from marksheet.config.values import MatrixOrientation
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.readers.files.header import Record
from marksheet.readers.files.records import ParsedRows, RecordReader
from marksheet.readers.reader import Reader
from marksheet.readers.table import SourceTable
from marksheet.spelling import NUMBER, clean, loosest, whole_number

_MOST_CLASSES = math.isqrt(limits.MATRIX_CELLS)
_TOTAL = re.compile(r"(?i)(grand |row |column )?(totals?|sum|all|support)")
_ACTUAL, _PREDICTED = "y_true|actual|truth|true|reference|observed|obs|gold", "y_pred|predicted|prediction|pred"
_SIDE_IN_A_LABEL = re.compile(rf"(?i)(?:({_ACTUAL})|{_PREDICTED})[\s_:=-]+(.+)")


class SavedMatrix(NamedTuple):
    corner: str
    columns: list[str]
    rows: list[str]
    cells: list[Record]  # without the labels

    @property
    def shares_classes(self) -> bool:
        """A crosstab has no column for a class that was never predicted, so the two need not be the same."""
        rows, columns = (set(map(loosest, _classes(side))) for side in (self.rows, self.columns))
        return len(rows) == len(self.rows) and 2 * len(rows & columns) >= max(len(rows), len(columns), 2)

    @property
    def stated_layout(self) -> MatrixOrientation | None:
        """By the corner, as in a crosstab, or by the rows' labels, as in `Actual cat`. Either names the rows first."""
        first = re.match(rf"(?i)({_ACTUAL})|{_PREDICTED}", self.corner)
        if all(map(_SIDE_IN_A_LABEL.fullmatch, self.rows)):
            first = _SIDE_IN_A_LABEL.fullmatch(self.rows[0])
        return None if first is None else "actual_in_rows" if first[1] else "actual_in_columns"


def find_matrix(table: SourceTable) -> SavedMatrix | None:
    """None unless the table is numbers under labels that also head its rows, or a square of numbers alone."""
    matrix = _as_matrix(table)
    are_numbers = matrix and all(re.fullmatch(f"({NUMBER})?", cell) for row in matrix.cells for cell in row.fields)
    is_table = matrix and any(re.fullmatch(f"(?i){_PREDICTED}|count|freq", name) for name in matrix.columns)
    return matrix if matrix and are_numbers and matrix.shares_classes and not is_table else None


def matrix_cells(table: SourceTable, layout: MatrixOrientation) -> Reader:
    matrix = _as_matrix(table)
    if matrix is None:
        raise MarksheetError(
            f"{table} is not a confusion matrix of up to {_MOST_CLASSES:,} classes. It needs the classes in its first "
            "row and column, or else as many rows of counts as columns."
        )
    if not matrix.shares_classes:
        raise MarksheetError(
            f"{table}: the rows of a confusion matrix name the same classes as its columns, each once. These are "
            f"{quoted_list(matrix.rows)} and {quoted_list(matrix.columns)}."
        )
    counts = [[_count(cell, f"{table}, row {row.line}") for cell in row.fields] for row in matrix.cells]
    # A last row or column is a margin only if it has a total's name and does total the others.
    rows = len(counts) - _is_margin(matrix.rows[-1], counts)
    columns = len(counts[0]) - _is_margin(matrix.columns[-1], [list(each) for each in zip(*counts, strict=True)])
    step = 1 if layout == "actual_in_rows" else -1
    labels = _classes(matrix.columns[:columns])
    cells = [
        Record(matrix.cells[at].line, [*(row, column)[::step], str(n)])
        for at, row in enumerate(_classes(matrix.rows[:rows]))
        for column, n in zip(labels, counts[at], strict=False)
        if n
    ]
    return ParsedRows(table.database, Path(table.origin), ["actual", "predicted", "count"], cells, "row")


def _as_matrix(table: SourceTable) -> SavedMatrix | None:
    records = _records(table)
    width = max((record.width for record in records), default=0)
    if not 2 <= width <= _MOST_CLASSES + 2 or not 2 <= len(records) <= _MOST_CLASSES + 2:
        return None
    first = records[0].fields[: records[0].width]
    if len(first) == width - 1 and len(records) == width:  # R's write.table leaves the corner out
        first = ["", *first]
    header, *body = (Record(line, (fields + [""] * width)[:width]) for line, fields in [(0, first), *records[1:]])
    if len(records) == width and all(re.fullmatch(NUMBER, cell) for cell in header.fields):
        places = list(map(str, range(width)))
        return SavedMatrix("", places, places, [records[0]._replace(fields=header.fields), *body])
    if len(body) == width and header.fields[0] and all(re.fullmatch(NUMBER, row.fields[0]) for row in body):
        return SavedMatrix("", header.fields, header.fields, body)
    cells = [Record(line, fields[1:]) for line, fields in body]
    return SavedMatrix(header.fields[0], header.fields[1:], [row.fields[0] for row in body], cells)


def _records(table: SourceTable) -> list[Record]:
    if isinstance(table.reader, RecordReader):
        records = list(itertools.islice((each for each in table.reader.records() if each.width), _MOST_CLASSES + 3))
    else:
        rows = [table.names] * any(table.names) + list(
            map(list, table.head(range(len(table.names)), _MOST_CLASSES + 3))
        )
        records = [Record(line, fields) for line, fields in enumerate(rows, 1)]
    # np.savetxt puts spaces between the numbers.
    return [
        Record(line, fields[0].split() if len(table.names) == 1 else list(map(clean, fields)))
        for line, fields in records
    ]


def _count(text: str, place: str) -> int:
    # A pivot table leaves a cell empty for none. 1.000 could be one or a thousand.
    count = None if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text) else whole_number(text or "0")
    if count is None or count < 0:
        raise MarksheetError(
            f"{place}: {quoted(text)} is not a count. A matrix of shares does not say how many examples there were, "
            "so save the counts instead: whole numbers without separators, as confusion_matrix gives without normalize."
        )
    return count


def _is_margin(label: str, lines: list[list[int]]) -> bool:
    return bool(_TOTAL.fullmatch(label)) and lines[-1] == list(map(sum, zip(*lines[:-1], strict=True)))


def _classes(labels: list[str]) -> list[str]:
    """Without a word for the side, where every one has it."""
    found = [_SIDE_IN_A_LABEL.fullmatch(label) for label in labels if not _TOTAL.fullmatch(label)]
    return [each[2] for each in found if each] + labels[len(found) :] if all(found) else labels
