"""A source's chosen columns, copied into DuckDB for the work that needs more than one pass."""

import math
import os
from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import repeat
from pathlib import Path

import numpy as np

from marksheet.errors import MarksheetError, quoted
from marksheet.examples.score_matrix import ScoreMatrix
from marksheet.examples.shortcuts import Codes, Encoder, IdSample
from marksheet.readers.database import Database
from marksheet.readers.source import Source, is_number
from marksheet.readers.sql_text import as_id, key_of, trimmed
from marksheet.readers.table import SourceTable
from marksheet.spelling import path_as_text
from marksheet.stats.estimates import Floats

# DuckDB holds a block of memory for every column and thread, so more scores than this are read apart from the rest.
_MOST_SCORE_COLUMNS = 20
# A source that is stored by column is read in batches. Each is planned over all the columns, so they are few.
_SMALLEST_BATCH, _MOST_BATCHES = 100, 10
# Only whether two of their values are equal matters, so they are kept as digests, which are lighter.
_KEYS = ("cluster", "example_key")
_HASHES_AT_ONCE = 20_000_000


@dataclass(frozen=True)
class Staged:
    source: Source
    table: str  # its `rowid` counts the source's rows from 0
    columns: tuple[str, ...]  # of the scores only the first, which after a join tells whether a row has any
    starts: tuple[int, ...]  # where each shard's rows begin, and then where the last one's end
    scores: ScoreMatrix | None = None
    ids_may_recur: bool = False
    codes: Codes = field(default_factory=dict)

    @property
    def database(self) -> Database:
        return self.source.database

    @property
    def size(self) -> int:
        return self.starts[-1]

    @property
    def sql(self) -> str:
        return f"(SELECT rowid AS position, {', '.join(self.columns)} FROM {self.table})"

    @cached_property
    def length(self) -> int:
        """The number of rows, less the empty lines that end a one-column file."""
        if not self.source.tables[-1].reader.keeps_empty_lines:
            return self.size
        is_filled = f"{trimmed(f'{self.columns[0]}::VARCHAR')} <> ''"
        length = int(self.database.value(f"SELECT coalesce(max(rowid) + 1, 0) FROM {self.table} WHERE {is_filled}"))
        if length == self.size or not is_number(self.columns[0]):
            return length
        # Text that is no number was staged as NULL too.
        rows = "(SELECT value, row_number() OVER () AS row FROM source)"
        last = f"SELECT coalesce(max(row), 0) FROM {rows} WHERE {trimmed('value')} <> ''"
        return max(length, self.starts[-2] + int(self.source.tables[-1].query(last, {"value": 0})[0][0]))

    def first_row(self, condition: str) -> int | None:
        row: int | None = self.database.value(f"SELECT min(rowid) FROM {self.table} WHERE {condition}")
        return row

    def refuse(self, condition: str, role: str, problem: str) -> None:
        """Stop at the first row that meets the condition, if any does."""
        if (row := self.first_row(condition)) is not None:
            raise self.error_at(row, role, problem)

    def error_at(self, row: int, role: str, problem: str) -> MarksheetError:
        value, column = self.text_at(row, role), self.source.describe(self.source.columns[role])
        found = f"holds {quoted(value)}" if value.strip() else "is empty"
        return MarksheetError(f"{self.place(row)}: column {column} {found}. {problem}")

    def place(self, row: int) -> str:
        """Where a user finds the row."""
        shard, offset = self._locate(row)
        return shard.place(offset)

    def text_at(self, row: int, role: str) -> str:
        """The value as the source spells it."""
        shard, offset = self._locate(row)
        columns = {"value": self.source.column_in(shard, role)}
        return shard.query(f"SELECT value FROM source LIMIT 1 OFFSET {offset}", columns)[0][0] or ""

    def _locate(self, row: int) -> tuple[SourceTable, int]:
        """The shard that the row came from, and its row there."""
        shard = bisect_right(self.starts, row) - 1
        return self.source.tables[shard], row - self.starts[shard]


def stage(
    source: Source,
    blank: Sequence[str] = (),
    shown: Mapping[str, int] | None = None,
    id_columns: Sequence[int] = (),
    encoded: Collection[str] = (),
    files_are_repeats: bool = False,
) -> Staged:
    """Copy the columns that have a role, and those that are `shown`.

    `id_columns` are only sampled, for values that recur. The roles in `encoded` are stored as codes where they can be.
    """
    database, ids, encoder = source.database, IdSample(source, id_columns), Encoder(source, encoded)
    is_wide, later_scores = len(source.score_roles) > _MOST_SCORE_COLUMNS, set(source.score_roles[1:])
    roles = [role for role in source.columns if not (is_wide and role in later_scores)] + list(shown or ())
    columns = {name: value for role in roles for name, value in _definitions(role, encoder, database, blank).items()}
    columns |= {"n BIGINT": "n"} if source.is_grouped else {}
    columns |= {"repeat VARCHAR": "file_name"} if files_are_repeats else {}
    names = [each.split()[0] for each in columns]
    kept = tuple(name for name in names if name not in later_scores and name not in encoder.spare_columns)
    columns |= {f"{role} UBIGINT": sample for role, sample in ids.samples.items()}
    wider = ids.source.with_columns(ids.source.columns | dict(shown or {}))
    copy = partial(_copy, wider, [*roles, *ids.samples], columns, encoder.rows(), files_are_repeats)

    # Telling blank rows from others means reading every column, so it waits until there could be one.
    table, starts = copy(keep_blank_rows=encoder.is_always_labelled)
    if encoder.is_always_labelled and database.value(f"SELECT bool_or({trimmed('actual_rest')} = '') FROM {table}"):
        database.drop(table)
        table, starts = copy(keep_blank_rows=False)

    codes, as_text = encoder.outcome(table)
    scores = _score_matrix(source, None if is_wide else table, starts) if source.score_roles else None
    ids_may_recur = ids.recur_in(table)
    if as_text:
        values = ", ".join(f"{as_text.get(name, name)} AS {name}" for name in kept)
        table = database.next_table(table, f"SELECT {values} FROM {table}")
    else:
        # The columns that were only needed to get here take more memory than the rest, and a copy would take time.
        database.drop_columns(table, [name for name in (*names, *ids.samples) if name not in kept])
    return Staged(source, table, kept, tuple(starts), scores, ids_may_recur, codes)


