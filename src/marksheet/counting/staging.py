"""A source's chosen columns, copied into DuckDB for the work that needs more than one pass."""

import math
import os
from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from marksheet.counting.codes import Coder, Codes
from marksheet.counting.row_summary import GRID_COLUMNS, summarise
from marksheet.counting.spelling_in_sql import as_id, key_of
from marksheet.counting.watching import Watch
from marksheet.errors import MarksheetError
from marksheet.sources.database import Database
from marksheet.sources.grid import Numbers, ScoreGrid
from marksheet.sources.source import Source, is_number
from marksheet.sources.table import Table, trimmed
from marksheet.spelling import path_as_text

# A source that is stored by column is read in batches. Each is planned over all the columns, so they are few.
_SMALLEST_BATCH, _MOST_BATCHES = 100, 10
# Only whether two of their values are equal matters, so they are kept as digests, which are lighter.
_KEYS = ("cluster", "example_key")
_HASHES_AT_ONCE = 20_000_000


@dataclass(frozen=True)
class Staged:
    source: Source
    table: str  # has the `columns`, and its `rowid` counts the source's rows from 0
    starts: tuple[int, ...]  # where each shard's rows begin, and then where the last one's end
    added: tuple[str, ...] = ()  # columns that have no role in the source
    ids_may_recur: bool = False
    codes: Codes = field(default_factory=dict)

    @property
    def database(self) -> Database:
        return self.source.database

    @property
    def size(self) -> int:
        return self.starts[-1]

    @property
    def columns(self) -> list[str]:
        return [*_roles_in_table(self.source), *(GRID_COLUMNS if self.source.is_wide else ()), *self.added]

    def first_row(self, condition: str) -> int | None:
        row: int | None = self.database.value(f"SELECT min(rowid) FROM {self.table} WHERE {condition}")
        return row

    def place(self, row: int) -> str:
        """Where a user finds the row."""
        shard, offset = self._locate(row)
        return shard.place(offset)

    def text_at(self, row: int, role: str) -> str:
        """The value as the source spells it."""
        shard, offset = self._locate(row)
        columns = {"value": self.source.column_in(shard, role)}
        return shard.query(f"SELECT value FROM source LIMIT 1 OFFSET {offset}", columns)[0][0] or ""

    def _locate(self, row: int) -> tuple[Table, int]:
        """The shard that the row came from, and its row there."""
        shard = bisect_right(self.starts, row) - 1
        return self.source.tables[shard], row - self.starts[shard]


def stage(
    source: Source,
    blank: Sequence[str] = (),
    shown: Mapping[str, int] | None = None,
    id_columns: Sequence[int] = (),
    coded: Collection[str] = (),
) -> Staged:
    """`shown` are kept too, though they have no role. `id_columns` are only looked at, for values that recur.

    The roles in `coded` are kept as codes where they can be, and so must not be written to.
    """
    database, shown, watch, coder = source.database, shown or {}, Watch(source, id_columns), Coder(source, coded)
    watch.source.columns |= shown
    roles = [*_roles_in_table(source), *shown]
    columns = {"n BIGINT": "n"} if source.is_grouped else {}
    for role in roles:
        columns |= coder.staged(role) if role in coder.types else _as_staged(role, database, blank)
    columns |= {f"{role} UBIGINT": sample for role, sample in watch.samples.items()}

    copy = partial(_copy, watch.source, [*roles, *watch.samples], columns, coder.rows())
    # Telling blank rows from others means reading every column, so it waits until there could be one.
    table, starts = copy(keep_blank_rows=coder.is_always_labelled)
    if coder.is_always_labelled and database.value(f"SELECT bool_or({trimmed('actual_rest')} = '') FROM {table}"):
        database.drop(table)
        table, starts = copy(keep_blank_rows=False)
    codes, ids_may_recur = coder.settle(table), watch.settle(table)
    if source.is_wide:
        source.grid = _fill_grid(source, starts)
        narrow, summary = table, database.table_of(summarise(source.grid))
        table = database.table(f"FROM {narrow} POSITIONAL JOIN {summary}")
        database.drop(narrow, summary)
    return Staged(source, table, tuple(starts), tuple(shown), ids_may_recur, codes)


