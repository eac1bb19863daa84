"""What every file format looks like to the rest of the code."""

import gzip
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import duckdb

from marksheet.errors import MarksheetError
from marksheet.sources.database import Database

SPACE = "' ' || chr(9) || chr(160)"  # SQL for the characters that pad a value
_UNREADABLE = (duckdb.InvalidInputException, duckdb.IOException, duckdb.ConversionException)


class Table(ABC):
    """One file as a relation whose columns are c0, c1 and so on."""

    names: list[str]  # "" where a column has none
    sheet = ""

    def __init__(self, database: Database, path: Path) -> None:
        self.database = database
        self.path = path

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

    def place(self, row: int) -> str:
        """Where a user finds the relation's row, counted from 0."""
        return f"{self.path}, row {row + 1:,}"

    @property
    def keeps_empty_lines(self) -> bool:
        return False

    def absent_column(self, name: str, expected: list[str]) -> int | None:
        """An empty column under this name, in a format that leaves such a column out."""
        return None

    def tidy(self) -> bool:
        """Switch to a tidy copy of a file that DuckDB refused, or raise the reason that it is broken."""
        return False

    def query(self, before: str, after: str = "", keep_blank_rows: bool = False) -> list[tuple[Any, ...]]:
        """Run the statement that has `FROM` this table between the two parts."""
        narrow = str if keep_blank_rows else self.without_blank_rows
        return self._attempt(lambda: f"{before} FROM {narrow(self.relation())} {after}")

    def _attempt(self, statement: Callable[[], str]) -> list[tuple[Any, ...]]:
        try:
            return self.database.rows(statement())
        except _UNREADABLE as error:
            if self.tidy():
                return self._attempt(statement)
            reason = str(error).splitlines()[0].partition("Error: ")[2]
            raise MarksheetError(f"{self.path} cannot be read: {reason}") from None


def is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def file_options(path: Path) -> str:
    return f"compression = '{'gzip' if is_gzipped(path) else 'none'}', hive_partitioning = false"


def is_utf8(encoding: str) -> bool:
    return encoding.lower().replace("_", "-") in ("utf-8", "utf8", "utf-8-sig")


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    codec = "utf-8-sig" if is_utf8(encoding) else encoding
    try:
        with gzip.open(path, "rt", encoding=codec) if is_gzipped(path) else path.open(encoding=codec) as file:
            yield file
    except UnicodeError:
        raise MarksheetError(
            f"{path} is not {encoding} text. State its `encoding`: {{path: {path.name}, encoding: cp1252}} suits most "
            "files from Excel on Windows, and utf-16 those from PowerShell."
        ) from None
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise MarksheetError(f"{path} is not a whole gzip file: {error}.") from None