def _definitions(role: str, encoder: Encoder, database: Database, blank: Sequence[str]) -> dict[str, str]:
    """The role's columns: each one's definition, and SQL for its value."""
    if role in encoder.types:
        return encoder.definitions(role)
    if role in _KEYS:
        return {f"{role} UHUGEINT": key_of(role, database, blank)}
    if is_number(role):
        return {f"{role} DOUBLE": role}
    text = {f"{role} VARCHAR": f"coalesce({as_id(role) if role in ('id', 'repeat') else role}, '')"}
    return text | ({"n BIGINT": "TRY_CAST(TRY_CAST(count AS DOUBLE) AS BIGINT)"} if role == "count" else {})


def _copy(
    source: Source, roles: Sequence[str], columns: Mapping[str, str], rows: str, with_names: bool, keep_blank_rows: bool
) -> tuple[str, list[int]]:
    database, table, starts = source.database, source.database.name("staged"), [0]
    database.rows(f"CREATE TABLE {table} ({', '.join(columns)})")
    for shard, name in zip(source.tables, _file_names(source) if with_names else repeat(None), strict=False):
        own = f"(SELECT *, {database.bind(name)} AS file_name FROM {rows})" if name else rows
        statement = f"INSERT INTO {table} SELECT {', '.join(columns.values())} FROM {own}"
        starts.append(starts[-1] + source.query(shard, statement, roles, keep_blank_rows)[0][0])
    return table, starts


def _file_names(source: Source) -> list[str]:
    """The part of each shard's path that sets it apart."""
    paths = [Path(table.origin).absolute() for table in source.tables]
    folder = os.path.commonpath([path.parent for path in paths])
    return [path_as_text(path.relative_to(folder).as_posix()) for path in paths]


def _score_matrix(source: Source, staged: str | None, starts: Sequence[int]) -> ScoreMatrix:
    """From the staged table if that has the scores, and otherwise from the source."""
    database, roles = source.database, source.score_roles
    matrix = ScoreMatrix(database.scratch_file(".scores"), roles, starts[-1])
    if staged:
        for role in roles:
            matrix.write([role], 0, database.array(f"SELECT coalesce({role}, 'nan') FROM {staged}")[:, np.newaxis])
        return matrix
    batch = max(_SMALLEST_BATCH, math.ceil(len(roles) / _MOST_BATCHES))
    for shard, start, end in zip(source.tables, starts, starts[1:], strict=False):
        # Text would be parsed again for each batch, so it is read in one.
        step = batch if shard.reader.is_by_column else len(roles)
        for first in range(0, len(roles), step):
            if _copy_scores(source, shard, roles[first : first + step], matrix, start) != end:
                raise MarksheetError(f"{shard} changed while it was being read. Build again once it is complete.")
    return matrix


def _copy_scores(source: Source, shard: SourceTable, roles: Sequence[str], matrix: ScoreMatrix, start: int) -> int:
    """Returns the matrix's row after the shard's last."""

    def copy(sql: str) -> list[tuple[int]]:
        row = start

        def write(block: Floats) -> None:
            nonlocal row
            matrix.write(roles, row, block)
            row += len(block)

        source.database.stream(sql, write)
        return [(row,)]

    end: int = source.query(shard, f"SELECT {', '.join(roles)} FROM source", roles, fetch=copy)[0][0]
    return end


def never_null(role: str, alias: str) -> str:
    """SQL for the column, in which a text that is missing is empty."""
    column = f"{alias}.{role}"
    return column if is_number(role) or role in _KEYS else f"coalesce({column}, '')"


def values_recur(database: Database, table: str, columns: str) -> bool:
    """Whether two rows have the same values. Equal hashes only say that the texts are worth comparing."""
    if not _hashes_recur(database, table, columns):
        return False
    return bool(database.value(f"SELECT true FROM {table} GROUP BY {columns} HAVING count(*) > 1 LIMIT 1"))


def _hashes_recur(database: Database, table: str, columns: str) -> bool:
    """Hashes are far lighter than texts, and quicker to sort than to count. Each share of them fits in memory."""
    shares = math.ceil(database.value(f"SELECT count(*) FROM {table}") / _HASHES_AT_ONCE)
    for share in range(shares):
        in_share = f"WHERE key % {shares} = {share}" if shares > 1 else ""
        hashes = database.array(f"SELECT hash({columns}) AS key FROM {table} {in_share}")
        hashes.sort()
        if (hashes[1:] == hashes[:-1]).any():
            return True
    return False


def rows_in_each(source: Source) -> str:
    """SQL for how many of the user's rows one staged row stands for."""
    return "n" if source.is_grouped else "1"


def examples_in_each(source: Source) -> str:
    """SQL for how many examples one staged row stands for."""
    return "n" if "count" in source.columns else rows_in_each(source)
