"""What a file format or a data frame library must provide. Everything else about a source is in table.py."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import duckdb
import numpy as np

from marksheet.errors import MarksheetError, quoted_list
from marksheet.readers.database import Database, reason_of

Fetch = Callable[[str], list[tuple[Any, ...]]]  # runs SQL
_UNREADABLE = (duckdb.InvalidInputException, duckdb.IOException, duckdb.ConversionException)


class Reader(Protocol):
    """Gives rows as a relation of c0, c1 and so on. A subclass sets the first three attributes, and has `relation`."""

    database: Database
    origin: Path | str  # the file, or what messages call the frame
    names: list[str]  # "" where a column has none
    sheet: str = ""
    models: Sequence[str] = ()  # of a log that holds several, as its column `model` names them
    is_array: bool = False
    is_by_column: bool = False  # whether one column can be read without the others
    has_order: bool = True  # whether the rows come in the same order every time
    is_grouped: bool = False  # whether equal rows come as one, with their number as the relation's column `n`
    keeps_blank_rows: bool = False

    @abstractmethod
    def relation(self) -> str: ...

    def text(self, column: int) -> str:
        """SQL for the column as text."""
        return f"c{column}"

    def number(self, column: int) -> str | None:
        """SQL for the column as DOUBLE, or None if its text must be parsed."""
        return None

    def place(self, row: int) -> str:
        """Where a user finds the row, counted from 0."""
        return f"{self.origin}, row {row + 1:,}"

    def first_rows(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]] | None:
        """As text, or None if a query can give them."""
        return None

    def count_pairs(self, first: int, second: int) -> Counter[tuple[str, str]] | None:
        """How often each two texts come together in these columns, or None if it takes a query."""
        return None

    def holds_lists(self, column: int) -> bool:
        """In a format that has real ones."""
        return False

    def nested_names(self) -> list[str]:
        """The dotted names of the fields inside columns, in a format that has any."""
        return []

    def add_nested(self, name: str) -> None:
        """Make a last column of one of the `nested_names`."""
        raise KeyError(name)

    def add_absent(self, name: str, expected: list[str]) -> bool:
        """Make an empty last column under this name, if the format leaves such a column out."""
        return False

    @property
    def keeps_empty_lines(self) -> bool:
        return False

    @property
    def sheets_by_size(self) -> list[str]:
        """Those that hold anything, from the one with the most rows, in a format that has sheets."""
        return []

    def without_blank_rows(self, relation: str) -> str:
        return relation

    def keep_blank_rows(self) -> None:
        """As two empty sets of labels are an example."""
        self.keeps_blank_rows = True

    def refuse_errors(self, columns: Collection[int], expected: Collection[str]) -> None:
        """Stop at a cell of these columns that holds an error in place of a value, in a format that has such cells."""
        return

    def tidy(self) -> bool:
        """Switch to a tidy copy of a file that DuckDB refused, or raise the reason that it is broken."""
        return False

    def run(
        self,
        statement: Callable[[], str],
        fetch: Fetch | None = None,
        recover: Callable[[Exception], bool] | None = None,
    ) -> list[tuple[Any, ...]]:
        """Run a statement on the relation, and again if what went wrong can be mended."""
        try:
            return (fetch or self.database.rows)(statement())
        except _UNREADABLE as error:
            if (recover and recover(error)) or self.tidy():
                return self.run(statement, fetch, recover)
            raise MarksheetError(f"{self.origin} cannot be read: {reason_of(error)}") from None


class TypedReader(Reader):
    """For columns that have types: Parquet files, NumPy arrays and data frames."""

    is_by_column = True
    _types: dict[str, str] | None = None

    def _type(self, name: str) -> str:
        if self._types is None:
            self._types = {each: kind for each, kind, *_ in self.run(lambda: f"DESCRIBE FROM {self.relation()}")}
        return self._types[name]

    def holds_lists(self, column: int) -> bool:
        return self._type(f"c{column}").endswith("]")

    def text(self, column: int) -> str:
        name = f"c{column}"
        kind = self._type(name)
        if kind == "BLOB":
            return f"decode({name})"
        if kind == "BOOLEAN":
            return f"CASE {name} WHEN true THEN 'True' WHEN false THEN 'False' END"
        if kind.endswith("]"):
            return f"to_json({name})::VARCHAR"
        if not kind.startswith(("FLOAT", "DOUBLE", "DECIMAL")):
            return f"{name}::VARCHAR"
        # A column of whole numbers turns into floats once it holds a gap, so 1.0 is `1`.
        return f"""CASE WHEN isnan({name}) THEN NULL WHEN {name} = trunc({name}) AND abs({name}) < 1e18
            THEN {name}::BIGINT::VARCHAR ELSE {name}::VARCHAR END"""

    def number(self, column: int) -> str | None:
        name = f"c{column}"
        if self._type(name) == "DOUBLE":
            return name
        if self._type(name) == "FLOAT":
            # Through its text, so that a score saved as 0.7 is not just under a threshold of 0.7.
            return f"{name}::VARCHAR::DOUBLE"
        return None


def readable_array(column: Any) -> Any:
    """A NumPy column in a form that DuckDB scans."""
    if column.dtype.kind == "S":
        return np.char.decode(column, "utf-8", "backslashreplace")
    if column.dtype.kind == "f":
        return np.ascontiguousarray(column, dtype=np.float32 if column.dtype.itemsize <= 4 else np.float64)
    return np.ascontiguousarray(column, dtype=column.dtype.newbyteorder("="))


class FrameReader(TypedReader):
    """Only the columns in use are handed to DuckDB."""

    @abstractmethod
    def load(self, columns: Sequence[int], may_group: bool) -> None:
        """Make these columns ready for queries. With `may_group`, equal rows may come as one."""

    @abstractmethod
    def _frames(self) -> list[Any]:
        """The loaded columns, in parts that lie side by side."""

    @cached_property
    def _views(self) -> list[str]:
        return [self.database.view(each) for each in self._frames()]

    def relation(self) -> str:
        return " POSITIONAL JOIN ".join(self._views)


class WhichSheetError(MarksheetError):
    """Several sheets could be meant."""

    def __init__(self, path: Path, sheets: list[str]) -> None:
        super().__init__(
            f"{path} has the sheets {quoted_list(sheets)}. Say which to read: {{path: {path.name}, sheet: NAME}}."
        )
        self.sheets = sheets
