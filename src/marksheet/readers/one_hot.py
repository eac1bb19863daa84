"""A truth kept as Keras keeps it: a column for each class, and a 1 in the actual one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from marksheet.errors import MarksheetError
from marksheet.readers.joined_columns import ITEM
from marksheet.readers.reader import TypedReader
from marksheet.readers.source import Source
from marksheet.readers.table import SourceTable


def one_hot_classes(array: Any, labels: Sequence[str], where: str) -> Any:
    """Each row's class: its column's label or, without labels, its column's number from 0. None for other arrays."""
    if array.ndim != 2 or array.shape[1] < 2 or array.dtype.kind not in "biuf":
        return None
    ones = array == 1
    if np.count_nonzero(ones) != np.count_nonzero(array):
        return None
    for row in np.flatnonzero(ones.sum(axis=1) != 1)[:1]:
        raise MarksheetError(
            f"{where} holds only 0 and 1, as a one-hot truth does, but row {row + 1:,} marks {ones[row].sum():,} "
            "classes. Each row needs exactly one, unless you set `task: multilabel`."
        )
    if labels and len(labels) != array.shape[1]:
        raise MarksheetError(
            f"{where} is a one-hot truth with {array.shape[1]:,} columns. Declare that many `labels`, in the columns' "
            "order."
        )
    positions = ones.argmax(axis=1)
    return np.array(labels, dtype=object)[positions] if labels else positions


def sets_from_indicators(table: Any, labels: Sequence[str], where: str) -> Any:
    """Each row's labels, from an array, frame or sparse matrix with a 0/1 column for each. Anything else stays."""
    if len(getattr(table, "shape", ())) != 2:
        return table
    array = table.toarray() if hasattr(table, "toarray") else np.asarray(table)
    if array.dtype.kind not in "biuf" or not ((array == 0) | (array == 1)).all():
        raise MarksheetError(
            f"{where} must hold only 0 and 1. Give scores as class_scores, and labels as a list of lists."
        )
    if labels and len(labels) != array.shape[1]:
        raise MarksheetError(f"{where} has {array.shape[1]:,} columns. Give that many `labels`, in the columns' order.")
    names = np.array([ITEM + each for each in labels or map(str, range(array.shape[1]))], dtype=object)
    return ["".join(names[row]) for row in array == 1]


class _Classes(TypedReader):
    is_array = True

    def __init__(self, array: SourceTable, classes: Any) -> None:
        self.database, self.origin = array.database, array.origin
        self.names = [""]
        self._view = self.database.view({"c0": classes})

    def relation(self) -> str:
        return self._view


def from_one_hot(truth: Source, labels: Sequence[str]) -> Source:
    """One-hot .npy files as a single column of classes, and any other source as it is."""
    tables = []
    for table in truth.tables:
        if not table.reader.is_array or not isinstance(table.origin, Path):
            return truth
        classes = one_hot_classes(np.lib.format.open_memmap(table.origin, mode="r"), labels, str(table))
        if classes is None:
            return truth
        tables.append(SourceTable(_Classes(table, classes)))
    return Source(tables)
