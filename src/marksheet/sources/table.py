"""What every file and data frame looks like to the rest of the code."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import duckdb

from marksheet.errors import MarksheetError
from marksheet.sources.database import Database

SPACE = "' ' || chr(9) || chr(160)"  # SQL for the characters that pad a value
_UNREADABLE = (duckdb.InvalidInputException, duckdb.IOException, duckdb.ConversionException)
Fetch = Callable[[str], list[tuple[Any, ...]]]  # runs SQL


class Table(ABC):
    """Rows, whose columns are known by position. Each kind of input gives them as a relation of c0, c1 and so on."""

    names: list[str]  # "" where a column has none
    sheet = ""
    is_array = False
    has_order = True  # whether the rows come in the same order every time
    is_grouped = False  # whether equal rows come as one, with their number as the relation's column `n`

    def __init__(self, database: Database, origin: Path | str) -> None:
        """`origin` is the file, or what messages call the frame."""
        self.database = database
        self.origin = origin

    def __str__(self) -> str:
        return str(self.origin)

    @property
    def identity(self) -> object:
        """Equal for two tables that hold the same rows in the same order."""
        return (self.origin.resolve(), self.sheet) if isinstance(self.origin, Path) else self

    def query(
        self,
        statement: str,
        columns: Mapping[str, int],
        numbers: Collection[str] = (),
        keep_blank_rows: bool = False,
        fetch: Fetch | None = None,
    ) -> list[tuple[Any, ...]]:
        """Run a statement in which `source` is this table, with these columns: as text, but for those in `numbers`."""
        values = [f"{self.number(at) if name in numbers else self.text(at)} AS {name}" for name, at in columns.items()]
        if self.is_grouped:
            values.append("n")

        def with_source() -> str:
            relation = self.relation() if keep_blank_rows else self.without_blank_rows(self.relation())
            return f"WITH source AS NOT MATERIALIZED (SELECT {', '.join(values)} FROM {relation}) {statement}"

        return self._attempt(with_source, fetch)

    def head(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        """The first rows of any columns, as text."""
        named = {f"value{index}": column for index, column in enumerate(columns)}
        return [tuple(value or "" for value in row) for row in self.query(f"FROM source LIMIT {rows}", named)]

    def place(self, row: int) -> str:
        """Where a user finds the row, counted from 0."""
        return f"{self}, row {row + 1:,}"

    @property
    def keeps_empty_lines(self) -> bool:
        return False

    def absent_column(self, name: str, expected: list[str]) -> int | None:
        """An empty column under this name, in a format that leaves such a column out."""
        return None

    @abstractmethod
    def relation(self) -> str: ...

    def without_blank_rows(self, relation: str) -> str:
        return relation

    def text(self, column: int) -> str:
        return f"c{column}"

    def number(self, column: int) -> str:
        """The column as DOUBLE, and NULL where it is not a number."""
        text = self.text(column)
        return f"coalesce(TRY_CAST({text} AS DOUBLE), TRY_CAST(replace({text}, ',', '.') AS DOUBLE))"

    def tidy(self) -> bool:
        """Switch to a tidy copy of a file that DuckDB refused, or raise the reason that it is broken."""
        return False

    def _attempt(self, statement: Callable[[], str], fetch: Fetch | None = None) -> list[tuple[Any, ...]]:
        try:
            return (fetch or self.database.rows)(statement())
        except _UNREADABLE as error:
            if self.tidy():
                return self._attempt(statement, fetch)
            reason = str(error).splitlines()[0].partition("Error: ")[2]
            raise MarksheetError(f"{self} cannot be read: {reason}") from None