def _as_staged(role: str, database: Database, blank: Sequence[str]) -> dict[str, str]:
    """The column's definition, and SQL for its value."""
    if role in _KEYS:
        return {f"{role} UHUGEINT": key_of(role, database, blank)}
    if is_number(role):
        return {f"{role} DOUBLE": role}
    return {f"{role} VARCHAR": f"coalesce({as_id(role) if role in ('id', 'repeat') else role}, '')"}


def _copy(
    source: Source, roles: Sequence[str], columns: Mapping[str, str], rows: str, keep_blank_rows: bool
) -> tuple[str, list[int]]:
    table, starts = source.database.name("staged"), [0]
    source.database.rows(f"CREATE TABLE {table} ({', '.join(columns)})")
    statement = f"INSERT INTO {table} SELECT {', '.join(columns.values())} FROM {rows}"
    for shard in source.tables:
        starts.append(starts[-1] + source.query(shard, statement, roles, keep_blank_rows)[0][0])
    return table, starts


def never_null(role: str, alias: str = "") -> str:
    """SQL for the column, in which a text that is missing is empty."""
    column = f"{alias}.{role}" if alias else role
    return column if is_number(role) or role in _KEYS else f"coalesce({column}, '')"


def _roles_in_table(source: Source) -> list[str]:
    """A wide source keeps its first score, which after a join tells whether a row has any."""
    in_grid_alone = set(source.score_roles[1:] if source.is_wide else ())
    return [role for role in source.columns if role not in in_grid_alone]


def _fill_grid(source: Source, starts: Sequence[int]) -> ScoreGrid:
    roles = source.score_roles
    grid = ScoreGrid(source.database.scratch_file(".scores"), roles, starts[-1])
    batch = max(_SMALLEST_BATCH, math.ceil(len(roles) / _MOST_BATCHES))
    for shard, start, end in zip(source.tables, starts, starts[1:], strict=False):
        # Text would be parsed again for each batch, so it is read in one.
        step = batch if shard.is_by_column else len(roles)
        for first in range(0, len(roles), step):
            if _copy_scores(source, shard, roles[first : first + step], grid, start) != end:
                raise MarksheetError(f"{shard} changed while it was being read. Build again once it is complete.")
    return grid


def _copy_scores(source: Source, shard: Table, roles: Sequence[str], grid: ScoreGrid, start: int) -> int:
    """Returns the grid's row after the shard's last."""

    def copy(sql: str) -> list[tuple[int]]:
        row = start

        def write(block: Numbers) -> None:
            nonlocal row
            grid.write(roles, row, block)
            row += len(block)

        source.database.stream(sql, write)
        return [(row,)]

    end: int = source.query(shard, f"SELECT {', '.join(roles)} FROM source", roles, fetch=copy)[0][0]
    return end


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
        (hashes,) = database.arrays(f"SELECT hash({columns}) AS key FROM {table} {in_share}")
        hashes.sort()
        if (hashes[1:] == hashes[:-1]).any():
            return True
    return False


def add_counts(staged: Staged) -> None:
    """The column `n`, from a count column that has been checked."""
    staged.database.rows(f"ALTER TABLE {staged.table} ADD COLUMN n BIGINT")
    staged.database.rows(f"UPDATE {staged.table} SET n = count::DOUBLE")


def with_files_as_repeats(staged: Staged) -> Staged:
    """With the column `repeat`, which names each row's file by what sets its path apart."""
    database, paths = staged.database, [Path(table.origin).absolute() for table in staged.source.tables]
    folder = os.path.commonpath([path.parent for path in paths])
    database.rows(f"ALTER TABLE {staged.table} ADD COLUMN repeat VARCHAR")
    for path, (start, end) in zip(paths, pairwise(staged.starts), strict=True):
        name = database.bind(path_as_text(path.relative_to(folder).as_posix()))
        database.rows(f"UPDATE {staged.table} SET repeat = {name} WHERE rowid >= {start} AND rowid < {end}")
    return replace(staged, added=(*staged.added, "repeat"))


def rows_in_each(source: Source) -> str:
    """SQL for how many of the user's rows one staged row stands for."""
    return "n" if source.is_grouped else "1"


def examples_in_each(source: Source) -> str:
    """SQL for how many examples one staged row stands for."""
    return "n" if "count" in source.columns else rows_in_each(source)
