"""A frame in this process: pandas, a dict of sequences, or any library that Narwhals knows."""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import narwhals.stable.v2 as nw
import numpy as np
import pandas as pd
from narwhals.exceptions import NarwhalsError

from marksheet.config.sources import Frame
from marksheet.errors import MarksheetError, quoted
from marksheet.readers.database import Database
from marksheet.readers.frames.sequences import as_series, is_collection, readable_series, refuse_other_indexes, text_of
from marksheet.readers.reader import FrameReader
from marksheet.spelling import as_text

# DuckDB reads the other types straight from Arrow's memory.
_NOT_FOR_ARROW = (nw.Object, nw.Unknown, nw.Float16)
_ROWS_PEEKED, _ROWS_KEPT = 100, 2000
_MOST_VALUES = 2000  # of a column that is counted here


class LocalFrame(FrameReader):
    def __init__(self, database: Database, frame: Frame) -> None:
        self.database, self.origin = database, frame.name
        self._sequences: dict[int, Any] = {}  # by position. Every other column is in `_frame`
        self._kept_head: nw.DataFrame[Any] | None = None
        self._rows_kept = 0
        # pandas allows names that Narwhals does not, such as one name twice.
        if isinstance(frame.data, Mapping | pd.DataFrame):
            self.names = [as_text(name) for name in frame.data]
            self._sequences = {position: values for position, (_, values) in enumerate(frame.data.items())}
            self._frame = None
        else:
            self._frame = _lazy(frame)
            self.names = self._frame.collect_schema().names()
        for name, values in frame.sequences.items():
            if name not in self.names:
                self.names.append(name)
            self._sequences[self.names.index(name)] = values

    def load(self, columns: Sequence[int], may_group: bool) -> None:
        refuse_other_indexes((self.names[at], self._sequences[at]) for at in columns if at in self._sequences)
        in_pandas = {at: as_series(self._sequences[at], self.names[at]) for at in columns if at in self._sequences}
        self._sequences |= in_pandas  # an iterator can be read only once
        lengths = {column: len(series) for column, series in in_pandas.items()}
        self._in_arrow = []
        if others := [column for column in columns if column not in self._sequences]:
            collected = self._select(others).collect()
            lengths[others[0]] = len(collected)
            for column in others:
                if collected.schema[f"c{column}"] in _NOT_FOR_ARROW:
                    in_pandas[column] = as_series(collected[f"c{column}"].to_list(), self.names[column])
            if in_arrow := [f"c{column}" for column in others if column not in in_pandas]:
                self._in_arrow.append(collected.select(in_arrow))
        self._refuse_unequal(lengths)
        self._readable = {f"c{at}": readable_series(series, self.names[at]) for at, series in in_pandas.items()}

    def _frames(self) -> list[Any]:
        return [*self._in_arrow, *([pd.DataFrame(self._readable, copy=False)] if self._readable else [])]

    def count_pairs(self, first: int, second: int) -> Counter[tuple[str, str]] | None:
        """Floats are left to DuckDB, which spells them, and so are ids, which it refuses sooner."""
        sides = [self._readable.get(f"c{each}") for each in (first, second)]
        coded = [pd.factorize(each.array) for each in sides if each is not None and each.dtype.kind != "f"]
        if len(coded) < 2 or max(len(values) for _, values in coded) > _MOST_VALUES:
            return None
        # A missing value has the code -1.
        (rows, row_texts), (columns, column_texts) = (
            (codes + 1, ["", *map(str, values.tolist())]) for codes, values in coded
        )
        counts = np.bincount(rows * len(column_texts) + columns)
        found: Counter[tuple[str, str]] = Counter()
        for cell, n in zip(np.flatnonzero(counts).tolist(), counts[counts > 0].tolist(), strict=True):
            found[row_texts[cell // len(column_texts)], column_texts[cell % len(column_texts)]] += n
        return found

    def holds_lists(self, column: int) -> bool:
        """By its type where it has one, as a lazy frame is computed only once."""
        if column in self._sequences:
            return any(map(is_collection, _first_of(self._sequences[column], _ROWS_PEEKED)))
        return self._select([column]).collect_schema()[f"c{column}"] in (nw.List, nw.Array)

    def first_rows(self, columns: Sequence[int], rows: int) -> list[tuple[str, ...]]:
        values = {at: _first_of(self._sequences[at], rows) for at in columns if at in self._sequences}
        if others := [column for column in columns if column not in self._sequences]:
            values |= {column: self._head(rows)[:, column].to_list() for column in others}
        return [tuple(map(text_of, row)) for row in zip(*(values[column] for column in columns), strict=False)]

    def _head(self, rows: int) -> nw.DataFrame[Any]:
        """Kept, as a lazy frame would be computed again for each look at it."""
        assert self._frame is not None
        if self._kept_head is None or rows > self._rows_kept:
            self._rows_kept = max(rows, _ROWS_KEPT)
            self._kept_head = self._frame.head(self._rows_kept).collect()
        return self._kept_head.head(rows)

    def _select(self, columns: Sequence[int]) -> nw.LazyFrame[Any]:
        assert self._frame is not None
        return self._frame.select(nw.nth(column).alias(f"c{column}") for column in columns)

    def _refuse_unequal(self, lengths: Mapping[int, int]) -> None:
        (first, expected), *others = sorted(lengths.items())
        for column, length in others:
            if length != expected:
                raise MarksheetError(
                    f"Every column needs one value for each example, but {quoted(self.names[first])} has {expected:,} "
                    f"and {quoted(self.names[column])} has {length:,}."
                )


def _first_of(values: Any, rows: int) -> list[Any]:
    """A column that is not in use may hold anything."""
    return list(itertools.islice(values, rows)) if isinstance(values, Iterable) else []


def _lazy(frame: Frame) -> nw.LazyFrame[Any]:
    try:
        lazy: nw.LazyFrame[Any] = nw.from_native(frame.data).lazy()
    except TypeError:
        raise MarksheetError(
            f"{frame.name} must be a path, a pandas, Polars, Arrow or Spark table, or a dict of columns. "
            f"Its type is {type(frame.data).__name__}."
        ) from None
    except NarwhalsError as error:
        raise MarksheetError(f"{frame.name} cannot be read: {error}") from None
    return lazy
