"""JSON Lines, and JSON arrays of records."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from marksheet import limits
from marksheet.config.schema import File
from marksheet.errors import MarksheetError
from marksheet.sources.database import Database
from marksheet.sources.files.text import file_options, is_utf8, open_text
from marksheet.sources.table import Table

_RECORDS_SEARCHED = 100_000


class JsonRecords(Table):
    def __init__(self, database: Database, path: Path, options: File) -> None:
        super().__init__(database, path)
        self.path, self._encoding = path, options.encoding
        self._file = path
        with open_text(path, options.encoding) as file:
            start = file.read(4096).lstrip()
        if not start:
            raise MarksheetError(f"{path} is empty.")
        self._is_array = start.startswith("[")
        if not is_utf8(options.encoding):
            self.tidy()
        keys = self._attempt(
            lambda: (
                f"""SELECT json_keys(json) AS keys, bool_and(json_type(json, '$.*')[1] IN ('OBJECT', 'ARRAY')),
                count(*) FROM (FROM read_json_objects({self._arguments()}) LIMIT {_RECORDS_SEARCHED})
                GROUP BY keys ORDER BY 3 DESC, 1"""
            )
        )
        self.names = list(dict.fromkeys(name for names, _, _ in keys for name in names or []))
        # As pandas writes by default: one object, which holds a whole column under each key.
        is_one_nested_object = [(nested, records) for _, nested, records in keys] == [(True, 1)]
        if not self.names or is_one_nested_object:
            raise MarksheetError(
                f'{path} holds no records. Write one {{"y_true": …, "y_pred": …}} for each example '
                '(in pandas, to_json(orient="records")).'
            )

    def relation(self) -> str:
        columns = self.database.bind(dict.fromkeys(self.names, "JSON"))
        aliases = ", ".join(f"c{index}" for index in range(len(self.names)))
        return f"read_json({self._arguments()}, records = true, columns = {columns}) AS file({aliases})"

    def text(self, column: int) -> str:
        raw = f"(c{column}::VARCHAR)"
        return f"""CASE WHEN {raw} = 'NaN' THEN NULL WHEN ends_with({raw}, '.0') THEN left({raw}, -2)
            ELSE c{column} ->> '$' END"""

    def absent_column(self, name: str, expected: list[str]) -> int | None:
        # Spark writes no key for a null. A key that other shards lack could be this one under another name.
        if not set(self.names) <= set(expected):
            return None
        self.names.append(name)
        return len(self.names) - 1

    def place(self, row: int) -> str:
        return f"{self.path}, record {row + 1:,}"

    def tidy(self) -> bool:
        if self._file != self.path:
            return False
        copy = self.database.scratch_file(".jsonl")
        with copy.open("w", encoding="utf-8", errors="replace") as file:
            for place, record in self._parsed():
                if not isinstance(record, dict):
                    raise MarksheetError(f'{self.path}, {place}: expected a record such as {{"y_true": …}}.')
                print(json.dumps(record, ensure_ascii=False), file=file)
        self._file, self._is_array = copy, False
        return True

    def _arguments(self) -> str:
        form = "array" if self._is_array else "newline_delimited"
        return f"""{self.database.bind_path(self._file)}, {file_options(self._file)},
            format = '{form}', maximum_object_size = {limits.LINE_BYTES}"""

    def _parsed(self) -> Iterator[tuple[str, Any]]:
        line = 0
        with open_text(self.path, self._encoding) as file:
            try:
                if self._is_array:
                    yield from ((f"record {index}", record) for index, record in enumerate(json.load(file), 1))
                for line, text in enumerate(file, 1):
                    if text.strip():
                        yield f"line {line}", json.loads(text)
            except json.JSONDecodeError as error:
                raise MarksheetError(
                    f"{self.path}, line {line or error.lineno}: this is not valid JSON ({error.msg}). "
                    "The file must hold one whole record a line, or one array of records."
                ) from None
