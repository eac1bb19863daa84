"""One source of rows: a file or its shards, and the columns chosen from it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from marksheet import limits
from marksheet.errors import MarksheetError, listed, quoted, quoted_list
from marksheet.sources.names import USUAL_NAMES, Wanted, is_index
from marksheet.sources.table import Table
from marksheet.spelling import clean, loose_name

RawCells = Counter[tuple[str, str]]
_ROWS_PEEKED = 200_000


def is_score(role: str) -> bool:
    """Scores are staged as numbers, and every other role as text."""
    return role.startswith("score")


class Source:
    def __init__(self, tables: Sequence[Table]) -> None:
        self.tables = tables
        self.database = tables[0].database
        self.names = tables[0].names
        self.columns: dict[str, int] = {}  # by role
        self.staged = ""
        self.starts = [0]  # where each shard's rows begin, and then where the last one's end

    def __str__(self) -> str:
        return listed([str(table.path) for table in self.tables], most=2)

    @property
    def identity(self) -> list[tuple[Path, str]]:
        """Equal for two sources that hold the same rows in the same order."""
        return [(table.path.resolve(), table.sheet) for table in self.tables]

    @property
    def size(self) -> int:
        return self.starts[-1]

    @property
    def score_roles(self) -> list[str]:
        return list(filter(is_score, self.columns))

    def find(self, wanted: Wanted) -> int | None:
        """The column's position. A usual name never claims a column that has a role already."""
        found = [index for index in wanted.among(self.names) if wanted.name or index not in self.columns.values()]
        if len(found) > 1:
            raise MarksheetError(
                f"{self}: the columns {listed(map(self.describe, found))} could each be the {wanted.role} column. "
                f"Give the right one's name, or its position from 1, under `columns`."
            )
        if found:
            return found[0]
        return wanted.position if wanted.position is not None and wanted.position < len(self.names) else None

    def choose(self, wanted: Wanted, column: int | None = None) -> None:
        column = self.find(wanted) if column is None else column
        if column is None:
            raise self.missing(wanted)
        self.columns[wanted.role] = column

    def only_column(self) -> int | None:
        """The one column that could hold the classes, in a source that holds only one side."""
        free = [index for index in range(len(self.names)) if index not in self.columns.values()]
        if len(self.names) > 1 and any(self.names):
            # Beside ids and row numbers, `label` can only be this source's side, as in a competition's submission.
            ids = Wanted("id").among(self.names)
            free = [index for index in free if index not in ids and not is_index(self.names[index])]
            if not set(free) <= {*Wanted("actual").among(self.names), *Wanted("predicted").among(self.names)}:
                return None
        return free[0] if len(free) == 1 else None

    def missing(self, wanted: Wanted) -> MarksheetError:
        has = (
            f"Its columns are {quoted_list(self.names)}"
            if any(self.names)
            else f"Its {len(self.names)} columns have no names"
        )
        if len(self.names) == 1:
            has = f"It has one column ({self.describe(0)}). If that should be several, state the `delimiter`"
        if wanted.name is not None:
            return MarksheetError(f"{self} has no column {quoted(wanted.name)}. {has}.")
        usual = ", ".join(USUAL_NAMES[wanted.role][:4])
        other = ", or the file that holds it as `truth`" if wanted.role == "actual" else ""
        return MarksheetError(
            f"{self}: no {wanted.role} column has a usual name ({usual}). {has}. "
            f"Give its name or position as columns.{wanted.role}{other}."
        )

    def describe(self, column: int) -> str:
        return quoted(self.names[column]) if self.names[column] else str(column + 1)

    def heading(self, role: str) -> str:
        return loose_name(self.names[self.columns[role]]) if role in self.columns else ""

    def where(self, role: str) -> str:
        return f"{self}, column {self.describe(self.columns[role])}" if role in self.columns else str(self)

    def refuse_early(self, role: str) -> None:
        """Stop on a column of ids before the whole of a large file is counted."""
        table = self.tables[0]
        distinct = f"SELECT count(DISTINCT value) FROM (SELECT {table.text(self.columns[role])} AS value"
        if table.query(distinct, f"LIMIT {_ROWS_PEEKED})")[0][0] > limits.CLASSES:
            raise too_many_classes(self.where(role), role)

    def count(self) -> RawCells:
        """Count the pairs of values as the files stream past."""
        cells: RawCells = Counter()
        for table in self.tables:
            sides = ", ".join(table.text(self._column(table, role)) for role in ("actual", "predicted"))
            grouping = f"GROUP BY ALL LIMIT {limits.MATRIX_CELLS + 1}"
            # Telling a blank row from an unlabelled one means reading every column, so it waits until there is one.
            rows = table.query(f"SELECT {sides}, count(*)", grouping, keep_blank_rows=True)
            if any(not clean(f"{actual or ''}{predicted or ''}") for actual, predicted, _ in rows):
                rows = table.query(f"SELECT {sides}, count(*)", grouping)
            for actual, predicted, n in rows:
                cells[actual or "", predicted or ""] += n
            check_size(len(cells), str(self))
        return cells

    def stage(self) -> None:
        """Copy the chosen columns, in order, into the table `staged`."""
        self.staged = self.database.name("staged")
        types = ", ".join(f"{role} {'DOUBLE' if is_score(role) else 'VARCHAR'}" for role in self.columns)
        self.database.rows(f"CREATE TABLE {self.staged} ({types})")
        for table in self.tables:
            values = ", ".join(self._value(table, role) for role in self.columns)
            inserted = table.query(f"INSERT INTO {self.staged} SELECT {values}")
            self.starts.append(self.size + inserted[0][0])

    def place(self, row: int) -> str:
        """Where a user finds a staged row."""
        table, offset = self._locate(row)
        return table.place(offset)

    def place_of(self, role: str, value: str) -> str:
        """Where a user finds the first row that has this value."""
        for table in self.tables:
            numbered = f"FROM (SELECT row_number() OVER () - 1, {table.text(self._column(table, role))} AS value"
            for row, _ in table.query(numbered, f") WHERE value = {self.database.bind(value)} LIMIT 1"):
                return table.place(row)
        return str(self)

    def refuse_row(self, condition: str, role: str, problem: str) -> None:
        """Stop at the first staged row that meets the condition, showing its value for the role."""
        row = self.database.value(f"SELECT min(rowid) FROM {self.staged} WHERE {condition}")
        if row is not None:
            table, offset = self._locate(row)
            text = table.text(self._column(table, role))
            value = table.query(f"SELECT {text}", f"LIMIT 1 OFFSET {offset}")[0][0]
            found = f"holds {quoted(value)}" if value and value.strip() else "is empty"
            raise MarksheetError(f"{self.place(row)}: column {self.describe(self.columns[role])} {found}. {problem}")

    def _locate(self, row: int) -> tuple[Table, int]:
        """The shard that a staged row came from, and its row there."""
        shard = bisect_right(self.starts, row) - 1
        return self.tables[shard], row - self.starts[shard]

    def _value(self, table: Table, role: str) -> str:
        column = self._column(table, role)
        return table.number(column) if is_score(role) else f"coalesce({table.text(column)}, '')"

    def _column(self, table: Table, role: str) -> int:
        """Shards are matched by column name, and by position only where there are no names."""
        column = self.columns[role]
        if table.names == self.names:
            return column
        found = Wanted(role, self.names[column]).among(table.names) if self.names[column] else []
        if not found and (absent := table.absent_column(self.names[column], self.names)) is not None:
            return absent
        if len(found) != 1:
            raise MarksheetError(
                f"{table.path} must have one column {self.describe(column)}, as {self.tables[0].path.name} does. "
                f"Its columns are {quoted_list(table.names)}."
            )
        return found[0]


def check_size(cells: int, where: str) -> None:
    if cells > limits.MATRIX_CELLS:
        raise MarksheetError(
            f"{where} has more than {limits.MATRIX_CELLS:,} different pairs of actual and predicted values, which is "
            "the limit. An id or probability column may have been chosen by mistake."
        )


def too_many_classes(where: str, role: str) -> MarksheetError:
    return MarksheetError(
        f"{where} has more than {limits.CLASSES:,} different values, which is the limit for classes. "
        f"It is probably an id or probability column: check columns.{role}."
    )
