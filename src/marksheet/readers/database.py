"""A DuckDB connection that downloads nothing, keeps to a memory limit, and takes users' text only as parameters."""

import glob
import itertools
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import duckdb

from marksheet.spelling import path_as_text
from marksheet.storage import scratch_folder

_MEGABYTES_PER_THREAD = 400
_MOST_THREADS = 8


class Database:
    """It connects at its first query, as that takes longer than all the rest of a small report from Python."""

    def __init__(self, closing_with: ExitStack) -> None:
        self._stack = closing_with
        self._parameters: dict[str, object] = {}
        self._serial = itertools.count()
        self._in_use = threading.RLock()  # a connection holds one result at a time

    @cached_property
    def _folder(self) -> Path:
        return self._stack.enter_context(scratch_folder())

    @cached_property
    def connection(self) -> duckdb.DuckDBPyConnection:
        connection = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "python_enable_replacements": False,
                "enable_external_file_cache": False,
                "temp_directory": path_as_text(self._folder / "spill"),
            }
        )
        self._stack.callback(connection.close)
        # DuckDB's count of the cores follows a container's quota, and the affinity its set of cores.
        threads = min(connection.execute("SELECT current_setting('threads')").fetchall()[0][0], _MOST_THREADS)
        if sys.platform == "linux":
            threads = min(threads, len(os.sched_getaffinity(0)))
        connection.execute(f"SET threads = {threads}; SET memory_limit = '{max(threads, 2) * _MEGABYTES_PER_THREAD}MB'")
        # In a notebook without ipywidgets, DuckDB has no bar to show, and refuses any change to the setting.
        with suppress(duckdb.InvalidInputException):
            connection.execute("SET enable_progress_bar = false")
        return connection

    def name(self, prefix: str) -> str:
        return f"{prefix}_{next(self._serial)}"

    def scratch_file(self, suffix: str) -> Path:
        return self._folder / (self.name("scratch") + suffix)

    def bind(self, value: object) -> str:
        """SQL that stands for the value."""
        name = self.name("parameter")
        self._parameters[name] = value
        return f"${name}"

    def bind_path(self, path: Path) -> str:
        # DuckDB reads every path as a glob.
        return self.bind(glob.escape(path_as_text(path.absolute())))

    def rows(self, sql: str) -> list[tuple[Any, ...]]:
        with self._running(sql) as result:
            return result.fetchall()

    def arrays(self, sql: str) -> list[Any]:
        """A NumPy array for each column."""
        with self._running(sql) as result:
            return list(result.fetchnumpy().values())

    def array(self, sql: str) -> Any:
        """A NumPy array of the query's one column."""
        return self.arrays(sql)[0]

    def stream(self, sql: str, take: Callable[[Any], None]) -> None:
        """Hand over a query's numbers, a few thousand rows at a time, with NaN for NULL. `take` must run no query."""
        # The search for repeated expressions takes time with the square of the number of columns.
        self.rows("SET disabled_optimizers = 'common_subexpressions'")
        try:
            with self._running(sql) as result:
                while len(block := result.fetch_df_chunk()):
                    take(block.to_numpy(float))
        finally:
            self.rows("RESET disabled_optimizers")

    @contextmanager
    def _running(self, sql: str) -> Iterator[duckdb.DuckDBPyConnection]:
        used = {name: self._parameters[name] for name in re.findall(r"\$(parameter_\d+)", sql)}
        try:
            with self._in_use:
                yield self.connection.execute(sql, used)
        except RuntimeError as error:
            # DuckDB reports Ctrl-C as an error of its own.
            if str(error) != "Query interrupted":
                raise
            self.connection.interrupt()
            raise KeyboardInterrupt from None

    def value(self, sql: str) -> Any:
        """The first column of the first row, or None if there are no rows."""
        rows = self.rows(sql)
        return rows[0][0] if rows else None

    def table(self, query: str) -> str:
        """Keep the query's rows, and return the table's name. Its `rowid` counts them in order from 0."""
        name = self.name("table")
        self.rows(f"CREATE TABLE {name} AS {query}")
        return name

    def next_table(self, table: str, query: str) -> str:
        """Keep the rows of a query on the table, which is no longer needed."""
        following = self.table(query)
        self.drop(table)
        return following

    def view(self, columns: Any) -> str:
        """Let SQL read arrays or a data frame where they lie, and return the name to read them by."""
        name = self.name("view")
        with self._in_use:
            self.connection.register(name, columns)
        return name

    def table_of(self, arrays: Mapping[str, Any]) -> str:
        """Keep a copy of these columns, and return the table's name."""
        view = self.view(arrays)
        table = self.table(f"FROM {view}")
        with self._in_use:
            self.connection.unregister(view)
        return table

    def lookup(self, column: str, numbers: Mapping[str, int]) -> str:
        """SQL for the number that a text column's value maps to, or NULL. Unlike a join, it keeps the rows' order."""
        if not numbers:
            return "NULL::INTEGER"
        return f"({list(numbers.values())})[enum_code(TRY_CAST({column} AS {self.enum(numbers)}))::INTEGER + 1]"

    def enum(self, texts: Iterable[str]) -> str:
        """The name of a new type, whose values are these, in order."""
        kind = self.name("texts")
        table = self.table(f"SELECT unnest({self.bind(list(texts))}::VARCHAR[]) AS text")
        self.rows(f"CREATE TYPE {kind} AS ENUM (SELECT text FROM {table} ORDER BY rowid)")
        return kind

    def drop_columns(self, table: str, columns: Iterable[str]) -> None:
        """Only for a table that is still being made."""
        for column in columns:
            self.rows(f"ALTER TABLE {table} DROP COLUMN {column}")

    def drop(self, *tables: str) -> None:
        for table in tables:
            self.rows(f"DROP TABLE {table}")


def sums_where(amount: str, conditions: Iterable[str]) -> str:
    """A select list, with the sum over the rows that meet each condition."""
    return ", ".join(f"coalesce(sum({amount}) FILTER ({each}), 0)" for each in conditions)


def reason_of(error: duckdb.Error) -> str:
    """Without the error's kind, or the lines of SQL that follow."""
    return str(error).splitlines()[0].partition("Error: ")[2]


@contextmanager
def open_database() -> Iterator[Database]:
    with ExitStack() as stack:
        yield Database(stack)
