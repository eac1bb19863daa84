"""Sources whose columns have types: Parquet files and NumPy arrays."""

from pathlib import Path
from typing import Any

import numpy as np

from marksheet.errors import MarksheetError
from marksheet.sources.database import Database
from marksheet.sources.table import Table


class TypedTable(Table):
    def __init__(self, database: Database, path: Path, source: str) -> None:
        super().__init__(database, path)
        self._source = source
        described = self._attempt(lambda: f"DESCRIBE FROM {source}")
        self.names = [column[0] for column in described]
        self._types = [column[1] for column in described]

    def relation(self) -> str:
        return f"{self._source} AS file({', '.join(f'c{index}' for index in range(len(self.names)))})"

    def text(self, column: int) -> str:
        name = f"c{column}"
        if self._types[column] == "BLOB":
            return f"decode({name})"
        if self._types[column] == "BOOLEAN":
            return f"CASE {name} WHEN true THEN 'True' WHEN false THEN 'False' END"
        if not self._types[column].startswith(("FLOAT", "DOUBLE", "DECIMAL")) or self._types[column].endswith("]"):
            return f"{name}::VARCHAR"
        return f"""CASE WHEN isnan({name}) THEN NULL WHEN {name} = trunc({name}) AND abs({name}) < 1e18
            THEN {name}::BIGINT::VARCHAR ELSE {name}::VARCHAR END"""

    def number(self, column: int) -> str:
        # A FLOAT goes through its text, so that a score saved as 0.7 is not just under a threshold of 0.7.
        through_text = {"DOUBLE": f"c{column}", "FLOAT": f"c{column}::VARCHAR::DOUBLE"}
        return through_text.get(self._types[column]) or super().number(column)


def open_parquet(database: Database, path: Path) -> Table:
    return TypedTable(database, path, f"read_parquet({database.bind_path(path)}, hive_partitioning = false)")


def open_array(database: Database, path: Path) -> Table:
    try:
        array = np.lib.format.open_memmap(path, mode="r")
    except (ValueError, EOFError) as error:
        pickled = "It holds Python objects, which are never unpickled: save array.astype(str)"
        raise MarksheetError(f"{path} cannot be read. {pickled if 'object' in str(error) else error}.") from None
    if array.ndim not in (1, 2) or not array.size:
        raise MarksheetError(f"{path} has the shape {array.shape}. It needs one row for each example.")
    columns = [array[name] for name in array.dtype.names] if array.dtype.names else array.reshape(len(array), -1).T
    name = database.name("array")
    database.connection.register(name, {f"c{index}": _native(column) for index, column in enumerate(columns)})
    table = TypedTable(database, path, name)
    table.names = list(array.dtype.names or [""] * len(columns))
    return table


def _native(column: Any) -> Any:
    if column.dtype.kind == "S":
        return np.char.decode(column, "utf-8", "backslashreplace")
    if column.dtype.kind == "f":
        return np.ascontiguousarray(column, dtype=np.float32 if column.dtype.itemsize <= 4 else np.float64)
    return np.ascontiguousarray(column, dtype=column.dtype.newbyteorder("="))
