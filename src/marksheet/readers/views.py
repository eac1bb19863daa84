"""A table as one evaluation sees it. The table itself stays as it is, as another may share it."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from marksheet.readers.table import Fetch, Reshape, SourceTable


class View(SourceTable):
    def __init__(self, table: SourceTable) -> None:
        super().__init__(table.database, table.origin)
        self.table = table
        self.names, self.sheet, self.is_array = table.names, table.sheet, table.is_array
        self.has_order, self.is_grouped, self.is_by_column = table.has_order, table.is_grouped, table.is_by_column

    def __str__(self) -> str:
        return str(self.table)

    @abstractmethod
    def _seen(self, rows: str, columns: Mapping[str, int]) -> str:
        """SQL for what is seen of the table's rows, which have these columns."""

    def query(
        self,
        statement: str,
        columns: Mapping[str, int],
        numbers: Collection[str] = (),
        keep_blank_rows: bool = False,
        fetch: Fetch | None = None,
        reshape: Reshape = str,
    ) -> list[tuple[Any, ...]]:
        # Blank rows always go, as the rows that a view keeps are counted without them.
        return self.table.query(
            statement, columns, numbers, fetch=fetch, reshape=lambda rows: reshape(self._seen(rows, columns))
        )

    @property
    def identity(self) -> object:
        return self.table.identity

    @property
    def keeps_empty_lines(self) -> bool:
        return self.table.keeps_empty_lines

    @property
    def base(self) -> SourceTable:
        return self.table.base

    def needs(self, column: int) -> list[int]:
        return self.table.needs(column)

    def holds_lists(self, column: int) -> bool:
        return column < len(self.table.names) and self.table.holds_lists(column)

    def head(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        return self.table.head(columns, rows)

    def place(self, row: int) -> str:
        return self.table.place(row)

    def absent_column(self, name: str, expected: list[str]) -> int | None:
        return self.table.absent_column(name, expected)

    def relation(self) -> str:
        return self.table.relation()


class SomeRows(View):
    def __init__(self, table: SourceTable, marks: str, choice: object) -> None:
        """`marks` has a row for each of the table's, with `is_kept`. An equal `choice` keeps the same rows."""
        super().__init__(table)
        self._marks, self._choice = marks, choice
        self._kept = f"SELECT rowid FROM {marks} WHERE is_kept ORDER BY rowid"

    def _seen(self, rows: str, columns: Mapping[str, int]) -> str:
        return f"SELECT r.* FROM ({rows}) r POSITIONAL JOIN {self._marks} m WHERE m.is_kept"

    @property
    def identity(self) -> object:
        return self.table.identity, self._choice

    def head(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        if isinstance(self.origin, Path):
            return SourceTable.head(self, columns, rows)
        # SQL sees only the columns of a frame that have a role. Spark's rows have no positions to go by.
        if not self.has_order:
            return self.table.head(columns, rows)
        kept = [row for (row,) in self.database.rows(f"{self._kept} LIMIT {rows}")]
        first = self.table.head(columns, max(kept, default=0) + 1)
        return [first[row] for row in kept]

    def place(self, row: int) -> str:
        return self.table.place(self.database.value(f"{self._kept} LIMIT 1 OFFSET {row}"))


class Extracted(View):
    """The predictions are cut down to a pattern's first group, and are empty where it does not match."""

    def __init__(self, table: SourceTable, pattern: str) -> None:
        super().__init__(table)
        self._pattern = self.database.bind(pattern)

    def _seen(self, rows: str, columns: Mapping[str, int]) -> str:
        if "predicted" not in columns:
            return rows
        return f"SELECT * REPLACE (regexp_extract(predicted, {self._pattern}, 1) AS predicted) FROM ({rows})"


class DerivedColumns(View):
    """The table with more columns, each worked out from some of its own."""

    def __init__(
        self, table: SourceTable, parts: Mapping[str, int], derived: Sequence[tuple[str, str]], shared: str = ""
    ) -> None:
        """`derived` has each one's name and SQL, on the `parts` by their aliases and any `shared` select list."""
        super().__init__(table)
        self.names = [*table.names, *(name for name, _ in derived)]
        self._parts, self._shared = parts, shared
        self._derived = {column: sql for column, (_, sql) in enumerate(derived, len(table.names))}

    def needs(self, column: int) -> list[int]:
        columns = self._parts.values() if column in self._derived else [column]
        return [part for each in columns for part in self.table.needs(each)]

    def query(
        self,
        statement: str,
        columns: Mapping[str, int],
        numbers: Collection[str] = (),
        keep_blank_rows: bool = False,
        fetch: Fetch | None = None,
        reshape: Reshape = str,
    ) -> list[tuple[Any, ...]]:
        own = {role: column for role, column in columns.items() if column not in self._derived}
        if len(own) == len(columns):
            return self.table.query(statement, columns, numbers, fetch=fetch, reshape=reshape)
        return self.table.query(
            statement,
            {**own, **self._parts},
            numbers,
            fetch=fetch,
            reshape=lambda rows: reshape(self._seen(rows, columns)),
        )

    def head(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        is_derived = not self._derived.keys().isdisjoint(columns)
        return SourceTable.head(self, columns, rows) if is_derived else self.table.head(columns, rows)

    def _seen(self, rows: str, columns: Mapping[str, int]) -> str:
        values = [f"{self._derived[at]} AS {role}" if at in self._derived else role for role, at in columns.items()]
        rows = f"SELECT *, {self._shared} FROM ({rows})" if self._shared else rows
        return f"SELECT {', '.join([*values, *(['n'] if self.is_grouped else [])])} FROM ({rows})"
