"""Count every segment that one or two of the `find_segments` columns make."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from marksheet import limits
from marksheet.checks.groups import refuse_long_names
from marksheet.config.slices import SliceColumn
from marksheet.counting.groups import values_in_order
from marksheet.counting.tallies import Predicted, TallyCounter
from marksheet.errors import MarksheetError, quoted
from marksheet.examples.align import by_position
from marksheet.examples.bins import bin_names, distinct_values, numbers_in, quantile_edges
from marksheet.examples.pairing import Pairing
from marksheet.examples.table import DesignColumns, ExampleTable
from marksheet.readers.database import Database
from marksheet.readers.decimals import EITHER_COMMA
from marksheet.readers.sql_text import is_blank
from marksheet.spelling import whole_number
from marksheet.stats.estimates import Floats
from marksheet.stats.screening import LossCells, Segment
from marksheet.stats.tally import Tally
from marksheet.stats.task import Task

_MOST_UNCUT, _QUARTILES = 10, 4  # different numbers in a column
_ROWS_PEEKED = 20_000


class SearchedColumn(NamedTuple):
    name: str
    values: list[str]  # a row's code is a position among them


@dataclass(frozen=True)
class SegmentRows:
    """The labelled examples as right or wrong, with their code in each column as `code0`, `code1` and so on."""

    database: Database
    table: str
    columns: Sequence[SearchedColumn]
    design: DesignColumns
    labels: tuple[str, ...]  # within which they are compared
    answers: tuple[str, ...]  # the table's columns of predictions, which are NULL where they are wrong
    codes: str  # the table of every row's codes

    @classmethod
    def of(cls, table: ExampleTable) -> Self:
        coded = [_coded(table, role, column) for role, column in table.settings.segment_columns.items()]
        codes = table.database.table_of({f"code{at}": each for at, (_, each) in enumerate(coded)})
        labels = table.tally.labels if table.task.has_confusion_matrix else ("",)
        stratum = "actual" if table.task.has_confusion_matrix else "0"
        is_right = f"{table.comparable('predicted')} = {table.comparable('actual')}"
        design = table.sampling.columns
        kept = [f"{stratum} AS stratum", f"if({is_right}, stratum, NULL) AS ours", *design.counts_and_names]
        rows = table.database.table(
            f"SELECT {', '.join(kept)}, (3 * stratum + 1 + (ours IS NULL)::INTEGER) AS outcome, b.* "
            f"FROM {by_position(table.sql, codes)} WHERE actual IS NOT NULL"
        )
        return cls(table.database, rows, [column for column, _ in coded], design, labels, ("ours",), codes)

    def paired(self, table: ExampleTable, pairing: Pairing) -> Self:
        """The same segments, where a row's loss is 1 if it was broken, and −1 if it was fixed."""
        answers = [f"if({table.comparable(each)} = actual, 0, NULL) AS {each}_right" for each in ("ours", "theirs")]
        loss = "(ours_right IS NULL)::INTEGER - (theirs_right IS NULL)::INTEGER"
        rows = self.database.table(
            f"SELECT 0 AS stratum, {', '.join([*answers, *pairing.columns.counts_and_names])}, 1 + {loss} AS "
            "outcome, b.* "
            f"FROM ({pairing.rows}) a JOIN {self.codes} b ON a.position = b.rowid WHERE actual IS NOT NULL"
        )
        return replace(self, table=rows, design=pairing.columns, labels=("",), answers=("ours_right", "theirs_right"))

    def cells(self) -> Iterator[tuple[tuple[int, ...], LossCells]]:
        """For no column, then each one, then each pair."""
        design, every = self.design, range(len(self.columns))
        sums = ["count(*)"] if design.has_unit_weights else [f"sum({each})::DOUBLE" for each in design.amounts]
        for columns in (each for size in range(3) for each in combinations(every, size)):
            keys = ", ".join(["outcome", *(f"code{each}" for each in columns)])
            outcome, *found = self.database.arrays(
                f"SELECT {keys}, {', '.join(sums)} FROM {self.table} GROUP BY {keys}"
            )
            codes, amounts = found[: len(columns)], found[len(columns) :] * (3 // len(sums))
            stratum, loss = np.divmod(outcome, 3)
            yield (
                columns,
                LossCells(np.array(codes, dtype=np.int64).reshape(-1, len(outcome)), stratum, loss - 1, *amounts),
            )

    def tallies(
        self, segment: Segment, within: Segment, without: Sequence[Segment], stratum: int | None = None
    ) -> list[list[Tally]]:
        """For the segment, and for the rest of `within`: a tally for each model. Empty unless both have examples."""
        conditions = [_holds(within), *(f"NOT {_holds(each)}" for each in without)]
        conditions += [] if stratum is None else [f"stratum = {stratum}"]
        rows = f"(FROM {self.table} WHERE {' AND '.join(conditions)})"
        counter = TallyCounter(self.database, self.design, self.labels, Task())
        found = counter.count(rows, f"if({_holds(segment)}, 0, 1)", "stratum", list(map(Predicted, self.answers)))
        return [found[0], found[1]] if len(found) == 2 else []

    def name_of(self, segment: Segment) -> tuple[tuple[str, str], ...]:
        """Each column with its value."""
        return tuple((self.columns[column].name, self.columns[column].values[code]) for column, code in segment)


def _holds(segment: Segment) -> str:
    return f"({' AND '.join(f'code{column} = {code}' for column, code in segment) or 'true'})"


def _coded(table: ExampleTable, role: str, column: SliceColumn) -> tuple[SearchedColumn, NDArray[np.uint16]]:
    """Many different numbers are cut into bins. Any other text is a value of its own."""
    rows, where = table.rows, f"find_segments: the column {quoted(column.column)} of {quoted(table.settings.name)}"
    spellings, numbers, edges = _spellings(table, role), np.empty(0), None
    if column.bins or len(spellings) > _MOST_UNCUT:
        source = next(each for each in table.sources.all if role in each.columns)
        number, _, is_bad = numbers_in(source, role, table.settings.blank)
        numbers = rows.database.array(f"SELECT if({is_bad}, 'nan', {number}) FROM {rows.table}")
        numbers[np.isin(numbers, [each for each in map(whole_number, table.settings.blank) if each is not None])] = (
            np.nan
        )
        if edges := _edges(table, column, numbers):
            spellings = (
                _spellings(table, role, f"{is_bad} OR {is_blank(role, rows.database, table.settings.blank)}")
                if np.isnan(numbers).any()
                else []
            )
    by_spelling = values_in_order({each: [each] for each in spellings}, [None], table.settings.blank)
    texts = list(dict.fromkeys(by_spelling.values()))
    _refuse_odd_values(texts, where, is_cut=bool(edges))
    values = [*bin_names(edges), *texts] if edges else texts
    code = rows.lookup(role, {spelling: values.index(value) for spelling, value in by_spelling.items()})
    codes = rows.database.array(f"SELECT coalesce({code}, 0)::USMALLINT FROM {rows.table}")
    if edges:
        codes = np.where(np.isnan(numbers), codes, np.searchsorted(edges, numbers, side="right")).astype(np.uint16)
    return SearchedColumn(column.column, values), codes


def _refuse_odd_values(texts: Sequence[str], where: str, is_cut: bool) -> None:
    """No value is shown, as it may be one person's."""
    if len(texts) > limits.SEGMENT_VALUES:
        raise MarksheetError(
            f"{where} has over {limits.SEGMENT_VALUES} different values that are not numbers, which is the limit."
        )
    if any(re.fullmatch(EITHER_COMMA, each) for each in texts) and (is_cut or len(texts) > _MOST_UNCUT):
        raise MarksheetError(
            f"{where} has numbers such as 1,200, which can be read in two ways. Save it without thousands "
            "separators, or with a decimal point."
        )
    refuse_long_names(texts, where)


def _spellings(table: ExampleTable, role: str, condition: str = "") -> list[str]:
    """All of them or, where there are too many to search, enough to show that."""
    rows, most = table.rows, 4 * limits.SEGMENT_VALUES
    if role in rows.codes and not condition:
        return rows.codes[role]
    for part in (f"(FROM {rows.table} LIMIT {_ROWS_PEEKED})", rows.table):
        distinct = f"SELECT DISTINCT {role} FROM {part} WHERE {condition or 'true'} LIMIT {most}"
        if len(found := [each for (each,) in rows.database.rows(distinct)]) == most:
            break
    return found


def _edges(table: ExampleTable, column: SliceColumn, numbers: Floats) -> list[float] | None:
    bins = column.bins or _QUARTILES
    if isinstance(bins, list):
        return bins
    counts = None if table.examples_in_each == "1" else table.database.array(f"SELECT n FROM {table.rows.table}")
    values, sizes = distinct_values(numbers, counts)
    is_cut = column.bins or len(values) > _MOST_UNCUT
    return quantile_edges(values, sizes, int(bins)) if is_cut else None
