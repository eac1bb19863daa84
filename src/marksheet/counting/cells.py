"""Sums for each cell of a confusion matrix, by group and by cluster."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from marksheet.examples.table import DesignColumns
from marksheet.readers.database import Database
from marksheet.stats.cluster_totals import ClusterTotals, sum_by
from marksheet.stats.estimates import Floats, Integers
from marksheet.stats.tally import Tally

# With 10,000 pools, an interval's width is within about 1% of what the clusters themselves give.
_FEWEST_POOLS, _MOST_POOLS, _POOLS_TIMES_CLASSES = 1_000, 10_000, 1_000_000
_WHOLE_NUMBERS_UP_TO = 2.0**62


class _Entries(NamedTuple):
    """One group's sums, by cell and draw."""

    cell: Integers  # its classes, as the digits of one number
    draw: Integers
    n: Floats
    weight: Floats
    squares: Floats


class Cells(NamedTuple):
    keys: list[Integers]
    n: Integers
    weight: Floats
    draws: ClusterTotals | None
    distinct: int | None

    @property
    def without_classes(self) -> Tally:
        zeros = np.zeros_like(self.n)
        return Tally(("",), zeros, zeros, self.n, self.weight, draws=self.draws, distinct=self.distinct)


def pools_for(classes: int) -> int:
    return int(np.clip(_POOLS_TIMES_CLASSES // classes, _FEWEST_POOLS, _MOST_POOLS))


def count_cells(
    columns: DesignColumns,
    database: Database,
    rows: str,
    keys: Sequence[str],
    base: int,
    pools: int,
    rows_are_draws: bool = False,
) -> dict[int, Cells]:
    """For each `tally_group` of the rows. `keys` are SQL for numbers under `base`, which together name a cell.

    With `rows_are_draws`, the rows have a `cluster` even where the design has none: the example that each is of.
    """
    cell = f"({keys[0]})::BIGINT"
    for key in keys[1:]:
        cell = f"({cell} * {base} + {key})"
    are_examples = rows_are_draws and not columns.clusters
    # Equal examples that come as one row would all fall in one pool.
    is_pooled = columns.examples_in_each == "1" if are_examples else (columns.clusters or 0) > pools
    draw = "0" if not (columns.clusters or are_examples) else f"hash(cluster) % {pools}" if is_pooled else "cluster"
    if are_examples and is_pooled:
        draw = f"if(cluster <= {pools}, cluster - 1, (hash(cluster) % {pools})::BIGINT)"
    groups, *arrays = _entries(columns, database, rows, cell, draw)
    counts = _distinct(columns, database, rows)
    found, starts = np.unique(groups, return_index=True)
    counted = {}
    for key, *parts in zip(found.tolist(), *(np.split(column, starts[1:]) for column in arrays), strict=False):
        entries, (clusters, distinct) = _Entries(*parts), counts.get(key, (None, None))
        cells, places = np.unique(entries.cell, return_inverse=True)
        n, weight, squares = (sum_by(places, each, len(cells)) for each in entries[2:])
        squares = np.maximum(squares, weight**2 / n)  # a tiny weight's square may have been lost
        draws: ClusterTotals | None
        if are_examples:
            draws = _examples(entries, places, squares, pools if is_pooled else None)
        elif clusters:
            draws = _clusters(entries, places, squares, clusters, pools if is_pooled else None)
        else:
            draws = None if columns.is_plain and columns.has_whole_weights else ClusterTotals.of_rows(weight, squares)
        digits = list(np.unravel_index(cells, [base] * len(keys)))
        counted[key] = Cells(digits, np.rint(n).astype(np.int64), weight, draws, distinct)
    return counted


def _entries(columns: DesignColumns, database: Database, rows: str, cell: str, draw: str) -> list[Any]:
    amounts = columns.amounts
    sums = [f"sum({columns.examples_in_each})::DOUBLE"] * 3
    if not columns.has_whole_weights:
        largest = database.rows(f"SELECT {', '.join(f'max({each})' for each in amounts)} FROM {rows}")[0]
        # Threads add in no fixed order, which changes a sum of floats but never one of whole numbers.
        scales = [f"{2.0 ** np.floor(np.log2(_WHOLE_NUMBERS_UP_TO / (each or 1))):.17e}" for each in largest]
        sums = [f"sum(({each} * {by})::BIGINT)::DOUBLE / {by}" for each, by in zip(amounts, scales, strict=True)]
    named = ", ".join(f"{each} AS sum{index}" for index, each in enumerate(sums))
    entries = (
        f"SELECT tally_group, {cell} AS cell, {draw} AS draw, {named} FROM {rows} GROUP BY 1, 2, 3 HAVING sum0 > 0"
    )
    if draw == "cluster":  # NumPy has no integers of 128 bits
        entries = f"SELECT * REPLACE (dense_rank() OVER (ORDER BY draw) AS draw) FROM ({entries})"
    return database.arrays(f"{entries} ORDER BY 1, 2, 3")


def _distinct(columns: DesignColumns, database: Database, rows: str) -> dict[int, tuple[int, int | None]]:
    """For each group, its clusters and its different examples."""
    if columns.clusters is None:
        return {}
    examples = "count(DISTINCT example_key)" if columns.examples_recur else "NULL"
    clusters = f"count(DISTINCT cluster) FILTER ({columns.weight} > 0)"
    found = database.rows(f"SELECT tally_group, {clusters}, {examples} FROM {rows} GROUP BY 1")
    return {key: (clusters, distinct) for key, clusters, distinct in found}


def _examples(entries: _Entries, cell: Integers, squares: Floats, pools: int | None) -> ClusterTotals:
    """Without pools, a draw is a row, which may stand for several equal examples."""
    counts = entries.weight > 0
    found, draw = np.unique(entries.draw[counts], return_inverse=True)
    times, n = np.ones(len(found)), entries.n[counts]
    if pools is None:
        times[draw] = n
    elif n.max(initial=0) <= 1:
        pools = None
    return ClusterTotals(draw, cell[counts], entries.weight[counts] / times[draw], times, squares, pools=pools)


def _clusters(entries: _Entries, cell: Integers, squares: Floats, clusters: int, pools: int | None) -> ClusterTotals:
    counts = entries.weight > 0
    found, draw = np.unique(entries.draw[counts], return_inverse=True)
    # Where hardly two share a pool, the pools are the clusters, and need no allowing for.
    pools = pools if len(found) < clusters else None
    return ClusterTotals(draw, cell[counts], entries.weight[counts], np.ones(len(found)), squares, clusters, pools)
