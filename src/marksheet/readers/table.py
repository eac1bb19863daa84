"""One file or frame as the rest of the code sees it, whichever reader it has."""

import copy
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from marksheet.errors import MarksheetError, quoted
from marksheet.readers.decimals import COMMA_FOUND, DecimalMark, Spellings, as_number, spellings_among
from marksheet.readers.reader import Fetch, Reader

ROWS_PEEKED = 200  # to see what kind of values a column holds


class _Computed(NamedTuple):
    """A column that the reader does not have."""

    sql: str
    parts: Mapping[str, int] = {}  # the columns that it is worked out from, by their aliases in the SQL
    shared: str = ""  # a select list on those, which several columns use


class _Selection(NamedTuple):
    marks: str  # a table with `is_kept` for each row
    choice: object  # an equal one keeps the same rows

    @property
    def kept(self) -> str:
        return f"SELECT rowid FROM {self.marks} WHERE is_kept ORDER BY rowid"


@dataclass
class _Learnt:
    """What all views of one reader share."""

    decimal_mark: DecimalMark | None  # of numbers that are text. The first comma among them settles it
    read_as_numbers: set[int] = field(default_factory=set)
    held: tuple[str, set[int]] | None = None  # a table, and the reader's columns that it has


class SourceTable:
    """Columns are known by position. The `with_` methods give views, as several evaluations may share one table."""

    def __init__(self, reader: Reader, decimal_mark: DecimalMark | None = None) -> None:
        self.reader, self.database, self.origin = reader, reader.database, reader.origin
        self.names = list(reader.names)
        self.is_view = False
        self._columns: list[int | _Computed] = list(range(len(self.names)))
        self._learnt = _Learnt(decimal_mark)
        self._selections: tuple[_Selection, ...] = ()
        self._pattern: str | None = None

    def __str__(self) -> str:
        return str(self.origin)

    @property
    def identity(self) -> object:
        """Equal for two tables that hold the same rows in the same order."""
        whole = (self.origin.resolve(), self.reader.sheet) if isinstance(self.origin, Path) else self.reader
        return whole, [each.choice for each in self._selections]

    @property
    def decimal_mark(self) -> DecimalMark | None:
        return self._learnt.decimal_mark

    def query(
        self,
        statement: str,
        columns: Mapping[str, int],
        numbers: Collection[str] = (),
        keep_blank_rows: bool = False,
        fetch: Fetch | None = None,
    ) -> list[tuple[Any, ...]]:
        """Run a statement in which `source` is this table, with these columns: as text, but for those in `numbers`."""

        def with_source() -> str:
            # A view's rows are counted without the blank ones.
            rows = self._select(columns, numbers, keep_blank_rows and not self.is_view)
            for each in self._selections:
                rows = f"SELECT r.* FROM ({rows}) r POSITIONAL JOIN {each.marks} m WHERE m.is_kept"
            if self._pattern and "predicted" in columns:
                rows = f"SELECT * REPLACE (regexp_extract(predicted, {self._pattern}, 1) AS predicted) FROM ({rows})"
            return f"WITH source AS NOT MATERIALIZED ({rows}) {statement}"

        return self.reader.run(with_source, fetch, self._settles_decimal_mark)

    def head(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        """The first rows of any columns, as text."""
        if not isinstance(self.origin, Path) and len(own := self._in_reader(columns)) == len(columns):
            # SQL sees only the columns of a frame that have a role. Spark's rows have no positions to go by.
            kept = self._rows_in_reader(range(rows)) if self.reader.has_order else range(rows)
            if (first := self.reader.first_rows(own, max(kept, default=0) + 1)) is not None:
                return [first[row] for row in kept if row < len(first)]
        named = {f"value{index}": column for index, column in enumerate(columns)}
        return [tuple(value or "" for value in row) for row in self.query(f"FROM source LIMIT {rows}", named)]

    def count_pairs(self, first: int, second: int) -> Counter[tuple[str, str]] | None:
        """As the reader does, where it holds just these rows and values."""
        own = self._in_reader([first, second])
        return None if self.is_view or len(own) < 2 else self.reader.count_pairs(*own)

    def place(self, row: int) -> str:
        """Where a user finds the row, counted from 0."""
        for each in reversed(self._selections):
            row = self.database.value(f"{each.kept} LIMIT 1 OFFSET {row}")
        return self.reader.place(row)

    def holds_lists(self, column: int) -> bool:
        return any(map(self.reader.holds_lists, self._in_reader([column])))

    def needs(self, column: int) -> list[int]:
        """The columns that this one is worked out from, or else itself."""
        own = self._columns[column]
        return list(own.parts.values()) if isinstance(own, _Computed) and own.parts else [column]

    def refuse_errors(self, columns: Iterable[int], expected: Collection[str]) -> None:
        self.reader.refuse_errors({*self._in_reader(part for each in columns for part in self.needs(each))}, expected)

    @contextmanager
    def held(self, columns: Collection[int]) -> Iterator[None]:
        """Read these columns once, for all the queries to come."""
        reader, own, table = self.reader, self._in_reader(sorted(columns)), self.database.name("held")
        names = ", ".join(f"c{column}" for column in own)
        # Any fault in a column that is in use will be met again, where it can be explained.
        with suppress(MarksheetError):
            reader.run(
                lambda: f"CREATE TABLE {table} AS SELECT {names} FROM {reader.without_blank_rows(reader.relation())}"
            )
            self._learnt.held = table, set(own)
        yield
        if self._learnt.held:
            self.database.drop(table)
            self._learnt.held = None

    def add_constant(self, name: str, value: str) -> None:
        """One more column, which has this value in every row."""
        self._add(name, _Computed(f"{self.database.bind(value)}::VARCHAR"))

    def add_nested(self, name: str) -> None:
        self.reader.add_nested(name)
        self._add(name, len(self.reader.names) - 1)

    def absent_column(self, name: str, expected: list[str]) -> int | None:
        """An empty column under this name, in a format that leaves such a column out."""
        return self._add(name, len(self.reader.names) - 1) if self.reader.add_absent(name, expected) else None

    def with_columns(self, columns: Sequence[tuple[str, str]], parts: Mapping[str, int], shared: str = "") -> Self:
        """With more columns, each a name and SQL on the `parts` by their aliases, and on any `shared` select list."""
        view = self._view()
        for name, sql in columns:
            view._add(name, _Computed(sql, parts, shared))
        return view

    def with_rows(self, marks: str, choice: object) -> Self:
        """`marks` is a table with `is_kept` for each row. An equal `choice` must keep the same rows."""
        view = self._view()
        view._selections += (_Selection(marks, choice),)
        return view

    def with_extracted(self, pattern: str) -> Self:
        """With the predictions cut down to a pattern's first group, and empty where it does not match."""
        view = self._view()
        view._pattern = self.database.bind(pattern)
        return view

    def _view(self) -> Self:
        view = copy.copy(self)
        view.names, view._columns, view.is_view = list(self.names), list(self._columns), True
        return view

    def _add(self, name: str, column: int | _Computed) -> int:
        self.names.append(name)
        self._columns.append(column)
        return len(self.names) - 1

    def _in_reader(self, columns: Iterable[int]) -> list[int]:
        return [own for column in columns if isinstance(own := self._columns[column], int)]

    def _rows_in_reader(self, rows: Sequence[int]) -> Sequence[int]:
        for each in reversed(self._selections):
            kept = self.database.array(f"{each.kept} LIMIT {max(rows, default=0) + 1}").tolist()
            rows = [kept[row] for row in rows if row < len(kept)]
        return rows

    def _select(self, columns: Mapping[str, int], numbers: Collection[str], keep_blank_rows: bool) -> str:
        computed = {
            name: own for name, at in columns.items() if isinstance(own := self._columns[at], _Computed) and own.parts
        }
        read = {name: at for name, at in columns.items() if name not in computed}
        read |= {alias: at for each in computed.values() for alias, at in each.parts.items()}
        reader, held, counts = self.reader, self._learnt.held, ["n"] * self.reader.is_grouped
        values = [f"{self._value(at, is_number=name in numbers)} AS {name}" for name, at in read.items()]
        if held and held[1].issuperset(self._in_reader(read.values())):
            relation = held[0]
        else:
            relation = reader.relation() if keep_blank_rows else reader.without_blank_rows(reader.relation())
        rows = f"SELECT {', '.join(values + counts)} FROM {relation}"
        if not computed:
            return rows
        shared = dict.fromkeys(["*", *(each.shared for each in computed.values() if each.shared)])
        values = [f"{computed[name].sql} AS {name}" if name in computed else name for name in columns]
        return f"SELECT {', '.join(values + counts)} FROM (SELECT {', '.join(shared)} FROM ({rows}))"

    def _value(self, column: int, is_number: bool) -> str:
        own = self._columns[column]
        if isinstance(own, _Computed):
            return f"TRY_CAST({own.sql} AS DOUBLE)" if is_number else own.sql
        if not is_number:
            return self.reader.text(own)
        if number := self.reader.number(own):
            return number
        self._learnt.read_as_numbers.add(own)
        return as_number(self.reader.text(own), self.decimal_mark)

    def _settles_decimal_mark(self, error: Exception) -> bool:
        if self.decimal_mark is not None or COMMA_FOUND not in str(error):
            return False
        columns = {f"value{column}": column for column in self._learnt.read_as_numbers}
        spellings = Spellings(*SourceTable(self.reader).query(spellings_among(list(columns)), columns)[0])
        if score := spellings.ambiguous:
            digits = score.replace(",", ".")
            advice = 'State the decimal mark beside `path`, as `decimal: "."` or `decimal: ","`'
            raise MarksheetError(
                f"{self}: the number {quoted(score)} could be {digits.replace('.', '')} or {float(digits):g}. "
                f"{advice if isinstance(self.origin, Path) else 'Turn the column into numbers'}."
            )
        self._learnt.decimal_mark = spellings.mark
        return True
