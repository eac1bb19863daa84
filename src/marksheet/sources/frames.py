"""Counts from data that is already in Python: sequences, and pandas, Polars, Arrow and Spark tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np
import pandas as pd

from marksheet import limits
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.sources.source import RawCells, check_size
from marksheet.spelling import as_text


def count_frame(data: Any, actual: Any, predicted: Any) -> RawCells:
    library = type(data).__module__.partition(".")[0]
    if not isinstance(actual, str | int) or not isinstance(predicted, str | int) or actual == predicted:
        raise MarksheetError("With `data`, actual and predicted are the names of two different columns.")
    data = data.lazy() if library == "polars" else data
    names = _column_names(data, library)
    for name in (actual, predicted):
        if names.count(name) != 1:
            raise MarksheetError(
                f"`data` must have one column {quoted(str(name))}. It has {quoted_list(map(str, names))}."
            )
    if library == "pyspark":
        return _count_in_spark(data, str(actual), str(predicted))
    if library == "polars":
        import polars

        cells = data.select(a=polars.nth(names.index(actual)), p=polars.nth(names.index(predicted)))
        return _as_cells(cells.group_by("a", "p").len().collect().iter_rows())
    if library == "pyarrow":
        cells = data.select([actual, predicted]).rename_columns(["a", "p"])
        return count_sequences(*(cells.column(name).to_pandas(integer_object_nulls=True) for name in "ap"))
    return count_sequences(data[actual], data[predicted])


def count_sequences(actual: Any, predicted: Any) -> RawCells:
    have_indexes = all(isinstance(side, pd.Series | pd.DataFrame) for side in (actual, predicted))
    if have_indexes and _is_reordering(actual.index, predicted.index):
        raise MarksheetError(
            "actual and predicted have the same index in different orders, so they could be paired by index or by "
            "position. Use predicted.reindex(actual.index) for the first, or .to_numpy() for the second."
        )
    (rows, truths), (columns, answers) = _coded(actual, "actual"), _coded(predicted, "predicted")
    if len(rows) != len(columns):
        raise MarksheetError(f"actual has {len(rows):,} values and predicted has {len(columns):,}. They must be equal.")
    cells, n = np.unique(rows * len(answers) + columns, return_counts=True)
    row, column = np.divmod(cells, len(answers))
    return _as_cells((truths[y], answers[x], times) for y, x, times in zip(row, column, n.tolist(), strict=True))


def _column_names(data: Any, library: str) -> list[Any]:
    if library == "polars":
        return list(data.collect_schema())
    if library == "pyarrow":
        return list(getattr(data, "column_names", ()))
    return list(data if isinstance(data, Mapping) else getattr(data, "columns", ()))


def _is_reordering(first: Any, second: Any) -> bool:
    return not first.equals(second) and len(first) == len(second) and bool(first.isin(second).all())


def _coded(values: Any, role: str) -> tuple[Any, list[Any]]:
    """Each value's position among the distinct values, and those values. The first is the missing one."""
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise MarksheetError(f"{role} must be a sequence of classes, or a column's name together with `data`.")
    if not isinstance(values, pd.Series):
        values = np.asarray(values) if hasattr(values, "__array__") else _as_array(values)
        if values.ndim != 1 and values.shape[1:] != (1,):
            raise MarksheetError(f"{role} has the shape {values.shape}. Give one class an example: try argmax(axis=1).")
        values = values.ravel()
    try:
        codes, distinct = pd.factorize(values)
    except TypeError:
        raise MarksheetError(f"{role} holds lists or other collections. Give one class for each example.") from None
    return codes + 1, [None, *distinct]


def _as_array(values: Iterable[Any]) -> Any:
    """A loop over a model often gathers tensors of one number each."""
    plain = [each.item() if getattr(each, "ndim", None) == 0 else each for each in values]
    return np.fromiter(plain, dtype=object, count=len(plain))


def _count_in_spark(data: Any, actual: str, predicted: str) -> RawCells:
    actual_column, predicted_column = (data["`" + name.replace("`", "``") + "`"] for name in (actual, predicted))
    grouped = data.groupBy(actual_column.alias("a"), predicted_column.alias("p")).count()
    return _as_cells(grouped.limit(limits.MATRIX_CELLS + 1).collect())


def _as_cells(rows: Iterable[tuple[Any, Any, int]]) -> RawCells:
    cells: RawCells = Counter()
    for actual, predicted, n in rows:
        cells[as_text(actual), as_text(predicted)] += n
    check_size(len(cells), "The data")
    return cells
