"""A table as one evaluation sees it. The table itself stays as it is, as another may share it."""

from collections.abc import Sequence
from pathlib import Path

from marksheet.sources.table import Table


class View(Table):
    """The same rows and values as the table, until a subclass says otherwise."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.database, table.origin)
        self.table = table
        self.names, self.sheet, self.is_array = table.names, table.sheet, table.is_array
        self.has_order, self.is_grouped = table.has_order, table.is_grouped

    def __str__(self) -> str:
        return str(self.table)

    @property
    def identity(self) -> object:
        return self.table.identity

    @property
    def keeps_empty_lines(self) -> bool:
        return self.table.keeps_empty_lines

    def head(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        return self.table.head(columns, rows)

    def place(self, row: int) -> str:
        return self.table.place(row)

    def absent_column(self, name: str, expected: list[str]) -> int | None:
        return self.table.absent_column(name, expected)

    def relation(self) -> str:
        return self.table.relation()

    def without_blank_rows(self, relation: str) -> str:
        return self.table.without_blank_rows(relation)

    def text(self, column: int) -> str:
        return self.table.text(column)

    def number(self, column: int) -> str:
        return self.table.number(column)

    def tidy(self) -> bool:
        return self.table.tidy()


class SomeRows(View):
    def __init__(self, table: Table, marks: str, choice: object) -> None:
        """`marks` has a row for each of the table's, with `is_kept`. An equal `choice` keeps the same rows."""
        super().__init__(table)
        self._marks, self._choice = marks, choice
        self._kept = f"SELECT rowid FROM {marks} WHERE is_kept ORDER BY rowid"

    @property
    def identity(self) -> object:
        return self.table.identity, self._choice

    def head(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        if isinstance(self.origin, Path):
            return Table.head(self, columns, rows)
        # SQL sees only the columns of a frame that have a role. Spark's rows have no positions to go by.
        if not self.has_order:
            return self.table.head(columns, rows)
        kept = [row for (row,) in self.database.rows(f"{self._kept} LIMIT {rows}")]
        first = self.table.head(columns, max(kept, default=0) + 1)
        return [first[row] for row in kept]

    def place(self, row: int) -> str:
        return self.table.place(self.database.value(f"{self._kept} LIMIT 1 OFFSET {row}"))

    def relation(self) -> str:
        rows = self.table.without_blank_rows(self.table.relation())
        return f"(SELECT r.* FROM (FROM {rows}) r POSITIONAL JOIN {self._marks} m WHERE m.is_kept)"

    def without_blank_rows(self, relation: str) -> str:
        return relation


class Extracted(View):
    """One column is cut down to a pattern's first group, and is empty where the pattern does not match."""

    def __init__(self, table: Table, column: int, pattern: str) -> None:
        super().__init__(table)
        self._column, self._pattern = column, self.database.bind(pattern)

    def text(self, column: int) -> str:
        text = self.table.text(column)
        return f"regexp_extract({text}, {self._pattern}, 1)" if column == self._column else text
