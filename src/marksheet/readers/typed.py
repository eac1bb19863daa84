"""Tables whose columns have types: Parquet files, NumPy arrays and data frames."""

from typing import Any

import numpy as np

from marksheet.readers.table import SourceTable


class TypedTable(SourceTable):
    is_by_column = True
    _types: dict[str, str] | None = None

    def _type(self, name: str) -> str:
        if self._types is None:
            self._types = {each: kind for each, kind, *_ in self._attempt(lambda: f"DESCRIBE FROM {self.relation()}")}
        return self._types[name]

    def holds_lists(self, column: int) -> bool:
        return column not in self._constants and self._type(f"c{column}").endswith("]")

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

    def number(self, column: int) -> str:
        name = f"c{column}"
        if self._type(name) == "DOUBLE":
            return name
        if self._type(name) == "FLOAT":
            # Through its text, so that a score saved as 0.7 is not just under a threshold of 0.7.
            return f"{name}::VARCHAR::DOUBLE"
        return super().number(column)


def readable_array(column: Any) -> Any:
    """A NumPy column in a form that DuckDB scans."""
    if column.dtype.kind == "S":
        return np.char.decode(column, "utf-8", "backslashreplace")
    if column.dtype.kind == "f":
        return np.ascontiguousarray(column, dtype=np.float32 if column.dtype.itemsize <= 4 else np.float64)
    return np.ascontiguousarray(column, dtype=column.dtype.newbyteorder("="))
