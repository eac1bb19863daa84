"""Put the numbers of a binned column into their groups."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from marksheet.errors import MarksheetError
from marksheet.examples.staging import Staged, examples_in_each
from marksheet.readers.decimals import EITHER_COMMA, as_number
from marksheet.readers.source import Source
from marksheet.readers.sql_text import is_blank, trimmed
from marksheet.spelling import as_text
from marksheet.stats.cluster_totals import sum_by
from marksheet.stats.estimates import Floats
from marksheet.stats.scores import roundest_between


def bin_names(bins: Sequence[float]) -> list[str]:
    ends = list(map(as_text, bins))
    return [f"<{ends[0]}", *(f"{low}–<{high}" for low, high in pairwise(ends)), f"≥{ends[-1]}"]


class NumberColumn(NamedTuple):
    """SQL on a column of text."""

    number: str
    is_empty: str
    is_bad: str  # if it is not empty


def numbers_in(source: Source, role: str, blank: Sequence[str]) -> NumberColumn:
    text = trimmed(role)
    if mark := source.tables[0].decimal_mark:
        number, is_ambiguous = as_number(text, mark), "false"
    else:
        # 40,000 is forty in much of Europe, and forty thousand elsewhere.
        is_ambiguous = f"(contains({role}, ',') AND regexp_full_match({text}, '{EITHER_COMMA}'))"
        number = f"coalesce(TRY_CAST({role} AS DOUBLE), TRY_CAST(replace({text}, ',', '.') AS DOUBLE))"
    is_bad = f"({is_ambiguous} OR NOT coalesce(isfinite({number}), false))"
    return NumberColumn(number, is_blank(role, source.database, blank), is_bad)


def binned(staged: Staged, role: str, bins: list[float] | float, blank: Sequence[str]) -> tuple[str, list[float]]:
    """SQL for the name of each number's bin, and the bins' edges. An empty value stays empty."""
    database, (number, is_empty, is_bad) = staged.database, numbers_in(staged.source, role, blank)
    row = staged.first_row(f"NOT {is_empty} AND {is_bad}")
    if row is not None:
        # The value is not shown, as it may be one person's.
        raise MarksheetError(
            f"{staged.place(row)}: column {staged.source.describe(staged.source.columns[role])} has `bins`, so it must "
            "hold a number, without thousands separators. If this value means no value, list it under `blank`."
        )
    edges = bins if isinstance(bins, list) else _quantiles(staged, f"if({is_empty}, NULL, {number})", int(bins))
    *lower, highest = map(database.bind, bin_names(edges))
    below = " ".join(
        f"WHEN {number} < {database.bind(end)} THEN {name}" for end, name in zip(edges, lower, strict=True)
    )
    return f"CASE WHEN {is_empty} THEN '' {below} ELSE {highest} END", edges


def _quantiles(staged: Staged, number: str, bins: int) -> list[float]:
    examples = examples_in_each(staged.source)
    values, sizes = staged.database.arrays(
        f"""SELECT {number} AS value, sum({examples})::DOUBLE FROM {staged.table}
        WHERE value IS NOT NULL GROUP BY 1 ORDER BY 1"""
    )
    return quantile_edges(values, sizes, bins)


def distinct_values(numbers: Floats, weights: Floats | None) -> tuple[Floats, Floats]:
    """In order and without NaN, and how much each weighs."""
    is_known = ~np.isnan(numbers)
    if weights is None:
        values, sizes = np.unique(numbers[is_known], return_counts=True)
        return values, sizes.astype(np.float64)
    values, places = np.unique(numbers[is_known], return_inverse=True)
    return values, sum_by(places, weights[is_known], len(values))


def quantile_edges(
    values: Floats, sizes: Floats, bins: int, between: Callable[[float, float], float] = roundest_between
) -> list[float]:
    """Equal values stay in one bin, so there may be fewer. Each edge is round, and so seldom any one row's value."""
    if len(values) < 2:
        return values.tolist() or [0.0]
    below = np.cumsum(sizes)[:-1]  # each gap between two values
    wanted = sizes.sum() * np.arange(1, bins) / bins
    after = np.searchsorted(below, wanted).clip(max=len(below) - 1)
    before = np.searchsorted(below, below[(after - 1).clip(0)])
    gaps = set(np.where(np.abs(below[before] - wanted) <= np.abs(below[after] - wanted), before, after).tolist())
    return [between(float(values[gap]), float(values[gap + 1])) for gap in sorted(gaps)]
