"""A side that is spread over several columns: one for each label, class or rank."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from marksheet.config.schema import Evaluation
from marksheet.config.values import PLACEHOLDER, label_pattern
from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.readers.names import ColumnRequest, is_index
from marksheet.readers.reader import TypedReader
from marksheet.readers.source import Source
from marksheet.readers.table import ROWS_PEEKED, SourceTable
from marksheet.spelling import clean

# No label holds these. The first leads each item of such a list, and the second marks a value that is not 0 or 1.
ITEM, NOT_A_BIT = "\x1f", "\x1e"
OFF, ON = ("0", "0.", "0.0", "0,0", "False", "false", "FALSE"), ("1", "1.", "1.0", "1,0", "True", "true", "TRUE")


def with_joined_column(
    table: SourceTable, name: str, columns: Sequence[int], labels: Sequence[str] | None = None
) -> SourceTable:
    """With `labels`, the new column lists those whose column holds a 1. Otherwise it lists the values."""

    def label_if_on(part: str, label: str) -> str:
        bound = table.database.bind(label)
        return f"""CASE WHEN {part} = '0' THEN NULL WHEN trim({part}) IN {ON} THEN {bound}
            WHEN trim({part}) IN {OFF} THEN NULL ELSE chr({ord(NOT_A_BIT)}) || {bound} END"""

    parts = {f"part{len(table.names)}_{index}": column for index, column in enumerate(columns)}
    items = list(parts) if labels is None else list(map(label_if_on, parts, labels))
    return table.with_columns([(name, f"concat_ws(chr({ord(ITEM)}), '', {', '.join(items)})")], parts)


def label_columns(
    source: Source, side: ColumnRequest, evaluation: Evaluation, others: list[ColumnRequest] | None
) -> dict[str, int]:
    """Each label's column. There are none where the side is one column of sets.

    `others` are the roles still to be chosen, in a source that holds only this side and so may need no pattern.
    """
    labels = list(evaluation.labels or {})
    if side.name and PLACEHOLDER in side.name:
        return _by_pattern(source, side.role, side.name, labels)
    free = free_columns(source, *(others or ()))
    if side.name or others is None or source.find(side) is not None or len(free) < 2:
        return {}
    if not any(source.names):
        if labels and len(labels) != len(free):
            raise MarksheetError(
                f"{source} has {len(free):,} columns, which are read as one for each label. Declare that many "
                "`labels`, in the columns' order."
            )
        return dict(zip(labels or map(str, range(len(free))), free, strict=True))
    if labels:
        found = {label: source.headings.find(ColumnRequest(side.role, label)) for label in labels}
        return _by_pattern(source, side.role, PLACEHOLDER, labels) if any(found.values()) else {}
    numbers = [column for column in free if _holds_numbers(source, column)]
    return {source.names[column]: column for column in numbers} if len(numbers) > 1 else {}


def holds_bits(source: Source, columns: Mapping[str, int]) -> bool:
    """Rather than scores."""
    rows = source.tables[0].head(list(columns.values()), ROWS_PEEKED)
    return all(value.strip() in ("", *OFF, *ON) for row in rows for value in row)


def join_columns(source: Source, role: str, parts: list[int], labels: list[str] | None = None) -> None:
    """Give the role to a new column that lists these."""
    name = f"({role} labels)" if any(source.names) else ""
    source.widen(
        [with_joined_column(table, name, source.columns_like(table, parts), labels) for table in source.tables]
    )
    source.columns[role] = len(source.names) - 1


def free_columns(source: Source, *wanted: ColumnRequest) -> list[int]:
    """Those with no role that are neither ids nor row numbers."""
    taken = {
        *source.columns.values(),
        *ColumnRequest("id").among(source.names),
        *ColumnRequest("cluster").among(source.names),
    }
    taken |= {column for each in wanted for column in source.headings.find(each)}
    has_names = any(source.names)
    return [at for at, name in enumerate(source.names) if at not in taken and not (has_names and is_index(name))]


def _by_pattern(source: Source, role: str, pattern: str, labels: list[str]) -> dict[str, int]:
    if labels:
        wanted = {label: ColumnRequest(role, pattern.replace(PLACEHOLDER, label)) for label in labels}
        for each in wanted.values():
            if not source.headings.find(each):
                raise source.missing(each)
        return {label: source.headings.find(each)[0] for label, each in wanted.items()}
    form = label_pattern(pattern)
    found = {clean(match[1]): at for at in free_columns(source) if (match := form.fullmatch(source.names[at]))}
    if not found:
        raise MarksheetError(
            f"{source}: columns.{role} ({quoted(pattern)}) fits none of the columns {quoted_list(source.names)}."
        )
    return found


def _holds_numbers(source: Source, column: int) -> bool:
    values = [value.strip() for (value,) in source.tables[0].head([column], ROWS_PEEKED)]
    return all(value in (*OFF, *ON) or re.fullmatch(r"[-+0-9.,eE]*", value) for value in values)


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
