"""One source of rows (a file, its shards or a frame), and the columns chosen from it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from marksheet.errors import ColumnError, MarksheetError, listed, quoted, quoted_list
from marksheet.readers.names import USUAL_NAMES, ColumnRequest, Headings, is_index
from marksheet.readers.reader import Fetch
from marksheet.readers.sql_text import trimmed
from marksheet.readers.table import SourceTable
from marksheet.spelling import loose_name

_MOST_VALUES_SOUGHT = 100


def is_score(role: str) -> bool:
    return role.startswith("score")


def is_number(role: str) -> bool:
    """Every other role is read as text."""
    return is_score(role) or role in ("sample_weight", "confidence")


class Source:
    def __init__(self, tables: Sequence[SourceTable]) -> None:
        self.tables = tables
        self.database = tables[0].database
        self.names = tables[0].names
        self.columns: dict[str, int] = {}  # by role
        self.headings = Headings(self.names)
        self.holds_sets = False  # of labels

    def __str__(self) -> str:
        return listed(map(str, self.tables), most=2)

    @property
    def identity(self) -> list[object]:
        """Equal for two sources that hold the same rows in the same order."""
        return [table.identity for table in self.tables]

    @property
    def is_files(self) -> bool:
        return isinstance(self.tables[0].origin, Path)

    @property
    def has_order(self) -> bool:
        return self.tables[0].reader.has_order

    @property
    def is_grouped(self) -> bool:
        return self.tables[0].reader.is_grouped

    @property
    def score_roles(self) -> list[str]:
        return list(filter(is_score, self.columns))

    @property
    def is_grid(self) -> bool:
        """Whether it is an array with a column for each class."""
        return self.tables[0].reader.is_array and len(self.names) > 1 and not any(self.names)

    def with_columns(self, columns: Mapping[str, int]) -> "Source":
        """The same rows, with other roles."""
        other = Source(self.tables)
        other.columns = dict(columns)
        return other

    def widen(self, tables: Sequence[SourceTable]) -> None:
        """Take the same tables with more columns."""
        self.tables, self.names, self.headings = tables, tables[0].names, Headings(tables[0].names)

    def find(self, wanted: ColumnRequest) -> int | None:
        """The column's position. A usual name never claims a column that has a role already."""
        found = self.headings.find(wanted)
        if found and not wanted.name:
            taken = {part for column in self.columns.values() for part in (column, *self.tables[0].needs(column))}
            found = [index for index in found if index not in taken]
        if len(found) > 1:
            raise ColumnError(
                f"{self}: the columns {listed(map(self.describe, found))} could each be the {wanted.role} column. "
                f"Give the right one's name, or its position from 1, under `columns`."
            )
        if found:
            return found[0]
        return wanted.position if wanted.position is not None and wanted.position < len(self.names) else None

    def choose(self, wanted: ColumnRequest, column: int | None = None) -> None:
        column = self.find(wanted) if column is None else column
        if column is None:
            raise self.missing(wanted)
        self.columns[wanted.role] = column

    def position_of(self, name: str) -> int:
        if (column := self.find(ColumnRequest("named", name))) is None:
            raise self.missing(ColumnRequest("named", name))
        return column

    def only_column(self) -> int | None:
        """The one column that could hold the classes, in a source that holds only one side."""
        free = [index for index in range(len(self.names)) if index not in self.columns.values()]
        if len(self.names) > 1 and any(self.names):
            # Beside ids and row numbers, `label` can only be this source's side, as in a competition's submission.
            ids = ColumnRequest("id").among(self.names)
            free = [index for index in free if index not in ids and not is_index(self.names[index])]
            if not set(free) <= {
                *ColumnRequest("actual").among(self.names),
                *ColumnRequest("predicted").among(self.names),
            }:
                return None
        return free[0] if len(free) == 1 else None

    def missing(self, wanted: ColumnRequest) -> MarksheetError:
        has = (
            f"Its columns are {quoted_list(self.names)}"
            if any(self.names)
            else f"Its {len(self.names)} columns have no names"
        )
        if len(self.names) == 1:
            has = f"It has one column ({self.describe(0)}). If that should be several, state the `delimiter`"
        if wanted.name is not None:
            return ColumnError(f"{self} has no column {quoted(wanted.name)}. {has}.")
        usual = ", ".join(USUAL_NAMES[wanted.role][:4])
        other = (
            ", or the file that holds it as `truth`" if wanted.role == "actual" else ", or a score's as columns.score"
        )
        return ColumnError(
            f"{self}: no {wanted.role} column has a usual name ({usual}). {has}. "
            f"Give its name or position as columns.{wanted.role}{other}."
        )

    def describe(self, column: int) -> str:
        return quoted(self.names[column]) if self.names[column] else str(column + 1)

    def heading(self, role: str) -> str:
        return loose_name(self.names[self.columns[role]]) if role in self.columns else ""

    def where(self, role: str) -> str:
        is_one_column = role in self.columns and self.tables[0].needs(self.columns[role]) == [self.columns[role]]
        return f"{self}, column {self.describe(self.columns[role])}" if is_one_column else str(self)

    def query(
        self,
        table: SourceTable,
        statement: str,
        roles: Iterable[str],
        keep_blank_rows: bool = False,
        fetch: Fetch | None = None,
    ) -> list[tuple[Any, ...]]:
        """Run a statement in which `source` is one of the shards, with a column for each of the roles."""
        columns = self._columns_in(table, roles)
        return table.query(statement, columns, set(filter(is_number, columns)), keep_blank_rows, fetch)

    def places_of(self, role: str, values: Sequence[str], most: int = 1) -> list[str]:
        """Where a user finds the first rows that have one of these values, alone or in a list."""
        wanted = self.database.bind(list(values[:_MOST_VALUES_SOUGHT]))
        is_found = f"list_contains({wanted}, nfc_normalize({trimmed(role)}))"
        if self.holds_sets or role == "ranked":
            is_found = f"list_bool_or(list_transform({wanted}, lambda item: contains({role}, item)))"
        rows = f"SELECT row FROM (SELECT row_number() OVER () - 1 AS row, {role} FROM source) WHERE {is_found}"
        found = (
            table.place(row) for table in self.tables for (row,) in self.query(table, f"{rows} LIMIT {most}", [role])
        )
        return list(dict.fromkeys(islice(found, most)))

    def column_in(self, table: SourceTable, role: str) -> int:
        return self._columns_in(table, [role])[role]

    def columns_like(self, table: SourceTable, columns: Sequence[int]) -> list[int]:
        """Where a shard has these columns of the first."""
        probe = self.with_columns({f"value{index}": column for index, column in enumerate(columns)})
        return list(probe._columns_in(table, probe.columns).values())

    def _columns_in(self, table: SourceTable, roles: Iterable[str]) -> dict[str, int]:
        """Shards are matched by column name, and by position only where there are no names."""
        if table.names == self.names:
            return {role: self.columns[role] for role in roles}
        headings = Headings(table.names)
        return {role: self._column_by_name(table, headings, role) for role in roles}

    def _column_by_name(self, table: SourceTable, headings: Headings, role: str) -> int:
        column = self.columns[role]
        found = headings.find(ColumnRequest(role, self.names[column])) if self.names[column] else []
        if not found and (absent := table.absent_column(self.names[column], self.names)) is not None:
            return absent
        if len(found) != 1:
            raise MarksheetError(
                f"{table} must have one column {self.describe(column)}, as {Path(self.tables[0].origin).name} does. "
                f"Its columns are {quoted_list(table.names)}."
            )
        return found[0]
