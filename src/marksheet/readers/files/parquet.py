"""Parquet files, with the fields of their structs, maps and lists."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from marksheet import limits
from marksheet.readers.database import Database
from marksheet.readers.reader import TypedReader


class _Field(NamedTuple):
    name: str
    kind: str | None  # such as LIST or MAP. A struct has none
    children: list["_Field"]


class Parquet(TypedReader):
    def __init__(self, database: Database, path: Path) -> None:
        self.database, self.origin = database, path
        self._path = database.bind_path(path)
        # DuckDB's own names will not do, as it calls `Label` beside `label` `Label_1`.
        schema = f"""SELECT name, if(repetition_type = 'REPEATED', 'LIST', converted_type), num_children
            FROM parquet_schema({self._path})"""
        self._columns = _field(iter(self.run(lambda: schema))).children
        self.names = [column.name for column in self._columns]
        self._added: dict[int, str] = {}  # SQL for each nested field in use, by position

    def relation(self) -> str:
        aliases = ", ".join(f"c{index}" for index in range(len(self._columns)))
        file = f"read_parquet({self._path}, hive_partitioning = false) AS file({aliases})"
        added = ", ".join(f"{value} AS c{index}" for index, value in self._added.items())
        return f"(SELECT *, {added} FROM {file})" if added else file

    def nested_names(self) -> list[str]:
        return list(self._nested)

    def add_nested(self, name: str) -> None:
        self._added[len(self.names)] = self._nested[name]
        self.names.append(name)
        self._types = None

    @cached_property
    def _nested(self) -> dict[str, str]:
        """SQL for each nested field, by its dotted name."""
        return {
            name: value
            for index, column in enumerate(self._columns)
            if column.children
            for name, value in self._leaves(column, column.name, f"c{index}")
        }

    def _leaves(self, field: _Field, name: str, value: str) -> Iterator[tuple[str, str]]:
        if not field.children:
            yield name, value
        elif field.kind is None:
            for position, child in enumerate(field.children, 1):
                yield from self._leaves(child, f"{name}.{child.name}", f"struct_extract_at({value}, {position})")
        elif field.kind in ("MAP", "MAP_KEY_VALUE"):
            entry = field.children[0].children[-1]
            keys = f"SELECT DISTINCT unnest(map_keys({value})) FROM {self.relation()} ORDER BY 1"
            for (key,) in self.run(lambda: keys):
                yield from self._leaves(entry, f"{name}.{key}", f"{value}[{self.database.bind(key)}]")
        elif field.kind == "LIST" and len(field.children[0].children) == 1:
            ((length,),) = self.run(lambda: f"SELECT coalesce(max(len({value})), 0) FROM {self.relation()}")
            for at in range(length if length <= limits.LIST_ITEMS else 0):
                yield from self._leaves(field.children[0].children[0], f"{name}.{at}", f"{value}[{at + 1}]")


def _field(schema: Iterator[tuple[Any, ...]]) -> _Field:
    """The next field of a schema, which lists each field before its children."""
    name, kind, children = next(schema)
    return _Field(name, kind, [_field(schema) for _ in range(children or 0)])
