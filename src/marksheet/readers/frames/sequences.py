"""Lists, arrays, tensors and series as columns."""

import itertools
import json
from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np
import pandas as pd

from marksheet.config.python_values import unwrapped
from marksheet.errors import MarksheetError, quoted
from marksheet.readers.reader import readable_array
from marksheet.spelling import as_text

_LARGEST_EXACT_FLOAT = 2**53


def as_series(values: Any, name: str) -> "pd.Series[Any]":
    if isinstance(values, pd.Series):
        return values
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise MarksheetError(f"{quoted(name)} must be a sequence, with one value for each example.")
    array = _as_array(values)
    if array.ndim != 1 and array.shape[1:] != (1,):
        raise MarksheetError(
            f"{quoted(name)} has the shape {array.shape}, but needs one value for each example. "
            "Give a score for each class as class_scores, or take argmax(axis=1)."
        )
    if array.dtype.kind in "iuf":
        array = readable_array(array)
    index = values.index if isinstance(values, pd.DataFrame) else None
    return pd.Series(array.ravel(), index, dtype=object if array.dtype.kind in "OSU" else None, copy=False)


def _as_array(values: Any) -> Any:
    if not hasattr(values, "__array__"):
        return np.fromiter(map(unwrapped, values), dtype=object)
    array = np.asarray(values)
    # A gap turns a library's whole numbers into floats, which can round two large ones to one.
    if array.ndim == 1 and array.dtype == np.float64 and (np.abs(array) >= _LARGEST_EXACT_FLOAT).any():
        return np.fromiter(values.tolist() if hasattr(values, "tolist") else values, dtype=object)
    return array


def is_collection(value: Any) -> bool:
    return isinstance(value, list | tuple | Set) or getattr(value, "ndim", 0) == 1


def text_of(value: Any) -> str:
    """A collection is written as JSON."""
    if not is_collection(value):
        return as_text(value)
    return json.dumps(list(map(_item, value)), ensure_ascii=False)


def _item(item: Any) -> Any:
    if isinstance(item, Mapping):  # such as {"label": "cat", "score": 0.9}
        return {as_text(key): as_text(unwrapped(each)) for key, each in item.items()}
    return as_text(unwrapped(item))


def refuse_other_indexes(columns: Iterable[tuple[str, Any]]) -> None:
    """Columns are paired by position, where pandas itself would pair them by index."""
    indexes = [(name, values.index) for name, values in columns if isinstance(values, pd.Series | pd.DataFrame)]
    distinct: list[tuple[str, Any]] = []
    for name, index in indexes:
        if not any(index.equals(seen) for _, seen in distinct):
            distinct.append((name, index))
    for (first_name, first), (name, index) in itertools.combinations(distinct, 2):
        if len(index) == len(first) and index.isin(first).all():
            raise MarksheetError(
                f"{quoted(first_name)} and {quoted(name)} have the same index in different orders, so they could be "
                "paired by index or by position. Use .reindex() for the first, or .to_numpy() for the second."
            )


def readable_series(series: "pd.Series[Any]", name: str) -> "pd.Series[Any]":
    """Numbers and texts as they are. Anything else becomes text, as it would in a file."""
    if isinstance(series.dtype, pd.StringDtype):
        return series.reset_index(drop=True)
    # With a gap, pandas would turn whole numbers into floats, which can round two of them to one.
    typed = series.infer_objects() if series.dtype == object and not series.hasnans else series
    if typed.dtype.kind == "f" or (typed.dtype.kind in "iub" and not typed.hasnans):
        return pd.Series(readable_array(typed.to_numpy()), copy=False)
    if series.dtype.kind == "O" and any(map(is_collection, series.dropna().head(1))):
        return pd.Series(list(map(text_of, series)), dtype=object)
    try:
        codes, distinct = pd.factorize(series)
    except TypeError:
        raise MarksheetError(f"{quoted(name)} mixes lists with single values, or holds dicts. Give one kind.") from None
    # A missing value has the code -1, and so takes the last text.
    texts = np.array([*map(as_text, distinct), ""], dtype=object)
    return pd.Series(texts[codes], dtype=object, copy=False)
