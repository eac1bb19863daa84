"""JSON Lines, and JSON arrays of records."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from marksheet import limits
from marksheet.config.sources import File
from marksheet.errors import ColumnError, MarksheetError, quoted_list
from marksheet.readers.database import Database
from marksheet.readers.files.json_text import columns_in, keys_of_records, parsed_records
from marksheet.readers.files.text import file_options, is_utf8, open_text
from marksheet.readers.names import ColumnRequest
from marksheet.readers.reader import Reader

_RECORDS_SEARCHED = 100_000
_BARE_VALUES = re.compile(r"\[\s*[^\s{\]]")  # an array of classes or of lists, and not of records

_Keys = tuple[str, ...]  # those that lead from a record to one value


class JsonRecords(Reader):
    def __init__(
        self, database: Database, path: Path, options: File, wanted: Sequence[ColumnRequest], may_be_columns: bool
    ) -> None:
        self.database, self.origin = database, path
        self.path, self._options = path, options
        self._file = path
        with open_text(path, options.encoding, options.skip) as file:
            start = file.read(4096).lstrip()
        if not start:
            raise MarksheetError(f"{path} is empty.")
        self._is_array = start.startswith("[")
        could_be_columns = may_be_columns and start.startswith("{") and options.records is None
        if could_be_columns and (columns := columns_in(path, options, wanted)):
            self._read_copy(dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
        elif options.skip or options.records is not None or not is_utf8(options.encoding) or _BARE_VALUES.match(start):
            self.tidy()
        keys = self.run(
            lambda: (
                f"""SELECT json_keys(json) AS keys, bool_and(json_type(json, '$.*')[1] IN ('OBJECT', 'ARRAY')),
                count(*) FROM {self._first_records()} GROUP BY keys ORDER BY 3 DESC, 1"""
            )
        )
        self.names = list(dict.fromkeys(name for names, _, _ in keys for name in names or []))
        self._keys: dict[int, _Keys] = {index: (name,) for index, name in enumerate(self.names)}
        if [records for _, _, records in keys] == [1] and not self._has_any(wanted):
            self._refuse_records_under_a_key()
        # As pandas writes by default: one object, which holds a whole column under each key.
        is_one_nested_object = [(nested, records) for _, nested, records in keys] == [(True, 1)]
        if not self.names or (is_one_nested_object and not any(each.name in self._nested for each in wanted)):
            raise ColumnError(
                f'{path} holds no records. Write one {{"y_true": …, "y_pred": …}} for each example '
                '(in pandas, to_json(orient="records")).'
            )

    def relation(self) -> str:
        top = list(dict.fromkeys(keys[0] for keys in self._keys.values()))
        aliases = {key: f"key{index}" for index, key in enumerate(top)}
        values, nested = [], defaultdict[str, list[_Keys]](list)
        for column, keys in self._keys.items():
            alias = aliases[keys[0]]
            if len(keys) == 1:
                values.append(f"{alias} AS c{column}")
            else:
                nested[alias].append(keys[1:])
                values.append(f"{alias}_fields[{len(nested[alias])}] AS c{column}")
        # One call for all of an object's fields, as each call parses it again.
        fields = [f"{self._extracted(alias, keys)} AS {alias}_fields" for alias, keys in nested.items()]
        return f"(SELECT {', '.join(values)} FROM (SELECT {', '.join(['*', *fields])} FROM {self._records(aliases)}))"

    def text(self, column: int) -> str:
        raw = f"(c{column}::VARCHAR)"
        return f"""CASE WHEN {raw} = 'NaN' THEN NULL WHEN ends_with({raw}, '.0') THEN left({raw}, -2)
            ELSE c{column} ->> '$' END"""

    def holds_lists(self, column: int) -> bool:
        first = f"SELECT c{column} AS value FROM {self.relation()} WHERE value IS NOT NULL LIMIT 1"
        return self.run(lambda: f"SELECT json_type(value) FROM ({first})") == [("ARRAY",)]

    def add_absent(self, name: str, expected: list[str]) -> bool:
        # Spark writes no key for a null. A key that other shards lack could be this one under another name.
        if not set(self.names) <= set(expected):
            return False
        self._keys[len(self.names)] = (name,)
        self.names.append(name)
        return True

    def nested_names(self) -> list[str]:
        return list(self._nested)

    def add_nested(self, name: str) -> None:
        self._keys[len(self.names)] = self._nested[name]
        self.names.append(name)

    def place(self, row: int) -> str:
        return f"{self.path}, record {row + 1:,}"

    def tidy(self) -> bool:
        if self._file != self.path:
            return False
        self._read_copy(parsed_records(self.path, self._options, self._is_array))
        return True

    def _read_copy(self, records: Iterable[dict[str, Any]]) -> None:
        copy = self.database.scratch_file(".jsonl")
        with copy.open("w", encoding="utf-8", errors="replace") as file:
            for record in records:
                print(json.dumps(record, ensure_ascii=False), file=file)
        self._file, self._is_array = copy, False

    def _arguments(self) -> str:
        form = "array" if self._is_array else "newline_delimited"
        return f"""{self.database.bind_path(self._file)}, {file_options(self._file)},
            format = '{form}', maximum_object_size = {limits.LINE_BYTES}"""

    def _first_records(self) -> str:
        return f"(FROM read_json_objects({self._arguments()}) LIMIT {_RECORDS_SEARCHED})"

    def _records(self, aliases: dict[str, str]) -> str:
        """SQL for the records, with each of these keys as a column of JSON."""
        if "" not in aliases and len({key.lower() for key in aliases}) == len(aliases):
            columns = self.database.bind(dict.fromkeys(aliases, "JSON"))
            file = f"read_json({self._arguments()}, records = true, columns = {columns})"
            return f"{file} AS file({', '.join(aliases.values())})"
        # DuckDB cannot have both `label` and `Label` as columns, so these records are taken apart the slower way.
        record = "if(json_type(json) = 'OBJECT', json, error('expected a record'))"
        values = ", ".join(f"fields[{position}] AS {alias}" for position, alias in enumerate(aliases.values(), 1))
        return f"""(SELECT {values} FROM (SELECT {self._extracted(record, [(key,) for key in aliases])} AS fields
            FROM read_json_objects({self._arguments()})))"""

    def _extracted(self, value: str, fields: Sequence[_Keys]) -> str:
        """SQL for a list of these fields of a JSON value."""
        pointers = ["".join("/" + key.replace("~", "~0").replace("/", "~1") for key in keys) for keys in fields]
        return f"json_extract({value}, {self.database.bind(pointers)})"

    @cached_property
    def _nested(self) -> dict[str, _Keys]:
        shapes = self.run(
            lambda: f"SELECT json_structure(json) FROM {self._first_records()} GROUP BY 1 ORDER BY count(*) DESC, 1"
        )
        leaves = [leaf for (shape,) in shapes for leaf in _leaves(json.loads(shape))]
        return {".".join(keys): keys for keys in self._with_items(leaves) if len(keys) > 1}

    def _with_items(self, leaves: list[tuple[_Keys, Any]]) -> list[_Keys]:
        """The keys of these values, and of the items of those that are short lists."""
        lists = [(keys, shape[0]) for keys, shape in leaves if isinstance(shape, list)]
        if not lists:
            return [keys for keys, _ in leaves]
        distinct = list(dict.fromkeys(keys for keys, _ in lists))
        longest = ", ".join(f"max(json_array_length(lists[{at + 1}]))" for at in range(len(distinct)))
        (lengths,) = self.run(
            lambda: (
                f"""SELECT {longest}
                FROM (SELECT {self._extracted("json", distinct)} AS lists FROM {self._first_records()})"""
            )
        )
        short = {keys: n for keys, n in zip(distinct, lengths, strict=True) if n and n <= limits.LIST_ITEMS}
        items = [
            leaf
            for keys, shape in lists
            for at in range(short.get(keys, 0))
            for leaf in _leaves(shape, (*keys, str(at)))
        ]
        return [keys for keys, _ in leaves] + self._with_items(items)

    def _has_any(self, wanted: Sequence[ColumnRequest]) -> bool:
        return any(column.among([*self.names, *self._nested]) for column in wanted)

    def _refuse_records_under_a_key(self) -> None:
        ((record,),) = self.run(lambda: f"SELECT json FROM {self._first_records()}")
        if self._options.records is None and not self._is_array and (keys := keys_of_records(json.loads(record))):
            raise ColumnError(
                f"{self.path} is one object, with records under {quoted_list(keys)}. "
                f"Name the key: {{path: {self.path.name}, records: {keys[0]}}}."
            )


def _leaves(shape: Any, keys: _Keys = ()) -> Iterator[tuple[_Keys, Any]]:
    if isinstance(shape, dict):
        for key, inner in shape.items():
            yield from _leaves(inner, (*keys, key))
    else:
        yield keys, shape
