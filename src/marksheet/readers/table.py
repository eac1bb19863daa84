"""What every file and data frame looks like to the rest of the code."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from marksheet.errors import MarksheetError, quoted
from marksheet.readers.database import Database, reason_of
from marksheet.readers.decimals import COMMA_FOUND, DecimalMark, Spellings, as_number, spellings_among

_UNREADABLE = (duckdb.InvalidInputException, duckdb.IOException, duckdb.ConversionException)
Fetch = Callable[[str], list[tuple[Any, ...]]]  # runs SQL
Reshape = Callable[[str], str]  # turns the SQL for some rows into that for others


class _Held(NamedTuple):
    table: str
    columns: set[int]


class SourceTable(ABC):
    """Rows, whose columns are known by position. Each kind of input gives them as a relation of c0, c1 and so on."""

    names: list[str]  # "" where a column has none
    sheet = ""
    models: Sequence[str] = ()  # of a log that holds several, as its column `model` names them
    is_array = False
    is_by_column = False  # whether one column can be read without the others
    decimal_mark: DecimalMark | None = None  # of scores that are text. The first comma among them settles it
    has_order = True  # whether the rows come in the same order every time
    keeps_blank_rows = False
    is_grouped = False  # whether equal rows come as one, with their number as the relation's column `n`

    def __init__(self, database: Database, origin: Path | str) -> None:
        """`origin` is the file, or what messages call the frame."""
        self.database = database
        self.origin = origin
        self._constants: dict[int, str] = {}  # SQL for the partition columns, by position
        self._read_as_numbers: set[int] = set()
        self._held: _Held | None = None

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
        reshape: Reshape = str,
    ) -> list[tuple[Any, ...]]:
        """Run a statement in which `source` is this table, with these columns: as text, but for those in `numbers`."""

        def with_source() -> str:
            values = [f"{self._value(at, is_number=name in numbers)} AS {name}" for name, at in columns.items()]
            if self.is_grouped:
                values.append("n")
            if self._held and self._held.columns >= set(columns.values()):
                relation = self._held.table
            else:
                relation = self.relation() if keep_blank_rows else self.without_blank_rows(self.relation())
            rows = reshape(f"SELECT {', '.join(values)} FROM {relation}")
            return f"WITH source AS NOT MATERIALIZED ({rows}) {statement}"

        return self._attempt(with_source, fetch)

    @contextmanager
    def held(self, columns: Collection[int]) -> Iterator[None]:
        """Read these columns once, for all the queries to come."""
        names = ", ".join(f"c{column}" for column in sorted(columns) if column not in self._constants)
        table = self.database.name("held")
        # Any fault in a column that is in use will be met again, where it can be explained.
        with suppress(MarksheetError):
            self._attempt(
                lambda: f"CREATE TABLE {table} AS SELECT {names} FROM {self.without_blank_rows(self.relation())}"
            )
            self._held = _Held(table, set(columns))
        yield
        if self._held:
            self.database.drop(table)
            self._held = None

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

    @property
    def base(self) -> "SourceTable":
        """The file or frame itself, under any views of it."""
        return self

    def needs(self, column: int) -> list[int]:
        """The columns of `base` that this one is made from."""
        return [column]

    def keep_blank_rows(self) -> None:
        """As two empty sets of labels are an example."""
        self.keeps_blank_rows = True

    def refuse_errors(self, columns: Collection[int], expected: Collection[str]) -> None:
        """Stop at a cell of these columns that holds an error in place of a value, in a format that has such cells."""
        return

    def holds_lists(self, column: int) -> bool:
        """In a format that has real ones."""
        return False

    def absent_column(self, name: str, expected: list[str]) -> int | None:
        """An empty column under this name, in a format that leaves such a column out."""
        return None

    def add_constant(self, name: str, value: str) -> None:
        """One more column, which has this value in every row."""
        self._constants[len(self.names)] = f"{self.database.bind(value)}::VARCHAR"
        self.names = [*self.names, name]

    def nested_names(self) -> list[str]:
        """The dotted names of the fields inside columns, in a format that has any."""
        return []

    def add_nested(self, name: str) -> None:
        """Make a column of one of the `nested_names`."""
        raise KeyError(name)

    @abstractmethod
    def relation(self) -> str: ...

    def without_blank_rows(self, relation: str) -> str:
        return relation

    def text(self, column: int) -> str:
        return f"c{column}"

    def number(self, column: int) -> str:
        """The column as DOUBLE, and NULL where it is not a number."""
        self._read_as_numbers.add(column)
        return as_number(self.text(column), self.decimal_mark)

    def tidy(self) -> bool:
        """Switch to a tidy copy of a file that DuckDB refused, or raise the reason that it is broken."""
        return False

    def _value(self, column: int, is_number: bool) -> str:
        if constant := self._constants.get(column):
            return f"TRY_CAST({constant} AS DOUBLE)" if is_number else constant
        return self.number(column) if is_number else self.text(column)

    def _recovers_from(self, error: Exception) -> bool:
        if self.decimal_mark is None and COMMA_FOUND in str(error):
            self._settle_decimal_mark()
            return True
        return self.tidy()

    def _settle_decimal_mark(self) -> None:
        columns = {f"value{column}": column for column in self._read_as_numbers}
        spellings = Spellings(*self.query(spellings_among(list(columns)), columns)[0])
        if score := spellings.ambiguous:
            digits = score.replace(",", ".")
            advice = 'State the decimal mark beside `path`, as `decimal: "."` or `decimal: ","`'
            raise MarksheetError(
                f"{self}: the number {quoted(score)} could be {digits.replace('.', '')} or {float(digits):g}. "
                f"{advice if isinstance(self.origin, Path) else 'Turn the column into numbers'}."
            )
        self.decimal_mark = spellings.mark

    def _attempt(self, statement: Callable[[], str], fetch: Fetch | None = None) -> list[tuple[Any, ...]]:
        try:
            return (fetch or self.database.rows)(statement())
        except _UNREADABLE as error:
            if self._recovers_from(error):
                return self._attempt(statement, fetch)
            raise MarksheetError(f"{self} cannot be read: {reason_of(error)}") from None
